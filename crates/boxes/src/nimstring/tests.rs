use super::*;
use crate::board::GROUND;
use crate::{Rim, Setup};
use fastrand::Rng;

/// Nimstring by its rules alone, beside a heap of Nim: for each set of strings, whether the mover wins.
pub fn brute_force(game: &Position, heap: usize) -> Vec<bool> {
    let strings = Vec::from_iter(game.undrawn().map(|line| game.board.strings[line.index()]));
    let on = |coin| {
        (0..).zip(&strings).filter(|(_, ends)| ends.contains(&coin)).map(|(at, _)| 1 << at).sum()
    };
    let others = |coin| if coin == GROUND { 0 } else { on(coin) };
    let neighbours: Vec<[usize; 2]> = strings.iter().map(|ends| ends.map(others)).collect();
    let mut wins_by_heap = vec![false; 1 << strings.len()];
    let mut wins = Vec::new();
    for _ in 0..=heap {
        wins = wins_by_heap.clone();
        for set in 1..wins.len() {
            wins[set] |= (0..strings.len()).filter(|at| set >> at & 1 == 1).any(|at| {
                let captures = neighbours[at].iter().any(|others| others & set == 1 << at);
                wins[set ^ 1 << at] == captures
            });
        }
        wins_by_heap.iter_mut().zip(&wins).for_each(|(by_heap, wins)| *by_heap |= !wins);
    }
    wins
}

/// Checks the positions of random games from a start, and adds their values to `seen`.
fn check(start: &Position, solver: &mut NimstringSolver, rng: &mut Rng, seen: &mut Vec<NimValue>) {
    // A position has the nimber n if it is lost beside a heap of n. None here has one above 7.
    let (wins, limits) =
        ([0, 1, 2, 3, 4, 5, 6, 7].map(|heap| brute_force(start, heap)), &mut Limits::new());
    let expected = |game: &Position| {
        let bit = |(at, line): (usize, Line)| usize::from(!game.drawn[line.index()]) << at;
        let set: usize = start.undrawn().enumerate().map(bit).sum();
        (0..)
            .zip(&wins)
            .find(|(_, wins)| !wins[set])
            .map_or(NimValue::Loony, |(heap, _)| NimValue::Nimber(heap))
    };
    for _ in 0..10 {
        let mut game = start.clone();
        while game.to_move().is_some() {
            let value = solver.value(&game, limits).unwrap();
            assert_eq!(value, expected(&game), "{game}");
            let parts = solver.components(&game, limits).into_iter().map(|own| own.value.unwrap());
            assert_eq!(parts.reduce(BitXor::bitxor), Some(value), "{game}");
            let (after, taken) = game.after(solver.best(&game, limits).unwrap().unwrap()).unwrap();
            assert_eq!(expected(&after).is_win() == (taken > 0), value.is_win(), "{game}");
            seen.push(value);
            let safe = Vec::from_iter(Graph::new(&game).safe_lines());
            game.play(&rng.choice(safe).or(rng.choice(game.moves())).unwrap()).unwrap();
        }
    }
}

fn assert_varied(seen: &[NimValue]) {
    let values = [0, 1, 2, 3].map(NimValue::Nimber);
    assert!(values.iter().chain([&NimValue::Loony]).all(|value| seen.contains(value)));
}

#[test]
fn values_on_boards_are_those_of_a_brute_force() {
    let (mut rng, mut solver, mut seen) =
        (Rng::with_seed(1), NimstringSolver::default(), Vec::new());
    let boards = [
        ("3x3", Rim::Plain),
        ("4x4", Rim::Swedish),
        ("3x4", Rim::Icelandic),
        ("3x3", Rim::Torus),
        ("2x4", Rim::Torus),
        ("1x6", Rim::Torus),
    ];
    for (size, rim) in boards.into_iter().cycle().take(24) {
        let mut start = Position::read_boxes(size, &Setup { rim, ..Setup::default() }).unwrap();
        while start.undrawn().count() > 15 {
            let safe = Vec::from_iter(Graph::new(&start).safe_lines());
            start.play(&rng.choice(safe).or(rng.choice(start.moves())).unwrap()).unwrap();
        }
        check(&start, &mut solver, &mut rng, &mut seen);
    }
    assert_varied(&seen);
}

#[test]
fn values_on_graphs_with_loops_short_cycles_and_crowded_coins_are_too() {
    let (mut rng, mut solver, mut seen) =
        (Rng::with_seed(1), NimstringSolver::default(), Vec::new());
    for _ in 0..150 {
        let coins = rng.u8(2..9);
        let mut string = |_| match [rng.u8(..coins), rng.u8(..coins + 2)] {
            [a, b] if b >= coins => format!("c{a}-ground "),
            [a, b] => format!("c{a}-c{b} "),
        };
        let start = Position::read_coins(&String::from_iter((0..12).map(&mut string))).unwrap();
        check(&start, &mut solver, &mut rng, &mut seen);
    }
    assert_varied(&seen);
}
