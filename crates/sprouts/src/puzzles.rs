//! Puzzles of Sprouts.

use crate::opponent::split;
use crate::topology::{Planar, Spot};
use crate::{Move, Solver, Sprouts};
use fastrand::Rng;
use napkin_game::puzzle::{Puzzle, PuzzleMaker};
use napkin_game::{Game, Limits, Outcome, Stop};
use std::ops::RangeInclusive;

const SPOTS: RangeInclusive<u32> = 3..=7;
/// With more, the picture is too crowded to read ahead in.
const MOST_LIVES: usize = 16;

/// Makes puzzles of Sprouts.
#[derive(Default)]
pub struct Puzzles(Solver);

impl PuzzleMaker for Puzzles {
    fn themes(&self) -> &'static [&'static str] {
        &["trap", "lands", "enclose", "join"]
    }

    fn play(&mut self, seed: u64, limits: &mut Limits) -> Result<Vec<Puzzle>, Stop> {
        let (mut rng, mut puzzles) = (Rng::with_seed(seed), Vec::new());
        let Some(mut game) = Sprouts::new(rng.u32(SPOTS) as usize) else { return Ok(puzzles) };
        while game.to_move().is_some() {
            let moves = game.moves();
            puzzles.extend(self.puzzle(&game, &moves, limits)?);
            game = after(&game, &moves[rng.u32(..moves.len() as u32) as usize]);
        }
        Ok(puzzles)
    }
}

impl Puzzles {
    fn puzzle(
        &mut self,
        game: &Sprouts,
        moves: &[Move],
        limits: &mut Limits,
    ) -> Result<Option<Puzzle>, Stop> {
        let (map, reduced) = (game.map(), self.0.reduce(&game.position()));
        let lives = reduced.lives();
        // The list of moves has one of several untouched spots stand for all, and would lack solutions.
        if lives > MOST_LIVES || spots(game).filter(|&spot| map.lives(spot) == 3).count() > 1 {
            return Ok(None);
        }
        let mut solutions = Vec::new();
        for mv in moves {
            if self.0.outcome(&after(game, mv).position(), limits)? == Outcome::Loss {
                solutions.push(mv);
            }
        }
        // A beginner joins the two spots that have the most lives.
        let appeal = |mv: &Move| {
            let [a, b] = mv.line().corners.map(|corner| corner.spot);
            (a != b).then(|| map.lives(a) + map.lives(b))
        };
        let obvious = moves.iter().map(appeal).max();
        let is_puzzle = Puzzle::are_few(solutions.len(), moves.len())
            && solutions.iter().all(|mv| Some(appeal(mv)) != obvious);
        Ok(is_puzzle.then(|| Puzzle {
            position: game.to_string(),
            key: reduced.to_string(),
            theme: self.theme(game, &solutions),
            difficulty: Puzzle::difficulty(
                (3 * lives / 2).saturating_sub(5),
                moves.len(),
                solutions.len(),
            ),
            solutions: solutions.iter().map(|mv| game.write_move(mv)).collect(),
        }))
    }

    fn theme(&mut self, game: &Sprouts, solutions: &[&Move]) -> &'static str {
        let trapped = |game: &Sprouts| {
            let is_trapped =
                |&spot: &Spot| game.map().lives(spot) > 0 && game.reach(spot.into()).is_empty();
            spots(game).filter(is_trapped).count()
        };
        let afters = Vec::from_iter(solutions.iter().map(|mv| after(game, mv)));
        if afters.iter().all(|after| trapped(after) > trapped(game)) {
            "trap"
        } else if afters.iter().all(|after| split(after, &mut self.0).len() > 1) {
            "lands"
        } else if solutions.iter().all(|mv| game.map().splits(mv.line().corners)) {
            "enclose"
        } else {
            "join"
        }
    }
}

fn spots(game: &Sprouts) -> impl Iterator<Item = Spot> + use<> {
    0..game.map().spots() as Spot
}

/// The position after a move that it has listed.
fn after(game: &Sprouts, mv: &Move) -> Sprouts {
    let mut after = game.clone();
    after.play(mv).expect("a listed move is legal");
    after
}
