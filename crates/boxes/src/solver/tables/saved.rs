//! The facts that took the most work, for a database or for other processes. Unlike the table it
//! loses none.

use crate::solver::repr::{Bounds, Fact, Node};
use foldhash::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// The nodes that make a fact worth saving, at first.
pub const DEAR_NODES: u64 = 1 << 9;
/// A question's own position and those that its moves leave are at first kept however cheap.
const TOP_DEPTH: u8 = 2;
/// Each time that it grows by this part of the memory limit, facts must be twice as dear.
const MEMORY_PART: usize = 64;

struct Entry {
    seams: Box<[u8]>,
    bounds: Bounds,
    work: u8,
}

#[derive(Default)]
struct Pages {
    entries: HashMap<Box<[u16]>, Entry>,
    bytes: usize,
}

pub struct Ledger {
    /// The nodes that a fact must have taken at first, if it keeps any.
    floor: Option<u64>,
    /// The same now, at the top and below it.
    least: [u64; 2],
    pages: Mutex<Pages>,
}

impl Ledger {
    pub fn new(floor: Option<u64>) -> Self {
        let least = floor.map_or([u64::MAX; 2], |floor| [0, floor]);
        Self { floor, least, pages: Mutex::default() }
    }

    pub fn is_kept(&self) -> bool {
        self.floor.is_some()
    }

    /// The nodes that make a fact dear now.
    pub fn bar(&self) -> u64 {
        if self.is_kept() { self.least[1] } else { DEAR_NODES }
    }

    /// The work to enter for a node that took so many, if it belongs here.
    #[inline(always)]
    pub fn wants(&self, node: &Node, nodes: u64) -> Option<u64> {
        let is_top = node.depth <= TOP_DEPTH;
        (nodes >= self.least[usize::from(!is_top)])
            .then(|| if is_top { nodes.max(DEAR_NODES) } else { nodes })
    }

    /// Returns false, and changes nothing, if the fact contradicts an earlier one.
    pub fn add(&self, fact: &Fact) -> bool {
        let Pages { entries, bytes } = &mut *self.lock();
        let entry = entries.entry(fact.spelling().collect()).or_insert_with_key(|spelling| {
            // With a table that doubles, and what the allocator adds.
            *bytes += size_of_val(&**spelling) + fact.strands.len() + 160;
            let seams = fact.strands.iter().map(|strand| strand.seam).collect();
            Entry { seams, bounds: fact.bounds, work: fact.work }
        });
        let both = entry.bounds.and(fact.bounds);
        if both.lower <= both.upper {
            (entry.bounds, entry.work) = (both, entry.work.max(fact.work));
        }
        both.lower <= both.upper
    }

    /// The bounds that it has on a fact's position.
    pub fn get(&self, fact: &Fact) -> Option<Bounds> {
        self.lock().entries.get(&*Vec::from_iter(fact.spelling())).map(|entry| entry.bounds)
    }

    pub fn fit(&mut self, memory: usize) {
        let doublings = self.memory() / (memory / MEMORY_PART).max(1);
        if let Some(floor) = self.floor {
            let least = floor << doublings.min(40);
            self.least = [least - floor, least];
        }
    }

    pub fn read<T>(&self, read: impl FnOnce(&mut dyn Iterator<Item = Fact>) -> T) -> T {
        let fact = |(spelling, own): (&[u16], &Entry)| {
            Fact::spelled(spelling, &own.seams, own.bounds, own.work)
        };
        read(&mut self.lock().entries.iter().map(|(spelling, own)| fact((spelling, own))))
    }

    /// Empties it, with no fact lost to another thread in between.
    pub fn take(&self) -> Self {
        Self { pages: Mutex::new(std::mem::take(&mut *self.lock())), ..*self }
    }

    pub fn memory(&self) -> usize {
        self.lock().bytes
    }

    fn lock(&self) -> MutexGuard<'_, Pages> {
        self.pages.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
