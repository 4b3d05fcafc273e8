use super::{Output, game};
use crate::exit::{Exit, bad_input};
use crate::server::{self, Access, SiteUrl};
use anyhow::Result;
use napkin_engine::{Entry, Hints, Options, Seat};
use serde::Serialize;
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
    /// If it is busy, another is taken, except with --public-url
    #[arg(long, default_value_t = 6275, value_name = "N")]
    port: u16,
    /// Anyone who can reach this address can play
    #[arg(long, default_value = "127.0.0.1", value_name = "ADDRESS")]
    host: String,
    /// The address at which a proxy serves napkin, such as `https://napkin.example`
    #[arg(long, value_name = "URL")]
    public_url: Option<SiteUrl>,
    /// Let this other site's pages call the API. It can be given several times
    #[arg(long, value_name = "URL")]
    allow_origin: Vec<SiteUrl>,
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

/// The field names are the JSON's keys.
#[derive(Serialize)]
struct Addresses {
    /// For this machine.
    url: String,
    /// For other machines.
    other_urls: Vec<String>,
}

impl Addresses {
    fn text(&self) -> String {
        let others = self.other_urls.iter().map(|url| format!("Others can reach it at {url}\n"));
        format!("napkin is at {}\n{}Press Ctrl-C to stop.", self.url, String::from_iter(others))
    }
}

pub fn run(arguments: &Arguments, output: Output) -> Result<Exit> {
    let link = arguments.link()?;
    let access = Access {
        host: arguments.host.clone(),
        public_url: arguments.public_url.clone(),
        other_sites: arguments.allow_origin.clone(),
    };
    let listener = server::listen(&access, arguments.port)?;
    let (bound, url) = (listener.local_addr()?, |address| format!("http://{address}/{link}"));
    let public_url = access.public_url.iter().map(|site| format!("{site}{link}"));
    let addresses = Addresses {
        url: url(server::local_address(bound)),
        other_urls: public_url
            .chain(server::network_addresses(bound).into_iter().map(url))
            .collect(),
    };
    output.print(&addresses, || addresses.text())?;
    if !arguments.no_open && open::that_detached(&addresses.url).is_err() {
        _ = writeln!(io::stderr(), "No browser could be started, so open that address yourself.");
    }
    server::serve(listener, access).map(|()| Exit::Done)
}
