//! The stretches of an arena that have been given up, for any thread to take without a lock.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

/// For each length in words, the places and how many of them have been asked for.
#[derive(Default)]
pub struct Holes(Vec<(Vec<u32>, AtomicUsize)>);

impl Holes {
    pub fn take(&self, words: usize) -> Option<u32> {
        let (places, taken) = self.0.get(words)?;
        places.get(taken.fetch_add(1, Relaxed)).copied()
    }

    pub fn add(&mut self, place: u32, words: usize) {
        self.0.resize_with(self.0.len().max(words + 1), Default::default);
        let (places, taken) = &mut self.0[words];
        places.drain(..std::mem::take(taken.get_mut()).min(places.len()));
        places.push(place);
    }

    pub fn memory(&self) -> usize {
        self.0.iter().map(|(places, _)| places.capacity() * size_of::<u32>()).sum()
    }
}
