//! Remembers which moves have lately succeeded, so that they are tried sooner in like positions.
//!
//! The figures were chosen by node counts on random positions.

use super::names::{NAMES, Names, PLIES, ply};
use crate::solver::platform::{LANES, Lanes, first_edges};
use crate::solver::repr::{LONG, Node};
use crate::solver::tables::Store;

/// One way for positions to be alike. A table has a row of scores for each class of them.
struct Likeness {
    rows: usize,
    /// What a success adds to a move's score. A failure before it takes half as much away.
    gain: i16,
    /// Each success first fades the row by one part in two to this power.
    fade: u32,
}

/// The targets that are told apart.
const TARGETS: usize = 4;
/// The plies in one stage of the game.
const STAGE: usize = 4;

const LIKENESSES: [Likeness; 5] = [
    // The same depth: killer moves.
    Likeness { rows: PLIES, gain: 3000, fade: 3 },
    // The same depth, target and parity of long chains, which decides who gets control.
    Likeness { rows: PLIES * TARGETS * 2, gain: 680, fade: 3 },
    // The same player, answering the same move.
    Likeness { rows: 2 * (NAMES + 1), gain: 620, fade: 2 },
    // That, and the same stage.
    Likeness { rows: PLIES / STAGE * 2 * (NAMES + 1), gain: 940, fade: 2 },
    // The same player.
    Likeness { rows: 2, gain: 46, fade: 6 },
];

/// Scores are in this many parts of a unit of cost.
const PARTS: i32 = 64;
const LEAST_SCORE: i16 = -3000;
const MOST_SCORE: i16 = 6800;

/// A score for each name.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Scores([i16; NAMES]);

impl Scores {
    #[inline(always)]
    fn fade(&mut self, power: u32) {
        self.0.iter_mut().for_each(|score| *score -= *score >> power);
    }

    #[inline(always)]
    fn add(&mut self, name: usize, gain: i16) {
        self.0[name] = (self.0[name] + gain).clamp(LEAST_SCORE, MOST_SCORE);
    }
}

pub struct History {
    pub names: Names,
    tables: [Vec<Scores>; LIKENESSES.len()],
    /// For each node on the path, its row of each table.
    rows: [[usize; LIKENESSES.len()]; PLIES],
}

impl History {
    pub fn new() -> Self {
        let tables = LIKENESSES.map(|likeness| vec![Scores([0; _]); likeness.rows]);
        Self { names: Names::new(), tables, rows: [[0; _]; _] }
    }

    /// Puts a node on the path.
    #[inline(always)]
    pub fn enter(&mut self, lanes: impl Lanes, store: &Store, node: &Node, target: i16) {
        self.names.enter(lanes, store, node);
        let edges = if node.is_large() { 0 } else { first_edges(node.skeleton.edges) };
        let long_edges = (lanes.at_least(&node.weights, &[LONG; LANES]) & edges).count_ones();
        let parity = (long_edges as usize + usize::from(node.bag.counts[1])) % 2;
        let (ply, target) = (ply(node, 0), (target + 1).clamp(0, TARGETS as i16 - 1) as usize);
        let reply = 2 * self.names.of_last_move(node) + ply % 2;
        let staged_reply = ply / STAGE * 2 * (NAMES + 1) + reply;
        self.rows[ply] = [ply, (ply * TARGETS + target) * 2 + parity, reply, staged_reply, ply % 2];
    }

    /// How much to take off the cost of opening an edge. The killers two plies away count a little.
    #[inline(always)]
    pub fn credit(&self, node: &Node, edge: usize) -> i32 {
        let name = self.names.of(node, edge);
        let score = |table: &[Scores], row: usize| i32::from(table[row].0[name]);
        let killer = |offset| score(&self.tables[0], ply(node, offset));
        let rows = self.tables.iter().zip(self.rows[ply(node, 0)]);
        let own: i32 = rows.map(|(table, row)| score(table, row)).sum();
        (own + (killer(-2) + killer(2)) / 4) / PARTS
    }

    /// Fades the killers that answered another node's moves, before this one's are searched.
    #[inline(always)]
    pub fn age(&mut self, node: &Node) {
        self.tables[0][ply(node, 1)].fade(2);
    }

    /// Notes an edge that succeeded without a search, which counts half.
    #[inline(always)]
    pub fn note_hit(&mut self, node: &Node, edge: u8) {
        self.reward(node, Some(edge), 1);
    }

    /// Notes the edge that succeeded, if it was an edge, and a bit for each that failed before it.
    #[inline(always)]
    pub fn note_search(&mut self, node: &Node, edge: Option<u8>, mut failures: u64) {
        self.reward(node, edge, 0);
        while failures != 0 {
            let name = self.names.of(node, failures.trailing_zeros() as usize);
            for (table, &row) in self.rows[ply(node, 0)].iter().enumerate() {
                self.tables[table][row].add(name, -LIKENESSES[table].gain / 2);
            }
            failures &= failures - 1;
        }
    }

    #[inline(always)]
    fn reward(&mut self, node: &Node, edge: Option<u8>, halvings: u32) {
        let name = edge.map(|edge| self.names.of(node, edge.into()));
        for (table, &row) in self.rows[ply(node, 0)].iter().enumerate() {
            let (scores, likeness) = (&mut self.tables[table][row], &LIKENESSES[table]);
            scores.fade(likeness.fade + halvings);
            if let Some(name) = name {
                scores.add(name, likeness.gain >> halvings);
            }
        }
    }
}
