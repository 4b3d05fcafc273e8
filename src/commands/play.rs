use super::serve::{Addresses, BusyPort, ServerFlags};
use super::{Output, game};
use crate::exit::{Exit, bad_input};
use anyhow::Result;
use napkin_engine::{Entry, Hints, Options, Seat};
use std::io::{self, Write};

/// Play and study in the browser
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  napkin play
  napkin play sprouts 6
  napkin play boxes 5x5 --board swedish
  napkin play --port 8000 --no-open")]
pub struct Arguments {
    /// Go straight to a game against the computer
    #[arg(value_parser = game(), ignore_case = true)]
    game: Option<&'static Entry>,
    /// A size, a position or a record, a file that holds one, or - for standard input
    position: Vec<String>,
    #[command(flatten)]
    server: ServerFlags,
    /// Only print the address
    #[arg(long)]
    no_open: bool,
    #[command(flatten)]
    options: Options,
}

impl Arguments {
    /// The part of the address that holds the game.
    fn link(&self) -> Result<String> {
        let Some(entry) = self.game else {
            return match self.options.flags().next() {
                Some(flag) => Err(bad_input(format!("{flag} needs a game, as in `play boxes`"))),
                None => Ok(String::new()),
            };
        };
        entry.check_flags(self.options.flags()).map_err(bad_input)?;

        let position = Some(self.position.join(" ")).filter(|text| !text.is_empty());
        let hints = Hints {
            game: Some(entry.name.into()),
            options: self.options.clone(),
            seats: vec![Seat::Person(String::new()), Seat::Computer(2)],
        };
        Ok(super::open(position.as_deref().unwrap_or(entry.start), &hints)?.record().link())
    }
}

pub fn run(arguments: &Arguments, output: Output) -> Result<Exit> {
    let link = arguments.link()?;
    let server = arguments.server.bind(BusyPort::TakeAnother)?;
    let addresses = Addresses::of(&server, &link);
    output.print(&addresses, || addresses.text())?;
    if !arguments.no_open && open::that_detached(&addresses.url).is_err() {
        _ = writeln!(io::stderr(), "No browser could be started, so open that address yourself.");
    }
    server.run()?;
    Ok(Exit::Done)
}
