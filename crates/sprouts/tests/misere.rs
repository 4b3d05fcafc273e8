//! Misère play: the solver, its databases, its proofs and the opponent.

#[allow(dead_code)]
mod brute;

use brute::Drawing;
use fastrand::Rng;
use napkin_checker::sprouts::{Land, Outcomes, Term};
use napkin_checker::{Error, Worth, verify};
use napkin_game::database::Provenance;
use napkin_game::opponent::{Level, Opponent};
use napkin_game::{Game, Limits, Outcome, Player};
use napkin_sprouts::{Computer, Convention, Position, Solver, Sprouts, spr};
use std::collections::HashMap;

/// The first player's results from 1 spot on (OEIS A164950).
const PUBLISHED: &str = "WLLLWWLLLWWWLL";

fn solver() -> Solver {
    Solver::with_convention(Convention::Misere)
}

fn wins(solver: &mut Solver, text: &str) -> bool {
    solver.outcome(&text.parse().unwrap(), &mut Limits::new()).unwrap() == Outcome::Win
}

fn proof(text: &str) -> String {
    let mut proof = Vec::new();
    solver().prove_outcome(&text.parse().unwrap(), &mut proof, &mut Limits::new()).unwrap();
    String::from_utf8(proof).unwrap()
}

fn reference() -> impl Iterator<Item = (&'static str, bool)> {
    let rows = include_str!("data/misere.tsv").lines().skip(1);
    rows.map(|row| row.split_once('\t').unwrap()).map(|(text, outcome)| (text, outcome == "win"))
}

fn random_drawing(rng: &mut Rng, lives: usize) -> Drawing {
    let start = Drawing::start(lives / 3 + rng.usize(1..=3));
    let game = std::iter::successors(Some(start), |drawing| rng.choice(drawing.children()));
    game.take_while(|drawing| drawing.total_lives() >= lives).last().unwrap()
}

#[test]
fn outcomes_match_the_reference_and_have_proofs() {
    for (text, expected) in reference() {
        assert_eq!(wins(&mut solver(), text), expected, "{text}");
        let claim = verify(proof(text).as_bytes()).unwrap().claim;
        assert_eq!((claim.worth == Worth::Win, &*claim.rules), (expected, "misere sphere"));
    }
}

#[test]
fn starts_match_the_published_outcomes() {
    for (spots, result) in (1..=13).zip(PUBLISHED.chars()) {
        assert_eq!(wins(&mut solver(), &format!("0*{spots}")), result == 'W', "{spots} spots");
    }
    assert!(wins(&mut solver(), "!"));
}

#[test]
fn outcomes_match_brute_force() {
    let (mut rng, mut known, mut solver, mut losses) =
        (Rng::with_seed(1), HashMap::new(), solver(), 0);
    for lives in (4..=11).cycle().take(240) {
        let drawing = random_drawing(&mut rng, lives);
        let expected = drawing.wins_misere(&mut known);
        assert_eq!(wins(&mut solver, &drawing.to_string()), expected, "{drawing}");
        losses += usize::from(!expected);
    }
    assert!(losses > 30, "{losses}");
}

/// Listing options uses no tree and no equivalence.
fn wins_plainly(
    position: &Position,
    plain: &mut Solver,
    known: &mut HashMap<Position, bool>,
) -> bool {
    if let Some(&wins) = known.get(position) {
        return wins;
    }
    let options = plain.options(position, &mut Limits::new()).unwrap();
    let wins = options.is_empty() || options.iter().any(|next| !wins_plainly(next, plain, known));
    known.insert(position.clone(), wins);
    wins
}

/// By the checker's moves and trees alone, since one that overlooked a move would accept true proofs.
fn wins_by_checker(lands: &[&Land], known: &mut Outcomes) -> bool {
    let terms: Vec<Term> =
        lands.iter().flat_map(|&land| known.terms(std::slice::from_ref(land))).collect();
    known.wins(terms.clone()).unwrap_or_else(|| {
        let wins = (0..lands.len()).any(|at| {
            lands[at].position().moves().any(|mv| {
                let left = lands[at].leaves(&mv);
                let rest = lands[..at].iter().chain(&lands[at + 1..]).copied();
                !wins_by_checker(&Vec::from_iter(rest.chain(&left)), known)
            })
        });
        known.settle(terms, wins);
        wins
    })
}

#[test]
fn larger_sums_match_a_plain_search_in_the_solver_and_in_the_checker() {
    let (mut rng, mut plain, mut known) = (Rng::with_seed(2), Solver::new(), HashMap::new());
    let (mut solver, mut checker, mut losses) = (solver(), Outcomes::new(Default::default()), 0);
    for _ in 0..40 {
        let [large, small] = [11, 5].map(|lives| random_drawing(&mut rng, lives).to_string());
        let text = format!("{}+{small}", large.trim_end_matches('!'));
        let expected = wins_plainly(&text.parse().unwrap(), &mut plain, &mut known);
        let lands = Land::all(text.parse().unwrap());
        assert_eq!(wins(&mut solver, &text), expected, "{text}");
        assert_eq!(wins_by_checker(&Vec::from_iter(&lands), &mut checker), expected, "{text}");
        losses += usize::from(!expected);
    }
    assert!(losses > 3, "{losses}");
}

#[test]
fn threads_and_a_lack_of_memory_change_no_outcome() {
    let (position, mut roomy) = ("0*13".parse().unwrap(), Limits::new());
    assert_eq!(solver().outcome(&position, &mut roomy), Ok(Outcome::Loss));
    for (threads, memory) in [(3, usize::MAX), (1, roomy.progress().memory / 2)] {
        let mut limits = Limits::new().with_threads(threads).with_memory(memory);
        assert_eq!(solver().outcome(&position, &mut limits), Ok(Outcome::Loss));
    }
}

#[test]
fn a_database_is_right_and_opens_only_under_its_own_rules() {
    let save = |mut solver: Solver| {
        let mut text = Vec::new();
        wins(&mut solver, "0*8");
        Provenance::checking().save(&mut solver, &mut text).unwrap();
        String::from_utf8(text).unwrap()
    };
    let load = |mut solver: Solver, text: &str| {
        Provenance::checking()
            .load(&mut solver, text.as_bytes(), &mut Limits::new())
            .map(|()| solver)
    };
    let (misere, normal, limits) = (save(solver()), save(Solver::new()), &mut Limits::new());
    let mut copy = load(solver(), &misere).unwrap();
    assert_eq!(copy.outcome(&"0*8".parse().unwrap(), limits), Ok(Outcome::Loss));
    assert_eq!(limits.progress().nodes, 0);

    let mut fresh = solver();
    assert!(misere.contains('+'));
    for line in misere.lines().skip(2).filter(|line| !line.starts_with("end")) {
        let (sum, fact) = line.split_once(' ').unwrap();
        for (heap, beside) in [("0", ""), ("1", "+22")] {
            let is_lost = !wins(&mut fresh, &format!("{sum}{beside}!"));
            match fact.strip_prefix("not ") {
                Some(others) => assert!(!is_lost || others.split(' ').all(|k| k != heap), "{line}"),
                None => assert_eq!(is_lost, fact == heap, "{line}"),
            }
        }
    }
    for (solver, text) in [(solver(), &normal), (Solver::new(), &misere)] {
        assert!(load(solver, text).err().unwrap().to_string().contains("not for the rules"));
    }
    assert!(spr::save(&copy, Vec::new()).is_err());
}

#[test]
fn no_forgery_passes_a_falsehood() {
    let (mut rng, mut judge, mut rejected) = (Rng::with_seed(3), solver(), 0);
    let honest = Vec::from_iter(proof("0*6").lines().map(String::from));
    let steps = 5..honest.len() - 1;
    for _ in 0..150 {
        let (mut lines, at) = (honest.clone(), rng.usize(steps.clone()));
        let sum = |at: usize| honest[at].split(' ').next().unwrap();
        let reply = format!("wins by {} {}-{}", rng.u8(1..3), rng.u8(1..4), rng.u8(3..6));
        match rng.u8(..5) {
            0 => drop(lines.remove(at)),
            1 if lines[at].ends_with("loses") => lines[at] = format!("{} {reply}", sum(at)),
            1 => lines[at] = format!("{} loses", sum(at)),
            2 => lines[at] = lines[at].replacen(sum(at), sum(rng.usize(steps.clone())), 1),
            3 => lines[at] = lines[at].replacen(' ', "+22 ", 1).replace("!+", "+"),
            _ => lines.swap(at, steps.end - 1),
        }
        let passed = match verify(lines.join("\n").as_bytes()) {
            Err(Error::Rejected { line, .. }) => line as usize - 1,
            result => result.map(|_| lines.len()).unwrap(),
        };
        rejected += usize::from(passed < lines.len());
        let steps = lines[5..passed].iter().filter(|step| !step.contains(" = "));
        for step in steps.filter_map(|step| step.split_once(' ')) {
            assert_eq!(wins(&mut judge, step.0), step.1 != "loses", "{step:?}");
        }
    }
    assert!(rejected > 100, "{rejected}");
    for (true_word, false_word) in
        [("claim win", "claim loss"), ("claim win", "claim nimber 1"), ("misere", "normal")]
    {
        assert!(verify(honest.join("\n").replace(true_word, false_word).as_bytes()).is_err());
    }
}

#[test]
fn a_proof_of_format_one_is_accepted() {
    let proved = verify(&include_bytes!("data/misere-1.proof")[..]).unwrap();
    assert_eq!((&*proved.claim.position, proved.claim.worth), ("0*5", Worth::Win));
}

#[test]
fn the_top_level_wins_from_the_winning_side() {
    let mut computer = Computer::default();
    for (spots, result) in (1..=9).zip(PUBLISHED.chars()) {
        let mut game: Sprouts = format!("{spots}-").parse().unwrap();
        let winner = Player(u8::from(result == 'L'));
        while let Some(mover) = game.to_move() {
            let level = if mover == winner { Level::TOP } else { Level::new(3).unwrap() };
            let turn = computer.turn(&game, level, spots, &mut Limits::new());
            game.play(&turn[0]).unwrap();
        }
        assert_eq!(game.outcome(winner), Some(Outcome::Win), "{game}");
        assert_eq!(game.to_string().parse::<Sprouts>().unwrap().convention(), Convention::Misere);
    }
}
