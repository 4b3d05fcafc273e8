//! The rows of a batch, and the rules that a result names.

use crate::{Run, napkin, napkin_in};
use serde_json::{Value, json};

/// From a file, and then from a pipe.
fn batches(flags: &str, input: &str) -> [Run; 2] {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("rows"), input).unwrap();
    ["rows", "-"]
        .map(|name| napkin_in(folder.path(), &format!("solve {flags} {name} --batch"), input))
}

fn column(run: &Run, key: &str) -> Value {
    run.out.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()[key].take()).collect()
}

#[test]
fn every_readable_row_gets_a_result_after_the_time_limit() {
    for (game, hard) in [("sprouts", "60"), ("boxes", "6x6"), ("nazareno", "5x5"), ("weeds", "9")] {
        let input = format!("{hard}\n\n# a remark\n?\n{}", format!("{hard}\n").repeat(40));
        for run in batches(&format!("{game} --time-limit 0.1 --json"), &input) {
            assert_eq!(column(&run, "line"), Value::from_iter([1].into_iter().chain(5..45)));
            assert_eq!(column(&run, "solved"), json!(vec![false; 41]));
            assert!(run.code == 3 && run.err.contains("line 4"), "{}", run.err);
        }
    }
}

#[test]
fn a_row_that_meets_its_own_limit_does_not_stop_the_next() {
    for (limit, reason) in [("--each-time-limit 1", "time"), ("--memory 10M", "memory")] {
        let [run, _] = batches(&format!("sprouts {limit} --json"), "2\n60\n3\n");
        assert_eq!(column(&run, "outcome"), json!(["loss", null, "win"]));
        assert_eq!((column(&run, "stopped"), run.code), (json!([null, reason, null]), 3));
    }
}

#[test]
fn a_table_has_a_row_for_each_position() {
    let [run, _] = batches("sprouts --csv --each-time-limit 1", "2+\n\n4-\n60\n");
    let mut table = csv::Reader::from_reader(run.out.as_bytes());
    let rows: Vec<std::collections::HashMap<String, String>> =
        table.deserialize().map(Result::unwrap).collect();
    let cells = |key| Vec::from_iter(rows.iter().map(|row| row[key].clone()));
    assert_eq!(cells("line"), ["1", "3", "4"]);
    assert_eq!(cells("options"), ["", "misere", ""]);
    assert_eq!(cells("outcome"), ["loss", "loss", ""]);
    assert_eq!(cells("stopped"), ["", "", "time"]);
    napkin("--json solve sprouts 2 --csv").assert_refused(2, "--csv or --json");
}

#[test]
fn a_result_names_the_rules_that_it_is_for() {
    let link = "'http://localhost/#napkin=1&game=boxes&start=2x2&board=torus&must-capture=yes'";
    for (line, options) in [
        ("sprouts 2", json!({})),
        ("sprouts 2 --surface sphere", json!({})),
        ("sprouts 2 --misere", json!({ "misere": true })),
        ("sprouts 2-@1", json!({ "misere": true, "surface": "torus" })),
        ("sprouts 2 --surface klein", json!({ "surface": "klein" })),
        ("boxes 3x3 --dots --board plain", json!({})),
        (&format!("boxes {link}"), json!({ "board": "torus", "must_capture": true })),
        ("coins a-b --must-capture", json!({ "must_capture": true })),
        ("nazareno 2x2 --board swedish", json!({ "board": "swedish" })),
        ("polyp 2x2 --shapes all --overlap-own", json!({ "shapes": "all", "overlap_own": true })),
        ("weeds 1 --ration 1", json!({ "ration": 1 })),
    ] {
        assert_eq!(napkin(&format!("solve {line} --json")).json(0)["options"], options, "{line}");
    }
    for line in ["review '2- 1(3)2'", "match sprouts 2 1 1 --misere --games 2 --opening-turns 0"] {
        assert_eq!(napkin(&format!("{line} --json")).json(0)["options"], json!({ "misere": true }));
    }
    let [run, _] = batches("boxes --board torus --must-capture", "2x2\n");
    assert!(run.out.ends_with("\tboard=torus must_capture\n"), "{}", run.out);
}
