//! Finds the mistakes in a game of Sprouts that is written in Conway's notation.

use napkin_engine::{Budget, Hints};
use std::time::Duration;

fn main() -> anyhow::Result<()> {
    let session = napkin_engine::read("2+ 1(3)1 2(4)2 1(5)2 3(6)4", &Hints::default())?;
    let review = session.review(&Budget::of(Duration::from_secs(5)))?;
    println!("{}", review.summary);
    for mistake in &review.mistakes {
        println!("Turn {}: {}", mistake.turn, mistake.text);
    }
    Ok(())
}
