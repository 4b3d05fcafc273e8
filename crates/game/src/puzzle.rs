//! Positions from play in which few moves win, and the obvious ones do not.

use crate::{Limits, Stop};

/// A position that the player to move wins.
#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    /// On one line, as the game's reader takes it.
    pub position: String,
    /// The same for positions that differ only by a symmetry, or in what no longer matters.
    pub key: String,
    /// Every first move that wins.
    pub solutions: Vec<String>,
    /// One of its maker's themes.
    pub theme: &'static str,
    /// From 1 to 10. It is computed from the position, and not measured on people.
    pub difficulty: u8,
}

impl Puzzle {
    /// Whether so few of a position's moves win that finding one is a puzzle.
    pub fn are_few(solutions: usize, moves: usize) -> bool {
        (1..=4).contains(&solutions) && 4 * solutions <= moves
    }

    /// Grows with the `size` of what must be read ahead, and with the odds against a guess among
    /// the `choices`.
    pub fn difficulty(size: usize, choices: usize, solutions: usize) -> u8 {
        let half_bits = (choices.pow(2) / solutions.pow(2)).max(1).ilog2() as usize;
        ((4 * size + 3 * half_bits).saturating_sub(12) / 10).clamp(1, 10) as u8
    }
}

/// Finds puzzles. The same seed gives the same ones on every machine.
pub trait PuzzleMaker {
    /// The themes that its puzzles may have.
    fn themes(&self) -> &'static [&'static str];

    /// Plays one game between weak players, and returns the puzzles that came up in it.
    fn play(&mut self, seed: u64, limits: &mut Limits) -> Result<Vec<Puzzle>, Stop>;
}
