//! Tells when moves come faster than the cores can draw them.

use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

/// The load counts as high for this long after the cores were last all busy, so that they catch up.
const RECOVERY: Duration = Duration::from_millis(40);
/// With more cores than this, the limit on moves at once would be met first.
const MOST_CORES: usize = 16;

pub struct Load {
    cores: usize,
    high_until: Mutex<Instant>,
}

impl Default for Load {
    fn default() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from).min(MOST_CORES);
        Self { cores, high_until: Mutex::new(Instant::now()) }
    }
}

impl Load {
    /// `running` counts the move that asks.
    pub fn is_high(&self, running: usize) -> bool {
        let mut high_until = self.high_until.lock().unwrap_or_else(PoisonError::into_inner);
        if running > self.cores {
            *high_until = Instant::now() + RECOVERY;
        }
        Instant::now() < *high_until
    }
}
