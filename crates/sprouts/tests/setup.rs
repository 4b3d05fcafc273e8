//! Position strings set up as games, judged by their boundaries and their nimbers.

use fastrand::Rng;
use napkin_game::{Game, Limits};
use napkin_sprouts::{Position, SetUpError, Solver, Sprouts};

fn set_up(string: &str) -> Result<Sprouts, SetUpError> {
    string.parse::<Position>().unwrap().set_up(30)
}

/// The spots that each boundary meets, up to their names and the way round, in each region that
/// has a move.
fn outline(position: &Position) -> Vec<Vec<String>> {
    let text = position.to_string();
    let boundary = |walk: &str| {
        let kinds = walk.chars().map(|spot| match spot {
            'a'..='z' => 'a',
            'A'..='Z' => '2',
            _ => spot,
        });
        let (forth, back) = (String::from_iter(kinds.clone()), String::from_iter(kinds.rev()));
        let turns = (0..walk.len())
            .flat_map(|at| [&forth, &back].map(|own| [&own[at..], &own[..at]].concat()));
        turns.min().unwrap_or_default()
    };
    let region = |region: &str| {
        let mut walks = Vec::from_iter(region.split('.').map(boundary));
        walks.sort();
        walks
    };
    let regions = text.trim_end_matches('!').split(['|', '+']).map(region);
    let mut regions =
        Vec::from_iter(regions.filter(|walks| !["", "2", "aa"].contains(&&*walks.concat())));
    regions.sort();
    regions
}

#[test]
fn every_reference_position_is_set_up_with_its_nimber() {
    let mut solver = Solver::new();
    for line in include_str!("data/nimbers.tsv").lines().skip(1) {
        let (string, nimber) = line.split_once('\t').unwrap();
        let game = set_up(string).unwrap_or_else(|why| panic!("{string}: {why}"));
        assert_eq!(outline(&game.position()), outline(&string.parse().unwrap()), "{string}");
        let found = solver.nimber(&game.position(), &mut Limits::new()).unwrap();
        assert_eq!(found.0.to_string(), nimber, "{string}");
    }
}

#[test]
fn the_reduced_positions_of_random_games_are_set_up() {
    let (mut solver, mut rng) = (Solver::new(), Rng::with_seed(3));
    for _ in 0..25 {
        let mut game = Sprouts::new(rng.usize(2..8)).unwrap();
        while let Some(mv) = rng.choice(game.moves()) {
            game.play(&mv).unwrap();
            let reduced = solver.reduce(&game.position());
            let other = reduced.set_up(30).unwrap_or_else(|why| panic!("{reduced}: {why}"));
            assert_eq!(outline(&other.position()), outline(&reduced), "{reduced}");
            if reduced.lives() <= 12 {
                let [ours, theirs] =
                    [&game, &other].map(|game| solver.nimber(&game.position(), &mut Limits::new()));
                assert_eq!(ours, theirs, "{reduced}");
            }
        }
    }
}

#[test]
fn regions_are_mirrored_until_they_fit_or_the_string_is_refused() {
    assert_eq!(set_up("0*5").unwrap().to_string(), "5+");
    assert_eq!(set_up("AB|AB").unwrap().to_string(), "1+ 1(2)1");
    for string in ["1ABC|1ABC", "1ABC|1CBA", "1A2BC.1D2EF|ABC|DEF"] {
        assert!(set_up(string).is_ok(), "{string}");
    }
    for (string, why) in [
        ("ABCD|ACBD", SetUpError::Crossing),
        ("0.A.B|0.AB", SetUpError::Crossing),
        ("aAaB|AB", SetUpError::Crossing),
        ("0*3@1", SetUpError::Surface),
        ("0*31", SetUpError::TooLarge(30)),
        ("0*15+0*15", SetUpError::TooLarge(30)),
    ] {
        assert_eq!(set_up(string).unwrap_err(), why, "{string}");
    }
}
