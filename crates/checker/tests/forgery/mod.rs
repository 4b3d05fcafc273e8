//! Seeded ways to corrupt a proof. The tests of both games use them, each with its own brute force.

use fastrand::Rng;
use napkin_checker::{Error, verify};

/// The lines before the first step.
const HEADER: usize = 5;

/// Says by brute force whether lines of a proof are true.
pub trait Judge {
    fn claim_is_true(&mut self, claim: &str) -> bool;
    fn step_is_true(&mut self, words: &[&str]) -> bool;
    /// Something in the form of a move for a step.
    fn reply(&self, words: &[&str], rng: &mut Rng) -> String;
}

/// Whether the checker accepts a proof. Whatever it passes on the way to its verdict must be true.
fn is_accepted(lines: &[String], judge: &mut impl Judge) -> bool {
    let text = lines.join("\n");
    let (passed, is_accepted) = match verify(text.as_bytes()) {
        Ok(_) => (lines.len(), true),
        Err(Error::Rejected { line, .. }) => (line as usize - 1, false),
        Err(error) => panic!("{error}\n{text}"),
    };
    for step in lines[..passed].iter().skip(HEADER).filter(|&step| step != "end") {
        assert!(judge.step_is_true(&Vec::from_iter(step.split(' '))), "passed `{step}` in\n{text}");
    }
    assert!(!is_accepted || judge.claim_is_true(&lines[HEADER - 1]), "accepted\n{text}");
    is_accepted
}

/// How many forgeries of one kind were made, and how many of them happened to be sound proofs.
#[derive(Clone, Copy, Debug, Default)]
struct Count {
    made: usize,
    sound: usize,
}

#[derive(Debug, Default)]
pub struct Forger {
    values: Count,
    drops: Count,
    replies: Count,
    positions: Count,
    circles: Count,
}

impl Forger {
    /// Checks a proof, and then corrupted copies of it.
    pub fn attack(&mut self, proof: &str, judge: &mut impl Judge, rng: &mut Rng) {
        let lines = Vec::from_iter(proof.lines().map(String::from));
        assert!(is_accepted(&lines, judge), "rejected\n{proof}");
        other_claims(&lines, judge);
        let cut_off = &proof.as_bytes()[..rng.usize(..proof.trim_end().len())];
        assert!(verify(cut_off).is_err(), "{proof}");

        let steps = HEADER..lines.len() - 1;
        // Equations need no other step, and are forged in tests of their own.
        let facts = Vec::from_iter(steps.clone().filter(|&at| !lines[at].contains(" = ")));
        if facts.len() > 1 {
            let ended_early =
                [&lines[..*rng.choice(&facts).unwrap()], &lines[steps.end..]].concat();
            assert!(!is_accepted(&ended_early, judge), "{proof}");
            backwards(&lines, judge);
            for _ in 0..12 {
                self.alter(&lines, *rng.choice(&facts).unwrap(), judge, rng);
            }
        }
    }

    fn alter(&mut self, lines: &[String], at: usize, judge: &mut impl Judge, rng: &mut Rng) {
        let words = Vec::from_iter(lines[at].split(' '));
        let with = |index: usize, word: &str| {
            let mut words = words.clone();
            words[index] = word;
            Some(words.join(" "))
        };
        let value = words[2].parse::<i32>().unwrap() + [-2, -1, 1, 2][rng.usize(..4)];
        let other = lines[rng.usize(HEADER..lines.len() - 1)].split(' ').next().unwrap();
        let mut forgeries = vec![
            (&mut self.drops, None),
            (&mut self.values, with(2, &value.to_string())),
            (&mut self.positions, with(0, other)),
        ];
        if words.len() == 5 {
            forgeries.push((&mut self.replies, with(4, &judge.reply(&words, rng))));
        }
        for (count, step) in forgeries {
            let mut forged = lines.to_vec();
            forged.splice(at..=at, step);
            count.made += 1;
            count.sound += usize::from(is_accepted(&forged, judge));
        }

        // A step is assumed before its grounds, and then derived in its place all the same.
        let mut circular = lines.to_vec();
        circular.insert(rng.usize(HEADER..=HEADER + (at - HEADER) / 4), lines[at].clone());
        self.circles.made += 1;
        self.circles.sound += usize::from(is_accepted(&circular, judge));
    }

    /// A changed proof may still be sound, as when another reply is as good. Most must not be, or
    /// else the proofs are padded or the forgeries toothless.
    pub fn assert_most_were_rejected(&self) {
        for Count { made, sound } in [self.values, self.replies, self.positions, self.circles] {
            assert!(made > 200 && 2 * sound < made, "{self:?}");
        }
        assert!(10 * self.drops.sound < self.drops.made, "{self:?}");
    }
}

/// Offers the steps of a proof for every claim about another position, which `judge` knows.
pub fn misapply(proof: &str, position: &str, judge: &mut impl Judge) {
    let mut lines = Vec::from_iter(proof.lines().map(String::from));
    lines[HEADER - 2] = format!("position {position}");
    other_claims(&lines, judge);
}

fn other_claims(lines: &[String], judge: &mut impl Judge) {
    let numbers = (-6..=6).flat_map(|n| [format!("nimber {n}"), format!("value {n}")]);
    for worth in numbers.chain(["win".into(), "loss".into()]) {
        let mut forged = lines.to_vec();
        forged[HEADER - 1] = format!("claim {worth}");
        is_accepted(&forged, judge);
    }
}

/// Every step is there and true, but some lean on steps that are still to come.
fn backwards(lines: &[String], judge: &mut impl Judge) {
    let steps = HEADER..lines.len() - 1;
    let mut backwards = lines.to_vec();
    backwards[steps.clone()].reverse();
    // Steps that need no others may come in any order.
    let stands_alone = |step: &String| {
        let alone = [&lines[..HEADER], std::slice::from_ref(step)].concat().join("\n");
        matches!(verify(alone.as_bytes()), Err(Error::Rejected { line: 7, .. }))
    };
    if !stands_alone(&lines[steps.end - 1]) {
        assert!(!is_accepted(&backwards, judge), "{}", backwards.join("\n"));
    }
}
