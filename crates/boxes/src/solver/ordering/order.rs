//! The static cost of a move. Cheaper moves are tried first.
//!
//! A move should help to cut the board apart, give nothing away, and leave few moves to answer. The
//! figures were chosen by node counts on random positions.

use crate::solver::platform::{Bytes, Edges, LANES, Lanes, first_edges};
use crate::solver::repr::{LONG, LooseSet, Move, Offer, Skeleton, WeightedEdge};

/// The cost of each edge that a move leaves, the extra cost if it has one or two coins, and the
/// discount if it is parallel to another.
const EDGE: i32 = 24;
const SHORT_EDGE: i32 = 8;
const PARALLEL: i32 = 6;
/// The cost of leaving a loose piece that cannot be declined, a long chain, and a long loop.
const PIECES: [i32; 3] = [20, -8, 8];
/// The cost of offering no coins, one, two or three, and coins that can be declined.
const OFFERS: [i32; 4] = [0, 16, 28, 80];

/// The discount for opening an edge that depends on the skeleton alone. A loose piece gets none.
/// Each skeleton comes with its parallel edges.
#[inline(always)]
pub fn bonus(priority: u8, parent: (Skeleton, Edges), child: (Skeleton, Edges)) -> u8 {
    let size = |(own, parallels): (Skeleton, Edges)| {
        EDGE * i32::from(own.edges) - PARALLEL * parallels.count_ones() as i32
    };
    (i32::from(priority) + size(parent) - size(child)).clamp(0, u8::MAX.into()) as u8
}

/// Counts the edges with one or two coins. They keep a position complicated; long ones settle it.
#[inline(always)]
pub fn short_edges(lanes: impl Lanes, weights: &Bytes, edges: u8) -> i32 {
    let short = lanes.at_least(weights, &[1; LANES]) & !lanes.at_least(weights, &[LONG; LANES]);
    (short & first_edges(edges)).count_ones() as i32
}

/// Moves are tried from the least cost up. `short_edges` and `loose` are what the move leaves.
#[inline(always)]
pub fn cost(offer: Offer, bonus: u8, short_edges: i32, loose: LooseSet) -> i32 {
    let kind = if offer.handback == 0 { offer.coins.min(2) as usize } else { 3 };
    let pieces = (0..3).map(|kind| PIECES[kind] * i32::from(loose.counts[kind])).sum::<i32>();
    OFFERS[kind] + SHORT_EDGE * short_edges + pieces - i32::from(bonus)
}

/// The cost of a move from a large graph, which leaves `rest` of it.
pub fn large_cost(mv: &Move, priority: u8, rest: &[WeightedEdge]) -> i32 {
    let short_edges = rest.iter().filter(|edge| (1..LONG.into()).contains(&edge.coins)).count();
    EDGE * rest.len() as i32 + cost(mv.offer, priority, short_edges as i32, mv.rest.loose)
}
