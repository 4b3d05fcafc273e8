//! Interners that threads share behind a lock, for what the search seldom asks for.

use crate::solver::repr::{Edge, WeightedEdge};
use napkin_search::intern::Interner;
use std::hash::Hash;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// Locks a mutex even if another thread panicked while it held it.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Numbers slices. The empty slice is number 0.
pub struct SharedInterner<T>(Mutex<Interner<T>>);

impl<T: Copy + Eq + Hash> SharedInterner<T> {
    pub fn new() -> Self {
        let shared = Self(Mutex::default());
        shared.intern(&[]);
        shared
    }

    pub fn intern(&self, slice: &[T]) -> u32 {
        lock(&self.0).intern(slice).0
    }

    pub fn get(&self, number: u32) -> Vec<T> {
        lock(&self.0).get(number).to_vec()
    }

    pub fn memory(&self) -> usize {
        lock(&self.0).memory()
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
        let mut records = lock(&self.0);
        let (number, is_new) = records.graphs.intern(&encoding);
        records.priorities.extend(is_new.then(priorities));
        number
    }

    /// Its edges have no names yet.
    pub fn get(&self, number: u32) -> Vec<WeightedEdge> {
        let Records { graphs, priorities } = &*lock(&self.0);
        let edge = |(&(ends, coins), &priority)| WeightedEdge::new(ends, coins, priority);
        graphs.get(number).iter().zip(&priorities[number as usize]).map(edge).collect()
    }

    /// Each edge takes six bytes in the interner, and one more for its priority.
    pub fn memory(&self) -> usize {
        let Records { graphs, priorities } = &*lock(&self.0);
        graphs.memory() / 6 * 7 + 2 * size_of_val(&**priorities)
    }
}
