//! Who plays, who is next and the score, in a form that searches can copy.

use crate::Position;
use napkin_game::{Game, MAX_PLAYERS, Player};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Scoreboard {
    pub players: u8,
    pub mover: Player,
    pub scores: [i32; MAX_PLAYERS as usize],
}

impl Scoreboard {
    #[inline]
    pub fn credit(&mut self, points: u32) {
        self.scores[self.mover.index()] += points as i32;
    }

    #[inline]
    pub fn pass(&mut self) {
        self.mover = self.mover.next(self.players);
    }
}

impl Position {
    pub(crate) fn scoreboard(&self) -> Scoreboard {
        let scores = std::array::from_fn(|seat| self.scores.get(seat).map_or(0, |&n| n as i32));
        Scoreboard { players: self.players(), mover: self.mover, scores }
    }
}
