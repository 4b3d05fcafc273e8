//! Wins, draws and losses.

use std::cmp::Ordering;
use std::fmt::{self, Display};
use std::ops::Neg;

/// How a game ends for one player. Better outcomes compare greater, and `-outcome` is the opponent's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Outcome {
    /// The player loses.
    Loss,
    /// Nobody wins outright.
    Draw,
    /// The player wins.
    Win,
}

impl Outcome {
    /// The outcome for a player who finishes `margin` points ahead.
    pub fn of_margin(margin: i32) -> Self {
        match margin.cmp(&0) {
            Ordering::Less => Self::Loss,
            Ordering::Equal => Self::Draw,
            Ordering::Greater => Self::Win,
        }
    }
}

impl Neg for Outcome {
    type Output = Self;

    fn neg(self) -> Self {
        match self {
            Self::Loss => Self::Win,
            Self::Draw => Self::Draw,
            Self::Win => Self::Loss,
        }
    }
}

impl Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Loss => "loss",
            Self::Draw => "draw",
            Self::Win => "win",
        })
    }
}
