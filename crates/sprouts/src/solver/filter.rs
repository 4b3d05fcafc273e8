//! A lossy filter, indexed by fingerprint, of the lands that are solved or entered. It saves
//! putting most lands in canonical form. A wrong answer only costs time, because each hit is
//! confirmed by the land's full key.

use super::land::Land;
use std::sync::atomic::AtomicU8;
use std::sync::atomic::Ordering::Relaxed;

/// A set of nimbers modulo 8, a bit for each.
pub type Nimbers = u8;

pub struct Filter {
    solved: Box<[AtomicU8]>,
    /// One bit for each fingerprint, set if a search or a database has touched such a land.
    entered: Box<[AtomicU8]>,
}

impl Filter {
    /// Towards the capacity, a solved land counts as this many others.
    pub const SOLVED_WEIGHT: usize = 16;

    /// An empty filter for `capacity` lands, which must be a power of 2.
    pub fn new(capacity: usize) -> Self {
        let zeros = |len: usize| (0..len).map(|_| AtomicU8::new(0)).collect();
        Self { solved: zeros(capacity), entered: zeros(capacity) }
    }

    pub fn capacity(&self) -> usize {
        self.solved.len()
    }

    /// Bytes in use. The smaller filters that this one replaced are never freed, and together take
    /// as much again.
    pub fn memory(&self) -> usize {
        4 * self.capacity()
    }

    #[inline]
    fn places(&self, fingerprint: u32) -> (&AtomicU8, &AtomicU8, u8) {
        let at = (fingerprint as usize) & (self.capacity() - 1);
        (&self.solved[at], &self.entered[at], 1 << (fingerprint >> 29))
    }

    pub fn insert(&self, land: &Land) {
        let (solved, entered, bit) = self.places(land.fingerprint);
        entered.fetch_or(bit, Relaxed);
        if let Some(nimber) = land.knowledge().nimber() {
            solved.fetch_or(1 << (nimber % 8), Relaxed);
        }
    }

    /// The nimbers of solved lands that may have this fingerprint.
    #[inline]
    pub fn nimbers(&self, fingerprint: u32) -> Nimbers {
        self.places(fingerprint).0.load(Relaxed)
    }

    #[inline]
    pub fn may_be_entered(&self, fingerprint: u32) -> bool {
        let (_, entered, bit) = self.places(fingerprint);
        entered.load(Relaxed) & bit != 0
    }
}

/// Every Nim sum of one from each set.
#[inline]
pub fn nim_sums(a: Nimbers, mut b: Nimbers) -> Nimbers {
    let mut sums = 0;
    while b != 0 {
        let (nimber, mut moved) = (b.trailing_zeros(), a);
        for (step, low) in [(1, 0x55), (2, 0x33), (4, 0x0f)] {
            if nimber & step != 0 {
                moved = (moved & low) << step | (moved >> step) & low;
            }
        }
        sums |= moved;
        b &= b - 1;
    }
    sums
}
