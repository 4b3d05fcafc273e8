//! A *cut* is the effect on a skeleton of opening one of its edges. Given the cut, making a move
//! only permutes and adds weights.

use super::form::{NOWHERE, Numbering, RawSkeleton};
use super::skeleton::Skeleton;
use crate::solver::platform::{Bytes, Edges, LANES, Lanes, first_edges, first_lanes};
use napkin_search::ones;

/// As a [`Merge::edge`]: the slot gains only the junction's coin, which closes a loop.
pub const JUNCTION: u8 = LANES as u8;
/// As a [`Merge::edge`]: there is no merge.
pub const NOTHING: u8 = JUNCTION + 1;

/// Added to a source whose slot is parallel to the one before. `Lanes::gather` ignores it.
const PARALLEL: u8 = 0x40;

/// A junction is left with two strings, so its coin and the coins of `edge` are added to `slot`.
#[derive(Clone, Copy)]
pub struct Merge {
    pub edge: u8,
    pub slot: u8,
}

/// A move fills *slots*: the child's edges, then new loose loops, new loose chains, and one slot
/// for the coins that are taken.
#[derive(Clone, Copy)]
pub struct Cut {
    pub child: Skeleton,
    /// The edge that each slot starts from, perhaps plus `PARALLEL`.
    pub sources: Bytes,
    pub merges: [Merge; 2],
    /// The new loose loops and chains together.
    pub loose: u8,
    pub extras: Extras,
}

/// The rest of what few cuts do, in a byte that is 0 for all others.
#[derive(Clone, Copy)]
pub struct Extras(pub u8);

impl Extras {
    #[inline(always)]
    fn new(rings: u8, is_lasso: bool, unsorts_run: bool) -> Self {
        Self(rings << 2 | u8::from(is_lasso) << 1 | u8::from(unsorts_run))
    }

    /// The count of new loose loops.
    #[inline(always)]
    pub fn rings(self) -> u8 {
        self.0 >> 2
    }

    /// Whether a junction falls with the edge, and its tail too.
    #[inline(always)]
    pub fn is_lasso(self) -> bool {
        self.0 & 2 != 0
    }

    /// Whether one of three or more parallel edges gains coins.
    #[inline(always)]
    pub fn unsorts_run(self) -> bool {
        self.0 & 1 != 0
    }
}

impl Cut {
    /// The slot for the coins that are taken.
    #[inline(always)]
    pub fn taken(&self) -> usize {
        usize::from(self.child.edges + self.loose) % LANES
    }

    /// All ones in each slot that is parallel to the one before.
    #[inline(always)]
    pub fn parallel_slots(&self, lanes: impl Lanes) -> Bytes {
        lanes.and(lanes.above(self.sources, PARALLEL - 1), *first_lanes(self.child.edges))
    }

    /// The same as a set.
    #[inline(always)]
    pub fn parallels(&self, lanes: impl Lanes) -> Edges {
        lanes.at_least(&self.sources, &lanes.splat(PARALLEL)) & first_edges(self.child.edges)
    }

    /// Whether it only adds and shuffles weights, and sorts pairs of them.
    #[inline(always)]
    pub fn is_plain(&self) -> bool {
        self.loose | self.extras.0 == 0
    }

    /// The same cut, of the edge that a symmetry maps this one's to.
    #[inline(always)]
    pub fn through(mut self, lanes: impl Lanes, symmetry: &Bytes) -> Self {
        let marks = lanes.and(self.parallel_slots(lanes), lanes.splat(PARALLEL));
        self.sources = lanes.add(lanes.gather(symmetry, self.sources), marks);
        for merge in &mut self.merges {
            merge.edge = *symmetry.get(usize::from(merge.edge)).unwrap_or(&merge.edge);
        }
        self
    }
}

/// The edges at each vertex.
pub type Incidence = [Edges; LANES];

/// A skeleton as one of its edges is taken out of it.
#[derive(Clone, Copy)]
pub struct EdgeRemoval {
    pub remains: RawSkeleton,
    loops: Edges,
    rings: Edges,
    chains: Edges,
    /// Until `finish`, each `slot` holds the number of the parent's edge that the slot starts from.
    merges: [Merge; 2],
}

impl EdgeRemoval {
    #[inline(always)]
    pub fn new(lanes: impl Lanes, remains: RawSkeleton) -> (Self, Incidence) {
        let (mut incidence, [a, b]) = ([0; LANES], &remains.ends);
        for (vertex, edges) in (0..remains.vertices).zip(&mut incidence) {
            *edges = lanes.equal(a, &[vertex; LANES]) | lanes.equal(b, &[vertex; LANES]);
        }
        let merges = [Merge { edge: NOTHING, slot: 0 }; 2];
        (Self { remains, loops: lanes.equal(a, b), rings: 0, chains: 0, merges }, incidence)
    }

    #[inline(always)]
    pub fn open(&mut self, incidence: &Incidence, edge: u8) {
        let at = |vertex: u8| incidence[usize::from(vertex) % LANES];
        let [a, mut b] = self.remove(edge);
        let mut at_b = at(b);
        if a != b {
            // If either of the joined edges reached `b`, so does the one that stands for both.
            let pair = self.dissolve(a, at(a));
            at_b |= if pair & at_b != 0 { pair } else { 0 };
        } else if self.degree(at_b) == 1 {
            let tail = (at_b & self.remains.edges).trailing_zeros() as u8;
            self.merge(a, tail, edge);
            b = across(self.remove(tail), a);
            at_b = at(b);
        }
        self.dissolve(b, at_b);
    }

    /// Joins up the edges of a junction that has two strings left, and returns them.
    #[inline(always)]
    fn dissolve(&mut self, junction: u8, edges: Edges) -> Edges {
        if (junction == 0) | (self.degree(edges) != 2) {
            return 0;
        }
        let pair = edges & self.remains.edges;
        let (kept, other) = (pair.trailing_zeros() as u8, pair.ilog2() as u8);
        let b = across(self.remove(other), junction);
        if kept == other {
            self.rings |= pair;
            self.merge(junction, JUNCTION, kept);
            return pair;
        }
        self.merge(junction, other, kept);
        let a = across(self.remove(kept), junction);
        if a | b == 0 {
            self.chains |= 1 << kept;
        } else {
            self.set_ends(kept, [a, b]);
            self.remains.edges |= 1 << kept;
            self.loops |= Edges::from(a == b) << kept;
        }
        pair
    }

    #[inline(always)]
    fn merge(&mut self, junction: u8, edge: u8, into: u8) {
        if self.merges[0].slot == edge {
            self.merges[0].slot = into;
        }
        self.merges[usize::from(self.remains.gone != 0)] = Merge { edge, slot: into };
        self.remains.gone |= 1 << junction;
    }

    /// Removes an edge, and returns its ends.
    #[inline(always)]
    fn remove(&mut self, edge: u8) -> [u8; 2] {
        let ([a, b], lane) = (&self.remains.ends, usize::from(edge) % LANES);
        let ends = [a[lane], b[lane]];
        self.remains.edges ^= 1 << edge;
        self.set_ends(edge, [NOWHERE; 2]);
        ends
    }

    #[inline(always)]
    fn set_ends(&mut self, edge: u8, [a, b]: [u8; 2]) {
        self.remains.ends[0][usize::from(edge) % LANES] = a;
        self.remains.ends[1][usize::from(edge) % LANES] = b;
    }

    #[inline(always)]
    fn degree(&self, edges: Edges) -> u32 {
        let edges = edges & self.remains.edges;
        edges.count_ones() + (edges & self.loops).count_ones()
    }

    /// The cut of `edge`, given the canonical numbering of what remains. Of the child, only
    /// the count of edges is filled in.
    #[inline(always)]
    pub fn finish(&self, lanes: impl Lanes, edge: u8, child: &Numbering) -> Cut {
        let (mut sources, parallels) = (child.order, child.form.parallels(lanes));
        let edges = self.remains.edges.count_ones() as u8;
        let others = ones(self.rings).chain(ones(self.chains)).chain([edge]);
        let mut slots = sources[edges.into()..].iter_mut();
        others.for_each(|edge| _ = slots.next().map(|slot| *slot = edge));
        let mut merges = self.merges;
        for Merge { slot, .. } in &mut merges {
            *slot =
                (lanes.equal(&sources, &[*slot; LANES]).trailing_zeros() as usize % LANES) as u8;
        }
        let rings = self.rings.count_ones() as u8;
        let loose = rings + self.chains.count_ones() as u8;
        let is_lasso = merges[0].edge != NOTHING && merges[0].slot == edges + loose;
        let middles = parallels & parallels >> 1;
        let in_runs = middles << 1 | middles | middles >> 1;
        let unsorts_run =
            merges.iter().any(|merge| merge.edge != NOTHING && in_runs >> merge.slot & 1 == 1);
        let sources =
            lanes.add(sources, lanes.and(lanes.lanes_of(parallels), lanes.splat(PARALLEL)));
        let child = Skeleton { edges, ..Skeleton::default() };
        Cut { child, sources, merges, loose, extras: Extras::new(rings, is_lasso, unsorts_run) }
    }
}

#[inline(always)]
fn across([a, b]: [u8; 2], from: u8) -> u8 {
    a ^ b ^ from
}
