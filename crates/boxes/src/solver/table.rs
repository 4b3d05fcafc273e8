//! The transposition table. It holds whole keys, and grows and shrinks a page at a time.

use super::memory::{Page, huge_page, prefetch};
use super::value::Bounds;
use napkin_game::intern::mix;

/// Names one position exactly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key {
    /// Never 0, and greater for positions with more strings.
    pub code: u64,
    pub skeleton: u32,
}

impl Key {
    #[inline]
    fn hash(self) -> usize {
        mix(self.code ^ u64::from(self.skeleton).wrapping_mul(0xd6e8_feb8_6659_fd93)) as usize
    }
}

#[derive(Clone, Copy, Default)]
struct Entry {
    code: u64,
    skeleton: u32,
    lower: i16,
    upper: i16,
}

impl Entry {
    #[inline]
    fn key(&self) -> Key {
        let Self { code, skeleton, .. } = *self;
        Key { code, skeleton }
    }
}

/// Two cache lines, filled from the front, so that most look-ups read only the first.
type Bucket = [Entry; 8];

pub const PAGE_BYTES: usize = 2 << 20;
const BUCKETS: usize = PAGE_BYTES / size_of::<Bucket>();

/// Linear hashing by pages: with `n` pages, a hash picks one of the next power of two, and one
/// that is not there yet falls back to the page that it will be split from.
pub struct Table {
    pages: Vec<Box<Page<Bucket, BUCKETS>>>,
    mask: usize,
    /// Positions that were new to it when they were put.
    arrivals: usize,
}

impl Table {
    pub fn new() -> Self {
        Self { pages: vec![huge_page()], mask: 0, arrivals: 0 }
    }

    #[inline]
    fn place(&self, key: Key) -> (usize, usize) {
        let hash = key.hash();
        let page = (hash / BUCKETS) & self.mask;
        (if page < self.pages.len() { page } else { page & self.mask >> 1 }, hash % BUCKETS)
    }

    #[inline]
    fn bucket(&self, key: Key) -> &Bucket {
        let (page, bucket) = self.place(key);
        &self.pages[page].0[bucket]
    }

    #[inline]
    pub fn prefetch(&self, key: Key) {
        prefetch(self.bucket(key));
    }

    #[inline]
    pub fn get(&self, key: Key) -> Option<Bounds> {
        let entry = self
            .bucket(key)
            .iter()
            .take_while(|entry| entry.code != 0)
            .find(|entry| entry.key() == key);
        entry.map(|&Entry { lower, upper, .. }| Bounds { lower, upper })
    }

    /// In a full bucket, the position with the fewest strings gives way: it is the cheapest to redo.
    #[inline]
    pub fn put(&mut self, key: Key, Bounds { lower, upper }: Bounds) {
        let (page, bucket) = self.place(key);
        let bucket = &mut self.pages[page].0[bucket];
        if let Some(entry) = bucket
            .iter_mut()
            .min_by_key(|entry| if entry.key() == key { 0 } else { entry.code | 1 })
        {
            self.arrivals += usize::from(entry.key() != key);
            let Key { code, skeleton } = key;
            *entry = Entry { code, skeleton, lower, upper };
        }
    }

    /// Whether it has been given enough positions to lose some, or is halfway through doubling.
    /// The larger it is the fuller it is run: what it loses is cheap, and doubling is not.
    pub fn wants_to_grow(&self) -> bool {
        let pages = self.pages.len();
        let capacity = pages * PAGE_BYTES / size_of::<Entry>();
        let load = (128 + pages * pages / 256).min(384);
        !pages.is_power_of_two() || self.arrivals > capacity / 256 * load
    }

    /// Adds a page, and moves to it the entries that now belong there.
    pub fn grow(&mut self) {
        let new = self.pages.len();
        self.pages.push(huge_page());
        self.mask = self.pages.len().next_power_of_two() - 1;
        let Ok([old_page, new_page]) = self.pages.get_disjoint_mut([new & self.mask >> 1, new])
        else {
            return;
        };
        for (old_bucket, new_bucket) in old_page.0.iter_mut().zip(&mut new_page.0) {
            let mut lens = [0; 2];
            for entry in std::mem::take(old_bucket).into_iter().filter(|entry| entry.code != 0) {
                let moves = (entry.key().hash() / BUCKETS) & self.mask == new;
                let (bucket, len) = if moves {
                    (&mut *new_bucket, &mut lens[1])
                } else {
                    (&mut *old_bucket, &mut lens[0])
                };
                bucket[*len] = entry;
                *len += 1;
            }
        }
    }

    /// Gives up the last page, keeping what fits of it. The first page stays.
    pub fn shrink(&mut self) -> bool {
        let only = self.pages.len() == 1;
        let Some(page) = self.pages.pop_if(|_| !only) else {
            return false;
        };
        self.mask = self.pages.len().next_power_of_two() - 1;
        for entry in page.0.as_flattened().iter().filter(|entry| entry.code != 0) {
            let Entry { lower, upper, .. } = *entry;
            if self.bucket(entry.key()).iter().any(|other| other.code < entry.code) {
                self.put(entry.key(), Bounds { lower, upper });
            }
        }
        true
    }

    pub fn memory(&self) -> usize {
        self.pages.len() * PAGE_BYTES
    }
}
