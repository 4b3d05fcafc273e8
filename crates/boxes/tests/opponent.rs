//! The computer: legal everywhere, perfect where it claims to be, and in order of strength.

use fastrand::Rng;
use napkin_boxes::{Computer, Line, Position, Rim, Setup, Solver};
use napkin_game::opponent::{Evaluation, Level, Opponent};
use napkin_game::{Game, Limits, Player};
use napkin_testkit::sparring::{Contestant, by_turns, level, no_time};
use std::sync::Arc;

fn boxes(text: &str, rim: Rim) -> Position {
    let mut setup = Setup::default();
    setup.rim = rim;
    Position::read_boxes(text, &setup).unwrap()
}

/// With strings from a coin to itself, parallel strings, and coins that are waiting.
fn random_coins(coins: usize, strings: usize, rng: &mut Rng) -> Position {
    let mut string = |_| match (rng.usize(..coins), rng.usize(..=coins + coins / 4)) {
        (a, b) if b < coins => format!("c{a}-c{b} "),
        (a, _) => format!("c{a}-ground "),
    };
    Position::read_coins(&String::from_iter((0..strings).map(&mut string))).unwrap()
}

fn lead(game: &Position) -> i32 {
    game.standing().map(|[own, other]| own as i32 - other as i32).unwrap()
}

fn contestants(limits: fn() -> Limits) -> [Contestant<Computer>; 5] {
    [1, 2, 3, 4, 5].map(|number| Contestant::new(level(number), limits))
}

/// Plays a game out, with a level picked anew for each turn. `look` sees each position first.
fn play_out(
    mut game: Position,
    limits: fn() -> Limits,
    rng: &mut Rng,
    mut look: impl FnMut(&Position),
) {
    let mut players = contestants(limits);
    while game.to_move().is_some() {
        look(&game);
        players[rng.usize(..5)].play(&mut game);
    }
}

#[test]
fn every_level_plays_whole_games_on_every_board() {
    let mut rng = Rng::with_seed(1);
    let rims = [Rim::Plain, Rim::Swedish, Rim::Icelandic, Rim::Torus];
    let mut starts =
        Vec::from_iter(rims.map(|rim| ["1x1", "1x3", "2x3"].map(|size| boxes(size, rim))).concat());
    starts.push(Position::read_triangles("3", &Setup::default()).unwrap());
    starts.extend((0..6).map(|_| random_coins(7, 14, &mut rng)));
    for (start, players) in starts.iter().flat_map(|start| (2..=4).map(move |n| (start, n))) {
        for limits in [no_time, Limits::new] {
            play_out(start.clone().with_players(players).unwrap(), limits, &mut rng, |_| {});
        }
    }
}

#[test]
fn the_largest_boards_are_played_and_analysed_with_no_time() {
    let (mut computer, mut rng) = (Computer::default(), Rng::with_seed(2));
    let triangles = Position::read_triangles("20", &Setup::default()).unwrap();
    let cancelled = || Limits::new().with_cancel(Arc::new(true.into()));
    let coins = random_coins(600, 1000, &mut rng);
    for game in [boxes("20x20", Rim::Plain), boxes("20x20", Rim::Torus), triangles, coins] {
        play_out(game.clone().with_players(4).unwrap(), cancelled, &mut rng, |_| {});
        play_out(game, no_time, &mut rng.fork(), |game| {
            if rng.u8(..40) == 0 {
                assert!(computer.evaluate(game, &mut no_time()).margin.abs() <= 600.0);
                let options = computer.options(game, &mut cancelled());
                assert!(game.moves().iter().all(|line| options.iter().any(|(own, _)| own == line)));
            }
        });
    }
}

/// Checks that each line of the top level's turn keeps the position's value.
fn assert_perfect(computer: &mut Computer, solver: &mut Solver, game: &mut Position, seed: u64) {
    let limits = &mut Limits::new();
    for line in computer.turn(game, Level::TOP, seed, limits) {
        let value = solver.value(game, limits).unwrap();
        assert_eq!(solver.line_value(game, line, limits), Ok(Some(value)), "{game}");
        game.play(&line).unwrap();
    }
}

#[test]
fn the_top_level_plays_three_by_three_perfectly() {
    let (mut computer, mut solver, mut rng) =
        (Computer::default(), Solver::new(), Rng::with_seed(3));
    let mut rivals = contestants(Limits::new);
    for round in 0..40 {
        let mut game = boxes("3x3", Rim::Plain);
        while let Some(mover) = game.to_move() {
            match mover.index() == round % 2 {
                true => assert_perfect(&mut computer, &mut solver, &mut game, rng.u64(..)),
                false => rivals[round % 5].play(&mut game),
            }
        }
    }
}

#[test]
fn captures_made_without_search_keep_the_value() {
    let (mut computer, mut solver, mut rng) =
        (Computer::default(), Solver::new(), Rng::with_seed(4));
    let forks = "a-b b-j c-d d-j e-f f-j g-h h-ground ground-x x-y y-z z-w w-ground";
    assert_perfect(&mut computer, &mut solver, &mut Position::read_coins(forks).unwrap(), 0);
    for seed in 0..3000 {
        assert_perfect(&mut computer, &mut solver, &mut random_coins(18, 19, &mut rng), seed);
    }
}

#[test]
fn what_is_called_proved_is_the_solvers_value() {
    let (mut computer, mut solver, mut rng) =
        (Computer::default(), Solver::new(), Rng::with_seed(5));
    let limits = &mut Limits::new();
    for mut game in [boxes("3x3", Rim::Plain), boxes("3x3", Rim::Torus), boxes("3x4", Rim::Swedish)]
    {
        while let Some(line) = rng.choice(game.moves()) {
            let value = solver.value(&game, limits).unwrap();
            assert_eq!(computer.evaluate(&game, limits), Evaluation::proved(lead(&game) + value));
            let options = computer.options(&game, limits);
            assert_eq!(options.len(), game.moves().len());
            assert!(options.is_sorted_by(|a, b| a.1.margin >= b.1.margin));
            for (line, evaluation) in options {
                let value = solver.line_value(&game, line, limits).unwrap().unwrap();
                assert_eq!(evaluation, Evaluation::proved(lead(&game) + value), "{game}");
            }
            game.play(&line).unwrap();
        }
    }
}

#[test]
fn a_large_board_is_only_estimated_and_a_sacrifice_counts_against_its_line() {
    let (mut computer, mut game) = (Computer::default(), boxes("9x9", Rim::Plain));
    for name in ["a1-b1", "a1-a2"] {
        game.play(&game.read_move(name).unwrap()).unwrap();
    }
    assert_eq!(computer.evaluate(&game, &mut Limits::new()), Evaluation::estimated(0.0));
    let options = computer.options(&game, &mut Limits::new());
    assert!(options.iter().all(|(_, evaluation)| !evaluation.proved));
    let sacrifices = options.iter().filter(|(_, evaluation)| evaluation.margin < 0.0);
    assert_eq!(
        Vec::from_iter(sacrifices.map(|(line, _)| game.write_move(line))),
        ["a2-b2", "b1-b2"]
    );
}

#[test]
fn control_is_kept_through_a_long_endgame_with_no_time_to_solve_it() {
    // A hundred chains of eight, and each costs whoever keeps control four, but for the last.
    let chain = |chain| {
        let inner = (1..8).map(|at| format!("c{chain}_{}-c{chain}_{at} ", at - 1));
        format!("ground-c{chain}_0 {}c{chain}_7-ground ", String::from_iter(inner))
    };
    let mut game = Position::read_coins(&String::from_iter((0..100).map(chain))).unwrap();
    let mut top = Contestant::<Computer>::new(Level::TOP, no_time);
    while game.to_move().is_some() {
        top.play(&mut game);
    }
    assert_eq!(game.score(Player::A), Some(2 * 99));
}

#[test]
fn play_varies_with_the_seed() {
    let (mut computer, game) = (Computer::default(), boxes("3x3", Rim::Plain));
    for number in 1..=5 {
        let mut turn = |seed| computer.turn(&game, level(number), seed, &mut Limits::new());
        assert_eq!(turn(0), turn(0));
        assert!(std::collections::HashSet::<_>::from_iter((0..20).map(turn)).len() > 5);
    }
}

/// A limit that does not depend on the machine.
fn few_nodes() -> Limits {
    Limits::new().with_nodes(5000)
}

/// The positions after the lines that offer no box, where none has been taken.
fn after_safe_lines(game: &Position) -> Vec<(Line, Position)> {
    let after = |game: &Position, line| {
        let mut after = game.clone();
        after.play(&line).unwrap();
        (line, after)
    };
    let is_quiet =
        |game: &Position| game.moves().into_iter().all(|line| lead(&after(game, line).1) == 0);
    game.moves()
        .into_iter()
        .map(|line| after(game, line))
        .filter(|(_, after)| is_quiet(after))
        .collect()
}

#[test]
fn a_lost_game_is_played_for_a_mistake() {
    let (mut computer, mut solver, mut rng) =
        (Computer::default(), Solver::new(), Rng::with_seed(6));
    let mut value = |game: &Position| solver.value(game, &mut Limits::new()).unwrap();
    let (mut chosen, mut usual) = (0.0, 0.0);
    for seed in 0..200 {
        let start = boxes("3x3", Rim::Plain);
        let game = (0..6).fold(start, |game, _| rng.choice(after_safe_lines(&game)).unwrap().1);
        let (best, mut risks) = (value(&game), Vec::new());
        for (line, after) in after_safe_lines(&game) {
            let replies = after_safe_lines(&after);
            if best < 0 && value(&after) == -best && !replies.is_empty() {
                let wins = replies.iter().filter(|(_, next)| value(next) < 0).count();
                risks.push((line, wins as f32 / replies.len() as f32));
            }
        }
        let turn = computer.turn(&game, Level::TOP, seed, &mut Limits::new());
        if let Some((_, risk)) = risks.iter().find(|(line, _)| *line == turn[0]) {
            chosen += risk;
            usual += risks.iter().map(|(_, risk)| risk).sum::<f32>() / risks.len() as f32;
        }
    }
    assert!(chosen < 0.9 * usual, "{chosen} against {usual}");
}

/// Matches of the upper levels take minutes, and are in the benchmark.
#[test]
fn levels_two_and_three_each_beat_the_level_below() {
    for (number, games) in [(2, 200), (3, 100)] {
        let [mut upper, mut lower] = [number, number - 1]
            .map(|number| Contestant::<Computer>::new(level(number), few_nodes));
        let score = upper.meet(&mut lower, &boxes("5x5", Rim::Plain), by_turns(games, 2));
        assert!(10 * score.wins >= 6 * games, "level {number} wins {score}");
    }
}

#[test]
fn beyond_the_solvers_reach_the_last_safe_line_is_played_for_control() {
    // Forty chains of six meet at each of two junctions. The one spare string wins control.
    let chain = |chain: usize| {
        let inner = (1..6).map(|at| format!("c{chain}_{}-c{chain}_{at} ", at - 1));
        format!("j{}-c{chain}_0 {}c{chain}_5-ground ", chain % 2, String::from_iter(inner))
    };
    let chains = String::from_iter((0..80).map(chain));
    let game = Position::read_coins(&format!("{chains} j0-j1")).unwrap();
    let mut computer = Computer::default();
    let evaluation = computer.evaluate(&game, &mut Limits::new());
    assert!(!evaluation.proved && evaluation.margin > 100.0, "{evaluation:?}");
    let options = computer.options(&game, &mut Limits::new());
    assert_eq!(game.write_move(&options[0].0), "j0-j1");
    assert!(options[1].1.margin < -100.0, "{:?}", options[1]);
    assert_eq!(computer.turn(&game, Level::TOP, 0, &mut Limits::new()), [options[0].0]);
}
