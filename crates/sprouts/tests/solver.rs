//! The solver against brute force, against values computed by other programs, and under limits.

mod brute;

use brute::Drawing;
use fastrand::Rng;
use napkin_game::{Game, Limits, Outcome, Stop};
use napkin_search::cluster::WorkerLink;
use napkin_sprouts::{Position, Solver, Sprouts};
use napkin_testkit::cluster::with_threads;
use std::collections::{BTreeSet, HashMap};
use std::time::Duration;

fn read(text: &str) -> Position {
    text.parse().unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn nimber(solver: &mut Solver, text: &str) -> u32 {
    solver.nimber(&read(text), &mut Limits::new()).unwrap().0
}

fn outcome(text: &str) -> Outcome {
    Solver::new().outcome(&read(text), &mut Limits::new()).unwrap()
}

fn rows(table: &str) -> impl Iterator<Item = (&str, &str)> {
    table.lines().skip(1).map(|row| row.split_once('\t').unwrap())
}

/// Random play from a start until at most `lives` are left, or the game ends.
fn random_drawing(rng: &mut Rng, spots: usize, lives: usize) -> Drawing {
    let mut drawing = Drawing::start(spots);
    while drawing.total_lives() > lives
        && let Some(child) = rng.choice(drawing.children())
    {
        drawing = child;
    }
    drawing
}

#[test]
fn nimbers_match_the_reference() {
    for (position, expected) in rows(include_str!("data/nimbers.tsv")) {
        assert_eq!(nimber(&mut Solver::new(), position).to_string(), expected, "{position}");
        assert_eq!(outcome(position) == Outcome::Loss, expected == "0", "{position}");
    }
}

#[test]
fn outcomes_match_the_reference() {
    for (position, expected) in rows(include_str!("data/outcomes.tsv")) {
        assert_eq!(outcome(position).to_string(), expected, "{position}");
    }
}

#[test]
fn starts_to_twenty_match_the_published_nimbers() {
    let mut solver = Solver::new();
    for spots in 1..=20 {
        let expected = u32::from(spots % 6 >= 3);
        assert_eq!(nimber(&mut solver, &format!("0*{spots}")), expected, "{spots} spots");
    }
}

#[test]
fn nimbers_match_brute_force() {
    let (mut rng, mut known) = (Rng::with_seed(1), HashMap::new());
    let mut seen = BTreeSet::new();
    for _ in 0..400 {
        let spots = rng.usize(2..=7);
        let drawing = random_drawing(&mut rng, spots, 8 + spots / 3);
        let expected = drawing.nimber(&mut known);
        assert_eq!(nimber(&mut Solver::new(), &drawing.to_string()), expected, "{drawing}");
        seen.insert(expected);
    }
    assert!(seen.len() >= 5, "too few kinds of position: {seen:?}");
}

#[test]
fn spelling_never_changes_a_nimber() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..150 {
        let spots = rng.usize(5..=10);
        let drawing = random_drawing(&mut rng, spots, 16);
        let expected = nimber(&mut Solver::new(), &drawing.to_string());
        for _ in 0..3 {
            let mut names: Vec<usize> = (1..40).collect();
            rng.shuffle(&mut names);
            let text = drawing.shuffled(&mut rng).spell(|index| names[index]);
            assert_eq!(nimber(&mut Solver::new(), &text), expected, "{drawing} as {text}");
        }
    }
}

/// Too large for brute force to the end, so this compares one move at a time.
#[test]
fn options_match_the_rules_in_larger_positions() {
    let (mut rng, mut solver) = (Rng::with_seed(3), Solver::new());
    for _ in 0..150 {
        let drawing = random_drawing(&mut rng, 8, 17);
        let options = solver.options(&read(&drawing.to_string()), &mut Limits::new()).unwrap();
        let mut summary = |position: &Position| {
            let reduced = solver.reduce(position).to_string();
            let mut symbols: Vec<char> =
                reduced.chars().map(|c| if c.is_alphabetic() { 'x' } else { c }).collect();
            symbols.sort_unstable();
            (String::from_iter(symbols), nimber(&mut solver, &reduced))
        };
        let found: BTreeSet<_> = options.iter().map(&mut summary).collect();
        let expected: BTreeSet<_> =
            drawing.children().iter().map(|child| summary(&read(&child.to_string()))).collect();
        assert_eq!(found, expected, "{drawing}");
    }
}

#[test]
fn the_played_game_obeys_the_mex_rule() {
    let (mut rng, mut solver) = (Rng::with_seed(4), Solver::new());
    let mut nimber =
        |game: &Sprouts| solver.nimber(&game.position(), &mut Limits::new()).unwrap().0;
    for spots in (1..=6).cycle().take(60) {
        let (mut game, mut length) = (Sprouts::new(spots).unwrap(), 0);
        loop {
            let play = |mv| {
                let mut child = game.clone();
                child.play(mv).unwrap();
                child
            };
            let moves = game.moves();
            let children: Vec<_> = moves.iter().map(play).collect();
            let options: Vec<_> = children.iter().map(&mut nimber).collect();
            assert_eq!(Some(nimber(&game)), (0..).find(|n| !options.contains(n)), "{game}");
            let Some(child) = rng.choice(children) else { break };
            (game, length) = (child, length + 1);
        }
        assert!((2 * spots..3 * spots).contains(&length), "{game}");
    }
}

#[test]
fn the_move_found_wins() {
    for (position, _) in rows(include_str!("data/nimbers.tsv")) {
        let (mut solver, limits) = (Solver::new(), &mut Limits::new());
        let options = solver.options(&read(position), limits).unwrap();
        match solver.find_lost(&options, limits).unwrap() {
            Some(best) => {
                assert_eq!(outcome(&options[best].to_string()), Outcome::Loss, "{position}")
            }
            None => assert_eq!(outcome(position), Outcome::Loss, "{position}"),
        }
    }
}

#[test]
fn two_spots_have_two_first_moves() {
    let options = Solver::new().options(&read("0*2"), &mut Limits::new()).unwrap();
    assert_eq!(Vec::from_iter(options.iter().map(Position::to_string)), ["0.AB|AB", "1a1a"]);
}

#[test]
fn a_search_short_of_memory_drops_tables_and_gets_the_same_answer() {
    let (position, mut roomy) = (read("0*18"), Limits::new());
    assert_eq!(Solver::new().outcome(&position, &mut roomy), Ok(Outcome::Loss));
    for threads in [1, 2] {
        let quarter = roomy.progress().memory / 4;
        let mut tight = Limits::new().with_memory(quarter).with_threads(threads);
        assert_eq!(Solver::new().outcome(&position, &mut tight), Ok(Outcome::Loss));
        assert!(tight.progress().memory <= quarter);
    }
}

#[test]
fn threads_find_the_same_nimbers_as_one() {
    let mut rng = Rng::with_seed(5);
    for threads in (2..=5).cycle().take(12) {
        let drawing = random_drawing(&mut rng, 7, 18).to_string();
        let found = Solver::new().nimber(&read(&drawing), &mut Limits::new().with_threads(threads));
        assert_eq!(found.unwrap().0, nimber(&mut Solver::new(), &drawing), "{drawing}");
    }
    for (position, expected) in rows(include_str!("data/outcomes.tsv")) {
        let found = Solver::new().outcome(&read(position), &mut Limits::new().with_threads(3));
        assert_eq!(found.unwrap().to_string(), expected, "{position}");
    }
}

#[test]
fn limits_stop_a_search_and_leave_the_solver_sound() {
    let mut solver = Solver::new();
    // Forty different boundaries can be shared out in more ways than could ever be listed.
    let crowded =
        Vec::from_iter((1..=40).map(|n| "1".repeat(n % 5 + 1) + &"2".repeat(n / 5))).join(".");
    for position in ["0*60", "0*200", &crowded].map(read) {
        let mut limits = Limits::new().with_time(Duration::from_millis(20));
        assert_eq!(solver.outcome(&position, &mut limits), Err(Stop::OutOfTime));
        let mut limits = Limits::new().with_memory(1 << 20);
        assert_eq!(solver.outcome(&position, &mut limits), Err(Stop::OutOfMemory));
    }
    assert_eq!(nimber(&mut solver, "0*11"), 1);
}

/// One cluster serves all the positions, so jobs outlive the questions that they were for.
#[test]
fn a_cluster_finds_what_one_solver_does() {
    use napkin_sprouts::Convention::{Misere, Normal};
    for (convention, workers, threads, megabytes) in
        [(Normal, 1, 1, 4), (Normal, 5, 2, 99), (Misere, 3, 1, 99)]
    {
        let limits = || Limits::new().with_threads(threads).with_memory(megabytes << 20);
        let work = |link: WorkerLink| Solver::for_rules(link.rules()).unwrap().work(link, limits());
        with_threads(workers, work, |cluster| {
            let [mut spread, mut alone] = [convention; 2].map(Solver::with_convention);
            spread.lead(cluster);
            let (mut rng, mut limits) = (Rng::with_seed(workers as u64), limits());
            let spots = if convention == Normal { 13 } else { 9 };
            for _ in 0..6 {
                let position = read(&random_drawing(&mut rng, spots, 3 * spots - 2).to_string());
                let expected = alone.nimber(&position, &mut Limits::new());
                assert_eq!(spread.nimber(&position, &mut limits), expected, "{position}");
            }
            assert!(limits.progress().nodes > 5000, "{:?}", limits.progress());
        });
    }
}
