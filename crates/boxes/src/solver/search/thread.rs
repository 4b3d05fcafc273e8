//! The state that belongs to one thread.

use super::worker::ClusterWorker;
use crate::solver::moves::{Children, MoveList, NodeBuilder};
use crate::solver::platform::Vectors;
use crate::solver::repr::{Fact, Move, Node};
use crate::solver::tables::Store;
use napkin_game::{Limits, Stop};

/// What a thread keeps from one search to the next.
pub struct ThreadData {
    pub children: Children,
    pub builder: NodeBuilder,
    /// The undecided moves of each node on the current path.
    pub moves: MoveList,
    /// The nodes on the path that another thread may decide first, with their targets.
    pub(super) shared_path: Vec<(Node, i16)>,
    pub expanded: u64,
    /// Positions that it has added to the table since it last told the store.
    pub(super) insertions: usize,
    /// Only the main thread of a cluster's worker has one.
    pub worker: Option<ClusterWorker>,
}

impl ThreadData {
    pub fn new() -> Self {
        Self {
            children: Children::new(),
            builder: NodeBuilder::new(Vectors::detect()),
            moves: MoveList::default(),
            shared_path: Vec::new(),
            expanded: 0,
            insertions: 0,
            worker: None,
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
    ) -> Result<Move, Stop> {
        loop {
            match self.builder.load(store, &mut self.children.loose_cache, fact) {
                Ok(mv) => return Ok(mv),
                Err(_) => store.rebalance(root, limits)?,
            }
        }
    }

    /// Stores a fact from a database or another process, unchecked. Returns false if it contradicts
    /// what is known. Of the nodes that were made before, only `root` may be used afterwards.
    pub fn import(
        &mut self,
        store: &mut Store,
        fact: &Fact,
        root: Option<&Node>,
        limits: &mut Limits,
    ) -> Result<bool, Stop> {
        let Move { rest, known, .. } = self.load(store, fact, root, limits)?;
        let known = known.and(fact.bounds).with_parity(rest.coins);
        if known.lower > known.upper || !store.save(&rest, known, fact.nodes()) {
            return Ok(false);
        }
        let is_new = store.table.put(rest.key, known, fact.nodes());
        if store.is_crowded(is_new.into()) {
            store.rebalance(root, limits)?;
        }
        Ok(true)
    }
}
