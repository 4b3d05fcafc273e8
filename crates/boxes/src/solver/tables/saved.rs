//! The facts that took the most work, for a database or for other processes. Unlike the
//! transposition table, it never drops one.

use super::interners::lock;
use crate::solver::repr::{Bounds, Fact, Node};
use foldhash::HashMap;
use std::sync::Mutex;

/// The nodes that make a fact worth saving, at first.
pub const SAVE_NODES: u64 = 1 << 9;
/// Nodes up to this depth, the root and its children, are at first kept however cheap.
const TOP_DEPTH: u8 = 2;
/// The threshold doubles each time that the results grow by the memory limit divided by this.
const MEMORY_PART: usize = 64;

struct Entry {
    priorities: Box<[u8]>,
    bounds: Bounds,
    work: u8,
}

#[derive(Default)]
struct Entries {
    entries: HashMap<Box<[u16]>, Entry>,
    bytes: usize,
}

pub struct SavedResults {
    /// The initial threshold in nodes, or `None` if nothing is saved.
    initial: Option<u64>,
    /// The current thresholds, for nodes up to `TOP_DEPTH` and for deeper ones.
    thresholds: [u64; 2],
    entries: Mutex<Entries>,
}

impl SavedResults {
    pub fn new(initial: Option<u64>) -> Self {
        let thresholds = initial.map_or([u64::MAX; 2], |initial| [0, initial]);
        Self { initial, thresholds, entries: Mutex::default() }
    }

    pub fn is_enabled(&self) -> bool {
        self.initial.is_some()
    }

    /// The nodes that a fact must now have taken to be worth keeping.
    pub fn threshold(&self) -> u64 {
        if self.is_enabled() { self.thresholds[1] } else { SAVE_NODES }
    }

    /// The work to record for a node whose search took `nodes`, or `None` if it is too cheap.
    #[inline(always)]
    pub fn wants(&self, node: &Node, nodes: u64) -> Option<u64> {
        let is_top = node.depth <= TOP_DEPTH;
        (nodes >= self.thresholds[usize::from(!is_top)])
            .then(|| if is_top { nodes.max(SAVE_NODES) } else { nodes })
    }

    /// Returns false, and changes nothing, if the fact contradicts an earlier one.
    pub fn add(&self, fact: &Fact) -> bool {
        let Entries { entries, bytes } = &mut *lock(&self.entries);
        let entry = entries.entry(fact.encoding().collect()).or_insert_with_key(|encoding| {
            // The constant allows for the hash table's spare room and the allocator's overhead.
            *bytes += size_of_val(&**encoding) + fact.edges.len() + 160;
            let priorities = fact.edges.iter().map(|edge| edge.priority).collect();
            Entry { priorities, bounds: fact.bounds, work: fact.work }
        });
        let both = entry.bounds.and(fact.bounds);
        if both.lower <= both.upper {
            (entry.bounds, entry.work) = (both, entry.work.max(fact.work));
        }
        both.lower <= both.upper
    }

    /// The bounds that it has on a fact's position.
    pub fn get(&self, fact: &Fact) -> Option<Bounds> {
        lock(&self.entries).entries.get(&*Vec::from_iter(fact.encoding())).map(|entry| entry.bounds)
    }

    /// Adjusts the thresholds to a memory limit.
    pub fn fit(&mut self, memory: usize) {
        let doublings = self.memory() / (memory / MEMORY_PART).max(1);
        if let Some(initial) = self.initial {
            let threshold = initial << doublings.min(40);
            self.thresholds = [threshold - initial, threshold];
        }
    }

    pub fn read<T>(&self, read: impl FnOnce(&mut dyn Iterator<Item = Fact>) -> T) -> T {
        let fact = |(encoding, own): (&[u16], &Entry)| {
            Fact::decode(encoding, &own.priorities, own.bounds, own.work)
        };
        read(&mut lock(&self.entries).entries.iter().map(|(encoding, own)| fact((encoding, own))))
    }

    /// Empties it, with no fact lost to another thread in between.
    pub fn take(&self) -> Self {
        Self { entries: Mutex::new(std::mem::take(&mut *lock(&self.entries))), ..*self }
    }

    pub fn memory(&self) -> usize {
        lock(&self.entries).bytes
    }
}
