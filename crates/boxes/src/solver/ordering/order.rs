//! The order in which moves are tried. It changes how long a search takes, never its result.
//!
//! A move should follow a seam, give nothing away, and leave few moves to answer. The figures were
//! chosen by node counts on random positions.

use crate::solver::platform::{Bytes, LANES, Lanes, first_edges};
use crate::solver::repr::{Bag, LONG, Offer, Opening, Skeleton, Strand};

/// What it costs to leave an edge, one more for each that has one or two coins, and the part of it
/// that is saved for each that is parallel to another.
const EDGE: i32 = 24;
const SHORT_EDGE: i32 = 8;
const PARALLEL: i32 = 6;
/// To leave a loose piece that cannot be declined, a long chain, and a long loop.
const PIECES: [i32; 3] = [20, -8, 8];
/// To offer no coins, one, two or three, and coins that can be declined.
const OFFERS: [i32; 4] = [0, 16, 28, 80];

/// What speaks for opening an edge, whatever the weights. A loose piece has no promise.
#[inline(always)]
pub fn promise(seam: u8, parent: Skeleton, child: Skeleton) -> u8 {
    let size =
        |own: Skeleton| EDGE * i32::from(own.edges) - PARALLEL * own.parallels.count_ones() as i32;
    (i32::from(seam) + size(parent) - size(child)).clamp(0, u8::MAX.into()) as u8
}

/// Counts the edges with one or two coins. They keep a position complicated; long ones settle it.
#[inline(always)]
pub fn short_edges(lanes: impl Lanes, weights: &Bytes, edges: u8) -> i32 {
    let short = lanes.at_least(weights, &[1; LANES]) & !lanes.at_least(weights, &[LONG; LANES]);
    (short & first_edges(edges)).count_ones() as i32
}

/// Moves are tried from the least cost up. `short_edges` and `bag` are what the move leaves.
#[inline(always)]
pub fn cost(offer: Offer, promise: u8, short_edges: i32, bag: Bag) -> i32 {
    let kind = if offer.handback == 0 { offer.coins.min(2) as usize } else { 3 };
    let pieces = (0..3).map(|kind| PIECES[kind] * i32::from(bag.counts[kind])).sum::<i32>();
    OFFERS[kind] + SHORT_EDGE * short_edges + pieces - i32::from(promise)
}

/// The cost of a move from a large graph, which leaves `rest` of it.
pub fn large_cost(opening: &Opening, seam: u8, rest: &[Strand]) -> i32 {
    let short_edges = rest.iter().filter(|strand| (1..LONG.into()).contains(&strand.coins)).count();
    EDGE * rest.len() as i32 + cost(opening.offer, seam, short_edges as i32, opening.rest.bag)
}
