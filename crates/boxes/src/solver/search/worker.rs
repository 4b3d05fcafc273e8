//! A cluster worker's exchanges with the coordinator, which its main thread makes during a search.

use super::busy::BusyPositions;
use super::inbox::Inbox;
use super::protocol::{Query, read_update, write_facts, write_update};
use crate::solver::halt::Halt;
use crate::solver::moves::{LooseCache, NodeBuilder};
use crate::solver::platform::{Lanes, Vectors};
use crate::solver::repr::{Bounds, Fact, Node};
use crate::solver::tables::Store;
use napkin_game::{Limits, Stop};
use napkin_search::cluster::{WorkerLink, parts, push_part};

/// The nodes between two reports, for each thread.
const NODES_EACH: u64 = 1 << 13;

/// What an answer says while the search goes on.
const UNDECIDED: Bounds = Bounds { lower: -i16::MAX, upper: i16::MAX };

pub struct ClusterWorker {
    link: WorkerLink,
    /// The current query, or `None` once the worker is dismissed.
    query: Option<Vec<u8>>,
    /// Whether the search under way is for an earlier query.
    is_stale: bool,
    /// Results received, and not yet put in the table.
    updates: Vec<Fact>,
    inbox: Box<Inbox>,
    /// Positions that other workers are searching, and that are not yet marked as busy.
    remote: Vec<Fact>,
    /// The count of nodes at the last report.
    reported: u64,
    builder: NodeBuilder,
    loose_cache: Box<LooseCache>,
}

impl ClusterWorker {
    /// Waits for the first query.
    pub fn new(link: WorkerLink) -> Self {
        let (query, updates, inbox, remote) = Default::default();
        let (builder, loose_cache) =
            (NodeBuilder::new(Vectors::detect()), Box::new(LooseCache::new()));
        let mut worker = Self {
            link,
            query,
            is_stale: false,
            updates,
            inbox,
            remote,
            reported: 0,
            builder,
            loose_cache,
        };
        worker.wait();
        worker
    }

    pub fn query(&self) -> Option<Query> {
        self.query.as_deref().map(Query::from_bytes)
    }

    pub fn place(&self) -> (usize, usize) {
        self.link.place()
    }

    /// Reports if that is due, and stores what has been received. It stops the search if the query
    /// has changed.
    pub fn sync<'a>(
        &mut self,
        lanes: impl Lanes,
        store: &Store,
        busy: &BusyPositions,
        path: impl Iterator<Item = &'a Node>,
        limits: &Limits,
    ) -> Result<(), Halt> {
        let due = self.reported + NODES_EACH * limits.threads() as u64;
        if !self.is_stale && limits.progress().nodes >= due {
            let asked = self.query.clone();
            let path = write_facts(path.map(|node| store.fact(node, UNDECIDED, 0)));
            self.report(UNDECIDED, &path, store, limits);
            self.wait();
            self.is_stale = self.query != asked;
            busy.clear_remote();
        }
        if self.is_stale {
            return Err(Stop::Cancelled.into());
        }
        while let Some(fact) = self.remote.last() {
            busy.set_remote(self.builder.load(store, &mut self.loose_cache, fact)?.rest.key);
            self.remote.pop();
        }
        while let Some(fact) = self.updates.last() {
            let mv = self.builder.load(store, &mut self.loose_cache, fact)?;
            let is_new = store.table.put(mv.rest.key, mv.known.and(fact.bounds), fact.nodes());
            self.updates.pop();
            if store.is_crowded(is_new.into()) {
                return Err(Halt::Pause);
            }
        }
        lanes.enable(
            #[inline(always)]
            || self.inbox.deliver(lanes, store, &mut self.loose_cache),
        )
    }

    /// Reports how a search ended, and waits for the next query.
    pub fn finish(&mut self, found: Result<Bounds, Stop>, store: &Store, limits: &Limits) {
        match found {
            // Even if another thread has just found an answer, it is to an earlier query.
            _ if std::mem::take(&mut self.is_stale) => return,
            Err(stop) => self.link.give_up(stop),
            Ok(bounds) => self.report(bounds, &[], store, limits),
        }
        self.wait();
    }

    fn report(&mut self, bounds: Bounds, path: &[u8], store: &Store, limits: &Limits) {
        let (mut answer, found) = (Vec::new(), Fact { bounds, ..Fact::default() }.to_bytes());
        for part in [self.query.as_deref().unwrap_or_default(), &found, path] {
            push_part(&mut answer, part);
        }
        let before = std::mem::replace(&mut self.reported, limits.progress().nodes);
        let facts = store.saved.take().read(|facts| write_facts(facts));
        self.link.report(
            self.reported - before,
            &answer,
            &write_update(&facts, &store.outbox.take()),
        );
    }

    fn wait(&mut self) {
        self.query = self.link.wait().and_then(|assignment| {
            for (facts, outbox) in assignment.updates().map(read_update) {
                self.updates.extend(facts.map(Fact::from_bytes));
                self.inbox.add(outbox);
            }
            self.remote = parts(assignment.job()).skip(1).map(Fact::from_bytes).collect();
            parts(assignment.job()).next().map(Vec::from)
        });
    }
}
