//! The state of the search at one node.

use crate::solver::repr::{Bounds, Offer};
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

impl Frame {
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
