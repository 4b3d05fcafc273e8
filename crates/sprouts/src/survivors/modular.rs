//! The search for a strategy in the paper's style: one move by the winner, and then a plan.

use super::faces::Faces;
use super::forcing::Promise;
use super::plan::Plan;
use super::search::Search;
use super::words::{counted, listed};
use crate::Position;
use napkin_game::{Limits, Stop, sort_by_cached_key};
use std::fmt::{self, Display};

/// One case of a modular strategy.
#[derive(Clone, Debug)]
pub struct Case {
    /// What the loser's first move leads to. `None` if the winner moves first.
    pub first: Option<Position>,
    /// `None` if no winning move has a plan.
    pub split: Option<Split>,
}

/// A position that the winner moves to, and from then on plays face by face.
#[derive(Clone, Debug)]
pub struct Split {
    /// The position, reduced.
    pub position: Position,
    /// The survivors at the end, with those that the position no longer shows.
    pub survivors: usize,
    /// Its faces, in order.
    pub modules: Vec<Module>,
}

/// One face of a [`Split`], and what it promises.
#[derive(Clone, Debug)]
pub struct Module {
    /// As the position's string spells it.
    pub face: String,
    /// The survivors that it leaves.
    pub survivors: usize,
    /// The shared spots that it makes sure are used up.
    pub keeps: Vec<char>,
}

impl Search {
    /// Hands `found` the cases of a modular strategy for the winner. In each, the largest face is
    /// as small as it can be. The count of survivors may differ from case to case.
    pub fn modular(
        &mut self,
        faces: &Faces,
        limits: &mut Limits,
        mut found: impl FnMut(Case),
    ) -> Result<(), Stop> {
        // Start from a promise of no survivors, so that `-owed` counts the survivors so far.
        let (lands, stranded) = self.lands.pack(faces, |_| None);
        let start = Promise { lands, owed: -stranded };
        if self.is_won(&start.lands, limits)? {
            found(Case { first: None, split: self.best_split(&start, limits)? });
            return Ok(());
        }
        for first in self.options(&start, limits)?.moves {
            let split = self.best_split(&first, limits)?;
            found(Case { first: Some(self.position(&first.lands)), split });
        }
        Ok(())
    }

    fn best_split(&mut self, from: &Promise, limits: &mut Limits) -> Result<Option<Split>, Stop> {
        let mut winning = Vec::new();
        for after in self.options(from, limits)?.moves {
            if !self.is_won(&after.lands, limits)? {
                let position = self.position(&after.lands);
                winning.push((Faces::from(&position), position, after.owed.unsigned_abs()));
            }
        }
        sort_by_cached_key(&mut winning, |(faces, position, _)| {
            ((0..faces.count()).map(|face| faces.lives_in(face)).max(), position.to_string())
        });
        for (faces, position, stranded) in winning {
            if let Some(plan) = self.plan(&faces, |_| true, limits)? {
                return Ok(Some(Split::new(position, &plan, stranded.into())));
            }
        }
        Ok(None)
    }
}

impl Split {
    pub(super) fn new(position: Position, plan: &Plan, stranded: usize) -> Self {
        let (faces, text) = (Faces::from(&position), position.to_string());
        let spellings = text.trim_end_matches('!').split(['|', '+']);
        let module = |(face, (spelling, &survivors)): (usize, (&str, &usize))| {
            let owner = |spot| plan.owners.iter().find(|&&(shared, _)| shared == spot);
            let letters = spelling.chars().filter(char::is_ascii_uppercase);
            let shared = letters.zip(faces.corners_of(face).filter_map(owner));
            let keeps = shared.filter(|&(_, &(_, owner))| owner == face).map(|(name, _)| name);
            Module { face: spelling.into(), survivors, keeps: keeps.collect() }
        };
        let modules = spellings.zip(&plan.survivors).enumerate().map(module).collect();
        Self { position, survivors: stranded + plan.total(), modules }
    }
}

impl Display for Split {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let modules = self.modules.iter().map(|Module { face, survivors, keeps }| {
            let duty = if keeps.is_empty() { "" } else { " and uses up " };
            format!("{face} leaves {survivors}{duty}{}", listed(keeps, "and"))
        });
        let modules = Vec::from_iter(modules).join("; ");
        let colon = if modules.is_empty() { "" } else { ": " };
        write!(f, "{}, for {}{colon}{modules}", self.position, counted(self.survivors, "survivor"))
    }
}
