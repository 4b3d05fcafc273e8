//! One search on several processes. The coordinator keeps the top of the search, and hands out its
//! most promising couples. A worker searches one for a while, and all hear what it found.

mod coordinator;
mod news;
mod worker;

pub use coordinator::find_lost;

use super::Solver;
use napkin_game::crew::Crew;

/// The nodes in a job, for each thread. More workers get longer jobs, for the coordinator's sake.
fn job_nodes(workers: usize) -> u64 {
    (16 * workers as u64).max(500)
}

impl Solver {
    /// Spreads all further searches over a crew, which is told what is known so far.
    #[doc(hidden)]
    pub fn lead(&mut self, mut crew: Crew) {
        self.loading.finish(&self.lands);
        crew.brief(&self.rules(true));
        let known = Vec::from_iter(self.lands.known().map(|(id, _)| id));
        for ids in known.chunks(1 << 14) {
            crew.announce(news::write(&self.lands, ids.iter().copied()));
        }
        self.crew = Some(crew);
    }
}
