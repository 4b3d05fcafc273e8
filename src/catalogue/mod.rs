//! The games that napkin knows. Commands reach a game only through its [`Entry`].

mod boxes;
mod nazareno;
mod options;
mod planar;
mod polyp;
mod rules;
mod sprouts;
mod surface;
mod undrawn;
mod variant;

pub use options::Options;
pub use planar::check_drawable;
pub use rules::Rules;
pub use sprouts::SPROUTS;
pub use surface::Surface;
pub use undrawn::Undrawn;

use crate::exit::note;
use crate::record::{self, End, Flaw, Record};
use crate::report::{self, Findings, Report, Verdict};
use crate::table::{Computers, Table};
use napkin_checker::scribe::Unfinished;
use napkin_game::{Game, InputError, Limits, Stop};
use napkin_sprouts::{Convention, Solver};
use std::collections::HashMap;
use std::io::Write;

const FOR_TWO: &str = "only games of two players are solved";

type Reader<T> = fn(&str, &Options) -> Result<T, InputError>;

pub struct Entry {
    /// What the command line calls it.
    pub name: &'static str,
    pub title: &'static str,
    /// The forms that a position takes.
    pub positions: &'static str,
    /// A small position.
    pub example: &'static str,
    /// The flags that apply to it, among those that do not apply to every game.
    pub flags: &'static [&'static str],
    pub read: Reader<Box<dyn Problem>>,
    /// A sensible first game to play.
    pub start: &'static str,
    /// Replays a record.
    pub open: fn(Record) -> Opened,
}

type Opened = Result<Box<dyn Table>, Flaw>;

pub static GAMES: &[Entry] = &[
    boxes::BOXES,
    boxes::TRIANGLES,
    boxes::COINS,
    nazareno::NAZARENO,
    polyp::POLYP,
    sprouts::SPROUTS,
    planar::WEEDS,
    planar::POINT_SET,
    planar::BRUSSELS,
];

pub fn find(name: &str) -> Result<&'static Entry, String> {
    GAMES
        .iter()
        .find(|entry| entry.name.eq_ignore_ascii_case(name))
        .ok_or_else(|| format!("`{name}` is not one of the games, which are {}", names(GAMES)))
}

/// As in a sentence: `a, b and c`.
fn names<'a>(entries: impl IntoIterator<Item = &'a Entry>) -> String {
    let list = Vec::from_iter(entries.into_iter().map(|entry| entry.name)).join(", ");
    list.rsplit_once(", ").map_or(list.clone(), |(most, last)| format!("{most} and {last}"))
}

/// The game that a position is most likely to be of.
pub fn guess(position: &str) -> &'static Entry {
    let rest = position.trim().trim_start_matches(|c: char| c.is_ascii_digit());
    let is_counted = rest.len() < position.trim().len();
    match rest.trim_start().chars().next() {
        Some(':') if is_counted => &boxes::TRIANGLES,
        _ if is_counted
            && (rest.is_empty() || rest.starts_with(['+', '-', '*', '.', '|', '!'])) =>
        {
            &sprouts::SPROUTS
        }
        _ if position.parse::<napkin_sprouts::Position>().is_ok() => &sprouts::SPROUTS,
        _ if position.to_lowercase().contains("-ground") => &boxes::COINS,
        _ => &boxes::BOXES,
    }
}

/// The position that a legal move leads to, on one line.
fn after<G: Game>(game: &G, mv: &G::Move) -> String {
    let mut after = game.clone();
    after.play(mv).map_or_else(|illegal| illegal.to_string(), |()| after.to_string())
}

/// What is wanted beyond the outcome or value and a best move.
#[derive(Clone, Copy, Default, clap::Args)]
pub struct Questions {
    /// Also solve every move
    #[arg(long)]
    pub moves: bool,
    /// Also find the nimber (sprouts)
    #[arg(long)]
    pub nimber: bool,
}

/// The solvers of a run. Their tables carry over from one position to the next.
#[derive(Default)]
pub struct Solvers {
    boxes: Option<napkin_boxes::Solver>,
    sprouts: HashMap<Convention, Solver>,
    pub others: Computers,
}

impl Solvers {
    pub fn boxes(&mut self) -> &mut napkin_boxes::Solver {
        self.boxes.get_or_insert_default()
    }

    pub fn sprouts(&mut self, convention: Convention) -> &mut Solver {
        self.sprouts.entry(convention).or_insert_with(|| Solver::with_convention(convention))
    }
}

/// The length of a proof that has been written.
pub type Steps = Result<u64, Unfinished<Stop>>;

/// A position that has been read, ready to solve.
pub trait Problem {
    fn solve(&self, solvers: &mut Solvers, questions: Questions, limits: &mut Limits) -> Findings;

    /// Writes a proof of the answer, in a game that takes `--proof`.
    fn prove(&self, _: &mut Solvers, _: Questions, _: &mut dyn Write, _: &mut Limits) -> Steps {
        Err(Unfinished::Unsupported("this game has no proofs".into()))
    }

    /// A record or the position may have set them, as well as a flag.
    fn rules(&self) -> Rules;

    /// Plays a random game from here through the conformance suite.
    #[cfg(test)]
    fn check_conformance(&self, options: &Options, seed: u64);
}

impl Entry {
    pub fn check_flags(&self, flags: impl IntoIterator<Item = String>) -> Result<(), String> {
        let Some(flag) = flags.into_iter().find(|flag| !self.flags.contains(&&**flag)) else {
            return Ok(());
        };
        let takers = GAMES.iter().filter(|entry| entry.flags.contains(&&*flag));
        let takers = names(takers);
        Err(format!("{flag} does not apply to {}, only to {takers}", self.name))
    }

    /// Reads a position, or takes the last one of a record or a link.
    pub fn problem(&self, text: &str, options: &Options) -> Result<Box<dyn Problem>, InputError> {
        let take = |end: End| {
            let cause = match end.players {
                _ if options.misere && !end.options.misere => sprouts::NOT_MISERE,
                2 => return (self.read)(end.position, end.options),
                _ => FOR_TWO,
            };
            Err(InputError::at(text, 0, cause))
        };
        let (problem, notes) = record::read_end(text, self.name, options, take)?;
        notes.iter().for_each(|text| note(text));
        Ok(problem)
    }

    /// Solves a position of this game, and measures the work.
    pub fn solve(
        &self,
        problem: &dyn Problem,
        solvers: &mut Solvers,
        questions: Questions,
        limits: &mut Limits,
    ) -> Report {
        let before = limits.progress();
        let Findings { position, verdict, text } = problem.solve(solvers, questions, limits);
        let after = limits.progress();
        Report {
            line: None,
            game: self.name,
            position,
            options: problem.rules(),
            solved: matches!(verdict, Verdict::Solved(_)),
            verdict,
            trusted: false,
            nodes: after.nodes - before.nodes,
            seconds: report::seconds(after.elapsed - before.elapsed),
            proof: None,
            text,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check(entry: &Entry, position: &str, options: &Options, games: u64) {
        let problem = (entry.read)(position, options).unwrap();
        (0..games).for_each(|seed| problem.check_conformance(options, seed));
    }

    #[test]
    fn every_game_conforms() {
        for entry in GAMES {
            check(entry, entry.example, &Options::default(), 40);
        }
    }

    #[test]
    fn every_board_conforms() {
        use options::Board::{Icelandic, Swedish, Torus};
        for (game, size, board) in [
            ("boxes", "3x4", Swedish),
            ("boxes", "2x3", Icelandic),
            ("boxes", "3x3", Torus),
            ("boxes", "2x2", Torus),
            ("boxes", "1x3", Torus),
            ("triangles", "4", Swedish),
            ("nazareno", "3x4", Swedish),
        ] {
            let options = Options { board: Some(board), ..Options::default() };
            check(find(game).unwrap(), size, &options, 10);
        }
    }

    #[test]
    fn every_rule_option_conforms() {
        for (game, start, key, value) in [
            ("boxes", "3x3", "must-capture", "yes"),
            ("triangles", "3", "must-capture", "yes"),
            ("coins", boxes::COINS.start, "must-capture", "yes"),
            ("polyp", "4x4", "shapes", "all"),
            ("sprouts", "3", "misere", "yes"),
            ("sprouts", "3", "surface", "torus"),
            ("weeds", "3", "ration", "1"),
            ("polyp", "4x4", "overlap-own", "yes"),
        ] {
            let mut options = Options::default();
            assert_eq!(options.set(key, value), Ok(true));
            check(find(game).unwrap(), start, &options, 10);
        }
    }

    #[test]
    fn small_and_large_games_of_sprouts_conform() {
        for spots in ["1", "2", "3", "7"] {
            check(find("sprouts").unwrap(), spots, &Options::default(), 20);
        }
    }
}
