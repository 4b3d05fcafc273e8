//! Canonical forms renumber the edges at every move, so each edge on the path has a *name* that it
//! keeps from node to node. Names only guide the order of moves: a wrong one costs only time.

use crate::solver::platform::{Bytes, LANES, Lanes};
use crate::solver::repr::{JUNCTION, Node, Origin};
use crate::solver::tables::Store;
use std::array::from_fn;

/// Graphs with more edges share names among them.
pub const NAMES: usize = 64;
/// Deeper paths wrap round.
pub const PLIES: usize = 64;

/// A name for each edge.
type Row = [u8; NAMES];

/// A node's depth, or that of the nodes so many moves on.
#[inline(always)]
pub fn ply(node: &Node, offset: isize) -> usize {
    usize::from(node.depth).wrapping_add_signed(offset) % PLIES
}

#[inline(always)]
fn low_half(row: &Row) -> Bytes {
    row.as_chunks().0[0]
}

pub struct Names {
    path: [Row; PLIES],
    /// For each large graph on the path, the names that opening each of its edges leaves.
    planned: [Vec<Row>; PLIES],
}

impl Names {
    pub fn new() -> Self {
        Self { path: [[0; _]; _], planned: [const { Vec::new() }; _] }
    }

    /// Names a node's edges after its parent's. Edges that are joined take the least name.
    #[inline(always)]
    pub fn enter(&mut self, lanes: impl Lanes, store: &Store, node: &Node) {
        let parent = ply(node, -1);
        self.path[ply(node, 0)] = match node.origin {
            Origin::Root => from_fn(|edge| edge as u8),
            Origin::Loose { .. } => self.path[parent],
            Origin::Graph { edge } => self.planned[parent][usize::from(edge) % NAMES],
            Origin::Cut { symmetry, .. } => {
                let (old, cut) = (&self.path[parent], store.cuts.cut(lanes, node.link));
                let mut names = lanes.gather(&low_half(old), cut.sources);
                for merge in cut.merges {
                    let name = old[usize::from(merge.edge) % NAMES];
                    let name = if merge.edge < JUNCTION { name } else { u8::MAX };
                    let lesser = lanes.min(names, lanes.splat(name));
                    names = lanes.select(lanes.only(merge.slot, u8::MAX), lesser, names);
                }
                let names = store.skeletons.image(lanes, node.skeleton, symmetry, names);
                bytemuck::cast([names; NAMES / LANES])
            }
        };
    }

    /// The names of a small node's edges.
    #[inline(always)]
    pub fn row(&self, node: &Node) -> Bytes {
        low_half(&self.path[ply(node, 0)])
    }

    /// The name of one of a node's edges.
    #[inline(always)]
    pub fn of(&self, node: &Node, edge: usize) -> usize {
        usize::from(self.path[ply(node, 0)][edge % NAMES]) % NAMES
    }

    /// The name of the move that led to a node, or `NAMES` if it opened no edge.
    #[inline(always)]
    pub fn of_last_move(&self, node: &Node) -> usize {
        let name = |edge| usize::from(self.path[ply(node, -1)][usize::from(edge) % NAMES]) % NAMES;
        node.origin.edge().map_or(NAMES, name)
    }

    /// Keeps the names that opening an edge of a large graph leaves, for when that move is
    /// searched.
    pub fn plan(&mut self, node: &Node, edge: usize, names: Row) {
        let planned = &mut self.planned[ply(node, 0)];
        planned.resize(NAMES, names);
        planned[edge % NAMES] = names;
    }
}
