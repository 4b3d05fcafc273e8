//! Measures the computer at the board variants. docs/playing/board-variants.md has the figures.
//!
//! Arguments: the games in each match, the milliseconds for a move, and any of the parts
//! `nazareno`, `polyp`, `must-capture`, `levels` and `times`. With no part, all of them run.

use napkin_boxes::{
    Computer, Nazareno, NazarenoComputer, Polyp, PolypComputer, PolypRules, Position, Setup,
};
use napkin_game::opponent::Opponent;
use napkin_game::{Game, InputError};
use napkin_testkit::sparring::{Rival, Trial, history, level, rung, worst_overrun};
use std::time::Duration;

fn main() -> Result<(), InputError> {
    let words = Vec::from_iter(std::env::args().skip(1));
    let trial = Trial::from_arguments(words.clone());
    let parts = Vec::from_iter(words.iter().filter(|word| word.starts_with(char::is_alphabetic)));
    let wants = |part: &str| parts.is_empty() || parts.iter().any(|word| *word == part);
    let nazareno = |size| Nazareno::read(size, &Setup::default());
    let polyp = |size, rules| Polyp::read(size, false, rules);
    let forced = |size| {
        Position::read_boxes(size, &Setup::default()).map(|board| board.with_must_capture(true))
    };
    let (usual, loose) =
        (PolypRules::default(), PolypRules { all_shapes: true, overlap_own: true });

    if wants("nazareno") {
        strength::<_, NazarenoComputer>("Nazareno 4x4", &nazareno("4x4")?, trial);
    }
    if wants("polyp") {
        strength::<_, PolypComputer>("Polyp 8x8", &polyp("8x8", usual)?, trial);
    }
    if wants("must-capture") {
        strength::<_, Computer>("Must capture 4x4", &forced("4x4")?, trial);
    }
    if wants("levels") {
        ladder::<_, NazarenoComputer>("Nazareno 4x4", &nazareno("4x4")?, trial.games);
        ladder::<_, PolypComputer>("Polyp 8x8", &polyp("8x8", usual)?, trial.games);
        ladder::<_, Computer>("Must capture 4x4", &forced("4x4")?, trial.games);
    }
    for size in ["4x4", "8x8", "20x20"].into_iter().filter(|_| wants("times")) {
        lateness::<_, NazarenoComputer>(&format!("Nazareno {size}"), nazareno(size)?, trial.time);
        lateness::<_, PolypComputer>(&format!("Polyp {size}"), polyp(size, loose)?, trial.time);
        lateness::<_, Computer>(&format!("Must capture {size}"), forced(size)?, trial.time);
    }
    Ok(())
}

fn strength<G: Game, O: Opponent<G>>(name: &str, start: &G, trial: Trial) {
    for rival in [Rival::Random, Rival::Greedy] {
        println!("{name} against {rival:?}: {}", trial.run::<G, O>(start, rival));
    }
}

fn ladder<G: Game, O: Opponent<G>>(name: &str, start: &G, games: usize) {
    for number in 2..=4 {
        println!("{name}: {}", rung::<G, O>(start, number, games));
    }
}

/// How late answers come, over a whole game.
fn lateness<G: Game, O: Opponent<G>>(name: &str, start: G, time: Duration) {
    let games = history::<G, O>(start, level(2));
    let games = Vec::from_iter(games.iter().step_by(games.len().div_ceil(8)).cloned());
    println!("{name}: late by at most {:.0?}", worst_overrun(&mut O::default(), &games, time));
}
