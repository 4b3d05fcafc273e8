//! Null-window alpha-beta over nodes.

use super::cuts::{Block, CutId};
use super::node::{Node, Nodes, loose_offer};
use super::order;
use super::table::{PAGE_BYTES, Table};
use super::value::{Bounds, Offer};
use napkin_game::{Limits, Stop};
use std::ops::ControlFlow::{self, Break, Continue};

/// A move: the coins that it offers, and what is left once they are gone.
#[derive(Clone, Copy)]
pub struct Opening {
    pub offer: Offer,
    rest: Node,
    /// What is known of the value of `rest`.
    known: Bounds,
    /// `None` for a loose piece.
    cut: Option<CutId>,
    cost: i32,
}

impl Opening {
    #[inline]
    pub fn new((offer, rest): (Offer, Node), cut: Option<CutId>) -> Self {
        let (known, cost) = (Bounds::of_coins(rest.coins), 0);
        Self { offer, rest, known, cut, cost }
    }

    /// What is known of its value to the player who makes it.
    #[inline]
    pub fn value(&self) -> Bounds {
        self.offer.value(self.known)
    }

    #[inline]
    pub fn recall(&mut self, table: &Table) {
        self.known = table.get(self.rest.key()).unwrap_or(self.known);
    }
}

/// The state of one node's search.
struct Frame {
    target: i16,
    /// The most that any move known to fall short of `target` can be worth.
    upper: i16,
    /// Where its moves start in `openings`.
    first: usize,
}

impl Frame {
    /// Breaks with a value that reaches the target. Otherwise says whether the move is undecided.
    #[inline]
    fn judge(&mut self, value: Bounds) -> ControlFlow<i16, bool> {
        if value.lower >= self.target {
            return Break(value.lower);
        }
        let undecided = value.upper >= self.target;
        self.upper = if undecided { self.upper } else { self.upper.max(value.upper) };
        Continue(undecided)
    }

    /// Whether an offer's size alone leaves it a chance.
    #[inline]
    fn admits(&mut self, offer: Offer) -> bool {
        let admits = offer.ceiling() >= self.target;
        self.upper = if admits { self.upper } else { self.upper.max(offer.ceiling()) };
        admits
    }
}

pub struct Search {
    pub nodes: Nodes,
    pub table: Table,
    /// The moves of each node on the current path.
    pub openings: Vec<Opening>,
    /// Work since the tables' sizes were last looked at.
    unmeasured: usize,
}

impl Search {
    pub fn new() -> Self {
        Self { nodes: Nodes::default(), table: Table::new(), openings: Vec::new(), unmeasured: 0 }
    }

    /// Searches until it is known whether a move is worth at least `target`.
    pub fn weigh(
        &mut self,
        opening: &mut Opening,
        target: i16,
        limits: &mut Limits,
    ) -> Result<Bounds, Stop> {
        while !opening.value().decide(target) {
            opening.known =
                self.search(opening, opening.offer.question(opening.known, target), limits)?;
        }
        Ok(opening.value())
    }

    /// Tightens the bounds on what a move leaves until they say whether it is worth at least `target`.
    fn search(
        &mut self,
        opening: &Opening,
        target: i16,
        limits: &mut Limits,
    ) -> Result<Bounds, Stop> {
        let Opening { rest: node, mut known, cut, .. } = *opening;
        limits.count_node();
        self.unmeasured += usize::from(1 + node.skeleton.edges).pow(2);
        if self.unmeasured > 1 << 15 {
            self.tend_memory(limits)?;
        }
        // A value has the parity of the coins that are left.
        let round_up = |value: i16| value + ((value ^ node.coins) & 1);
        let (first, mark) = (self.openings.len(), self.nodes.mark());
        let mut frame = Frame { target: round_up(target), upper: known.lower, first };
        let block = self.nodes.cuts.visit(node.skeleton.id, cut, &self.nodes.skeletons);
        self.list_loose(&node, &mut frame);
        self.list_edges(&node, block, &mut frame);
        let reached = match self.look_up(&mut frame) {
            Break(value) => Some(value),
            Continue(()) => self.try_openings(block, &mut frame, limits)?,
        };
        match reached {
            Some(value) => known.lower = value,
            None => known.upper = round_up(frame.upper - 1),
        }
        self.table.put(node.key(), known);
        self.openings.truncate(first);
        self.nodes.unwind_to(mark);
        Ok(known)
    }

    /// Opens the shortest loose piece of each kind.
    ///
    /// Lengthening a long chain or loop by one coin, or a loose piece that cannot be declined,
    /// changes a value by at most one (by induction on the moves). So of pieces that differ only
    /// in that way, opening the shortest is as good as any.
    #[inline]
    fn list_loose(&mut self, node: &Node, frame: &mut Frame) {
        let mut kinds = 0;
        for index in 0..self.nodes.pieces(node).len() {
            let offer = loose_offer(self.nodes.pieces(node)[index]);
            let is_shortest = kinds & 1 << offer.handback == 0;
            kinds |= 1 << offer.handback;
            if is_shortest && frame.admits(offer) {
                let opening = Opening::new(self.nodes.open_loose(node, index), None);
                self.openings.push(opening);
            }
        }
    }

    /// Opens each edge, but of parallel long chains only the shortest, for the same reason.
    #[inline]
    fn list_edges(&mut self, node: &Node, block: Block, frame: &mut Frame) {
        self.nodes.load_edges(node);
        for edge in 0..usize::from(node.skeleton.edges) {
            let weights = self.nodes.weights(node);
            let is_dominated = self.nodes.skeletons.is_parallel(node.skeleton, edge)
                && weights[edge - 1] >= weights[edge].min(3);
            if !is_dominated && frame.admits(Offer::chain(weights[edge] as i16)) {
                let cut = CutId { skeleton: node.skeleton.id, edge: edge as u16 };
                self.nodes.cuts.prepare(block, cut, &mut self.nodes.skeletons);
                let opening = Opening::new(self.nodes.open_edge(node, block, edge), Some(cut));
                self.openings.push(opening);
            }
        }
    }

    /// Keeps the moves that the table does not settle. It settles most of them, and half the nodes.
    #[inline]
    fn look_up(&mut self, frame: &mut Frame) -> ControlFlow<i16> {
        // Loads overlap only when they are issued back to back.
        for opening in &self.openings[frame.first..] {
            self.table.prefetch(opening.rest.key());
        }
        let mut kept = frame.first;
        for index in frame.first..self.openings.len() {
            let opening = &mut self.openings[index];
            opening.recall(&self.table);
            if frame.judge(opening.value())? {
                self.openings[kept] = *opening;
                kept += 1;
            }
        }
        self.openings.truncate(kept);
        Continue(())
    }

    /// Searches the frame's moves, and returns the value of one that reaches the target.
    fn try_openings(
        &mut self,
        block: Block,
        frame: &mut Frame,
        limits: &mut Limits,
    ) -> Result<Option<i16>, Stop> {
        for opening in &mut self.openings[frame.first..] {
            let promise =
                opening.cut.map(|cut| self.nodes.cuts.cut(block, cut.edge.into()).promise);
            let (weights, pieces) =
                (self.nodes.weights(&opening.rest), self.nodes.pieces(&opening.rest));
            opening.cost = order::cost(opening.offer, promise, weights, pieces);
        }
        while let Some(next) =
            (frame.first..self.openings.len()).min_by_key(|&index| self.openings[index].cost)
        {
            let mut opening = self.openings.swap_remove(next);
            // An earlier move's search may have met this position.
            opening.recall(&self.table);
            let verdict = frame.judge(self.weigh(&mut opening, frame.target, limits)?);
            if let Some(cut) = opening.cut {
                self.nodes.cuts.note(cut, verdict.is_break());
            }
            if let Break(value) = verdict {
                return Ok(Some(value));
            }
        }
        Ok(None)
    }

    /// Keeps the cache of cuts to its share, and gives the table whatever the rest does not need.
    #[cold]
    fn tend_memory(&mut self, limits: &mut Limits) -> Result<(), Stop> {
        self.unmeasured = 0;
        if self.nodes.is_full() {
            return Err(Stop::Overflow);
        }
        let cuts_share =
            (self.table.memory() / 4).clamp(192 << 20, 2 << 30).min(limits.memory() / 4);
        if self.nodes.cuts.memory() > cuts_share {
            let pending = self.openings.iter().filter_map(|opening| opening.cut);
            self.nodes.cuts.thin(cuts_share / 2, pending);
        }
        let fixed = self.nodes.memory() + self.openings.capacity() * size_of::<Opening>();
        let room = limits.memory().saturating_sub(fixed + cuts_share);
        while self.table.wants_to_grow() && self.table.memory() + 2 * PAGE_BYTES <= room {
            limits.check()?;
            self.table.grow();
        }
        // A table much smaller than this would leave the search running without getting anywhere.
        while self.table.memory() > room.max(limits.memory() / 8) && self.table.shrink() {}
        limits.hold(fixed + self.nodes.cuts.memory() + self.table.memory())?;
        limits.check()
    }
}
