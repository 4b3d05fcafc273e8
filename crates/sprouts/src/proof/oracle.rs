//! All that a proof asks of the solver.

use super::translate::position;
use crate::{Convention, Position, Solver};
use napkin_checker::sprouts::{Land, Move};
use napkin_checker::writer::Unfinished::{self, Stopped};
use napkin_game::{Limits, Stop};

pub type Result<T> = std::result::Result<T, Unfinished<Stop>>;

pub struct Oracle<'a> {
    solver: &'a mut Solver,
    limits: &'a mut Limits,
    /// The memory limit, for the solver and the proof together.
    memory: usize,
    /// The part of it that is withheld from the solver.
    reserved: usize,
}

impl<'a> Oracle<'a> {
    pub fn new(solver: &'a mut Solver, limits: &'a mut Limits) -> Self {
        Self { memory: limits.memory(), solver, limits, reserved: 0 }
    }

    pub fn convention(&self) -> Convention {
        self.solver.convention()
    }

    /// Obeys the limits, when the proof's facts take up `bytes`.
    pub fn pause(&mut self, bytes: usize) -> Result<()> {
        if bytes != self.reserved {
            self.reserve(bytes);
        }
        self.limits.spend(4).and_then(|()| self.solver.fit(self.limits)).map_err(Stopped)
    }

    fn reserve(&mut self, bytes: usize) {
        self.reserved = bytes;
        *self.limits = std::mem::take(self.limits).with_memory(self.memory.saturating_sub(bytes));
    }

    /// A sum's nimber, if that needs no search.
    pub fn recall<'b>(&mut self, sum: impl IntoIterator<Item = &'b Land>) -> Option<u8> {
        self.solver.known_nimber(&position(sum))
    }

    pub fn nimber(&mut self, land: &Land) -> Result<u8> {
        let nimber = self.solver.nimber(&position([land]), self.limits);
        nimber.and_then(|nimber| nimber.0.try_into().or(Err(Stop::Overflow))).map_err(Stopped)
    }

    /// Searches for a move that leads to a nimber.
    pub fn find_reply(&mut self, land: &Land, nimber: u8) -> Result<Option<Move>> {
        let options = land.position().moves().map(|mv| position(&land.after(&mv)));
        Ok(self.find(options, nimber)?.and_then(|index| land.position().moves().nth(index)))
    }

    /// Searches for the index of a position that has a nimber.
    pub fn find(
        &mut self,
        options: impl Iterator<Item = Position>,
        nimber: u8,
    ) -> Result<Option<usize>> {
        let (mut listed, mut bytes) = (Vec::new(), self.reserved);
        for option in options {
            // More than it takes for each life, with a region to itself.
            bytes += 128 * (option.lives() + 1);
            listed.push(option);
            self.pause(bytes)?;
        }
        self.solver.find_nimber(&listed, nimber, self.limits).map_err(Stopped)
    }
}

impl Drop for Oracle<'_> {
    fn drop(&mut self) {
        self.reserve(0);
    }
}
