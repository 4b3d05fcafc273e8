use super::Output;
use crate::exit::Exit;
use crate::supervisor::{LimitFlags, Supervisor};
use anyhow::Result;
use napkin_engine::text::columns;
use napkin_engine::{Options, Questions, Report, Solvers};
use serde::Serialize;

const POSITIONS: [(&str, &str); 9] = [
    ("sprouts", "12"),
    ("sprouts", "13"),
    ("sprouts", "17"),
    ("sprouts", "0*6.AB|0*5.AB.C|0*2.C"),
    ("boxes", "3x3"),
    ("boxes", "3x4"),
    ("boxes", "5x5:010101110010110100000000110111000010000011000011100010100000"),
    ("triangles", "4"),
    ("coins", "a-b a-c a-d a-e a-f b-c b-d b-e b-f c-d c-e c-f d-e d-f e-f"),
];

/// Time a fixed set of positions, each solved from nothing
///
/// The node count is the search's signature: it is the same on every one-thread run of one
/// version, unless the memory limit is too small for the set.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  napkin bench
  napkin bench --threads 1 --json")]
pub struct Arguments {
    #[command(flatten)]
    limits: LimitFlags,
}

#[derive(Default, Serialize)]
struct Totals {
    nodes: u64,
    seconds: f64,
    positions: Vec<Report>,
}

pub fn run(arguments: &Arguments, output: Output) -> Result<Exit> {
    let mut supervisor = Supervisor::start(&arguments.limits, output.quiet)?;
    let (mut totals, mut exit) = (Totals::default(), Exit::Done);
    let mut rows =
        vec![["game", "nodes", "seconds", "result", "position"].map(String::from).to_vec()];
    for (game, position) in POSITIONS {
        let entry = napkin_engine::find(game).map_err(anyhow::Error::msg)?;
        let problem = (entry.read)(position, &Options::default())?;
        let report = problem.solve(
            entry.name,
            &mut Solvers::default(),
            Questions::default(),
            &mut supervisor.limits,
        );
        totals.nodes += report.nodes;
        totals.seconds += report.seconds;
        rows.push(
            [&figures(game, report.nodes, report.seconds)[..], &[report.brief(), position.into()]]
                .concat(),
        );
        let stop = report.stop();
        totals.positions.push(report);
        if let Some(stop) = stop {
            exit = supervisor.exit(stop);
            break;
        }
    }
    rows.push(figures("total", totals.nodes, totals.seconds).to_vec());
    supervisor.print(|| output.print(&totals, || columns(&rows, "").trim_end().to_owned()))?;
    Ok(exit)
}

fn figures(name: &str, nodes: u64, seconds: f64) -> [String; 3] {
    [name.into(), format!("{nodes:>8}"), format!("{seconds:>7.3}")]
}
