//! Matches between the top level and two simple players, for tests and benchmarks. A move that is
//! not legal panics.

use fastrand::Rng;
use napkin_game::opponent::{Level, Opponent};
use napkin_game::{Game, Limits, Outcome, Player};
use std::fmt::{self, Display};
use std::time::Duration;

/// A player to measure the computer against.
#[derive(Clone, Copy, Debug)]
pub enum Rival {
    /// Plays any legal move.
    Random,
    /// Plays any of the moves that add the most to its lead at once.
    Greedy,
}

impl Rival {
    fn choose<G: Game>(self, game: &G, mover: Player, rng: &mut Rng) -> G::Move {
        let mut moves = game.moves();
        rng.shuffle(&mut moves);
        let lead_after = |mv: &G::Move| {
            let mut after = game.clone();
            after.play(mv).expect("a listed move is legal");
            let points = |player| i64::from(after.score(player).unwrap_or(0));
            points(mover) - points(mover.next(game.players()))
        };
        let chosen = match self {
            Self::Random => moves.pop(),
            Self::Greedy => moves.into_iter().max_by_key(lead_after),
        };
        chosen.expect("the mover has a move")
    }
}

/// The terms of a match.
#[derive(Clone, Copy, Debug)]
pub struct Trial {
    /// The computer's level.
    pub level: Level,
    /// How many games. The computer takes each seat in turn.
    pub games: usize,
    /// The computer's time for a turn.
    pub time: Duration,
}

/// How the computer did.
#[derive(Clone, Copy, Debug, Default)]
pub struct Results {
    /// Games won outright.
    pub wins: usize,
    /// Games drawn.
    pub draws: usize,
    /// Games lost.
    pub losses: usize,
    /// Its longest turn.
    pub slowest: Duration,
}

impl Trial {
    /// The top level, on the terms `[GAMES [MILLISECONDS]]`. Words that are not numbers are skipped.
    pub fn from_arguments(words: impl IntoIterator<Item = String>) -> Self {
        let mut numbers = words.into_iter().filter_map(|word| word.parse::<u32>().ok());
        let (games, millis) = (numbers.next().unwrap_or(100), numbers.next().unwrap_or(1700));
        Self {
            level: Level::TOP,
            games: games as usize,
            time: Duration::from_millis(millis.into()),
        }
    }

    /// Plays the match.
    pub fn run<G: Game, O: Opponent<G>>(self, start: &G, rival: Rival) -> Results {
        let (mut computer, mut rng) = (O::default(), Rng::with_seed(1));
        let mut results = Results::default();
        for seat in (0..start.players()).cycle().take(self.games).map(Player) {
            let mut game = start.clone();
            while let Some(mover) = game.to_move() {
                let mut limits = Limits::new().with_time(self.time).with_memory(256 << 20);
                let turn = if mover == seat {
                    let turn = computer.turn(&game, self.level, rng.u64(..), &mut limits);
                    results.slowest = results.slowest.max(limits.progress().elapsed);
                    turn
                } else {
                    vec![rival.choose(&game, mover, &mut rng)]
                };
                assert!(!turn.is_empty(), "{game}: the turn is empty");
                turn.iter().for_each(|mv| game.play(mv).expect("the move is legal"));
            }
            match game.outcome(seat) {
                Some(Outcome::Win) => results.wins += 1,
                Some(Outcome::Draw) => results.draws += 1,
                _ => results.losses += 1,
            }
        }
        results
    }
}

impl Display for Results {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { wins, draws, losses, slowest } = self;
        write!(f, "{wins} won, {draws} drawn, {losses} lost, slowest turn {slowest:.0?}")
    }
}
