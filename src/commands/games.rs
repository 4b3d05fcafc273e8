use super::Output;
use crate::catalogue::{Entry, GAMES};
use crate::exit::Exit;
use crate::report::columns;
use anyhow::Result;
use serde_json::json;

/// List the games, and how their positions are given
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  napkin games
  napkin games --json")]
pub struct Arguments {}

pub fn run(output: Output) -> Result<Exit> {
    let data = |entry: &Entry| {
        let Entry { name, title, positions, example, flags, .. } = entry;
        json!({ "name": name, "title": title, "positions": positions, "example": example, "flags": flags })
    };
    let rows = |entry: &Entry| {
        let quote = if entry.example.contains(' ') { "'" } else { "" };
        let flags = String::from_iter(entry.flags.iter().map(|flag| format!(" [{flag}]")));
        [
            vec![entry.name.into(), format!("{}: {}", entry.title, entry.positions)],
            vec![
                String::new(),
                format!("napkin solve {} {quote}{}{quote}{flags}", entry.name, entry.example),
            ],
        ]
    };
    let text = || columns(&Vec::from_iter(GAMES.iter().flat_map(rows)), "").trim_end().to_owned();
    output.print(&json!({ "games": Vec::from_iter(GAMES.iter().map(data)) }), text)?;
    Ok(Exit::Done)
}
