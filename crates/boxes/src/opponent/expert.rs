//! A player who searches: with the solver where that can finish, by Nimstring before that, and by a
//! heuristic search where neither helps.

use super::control::Control;
use super::exact::{self, Exact};
use super::perfect;
use super::search::Search;
use super::state::State;
use crate::graph::Graph;
use crate::{Line, Position};
use fastrand::Rng;
use napkin_game::{CompactSort, Limits};

/// The solver's part of the time. The rest is kept for the search, in case it fails.
pub const SOLVING: f64 = 0.9;
/// Nimstring's part of the time that the solver leaves.
const NIMSTRING: f64 = 0.9;
/// To win control it sacrifices at most one box for each this many that are left.
const BOXES_PER_SACRIFICE: usize = 12;

/// What a player has proved so far.
#[derive(Default)]
pub struct Tables {
    pub exact: Exact,
    pub control: Control,
}

#[derive(Clone, Copy)]
pub struct Expert {
    /// The most work in the [`Search`] for one line.
    pub work: usize,
    /// The greatest [`exact::size`] that it tries to solve.
    pub solves: f64,
    pub knows_nimstring: bool,
}

impl Expert {
    /// Enough to see when a double cross pays, and little else.
    pub const SHALLOW: Self = Self { work: 0, solves: 0.0, knows_nimstring: false };
    pub const BEST: Self = Self { work: 6_000_000, solves: f64::INFINITY, knows_nimstring: true };

    /// The captures that cannot be wrong, or else one line.
    pub fn lines(
        self,
        game: &Position,
        tables: &mut Tables,
        rng: &mut Rng,
        limits: &mut Limits,
    ) -> Vec<Line> {
        let mut lines = Vec::new();
        let choice = Graph::new(game).take_free(|line, _| lines.push(line));
        if lines.is_empty() {
            // Taking the last boxes of a chain means moving again, so some time is kept for that.
            let part = if choice.is_some() { 0.6 } else { 1.0 };
            lines.extend(limits.share(part, |limits| self.line(game, tables, rng, limits)));
        }
        lines
    }

    fn line(
        self,
        game: &Position,
        Tables { exact, control }: &mut Tables,
        rng: &mut Rng,
        limits: &mut Limits,
    ) -> Option<Line> {
        let state = State::new(game).settled();
        let mut lines = state.candidates(u16::MAX);
        let plain = *lines.first()?;
        // The first of equally good lines is played: any one, but no needless sacrifice.
        rng.shuffle(&mut lines);
        lines.compact_sort_by_key(|&line| state.is_sacrifice(line));
        let mut is_won = false;
        if exact::size(game) <= self.solves && exact::is_in_reach(game, limits) {
            let best = limits.share(SOLVING, |limits| perfect::line(game, &lines, exact, limits));
            if best.is_some() {
                return best;
            }
            is_won = keep_most_promising(&mut lines, game, exact);
        }
        if self.knows_nimstring
            && !is_won
            && let Some(line) = line_for_control(&state, &mut lines, control, limits)
        {
            return Some(line);
        }
        match Search::new(&state, self.work, limits).best(&lines) {
            Some(found) => Some(found.result.0),
            None if lines.contains(&plain) && !state.graph.is_safe(plain) => Some(plain),
            None => lines.first().copied(),
        }
    }
}

/// Uses what an unfinished proof has shown. Keeps the lines known to win by the most, and says so,
/// if there are any. Or else keeps those that may yet win, or lose by the least.
fn keep_most_promising(lines: &mut Vec<Line>, game: &Position, exact: &mut Exact) -> bool {
    let win = 1 - exact::lead(game);
    let ceiling = win.min(*exact.bounds(game).end());
    let mut merit = |line| {
        let (least, most) = exact.line_bounds(game, line).into_inner();
        ((least >= win).then_some(least), most.min(ceiling))
    };
    let best = lines.iter().map(|&line| merit(line)).max();
    lines.retain(|&line| Some(merit(line)) == best);
    matches!(best, Some((Some(_), _)))
}

/// The line that wins control, if Nimstring finds one that is worth what it gives away.
fn line_for_control(
    state: &State,
    lines: &mut Vec<Line>,
    control: &mut Control,
    limits: &mut Limits,
) -> Option<Line> {
    // With no safe line left, the search can count what a double cross is worth.
    if state.choice.is_some() && state.is_endgame() || !Control::is_in_reach(state, limits) {
        return None;
    }
    let line = limits.share(NIMSTRING, |limits| control.winner(state, lines, limits))?;
    let after = state.after(line);
    let given = if after.mover == state.mover { 0 } else { after.taken[after.mover] };
    (BOXES_PER_SACRIFICE * usize::from(given) <= state.graph.coins()).then_some(line)
}
