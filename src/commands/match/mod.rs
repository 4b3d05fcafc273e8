mod folder;
mod summary;

use super::{Output, engine, game};
use crate::exit::{Exit, bad_input};
use crate::referee::{Entrant, Openings, Pace, Program, Referee};
use crate::supervisor::{LimitFlags, Supervisor, duration};
use anyhow::Result;
use folder::Folder;
use napkin_engine::{Entry, Options, Record};
use napkin_game::Stop;
use napkin_search::intern::mix;
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;
use summary::{Game, Summary};

/// Play two engines or levels against each other, and measure the difference in strength
#[derive(clap::Args)]
#[command(
    mut_arg("memory", |flag| flag.help("Set each engine's `hash` option, such as 500M or 4G")),
    mut_arg("threads", |flag| flag.help("Set each engine's `threads` option")),
    after_help = "\
Examples:
  napkin match boxes 5x5 3 2
  napkin match sprouts 6 5 4 --games 10 --clock 10s --increment 0.1s --save games"
)]
pub struct Arguments {
    #[arg(value_parser = game(), ignore_case = true)]
    game: &'static Entry,
    /// A size, a position or a record, a file that holds one, or - for standard input
    position: String,
    /// A level from 1 to 5, or in quotes a command that speaks the Universal Game Interface
    #[arg(value_name = "ENGINE")]
    first: Program,
    /// Its opponent
    #[arg(value_name = "ENGINE")]
    second: Program,
    /// An even number: each opening is played from both sides
    #[arg(long, value_name = "N", default_value = "20", value_parser = even)]
    games: usize,
    /// The time for each move
    #[arg(long, value_name = "TIME", default_value = "1s", value_parser = duration)]
    move_time: Duration,
    /// Instead, each side's time for the whole game
    #[arg(long, value_name = "TIME", value_parser = duration, conflicts_with = "move_time")]
    clock: Option<Duration>,
    /// What each move adds to the clock
    #[arg(long, value_name = "TIME", value_parser = duration, requires = "clock", conflicts_with = "move_time")]
    increment: Option<Duration>,
    /// An engine that is later than this loses the game
    #[arg(long, value_name = "TIME", default_value = "1s", value_parser = duration)]
    grace: Duration,
    /// The random turns that make an opening
    #[arg(long, value_name = "N", default_value_t = 2)]
    opening_turns: usize,
    /// Chooses the openings, and sets each engine's `seed` option
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Where the games go [default: the first of match-1, match-2 and so on that is free]
    #[arg(long, value_name = "FOLDER")]
    save: Option<PathBuf>,
    #[command(flatten)]
    options: Options,
    #[command(flatten)]
    limits: LimitFlags,
}

fn even(text: &str) -> Result<usize, &'static str> {
    let games = text.parse().ok().filter(|games| *games > 0 && games % 2 == 0);
    games.ok_or("games come in pairs, so expected an even number from 2")
}

impl Arguments {
    /// The game so far, and its start on one line.
    fn start(&self) -> Result<(Record, String)> {
        let mut session = engine::start(self.game, &self.position, &self.options)?;
        if session.to_move().is_none() {
            return Err(bad_input("the game is over, so there is nothing to play"));
        }
        session.show(0).map_err(bad_input)?;
        let mut record = Record { seats: Vec::new(), drawing: None, ..session.record().clone() };
        // A diagram may have B to move, where the line that engines get has the first player.
        if record.options.to_move.take().is_some() || record.start.trim().contains('\n') {
            record.start = session.position();
        }
        Ok((record, session.position()))
    }

    /// Whether `fen` is the game's usual start, also for an engine that was given the match's options.
    fn is_startpos(&self, fen: &str, options: &Options) -> bool {
        [&Options::default(), options].into_iter().all(|options| {
            let usual = engine::start(self.game, self.game.start, options);
            usual.is_ok_and(|usual| usual.position() == fen)
        })
    }

    fn entrant(&self, side: usize, start: &Record) -> Result<Entrant> {
        let program = [&self.first, &self.second][side];
        let options = [
            ("threads", self.limits.threads.map(|threads| threads.get() as u64)),
            ("hash", self.limits.memory.map(|bytes| bytes.div_ceil(1 << 20))),
            ("seed", Some(mix(mix(self.seed) ^ side as u64) >> 33)),
        ];
        let options = options.into_iter().filter_map(|(name, value)| Some((name, value?)));
        Entrant::start(program, start, options.collect()).map_err(|error| match program {
            Program::External(words) => bad_input(format!(
                "cannot start `{}`: {error}\nAn engine is a level from 1 to 5, or a command such as ./engine.",
                words[0]
            )),
            Program::Level(_) => anyhow::Error::new(error).context("cannot start napkin's engine"),
        })
    }

    fn pace(&self) -> Pace {
        let increment = self.increment.unwrap_or_default();
        self.clock.map_or(Pace::EachMove(self.move_time), |time| Pace::Clock { time, increment })
    }
}

pub fn run(arguments: &Arguments, output: Output) -> Result<Exit> {
    let (start, fen) = arguments.start()?;
    let rules = start.options.rules();
    let mut supervisor = Supervisor::start(&arguments.limits, true)?;
    let mut entrants = [arguments.entrant(0, &start)?, arguments.entrant(1, &start)?];
    let folder = Folder::new(arguments.save.as_deref())?;
    let is_startpos = arguments.is_startpos(&fen, &start.options);
    let referee = Referee { fen, is_startpos, pace: arguments.pace(), grace: arguments.grace };
    let mut openings = Openings::new(start, arguments.opening_turns, arguments.seed);
    let mut games = Vec::new();
    let ended = (0..arguments.games / 2).try_for_each(|_| -> Result<()> {
        let opening = openings.next().map_err(bad_input)?;
        for first in [0, 1] {
            let mut seats = entrants.each_mut();
            seats.rotate_left(first);
            let played = referee.play(&opening, seats, &mut supervisor.limits)?;
            let number = games.len() + 1;
            let game = Game::new(&played, first, folder.file(number));
            let words = game.words(&summary::names(&entrants));
            folder.save(number, &played.record, &words)?;
            games.push(game);
            if !output.quiet {
                _ = writeln!(io::stderr(), "Game {number} of {}: {words}", arguments.games);
            }
        }
        Ok(())
    });
    // Whatever ended the match, the games that were played still count.
    let summary = Summary::new(
        arguments.game.name,
        &referee.fen,
        rules,
        &entrants,
        games,
        &folder,
        ended.is_ok(),
    );
    output.print(&summary, || summary.text())?;
    match ended {
        Ok(()) => Ok(Exit::Done),
        Err(error) => error.downcast::<Stop>().map(|stop| supervisor.exit(stop)),
    }
}
