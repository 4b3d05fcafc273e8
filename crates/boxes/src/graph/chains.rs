//! Chains and loops: the runs of coins that have two strings.

use super::Graph;
use crate::board::{Coin, GROUND};
use crate::{Line, Position};

/// A run of cells that fall one after another once any of its lines is drawn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chain {
    /// Its cells, in order along it.
    pub cells: Vec<usize>,
    /// Its undrawn lines in the same order, the end ones too.
    pub lines: Vec<Line>,
    /// Whether it closes on itself. A loop that has been opened is a chain.
    pub is_loop: bool,
}

impl Chain {
    /// Whether it has three cells or more and is no loop, so that its end can be declined.
    pub fn is_long(&self) -> bool {
        !self.is_loop && self.cells.len() >= 3
    }
}

/// What the long chain rule says of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LongChains {
    /// The long chains so far.
    pub count: usize,
    /// Whether the player to move gets control with an even number of them, or else with an odd one.
    pub mover_wants_even: bool,
}

impl LongChains {
    /// Whether the player to move gets control if the count stays as it is.
    pub fn favours_mover(self) -> bool {
        self.count.is_multiple_of(2) == self.mover_wants_even
    }
}

impl Position {
    /// `None` while a cell can be taken.
    ///
    /// The turns that are left number lines − cells + double crosses + 1. Whoever has control declines
    /// every long chain but the last, at one double cross each and two for a loop, and has the last turn.
    pub fn long_chains(&self) -> Option<LongChains> {
        let graph = Graph::new(self);
        (graph.capturable == 0).then(|| LongChains {
            count: self.chains().iter().filter(|chain| chain.is_long()).count(),
            mover_wants_even: (graph.strings + graph.coins()) % 2 == 1,
        })
    }

    /// The chains and loops. Every cell with one or two undrawn lines is in exactly one.
    pub fn chains(&self) -> Vec<Chain> {
        let graph = Graph::new(self);
        let chains = graph.pieces().into_iter().map(|piece| graph.chain(piece.opening));
        chains.filter(|chain| !chain.cells.is_empty()).collect()
    }
}

/// What cutting a string would offer. A safe string is a piece of no coins.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Piece {
    /// The string to cut: an inner one if there is one, so that two coins cannot be handed back.
    pub opening: Line,
    pub coins: u16,
    pub is_loop: bool,
    /// The junctions that it runs between. A loop has the ground for both.
    pub ends: [Coin; 2],
}

impl Piece {
    /// Whether it touches no other piece.
    pub fn is_loose(self) -> bool {
        self.ends == [GROUND; 2]
    }

    /// The coins that a double cross leaves of it, if it is long enough for one.
    pub fn handback(self) -> Option<u16> {
        match self.is_loop {
            true => (self.coins >= 4).then_some(4),
            false => (self.coins >= 3).then_some(2),
        }
    }
}

impl Graph<'_> {
    /// Every string is in one of these. Coins that can be captured now are not counted.
    pub fn pieces(&self) -> Vec<Piece> {
        let mut is_seen = self.is_cut.clone();
        let mut pieces = Vec::with_capacity(self.strings);
        for line in self.lines() {
            if !is_seen[line.index()] {
                pieces.push(self.trace(line, |line| is_seen[line.index()] = true));
            }
        }
        pieces
    }

    /// The piece that a string is in.
    pub fn piece(&self, line: Line) -> Piece {
        self.trace(line, |_| {})
    }

    #[inline]
    fn trace(&self, start: Line, mut visit: impl FnMut(Line)) -> Piece {
        let mut piece = Piece { opening: start, coins: 0, is_loop: false, ends: [GROUND; 2] };
        let mut tips = self.ends(start).map(|coin| (start, coin));
        for tip in &mut tips {
            for (link, line) in self.walk(tip.0, tip.1) {
                piece.coins += 1;
                if line == start {
                    return Piece { is_loop: true, ..piece };
                }
                visit(line);
                *tip = (line, self.across(line, link));
                if self.degree(tip.1) == 2 {
                    piece.opening = line;
                }
            }
        }
        let [(out, a), (back, b)] = tips;
        if a == b && self.degree(a) == 3 {
            // A ring on a three-way junction takes the junction and its tail with it.
            let tail = self.string_besides(a, [out, back]);
            piece.coins += 1 + self.walk(tail, self.across(tail, a)).count() as u16;
        }
        Piece { ends: [a, b], ..piece }
    }

    /// From `start` through its end `coin`: each coin with two strings, and the string beyond it.
    #[inline]
    fn walk(&self, start: Line, coin: Coin) -> impl Iterator<Item = (Coin, Line)> {
        let pass = |line, coin| {
            (self.degree(coin) == 2).then(|| (coin, self.string_besides(coin, [line])))
        };
        std::iter::successors(pass(start, coin), move |&(coin, line)| {
            if line == start { None } else { pass(line, self.across(line, coin)) }
        })
    }

    fn chain(&self, start: Line) -> Chain {
        let [behind, ahead] = self.ends(start);
        let mut chain = Chain { cells: Vec::new(), lines: vec![start], is_loop: false };
        for mut tip in [behind, ahead] {
            chain.cells.reverse();
            chain.lines.reverse();
            for (link, line) in self.walk(start, tip) {
                chain.cells.push(link.into());
                if line == start {
                    return Chain { is_loop: true, ..chain };
                }
                chain.lines.push(line);
                tip = self.across(line, link);
            }
            chain.cells.extend((self.degree(tip) == 1).then_some(usize::from(tip)));
        }
        chain
    }
}
