//! A position as bare coins and strings, for whatever lays out a game that has no board. This is
//! a read-only view: no rule or search uses it.

use crate::board::{Coin, GROUND, Layout};
use crate::{Line, Position};
use napkin_game::Player;

/// Every coin and string of a game, the taken and cut ones too.
pub struct Tangle<'a> {
    /// In the order of their numbers.
    pub coins: Vec<TiedCoin<'a>>,
    /// In the order of their lines.
    pub strings: Vec<Tie>,
}

/// One coin.
pub struct TiedCoin<'a> {
    /// Empty on a board.
    pub name: &'a str,
    /// Who pocketed it.
    pub owner: Option<Player>,
}

/// One string.
pub struct Tie {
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
    pub fn tangle(&self) -> Tangle<'_> {
        let name = |coin: usize| match &self.board.layout {
            Layout::Named(names) => &*names[coin],
            _ => "",
        };
        let coin = |(coin, &owner)| TiedCoin { name: name(coin), owner };
        let coins = self.owners.iter().enumerate().map(coin);
        let tie = |line: Line| {
            let [a, b]: [Coin; 2] = self.board.strings[line.index()];
            let to = Some(a.max(b)).filter(|&coin| coin != GROUND).map(usize::from);
            Tie { line, from: a.min(b).into(), to, is_cut: self.drawn[line.index()] }
        };
        Tangle { coins: coins.collect(), strings: self.board.lines().map(tie).collect() }
    }
}
