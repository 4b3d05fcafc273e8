use crate::{Run, napkin, napkin_in};
use serde_json::json;
use std::fs;
use tempfile::TempDir;

struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn run(&self, line: &str) -> Run {
        napkin_in(self.0.path(), line, "")
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    fn write(&self, name: &str, text: impl AsRef<[u8]>) {
        fs::write(self.0.path().join(name), text).unwrap();
    }

    fn count(&self) -> usize {
        fs::read_dir(self.0.path()).unwrap().count()
    }
}

fn proof_of(position: &str) -> String {
    let folder = Folder::new();
    folder.run(&format!("solve {position} --proof p --json")).json(0);
    folder.read("p")
}

fn verify(flags: &str, proof: impl Into<Vec<u8>>) -> Run {
    napkin_in(Folder::new().0.path(), &format!("verify - {flags}"), proof)
}

#[test]
fn verify_states_what_solve_found() {
    let folder = Folder::new();
    for (position, key, expected) in [
        ("sprouts 6", "outcome", json!("loss")),
        ("sprouts 0*2.1a2a --nimber --moves", "nimber", json!(4)),
        ("sprouts !", "outcome", json!("loss")),
        ("boxes 3x4 --dots", "value", json!(-2)),
        ("boxes 2x3 --board swedish", "value", json!(6)),
        ("boxes 2x2 --board torus", "value", json!(-2)),
        ("boxes 1x1:1111:0-1", "value", json!(0)),
        ("triangles 2", "value", json!(-2)),
        ("coins 'é-b, b-GROUND c-c'", "value", json!(3)),
    ] {
        let solved = folder.run(&format!("solve {position} --proof p --json")).json(0);
        let checked = folder.run("verify p --json").json(0);
        assert_eq!((&checked["verified"], &checked[key]), (&json!(true), &expected), "{position}");
        for key in ["game", "position", key] {
            assert_eq!(checked[key], solved[key]);
        }
        assert_eq!(solved["proof"]["steps"], checked["steps"]);
        assert_eq!(solved["proof"]["bytes"], folder.read("p").len());
    }
    let text = verify("", proof_of("sprouts '3+ 1(4)2'")).out;
    assert!(text.starts_with("Proved: in sprouts 0.1a1a (normal sphere), the player to"), "{text}");
}

#[test]
fn a_proof_is_read_as_people_save_it() {
    let proof = proof_of("sprouts 3");
    let windows = format!("\u{feff}{}", proof.replace('\n', "  \r\n"));
    let utf16 = Vec::from_iter(windows.encode_utf16().flat_map(u16::to_le_bytes));
    for saved in [utf16, windows.into(), proof.replace('\n', "\r").into()] {
        assert_eq!(verify("--json", saved).json(0)["outcome"], "win");
    }
}

#[test]
fn a_failed_step_gives_its_line_and_code_four() {
    let proof = proof_of("sprouts 2");
    let forged = proof.replace("0*2 is 0", "0*2 is 1");
    let (line, report) = (proof.lines().count() - 1, verify("--json", &*forged).json(4));
    assert_eq!((&report["verified"], &report["line"]), (&json!(false), &json!(line)));
    let run = verify("", forged);
    assert!(run.code == 4 && run.out.contains(&format!("line {line}: no earlier")), "{}", run.out);
    assert!(report["text"] == "0*2 is 1" && run.out.ends_with("\n    0*2 is 1\n"), "{}", run.out);
    for cut_off in [&proof[..proof.len() / 2], &proof[..proof.find("sphere").unwrap()]] {
        assert_eq!(verify("", cut_off).code, 4);
    }
    let run = verify("", proof.replace("is 0", "\x1b[2J"));
    assert!(run.code == 4 && !run.out.contains('\x1b'), "{}", run.out);
}

#[test]
fn other_files_get_a_clear_message() {
    verify("", "my notes\n").assert_refused(2, "this is not a proof");
    verify("", "napkin proof 3\n").assert_refused(2, "newer napkin");
    napkin("verify missing").assert_refused(1, "cannot read missing");
}

#[test]
fn what_cannot_be_proved_is_refused_before_the_search() {
    for (line, code, message) in [
        ("boxes 9x9 --proof nowhere/p", 1, "cannot write nowhere/p"),
        ("boxes 9x9 --proof -", 1, "needs a file's name"),
        ("boxes 9x9 --proof p --must-capture", 2, "--must-capture"),
        ("sprouts - --proof p --batch", 2, "--batch"),
        ("sprouts 60 --proof p --db ./p", 2, "different files"),
        ("nazareno 9x9 --proof p", 2, "only to boxes, triangles, coins and sprouts"),
    ] {
        napkin(&format!("solve {line} --time-limit 5")).assert_refused(code, message);
    }
}

#[test]
fn a_limit_leaves_the_old_file_and_proves_nothing() {
    let folder = Folder::new();
    folder.run("solve sprouts 10 --proof p --threads 1 --json").json(0);
    let proof = folder.read("p");
    folder.write("spr", "[Positions+Nimber]\n0*20 0\n");
    folder.run("db import spr db");
    // The database answers at once, so it is the writing that runs out of memory.
    let writing = folder.run("solve sprouts 20 --db db --trust-db --proof p --memory 1M --json");
    let searching = folder.run("solve sprouts 60 --proof p --time-limit 0 --json");
    for (run, is_solved) in [(writing, true), (searching, false)] {
        let report = run.json(3);
        assert_eq!((&report["solved"], report.get("proof")), (&json!(is_solved), None));
        assert!(run.err.contains("no proof was written to p"), "{}", run.err);
    }
    assert_eq!((folder.read("p"), folder.count()), (proof, 3));
    folder.run("verify p --time-limit 0").assert_refused(3, "nothing is proved");
    verify("--memory 1M", proof_of("boxes 3x3")).assert_refused(3, "out of memory");
}

#[test]
fn a_wrong_database_gives_an_error_and_no_answer() {
    let folder = Folder::new();
    folder.write("spr", "[Positions+Nimber]\n0*3 0\n");
    folder.run("db import spr db");
    let database = folder.read("db");
    folder
        .run("solve sprouts 3 --db db --trust-db --proof p")
        .assert_refused(2, "db holds a wrong nimber");
    assert_eq!((folder.read("db"), folder.count()), (database, 2));
}

#[cfg(unix)]
#[test]
fn a_check_that_waits_for_input_stops_on_a_signal() {
    use crate::limits::signals::{start, stop};
    use std::io::Write;

    let mut child = start(&["verify", "-", "--time-limit", "60"]);
    // This is more than a pipe holds, so the check has begun once it is written.
    child.stdin.as_mut().unwrap().write_all("# padding\n".repeat(200_000).as_bytes()).unwrap();
    stop(child, "INT").assert_refused(130, "nothing is proved");
}
