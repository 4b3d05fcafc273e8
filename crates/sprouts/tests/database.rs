//! Databases, in both formats.

use Format::{Napkin, Spr};
use fastrand::Rng;
use napkin_game::database::{Provenance, Store};
use napkin_game::{Limits, Outcome};
use napkin_sprouts::{Convention, DatabaseError, Nimber, Position, Solver, spr};

#[derive(Clone, Copy)]
enum Format {
    Napkin,
    Spr,
}

/// With every entry taken as true.
fn load(text: impl AsRef<[u8]>, format: Format) -> Result<Solver, DatabaseError> {
    let (mut solver, mut trust, limits) =
        (Solver::new(), Provenance::trusting(), &mut Limits::new());
    match format {
        Napkin => trust.load(&mut solver, text.as_ref(), limits)?,
        Spr => spr::load(&mut solver, &mut trust, text.as_ref(), limits)?,
    }
    Ok(solver)
}

fn save(solver: &mut Solver, format: Format) -> String {
    let mut bytes = Vec::new();
    match format {
        Napkin => _ = Provenance::checking().save(solver, &mut bytes).unwrap(),
        Spr => _ = spr::save(solver, &mut bytes).unwrap(),
    }
    String::from_utf8(bytes).unwrap()
}

fn entries(solver: &Solver) -> Vec<String> {
    let mut entries = Vec::new();
    let mut keep = |entry: &str| {
        entries.push(entry.to_owned());
        Ok(())
    };
    solver.each_entry(&mut keep).unwrap();
    entries
}

fn solved(position: &Position) -> Solver {
    let mut solver = Solver::new();
    solver.outcome(position, &mut Limits::new()).unwrap();
    solver
}

fn refusal(text: &str, format: Format) -> String {
    match load(text, format) {
        Err(DatabaseError::Invalid(error) | DatabaseError::OtherKind(error)) => error.to_string(),
        _ => panic!("accepted {text:?}"),
    }
}

#[test]
fn a_loaded_database_answers_without_searching() {
    let position = "0*8".parse().unwrap();
    let mut solver = solved(&position);
    for format in [Napkin, Spr] {
        let (mut copy, mut limits) =
            (load(save(&mut solver, format), format).unwrap(), Limits::new());
        assert_eq!(copy.outcome(&position, &mut limits), Ok(Outcome::Loss));
        assert_eq!(limits.progress().nodes, 0);
    }
}

#[test]
fn every_saved_nimber_is_right() {
    let text = save(&mut solved(&"0*11".parse().unwrap()), Napkin);
    let (mut fresh, mut checked) = (Solver::new(), 0);
    for line in text.lines().skip(2).filter(|line| !line.starts_with("end")) {
        let (land, fact) = line.split_once(' ').unwrap();
        let nimber = fresh.nimber(&land.parse().unwrap(), &mut Limits::new()).unwrap().to_string();
        let holds = fact
            .strip_prefix("not ")
            .map_or(fact == nimber, |list| list.split(' ').all(|other| other != nimber));
        assert!(holds, "{line}, but the nimber is {nimber}");
        checked += 1;
    }
    assert!(checked > 300);
}

#[test]
fn a_search_short_of_memory_keeps_all_that_was_loaded() {
    let text = save(&mut solved(&"0*7".parse().unwrap()), Napkin);
    let mut solver = load(&text, Napkin).unwrap();
    let mut tight = Limits::new().with_memory(3 << 20);
    assert_eq!(solver.outcome(&"0*15".parse().unwrap(), &mut tight), Ok(Outcome::Win));
    let after = save(&mut solver, Napkin);
    let tally = load(&after, Napkin).unwrap().tally();
    let mut both = load(&after, Napkin).unwrap();
    Provenance::trusting().load(&mut both, text.as_bytes(), &mut Limits::new()).unwrap();
    assert_eq!(both.tally(), tally);
    assert!(tally.solved + tally.partly_solved < tight.progress().nodes as usize / 2);
}

#[test]
fn format_one_opens() {
    let mut solver = load(include_str!("data/format-1.db"), Napkin).unwrap();
    let mut limits = Limits::new();
    assert_eq!(solver.nimber(&"0*3".parse().unwrap(), &mut limits), Ok(Nimber(1)));
    assert_eq!(limits.progress().nodes, 0);
    assert!(solver.tally().partly_solved > 0);
}

#[test]
fn other_line_endings_do_no_damage() {
    let mut solver = solved(&"0*4".parse().unwrap());
    for format in [Napkin, Spr] {
        let text = format!("\u{feff}{}\r\n", save(&mut solver, format).replace('\n', " \r\n"));
        assert_eq!(load(text, format).unwrap().tally().solved, solver.tally().solved);
    }
}

#[test]
fn any_cut_or_changed_byte_is_noticed() {
    let text = save(&mut solved(&"0*3".parse().unwrap()), Napkin).trim_end().as_bytes().to_vec();
    for at in 0..text.len() {
        assert!(load(&text[..at], Napkin).is_err(), "cut at {at}");
        for flip in [1, 2, 0x20, 0x80] {
            let mut damaged = text.clone();
            damaged[at] ^= flip;
            assert!(load(&damaged, Napkin).is_err(), "byte {at} flipped by {flip}");
        }
    }
}

#[test]
fn faults_are_placed_and_explained() {
    for (text, format, expected) in [
        ("", Napkin, "line 1, column 1: the file is empty"),
        ("napkin database 3\n", Napkin, "newer napkin"),
        ("[Positions+Nimber]\n", Napkin, "imported first"),
        (
            "napkin database 1\nsprouts misere sphere\n",
            Napkin,
            "line 2, column 1: the database is not for the rules",
        ),
        ("[Lands]\n", Spr, "has the heading `[Positions+Nimber]`"),
        ("[Misere_Complex:Losing_Position+Rcts]\n", Spr, "GLOP's database of misère play"),
        ("[WinLoss_Misere:Losing_Position]\n", Spr, "GLOP's database of misère play"),
        ("[Position+Rct]\n", Spr, "GLOP's database of misère play"),
        ("napkin database 1\n", Spr, "needs no import"),
        ("0*2 not 1\n", Spr, "expected a land"),
        (
            "napkin database 2\nsprouts normal sphere\n imported 0*2 x\n",
            Napkin,
            "line 3, column 15",
        ),
        ("[Positions+Nimber]\n0*2\n", Spr, "line 2, column 1: expected a land"),
        ("[Positions+Nimber]\n0*2 x\n", Spr, "line 2, column 5: expected a nimber"),
        ("[Positions+Nimber]\n0*2 6\n", Spr, "too few lives"),
        ("[Positions+Nimber]\n0+0*2 0\n", Spr, "sum of lands"),
        ("[Positions+Nimber]\n 1abab 0\n", Spr, "line 2, column 5: the pairs"),
        ("[Positions+Nimber]\n12 1\n21 0\n", Spr, "line 3, column 4: this contradicts"),
        ("[Positions+Nimber]\n0.2A|2A 1\n2A|2A 1\n", Spr, "two equivalent lands contradict"),
    ] {
        let message = refusal(text, format);
        assert!(message.contains(expected), "{text:?}: {message}");
    }
}

#[test]
fn an_export_is_spelt_as_spots_spells() {
    let mut solver =
        load("[Positions+Nimber]\nDC|BA.CD|AB 3\nA.0|A1.0*2 1\nAB|aBAa2 3\n", Spr).unwrap();
    assert_eq!(
        save(&mut solver, Spr),
        "[Positions+Nimber]\n0*2.1A|0.A 1\n2aABa|AB 3\nAB.CD|AB|CD 3\n"
    );
}

#[test]
fn a_file_of_nimbers_needs_no_heading() {
    assert_eq!(load("0*3 1\n0*2.AB|AB 2\n", Spr).unwrap().tally().solved, 2);
}

/// The entries of a real search, with one in `rarity` given another nimber.
fn falsified(entries: &[String], rarity: u8, rng: &mut Rng) -> Vec<(String, bool)> {
    let solved = entries.iter().filter(|entry| !entry.contains("not"));
    let falsify = |entry: &String| {
        let (land, nimber) = entry.split_once(' ').unwrap();
        let change = u8::from(rng.u8(..rarity) == 0);
        (format!("{land} {}", nimber.parse::<u8>().unwrap() ^ change), change == 0)
    };
    solved.map(falsify).collect()
}

#[test]
fn false_hints_change_no_answer_and_are_found_out() {
    let (mut rng, limits) = (Rng::with_seed(1), &mut Limits::new());
    for (convention, start) in [(Convention::Normal, "0*11"), (Convention::Misere, "0*9")] {
        let (mut honest, position) = (Solver::with_convention(convention), start.parse().unwrap());
        let nimber = honest.nimber(&position, limits);
        for rarity in [1, 2, 10, 50] {
            let (mut solver, mut claims) = (
                Solver::with_convention(convention),
                falsified(&entries(&honest), rarity, &mut rng),
            );
            claims.retain(|(entry, _)| solver.hint(entry, limits).is_ok());
            assert!(claims.len() > 30);
            assert_eq!(solver.nimber(&position, limits), nimber);
            for (entry, is_true) in claims {
                assert_ne!(solver.confirm(&entry), Some(!is_true), "{entry}");
                assert_eq!(solver.check(&entry, limits), Ok(is_true), "{entry}");
                assert_eq!(solver.confirm(&entry), Some(is_true), "{entry}");
            }
        }
    }
}

#[test]
fn true_hints_shorten_the_search() {
    let (position, mut guided) = ("0*14".parse().unwrap(), Solver::new());
    let (mut plain, [mut alone, mut helped]) = (Solver::new(), [Limits::new(), Limits::new()]);
    let outcome = plain.outcome(&position, &mut alone);
    entries(&plain).iter().for_each(|entry| _ = guided.hint(entry, &mut helped).unwrap());
    assert_eq!(guided.outcome(&position, &mut helped), outcome);
    assert!((1..alone.progress().nodes * 3 / 4).contains(&helped.progress().nodes));
}
