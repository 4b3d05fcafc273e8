//! The computer as a player and as an analyst. docs/playing/opponents.md describes the levels.

mod lands;
mod moves;
mod multiplayer;
mod two_player;

pub use lands::Land;
pub(crate) use lands::split;

use crate::play::moves::{natural, varied};
use crate::{Convention, Move, Position, Solver, Sprouts};
use fastrand::Rng;
use moves::Candidate;
use multiplayer::Multiplayer;
use napkin_game::opponent::{Evaluation, Level, Opponent};
use napkin_game::{CompactSort, Game, Limits, Outcome};
use two_player::{TwoPlayer, is_in_reach};

/// The most moves that [`Opponent::options`] gives.
const MOST_OPTIONS: usize = 60;
/// The part of the time that may go on listing moves.
const LISTING: f64 = 0.4;
/// The part of the time that a level below the top may think for.
const HANDICAPPED_THINKING: f64 = 0.15;

/// The handicaps of a level below the top.
struct Handicap {
    /// With this many lives left or fewer, it can tell whether a move wins.
    lives: usize,
    /// How many moves it considers.
    moves: usize,
    /// The chance that it searches a position that is small enough, instead of moving at random.
    attention: f32,
}

impl Handicap {
    /// The figures were fitted to matches between neighbouring levels.
    fn of(level: Level) -> Option<Self> {
        match level.number() {
            1 => Some(Self { lives: 0, moves: 1, attention: 0.0 }),
            2 => Some(Self { lives: 11, moves: 10, attention: 0.72 }),
            3 => Some(Self { lives: 18, moves: 40, attention: 0.77 }),
            4 => Some(Self { lives: usize::MAX, moves: 400, attention: 0.88 }),
            _ => None,
        }
    }
}

/// Plays and analyses Sprouts.
///
/// ```
/// use napkin_game::opponent::{Evaluation, Level, Opponent};
/// use napkin_game::{Game, Limits};
/// use napkin_sprouts::{Computer, Sprouts};
///
/// let (mut computer, limits) = (Computer::default(), &mut Limits::new());
/// let (mut game, seed): (Sprouts, _) = ("3".parse()?, 1);
/// for mv in computer.turn(&game, Level::TOP, seed, limits) {
///     game.play(&mv)?;
/// }
/// assert_eq!(computer.evaluate(&game, limits), Evaluation::proved(-1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Default)]
pub struct Computer {
    solver: Solver,
}

impl Computer {
    /// The lands that still have a move, smallest first, with each nimber that is proved in time.
    /// Misère play has no use for nimbers, and gets none.
    pub fn lands(&mut self, game: &Sprouts, limits: &mut Limits) -> Vec<Land> {
        self.prepare(game, limits);
        let is_normal = game.convention() == Convention::Normal;
        let mut lands = lands::split(game, &mut self.solver);
        for land in lands.iter_mut().filter(|land| is_normal && is_in_reach(&land.position)) {
            land.nimber = self.solver.nimber(&land.position, limits).ok();
        }
        lands
    }

    /// Replaces the solver if its convention is wrong or its memory is half full. Shrinking a full
    /// table would take longer than a player waits.
    fn prepare(&mut self, game: &Sprouts, limits: &Limits) {
        let is_full = self.solver.lands.memory() > limits.memory() / 2;
        if is_full || self.solver.convention() != game.convention() {
            self.solver = Solver::with_convention(game.convention());
        }
    }

    /// Gets ready for a question about a game, and reduces its position.
    fn prepare_position(&mut self, game: &Sprouts, limits: &Limits) -> Position {
        self.prepare(game, limits);
        self.solver.reduce(&game.position())
    }

    fn distinct(
        &mut self,
        game: &Sprouts,
        moves: Vec<Move>,
        limits: &mut Limits,
    ) -> Vec<Candidate> {
        limits.share(LISTING, |limits| moves::distinct(game, moves, &mut self.solver, limits))
    }
}

impl Opponent<Sprouts> for Computer {
    fn turn(&mut self, game: &Sprouts, level: Level, seed: u64, limits: &mut Limits) -> Vec<Move> {
        let (position, handicap) = (self.prepare_position(game, limits), Handicap::of(level));
        let rng = &mut Rng::with_seed(seed);
        let searches = handicap.as_ref().is_none_or(|handicap| {
            position.lives() <= handicap.lives && rng.f32() < handicap.attention
        }) && (game.players() == 2 || position.lives() <= multiplayer::HORIZON);
        if !searches || !is_in_reach(&position) || limits.check().is_err() {
            return natural(game, 1, rng);
        }
        let moves = match &handicap {
            Some(handicap) => natural(game, handicap.moves, rng),
            None => varied(game, rng),
        };
        let candidates = self.distinct(game, moves, limits);
        let part = if handicap.is_some() { HANDICAPPED_THINKING } else { 1.0 };
        let best = limits.share(part, |limits| match (game.players(), handicap) {
            (2, None) => TwoPlayer(&mut self.solver).best(&candidates, rng, limits),
            (2, Some(_)) => {
                TwoPlayer(&mut self.solver).first_winner(&candidates, limits).unwrap_or(0)
            }
            (players, _) => Multiplayer::new(&mut self.solver, players).best(&candidates, limits),
        });
        let best = candidates.into_iter().nth(best);
        Vec::from_iter(best.map(|best| moves::vary_untouched(game, best.mv, rng)))
    }

    fn evaluate(&mut self, game: &Sprouts, limits: &mut Limits) -> Evaluation {
        let position = self.prepare_position(game, limits);
        match is_in_reach(&position).then(|| self.solver.outcome(&position, limits)) {
            Some(Ok(outcome)) => Evaluation::proved(if outcome == Outcome::Win { 1 } else { -1 }),
            // Nothing short of a proof says who is ahead in Sprouts.
            _ => Evaluation::estimated(0.0),
        }
    }

    fn options(&mut self, game: &Sprouts, limits: &mut Limits) -> Vec<(Move, Evaluation)> {
        let position = self.prepare_position(game, limits);
        let moves = varied(game, &mut Rng::with_seed(0));
        let mut candidates = self.distinct(game, moves, limits);
        if !is_in_reach(&position) {
            let unknown = |candidate: Candidate| (candidate.mv, Evaluation::estimated(0.0));
            return candidates.into_iter().take(MOST_OPTIONS).map(unknown).collect();
        }
        let mut two_player = TwoPlayer(&mut self.solver);
        if let Some(winner) = two_player.find_winner(&candidates, limits) {
            candidates.swap(0, winner);
        }
        candidates.truncate(MOST_OPTIONS);
        // Each move first gets a fair part of the time, so that a hard one holds up no easy ones.
        for part in [1.0 / MOST_OPTIONS as f64, 1.0] {
            for candidate in &candidates {
                limits.share(part, |limits| two_player.outcome(&candidate.after, limits));
            }
        }
        let mut options: Vec<_> =
            candidates.iter().map(|next| (next.mv.clone(), two_player.evaluate(next))).collect();
        options.compact_sort_by(|(_, a), (_, b)| b.margin.total_cmp(&a.margin));
        options
    }
}
