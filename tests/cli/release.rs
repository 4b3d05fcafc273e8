//! What an installed napkin must do. The databases of format 1 in `data` must always open.

use crate::{Run, napkin, napkin_in};

#[test]
fn stored_databases_open_whole_and_once_checked_answer_without_any_work() {
    let folder = tempfile::tempdir().unwrap();
    let run = |line: &str| napkin_in(folder.path(), &format!("{line} --json"), "").json(0);
    for (name, text) in [
        ("coins", include_str!("data/coins-1.db")),
        ("jam", include_str!("data/jam-1.db")),
        ("misere", include_str!("data/misere-1.db")),
    ] {
        std::fs::write(folder.path().join(name), text).unwrap();
        let entries = text.lines().count() - 3;
        assert_eq!(run(&format!("db info {name}"))["imported"], entries);
        assert_eq!(run(&format!("db merge {name} {name}.copy"))["imported"], entries);
        assert_eq!(run(&format!("db verify {name}"))["checked"], entries);
        assert_eq!(run(&format!("db info {name}"))["imported"], 0);
    }
    for suffix in ["", ".copy --trust-db"] {
        let board = run(&format!("solve boxes 3x3 --db coins{suffix}"));
        assert_eq!((&board["value"], &board["nodes"]), (&(-3).into(), &0.into()));
        let sprouts = run(&format!("solve sprouts 4 --misere --db misere{suffix}"));
        assert_eq!((&sprouts["outcome"], &sprouts["nodes"]), (&"loss".into(), &0.into()));
    }
    assert_eq!(run("db info jam")["runs"], 3);
    let simulate = "jam simulate --size 8 --runs 5";
    assert_eq!(run(&format!("{simulate} --db jam")), run(simulate));
}

#[cfg(target_os = "linux")]
#[test]
fn bash_completes_commands_flags_and_their_values() {
    let script = napkin("completions bash").out;
    for (words, expected) in [
        ("sol", "solve"),
        ("db me", "merge"),
        ("solve sprouts --mis", "--misere"),
        ("jam simulate --lattice hex", "hexagonal"),
    ] {
        let call = format!(
            "{script}\nCOMP_WORDS=(napkin {words}); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))
            _napkin napkin ${{COMP_WORDS[-1]}} ${{COMP_WORDS[-2]}}; echo ${{COMPREPLY[@]}}"
        );
        let run: Run = assert_cmd::Command::new("bash").write_stdin(call).output().unwrap().into();
        assert_eq!(run.out.trim(), expected, "{}", run.err);
    }
}
