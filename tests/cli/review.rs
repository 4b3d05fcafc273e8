use super::records::{BOXES, given};
use super::{napkin, napkin_in};
use serde_json::{Value, json};

fn decisive(review: &Value) -> Vec<&Value> {
    review["mistakes"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|mistake| mistake["decisive"] == true)
        .collect()
}

#[test]
fn a_missed_double_cross_is_found_and_named() {
    let review = given("review - --json --time-limit 5m", BOXES).json(0);
    let [mistake] = decisive(&review)[..] else { panic!("{review}") };
    assert_eq!(
        [&mistake["ply"], &mistake["played"], &mistake["better"]],
        [&json!(17), &json!("c2-d2"), &json!("d2-d3")]
    );
    assert_eq!([&mistake["before"]["margin"], &mistake["after"]["margin"]], [3.0, -1.0]);
    assert!(mistake["text"].as_str().unwrap().contains("double cross"), "{mistake}");
    // The empty 3x3 is known to be lost by 3.
    assert_eq!(review["margins"][0], json!({ "margin": -3.0, "proved": true }));
    assert!(given("review -", BOXES).out.contains("Rings lost it on turn 15, with c2-d2."));
}

#[test]
fn a_sprouts_review_agrees_with_the_solver_at_every_move() {
    let moves = ["4+", "1(5)2", "3(6)3", "4(7)5", "1(8)2", "4(9)4"];
    let review = napkin(&format!("review '{}' --json --time-limit 5m", moves.join(" "))).json(0);
    for ply in 0..moves.len() {
        let solved = napkin(&format!("solve sprouts '{}' --json", moves[..=ply].join(" "))).json(0);
        let first_wins = (solved["outcome"] == "win") == (ply % 2 == 0);
        assert_eq!(
            review["margins"][ply],
            json!({ "margin": if first_wins { 1.0 } else { -1.0 }, "proved": true })
        );
    }
}

#[test]
fn a_loser_who_never_had_a_chance_is_not_blamed() {
    let review = napkin("review '1+ 1(2)1 1(3)2' --json").json(0);
    assert_eq!(review["mistakes"], json!([]));
    assert!(review["summary"].as_str().unwrap().contains("started on the losing side"));
}

#[test]
fn what_is_not_proved_in_time_is_marked_as_an_estimate() {
    let review = napkin("review '25+ 1(26)2' --json --time-limit 0").json(0);
    assert!(review["margins"].as_array().unwrap().iter().all(|margin| margin["proved"] == false));
    assert_eq!(decisive(&review).len(), 0);
}

#[test]
fn threads_change_no_proved_margin() {
    let margins = |threads: u8| {
        let line = format!("review '4+ 1(5)2 3(6)3' --json --time-limit 5m --threads {threads}");
        napkin(&line).json(0)["margins"].clone()
    };
    assert_eq!(margins(2), margins(1));
}

#[test]
fn a_second_argument_is_named_as_the_fault() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["a", "b"] {
        std::fs::write(folder.path().join(name), BOXES).unwrap();
    }
    let run = |line| napkin_in(folder.path(), line, "");
    run("review a b").assert_refused(2, "`a` is a file, but more is given with it");
    run("solve boxes a b").assert_refused(2, "give one position or one file");
    run("review boxes a").assert_refused(2, "write --game boxes");
}
