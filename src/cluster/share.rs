//! How the ranks of an MPI job on one machine divide its cores and memory.

use std::num::NonZero;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

static RANKS_HERE: AtomicUsize = AtomicUsize::new(1);

#[cfg(feature = "mpi")]
pub fn set_ranks_here(ranks: usize) {
    RANKS_HERE.store(ranks, Ordering::SeqCst);
}

/// The ranks on this machine, or 1 outside a job.
pub fn ranks_here() -> usize {
    RANKS_HERE.load(Ordering::SeqCst)
}

/// The default of `--threads`.
pub fn threads() -> usize {
    let allowed = thread::available_parallelism().map_or(1, NonZero::get);
    let share = |ranks| sysinfo::System::physical_core_count().map_or(1, |cores| cores / ranks);
    match ranks_here() {
        1 => allowed,
        ranks => allowed.min(share(ranks).max(1)),
    }
}
