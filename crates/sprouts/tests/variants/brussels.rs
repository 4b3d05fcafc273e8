use crate::{after, answers_in_no_time, assert_refused, random_game, unlimited};
use napkin_game::exact::Exact;
use napkin_game::{Game, Outcome, Player};
use napkin_sprouts::topology::{Planar, Walk};
use napkin_sprouts::{Brussels, BrusselsComputer, MAX_SPOTS};
use napkin_testkit::conformance;
use std::collections::{BinaryHeap, HashMap};

type Shape = Vec<Vec<usize>>;

fn game(record: &str) -> Brussels {
    record.parse().unwrap()
}

/// The free ends on each boundary of each region. They are all that play depends on.
fn shape(game: &Brussels) -> Shape {
    fn sorted<T: Ord>(items: impl Iterator<Item = T>) -> Vec<T> {
        BinaryHeap::from_iter(items).into_sorted_vec()
    }
    let free_ends = |walk: &Walk| walk.iter().map(|&corner| game.arms(corner).len()).sum();
    sorted(game.map().regions().iter().map(|walks| sorted(walks.iter().map(free_ends))))
}

/// The length of every way to play on, which must be one and the same.
fn only_length(game: &Brussels, known: &mut HashMap<Shape, usize>) -> usize {
    if let Some(&length) = known.get(&shape(game)) {
        return length;
    }
    let lengths = game.moves().into_iter().map(|mv| 1 + only_length(&after(game, &mv), known));
    let length = lengths.reduce(|a, b| if a == b { a } else { panic!("{game}: {a} or {b} moves") });
    *known.entry(shape(game)).or_insert(length.unwrap_or(0))
}

#[test]
fn conforms() {
    for seed in 0..24 {
        let start = Brussels::new(1 + seed % 4).unwrap().with_players(2 + seed as u8 % 3);
        conformance::check(&start.unwrap(), str::parse, seed as u64);
    }
}

#[test]
fn all_play_from_up_to_four_crosses_lasts_five_n_less_two_moves() {
    let lengths = ["1", "2", "3", "4"].map(|start| only_length(&game(start), &mut HashMap::new()));
    assert_eq!(lengths, [3, 8, 13, 18]);
}

#[test]
fn random_play_lasts_as_long_and_ends_as_the_solver_says() {
    for (seed, crosses) in (0..).zip(3..=9) {
        let games = random_game(Brussels::new(crosses).unwrap(), seed);
        assert_eq!(games.len(), 5 * crosses - 2);
        let last = games.last().unwrap();
        let end = after(last, &last.moves()[0]);
        for game in &games {
            let won = end.outcome(game.to_move().unwrap()) == Some(Outcome::Win);
            assert_eq!(
                BrusselsComputer.value(game, &mut unlimited()),
                Ok(if won { 1 } else { -1 })
            );
        }
    }
}

#[test]
fn the_first_player_wins_the_odd_starts() {
    for crosses in 1..=MAX_SPOTS {
        let start = Brussels::new(crosses).unwrap();
        let (value, best) = BrusselsComputer.best(&start, &mut unlimited()).unwrap();
        assert_eq!(value == 1, crosses % 2 == 1);
        assert_eq!(after(&start, &best.unwrap()).to_move(), Some(Player::B));
    }
}

#[test]
fn a_line_parts_the_free_ends_on_its_two_sides() {
    let game = game("1+ 1a(2)1c");
    let names = Vec::from_iter(game.moves().iter().map(|mv| game.write_move(mv)));
    assert_eq!(names, ["1d(3)2c", "1b(3)2a"]);
    assert_refused(&game, "1b(3)1d", "would cross another");
}

#[test]
fn illegal_moves_name_their_rule() {
    let start = game("2");
    let mv = start.read_move("1a(3)2c").unwrap();
    let mut game = after(&start, &mv);
    assert_eq!(game.play(&mv).unwrap_err().to_string(), "the free end 1a is already used");
    assert_refused(&game, "1b(4)3b", "the free end 3b is already used");
    assert_refused(&game, "1b(4)1b", "two different free ends");
    assert_refused(&game, "1(4)2", "a line joins free ends");
    assert_refused(&game, "1b()2a", "exactly one new spot");
}

#[test]
fn the_computer_needs_no_time() {
    answers_in_no_time::<_, BrusselsComputer>(&game("30"));
}
