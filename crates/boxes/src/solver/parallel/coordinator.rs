//! Sends a query to the workers of a cluster, and keeps the most expensive of their results.

use crate::solver::repr::{Bounds, Fact, Move};
use crate::solver::search::{Query, ThreadData, read_update};
use crate::solver::tables::Store;
use napkin_game::{Limits, Stop};
use napkin_search::cluster::{Cluster, parts, push_part};
use std::collections::BTreeSet;

/// Has the workers search until it is known whether a move is worth at least `target`, and returns
/// the bounds on what it leaves.
pub fn coordinate(
    cluster: &mut Cluster,
    store: &mut Store,
    thread: &mut ThreadData,
    mv: &Move,
    target: i16,
    limits: &mut Limits,
) -> Result<Bounds, Stop> {
    let Move { rest, offer, known } = *mv;
    let target = offer.rest_target(known, target);
    let query = Query { position: store.fact(&rest, known, 0), target }.to_bytes();
    let (mut paths, mut nodes) = (vec![Vec::<u8>::new(); cluster.workers() + 1], 0);
    loop {
        while let Some(worker) = cluster.next_idle() {
            let others = paths.iter().enumerate().filter(|&(other, _)| other != worker);
            let busy = BTreeSet::from_iter(others.flat_map(|(_, path)| parts(path)));
            let mut job = Vec::new();
            [&query[..]].into_iter().chain(busy).for_each(|part| push_part(&mut job, part));
            cluster.assign(&job);
        }
        let report = cluster.report(limits)?;
        nodes += report.nodes;
        let threshold = store.saved.threshold();
        for fact in read_update(&report.update).0.filter(|fact| 1 << fact[0] >= threshold) {
            thread.import(store, &Fact::from_bytes(fact), Some(&rest), limits)?;
        }
        let [asked, found, path] = Vec::from_iter(parts(&report.answer))[..] else { continue };
        if asked != query {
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
