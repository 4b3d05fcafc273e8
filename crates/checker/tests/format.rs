//! Stored proofs, and text that is not what it should be.

use fastrand::Rng;
use napkin_checker::{Error, Worth, verify, verify_with_progress};
use std::io::{BufReader, Read, repeat};
use std::ops::ControlFlow::{Break, Continue};

/// Proofs in format 1. They must verify in every release, so they are never written again.
const SAMPLES: [(&str, Worth); 8] = [
    (include_str!("data/1-sprouts-loss.proof"), Worth::Loss),
    (include_str!("data/1-sprouts-win.proof"), Worth::Win),
    (include_str!("data/1-sprouts-nimber.proof"), Worth::Nimber(5)),
    (include_str!("data/1-boxes.proof"), Worth::Value(-2)),
    (include_str!("data/1-boxes-waiting.proof"), Worth::Value(4)),
    (include_str!("data/1-torus.proof"), Worth::Value(2)),
    (include_str!("data/1-triangles.proof"), Worth::Value(-3)),
    (include_str!("data/1-coins.proof"), Worth::Value(2)),
];

const SPROUTS: &str = "game sprouts\nrules normal sphere";
const BOXES: &str = "game boxes\nrules normal plane";
const COINS: &str = "game coins\nrules normal";

/// The line at which a proof is rejected, and why.
fn rejection(game: &str, position: &str, rest: &str) -> (u64, String) {
    match verify(format!("napkin proof 1\n{game}\nposition {position}\n{rest}").as_bytes()) {
        Err(Error::Rejected { line, reason, .. }) => (line, reason),
        other => panic!("{position} {rest}: {other:?}"),
    }
}

#[test]
fn proofs_in_format_1_verify() {
    for (proof, worth) in SAMPLES {
        let proved = verify(proof.as_bytes()).unwrap();
        assert_eq!((proved.claim.worth, proved.steps), (worth, proof.lines().count() as u64 - 6));
        let edited =
            format!("\u{feff}# mine\n{}\x1a", proof.replace(' ', " \t").replace('\n', " \r\n\n"));
        assert_eq!(verify(edited.as_bytes()).unwrap(), proved);
    }
}

#[test]
fn other_files_are_told_apart_from_failed_proofs() {
    for text in ["", "napkin database 1\n", "napkin proof\n", "napkin proof one\n"] {
        assert!(matches!(verify(text.as_bytes()), Err(Error::NotAProof)), "{text}");
    }
    assert!(matches!(verify(BufReader::new(repeat(0xff))), Err(Error::NotAProof)));
    for (old, new) in [("proof 1", "proof 3"), ("normal", "scored"), ("sprouts", "weeds")] {
        let newer = SAMPLES[0].0.replace(old, new);
        assert!(matches!(verify(newer.as_bytes()), Err(Error::Unsupported(_))), "{new}");
    }
}

#[test]
fn a_claim_must_be_about_a_position() {
    let sprouts = "12 A AA A|A|A A+A a abab aaaa a.a 01 0*0 0*1201 0*99999 1..1 1| 3 m(1 é !! 1!+1";
    let boxes = "1x1 1x1:000 1x1:00002 0x1:0 21x1:0 1x1:0000:1 1x1:0000:1-0:";
    let coins = "a a- a-b-c ground-Ground a-b:win a-\x1b[0m";
    for (game, positions) in [(SPROUTS, sprouts), (BOXES, boxes), (COINS, coins)] {
        for position in positions.split(' ') {
            assert_eq!(rejection(game, position, "claim loss\nend").0, 4, "{position}");
        }
    }
    assert_eq!(rejection(COINS, &"a-b ".repeat(1001), "").0, 4);
}

#[test]
fn each_fault_is_named_at_its_line() {
    for (game, position, steps, line, expected) in [
        (SPROUTS, "!", "", 6, "cut short"),
        (SPROUTS, "!", "end\nend", 7, "after the `end`"),
        (SPROUTS, "0!", "end", 6, "do not prove the claim `loss`"),
        (SPROUTS, "0!", "0! is 0\nAB|AB not 0 by 1-2", 6, "after the move 1-1 is not 0"),
        (SPROUTS, "0!", "0! not 1 by 1-1", 6, "after the move 1-1 is 1"),
        (SPROUTS, "0!", "1! is 2", 6, "the nimber is not 0"),
        (SPROUTS, "0!", "0! is 64", 6, "below 64"),
        (SPROUTS, "0!", "2.2 not 0 by 1-2", 6, "one reduced land"),
        (SPROUTS, "0!", "1+1+1 not 0 by 1-1", 6, "one reduced land"),
        (SPROUTS, "0!", "AB|AB not 0 by 1-3", 6, "not a legal move"),
        (SPROUTS, "0!", "AB|AB not 0 by 1-4", 6, "not a legal move"),
        (SPROUTS, "0!", "22! not 0 by 1-1", 6, "not a legal move"),
        (SPROUTS, "0!", "0*2 not 0 by 1-1", 6, "not a legal move"),
        (SPROUTS, "0!", "0*2 not 0 by 1-2:0", 6, "not a legal move"),
        (BOXES, "1x1:0000", "1111 <= -1", 6, "with coins"),
        (BOXES, "1x1:0000", "1110 <= -1", 6, "reduced"),
        (BOXES, "1x1:0000", "000 <= 1", 6, "each of 4 strings"),
        (BOXES, "1x1:0000", "1100 >= -1 by 2", 6, "not a string"),
        (BOXES, "1x1:0000", "1100 >= 1 by 3", 6, "string 3 is worth at least 1"),
        (BOXES, "1x1:0000", "1100 <= -2", 6, "string 3 is worth at most -2"),
        (BOXES, "1x1:0000", "1100 >= -2147483648 by 3\n1100 <= 2147483647\nend", 8, "not prove"),
    ] {
        let (found, reason) = rejection(game, position, &format!("claim loss\n{steps}"));
        assert!(found == line && reason.contains(expected), "{steps}: line {found}, {reason}");
    }
}

#[test]
fn an_endless_line_is_not_read_to_its_end() {
    let endless = BufReader::new("napkin proof 1\n".as_bytes().chain(repeat(b'0')));
    assert!(matches!(verify(endless), Err(Error::Rejected { line: 2, .. })));
}

#[test]
fn damage_never_causes_a_panic_or_another_verdict() {
    let mut rng = Rng::with_seed(1);
    for (proof, _) in SAMPLES.repeat(100) {
        let (mut damaged, original) = (proof.as_bytes().to_vec(), proof.as_bytes());
        let header = proof.find("\nclaim").unwrap();
        let end = if rng.bool() { header } else { proof.len() };
        let at = rng.usize(..end);
        let noise = [original[rng.usize(..original.len())], rng.u8(..)];
        damaged.splice(at..at + rng.usize(..2), noise[..rng.usize(..3)].iter().copied());
        if let (Ok(proved), true) = (verify(&damaged[..]), at > header) {
            assert_eq!(proved.claim, verify(original).unwrap().claim);
        }
    }
}

#[test]
fn a_callback_sees_progress_and_can_stop_a_check() {
    let stopped = verify_with_progress(SAMPLES[0].0.as_bytes(), |progress| match progress.steps {
        10.. if progress.memory > 0 => Break(()),
        _ => Continue(()),
    });
    assert!(matches!(stopped, Err(Error::Stopped)));
}
