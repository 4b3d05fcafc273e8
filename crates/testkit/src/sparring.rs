//! Matches of the computer against its other levels and against two simple players. A turn that is
//! illegal or incomplete panics.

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

/// A computer at one level, with its own seeds.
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
        play_turn(game, &turn);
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
        let play = |game: &mut G, is_own| if is_own { self.play(game) } else { rival.play(game) };
        let Results { wins, draws, losses, .. } = play_match(start, seats, play);
        Score { wins, games: wins + draws + losses }
    }
}

/// The seats for a number of games, taking each in turn.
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

/// The same for the top level against level 2 in every other seat.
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

/// A player to measure the computer against.
#[derive(Clone, Copy, Debug)]
pub enum Rival {
    /// Plays any legal move.
    Random,
    /// Plays any of the moves that add the most to its lead at once.
    Greedy,
}

impl Rival {
    fn play<G: Game>(self, game: &mut G, rng: &mut Rng) {
        let Some(mover) = game.to_move() else { return };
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
        game.play(&chosen.expect("the mover has a move")).expect("a listed move is legal");
    }
}

/// The terms of a match against a [`Rival`].
#[derive(Clone, Copy, Debug)]
pub struct Trial {
    /// The computer's level.
    pub level: Level,
    /// How many games. The computer takes each seat in turn.
    pub games: usize,
    /// The computer's time for a turn.
    pub time: Duration,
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
        play_match(start, by_turns(self.games, start.players()), |game, is_own| {
            if is_own {
                let mut limits = usual_limits().with_time(self.time);
                let turn = computer.turn(game, self.level, rng.u64(..), &mut limits);
                play_turn(game, &turn);
            } else {
                rival.play(game, &mut rng);
            }
        })
    }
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

impl Display for Results {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { wins, draws, losses, slowest } = self;
        write!(f, "{wins} won, {draws} drawn, {losses} lost, slowest turn {slowest:.0?}")
    }
}

/// Plays a game from each of `seats`. `play` moves, and is told whether it does so for that seat.
fn play_match<G: Game>(
    start: &G,
    seats: impl IntoIterator<Item = Player>,
    mut play: impl FnMut(&mut G, bool),
) -> Results {
    let mut results = Results::default();
    for seat in seats {
        let mut game = start.clone();
        while let Some(mover) = game.to_move() {
            let started = Instant::now();
            play(&mut game, mover == seat);
            if mover == seat {
                results.slowest = results.slowest.max(started.elapsed());
            }
        }
        match game.outcome(seat) {
            Some(Outcome::Win) => results.wins += 1,
            Some(Outcome::Draw) => results.draws += 1,
            _ => results.losses += 1,
        }
    }
    results
}

fn play_turn<G: Game>(game: &mut G, turn: &[G::Move]) {
    let mover = game.to_move();
    for mv in turn {
        assert_eq!(game.to_move(), mover, "{game}: the turn goes on too long");
        game.play(mv).unwrap_or_else(|illegal| panic!("{game}: {illegal}"));
    }
    assert_ne!(game.to_move(), mover, "{game}: the turn stops short");
}
