//! Moves to choose from.

use crate::topology::{Corner, Line, Planar, Spot, Walk};
use crate::{Move, Position, Solver, Sprouts};
use fastrand::Rng;
use foldhash::HashSet;
use napkin_game::{CompactSort, Game, Limits};

/// A move, and the reduced position that it leads to.
pub struct Candidate {
    pub mv: Move,
    pub after: Position,
}

/// Of `moves`, the first that leads to each position. It returns at least one, even with no time.
pub fn distinct(
    game: &Sprouts,
    moves: Vec<Move>,
    solver: &mut Solver,
    limits: &mut Limits,
) -> Vec<Candidate> {
    let (mut candidates, mut seen) = (Vec::new(), HashSet::default());
    for mv in moves {
        let mut next = game.clone();
        if next.play(&mv).is_ok() {
            let after = solver.reduce(&next.position());
            candidates.extend(seen.insert(after.clone()).then_some(Candidate { mv, after }));
        }
        if limits.check().is_err() {
            break;
        }
    }
    candidates
}

/// The same move with other untouched spots, which a list of moves takes lowest first.
/// Spots that were numbered in a run stay in one, as they are likely to lie together.
pub fn vary_untouched(game: &Sprouts, mv: Move, rng: &mut Rng) -> Move {
    let (map, ends) = (game.map(), mv.line().corners);
    let is_here = |walks: &&Vec<Walk>| walks.iter().any(|walk| walk.contains(&ends[0]));
    let corners = map.regions().iter().find(is_here).into_iter().flatten().flatten();
    let untouched = corners.filter(|corner| corner.out.is_none());
    let mut untouched: Vec<Spot> = untouched.map(|corner| corner.spot).collect();
    untouched.compact_sort();
    let shift = rng.usize(..=untouched.len());
    let shifted = |corner: Corner| match untouched.binary_search(&corner.spot) {
        Ok(index) => Corner { spot: untouched[(index + shift) % untouched.len()], out: None },
        Err(_) => corner,
    };
    let left: Vec<Corner> = mv.left().iter().copied().map(shifted).collect();
    let is_left = |walk: &Walk| walk.iter().any(|corner| left.contains(corner));
    game.join(Line { corners: ends.map(shifted), ..mv.line() }, is_left).unwrap_or(mv)
}
