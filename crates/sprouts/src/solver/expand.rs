//! Lists a couple's options, and brings them up to date with the table on each later visit.

use super::moves::Moves;
use super::options::{Move, Options, Untried};
use super::sum::LandId;
use super::summary::{Status, Summary};
use napkin_game::{Limits, Stop};
use std::ops::ControlFlow;

impl Options {
    /// Lists the options of the land that `moves` has open. If one is known to be lost, it is the
    /// only one listed.
    pub fn list(moves: &mut Moves, heap: u8, limits: &mut Limits) -> Result<Self, Stop> {
        let mut options = Self::default();
        _ = moves.each(limits, |moves, mv| {
            match moves.guess(mv, heap) {
                Some(untried) => options.untried.push(untried),
                None => {
                    let sum = moves.after(mv, heap);
                    match Status::of(&sum, moves.lands) {
                        Ok(Status::Won) => {}
                        Ok(Status::Lost) => {
                            moves.add_killer(mv);
                            options = Self { sums: vec![sum], untried: Vec::new() };
                            return ControlFlow::Break(());
                        }
                        _ => _ = options.add(sum),
                    }
                }
            }
            ControlFlow::Continue(())
        })?;
        options.untried.sort_by(|a, b| b.numbers.loss.total_cmp(&a.numbers.loss));
        options.untried.shrink_to_fit();
        // Moves with equal fingerprints mostly lead to the same land, so count its refutation once.
        for alike in options.untried.chunk_by_mut(|a, b| a.fingerprint == b.fingerprint) {
            alike[1..].iter_mut().for_each(|untried| untried.numbers.win = 0.0);
        }
        Ok(options)
    }

    /// The undecided options of a couple, or `None` if one of its options is lost.
    /// `is_answered` says of an untried move whether what it leaves is won at once.
    pub fn summarise<'a>(
        &mut self,
        (land, heap): (LandId, u8),
        moves: &mut Moves<'a>,
        limits: &mut Limits,
        mut is_answered: impl FnMut(&mut Moves<'a>, Move, &mut Limits) -> Result<bool, Stop>,
    ) -> Result<Option<Summary>, Stop> {
        let (lands, mut summary) = (moves.lands, Summary::new());
        limits.spend(1 + (self.sums.len() + self.untried.len()) / 8)?;
        // A search may have reached an untried land by another way.
        let filter = lands.filter();
        let is_entered = |untried: &Untried| filter.may_be_entered(untried.fingerprint);
        let mut next = 0;
        while let Some(skipped) = self.untried[next..].iter().position(is_entered) {
            next += skipped;
            moves.open(land, limits)?;
            let mv = self.untried.remove(next).mv;
            self.add(moves.after(mv, heap));
        }

        for smaller in 0..heap {
            if summary.add(Status::of_couple(land, smaller, lands)).is_break() {
                return Ok(None);
            }
        }
        for index in (0..self.sums.len()).rev() {
            let status = Status::of(&self.sums[index], lands)?;
            if matches!(status, Status::Won) {
                self.sums.swap_remove(index);
            } else if summary.add(status).is_break() {
                return Ok(None);
            }
        }
        while let Some(untried) = self.untried.pop_if(|last| summary.would_choose(last.numbers)) {
            moves.open(land, limits)?;
            if is_answered(moves, untried.mv, limits)? {
                continue;
            }
            let sum = moves.after(untried.mv, heap);
            let status = Status::of(&sum, lands)?;
            if self.add(sum) && summary.add(status).is_break() {
                return Ok(None);
            }
        }
        summary.add_untried(self.untried.iter().map(|untried| untried.numbers));
        Ok(Some(summary))
    }
}
