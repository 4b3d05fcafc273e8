//! The rules: cutting strings and taking coins.

use super::board::{Board, Coin};
use super::offer::Offer;

/// A board with some of its strings cut.
#[derive(Clone)]
pub struct Strings {
    pub cut: Vec<bool>,
    /// The strings left on each coin. The ground has more than can ever be cut.
    pub degrees: Vec<usize>,
}

impl Strings {
    pub fn cut(&mut self, board: &Board, string: usize) {
        self.cut[string] = true;
        board.strings[string].iter().for_each(|&end| self.degrees[end] -= 1);
    }

    /// The strings left on a coin.
    pub fn on(&self, board: &Board, coin: Coin) -> impl Iterator<Item = usize> {
        board.incident[coin].iter().copied().filter(|&string| !self.cut[string])
    }

    /// Takes coins for as long as one hangs by a single string.
    pub fn take_coins(&mut self, board: &Board) -> Offer {
        let (mut coins, mut idle) = (0, Vec::new());
        let before = if self.degrees.contains(&1) { self.degrees.clone() } else { Vec::new() };
        for mut coin in 0..before.len() {
            while self.degrees[coin] == 1
                && let Some(string) = { self.on(board, coin).next() }
            {
                self.cut(board, string);
                let ends = board.strings[string];
                coins += ends.iter().filter(|&&end| self.degrees[end] == 0).count() as i32;
                idle.extend(ends.iter().all(|&end| before[end] > 1).then_some(ends));
                coin = board.across(string, coin);
            }
        }
        // To decline, one cuts an *idle* string, which frees no coin. That hands back two coins if
        // the string hangs on something that stays, and otherwise two on each side.
        let handback =
            |ends: [Coin; 2]| if ends.map(|end| self.degrees[end]) == [0; 2] { 4 } else { 2 };
        Offer { coins, handback: idle.into_iter().map(handback).min() }
    }
}
