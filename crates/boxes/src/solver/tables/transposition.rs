//! The transposition table. It holds whole keys, serves all threads without a lock, and grows and
//! shrinks a page at a time.

use crate::solver::platform::{
    Bucket, FLAG_BITS, Lanes, PAGE_BYTES, PAGE_WORDS, Page, SPARE_BITS, Scalar, WAYS,
    prefetch_or_load,
};
use crate::solver::repr::{Bounds, Key, Move};
use std::hint::select_unpredictable;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};

/// An entry's second word, laid out as [`Bucket`] says. The flags below the upper bound are the
/// logarithm of the work that the bounds took, and those below the lower bound count the writes.
/// The skeleton is 0 during a write.
#[derive(Clone, Copy)]
struct Data(u64);

impl Data {
    const WRITES: u64 = (1 << FLAG_BITS) - 1;

    #[inline(always)]
    fn new(skeleton: u32, bounds: Bounds, work: u32) -> Self {
        let field = |bound: i16| u32::from((bound << FLAG_BITS).cast_unsigned());
        let bounds = (field(-bounds.upper) | work.min(15)) << 16 | field(bounds.lower);
        Self(u64::from(skeleton) << 32 | u64::from(bounds))
    }

    #[inline(always)]
    fn skeleton(self) -> u32 {
        (self.0 >> 32) as u32
    }

    #[inline(always)]
    fn work(self) -> u32 {
        (self.0 >> 16) as u32 & 15
    }
}

/// The logarithm of a count of nodes, from 1. An empty entry's is 0.
#[inline(always)]
fn work(nodes: u64) -> u32 {
    (nodes | 1).ilog2() + 1
}

const BUCKETS: usize = PAGE_WORDS / (2 * WAYS);
// A bucket's place must imply the bits of a key that make way for its spare coins.
const _: () = assert!(BUCKETS == 1 << SPARE_BITS);

#[inline(always)]
fn buckets(page: &Page) -> &[Bucket] {
    page.as_chunks().0.as_chunks().0
}

fn entries(page: &Page) -> impl Iterator<Item = [&AtomicU64; 2]> {
    let buckets = buckets(page);
    (0..BUCKETS * WAYS).map(|at| buckets[at / WAYS].each_ref().map(|words| &words[at % WAYS]))
}

/// The bucket that a key would be in.
#[derive(Clone, Copy)]
pub struct Probe<'a, const SLOPE: i16>(&'a Bucket);

impl<const SLOPE: i16> Probe<'_, SLOPE> {
    /// Narrows the bounds on a position by what is stored of it and of its family.
    #[inline(always)]
    pub fn tighten(self, lanes: impl Lanes, key: Key, known: Bounds) -> Bounds {
        let known = [known.lower, -known.upper];
        let [lower, negated_upper] =
            lanes.best_bounds(self.0, key.code, key.skeleton, known, SLOPE);
        Bounds { lower, upper: -negated_upper }
    }
}

/// Linear hashing by pages: with `n` pages, a hash picks one of the next power of two, and one
/// that is not there yet falls back to the page that it will be split from.
///
/// `SLOPE` is what each spare coin of difference takes off the bounds of a family's other members.
pub struct Table<const SLOPE: i16 = 1> {
    pages: Vec<Page>,
    mask: usize,
}

/// A table in which no position says anything of another.
pub type ExactTable = Table<2048>;

impl<const SLOPE: i16> Table<SLOPE> {
    pub fn new() -> Self {
        Self { pages: vec![Page::new(true)], mask: 0 }
    }

    #[inline(always)]
    fn bucket(&self, code: u64, bucket: u16) -> &Bucket {
        let page = (code as usize / BUCKETS) & self.mask;
        let page = select_unpredictable(page < self.pages.len(), page, page & self.mask >> 1);
        &buckets(&self.pages[page])[usize::from(bucket) % BUCKETS]
    }

    /// Starts loading a key's bucket.
    #[inline(always)]
    pub fn probe(&self, key: Key) -> Probe<'_, SLOPE> {
        let bucket = self.bucket(key.code, key.bucket);
        prefetch_or_load(&bucket[0][0]);
        Probe(bucket)
    }

    /// Narrows the bounds on a position's value by what the table knows.
    pub fn tighten(&self, key: Key, known: Bounds) -> Bounds {
        self.probe(key).tighten(Scalar, key, known)
    }

    /// A move, with what the table knows of the position that it leaves.
    pub fn look_up(&self, mv: Move) -> Move {
        Move { known: self.tighten(mv.rest.key, mv.known), ..mv }
    }

    /// Stores bounds that took `nodes` to find, and says whether the position is new.
    /// In a full bucket the entry that took the least work gives way.
    #[inline(always)]
    pub fn put(&self, key: Key, bounds: Bounds, nodes: u64) -> bool {
        let [code, data] = Self::victim(self.bucket(key.code, key.bucket), key.code);
        let old = Data(data.load(Relaxed));
        let is_new = code.load(Relaxed) != key.code;
        let work = work(nodes);
        let new = Data::new(key.skeleton, bounds, if is_new { work } else { work.max(old.work()) });
        let writes = (old.0 & Data::WRITES) % Data::WRITES + 1;
        // If another thread is writing here, these bounds are lost, which costs only time.
        let is_free = (old.skeleton() != 0) | (old.0 == 0);
        if is_free && data.compare_exchange(old.0, writes, Acquire, Relaxed).is_ok() {
            code.store(key.code, Release);
            data.store(new.0 | writes, Release);
        }
        is_new
    }

    /// The entry with this code, or else the one with the least work.
    #[inline(always)]
    fn victim([codes, data_words]: &Bucket, code: u64) -> [&AtomicU64; 2] {
        let ranks = (0..WAYS).map(|way| {
            let work = Data(data_words[way].load(Relaxed)).work() as usize + 1;
            select_unpredictable(codes[way].load(Relaxed) == code, 0, work) * WAYS + way
        });
        let way = ranks.fold(usize::MAX, usize::min) % WAYS;
        [&codes[way], &data_words[way]]
    }

    /// How many positions it takes before it should double. A larger table is allowed a higher
    /// load, since the entries that it drops are cheap to find again and doubling is expensive.
    pub fn most_load(&self) -> usize {
        let pages = self.pages.len();
        let eighths = (4 + pages / 32).min(8);
        if pages.is_power_of_two() { pages * BUCKETS * WAYS / 8 * eighths } else { 0 }
    }

    /// Whether it should grow, if it is to lose few of so many positions.
    pub fn is_crowded(&self, positions: usize) -> bool {
        positions > self.most_load().min(self.pages.len() * BUCKETS * WAYS / 8 * 5)
    }

    /// Adds a page, and moves to it the entries that now belong there.
    pub fn grow(&mut self) {
        let new = self.pages.len();
        self.pages.push(Page::new(true));
        self.mask = self.pages.len().next_power_of_two() - 1;
        let (old, added) = (&self.pages[new & self.mask >> 1], &self.pages[new]);
        for (old, added) in entries(old).zip(entries(added)) {
            let moves = (old[0].load(Relaxed) as usize / BUCKETS) & self.mask == new;
            for (old, added) in old.into_iter().zip(added) {
                let word = old.load(Relaxed);
                added.store(select_unpredictable(moves, word, 0), Relaxed);
                old.store(select_unpredictable(moves, 0, word), Relaxed);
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
        for (at, entry) in entries(&page).enumerate() {
            let [code, data] = entry.map(|word| word.load(Relaxed));
            let [old_code, old_data] = Self::victim(self.bucket(code, (at / WAYS) as u16), code);
            if Data(old_data.load(Relaxed)).work() < Data(data).work() {
                old_code.store(code, Relaxed);
                old_data.store(data, Relaxed);
            }
        }
        true
    }

    /// The skeleton of each entry that took at least `nodes`, rounded down to a power of two.
    pub fn expensive_skeletons(&self, nodes: u64) -> impl Iterator<Item = u32> {
        let data_words =
            self.pages.iter().flat_map(entries).map(|[_, data]| Data(data.load(Relaxed)));
        data_words.filter(move |data| data.work() >= work(nodes)).map(Data::skeleton)
    }

    /// Drops the entries whose skeletons fail a test.
    pub fn retain(&mut self, keep: impl Fn(u32) -> bool) {
        for entry @ [_, data] in self.pages.iter().flat_map(entries) {
            let skeleton = Data(data.load(Relaxed)).skeleton();
            if skeleton != 0 && !keep(skeleton) {
                entry.iter().for_each(|word| word.store(0, Relaxed));
            }
        }
    }

    pub fn memory(&self) -> usize {
        self.pages.len() * PAGE_BYTES
    }
}
