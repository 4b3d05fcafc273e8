//! Null-window alpha-beta, as one thread runs it.

use super::busy::BusyPositions;
use super::thread::ThreadData;
use crate::solver::halt::Halt;
use crate::solver::moves::Frame;
use crate::solver::platform::{Lanes, Scalar};
use crate::solver::repr::{Bounds, Move, Node};
use crate::solver::tables::Store;
use napkin_game::{CompactSort, Limits, Stop};

/// Nodes between checks of the limits, the store and the other threads.
const CHECK_EVERY: u64 = 256;
/// Nodes with fewer edges are not marked as busy: that would cost more than it saves.
const SHARED_EDGES: u8 = 14;

/// Whether a thread searches alone or with others.
#[derive(Clone, Copy)]
pub enum Mode<'a> {
    /// Alone, until it has expanded this many nodes.
    Solo { until: u64 },
    /// With others, who mark the positions that they are searching.
    Parallel(&'a BusyPositions),
}

pub struct Search<'a> {
    store: &'a Store,
    mode: Mode<'a>,
    thread: &'a mut ThreadData,
    limits: &'a mut Limits,
}

impl<'a> Search<'a> {
    pub fn new(
        store: &'a Store,
        mode: Mode<'a>,
        thread: &'a mut ThreadData,
        limits: &'a mut Limits,
    ) -> Self {
        thread.moves.clear();
        thread.shared_path.clear();
        Self { store, mode, thread, limits }
    }

    /// Tests a move against `target`, and returns the bounds on the position that it leaves. They
    /// may not decide the test if the search had to pause.
    pub fn run(mut self, mut mv: Move, target: i16) -> Result<Bounds, Stop> {
        match self.test(&mut mv, target) {
            Err(Halt::Stop(stop)) => Err(stop),
            _ => Ok(mv.known),
        }
    }

    /// Searches until it is known whether a move is worth at least `target`.
    #[inline(always)]
    fn test(&mut self, mv: &mut Move, target: i16) -> Result<(), Halt> {
        while !mv.value().decide(target) {
            let rest_target = mv.offer.rest_target(mv.known, target);
            mv.known = match self.busy_for(&mv.rest) {
                Some(busy) => self.search_shared(busy, mv, rest_target)?,
                None => self.search(mv, rest_target)?,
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
    ) -> Result<Bounds, Halt> {
        let (depth, first) = (self.thread.shared_path.len(), self.thread.moves.len());
        let key = mv.rest.key;
        let is_first = !busy.has(key);
        busy.set(key, true);
        self.thread.shared_path.push((mv.rest, target));
        let result = self.search(mv, target);
        self.thread.shared_path.truncate(depth);
        self.thread.moves.truncate(first);
        if is_first {
            busy.set(key, false);
        }
        match result {
            Err(Halt::DecidedElsewhere(at)) if usize::from(at) == depth => {
                Ok(mv.known.and(self.store.table.get(key, mv.known)))
            }
            result => result,
        }
    }

    /// Tightens the bounds on what a move leaves until they say whether it is worth at least
    /// `target`.
    fn search(&mut self, mv: &Move, target: i16) -> Result<Bounds, Halt> {
        let (node, mut known, started) = (&mv.rest, mv.known, self.thread.expanded);
        self.count_node()?;
        // A value has the parity of the coins that are left.
        let round_up = |value: i16| value + ((value ^ node.coins) & 1);
        let (Bounds { lower, .. }, first) = (known, self.thread.moves.len());
        let mut frame = Frame { target: round_up(target), lower, upper: lower, first };
        self.list(node, &mut frame)?;
        if !self.store.hints.is_empty() {
            self.follow_hints(node, &frame);
        }
        self.try_moves(node, &mut frame)?;
        known.lower = frame.lower;
        if !frame.is_reached() {
            known.upper = round_up(frame.upper - 1);
        }
        self.thread.moves.truncate(first);
        let is_new = self.store.keep(node, known, self.thread.expanded - started);
        self.thread.insertions += usize::from(is_new);
        Ok(known)
    }

    #[inline(always)]
    fn list(&mut self, node: &Node, frame: &mut Frame) -> Result<(), Halt> {
        match self.thread.builder.vectors {
            _ if node.is_large() => self.list_large(node, frame),
            Some(lanes) => self.list_small(lanes, node, frame),
            None => self.list_scalar(node, frame),
        }
    }

    #[inline(never)]
    fn list_scalar(&mut self, node: &Node, frame: &mut Frame) -> Result<(), Halt> {
        self.list_small(Scalar, node, frame)
    }

    #[inline(always)]
    fn list_small(
        &mut self,
        lanes: impl Lanes,
        node: &Node,
        frame: &mut Frame,
    ) -> Result<(), Halt> {
        let (store, ThreadData { children, moves, .. }) = (self.store, &mut *self.thread);
        lanes.enable(
            #[inline(always)]
            move || children.list(lanes, store, node, frame, moves),
        )
    }

    #[cold]
    fn list_large(&mut self, node: &Node, frame: &mut Frame) -> Result<(), Halt> {
        let ThreadData { builder, children, moves, .. } = &mut *self.thread;
        let mut costed = builder.moves(self.store, children, node, frame.target, self.limits)?;
        costed.retain(|(mv, _)| frame.update(mv.value()));
        costed.compact_sort_by_key(|&(_, cost)| cost);
        moves.extend(costed.iter().rev().map(|(mv, _)| mv));
        self.check()
    }

    /// If a database's unchecked bounds say that a move reaches the target, tries that move first.
    #[cold]
    fn follow_hints(&mut self, node: &Node, frame: &Frame) {
        let hints = &self.store.hints;
        let reaches = |mv: &Move| {
            let hint = hints.get(&mv.rest.key);
            hint.is_some_and(|&rest| mv.offer.value(rest).lower >= frame.target)
        };
        let moves = &mut self.thread.moves[frame.first..];
        if hints.contains_key(&node.key)
            && let Some(index) = moves.iter().rposition(reaches)
        {
            moves[index..].rotate_left(1);
        }
    }

    /// Searches the frame's moves until one reaches the target.
    #[inline(always)]
    fn try_moves(&mut self, node: &Node, frame: &mut Frame) -> Result<(), Halt> {
        let (mut is_first, mut deferred, mut failures) = (true, 0, 0);
        self.prefetch_next(frame);
        while !frame.is_reached()
            && self.thread.moves.len() > frame.first
            && let Some(mut mv) = self.thread.moves.pop()
        {
            // All threads search the first move, since if it succeeds no other is needed.
            let (edge, key) = (mv.rest.origin.edge(), mv.rest.key);
            let should_defer =
                |busy: &BusyPositions| !is_first && busy.should_defer(node.key, edge, key);
            if self.busy_for(&mv.rest).is_some_and(should_defer)
                && self.thread.moves.len() > frame.first + deferred
            {
                self.thread.moves.insert(frame.first, mv);
                deferred += 1;
                continue;
            }
            is_first = false;
            self.prefetch_next(frame);
            // An earlier move's search may have met this position.
            mv.known = mv.known.and(self.store.table.get(key, mv.known));
            self.test(&mut mv, frame.target)?;
            if frame.update(mv.value()) {
                self.thread.children.history.record_cutoff(node, edge, failures);
            }
            failures |= edge.map_or(0, |edge| 1 << edge);
        }
        Ok(())
    }

    #[inline(always)]
    fn prefetch_next(&self, frame: &Frame) {
        if let Some(Move { rest, .. }) = self.thread.moves[frame.first..].last() {
            self.store.cuts.prefetch(rest.skeleton, rest.link);
        }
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
            worker.sync(self.store, busy, path, self.limits)?;
        }
        let is_answered = |(node, target): &(Node, i16)| {
            self.store.table.get(node.key, Bounds::of_coins(i16::MAX)).decide(*target)
        };
        match self.thread.shared_path.iter().position(is_answered) {
            Some(depth) => Err(Halt::DecidedElsewhere(depth as u16)),
            None => Ok(()),
        }
    }
}
