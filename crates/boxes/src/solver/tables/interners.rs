//! Interners that threads share behind a lock, for what the search seldom asks for.

use crate::solver::repr::{Edge, WeightedEdge};
use napkin_search::intern::Interner;
use std::hash::Hash;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// Numbers slices. The empty slice is number 0.
pub struct SharedInterner<T>(Mutex<Interner<T>>);

impl<T: Copy + Eq + Hash> SharedInterner<T> {
    pub fn new() -> Self {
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

    pub fn memory(&self) -> usize {
        self.lock().memory()
    }

    fn lock(&self) -> MutexGuard<'_, Interner<T>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The graphs that are too large for a skeleton, each with a number of its own.
#[derive(Default)]
pub struct Graphs(Mutex<Records>);

#[derive(Default)]
struct Records {
    graphs: Interner<(Edge, u16)>,
    priorities: Vec<Box<[u8]>>,
}

impl Graphs {
    pub fn intern(&self, graph: &[WeightedEdge], priorities: impl FnOnce() -> Box<[u8]>) -> u32 {
        let encoding: Vec<_> = graph.iter().map(|edge| (edge.ends, edge.coins)).collect();
        let mut records = self.lock();
        let (number, is_new) = records.graphs.intern(&encoding);
        records.priorities.extend(is_new.then(priorities));
        number
    }

    /// Its edges have no names yet.
    pub fn get(&self, number: u32) -> Vec<WeightedEdge> {
        let Records { graphs, priorities } = &*self.lock();
        let edges = graphs.get(number).iter().zip(&priorities[number as usize]);
        edges
            .map(|(&(ends, coins), &priority)| WeightedEdge { ends, coins, priority, name: 0 })
            .collect()
    }

    /// Each edge takes six bytes in the interner, and one more for its priority.
    pub fn memory(&self) -> usize {
        let Records { graphs, priorities } = &*self.lock();
        graphs.memory() / 6 * 7 + 2 * size_of_val(&**priorities)
    }

    fn lock(&self) -> MutexGuard<'_, Records> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
