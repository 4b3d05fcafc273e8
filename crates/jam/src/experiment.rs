//! Many runs of one lattice, spread over threads and fitted into memory.

use crate::early::Plan;
use crate::monitor::Monitor;
use crate::run::{Job, Run};
use crate::run_lines::RunLines;
use crate::torus::Torus;
use crate::{Lattice, Summary};
use napkin_game::{Limits, Stop};

use rayon::prelude::*;
use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

/// A thread takes on runs in batches of about this much work, and no more runs than this.
const BATCH_WORK: u64 = 1 << 20;
const BATCH_RUNS: u64 = 64;
/// With this many runs for each, threads that play their own games stay about equally busy.
const RUNS_EACH: u64 = 4;

/// Independent games on one lattice.
///
/// Its figures depend on nothing but what is set here: not on threads, nor on the processor.
///
/// ```
/// use napkin_game::Limits;
/// use napkin_jam::{Experiment, Lattice};
///
/// let experiment = Experiment::new(Lattice::Triangular, 32).with_runs(4).with_seed(7);
/// let summary = experiment.run(&mut Limits::new())?;
/// assert!((summary.t_jam.mean() - 7.0 / 24.0).abs() < 0.01);
/// # Ok::<(), napkin_jam::Refusal>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Experiment {
    torus: Torus,
    pub(crate) runs: u64,
    seed: u64,
    early_only: bool,
    series: bool,
    vectors: bool,
}

/// Why an experiment cannot start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The side is 0 or 1.
    #[error("the size must be at least 2, since below that a site is its own neighbour")]
    TooSmall,
    /// There is nothing to average.
    #[error("there must be at least one run")]
    NoRuns,
    /// One run does not fit the memory limit.
    #[error("this lattice does not fit in the memory allowed; {}", largest_words(*largest))]
    OutOfMemory {
        /// The largest side that does.
        largest: Option<usize>,
    },
    /// Its edges cannot be numbered.
    #[error("this lattice has more edges than can be numbered; {}", largest_words(Some(*largest)))]
    TooManyEdges {
        /// The largest side that can be played.
        largest: usize,
    },
}

fn largest_words(side: Option<usize>) -> String {
    side.map_or("no size fits".into(), |side| format!("the largest size that fits is {side}"))
}

impl Experiment {
    /// One whole game on a lattice of side `size`, with seed 0.
    pub fn new(lattice: Lattice, size: usize) -> Self {
        let torus = Torus { lattice, side: size };
        Self { torus, runs: 1, seed: 0, early_only: false, series: false, vectors: true }
    }

    /// Plays this many games. More runs begin with the same games as fewer.
    pub fn with_runs(self, runs: u64) -> Self {
        Self { runs, ..self }
    }

    /// Plays other games.
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Stops at jamming, which is far quicker and keeps only a few layers of the lattice.
    pub fn with_early_only(self, early_only: bool) -> Self {
        Self { early_only, ..self }
    }

    /// Follows the same games through time, which means playing them an edge at a time.
    pub fn with_series(self, series: bool) -> Self {
        Self { series, ..self }
    }

    /// Whether to use wider vector instructions where the processor has them.
    pub fn with_vectors(self, vectors: bool) -> Self {
        Self { vectors, ..self }
    }

    /// The nodes that [`Limits`] will have counted at the end, roughly. It must pass [`Self::check`].
    pub fn work(&self) -> u64 {
        self.job(1).work().saturating_mul(self.runs)
    }

    pub(crate) fn job(&self, threads: usize) -> Job {
        let Self { torus, early_only, series, vectors, .. } = *self;
        Job { torus, plan: Plan { vectors, ..Plan::new(torus, threads) }, early_only, series }
    }

    fn can_be_numbered(&self) -> bool {
        let Torus { lattice, side } = self.torus;
        let most = if self.early_only && !self.series { 1 << 56 } else { u128::from(u32::MAX / 2) };
        let factors = [side, side, self.torus.rows(), lattice.edges_per_site()];
        let edges = factors.iter().fold(1, |edges: u128, &by| edges.saturating_mul(by as u128));
        edges <= most.min(usize::MAX as u128 / 64)
    }

    /// Says at once whether it can be run within this many bytes.
    pub fn check(&self, memory: usize) -> Result<(), Refusal> {
        let resized = |side| Self { torus: Torus { side, ..self.torus }, ..*self };
        let fits = |side| resized(side).can_be_numbered() && resized(side).job(1).bytes() <= memory;
        if self.torus.side < 2 {
            return Err(Refusal::TooSmall);
        } else if self.runs == 0 {
            return Err(Refusal::NoRuns);
        } else if fits(self.torus.side) {
            return Ok(());
        }
        let bits = (0..usize::BITS).rev();
        let largest =
            bits.fold(0, |side, bit| if fits(side | 1 << bit) { side | 1 << bit } else { side });
        Err(match resized(largest + 1).can_be_numbered() {
            true => Refusal::OutOfMemory { largest: Some(largest).filter(|&side| side >= 2) },
            false => Refusal::TooManyEdges { largest },
        })
    }

    /// The `rules` line of its database: all that fixes each run's game and what is measured in it.
    pub(crate) fn rules(&self) -> String {
        let (Torus { lattice, side }, seed) = (self.torus, self.seed);
        let extent = if self.early_only { "early-only" } else { "whole" };
        format!(
            "jam {lattice} {side} seed {seed} {extent}{}",
            if self.series { " series" } else { "" }
        )
    }

    /// The experiment that a database's rules stand for, if any.
    pub fn for_rules(rules: &str) -> Option<Self> {
        let words = Vec::from_iter(rules.split(' '));
        let ["jam", lattice, side, "seed", seed, extent, ref series @ ..] = words[..] else {
            return None;
        };
        let experiment = Self::new(Lattice::named(lattice)?, side.parse().ok()?)
            .with_seed(seed.parse().ok()?)
            .with_early_only(extent == "early-only")
            .with_series(!series.is_empty());
        experiment.check(usize::MAX).is_ok().then_some(experiment)
    }

    /// Plays the games. If the limits stop it, the summary is of those that were finished.
    pub fn run(&self, limits: &mut Limits) -> Result<Summary, Refusal> {
        // An accumulator counts the edges, which may overflow in a lattice that is refused.
        self.check(limits.memory())?;
        self.resume(&self.accumulator(), limits)
    }

    pub(crate) fn accumulator(&self) -> Accumulator {
        Accumulator::new(self.job(1), Summary::new(self.job(1), self.seed))
    }

    /// Like [`Self::run`], for an accumulator that holds the first runs already.
    pub(crate) fn resume(
        &self,
        accumulator: &Accumulator,
        limits: &mut Limits,
    ) -> Result<Summary, Refusal> {
        self.check(limits.memory())?;
        let done = accumulator.summary().runs;
        limits.count_nodes(self.with_runs(done).work());
        let result = match done..self.runs {
            left if left.is_empty() => Ok(()),
            left => self.play(left, None, limits, |first, runs| accumulator.add(first, runs)),
        };
        Ok(Summary { stopped: result.err(), ..accumulator.summary() })
    }

    /// The runs that a thread takes on at once.
    pub(crate) fn batch(&self) -> u64 {
        (BATCH_WORK / self.job(1).work()).clamp(1, BATCH_RUNS)
    }

    /// Calls `take` with each batch of runs, with the number of its first.
    pub(crate) fn play(
        &self,
        runs: Range<u64>,
        stored: Option<&RunLines>,
        limits: &mut Limits,
        take: impl Fn(u64, Vec<Run>) + Sync,
    ) -> Result<(), Stop> {
        limits.hold(self.job(1).bytes())?;
        let (count, batch) = (runs.end - runs.start, self.batch());
        // An eighth of the memory is kept back for finished runs, if those are stored.
        let room = limits.memory() - stored.map_or(0, |_| limits.memory() / 8);
        let threads = limits.threads().min(room / self.job(1).bytes()).max(1);
        // A few large early games are each shared among the threads.
        let is_few = count / RUNS_EACH < threads as u64 && self.job(1).work() > BATCH_WORK;
        let job = self.job(if is_few && self.early_only && !self.series { threads } else { 1 });
        let side_by_side = count.min((threads / job.plan.bands) as u64) as usize;
        _ = limits.hold(job.bytes() * side_by_side);
        let spare = limits.memory().saturating_sub(job.bytes() * side_by_side);

        let play = |number, monitor: &Monitor| {
            if let Some(run) = stored.and_then(|stored| stored.get(number, job)) {
                return monitor.advance(job.work() as usize).map(|()| run);
            }
            let run = job.play(self.torus.run_key(self.seed, number), monitor)?;
            stored.map_or(Ok(()), |stored| stored.insert(number, &run, spare)).map(|()| run)
        };
        let next = AtomicU64::new(runs.start);
        let work = |monitor: &Monitor| loop {
            let first = next.fetch_add(batch, Relaxed);
            if first >= runs.end {
                return Ok(());
            }
            let numbers = first..runs.end.min(first + batch);
            take(first, numbers.map(|number| play(number, monitor)).collect::<Result<_, _>>()?);
        };
        Monitor::run(limits, side_by_side * job.plan.bands, |monitor| {
            (0..side_by_side).into_par_iter().with_max_len(1).try_for_each(|_| work(monitor))
        })
    }
}

/// Adds runs in order, so that rounding is the same on any number of threads and processes.
pub(crate) struct Accumulator {
    stride: usize,
    /// The summary so far, and the batches that arrived early, by the numbers of their first runs.
    state: Mutex<(Summary, BTreeMap<u64, Vec<Run>>)>,
}

impl Accumulator {
    pub fn new(job: Job, summary: Summary) -> Self {
        Self { stride: job.stride(), state: Mutex::new((summary, BTreeMap::new())) }
    }

    /// The summary of the runs before the first that is missing.
    pub fn summary(&self) -> Summary {
        self.state.lock().unwrap_or_else(PoisonError::into_inner).0.clone()
    }

    pub fn add(&self, first: u64, batch: Vec<Run>) {
        let (summary, waiting) = &mut *self.state.lock().unwrap_or_else(PoisonError::into_inner);
        waiting.insert(first, batch);
        while let Some(batch) = waiting.remove(&summary.runs) {
            batch.iter().for_each(|run| summary.add(run, self.stride));
        }
    }
}
