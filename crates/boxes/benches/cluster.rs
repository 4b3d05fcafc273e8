//! The waste and traffic of a cluster, with a thread for each rank. Neither needs a core for each.
//!
//! ```sh
//! cargo bench -p napkin-boxes --bench cluster -- 4x4
//! ```

use napkin_boxes::{Position, Setup, Solver};
use napkin_game::Limits;
use napkin_testkit::cluster::with_traffic;
use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let board = std::env::args().skip(1).find(|word| word != "--bench");
    let position = Position::read_boxes(board.as_deref().unwrap_or("3x5"), &Setup::default())?;
    let nodes = |mut solver: Solver| {
        let mut limits = Limits::new();
        solver.value(&position, &mut limits).map(|_| limits.progress().nodes as f64)
    };
    let alone = nodes(Solver::new())?;
    println!("One process: {alone} nodes\n\nworkers\tnodes\tbytes for each node and worker");
    for workers in [2, 4, 16] {
        let lead = |cluster| {
            let mut solver = Solver::new();
            solver.lead(cluster);
            nodes(solver)
        };
        let (nodes, bytes) =
            with_traffic(workers, |link| Solver::new().work(link, &mut Limits::new()), lead);
        let nodes = nodes?;
        let traffic = bytes as f64 / nodes / workers as f64;
        println!("{workers}\t{:.2} times\t{traffic:.1}", nodes / alone);
    }
    Ok(())
}
