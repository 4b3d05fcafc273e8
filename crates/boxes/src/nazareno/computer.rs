//! Nazareno's computer: a tablebase where one fits, and the generic search elsewhere.

use super::probe::Probe;
use super::tablebase::Tablebase;
use super::{Nazareno, Segment};
use fastrand::Rng;
use napkin_game::exact::Exact;
use napkin_game::opponent::{Evaluation, Level, Opponent};
use napkin_game::{Game, Limits, Stop};

/// The entries that a slow machine fills in a second. Play builds no more than that.
const ENTRIES_PER_SECOND: f64 = (1 << 26) as f64;

/// Plays, analyses and solves Nazareno.
#[derive(Default)]
pub struct NazarenoComputer {
    tablebase: Option<Tablebase>,
    search: napkin_search::Computer<Nazareno>,
}

impl NazarenoComputer {
    /// Finds a position in the tablebase, which is built now if it takes at most `bytes`.
    fn look_up(
        &mut self,
        game: &Nazareno,
        bytes: usize,
        limits: &mut Limits,
    ) -> Result<Option<Probe<'_>>, Stop> {
        if game.players() > 2 {
            return Ok(None);
        }
        if self.tablebase.as_ref().is_none_or(|tablebase| tablebase.number(game).is_none()) {
            self.tablebase = None;
            if Tablebase::bytes(game).is_some_and(|needed| needed <= bytes.min(limits.memory())) {
                // The two share one limit on memory.
                self.search = napkin_search::Computer::default();
                self.tablebase = Some(Tablebase::build(game, limits)?);
            }
        }
        Ok(self.tablebase.as_ref().and_then(|tablebase| Probe::of(game, tablebase)))
    }

    /// Finds a position in the tablebase, if there is time to build one.
    fn in_time(&mut self, game: &Nazareno, limits: &mut Limits) -> Option<Probe<'_>> {
        let bytes = ENTRIES_PER_SECOND * limits.time_left().as_secs_f64().min(1.0);
        limits.share(0.8, |limits| self.look_up(game, bytes as usize, limits)).ok()?
    }
}

impl Opponent<Nazareno> for NazarenoComputer {
    fn turn(
        &mut self,
        game: &Nazareno,
        level: Level,
        seed: u64,
        limits: &mut Limits,
    ) -> Vec<Segment> {
        match (level == Level::TOP).then(|| self.in_time(game, limits)).flatten() {
            Some(probe) => Vec::from_iter(probe.choose(&mut Rng::with_seed(seed), limits)),
            None => self.search.turn(game, level, seed, limits),
        }
    }

    fn evaluate(&mut self, game: &Nazareno, limits: &mut Limits) -> Evaluation {
        let margin = self.in_time(game, limits).map(Probe::margin);
        margin.map_or_else(|| self.search.evaluate(game, limits), Evaluation::proved)
    }

    fn options(&mut self, game: &Nazareno, limits: &mut Limits) -> Vec<(Segment, Evaluation)> {
        let Some(probe) = self.in_time(game, limits) else {
            return self.search.options(game, limits);
        };
        let moves = probe.ranked().into_iter();
        moves.map(|(segment, margin)| (segment, Evaluation::proved(margin))).collect()
    }
}

impl Exact<Nazareno> for NazarenoComputer {
    fn value(&mut self, game: &Nazareno, limits: &mut Limits) -> Result<i32, Stop> {
        let value = self.look_up(game, usize::MAX, limits)?.map(Probe::value);
        value.map_or_else(|| self.search.value(game, limits), Ok)
    }

    fn best(
        &mut self,
        game: &Nazareno,
        limits: &mut Limits,
    ) -> Result<(i32, Option<Segment>), Stop> {
        let Some(probe) = self.look_up(game, usize::MAX, limits)? else {
            return self.search.best(game, limits);
        };
        Ok((probe.value(), probe.ranked().first().map(|&(segment, _)| segment)))
    }
}
