//! What napkin writes means the same as a single move and within a posted record.

use fastrand::Rng;
use napkin_game::{Game, InputError, Player};
use napkin_sprouts::topology::{Planar, write_posted};
use napkin_sprouts::{PointSet, Solver, Sprouts, Weeds};
use std::str::FromStr;

fn check<G: Planar + FromStr<Err = InputError>>(games: u64) {
    for seed in 0..games {
        let mut rng = Rng::with_seed(seed);
        let mut game: G = rng.usize(2..8).to_string().parse().unwrap();
        while let Some(mv) = rng.choice(game.moves()) {
            let name = game.write_move(&mv);
            assert_eq!(game.read_move(&name), Ok(mv.clone()), "{game} {name}");
            game.play(&mv).unwrap();
        }
        let back: G = game.to_string().parse().unwrap_or_else(|error| panic!("{game}: {error}"));
        assert_eq!(back.map().history(), game.map().history(), "{game}");
        let posted = write_posted(&game).unwrap_or_else(|| panic!("{game}")).join(" ");
        let back: G = format!("{}+ {posted}", game.map().start()).parse().unwrap();
        let end = |game: &G| (game.map().spots(), game.outcome(Player::A), game.score(Player::A));
        assert_eq!(end(&back), end(&game), "{game}");
    }
}

#[test]
fn random_games_read_back_both_ways() {
    check::<Sprouts>(1000);
    check::<PointSet>(300);
    check::<Weeds>(100);
}

/// The spots that a move names in its list and after `@`.
fn named_spots(name: &str) -> Vec<u16> {
    let between = |opening, closing| Some(name.split_once(opening)?.1.split_once(closing)?.0);
    let runs = [between('@', ')'), between('[', ']')].into_iter().flatten();
    let runs =
        runs.flat_map(|list| list.split(',')).map(|run| run.split_once('-').unwrap_or((run, run)));
    runs.flat_map(|(first, last)| first.parse().unwrap()..=last.parse().unwrap()).collect()
}

#[test]
fn a_posted_game_names_only_live_spots_and_passes_through_the_same_positions() {
    let mut solver = Solver::new();
    for seed in 0..300 {
        let mut rng = Rng::with_seed(seed);
        let mut game = Sprouts::new(rng.usize(2..10)).unwrap();
        let mut positions = Vec::new();
        while let Some(mv) = rng.choice(game.moves()) {
            game.play(&mv).unwrap();
            positions.push(solver.reduce(&game.position()));
        }
        let mut back = game.blank();
        for (name, position) in
            write_posted(&game).unwrap_or_else(|| panic!("{game}")).iter().zip(positions)
        {
            let is_live = |spot: u16| back.map().lives(spot - 1) > 0;
            assert!(named_spots(name).into_iter().all(is_live), "{back} {name}");
            back = format!("{back} {name}").parse().unwrap();
            assert_eq!(solver.reduce(&back.position()), position, "{back}");
        }
    }
}

#[test]
fn a_mark_on_a_spot_with_one_side_changes_nothing() {
    let read = |text: &str| text.parse::<Sprouts>().unwrap().to_string();
    for marked in
        ["4+ 1(5)2 3!(6)4", "4+ 1(5)2 1!(6)!4", "4+ 1(5)1[2] 1!(6)2", "4+ 1(5)1[2] 1!(6)3"]
    {
        assert_eq!(read(marked), read(&marked.replace('!', "")));
    }
}
