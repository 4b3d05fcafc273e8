//! The computer: legal everywhere, unbeatable from the winning side, and true in what it proves.

use fastrand::Rng;
use napkin_game::opponent::{Evaluation, Level, Opponent};
use napkin_game::{Game, Limits, Outcome, Player};
use napkin_sprouts::topology::Planar;
use napkin_sprouts::{Computer, Move, Nimber, Solver, Sprouts};
use napkin_testkit::sparring::{Contestant, by_turns, level, no_time};
use std::collections::HashSet;
use std::time::Duration;

fn contestant(number: u8, limits: fn() -> Limits) -> Contestant<Computer> {
    Contestant::new(level(number), limits)
}

fn after(game: &Sprouts, mv: &Move) -> Sprouts {
    let mut game = game.clone();
    game.play(mv).unwrap();
    game
}

/// Every position of a random game but the last.
fn random_game(spots: usize, rng: &mut Rng) -> Vec<Sprouts> {
    let next = |game: &Sprouts| Some(after(game, &rng.choice(game.moves())?));
    let mut games = Vec::from_iter(std::iter::successors(Sprouts::new(spots), next));
    games.pop();
    games
}

fn solved(solver: &mut Solver, game: &Sprouts) -> Evaluation {
    let outcome = solver.outcome(&game.position(), &mut Limits::new()).unwrap();
    Evaluation::proved(if outcome == Outcome::Win { 1 } else { -1 })
}

#[test]
fn every_level_plays_whole_games_with_two_to_four_players() {
    let mut rng = Rng::with_seed(1);
    let brief = || Limits::new().with_time(Duration::from_millis(5)).with_memory(1 << 20);
    let hurried = [1, 2, 9, 17, 30].map(|spots| [(spots, no_time as fn() -> _), (spots, brief)]);
    let at_leisure = [1, 2, 3, 5].map(|spots| (spots, Limits::new as fn() -> _));
    for &(spots, limits) in hurried.as_flattened().iter().chain(&at_leisure) {
        let mut contestants = [1, 2, 3, 4, 5].map(|number| contestant(number, limits));
        for players in 2..=4 {
            let mut game = Sprouts::new(spots).unwrap().with_players(players).unwrap();
            while game.to_move().is_some() {
                contestants[rng.usize(..5)].play(&mut game);
            }
        }
    }
}

#[test]
fn a_position_with_billions_of_moves_gets_a_varied_choice() {
    let loops = (1..=30).map(|spot| format!(" {spot}({}){spot}", spot + 30));
    let mut game: Sprouts = format!("30+{}", String::from_iter(loops)).parse().unwrap();
    let mut computer = Computer::default();
    let options = computer.options(&game, &mut Limits::new());
    assert!((10..=60).contains(&options.len()), "{}", options.len());
    for (mv, evaluation) in options {
        after(&game, &mv);
        assert!(!evaluation.proved && evaluation.margin.abs() < 1.0);
    }
    assert!(!computer.evaluate(&game, &mut Limits::new()).proved);
    assert_eq!(computer.options(&game, &mut no_time()).len(), 1);
    contestant(5, Limits::new).play(&mut game);
}

#[test]
fn the_top_level_wins_from_the_winning_side() {
    let mut top = contestant(5, Limits::new);
    for mut rival in [1, 4, 5].map(|number| contestant(number, Limits::new)) {
        for spots in 1..=8 {
            let seat = if spots % 6 >= 3 { Player::A } else { Player::B };
            let score = top.meet(&mut rival, &Sprouts::new(spots).unwrap(), [seat; 2]);
            assert_eq!(score.wins, 2, "{spots} spots");
        }
    }
}

#[test]
fn each_level_beats_the_one_below() {
    let games = 400;
    for number in 2..=5 {
        let (mut upper, start) = (contestant(number, Limits::new), Sprouts::new(4).unwrap());
        let score =
            upper.meet(&mut contestant(number - 1, Limits::new), &start, by_turns(games, 2));
        assert!(10 * score.wins >= 6 * games, "level {number} wins {score}");
    }
}

#[test]
fn when_lost_it_leaves_room_for_a_mistake() {
    let (mut computer, mut solver, mut rng) =
        (Computer::default(), Solver::new(), Rng::with_seed(3));
    let mut traps = 0;
    for (seed, game) in (0..).zip((0..40).flat_map(|_| random_game(3, &mut rng))) {
        let is_lost = solved(&mut solver, &game).margin < 0.0;
        let mut can_go_wrong = |mv: &Move| {
            let game = after(&game, mv);
            game.moves().iter().any(|reply| solved(&mut solver, &after(&game, reply)).margin > 0.0)
        };
        if is_lost && game.moves().iter().any(&mut can_go_wrong) {
            let turn = computer.turn(&game, Level::TOP, seed, &mut Limits::new());
            assert!(can_go_wrong(&turn[0]), "{game}");
            traps += 1;
        }
    }
    assert!(traps > 10);
}

#[test]
fn of_three_players_it_takes_the_last_move_when_it_can() {
    let (mut computer, mut rng) = (Computer::default(), Rng::with_seed(4));
    let mut chances = 0;
    for (seed, game) in (0..).zip((0..60).flat_map(|_| random_game(3, &mut rng))) {
        let game = game.with_players(3).unwrap();
        let ends = |mv: &Move| after(&game, mv).to_move().is_none();
        if game.moves().iter().any(ends) && !game.moves().iter().all(ends) {
            let turn = computer.turn(&game, Level::TOP, seed, &mut Limits::new());
            assert!(ends(&turn[0]), "{game}");
            chances += 1;
        }
    }
    assert!(chances > 5);
}

#[test]
fn what_is_called_proved_is_the_solvers_outcome() {
    let (mut computer, mut solver, mut rng) =
        (Computer::default(), Solver::new(), Rng::with_seed(5));
    for game in (1..=7).flat_map(|spots| random_game(spots, &mut rng)) {
        let evaluation = computer.evaluate(&game, &mut Limits::new());
        assert_eq!(evaluation, solved(&mut solver, &game), "{game}");
        let options = computer.options(&game, &mut Limits::new());
        assert_eq!(options[0].1, evaluation, "{game}");
        let mut positions = HashSet::new();
        for (mv, evaluation) in options {
            let game = after(&game, &mv);
            assert_eq!(evaluation, -solved(&mut solver, &game), "{game}");
            assert!(positions.insert(solver.reduce(&game.position())), "{game}");
        }
    }
}

#[test]
fn lands_share_out_the_live_regions_and_their_nimbers_add_up() {
    let (mut computer, mut solver, mut rng) =
        (Computer::default(), Solver::new(), Rng::with_seed(6));
    for game in (0..30).flat_map(|round| random_game(1 + round % 6, &mut rng)) {
        let lands = computer.lands(&game, &mut Limits::new());
        let sum = lands.iter().fold(0, |sum, land| sum ^ land.nimber.unwrap().0);
        assert_eq!(Ok(Nimber(sum)), solver.nimber(&game.position(), &mut Limits::new()), "{game}");
        assert_eq!(lands.len(), solver.reduce(&game.position()).to_string().split('+').count());

        let mut regions = Vec::from_iter(lands.into_iter().flat_map(|land| land.regions));
        regions.sort_unstable();
        let live = (0..game.map().regions().len()).filter(|&region| game.has_move_in(region));
        assert_eq!(regions, Vec::from_iter(live), "{game}");
    }
}

#[test]
fn a_dead_loop_makes_two_lands() {
    let game: Sprouts = "6+ 1(7)1[2,3] 1(8)7[2,3]".parse().unwrap();
    let lands = Computer::default().lands(&game, &mut Limits::new());
    let lands = lands.iter().map(|land| (land.position.lives(), land.regions.len()));
    assert_eq!(Vec::from_iter(lands), [(7, 1), (9, 1)]);
}

#[test]
fn play_varies_with_the_seed() {
    let (mut computer, game) = (Computer::default(), Sprouts::new(5).unwrap());
    for number in 1..=5 {
        let turn = |seed| computer.turn(&game, level(number), seed, &mut Limits::new());
        assert!(HashSet::<_>::from_iter((0..20).map(turn)).len() > 1, "level {number}");
    }
}
