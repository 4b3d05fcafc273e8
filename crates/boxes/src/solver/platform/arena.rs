//! A bump allocator of words, which any thread can allocate, read and write without a lock.

use super::lanes::Bytes;
use super::memory::{PAGE_BYTES, PAGE_WORDS, Page, prefetch};
use crate::solver::halt::Halt;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU64, AtomicUsize};

/// Words left after every allocation, so that `Lanes::load` may run over its end.
/// As many are left at the start, so that no allocation is at 0.
const MARGIN: usize = 4;
const WORD: usize = size_of::<AtomicU64>();
const LINE_WORDS: usize = 8;

/// The size that an arena starts with.
pub const LEAST_BYTES: usize = 256 << 10;
/// The most that an arena can hold, since a word's offset has 32 bits.
pub const MOST_BYTES: u64 = 30 << 30;

pub struct Arena {
    pages: Vec<Page>,
    capacity: usize,
    used: CachePadded<AtomicUsize>,
}

/// A value that threads write to, on a cache line of its own.
#[derive(Default)]
#[repr(align(64))]
pub struct CachePadded<T>(pub T);

impl Arena {
    pub fn new(bytes: usize) -> Self {
        let mut arena = Self { pages: Vec::new(), capacity: 0, used: CachePadded(MARGIN.into()) };
        arena.resize(bytes);
        arena
    }

    /// Allocates words that all lie on one page, and returns their offset.
    pub fn allocate(&self, words: usize) -> Result<u32, Halt> {
        loop {
            let start = self.used.0.fetch_add(words, Relaxed);
            if start + words + MARGIN > self.capacity {
                return Err(Halt::Pause);
            }
            if start % PAGE_WORDS + words + MARGIN <= PAGE_WORDS {
                return Ok(start as u32);
            }
        }
    }

    /// The words from an offset to the end of its page.
    #[inline(always)]
    pub fn at(&self, offset: u32) -> &[AtomicU64] {
        &self.pages[offset as usize / PAGE_WORDS][offset as usize % PAGE_WORDS..]
    }

    /// Words from an offset, perhaps beyond the end of its allocation.
    #[inline(always)]
    pub fn row<const N: usize>(&self, offset: u32) -> &[AtomicU64; N] {
        let start = offset as usize % PAGE_WORDS;
        &self.pages[offset as usize / PAGE_WORDS][start..start + N].as_chunks().0[0]
    }

    #[inline(always)]
    pub fn prefetch(&self, offset: u32, words: usize) {
        let start = self.at(offset).as_ptr();
        // Lines are fetched in fours, so that the count of rounds is easy to predict.
        for four in 0..=words / (4 * LINE_WORDS) {
            (0..4).for_each(|line| prefetch(start.wrapping_add((4 * four + line) * LINE_WORDS)));
        }
    }

    /// The size to grow to next.
    pub fn larger(&self) -> usize {
        let bytes = self.memory();
        if bytes < PAGE_BYTES {
            (2 * bytes).min(PAGE_BYTES)
        } else {
            (bytes + bytes / 8).next_multiple_of(PAGE_BYTES)
        }
    }

    pub fn is_nearly_full(&self) -> bool {
        self.used.0.load(Relaxed) > self.capacity - self.capacity / 32
    }

    /// Only the first page can be used in part. Whatever lay beyond the new size is lost.
    pub fn resize(&mut self, bytes: usize) {
        let pages = (bytes / PAGE_BYTES).max(1);
        self.pages.truncate(pages);
        self.pages.extend((self.pages.len()..pages).map(|page| Page::new(page > 0)));
        // Requests that failed were counted too.
        let used = self.used.0.get_mut();
        *used = (*used).min(self.capacity.max(MARGIN));
        self.capacity = (bytes / WORD).min(pages * PAGE_WORDS);
    }

    /// Frees every allocation. The words keep their contents.
    pub fn reset(&mut self) {
        self.used = CachePadded(MARGIN.into());
    }

    pub fn memory(&self) -> usize {
        self.capacity * WORD
    }
}

/// The number of words that hold one byte per edge.
#[inline(always)]
pub fn words_for(edges: u8) -> usize {
    usize::from(edges).div_ceil(WORD)
}

#[inline]
pub fn store_bytes(words: &[AtomicU64], bytes: &Bytes) {
    for (word, value) in words.iter().zip(bytemuck::cast::<_, [u64; MARGIN]>(*bytes)) {
        word.store(value, Relaxed);
    }
}
