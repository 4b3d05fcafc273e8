//! The state of the search at one node.

use crate::solver::repr::{Bounds, Move, Node, Offer};
use std::hint::select_unpredictable;

#[derive(Clone, Copy)]
pub struct Frame {
    pub target: i16,
    /// The most that any move is known to be worth.
    pub lower: i16,
    /// The most that any move known to fall short of `target` can be worth.
    pub upper: i16,
    /// Where its undecided moves start in the thread's list.
    pub first: usize,
    /// Whether some move is expected to reach the target.
    pub expects_cutoff: bool,
}

/// A value has the parity of the coins that are left.
#[inline(always)]
fn round_up(value: i16, node: &Node) -> i16 {
    value + ((value ^ node.coins) & 1)
}

impl Frame {
    /// For testing what a move leaves.
    #[inline(always)]
    pub fn new(mv: &Move, target: i16, first: usize, expects_cutoff: bool) -> Self {
        let (target, lower) = (round_up(target, &mv.rest), mv.known.lower);
        Self { target, lower, upper: lower, first, expects_cutoff }
    }

    /// The most that the node can be worth, once every move has fallen short.
    #[inline(always)]
    pub fn upper_bound(&self, node: &Node) -> i16 {
        round_up(self.upper - 1, node)
    }

    /// Updates the bounds with a move's value, and says whether it may reach the target.
    #[inline(always)]
    pub fn update(&mut self, value: Bounds) -> bool {
        let may_reach = value.upper >= self.target;
        self.lower = self.lower.max(value.lower);
        self.upper = select_unpredictable(may_reach, self.upper, self.upper.max(value.upper));
        may_reach
    }

    /// Updates the bounds with a move whose offer is too large for it to reach the target.
    #[inline(always)]
    pub fn rule_out(&mut self, offer: Offer) {
        self.upper = self.upper.max(offer.ceiling());
    }

    #[inline(always)]
    pub fn is_reached(&self) -> bool {
        self.lower >= self.target
    }
}
