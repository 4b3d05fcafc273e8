//! Random first turns, so that engines that always choose alike still play different games.

use napkin_engine::{Budget, Record, RequestError, Style, level};
use napkin_search::intern::mix;
use std::collections::HashSet;
use std::time::Duration;

/// A small game has few openings, so one is repeated after this many tries.
const TRIES: usize = 20;

pub struct Openings {
    start: Record,
    turns: usize,
    seed: u64,
    used: HashSet<Vec<String>>,
}

impl Openings {
    pub fn new(start: Record, turns: usize, seed: u64) -> Self {
        Self { start, turns, seed: mix(seed), used: HashSet::new() }
    }

    pub fn next(&mut self) -> Result<Record, RequestError> {
        let mut opening = self.draw()?;
        for _ in 1..TRIES {
            if self.used.insert(opening.moves.clone()) {
                break;
            }
            opening = self.draw()?;
        }
        Ok(opening)
    }

    /// A beginner's turns, short of one that would end the game.
    fn draw(&mut self) -> Result<Record, RequestError> {
        let (mut session, budget) = (self.start.clone().open()?, Budget::of(Duration::MAX));
        let beginner = Style::Level(level(1).map_err(RequestError::new)?);
        for _ in 0..self.turns {
            let before = session.record().clone();
            self.seed = self.seed.wrapping_add(1);
            for name in session.think(&beginner, mix(self.seed), &budget)? {
                session.advance(&name)?;
            }
            if session.to_move().is_none() {
                return Ok(before);
            }
        }
        Ok(session.record().clone())
    }
}
