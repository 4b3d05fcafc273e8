//! `solve --nimstring`, and what the pages are told of control.

use super::client::Server;
use super::napkin;
use serde_json::json;

const CHAIN: &str = "ground-x x-y y-z z-ground";

#[test]
fn each_move_has_the_value_of_what_it_leaves() {
    let solved =
        napkin(&format!("solve coins 'a-ground a-ground {CHAIN}' --nimstring --moves --json"))
            .json(0);
    assert_eq!(
        json!(["nimstring", "outcome", "best"].map(|key| &solved[key])),
        json!([1, "win", "a-ground"])
    );
    for own in solved["moves"].as_array().unwrap() {
        let expected =
            if own["move"] == "a-ground" { json!([0, "win"]) } else { json!(["loony", "loss"]) };
        assert_eq!(json!([own["nimstring"], own["outcome"]]), expected);
    }
    assert!(solved.get("value").is_none());
    assert!(napkin("solve triangles 2 --nimstring").out.contains("The Nim value is"));
    assert_eq!(
        napkin("solve boxes 9x9 --nimstring --time-limit 0.1 --json").json(3)["solved"],
        false
    );
}

#[test]
fn it_is_refused_where_it_does_not_apply() {
    napkin("solve sprouts 3 --nimstring").assert_refused(2, "does not apply");
    for flag in ["--must-capture", "--db a.db", "--proof a.proof"] {
        napkin(&format!("solve boxes 2x2 --nimstring {flag}")).assert_refused(2, "does not apply");
    }
}

#[test]
fn a_line_that_loses_control_is_foreseen_by_the_coach_and_named_by_the_review() {
    let server = Server::start("--port 0");
    let seats = json!([{ "person": "Ann" }, { "person": "Bob" }]);
    let after = |moves: &[&str]| {
        let record = json!({ "game": "boxes", "start": "3x3:110011001011100111001000", "seats": seats, "moves": moves });
        json!({ "record": record, "from": 0 })
    };
    for (line, count, winner) in [("b3-b4", 2, "Ann"), ("a4-b4", 1, "Bob")] {
        let notes = server.call("coach", after(&[line]))["notes"].to_string();
        assert!(
            notes.contains(&format!("so far: {count}. An even number is good for Ann")),
            "{notes}"
        );
        assert!(
            notes.contains(&format!("favours {winner}"))
                && notes.contains(&format!("win for {winner}"))
        );
    }
    assert!(server.call("check", after(&["b3-b4"]))["mistake"].is_null());
    assert_eq!(server.call("check", after(&["a4-b4"]))["mistake"]["kind"], "lost-control");
    assert_eq!(server.call("review", after(&["a4-b4"]))["mistakes"][0]["kind"], "lost-control");
    assert!(
        server.call("nimstring", after(&["b3-b4"]))["notes"]
            .to_string()
            .contains("= *0, so the player to move loses")
    );
}
