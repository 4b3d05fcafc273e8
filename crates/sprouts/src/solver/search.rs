//! Depth-first proof-number search over couples.
//!
//! A *couple* is a land beside a Nim heap. It is lost exactly when the land's nimber equals the
//! heap. Its options are the land's options beside the same heap, and the land beside a smaller one.
//!
//! Every thread starts from the root. Threads share only the table of lands.

use super::land::{Couple, Land};
use super::lands::Lands;
use super::moves::Moves;
use super::options::Options;
use super::sum::{LandId, Sum};
use super::summary::{COST_PER_NODE_SPENT, Open, Summary};
use crate::model::ProofNumbers;
use crate::nimber::Knowledge;
use crate::packed::{KILLERS, lock};
use napkin_game::{Limits, Stop};
use std::ops::ControlFlow;
use std::sync::atomic::Ordering::Relaxed;

/// An option is searched until it looks this many times as hard as the next best: the 1 + ε trick,
/// which saves switching back and forth between two options.
const SWITCH_FACTOR: f32 = 1.1;
/// Once the table has so many lands, an option that a killer move wins gets no record. Those would
/// be most of the table. Before then, keeping them is quicker, since many are met again.
const LANDS_WITH_EVERY_RESULT: usize = if cfg!(test) { 1 << 8 } else { 1 << 17 };
const UNBOUNDED: ProofNumbers = ProofNumbers { win: f32::INFINITY, loss: f32::INFINITY };

/// The search of an undecided couple returns when it reaches any of these.
#[derive(Clone, Copy)]
struct Thresholds {
    numbers: ProofNumbers,
    /// A count of this thread's nodes.
    nodes: u64,
}

/// The result of looking for a lost sum in a list.
pub enum Found {
    Lost(usize),
    AllWon,
    /// The nodes allowed were not enough.
    Nothing,
}

/// One thread's search.
pub struct Search<'a, 'b> {
    lands: &'a Lands,
    moves: Moves<'a>,
    /// For trying killer moves on an option before it has a record. With `None` every option gets one.
    replies: Option<Moves<'a>>,
    limits: &'b mut Limits,
    nodes: u64,
    /// The couples from the root to the current one. `None` if no other thread can decide them.
    path: Option<Vec<(&'a Land, u8)>>,
    visited: Option<&'b mut Vec<LandId>>,
}

impl<'a, 'b> Search<'a, 'b> {
    pub fn alone(lands: &'a Lands, limits: &'b mut Limits) -> Self {
        let (moves, replies) = (Moves::new(lands), Some(Moves::new(lands)));
        Self { lands, moves, replies, limits, nodes: 0, path: None, visited: None }
    }

    pub fn among_others(lands: &'a Lands, limits: &'b mut Limits) -> Self {
        Self { path: Some(Vec::new()), ..Self::alone(lands, limits) }
    }

    /// Makes the search append each land that it visits to `visited`.
    pub fn recording(self, visited: &'b mut Vec<LandId>) -> Self {
        Self { visited: Some(visited), ..self }
    }

    /// Makes the search record every couple that it decides.
    #[cfg(any(test, feature = "training"))]
    pub fn keeping_every_result(self) -> Self {
        Self { replies: None, ..self }
    }

    /// Looks for a sum that its mover loses, for about so many nodes.
    pub fn find_lost(&mut self, sums: &[Sum], nodes: u64) -> Result<Found, Stop> {
        loop {
            let summary = match Summary::of(sums, self.lands)? {
                ControlFlow::Break(index) => return Ok(Found::Lost(index)),
                ControlFlow::Continue(summary) => summary,
            };
            match summary.best {
                None => return Ok(Found::AllWon),
                Some(_) if self.nodes >= nodes => return Ok(Found::Nothing),
                Some(best) => {
                    self.descend(best, &summary, Thresholds { numbers: UNBOUNDED, nodes })?
                }
            }
        }
    }

    /// Searches the best option until another looks better, or its parent reaches `thresholds`.
    fn descend(
        &mut self,
        best: Open,
        summary: &Summary,
        thresholds: Thresholds,
    ) -> Result<(), Stop> {
        // A penalty can make an option the best though another has the least number. It may grow by
        // the same factor as that one, or it would return after every node.
        let allowed = thresholds.numbers.win * (best.numbers.loss / summary.numbers.win);
        let slack = ProofNumbers {
            win: thresholds.numbers.loss - summary.numbers.loss,
            loss: allowed.min(summary.runner_up * SWITCH_FACTOR / best.penalty),
        };
        let thresholds = if best.is_hinted {
            Thresholds { numbers: UNBOUNDED, ..thresholds }
        } else if best.is_preliminary {
            let slack = slack.win.min(slack.loss - best.numbers.loss) / COST_PER_NODE_SPENT;
            let nodes = self.nodes.saturating_add(1).saturating_add(slack as u64);
            Thresholds { numbers: UNBOUNDED, nodes: nodes.min(thresholds.nodes) }
        } else {
            Thresholds {
                numbers: ProofNumbers { win: best.numbers.win + slack.win, ..slack },
                ..thresholds
            }
        };
        let (land, before) = (self.lands.get(best.land), self.nodes);
        self.path.iter_mut().for_each(|path| path.push((land, best.heap)));
        let result = self.visit(best, thresholds);
        self.path.iter_mut().for_each(|path| _ = path.pop());
        land.add_work(self.nodes - before);
        self.visited.iter_mut().for_each(|visited| visited.push(best.land));
        result
    }

    fn visit(&mut self, open: Open, thresholds: Thresholds) -> Result<(), Stop> {
        let Some(couple) = self.enter(open)? else { return Ok(()) };
        couple.visitors.fetch_add(1, Relaxed);
        let result = self.search(open.land, couple, thresholds);
        couple.visitors.fetch_sub(1, Relaxed);
        result
    }

    /// Brings a couple's numbers up to date, and returns its best option unless it is decided.
    pub fn review(&mut self, open: Open) -> Result<Option<Open>, Stop> {
        let Some(couple) = self.enter(open)? else { return Ok(None) };
        let summary = self.summarise(open.land, couple)?;
        Ok(summary.inspect(|(_, summary)| _ = couple.update(summary.numbers)).map(|(best, _)| best))
    }

    /// The record of a couple, created if need be. `None` if a killer move wins it at once.
    #[inline]
    fn enter(&mut self, open: Open) -> Result<Option<&'a Couple>, Stop> {
        let land = self.lands.get(open.land);
        let couple = land.couple(open.heap);
        if couple.is_some_and(|couple| !couple.is_imported.load(Relaxed)) {
            return Ok(couple);
        }
        if self.has_winning_killer(open.land, open.heap)? {
            self.lands.learn(land, Knowledge::not(open.heap));
            return Ok(None);
        }
        let couple = couple.unwrap_or_else(|| self.lands.enter(land, open.heap, open.numbers));
        couple.is_imported.store(false, Relaxed);
        Ok(Some(couple))
    }

    /// Whether a killer move leads to a sum that is known to be lost. This decides most couples, so
    /// their options are never listed.
    fn has_winning_killer(&mut self, land: LandId, heap: u8) -> Result<bool, Stop> {
        self.lands.check_room(self.limits)?;
        self.moves.open(land, self.limits)?;
        self.limits.spend(KILLERS)?;
        // Count the node only after the limits are checked, so that a run which they stop at once
        // reports no progress.
        self.nodes += 1;
        self.limits.count_node();
        Ok(self.moves.has_winning_killer(heap))
    }

    /// Searches a couple until it is decided or reaches a threshold.
    fn search(
        &mut self,
        land: LandId,
        couple: &Couple,
        thresholds: Thresholds,
    ) -> Result<(), Stop> {
        // Return only after some progress. Otherwise rounding in the thresholds could make the
        // parent choose this couple for ever.
        let mut has_progressed = false;
        while let Some((best, summary)) = self.summarise(land, couple)? {
            has_progressed |= couple.update(summary.numbers);
            let is_spent = summary.numbers.win >= thresholds.numbers.win
                || summary.numbers.loss >= thresholds.numbers.loss
                || self.nodes >= thresholds.nodes;
            if has_progressed && is_spent || self.is_path_decided() {
                break;
            }
            self.descend(best, &summary, thresholds)?;
            has_progressed = true;
        }
        Ok(())
    }

    /// Whether another thread has decided a couple on this one's path.
    fn is_path_decided(&self) -> bool {
        self.path.iter().flatten().any(|(land, heap)| land.knowledge().decides(*heap))
    }

    /// A couple's best option and the summary of all its options. If they decide the couple, this
    /// records the result and returns `None`.
    fn summarise(&mut self, id: LandId, couple: &Couple) -> Result<Option<(Open, Summary)>, Stop> {
        let (land, mut slot) = (self.lands.get(id), lock(&couple.options));
        // Take the options out of the couple, so that an early return frees them.
        let listed = self.lands.take_options(&mut slot);
        if land.knowledge().decides(couple.heap) {
            listed.inspect(|options| self.lands.release_below(options));
            return Ok(None);
        }
        let mut options = match listed {
            Some(options) => options,
            None => {
                self.lands.check_room(self.limits)?;
                self.moves.open(id, self.limits)?;
                Box::new(Options::list(&mut self.moves, couple.heap, self.limits)?)
            }
        };
        let is_answered = |moves: &mut Moves<'a>, mv, limits: &mut Limits| {
            let replies =
                self.replies.as_mut().filter(|_| self.lands.count() > LANDS_WITH_EVERY_RESULT);
            let Some(replies) = replies else { return Ok(false) };
            limits.spend(KILLERS)?;
            let heap = replies.open_after(moves, mv, couple.heap);
            let is_won = replies.has_winning_killer(heap);
            self.nodes += u64::from(is_won);
            limits.count_nodes(is_won.into());
            Ok(is_won)
        };
        match options.summarise((id, couple.heap), &mut self.moves, self.limits, is_answered)? {
            None => {
                self.lands.learn(land, Knowledge::not(couple.heap));
                self.lands.release_below(&options);
            }
            Some(Summary { best: None, .. }) => {
                self.lands.learn(land, Knowledge::exactly(couple.heap))
            }
            Some(summary @ Summary { best: Some(best), .. }) => {
                options.bytes().into_iter().for_each(|bytes| self.lands.bytes.add(bytes));
                *slot = Some(options);
                return Ok(Some((best, summary)));
            }
        }
        Ok(None)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Convention, Solver};
    use napkin_checker::verify;

    #[test]
    fn results_that_get_no_record_are_still_proved() {
        for (convention, start) in [(Convention::Normal, "0*15"), (Convention::Misere, "0*12")] {
            let (mut solver, mut proof) = (Solver::with_convention(convention), Vec::new());
            solver.prove_outcome(&start.parse().unwrap(), &mut proof, &mut Limits::new()).unwrap();
            assert!(solver.lands.count() > 4 * LANDS_WITH_EVERY_RESULT);
            verify(&proof[..]).unwrap();
        }
    }
}
