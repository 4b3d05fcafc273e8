//! One module for each command.

pub mod bench;
pub mod db;
pub mod games;
pub mod solve;

use anyhow::{Context, Result};
use serde::Serialize;
use std::io::{self, Write};

#[derive(Clone, Copy, clap::Args)]
#[command(next_help_heading = "Output")]
pub struct Output {
    /// Print each result as one line of JSON
    #[arg(long, global = true)]
    pub json: bool,
    /// Show no progress
    #[arg(long, short, global = true)]
    pub quiet: bool,
}

impl Output {
    /// Prints a result as data or in words.
    fn print(self, data: &impl Serialize, text: impl FnOnce() -> String) -> Result<()> {
        let text = if self.json { serde_json::to_string(data)? } else { text() };
        writeln!(io::stdout(), "{text}").context("cannot write the result")
    }
}
