//! Bounds on the values of positions, under exact keys.

use crate::intern::{Interner, mix};
use crate::{Bounds, Key};

/// Each shard doubles by itself, so that growth never stalls a search.
const SHARDS: usize = 256;
/// Set in `width` when the key is longer than a word, so that `word` is its interned number.
const LONG: u8 = 0x80;

#[derive(Clone, Copy, Default)]
struct Entry {
    word: u64,
    width: u8,
    /// One more than the logarithm of the work that it stands for, or 0 in a free slot.
    log_work: u8,
    lower: i16,
    upper: i16,
}

/// The low bits choose a shard, and the next a bucket.
#[inline]
fn hash(word: u64, width: u8) -> usize {
    mix(word ^ u64::from(width) << 56) as usize
}

impl Entry {
    #[inline]
    fn is(&self, word: u64, width: u8) -> bool {
        self.word == word && self.width == width && self.log_work > 0
    }
}

/// A key as the table holds it, until the table next changes.
#[derive(Clone, Copy)]
pub(super) struct Slot {
    word: u64,
    width: u8,
    hash: usize,
}

/// One cache line.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Bucket([Entry; 4]);

#[derive(Clone, Default)]
struct Shard {
    buckets: Vec<Bucket>,
    entries: usize,
}

impl Shard {
    #[inline]
    fn place(&self, hash: usize) -> usize {
        (hash / SHARDS) & self.buckets.len().wrapping_sub(1)
    }

    /// In a full bucket, replaces the entry that took the least work.
    fn put(&mut self, entry: Entry) {
        let place = self.place(hash(entry.word, entry.width));
        let Some(Bucket(slots)) = self.buckets.get_mut(place) else { return };
        let replacement_order =
            |slot: &&mut Entry| (!slot.is(entry.word, entry.width), slot.log_work);
        if let Some(slot) = slots.iter_mut().min_by_key(replacement_order) {
            self.entries += usize::from(slot.log_work == 0);
            *slot = Entry { log_work: entry.log_work.max(slot.log_work), ..entry };
        }
    }

    fn resize(&mut self, buckets: usize) {
        let new = Self { buckets: vec![Bucket::default(); buckets], entries: 0 };
        let old = std::mem::replace(self, new);
        let entries = old.buckets.iter().flat_map(|bucket| bucket.0);
        entries.filter(|entry| entry.log_work > 0).for_each(|entry| self.put(entry));
    }
}

pub(super) struct TranspositionTable {
    shards: Vec<Shard>,
    buckets: usize,
    long_keys: Interner<u64>,
}

impl TranspositionTable {
    /// `None` if the key is certainly not in the table.
    #[inline]
    pub fn slot(&self, key: &mut Key) -> Option<Slot> {
        let (word, width) = match key.short() {
            (width, Some(word)) => (word, width),
            (width, None) => {
                (key.with_words(|words| self.long_keys.find(words))?.into(), width | LONG)
            }
        };
        Some(Slot { word, width, hash: hash(word, width) })
    }

    #[inline]
    fn bucket(&self, slot: Slot) -> Option<&Bucket> {
        let shard = &self.shards[slot.hash % SHARDS];
        shard.buckets.get(shard.place(slot.hash))
    }

    /// Loads a bucket into the cache. Several loads in a row that nothing waits for overlap.
    #[inline]
    pub fn touch(&self, slot: Slot) {
        std::hint::black_box(self.bucket(slot).map(|Bucket(entries)| entries[0].width));
    }

    /// Narrows some bounds by those that are kept.
    #[inline]
    pub fn tighten(&self, slot: Option<Slot>, known: Bounds) -> Bounds {
        let find =
            |slot: Slot| self.bucket(slot)?.0.iter().find(|own| own.is(slot.word, slot.width));
        let kept = |entry: &Entry| Bounds { lower: entry.lower.into(), upper: entry.upper.into() };
        slot.and_then(find).map_or(known, |entry| kept(entry).and(known))
    }

    /// Keeps bounds that took `work` to prove, as far as `memory` allows.
    pub fn put(&mut self, key: &mut Key, bounds: Bounds, work: u64, memory: usize) {
        let (word, width) = match key.short() {
            (width, Some(word)) => (word, width),
            (width, None) => {
                (key.with_words(|words| self.long_keys.intern(words).0).into(), width | LONG)
            }
        };
        let room = if self.long_keys.count() > 0 { memory / 2 } else { memory };
        let shard = &mut self.shards[hash(word, width) % SHARDS];
        let size = shard.buckets.len();
        let grown = (2 * size).max(1);
        if shard.entries >= 2 * size && (self.buckets + grown) * size_of::<Bucket>() <= room {
            shard.resize(grown);
            self.buckets += grown - size;
        }
        let Bounds { lower, upper } = bounds.and(Bounds::NONE);
        let log_work = work.max(1).ilog2() as u8 + 1;
        shard.put(Entry { word, width, log_work, lower: lower as i16, upper: upper as i16 });
        // Long keys cannot be dropped one by one, and the limit may be lower than it was.
        if self.memory() > memory {
            *self = Self::default();
        }
    }

    /// Bytes in use.
    #[inline]
    pub fn memory(&self) -> usize {
        self.buckets * size_of::<Bucket>() + self.long_keys.memory()
    }
}

impl Default for TranspositionTable {
    fn default() -> Self {
        Self { shards: vec![Shard::default(); SHARDS], buckets: 0, long_keys: Interner::default() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Keys that differ only in their length, some short and some long.
    fn key(number: i32) -> Key {
        let mut key = Key::default();
        key.push(number as u64 / 4, 32);
        key.push(0, 31 + number as u32 % 4);
        key
    }

    #[test]
    fn a_table_never_confuses_keys_and_keeps_to_its_memory() {
        for (memory, least_kept) in [(usize::MAX, 18_000), (100_000, 1)] {
            let mut table = TranspositionTable::default();
            for number in 0..20_000 {
                table.put(&mut key(number), Bounds::exactly(number), 1, memory);
            }
            let find = |n| (n, table.tighten(table.slot(&mut key(n)), Bounds::NONE));
            let kept = (0..20_000).map(find).filter(|&(_, bounds)| bounds != Bounds::NONE);
            let kept = kept.inspect(|&(n, bounds)| assert_eq!(bounds, Bounds::exactly(n)));
            assert!(kept.count() >= least_kept);
            assert!(table.memory() <= memory);
        }
    }
}
