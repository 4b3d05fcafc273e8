//! The variables that Slurm and MPI's launchers set, without those programs.

use crate::Run;

const SRUN: &str = "SLURM_STEP_NUM_TASKS=4 SLURM_STEP_TASKS_PER_NODE=2(x2) SLURM_NODEID=0";

fn task(environment: &str, line: &str) -> Run {
    let mut command = assert_cmd::cargo_bin_cmd!("napkin");
    command.envs(environment.split(' ').filter_map(|pair| pair.split_once('=')));
    command.args(line.split(' ')).write_stdin("ugi\n").output().unwrap().into()
}

#[test]
fn every_task_that_cannot_share_the_work_says_why() {
    for rank in [0, 1] {
        let mut launchers = vec![(format!("{SRUN} SLURM_PROCID={rank}"), "srun --mpi=pmix")];
        if !cfg!(feature = "mpi") {
            let others = [
                format!("{SRUN} SLURM_PROCID={rank} PMIX_RANK={rank}"),
                format!("PMI_SIZE=2 PMI_RANK={rank}"),
                format!("OMPI_COMM_WORLD_SIZE=2 OMPI_COMM_WORLD_RANK={rank}"),
            ];
            launchers.extend(others.map(|environment| (environment, "built without MPI")));
        }
        for (environment, cause) in launchers {
            task(&environment, "solve sprouts 3").assert_refused(2, cause);
            task(&environment, "jam simulate --size 4").assert_refused(2, "--independent");
            let alone = task(&environment, "solve sprouts 3 --independent --json");
            assert_eq!(alone.json(0)["outcome"], "win");
        }
    }
}

#[test]
fn a_command_that_does_not_spread_runs_in_every_task() {
    for rank in [0, 3] {
        let run = task(&format!("{SRUN} SLURM_PROCID={rank} PMIX_RANK={rank}"), "games --json");
        assert!(run.json(0)["games"].is_array());
        assert_eq!(run.err.contains("each task runs this command alone"), rank == 0);
    }
}

#[test]
fn the_default_threads_are_a_share_of_slurms_allocation() {
    let step = format!("{SRUN} SLURM_PROCID=1 SLURM_CPUS_ON_NODE=2");
    for environment in ["SLURM_PROCID=0 SLURM_NTASKS=4 SLURM_CPUS_ON_NODE=1", &step] {
        let said = task(environment, "engine boxes").out;
        assert!(said.contains("name threads type spin default 1 "), "{said}");
    }
}
