//! Runs requests on threads of their own, so that neither searches nor slow drawings hold up
//! people's moves.

use crate::error::ApiError;
use crate::priority::Priority;
use napkin_engine::{Budget, Computers};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};
use tokio::sync::{OwnedSemaphorePermit, Semaphore, oneshot};
use tokio::time::timeout;

/// Each may hold about 256 MB.
const SEARCHES: usize = 4;
/// The searches that may be running or waiting, and the other jobs that may be running.
const QUEUE: usize = 128;
/// How many of those other jobs may be slow, so that the rest of the places stay free for quick ones.
const SLOW_JOBS: usize = QUEUE / 2;
/// Waiting comes out of a search's time, so that a crowd gets quick moves rather than late ones.
/// This much of it is always left.
const LEAST_SHARE: u32 = 12;
const SEARCH_NICENESS: i32 = 10;
/// A request does not show what it will cost, so a job loses priority as it runs: after each of
/// these times in turn, by this much. One that outlasts them all is slow, and ranks with searches.
const AGEING: [(Duration, i32); 3] = [
    (Duration::from_millis(100), 3),
    (Duration::from_millis(150), 3),
    (Duration::from_millis(500), 4),
];

pub enum Failure {
    Busy,
    Broke,
}

impl From<Failure> for ApiError {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::Busy => Self::busy(),
            Failure::Broke => Self::internal(),
        }
    }
}

pub struct Workers {
    queued_searches: Semaphore,
    running_searches: Arc<Semaphore>,
    other_jobs: Arc<Semaphore>,
    slow_jobs: Semaphore,
    computers: Computers,
    search_memory: usize,
}

/// A job on its thread.
struct Running<T> {
    reply: oneshot::Receiver<T>,
    priority: Arc<OnceLock<Priority>>,
    cancel: Arc<AtomicBool>,
}

/// A request whose client has gone is dropped, and with it this.
impl<T> Drop for Running<T> {
    fn drop(&mut self) {
        self.cancel.store(true, Ordering::Relaxed);
    }
}

impl<T> Running<T> {
    async fn finish(&mut self) -> Result<T, Failure> {
        (&mut self.reply).await.map_err(|_| Failure::Broke)
    }
}

impl Workers {
    pub fn new(search_memory: Option<usize>) -> Self {
        Self {
            queued_searches: Semaphore::new(QUEUE),
            running_searches: Arc::new(Semaphore::new(SEARCHES)),
            other_jobs: Arc::new(Semaphore::new(QUEUE)),
            slow_jobs: Semaphore::new(SLOW_JOBS),
            computers: Computers::default(),
            search_memory: search_memory.unwrap_or(usize::MAX),
        }
    }

    /// `search` is the time for a job that searches.
    pub async fn run<T: Send + 'static>(
        &self,
        search: Option<Duration>,
        job: impl FnOnce(&Budget) -> T + Send + 'static,
    ) -> Result<T, Failure> {
        match search {
            Some(time) => self.run_in_turn(time, job).await,
            None => self.run_at_once(job).await,
        }
    }

    async fn run_in_turn<T: Send + 'static>(
        &self,
        time: Duration,
        job: impl FnOnce(&Budget) -> T + Send + 'static,
    ) -> Result<T, Failure> {
        let arrived = Instant::now();
        let _place = self.queued_searches.try_acquire().map_err(|_| Failure::Busy)?;
        let permit = self.running_searches.clone().acquire_owned().await;
        let left = time.saturating_sub(arrived.elapsed()).max(time / LEAST_SHARE);
        let search = |budget: &Budget| {
            Priority::of_this_thread().lower(SEARCH_NICENESS);
            job(budget)
        };
        self.start(permit.map_err(|_| Failure::Broke)?, left, search)?.finish().await
    }

    async fn run_at_once<T: Send + 'static>(
        &self,
        job: impl FnOnce(&Budget) -> T + Send + 'static,
    ) -> Result<T, Failure> {
        let permit = self.other_jobs.clone().try_acquire_owned().map_err(|_| Failure::Busy)?;
        let mut running = self.start(permit, Duration::ZERO, job)?;
        for (time, steps) in AGEING {
            if let Ok(result) = timeout(time, running.finish()).await {
                return result;
            }
            running.priority.get().inspect(|priority| priority.lower(steps));
        }
        let _place = self.slow_jobs.try_acquire().map_err(|_| Failure::Busy)?;
        running.finish().await
    }

    /// The thread holds `permit` until it ends, which may be after its request has been dropped.
    fn start<T: Send + 'static>(
        &self,
        permit: OwnedSemaphorePermit,
        time: Duration,
        job: impl FnOnce(&Budget) -> T + Send + 'static,
    ) -> Result<Running<T>, Failure> {
        let (sender, reply) = oneshot::channel();
        let running = Running { reply, priority: Arc::default(), cancel: Arc::default() };
        let mut budget = Budget::new(time, running.cancel.clone(), self.computers.clone());
        budget.memory = budget.memory.min(self.search_memory);
        let priority = running.priority.clone();
        // The solvers recurse once for each move.
        let thread = std::thread::Builder::new().stack_size(16 << 20).spawn(move || {
            priority.get_or_init(Priority::of_this_thread);
            _ = sender.send(job(&budget));
            drop(permit);
        });
        thread.map(|_| running).map_err(|_| Failure::Busy)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::sync::mpsc;

    fn wait_until_cancelled(budget: &Budget) {
        while budget.untimed().check().is_ok() {
            std::thread::sleep(Duration::from_millis(1));
        }
    }

    #[tokio::test]
    async fn slow_jobs_leave_room_for_a_quick_one() {
        let (workers, mut clients) = (Arc::new(Workers::new(None)), tokio::task::JoinSet::new());
        tokio::time::pause();
        for _ in 0..QUEUE {
            let workers = workers.clone();
            clients.spawn(async move { workers.run(None, wait_until_cancelled).await });
        }
        for _ in SLOW_JOBS..QUEUE {
            assert!(matches!(clients.join_next().await, Some(Ok(Err(Failure::Busy)))));
        }
        tokio::time::resume();
        drop(workers.other_jobs.acquire().await);
        assert!(matches!(workers.run(None, |_| 7).await, Ok(7)));
        assert!(clients.try_join_next().is_none());
    }

    #[cfg(target_os = "linux")]
    #[tokio::test]
    async fn a_job_that_goes_on_loses_priority_and_the_server_does_not() {
        let niceness = || rustix::process::getpriority_process(None).unwrap();
        let before = niceness();
        let job = move |budget: &Budget| {
            while niceness() < (before + 1).min(19) && budget.untimed().check().is_ok() {
                std::thread::sleep(Duration::from_millis(1));
            }
        };
        let ended = timeout(Duration::from_secs(60), Workers::new(None).run(None, job)).await;
        assert!(matches!(ended, Ok(Ok(()))));
        assert_eq!(niceness(), before);
    }

    #[tokio::test]
    async fn searches_are_capped_and_stop_when_nobody_waits() {
        let (workers, (events, heard)) = (Arc::new(Workers::new(None)), mpsc::channel());
        let start = |_| {
            let (workers, events) = (workers.clone(), events.clone());
            let endless = move |budget: &Budget| {
                events.send("started").unwrap();
                wait_until_cancelled(budget);
                events.send("stopped").unwrap();
            };
            tokio::spawn(async move { workers.run(Some(Duration::MAX), endless).await.is_ok() })
        };
        let clients = Vec::from_iter((0..QUEUE).map(start));
        while workers.queued_searches.available_permits() > 0 {
            tokio::task::yield_now().await;
        }
        assert!(matches!(workers.run(Some(Duration::MAX), |_| ()).await, Err(Failure::Busy)));
        assert!(matches!(workers.run(None, |_| 7).await, Ok(7)));
        assert!(heard.iter().take(SEARCHES).all(|event| event == "started"));
        assert!(heard.try_recv().is_err());

        clients.iter().for_each(tokio::task::JoinHandle::abort);
        for client in clients {
            assert!(client.await.is_err());
        }
        assert!(heard.iter().take(SEARCHES).all(|event| event == "stopped"));
    }
}
