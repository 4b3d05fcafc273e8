//! Writes a proof's header, steps and end. Checking one uses nothing here.

use crate::{HEADING, VERSION, Worth};
use std::fmt::Arguments;
use std::io::{self, Write};

/// Why a proof was left unfinished. `S` says why a search stops.
#[derive(Debug, thiserror::Error)]
pub enum Unfinished<S> {
    /// The writer failed.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// A limit was reached.
    #[error("{0}")]
    Stopped(S),
    /// The solver gave an answer that cannot be proved.
    #[error("the solver's answers contradict each other")]
    Contradiction,
    /// The format has no proofs for this position.
    #[error("{0}")]
    Unsupported(String),
}

/// A proof being written.
pub struct ProofWriter<'a> {
    out: &'a mut dyn Write,
    steps: u64,
}

impl<'a> ProofWriter<'a> {
    /// Writes the header.
    pub fn begin(
        out: &'a mut dyn Write,
        [game, rules, position]: [&str; 3],
        worth: Worth,
    ) -> io::Result<Self> {
        writeln!(out, "{HEADING} {VERSION}\ngame {game}\nrules {rules}")?;
        writeln!(out, "position {position}\nclaim {worth}")?;
        Ok(Self { out, steps: 0 })
    }

    /// Writes a step.
    pub fn step(&mut self, step: Arguments) -> io::Result<()> {
        self.steps += 1;
        writeln!(self.out, "{step}")
    }

    /// Ends the proof, and counts its steps.
    pub fn end(self) -> io::Result<u64> {
        writeln!(self.out, "end").map(|()| self.steps)
    }
}
