//! napkin as an engine. A bad command gets an error, and then any reply that its sender waits for.

use super::go::Go;
use super::lines::{complain, say};
use super::search::{NO_MOVE, Plan, Search, Task};
use super::settings::Settings;
use crate::memory;
use napkin_engine::{Budget, Computers, Options, Record, Session};
use napkin_game::{Outcome, Player};
use napkin_search::intern::mix;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

const NO_POSITION: &str = "there is no position, since the last one was refused";

pub struct Engine {
    /// What `startpos` means.
    start: Record,
    /// `None` after a refused `position`: the sender no longer means the one before.
    session: Option<Box<dyn Session>>,
    settings: Settings,
    /// The most for one search, whatever `go` allows.
    longest: Duration,
    computers: Computers,
    searches: u64,
    search: Option<Search>,
    plan: Option<Plan>,
}

impl Engine {
    pub fn new(session: Box<dyn Session>, settings: Settings, longest: Duration) -> Self {
        let start = Record { drawing: None, ..session.record().clone() };
        let (session, computers) = (Some(session), Computers::default());
        Self { start, session, settings, longest, computers, searches: 0, search: None, plan: None }
    }

    /// Carries out a line, and says whether more are wanted.
    pub fn hear(&mut self, line: Result<String, String>) -> bool {
        // A line that could not be read may have been a `position`.
        let line = line.inspect_err(|_| self.session = None);
        let heard =
            line.and_then(|line| match Vec::from_iter(line.split_whitespace()).split_first() {
                Some((command, words)) => self.obey(&command.to_ascii_lowercase(), words),
                None => Ok(true),
            });
        heard.inspect_err(|error| complain(error)).unwrap_or(true)
    }

    /// Lets a search that is under way give its move.
    pub fn finish(&mut self) {
        if let Some(search) = self.search.take() {
            self.plan = search.finish();
        }
    }

    fn obey(&mut self, command: &str, words: &[&str]) -> Result<bool, String> {
        match (command, words) {
            ("ugi", _) => {
                say(concat!("id name napkin ", env!("CARGO_PKG_VERSION")));
                say("id author the napkin project");
                self.settings.declarations().iter().for_each(|line| say(line));
                say("ugiok");
            }
            ("isready", _) => say("readyok"),
            ("setoption", ["name", name, "value", value]) => self.settings.set(name, value)?,
            ("setoption", _) => return Err("expected `setoption name NAME value NUMBER`".into()),
            ("uginewgame", _) => {
                self.finish();
                (self.computers, self.plan) = Default::default();
                self.set_position(&["startpos"])?;
            }
            ("position", _) => self.set_position(words)?,
            ("query", _) => say(&format!("response {}", self.answer(words))),
            ("go", _) => self
                .go(&Go::read(words, complain))
                .inspect_err(|error| complain(error))
                .unwrap_or_else(|_| say(NO_MOVE)),
            ("stop" | "quit", _) => {
                self.search.iter().for_each(Search::stop);
                self.finish();
            }
            _ => {
                return Err(format!(
                    "the commands are ugi, isready, setoption, uginewgame, position, query, go, \
                     stop and quit, not `{command}`"
                ));
            }
        }
        Ok(command != "quit")
    }

    fn set_position(&mut self, words: &[&str]) -> Result<(), String> {
        self.session = None;
        // Some senders write `moves` before every move.
        let mut parts = words.split(|&word| word == "moves");
        let record =
            match parts.next() {
                Some(["startpos"]) => self.start.clone(),
                Some(["fen", position @ ..]) => Record {
                    game: self.start.game.clone(),
                    start: position.join(" "),
                    options: Options { to_move: None, surface: None, ..self.start.options.clone() },
                    ..Record::default()
                },
                _ => return Err(
                    "expected `position startpos` or `position fen POSITION`, and then any `moves`"
                        .into(),
                ),
            };
        let mut session = record.open().map_err(|error| format!("bad position: {error}"))?;
        for (number, name) in (1..).zip(parts.flatten()) {
            session
                .advance(name)
                .map_err(|error| format!("move {number}, `{name}`: {}", error.error))?;
        }
        self.session = Some(session);
        Ok(())
    }

    /// Without a position the game is over and has no result, which ends the sender's game loop.
    fn answer(&self, question: &[&str]) -> String {
        let session = self.session.as_deref();
        if session.is_none() {
            complain(NO_POSITION);
        }
        let mover = session.and_then(Session::to_move);
        match &*question.join(" ").to_ascii_lowercase() {
            "p1turn" => (mover == Some(Player::A)).to_string(),
            "gameover" => mover.is_none().to_string(),
            "result" => {
                String::from(match session.and_then(|session| session.outcome(Player::A)) {
                    Some(Outcome::Win) => "p1win",
                    Some(Outcome::Loss) => "p2win",
                    Some(Outcome::Draw) => "draw",
                    None => "none",
                })
            }
            _ => {
                complain("`query` takes p1turn, gameover or result");
                "none".into()
            }
        }
    }

    fn go(&mut self, go: &Go) -> Result<(), String> {
        self.finish();
        let session = self.session.as_ref().ok_or(NO_POSITION)?;
        let (game, mover) = (session.record(), session.to_move().ok_or("the game is over")?);
        if let Some(next) =
            self.plan.as_ref().and_then(|plan| plan.next(game)).filter(|_| !go.is_infinite)
        {
            say(&format!("bestmove {next}"));
            return Ok(());
        }
        let Settings { level, threads, megabytes, seed } = self.settings;
        let stop = Arc::<AtomicBool>::default();
        let time = go.time(mover).min(self.longest);
        let mut budget =
            crate::memory::within_cap(Budget::new(time, stop.clone(), self.computers.clone()));
        (budget.memory, budget.threads) = (
            memory::for_tables(memory::cap(Some(megabytes << 20))),
            threads.min(memory::most_threads()),
        );
        budget.nodes = go.nodes.unwrap_or(u64::MAX);
        self.searches += 1;
        let seed = mix(mix(seed) ^ self.searches);
        let task = Task {
            game: game.clone(),
            level,
            seed,
            budget,
            stop,
            is_infinite: go.is_infinite,
            is_timed: time < Duration::MAX,
        };
        self.search = Some(Search::start(task).map_err(|error| format!("cannot search: {error}"))?);
        Ok(())
    }
}
