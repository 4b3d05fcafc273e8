//! Follows the solver's moves, which are between canonical forms, on the claim's own strings.

use super::strings::Strings;
use crate::Position;
use crate::solver::halt::Halt;
use crate::solver::platform::Lanes;
use crate::solver::repr::{Move, Node, Origin, Piece, WeightedEdge};
use crate::solver::search::ThreadData;
use crate::solver::tables::Store;
use napkin_search::ones;
use std::array::from_fn;

pub struct Path {
    strings: Strings,
    /// A string of each edge, for every node from the root down.
    edges: Vec<u16>,
    /// Where the last node's edges start.
    first: usize,
    /// For each move that has been made, `first` and the number of cuts before it.
    undo: Vec<(usize, usize)>,
}

impl Path {
    /// `edges` are the root's, each named after one of its strings.
    pub fn new(position: &Position, root: &Node, store: &Store, edges: &[WeightedEdge]) -> Self {
        let edges = edges.iter().map(|edge| edge.name).collect();
        let mut path = Self { strings: Strings::new(position), edges, first: 0, undo: Vec::new() };
        path.strings.cancel_pairs();
        path.sort_parallels(store, root);
        path
    }

    pub fn strings(&self) -> &Strings {
        &self.strings
    }

    /// The string to cut for a move from the last node.
    pub fn string_of(&self, mv: &Move) -> u16 {
        let string = match mv.rest.origin {
            Origin::Cut { edge, .. } => self.edges[self.first + usize::from(edge)],
            Origin::Graph { edge } => self.edges[self.first + usize::from(edge)],
            Origin::Loose { is_ring } => {
                let opened = Piece::new(mv.offer.coins.cast_unsigned(), is_ring);
                let found = self.strings.loose_pieces().find(|&(piece, _)| piece == opened);
                found.expect("a node's pieces are on the board").1
            }
            Origin::Root => unreachable!("the root is no node's move"),
        };
        self.strings.chain(string).inner
    }

    /// Makes a move from the last node.
    #[inline(always)]
    pub fn push(
        &mut self,
        lanes: impl Lanes,
        store: &Store,
        ThreadData { builder, children, .. }: &mut ThreadData,
        parent: &Node,
        mv: &Move,
    ) -> Result<(), Halt> {
        let (child, first, end) = (&mv.rest, self.first, self.edges.len());
        self.undo.push((first, self.strings.cuts()));
        self.strings.open(self.string_of(mv));
        if child.coins + mv.offer.coins != parent.coins {
            self.strings.cancel_pairs();
        }
        match child.origin {
            Origin::Cut { symmetry, .. } => {
                let sources = store.cuts.cut(lanes, child.link).sources;
                let sources = store.skeletons.image(lanes, child.skeleton, symmetry, sources);
                let sources = lanes.gather(&from_fn(|edge| edge as u8), sources);
                for &source in &sources[..child.skeleton.edges.into()] {
                    self.edges.push(self.edges[first + usize::from(source)]);
                }
            }
            Origin::Graph { edge } => {
                let mut graph = store.graphs.get(parent.graph_number());
                graph.iter_mut().zip(&self.edges[first..]).for_each(|(own, &name)| own.name = name);
                builder.open(
                    store,
                    &mut children.loose_cache,
                    parent,
                    &graph,
                    Some(edge.into()),
                )?;
                self.edges.extend(builder.edges().iter().map(|edge| edge.name));
            }
            Origin::Loose { .. } | Origin::Root => self.edges.extend_from_within(first..),
        }
        self.first = end;
        self.sort_parallels(store, child);
        Ok(())
    }

    /// Takes back the last move.
    pub fn pop(&mut self) {
        if let Some((first, cuts)) = self.undo.pop() {
            self.edges.truncate(std::mem::replace(&mut self.first, first));
            self.strings.undo(cuts);
        }
    }

    /// A small node has its parallel edges in order of weight.
    fn sort_parallels(&mut self, store: &Store, node: &Node) {
        let parallels = if node.is_large() { 0 } else { store.skeletons.parallels(node.skeleton) };
        let (edges, coins) =
            (&mut self.edges[self.first..], |string| self.strings.chain(string).coins);
        for mut at in ones(parallels).map(usize::from) {
            while parallels >> at & 1 == 1 && coins(edges[at - 1]) > coins(edges[at]) {
                edges.swap(at - 1, at);
                at -= 1;
            }
        }
    }
}
