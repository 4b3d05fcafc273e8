//! The positions that some thread is in. It is only advice, so collisions do no harm.

use crate::solver::repr::Key;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

struct Keys([AtomicU64; 1024]);

impl Keys {
    fn new() -> Self {
        Self([const { AtomicU64::new(0) }; _])
    }

    fn slot(&self, key: Key) -> &AtomicU64 {
        &self.0[key.scrambled as usize % self.0.len()]
    }

    fn has(&self, key: Key) -> bool {
        self.slot(key).load(Relaxed) == key.scrambled
    }
}

pub struct Claims {
    near: Keys,
    /// Those of other processes, as last heard.
    far: Keys,
    /// This process's place among them, and their number.
    place: (usize, usize),
}

impl Claims {
    pub fn new(place: (usize, usize)) -> Self {
        Self { near: Keys::new(), far: Keys::new(), place }
    }

    pub fn has(&self, key: Key) -> bool {
        self.near.has(key)
    }

    /// Whether to leave a move to others for now. Word from other processes comes too late to keep
    /// them from the same move, so where they are too, each has its own share of the edges.
    pub fn is_taken(&self, parent: Key, edge: Option<u8>, child: Key) -> bool {
        let (own, count) = self.place;
        let is_theirs = || edge.is_some_and(|edge| usize::from(edge) % count.min(4) != own % 4);
        self.near.has(child)
            || count > 1 && (self.far.has(child) || self.far.has(parent) && is_theirs())
    }

    pub fn set(&self, key: Key, is_claimed: bool) {
        self.near.slot(key).store(if is_claimed { key.scrambled } else { 0 }, Relaxed);
    }

    pub fn set_far(&self, key: Key) {
        self.far.slot(key).store(key.scrambled, Relaxed);
    }

    pub fn clear_far(&self) {
        self.far.0.iter().for_each(|slot| slot.store(0, Relaxed));
    }
}
