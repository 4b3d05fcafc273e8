//! The positions that some thread is searching. They only order moves, so collisions do no harm.

use crate::solver::repr::Key;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

struct Keys([AtomicU64; 1024]);

impl Keys {
    fn new() -> Self {
        Self([const { AtomicU64::new(0) }; _])
    }

    fn slot(&self, key: Key) -> &AtomicU64 {
        &self.0[key.hash() % self.0.len()]
    }

    fn has(&self, key: Key) -> bool {
        self.slot(key).load(Relaxed) == key.code
    }
}

pub struct BusyPositions {
    local: Keys,
    /// Those of other processes, as last reported.
    remote: Keys,
    /// This process's index, and the number of processes.
    place: (usize, usize),
}

impl BusyPositions {
    pub fn new(place: (usize, usize)) -> Self {
        Self { local: Keys::new(), remote: Keys::new(), place }
    }

    pub fn has(&self, key: Key) -> bool {
        self.local.has(key)
    }

    /// Whether to defer a move because others are searching it. Reports from other processes come
    /// too late to keep two from starting on the same move, so at a node that they share each
    /// process prefers its own share of the edges.
    pub fn should_defer(&self, parent: Key, edge: Option<u8>, child: Key) -> bool {
        let (own, count) = self.place;
        let is_theirs = || edge.is_some_and(|edge| usize::from(edge) % count.min(4) != own % 4);
        self.local.has(child)
            || count > 1 && (self.remote.has(child) || self.remote.has(parent) && is_theirs())
    }

    pub fn set(&self, key: Key, is_busy: bool) {
        self.local.slot(key).store(if is_busy { key.code } else { 0 }, Relaxed);
    }

    pub fn set_remote(&self, key: Key) {
        self.remote.slot(key).store(key.code, Relaxed);
    }

    pub fn clear_remote(&self) {
        self.remote.0.iter().for_each(|slot| slot.store(0, Relaxed));
    }
}
