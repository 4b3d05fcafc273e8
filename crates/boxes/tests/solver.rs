//! The solver against brute force, against values computed by other programs, and under limits.

use fastrand::Rng;
use napkin_boxes::{Position, Rim, Setup, Solver};
use napkin_game::{Game, Limits, Stop};
use std::collections::BTreeMap;
use std::time::Duration;

/// A string's two ends. 0 is the ground.
type Ends = [usize; 2];

/// The value of every subset of the strings, straight from the rules.
fn brute_force(strings: &[Ends]) -> Vec<i32> {
    let holds = |coin| -> usize {
        (0..strings.len()).filter(|&s| strings[s].contains(&coin)).map(|s| 1 << s).sum()
    };
    let coins = |&[a, b]: &Ends| {
        Vec::from_iter(
            [a, if a == b { 0 } else { b }].into_iter().filter(|&coin| coin != 0).map(holds),
        )
    };
    let ends: Vec<Vec<usize>> = strings.iter().map(coins).collect();
    let mut values = vec![0; 1 << strings.len()];
    for left in 1..values.len() {
        let cuts = (0..strings.len()).filter(|s| left >> s & 1 == 1).map(|s| {
            let after = left ^ 1 << s;
            match ends[s].iter().filter(|&&holding| holding & after == 0).count() as i32 {
                0 => -values[after],
                freed => freed + values[after],
            }
        });
        values[left] = cuts.max().unwrap();
    }
    values
}

fn coins(strings: impl IntoIterator<Item = Ends>) -> Position {
    let name = |coin| if coin == 0 { "ground".into() } else { format!("c{coin}") };
    let text = Vec::from_iter(strings.into_iter().map(|[a, b]| format!("{}-{}", name(a), name(b))))
        .join(" ");
    Position::read_coins(if text.is_empty() { "!" } else { &text }).unwrap()
}

fn board(text: &str, rim: Rim) -> Position {
    let mut setup = Setup::default();
    setup.rim = rim;
    Position::read_boxes(text, &setup).unwrap()
}

fn value(position: &Position) -> i32 {
    Solver::new().value(position, &mut Limits::new()).unwrap()
}

/// Chains of random lengths between a few junctions and the ground, some closing on themselves.
fn random_graph(rng: &mut Rng, size: usize) -> Vec<Ends> {
    let (junctions, longest) = (rng.usize(1..=7), rng.usize(0..=5));
    let (mut strings, mut next) = (Vec::new(), junctions + 1);
    while strings.len() < size {
        let mut ends = [(); 2].map(|()| rng.usize(0..=junctions));
        if rng.u8(..8) == 0 {
            (ends, next) = ([next; 2], next + 1);
        }
        let links = rng.usize(0..=longest).max(usize::from(ends == [0, 0]));
        let path = Vec::from_iter([ends[0]].into_iter().chain(next..next + links).chain([ends[1]]));
        strings.extend(path.windows(2).map(|pair| [pair[0], pair[1]]));
        next += links;
    }
    strings.truncate(size);
    strings
}

/// The strings of a rectangle, in OpenSpiel's order.
fn grid(rows: usize, columns: usize, torus: bool) -> Vec<Ends> {
    let (r, c) = (rows as isize, columns as isize);
    let cell = |y: isize, x: isize| match torus || (0..r).contains(&y) && (0..c).contains(&x) {
        true => (y.rem_euclid(r) * c + x.rem_euclid(c) + 1) as usize,
        false => 0,
    };
    let rim = isize::from(!torus);
    let across = (0..r + rim).flat_map(|y| (0..c).map(move |x| [cell(y - 1, x), cell(y, x)]));
    let down = (0..r).flat_map(|y| (0..c + rim).map(move |x| [cell(y, x - 1), cell(y, x)]));
    across.chain(down).collect()
}

fn one_line(rows: usize, columns: usize, drawn: impl IntoIterator<Item = bool>) -> String {
    format!(
        "{rows}x{columns}:{}",
        String::from_iter(drawn.into_iter().map(|drawn| if drawn { '1' } else { '0' }))
    )
}

#[test]
fn starts_match_the_reference() {
    for row in include_str!("data/starts.tsv").lines().skip(1) {
        let [game, rim, size, expected] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let rims = [Rim::Plain, Rim::Swedish, Rim::Icelandic, Rim::Torus];
        let position = match game {
            "boxes" => board(size, rims.into_iter().find(|own| own.to_string() == rim).unwrap()),
            _ => Position::read_triangles(size, &Setup::default()).unwrap(),
        };
        for threads in [1, 3] {
            let value = Solver::new().value(&position, &mut Limits::new().with_threads(threads));
            assert_eq!(value.unwrap().to_string(), expected, "{row}");
        }
    }
}

#[test]
fn every_line_of_the_reference_diagrams_matches() {
    for row in include_str!("data/positions.jsonl").lines() {
        let row: serde_json::Value = serde_json::from_str(row).unwrap();
        let position = board(row["diagram"].as_str().unwrap(), Rim::Plain);
        let (mut solver, limits) = (Solver::new(), &mut Limits::new());
        assert_eq!(solver.value(&position, limits).unwrap(), row["value"], "{position}");
        let best = solver.best(&position, limits).unwrap().unwrap();
        assert_eq!(row["moves"][position.write_move(&best)], row["value"], "{position}");
        let values = position.moves().into_iter().map(|line| {
            (position.write_move(&line), solver.line_value(&position, line, limits).unwrap())
        });
        assert_eq!(serde_json::json!(BTreeMap::from_iter(values)), row["moves"], "{position}");
    }
}

/// Subsets bring coins waiting to be taken, in every arrangement. One solver serves all the graphs,
/// so a key that confused two positions would show.
#[test]
fn graphs_match_brute_force() {
    let (mut rng, mut solver, limits) = (Rng::with_seed(1), Solver::new(), &mut Limits::new());
    for _ in 0..400 {
        let strings = random_graph(&mut rng, 17);
        let values = brute_force(&strings);
        for cuts in (0..10).cycle().take(100) {
            let left = (0..cuts)
                .fold(values.len() - 1, |left, _| left & !(1 << rng.usize(..strings.len())));
            let position =
                coins((0..strings.len()).filter(|s| left >> s & 1 == 1).map(|s| strings[s]));
            assert_eq!(solver.value(&position, limits), Ok(values[left]), "{position}");
            let best = solver.best(&position, limits).unwrap().unwrap();
            assert_eq!(
                solver.line_value(&position, best, limits),
                Ok(Some(values[left])),
                "{position}"
            );
        }
    }
}

/// Each graph is solved with many lengths of its chains, whose entries in the table bound each other.
#[test]
fn positions_a_few_coins_apart_match_brute_force() {
    let (mut rng, limits) = (Rng::with_seed(5), &mut Limits::new());
    for _ in 0..60 {
        // Coins 1 and 2 are junctions. A chain from 3 to 3 is a loose loop, often odd.
        let chains = [(); 5].map(|()| match rng.u8(..6) {
            0 => [3; 2],
            _ => [rng.usize(..=2), rng.usize(..=2)],
        });
        let mut solver = Solver::new();
        for _ in 0..40 {
            let (mut strings, mut next) = (Vec::new(), 4);
            for (index, mut ends) in chains.into_iter().enumerate() {
                if ends == [3; 2] {
                    (ends, next) = ([next; 2], next + 1);
                }
                let links = rng.usize(usize::from(ends == [0; 2])..=if index < 2 { 5 } else { 2 });
                let path = [ends[0]].into_iter().chain(next..next + links).chain([ends[1]]);
                strings.extend(Vec::from_iter(path).windows(2).map(|pair| [pair[0], pair[1]]));
                next += links;
            }
            if strings.len() <= 16 {
                let (expected, position) = (brute_force(&strings).pop(), coins(strings));
                assert_eq!(solver.value(&position, limits).ok(), expected, "{position}");
            }
        }
    }
}

#[test]
fn every_position_of_small_boards_matches_brute_force() {
    let (mut solver, limits) = (Solver::new(), &mut Limits::new());
    for (rows, columns, rim) in [
        (2, 3, Rim::Plain),
        (1, 4, Rim::Plain),
        (2, 3, Rim::Torus),
        (1, 5, Rim::Torus),
        (2, 4, Rim::Torus),
    ] {
        let strings = grid(rows, columns, rim == Rim::Torus);
        for (left, &expected) in brute_force(&strings).iter().enumerate() {
            let text = one_line(rows, columns, (0..strings.len()).map(|s| left >> s & 1 == 0));
            assert_eq!(solver.value(&board(&text, rim), limits), Ok(expected), "{text} {rim}");
        }
    }
}

#[test]
fn renaming_and_reordering_never_change_a_value() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..200 {
        let mut strings = random_graph(&mut rng, 26);
        let expected = value(&coins(strings.clone()));
        let mut names: Vec<usize> = (0..100).collect();
        rng.shuffle(&mut names[1..]);
        rng.shuffle(&mut strings);
        let copy =
            coins(strings.iter().map(|&[a, b]| {
                if rng.bool() { [names[a], names[b]] } else { [names[b], names[a]] }
            }));
        assert_eq!(value(&copy), expected, "{copy}");
    }
}

#[test]
fn rotating_and_mirroring_never_change_a_value() {
    let mut rng = Rng::with_seed(3);
    for _ in 0..60 {
        // Dots have even coordinates, and a line has one odd one.
        let mut marks =
            Vec::from_iter((0..9).map(|_| Vec::from_iter((0..11).map(|_| rng.u8(..100) < 42))));
        let values = Vec::from_iter((0..8).map(|step| {
            marks = match step % 2 {
                0 => Vec::from_iter(
                    (0..marks[0].len()).map(|x| Vec::from_iter(marks.iter().map(|row| row[x]))),
                ),
                _ => marks.iter().rev().cloned().collect(),
            };
            let lines = |odd: usize| {
                marks
                    .iter()
                    .skip(odd)
                    .step_by(2)
                    .flat_map(move |row| row.iter().skip(1 - odd).step_by(2))
            };
            value(&board(
                &one_line(marks.len() / 2, marks[0].len() / 2, lines(0).chain(lines(1)).copied()),
                Rim::Plain,
            ))
        }));
        assert_eq!(values, [values[0]; 8]);
    }
}

/// Too large for a packed key. The closed form is Buzzard and Ciere's, for a controlled value of at
/// least 2.
#[test]
fn large_endgames_match_the_closed_form() {
    let mut rng = Rng::with_seed(4);
    for _ in 0..30 {
        let (mut strings, mut next, mut controlled) = (Vec::new(), 1, 4);
        for piece in 0..rng.usize(10..40) {
            let is_loop = piece % 3 == 2;
            let len = if is_loop { 2 * rng.usize(3..8) } else { rng.usize(5..14) };
            strings.extend((next..next + len - 1).map(|coin| [coin, coin + 1]));
            let last = next + len - 1;
            strings.extend(if is_loop { vec![[last, next]] } else { vec![[0, next], [last, 0]] });
            controlled += len as i32 - if is_loop { 8 } else { 4 };
            next += len;
        }
        assert!(controlled >= 2);
        assert_eq!(value(&coins(strings)), -controlled);
    }
}

/// Two spare moves cancel, so only the parity of the count matters. This takes graphs past the
/// 32 edges of a skeleton.
#[test]
fn many_parallel_strings_play_like_few() {
    let base = [[1, 2], [2, 3], [3, 0], [2, 4], [4, 5], [5, 6], [6, 0], [1, 7], [7, 0]];
    for (few, many) in [(4, 300), (5, 271), (4, 40)] {
        let with = |count| [&base[..], &vec![[1, 0]; count]].concat();
        assert_eq!(Some(&value(&coins(with(many)))), brute_force(&with(few)).last());
    }
}

#[test]
fn a_search_short_of_memory_gets_the_same_answer() {
    let (position, mut ample) = (board("3x4", Rim::Plain), Limits::new());
    let (value, memory) = (Solver::new().value(&position, &mut ample).unwrap(), 8 << 20);
    assert!(ample.progress().memory > memory, "{:?}", ample.progress());
    for threads in [1, 2] {
        let mut limits = Limits::new().with_memory(memory).with_threads(threads);
        assert_eq!(Solver::new().value(&position, &mut limits), Ok(value));
    }
}

#[test]
fn limits_stop_a_search_and_leave_the_solver_sound() {
    let mut solver = Solver::new();
    for (size, threads) in [("5x5", 1), ("5x5", 2), ("20x20", 1)] {
        let position = board(size, Rim::Plain);
        let mut limits = Limits::new().with_time(Duration::from_millis(20)).with_threads(threads);
        assert_eq!(solver.value(&position, &mut limits), Err(Stop::OutOfTime));
        assert_eq!(
            solver.value(&position, &mut Limits::new().with_memory(3 << 20).with_threads(threads)),
            Err(Stop::OutOfMemory)
        );
        assert!(solver.known_value(&position).contains(&1));
    }
    assert_eq!(solver.value(&board("3x3", Rim::Plain), &mut Limits::new()), Ok(-3));
}
