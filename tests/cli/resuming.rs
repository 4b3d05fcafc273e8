//! Long runs that are killed, short of disk, or started twice.
#![cfg(target_os = "linux")]

use crate::limits::signals;
use crate::{Run, napkin_in};
use napkin_search::intern::mix;
use serde_json::Value;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::thread::sleep;
use std::time::Duration;

/// None of them would end within a test.
const ENDLESS: [&str; 3] =
    ["solve sprouts 60", "solve boxes 4x5", "jam simulate --size 100 --runs 99999999"];

fn start(line: &str, db: &Path) -> Child {
    let flags = ["--threads", "1", "--time-limit", "5m", "--json", "--db", db.to_str().unwrap()];
    signals::start(&Vec::from_iter(line.split(' ').chain(flags)))
}

fn run(db: &Path, line: &str) -> Run {
    napkin_in(db.parent().unwrap(), &format!("{line} --json"), "")
}

fn entries(db: &Path) -> u64 {
    let info = run(db, "db info a.db").json(0);
    info.as_object().unwrap().values().filter_map(Value::as_u64).sum()
}

fn wait_for(child: &mut Child, event: impl Fn() -> bool) {
    while !event() {
        assert_eq!(child.try_wait().unwrap(), None);
        sleep(Duration::from_millis(1));
    }
}

fn size(path: &Path) -> u64 {
    path.metadata().map_or(0, |file| file.len())
}

fn folder() -> (tempfile::TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let db = folder.path().join("a.db");
    (folder, db)
}

#[test]
fn a_kill_at_any_moment_loses_nothing_that_was_saved() {
    for line in ENDLESS {
        let ((folder, db), mut before) = (folder(), 0);
        for seed in 0..8 {
            let (old, mut child) = (size(&db), start(&format!("{line} --save-every 0.01"), &db));
            wait_for(&mut child, || size(&db) > old.max(100));
            // Half of the kills are aimed at a save.
            match seed % 2 {
                0 => wait_for(&mut child, || folder.path().join(".a.db.draft").exists()),
                _ => sleep(Duration::from_micros(mix(seed) % 30_000)),
            }
            child.kill().unwrap();
            child.wait().unwrap();
            let after = entries(&db);
            assert!(after >= before && after > 0, "{line}, seed {seed}: {before}, then {after}");
            before = after;
        }
        assert!(fs::read_dir(&folder).unwrap().count() <= 3, "drafts pile up");
    }
}

#[test]
fn the_same_command_goes_on_after_a_signal_and_gives_the_same_answer() {
    for (line, keys) in [
        ("solve sprouts 15", ["outcome", "position"]),
        ("solve boxes 3x4", ["value", "outcome"]),
        ("jam simulate --size 100 --runs 1000", ["t_jam", "avalanches"]),
    ] {
        let (_folder, db) = folder();
        let mut child = start(&format!("{line} --save-every 0.01"), &db);
        wait_for(&mut child, || size(&db) > 2000);
        let code = signals::stop(child, "TERM").code;
        assert!(code == 143 || code == 0, "{line}: {code}");
        let [whole, rest, again] = ["", "--db a.db", "--db a.db"]
            .map(|flag| run(&db, &format!("{line} --threads 1 {flag}")).json(0));
        for key in keys {
            assert!(!whole[key].is_null() && whole[key] == rest[key] && rest[key] == again[key]);
        }
        assert_eq!(again.get("nodes").is_some(), again["nodes"] == 0, "{line}");
    }
}

#[test]
fn a_full_disk_leaves_the_last_save_and_the_answer() {
    let (folder, db) = folder();
    run(&db, "solve sprouts 4 --db a.db").json(0);
    let before = fs::read(&db).unwrap();
    // Under this limit a write past 4 KB fails, as it does on a full disk.
    let script = "trap '' XFSZ; ulimit -f 8; exec \"$0\" solve sprouts 14 --db a.db --save-every 0.02 --json";
    let mut shell = Command::new("sh");
    shell.current_dir(&folder).args(["-c", script, env!("CARGO_BIN_EXE_napkin")]);
    let run = Run::from(shell.output().unwrap());
    assert_eq!(run.json(1)["outcome"], "loss");
    assert!(run.err.contains("error: cannot write a.db"), "{}", run.err);
    assert!(size(&db) >= before.len() as u64 && entries(&db) > 0);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn a_second_process_is_refused_by_any_name_of_the_file() {
    let (folder, db) = folder();
    let mut child = start("solve sprouts 60 --save-every 0.05", &db);
    wait_for(&mut child, || db.exists());
    std::os::unix::fs::symlink(&db, folder.path().join("link")).unwrap();
    for line in ["solve sprouts 3 --db a.db", "solve sprouts 3 --db link", "db merge link ./a.db"] {
        run(&db, line).assert_refused(1, "in use by another napkin process");
    }
    assert_eq!(run(&db, "db info a.db").code, 0);
    assert_eq!(signals::stop(child, "INT").code, 130);
    run(&db, "solve sprouts 3 --db link").json(0);
}
