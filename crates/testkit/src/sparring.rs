//! Games between levels, for tests and benchmarks. A turn that is not legal and whole panics.

use fastrand::Rng;
use napkin_game::opponent::{Level, Opponent};
use napkin_game::{Game, Limits, Outcome, Player};
use std::fmt::{self, Display};
use std::time::{Duration, Instant};

/// The limits that the computer plays under in the browser.
pub fn usual_limits() -> Limits {
    Limits::new().with_time(Duration::from_millis(1700)).with_memory(256 << 20)
}

/// The same with a tenth of a second, for matches that would otherwise take hours.
pub fn brisk_limits() -> Limits {
    usual_limits().with_time(Duration::from_millis(100))
}

/// Limits that have run out already.
pub fn no_time() -> Limits {
    Limits::new().with_time(Duration::ZERO)
}

/// The level with this number.
pub fn level(number: u8) -> Level {
    Level::new(number).expect("a level from 1 to 5")
}

/// A computer at one level, with its own seeds and its own stopwatch.
pub struct Contestant<O> {
    computer: O,
    level: Level,
    limits: fn() -> Limits,
    rng: Rng,
    /// The longest that it has taken over a turn.
    pub slowest: Duration,
}

impl<O: Default> Contestant<O> {
    /// A contestant who gets new `limits` for each turn.
    pub fn new(level: Level, limits: fn() -> Limits) -> Self {
        let rng = Rng::with_seed(level.number().into());
        Self { computer: O::default(), level, limits, rng, slowest: Duration::ZERO }
    }

    /// The same contestant with another computer.
    pub fn with(self, computer: O) -> Self {
        Self { computer, ..self }
    }

    /// Drops all that the computer has proved.
    pub fn forget(&mut self) {
        self.computer = O::default();
    }

    /// Plays one turn.
    pub fn play<G: Game>(&mut self, game: &mut G)
    where
        O: Opponent<G>,
    {
        let (seed, started) = (self.rng.u64(..), Instant::now());
        let turn = self.computer.turn(game, self.level, seed, &mut (self.limits)());
        self.slowest = self.slowest.max(started.elapsed());
        let mover = game.to_move();
        for mv in turn {
            assert_eq!(game.to_move(), mover, "{game}: the turn goes on too long");
            game.play(&mv).unwrap_or_else(|illegal| panic!("{game}: {illegal}"));
        }
        assert_ne!(game.to_move(), mover, "{game}: the turn stops short");
    }

    /// Plays a game from each of `seats` in turn, against a rival who takes all the others.
    pub fn meet<G: Game>(
        &mut self,
        rival: &mut Self,
        start: &G,
        seats: impl IntoIterator<Item = Player>,
    ) -> Score
    where
        O: Opponent<G>,
    {
        let mut score = Score::default();
        for seat in seats {
            let mut game = start.clone();
            while let Some(mover) = game.to_move() {
                if mover == seat { self.play(&mut game) } else { rival.play(&mut game) }
            }
            score.games += 1;
            score.wins += usize::from(game.outcome(seat) == Some(Outcome::Win));
        }
        score
    }
}

/// The seats for a number of games, going round the table.
pub fn by_turns(games: usize, players: u8) -> impl Iterator<Item = Player> {
    (0..players).cycle().take(games).map(Player)
}

/// How a contestant did.
#[derive(Clone, Copy, Debug, Default)]
pub struct Score {
    /// Games won outright.
    pub wins: usize,
    /// Games played.
    pub games: usize,
}

impl Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} of {} ({}%)", self.wins, self.games, 100 * self.wins / self.games.max(1))
    }
}

/// Plays a level against the one below it, and says in a line how that went.
pub fn rung<G: Game, O: Opponent<G>>(start: &G, number: u8, games: usize) -> String {
    contest::<G, O>(start, [number, number - 1], games, usual_limits)
}

/// The same for the top level at a table of level 2s.
pub fn party<G: Game, O: Opponent<G>>(start: &G, games: usize) -> String {
    contest::<G, O>(start, [Level::TOP.number(), 2], games, usual_limits)
}

/// The same for any two levels, under any limits.
pub fn contest<G: Game, O: Opponent<G>>(
    start: &G,
    numbers: [u8; 2],
    games: usize,
    limits: fn() -> Limits,
) -> String {
    let [mut upper, mut lower] = numbers.map(|n| Contestant::<O>::new(level(n), limits));
    let score = upper.meet(&mut lower, start, by_turns(games, start.players()));
    let ([own, rival], slowest) = (numbers, upper.slowest);
    format!("level {own} against {rival} wins {score}, slowest turn {slowest:.1?}")
}

/// The most that any method takes beyond `time`, on any of the positions.
pub fn worst_overrun<G: Game, O: Opponent<G>>(
    computer: &mut O,
    games: &[G],
    time: Duration,
) -> Duration {
    let methods: [fn(&mut O, &G, &mut Limits); 3] = [
        |computer, game, limits| drop(computer.turn(game, Level::TOP, 0, limits)),
        |computer, game, limits| _ = computer.evaluate(game, limits),
        |computer, game, limits| drop(computer.options(game, limits)),
    ];
    let questions = games.iter().flat_map(|game| methods.map(|method| (game, method)));
    let overruns = questions.map(|(game, method)| {
        let mut limits = usual_limits().with_time(time);
        method(computer, game, &mut limits);
        limits.progress().elapsed.saturating_sub(time)
    });
    overruns.max().unwrap_or_default()
}

/// The position before each turn of a game that one level plays against itself.
pub fn history<G: Game, O: Opponent<G>>(mut game: G, level: Level) -> Vec<G> {
    let (mut contestant, mut games) = (Contestant::<O>::new(level, usual_limits), Vec::new());
    while game.to_move().is_some() {
        games.push(game.clone());
        contestant.play(&mut game);
    }
    games
}
