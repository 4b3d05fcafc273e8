//! The canonical form of a skeleton, and its symmetries.
//!
//! Colour refinement only suggests numberings of the junctions. Two graphs count as equal, or a
//! numbering as a symmetry, only when the renumbered edges are equal.

use crate::solver::platform::{Bytes, Edges, LANES, Lanes, Shorts, first_edges, first_lanes};
use std::array::from_fn;

/// The most symmetries kept for a skeleton. If it has more, a position may get several keys.
const MOST_SYMMETRIES: usize = 31;
const MOST_NUMBERINGS: usize = 64;

/// Both ends of an edge that has gone. No skeleton has this many junctions.
pub const NOWHERE: u8 = LANES as u8 - 1;

/// The ground's colour, which is below all others.
const GROUND: i16 = i16::MIN + 1;

/// A skeleton in any order, perhaps with gaps. The ground is vertex 0.
#[derive(Clone, Copy)]
pub struct RawSkeleton {
    pub ends: [Bytes; 2],
    /// The counts of edges and vertices, gaps included.
    pub lanes: u8,
    pub vertices: u8,
    /// The edges that are there, and a bit for each junction that is not.
    pub edges: Edges,
    pub gone: u32,
}

/// A skeleton's edges, sorted by their greater end and then their lesser. The rest is zeros.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Form {
    pub greater: Bytes,
    pub lesser: Bytes,
    pub edges: u8,
}

/// A form, and which edge of a raw skeleton each of its edges is. Parallel edges keep their order.
#[derive(Clone, Copy)]
pub struct Numbering {
    pub form: Form,
    pub order: Bytes,
    /// False if it is known that the junctions could all be told apart, so there is no symmetry.
    pub may_be_symmetric: bool,
}

impl Numbering {
    /// A form's own numbering.
    #[inline(always)]
    pub fn of(form: Form) -> Self {
        let order = from_fn(|edge| edge as u8 & first_lanes(form.edges)[edge]);
        Self { form, order, may_be_symmetric: true }
    }
}

/// Scratch space for finding canonical forms.
#[derive(Default)]
#[repr(align(64))]
pub struct Labeller {
    /// How many edges join each two vertices.
    joins: [Shorts; LANES],
    /// The least colour of each vertex. Those that have gone are kept above all others.
    floors: Shorts,
}

impl Labeller {
    /// Where junctions cannot be told apart it takes any of them first, since they are nearly
    /// always symmetric. If they are not, the skeleton has two forms, which costs only time.
    #[inline(always)]
    pub fn label(&mut self, lanes: impl Lanes, raw: &RawSkeleton) -> Numbering {
        let (mut colours, mut may_be_symmetric) = (self.first_colours(lanes, raw), false);
        loop {
            let (ranks, tied) = self.refine(lanes, raw, &mut colours);
            if tied == 0 {
                return Numbering { may_be_symmetric, ..renumber(lanes, raw, ranks) };
            }
            (colours, may_be_symmetric) = (single_out(colours, tied.trailing_zeros()), true);
        }
    }

    /// Permutations of a form's edges that map it to itself, from the other ways to break its ties.
    #[inline(always)]
    pub fn symmetries(
        &mut self,
        lanes: impl Lanes,
        raw: &RawSkeleton,
        own: &Numbering,
    ) -> Vec<Bytes> {
        if !own.may_be_symmetric {
            return Vec::new();
        }
        let (mut places, mut found, mut tried) = ([0; LANES], Vec::new(), 0);
        for place in 0..own.form.edges {
            places[usize::from(own.order[usize::from(place)])] = place;
        }
        let mut untried = vec![self.first_colours(lanes, raw)];
        while tried < MOST_NUMBERINGS
            && found.len() < MOST_SYMMETRIES
            && let Some(mut colours) = untried.pop()
        {
            let (ranks, tied) = self.refine(lanes, raw, &mut colours);
            untried.extend(napkin_search::ones(tied).map(|tied| single_out(colours, tied.into())));
            if tied == 0 {
                tried += 1;
                let other = renumber(lanes, raw, ranks);
                let symmetry = lanes.gather(&places, other.order);
                if other.form == own.form && other.order != own.order && !found.contains(&symmetry)
                {
                    found.push(symmetry);
                }
            }
        }
        found
    }

    #[inline(always)]
    fn first_colours(&mut self, lanes: impl Lanes, raw: &RawSkeleton) -> Shorts {
        self.joins[..raw.vertices.into()].fill([0; LANES]);
        for edge in napkin_search::ones(raw.edges) {
            let [a, b] = raw
                .ends
                .each_ref()
                .map(|ends| usize::from(ends[usize::from(edge) % LANES]) % LANES);
            self.joins[a][b] += 1;
            self.joins[b][a] += 1;
        }
        let absent = lanes.lanes_of(raw.gone | !first_edges(raw.vertices));
        let floor = |vertex| GROUND + i16::from(vertex != 0);
        self.floors = from_fn(|vertex| if absent[vertex] == 0 { floor(vertex) } else { i16::MAX });
        self.mix(lanes, raw, &from_fn(|vertex| if vertex == 0 { GROUND } else { 0x1357 }))
    }

    /// Mixes colours until no more junctions are told apart. Returns their ranks, and a bit for
    /// each of those that share the least rank that any do.
    #[inline(always)]
    fn refine(&self, lanes: impl Lanes, raw: &RawSkeleton, colours: &mut Shorts) -> (Bytes, u32) {
        let (present, mut before) = (u32::from(raw.vertices) - raw.gone.count_ones(), 0);
        *colours = self.mix(lanes, raw, colours);
        loop {
            *colours = self.mix(lanes, raw, colours);
            let ranks = lanes.ranks(colours, raw.vertices);
            let used = (ranks[..raw.vertices.into()].iter())
                .fold(0_u32, |used, &rank| used | 1_u32.wrapping_shl(rank.into()));
            if used.trailing_ones() >= present {
                return (ranks, 0);
            }
            if used.count_ones() <= std::mem::replace(&mut before, used.count_ones()) {
                let tie = [used.trailing_ones() as u8 - 1; LANES];
                return (ranks, lanes.equal(&ranks, &tie));
            }
        }
    }

    /// Mixes each junction's colour with its neighbours'.
    #[inline(always)]
    fn mix(&self, lanes: impl Lanes, raw: &RawSkeleton, colours: &Shorts) -> Shorts {
        const CEILINGS: Shorts = {
            let mut ceilings = [i16::MAX - 1; LANES];
            ceilings[0] = GROUND;
            ceilings
        };
        let mixed = lanes.scramble(&self.joins[..raw.vertices.into()], colours);
        lanes.clamp(mixed, &self.floors, &CEILINGS)
    }
}

#[inline(always)]
fn single_out(mut colours: Shorts, vertex: u32) -> Shorts {
    colours[vertex as usize % LANES] ^= 0x3779;
    colours
}

#[inline(always)]
fn renumber(lanes: impl Lanes, raw: &RawSkeleton, numbers: Bytes) -> Numbering {
    // `NOWHERE` ranks after every junction, so the gaps come last.
    let [a, b] = [lanes.gather(&numbers, raw.ends[0]), lanes.gather(&numbers, raw.ends[1])];
    let (greater, lesser): (Bytes, Bytes) = (lanes.max(a, b), lanes.min(a, b));
    let codes =
        from_fn(|edge| i16::from(greater[edge]) << 10 | i16::from(lesser[edge]) << 5 | edge as i16);
    let mut order = [0; LANES];
    for (edge, &rank) in lanes.ranks(&codes, raw.lanes)[..raw.lanes.into()].iter().enumerate() {
        order[usize::from(rank) % LANES] = edge as u8;
    }
    let edges = raw.edges.count_ones() as u8;
    let keep = |bytes: Bytes| lanes.and(bytes, *first_lanes(edges));
    let (greater, lesser) =
        (keep(lanes.gather(&greater, order)), keep(lanes.gather(&lesser, order)));
    Numbering { form: Form { greater, lesser, edges }, order: keep(order), may_be_symmetric: false }
}

impl Form {
    #[inline(always)]
    pub fn raw(&self) -> RawSkeleton {
        let last = self.edges.checked_sub(1).map_or(0, |last| self.greater[usize::from(last)]);
        let (ends, edges) = ([self.lesser, self.greater], first_edges(self.edges));
        RawSkeleton { ends, lanes: self.edges, vertices: last + 1, edges, gone: 0 }
    }

    /// The edges that join the same two ends as the one before.
    #[inline(always)]
    pub fn parallels(&self, lanes: impl Lanes) -> Edges {
        let repeats = lanes.equal(&self.lesser, &lanes.previous(&self.lesser))
            & lanes.equal(&self.greater, &lanes.previous(&self.greater));
        repeats & first_edges(self.edges)
    }
}
