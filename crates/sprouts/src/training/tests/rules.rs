use crate::equivalence::rule::Rule;
use crate::equivalence::{PART_RULES, RULES};
use crate::region::Region;
use crate::training::discover_rules;
use crate::training::prover::Prover;
use crate::{Convention, Position, Solver};
use napkin_checker::verify;
use napkin_game::Limits;
use std::collections::HashMap;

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
    let [mut normal, mut misere] = [Convention::Normal, Convention::Misere].map(Prover::new);
    let half_lives = |part: &[Region]| part.iter().map(Region::half_lives).sum::<usize>();
    for text in [RULES, PART_RULES] {
        assert_eq!(String::from_iter(Rule::list(text).map(|rule| format!("{rule}\n"))), text);
        for rule in Rule::list(text) {
            assert!(normal.proves(&rule), "{rule}");
            assert_eq!(rule.heap < 2 && misere.proves(&rule), rule.holds_in_misere, "{rule}");
            // Otherwise a search could go round in a circle.
            assert!(half_lives(&rule.simpler) <= half_lives(&rule.part), "{rule}");
        }
    }
    assert!(Rule::list(RULES).all(|rule| rule.holds_in_misere));
}

const FALSE_RULES: &str = "12.A 2A 0\n12.A 2A 1\n1AB 2AB 0\n1AB 2AB 1\n1A 2A 0\nA.B.C.D ABCD 0\n\
    2Aa|2a 2A 0\n22Aa|2a 2A 0\n22Aa|2a 2A 1\nAa|abc|bc 2A 0\nAa|abc|bc 2A 1";

#[test]
fn plausible_but_false_rules_are_not_proved() {
    let mut prover = Prover::new(Convention::Normal);
    for rule in Rule::list(FALSE_RULES) {
        assert!(!prover.proves(&rule), "{rule}");
    }
}

/// A rule's side as part of a position string, where spots in two regions have capitals.
fn spell(side: &str) -> String {
    let is_shared = |letter| side.split('|').filter(|region| region.contains(letter)).count() == 2;
    let capital = |letter: char| char::from(letter as u8 - b'a' + b'M');
    side.chars().map(|c| if c.is_lowercase() && is_shared(c) { capital(c) } else { c }).collect()
}

/// The sides, heap and ports of each rule, and whether it holds in misère play.
fn spelt_rules(text: &str) -> impl Iterator<Item = ([String; 2], u8, &'static str, bool)> {
    text.lines().map(|line| {
        let words = Vec::from_iter(line.split(' '));
        let ports = &"ABCD"[..words[0].matches(char::is_uppercase).count()];
        ([words[0], words[1]].map(spell), words[2].parse().unwrap(), ports, words.len() == 3)
    })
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
    for (sides, heap, ports, holds_in_misere) in spelt_rules(RULES).chain(spelt_rules(PART_RULES)) {
        for outside in outsides[ports.len() - 1] {
            let [own, other] = sides.each_ref().map(|side| {
                nimbers(&format!("{side}|{outside}").parse().unwrap(), &mut solver, &mut known)
            });
            assert_eq!(own[0], other[0] ^ heap, "{sides:?} beside {outside}");
            assert!(!holds_in_misere || own[1] == other[1] ^ heap, "{sides:?} beside {outside}");
        }
    }
}

#[test]
fn the_checker_accepts_the_true_rules_and_no_other() {
    let is_accepted = |is_misere: bool, steps: &str| {
        let (rules, claim) = if is_misere { ("misere", "win") } else { ("normal", "loss") };
        let head = format!("napkin proof 2\ngame sprouts\nrules {rules} sphere\nposition !");
        verify(format!("{head}\nclaim {claim}\n{steps}end").as_bytes()).is_ok()
    };
    let step = |[left, right]: &[String; 2], heap, ports| {
        format!("{left} = {right} + {heap} at {ports}\n")
    };
    for is_misere in [false, true] {
        let (mut steps, mut refused) = (String::new(), 0);
        for (at, (sides, heap, ports, holds)) in
            spelt_rules(RULES).chain(spelt_rules(PART_RULES)).enumerate()
        {
            let holds = holds || !is_misere;
            steps.extend(holds.then(|| step(&sides, heap, ports)));
            if at % 8 == 0 {
                assert!(
                    !is_accepted(is_misere, &step(&sides, heap ^ u8::from(holds), ports)),
                    "{sides:?}"
                );
                refused += usize::from(!holds);
            }
        }
        assert!(is_accepted(is_misere, &steps) && (refused > 0) == is_misere);
        for (sides, heap, ports, _) in spelt_rules(FALSE_RULES) {
            assert!(!is_accepted(is_misere, &step(&sides, heap, ports)), "{sides:?}");
        }
    }
}

#[test]
fn the_smallest_rules_are_found_again() {
    let found = discover_rules(&[4, 4]);
    assert!(found.contains("0.A 2A 0\n") && found.contains("AB.1 2AB 1\n"), "{found}");
    assert!(found.lines().all(|line| RULES.lines().any(|rule| rule == line)), "{found}");
}
