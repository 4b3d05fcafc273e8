//! Moves, and the options that decide which are legal.

use super::shapes::{self, Offset};
use crate::board::Dot;

/// The choices that the rules of [`Polyp`](super::Polyp) leave open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PolypRules {
    /// Whether the two shapes with arms at opposite corners are in play too.
    pub all_shapes: bool,
    /// Whether a polyp may overlap lines of its own colour, so long as it adds one.
    pub overlap_own: bool,
}

impl PolypRules {
    pub(super) fn orientations(self) -> usize {
        if self.all_shapes { shapes::PAIRS.len() } else { shapes::ADJACENT }
    }
}

/// A move in [`Polyp`](super::Polyp).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Placement {
    /// The row and column of its square's top left dot.
    pub square: [u8; 2],
    /// Its place in [`Polyp::orientations`](super::Polyp::orientations).
    pub orientation: u8,
}

impl Placement {
    /// `None` above or to the left of every board.
    #[inline]
    pub(super) fn dot(self, [down, across]: Offset) -> Option<Dot> {
        let [row, column] = self.square.map(usize::from);
        let (row, column) =
            (row.checked_add_signed(down.into())?, column.checked_add_signed(across.into())?);
        Some(Dot { row, column })
    }

    #[inline]
    pub(super) fn lines(self) -> [Option<[Dot; 2]>; 6] {
        shapes::lines(self.orientation.into()).map(|[a, b]| Some([self.dot(a)?, self.dot(b)?]))
    }
}
