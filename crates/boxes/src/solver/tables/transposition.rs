//! The transposition table. It holds whole keys, serves all threads without a lock, and grows and
//! shrinks a page at a time.

use crate::solver::platform::{Lanes, PAGE_BYTES, PAGE_WORDS, Page, Scalar, prefetch_or_load};
use crate::solver::repr::{Bounds, Key, Move, Node, Offer};
use std::hint::select_unpredictable;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};

/// An entry's second word. From the top: the skeleton, the lower and upper bounds, the logarithm
/// of the work that they took, and a count of writes. The skeleton is 0 during a write.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Data(u64);

impl Data {
    const WRITES: u64 = 63;

    #[inline(always)]
    fn new(skeleton: u32, bounds: Bounds, work: u32) -> Self {
        let field = |bound: i16| bound as u64 & 0x7ff;
        let bounds = field(bounds.lower) << 21 | field(bounds.upper) << 10;
        Self(u64::from(skeleton) << 32 | bounds | u64::from(work.min(15)) << 6)
    }

    #[inline(always)]
    fn skeleton(self) -> u32 {
        (self.0 >> 32) as u32
    }

    #[inline(always)]
    fn bounds(self) -> Bounds {
        let field = |shift: u32| ((self.0 as i32) << shift >> 21) as i16;
        Bounds { lower: field(0), upper: field(11) }
    }

    #[inline(always)]
    fn work(self) -> u32 {
        (self.0 >> 6) as u32 & 15
    }
}

/// The logarithm of a count of nodes, from 1. An empty entry's is 0.
#[inline(always)]
fn work(nodes: u64) -> u32 {
    (nodes | 1).ilog2() + 1
}

const WAYS: usize = 4;
const BUCKETS: usize = PAGE_WORDS / (2 * WAYS);

/// One cache line: its entries' scrambled codes, and then their data words.
type Bucket = [[AtomicU64; WAYS]; 2];

#[inline(always)]
fn buckets(page: &Page) -> &[Bucket] {
    page.as_chunks().0.as_chunks().0
}

fn entries(page: &Page) -> impl Iterator<Item = [&AtomicU64; 2]> {
    let buckets = buckets(page);
    (0..BUCKETS * WAYS).map(|at| buckets[at / WAYS].each_ref().map(|words| &words[at % WAYS]))
}

/// Linear hashing by pages: with `n` pages, a hash picks one of the next power of two, and one
/// that is not there yet falls back to the page that it will be split from.
pub struct Table {
    pages: Vec<Page>,
    mask: usize,
}

impl Table {
    pub fn new() -> Self {
        Self { pages: vec![Page::new(true)], mask: 0 }
    }

    #[inline(always)]
    fn bucket(&self, scrambled: u64) -> &Bucket {
        let page = (scrambled as usize / BUCKETS) & self.mask;
        let page = select_unpredictable(page < self.pages.len(), page, page & self.mask >> 1);
        &buckets(&self.pages[page])[scrambled as usize % BUCKETS]
    }

    #[inline(always)]
    pub fn prefetch(&self, key: Key) {
        prefetch_or_load(&self.bucket(key.scrambled)[0][0]);
    }

    /// The bounds on a position's value, or `otherwise`.
    #[inline(always)]
    pub fn get(&self, key: Key, otherwise: Bounds) -> Bounds {
        self.find(Scalar, key, otherwise)
    }

    /// A move, with what the table knows of the position that it leaves.
    pub fn look_up(&self, rest: Node, offer: Offer) -> Move {
        Move { rest, offer, known: self.get(rest.key, Bounds::of_coins(rest.coins)) }
    }

    #[inline(always)]
    pub fn find(&self, lanes: impl Lanes, key: Key, otherwise: Bounds) -> Bounds {
        let [codes, data_words] = self.bucket(key.scrambled);
        let way = lanes.search(codes, key.scrambled);
        let (code, data) = (&codes[way], &data_words[way]);
        // The two words belong together if the data is the same before and after the code is read:
        // for a torn read to pass, 63 writes would have to come between the reads and end in the
        // same data.
        let before = Data(data.load(Acquire));
        let is_found = (code.load(Acquire) == key.scrambled)
            & (before.skeleton() == key.skeleton)
            & (before == Data(data.load(Relaxed)));
        select_unpredictable(is_found, before.bounds(), otherwise)
    }

    /// Stores bounds that took `nodes` to find, and says whether the position is new.
    /// In a full bucket the entry that took the least work gives way.
    #[inline]
    pub fn put(&self, key: Key, bounds: Bounds, nodes: u64) -> bool {
        let [code, data] = self.victim(key.scrambled);
        let old = Data(data.load(Relaxed));
        let is_new = code.load(Relaxed) != key.scrambled;
        let work = work(nodes);
        let new = Data::new(key.skeleton, bounds, if is_new { work } else { work.max(old.work()) });
        let writes = (old.0 & Data::WRITES) % Data::WRITES + 1;
        // If another thread is writing here, these bounds are lost, which costs only time.
        let is_free = (old.skeleton() != 0) | (old.0 == 0);
        if is_free && data.compare_exchange(old.0, writes, Acquire, Relaxed).is_ok() {
            code.store(key.scrambled, Release);
            data.store(new.0 | writes, Release);
        }
        is_new
    }

    /// The entry with this code, or else the one with the least work.
    #[inline(always)]
    fn victim(&self, scrambled: u64) -> [&AtomicU64; 2] {
        let [codes, data_words] = self.bucket(scrambled);
        let ranks = (0..WAYS).map(|way| {
            let work = Data(data_words[way].load(Relaxed)).work() as usize + 1;
            select_unpredictable(codes[way].load(Relaxed) == scrambled, 0, work) * WAYS + way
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
        for entry in entries(&page) {
            let [code, data] = entry.map(|word| word.load(Relaxed));
            let [old_code, old_data] = self.victim(code);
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
