//! Writes proofs. It walks the solver's table from the root, and writes the steps that the claim needs.

mod steps;
mod writer;

use super::Solver;
use crate::{Convention, Position};
use napkin_checker::Worth;
use napkin_checker::writer::ProofWriter;
use napkin_checker::writer::Unfinished::{self, Stopped};
use napkin_game::{Limits, Outcome};
use std::io::Write;
use std::sync::atomic::Ordering::Relaxed;
use steps::Steps;
use writer::{Result, Writer};

impl Solver {
    /// Writes a proof of a position's outcome, and counts its steps.
    pub fn prove_outcome(
        &mut self,
        position: &Position,
        out: &mut dyn Write,
        limits: &mut Limits,
    ) -> Result<u64> {
        let worth = match self.outcome(position, limits).map_err(Stopped)? {
            Outcome::Win => Worth::Win,
            _ => Worth::Loss,
        };
        self.prove(position, worth, out, limits)
    }

    /// Writes a proof of a position's nimber, and counts its steps.
    pub fn prove_nimber(
        &mut self,
        position: &Position,
        out: &mut dyn Write,
        limits: &mut Limits,
    ) -> Result<u64> {
        if self.convention() == Convention::Misere {
            return Err(Unfinished::Unsupported("misère play has proofs only of outcomes".into()));
        }
        let nimber = self.nimber(position, limits).map_err(Stopped)?;
        self.prove(position, Worth::Nimber(nimber.0), out, limits)
    }

    fn prove(
        &mut self,
        position: &Position,
        worth: Worth,
        out: &mut dyn Write,
        limits: &mut Limits,
    ) -> Result<u64> {
        limits.check().map_err(Stopped)?;
        let (text, convention) = (position.to_string(), self.convention());
        text.parse::<napkin_checker::sprouts::Position>().map_err(Unfinished::Unsupported)?;
        let rules = convention.rules(position.is_planar());
        let output = ProofWriter::begin(out, ["sprouts", &rules, &text], worth)?;
        let mut steps = Steps::new(output, convention);
        self.lands.all().for_each(|(_, land)| land.is_written.store(false, Relaxed));
        // When memory runs out the walk starts again, and passes over the nimbers that it has written.
        self.search(limits, |lands, cluster, limits| {
            match Writer::new(lands, cluster, limits, &mut steps).prove(position, worth) {
                Err(Stopped(stop)) => Err(stop),
                result => Ok(result),
            }
        })
        .map_err(Stopped)??;
        Ok(steps.end()?)
    }
}
