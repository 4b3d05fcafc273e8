//! What one request may use: time, and computers that remember earlier requests.

use crate::feature::require_search;
use napkin_game::{Cancel, Limits};
use std::any::Any;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;
use web_time::Instant;

const MEMORY_FOR_EACH: usize = 256 << 20;
const MOST_IDLE: usize = 4;

/// The computers that are not in use, the last used at the end.
#[derive(Clone, Default)]
pub struct Computers(Arc<Mutex<Vec<Box<dyn Any + Send>>>>);

impl Computers {
    /// Lends the one of its kind that was used last, which is likeliest to know the position.
    pub fn lend<C: Any + Send + Default, T>(&self, work: impl FnOnce(&mut C) -> T) -> T {
        require_search();
        let idle = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let kept = {
            let mut idle = idle();
            idle.iter().rposition(|computer| computer.is::<C>()).map(|index| idle.remove(index))
        };
        let mut computer: Box<C> = kept.and_then(|kept| kept.downcast().ok()).unwrap_or_default();
        let result = work(&mut computer);
        let mut idle = idle();
        idle.push(computer);
        if idle.len() > MOST_IDLE {
            idle.remove(0);
        }
        result
    }
}

/// The time, memory and threads of one request.
#[derive(Clone)]
pub struct Budget {
    started: Instant,
    time: Duration,
    /// Stops the work.
    pub cancel: Cancel,
    /// They outlive the request, with all that they have proved.
    pub computers: Computers,
    /// The most bytes in the tables of each search.
    pub memory: usize,
    /// The most threads in each search.
    pub threads: usize,
    /// The most positions in each search that is timed.
    pub nodes: u64,
    /// Whether a picture is tidied after a move, which is most of the time that one takes in Sprouts.
    pub tidies: bool,
}

impl Budget {
    /// Starts the clock. Raising `cancel` stops the work.
    pub fn new(time: Duration, cancel: Arc<AtomicBool>, computers: Computers) -> Self {
        let cancel = Arc::new(move || cancel.load(Ordering::Relaxed));
        let (memory, threads, nodes) = (MEMORY_FOR_EACH, 1, u64::MAX);
        Self {
            started: Instant::now(),
            time,
            cancel,
            computers,
            memory,
            threads,
            nodes,
            tidies: true,
        }
    }

    /// For a command that runs alone.
    pub fn of(time: Duration) -> Self {
        Self::new(time, Arc::default(), Computers::default())
    }

    /// The time until it is spent.
    pub fn left(&self) -> Duration {
        self.time.saturating_sub(self.started.elapsed())
    }

    /// Limits for work that must be finished however long it takes, unless nobody waits for it.
    pub fn untimed(&self) -> Limits {
        let limits = Limits::new().with_memory(self.memory).with_threads(self.threads);
        limits.with_cancel_check(self.cancel.clone())
    }

    /// Limits of one part in `parts` of the time that is left.
    pub fn share(&self, parts: usize) -> Limits {
        self.untimed().with_time(self.left() / parts.max(1) as u32).with_nodes(self.nodes)
    }
}
