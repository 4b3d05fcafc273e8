//! Values for the analysis board: proved where the solver finishes, and estimated elsewhere.

use super::exact::{Exact, is_in_reach, lead, may_be_known};
use super::expert::{Expert, SOLVING};
use super::search::Search;
use super::state::State;
use crate::graph::Graph;
use crate::{Line, Position};
use napkin_game::opponent::Evaluation;
use napkin_game::{CompactSort, Limits};
use std::ops::RangeInclusive;

const UNKNOWN: RangeInclusive<i32> = i32::MIN..=i32::MAX;
/// A review asks for every position's estimate, and more work than this would barely move one.
const EVALUATION_WORK: usize = Expert::BEST.work / 20;

pub fn evaluate(game: &Position, exact: &mut Exact, limits: &mut Limits) -> Evaluation {
    if is_in_reach(game, limits) {
        limits.share(SOLVING, |limits| exact.value(game, limits));
    }
    let bounds = if may_be_known(game) { exact.bounds(game) } else { UNKNOWN };
    judge(game, bounds, || estimate(game, limits))
}

pub fn options(game: &Position, exact: &mut Exact, limits: &mut Limits) -> Vec<(Line, Evaluation)> {
    let mut bounds = vec![UNKNOWN; game.drawn.len()];
    if is_in_reach(game, limits) {
        limits.share(SOLVING, |limits| prove_lines(game, exact, limits));
    }
    if may_be_known(game) {
        let ceiling = *exact.bounds(game).end();
        for line in game.undrawn() {
            let (least, most) = exact.line_bounds(game, line).into_inner();
            bounds[line.index()] = least..=most.min(ceiling);
        }
    }
    let estimates = match game.undrawn().all(|line| is_exact(&bounds[line.index()])) {
        true => game.undrawn().map(|line| (line, 0.0)).collect(),
        false => estimate_lines(game, limits),
    };
    let mut options: Vec<_> = (estimates.into_iter())
        .map(|(line, value)| (line, judge(game, bounds[line.index()].clone(), || value)))
        .collect();
    // Among lines of equal margin, proved ones come first, and then captures.
    let graph = Graph::new(game);
    let merit =
        |&(line, evaluation): &(Line, Evaluation)| (evaluation.proved, graph.captures(line));
    options.compact_sort_by(|a, b| b.1.margin.total_cmp(&a.1.margin).then(merit(b).cmp(&merit(a))));
    options
}

/// Proves a best line, and then as many others as there is time for.
fn prove_lines(game: &Position, exact: &mut Exact, limits: &mut Limits) -> Option<()> {
    exact.best(game, limits)?;
    game.undrawn().try_for_each(|line| exact.line_value(game, line, limits).map(drop))
}

/// A guess at a position's value.
fn estimate(game: &Position, limits: &mut Limits) -> f32 {
    let state = State::new(game).settled();
    let plain = f32::from(state.choice.map_or(0, |choice| choice.coins));
    let found = Search::new(&state, EVALUATION_WORK, limits).best(&state.candidates(u16::MAX));
    let rest = found.map_or(plain, |found| {
        Confidence::new(&state.graph, found.sacrifices).blend(found.result.1, plain)
    });
    f32::from(state.taken[state.mover]) + rest
}

/// A guess at the value of every line, those that give away the least first.
fn estimate_lines(game: &Position, limits: &mut Limits) -> Vec<(Line, f32)> {
    let state = State::new(game);
    let graph = &state.graph;
    let mut values = Vec::from_iter(graph.lines().map(|line| (line, plain_value(graph, line))));
    values.compact_sort_by(|(_, a), (_, b)| b.total_cmp(a));
    let lines = Vec::from_iter(values.iter().map(|&(line, _)| line));
    let Some(found) = Search::new(&state, Expert::BEST.work, limits).each(&lines) else {
        return values;
    };
    // A sacrifice that may not be answered with another looks better than it is.
    let is_fair = |line| {
        found.sacrifices > 0 || !state.is_sacrifice(line) || graph.choice_with(line).is_some()
    };
    let fair = lines.iter().zip(&found.result).filter(|&(&line, _)| is_fair(line));
    let ceiling = fair.map(|(_, &boxes)| boxes).max().unwrap_or(i16::MAX);
    let confidence = Confidence::new(graph, found.sacrifices);
    for ((_, value), &boxes) in values.iter_mut().zip(&found.result) {
        *value = confidence.blend(boxes.min(ceiling), *value);
    }
    values
}

/// The boxes that a line wins or gives away at once.
fn plain_value(graph: &Graph, line: Line) -> f32 {
    let mut after = graph.clone();
    match after.cut(line) {
        0 => -f32::from(after.take_all()),
        freed => f32::from(freed + after.take_all()),
    }
}

/// The weight given to a search's result. It falls as safe lines grow in number, since each is a
/// chance for a sacrifice that the search did not consider.
struct Confidence {
    coins: f32,
    part: f32,
}

impl Confidence {
    fn new(graph: &Graph, sacrifices: u8) -> Self {
        let (depth, safe) = (f32::from(sacrifices) + 0.5, graph.safe_lines().count() as f32);
        Self { coins: graph.coins() as f32, part: depth / (depth + safe * safe / 50.0) }
    }

    /// A value between the `plain` one and that of getting `boxes`.
    fn blend(&self, boxes: i16, plain: f32) -> f32 {
        plain + (2.0 * f32::from(boxes) - self.coins - plain) * self.part
    }
}

fn is_exact(bounds: &RangeInclusive<i32>) -> bool {
    bounds.start() == bounds.end()
}

/// The final margin, from what is proved about the value and, if that leaves room, an estimate.
fn judge(
    game: &Position,
    bounds: RangeInclusive<i32>,
    estimate: impl FnOnce() -> f32,
) -> Evaluation {
    if is_exact(&bounds) {
        return Evaluation::proved(lead(game) + bounds.start());
    }
    let value = estimate().max(*bounds.start() as f32).min(*bounds.end() as f32);
    Evaluation::estimated(lead(game) as f32 + value)
}
