//! Interners that threads share behind a lock, for what the search seldom asks for.

use crate::solver::repr::{Edge, Strand};
use napkin_search::intern::Interner;
use std::hash::Hash;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// Numbers slices. The empty slice is number 0.
pub struct Shared<T>(Mutex<Interner<T>>);

impl<T: Copy + Eq + Hash> Shared<T> {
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
