//! Puts a question to the workers, and keeps the dearest of what they prove.

use super::Question;
use crate::solver::fact::Fact;
use crate::solver::node::Opening;
use crate::solver::team::Team;
use crate::solver::value::Bounds;
use napkin_game::{Limits, Stop};
use napkin_search::cluster::{Cluster, parts, push_part};
use std::collections::BTreeSet;

impl Team {
    /// As [`Search::run`](crate::solver::search::Search::run).
    pub fn weigh_far(
        &mut self,
        cluster: &mut Cluster,
        opening: &Opening,
        target: i16,
        limits: &mut Limits,
    ) -> Result<Bounds, Stop> {
        let Opening { rest, offer, known } = *opening;
        let target = offer.question(known, target);
        let question =
            Question { position: Fact::of(&self.store, &rest, known, 0), target }.to_bytes();
        let (mut paths, mut nodes) = (vec![Vec::<u8>::new(); cluster.workers() + 1], 0);
        loop {
            while let Some(worker) = cluster.next_idle() {
                let others = paths.iter().enumerate().filter(|&(other, _)| other != worker);
                let taken = BTreeSet::from_iter(others.flat_map(|(_, path)| parts(path)));
                let mut job = Vec::new();
                [&question[..]].into_iter().chain(taken).for_each(|part| push_part(&mut job, part));
                cluster.assign(&job);
            }
            let report = cluster.report(limits)?;
            nodes += report.nodes;
            let bar = self.store.ledger.bar();
            for fact in parts(&report.news).filter(|fact| 1 << fact[0] >= bar) {
                self.believe(&Fact::from_bytes(fact), Some(&rest), limits)?;
            }
            let [asked, found, path] = Vec::from_iter(parts(&report.answer))[..] else { continue };
            if asked != question {
                continue;
            }
            let known = known.and(Fact::from_bytes(found).bounds);
            if known.decide(target) {
                self.store.keep(&rest, known, nodes);
                return Ok(known);
            }
            paths[report.worker] = path.into();
        }
    }
}
