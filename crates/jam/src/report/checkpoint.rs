//! How far a report has come: its game's moves, and the running sums of each experiment.

use super::Programme;
use crate::experiment::Tally;
use crate::{Experiment, Refusal, Summary, VERSION, sums};
use napkin_game::database::{self, DatabaseError};
use napkin_game::{InputError, Limits};
use std::collections::BTreeMap;
use std::io::{self, BufRead, Write};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// Of the entries. Each is a key, a colon and a value.
const FORMAT: u32 = 1;
/// The key of the game. Any other is an experiment's rules.
const MOVES: &str = "moves";

/// It can be saved while the work goes on.
pub struct Checkpoint {
    pub(super) programme: Programme,
    moves: Mutex<Vec<String>>,
    /// By the experiment's rules.
    tallies: BTreeMap<String, (Experiment, Tally)>,
}

impl Checkpoint {
    /// With nothing done.
    pub fn new(programme: Programme) -> Self {
        let tallies = programme.experiments().map(|own| (own.rules(), (own, own.empty_tally())));
        Self { programme, moves: Mutex::default(), tallies: tallies.collect() }
    }

    /// Takes up a saved one, unless that is of another format, version, seed or effort.
    pub fn load(&mut self, reader: impl BufRead, limits: &mut Limits) -> Result<(), DatabaseError> {
        database::read(reader, &[self.rules()], limits, |entry, _| {
            let foreign = || InputError::at(entry.text, 0, "this is no part of this report").into();
            self.restore(entry.text).ok_or_else(foreign)
        })
    }

    /// Writes a database.
    pub fn save(&self, writer: impl Write) -> io::Result<()> {
        let moves = format!("{MOVES}: {}", self.moves().join(" ")).trim_end().into();
        let experiments = self.tallies.iter().filter_map(|(rules, (_, tally))| {
            let summary = tally.summary();
            (summary.runs > 0).then(|| format!("{rules}: {}", sums::write(summary)))
        });
        database::write(writer, &self.rules(), [moves].into_iter().chain(experiments))
    }

    /// Of the game that is compared with the model.
    pub fn moves(&self) -> MutexGuard<'_, Vec<String>> {
        self.moves.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Plays the runs that one of the programme's experiments still lacks.
    pub(super) fn run(
        &self,
        experiment: Experiment,
        limits: &mut Limits,
    ) -> Result<Summary, Refusal> {
        let (_, tally) = &self.tallies[&experiment.rules()];
        experiment.resume(tally, limits)
    }

    fn rules(&self) -> String {
        let Programme { effort, seed } = self.programme;
        format!("jam report format {FORMAT} version {VERSION} seed {seed} effort {effort:?}")
    }

    fn restore(&mut self, line: &str) -> Option<()> {
        let (key, value) = line.trim_start().split_once(':')?;
        if key == MOVES {
            *self.moves() = value.split_whitespace().map(String::from).collect();
        } else {
            let (experiment, tally) = self.tallies.get_mut(key)?;
            let job = experiment.job(1);
            let summary = sums::read(value, job, self.programme.seed);
            *tally = Tally::new(job, summary.filter(|own| own.runs <= experiment.runs)?);
        }
        Some(())
    }
}
