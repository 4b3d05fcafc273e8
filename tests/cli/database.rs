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
    assert_eq!(run("solve sprouts 8 --db b.db --trust-db")["nodes"], 0);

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
    run("db export a.db a.db").assert_refused(2, "a.db is what this command reads");
    run("solve sprouts 60 --db nowhere/a.db").assert_refused(1, "cannot write nowhere/a.db");
    assert_eq!(fs::read(&path).unwrap(), before);
}

#[test]
fn a_merge_holds_all_that_its_parts_do() {
    for [first, second] in [
        ["solve sprouts 8", "solve sprouts 5 --surface torus"],
        ["solve sprouts 6 --misere", "solve sprouts 7 --misere"],
        ["solve boxes 3x3", "solve triangles 4"],
    ] {
        let folder = tempfile::tempdir().unwrap();
        let run = |line: &str| napkin_in(folder.path(), &format!("{line} --json"), "").json(0);
        run(&format!("{first} --db a.db"));
        run(&format!("{second} --db b.db"));
        run("db merge a.db b.db all.db");
        run("db merge a.db b.db");
        for (line, db) in [(first, "all.db"), (second, "all.db"), (first, "b.db"), (second, "b.db")]
        {
            assert_eq!(run(&format!("{line} --db {db}"))["nodes"], 0, "{line} from {db}");
        }
    }
}

#[test]
fn a_conflict_or_another_kind_stops_a_merge() {
    let folder = tempfile::tempdir().unwrap();
    let (run, path) = (|line| napkin_in(folder.path(), line, ""), |name| folder.path().join(name));
    let forge = |name, rules, entry| {
        napkin_game::database::write(fs::File::create(path(name)).unwrap(), rules, [entry].iter())
            .unwrap();
    };
    let jam = "jam square 2 seed 0 early-only";
    for (rules, one, other) in [
        ("sprouts normal sphere", "0*2.AB|AB 1", "BA|AB.0.0 not 1"),
        (
            "coins usual",
            "1 3 9 0-1:0:0 0-1:1:0 0-1:1:0 chain:4",
            "-7 -1 9 chain:4 0-5:1:7 0-5:0:7 5-0:1:7",
        ),
        (jam, "0 0 0 4 0 0", "0 0 1 3 0 0"),
    ] {
        forge("a.db", rules, one);
        forge("b.db", rules, other);
        let before = fs::read(path("a.db")).unwrap();
        run("db merge b.db a.db").assert_refused(2, "b.db, line 3, column");
        run("db merge a.db b.db c.db").assert_refused(2, "this contradicts");
        assert!(fs::read(path("a.db")).unwrap() == before && !path("c.db").exists());
    }
    for line in [
        "solve boxes 2x2 --db a.db",
        "solve sprouts 2 --db a.db",
        "jam simulate --size 2 --early-only --seed 1 --db a.db",
    ] {
        run(line).assert_refused(2, &format!("but for `{jam}`"));
    }
}
