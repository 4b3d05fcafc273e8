//! A position as bare coins and strings, for whatever lays out a game that has no board. This is
//! a read-only view: no rule or search uses it.

use crate::board::{Coin, GROUND, Layout};
use crate::{Line, Position};
use napkin_game::Player;

/// Every coin and string of a game, the taken and cut ones too.
pub struct CoinGraph<'a> {
    /// In the order of their numbers.
    pub coins: Vec<GraphCoin<'a>>,
    /// In the order of their lines.
    pub strings: Vec<GraphString>,
}

/// One coin.
pub struct GraphCoin<'a> {
    /// Empty on a board.
    pub name: &'a str,
    /// Who pocketed it.
    pub owner: Option<Player>,
}

/// One string.
pub struct GraphString {
    /// The move that cuts it.
    pub line: Line,
    /// The lesser coin.
    pub from: usize,
    /// The other, or `None` for the ground.
    pub to: Option<usize>,
    /// Whether it has been cut.
    pub is_cut: bool,
}

impl Position {
    /// Its coins and strings, without coordinates.
    pub fn coin_graph(&self) -> CoinGraph<'_> {
        let name = |coin: usize| match &self.board.layout {
            Layout::Named(names) => &*names[coin],
            _ => "",
        };
        let coin = |(coin, &owner)| GraphCoin { name: name(coin), owner };
        let coins = self.owners.iter().enumerate().map(coin);
        let tie = |line: Line| {
            let [a, b]: [Coin; 2] = self.board.strings[line.index()];
            let to = Some(a.max(b)).filter(|&coin| coin != GROUND).map(usize::from);
            GraphString { line, from: a.min(b).into(), to, is_cut: self.drawn[line.index()] }
        };
        CoinGraph { coins: coins.collect(), strings: self.board.lines().map(tie).collect() }
    }
}
