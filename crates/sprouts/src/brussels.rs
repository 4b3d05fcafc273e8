//! Solves and plays Brussels Sprouts, where no move makes any difference.

use crate::play::moves;
use crate::{Brussels, Move};
use fastrand::Rng;
use napkin_game::exact::Exact;
use napkin_game::opponent::{Evaluation, Level, Opponent};
use napkin_game::{Limits, Stop};

/// The moves that [`Opponent::options`] draws at random.
const OPTIONS: usize = 20;

/// Plays, analyses and solves Brussels Sprouts. Every level is as good as the next.
#[derive(Default)]
pub struct BrusselsComputer;

/// The mover gets the last move if an odd number are left.
fn value(game: &Brussels) -> i32 {
    if game.moves_left() % 2 == 1 { 1 } else { -1 }
}

impl Opponent<Brussels> for BrusselsComputer {
    fn turn(&mut self, game: &Brussels, _: Level, seed: u64, _: &mut Limits) -> Vec<Move> {
        moves::natural(game, 1, &mut Rng::with_seed(seed))
    }

    fn evaluate(&mut self, game: &Brussels, _: &mut Limits) -> Evaluation {
        Evaluation::proved(value(game))
    }

    fn options(&mut self, game: &Brussels, _: &mut Limits) -> Vec<(Move, Evaluation)> {
        let moves = moves::distinct(game, OPTIONS, &mut Rng::with_seed(0));
        moves.into_iter().map(|mv| (mv, Evaluation::proved(value(game)))).collect()
    }
}

impl Exact<Brussels> for BrusselsComputer {
    fn value(&mut self, game: &Brussels, _: &mut Limits) -> Result<i32, Stop> {
        Ok(value(game))
    }

    fn best(&mut self, game: &Brussels, _: &mut Limits) -> Result<(i32, Option<Move>), Stop> {
        Ok((value(game), moves::first(game)))
    }
}
