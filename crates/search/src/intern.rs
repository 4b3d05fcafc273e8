//! Gives each distinct slice a small number, so that solvers compare numbers and never trust a hash.

use foldhash::fast::FixedState;
use hashbrown::HashTable;
use std::hash::{BuildHasher, Hash};

/// Slices stored end to end, numbered from 0 in order of arrival.
///
/// ```
/// use napkin_search::intern::Interner;
///
/// let mut words = Interner::default();
/// assert_eq!(words.intern(b"dots"), (0, true));
/// assert_eq!(words.intern(b"boxes"), (1, true));
/// assert_eq!(words.intern(b"dots"), (0, false));
/// assert_eq!(words.get(1), b"boxes");
/// ```
pub struct Interner<T> {
    items: Vec<T>,
    /// Slice `id` is `items[bounds[id]..bounds[id + 1]]`.
    bounds: Vec<usize>,
    index: HashTable<Slot>,
}

/// Keeping the hash lets the index grow without reading every slice again.
struct Slot {
    hash: u32,
    id: u32,
}

/// hashbrown takes its tags from the top bits and its buckets from the bottom ones.
#[inline]
fn widen(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

impl<T: Copy + Eq + Hash> Interner<T> {
    /// The number of `slice`, and whether it is new. Callers stay below 2³² slices.
    #[inline]
    pub fn intern(&mut self, slice: &[T]) -> (u32, bool) {
        let hash = Self::hash(slice);
        if let Some(id) = self.find_hashed(slice, hash) {
            return (id, false);
        }
        let id = self.count() as u32;
        self.items.extend_from_slice(slice);
        self.bounds.push(self.items.len());
        (self.index).insert_unique(widen(hash), Slot { hash, id }, |slot| widen(slot.hash));
        (id, true)
    }

    /// The number of `slice`, if it has one.
    #[inline]
    pub fn find(&self, slice: &[T]) -> Option<u32> {
        self.find_hashed(slice, Self::hash(slice))
    }

    #[inline]
    fn hash(slice: &[T]) -> u32 {
        FixedState::default().hash_one(slice) as u32
    }

    #[inline]
    fn find_hashed(&self, slice: &[T], hash: u32) -> Option<u32> {
        let same = |slot: &Slot| slot.hash == hash && self.get(slot.id) == slice;
        self.index.find(widen(hash), same).map(|slot| slot.id)
    }

    /// The slice with this number.
    #[inline]
    pub fn get(&self, id: u32) -> &[T] {
        &self.items[self.bounds[id as usize]..self.bounds[id as usize + 1]]
    }

    /// How many slices there are.
    pub fn count(&self) -> usize {
        self.bounds.len() - 1
    }

    /// Bytes in use, with room for the index to double when it is nearly full.
    pub fn memory(&self) -> usize {
        let nearly_full = self.index.len() > self.index.capacity() / 16 * 15;
        let index = self.index.allocation_size() * if nearly_full { 3 } else { 1 };
        size_of_val(&*self.items) + size_of_val(&*self.bounds) + index
    }
}

impl<T> Default for Interner<T> {
    fn default() -> Self {
        Self { items: Vec::new(), bounds: vec![0], index: HashTable::new() }
    }
}

/// Scrambles bits, for the colours and table indexes of the solvers.
#[inline]
pub const fn mix(value: u64) -> u64 {
    let product = (value ^ 0x243f_6a88_85a3_08d3) as u128 * 0x9e37_79b9_7f4a_7c15;
    (product >> 64) as u64 ^ product as u64
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn equal_slices_share_a_number_across_growth() {
        let mut interner = Interner::default();
        let slice = |n: u32| vec![n; n as usize % 5 + 1];
        for n in 0..1000 {
            assert_eq!(interner.intern(&slice(n)), (n, true));
        }
        for n in 0..1000 {
            assert_eq!(interner.intern(&slice(n)), (n, false));
            assert_eq!(interner.get(n), slice(n));
        }
    }
}
