//! Collects progress from the threads that simulate, and tells them when to stop.

use napkin_game::{Limits, Stop};
use rayon::ThreadPoolBuilder;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{OnceLock, mpsc};
use std::time::Duration;

#[derive(Default)]
pub struct Monitor {
    work: AtomicU64,
    stop: OnceLock<Stop>,
}

impl Monitor {
    /// Runs a job on a pool of threads, while this one checks the limits.
    pub fn run(
        limits: &mut Limits,
        threads: usize,
        job: impl FnOnce(&Self) -> Result<(), Stop> + Send,
    ) -> Result<(), Stop> {
        limits.check()?;
        let pool = ThreadPoolBuilder::new().num_threads(threads).build();
        let (monitor, (sender, done)) = (&Self::default(), mpsc::channel());
        pool.map_err(|_| Stop::OutOfMemory)?.in_place_scope(|scope| {
            scope.spawn(move |_| _ = sender.send(job(monitor)));
            loop {
                let received = done.recv_timeout(Duration::from_millis(20));
                limits.count_nodes(monitor.work.swap(0, Relaxed));
                match received {
                    Ok(result) => return result,
                    // The job has panicked, and the scope is about to pass that on.
                    Err(mpsc::RecvTimeoutError::Disconnected) => return Err(Stop::Cancelled),
                    Err(mpsc::RecvTimeoutError::Timeout) => {
                        _ = limits.check().map_err(|stop| monitor.stop.set(stop));
                    }
                }
            }
        })
    }

    /// Counts work, in which settling an edge of the early game is 1, and says whether to go on.
    pub fn advance(&self, work: usize) -> Result<(), Stop> {
        self.work.fetch_add(work as u64, Relaxed);
        self.stop.get().map_or(Ok(()), |&stop| Err(stop))
    }
}
