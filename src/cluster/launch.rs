//! What the environment says about how this process was started.

/// One of several processes that a launcher started together.
#[derive(Debug, PartialEq)]
pub struct Task {
    pub rank: usize,
    /// How many there are. PMIx has no variable for it.
    pub tasks: Option<usize>,
    /// How many of them are on this machine, or 1 if the launcher does not say.
    pub tasks_here: usize,
    /// Whether the launcher lets them find each other through MPI.
    pub offers_mpi: bool,
}

impl Task {
    /// `variable` looks up the environment.
    pub fn of(variable: impl Fn(&str) -> Option<String>) -> Option<Self> {
        let number = |name: &str| variable(name)?.parse::<usize>().ok();
        let step_tasks = number("SLURM_STEP_NUM_TASKS");
        let step_tasks_here =
            || tasks_on_node(&variable("SLURM_STEP_TASKS_PER_NODE")?, number("SLURM_NODEID")?);
        // In a Slurm job, mpirun's ranks also inherit the variables of the step that started its
        // daemons. So the first launcher that is found decides, even if it started only one rank.
        let (rank, tasks, tasks_here) = if let Some(rank) = number("OMPI_COMM_WORLD_RANK") {
            (Some(rank), number("OMPI_COMM_WORLD_SIZE"), number("OMPI_COMM_WORLD_LOCAL_SIZE"))
        } else if let Some(rank) = number("PMI_RANK") {
            (Some(rank), number("PMI_SIZE"), number("MPI_LOCALNRANKS").or_else(step_tasks_here))
        } else {
            (number("PMIX_RANK"), step_tasks, step_tasks_here())
        };
        let offers_mpi = rank.is_some();
        // A batch script has a SLURM_PROCID too, but is no step.
        let rank = rank.or_else(|| step_tasks.and(number("SLURM_PROCID")))?;
        let tasks_here = tasks_here.unwrap_or(1).max(1);
        (tasks != Some(1)).then_some(Self { rank, tasks, tasks_here, offers_mpi })
    }

    /// Whether there must be other tasks.
    pub fn has_others(&self) -> bool {
        self.tasks.is_some() || self.rank > 0
    }
}

/// Reads Slurm's list of counts, in which `2(x3),1` is three nodes with two tasks and one with one.
fn tasks_on_node(list: &str, mut node: usize) -> Option<usize> {
    for item in list.split(',') {
        let (tasks, nodes) = item.trim_end_matches(')').split_once("(x").unwrap_or((item, "1"));
        match node.checked_sub(nodes.parse().ok()?) {
            Some(later) => node = later,
            None => return tasks.parse().ok(),
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_launcher_is_known_by_its_variables() {
        let step = "SLURM_PROCID=5 SLURM_STEP_NUM_TASKS=7 SLURM_STEP_TASKS_PER_NODE=1,2(x3) SLURM_NODEID=3";
        let task = |rank, tasks, tasks_here, offers_mpi| {
            Some(Task { rank, tasks, tasks_here, offers_mpi })
        };
        for (environment, expected) in [
            ("", None),
            ("SLURM_PROCID=0 SLURM_NTASKS=8", None),
            ("SLURM_PROCID=0 SLURM_STEP_NUM_TASKS=1 PMIX_RANK=0", None),
            ("{step}", task(5, Some(7), 2, false)),
            ("{step} PMIX_RANK=5", task(5, Some(7), 2, true)),
            ("{step} PMI_RANK=5 PMI_SIZE=7", task(5, Some(7), 2, true)),
            ("{step} PMI_RANK=1 PMI_SIZE=9 MPI_LOCALNRANKS=3", task(1, Some(9), 3, true)),
            ("{step} PMIX_RANK=0 OMPI_COMM_WORLD_RANK=0 OMPI_COMM_WORLD_SIZE=1", None),
            (
                "{step} OMPI_COMM_WORLD_RANK=8 OMPI_COMM_WORLD_SIZE=9 OMPI_COMM_WORLD_LOCAL_SIZE=4",
                task(8, Some(9), 4, true),
            ),
            ("PMIX_RANK=2", task(2, None, 1, true)),
        ] {
            let environment = environment.replace("{step}", step);
            let variable = |name: &str| {
                let mut pairs = environment.split(' ').filter_map(|pair| pair.split_once('='));
                pairs.find(|pair| pair.0 == name).map(|pair| pair.1.into())
            };
            assert_eq!(Task::of(variable), expected, "{environment}");
        }
    }
}
