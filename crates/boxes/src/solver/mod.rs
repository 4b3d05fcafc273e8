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
//! | `proof` | Writing proofs |

mod cluster;
mod database;
mod halt;
mod moves;
mod ordering;
mod parallel;
mod platform;
mod proof;
mod repr;
mod search;
mod tables;

use crate::must_capture::ChainGraph;
use crate::{Line, Position};
use napkin_game::{CompactSort, Game, Limits, Stop};
use napkin_search::AlphaBeta;
use parallel::ThreadPool;
use repr::{Bounds, Move};
use std::ops::RangeInclusive;

/// Solves strings-and-coins games exactly.
///
/// A *value* is what the player to move gains from here on, less what the opponent gains. The
/// solver's table is kept between calls and serves every board, so later searches reuse the work.
///
/// ```
/// # use napkin_boxes::{Position, Solver};
/// # use napkin_game::Limits;
/// // The mover must open a chain of three, and loses all of it.
/// let chain = Position::read_coins("ground-a a-b b-c c-ground")?;
/// assert_eq!(Solver::new().value(&chain, &mut Limits::new())?, -3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Default)]
pub struct Solver {
    pool: ThreadPool,
    /// The generic search, for positions where captures are compulsory. It and `pool` share one
    /// memory limit, so using either empties the other's table.
    forced: Option<AlphaBeta>,
}

impl Solver {
    /// A solver that knows nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// The value of a position.
    pub fn value(&mut self, position: &Position, limits: &mut Limits) -> Result<i32, Stop> {
        if position.must_capture {
            return self.forced().value(&ChainGraph::for_two(position), limits);
        }
        let mut mv = self.root(position);
        // Most positions split the remaining coins about evenly, so the first null window is there.
        let guess = -mv.offer.coins;
        loop {
            // Bounds one apart leave a single value, as the lower one has the right parity.
            let Bounds { lower, upper } = mv.value();
            if upper - lower < 2 {
                return Ok(-i32::from(lower));
            }
            self.pool.test(&mut mv, guess.clamp(lower + 1, upper - 1), limits)?;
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
            return self.forced().reach(&ChainGraph::for_two(position), value, limits);
        }
        let value = value as i16;
        let lines = position.moves().into_iter();
        let mut moves: Vec<_> =
            lines.filter_map(|line| Some((line, position.after(line)?))).collect();
        moves.compact_sort_by_key(|(_, (_, taken))| *taken == 0);
        // The search that found the value has usually left the proof of a best line in the table.
        for may_search in [false, true] {
            for (line, (after, taken)) in &moves {
                limits.check()?;
                // After a capture the same player moves, so the offer's value is the opponent's.
                let target = if *taken > 0 { taken - value + 1 } else { value };
                let mut mv = self.root(after);
                if may_search {
                    self.pool.test(&mut mv, target, limits)?;
                }
                let Bounds { lower, upper } = mv.value();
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
            let value = self.forced().known(&ChainGraph::for_two(position));
            (value.lower, value.upper)
        } else {
            let value = self.root(position).value();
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
        let mut mv = self.root(position);
        Ok(self.pool.test(&mut mv, 1 - target, limits)?.upper <= -target)
    }

    fn forced(&mut self) -> &mut AlphaBeta {
        self.forced.get_or_insert_with(|| {
            let old = std::mem::take(&mut self.pool);
            (self.pool.store.saved, self.pool.cluster) = (old.store.saved, old.cluster);
            AlphaBeta::default()
        })
    }

    /// A position as the move that led to it: an offer of its free coins, which may be none.
    fn root(&mut self, position: &Position) -> Move {
        self.forced = None;
        self.pool.root(position)
    }
}
