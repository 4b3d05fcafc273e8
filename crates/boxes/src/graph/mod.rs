//! The played graph: a position's board with a count of the strings on each coin. It is quick to
//! copy, to cut and to walk along, and its moves are the board's own lines.

mod captures;
mod chains;

pub(crate) use captures::DoubleCross;
pub(crate) use chains::Piece;
pub use chains::{Chain, LongChains};

use crate::board::{Board, Coin};
use crate::{Line, Position};
use napkin_search::intern::mix;

/// The strings still on a coin.
#[derive(Clone, Copy, Default)]
struct CoinStrings {
    degree: u16,
    /// The XOR of their numbers, which gives the last string, or the other of two.
    strings: u16,
}

#[derive(Clone)]
pub(crate) struct Graph<'a> {
    board: &'a Board,
    is_cut: Vec<bool>,
    coins: Vec<CoinStrings>,
    strings: usize,
    /// The coins that hang by one string.
    capturable: usize,
    fingerprint: u64,
}

impl<'a> Graph<'a> {
    pub fn new(position: &'a Position) -> Self {
        let mut graph = Self {
            board: &position.board,
            is_cut: position.drawn.clone(),
            coins: vec![CoinStrings::default(); position.board.coins],
            strings: position.undrawn().count(),
            capturable: 0,
            fingerprint: 0,
        };
        for line in position.undrawn() {
            for coin in graph.ends(line) {
                if let Some(held) = graph.coins.get_mut(usize::from(coin)) {
                    *held = CoinStrings { degree: held.degree + 1, strings: held.strings ^ line.0 };
                }
            }
        }
        graph.capturable = graph.coins.iter().filter(|held| held.degree == 1).count();
        graph
    }

    /// The strings that are left.
    pub fn lines(&self) -> impl Iterator<Item = Line> {
        (0..).zip(&self.is_cut).filter(|&(_, &is_cut)| !is_cut).map(|(line, _)| Line(line))
    }

    /// The lines of the whole board, drawn or not.
    pub fn board_lines(&self) -> usize {
        self.is_cut.len()
    }

    pub fn has(&self, line: Line) -> bool {
        self.is_cut.get(line.index()) == Some(&false)
    }

    pub fn is_empty(&self) -> bool {
        self.strings == 0
    }

    /// The coins that are left.
    pub fn coins(&self) -> usize {
        self.coins.iter().filter(|held| held.degree > 0).count()
    }

    /// A hash of the strings cut since the graph was made.
    pub fn fingerprint(&self) -> u64 {
        self.fingerprint
    }

    /// Whether cutting a string takes a coin.
    pub fn captures(&self, line: Line) -> bool {
        self.ends(line).into_iter().any(|coin| self.degree(coin) == 1)
    }

    /// Whether cutting a string neither takes a coin nor offers one.
    #[inline]
    pub fn is_safe(&self, line: Line) -> bool {
        self.ends(line).into_iter().all(|coin| self.degree(coin) > 2)
    }

    /// The strings on the coins at its two ends, with the ground as a coin of four.
    pub fn room(&self, line: Line) -> u16 {
        self.ends(line).into_iter().map(|coin| self.degree(coin).min(4)).sum()
    }

    pub fn safe_lines(&self) -> impl Iterator<Item = Line> {
        self.lines().filter(|&line| self.is_safe(line))
    }

    /// Cuts a string, and counts the coins that come free.
    #[inline]
    pub fn cut(&mut self, line: Line) -> u16 {
        self.is_cut[line.index()] = true;
        self.strings -= 1;
        self.fingerprint ^= mix(u64::from(line.0) + 1);
        let mut freed = 0;
        for coin in self.ends(line) {
            if let Some(held) = self.coins.get_mut(usize::from(coin)) {
                *held = CoinStrings { degree: held.degree - 1, strings: held.strings ^ line.0 };
                self.capturable += usize::from(held.degree == 1);
                freed += u16::from(held.degree == 0);
            }
        }
        self.capturable -= usize::from(freed);
        freed
    }

    #[inline]
    fn ends(&self, line: Line) -> [Coin; 2] {
        self.board.ends(line)
    }

    /// The number of strings on a coin, or `u16::MAX` for the ground.
    #[inline]
    fn degree(&self, coin: Coin) -> u16 {
        self.coins.get(usize::from(coin)).map_or(u16::MAX, |held| held.degree)
    }

    /// What `line` ties `coin` to.
    #[inline]
    fn across(&self, line: Line, coin: Coin) -> Coin {
        let [a, b] = self.ends(line);
        a ^ b ^ coin
    }

    /// The one string of a coin that is not among `others`.
    #[inline]
    fn string_besides<const N: usize>(&self, coin: Coin, others: [Line; N]) -> Line {
        Line(others.iter().fold(self.coins[usize::from(coin)].strings, |rest, line| rest ^ line.0))
    }
}
