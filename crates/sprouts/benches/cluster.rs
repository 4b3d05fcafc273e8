//! The waste and traffic of a cluster, with a thread for each rank. Neither needs a core for each.
//!
//! ```sh
//! cargo bench -p napkin-sprouts --bench cluster -- 27
//! ```

use napkin_game::Limits;
use napkin_sprouts::{Position, Solver};
use napkin_testkit::cluster::with_traffic;
use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let spots = std::env::args().find_map(|word| word.parse().ok()).unwrap_or(21);
    let position: Position = format!("0*{spots}").parse()?;
    let nodes = |mut solver: Solver| {
        let mut limits = Limits::new();
        solver.outcome(&position, &mut limits).map(|_| limits.progress().nodes as f64)
    };
    let alone = nodes(Solver::new())?;
    println!("One process: {alone} nodes\n\nworkers\tnodes\tbytes for each node and worker");
    for workers in [2, 4, 8, 16, 32] {
        let lead = |cluster| {
            let mut solver = Solver::new();
            solver.lead(cluster);
            nodes(solver)
        };
        let (nodes, bytes) =
            with_traffic(workers, |link| Solver::new().work(link, Limits::new()), lead);
        let nodes = nodes?;
        println!(
            "{workers}\t{:.2} times\t{:.2}",
            nodes / alone,
            bytes as f64 / nodes / workers as f64
        );
    }
    Ok(())
}
