use crate::equivalence::RULES;
use crate::equivalence::rule::Rule;
use crate::training::discover_rules;
use crate::training::prover::Prover;
use crate::{Convention, Position, Solver};
use napkin_game::Limits;
use std::collections::HashMap;

fn is_proved(prover: &mut Prover, rule: &Rule) -> bool {
    let (own, simpler) = (prover.class(&rule.region), prover.class(&rule.simpler));
    own == prover.classes.add(simpler, rule.heap.into())
}

/// In normal and in misère play, from the whole game tree. Listing options uses no rule.
fn nimbers(
    position: &Position,
    solver: &mut Solver,
    known: &mut HashMap<Position, [u8; 2]>,
) -> [u8; 2] {
    if let Some(&nimber) = known.get(position) {
        return nimber;
    }
    let options = solver.options(position, &mut Limits::new()).unwrap();
    let theirs = Vec::from_iter(options.iter().map(|option| nimbers(option, solver, known)));
    let least =
        |at: usize| (0..).find(|&nimber| theirs.iter().all(|own| own[at] != nimber)).unwrap();
    let least = if options.is_empty() { [0, 1] } else { [0, 1].map(least) };
    known.insert(position.clone(), least);
    least
}

#[test]
fn every_rule_is_proved() {
    assert_eq!(Rule::list(RULES).count(), RULES.lines().count());
    for mut prover in [Convention::Normal, Convention::Misere].map(Prover::new) {
        for rule in Rule::list(RULES) {
            assert!(rule.heap < 2 && is_proved(&mut prover, &rule), "{rule}");
        }
    }
}

#[test]
fn plausible_but_false_rules_are_not_proved() {
    let mut prover = Prover::new(Convention::Normal);
    for rule in Rule::list("12.A 2A 0\n12.A 2A 1\n1AB 2AB 0\n1AB 2AB 1\n1A 2A 0\nA.B.C.D ABCD 0") {
        assert!(!is_proved(&mut prover, &rule), "{rule}");
    }
}

#[test]
fn every_rule_holds_beside_other_regions() {
    let outsides: [&[&str]; 4] = [
        &["0.A", "12A", "1AE|2E"],
        &["1AB", "2A|1B", "A.B.E|2E"],
        &["ABC", "2A|BC", "AE|2BC.E"],
        &["ABCD", "AC|BD", "AB|2CD"],
    ];
    let (mut solver, mut known) = (Solver::new(), HashMap::new());
    for line in RULES.lines() {
        let [region, simpler, heap] = Vec::from_iter(line.split(' '))[..] else { panic!("{line}") };
        for outside in outsides[region.matches(char::is_uppercase).count() - 1] {
            let [own, other] = [region, simpler].map(|region| {
                nimbers(&format!("{region}|{outside}").parse().unwrap(), &mut solver, &mut known)
            });
            let heap: u8 = heap.parse().unwrap();
            assert_eq!(own, other.map(|nimber| nimber ^ heap), "{line} beside {outside}");
        }
    }
}

#[test]
fn the_smallest_rules_are_found_again() {
    let found = discover_rules(&[4, 4]);
    assert!(found.contains("0.A 2A 0\n") && found.contains("AB.1 2AB 1\n"), "{found}");
    assert!(found.lines().all(|line| RULES.lines().any(|rule| rule == line)), "{found}");
}
