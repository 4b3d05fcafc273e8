//! One search on several processes. The coordinator keeps the top of the search, and hands out its
//! most promising couples. A worker searches one for a while, and all hear what it found.

mod coordinator;
mod news;
mod worker;

pub use coordinator::find_lost;

use super::Solver;
use napkin_search::cluster::Cluster;

/// The nodes in a job, for each thread. More workers get longer jobs, for the coordinator's sake.
fn job_nodes(workers: usize) -> u64 {
    (16 * workers as u64).max(500)
}

impl Solver {
    /// Spreads all further searches over a cluster, which is told what is known so far.
    #[doc(hidden)]
    pub fn lead(&mut self, mut cluster: Cluster) {
        self.loading.finish(&self.lands);
        cluster.brief(&self.rules(true));
        let known = Vec::from_iter(self.lands.known().map(|(id, _)| id));
        for ids in known.chunks(1 << 14) {
            cluster.announce(news::write(&self.lands, ids.iter().copied()));
        }
        self.cluster = Some(cluster);
    }
}
