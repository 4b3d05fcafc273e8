//! A logbook's runs as the entries of a database. A run is checked by playing it again.

use crate::logbook::{self, Logbook};
use crate::run::Run;
use napkin_game::database::{DatabaseError, Store};
use napkin_game::{InputError, Limits, Stop};
use std::io;

impl Logbook {
    fn read(&self, entry: &str) -> Result<(u64, Run), InputError> {
        let run = logbook::read(entry, self.experiment.job(1));
        run.filter(|(number, _)| *number < u64::MAX / 2)
            .ok_or_else(|| InputError::at(entry, 0, "this is no run of this lattice"))
    }
}

impl Store for Logbook {
    fn rules(&self) -> Vec<String> {
        vec![self.experiment.rules()]
    }

    fn empty(&self) -> Box<dyn Store> {
        Box::new(Self::new(self.experiment))
    }

    fn learn(&mut self, entry: &str, limits: &mut Limits) -> Result<(), DatabaseError> {
        let (number, run) = self.read(entry)?;
        if self.has(number, &run) == Some(false) {
            let cause = format!("this contradicts what is already known of run {number}");
            return Err(InputError::at(entry, 0, cause).into());
        }
        Ok(self.note(number, &run, limits.memory())?)
    }

    fn hint(&mut self, entry: &str, _: &mut Limits) -> Result<usize, DatabaseError> {
        Ok(self.read(entry).map(|_| 0)?)
    }

    fn confirm(&mut self, entry: &str) -> Option<bool> {
        let (number, run) = self.read(entry).ok()?;
        self.has(number, &run)
    }

    fn check(&mut self, entry: &str, limits: &mut Limits) -> Result<bool, Stop> {
        let Ok((number, run)) = self.read(entry) else { return Ok(false) };
        self.experiment.play(number..number + 1, Some(self), limits, |_, _| {})?;
        Ok(self.has(number, &run) == Some(true))
    }

    fn each_entry(&self, take: &mut dyn FnMut(&str) -> io::Result<()>) -> io::Result<()> {
        self.lock().lines.values().try_for_each(|line| take(line))
    }

    fn memory(&self) -> usize {
        self.lock().bytes
    }
}
