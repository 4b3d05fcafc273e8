//! All that the threads share, and how memory is divided among its parts.

use super::arena::{Alone, LEAST_BYTES, MOST_BYTES};
use super::cuts::Cuts;
use super::fact::Fact;
use super::graphs::Graphs;
use super::large::LARGE;
use super::ledger::Ledger;
use super::memory::PAGE_BYTES;
use super::node::Node;
use super::skeleton::Skeletons;
use super::table::{Key, Table};
use super::value::Bounds;
use foldhash::HashMap;
use napkin_game::{Limits, Stop};
use napkin_search::intern::Interner;
use std::hash::Hash;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// The cache of cuts may grow to a third of the table's size, and at least to this.
const CUT_BYTES: usize = 192 << 20;
/// A sweep spares the skeletons of positions that took this many nodes.
const DEAR_NODES: u64 = 16;
/// With less memory than this, sweeps would only put off the failure.
const LEAST_TO_SWEEP: usize = 4 << 20;

/// An interner for what is seldom asked for. The empty slice is number 0.
pub struct Shared<T>(Mutex<Interner<T>>);

impl<T: Copy + Eq + Hash> Shared<T> {
    fn new() -> Self {
        let shared = Self(Mutex::default());
        shared.intern(&[]);
        shared
    }

    pub fn intern(&self, slice: &[T]) -> u32 {
        self.lock().intern(slice).0
    }

    pub fn get(&self, number: u32) -> Vec<T> {
        self.lock().get(number).to_vec()
    }

    fn lock(&self) -> MutexGuard<'_, Interner<T>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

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

    /// Returns false if that contradicts the ledger.
    #[cold]
    pub fn enter_in_ledger(&self, node: &Node, bounds: Bounds, nodes: u64) -> bool {
        !self.ledger.is_kept() || self.ledger.add(&Fact::of(self, node, bounds, nodes))
    }

    /// Counts positions that were new to the table, and says whether it is time to `tend`.
    pub fn is_crowded(&self, arrivals: usize) -> bool {
        self.arrivals.0.fetch_add(arrivals, Relaxed) > self.most_arrivals
            || self.interned() > self.most_interned
    }

    fn interned(&self) -> usize {
        let slices = self.bags.lock().memory() + self.long_weights.lock().memory();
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
