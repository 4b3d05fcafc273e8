//! The questions that need a search.

use super::extremes::Aim;
use super::faces::Faces;
use super::forcing::{Promise, Rule};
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

    /// Every count that the winner can force exactly, when there is no play outside these faces.
    pub fn winner_forces(
        &mut self,
        faces: &Faces,
        limits: &mut Limits,
    ) -> Result<Vec<usize>, Stop> {
        let packed = self.lands.pack(faces, |_| None);
        self.counts(packed, |search, promise| match search.moves_left(promise) % 2 {
            0 => search.keeps(promise, Rule::Answer, limits),
            _ => search.restores(promise, Rule::Answer, limits),
        })
    }

    /// Every count that the second player can force exactly in a local game, with no shared spot
    /// among the survivors. Before any move the first player may use up shared spots from outside.
    /// It does not matter who moves last.
    pub fn second_player_forces(
        &mut self,
        faces: &Faces,
        limits: &mut Limits,
    ) -> Result<Vec<usize>, Stop> {
        let packed = self.pack_local(faces);
        self.counts(packed, |search, promise| search.keeps(promise, Rule::Answer, limits))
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

    /// The counts of survivors whose promise passes a test.
    pub(super) fn counts(
        &mut self,
        (lands, stranded): (Vec<LandId>, i16),
        mut passes: impl FnMut(&mut Self, &Promise) -> Result<bool, Stop>,
    ) -> Result<Vec<usize>, Stop> {
        let mut counts = Vec::new();
        for owed in 0..=self.lands.total(&lands, |land| Aim::Most.best_possible(land)) {
            if passes(self, &Promise { lands: lands.clone(), owed })? {
                counts.push((stranded + owed) as usize);
            }
        }
        Ok(counts)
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
