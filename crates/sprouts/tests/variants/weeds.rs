use crate::{after, answers_in_no_time, assert_refused, random_game, unlimited};
use napkin_game::exact::Exact;
use napkin_game::opponent::{Evaluation, Level, Opponent};
use napkin_game::{Game, Limits, Outcome, Player, Stop};
use napkin_sprouts::topology::Planar;
use napkin_sprouts::{Ending, Weeds, WeedsComputer};
use napkin_testkit::conformance;

fn game(record: &str) -> Weeds {
    record.parse().unwrap()
}

fn lives(game: &Weeds) -> u32 {
    let lives = (0..game.map().spots()).map(|spot| u32::from(game.map().lives(spot as u16)));
    lives.sum()
}

/// 1 or −1 if the mover or the opponent can force a win within `moves`, under all the rules of play.
fn brute(game: &Weeds, moves: u32) -> i32 {
    let mut best = if game.ending().is_some() { 0 } else { -1 };
    if moves == 0 && game.to_move().is_some() {
        return 0;
    }
    for mv in game.moves() {
        best = best.max(-brute(&after(game, &mv), moves - 1));
        if best == 1 {
            break;
        }
    }
    best
}

/// Each position of a game in which both sides put two spots on every line, and try to keep going.
fn overgrown(start: Weeds, seed: u64) -> Vec<Weeds> {
    let mut rng = fastrand::Rng::with_seed(seed);
    let next = |game: &Weeds| {
        let moves = Vec::from_iter(game.moves().into_iter().filter(|mv| mv.line().spots == 2));
        let mut games = Vec::from_iter(moves.iter().map(|mv| after(game, mv)));
        rng.shuffle(&mut games);
        games.into_iter().max_by_key(|game| (game.to_move().is_some(), game.moves().len().min(12)))
    };
    std::iter::successors(Some(start), next).collect()
}

#[test]
fn conforms() {
    for seed in 0..90 {
        let (players, ration) =
            (2 + seed as u8 / 30, [None, None, Some(0), Some(1), Some(2)][seed % 5]);
        let read = |text: &str| Weeds::read(text, players, ration);
        conformance::check(&read(&(1 + seed % 4).to_string()).unwrap(), read, seed as u64);
    }
}

#[test]
fn one_spot_is_a_win_and_two_and_three_are_draws() {
    let mut solver = WeedsComputer::default();
    for (record, value) in [("1", 1), ("2", 0), ("3", 0)] {
        let (found, best) = solver.best(&game(record), &mut unlimited()).unwrap();
        let best = solver.move_value(&game(record), &best.unwrap(), &mut unlimited());
        assert_eq!((found, best), (value, Ok(Some(value))));
    }
}

#[test]
fn the_solver_agrees_with_brute_force_under_a_ration() {
    let mut solver = WeedsComputer::default();
    for seed in 0..60 {
        let start = Weeds::new(2 + seed % 3).unwrap().with_ration(seed as u32 / 20);
        for game in random_game(start, seed as u64) {
            let rations: u32 =
                [Player::A, Player::B].iter().flat_map(|&p| game.ration_left(p)).sum();
            if lives(&game) + rations <= 8 {
                assert_eq!(solver.value(&game, &mut unlimited()), Ok(brute(&game, 8)), "{game}");
            }
        }
    }
}

#[test]
fn without_a_ration_it_sees_every_short_win_and_each_value_follows_from_the_moves() {
    let mut solver = WeedsComputer::default();
    for game in
        (0..30).flat_map(|seed| random_game(game("3"), seed)).filter(|game| lives(game) <= 5)
    {
        let value = solver.value(&game, &mut unlimited()).unwrap();
        assert!([0, value].contains(&brute(&game, 3)), "{game}");
        let moves = game.moves().into_iter();
        let values = moves.map(|mv| solver.move_value(&game, &mv, &mut unlimited()).unwrap());
        assert_eq!(values.max(), Some(Some(value)), "{game}");
    }
}

#[test]
fn the_top_level_finishes_every_proved_win() {
    let (mut computer, mut wins) = (WeedsComputer::default(), 0);
    for (seed, mut game) in (0..).zip((0..40).flat_map(|seed| random_game(game("2"), seed))) {
        if computer.evaluate(&game, &mut unlimited()) == Evaluation::proved(1) {
            let winner = game.to_move().unwrap();
            while game.to_move().is_some() {
                game = after(&game, &computer.turn(&game, Level::TOP, seed, &mut unlimited())[0]);
            }
            assert_eq!(game.outcome(winner), Some(Outcome::Win), "{game}");
            wins += 1;
        }
    }
    assert!(wins > 20);
}

#[test]
fn a_win_that_a_draw_would_forestall_is_not_called_proved() {
    let (mut computer, mut forestalled) = (WeedsComputer::default(), 0);
    let games = (0..8)
        .flat_map(|seed| overgrown(game("2").with_ration(11), seed))
        .filter(|game| game.to_move().is_some());
    for game in games {
        let evaluation = computer.evaluate(&game, &mut unlimited());
        let options = computer.options(&game, &mut unlimited());
        if evaluation.proved {
            assert_eq!(options[0].1.margin, evaluation.margin, "{game}");
        }
        if game.map().history().len() >= 18 {
            let truth = brute(&game, 2);
            assert!(!evaluation.proved || evaluation == Evaluation::proved(truth), "{game}");
        }
        forestalled += usize::from(!evaluation.proved);
    }
    assert!(forestalled > 0);
}

#[test]
fn a_game_drawn_by_repetition_takes_no_more_moves() {
    let games = overgrown(game("1"), 0);
    let last = games.last().unwrap();
    assert_eq!(
        (last.ending(), last.outcome(Player::A)),
        (Some(Ending::Repetition), Some(Outcome::Draw))
    );
    assert_refused(last, "1()2", "the game is drawn");
}

#[test]
fn ten_moves_for_each_spot_are_a_draw() {
    let long = overgrown(game("3").with_ration(99), 0).pop().unwrap();
    assert_eq!(long.ending(), Some(Ending::MoveLimit));
    assert_eq!((long.map().history().len(), long.outcome(Player::B)), (30, Some(Outcome::Draw)));
}

#[test]
fn a_ration_is_counted_for_each_player() {
    let game = Weeds::read("3+ 1(4,5)2 1(6)3", 2, Some(1)).unwrap();
    assert_eq!([Player::A, Player::B].map(|p| game.ration_left(p)), [Some(0), Some(1)]);
    assert_refused(&game, "2(7,8)3", "A has used up the ration");
    assert!(Weeds::read("3+ 1(4,5)2 1(6)3 2(7,8)3", 2, Some(1)).is_err());
    assert!(Weeds::read("3+ 1(4,5)2 1(6)3 2(7,8)3", 3, Some(1)).is_ok());
}

#[test]
fn illegal_moves_name_their_rule() {
    assert_refused(&game("2"), "1(3,4,4)2", "0, 1 or 2 new spots");
    assert_refused(&game("2"), "1(4,3)2", "the new spots are numbers 3,4");
    assert_refused(&game("2+ 1()1 1()2"), "1()2", "already has three lines");
}

#[test]
fn limits_stop_the_solver_and_never_the_computer() {
    let limits = &mut Limits::new().with_memory(1 << 16);
    assert_eq!(WeedsComputer::default().value(&game("6"), limits), Err(Stop::OutOfMemory));
    answers_in_no_time::<_, WeedsComputer>(&game("30"));
    answers_in_no_time::<_, WeedsComputer>(&game("3").with_players(4).unwrap());
}
