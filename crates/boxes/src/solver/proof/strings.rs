//! The strings of the claim's position, in terms of which a proof is written.

use crate::Position;
use crate::solver::repr::Piece;
use napkin_game::CompactSort;
use std::fmt::{self, Display};

/// Coins count from 1.
const GROUND: usize = 0;

pub struct Strings {
    ends: Vec<[usize; 2]>,
    /// As a step has them: `1` for each string that is cut, and otherwise `0`.
    digits: Vec<u8>,
    /// The strings left on each coin: how many, and the exclusive or of their numbers.
    coins: Vec<(u16, u16)>,
    /// The strings that are cut, in order.
    history: Vec<u16>,
}

/// A whole row of coins with two strings each, which may have none.
pub struct Chain {
    pub coins: u16,
    /// The chain as a piece, if it touches no junction.
    pub loose: Option<Piece>,
    /// Where to open it: between two of its coins, if it has two.
    pub inner: u16,
    least: u16,
}

impl Strings {
    /// A position, once its free coins are taken.
    pub fn new(position: &Position) -> Self {
        let number = |coin: u16| usize::from(coin.wrapping_add(1));
        let ends = position.undrawn().map(|line| position.board.ends(line).map(number));
        // A string from a coin to itself holds that coin alone, as one to the ground does.
        let ends = Vec::from_iter(ends.map(|[a, b]| [a, if a == b { GROUND } else { b }]));
        let mut coins = vec![(0, 0); ends.iter().flatten().max().map_or(1, |last| last + 1)];
        // The ground never runs short of strings.
        coins[GROUND].0 = 3;
        let mut strings = Self { digits: vec![b'1'; ends.len()], ends, coins, history: Vec::new() };
        (0..strings.len() as u16).for_each(|string| strings.toggle(string));
        (0..strings.coins.len()).for_each(|coin| strings.take_from(coin));
        strings
    }

    pub fn len(&self) -> usize {
        self.ends.len()
    }

    /// Cuts a string, or ties it again.
    fn toggle(&mut self, string: u16) {
        let digit = &mut self.digits[usize::from(string)];
        *digit ^= 1;
        for end in self.ends[usize::from(string)] {
            let (count, numbers) = &mut self.coins[end];
            (*count, *numbers) =
                (if *digit == b'1' { *count - 1 } else { *count + 1 }, *numbers ^ string);
        }
    }

    fn cut(&mut self, string: u16) {
        self.toggle(string);
        self.history.push(string);
    }

    fn across(&self, string: u16, coin: usize) -> usize {
        let [a, b] = self.ends[usize::from(string)];
        a ^ b ^ coin
    }

    fn take_from(&mut self, mut coin: usize) {
        while let (1, string) = self.coins[coin] {
            self.cut(string);
            coin = self.across(string, coin);
        }
    }

    /// Cuts a string, and takes the coins that are then on offer.
    pub fn open(&mut self, string: u16) {
        self.cut(string);
        self.ends[usize::from(string)].into_iter().for_each(|end| self.take_from(end));
    }

    /// The number of cuts so far, which `undo` can go back to.
    pub fn cuts(&self) -> usize {
        self.history.len()
    }

    pub fn undo(&mut self, cuts: usize) {
        while let Some(&string) = self.history[cuts..].last() {
            self.toggle(string);
            self.history.pop();
        }
    }

    pub fn chain(&self, first: u16) -> Chain {
        let mut chain = Chain { coins: 0, loose: None, inner: first, least: first };
        let mut is_loose = true;
        for mut coin in self.ends[usize::from(first)] {
            let mut string = first;
            while let (2, both) = self.coins[coin] {
                (string, chain.coins) = (string ^ both, chain.coins + 1);
                if string == first {
                    return Chain { loose: Some(Piece::new(chain.coins, true)), ..chain };
                }
                (coin, chain.least) = (self.across(string, coin), chain.least.min(string));
                if self.coins[coin].0 == 2 {
                    chain.inner = string;
                }
            }
            is_loose &= coin == GROUND;
        }
        Chain { loose: is_loose.then(|| Piece::new(chain.coins, false)), ..chain }
    }

    /// Each loose piece, and a string of it.
    pub fn loose_pieces(&self) -> impl Iterator<Item = (Piece, u16)> {
        let uncut = (0..).zip(&self.digits).filter(|&(_, &digit)| digit == b'0');
        uncut.filter_map(|(string, _)| {
            let chain = self.chain(string);
            Some((chain.loose.filter(|_| chain.least == string)?, string))
        })
    }

    /// Removes each pair of equal pieces that cannot be declined.
    pub fn cancel_pairs(&mut self) {
        let short = self.loose_pieces().filter(|(piece, _)| piece.offer().handback == 0);
        let mut short = Vec::from_iter(short);
        short.compact_sort_by_key(|(piece, _)| piece.0);
        for equal in short.chunk_by(|a, b| a.0 == b.0) {
            equal[equal.len() % 2..].iter().for_each(|&(_, string)| self.open(string));
        }
    }
}

impl Display for Strings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(str::from_utf8(&self.digits).map_err(|_| fmt::Error)?)
    }
}
