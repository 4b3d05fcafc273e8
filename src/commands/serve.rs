use super::Output;
use crate::exit::Exit;
use crate::memory;
use anyhow::{Context, Result};
use napkin_server::{Access, Server, Settings, SiteUrl};
use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;
use serde::Serialize;
use std::io::{self, ErrorKind, IsTerminal};
use std::path::PathBuf;

/// Serve rooms for friends and classes, without opening a browser
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  napkin serve --host 0.0.0.0
  napkin serve --data rooms --public-url https://napkin.example")]
pub struct Arguments {
    #[command(flatten)]
    server: ServerFlags,
}

#[derive(clap::Args)]
pub struct ServerFlags {
    /// If it is busy, `play` takes another, except with --public-url
    #[arg(long, default_value_t = 6275, value_name = "N")]
    port: u16,
    /// Anyone who can reach this address can play. 0.0.0.0 lets in the local network
    #[arg(long, default_value = "127.0.0.1", value_name = "ADDRESS")]
    host: String,
    /// The address at which a proxy serves napkin, such as `https://napkin.example`
    #[arg(long, value_name = "URL")]
    public_url: Option<SiteUrl>,
    /// Let this other site's pages call the API. It can be given several times
    #[arg(long, value_name = "URL")]
    allow_origin: Vec<SiteUrl>,
    /// The folder that rooms are kept in [default: napkin, in the user's data folder]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
}

#[derive(PartialEq)]
pub enum BusyPort {
    TakeAnother,
    Fail,
}

impl ServerFlags {
    fn data(&self) -> Option<PathBuf> {
        self.data.clone().or_else(|| Some(dirs::data_local_dir()?.join("napkin")))
    }

    pub fn bind(&self, if_busy: BusyPort) -> Result<Server> {
        let Self { host, port, public_url, allow_origin, .. } = self;
        let access = Access {
            host: host.clone(),
            public_url: public_url.clone(),
            other_sites: allow_origin.clone(),
        };
        let search_memory = Some(memory::for_tables(memory::cap(None)));
        let settings = Settings { access, data: self.data(), search_memory };
        // A proxy depends on the port.
        let may_move = if_busy == BusyPort::TakeAnother && public_url.is_none();
        let bound = Server::bind(settings.clone(), *port).or_else(|error| match error.kind() {
            ErrorKind::AddrInUse if may_move => Server::bind(settings, 0),
            _ => Err(error),
        });
        bound.with_context(|| format!("cannot listen on {host}, port {port}"))
    }
}

/// The field names are the JSON's keys.
#[derive(Serialize)]
pub struct Addresses {
    /// For this machine.
    pub url: String,
    /// For other machines.
    other_urls: Vec<String>,
}

impl Addresses {
    /// `link` is the part of an address that holds a game.
    pub fn of(server: &Server, link: &str) -> Self {
        let other_urls = server.other_urls().into_iter().map(|url| url + link).collect();
        Self { url: server.local_url() + link, other_urls }
    }

    pub fn text(&self) -> String {
        let others = self.other_urls.iter().map(|url| format!("Others can reach it at {url}\n"));
        let picture = self.other_urls.first().and_then(|url| qr_code(url)).unwrap_or_default();
        let others = String::from_iter(others);
        format!("napkin is at {}\n{others}{picture}Press Ctrl-C to stop.", self.url)
    }
}

/// `None` if it is too wide for a terminal of 80 columns.
fn qr_code(url: &str) -> Option<String> {
    let code = QrCode::new(url).ok().filter(|code| code.width() <= 72)?;
    // The blocks are the light squares. A terminal is told the colours, whatever its theme.
    let blocks = code.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build();
    let [on, off] = if io::stdout().is_terminal() { ["\x1b[97;40m", "\x1b[0m"] } else { [""; 2] };
    Some(blocks.lines().map(|line| format!("{on}{line}{off}\n")).collect())
}

pub fn run(Arguments { server: flags }: &Arguments, output: Output) -> Result<Exit> {
    // People hold links to its rooms, so it must come back on the same port.
    let server = flags.bind(BusyPort::Fail)?;
    let folder = flags.data().unwrap_or_default();
    server.open_store().with_context(|| format!("cannot keep rooms in `{}`", folder.display()))?;
    let addresses = Addresses::of(&server, "");
    output.print(&addresses, || {
        format!("Rooms are kept in {}\n{}", folder.display(), addresses.text())
    })?;
    server.run()?;
    Ok(Exit::Done)
}
