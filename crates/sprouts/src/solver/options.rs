//! The options of a couple that are not yet known to be won.

use super::sum::Sum;
use crate::model::ProofNumbers;

/// A move that leads, as far as is known, to lands that no search has entered.
#[derive(Clone, Copy)]
pub struct Untried {
    pub numbers: ProofNumbers,
    /// The fingerprint of the largest land that the move leaves.
    pub fingerprint: u32,
    pub mv: Move,
}

/// A region of the land, and an index into the moves of its shape.
#[derive(Clone, Copy, PartialEq)]
pub struct Move {
    pub region: u32,
    pub index: u32,
}

#[derive(Default)]
pub struct Options {
    pub sums: Vec<Sum>,
    /// The most promising is last.
    pub untried: Vec<Untried>,
}

impl Options {
    /// Adds a sum, and returns whether it is new.
    pub fn add(&mut self, sum: Sum) -> bool {
        let is_new = !self.sums.contains(&sum);
        self.sums.extend(is_new.then_some(sum));
        is_new
    }

    /// The bytes allocated for it and for each of its two lists.
    pub fn bytes(&self) -> [usize; 3] {
        [
            size_of::<Self>(),
            self.sums.capacity() * size_of::<Sum>(),
            self.untried.capacity() * size_of::<Untried>(),
        ]
    }
}
