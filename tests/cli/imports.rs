//! Entries that napkin has not worked out itself.

use crate::{Run, napkin_in};
use serde_json::json;
use std::fs;
use tempfile::TempDir;

struct Folder(TempDir);

impl Folder {
    /// With `a.db`, which says that six spots are won. They are lost.
    fn with_a_false_entry() -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        let spr = "[Positions+Nimber]\n0*3 1\n0*6 1\n0*12.AB|AB 5\n";
        assert_eq!(
            napkin_in(folder.0.path(), "db import - a.db --json", spr).json(0)["imported"],
            3
        );
        folder
    }

    fn run(&self, line: &str) -> Run {
        napkin_in(self.0.path(), &format!("{line} --json"), "")
    }

    fn lines(&self, name: &str) -> Vec<String> {
        fs::read_to_string(self.0.path().join(name)).unwrap().lines().map(String::from).collect()
    }

    fn has(&self, name: &str, line: &str) -> bool {
        self.lines(name).iter().any(|own| own == line)
    }
}

#[test]
fn no_answer_rests_on_an_imported_entry() {
    let folder = Folder::with_a_false_entry();
    let run = folder.run("solve sprouts 6 --db a.db");
    assert_eq!((&run.json(0)["outcome"], run.json(0).get("trusted")), (&json!("loss"), None));
    assert!(run.err.contains("`0*6 1` is false"), "{}", run.err);
    folder.run("solve sprouts 3 --nimber --db a.db").json(0);
    for line in ["0*6 0", "0*3 1", "imported 0*12.AB|AB 5"] {
        assert!(folder.has("a.db", line), "{line}");
    }
    assert_eq!(folder.run("db info a.db").json(0)["imported"], 1);
}

#[test]
fn what_is_found_on_trust_stays_unchecked() {
    let folder = Folder::with_a_false_entry();
    folder.run("solve sprouts 2 --db a.db").json(0);
    let own = || {
        let mut lines = folder.lines("a.db");
        lines.retain(|line| !line.starts_with("imported") && !line.starts_with("end"));
        lines.sort();
        lines
    };
    let before = own();
    let trusted = folder.run("solve sprouts 0*6+0*7 --db a.db --trust-db").json(0);
    assert_eq!((&trusted["outcome"], &trusted["trusted"]), (&json!("win"), &json!(true)));
    assert!(folder.has("a.db", "0*2 0") && folder.has("a.db", "imported 0*7 not 1"));
    assert_eq!(own(), before);
    assert_eq!(folder.run("solve sprouts 0*6+0*7 --db a.db").json(0)["outcome"], "loss");
}

#[test]
fn a_merge_keeps_where_each_entry_came_from() {
    for merge in ["a.db b.db all.db", "b.db a.db all.db"] {
        let folder = Folder::with_a_false_entry();
        folder.run("solve sprouts 3 --nimber --db b.db").json(0);
        assert_eq!(folder.run(&format!("db merge {merge}")).json(0)["imported"], 2);
        assert!(folder.has("all.db", "0*3 1") && folder.has("all.db", "imported 0*6 1"));
        assert_eq!(folder.run("solve sprouts 6 --db all.db").json(0)["outcome"], "loss");
    }
}

#[test]
fn verify_names_a_wrong_entry_and_removes_it_only_if_asked() {
    let folder = Folder(tempfile::tempdir().unwrap());
    napkin_in(folder.0.path(), "db import - a.db --json", "0*7 0\n0*6 1\n0*3 1\n").json(0);
    let before = folder.lines("a.db");
    let verdict = folder.run("db verify a.db").json(4);
    assert_eq!(verdict["wrong"], json!([{ "line": 4, "text": "0*6 1" }]));
    assert_eq!((&verdict["verified"], folder.lines("a.db")), (&json!(false), before));
    assert_eq!(folder.run("db verify a.db --remove-wrong").json(4)["checked"], 2);
    assert_eq!(folder.lines("a.db")[2..4], ["0*7 0", "0*3 1"]);
    assert_eq!(folder.run("db verify a.db").json(0)["verified"], true);
}

#[test]
fn a_stopped_check_records_how_far_it_came() {
    let folder = Folder(tempfile::tempdir().unwrap());
    napkin_in(folder.0.path(), "db import - a.db --json", "0*60 0\n0*3 1\n").json(0);
    let verdict = folder.run("db verify a.db --memory 10M").json(3);
    assert_eq!((&verdict["checked"], &verdict["unchecked"]), (&json!(1), &json!(1)));
    assert_eq!(folder.lines("a.db")[2..4], ["imported 0*60 0", "0*3 1"]);
}

#[test]
fn false_entries_of_every_kind_are_found_in_either_format() {
    for (rules, entry, line, key) in [
        ("sprouts misere sphere", "0*4 not 0", "solve sprouts 4 --misere", "outcome"),
        ("coins usual", "2 2 9 ring:4", "solve coins 'a-b b-c c-d d-a'", "value"),
        (
            "jam square 2 seed 0 early-only",
            "0 0 1 3 0 0",
            "jam simulate --size 2 --runs 1 --early-only",
            "t_jam",
        ),
    ] {
        let (folder, mut file) = (Folder(tempfile::tempdir().unwrap()), Vec::new());
        napkin_game::database::write(&mut file, rules, [entry].iter()).unwrap();
        let text = String::from_utf8(file).unwrap();
        for text in [text.clone(), text.replace("database 2", "database 1")] {
            fs::write(folder.0.path().join("a.db"), text).unwrap();
            assert_eq!(folder.run("db verify a.db").json(4)["wrong"][0]["text"], entry);
        }
        let [plain, checked] =
            ["", "--db a.db"].map(|flag| folder.run(&format!("{line} {flag}")).json(0));
        assert!(!plain[key].is_null() && plain[key] == checked[key], "{line}");
    }
}

#[test]
fn a_misere_file_of_glop_is_not_called_damaged() {
    let folder = tempfile::tempdir().unwrap();
    let run =
        napkin_in(folder.path(), "db import - a.db", "[WinLoss_Misere:Losing_Position]\n0*2\n");
    run.assert_refused(2, "GLOP's database of misère play");
    assert!(!run.err.contains("damaged") && !folder.path().join("a.db").exists());
}
