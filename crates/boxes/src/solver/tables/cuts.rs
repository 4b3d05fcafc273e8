//! The cache of cuts. Each skeleton that is visited gets a block, with an entry for each edge's
//! cut.
//!
//! Two threads may work out the same cut at once, and then write the same words.

use super::skeletons::Skeletons;
use crate::solver::halt::Halt;
use crate::solver::platform::{
    Arena, Bytes, Edges, LANES, LEAST_BYTES, Lanes, store_bytes, words_for,
};
use crate::solver::repr::{Cut, Extras, Link, Merge, Skeleton};
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::{AcqRel, Acquire, Relaxed, Release};

/// A block is a word with the parallel edges above the ready ones, a row of ordering bonuses, and
/// then for each edge a [`PackedCut`] and a row of sources.
const FLAGS: usize = 1;
const HEAD: usize = 2;

pub struct Cuts {
    arena: Arena,
    /// Counts the times that the cache was emptied, which invalidates older block pointers.
    generation: u32,
}

/// The cuts of one skeleton.
#[derive(Clone, Copy)]
pub struct Block<'a> {
    words: &'a [AtomicU64],
    offset: u32,
    /// The words in a row.
    width: usize,
}

/// All of a cut but its sources, and the offset of its child's block, or 0.
#[derive(Clone, Copy, Default)]
struct PackedCut([u64; HEAD]);

#[inline(always)]
fn block_words(skeleton: Skeleton) -> usize {
    let width = words_for(skeleton.edges);
    FLAGS + width + usize::from(skeleton.edges) * (HEAD + width)
}

#[inline(always)]
fn read(lanes: impl Lanes, words: &[AtomicU64]) -> (PackedCut, Bytes) {
    let words = &words[..HEAD + LANES / 8];
    (PackedCut([words[0].load(Relaxed), words[1].load(Acquire)]), lanes.load(&words[HEAD..]))
}

impl Cuts {
    pub fn new() -> Self {
        Self { arena: Arena::new(LEAST_BYTES), generation: 1 }
    }

    #[inline(always)]
    pub fn follow(&self, skeleton: Skeleton, link: Link) -> Option<Block<'_>> {
        (link.block != 0).then(|| self.block(skeleton, link.block))
    }

    /// The cut that a link starts from.
    #[inline(always)]
    pub fn cut(&self, lanes: impl Lanes, link: Link) -> Cut {
        let (head, sources) = read(lanes, self.arena.at(link.cut));
        head.cut(sources)
    }

    #[inline(always)]
    pub fn prefetch(&self, skeleton: Skeleton, link: Link) {
        self.arena.prefetch(link.block, block_words(skeleton));
    }

    #[inline(always)]
    fn block(&self, skeleton: Skeleton, offset: u32) -> Block<'_> {
        Block { words: self.arena.at(offset), offset, width: words_for(skeleton.edges) }
    }

    /// Finds a skeleton's block through the pointer in its record, or allocates one. The block's
    /// offset is then stored in the cut that led here, so that `follow` succeeds next time.
    #[cold]
    pub fn find(
        &self,
        skeleton: Skeleton,
        skeletons: &Skeletons,
        link: Link,
    ) -> Result<Block<'_>, Halt> {
        let block_pointer = skeletons.block_pointer(skeleton);
        let mut pointer = block_pointer.load(Acquire);
        if pointer >> 32 != self.generation.into() {
            let offset = self.arena.allocate(block_words(skeleton))?;
            let start = &self.arena.at(offset)[..FLAGS + words_for(skeleton.edges)];
            start.iter().for_each(|word| word.store(0, Relaxed));
            start[0].store(u64::from(skeletons.parallels(skeleton)) << 32, Relaxed);
            let own = u64::from(self.generation) << 32 | u64::from(offset);
            pointer =
                block_pointer.compare_exchange(pointer, own, AcqRel, Acquire).err().unwrap_or(own);
        }
        let block = pointer as u32;
        self.prefetch(skeleton, Link { block, ..link });
        if link.cut != 0 {
            let word = &self.arena.at(link.cut)[1];
            word.store(word.load(Relaxed) | u64::from(block) << 32, Release);
        }
        Ok(self.block(skeleton, block))
    }

    /// Grows to at most `bytes`. If it is still nearly full it is emptied, since the cuts in most
    /// use are soon computed again.
    pub fn make_room(&mut self, bytes: usize) {
        let before = self.arena.memory();
        let wanted = if self.arena.is_nearly_full() { self.arena.larger() } else { before };
        self.arena.resize(wanted.min(bytes));
        if self.arena.is_nearly_full() || self.arena.memory() < before {
            self.clear();
        }
    }

    pub fn clear(&mut self) {
        self.arena.reset();
        self.generation += 1;
    }

    pub fn memory(&self) -> usize {
        self.arena.memory()
    }
}

impl PackedCut {
    #[inline(always)]
    fn new(cut: &Cut) -> Self {
        let Skeleton { id, edges, symmetries } = cut.child;
        let counts = u32::from_le_bytes([edges, symmetries, cut.loose, cut.extras.0]);
        let [a, b] = cut.merges;
        let merges = u32::from_le_bytes([a.edge, a.slot, b.edge, b.slot]);
        Self([u64::from(counts) << 32 | u64::from(id), merges.into()])
    }

    #[inline(always)]
    fn block(self) -> u32 {
        (self.0[1] >> 32) as u32
    }

    #[inline(always)]
    fn cut(self, sources: Bytes) -> Cut {
        let [.., edges, symmetries, loose, extras] = self.0[0].to_le_bytes();
        let [a, b, c, d, ..] = self.0[1].to_le_bytes();
        Cut {
            child: Skeleton { id: self.0[0] as u32, edges, symmetries },
            sources,
            merges: [Merge { edge: a, slot: b }, Merge { edge: c, slot: d }],
            loose,
            extras: Extras(extras),
        }
    }
}

impl Block<'_> {
    /// The edges whose cuts have been computed. That is done on demand, and many are never needed.
    #[inline(always)]
    pub fn ready(self) -> Edges {
        self.words[0].load(Acquire) as Edges
    }

    /// The edges that are parallel to the one before.
    #[inline(always)]
    pub fn parallels(self) -> Edges {
        (self.words[0].load(Relaxed) >> 32) as Edges
    }

    /// Each ready cut's bonus in move ordering, which does not depend on the weights.
    #[inline(always)]
    pub fn bonuses(self, lanes: impl Lanes) -> Bytes {
        lanes.load(&self.words[FLAGS..])
    }

    #[inline(always)]
    fn start(self, edge: u8) -> usize {
        FLAGS + self.width + usize::from(edge) * (HEAD + self.width)
    }

    /// A ready cut, and its child's link.
    #[inline(always)]
    pub fn get(self, lanes: impl Lanes, edge: u8) -> (Cut, Link) {
        let (head, sources) = read(lanes, &self.words[self.start(edge)..]);
        let link = Link { cut: self.offset + self.start(edge) as u32, block: head.block() };
        (head.cut(sources), link)
    }

    /// Writes a cut, which is not ready until it is published.
    #[inline(always)]
    pub fn set(self, edge: u8, cut: &Cut) {
        let words = &self.words[self.start(edge)..][..HEAD + self.width];
        let packed = PackedCut::new(cut);
        words.iter().zip(packed.0).for_each(|(word, value)| word.store(value, Relaxed));
        store_bytes(&words[HEAD..], &cut.sources);
    }

    /// Lets every thread use a batch of cuts. `bonuses` are 0 for the other edges.
    pub fn publish(self, batch: Edges, bonuses: &Bytes) {
        let bonuses = bytemuck::cast::<_, [u64; LANES / 8]>(*bonuses);
        for (word, bonuses) in self.words[FLAGS..][..self.width].iter().zip(bonuses) {
            word.fetch_or(bonuses, Relaxed);
        }
        self.words[0].fetch_or(batch.into(), Release);
    }
}
