//! napkin under `mpirun` or `srun`. Rank 0 runs the command and the others work for it, or else
//! each task runs its own.

#[cfg(feature = "mpi")]
mod collective;
mod launch;
pub mod share;
#[cfg(feature = "mpi")]
mod world;

use crate::exit::{Exit, bad_input, note};
use crate::supervisor::LimitFlags;
use anyhow::Result;
use launch::Task;
use napkin_search::cluster::Cluster;
use share::Share;

const NOT_SPREAD: &str =
    "only `solve` and `jam simulate` spread over a cluster, so each task runs this command alone";
const NO_MPI_BUILD: &str = "this napkin was built without MPI, so its tasks cannot share the work. \
    Install Open MPI and libclang, and then in napkin's source run `cargo install --path . --features mpi`";
const NO_MPI_LAUNCH: &str = "srun started these tasks without MPI, so they cannot share the work. \
    Use `srun --mpi=pmix` or `mpirun`, and a napkin that was built with `--features mpi`";

#[derive(Clone, Copy, clap::Args)]
pub struct ClusterFlags {
    /// Under mpirun or srun, let each task run its own command alone
    #[arg(long, global = true, help_heading = "Cluster")]
    independent: bool,
}

/// Runs a command, with a cluster if there is one. `limits` are those of a command that can use it.
pub fn run(
    ClusterFlags { independent }: ClusterFlags,
    limits: Option<&LimitFlags>,
    quiet: bool,
    command: impl FnOnce(Option<Cluster>) -> Result<Exit>,
) -> Result<Exit> {
    let Some(task) = Task::of(|name| std::env::var(name).ok()) else { return command(None) };
    match limits {
        _ if independent => {}
        #[cfg(feature = "mpi")]
        Some(limits) if task.offers_mpi => return world::run(&task, limits, quiet, command),
        _ if !task.has_others() => {}
        Some(_) if task.offers_mpi => return Err(refusal(NO_MPI_BUILD)),
        Some(_) => return Err(refusal(NO_MPI_LAUNCH)),
        None if task.rank == 0 && !quiet => note(NOT_SPREAD),
        None => {}
    }
    Share { ranks: task.tasks_here, processors: None }.adopt();
    command(None)
}

/// Every task gives it, since the launcher may end the others as soon as one has failed.
fn refusal(cause: &str) -> anyhow::Error {
    bad_input(format!("{cause}.\nIf each task has work of its own, add --independent."))
}
