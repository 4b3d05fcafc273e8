//! The tunnels that are now being opened, which all have one length, in a random order.
//!
//! An entry is *stale* if its tunnel has been joined to another, which only makes tunnels longer
//! than these. Most entries are. They are found before the shuffle, while their mouths are still
//! nearly in the order of memory, but keep their places, so that a seed's game does not depend on it.

use super::mouths::Mouths;
use super::network::{AHEAD, Network};
use crate::key::shuffle;
use fastrand::Rng;

const STALE: u32 = u32::MAX;

#[derive(Default)]
pub struct Due {
    pub length: u32,
    /// The entries that are left of the bucket, stale or not.
    entries: u32,
    /// Each entry that was not stale when the bucket was taken: its place there, and its mouth.
    live: Vec<(u32, u32)>,
}

impl Due {
    pub fn refill(&mut self, length: u32, mut bucket: Vec<u32>, mouths: &Mouths, rng: &mut Rng) {
        let mut live = 0;
        for at in 0..bucket.len() {
            bucket.get(at + 4 * AHEAD).inspect(|&&later| mouths.prefetch(later));
            let is_live = mouths.get(bucket[at]).length == length;
            bucket[at] = std::hint::select_unpredictable(is_live, bucket[at], STALE);
            live += usize::from(is_live);
        }
        shuffle(&mut bucket, rng);
        // Every entry is written and only the live ones are kept, which needs no branch.
        self.live.resize(live + 1, (0, 0));
        let mut next = 0;
        for entry in (0..).zip(bucket.iter().copied()) {
            self.live[next] = entry;
            next += usize::from(entry.1 != STALE);
        }
        self.live.truncate(live);
        (self.length, self.entries) = (length, bucket.len() as u32);
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.entries == 0
    }

    /// Asks `stops` before each entry up to the next live one, with the number that are left, and drops
    /// those that it passes. Returns whether it stopped; if not, [`Self::pop`] must follow.
    #[inline(always)]
    pub fn skip_until(&mut self, mut stops: impl FnMut(u64) -> bool) -> bool {
        let next = self.live.last().map_or(0, |&(place, _)| place);
        let stop = (next + 1..self.entries + 1).rev().find(|&entries| stops(entries.into()));
        stop.map(|entries| self.entries = entries).is_some()
    }

    /// Takes the next live entry, which may have become stale since, and the stale ones before it.
    #[inline(always)]
    pub fn pop(&mut self, network: &Network) -> Option<u32> {
        let ahead = |distance: usize| {
            self.live.get(self.live.len().wrapping_sub(distance)).map(|&(_, near)| near)
        };
        ahead(2 * AHEAD).inspect(|&near| network.prefetch_defect(near));
        ahead(AHEAD).inspect(|&near| network.prefetch_defect(network.mouths.get(near).far));
        let entry = self.live.pop();
        self.entries = entry.map_or(0, |(place, _)| place);
        entry.map(|(_, near)| near)
    }
}
