//! What a solver tells another of: through a database, or in a cluster.

use fastrand::Rng;
use napkin_boxes::{Position, Setup, Solver};
use napkin_game::database::{Provenance, Store};
use napkin_game::{Limits, database};
use napkin_testkit::cluster::with_threads;

fn board(text: &str) -> Position {
    Position::read_boxes(text, &Setup::default()).unwrap()
}

fn saved(position: &Position) -> String {
    let (mut solver, mut file) = (Solver::for_database(), Vec::new());
    solver.value(position, &mut Limits::new()).unwrap();
    Provenance::checking().save(&mut solver, &mut file).unwrap();
    String::from_utf8(file).unwrap()
}

fn load(entry: &str) -> Result<Solver, String> {
    let mut file = Vec::new();
    database::write(&mut file, "coins usual", [entry].iter()).unwrap();
    let mut solver = Solver::for_database();
    let loaded = Provenance::checking().load(&mut solver, &file[..], &mut Limits::new());
    loaded.map(|()| solver).map_err(|error| error.to_string())
}

/// An entry's position with every coin and string written out, as the manual describes it.
fn spelled_out<'a>(parts: impl Iterator<Item = &'a str>) -> Position {
    let mut strings = Vec::new();
    for (index, part) in parts.enumerate() {
        let fields = Vec::from_iter(part.split(':'));
        let coins = (0..fields[1].parse().unwrap()).map(|coin: u16| format!("c{index}x{coin}"));
        let name = |end| if end == "0" { "ground".into() } else { format!("j{end}") };
        let (a, b) = fields[0].split_once('-').unwrap_or(("0", "0"));
        let path = match fields[0] {
            "ring" => Vec::from_iter(coins.clone().chain(coins.take(1))),
            _ => [name(a)].into_iter().chain(coins).chain([name(b)]).collect(),
        };
        strings.extend(path.windows(2).map(|ends| ends.join("-")));
    }
    Position::read_coins(&strings.join(" ")).unwrap()
}

#[test]
fn every_saved_bound_is_right_and_answers_again() {
    let (mut judge, mut checked) = (Solver::new(), 0);
    // The long board has more edges than the solver's lanes.
    for position in [board("3x4"), board("1x12")] {
        let file = saved(&position);
        for entry in file.lines().skip(2).filter(|line| !line.starts_with("end")) {
            let mut words = entry.split(' ');
            let [lower, upper, _] = [(); 3].map(|()| words.next().unwrap().parse().unwrap());
            let value = judge.value(&spelled_out(words), &mut Limits::new()).unwrap();
            assert!((lower..=upper).contains(&value), "{entry}, but the value is {value}");
            checked += 1;
        }
        let limits = &mut Limits::new();
        let mut copy = Solver::for_database();
        Provenance::checking().load(&mut copy, file.as_bytes(), limits).unwrap();
        assert_eq!(copy.value(&position, limits), judge.value(&position, &mut Limits::new()));
        assert_eq!(limits.progress().nodes, 0);
    }
    assert!(checked > 100, "{checked}");
}

#[test]
fn false_hints_change_no_value_and_are_found_out() {
    let (mut rng, mut judge, limits) = (Rng::with_seed(1), Solver::new(), &mut Limits::new());
    let (mut solver, mut claims) = (Solver::for_database(), Vec::new());
    for entry in saved(&board("3x4")).lines().skip(2).filter(|line| !line.starts_with("end")) {
        let [lower, upper, rest] = Vec::from_iter(entry.splitn(3, ' '))[..] else { panic!() };
        let shift = rng.i32(-4..=4);
        let [lower, upper] = [lower, upper].map(|bound| bound.parse::<i32>().unwrap() + shift);
        let value = judge.value(&spelled_out(rest.split(' ').skip(1)), limits).unwrap();
        let entry = format!("{lower} {upper} {rest}");
        solver.hint(&entry, limits).unwrap();
        claims.push((entry, (lower..=upper).contains(&value)));
    }
    assert!(
        [true, false].iter().all(|&own| claims.iter().filter(|claim| claim.1 == own).count() > 20)
    );
    assert_eq!(solver.value(&board("3x4"), limits), judge.value(&board("3x4"), limits));
    for (entry, is_true) in claims {
        assert_ne!(solver.confirm(&entry), Some(!is_true), "{entry}");
        assert_eq!(solver.check(&entry, limits), Ok(is_true), "{entry}");
        assert_eq!(solver.confirm(&entry), Some(is_true), "{entry}");
    }
}

#[test]
fn bounds_of_the_wrong_parity_change_no_value() {
    for bounds in ["-3 -2", "-4 -3", "-4 -2"] {
        let mut solver = load(&format!("{bounds} 9 chain:3")).unwrap();
        let chain = spelled_out(["chain:3"].into_iter());
        assert_eq!(solver.value(&chain, &mut Limits::new()), Ok(-3), "{bounds}");
    }
}

#[test]
fn faults_are_placed_and_no_damage_panics() {
    for (entry, expected) in [
        ("3 1 9 chain:3", "line 3, column 3: expected two bounds"),
        ("1 1 9 0-0:3:0", "column 7: expected an edge"),
        ("1 1 9 ring:1", "column 7: expected an edge"),
        ("1 1 9 0-1:0:0 0-1:2:0", "fewer than three strings"),
        ("1 1 9 chain:600 chain:600", "column 17: the position has too many"),
        ("5 7 9 chain:3", "contradicts"),
    ] {
        let message = load(entry).err().unwrap();
        assert!(message.contains(expected), "{entry}: {message}");
    }
    let (mut rng, file) = (Rng::with_seed(1), saved(&board("3x3")));
    let entries = Vec::from_iter(file.lines().skip(2));
    let loaded = (0..300).filter(|_| {
        let mut entry = rng.choice(&entries).unwrap().as_bytes().to_vec();
        let at = rng.usize(..entry.len());
        entry[at] = *rng.choice(b"0123459-: ").unwrap();
        load(str::from_utf8(&entry).unwrap()).is_ok()
    });
    assert!((30..270).contains(&loaded.count()));
}

#[test]
fn a_cluster_finds_what_one_solver_does() {
    let (mut rng, mut alone) = (Rng::with_seed(1), Solver::new());
    for (workers, threads) in [(1, 1), (3, 2)] {
        let work = |link| Solver::new().work(link, &mut Limits::new().with_threads(threads));
        with_threads(workers, work, |cluster| {
            let (mut spread, limits) = (Solver::new(), &mut Limits::new());
            spread.lead(cluster);
            for (size, lines, drawn) in [("3x4", 31, 0), ("4x4", 40, 7), ("3x5", 38, 6)] {
                let mut lines =
                    Vec::from_iter((0..lines).map(|line| if line < drawn { '1' } else { '0' }));
                rng.shuffle(&mut lines);
                let position = board(&format!("{size}:{}", String::from_iter(lines)));
                let value = alone.value(&position, &mut Limits::new()).unwrap();
                assert_eq!(spread.value(&position, limits), Ok(value), "{position}");
                let best = spread.best(&position, limits).unwrap().unwrap();
                assert_eq!(alone.line_value(&position, best, &mut Limits::new()), Ok(Some(value)));
            }
            assert!(limits.progress().nodes > 200_000, "{:?}", limits.progress());
        });
    }
}
