//! A position as bare strings and coins: quick to copy, to cut and to walk along.

mod captures;
mod chains;

pub(crate) use captures::Choice;
pub use chains::Chain;
pub(crate) use chains::Piece;

use crate::board::{Board, Coin};
use crate::{Line, Position};
use napkin_search::intern::mix;

/// The strings still on a coin.
#[derive(Clone, Copy, Default)]
struct Tie {
    degree: u16,
    /// The XOR of their numbers, which gives the last string, or the other of two.
    strings: u16,
}

#[derive(Clone)]
pub(crate) struct Graph<'a> {
    board: &'a Board,
    is_cut: Vec<bool>,
    ties: Vec<Tie>,
    strings: usize,
    /// The coins that hang by one string.
    waiting: usize,
    fingerprint: u64,
}

impl<'a> Graph<'a> {
    pub fn new(position: &'a Position) -> Self {
        let mut graph = Self {
            board: &position.board,
            is_cut: position.drawn.clone(),
            ties: vec![Tie::default(); position.board.coins],
            strings: position.undrawn().count(),
            waiting: 0,
            fingerprint: 0,
        };
        for line in position.undrawn() {
            for coin in graph.ends(line) {
                if let Some(tie) = graph.ties.get_mut(usize::from(coin)) {
                    *tie = Tie { degree: tie.degree + 1, strings: tie.strings ^ line.0 };
                }
            }
        }
        graph.waiting = graph.ties.iter().filter(|tie| tie.degree == 1).count();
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
        self.ties.iter().filter(|tie| tie.degree > 0).count()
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
            if let Some(tie) = self.ties.get_mut(usize::from(coin)) {
                *tie = Tie { degree: tie.degree - 1, strings: tie.strings ^ line.0 };
                self.waiting += usize::from(tie.degree == 1);
                freed += u16::from(tie.degree == 0);
            }
        }
        self.waiting -= usize::from(freed);
        freed
    }

    #[inline]
    fn ends(&self, line: Line) -> [Coin; 2] {
        self.board.ends(line)
    }

    /// The ground never runs out of strings.
    #[inline]
    fn degree(&self, coin: Coin) -> u16 {
        self.ties.get(usize::from(coin)).map_or(u16::MAX, |tie| tie.degree)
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
        Line(others.iter().fold(self.ties[usize::from(coin)].strings, |rest, line| rest ^ line.0))
    }
}
