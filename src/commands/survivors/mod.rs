mod audit;
mod counts;
mod modular;
mod run;
mod subject;

use super::Output;
use crate::exit::Exit;
use crate::source;
use crate::supervisor::{LimitFlags, Supervisor};
use anyhow::Result;
use run::Run;
use subject::Subject;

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
