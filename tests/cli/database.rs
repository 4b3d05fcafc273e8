use crate::napkin_in;
use std::fs;

#[test]
fn a_database_carries_work_over_and_through_spr() {
    let folder = tempfile::tempdir().unwrap();
    let run = |line: &str| napkin_in(folder.path(), &format!("{line} --json"), "").json(0);
    assert_ne!(run("solve sprouts 8 --db a.db")["nodes"], 0);
    assert_eq!(run("solve sprouts 8 --db a.db")["nodes"], 0);
    let lands = run("db info a.db")["lands"].clone();
    assert_eq!(run("db export a.db a.spr")["lands"], lands);
    assert_eq!(run("db import a.spr b.db")["lands"], lands);
    assert_eq!(run("solve sprouts 8 --db b.db")["nodes"], 0);

    let spr = fs::read_to_string(folder.path().join("a.spr")).unwrap();
    assert!(spr.starts_with("[Positions+Nimber]\n") && spr.contains("\n0*8 0\n"));
    assert!(spr.lines().skip(1).is_sorted());
    fs::write(folder.path().join("a.spr"), spr.replace('\n', "\r")).unwrap();
    assert_eq!(run("db import a.spr b.db")["lands"], lands);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 3, "a draft was left behind");
}

#[test]
fn a_damaged_database_is_named_and_left_untouched() {
    let folder = tempfile::tempdir().unwrap();
    let (run, path) = (|line| napkin_in(folder.path(), line, ""), folder.path().join("a.db"));
    run("solve sprouts 5 --db a.db");
    run("db export a.db a.spr");
    let sound = fs::read_to_string(&path).unwrap();
    for damaged in
        [&sound[..sound.len() / 2], &sound.replacen("\n22 1", "\n22 0", 1), "my notes\n", ""]
    {
        fs::write(&path, damaged).unwrap();
        for line in [
            "solve sprouts 3 --db a.db",
            "db info a.db",
            "db import a.spr a.db",
            "db export a.db a.spr",
        ] {
            run(line).assert_refused(2, "a.db, line ");
            assert_eq!(fs::read_to_string(&path).unwrap(), damaged);
        }
    }
}

#[test]
fn mistakes_do_not_cost_a_database() {
    let folder = tempfile::tempdir().unwrap();
    let (run, path) = (
        |line| napkin_in(folder.path(), line, "[Positions+Nimber]\n0*2 1\n"),
        folder.path().join("a.db"),
    );
    run("solve sprouts 2 --db a.db");
    let before = fs::read(&path).unwrap();
    run("db import - a.db").assert_refused(2, "line 2, column 5: this contradicts");
    run("db export a.db -").assert_refused(1, "needs a file's name");
    run("db export a.db a.db").assert_refused(2, "not a SPOTS file");
    run("solve sprouts 60 --db nowhere/a.db").assert_refused(1, "cannot write nowhere/a.db");
    assert_eq!(fs::read(&path).unwrap(), before);
}
