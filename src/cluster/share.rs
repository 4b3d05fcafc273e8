//! How the tasks of a job on one machine divide what the job has there.

use std::num::NonZero;
use std::sync::OnceLock;
use std::{env, thread};

static SHARE: OnceLock<Share> = OnceLock::new();

#[derive(Clone, Copy)]
pub(super) struct Share {
    /// The job's tasks on this machine.
    pub ranks: usize,
    /// The processors that their affinities and cgroup allow them together, if that is known.
    pub processors: Option<usize>,
}

impl Share {
    /// It must come before any limit is worked out.
    pub fn adopt(self) {
        SHARE.get_or_init(|| self);
    }

    fn current() -> Self {
        SHARE.get().copied().unwrap_or(Self { ranks: 1, processors: None })
    }

    /// `own` is the processors that this task may use, and `allocated` those that Slurm gave the job here.
    fn threads(self, own: usize, allocated: Option<usize>) -> usize {
        let together = self.processors.into_iter().chain(allocated).min().unwrap_or(own);
        (together / self.ranks).clamp(1, own)
    }
}

/// The ranks on this machine, or 1 outside a job.
pub fn ranks_here() -> usize {
    Share::current().ranks
}

/// The default of `--threads`.
pub fn threads() -> usize {
    // Not every cluster enforces its allocations with an affinity or a cgroup.
    let allocated = env::var("SLURM_CPUS_ON_NODE").ok().and_then(|count| count.parse().ok());
    Share::current().threads(own_processors(), allocated)
}

/// What this process's affinity and its cgroup's quota allow.
pub(super) fn own_processors() -> usize {
    thread::available_parallelism().map_or(1, NonZero::get)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranks_divide_the_processors_of_the_job_and_not_of_the_machine() {
        for (ranks, processors, own, allocated, expected) in [
            (1, None, 64, None, 64),
            (1, None, 64, Some(4), 4),
            (4, Some(8), 8, None, 2),
            (4, Some(8), 2, None, 2),
            (2, Some(9), 1, None, 1),
            (4, Some(64), 64, Some(12), 3),
            (4, None, 8, None, 2),
            (4, None, 8, Some(32), 8),
            (5, Some(4), 4, None, 1),
        ] {
            assert_eq!(Share { ranks, processors }.threads(own, allocated), expected);
        }
    }
}
