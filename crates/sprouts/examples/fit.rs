//! Trains a model that guesses nimbers, from nothing. It takes about a quarter of an hour and 2 GB.
//!
//! ```sh
//! cargo run --release -p napkin-sprouts --features training --example fit -- normal \
//!     benches/positions/sprouts-middle-games.txt crates/sprouts/src/model/normal.bin
//! ```
//!
//! The other model is `misere`. The first file lists positions to leave out of the
//! training. Every starting position is left out too.

use napkin_sprouts::training::Trainer;
use napkin_sprouts::{Convention, MAX_SPOTS, Position};
use std::error::Error;
use std::ops::RangeInclusive;

/// The spots of the random positions; then in thousands the nodes for one position, for one table
/// and for all, and the samples to learn from; and the rate of learning.
type Round = (RangeInclusive<usize>, [u64; 4], f32);

const MISERE: [Round; 4] = [
    (6..=10, [20, 20, 400, 1_500], 0.01),
    (8..=13, [60, 300, 1_200, 4_000], 0.006),
    (10..=17, [100, 2_000, 4_000, 12_000], 0.005),
    (13..=22, [150, 4_000, 8_000, 40_000], 0.004),
];

const NORMAL: [Round; 5] = [
    (7..=12, [20, 20, 500, 1_500], 0.01),
    (10..=18, [60, 200, 1_500, 4_000], 0.006),
    (12..=26, [100, 2_500, 5_000, 12_000], 0.005),
    (12..=20, [60, 60, 2_000, 2_000], 0.002),
    (14..=30, [150, 4_000, 8_000, 50_000], 0.004),
];

fn main() -> Result<(), Box<dyn Error>> {
    let arguments = Vec::from_iter(std::env::args());
    let (convention, rounds, left_out, weights) = match &arguments[..] {
        [_, play, a, b] if play == "normal" => (Convention::Normal, &NORMAL[..], a, b),
        [_, play, a, b] if play == "misere" => (Convention::Misere, &MISERE[..], a, b),
        _ => return Err("usage: fit normal|misere LEFT_OUT WEIGHTS".into()),
    };
    let starts = (1..=MAX_SPOTS).map(|spots| format!("0*{spots}").parse());
    let left_out = std::fs::read_to_string(left_out)?;
    let left_out = left_out.lines().map(str::parse::<Position>).chain(starts);
    let mut trainer = Trainer::new(convention, 1, left_out.collect::<Result<_, _>>()?);
    for (spots, thousands, rate) in rounds.iter().cloned() {
        let [position_nodes, table_nodes, nodes, samples] = thousands.map(|count| 1000 * count);
        let solved = trainer.gather(spots.clone(), position_nodes, table_nodes, nodes);
        let loss = trainer.fit(samples as usize, rate);
        println!("{spots:?} spots: {:.0}% solved, {loss:.4} bits a land", 100.0 * solved);
    }
    Ok(std::fs::write(weights, trainer.weights())?)
}
