use super::Output;
use crate::exit::Exit;
use anyhow::Result;
use napkin_engine::api::GameInfo;
use napkin_engine::text::columns;
use napkin_engine::{Entry, GAMES};
use serde_json::json;

/// List the games, and how their positions are given
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  napkin games
  napkin games --json")]
pub struct Arguments {}

pub fn run(output: Output) -> Result<Exit> {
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
    output.print(&json!({ "games": Vec::from_iter(GAMES.iter().map(GameInfo::from)) }), text)?;
    Ok(Exit::Done)
}
