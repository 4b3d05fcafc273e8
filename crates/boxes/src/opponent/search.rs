//! Alpha-beta through the safe lines to the endgame, for positions that the solver cannot finish.
//!
//! Who gets control turns on the very last safe line, so the search never stops before it. It
//! deepens in another way: each round allows each player one more sacrifice. The generic alpha-beta
//! cannot serve: it is exact and for two players, and this search estimates its leaves and plays
//! for up to four.

use super::endgame::SEATS;
use super::state::State;
use crate::Line;
use foldhash::HashMap;
use napkin_game::{Limits, Stop};
use std::cmp::Reverse;

/// With more safe lines than this, not even the first round would finish.
const HORIZON: usize = 30;
/// The most sacrifices that a player is ever allowed, and the most boxes in one while lines are
/// safe.
const MOST_SACRIFICES: u8 = 4;
const LARGEST_SACRIFICE: u16 = 4;
/// A round is not begun without this many times the work that the last one took.
const GROWTH: usize = 4;
/// The clock is not read before this much work is done, which is enough to judge a double cross.
const LEAST_WORK: usize = 400;
/// The table's part of the memory limit. The solver's tables may be filling the rest.
const MEMORY_PART: usize = 8;

/// The sacrifices that each seat may still make.
type Allowance = [u8; SEATS];

#[derive(Clone, Copy)]
struct Entry {
    allowance: Allowance,
    /// Bounds on the boxes still to come.
    lower: i16,
    upper: i16,
    best: Line,
}

/// The result of the last round that finished.
pub struct RoundResult<T> {
    pub result: T,
    /// The sacrifices that each player was allowed.
    pub sacrifices: u8,
}

/// Counts the boxes that the root's mover gets when everybody else plays against them.
pub struct Search<'a> {
    root: &'a State<'a>,
    limits: &'a mut Limits,
    /// By a hash of the position. A collision can only spoil an estimate.
    table: HashMap<u64, Entry>,
    /// How often each line has refuted a move.
    refutations: Vec<u32>,
    work: usize,
    most_work: usize,
}

impl<'a> Search<'a> {
    /// A unit of `work` is about one position of a small board.
    pub fn new(root: &'a State<'a>, work: usize, limits: &'a mut Limits) -> Self {
        let refutations = vec![0; root.graph.board_lines()];
        // Once the chains are formed the first guess is good, and there are many turns to go.
        let most_work = LEAST_WORK + if root.is_endgame() { work / 8 } else { work };
        Self { root, limits, table: HashMap::default(), refutations, work: 0, most_work }
    }

    /// The first best of some lines, with the boxes that it gets.
    pub fn best(self, lines: &[Line]) -> Option<RoundResult<(Line, i16)>> {
        let root = self.root;
        let mut best = (*lines.first()?, 0);
        let must_sacrifice = lines.iter().all(|&line| root.is_sacrifice(line));
        self.deepen(|search, sacrifices| {
            // A sacrifice that may not be answered with another looks better than it is.
            let is_fair = |line| sacrifices > 0 || must_sacrifice || !root.is_sacrifice(line);
            let favourite = best.0;
            best.1 = -1;
            for &line in [favourite].iter().chain(lines).filter(|&&line| is_fair(line)) {
                let boxes =
                    search.search_line(root, line, [sacrifices; SEATS], best.1, i16::MAX)?;
                if boxes > best.1 {
                    best = (line, boxes);
                }
            }
            Ok(best)
        })
    }

    /// The boxes that each of some lines gets.
    pub fn each(self, lines: &[Line]) -> Option<RoundResult<Vec<i16>>> {
        let root = self.root;
        self.deepen(|search, sacrifices| {
            let search_line =
                |&line| search.search_line(root, line, [sacrifices; SEATS], -1, i16::MAX);
            lines.iter().map(search_line).collect()
        })
    }

    fn deepen<T>(
        mut self,
        mut round: impl FnMut(&mut Self, u8) -> Result<T, Stop>,
    ) -> Option<RoundResult<T>> {
        if self.root.graph.safe_lines().count() > HORIZON {
            return None;
        }
        // Several rivals would not really give up their own boxes to spite one player.
        let most = if self.root.players == 2 { MOST_SACRIFICES } else { 0 };
        let mut found = None;
        for sacrifices in 0..=most {
            let before = self.work;
            let Ok(result) = round(&mut self, sacrifices) else { break };
            found = Some(RoundResult { result, sacrifices });
            if self.work + GROWTH * (self.work - before) > self.most_work {
                break;
            }
        }
        found
    }

    /// The boxes after a line: exactly if they lie between `alpha` and `beta`, and else a bound.
    fn search_line(
        &mut self,
        state: &State,
        line: Line,
        mut allowance: Allowance,
        alpha: i16,
        beta: i16,
    ) -> Result<i16, Stop> {
        let own = &mut allowance[state.mover];
        *own = own.saturating_sub(state.is_sacrifice(line).into());
        let after = state.after(line);
        let gained = (after.taken[self.root.mover] - state.taken[self.root.mover]) as i16;
        self.spend(1 + state.graph.board_lines() / 128)?;
        Ok(gained + self.boxes(&after, allowance, alpha - gained, beta - gained)?)
    }

    /// The boxes still to come in a settled state, bounded as in [`Search::search_line`].
    fn boxes(
        &mut self,
        state: &State,
        allowance: Allowance,
        alpha: i16,
        beta: i16,
    ) -> Result<i16, Stop> {
        let key = state.graph.fingerprint() ^ state.mover as u64;
        let entry = self.table.get(&key).copied();
        let known = entry.filter(|entry| entry.allowance == allowance);
        let (mut lower, mut upper) =
            known.map_or((0, i16::MAX), |entry| (entry.lower, entry.upper));
        if lower >= beta || lower == upper || state.graph.is_empty() {
            return Ok(lower);
        } else if upper <= alpha {
            return Ok(upper);
        }

        let mut lines = match (allowance[state.mover], state.is_endgame()) {
            (0, true) => {
                self.spend(state.graph.board_lines() / 16)?;
                let boxes = state.share(self.root.mover) as i16;
                self.remember(key, Entry { allowance, lower: boxes, upper: boxes, best: Line(0) });
                return Ok(boxes);
            }
            (0, false) => state.candidates(0),
            (_, false) => state.candidates(LARGEST_SACRIFICE),
            (_, true) => state.candidates(u16::MAX),
        };
        lines.sort_by_key(|&line| {
            let is_favourite = entry.is_some_and(|entry| entry.best == line);
            (!is_favourite, state.is_sacrifice(line), Reverse(self.refutations[line.index()]))
        });
        let (alpha, beta) = (alpha.max(lower - 1), beta.min(upper));
        let (best, boxes) = self.try_lines(state, &lines, allowance, alpha, beta)?;
        if boxes > alpha {
            lower = boxes;
        }
        if boxes < beta {
            upper = boxes;
        }
        self.remember(key, Entry { allowance, lower, upper, best });
        Ok(boxes)
    }

    fn try_lines(
        &mut self,
        state: &State,
        lines: &[Line],
        allowance: Allowance,
        mut alpha: i16,
        mut beta: i16,
    ) -> Result<(Line, i16), Stop> {
        let is_own = state.mover == self.root.mover;
        let mut best = (Line(0), if is_own { -1 } else { i16::MAX });
        for &line in lines {
            let boxes = self.search_line(state, line, allowance, alpha, beta)?;
            if is_own && boxes > best.1 {
                (best, alpha) = ((line, boxes), alpha.max(boxes));
            } else if !is_own && boxes < best.1 {
                (best, beta) = ((line, boxes), beta.min(boxes));
            }
            if alpha >= beta {
                self.refutations[line.index()] += 1;
                break;
            }
        }
        Ok(best)
    }

    fn remember(&mut self, key: u64, entry: Entry) {
        // A table that doubles may be less than half full.
        if 3 * self.table.len() * size_of::<(u64, Entry)>() < self.limits.memory() / MEMORY_PART {
            self.table.insert(key, entry);
        }
    }

    fn spend(&mut self, work: usize) -> Result<(), Stop> {
        self.work += work;
        match self.work {
            ..LEAST_WORK => Ok(()),
            work if work > self.most_work => Err(Stop::OutOfTime),
            _ => self.limits.check(),
        }
    }
}
