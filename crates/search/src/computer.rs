//! A player and a solver for any game that can be searched.

use crate::analysis::{self, Budget};
use crate::state::{Successor, shortlist};
use crate::{AlphaBeta, Searchable, State, tree};
use fastrand::Rng;
use napkin_game::exact::Exact;
use napkin_game::opponent::{Evaluation, Level, Opponent};
use napkin_game::{Limits, Stop};
use std::marker::PhantomData;

/// Plays, analyses and solves `G`.
pub struct Computer<G> {
    solver: AlphaBeta,
    /// The keys in the solver's table mean nothing in another game.
    game: PhantomData<fn(G)>,
}

impl<G> Default for Computer<G> {
    fn default() -> Self {
        Self { solver: AlphaBeta::default(), game: PhantomData }
    }
}

impl<G> Computer<G> {
    fn choose<S: State>(
        &mut self,
        state: &S,
        level: Level,
        rng: &mut Rng,
        limits: &mut Limits,
    ) -> S::Move {
        let chosen = match level.number() {
            1 => beginner_move(state, rng),
            2 => None,
            3 => self.think(state, Budget { solving: 2_000, playouts: 2_000 }, rng, limits),
            4 => self.think(state, Budget { solving: 100_000, playouts: 30_000 }, rng, limits),
            _ => self.think(state, Budget::MOST, rng, limits),
        };
        chosen.unwrap_or_else(|| state.sample(rng))
    }

    /// `None` if there is no time.
    fn think<S: State>(
        &mut self,
        state: &S,
        mut budget: Budget,
        rng: &mut Rng,
        limits: &mut Limits,
    ) -> Option<S::Move> {
        limits.check().ok()?;
        let mut moves = shortlist(state, state.candidates(), rng);
        if moves.len() > 1 {
            let mut best = Vec::new();
            budget.solve(&mut self.solver, state, limits, |solver, limits| {
                prove(solver, state, &moves, &mut best, limits)
            });
            if !best.is_empty() {
                (moves, budget.playouts) = (best, budget.playouts / 100);
            }
        }
        if moves.len() == 1 {
            return moves.pop();
        }
        // Whoever may move again keeps some time for that.
        let part = if Successor::new(state, &state.sample(rng)).keeps_turn { 0.5 } else { 1.0 };
        let ranked =
            limits.share(part, |limits| tree::rank(state, moves, budget.playouts, rng, limits));
        ranked.into_iter().next().map(|(mv, _)| mv)
    }
}

/// A beginner looks at a few moves, takes what they offer, and does not think of the reply.
fn beginner_move<S: State>(state: &S, rng: &mut Rng) -> Option<S::Move> {
    const MOVES_SEEN: usize = 6;
    let mover = state.mover()?;
    let moves = shortlist(state, state.moves(), rng);
    let seen = (0..MOVES_SEEN).filter_map(|_| rng.choice(&moves));
    seen.max_by_key(|mv| Successor::new(state, mv).after.score(mover)).cloned()
}

/// Fills `best` with the best moves that can be proved in time: first any win, then a wider one.
/// Without a win it gathers all that hold the value, since some give the opponent more to get wrong.
fn prove<S: State>(
    solver: &mut AlphaBeta,
    state: &S,
    moves: &[S::Move],
    best: &mut Vec<S::Move>,
    limits: &mut Limits,
) -> Result<(), Stop> {
    let mut target = 1 - state.mover().map_or(0, |mover| state.lead(mover));
    while let Some(mv) = solver.reach(state, target, limits)? {
        let successor = Successor::new(state, &mv);
        target = target.max(successor.worth(solver.known(&successor.after)).lower) + 1;
        *best = vec![mv];
    }
    if best.is_empty() {
        let value = solver.value(state, limits)?;
        best.extend(solver.reach(state, value, limits)?);
        for mv in moves {
            let worth = solver.test_move(&Successor::new(state, mv), value, limits)?;
            if worth.lower >= value && !best.contains(mv) {
                best.push(mv.clone());
            }
        }
    }
    Ok(())
}

impl<G: Searchable> Opponent<G> for Computer<G> {
    fn turn(&mut self, game: &G, level: Level, seed: u64, limits: &mut Limits) -> Vec<G::Move> {
        let (mover, mut game) = (game.to_move(), game.clone());
        let (mut turn, mut rng) = (Vec::new(), Rng::with_seed(seed));
        while mover.is_some() && game.to_move() == mover {
            let mv = game.played(&self.choose(&game.state(), level, &mut rng, limits));
            if game.play(&mv).is_err() {
                break;
            }
            turn.push(mv);
        }
        turn
    }

    fn evaluate(&mut self, game: &G, limits: &mut Limits) -> Evaluation {
        analysis::evaluation(&mut self.solver, &game.state(), limits)
    }

    fn options(&mut self, game: &G, limits: &mut Limits) -> Vec<(G::Move, Evaluation)> {
        let options = analysis::options(&mut self.solver, &game.state(), limits);
        options.into_iter().map(|(mv, evaluation)| (game.played(&mv), evaluation)).collect()
    }
}

impl<G: Searchable> Exact<G> for Computer<G> {
    fn value(&mut self, game: &G, limits: &mut Limits) -> Result<i32, Stop> {
        // With a third player there is no value for the table to hold.
        if game.players() > 2 {
            return Err(Stop::Overflow);
        }
        self.solver.value(&game.state(), limits)
    }

    fn best(&mut self, game: &G, limits: &mut Limits) -> Result<(i32, Option<G::Move>), Stop> {
        let value = self.value(game, limits)?;
        Ok((value, self.solver.reach(&game.state(), value, limits)?.map(|mv| game.played(&mv))))
    }
}
