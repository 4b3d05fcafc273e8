//! The game as the search plays it: captures that cannot be wrong are made automatically.

use super::endgame::{SEATS, Shares, opening_order};
use crate::graph::{DoubleCross, Graph};
use crate::{Line, Position};

/// The most ways of giving boxes away that are looked at in one position.
const SACRIFICES: usize = 12;

#[derive(Clone)]
pub struct State<'a> {
    pub graph: Graph<'a>,
    pub choice: Option<DoubleCross>,
    pub mover: usize,
    pub players: usize,
    /// The boxes that each seat has taken since the position that the state was made from.
    pub taken: [u16; SEATS],
}

impl<'a> State<'a> {
    /// The position as it stands, before any capture is made.
    pub fn new(position: &'a Position) -> Self {
        Self {
            graph: Graph::new(position),
            choice: None,
            mover: position.mover.index(),
            players: position.scores.len(),
            taken: [0; SEATS],
        }
    }

    /// The state once the mover has taken what is free.
    pub fn settled(mut self) -> Self {
        self.choice = self.graph.take_free(|_, freed| self.taken[self.mover] += freed);
        self
    }

    /// The settled state after a line.
    pub fn after(&self, line: Line) -> Self {
        let mut after = self.clone();
        match after.graph.cut(line) {
            0 => after.mover = (self.mover + 1) % self.players,
            freed => after.taken[self.mover] += freed,
        }
        after.settled()
    }

    /// The moves worth a look in a settled state: taking or declining where there is a double
    /// cross, or else the safe lines and then the cheapest openings, of at most `most` boxes.
    pub fn candidates(&self, most: u16) -> Vec<Line> {
        match self.choice {
            Some(DoubleCross { take, decline, .. }) => vec![take, decline],
            None if most == 0 => self.graph.safe_lines().collect(),
            None => {
                let mut pieces = self.graph.pieces();
                pieces.retain(|piece| piece.coins <= most);
                pieces.sort_by_key(|&piece| opening_order(piece));
                pieces.truncate(pieces.partition_point(|piece| piece.coins == 0) + SACRIFICES);
                pieces.into_iter().map(|piece| piece.opening).collect()
            }
        }
    }

    /// Whether a line gives boxes away, other than by a double cross.
    pub fn is_sacrifice(&self, line: Line) -> bool {
        self.choice.is_none() && !self.graph.is_safe(line) && !self.graph.captures(line)
    }

    pub fn is_endgame(&self) -> bool {
        self.graph.safe_lines().next().is_none()
    }

    /// The boxes that a seat can expect of a settled endgame.
    pub fn share(&self, seat: usize) -> u16 {
        let shares = Shares::of(self.graph.clone(), self.choice, self.players);
        shares.boxes[(seat + self.players - self.mover) % self.players]
    }
}
