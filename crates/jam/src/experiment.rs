//! Many runs of one lattice, spread over threads and fitted into memory.

use crate::early::{Plan, sequential};
use crate::geometry::{Boundary, Geometry, Size};
use crate::late;
use crate::model::{COOPERATIVITIES, Model};
use crate::monitor::Monitor;
use crate::run::{Extent, Job, Run};
use crate::run_lines::RunLines;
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
    pub(crate) model: Model,
    pub(crate) runs: u64,
    pub(crate) seed: u64,
    pub(crate) extent: Extent,
    vectors: bool,
}

/// Why an experiment cannot start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// A side is 0, or so short that a periodic lattice wraps round onto itself.
    #[error(
        "the size must be at least 2, or 1 with a rim, and large enough that no cell is its own neighbour"
    )]
    TooSmall,
    /// The size has neither one side nor one for each dimension.
    #[error("this lattice has {0} dimensions, so give one side or {0}")]
    Dimensions(usize),
    /// It is not among [`COOPERATIVITIES`].
    #[error("the cooperativity must be from {} to {}", COOPERATIVITIES.start(), COOPERATIVITIES.end())]
    Cooperativity,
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
        let model = Model::new(lattice, size.into());
        Self { model, runs: 1, seed: 0, extent: Extent::default(), vectors: true }
    }

    /// Takes another size, which may be oblong.
    pub fn with_size(mut self, size: Size) -> Self {
        self.model.geometry.size = size;
        self
    }

    /// Gives the lattice a rim, or none.
    pub fn with_boundary(mut self, boundary: Boundary) -> Self {
        self.model.geometry.boundary = boundary;
        self
    }

    /// Makes a safe edge that shares a cell with a drawn edge this many times as likely as one that does not.
    pub fn with_cooperativity(mut self, cooperativity: f64) -> Self {
        self.model.cooperativity = cooperativity;
        self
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
        Self { extent: Extent { early_only, ..self.extent }, ..self }
    }

    /// Follows the same games through time, which means playing them an edge at a time.
    pub fn with_series(self, series: bool) -> Self {
        Self { extent: Extent { series, ..self.extent }, ..self }
    }

    /// Follows the closed and half-closed areas through the end-game.
    pub fn with_areas(self, areas: bool) -> Self {
        Self { extent: Extent { areas, ..self.extent }, ..self }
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
        let Self { model, extent, vectors, .. } = *self;
        let plan =
            model.torus().map(|torus| (torus, Plan { vectors, ..Plan::new(torus, threads) }));
        Job { model, plan, extent }
    }

    fn can_be_numbered(&self) -> bool {
        let (geometry, Extent { early_only, series, .. }) = (self.model.geometry, self.extent);
        let (unit, is_plain) = (geometry.lattice.unit_cell(), self.model.torus().is_some());
        let sites = geometry
            .sides()
            .iter()
            .fold(1, |sites: u128, &side| sites.saturating_mul(side as u128));
        let [cells, edges] =
            [unit.cells(), unit.links.len()].map(|each| sites.saturating_mul(each as u128));
        let most =
            if is_plain && early_only && !series { 1 << 56 } else { u128::from(u32::MAX / 2) };
        let mouths = || 2 * edges + late::extra_mouths(&geometry) as u128;
        let fits_end_game = || early_only || mouths() <= u128::from(u32::MAX);
        edges <= most.min(usize::MAX as u128 / 64)
            && (is_plain || cells <= sequential::MOST_CELLS as u128 && fits_end_game())
    }

    /// Says at once whether it can be run within this many bytes.
    pub fn check(&self, memory: usize) -> Result<(), Refusal> {
        let geometry @ Geometry { lattice, size, boundary } = self.model.geometry;
        let fits = |own: Self| own.can_be_numbered() && own.job(1).bytes() <= memory;
        let least = if boundary == Boundary::Periodic { 2 } else { 1 };
        if ![1, lattice.dimensions()].contains(&size.sides().len()) {
            return Err(Refusal::Dimensions(lattice.dimensions()));
        } else if !COOPERATIVITIES.contains(&self.model.cooperativity) {
            return Err(Refusal::Cooperativity);
        } else if size.sides().iter().any(|&side| side < least)
            || self.can_be_numbered() && geometry.has_loop()
        {
            return Err(Refusal::TooSmall);
        } else if self.runs == 0 {
            return Err(Refusal::NoRuns);
        } else if fits(*self) {
            return Ok(());
        }
        let resized = |side: usize| self.with_size(side.into());
        let fits = |side| fits(resized(side));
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
        let (Geometry { lattice, size, .. }, seed) = (self.model.geometry, self.seed);
        let Extent { early_only, series, areas } = self.extent;
        let extent = if early_only { "early-only" } else { "whole" };
        let words = [(series, " series"), (areas, " areas")].into_iter().filter(|own| own.0);
        let words = String::from_iter(words.map(|own| own.1));
        format!("jam {} {size} seed {seed} {extent}{words}{}", lattice.word(), self.model.options())
    }

    /// The experiment that a database's rules stand for, if any.
    pub fn for_rules(rules: &str) -> Option<Self> {
        let words = Vec::from_iter(rules.split(' '));
        let ["jam", lattice, size, "seed", seed, ref options @ ..] = words[..] else {
            return None;
        };
        let cooperativity = options.iter().skip_while(|&&word| word != "cooperativity").nth(1);
        let experiment = Self::new(Lattice::from_word(lattice)?, 0)
            .with_size(size.parse().ok()?)
            .with_seed(seed.parse().ok()?)
            .with_early_only(options.contains(&"early-only"))
            .with_series(options.contains(&"series"))
            .with_areas(options.contains(&"areas"))
            .with_boundary(
                options.iter().find_map(|word| Boundary::named(word)).unwrap_or_default(),
            )
            .with_cooperativity(cooperativity.map_or(Ok(1.0), |word| word.parse()).ok()?);
        (experiment.check(usize::MAX).is_ok() && experiment.rules() == rules).then_some(experiment)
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
        let job = self.job(if is_few && self.extent.early_only && !self.extent.series {
            threads
        } else {
            1
        });
        let side_by_side = count.min((threads / job.bands()) as u64) as usize;
        _ = limits.hold(job.bytes() * side_by_side);
        let spare = limits.memory().saturating_sub(job.bytes() * side_by_side);

        let play = |number, monitor: &Monitor| {
            if let Some(run) = stored.and_then(|stored| stored.get(number, job)) {
                return monitor.advance(job.work() as usize).map(|()| run);
            }
            let run = job.play(self.model.run_key(self.seed, number), monitor)?;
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
        Monitor::run(limits, side_by_side * job.bands(), |monitor| {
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
