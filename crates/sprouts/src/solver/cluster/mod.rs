//! One search on several processes. The coordinator keeps the top of the search tree, and assigns
//! its most promising couples as jobs. A worker searches one for a fixed number of nodes, and its
//! results go to every process as updates.

mod coordinator;
mod updates;
mod worker;

pub use coordinator::find_lost;

use super::Solver;
use napkin_search::cluster::Cluster;

/// The nodes in a job, for each thread. More workers get longer jobs, so that the coordinator can
/// keep up with their reports.
fn job_nodes(workers: usize) -> u64 {
    (16 * workers as u64).max(500)
}

impl Solver {
    /// Makes this solver the coordinator of a cluster, which runs all further searches. The workers
    /// are first sent what is known so far.
    pub fn lead(&mut self, mut cluster: Cluster) {
        self.loading.finish(&self.lands);
        cluster.send_rules(&self.rules(true));
        let known = Vec::from_iter(self.lands.known().map(|(id, _)| id));
        for ids in known.chunks(1 << 14) {
            cluster.announce(updates::write(&self.lands, ids.iter().copied()));
        }
        self.cluster = Some(cluster);
    }
}
