//! The state that belongs to one thread.

use super::worker::Liaison;
use crate::solver::moves::{Builder, Children};
use crate::solver::platform::Vectors;
use crate::solver::repr::{Fact, Node, Opening};
use crate::solver::tables::Store;
use napkin_game::{Limits, Stop};

/// What a thread keeps from one search to the next.
pub struct Worker {
    pub children: Children,
    pub builder: Builder,
    /// The undecided moves of each node on the current path.
    pub(super) openings: Vec<Opening>,
    /// The questions on the path that another thread may answer first.
    pub(super) shared_path: Vec<(Node, i16)>,
    pub expanded: u64,
    /// Positions that it has added to the table since it last said.
    pub(super) arrivals: usize,
    /// The first thread has one, in a worker of a cluster.
    pub liaison: Option<Liaison>,
}

impl Worker {
    pub fn new() -> Self {
        Self {
            children: Children::new(),
            builder: Builder::new(Vectors::detect()),
            openings: Vec::new(),
            shared_path: Vec::new(),
            expanded: 0,
            arrivals: 0,
            liaison: None,
        }
    }

    /// A fact's position, as a move that offers nothing, within the memory limit. Of the nodes
    /// that were made before, only `root` may be used afterwards.
    pub fn load(
        &mut self,
        store: &mut Store,
        fact: &Fact,
        root: Option<&Node>,
        limits: &mut Limits,
    ) -> Result<Opening, Stop> {
        loop {
            match self.builder.load(store, &mut self.children.bags, fact) {
                Ok(opening) => return Ok(opening),
                Err(_) => store.tend(root, limits)?,
            }
        }
    }

    /// Takes another's word for a fact. Returns false if that contradicts what is known. Of the
    /// nodes that were made before, only `root` may be used afterwards.
    pub fn believe(
        &mut self,
        store: &mut Store,
        fact: &Fact,
        root: Option<&Node>,
        limits: &mut Limits,
    ) -> Result<bool, Stop> {
        let Opening { rest, known, .. } = self.load(store, fact, root, limits)?;
        let known = known.and(fact.bounds).with_parity(rest.coins);
        if known.lower > known.upper || !store.enter_in_ledger(&rest, known, fact.nodes()) {
            return Ok(false);
        }
        let is_new = store.table.put(rest.key, known, fact.nodes());
        if store.is_crowded(is_new.into()) {
            store.tend(root, limits)?;
        }
        Ok(true)
    }
}
