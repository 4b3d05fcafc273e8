//! Chooses the jobs. It follows the best options from the root for as long as they have had a job's
//! worth of search, so a job at most doubles the work on its couple. Workers count as visitors
//! along their paths, and so spread out as threads do.

use super::{job_nodes, updates};
use crate::solver::lands::Lands;
use crate::solver::search::{Found, Search};
use crate::solver::sum::{LandId, Sum};
use crate::solver::summary::{Open, Summary};
use crate::solver::transfer::Snapshot;
use foldhash::HashMap;
use napkin_game::{Limits, Stop};
use napkin_search::cluster::{Cluster, Report};
use std::ops::ControlFlow::{Break, Continue};
use std::sync::atomic::Ordering::Relaxed;

/// As [`Search::find_lost`], with no limit on nodes. Jobs that are still running when it returns
/// deliver their results later, as updates.
pub fn find_lost(
    lands: &Lands,
    sums: &[Sum],
    cluster: &mut Cluster,
    limits: &mut Limits,
) -> Result<Found, Stop> {
    let (nodes, mut visited) = (job_nodes(cluster.workers()), Vec::new());
    let found = Search::alone(lands, limits).recording(&mut visited).find_lost(sums, nodes);
    cluster.announce(updates::of_visited(lands, visited));
    if !matches!(found, Ok(Found::Nothing)) {
        return found;
    }
    let mut coordinator =
        Coordinator { lands, cluster, split_work: nodes as u32, jobs: HashMap::default() };
    loop {
        let best = match Summary::of(sums, lands)? {
            Break(index) => return Ok(Found::Lost(index)),
            Continue(Summary { best: None, .. }) => return Ok(Found::AllWon),
            Continue(Summary { best: Some(best), .. }) => best,
        };
        match coordinator.cluster.next_idle() {
            Some(worker) => coordinator.assign(best, worker, limits)?,
            None => {
                let reports = coordinator.cluster.reports(limits)?;
                coordinator.receive(&reports, limits)?;
            }
        }
    }
}

struct Coordinator<'a> {
    lands: &'a Lands,
    cluster: &'a mut Cluster,
    /// A couple whose land has had this many nodes is split: its best option becomes the job.
    split_work: u32,
    jobs: HashMap<usize, Job<'a>>,
}

/// A job that a worker is running. Until it is dropped, it counts as a visitor of its couples.
struct Job<'a> {
    lands: &'a Lands,
    /// From the root to the couple that is handed out.
    path: Vec<Open>,
    /// Where the worker is expected to go first.
    heading: Option<Open>,
}

fn name(open: &Open) -> (LandId, u8) {
    (open.land, open.heap)
}

impl<'a> Job<'a> {
    fn new(lands: &'a Lands, path: Vec<Open>, heading: Option<Open>) -> Self {
        let job = Self { lands, path, heading };
        for open in job.couples() {
            let land = lands.get(open.land);
            let couple = land.couple(open.heap);
            let couple =
                couple.unwrap_or_else(|| lands.import_couple(land, open.heap, open.numbers));
            couple.visitors.fetch_add(1, Relaxed);
        }
        job
    }

    fn couples(&self) -> impl Iterator<Item = &Open> {
        self.path.iter().chain(&self.heading)
    }
}

impl Drop for Job<'_> {
    fn drop(&mut self) {
        for couple in self.couples().filter_map(|open| self.lands.get(open.land).couple(open.heap))
        {
            couple.visitors.fetch_sub(1, Relaxed);
        }
    }
}

impl Coordinator<'_> {
    /// Gives a worker a job at or below `open`, unless a couple on the way turns out to be decided.
    fn assign(&mut self, mut open: Open, worker: usize, limits: &mut Limits) -> Result<(), Stop> {
        let (lands, mut path) = (self.lands, Vec::new());
        let is_split = |open: &Open| lands.get(open.land).work() >= self.split_work;
        let mut search = Search::alone(lands, limits);
        let heading = loop {
            path.push(open);
            let is_taken =
                self.jobs.values().any(|job| job.path.last().map(name) == Some(name(&open)));
            if !is_taken && !is_split(&open) {
                break None;
            }
            match search.review(open)? {
                Some(next) if is_taken || is_split(&next) => open = next,
                Some(next) => break Some(next),
                None => return self.update_path(&path, limits),
            }
        };
        let below = self
            .jobs
            .values()
            .flat_map(|job| job.couples().map(name).skip_while(|&own| own != name(&open)).skip(1));
        let mut message = Vec::new();
        for (land, heap) in std::iter::once(name(&open)).chain(below) {
            message.push(heap);
            updates::write_land(lands, land, &mut message);
        }
        self.cluster.assign(&message);
        self.jobs.insert(worker, Job::new(lands, path, heading));
        Ok(())
    }

    fn receive(&mut self, reports: &[Report], limits: &mut Limits) -> Result<(), Stop> {
        let updates = Vec::from_iter(reports.iter().map(|report| &report.update[..]));
        updates::apply(self.lands, &updates, &0.into(), limits)?;
        reports.iter().try_for_each(|report| self.end_job(report, limits))
    }

    fn end_job(&mut self, report: &Report, limits: &mut Limits) -> Result<(), Stop> {
        let path = self.jobs.remove(&report.worker).map(|job| job.path.clone()).unwrap_or_default();
        let Some((own, above)) = path.split_last() else { return Ok(()) };
        self.lands.merge(own.land, &Snapshot::read(&mut &report.answer[..]));
        above.iter().for_each(|open| self.lands.get(open.land).add_work(report.nodes));
        self.update_path(above, limits)
    }

    /// Brings the couples on a path up to date, from the bottom, and tells the workers.
    fn update_path(&mut self, path: &[Open], limits: &mut Limits) -> Result<(), Stop> {
        let mut search = Search::alone(self.lands, limits);
        path.iter().rev().try_for_each(|&open| search.review(open).map(drop))?;
        self.cluster.announce(updates::write(self.lands, path.iter().map(|open| open.land)));
        Ok(())
    }
}
