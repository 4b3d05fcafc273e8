//! Exact values for two players, from alpha-beta searches with null windows.

use crate::state::{MOVE_WORK, Successor};
use crate::table::{Slot, TranspositionTable};
use crate::{Bounds, Key, State};
use napkin_game::{Limits, Stop};

/// Moves are put in order this many at a time, so that any number of them fits in memory.
const BATCH: usize = 512;
/// They are looked up this many at a time, so that their cache misses overlap.
const PROBES: usize = 8;

/// An exact solver for one kind of [`State`]. Its table outlives each question.
///
/// ```
/// use napkin_game::{Limits, Player};
/// use napkin_search::{AlphaBeta, Key, State};
///
/// /// Players take one or two counters in turn. Whoever takes the last one wins.
/// #[derive(Clone)]
/// struct Heap(u64, Player);
///
/// impl State for Heap {
///     type Move = u64;
///
///     fn players(&self) -> u8 { 2 }
///     fn mover(&self) -> Option<Player> { (self.0 > 0).then_some(self.1) }
///     fn score(&self, player: Player) -> i32 { (self.0 == 0 && player != self.1).into() }
///     fn moves(&self) -> impl Iterator<Item = u64> { 1..=self.0.min(2) }
///     fn play(&mut self, taken: &u64) { *self = Heap(self.0 - taken, self.1.next(2)) }
///     fn sample(&self, _: &mut fastrand::Rng) -> u64 { 1 }
///     fn key(&self, key: &mut Key) { key.push(self.0, 64) }
/// }
///
/// let (mut solver, mut limits) = (AlphaBeta::default(), Limits::new());
/// assert_eq!(solver.value(&Heap(9, Player::A), &mut limits), Ok(-1));
/// assert_eq!(solver.reach(&Heap(11, Player::A), 1, &mut limits), Ok(Some(2)));
/// ```
#[derive(Default)]
pub struct AlphaBeta {
    table: TranspositionTable,
    key: Key,
    /// The moves tried so far.
    work: u64,
    /// The work at which to give up.
    work_limit: Option<u64>,
}

impl AlphaBeta {
    /// The value of a position, which is 0 once the game is over.
    pub fn value<S: State>(&mut self, state: &S, limits: &mut Limits) -> Result<i32, Stop> {
        let mut bounds = self.known(state);
        while bounds.lower < bounds.upper {
            // Most values are near 0, so the tests start there.
            let target = 0.clamp(bounds.lower + 1, bounds.upper);
            bounds = bounds.and(self.test(state, target, limits)?);
        }
        Ok(bounds.lower)
    }

    /// A move that is worth at least `target`, if there is one.
    pub fn reach<S: State>(
        &mut self,
        state: &S,
        target: i32,
        limits: &mut Limits,
    ) -> Result<Option<S::Move>, Stop> {
        if state.mover().is_none() || self.known(state).upper < target {
            return Ok(None);
        }
        Ok(self.expand(state, target, limits)?.1)
    }

    /// What has been proved about a position's value.
    #[inline]
    pub fn known<S: State>(&mut self, state: &S) -> Bounds {
        if state.mover().is_none() {
            return Bounds::exactly(0);
        }
        let slot = self.slot(state);
        self.table.tighten(slot, state.bounds())
    }

    /// Runs a job that stops, as if out of time, once it has tried this many moves.
    pub fn within<T>(&mut self, work: u64, job: impl FnOnce(&mut Self) -> T) -> T {
        self.work_limit = Some(self.work.saturating_add(work));
        let result = job(self);
        self.work_limit = None;
        result
    }

    /// Bounds on a move's value that decide whether it is at least `target`.
    pub(super) fn test_move<S: State>(
        &mut self,
        successor: &Successor<S>,
        target: i32,
        limits: &mut Limits,
    ) -> Result<Bounds, Stop> {
        let rest = if successor.keeps_turn {
            target - successor.gain
        } else {
            successor.gain - target + 1
        };
        Ok(successor.worth(self.test(&successor.after, rest, limits)?))
    }

    /// Bounds on a position's value that decide whether it is at least `target`.
    fn test<S: State>(
        &mut self,
        state: &S,
        target: i32,
        limits: &mut Limits,
    ) -> Result<Bounds, Stop> {
        let known = self.known(state);
        if known.lower >= target || known.upper < target {
            return Ok(known);
        }
        Ok(self.expand(state, target, limits)?.0)
    }

    fn expand<S: State>(
        &mut self,
        state: &S,
        target: i32,
        limits: &mut Limits,
    ) -> Result<(Bounds, Option<S::Move>), Stop> {
        if self.work_limit.is_some_and(|work_limit| self.work >= work_limit) {
            return Err(Stop::OutOfTime);
        }
        limits.count_node();
        let work_before = self.work;
        let (found, mv) = self.try_moves(state, target, limits)?;
        let bounds = found.and(self.known(state));
        self.key.clear();
        state.key(&mut self.key);
        self.table.put(&mut self.key, bounds, self.work - work_before, limits.memory());
        limits.hold(self.table.memory())?;
        Ok((bounds, mv))
    }

    fn try_moves<S: State>(
        &mut self,
        state: &S,
        target: i32,
        limits: &mut Limits,
    ) -> Result<(Bounds, Option<S::Move>), Stop> {
        let reached =
            |worth: Bounds, mv| Ok((Bounds { lower: worth.lower, ..Bounds::NONE }, Some(mv)));
        let mut upper = Bounds::NONE.lower;
        let (mut moves, mut probes) = (state.candidates().peekable(), Vec::with_capacity(PROBES));
        while moves.peek().is_some() {
            // Enhanced transposition cutoff: probe the table for every move before searching any.
            let mut open = Vec::new();
            for _ in 0..BATCH / PROBES {
                for mv in moves.by_ref().take(PROBES) {
                    let successor = Successor::new(state, &mv);
                    probes.push((self.prepare_probe(&successor, target), successor, mv));
                }
                if probes.is_empty() {
                    break;
                }
                self.work += probes.len() as u64;
                limits.spend(probes.len() * MOVE_WORK)?;
                probes
                    .iter()
                    .filter_map(|((_, slot), ..)| *slot)
                    .for_each(|slot| self.table.touch(slot));
                for ((plain, slot), successor, mv) in probes.drain(..) {
                    match successor.worth(self.table.tighten(slot, plain)) {
                        worth if worth.lower >= target => return reached(worth, mv),
                        worth if worth.upper < target => upper = upper.max(worth.upper),
                        _ => open.push((successor.guess(), mv)),
                    }
                }
            }
            open.sort_by(|(a, _), (b, _)| b.total_cmp(a));
            for (_, mv) in open {
                match self.test_move(&Successor::new(state, &mv), target, limits)? {
                    worth if worth.lower >= target => return reached(worth, mv),
                    worth => upper = upper.max(worth.upper),
                }
            }
        }
        Ok((Bounds { upper, ..Bounds::NONE }, None))
    }

    /// What is certain about the position after a move, and its slot in the table. That is slow, so
    /// it is left out unless it is needed.
    #[inline]
    fn prepare_probe<S: State>(
        &mut self,
        successor: &Successor<S>,
        target: i32,
    ) -> (Bounds, Option<Slot>) {
        let plain =
            successor.after.mover().map_or(Bounds::exactly(0), |_| successor.after.bounds());
        match successor.worth(plain) {
            worth if worth.lower >= target || worth.upper < target => (plain, None),
            _ => (plain, self.slot(&successor.after)),
        }
    }

    #[inline]
    fn slot<S: State>(&mut self, state: &S) -> Option<Slot> {
        self.key.clear();
        state.key(&mut self.key);
        self.table.slot(&mut self.key)
    }
}
