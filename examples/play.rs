//! Lets the weakest and the strongest computer play Dots and Boxes, and prints the record.

use anyhow::{Error, Result};
use napkin_engine::{Budget, Hints, Style, level};
use std::time::Duration;

fn main() -> Result<()> {
    let styles = [level(1), level(5)].map(|level| level.map(Style::Level).map_err(Error::msg));
    let styles = styles.into_iter().collect::<Result<Vec<_>>>()?;
    let mut session = napkin_engine::read("3x3", &Hints::default())?;
    while let Some(player) = session.to_move() {
        let budget = Budget::of(Duration::from_millis(200));
        for name in session.think(&styles[player.index()], 0, &budget)? {
            session.advance(&name)?;
        }
    }
    print!("{}", session.record().text());
    Ok(())
}
