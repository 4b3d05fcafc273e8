//! Puts a question to the workers, and keeps the dearest of what they prove.

use crate::solver::repr::{Bounds, Fact, Opening};
use crate::solver::search::{Question, Worker};
use crate::solver::tables::Store;
use napkin_game::{Limits, Stop};
use napkin_search::cluster::{Cluster, parts, push_part};
use std::collections::BTreeSet;

/// Has the workers search until it is known whether a move is worth at least `target`, and returns
/// the bounds on what it leaves.
pub fn coordinate(
    cluster: &mut Cluster,
    store: &mut Store,
    thread: &mut Worker,
    opening: &Opening,
    target: i16,
    limits: &mut Limits,
) -> Result<Bounds, Stop> {
    let Opening { rest, offer, known } = *opening;
    let target = offer.question(known, target);
    let question = Question { position: store.fact(&rest, known, 0), target }.to_bytes();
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
        let bar = store.ledger.bar();
        for fact in parts(&report.news).filter(|fact| 1 << fact[0] >= bar) {
            thread.believe(store, &Fact::from_bytes(fact), Some(&rest), limits)?;
        }
        let [asked, found, path] = Vec::from_iter(parts(&report.answer))[..] else { continue };
        if asked != question {
            continue;
        }
        let known = known.and(Fact::from_bytes(found).bounds);
        if known.decide(target) {
            store.keep(&rest, known, nodes);
            return Ok(known);
        }
        paths[report.worker] = path.into();
    }
}
