//! The graphs that are too large for the lanes, each with a number of its own.

use super::compress::Edge;
use napkin_search::intern::Interner;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// An edge, the coins along it, how good a seam it is, and its name in the history.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Strand {
    pub ends: Edge,
    pub coins: u16,
    pub seam: u8,
    pub name: u8,
}

#[derive(Default)]
pub struct Graphs(Mutex<Records>);

#[derive(Default)]
struct Records {
    graphs: Interner<(Edge, u16)>,
    seams: Vec<Box<[u8]>>,
}

impl Graphs {
    pub fn intern(&self, graph: &[Strand], seams: impl FnOnce() -> Box<[u8]>) -> u32 {
        let spelling: Vec<_> = graph.iter().map(|strand| (strand.ends, strand.coins)).collect();
        let mut records = self.lock();
        let (number, is_new) = records.graphs.intern(&spelling);
        records.seams.extend(is_new.then(seams));
        number
    }

    /// Its edges have no names yet.
    pub fn get(&self, number: u32) -> Vec<Strand> {
        let Records { graphs, seams } = &*self.lock();
        let strands = graphs.get(number).iter().zip(&seams[number as usize]);
        strands.map(|(&(ends, coins), &seam)| Strand { ends, coins, seam, name: 0 }).collect()
    }

    /// A byte of seams goes with each six of edges.
    pub fn memory(&self) -> usize {
        let Records { graphs, seams } = &*self.lock();
        graphs.memory() / 6 * 7 + 2 * size_of_val(&**seams)
    }

    fn lock(&self) -> MutexGuard<'_, Records> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
