//! The napkin program: the catalogue of games and the command line.

mod allocator;
mod catalogue;
mod commands;
mod database;
mod exit;
mod report;
mod source;
mod supervisor;

use clap::{Parser, Subcommand};
use commands::{Output, bench, db, games, solve};
use std::process::ExitCode;

/// Solve Dots and Boxes and Sprouts exactly.
#[derive(Parser)]
#[command(
    version,
    max_term_width = 100,
    after_help = "\
Examples:
  napkin solve sprouts 9
  napkin solve boxes 2x3 --moves
  napkin games"
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    output: Output,
}

#[derive(Subcommand)]
enum Command {
    Solve(solve::Arguments),
    #[command(subcommand)]
    Db(db::Command),
    Games(games::Arguments),
    Bench(bench::Arguments),
}

fn main() -> ExitCode {
    allocator::return_freed_tables();
    let Cli { command, output } = Cli::parse();
    let result = match command {
        Command::Solve(arguments) => solve::run(&arguments, output),
        Command::Db(command) => db::run(&command, output),
        Command::Games(_) => games::run(output),
        Command::Bench(arguments) => bench::run(&arguments, output),
    };
    result.unwrap_or_else(|error| exit::complain(&error)).into()
}
