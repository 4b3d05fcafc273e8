//! The tables that searches for survivors share, and the fewest and most survivors.

use super::extremes::Aim;
use super::faces::Faces;
use super::lands::{LandId, Lands, Owner};
use crate::notation::tidy;
use crate::{Position, Solver};
use napkin_game::{Limits, Outcome, Stop};
use napkin_search::intern::Interner;
use std::mem::take;

/// Finds exact counts of survivors. It remembers what it has proved, even in a search that was
/// stopped. Counts include the spots that have no move already.
#[derive(Default)]
pub struct Search {
    pub(super) lands: Lands,
    /// The promises that have been decided, and their verdicts.
    pub(super) decided: Interner<u32>,
    pub(super) verdicts: Vec<bool>,
    /// The land that stands for a pass, once it is needed.
    pub(super) pass: Option<LandId>,
    solver: Solver,
    solver_memory: usize,
}

impl Search {
    /// A search that knows nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// The fewest survivors over all play. In a local game that includes play from outside.
    pub fn fewest(&mut self, faces: &Faces, limits: &mut Limits) -> Result<usize, Stop> {
        self.extreme(faces, Aim::Fewest, limits)
    }

    /// The most survivors over all play. In a local game they include the shared spots.
    pub fn most(&mut self, faces: &Faces, limits: &mut Limits) -> Result<usize, Stop> {
        self.extreme(faces, Aim::Most, limits)
    }

    pub(super) fn pack_local(&mut self, faces: &Faces) -> (Vec<LandId>, i16) {
        self.lands.pack(faces, |spot| faces.is_open(spot).then_some(Owner::Inside))
    }

    fn extreme(&mut self, faces: &Faces, aim: Aim, limits: &mut Limits) -> Result<usize, Stop> {
        let (lands, mut count) = self.pack_local(faces);
        for id in lands {
            count += self.lands.extreme(id, aim, limits)?;
        }
        Ok(count as usize)
    }

    /// The position of some lands, largest first.
    pub(super) fn position(&self, lands: &[LandId]) -> Position {
        let mut ids = lands.to_vec();
        ids.sort_by_key(|&id| -self.lands[id].lives);
        let mut lands = Vec::from_iter(ids.into_iter().map(|id| self.lands.regions(id)));
        lands.iter_mut().for_each(|land| tidy(land));
        Position { lands }
    }

    /// Whether the player to move wins some lands that share no spot with the outside.
    pub(super) fn is_won(&mut self, lands: &[LandId], limits: &mut Limits) -> Result<bool, Stop> {
        let position = Position { lands: lands.iter().map(|&id| self.lands.regions(id)).collect() };
        // The solver may have the memory that the other tables leave.
        let whole = limits.memory();
        let spare = whole.saturating_sub(self.lands.memory() - self.solver_memory);
        *limits = take(limits).with_memory(spare);
        let outcome =
            limits.hold(self.solver_memory).and_then(|()| self.solver.outcome(&position, limits));
        self.solver_memory = limits.progress().memory;
        *limits = take(limits).with_memory(whole);
        self.recount_memory();
        Ok(outcome? == Outcome::Win)
    }

    pub(super) fn recount_memory(&mut self) {
        self.lands.beside = self.solver_memory + self.decided.memory() + self.verdicts.len();
    }
}
