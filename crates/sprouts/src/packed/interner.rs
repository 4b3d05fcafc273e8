//! An interner and other tables that only grow, so that many threads can read them without a lock.

use foldhash::fast::FixedState;
use smallvec::{Array, SmallVec};
use std::hash::{BuildHasher, Hash};
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU32, AtomicUsize};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

/// Locks a mutex. A panic in another thread ends the whole search, so poison tells nothing new.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A count of the bytes in small allocations.
#[derive(Default)]
pub struct Bytes(AtomicUsize);

impl Bytes {
    /// What an allocator typically takes for a block.
    fn block(bytes: usize) -> usize {
        if bytes == 0 { 0 } else { (bytes + 8).next_multiple_of(16).max(32) }
    }

    pub fn add(&self, bytes: usize) {
        self.0.fetch_add(Self::block(bytes), Relaxed);
    }

    pub fn remove(&self, bytes: usize) {
        self.0.fetch_sub(Self::block(bytes), Relaxed);
    }

    pub fn add_spilled<A: Array>(&self, list: &SmallVec<A>) {
        if list.spilled() {
            self.add(size_of_val(&**list));
        }
    }

    pub fn total(&self) -> usize {
        self.0.load(Relaxed)
    }
}

/// A table that is now and then replaced by one of twice the size. The old ones are kept, since a
/// thread may still be reading them.
pub struct Doubling<T> {
    versions: [OnceLock<T>; 32],
    latest: AtomicUsize,
}

impl<T> Doubling<T> {
    pub fn new(first: T) -> Self {
        let table = Self { versions: Default::default(), latest: AtomicUsize::new(0) };
        table.versions[0].get_or_init(|| first);
        table
    }

    #[inline]
    pub fn get(&self) -> &T {
        self.versions[self.latest.load(Acquire) % 32].get().expect("it is set before it is named")
    }

    /// Only one thread at a time may call this.
    pub fn replace(&self, next: T) {
        let version = self.latest.load(Relaxed) + 1;
        self.versions[version].get_or_init(|| next);
        self.latest.store(version, Release);
    }
}

/// An entry that is identified by a slice.
pub trait Keyed {
    type Item: Eq + Hash;

    fn key(&self) -> &[Self::Item];
}

impl<A: Array<Item: Eq + Hash>> Keyed for SmallVec<A> {
    type Item = A::Item;

    fn key(&self) -> &[A::Item] {
        self
    }
}

/// Open addressing, at most half full. A slot's low bits are an entry's number plus 1, and the
/// rest are bits of its hash.
struct Index(Box<[AtomicU32]>);

impl Index {
    fn new(len: usize) -> Self {
        Self((0..len).map(|_| AtomicU32::new(0)).collect())
    }

    /// The entry that passes `is_it`, or else the slot for it and the hash bits that go there.
    #[inline]
    fn probe(&self, hash: u64, is_it: impl Fn(u32) -> bool) -> Result<u32, (&AtomicU32, u32)> {
        let mask = (self.0.len() - 1) as u32;
        let (mut at, tag) = (hash as u32, (hash >> 32) as u32 & !mask);
        loop {
            let slot = &self.0[(at & mask) as usize];
            match slot.load(Acquire) {
                0 => return Err((slot, tag)),
                full if full & !mask == tag && is_it((full & mask) - 1) => {
                    return Ok((full & mask) - 1);
                }
                _ => at = at.wrapping_add(1),
            }
        }
    }

    fn insert(&self, hash: u64, id: u32) {
        if let Err((slot, tag)) = self.probe(hash, |_| false) {
            slot.store(tag | (id + 1), Release);
        }
    }
}

/// Gives each distinct key an entry and a number, from 0 in order of arrival.
///
/// [`napkin_search::intern::Interner`] cannot do this job: it needs `&mut self` to insert, and moves
/// its entries as it grows. Here every thread of a search looks up lands without a lock, and keeps
/// references to entries while other threads insert.
pub struct SharedInterner<T> {
    entries: boxcar::Vec<T>,
    index: Doubling<Index>,
    writing: Mutex<()>,
}

impl<T: Keyed> SharedInterner<T> {
    #[inline]
    pub fn get(&self, id: u32) -> &T {
        &self.entries[id as usize]
    }

    /// The number of a key, with an entry from `make` if it is new. Callers stop when it is full.
    #[inline]
    pub fn intern(&self, key: &[T::Item], make: impl FnOnce() -> T) -> u32 {
        let hash = hash(key);
        self.find(key, hash).unwrap_or_else(|| self.insert(make(), hash))
    }

    #[inline]
    pub fn lookup(&self, key: &[T::Item]) -> Option<&T> {
        self.find(key, hash(key)).map(|id| self.get(id))
    }

    #[inline]
    fn find(&self, key: &[T::Item], hash: u64) -> Option<u32> {
        self.index.get().probe(hash, |id| self.get(id).key() == key).ok()
    }

    fn insert(&self, entry: T, own_hash: u64) -> u32 {
        let _writing = lock(&self.writing);
        if let Some(id) = self.find(entry.key(), own_hash) {
            return id;
        }
        if 2 * self.count() >= self.index.get().0.len() {
            let larger = Index::new(4 * self.count());
            self.iter().for_each(|(id, entry)| larger.insert(hash(entry.key()), id));
            self.index.replace(larger);
        }
        let id = self.entries.push(entry) as u32;
        self.index.get().insert(own_hash, id);
        id
    }

    pub fn iter(&self) -> impl Iterator<Item = (u32, &T)> {
        self.entries.iter().map(|(id, entry)| (id as u32, entry))
    }

    pub fn count(&self) -> usize {
        self.entries.count()
    }

    /// Whether it has nearly run out of numbers.
    pub fn is_full(&self) -> bool {
        self.count() > (1 << 31) - (1 << 24)
    }

    /// Bytes in use, with room for the index to double when it is nearly due to.
    pub fn memory(&self) -> usize {
        let slots = self.index.get().0.len();
        let versions = if self.count() > slots / 32 * 15 { 4 } else { 2 };
        self.count() * (size_of::<T>() + align_of::<T>()) + versions * 4 * slots
    }

    /// Frees the index.
    pub fn into_entries(self) -> boxcar::Vec<T> {
        self.entries
    }
}

#[inline]
fn hash<T: Hash>(key: &[T]) -> u64 {
    FixedState::default().hash_one(key)
}

impl<T> Default for SharedInterner<T> {
    fn default() -> Self {
        let index = Doubling::new(Index::new(256));
        Self { entries: boxcar::Vec::new(), index, writing: Mutex::new(()) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn threads_agree_on_one_number_for_each_key() {
        let interner = SharedInterner::<SmallVec<[u32; 2]>>::default();
        let key = |n: u32| vec![n; n as usize % 5 + 1];
        let intern_all =
            || Vec::from_iter((0..20_000).map(|n| interner.intern(&key(n), || key(n).into())));
        let [first, second] = std::thread::scope(|scope| {
            [(); 2].map(|()| scope.spawn(intern_all)).map(|thread| thread.join().unwrap())
        });
        assert_eq!(first, second);
        assert_eq!(interner.count(), 20_000);
        assert!((0..).zip(first).all(|(n, id)| interner.get(id).key() == key(n)));
    }
}
