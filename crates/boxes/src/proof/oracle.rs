//! All that a proof asks of the solver.

use crate::{Line, Position, Solver};
use napkin_checker::coins::{Bounds, Reduced};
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
    /// The checker's strings, which are the undrawn lines of the claim.
    lines: Vec<Line>,
    /// The position last asked about.
    position: Position,
}

impl<'a> Oracle<'a> {
    pub fn new(solver: &'a mut Solver, claim: &Position, limits: &'a mut Limits) -> Self {
        let (lines, position) = (claim.undrawn().collect(), claim.clone());
        Self { memory: limits.memory(), solver, limits, reserved: 0, lines, position }
    }

    /// Obeys the limits, when the proof's facts take up `bytes`.
    pub fn pause(&mut self, bytes: usize) -> Result<()> {
        if bytes > self.reserved {
            // Fitting the solver's tables is too slow to do for every step.
            self.reserve(bytes + (64 << 10));
            self.solver.fit(self.limits).map_err(Stopped)?;
        }
        self.limits.spend(self.lines.len()).map_err(Stopped)
    }

    fn reserve(&mut self, bytes: usize) {
        self.reserved = bytes;
        *self.limits = std::mem::take(self.limits).with_memory(self.memory.saturating_sub(bytes));
    }

    /// What is known of a position's value without a search.
    pub fn known(&mut self, reduced: &Reduced) -> Bounds {
        self.set_position(reduced);
        let (lower, upper) = self.solver.known_value(&self.position).into_inner();
        Bounds { lower, upper }
    }

    pub fn is_at_least(&mut self, reduced: &Reduced, target: i32) -> Result<bool> {
        self.set_position(reduced);
        self.solver.is_at_least(&self.position, target as i16, self.limits).map_err(Stopped)
    }

    fn set_position(&mut self, reduced: &Reduced) {
        for (line, &is_cut) in self.lines.iter().zip(reduced.cut()) {
            self.position.drawn[line.index()] = is_cut;
        }
    }
}

impl Drop for Oracle<'_> {
    fn drop(&mut self) {
        self.reserve(0);
    }
}
