//! napkin under `mpirun`. Rank 0 runs the command, and the others work for it.

pub mod share;
#[cfg(feature = "mpi")]
mod world;

use crate::exit::{Exit, bad_input};
use crate::supervisor::LimitFlags;
use anyhow::Result;
use napkin_game::crew::Crew;

const NO_MPI: &str = "this napkin was built without MPI, so each rank would do the same work. \
    Install Open MPI and libclang, and then in napkin's source run `cargo install --path . --features mpi`";
const NOT_SPREAD: &str =
    "only `solve` and `jam simulate` spread over a cluster; run this without mpirun";

/// What launchers call the number of ranks, and a process's own.
const LAUNCHERS: [[&str; 2]; 3] = [
    ["OMPI_COMM_WORLD_SIZE", "OMPI_COMM_WORLD_RANK"],
    ["PMI_SIZE", "PMI_RANK"],
    ["SLURM_STEP_NUM_TASKS", "PMIX_RANK"],
];

/// This process's rank, if it was started as one of several.
fn rank() -> Option<usize> {
    let number = |name| std::env::var(name).ok()?.parse::<usize>().ok();
    LAUNCHERS.iter().find_map(|[ranks, rank]| number(rank).filter(|_| number(ranks) > Some(1)))
}

/// Runs a command, with a crew if there is one. `limits` are those of a command that can use it.
#[cfg_attr(not(feature = "mpi"), expect(unused_variables))]
pub fn run(
    limits: Option<&LimitFlags>,
    quiet: bool,
    command: impl FnOnce(Option<Crew>) -> Result<Exit>,
) -> Result<Exit> {
    match (rank(), limits) {
        (None, _) => command(None),
        #[cfg(feature = "mpi")]
        (Some(_), Some(limits)) => world::run(limits, quiet, command),
        (Some(0), _) => Err(bad_input(if cfg!(feature = "mpi") { NOT_SPREAD } else { NO_MPI })),
        // A failure here could have the launcher end rank 0 before it has spoken.
        _ => Ok(Exit::Done),
    }
}
