//! Null-window alpha-beta, as one thread runs it.

use super::busy::Claims;
use super::thread::Worker;
use crate::solver::halt::Halt;
use crate::solver::moves::Frame;
use crate::solver::platform::{Lanes, Plain};
use crate::solver::repr::{Bounds, Node, Opening};
use crate::solver::tables::Store;
use napkin_game::{Limits, Stop};

/// Nodes between looks at the limits, the store and the other threads.
const CHECK_EVERY: u64 = 256;
/// Threads tell each other of no node with fewer edges: it would cost more than it saves.
const SHARED_EDGES: u8 = 14;

/// Whom a thread searches with.
#[derive(Clone, Copy)]
pub enum Company<'a> {
    /// Nobody, until it has expanded this many nodes.
    Alone {
        until: u64,
    },
    Team(&'a Claims),
}

pub struct Search<'a> {
    store: &'a Store,
    company: Company<'a>,
    own: &'a mut Worker,
    limits: &'a mut Limits,
}

impl<'a> Search<'a> {
    pub fn new(
        store: &'a Store,
        company: Company<'a>,
        own: &'a mut Worker,
        limits: &'a mut Limits,
    ) -> Self {
        own.openings.clear();
        own.shared_path.clear();
        Self { store, company, own, limits }
    }

    /// Weighs a move, and returns what is then known of the value of what it leaves. That falls
    /// short of an answer if the search had to pause.
    pub fn run(mut self, mut opening: Opening, target: i16) -> Result<Bounds, Stop> {
        match self.weigh(&mut opening, target) {
            Err(Halt::Stop(stop)) => Err(stop),
            _ => Ok(opening.known),
        }
    }

    /// Searches until it is known whether a move is worth at least `target`.
    #[inline(always)]
    fn weigh(&mut self, opening: &mut Opening, target: i16) -> Result<(), Halt> {
        while !opening.value().decide(target) {
            let question = opening.offer.question(opening.known, target);
            opening.known = match self.claims_for(&opening.rest) {
                Some(claims) => self.search_shared(claims, opening, question)?,
                None => self.search(opening, question)?,
            };
        }
        Ok(())
    }

    #[inline(always)]
    fn claims_for(&self, node: &Node) -> Option<&'a Claims> {
        match self.company {
            Company::Team(claims) if node.skeleton.edges >= SHARED_EDGES => Some(claims),
            _ => None,
        }
    }

    /// A search that other threads can see, and that ends if one of them gets its answer first.
    fn search_shared(
        &mut self,
        claims: &Claims,
        opening: &Opening,
        target: i16,
    ) -> Result<Bounds, Halt> {
        let (depth, first) = (self.own.shared_path.len(), self.own.openings.len());
        let key = opening.rest.key;
        let is_first = !claims.has(key);
        claims.set(key, true);
        self.own.shared_path.push((opening.rest, target));
        let result = self.search(opening, target);
        self.own.shared_path.truncate(depth);
        self.own.openings.truncate(first);
        if is_first {
            claims.set(key, false);
        }
        match result {
            Err(Halt::Overtaken(at)) if usize::from(at) == depth => {
                Ok(opening.known.and(self.store.table.get(key, opening.known)))
            }
            result => result,
        }
    }

    /// Tightens the bounds on what a move leaves until they say whether it is worth at least
    /// `target`.
    fn search(&mut self, opening: &Opening, target: i16) -> Result<Bounds, Halt> {
        let (node, mut known, started) = (&opening.rest, opening.known, self.own.expanded);
        self.count_node()?;
        // A value has the parity of the coins that are left.
        let round_up = |value: i16| value + ((value ^ node.coins) & 1);
        let (Bounds { lower, .. }, first) = (known, self.own.openings.len());
        let mut frame = Frame { target: round_up(target), lower, upper: lower, first };
        self.list(node, &mut frame)?;
        if !self.store.hints.is_empty() {
            self.follow_hints(node, &frame);
        }
        self.try_openings(node, &mut frame)?;
        known.lower = frame.lower;
        if !frame.is_reached() {
            known.upper = round_up(frame.upper - 1);
        }
        self.own.openings.truncate(first);
        let is_new = self.store.keep(node, known, self.own.expanded - started);
        self.own.arrivals += usize::from(is_new);
        Ok(known)
    }

    #[inline(always)]
    fn list(&mut self, node: &Node, frame: &mut Frame) -> Result<(), Halt> {
        match self.own.builder.vectors {
            _ if node.is_large() => self.list_large(node, frame),
            Some(lanes) => self.list_small(lanes, node, frame),
            None => self.list_plainly(node, frame),
        }
    }

    #[inline(never)]
    fn list_plainly(&mut self, node: &Node, frame: &mut Frame) -> Result<(), Halt> {
        self.list_small(Plain, node, frame)
    }

    #[inline(always)]
    fn list_small(
        &mut self,
        lanes: impl Lanes,
        node: &Node,
        frame: &mut Frame,
    ) -> Result<(), Halt> {
        let (store, Worker { children, openings, .. }) = (self.store, &mut *self.own);
        lanes.enable(
            #[inline(always)]
            move || children.list(lanes, store, node, frame, openings),
        )
    }

    #[cold]
    fn list_large(&mut self, node: &Node, frame: &mut Frame) -> Result<(), Halt> {
        let Worker { builder, children, openings, .. } = &mut *self.own;
        let mut moves = builder.moves(self.store, children, node, frame.target, self.limits)?;
        moves.retain(|(opening, _)| frame.judge(opening.value()));
        moves.sort_by_key(|&(_, cost)| cost);
        openings.extend(moves.iter().rev().map(|(opening, _)| opening));
        self.check()
    }

    /// Has a move tried first if it reaches the target by the hints.
    #[cold]
    fn follow_hints(&mut self, node: &Node, frame: &Frame) {
        let hints = &self.store.hints;
        let reaches = |opening: &Opening| {
            let hint = hints.get(&opening.rest.key);
            hint.is_some_and(|&rest| opening.offer.value(rest).lower >= frame.target)
        };
        let openings = &mut self.own.openings[frame.first..];
        if hints.contains_key(&node.key)
            && let Some(index) = openings.iter().rposition(reaches)
        {
            openings[index..].rotate_left(1);
        }
    }

    /// Searches the frame's moves until one reaches the target.
    #[inline(always)]
    fn try_openings(&mut self, node: &Node, frame: &mut Frame) -> Result<(), Halt> {
        let (mut is_eldest, mut put_off, mut failures) = (true, 0, 0);
        self.prefetch_next(frame);
        while !frame.is_reached()
            && self.own.openings.len() > frame.first
            && let Some(mut opening) = self.own.openings.pop()
        {
            // All threads search the first move, since if it succeeds no other is needed.
            let (edge, key) = (opening.rest.origin.edge(), opening.rest.key);
            let is_taken = |claims: &Claims| !is_eldest && claims.is_taken(node.key, edge, key);
            if self.claims_for(&opening.rest).is_some_and(is_taken)
                && self.own.openings.len() > frame.first + put_off
            {
                self.own.openings.insert(frame.first, opening);
                put_off += 1;
                continue;
            }
            is_eldest = false;
            self.prefetch_next(frame);
            // An earlier move's search may have met this position.
            opening.known = opening.known.and(self.store.table.get(key, opening.known));
            self.weigh(&mut opening, frame.target)?;
            if frame.judge(opening.value()) {
                self.own.children.history.note_search(node, edge, failures);
            }
            failures |= edge.map_or(0, |edge| 1 << edge);
        }
        Ok(())
    }

    #[inline(always)]
    fn prefetch_next(&self, frame: &Frame) {
        if let Some(Opening { rest, .. }) = self.own.openings[frame.first..].last() {
            self.store.cuts.prefetch(rest.skeleton, rest.link);
        }
    }

    #[inline(always)]
    fn count_node(&mut self) -> Result<(), Halt> {
        self.limits.count_node();
        self.own.expanded += 1;
        if self.own.expanded.is_multiple_of(CHECK_EVERY) { self.check() } else { Ok(()) }
    }

    #[cold]
    fn check(&mut self) -> Result<(), Halt> {
        self.limits.check()?;
        if self.store.is_crowded(std::mem::take(&mut self.own.arrivals))
            || matches!(self.company, Company::Alone { until } if self.own.expanded >= until)
        {
            return Err(Halt::Pause);
        }
        if let (Some(liaison), Company::Team(claims)) = (&mut self.own.liaison, self.company) {
            let path = self.own.shared_path.iter().map(|(node, _)| node);
            liaison.confer(self.store, claims, path, self.limits)?;
        }
        let is_answered = |(node, target): &(Node, i16)| {
            self.store.table.get(node.key, Bounds::of_coins(i16::MAX)).decide(*target)
        };
        match self.own.shared_path.iter().position(is_answered) {
            Some(depth) => Err(Halt::Overtaken(depth as u16)),
            None => Ok(()),
        }
    }
}
