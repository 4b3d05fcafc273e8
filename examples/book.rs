//! Prints a part of the opening book: `boxes` or `sprouts`. docs/playing/learning.md has its format.

use napkin_boxes::{Position, Setup};
use napkin_game::{Game, Limits, Outcome, Stop};
use std::collections::BTreeMap;
use std::error::Error;

/// The smaller boards and starts are solved at once.
const BOARDS: [&str; 2] = ["3x4", "4x4"];
const LINES: usize = 4;
const SPOTS: std::ops::RangeInclusive<usize> = 9..=17;
const MOVES: usize = 2;
const MEMORY: usize = 8 << 30;

/// The positions after at most `depth` moves, each once, by their text. The deepest come first, since
/// the others then follow from the solver's table.
fn levels<P>(
    start: P,
    depth: usize,
    mut next: impl FnMut(&P) -> Result<Vec<P>, Stop>,
) -> Result<Vec<(String, P)>, Stop>
where
    P: ToString,
{
    let mut levels = vec![BTreeMap::from([(start.to_string(), start)])];
    for level in 0..depth {
        let children = levels[level].values().map(&mut next).collect::<Result<Vec<_>, _>>()?;
        levels.push(children.into_iter().flatten().map(|own| (own.to_string(), own)).collect());
    }
    Ok(levels.into_iter().rev().flatten().collect())
}

fn boxes(limits: &mut Limits) -> Result<(), Box<dyn Error>> {
    let children = |game: &Position| {
        let after = |line| {
            let mut after = game.clone();
            after.play(&line).ok().and_then(|()| after.canonical())
        };
        Ok(game.moves().into_iter().filter_map(after).collect())
    };
    for size in BOARDS {
        let mut solver = napkin_boxes::Solver::new();
        for (text, game) in levels(Position::read_boxes(size, &Setup::default())?, LINES, children)?
        {
            println!("{text} {}", solver.value(&game, limits)?);
        }
    }
    Ok(())
}

fn sprouts(limits: &mut Limits) -> Result<(), Box<dyn Error>> {
    let mut solver = napkin_sprouts::Solver::new();
    for spots in SPOTS {
        let start = solver.reduce(&format!("0*{spots}").parse()?);
        for (text, position) in levels(start, MOVES, |own| solver.options(own, limits))? {
            let is_won = solver.outcome(&position, limits)? == Outcome::Win;
            println!("{text} {}", if is_won { 1 } else { -1 });
        }
    }
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    let limits = &mut Limits::new().with_memory(MEMORY);
    let part = match std::env::args().nth(1).as_deref() {
        Some("boxes") => boxes,
        Some("sprouts") => sprouts,
        _ => return Err("expected `boxes` or `sprouts`".into()),
    };
    println!("napkin book 1");
    part(limits)
}
