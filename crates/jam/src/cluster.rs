//! An experiment on several processes. A job is a range of runs, and its answer has a line for each.

use crate::experiment::{Accumulator, Experiment, Refusal};
use crate::run_lines::{self, RunLines};
use crate::{RunStore, Summary};
use napkin_game::{Limits, Stop};
use napkin_search::cluster::{Cluster, WorkerLink};
use std::sync::{Mutex, PoisonError};

/// Each of a worker's threads gets this many batches in a job, if there are enough runs for all.
const BATCHES_EACH: u64 = 16;

impl Experiment {
    /// Like [`Self::run`], to the last digit. Runs that are in `store` are not played again, and new
    /// ones are added to it. With a `cluster`, its workers play them.
    pub fn run_with(
        &self,
        store: Option<&RunStore>,
        cluster: Option<&mut Cluster>,
        limits: &mut Limits,
    ) -> Result<Summary, Refusal> {
        self.check(limits.memory())?;
        let (accumulator, stored) = (self.accumulator(), store.map(|store| &*store.lines));
        let result = match cluster {
            Some(cluster) => self.coordinate(cluster, &accumulator, stored, limits),
            None => {
                self.play(0..self.runs, stored, limits, |first, runs| accumulator.add(first, runs))
            }
        };
        Ok(Summary { stopped: result.err(), ..accumulator.summary() })
    }

    fn coordinate(
        &self,
        cluster: &mut Cluster,
        accumulator: &Accumulator,
        stored: Option<&RunLines>,
        limits: &mut Limits,
    ) -> Result<(), Stop> {
        cluster.send_rules(&self.rules());
        let (job, threads, mut next) = (self.job(1), limits.threads() as u64, 0);
        let known = |number| stored?.get(number, job);
        let fair = self.runs.div_ceil(cluster.workers() as u64);
        let length = (self.batch() * threads).min(fair);
        let length = length * (fair / length / BATCHES_EACH).clamp(1, BATCHES_EACH);
        loop {
            while next < self.runs && cluster.next_idle().is_some() {
                if let Some(run) = known(next) {
                    limits.count_nodes(job.work());
                    limits.spend(64)?;
                    accumulator.add(next, vec![run]);
                    next += 1;
                    continue;
                }
                let most = self.runs.min(next.saturating_add(length));
                let end = (next..most).find(|&number| known(number).is_some()).unwrap_or(most);
                cluster.assign([next, end].map(u64::to_le_bytes).as_flattened());
                next = end;
            }
            if cluster.is_idle() {
                return Ok(());
            }
            let answer = cluster.report(limits)?.answer;
            for line in String::from_utf8_lossy(&answer).lines() {
                let (number, run) = run_lines::read(line, job).ok_or(Stop::Overflow)?;
                stored.map_or(Ok(()), |stored| stored.insert(number, &run, limits.memory()))?;
                accumulator.add(number, vec![run]);
            }
        }
    }

    /// Does a coordinator's jobs until that shuts the worker down.
    pub fn work_for(self, mut link: WorkerLink, limits: Limits) {
        let limits = &mut link.cancel_on_shutdown(limits);
        while let Some(assignment) = link.wait() {
            let [first, end] =
                [0, 1].map(|at| u64::from_le_bytes(assignment.job().as_chunks().0[at]));
            let (answer, before) = (Mutex::new(String::new()), limits.progress().nodes);
            let played = self.play(first..end, None, limits, |first, batch| {
                let lines =
                    (first..).zip(&batch).map(|(number, run)| run_lines::write(number, run) + "\n");
                answer.lock().unwrap_or_else(PoisonError::into_inner).extend(lines);
            });
            let answer = answer.into_inner().unwrap_or_else(PoisonError::into_inner);
            match played {
                Ok(()) => link.report(limits.progress().nodes - before, answer.as_bytes(), &[]),
                Err(stop) => link.give_up(stop),
            }
        }
    }
}
