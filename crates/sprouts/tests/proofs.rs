//! The checker's rules, the proofs that the solver writes, and forgeries, against brute force.

#[allow(dead_code)]
mod brute;
mod by_checker;
#[path = "../../checker/tests/forgery/mod.rs"]
mod forgery;

use brute::Drawing;
use by_checker::checkers_nimber;
use fastrand::Rng;
use forgery::{Forger, Judge};
use napkin_checker::sprouts::{Land, Nimbers};
use napkin_checker::writer::Unfinished;
use napkin_checker::{Worth, verify};
use napkin_game::database::Provenance;
use napkin_game::{Limits, Outcome, Stop};
use napkin_sprouts::{Convention, Position, Solver, spr};
use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

type Prove = fn(
    &mut Solver,
    &Position,
    &mut dyn std::io::Write,
    &mut Limits,
) -> Result<u64, Unfinished<Stop>>;

fn write(solver: &mut Solver, prove: Prove, text: &str) -> Result<String, Unfinished<Stop>> {
    let mut proof = Vec::new();
    prove(solver, &text.parse().unwrap(), &mut proof, &mut Limits::new())?;
    Ok(String::from_utf8(proof).unwrap())
}

fn proved(solver: &mut Solver, prove: Prove, text: &str) -> Worth {
    let proof = write(solver, prove, text).unwrap();
    verify(proof.as_bytes()).unwrap_or_else(|error| panic!("{text}: {error}")).claim.worth
}

/// Random play from a start until at most `lives` are left, or the game ends.
fn random_drawing(rng: &mut Rng, lives: usize) -> Drawing {
    let play = |drawing: &Drawing| rng.choice(drawing.children());
    let game = std::iter::successors(Some(Drawing::start(lives / 3 + 1)), play);
    game.take_while(|drawing| drawing.total_lives() >= lives).last().unwrap()
}

/// The land of a step.
fn read_drawing(text: &str) -> Drawing {
    let (mut drawing, mut names) = (Drawing { lives: vec![], regions: vec![] }, HashMap::new());
    for (r, region) in text.trim_end_matches('!').split('|').enumerate() {
        let spelt_out = |boundary| match str::strip_prefix(boundary, "0*") {
            Some(count) => vec!["0"; count.parse().unwrap()],
            None => vec![boundary],
        };
        drawing.regions.push(Vec::new());
        for (b, boundary) in region.split('.').flat_map(spelt_out).enumerate() {
            let spot = |(at, symbol): (usize, char)| {
                let scope = match symbol {
                    'A'..='Y' => [0; 3],
                    'a'..='l' => [r, b, 0],
                    _ => [r, b, at],
                };
                *names.entry((symbol, scope)).or_insert_with(|| {
                    drawing.lives.push(3 - symbol.to_digit(10).unwrap_or(2) as u8);
                    drawing.lives.len() - 1
                })
            };
            drawing.regions[r].push(boundary.chars().enumerate().map(spot).collect());
        }
    }
    // The other corner of a `2` lies where no move is left.
    let twos = names.iter().filter(|((symbol, _), _)| *symbol == '2');
    let mut twos = Vec::from_iter(twos.map(|(_, &spot)| vec![vec![spot]]));
    twos.sort();
    drawing.regions.extend(twos);
    drawing
}

#[derive(Default)]
struct Truth {
    nimber: u32,
    known: HashMap<String, u32>,
}

impl Judge for Truth {
    fn claim_is_true(&mut self, claim: &str) -> bool {
        let outcome = if self.nimber == 0 { "claim loss" } else { "claim win" };
        claim == outcome || claim == format!("claim nimber {}", self.nimber)
    }

    fn step_is_true(&mut self, words: &[&str]) -> bool {
        let mut nimber = |text: &str| read_drawing(text).nimber(&mut self.known);
        match *words {
            [left, "=", right, "+", heap, "at", ports] => {
                let [left, right] = [left, right].map(|side| nimber(&format!("{side}|2{ports}")));
                (left ^ right).to_string() == heap
            }
            _ => (nimber(words[0]).to_string() == words[2]) == (words[1] == "is"),
        }
    }

    fn reply(&self, words: &[&str], rng: &mut Rng) -> String {
        let sides = String::from_iter((0..rng.u8(..3)).map(|_| rng.digit(2)));
        let [from, to] = [(); 2].map(|()| rng.usize(1..=words[0].len()));
        format!("{from}-{to}:{sides}")
    }
}

/// A checker that overlooked a move would still accept every true proof, so this asks it to solve.
#[test]
fn the_checkers_rules_give_the_true_nimbers() {
    let (mut rng, mut truth, mut known) =
        (Rng::with_seed(1), HashMap::new(), Nimbers::new(Default::default()));
    let mut nimber =
        |text: &str| u32::from(checkers_nimber(&Land::all(text.parse().unwrap()), &mut known));
    for lives in (4..=9).cycle().take(120) {
        let drawing = random_drawing(&mut rng, lives).shuffled(&mut rng);
        assert_eq!(nimber(&drawing.to_string()), drawing.nimber(&mut truth), "{drawing}");
    }
    // Larger ones, and ones with twin boundaries or that no drawing has.
    let larger = (0..40).map(|_| random_drawing(&mut rng, 12).to_string());
    let odd = ["2.2.1.2.1.2", "12.12.21.12", "22.0.22.2.2", "1A.1B|2A.B.2", "A.B.C|A.B.C.0"];
    let mut solver = Solver::new();
    for text in larger.chain(odd.map(String::from)) {
        let expected = solver.nimber(&text.parse().unwrap(), &mut Limits::new()).unwrap();
        assert_eq!(nimber(&text), expected.0, "{text}");
    }
}

/// Lands too large to solve by brute force still have their options listed by it.
#[test]
fn the_checker_overlooks_no_option() {
    let proof = write(&mut Solver::new(), Solver::prove_outcome, "0*7").unwrap();
    let lands = proof.lines().filter(|line| line.contains(" is "));
    let lands = lands.map(|line| line.split(' ').next().unwrap());
    for text in
        lands.chain(["0*3.2.1.2.1.2", "12.12.21.12.A|0.A", "1a2a.1a2a.22.22", "1AB.1CD|ABCD"])
    {
        let land: Land = text.parse().unwrap();
        // Each option is kept as its number of lands, and a table in which just those are settled.
        let options = Vec::from_iter(land.position().moves().map(|mv| {
            let (sum, mut table) = (land.leaves(&mv), Nimbers::new(Default::default()));
            sum.iter().for_each(|land| table.settle(land, 0));
            (sum.len(), table)
        }));
        for child in read_drawing(text).children() {
            let sum = Land::all(child.to_string().parse().unwrap());
            let is_same = |(count, table): &(usize, Nimbers)| {
                *count == sum.len() && sum.iter().all(|land| table.fact(land).nimber.is_some())
            };
            assert!(options.iter().any(is_same), "{text} to {child}");
        }
    }
}

#[test]
fn the_reference_positions_have_proofs() {
    for row in include_str!("data/nimbers.tsv").lines().skip(1) {
        let (text, nimber) = row.split_once('\t').unwrap();
        let outcome = if nimber == "0" { Worth::Loss } else { Worth::Win };
        assert_eq!(proved(&mut Solver::new(), Solver::prove_outcome, text), outcome);
        let nimber = Worth::Nimber(nimber.parse().unwrap());
        assert_eq!(proved(&mut Solver::new(), Solver::prove_nimber, text), nimber);
    }
}

#[test]
fn equal_lands_cancel_without_a_step() {
    let proof = write(&mut Solver::new(), Solver::prove_nimber, "0*90.1A|2A+A2|0*90.A1").unwrap();
    let proved = verify(proof.as_bytes()).unwrap();
    assert_eq!((proved.claim.worth, proved.steps), (Worth::Nimber(0), 0));
}

/// More rules apply to these than the checker would try at once, some of them in several ways.
#[test]
fn a_position_far_from_its_simplest_form_has_a_proof() {
    let hung = ["1", "0.", "22.2", "1aa.", "0.2", "1.2.", "22.", "1212", "0.22.", "2.2.2.", "22"];
    let hung = String::from_iter(hung.iter().zip('A'..).map(|(own, port)| format!("|{own}{port}")));
    for text in [format!("ABCDEFGHIJK{hung}"), "A.B.C.D|2.A.E.F|1B|0.C|1DG|2G|0.E|22F".into()] {
        for convention in [Convention::Normal, Convention::Misere] {
            let solver = &mut Solver::with_convention(convention);
            let outcome = solver.outcome(&text.parse().unwrap(), &mut Limits::new()).unwrap();
            let worth = proved(solver, Solver::prove_outcome, &text);
            assert_eq!(worth == Worth::Win, outcome == Outcome::Win, "{text}");
        }
    }
}

#[test]
fn random_middle_games_have_proofs_even_when_memory_is_short() {
    let (mut rng, mut shrunk) = (Rng::with_seed(4), 0);
    for (lives, convention) in (14..34).zip([Convention::Normal, Convention::Misere].repeat(10)) {
        let position: Position = random_drawing(&mut rng, lives).to_string().parse().unwrap();
        let [mut roomy, mut tight] = [(); 2].map(|()| Limits::new());
        let write = |limits: &mut Limits| {
            let mut proof = Vec::new();
            Solver::with_convention(convention)
                .prove_outcome(&position, &mut proof, limits)
                .ok()?;
            Some(verify(&proof[..]).unwrap_or_else(|error| panic!("{position}: {error}")).claim)
        };
        let claim = write(&mut roomy).unwrap();
        tight = tight.with_memory(roomy.progress().memory / 4 * 3);
        shrunk += write(&mut tight).inspect(|own| assert_eq!(*own, claim)).iter().count();
    }
    assert!(shrunk > 4, "{shrunk}");
}

#[test]
fn no_forgery_passes_a_falsehood() {
    let (mut rng, mut truth, mut forger) = (Rng::with_seed(2), Truth::default(), Forger::default());
    for lives in (5..=8).cycle().take(80) {
        let drawing = random_drawing(&mut rng, lives);
        truth.nimber = drawing.nimber(&mut truth.known);
        let prove = if rng.bool() { Solver::prove_nimber } else { Solver::prove_outcome };
        let proof = write(&mut Solver::new(), prove, &drawing.to_string()).unwrap();
        forger.attack(&proof, &mut truth, &mut rng);
        if let Some(child) = rng.choice(drawing.children()) {
            truth.nimber = child.nimber(&mut truth.known);
            forgery::misapply(&proof, &child.to_string(), &mut truth);
        }
    }
    forger.assert_most_were_rejected();
}

#[test]
fn a_wrong_nimber_in_a_database_never_gets_into_a_proof() {
    let (mut solver, mut database) = (Solver::new(), Vec::new());
    write(&mut solver, Solver::prove_nimber, "0*5").unwrap();
    spr::save(&solver, &mut database).unwrap();
    let lines = Vec::from_iter(str::from_utf8(&database).unwrap().lines());
    let (mut rng, mut refuted) = (Rng::with_seed(3), 0);
    for line in &lines[1..] {
        let (land, nimber) = line.split_once(' ').unwrap();
        let wrong = format!("{land} {}", nimber.parse::<u8>().unwrap() ^ rng.u8(1..4));
        let kept = lines[1..].iter().copied().filter(|other| other != line && rng.bool());
        let text = Vec::from_iter([lines[0], &wrong].into_iter().chain(kept)).join("\n");
        let (mut solver, trust) = (Solver::new(), &mut Provenance::trusting());
        let Ok(()) = spr::load(&mut solver, trust, text.as_bytes(), &mut Limits::new()) else {
            continue;
        };
        match write(&mut solver, Solver::prove_nimber, "0*5") {
            Ok(proof) => {
                assert_eq!(verify(proof.as_bytes()).unwrap().claim.worth, Worth::Nimber(1))
            }
            Err(Unfinished::Contradiction) => refuted += 1,
            Err(error) => panic!("{wrong}: {error}"),
        }
    }
    assert!(refuted > 5, "{refuted}");
}

#[test]
fn writing_obeys_limits_and_leaves_them_as_they_were() {
    let (mut solver, position) = (Solver::new(), "0*9".parse().unwrap());
    assert_eq!(proved(&mut solver, Solver::prove_outcome, "0*9"), Worth::Win);
    for (mut limits, expected) in [
        (Limits::new().with_time(Duration::ZERO), Stop::OutOfTime),
        (Limits::new().with_cancel(Arc::new(true.into())), Stop::Cancelled),
        (Limits::new().with_memory(20_000), Stop::OutOfMemory),
    ] {
        let memory = limits.memory();
        let stopped = solver.prove_outcome(&position, &mut Vec::new(), &mut limits);
        assert!(matches!(stopped, Err(Unfinished::Stopped(stop)) if stop == expected));
        assert_eq!(limits.memory(), memory);
    }
}
