//! A cache of what opening each edge makes of a skeleton. With it, a move only adds up weights.

use super::betweenness::Betweenness;
use super::memory::prefetch;
use super::order::Promise;
use super::skeleton::{Layout, Skeleton, SkeletonId, Skeletons};

/// What opening one edge makes of a skeleton.
#[derive(Clone, Copy, Default)]
pub struct Cut {
    /// Whether more than its promise has been worked out. Many cuts are never needed.
    ready: bool,
    child: SkeletonId,
    parallels: u32,
    pub promise: Promise,
    edges: u16,
    /// The slots that gain a junction, which has dissolved or been taken. An unused one is just
    /// past the last slot.
    pub gains: [u16; 2],
    /// New loose chains, and in the high half new loops.
    loose: u8,
    symmetries: u32,
}

impl Cut {
    #[inline]
    pub fn layout(&self) -> Layout {
        let Self { child: id, parallels, edges, symmetries, .. } = *self;
        let skeleton = Skeleton { id, parallels, edges, symmetries };
        Layout { skeleton, chains: (self.loose & 15).into(), rings: (self.loose >> 4).into() }
    }

    /// Whether the edge is a loop on a three-way junction, which falls with it, and its tail too.
    #[inline]
    pub fn is_lasso(&self) -> bool {
        self.gains[0] == self.layout().taken()
    }
}

/// For each edge of a skeleton, the slot that its weight goes to in a cut.
///
/// Slots are most of the cache, so they are bytes. Where a byte is too small the high bytes follow.
#[derive(Clone, Copy)]
pub struct Slots<'a> {
    low: &'a [u8],
    high: &'a [u8],
}

impl Slots<'_> {
    fn planes(edges: usize) -> usize {
        if edges > 250 { 2 } else { 1 }
    }

    #[inline]
    pub fn of(self, edge: usize) -> usize {
        usize::from(self.low[edge]) | self.high.get(edge).map_or(0, |&high| usize::from(high) << 8)
    }
}

/// Where the cuts of one skeleton are, until the cache is next thinned.
#[derive(Clone, Copy, Default)]
pub struct Block {
    cuts: u32,
    slots: u32,
    edges: u16,
    /// Visits since the cache was last thinned. 0 if the skeleton's cuts are not in it.
    uses: u16,
}

impl Block {
    fn slot_bytes(self) -> usize {
        let edges = usize::from(self.edges);
        edges * edges * Slots::planes(edges)
    }

    #[inline]
    fn slots_of(self, edge: usize) -> std::ops::Range<usize> {
        let len = usize::from(self.edges) * Slots::planes(self.edges.into());
        let start = self.slots as usize + edge * len;
        start..start + len
    }

    fn bytes(self) -> usize {
        usize::from(self.edges) * size_of::<Cut>() + self.slot_bytes()
    }
}

#[derive(Clone, Copy)]
pub struct CutId {
    pub skeleton: SkeletonId,
    pub edge: u16,
}

#[derive(Default)]
pub struct Cuts {
    blocks: Vec<Block>,
    cuts: Vec<Cut>,
    slots: Vec<u8>,
    betweenness: Betweenness,
}

impl Cuts {
    /// A skeleton's cuts. `arrival` is the cut by which the search came to it.
    #[inline]
    pub fn visit(
        &mut self,
        id: SkeletonId,
        arrival: Option<CutId>,
        skeletons: &Skeletons,
    ) -> Block {
        if self.block(id).is_none() {
            self.add_block(id, skeletons);
            arrival.into_iter().for_each(|arrival| self.inherit(id, arrival));
        }
        let block = &mut self.blocks[id as usize];
        block.uses = block.uses.saturating_add(1);
        let block = *block;
        self.cuts[block.cuts as usize..][..block.edges.into()].iter().step_by(2).for_each(prefetch);
        self.slots[block.slots as usize..][..block.slot_bytes()]
            .iter()
            .step_by(64)
            .for_each(prefetch);
        block
    }

    #[inline]
    fn block(&self, id: SkeletonId) -> Option<Block> {
        self.blocks.get(id as usize).copied().filter(|block| block.uses > 0)
    }

    #[inline]
    pub fn cut(&self, block: Block, edge: usize) -> &Cut {
        &self.cuts[block.cuts as usize + edge]
    }

    #[inline]
    pub fn slots(&self, block: Block, edge: usize) -> Slots<'_> {
        let (low, high) = self.slots[block.slots_of(edge)].split_at(block.edges.into());
        Slots { low, high }
    }

    /// Records whether a search of the cut reached its target.
    #[inline]
    pub fn note(&mut self, id: CutId, reached: bool) {
        if let Some(block) = self.block(id.skeleton) {
            self.cuts[block.cuts as usize + usize::from(id.edge)].promise.note(reached);
        }
    }

    #[cold]
    fn add_block(&mut self, id: SkeletonId, skeletons: &Skeletons) {
        let graph = skeletons.graph(id);
        let (cuts, slots) = (self.cuts.len() as u32, self.slots.len() as u32);
        let block = Block { cuts, slots, edges: graph.len() as u16, uses: 1 };
        self.blocks.resize(skeletons.count(), Block::default());
        self.blocks[id as usize] = block;
        self.slots.resize(self.slots.len() + block.slot_bytes(), 0);
        let promises = graph
            .iter()
            .zip(self.betweenness.measure(graph))
            .map(|(&edge, &paths)| Promise::new(edge, paths));
        self.cuts.extend(promises.map(|promise| Cut { promise, ..Cut::default() }));
    }

    /// Makes sure that a cut has been worked out.
    #[inline]
    pub fn prepare(&mut self, block: Block, id: CutId, skeletons: &mut Skeletons) {
        if !self.cut(block, id.edge.into()).ready {
            self.work_out(block, id, skeletons);
        }
    }

    #[cold]
    fn work_out(&mut self, block: Block, id: CutId, skeletons: &mut Skeletons) {
        let edge = usize::from(id.edge);
        let child = skeletons.intern_cut(id.skeleton, edge);
        let (Layout { skeleton, chains, rings }, taken) = (child.layout, child.layout.taken());
        for (plane, bytes) in
            self.slots[block.slots_of(edge)].chunks_mut(block.edges.into()).enumerate()
        {
            for (byte, slot) in bytes.iter_mut().zip(child.edge_slots()) {
                *byte = slot.to_le_bytes()[plane];
            }
        }
        let fallen = (child.offer().coins > 0).then_some(taken);
        let mut gains = fallen.into_iter().chain(child.coin_slots());
        let cut = &mut self.cuts[block.cuts as usize + edge];
        *cut = Cut {
            ready: true,
            child: skeleton.id,
            parallels: skeleton.parallels,
            promise: cut.promise,
            edges: skeleton.edges,
            gains: [(); 2].map(|()| gains.next().unwrap_or(taken + 1)),
            loose: (rings << 4 | chains) as u8,
            symmetries: skeleton.symmetries,
        };
    }

    /// Lets each edge take after the most promising of the parent's edges that went into it.
    fn inherit(&mut self, id: SkeletonId, arrival: CutId) {
        let is_ready = |parent: &Block| self.cut(*parent, arrival.edge.into()).ready;
        let Some(parent) = self.block(arrival.skeleton).filter(is_ready) else { return };
        let own = self.blocks[id as usize];
        let mut inherited = vec![Promise::default(); own.edges.into()];
        for edge in 0..parent.edges.into() {
            if let Some(promise) =
                inherited.get_mut(self.slots(parent, arrival.edge.into()).of(edge))
            {
                *promise = self.cut(parent, edge).promise.max(*promise);
            }
        }
        for (cut, inherited) in self.cuts[own.cuts as usize..].iter_mut().zip(inherited) {
            cut.promise.inherit(inherited);
        }
    }

    /// Drops the least used skeletons' cuts until at most `bytes` of them are left.
    /// Those of `pending` cuts go last: the search is about to inherit its seams from them.
    pub fn thin(&mut self, bytes: usize, pending: impl Iterator<Item = CutId>) {
        for CutId { skeleton, .. } in pending {
            let uses = &mut self.blocks[skeleton as usize].uses;
            *uses = if *uses > 0 { u16::MAX } else { 0 };
        }
        let size = |uses| {
            self.blocks
                .iter()
                .filter(|block| block.uses > uses)
                .map(|block| block.bytes())
                .sum::<usize>()
        };
        let dropped =
            (2..16).map(|power| 1 << power).find(|&uses| size(uses) <= bytes).unwrap_or(u16::MAX);
        let is_kept = |&id: &u32| self.blocks[id as usize].uses > dropped;
        let mut kept: Vec<u32> = (0..self.blocks.len() as u32).filter(is_kept).collect();
        kept.sort_unstable_by_key(|&id| self.blocks[id as usize].cuts);
        for block in &mut self.blocks {
            block.uses = if block.uses > dropped { block.uses / 2 } else { 0 };
        }
        let (mut cuts, mut slots) = (0, 0);
        for id in kept {
            let block = &mut self.blocks[id as usize];
            let (old_cuts, old_slots) = (block.cuts as usize, block.slots as usize);
            self.cuts.copy_within(old_cuts..old_cuts + usize::from(block.edges), cuts);
            self.slots.copy_within(old_slots..old_slots + block.slot_bytes(), slots);
            (block.cuts, block.slots) = (cuts as u32, slots as u32);
            (cuts, slots) = (cuts + usize::from(block.edges), slots + block.slot_bytes());
        }
        self.cuts.truncate(cuts);
        self.slots.truncate(slots);
    }

    /// Bytes in the cuts, which thinning frees for new ones.
    pub fn memory(&self) -> usize {
        size_of_val(&*self.cuts) + self.slots.len()
    }

    /// Bytes that stay.
    pub fn index_memory(&self) -> usize {
        size_of_val(&*self.blocks)
    }
}
