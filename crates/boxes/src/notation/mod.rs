//! Positions and lines as text.

mod coins;
mod diagram;
mod names;
mod one_line;
mod picture;

pub(crate) use names::{read_dot, read_dots, read_line};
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
    #[doc(hidden)]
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

/// Whether a character is a hyphen or one of the dashes that word processors put in its place.
fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}')
}

/// A count written in digits. One too large for any limit comes back as `usize::MAX`.
fn count(digits: &str) -> Option<usize> {
    let is_count = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_count.then(|| digits.parse().unwrap_or(usize::MAX))
}

/// `1 box`, `2 boxes`.
fn plural(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}
