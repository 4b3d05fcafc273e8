//! Evaluations of positions and moves: proved where the solver finishes, and estimated from playouts elsewhere.

use crate::state::{MOVE_WORK, Successor, shortlist};
use crate::{AlphaBeta, Bounds, State, tree};
use fastrand::Rng;
use napkin_game::opponent::Evaluation;
use napkin_game::{CompactSort, Limits, Stop};

/// How many moves each search may play. With these, a question ends even if it has no time limit.
#[derive(Clone, Copy)]
pub(super) struct Budget {
    pub solving: u64,
    pub playouts: u64,
}

impl Budget {
    pub const MOST: Self = Self { solving: 50_000_000, playouts: 5_000_000 };
    /// The part of the time that goes to the solver.
    const SOLVING: f64 = 0.6;

    /// Runs `job` if the solver might finish. What it proves before it stops stays in its table.
    pub fn solve<S: State>(
        self,
        solver: &mut AlphaBeta,
        state: &S,
        limits: &mut Limits,
        job: impl FnOnce(&mut AlphaBeta, &mut Limits) -> Result<(), Stop>,
    ) {
        if state.players() == 2 && state.is_in_reach() {
            _ = limits.share(Self::SOLVING, |limits| {
                solver.within(self.solving, |solver| job(solver, limits))
            });
        }
    }
}

pub(super) fn evaluation<S: State>(
    solver: &mut AlphaBeta,
    state: &S,
    limits: &mut Limits,
) -> Evaluation {
    let mut value = None;
    Budget::MOST.solve(solver, state, limits, |solver, limits| {
        solver.value(state, limits).map(|found| value = Some(found))
    });
    let bounds = value.map_or_else(|| solver.known(state), Bounds::exactly);
    let estimate = bounds.value().is_none().then(|| {
        let rng = &mut Rng::with_seed(0);
        let moves = shortlist(state, state.candidates(), rng);
        tree::rank(state, moves, Budget::MOST.playouts, rng, limits).first()?.1.margin()
    });
    final_margin(lead(state), bounds, estimate.flatten())
}

pub(super) fn options<S: State>(
    solver: &mut AlphaBeta,
    state: &S,
    limits: &mut Limits,
) -> Vec<(S::Move, Evaluation)> {
    let rng = &mut Rng::with_seed(0);
    let moves = shortlist(state, state.moves(), rng);
    let mut worths = Vec::from_iter(moves.into_iter().map(|mv| (mv, Bounds::NONE)));
    Budget::MOST
        .solve(solver, state, limits, |solver, limits| prove(solver, state, &mut worths, limits));
    let mut ranked = Vec::new();
    if worths.iter().any(|(_, worth)| worth.value().is_none()) {
        let moves = worths.iter().map(|(mv, _)| mv.clone()).collect();
        ranked = tree::rank(state, moves, Budget::MOST.playouts, rng, limits);
    }
    // A few lucky playouts must not lift a move above one that the search preferred.
    let mut ceiling = f32::MAX;
    let tried = ranked.into_iter().filter_map(|(mv, stats)| {
        ceiling = ceiling.min(stats.margin()?);
        Some((mv, ceiling))
    });
    let mut estimates = Vec::from_iter(tried);
    let floor = estimates.last().map(|&(_, margin)| margin);
    estimates.reverse();
    let mut options = Vec::from_iter(worths.into_iter().map(|(mv, worth)| {
        let rank = estimates.iter().position(|(tried, _)| *tried == mv);
        let estimate = rank.map(|rank| estimates[rank].1).or(floor);
        (mv, final_margin(lead(state), worth, estimate), rank)
    }));
    options.compact_sort_by(|(_, a, a_rank), (_, b, b_rank)| {
        b.margin.total_cmp(&a.margin).then((b.proved, b_rank).cmp(&(a.proved, a_rank)))
    });
    options.into_iter().map(|(mv, evaluation, _)| (mv, evaluation)).collect()
}

/// Proves a best move, which joins the list, and then as many others as there is time for.
fn prove<S: State>(
    solver: &mut AlphaBeta,
    state: &S,
    worths: &mut Vec<(S::Move, Bounds)>,
    limits: &mut Limits,
) -> Result<(), Stop> {
    let value = solver.value(state, limits)?;
    worths.iter_mut().for_each(|(_, worth)| worth.upper = value);
    if let Some(best) = solver.reach(state, value, limits)? {
        worths.retain(|(mv, _)| *mv != best);
        worths.insert(0, (best, Bounds::exactly(value)));
    }
    for (mv, worth) in worths.iter_mut().skip(1) {
        limits.spend(MOVE_WORK)?;
        let successor = Successor::new(state, mv);
        *worth = successor.worth(Bounds::exactly(solver.value(&successor.after, limits)?));
    }
    Ok(())
}

fn lead<S: State>(state: &S) -> i32 {
    state.mover().map_or(0, |mover| state.lead(mover))
}

/// The final margin, from what is proved about a value and, if that leaves room, an estimate.
fn final_margin(lead: i32, bounds: Bounds, estimate: Option<f32>) -> Evaluation {
    let [least, most] = [bounds.lower, bounds.upper].map(|value| (lead + value) as f32);
    match bounds.value() {
        Some(value) => Evaluation::proved(lead + value),
        None => Evaluation::estimated(estimate.unwrap_or(lead as f32).max(least).min(most)),
    }
}
