//! The exact solver. Each folder uses only those listed before it.
//!
//! | Folder | Job |
//! |---|---|
//! | `platform` | Pages, arenas and vector instructions |
//! | `repr` | Positions in canonical form, moves and values |
//! | `tables` | What the threads share: the transposition table, skeletons and cached cuts |
//! | `ordering` | Move ordering |
//! | `moves` | Move generation |
//! | `search` | Null-window alpha-beta on one thread, and its contact with other searchers |
//! | `parallel` | One search on several threads or processes |

mod cluster;
mod database;
mod halt;
mod moves;
mod ordering;
mod parallel;
mod platform;
mod repr;
mod search;
mod tables;

use crate::must_capture::Web;
use crate::{Line, Position};
use napkin_game::{Game, Limits, Stop};
use napkin_search::AlphaBeta;
use parallel::Team;
use repr::{Bounds, Opening};
use std::ops::RangeInclusive;

/// Solves strings-and-coins games exactly.
///
/// A *value* is what the player to move gains from here on, less what the opponent gains. The
/// solver's table outlives each question and serves every board, so later questions reuse the work.
pub struct Solver {
    team: Team,
    /// For positions where captures are compulsory. Only one of the two holds a table at a time.
    forced: Option<AlphaBeta>,
}

impl Solver {
    /// A solver that knows nothing yet.
    pub fn new() -> Self {
        Self { team: Team::new(), forced: None }
    }

    /// The value of a position.
    pub fn value(&mut self, position: &Position, limits: &mut Limits) -> Result<i32, Stop> {
        if position.must_capture {
            return self.forced().value(&Web::for_two(position), limits);
        }
        let mut opening = self.opening(position);
        // Most values are near a fair share of what is left, so the tests start there.
        let guess = -opening.offer.coins;
        loop {
            // Bounds one apart leave a single value, as the lower one has the right parity.
            let Bounds { lower, upper } = opening.value();
            if upper - lower < 2 {
                return Ok(-i32::from(lower));
            }
            self.team.weigh(&mut opening, guess.clamp(lower + 1, upper - 1), limits)?;
        }
    }

    /// The value of choosing a line, what it captures included. `None` if it is not a legal move.
    pub fn line_value(
        &mut self,
        position: &Position,
        line: Line,
        limits: &mut Limits,
    ) -> Result<Option<i32>, Stop> {
        let Some((after, taken)) = position.after(line) else {
            return Ok(None);
        };
        let value = self.value(&after, limits)?;
        Ok(Some(if taken > 0 { i32::from(taken) + value } else { -value }))
    }

    /// A line that gets the position's value, unless the game is over. Captures are preferred.
    pub fn best(&mut self, position: &Position, limits: &mut Limits) -> Result<Option<Line>, Stop> {
        let value = self.value(position, limits)?;
        if position.must_capture {
            return self.forced().reach(&Web::for_two(position), value, limits);
        }
        let value = value as i16;
        let lines = position.moves().into_iter();
        let mut moves: Vec<_> =
            lines.filter_map(|line| Some((line, position.after(line)?))).collect();
        moves.sort_by_key(|(_, (_, taken))| *taken == 0);
        // The search that found the value has usually left the proof of a best line in the table.
        for may_search in [false, true] {
            for (line, (after, taken)) in &moves {
                limits.check()?;
                // After a capture the same player moves, so the offer's value is the opponent's.
                let target = if *taken > 0 { taken - value + 1 } else { value };
                let mut opening = self.opening(after);
                if may_search {
                    self.team.weigh(&mut opening, target, limits)?;
                }
                let Bounds { lower, upper } = opening.value();
                let is_best = if *taken > 0 { upper < target } else { lower >= target };
                if is_best {
                    return Ok(Some(*line));
                }
            }
        }
        Ok(None)
    }

    /// What the searches so far have proved about a position's value.
    pub fn known_value(&mut self, position: &Position) -> RangeInclusive<i32> {
        let (least, most) = if position.must_capture {
            let value = self.forced().known(&Web::for_two(position));
            (value.lower, value.upper)
        } else {
            let value = self.opening(position).value();
            (-i32::from(value.upper), -i32::from(value.lower))
        };
        least + (most - least) % 2..=most
    }

    /// Whether a position's value is at least `target`, where captures are not compulsory.
    pub(crate) fn is_at_least(
        &mut self,
        position: &Position,
        target: i16,
        limits: &mut Limits,
    ) -> Result<bool, Stop> {
        let mut opening = self.opening(position);
        Ok(self.team.weigh(&mut opening, 1 - target, limits)?.upper <= -target)
    }

    /// Brings the tables within the memory limit.
    pub(crate) fn fit(&mut self, limits: &mut Limits) -> Result<(), Stop> {
        self.team.store.tend(None, limits)
    }

    fn forced(&mut self) -> &mut AlphaBeta {
        self.forced.get_or_insert_with(|| {
            let old = std::mem::replace(&mut self.team, Team::new());
            (self.team.store.ledger, self.team.cluster) = (old.store.ledger, old.cluster);
            AlphaBeta::default()
        })
    }

    /// A position as the move that led to it: an offer of its free coins, which may be none.
    fn opening(&mut self, position: &Position) -> Opening {
        self.forced = None;
        self.team.root(position)
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}
