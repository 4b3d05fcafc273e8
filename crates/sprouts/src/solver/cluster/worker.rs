//! The worker's side. A job lists the couple to search, then the couples below it that other
//! workers are searching. The answer is a snapshot of the first couple's land.

use super::{job_nodes, updates};
use crate::nimber::Knowledge;
use crate::solver::Solver;
use crate::solver::lands::Lands;
use crate::solver::search::Search;
use crate::solver::sum::{LandId, LandIds, Sum};
use crate::solver::transfer::{Reader, Snapshot};
use napkin_game::{Limits, Stop};
use napkin_search::cluster::{Assignment, WorkerLink};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

impl Solver {
    /// Runs as a worker: does the jobs that arrive over `link` until the coordinator dismisses it.
    pub fn work(mut self, mut link: WorkerLink, limits: Limits) {
        let (nodes, limits) = (job_nodes(link.place().1), &mut link.cancel_on_shutdown(limits));
        while let Some(assignment) = link.wait() {
            let before = limits.progress().nodes;
            match self.run_assignment(&assignment, nodes, limits) {
                Ok([answer, updates]) => {
                    link.report(limits.progress().nodes - before, &answer, &updates)
                }
                Err(stop) => link.give_up(stop),
            }
        }
    }

    fn run_assignment(
        &mut self,
        assignment: &Assignment,
        nodes: u64,
        limits: &mut Limits,
    ) -> Result<[Vec<u8>; 2], Stop> {
        let (updates, next) = (Vec::from_iter(assignment.updates()), AtomicUsize::new(0));
        self.run(limits, |lands, limits| updates::apply(lands, &updates, &next, limits))?;
        self.run(limits, |lands, limits| do_job(lands, assignment.job(), nodes, limits))
    }
}

/// Returns the answer and the updates.
fn do_job(
    lands: &Lands,
    mut job: &[u8],
    nodes: u64,
    limits: &mut Limits,
) -> Result<[Vec<u8>; 2], Stop> {
    let mut reader = Reader::default();
    let mut couples = std::iter::from_fn(|| {
        let heap = *job.split_off_first()?;
        let (id, shift) = updates::read_land(&mut reader, lands, &mut job);
        Some((id, heap ^ shift, shift))
    });
    let (own, heap, shift) = couples.next().ok_or(Stop::Overflow)?;
    let taken = Vec::from_iter(couples.filter_map(|(id, heap, _)| lands.get(id?).couple(heap)));

    taken.iter().for_each(|couple| _ = couple.visitors.fetch_add(1, Relaxed));
    let visited = search(lands, Sum { lands: LandIds::from_iter(own), heap }, nodes, limits);
    taken.iter().for_each(|couple| _ = couple.visitors.fetch_sub(1, Relaxed));

    let nothing =
        Snapshot { knowledge: Knowledge::exactly(0), work: 0, couples: Default::default() };
    let mut answer = Vec::new();
    own.map_or(nothing, |id| Snapshot::of(lands.get(id))).beside(shift).write(&mut answer);
    Ok([answer, updates::of_visited(lands, visited?)])
}

/// Returns the lands that any thread was in.
fn search(lands: &Lands, sum: Sum, nodes: u64, limits: &mut Limits) -> Result<Vec<LandId>, Stop> {
    let (mut own, mut others) = (Vec::new(), vec![Vec::new(); limits.threads() - 1]);
    let is_alone = others.is_empty();
    limits.race(&mut own, &mut others, |visited, limits| {
        let search = if is_alone { Search::alone } else { Search::among_others };
        search(lands, limits).recording(visited).find_lost(std::slice::from_ref(&sum), nodes)
    })?;
    own.extend(others.concat());
    Ok(own)
}
