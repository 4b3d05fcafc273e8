//! All that the threads share, and how memory is divided among its parts.

use super::cuts::Cuts;
use super::interners::{Graphs, SharedInterner};
use super::outbox::Outbox;
use super::saved::SavedResults;
use super::skeletons::Skeletons;
use super::transposition::{ExactTable, Table};
use crate::solver::platform::{CachePadded, LEAST_BYTES, MOST_BYTES, PAGE_BYTES};
use crate::solver::repr::{Bounds, Fact, Key, LARGE, Node, Piece, WeightedEdge};
use foldhash::HashMap;
use napkin_game::{Limits, Stop};
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

/// The cache of cuts may grow to a third of the table's size, and at least to this.
const CUT_BYTES: usize = 192 << 20;
/// A sweep keeps the skeletons of positions that took this many nodes.
const KEEP_NODES: u64 = 16;
/// With less memory than this, sweeps would only put off the failure.
const LEAST_TO_SWEEP: usize = 4 << 20;

pub struct Store {
    pub table: Table,
    /// What the steps so far show, while a proof is being written.
    pub proved: Option<ExactTable>,
    pub skeletons: Skeletons,
    pub cuts: Cuts,
    /// Sets of loose pieces.
    pub loose_sets: SharedInterner<u16>,
    /// Weights too long to fit in a key.
    pub long_weights: SharedInterner<u8>,
    pub graphs: Graphs,
    pub saved: SavedResults,
    pub outbox: Outbox,
    /// Bounds from unchecked entries of a database. They only order moves, so a key that has
    /// outlived its skeleton does no harm.
    pub hints: HashMap<Key, Bounds>,
    /// Positions that were new to the table, and the count at which it should grow.
    insertions: CachePadded<AtomicUsize>,
    most_insertions: usize,
    /// The bytes set aside for the three interners, the saved results and the hints.
    most_interned: usize,
}

impl Store {
    pub fn new() -> Self {
        Self {
            table: Table::new(),
            proved: None,
            skeletons: Skeletons::new(),
            cuts: Cuts::new(),
            loose_sets: SharedInterner::new(),
            long_weights: SharedInterner::new(),
            graphs: Graphs::default(),
            saved: SavedResults::new(None),
            outbox: Outbox::new(u64::MAX),
            hints: HashMap::default(),
            insertions: CachePadded::default(),
            most_insertions: 0,
            most_interned: 0,
        }
    }

    /// Stores bounds that took `nodes` to find, and says whether the position is new to the table.
    #[inline(always)]
    pub fn keep(&self, node: &Node, bounds: Bounds, nodes: u64) -> bool {
        if let Some(nodes) = self.saved.wants(node, nodes) {
            self.save(node, bounds, nodes);
        }
        if nodes >= self.outbox.threshold && !node.is_large() {
            self.outbox.add(self, node, bounds, nodes);
        }
        self.table.put(node.key, bounds, nodes)
    }

    /// A node and its bounds, in a form that is independent of this store.
    pub fn fact(&self, node: &Node, bounds: Bounds, nodes: u64) -> Fact {
        let edges = if node.is_large() {
            self.graphs.get(node.graph_number())
        } else {
            let form = self.skeletons.form(node.skeleton);
            let priorities = self.skeletons.priorities(node.skeleton);
            let edge = |at: usize| {
                // A form numbers the ground 0, and subtracting 1 turns that into `GROUND`.
                let ends =
                    [form.greater[at], form.lesser[at]].map(|end| u16::from(end).wrapping_sub(1));
                WeightedEdge::new(ends, node.weights[at].into(), priorities[at])
            };
            (0..form.edges.into()).map(edge).collect()
        };
        let pieces = self.loose_sets.get(node.loose.id).into_iter().map(Piece).collect();
        Fact { edges, pieces, bounds, work: (nodes | 1).ilog2() as u8 }
    }

    /// Adds bounds to the saved results. Returns false if they contradict those.
    #[cold]
    pub fn save(&self, node: &Node, bounds: Bounds, nodes: u64) -> bool {
        !self.saved.is_enabled() || self.saved.add(&self.fact(node, bounds, nodes))
    }

    /// Counts positions that were new to the table, and says whether it is time to `rebalance`.
    pub fn is_crowded(&self, insertions: usize) -> bool {
        self.insertions.0.fetch_add(insertions, Relaxed) > self.most_insertions
            || self.interned() > self.most_interned
    }

    fn interned(&self) -> usize {
        let slices = self.loose_sets.memory() + self.long_weights.memory();
        let hints = self.hints.capacity() * size_of::<(Key, Bounds)>();
        slices + self.graphs.memory() + self.saved.memory() + hints
    }

    pub fn memory(&self) -> usize {
        self.skeletons.wanted() + self.interned() + self.cuts.memory() + self.table.memory()
    }

    /// Makes room for what must be kept, holds the cache of cuts to its share, and gives the table
    /// the rest. Of the nodes that were made before, only `root` may be used afterwards.
    pub fn rebalance(&mut self, root: Option<&Node>, limits: &mut Limits) -> Result<(), Stop> {
        if limits.memory() >= LEAST_TO_SWEEP
            && self.skeletons.wanted() > limits.memory() / 3
            && self.skeletons.is_worth_sweeping()
        {
            self.sweep(root);
        }
        self.saved.fit(limits.memory());
        let interned = self.interned();
        self.most_interned = interned + interned / 8 + (64 << 10);
        let kept = self.skeletons.wanted() + self.most_interned;
        if kept as u64 > MOST_BYTES {
            return Err(Stop::Overflow);
        }
        let kept = kept + self.proved.as_ref().map_or(0, Table::memory);
        let spare = limits.memory().saturating_sub(kept);
        let share = (self.table.memory() / 3).clamp(CUT_BYTES, 2 << 30);
        let cut_bytes = share.min(spare / 3).max(LEAST_BYTES);
        self.cuts.make_room(cut_bytes);
        self.fit_table(spare.saturating_sub(cut_bytes), limits)?;
        limits.hold(kept + self.cuts.memory() + self.table.memory())?;
        self.skeletons.make_room();
        limits.check()
    }

    /// Rebalances, with room for so many proved positions. No earlier node may be used afterwards.
    pub fn fit_proved(&mut self, positions: usize, limits: &mut Limits) -> Result<(), Stop> {
        loop {
            self.rebalance(None, limits)?;
            match &mut self.proved {
                Some(proved) if proved.is_crowded(positions) => proved.grow(),
                _ => return Ok(()),
            }
        }
    }

    /// Mark and sweep: drops the skeletons that no expensive entry uses, and all that refers to
    /// them.
    pub fn sweep(&mut self, root: Option<&Node>) {
        let used =
            self.table.expensive_skeletons(KEEP_NODES).chain(root.map(|root| root.skeleton.id));
        let used = used.chain(self.proved.iter().flat_map(|proved| proved.expensive_skeletons(1)));
        used.filter(|&id| id != LARGE.id).for_each(|id| self.skeletons.mark(id));
        self.table.retain(|id| id == LARGE.id || self.skeletons.is_marked(id));
        self.cuts.clear();
        self.skeletons.sweep();
    }

    fn fit_table(&mut self, room: usize, limits: &mut Limits) -> Result<(), Stop> {
        let can_grow = |table: &Table| table.memory() + PAGE_BYTES <= room;
        let insertions = *self.insertions.0.get_mut();
        while can_grow(&self.table) && insertions > self.table.most_load() {
            limits.check()?;
            self.table.grow();
        }
        // A table much smaller than this would leave the search running without getting anywhere.
        while self.table.memory() > room.max(limits.memory() / 8) && self.table.shrink() {}
        self.most_insertions =
            if can_grow(&self.table) { self.table.most_load() } else { usize::MAX };
        Ok(())
    }
}
