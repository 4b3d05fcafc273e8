//! Nazareno's computer: a tablebase, a solver for up to 64 lines, and the generic search beyond.

use super::probe::Probe;
use super::solver::Solver;
use super::tablebase::Tablebase;
use super::{Nazareno, Segment};
use fastrand::Rng;
use napkin_game::exact::Exact;
use napkin_game::opponent::{Evaluation, Level, Opponent};
use napkin_game::{Game, Limits, Stop};

/// The entries that a slow machine fills in a second. Play builds no more than that.
const ENTRIES_PER_SECOND: f64 = (1 << 26) as f64;

/// Alpha-beta is often far quicker than a tablebase, so it is tried first. It gets one move for
/// each this many entries, which adds little to the time if it fails.
const ENTRIES_PER_MOVE: usize = 32;

/// Plays, analyses and solves Nazareno.
#[derive(Default)]
pub struct NazarenoComputer {
    tablebase: Option<Tablebase>,
    solver: Option<Solver>,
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
        if !self.is_in_tablebase(game) {
            self.tablebase = None;
            if Tablebase::bytes(game).is_some_and(|needed| needed <= bytes.min(limits.memory())) {
                // All three share one limit on memory.
                *self = Self::default();
                self.tablebase = Some(Tablebase::build(game, limits)?);
            }
        }
        Ok(self.tablebase.as_ref().and_then(|tablebase| Probe::of(game, tablebase)))
    }

    fn is_in_tablebase(&self, game: &Nazareno) -> bool {
        self.tablebase.as_ref().is_some_and(|own| own.numbering.number(game).is_some())
    }

    /// The value of a position, and a move that gets it if that is wanted.
    fn solve(
        &mut self,
        game: &Nazareno,
        wants_move: bool,
        limits: &mut Limits,
    ) -> Result<(i32, Option<Segment>), Stop> {
        if game.players() == 2 && !self.is_in_tablebase(game) {
            if self.solver.as_ref().is_none_or(|solver| !solver.covers(game)) {
                let solver = Solver::new(game);
                (self.tablebase, self.solver) = (None, solver);
            }
            let bytes = Tablebase::bytes(game).filter(|&bytes| bytes <= limits.memory());
            let work = bytes.map_or(u64::MAX, |bytes| (bytes / ENTRIES_PER_MOVE) as u64);
            if let Some(solver) = &mut self.solver {
                self.search = napkin_search::Computer::default();
                if let Some(answer) = solver.solve(game, wants_move, work, limits)? {
                    return Ok(answer);
                }
            }
        }
        match self.look_up(game, usize::MAX, limits)? {
            Some(probe) if !wants_move => Ok((probe.value(), None)),
            Some(probe) => Ok((probe.value(), probe.ranked().first().map(|&(segment, _)| segment))),
            None if wants_move => self.search.best(game, limits),
            None => Ok((self.search.value(game, limits)?, None)),
        }
    }

    /// Finds a position in the tablebase, if there is time to build one.
    fn in_time(&mut self, game: &Nazareno, limits: &mut Limits) -> Option<Probe<'_>> {
        self.solver = None;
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
        Ok(self.solve(game, false, limits)?.0)
    }

    fn best(
        &mut self,
        game: &Nazareno,
        limits: &mut Limits,
    ) -> Result<(i32, Option<Segment>), Stop> {
        self.solve(game, true, limits)
    }
}
