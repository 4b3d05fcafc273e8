//! Bounds on values, and what it is worth to offer coins.

use std::hint::cold_path;

/// The fewest coins in a chain that can be declined.
pub const LONG: u8 = 3;

/// What is known of a value: the coins that the mover gains, less those that the opponent gains.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bounds {
    pub lower: i16,
    pub upper: i16,
}

impl Bounds {
    pub fn of_coins(coins: i16) -> Self {
        Self { lower: -coins, upper: coins }
    }

    #[inline(always)]
    pub fn and(self, other: Self) -> Self {
        Self { lower: self.lower.max(other.lower), upper: self.upper.min(other.upper) }
    }

    /// Narrowed to values with the parity of so many coins, as every value has.
    pub fn with_parity(self, coins: i16) -> Self {
        let excess = |bound: i16| (bound ^ coins) & 1;
        Self { lower: self.lower + excess(self.lower), upper: self.upper - excess(self.upper) }
    }

    /// Whether the value is within the bounds that are claimed, if these decide it.
    pub fn judge(self, claim: Self) -> Option<bool> {
        match self.and(claim) {
            both if both.lower > both.upper => Some(false),
            both => (both == self).then_some(true),
        }
    }

    /// Whether these bounds prove or disprove that the value is at least `target`.
    #[inline]
    pub fn decide(self, target: i16) -> bool {
        self.lower >= target || self.upper < target
    }
}

/// Coins left for the opponent to take.
///
/// Whoever is offered coins does best either to take them all and move on, or to take all but the
/// fewest that can be handed back with one cut: two from a chain, four from a loop.
#[derive(Clone, Copy, Debug, Default)]
pub struct Offer {
    pub coins: i16,
    /// 2 or 4, or 0 if the offer cannot be declined.
    pub handback: i16,
}

impl Offer {
    /// A chain is opened in the middle, so one of two coins cannot be declined.
    #[inline]
    pub fn chain(coins: i16) -> Self {
        let handback = if coins >= LONG.into() { 2 } else { 0 };
        Self { coins, handback }
    }

    /// An edge of a skeleton. A *lasso* is a loop on a three-way junction, which falls with it, and
    /// its tail too. There is no cutting between its last two coins, so it can always be declined.
    #[inline(always)]
    pub fn edge(coins: i16, is_lasso: bool) -> Self {
        Self { coins, handback: Self::chain(coins).handback | i16::from(is_lasso) << 1 }
    }

    #[inline]
    pub fn ring(coins: i16) -> Self {
        let handback = if coins > 3 { 4 } else { 0 };
        Self { coins, handback }
    }

    /// The most that making the offer can be worth, whatever is left: the opponent chooses between
    /// two values that add up to twice this.
    #[inline]
    pub fn ceiling(self) -> i16 {
        if self.handback == 0 { i16::MAX } else { self.handback - self.coins }
    }

    /// The value of making the offer, from the value of what is left once the coins are gone.
    #[inline]
    pub fn value(self, rest: Bounds) -> Bounds {
        let taken = Bounds { lower: -self.coins - rest.upper, upper: -self.coins - rest.lower };
        if self.handback == 0 {
            return taken;
        }
        cold_path();
        let declined = 2 * self.handback - self.coins;
        Bounds {
            lower: taken.lower.min(declined + rest.lower),
            upper: taken.upper.min(declined + rest.upper).min(self.ceiling()),
        }
    }

    /// Two targets for the rest. If the offer is accepted, it is worth at least `target` when the
    /// rest is below the first. If it is declined, when the rest is at least the second.
    #[inline]
    pub fn rest_targets(self, target: i16) -> [i16; 2] {
        [1 - self.coins - target, target + self.coins - 2 * self.handback]
    }

    /// The target to test the rest against next, while `value(rest)` does not decide `target`.
    #[inline]
    pub fn rest_target(self, rest: Bounds, target: i16) -> i16 {
        let [accepted, declined] = self.rest_targets(target);
        if rest.upper >= accepted { accepted } else { declined }
    }
}
