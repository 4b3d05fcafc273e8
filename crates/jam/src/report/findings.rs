//! The experiments behind the report.

use super::Checkpoint;
use crate::sheets::csv;
use crate::torus::Torus;
use crate::{Comparison, Experiment, Lattice, Refusal, Replay, Summary, Theory};
use napkin_game::{Limits, Stop};

const SIDES: [usize; 13] = [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 48, 64, 128];
/// The edges of all the runs of one of those sides, and the most runs.
const EDGES_FOR_A_SIDE: f64 = 6e6;
const MOST_RUNS: f64 = 5e4;

/// How much is simulated, and from which seed.
#[derive(Clone, Copy)]
pub struct Programme {
    /// It multiplies every number of runs.
    pub effort: f64,
    /// The seed.
    pub seed: u64,
}

/// Why there is no report.
#[derive(Debug, thiserror::Error)]
pub enum Unfinished {
    /// An experiment does not fit.
    #[error(transparent)]
    Refused(#[from] Refusal),
    /// One was cut short.
    #[error(transparent)]
    Stopped(#[from] Stop),
}

/// The experiments on one lattice, or their results.
pub struct Study<T> {
    pub theory: Theory,
    /// To jamming, on a large lattice.
    pub early: T,
    /// To the end, on a smaller one.
    pub whole: T,
    /// With its time series, on a smaller one yet.
    pub followed: T,
    pub sides: Vec<T>,
}

pub struct Findings {
    /// In the order of [`Lattice::ALL`].
    pub studies: Vec<Study<Summary>>,
    pub comparison: Comparison,
    pub seed: u64,
}

impl<T> Study<T> {
    fn all(&self) -> impl Iterator<Item = &T> {
        [&self.early, &self.whole, &self.followed].into_iter().chain(&self.sides)
    }
}

impl Programme {
    fn runs(self, usual: f64) -> u64 {
        (usual * self.effort).round().max(2.0) as u64
    }

    fn study(self, lattice: Lattice) -> Study<Experiment> {
        let experiment = |side, runs| {
            Experiment::new(lattice, side).with_runs(self.runs(runs)).with_seed(self.seed)
        };
        let [large, middling, small, most] =
            if lattice == Lattice::Cubic { [128, 64, 16, 32] } else { [2048, 512, 64, 128] };
        let of_side = |side| {
            let edges = Torus { lattice, side }.edges();
            experiment(side, (EDGES_FOR_A_SIDE / edges as f64).min(MOST_RUNS))
        };
        Study {
            theory: Theory::of(lattice),
            early: experiment(large, 400.0).with_early_only(true),
            whole: experiment(middling, 300.0),
            followed: experiment(small, 100.0).with_series(true),
            sides: SIDES.into_iter().filter(|&side| side <= most).map(of_side).collect(),
        }
    }

    fn studies(self) -> impl Iterator<Item = Study<Experiment>> {
        Lattice::ALL.iter().map(move |&lattice| self.study(lattice))
    }

    pub(super) fn experiments(self) -> impl Iterator<Item = Experiment> {
        self.studies().flat_map(|study| Vec::from_iter(study.all().copied()))
    }

    /// As [`Experiment::work`], if every experiment fits in this many bytes.
    pub fn work(self, memory: usize) -> Result<u64, Refusal> {
        self.experiments()
            .try_fold(0, |work, own| own.check(memory).map(|()| own.work().saturating_add(work)))
    }
}

impl Findings {
    pub(super) fn gather(
        checkpoint: &Checkpoint,
        played: &Replay,
        limits: &mut Limits,
    ) -> Result<Self, Unfinished> {
        let programme = checkpoint.programme;
        let mut run = |experiment: Experiment| -> Result<Summary, Unfinished> {
            let summary = checkpoint.run(experiment, limits)?;
            summary.stopped.map_or(Ok(summary), |stop| Err(stop.into()))
        };
        let mut studies = Vec::new();
        for Study { theory, early, whole, followed, sides } in programme.studies() {
            let (early, whole, followed) = (run(early)?, run(whole)?, run(followed)?);
            let sides = sides.into_iter().map(&mut run).collect::<Result<_, _>>()?;
            studies.push(Study { theory, early, whole, followed, sides });
        }
        // This is quick and is not saved, so it comes last.
        let comparison = played.compare(programme.runs(2000.0), programme.seed, limits);
        comparison.stopped.map_or(Ok(()), Err)?;
        Ok(Self { studies, comparison, seed: programme.seed })
    }

    pub fn of(&self, lattice: Lattice) -> &Study<Summary> {
        &self.studies[lattice as usize]
    }

    /// A row for each experiment, from which `simulate` can repeat it.
    pub fn csv(&self) -> String {
        csv(self.studies.iter().flat_map(Study::all).map(|summary| {
            let late = summary.late.as_ref();
            (summary.parameters().with_estimate("t_jam", Some(summary.t_jam)))
                .with_estimate("mean_tunnel", summary.mean_tunnel)
                .with_estimate("mean_avalanche", late.map(|late| late.mean_avalanche))
                .with_estimate("t_end", late.map(|late| late.t_end))
                .with_estimate("margin", late.map(|late| late.margin))
        }))
    }
}

/// Its size and statistics, for a caption.
pub fn method(summary: &Summary) -> String {
    format!("L = {}, {} runs", summary.size, summary.runs)
}
