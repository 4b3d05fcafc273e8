mod audit;
mod counts;
mod modular;

use super::Output;
use crate::catalogue::{self, Options};
use crate::exit::Exit;
use crate::report::{Known, Verdict};
use crate::supervisor::{LimitFlags, Supervisor};
use crate::{record, source};
use anyhow::Result;
use napkin_game::{InputError, Stop};
use napkin_sprouts::survivors::Faces;
use napkin_sprouts::topology::{End, Planar};
use napkin_sprouts::{Position, Sprouts};
use serde::Serialize;

/// Count the spots that can be alive when a game of Sprouts ends
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  napkin survivors 4
  napkin survivors '0*2.A|0.A+0' --json
  napkin survivors '3+ 1(4)1[2]'
  napkin survivors 5 --modular
  napkin survivors --audit --spots 2")]
pub struct Arguments {
    /// A number of spots, a position string or a record, a file that holds one, or - for standard input
    #[arg(required_unless_present = "audit")]
    position: Vec<String>,
    /// Search for a winning strategy that plays each face by itself
    #[arg(long)]
    modular: bool,
    /// Check the claims of Focardi and Luccio, and Conway's, by exhaustive search
    #[arg(long, conflicts_with_all = ["position", "modular"])]
    audit: bool,
    /// Audit claims about all games on those of up to N spots
    #[arg(long, value_name = "N", default_value_t = 4, conflicts_with = "position")]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=6))]
    spots: u8,
    #[command(flatten)]
    limits: LimitFlags,
}

pub fn run(arguments: &Arguments, output: Output) -> Result<Exit> {
    // Read before listening for signals, so that Ctrl-C still ends a wait for standard input.
    let read = || source::position(&arguments.position.join(" "), Subject::read);
    let subject = (!arguments.audit).then(read).transpose()?;
    let mut run = Run { output, supervisor: Supervisor::start(&arguments.limits, output.quiet)? };
    match subject {
        None => audit::run(arguments.spots.into(), &mut run),
        Some(subject) if arguments.modular => modular::run(&subject, &mut run),
        Some(subject) => counts::run(&subject, &mut run),
    }
}

/// A position as it was given. The solver's reductions would lose survivors.
struct Subject {
    position: String,
    faces: Faces,
    /// For each face its part of the string, or in a game its live spots.
    names: Vec<String>,
}

impl Subject {
    fn read(text: &str) -> Result<Self, InputError> {
        // The catalogue knows which kind of text was meant, and so which error to give.
        let sprouts = catalogue::find("sprouts").map_err(|cause| InputError::at(text, 0, cause))?;
        if sprouts.problem(text, &Options::default())?.rules().misere {
            return Err(InputError::at(text, 0, "survivors are counted only for normal play"));
        }
        let own = |end: record::End| Ok(end.position.to_owned());
        let text = &*record::read_end(text, sprouts.name, &Options::default(), own)?.0;
        if text.parse().is_ok_and(|position: Position| !position.is_planar())
            || text.parse().is_ok_and(|game: Sprouts| game.map().is_torus())
        {
            return Err(InputError::at(text, 0, "survivors are counted only on the sphere"));
        }
        text.parse().map(Self::game).or_else(|_| text.parse().map(Self::string))
    }

    fn game(game: Sprouts) -> Self {
        let faces = Faces::from(&game);
        let name = |face| {
            let spots = faces.live_spots_of(face).into_iter();
            Vec::from_iter(spots.map(|spot| End::from(spot).to_string())).join(",")
        };
        Self { position: game.to_string(), names: (0..faces.count()).map(name).collect(), faces }
    }

    fn string(position: Position) -> Self {
        let (faces, position) = (Faces::from(&position), position.to_string());
        let names = position.split(['|', '+', '!']).take(faces.count()).map(String::from).collect();
        Self { position, faces, names }
    }
}

struct Run {
    output: Output,
    supervisor: Supervisor,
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
    fn finish(&self, result: impl Serialize, text: String, stop: Option<Stop>) -> Result<Exit> {
        let progress = self.supervisor.limits.progress();
        let (nodes, seconds) = (progress.nodes, progress.elapsed.as_micros() as f64 / 1e6);
        let stopped = stop.map(|stopped| Verdict::Stopped { stopped, known: Known::default() });
        let solved = stop.is_none();
        let report = Report { game: "sprouts", solved, result, stopped, nodes, seconds };
        self.supervisor.print(|| self.output.print(&report, || text))?;
        Ok(stop.map_or(Exit::Done, |stop| self.supervisor.exit(stop)))
    }
}
