//! The reductions, which split a position into coins on offer and a reduced rest.

use super::board::{Board, GROUND};
use super::chains::{self, Chain};
use super::offer::Offer;
use super::strings::Strings;
use crate::figure::Figure;

/// A reduced position: it has no coin to take, and no pair of short chains that cancel.
pub struct Reduced {
    strings: Strings,
    chains: Vec<Chain>,
    coins: i32,
    pub(super) figure: Figure,
}

impl Reduced {
    /// The coins on offer before any string is cut, and the rest.
    pub fn start(board: &Board) -> (Offer, Self) {
        Self::reduce(board, vec![false; board.strings.len()])
    }

    pub(super) fn reduce(board: &Board, cut: Vec<bool>) -> (Offer, Self) {
        let mut strings = Strings { cut, degrees: Vec::new() };
        strings.degrees =
            (0..board.incident.len()).map(|coin| strings.on(board, coin).count()).collect();
        strings.degrees[GROUND] = usize::MAX;
        Self::settle(board, strings)
    }

    /// What cutting one of its strings offers, and the rest. The cut itself frees no coin.
    pub fn after(&self, board: &Board, string: usize) -> (Offer, Self) {
        let mut strings = self.strings.clone();
        strings.cut(board, string);
        Self::settle(board, strings)
    }

    fn settle(board: &Board, mut strings: Strings) -> (Offer, Self) {
        let offer = strings.take_coins(board);
        let mut chains = chains::find(board, &strings);
        while let Some(pair) = chains::take_cancelling_pair(&mut chains) {
            pair.iter().for_each(|chain| strings.cut(board, chain.string));
            strings.take_coins(board);
        }
        let coins = strings.degrees[1..].iter().filter(|&&degree| degree > 0).count() as i32;
        (offer, Self { figure: chains::figure(&chains), strings, chains, coins })
    }

    /// Strings among which there is a best one to cut.
    pub fn moves(&self) -> impl Iterator<Item = usize> {
        let is_needed = |own: &&Chain| !self.chains.iter().any(|other| other.dominates(own));
        self.chains.iter().filter(is_needed).map(|chain| chain.string)
    }

    /// Whether each string of the board is cut.
    pub fn cut(&self) -> &[bool] {
        &self.strings.cut
    }

    /// The coins that are left.
    pub fn coins(&self) -> i32 {
        self.coins
    }
}
