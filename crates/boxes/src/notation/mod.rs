//! Positions as text.

mod coins;
mod diagram;
mod one_line;
mod picture;

pub(crate) use one_line::Fields;

use crate::{Position, Rim};
use napkin_game::InputError;

/// What the text of a position leaves unsaid.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Setup {
    /// What happens at the edge of the board.
    pub rim: Rim,
    /// Whether a size counts dots rather than cells.
    pub dots: bool,
    /// The letter of the player to move in a diagram. It overrides the diagram's own header.
    pub to_move: Option<char>,
    /// Whether a cell that can be taken must be.
    pub must_capture: bool,
}

impl Position {
    /// Reads Dots and Boxes: a size such as `3x4`, a diagram, or `SIZE:LINES[:MOVER-OPPONENT]`.
    pub fn read_boxes(text: &str, setup: &Setup) -> Result<Self, InputError> {
        let position = match diagram::is_diagram(text) {
            true => diagram::read(text, setup),
            false => one_line::read_boxes(text, setup),
        };
        Ok(position?.with_must_capture(setup.must_capture))
    }

    /// Whether a text is meant for [`read_boxes`](Self::read_boxes), with faults or without.
    pub fn is_boxes(text: &str) -> bool {
        diagram::is_diagram(text) || Fields::of(text).is_size()
    }

    /// Reads Dots and Triangles: a number of rows, or `ROWS:LINES[:MOVER-OPPONENT]`.
    pub fn read_triangles(text: &str, setup: &Setup) -> Result<Self, InputError> {
        Ok(one_line::read_triangles(text, setup)?.with_must_capture(setup.must_capture))
    }

    /// Reads Strings and Coins: strings such as `a-b a-ground`, then optionally `:MOVER-OPPONENT`.
    pub fn read_coins(text: &str) -> Result<Self, InputError> {
        coins::read(text)
    }
}
