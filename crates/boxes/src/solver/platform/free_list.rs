//! The freed allocations of an arena, which any thread can reuse without a lock.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

/// For each length in words, the offsets and how many of them have been asked for.
#[derive(Default)]
pub struct FreeList(Vec<(Vec<u32>, AtomicUsize)>);

impl FreeList {
    pub fn take(&self, words: usize) -> Option<u32> {
        let (offsets, taken) = self.0.get(words)?;
        offsets.get(taken.fetch_add(1, Relaxed)).copied()
    }

    pub fn add(&mut self, offset: u32, words: usize) {
        self.0.resize_with(self.0.len().max(words + 1), Default::default);
        let (offsets, taken) = &mut self.0[words];
        offsets.drain(..std::mem::take(taken.get_mut()).min(offsets.len()));
        offsets.push(offset);
    }

    pub fn memory(&self) -> usize {
        self.0.iter().map(|(offsets, _)| offsets.capacity() * size_of::<u32>()).sum()
    }
}
