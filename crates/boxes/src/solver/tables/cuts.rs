//! The cache of cuts. Each skeleton that is visited gets a block, with an entry for each edge's
//! cut.
//!
//! Two threads may work out the same cut at once, and then write the same words.

use crate::solver::halt::Halt;
use crate::solver::platform::{
    Arena, Bytes, Edges, LANES, LEAST_BYTES, Lanes, first_edges, store_bytes, words_for,
};
use crate::solver::repr::{Cut, Link, Merge, Skeleton};
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::{AcqRel, Acquire, Relaxed, Release};

/// A block is its [`CutFlags`], a row of ordering bonuses, and then for each edge a [`PackedCut`]
/// and a row of sources.
const FLAGS: usize = 3;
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

/// A skeleton's edges, by what their cuts are like.
#[derive(Clone, Copy, Default)]
pub struct CutFlags {
    /// Those whose cuts have been computed. That is done on demand, and many are never needed.
    pub ready: Edges,
    pub lassos: Edges,
    /// Those that leave new loose pieces.
    pub loosening: Edges,
    /// Those that lengthen a chain.
    pub joining: Edges,
    /// Those that may leave parallel edges out of order.
    pub unsorting: Edges,
    /// Those that leave a skeleton with symmetries.
    pub symmetric: Edges,
}

/// All of a cut but its sources, packed.
#[derive(Clone, Copy, Default)]
pub struct PackedCut([u64; HEAD]);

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
        block_pointer: &AtomicU64,
        link: Link,
    ) -> Result<Block<'_>, Halt> {
        let mut pointer = block_pointer.load(Acquire);
        if pointer >> 32 != self.generation.into() {
            let offset = self.arena.allocate(block_words(skeleton))?;
            let start = &self.arena.at(offset)[..FLAGS + words_for(skeleton.edges)];
            start.iter().for_each(|word| word.store(0, Relaxed));
            let own = u64::from(self.generation) << 32 | u64::from(offset);
            pointer =
                block_pointer.compare_exchange(pointer, own, AcqRel, Acquire).err().unwrap_or(own);
        }
        let block = pointer as u32;
        self.prefetch(skeleton, Link { block, ..link });
        if link.cut != 0 {
            self.arena.at(link.cut)[1].store(PackedCut::second_word(skeleton, block), Release);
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
    fn new(cut: &Cut) -> Self {
        let [a, b] = cut.merges.map(|merge| u64::from(merge.slot) << 6 | u64::from(merge.edge));
        let counts = u64::from(cut.loose) << 29 | u64::from(cut.rings) << 27;
        let fields = counts | b << 16 | a << 5 | u64::from(cut.child.symmetries);
        Self([fields << 32 | u64::from(cut.child.id), Self::second_word(cut.child, 0)])
    }

    /// A child has fewer than 32 edges, so their count is stored as a 1 above the bits of
    /// `parallels`.
    fn second_word(child: Skeleton, block: u32) -> u64 {
        u64::from(block) << 32 | u64::from(child.parallels | 1 << child.edges)
    }

    #[inline(always)]
    fn field(self, shift: u32, bits: u32) -> u8 {
        (self.0[0] >> (32 + shift)) as u8 & ((1 << bits) - 1)
    }

    #[inline(always)]
    pub fn child(self) -> Skeleton {
        let edges = (self.0[1] as u32 | 1).ilog2() as u8;
        let parallels = self.0[1] as u32 & first_edges(edges);
        Skeleton { id: self.0[0] as u32, parallels, edges, symmetries: self.field(0, 5) }
    }

    #[inline(always)]
    pub fn cut(self, sources: Bytes) -> Cut {
        let merge = |at| Merge { edge: self.field(at, 6), slot: self.field(at + 6, 5) };
        let (rings, loose) = (self.field(27, 2), self.field(29, 2));
        Cut { child: self.child(), sources, merges: [merge(5), merge(16)], rings, loose }
    }
}

impl Block<'_> {
    #[inline(always)]
    pub fn flags(self) -> CutFlags {
        let words = &self.words[..FLAGS];
        let halves = |word: usize| bytemuck::cast::<u64, [Edges; 2]>(words[word].load(Acquire));
        let [[ready, lassos], [loosening, joining], [unsorting, symmetric]] = [0, 1, 2].map(halves);
        CutFlags { ready, lassos, loosening, joining, unsorting, symmetric }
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

    /// A ready cut, and its sources.
    #[inline(always)]
    pub fn get(self, lanes: impl Lanes, edge: u8) -> (PackedCut, Bytes) {
        read(lanes, &self.words[self.start(edge)..])
    }

    #[inline(always)]
    pub fn link(self, edge: u8, head: PackedCut) -> Link {
        Link { cut: self.offset + self.start(edge) as u32, block: (head.0[1] >> 32) as u32 }
    }

    /// Writes a cut, and sets its flags in `batch` for `publish`.
    #[inline(always)]
    pub fn set(self, edge: u8, cut: &Cut, batch: &mut CutFlags) {
        let words = &self.words[self.start(edge)..][..HEAD + self.width];
        let packed = PackedCut::new(cut);
        words.iter().zip(packed.0).for_each(|(word, value)| word.store(value, Relaxed));
        store_bytes(&words[HEAD..], &cut.sources);
        let bit = |is_set: bool| Edges::from(is_set) << edge;
        batch.ready |= bit(true);
        batch.lassos |= bit(cut.is_lasso());
        batch.loosening |= bit(cut.loose != 0);
        batch.joining |= bit(cut.is_merging() & (cut.rings == 0));
        batch.unsorting |= bit(cut.is_unsorting());
        batch.symmetric |= bit(cut.child.symmetries != 0);
    }

    /// Lets every thread use a batch of cuts. `bonuses` are 0 for the other edges.
    pub fn publish(self, batch: CutFlags, bonuses: &Bytes) {
        let bonuses = bytemuck::cast::<_, [u64; LANES / 8]>(*bonuses);
        for (word, bonuses) in self.words[FLAGS..][..self.width].iter().zip(bonuses) {
            word.fetch_or(bonuses, Relaxed);
        }
        let CutFlags { ready, lassos, loosening, joining, unsorting, symmetric } = batch;
        let halves = [[ready, lassos], [loosening, joining], [unsorting, symmetric]];
        // The word that says which are ready is written last, and read first.
        for (word, halves) in self.words[..FLAGS].iter().zip(halves).rev() {
            word.fetch_or(bytemuck::cast(halves), Release);
        }
    }
}
