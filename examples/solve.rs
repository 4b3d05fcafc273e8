//! Solves a position: `cargo run --release --example solve -- boxes 3x3`.

use anyhow::{Error, Result};
use napkin_engine::{Options, Questions, Solvers};
use napkin_game::Limits;
use std::time::Duration;

fn main() -> Result<()> {
    let mut arguments = std::env::args().skip(1);
    let game =
        napkin_engine::find(&arguments.next().unwrap_or("sprouts".into())).map_err(Error::msg)?;
    let problem =
        (game.read)(&arguments.next().unwrap_or(game.example.into()), &Options::default())?;

    let mut limits = Limits::new().with_time(Duration::from_secs(60));
    let report =
        problem.solve(game.name, &mut Solvers::default(), Questions::default(), &mut limits);
    println!("{}: {}", report.position, report.brief());
    Ok(())
}
