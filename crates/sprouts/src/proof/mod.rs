//! Writes proofs. It walks the game with the checker's moves and lands, and asks the solver only
//! which way to go, so no shortcut or mistake of the solver can get into a proof.

mod misere;
mod oracle;
mod translate;

use crate::{Convention, Position, Solver};
use napkin_checker::Worth;
use napkin_checker::sprouts::{self as plain, Land, Move, Nimbers};
use napkin_checker::writer::{ProofWriter, Unfinished};
use napkin_game::{Limits, Outcome, sort_by_cached_key};
use oracle::{Oracle, Result};
use std::io::Write;

impl Solver {
    /// Writes a proof of a position's outcome, and counts its steps.
    pub fn prove_outcome(
        &mut self,
        position: &Position,
        out: &mut dyn Write,
        limits: &mut Limits,
    ) -> Result<u64> {
        let worth = match self.outcome(position, limits).map_err(Unfinished::Stopped)? {
            Outcome::Win => Worth::Win,
            _ => Worth::Loss,
        };
        prove(position, worth, Oracle::new(self, limits), out)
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
        let nimber = self.nimber(position, limits).map_err(Unfinished::Stopped)?;
        prove(position, Worth::Nimber(nimber.0), Oracle::new(self, limits), out)
    }
}

fn prove(position: &Position, worth: Worth, oracle: Oracle, out: &mut dyn Write) -> Result<u64> {
    let text = position.to_string();
    let root: plain::Position = text.parse().map_err(Unfinished::Unsupported)?;
    let rules = oracle.convention().rules(position.is_planar());
    let mut output = ProofWriter::begin(out, ["sprouts", &rules, &text], worth)?;
    if oracle.convention() == Convention::Misere {
        misere::prove(root, worth == Worth::Win, oracle, &mut output)?;
        return Ok(output.end()?);
    }
    let sum = Land::split(root.clone());
    let mut writer = Writer { proved: Nimbers::new(root), oracle, output };
    match worth {
        Worth::Win => writer.prove_sum_is_not(&sum, 0)?,
        Worth::Nimber(nimber) => writer.prove_sum_is(&sum, nimber)?,
        _ => writer.prove_sum_is(&sum, 0)?,
    }
    Ok(writer.output.end()?)
}

/// Writes a step only when another needs it, and after all that it needs itself.
struct Writer<'a> {
    proved: Nimbers,
    oracle: Oracle<'a>,
    output: ProofWriter<'a>,
}

impl Writer<'_> {
    fn prove_sum_is(&mut self, sum: &[Land], nimber: u32) -> Result<()> {
        let total = self.prove_nimbers(sum)?;
        if u32::from(total) == nimber { Ok(()) } else { Err(Unfinished::Contradiction) }
    }

    /// Proves the nimbers of all lands but the hardest, and that its own does not make up the total.
    fn prove_sum_is_not(&mut self, sum: &[Land], mut nimber: u8) -> Result<()> {
        let mut open = Vec::new();
        for land in sum {
            match self.proved.fact(land).nimber {
                Some(own) => nimber ^= own,
                None => open.push(land),
            }
        }
        if open.len() > 1 {
            sort_by_cached_key(&mut open, |land| {
                (self.oracle.recall([*land]).is_none(), effort(land))
            });
        }
        let Some(hardest) = open.pop() else {
            return if nimber == 0 { Err(Unfinished::Contradiction) } else { Ok(()) };
        };
        nimber ^= self.prove_nimbers(open)?;
        self.prove_is_not(hardest, nimber)
    }

    /// Returns their Nim sum.
    fn prove_nimbers<'a>(&mut self, lands: impl IntoIterator<Item = &'a Land>) -> Result<u8> {
        lands.into_iter().try_fold(0, |total, land| Ok(total ^ self.prove_nimber(land)?))
    }

    fn prove_nimber(&mut self, land: &Land) -> Result<u8> {
        if let Some(nimber) = self.proved.fact(land).nimber {
            return Ok(nimber);
        }
        let nimber = self.oracle.nimber(land)?;
        (0..nimber).try_for_each(|less| self.prove_is_not(land, less))?;
        for mv in land.position().moves() {
            self.oracle.pause(self.proved.memory())?;
            self.prove_sum_is_not(&land.after(&mv), nimber)?;
        }
        self.proved.settle(land, nimber);
        self.output.step(format_args!("{} is {nimber}", translate::position([land])))?;
        Ok(nimber)
    }

    fn prove_is_not(&mut self, land: &Land, nimber: u8) -> Result<()> {
        if self.proved.fact(land).excludes(nimber) {
            return Ok(());
        }
        let reply = match self.recall_reply(land, nimber)? {
            None if self.oracle.recall([land]).is_none_or(|own| own > nimber) => {
                self.oracle.find_reply(land, nimber)?
            }
            reply => reply,
        };
        let Some(reply) = reply else {
            // No option has this nimber, so the land's own must be less.
            return match self.oracle.nimber(land)? < nimber {
                true => self.prove_nimber(land).map(drop),
                false => Err(Unfinished::Contradiction),
            };
        };
        self.prove_sum_is(&land.after(&reply), nimber.into())?;
        self.proved.exclude(land, nimber);
        Ok(self
            .output
            .step(format_args!("{} not {nimber} by {reply}", translate::position([land])))?)
    }

    /// Of the moves already known to lead to a nimber, the one that leaves the least to prove.
    fn recall_reply(&mut self, land: &Land, nimber: u8) -> Result<Option<Move>> {
        let (mut best, mut least) = (None, u64::MAX);
        for mv in land.position().moves() {
            self.oracle.pause(self.proved.memory())?;
            let (mut open, mut wanted) = (land.after(&mv), nimber);
            open.retain(|land| {
                self.proved.fact(land).nimber.inspect(|own| wanted ^= own).is_none()
            });
            let cost = open.iter().map(effort).sum();
            let mut total =
                || open.iter().try_fold(0, |all, l| Some(all ^ self.oracle.recall([l])?));
            if cost < least && total() == Some(wanted) {
                (best, least) = (Some(mv), cost);
            }
            if least == 0 {
                break;
            }
        }
        Ok(best)
    }
}

/// A guess at the size of a land's proof.
fn effort(land: &Land) -> u64 {
    let lives: u64 = land.position().corners().iter().map(|corner| u64::from(corner.lives)).sum();
    lives.pow(4)
}
