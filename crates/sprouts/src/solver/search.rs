//! Depth-first proof-number search over couples.
//!
//! A *couple* is a land beside a Nim heap. It is lost exactly when the land's nimber equals the
//! heap. Its options are the land's options beside the same heap, and the land beside a smaller one.
//!
//! Threads all start from the root, and meet only in the table.

use super::land::{Couple, Land};
use super::lands::{LandId, Lands, Sum};
use super::moves::Moves;
use super::options::Options;
use super::survey::{Open, SUNK_COST, Status, Survey};
use crate::model::Numbers;
use crate::nimber::Knowledge;
use crate::packed::{KILLERS, lock};
use napkin_game::{Limits, Stop};
use std::ops::ControlFlow;
use std::sync::atomic::Ordering::Relaxed;

/// An option is searched until it looks this many times as hard as the next best.
const PATIENCE: f32 = 1.1;
const UNBOUNDED: Numbers = Numbers { win: f32::INFINITY, loss: f32::INFINITY };

/// When a search of one couple has to return, though it is undecided.
#[derive(Clone, Copy)]
struct Bound {
    numbers: Numbers,
    /// A count of this thread's nodes.
    nodes: u64,
}

/// The answer about some sums.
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
    limits: &'b mut Limits,
    nodes: u64,
    /// The couples that it is in, if other threads may decide them meanwhile.
    path: Option<Vec<(&'a Land, u8)>>,
    visited: Option<&'b mut Vec<LandId>>,
}

impl<'a, 'b> Search<'a, 'b> {
    pub fn alone(lands: &'a Lands, limits: &'b mut Limits) -> Self {
        Self { lands, moves: Moves::new(lands), limits, nodes: 0, path: None, visited: None }
    }

    pub fn among_others(lands: &'a Lands, limits: &'b mut Limits) -> Self {
        Self { path: Some(Vec::new()), ..Self::alone(lands, limits) }
    }

    /// Has it list the lands that it goes into.
    pub fn noting(self, visited: &'b mut Vec<LandId>) -> Self {
        Self { visited: Some(visited), ..self }
    }

    /// Looks for a sum that its mover loses, for about so many nodes.
    pub fn find_lost(&mut self, sums: &[Sum], nodes: u64) -> Result<Found, Stop> {
        loop {
            let survey = match Survey::of(sums, self.lands)? {
                ControlFlow::Break(index) => return Ok(Found::Lost(index)),
                ControlFlow::Continue(survey) => survey,
            };
            match survey.best {
                None => return Ok(Found::AllWon),
                Some(_) if self.nodes >= nodes => return Ok(Found::Nothing),
                Some(best) => self.descend(best, &survey, Bound { numbers: UNBOUNDED, nodes })?,
            }
        }
    }

    /// Searches the best option for as long as it stays about the best, and its parent within `bound`.
    fn descend(&mut self, best: Open, survey: &Survey, bound: Bound) -> Result<(), Stop> {
        let slack = Numbers {
            win: bound.numbers.loss - survey.numbers.loss,
            loss: bound.numbers.win.min(survey.runner_up * PATIENCE / best.crowding),
        };
        let bound = if best.is_hinted {
            Bound { numbers: UNBOUNDED, ..bound }
        } else if best.is_preliminary {
            let slack = slack.win.min(slack.loss - best.numbers.loss) / SUNK_COST;
            let nodes = self.nodes.saturating_add(1).saturating_add(slack as u64);
            Bound { numbers: UNBOUNDED, nodes: nodes.min(bound.nodes) }
        } else {
            Bound { numbers: Numbers { win: best.numbers.win + slack.win, ..slack }, ..bound }
        };
        let (land, before) = (self.lands.get(best.land), self.nodes);
        self.path.iter_mut().for_each(|path| path.push((land, best.heap)));
        let result = self.visit(best, bound);
        self.path.iter_mut().for_each(|path| _ = path.pop());
        land.add_work(self.nodes - before);
        self.visited.iter_mut().for_each(|visited| visited.push(best.land));
        result
    }

    fn visit(&mut self, open: Open, bound: Bound) -> Result<(), Stop> {
        let Some(couple) = self.enter(open)? else { return Ok(()) };
        couple.visitors.fetch_add(1, Relaxed);
        let result = self.search(open.land, couple, bound);
        couple.visitors.fetch_sub(1, Relaxed);
        result
    }

    /// Brings a couple's numbers up to date, and returns its best option unless it is decided.
    pub fn review(&mut self, open: Open) -> Result<Option<Open>, Stop> {
        let Some(couple) = self.enter(open)? else { return Ok(None) };
        let survey = self.survey(open.land, couple)?;
        Ok(survey.inspect(|(_, survey)| _ = couple.update(survey.numbers)).map(|(best, _)| best))
    }

    /// `None` if the couple is new, and won at first sight.
    #[inline]
    fn enter(&mut self, open: Open) -> Result<Option<&'a Couple>, Stop> {
        let land = self.lands.get(open.land);
        let couple = land.couple(open.heap);
        if couple.is_some_and(|couple| !couple.is_hearsay.load(Relaxed)) {
            return Ok(couple);
        }
        if self.has_known_reply(open.land, open.heap)? {
            self.lands.learn(land, Knowledge::not(open.heap));
            return Ok(None);
        }
        let couple = couple.unwrap_or_else(|| self.lands.enter(land, open.heap, open.numbers));
        couple.is_hearsay.store(false, Relaxed);
        Ok(Some(couple))
    }

    /// Most couples have a killer move to a sum that is already known to be lost, and are never listed.
    fn has_known_reply(&mut self, land: LandId, heap: u8) -> Result<bool, Stop> {
        self.lands.check_room(self.limits)?;
        self.moves.open(land, self.limits)?;
        self.limits.spend(KILLERS)?;
        // Not before, so that a run which is stopped without getting anywhere can tell.
        self.nodes += 1;
        self.limits.count_node();
        Ok(self.moves.any_killer(|moves, mv| {
            moves.may_win(mv, heap)
                && matches!(Status::of(&moves.after(mv, heap), moves.lands), Ok(Status::Lost))
        }))
    }

    /// Works on a couple until it is decided or reaches its bound.
    fn search(&mut self, land: LandId, couple: &Couple, bound: Bound) -> Result<(), Stop> {
        // Every call moves the search on, so rounding in the bounds cannot make it spin.
        let mut has_progressed = false;
        while let Some((best, survey)) = self.survey(land, couple)? {
            has_progressed |= couple.update(survey.numbers);
            let is_spent = survey.numbers.win >= bound.numbers.win
                || survey.numbers.loss >= bound.numbers.loss
                || self.nodes >= bound.nodes;
            if has_progressed && is_spent || self.is_overtaken() {
                break;
            }
            self.descend(best, &survey, bound)?;
            has_progressed = true;
        }
        Ok(())
    }

    /// Whether another thread has decided a couple on this one's path.
    fn is_overtaken(&self) -> bool {
        self.path.iter().flatten().any(|(land, heap)| land.knowledge().decides(*heap))
    }

    /// A couple's best option among all, or `None` if it is decided, which is then recorded.
    fn survey(&mut self, id: LandId, couple: &Couple) -> Result<Option<(Open, Survey)>, Stop> {
        let (land, mut slot) = (self.lands.get(id), lock(&couple.options));
        // Until they are put back, an early return frees the options.
        let listed = self.lands.take_options(&mut slot);
        if land.knowledge().decides(couple.heap) {
            return Ok(None);
        }
        let mut options = match listed {
            Some(options) => options,
            None => {
                self.lands.check_room(self.limits)?;
                self.moves.open(id, self.limits)?;
                Options::list(&mut self.moves, couple.heap, self.limits)?
            }
        };
        match options.survey((id, couple.heap), &mut self.moves, self.limits)? {
            None => self.lands.learn(land, Knowledge::not(couple.heap)),
            Some(Survey { best: None, .. }) => {
                self.lands.learn(land, Knowledge::exactly(couple.heap))
            }
            Some(survey @ Survey { best: Some(best), .. }) => {
                options.bytes().into_iter().for_each(|bytes| self.lands.bytes.add(bytes));
                *slot = Some(options);
                return Ok(Some((best, survey)));
            }
        }
        Ok(None)
    }
}
