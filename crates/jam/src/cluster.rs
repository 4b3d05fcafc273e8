//! An experiment on several processes. A job is a range of runs, and its answer has a line for each.

use crate::experiment::{Experiment, Tally};
use crate::logbook::{self, Logbook};
use napkin_game::{Limits, Stop};
use napkin_search::cluster::{Cluster, WorkerLink};
use std::sync::{Mutex, PoisonError};

/// Each of a worker's threads gets this many batches in a job, if there are enough runs for all.
const BATCHES_EACH: u64 = 16;

impl Experiment {
    pub(crate) fn lead(
        &self,
        cluster: &mut Cluster,
        tally: &Tally,
        logbook: Option<&Logbook>,
        limits: &mut Limits,
    ) -> Result<(), Stop> {
        cluster.brief(&self.rules());
        let (job, threads, mut next) = (self.job(1), limits.threads() as u64, 0);
        let known = |number| logbook?.get(number, job);
        let fair = self.runs.div_ceil(cluster.workers() as u64);
        let length = (self.batch() * threads).min(fair);
        let length = length * (fair / length / BATCHES_EACH).clamp(1, BATCHES_EACH);
        loop {
            while next < self.runs && cluster.next_idle().is_some() {
                if let Some(run) = known(next) {
                    limits.count_nodes(job.work());
                    limits.spend(64)?;
                    tally.add(next, vec![run]);
                    next += 1;
                    continue;
                }
                let most = self.runs.min(next.saturating_add(length));
                let end = (next..most).find(|&number| known(number).is_some()).unwrap_or(most);
                cluster.assign([next, end].map(u64::to_le_bytes).as_flattened());
                next = end;
            }
            if cluster.is_at_rest() {
                return Ok(());
            }
            let answer = cluster.report(limits)?.answer;
            for line in String::from_utf8_lossy(&answer).lines() {
                let (number, run) = logbook::read(line, job).ok_or(Stop::Overflow)?;
                logbook.map_or(Ok(()), |logbook| logbook.note(number, &run, limits.memory()))?;
                tally.add(number, vec![run]);
            }
        }
    }

    /// Does a coordinator's jobs until it is dismissed.
    #[doc(hidden)]
    pub fn work_for(self, mut link: WorkerLink, limits: Limits) {
        let limits = &mut link.heeding(limits);
        while let Some(order) = link.wait() {
            let [first, end] = [0, 1].map(|at| u64::from_le_bytes(order.job().as_chunks().0[at]));
            let (answer, before) = (Mutex::new(String::new()), limits.progress().nodes);
            let played = self.play(first..end, None, limits, |first, batch| {
                let lines =
                    (first..).zip(&batch).map(|(number, run)| logbook::write(number, run) + "\n");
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
