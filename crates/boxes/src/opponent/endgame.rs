//! A quick value for a position with no safe line: its chains are opened in a sensible order, and
//! each is taken or double-crossed as pays best.

use crate::graph::{DoubleCross, Graph, Piece};
use napkin_game::MAX_PLAYERS;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub const SEATS: usize = MAX_PLAYERS as usize;

/// The boxes that each player will take, starting with the one to move.
#[derive(Clone, Copy)]
pub struct Shares {
    pub boxes: [u16; SEATS],
    players: usize,
}

impl Shares {
    /// The shares of a graph in which only the coins of `choice` can be captured.
    pub fn of(mut graph: Graph, choice: Option<DoubleCross>, players: usize) -> Self {
        let capturable = choice.map(|choice| graph.take_through(choice.take));
        let mut shares = Self { boxes: [0; SEATS], players };
        for piece in open_in_turn(&mut graph).into_iter().rev() {
            shares = shares.offered(piece.coins, piece.handback()).a_turn_earlier();
        }
        shares.offered(capturable.unwrap_or(0), capturable)
    }

    /// The same boxes, counted from whoever moved before.
    fn a_turn_earlier(mut self) -> Self {
        self.boxes[..self.players].rotate_right(1);
        self
    }

    /// The shares when the mover is first offered `coins`, and may hand some back.
    fn offered(self, coins: u16, handback: Option<u16>) -> Self {
        let mut taken = self;
        taken.boxes[0] += coins;
        let Some(handback) = handback else { return taken };
        let mut declined = self.a_turn_earlier();
        declined.boxes[0] += coins - handback;
        declined.boxes[1] += handback;
        if declined.boxes[0] > taken.boxes[0] { declined } else { taken }
    }
}

/// The pieces in the order in which they are given away. Each that goes may join two others.
fn open_in_turn(graph: &mut Graph) -> Vec<Piece> {
    let entry = |piece: Piece| Reverse((opening_order(piece), piece.opening));
    let mut queue: BinaryHeap<_> = graph.pieces().into_iter().map(entry).collect();
    let mut opened = Vec::with_capacity(queue.len());
    while let Some(Reverse((queued, line))) = queue.pop() {
        match graph.has(line).then(|| graph.piece(line)) {
            Some(grown) if opening_order(grown) > queued => queue.push(entry(grown)),
            Some(piece) => opened.push(Piece { coins: graph.take_through(line), ..piece }),
            None => {}
        }
    }
    opened
}

/// Short pieces go first. Then come those that cost the most to keep control through: loops of
/// four, chains of three, and longer loops. Long chains go last.
pub fn opening_order(piece: Piece) -> (u8, u16) {
    let kind = match (piece.handback(), piece.coins) {
        (None, _) => 0,
        (Some(4), 4) => 1,
        (_, 3) => 2,
        (Some(4), _) => 3,
        _ => 4,
    };
    (kind, piece.coins)
}
