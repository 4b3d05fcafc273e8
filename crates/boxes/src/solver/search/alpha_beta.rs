//! Null-window alpha-beta, as one thread runs it.

use super::busy::BusyPositions;
use super::thread::ThreadData;
use crate::solver::halt::Halt;
use crate::solver::moves::{Candidate, FAR, Frame};
use crate::solver::platform::{Lanes, Scalar};
use crate::solver::repr::{Bounds, Move, Node};
use crate::solver::tables::{Store, Table};
use napkin_game::{Limits, Stop};

/// Nodes between checks of the limits, the store and the other threads.
const CHECK_EVERY: u64 = 256;
/// Nodes with fewer edges are not marked as busy: that would cost more than it saves.
const SHARED_EDGES: u8 = 14;

/// The nodes that a search gets on one thread, so that a short one starts no others.
pub const HEAD_START: u64 = 1 << 15;

/// Whether a thread searches alone or with others.
#[derive(Clone, Copy)]
pub enum Mode<'a> {
    /// Alone, until it has expanded this many nodes.
    Solo { until: u64 },
    /// With others, who mark the positions that they are searching.
    Parallel(&'a BusyPositions),
}

/// Tests a move against `target`, and returns the bounds on the position that it leaves. They may
/// not decide the test if the search had to pause.
pub fn search(
    store: &Store,
    mode: Mode,
    thread: &mut ThreadData,
    limits: &mut Limits,
    mut mv: Move,
    target: i16,
) -> Result<Bounds, Stop> {
    let result = match thread.builder.vectors {
        Some(lanes) => Search::new(lanes, store, mode, thread, limits).test(&mut mv, target, true),
        None => Search::new(Scalar, store, mode, thread, limits).test(&mut mv, target, true),
    };
    match result {
        Err(Halt::Stop(stop)) => Err(stop),
        _ => Ok(mv.known),
    }
}

pub struct Search<'a, L> {
    pub lanes: L,
    pub store: &'a Store,
    pub mode: Mode<'a>,
    pub thread: &'a mut ThreadData,
    pub limits: &'a mut Limits,
}

impl<'a, L: Lanes> Search<'a, L> {
    pub fn new(
        lanes: L,
        store: &'a Store,
        mode: Mode<'a>,
        thread: &'a mut ThreadData,
        limits: &'a mut Limits,
    ) -> Self {
        thread.moves.set_len(0);
        thread.shared_path.clear();
        Self { lanes, store, mode, thread, limits }
    }

    /// Searches until it is known whether a move is worth at least `target`.
    #[inline(always)]
    pub fn test(&mut self, mv: &mut Move, target: i16, expects_cutoff: bool) -> Result<(), Halt> {
        while !mv.value().decide(target) {
            let rest_target = mv.offer.rest_target(mv.known, target);
            mv.known = match self.busy_for(&mv.rest) {
                Some(busy) => self.search_shared(busy, mv, rest_target, expects_cutoff)?,
                None => self.search(mv, rest_target, expects_cutoff)?,
            };
        }
        Ok(())
    }

    #[inline(always)]
    fn busy_for(&self, node: &Node) -> Option<&'a BusyPositions> {
        match self.mode {
            Mode::Parallel(busy) if node.skeleton.edges >= SHARED_EDGES => Some(busy),
            _ => None,
        }
    }

    /// A search that other threads can see, and that ends if one of them gets its answer first.
    fn search_shared(
        &mut self,
        busy: &BusyPositions,
        mv: &Move,
        target: i16,
        expects_cutoff: bool,
    ) -> Result<Bounds, Halt> {
        let (depth, first) = (self.thread.shared_path.len(), self.thread.moves.len());
        let key = mv.rest.key;
        let is_first = !busy.has(key);
        busy.set(key, true);
        self.thread.shared_path.push((mv.rest, target));
        let result = self.search(mv, target, expects_cutoff);
        self.thread.shared_path.truncate(depth);
        self.thread.moves.set_len(first);
        if is_first {
            busy.set(key, false);
        }
        match result {
            Err(Halt::DecidedElsewhere(at)) if usize::from(at) == depth => {
                Ok(self.store.table.tighten(key, mv.known))
            }
            result => result,
        }
    }

    /// Tightens the bounds on what a move leaves until they say whether it is worth at least
    /// `target`.
    #[inline(always)]
    fn search(&mut self, mv: &Move, target: i16, expects_cutoff: bool) -> Result<Bounds, Halt> {
        self.lanes.enable(
            #[inline(always)]
            || self.expand(mv, target, expects_cutoff),
        )
    }

    #[inline(always)]
    fn expand(&mut self, mv: &Move, target: i16, expects_cutoff: bool) -> Result<Bounds, Halt> {
        let (node, mut known, started) = (&mv.rest, mv.known, self.thread.expanded);
        self.count_node()?;
        let mut frame = Frame::new(mv, target, self.thread.moves.len(), expects_cutoff);
        if self.list(node, &self.store.table, &mut frame)?.is_none() {
            if !self.store.hints.is_empty() {
                self.follow_hints(node, frame);
            }
            self.try_moves(node, &mut frame)?;
        }
        known.lower = frame.lower;
        if !frame.is_reached() {
            known.upper = frame.upper_bound(node);
        }
        self.thread.moves.set_len(frame.first);
        let is_new = self.store.keep(node, known, self.thread.expanded - started);
        self.thread.insertions += usize::from(is_new);
        Ok(known)
    }

    /// Returns a move that `table` shows to reach the target, or else lists the undecided ones.
    #[inline(always)]
    pub fn list<const SLOPE: i16>(
        &mut self,
        node: &Node,
        table: &Table<SLOPE>,
        frame: &mut Frame,
    ) -> Result<Option<Move>, Halt> {
        if node.is_large() {
            // A copy, so that the frame of a small node can stay in registers.
            let mut copy = *frame;
            return self.list_large(node, table, &mut copy).inspect(|_| *frame = copy);
        }
        let ThreadData { children, moves, .. } = &mut *self.thread;
        children.list(self.lanes, self.store, table, node, frame, moves)
    }

    #[cold]
    fn list_large<const SLOPE: i16>(
        &mut self,
        node: &Node,
        table: &Table<SLOPE>,
        frame: &mut Frame,
    ) -> Result<Option<Move>, Halt> {
        self.check()?;
        let ThreadData { builder, children, moves, .. } = &mut *self.thread;
        for (mv, cost) in builder.moves(self.store, children, node, frame.target, self.limits)? {
            let mv = table.look_up(mv);
            if frame.update(mv.value()) {
                moves.push(Candidate { mv, cost });
            }
            if frame.is_reached() {
                return Ok(Some(mv));
            }
        }
        Ok(None)
    }

    /// If a database's unchecked bounds say that a move reaches the target, tries that move first.
    #[cold]
    fn follow_hints(&mut self, node: &Node, frame: Frame) {
        let hints = &self.store.hints;
        if hints.contains_key(&node.key) {
            for Candidate { mv, cost } in self.thread.moves.since(frame.first) {
                let hint = hints.get(&mv.rest.key);
                if hint.is_some_and(|&rest| mv.offer.value(rest).lower >= frame.target) {
                    *cost -= FAR;
                }
            }
        }
    }

    /// Searches the frame's moves until one reaches the target.
    #[inline(always)]
    fn try_moves(&mut self, node: &Node, frame: &mut Frame) -> Result<(), Halt> {
        if !frame.expects_cutoff {
            for Candidate { mv, .. } in self.thread.moves.since(frame.first) {
                self.store.cuts.prefetch(mv.rest.skeleton, mv.rest.link);
            }
        }
        let (mut is_first, mut failures) = (true, 0);
        while let Some(mut candidate) = self.thread.moves.take_cheapest(frame.first) {
            let Candidate { mv, cost } = &mut candidate;
            let (edge, key) = (mv.rest.origin.edge(), mv.rest.key);
            if frame.expects_cutoff {
                self.store.cuts.prefetch(mv.rest.skeleton, mv.rest.link);
            }
            // All threads search the first move, since if it succeeds no other is needed.
            if !is_first {
                let should_defer = |busy: &BusyPositions| busy.should_defer(node.key, edge, key);
                if *cost < FAR / 2 && self.busy_for(&mv.rest).is_some_and(should_defer) {
                    *cost += FAR;
                    self.thread.moves.push(candidate);
                    continue;
                }
                // An earlier move's search may have met this position.
                mv.known = self.store.table.probe(key).tighten(self.lanes, key, mv.known);
            }
            self.test(mv, frame.target, !(is_first && frame.expects_cutoff))?;
            if frame.update(mv.value()) {
                self.thread.children.history.record_cutoff(node, edge, failures);
                break;
            }
            (is_first, failures) = (false, failures | edge.map_or(0, |edge| 1 << edge));
        }
        Ok(())
    }

    #[inline(always)]
    fn count_node(&mut self) -> Result<(), Halt> {
        self.limits.count_node();
        self.thread.expanded += 1;
        if self.thread.expanded.is_multiple_of(CHECK_EVERY) { self.check() } else { Ok(()) }
    }

    #[cold]
    fn check(&mut self) -> Result<(), Halt> {
        self.limits.check()?;
        if self.store.is_crowded(std::mem::take(&mut self.thread.insertions))
            || matches!(self.mode, Mode::Solo { until } if self.thread.expanded >= until)
        {
            return Err(Halt::Pause);
        }
        if let (Some(worker), Mode::Parallel(busy)) = (&mut self.thread.worker, self.mode) {
            let path = self.thread.shared_path.iter().map(|(node, _)| node);
            worker.sync(self.lanes, self.store, busy, path, self.limits)?;
        }
        let is_answered = |(node, target): &(Node, i16)| {
            self.store.table.tighten(node.key, Bounds::of_coins(i16::MAX)).decide(*target)
        };
        match self.thread.shared_path.iter().position(is_answered) {
            Some(depth) => Err(Halt::DecidedElsewhere(depth as u16)),
            None => Ok(()),
        }
    }
}
