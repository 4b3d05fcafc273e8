//! One search on several processes. All workers search the same root, as threads do. At intervals
//! each tells the others, through the coordinator, what it has proved and which positions it is
//! searching.

use super::Solver;
use super::database::RULES;
use super::search::{ClusterWorker, Query, write_facts, write_update};
use super::tables::{Outbox, SAVE_NODES, SavedResults};
use napkin_game::Limits;
use napkin_search::cluster::{Cluster, WorkerLink};

/// Every worker takes in what all others send. So a result is sent only if it took a node for each
/// so many threads of the cluster, which keeps that from growing with the cluster.
const SEARCHERS_FOR_A_NODE: usize = 8;
/// A result that took fewer nodes costs more to send than to find again.
const LEAST_NODES: usize = 3;

impl Solver {
    /// Spreads all further searches over a cluster, and sends its workers the saved results.
    pub fn lead(&mut self, mut cluster: Cluster) {
        cluster.send_rules(RULES);
        self.pool.store.saved.read(|facts| {
            let batches = std::iter::repeat_with(|| write_facts((&mut *facts).take(1 << 14)));
            batches
                .take_while(|batch| !batch.is_empty())
                .for_each(|batch| cluster.announce(write_update(&batch, &[])));
        });
        self.pool.cluster = Some(cluster);
    }

    /// Does a coordinator's jobs until it is dismissed.
    pub fn work(mut self, link: WorkerLink, limits: &mut Limits) {
        let pool = &mut self.pool;
        pool.store.saved = SavedResults::new(Some(SAVE_NODES));
        let searchers = link.place().1 * limits.threads();
        pool.store.outbox = Outbox::new((searchers / SEARCHERS_FOR_A_NODE).max(LEAST_NODES) as u64);
        pool.main.worker = Some(ClusterWorker::new(link));
        while let Some(Query { position, target }) =
            pool.main.worker.as_ref().and_then(ClusterWorker::query)
        {
            let mut mv = pool.load(&position);
            mv.known = mv.known.and(position.bounds);
            // The move's value is the position's, negated.
            let found = pool.test(&mut mv, 1 - target, limits).map(|_| mv.known);
            pool.main.worker.iter_mut().for_each(|own| own.finish(found, &pool.store, limits));
        }
    }
}
