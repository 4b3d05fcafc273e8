use crate::commands::Output;
use crate::exit::Exit;
use crate::supervisor::Supervisor;
use anyhow::Result;
use napkin_engine::{Known, Verdict};
use napkin_game::Stop;
use serde::Serialize;

pub struct Run {
    pub output: Output,
    pub supervisor: Supervisor,
}

/// The keys that every result has, round its own.
#[derive(Serialize)]
struct Report<T> {
    game: &'static str,
    solved: bool,
    #[serde(flatten)]
    result: T,
    #[serde(flatten)]
    stopped: Option<Verdict>,
    nodes: u64,
    seconds: f64,
}

impl Run {
    /// Prints all that was found, whether or not a limit cut the work short.
    pub fn finish(&self, result: impl Serialize, text: String, stop: Option<Stop>) -> Result<Exit> {
        let progress = self.supervisor.limits.progress();
        let (nodes, seconds) = (progress.nodes, progress.elapsed.as_micros() as f64 / 1e6);
        let stopped = stop.map(|stopped| Verdict::Stopped { stopped, known: Known::default() });
        let solved = stop.is_none();
        let report = Report { game: "sprouts", solved, result, stopped, nodes, seconds };
        self.supervisor.print(|| self.output.print(&report, || text))?;
        Ok(stop.map_or(Exit::Done, |stop| self.supervisor.exit(stop)))
    }
}
