//! Choosing a line with the solver: first any win, then the best margin, then among equals.

use super::exact::{Exact, lead};
use super::state::State;
use crate::graph::Graph;
use crate::{Line, Position};
use napkin_game::{Game, Limits};

/// The part of the time left that goes on finding another best line, for variety.
const VARIETY: f64 = 0.1;
/// In a game that is not won, the part that goes on setting a trap, and the best lines compared.
const TRAPPING: f64 = 0.8;
const TRAPS: usize = 6;

/// A best line, if one is proved in time. The first of `lines` are preferred.
pub fn line(
    game: &Position,
    lines: &[Line],
    exact: &mut Exact,
    limits: &mut Limits,
) -> Option<Line> {
    let win = 1 - lead(game);
    // Should the margin take too long, the bounds will still show a winning line.
    if exact.is_at_least(game, win, limits)? {
        let is_known = lines.iter().any(|&line| *exact.line_bounds(game, line).start() >= win);
        _ = is_known
            || lines.iter().any(|&line| exact.reaches(game, line, win, limits) == Some(true));
    }
    let (value, best) = (exact.value(game, limits)?, exact.best(game, limits)?);
    let (part, wanted) = if value >= win { (VARIETY, 1) } else { (TRAPPING / 2.0, TRAPS) };
    let equals = limits.share(part, |limits| {
        let is_best =
            |&line: &Line| line == best || exact.reaches(game, line, value, limits) == Some(true);
        Vec::from_iter(lines.iter().copied().filter(is_best).take(wanted))
    });
    if equals.len() < 2 {
        return equals.first().copied().or(Some(best));
    }
    limits.share(TRAPPING, |limits| {
        let risks = equals.iter().enumerate().map(|(index, &line)| {
            let part = 1.0 / (equals.len() - index) as f64;
            let risk = limits.share(part, |limits| risk(game, line, value, exact, limits));
            (line, risk.unwrap_or(1.0))
        });
        risks.min_by(|(_, a), (_, b)| a.total_cmp(b)).map(|(line, _)| line)
    })
}

/// The chance that a plausible reply to a best line keeps the opponent's win, or draw, from as many
/// replies as can be solved. `None` if the line does not end the turn.
fn risk(
    game: &Position,
    line: Line,
    value: i32,
    exact: &mut Exact,
    limits: &mut Limits,
) -> Option<f32> {
    let (mut after, _) = game.after(line).filter(|&(_, taken)| taken == 0)?;
    let mut captures = Vec::new();
    Graph::new(&after).take_free(|line, _| captures.push(line));
    captures.iter().try_for_each(|line| after.play(line)).ok()?;
    let target = i32::from(lead(game) + value < 0) - lead(&after);
    let state = State::new(&after).settled();
    let replies = state.candidates(if state.is_endgame() { u16::MAX } else { 0 });
    let verdict = |&reply| exact.reaches(&after, reply, target, limits);
    let verdicts = Vec::from_iter(replies.iter().map_while(verdict));
    let good = verdicts.iter().filter(|&&is_good| is_good).count();
    // Laplace smoothing keeps a small sample from looking better than a large one.
    (!verdicts.is_empty()).then(|| (good + 1) as f32 / (verdicts.len() + 2) as f32)
}
