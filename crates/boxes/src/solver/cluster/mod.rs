//! One search on several processes. All workers search the same question, as threads do. Every so
//! often each tells the others, through the coordinator, what it has proved and where it is.
//!
//! A job's parts are the question, and then the positions that other workers are in. An answer's are
//! the question, the bounds so far, and then the positions that this worker is in.

mod coordinator;
mod liaison;

pub use liaison::Liaison;

use super::Solver;
use super::database::RULES;
use super::fact::Fact;
use super::ledger::Ledger;
use super::value::Bounds;
use napkin_game::Limits;
use napkin_search::cluster::{Cluster, WorkerLink, push_part};

/// A fact is news if it took this many nodes.
const NEWSWORTHY: u64 = 16;

/// Whether a position's value is at least a target.
struct Question {
    position: Fact,
    target: i16,
}

impl Question {
    fn to_bytes(&self) -> Vec<u8> {
        [&self.target.to_le_bytes(), &self.position.to_bytes()[..]].concat()
    }

    fn from_bytes(bytes: &[u8]) -> Self {
        Self {
            target: i16::from_le_bytes([bytes[0], bytes[1]]),
            position: Fact::from_bytes(&bytes[2..]),
        }
    }
}

fn write_news(facts: impl Iterator<Item = Fact>) -> Vec<u8> {
    let mut news = Vec::new();
    facts.for_each(|fact| push_part(&mut news, &fact.to_bytes()));
    news
}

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
            let mut opening = team.open(&position);
            opening.known = opening.known.and(position.bounds);
            // The move that leads there is worth the opposite.
            let found = team.weigh(&mut opening, 1 - target, limits).map(|_| opening.known);
            team.leader.liaison.iter_mut().for_each(|own| own.finish(found, &team.store, limits));
        }
    }
}

/// What an answer says while the search goes on.
const UNDECIDED: Bounds = Bounds { lower: -i16::MAX, upper: i16::MAX };
