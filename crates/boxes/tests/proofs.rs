//! The checker's rules, the proofs that the solver writes, and forgeries, against brute force.

#[path = "../../checker/tests/forgery/mod.rs"]
mod forgery;

use fastrand::Rng;
use forgery::{Forger, Judge};
use napkin_boxes::{Position, Rim, Setup, Solver};
use napkin_checker::coins::{Board, Bounds, Offer, Reduced, Values};
use napkin_checker::writer::Unfinished;
use napkin_checker::{Worth, verify};
use napkin_game::{Game, Limits, Stop};
use std::collections::HashMap;

/// Values straight from the rules. A set of strings is a bit mask.
struct Truth {
    /// The strings on each coin.
    coins: Vec<u32>,
    all: u32,
    known: HashMap<u32, i32>,
}

impl Truth {
    fn of(position: &Position) -> Self {
        let coin_graph = position.coin_graph();
        let strings = Vec::from_iter(coin_graph.strings.iter().filter(|string| !string.is_cut));
        let mut coins = vec![0; coin_graph.coins.len()];
        for (bit, string) in strings.iter().enumerate() {
            string.to.into_iter().chain([string.from]).for_each(|coin| coins[coin] |= 1 << bit);
        }
        Self { coins, all: (1 << strings.len()) - 1, known: HashMap::from([(0, 0)]) }
    }

    fn value(&mut self, left: u32) -> i32 {
        if let Some(&value) = self.known.get(&left) {
            return value;
        }
        let cut = |string: u32| {
            let freed = self.coins.iter().filter(|&&coin| coin & left == string).count() as i32;
            let rest = self.value(left ^ string);
            if freed > 0 { freed + rest } else { -rest }
        };
        let strings = (0..32).map(|bit| left & 1 << bit).filter(|&string| string != 0);
        let value = strings.map(cut).max().unwrap();
        self.known.insert(left, value);
        value
    }
}

impl Judge for Truth {
    fn claim_is_true(&mut self, claim: &str) -> bool {
        claim == format!("claim value {}", self.value(self.all))
    }

    fn step_is_true(&mut self, words: &[&str]) -> bool {
        let left = words[0].bytes().rfold(0, |left, digit| left << 1 | u32::from(digit == b'0'));
        let (value, bound) = (self.value(left), words[2].parse().unwrap());
        if words[1] == ">=" { value >= bound } else { value <= bound }
    }

    fn reply(&self, words: &[&str], rng: &mut Rng) -> String {
        rng.usize(1..=words[0].len()).to_string()
    }
}

/// Paths between a few coins and the ground, with loops, parallel strings and coins that wait.
fn random_coins(rng: &mut Rng, strings: usize) -> Position {
    let (hubs, longest, mut list) = (rng.usize(..5), rng.usize(1..=5), Vec::new());
    while list.len() < strings {
        let own = |link| format!("p{}_{link}", list.len());
        let end = |rng: &mut Rng| match rng.usize(..=hubs) {
            0 => "ground".into(),
            hub => format!("h{hub}"),
        };
        let (first, last) = match rng.u8(..12) {
            0 | 1 => (own(9), own(9)),
            2 => (own(9), end(rng)),
            3 => (own(8), own(9)),
            _ => (end(rng), end(rng)),
        };
        let links = rng.usize(..=longest).max((first == last).into());
        let path = Vec::from_iter([first].into_iter().chain((0..links).map(own)).chain([last]));
        list.extend(path.windows(2).map(|pair| pair.join("-")));
    }
    Position::read_coins(&list[..strings].join(" ")).unwrap()
}

/// Random play on a board of any kind until at most `lines` are left.
fn random_board(rng: &mut Rng, lines: usize) -> Position {
    let mut setup = Setup::default();
    let mut position = if rng.u8(..4) == 0 {
        Position::read_triangles(&rng.u8(1..=4).to_string(), &setup).unwrap()
    } else {
        setup.rim = [Rim::Plain, Rim::Swedish, Rim::Icelandic, Rim::Torus][rng.usize(..4)];
        Position::read_boxes(&format!("{}x{}", rng.u8(1..=3), rng.u8(1..=4)), &setup).unwrap()
    };
    while position.moves().len() > lines {
        position.play(&rng.choice(position.moves()).unwrap()).unwrap();
    }
    position
}

fn write(position: &Position) -> String {
    let mut proof = Vec::new();
    Solver::new().prove_value(position, &mut proof, &mut Limits::new()).unwrap();
    String::from_utf8(proof).unwrap()
}

fn proved(position: &Position) -> Worth {
    let proved = verify(write(position).as_bytes());
    proved.unwrap_or_else(|error| panic!("{position}: {error}")).claim.worth
}

/// The value of a move by the checker's moves and reductions alone.
fn checkers_value(opening: &(Offer, Reduced), known: &mut Values) -> i32 {
    let (_, rest) = opening;
    let Bounds { lower, upper } = known.bounds(rest);
    if lower < upper {
        let value = |string| checkers_value(&rest.after(known.board(), string), known);
        let value = rest.moves().map(value).max().unwrap();
        known.raise(rest, value);
        known.cap(rest, value);
    }
    known.offer_bounds(opening).lower
}

/// A checker that overlooked a move would still accept every true proof, so this asks it to solve.
#[test]
fn the_checkers_theorems_give_the_true_values() {
    let mut rng = Rng::with_seed(1);
    let random = (1..=13).cycle().take(1300).map(|strings| random_coins(&mut rng, strings));
    // Of short chains side by side on a junction, a longer one may be the one to open.
    let rare =
        "a-b b-c c-d d-ground e-f f-g g-e ground-h h-i i-j a-k k-ground ground-j j-ground a-l";
    for position in random.chain([Position::read_coins(rare).unwrap()]) {
        let mut known = Values::new(Board::coins(&position.to_string()).unwrap());
        let value = -checkers_value(&Reduced::start(known.board()), &mut known);
        let mut truth = Truth::of(&position);
        assert_eq!(value, truth.value(truth.all), "{position}");
    }
}

#[test]
fn the_bounds_on_an_offer_are_those_of_every_value_that_the_rest_may_have() {
    for (handback, coins_left) in
        [None, Some(2), Some(4)].into_iter().flat_map(|h| [(h, 8), (h, 9)])
    {
        let offer = Offer { coins: 5, handback };
        let worth =
            |&rest: &i32| offer.bounds(Bounds { lower: rest, upper: rest }, coins_left).lower;
        let possible = Vec::from_iter((-coins_left..=coins_left).step_by(2));
        for rests in (1..=possible.len()).flat_map(|count| possible.windows(count)) {
            let known = Bounds { lower: rests[0], upper: rests[rests.len() - 1] };
            let Bounds { lower, upper } = offer.bounds(known, coins_left);
            let worths = || rests.iter().map(worth);
            assert_eq!((Some(lower), Some(upper)), (worths().min(), worths().max()), "{known:?}");
        }
    }
}

#[test]
fn any_position_has_a_proof_of_its_true_value() {
    let mut rng = Rng::with_seed(2);
    for lines in (0..=12).cycle().take(260) {
        for position in [random_board(&mut rng, lines), random_coins(&mut rng, lines + 1)] {
            let mut truth = Truth::of(&position);
            assert_eq!(proved(&position), Worth::Value(truth.value(truth.all)), "{position}");
        }
    }
}

#[test]
fn larger_positions_have_proofs() {
    for row in include_str!("data/positions.jsonl").lines() {
        let row: serde_json::Value = serde_json::from_str(row).unwrap();
        let position = Position::read_boxes(row["diagram"].as_str().unwrap(), &Setup::default());
        assert_eq!(proved(&position.unwrap()), Worth::Value(row["value"].as_i64().unwrap() as i32));
    }
}

#[test]
fn an_endgame_of_many_chains_has_a_short_proof() {
    let chain = |coins: usize| {
        let links = String::from_iter((0..coins).map(|at| format!("c{coins}_{at} c{coins}_{at}-")));
        format!("ground-{links}ground ")
    };
    let position = Position::read_coins(&String::from_iter((1..=40).map(chain))).unwrap();
    assert!(verify(write(&position).as_bytes()).unwrap().steps < 1000);
}

/// Each star has three long chains, so the solver's first moves are in graphs too large for a skeleton.
#[test]
fn a_graph_of_many_edges_has_a_proof() {
    let arm = |(star, arm)| {
        format!(
            "s{star}-a{star}{arm} a{star}{arm}-b{star}{arm} b{star}{arm}-c{star}{arm} c{star}{arm}-ground "
        )
    };
    let arms = (0..23).flat_map(|star| ['x', 'y', 'z'].map(|arm| (star, arm))).map(arm);
    let text = String::from_iter(arms) + "p-ground p-ground p-q q-ground q-r r-ground r-ground";
    let position = Position::read_coins(&text).unwrap();
    let value = Solver::new().value(&position, &mut Limits::new()).unwrap();
    assert_eq!(proved(&position), Worth::Value(value));
}

/// The tables fill many times, so the writer must pause and start again.
#[test]
fn a_proof_survives_pauses() {
    let position = Position::read_boxes("2x5", &Setup::default()).unwrap();
    let (mut proof, limits) = (Vec::new(), &mut Limits::new().with_memory(7 << 20));
    Solver::new().prove_value(&position, &mut proof, limits).unwrap();
    assert_eq!(verify(&proof[..]).unwrap().claim.worth, Worth::Value(-2));
}

#[test]
fn no_forgery_passes_a_falsehood() {
    let (mut rng, mut forger) = (Rng::with_seed(3), Forger::default());
    for lines in (7..=11).cycle().take(50) {
        for position in [random_board(&mut rng, lines), random_coins(&mut rng, lines)] {
            forger.attack(&write(&position), &mut Truth::of(&position), &mut rng);
        }
    }
    forger.assert_most_were_rejected();
}

#[test]
fn a_proof_shows_nothing_false_of_a_position_with_one_string_moved() {
    let mut rng = Rng::with_seed(4);
    for strings in (5..=10).cycle().take(120) {
        let position = random_coins(&mut rng, strings);
        let mut list = Vec::from_iter(position.to_string().split(' ').map(String::from));
        list[rng.usize(..strings)] = list[rng.usize(..strings)].clone();
        let other = Position::read_coins(&list.join(" ")).unwrap();
        forgery::misapply(&write(&position), &other.to_string(), &mut Truth::of(&other));
    }
}

#[test]
fn writing_obeys_limits_and_rules() {
    let (mut solver, position) = (Solver::new(), Position::read_boxes("3x3", &Setup::default()));
    let position = position.unwrap();
    solver.value(&position, &mut Limits::new()).unwrap();
    let mut prove =
        |position, mut limits| solver.prove_value(position, &mut Vec::new(), &mut limits);
    let hurried = prove(&position, Limits::new().with_time(std::time::Duration::ZERO));
    assert!(matches!(hurried, Err(Unfinished::Stopped(Stop::OutOfTime))));
    let cramped = prove(&position, Limits::new().with_memory(1 << 20));
    assert!(matches!(cramped, Err(Unfinished::Stopped(Stop::OutOfMemory))));
    let forced = position.clone().with_must_capture(true);
    assert!(matches!(prove(&forced, Limits::new()), Err(Unfinished::Unsupported(_))));
}
