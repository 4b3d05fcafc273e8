//! All that the threads share, and how memory is divided among its parts.

use super::cuts::Cuts;
use super::interners::{Graphs, Shared};
use super::saved::Ledger;
use super::skeletons::Skeletons;
use super::transposition::Table;
use crate::solver::platform::{Alone, Bytes, LEAST_BYTES, MOST_BYTES, PAGE_BYTES, Unary};
use crate::solver::repr::{Bag, Bounds, Fact, Key, LARGE, Node, Piece, Skeleton, Strand};
use foldhash::HashMap;
use napkin_game::{Limits, Stop};
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

/// The cache of cuts may grow to a third of the table's size, and at least to this.
const CUT_BYTES: usize = 192 << 20;
/// A sweep spares the skeletons of positions that took this many nodes.
const DEAR_NODES: u64 = 16;
/// With less memory than this, sweeps would only put off the failure.
const LEAST_TO_SWEEP: usize = 4 << 20;

pub struct Store {
    pub table: Table,
    pub skeletons: Skeletons,
    pub cuts: Cuts,
    /// Sets of loose pieces.
    pub bags: Shared<u16>,
    /// Weights too long to spell in a key.
    pub long_weights: Shared<u8>,
    pub graphs: Graphs,
    pub ledger: Ledger,
    /// Bounds from unchecked entries of a database. They only order moves, so a key that has
    /// outlived its skeleton does no harm.
    pub hints: HashMap<Key, Bounds>,
    /// Positions that were new to the table, and the count at which it should grow.
    arrivals: Alone<AtomicUsize>,
    most_arrivals: usize,
    /// The bytes set aside for the three interners, the ledger and the hints.
    most_interned: usize,
}

impl Store {
    pub fn new() -> Self {
        Self {
            table: Table::new(),
            skeletons: Skeletons::new(),
            cuts: Cuts::new(),
            bags: Shared::new(),
            long_weights: Shared::new(),
            graphs: Graphs::default(),
            ledger: Ledger::new(None),
            hints: HashMap::default(),
            arrivals: Alone::default(),
            most_arrivals: 0,
            most_interned: 0,
        }
    }

    /// Keeps bounds that took so many nodes to find, and says whether the table had none.
    #[inline(always)]
    pub fn keep(&self, node: &Node, bounds: Bounds, nodes: u64) -> bool {
        if let Some(nodes) = self.ledger.wants(node, nodes) {
            self.enter_in_ledger(node, bounds, nodes);
        }
        self.table.put(node.key, bounds, nodes)
    }

    /// A node and its bounds, in a form that is independent of this self.
    pub fn fact(&self, node: &Node, bounds: Bounds, nodes: u64) -> Fact {
        let strands = if node.is_large() {
            self.graphs.get(node.graph_number())
        } else {
            let (form, seams) =
                (self.skeletons.form(node.skeleton), self.skeletons.seams(node.skeleton));
            // In a form the ground is 0, and so one below it here.
            let ends = |edge: usize| {
                [form.greater[edge], form.lesser[edge]].map(|end| u16::from(end).wrapping_sub(1))
            };
            let strand = |edge| Strand {
                ends: ends(edge),
                coins: node.weights[edge].into(),
                seam: seams[edge],
                name: 0,
            };
            (0..form.edges.into()).map(strand).collect()
        };
        let pieces = self.bags.get(node.bag.id).into_iter().map(Piece).collect();
        Fact { strands, pieces, bounds, work: (nodes | 1).ilog2() as u8 }
    }

    /// Returns false if that contradicts the ledger.
    #[cold]
    pub fn enter_in_ledger(&self, node: &Node, bounds: Bounds, nodes: u64) -> bool {
        !self.ledger.is_kept() || self.ledger.add(&self.fact(node, bounds, nodes))
    }

    /// Counts positions that were new to the table, and says whether it is time to `tend`.
    pub fn is_crowded(&self, arrivals: usize) -> bool {
        self.arrivals.0.fetch_add(arrivals, Relaxed) > self.most_arrivals
            || self.interned() > self.most_interned
    }

    fn interned(&self) -> usize {
        let slices = self.bags.memory() + self.long_weights.memory();
        let hints = self.hints.capacity() * size_of::<(Key, Bounds)>();
        slices + self.graphs.memory() + self.ledger.memory() + hints
    }

    pub fn memory(&self) -> usize {
        self.skeletons.wanted() + self.interned() + self.cuts.memory() + self.table.memory()
    }

    /// Makes room for what must be kept, holds the cache of cuts to its share, and gives the table
    /// the rest. Of the nodes that were made before, only `root` may be used afterwards.
    pub fn tend(&mut self, root: Option<&Node>, limits: &mut Limits) -> Result<(), Stop> {
        if limits.memory() >= LEAST_TO_SWEEP
            && self.skeletons.wanted() > limits.memory() / 3
            && self.skeletons.is_worth_sweeping()
        {
            self.sweep(root);
        }
        self.ledger.fit(limits.memory());
        let interned = self.interned();
        self.most_interned = interned + interned / 8 + (64 << 10);
        let kept = self.skeletons.wanted() + self.most_interned;
        if kept as u64 > MOST_BYTES {
            return Err(Stop::Overflow);
        }
        let spare = limits.memory().saturating_sub(kept);
        let share = (self.table.memory() / 3).clamp(CUT_BYTES, 2 << 30);
        let cut_bytes = share.min(spare / 3).max(LEAST_BYTES);
        self.cuts.make_room(cut_bytes);
        self.fit_table(spare.saturating_sub(cut_bytes), limits)?;
        limits.hold(kept + self.cuts.memory() + self.table.memory())?;
        self.skeletons.make_room();
        limits.check()
    }

    /// Drops the skeletons of which nothing dear is known, and all that refers to them.
    pub fn sweep(&mut self, root: Option<&Node>) {
        let dear = self.table.dear_skeletons(DEAR_NODES).chain(root.map(|root| root.skeleton.id));
        dear.filter(|&id| id != LARGE.id).for_each(|id| self.skeletons.spare(id));
        self.table.retain(|id| id == LARGE.id || self.skeletons.is_spared(id));
        self.cuts.clear();
        self.skeletons.sweep();
    }

    fn fit_table(&mut self, room: usize, limits: &mut Limits) -> Result<(), Stop> {
        let can_grow = |table: &Table| table.memory() + PAGE_BYTES <= room;
        let arrivals = *self.arrivals.0.get_mut();
        while can_grow(&self.table) && arrivals > self.table.comfortable_load() {
            limits.check()?;
            self.table.grow();
        }
        // A table much smaller than this would leave the search running without getting anywhere.
        while self.table.memory() > room.max(limits.memory() / 8) && self.table.shrink() {}
        self.most_arrivals =
            if can_grow(&self.table) { self.table.comfortable_load() } else { usize::MAX };
        Ok(())
    }
}

/// A key spells out the weights below the number of the loose pieces, when they fit.
#[inline(always)]
pub fn spell_key(
    store: &Store,
    skeleton: Skeleton,
    weights: &Bytes,
    unary: Unary,
    bag: Bag,
) -> Key {
    let loose = u64::from(bag.id) << 1 | 1;
    let code = match unary.len < loose.leading_zeros() {
        true => loose << unary.len | unary.bits,
        false => long_code(store, &weights[..skeleton.edges.into()], bag),
    };
    Key::new(skeleton.id, code)
}

#[cold]
fn long_code(store: &Store, weights: &[u8], bag: Bag) -> u64 {
    1 << 63 | u64::from(bag.id) << 32 | u64::from(store.long_weights.intern(weights))
}
