//! The computer as a player and as an analyst. docs/playing/opponents.md describes the levels.

mod analysis;
mod control;
mod endgame;
mod exact;
mod expert;
mod explain;
mod novice;
mod perfect;
mod search;
mod state;

use crate::graph::Graph;
use crate::{Line, Position, must_capture};
use expert::{Expert, Tables};
use fastrand::Rng;
use napkin_game::opponent::{Evaluation, Explanation, Level, Opponent};
use napkin_game::{Game, Limits};
use novice::Novice;

/// A level chooses each line at random between a novice's rules of thumb and an expert's search.
struct Skill {
    novice: Novice,
    expert: Expert,
    /// The chance that the expert chooses a line.
    attention: f32,
}

impl Skill {
    /// The figures were fitted to matches between neighbouring levels.
    fn of(level: Level) -> Self {
        let (slips, attention, expert) = match level.number() {
            1 => (1.0, 0.0, Expert::SHALLOW),
            2 => (0.1, 0.43, Expert::SHALLOW),
            3 => (0.0, 0.76, Expert { work: 10_000, solves: 22.0, ..Expert::SHALLOW }),
            4 => (0.0, 0.88, Expert::BEST),
            _ => (0.0, 1.0, Expert::BEST),
        };
        Self { novice: Novice { slips }, expert, attention }
    }
}

/// Plays and analyses Dots and Boxes, Dots and Triangles, and Strings and Coins.
///
/// ```
/// # use napkin_boxes::{Computer, Position};
/// # use napkin_game::opponent::{Level, Opponent};
/// # use napkin_game::{Game, Limits};
/// // It declines two coins, so that the other player must open the chain of four.
/// let game = Position::read_coins("a-b b-ground ground-w w-x x-y y-z z-ground")?;
/// let turn = Computer::default().turn(&game, Level::TOP, 0, &mut Limits::new());
/// assert_eq!(turn, [game.read_move("b-ground")?]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Default)]
pub struct Computer {
    tables: Tables,
    ignores_nimstring: bool,
    /// For compulsory captures. It and `tables` share one memory limit, so using either empties the
    /// other.
    forced: Option<must_capture::Computer>,
}

impl Computer {
    /// The same player without Nimstring values, to measure what they are worth.
    pub fn without_nimstring() -> Self {
        Self { ignores_nimstring: true, ..Self::default() }
    }

    /// The computer that takes over where captures are compulsory.
    fn forced(&mut self, game: &Position) -> Option<&mut must_capture::Computer> {
        if !game.must_capture {
            self.forced = None;
        } else if self.forced.is_none() {
            (self.tables, self.forced) = (Tables::default(), Some(Default::default()));
        }
        self.forced.as_mut()
    }
}

impl Opponent<Position> for Computer {
    fn turn(&mut self, game: &Position, level: Level, seed: u64, limits: &mut Limits) -> Vec<Line> {
        if let Some(forced) = self.forced(game) {
            return forced.turn(game, level, seed, limits);
        }
        let Skill { novice, mut expert, attention } = Skill::of(level);
        expert.knows_nimstring &= !self.ignores_nimstring;
        let (mover, mut game) = (game.mover, game.clone());
        let (mut turn, mut rng) = (Vec::new(), Rng::with_seed(seed));
        while game.to_move() == Some(mover) {
            let lines = if rng.f32() < attention {
                expert.lines(&game, &mut self.tables, &mut rng, limits)
            } else {
                Vec::from_iter(novice.line(&Graph::new(&game), !turn.is_empty(), &mut rng))
            };
            if lines.is_empty() || lines.iter().any(|line| game.play(line).is_err()) {
                break;
            }
            turn.extend(lines);
        }
        turn
    }

    fn evaluate(&mut self, game: &Position, limits: &mut Limits) -> Evaluation {
        match self.forced(game) {
            Some(forced) => forced.evaluate(game, limits),
            None => analysis::evaluate(game, &mut self.tables.exact, limits),
        }
    }

    fn options(&mut self, game: &Position, limits: &mut Limits) -> Vec<(Line, Evaluation)> {
        match self.forced(game) {
            Some(forced) => forced.options(game, limits),
            None => analysis::options(game, &mut self.tables.exact, limits),
        }
    }

    fn explain(
        &mut self,
        game: &Position,
        played: &Line,
        better: &Line,
        limits: &mut Limits,
    ) -> Option<Explanation> {
        explain::explain(game, *played, *better, limits)
    }
}
