//! The order in which moves are tried. It changes how long a search takes, never its result.
//!
//! The aim is to cut the board apart, along the same seam in every line of play: small parts
//! have few forms, so the table then meets the same positions again and again. Costs are in
//! hundredths of one shortest path along an edge.

use super::compress::Edge;
use super::node::loose_offer;
use super::value::Offer;
use crate::board::GROUND;

/// How much the search wants to open one edge of a skeleton, whatever the weights.
#[derive(Clone, Copy, Default)]
pub struct Promise {
    /// How well it serves to cut the board apart.
    seam: i16,
    /// How often it has lately reached its target.
    history: i16,
}

impl Promise {
    /// An edge on many shortest paths is on a good seam, and one to the ground is on none.
    pub fn new([_, end]: Edge, betweenness: f32) -> Self {
        let seam = if end == GROUND { -5.0 } else { betweenness.min(300.0) };
        Self { seam: (100.0 * seam) as i16, history: 0 }
    }

    pub fn max(self, other: Self) -> Self {
        if self.seam > other.seam { self } else { other }
    }

    /// Mostly keeps to the seam of a move ago.
    pub fn inherit(&mut self, parent: Self) {
        self.seam += (f32::from(parent.seam - self.seam) * 0.95) as i16;
    }

    #[inline]
    pub fn note(&mut self, reached: bool) {
        self.history += if reached { 50 } else { -50 } - self.history / 8;
    }
}

/// Moves are tried from the least cost up. `promise` is `None` for a loose piece, and `weights`
/// and `pieces` are what the move leaves.
#[inline]
pub fn cost(offer: Offer, promise: Option<Promise>, weights: &[u16], pieces: &[u16]) -> i32 {
    let sacrifice = match (offer.handback, offer.coins) {
        (0, 0) => 0,
        (0, 1) => 400,
        (0, _) => 700,
        _ => 2000,
    };
    // Short chains keep a position complicated; long ones settle it.
    let edges = weights.iter().map(|&weight| if matches!(weight, 1 | 2) { 200 } else { 100 });
    let pieces =
        pieces.iter().map(|&piece| if loose_offer(piece).handback == 2 { -200 } else { 200 });
    let promise = promise.map_or(0, |promise| i32::from(promise.seam) + i32::from(promise.history));
    sacrifice + edges.chain(pieces).sum::<i32>() - promise
}
