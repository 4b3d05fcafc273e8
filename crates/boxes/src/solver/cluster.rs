//! One search on several processes. All workers search the same question, as threads do. Every so
//! often each tells the others, through the coordinator, what it has proved and where it is.

use super::Solver;
use super::database::RULES;
use super::search::{Liaison, Question, write_news};
use super::tables::Ledger;
use napkin_game::Limits;
use napkin_search::cluster::{Cluster, WorkerLink};

/// A fact is news if it took this many nodes.
const NEWSWORTHY: u64 = 16;

impl Solver {
    /// Spreads all further searches over a cluster, which is told what a database has told.
    #[doc(hidden)]
    pub fn lead(&mut self, mut cluster: Cluster) {
        cluster.brief(RULES);
        self.team.store.ledger.read(|facts| {
            let batches = std::iter::repeat_with(|| write_news((&mut *facts).take(1 << 14)));
            batches.take_while(|news| !news.is_empty()).for_each(|news| cluster.announce(news));
        });
        self.team.cluster = Some(cluster);
    }

    /// Does a coordinator's jobs until it is dismissed.
    #[doc(hidden)]
    pub fn work(mut self, link: WorkerLink, limits: &mut Limits) {
        let team = &mut self.team;
        team.store.ledger = Ledger::new(Some(NEWSWORTHY));
        team.leader.liaison = Some(Liaison::new(link));
        while let Some(Question { position, target }) =
            team.leader.liaison.as_ref().and_then(Liaison::question)
        {
            let mut opening = team.load(&position);
            opening.known = opening.known.and(position.bounds);
            // The move that leads there is worth the opposite.
            let found = team.weigh(&mut opening, 1 - target, limits).map(|_| opening.known);
            team.leader.liaison.iter_mut().for_each(|own| own.finish(found, &team.store, limits));
        }
    }
}
