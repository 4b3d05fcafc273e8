//! Killer, counter-move and history tables: moves that have lately caused a cutoff are tried sooner
//! in similar positions.
//!
//! The figures were chosen by node counts on random positions.

use super::names::{NAMES, Names, PLIES, ply};
use crate::solver::platform::{Bytes, LANES, Lanes, first_edges};
use crate::solver::repr::{LONG, Node};
use crate::solver::tables::Store;
use bytemuck::cast;
use napkin_search::ones;
use std::array::from_fn;

/// The parameters of one table, which has a row of scores for each class of similar positions.
struct TableSpec {
    rows: usize,
    /// What a success adds to a move's score. A failure before it takes half as much away.
    gain: i16,
    /// Each success first takes `score >> fade` off every score in the row.
    fade: u32,
}

/// The targets that are told apart.
const TARGETS: usize = 4;
/// The plies in one stage of the game.
const STAGE: usize = 4;

const TABLES: [TableSpec; 5] = [
    // The same depth: killer moves.
    TableSpec { rows: PLIES, gain: 3000, fade: 3 },
    // The same depth, target and parity of long chains, which decides who gets control.
    TableSpec { rows: PLIES * TARGETS * 2, gain: 680, fade: 3 },
    // The same player, answering the same move.
    TableSpec { rows: 2 * (NAMES + 1), gain: 620, fade: 2 },
    // That, and the same stage.
    TableSpec { rows: PLIES / STAGE * 2 * (NAMES + 1), gain: 940, fade: 2 },
    // The same player.
    TableSpec { rows: 2, gain: 46, fade: 6 },
];

/// The credit of a name with no score.
pub const NO_CREDIT: u8 = 64;
const CREDIT_SHIFT: u32 = 7;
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
    tables: [Vec<Scores>; TABLES.len()],
    /// For each node on the path, its row of each table.
    rows: [[usize; TABLES.len()]; PLIES],
}

impl History {
    pub fn new() -> Self {
        let tables = TABLES.map(|spec| vec![Scores([0; _]); spec.rows]);
        Self { names: Names::new(), tables, rows: [[0; _]; _] }
    }

    /// Puts a node on the path.
    #[inline(always)]
    pub fn enter(&mut self, lanes: impl Lanes, store: &Store, node: &Node, target: i16) {
        self.names.enter(lanes, store, node);
        let edges = if node.is_large() { 0 } else { first_edges(node.skeleton.edges) };
        let long_edges = (lanes.at_least(&node.weights, &lanes.splat(LONG)) & edges).count_ones();
        let parity = (long_edges as usize + usize::from(node.loose.counts[1])) % 2;
        let (ply, target) = (ply(node, 0), (target + 1).clamp(0, TARGETS as i16 - 1) as usize);
        let reply = 2 * self.names.of_last_move(node) + ply % 2;
        let staged_reply = ply / STAGE * 2 * (NAMES + 1) + reply;
        self.rows[ply] = [ply, (ply * TARGETS + target) * 2 + parity, reply, staged_reply, ply % 2];
    }

    /// Each name's *credit*: the sum of its scores, in a byte. The killers two plies away count a
    /// little.
    #[inline(always)]
    pub fn credits_by_name(&self, lanes: impl Lanes, node: &Node) -> [u8; NAMES] {
        let [before, after] = [-2, 2].map(|offset| &self.tables[0][ply(node, offset)].0);
        let mut sums: [i16; NAMES] = from_fn(|name| (before[name] + after[name]) >> 2);
        for (table, row) in self.tables.iter().zip(self.rows[ply(node, 0)]) {
            let scores = &table[row].0;
            sums = from_fn(|name| sums[name].saturating_add(scores[name]));
        }
        let credit = |name: usize| (sums[name] >> CREDIT_SHIFT) + i16::from(NO_CREDIT);
        let [low, high] = cast::<[i16; NAMES], _>(from_fn(credit));
        cast([lanes.narrow(low), lanes.narrow(high)])
    }

    /// The credit of each edge of a small node.
    #[inline(always)]
    pub fn credits(&self, lanes: impl Lanes, node: &Node) -> Bytes {
        let ([low, high], names) = (cast(self.credits_by_name(lanes, node)), self.names.row(node));
        let is_high = lanes.above(names, LANES as u8 - 1);
        lanes.select(is_high, lanes.gather(&high, names), lanes.gather(&low, names))
    }

    /// How much a credit takes off the cost of a move.
    #[inline(always)]
    pub fn discount(credit: u8) -> i32 {
        2 * (i32::from(credit) - i32::from(NO_CREDIT))
    }

    /// Fades the killers that answered another node's moves, before this one's are searched.
    #[inline(always)]
    pub fn age(&mut self, node: &Node) {
        self.tables[0][ply(node, 1)].fade(2);
    }

    /// Rewards an edge that caused a cutoff by a table hit alone, at half the usual rate.
    #[inline(always)]
    pub fn record_hit(&mut self, node: &Node, edge: u8) {
        self.reward(node, Some(edge), 1);
    }

    /// Rewards the edge whose search caused a cutoff, if the move opened one, and penalises the
    /// edges in the bit set `failures`, which were tried before it.
    #[inline(always)]
    pub fn record_cutoff(&mut self, node: &Node, edge: Option<u8>, failures: u64) {
        self.reward(node, edge, 0);
        for failure in ones(failures) {
            let name = self.names.of(node, failure.into());
            for (table, &row) in self.rows[ply(node, 0)].iter().enumerate() {
                self.tables[table][row].add(name, -TABLES[table].gain / 2);
            }
        }
    }

    #[inline(always)]
    fn reward(&mut self, node: &Node, edge: Option<u8>, halvings: u32) {
        let name = edge.map(|edge| self.names.of(node, edge.into()));
        for (table, &row) in self.rows[ply(node, 0)].iter().enumerate() {
            let (scores, spec) = (&mut self.tables[table][row], &TABLES[table]);
            scores.fade(spec.fade + halvings);
            if let Some(name) = name {
                scores.add(name, spec.gain >> halvings);
            }
        }
    }
}
