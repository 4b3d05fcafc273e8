//! The search that writes a proof's steps. In its moves, `known` is only what earlier steps show.

use super::path::Path;
use crate::solver::halt::Halt;
use crate::solver::moves::{Candidate, FAR, Frame};
use crate::solver::platform::Lanes;
use crate::solver::repr::{Bounds, Key, Move, Node};
use crate::solver::search::{HEAD_START, Mode, Search};
use crate::solver::tables::ExactTable;
use napkin_checker::writer::{ProofWriter, Unfinished};
use napkin_game::Stop;

pub enum Failure {
    Halt(Halt),
    Unfinished(Unfinished<Stop>),
}

impl From<Halt> for Failure {
    fn from(halt: Halt) -> Self {
        Self::Halt(halt)
    }
}

const CONTRADICTION: Failure = Failure::Unfinished(Unfinished::Contradiction);

/// What outlasts a pause.
pub struct Progress<'a> {
    pub output: ProofWriter<'a>,
    /// How many have been added to the table of what is proved.
    pub positions: usize,
    /// A test that paused, which all threads or workers should finish.
    pub question: Option<(Move, i16)>,
    /// For each depth, the position whose proof was under way at the last pause.
    unfinished: Vec<Key>,
    steps: u64,
}

impl<'a> Progress<'a> {
    pub fn new(output: ProofWriter<'a>) -> Self {
        Self { output, positions: 0, question: None, unfinished: Vec::new(), steps: 0 }
    }
}

pub struct Prover<'a, 'b, L> {
    pub search: Search<'a, L>,
    pub proved: &'a ExactTable,
    pub path: Path,
    pub progress: &'a mut Progress<'b>,
}

impl<L: Lanes> Prover<'_, '_, L> {
    /// Writes the steps that show whether a move from `parent`, or the root, reaches `target`.
    #[inline(always)]
    pub fn prove(
        &mut self,
        parent: Option<&Node>,
        mv: &mut Move,
        target: i16,
        reaches: bool,
    ) -> Result<(), Failure> {
        let [accepted, declined] = mv.offer.rest_targets(target);
        while !mv.value().decide(target) {
            let (rest_target, is_at_least) = match reaches {
                true if mv.known.upper >= accepted => (accepted, false),
                true => (declined, true),
                false if mv.offer.handback == 0 => (accepted, true),
                false if self.solve(mv, target)?.known.lower >= accepted => (accepted, true),
                false => (declined, false),
            };
            if mv.known.decide(rest_target) {
                return Err(CONTRADICTION);
            }
            mv.known = self.search.lanes.enable(
                #[inline(always)]
                || self.visit(parent, mv, rest_target, is_at_least),
            )?;
        }
        if (mv.value().lower >= target) == reaches { Ok(()) } else { Err(CONTRADICTION) }
    }

    /// Makes a move on the board, and bounds what it leaves.
    #[inline(always)]
    fn visit(
        &mut self,
        parent: Option<&Node>,
        mv: &Move,
        target: i16,
        is_at_least: bool,
    ) -> Result<Bounds, Failure> {
        let Search { lanes, store, ref mut thread, ref mut limits, .. } = self.search;
        limits.spend(self.path.strings().len()).map_err(Halt::from)?;
        if self.proved.is_crowded(self.progress.positions) {
            return Err(Halt::Pause.into());
        }
        if let Some(parent) = parent {
            self.path.push(lanes, store, thread, parent, mv)?;
        }
        let (node, started) = (&mv.rest, self.progress.steps);
        let mut frame = Frame::new(mv, target, thread.moves.len(), is_at_least);
        let known =
            self.write_step(node, &mut frame).inspect_err(|_| self.note_unfinished(node))?;
        let known = known.and(mv.known);
        self.search.thread.moves.set_len(frame.first);
        if parent.is_some() {
            self.path.pop();
        }
        self.progress.steps += 1;
        let is_new = self.proved.put(node.key, known, self.progress.steps - started);
        self.progress.positions += usize::from(is_new);
        Ok(known)
    }

    #[cold]
    fn note_unfinished(&mut self, node: &Node) {
        let unfinished = &mut self.progress.unfinished;
        unfinished.resize(unfinished.len().max(usize::from(node.depth) + 1), Key::default());
        unfinished[usize::from(node.depth)] = node.key;
    }

    /// Writes the step that shows what the frame expects, after all that it needs.
    #[inline(always)]
    fn write_step(&mut self, node: &Node, frame: &mut Frame) -> Result<Bounds, Failure> {
        let mut bounds = Bounds::of_coins(node.coins);
        let reply = self.search.list(node, self.proved, frame)?;
        let written = if frame.expects_cutoff {
            let mut reply = reply.map_or_else(|| self.choose_reply(node, *frame), Ok)?;
            self.prove(Some(node), &mut reply, frame.target, true)?;
            bounds.lower = reply.value().lower;
            let (strings, string) = (self.path.strings(), self.path.string_of(&reply) + 1);
            self.progress.output.step(format_args!("{strings} >= {} by {string}", bounds.lower))
        } else if reply.is_none() {
            while let Some(Candidate { mut mv, .. }) =
                self.search.thread.moves.take_cheapest(frame.first)
            {
                mv.known = self.proved.probe(mv.rest.key).tighten(
                    self.search.lanes,
                    mv.rest.key,
                    mv.known,
                );
                self.prove(Some(node), &mut mv, frame.target, false)?;
                frame.update(mv.value());
            }
            bounds.upper = frame.upper_bound(node);
            self.progress.output.step(format_args!("{} <= {}", self.path.strings(), bounds.upper))
        } else {
            return Err(CONTRADICTION);
        };
        written.map_err(|error| Failure::Unfinished(error.into()))?;
        Ok(bounds)
    }

    /// A listed move that reaches the target: one whose proof was begun, or else one that the
    /// solver knows of, and only then one that takes a search.
    #[inline(always)]
    fn choose_reply(&mut self, node: &Node, frame: Frame) -> Result<Move, Failure> {
        let Search { lanes, store, ref mut thread, .. } = self.search;
        let moves = thread.moves.since(frame.first);
        moves.iter().for_each(|own| _ = store.table.probe(own.mv.rest.key));
        for Candidate { mv: Move { rest, offer, known }, cost } in moves {
            let solved = store.table.probe(rest.key).tighten(lanes, rest.key, *known);
            let is_begun = self.progress.unfinished.get(usize::from(rest.depth)) == Some(&rest.key);
            *cost -=
                FAR * (i32::from(offer.value(solved).lower >= frame.target) + i32::from(is_begun));
        }
        while let Some(Candidate { mv, .. }) = self.search.thread.moves.take_cheapest(frame.first) {
            if self.solve(&mv, frame.target)?.value().lower >= frame.target {
                self.search.thread.children.history.record_cutoff(node, mv.rest.origin.edge(), 0);
                return Ok(mv);
            }
        }
        Err(CONTRADICTION)
    }

    /// A move with what the solver finds on testing it.
    #[inline(always)]
    fn solve(&mut self, mv: &Move, target: i16) -> Result<Move, Halt> {
        let (search, key) = (&mut self.search, mv.rest.key);
        let known = search.store.table.probe(key).tighten(search.lanes, key, mv.known);
        let mut solved = Move { known, ..*mv };
        search.mode = Mode::Solo { until: search.thread.expanded + HEAD_START };
        let result = search.test(&mut solved, target, false);
        search.mode = Mode::Solo { until: u64::MAX };
        result.inspect_err(|_| self.progress.question = Some((solved, target)))?;
        Ok(solved)
    }
}
