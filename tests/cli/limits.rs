use crate::{napkin, napkin_in};
use serde_json::Value;

fn assert_unknown(report: &Value, reason: &str) {
    assert_eq!((&report["solved"], &report["stopped"]), (&false.into(), &reason.into()));
    for key in ["outcome", "value", "nimber", "best"] {
        assert_eq!(report.get(key), None, "{report}");
    }
}

#[test]
fn a_limit_gives_code_three_and_no_answer() {
    for position in ["sprouts 60 --nimber", "boxes 6x6"] {
        assert_unknown(
            &napkin(&format!("solve {position} --time-limit 0.1 --json")).json(3),
            "time",
        );
        assert_unknown(&napkin(&format!("solve {position} --memory 10M --json")).json(3), "memory");
        assert!(
            napkin(&format!("solve {position} --time-limit 0"))
                .out
                .contains("Unknown: out of time")
        );
    }
}

#[test]
fn a_stopped_search_saves_what_it_proved() {
    let folder = tempfile::tempdir().unwrap();
    let run = |line| napkin_in(folder.path(), line, "");
    let report = run("solve sprouts 18 --memory 7M --db a.db --json").json(3);
    assert!(report["known"]["lands"].as_u64().unwrap() > 0);
    assert!(run("db info a.db --json").json(0)["lands"].as_u64().unwrap() > 0);
    assert_eq!(run("solve sprouts 18 --db a.db --json").json(0)["outcome"], "loss");
}

#[cfg(target_os = "linux")]
#[test]
fn a_limit_on_the_process_ends_a_search_with_a_save() {
    for (limit, line) in [
        ("-v 70000", "sprouts 60 --threads 8"),
        ("-v 70000", "boxes 6x6 --threads 8 --memory 4G"),
        ("-d 70000", "sprouts 60 --misere"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let script =
            format!("ulimit {limit}; exec \"$0\" solve {line} --db a.db --time-limit 3 --json");
        let mut shell = std::process::Command::new("sh");
        shell.current_dir(&folder).args(["-c", &script, env!("CARGO_BIN_EXE_napkin")]);
        assert_eq!(crate::Run::from(shell.output().unwrap()).json(3)["solved"], false, "{line}");
        napkin_in(folder.path(), "db info a.db --json", "").json(0);
    }
}

#[cfg(unix)]
pub mod signals {
    use super::assert_unknown;
    use crate::Run;
    use std::io::{BufRead, BufReader, Write};
    use std::process::{Child, Command, Stdio};

    pub fn start(arguments: &[&str]) -> Child {
        let mut command = Command::new(env!("CARGO_BIN_EXE_napkin"));
        command
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap()
    }

    pub fn stop(mut child: Child, signal: &str) -> Run {
        let _open_until_the_end = child.stdin.take();
        // Twice, as `timeout` sends it.
        let kill = format!("kill -s {signal} {0}; kill -s {signal} {0}", child.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        child.wait_with_output().unwrap().into()
    }

    #[test]
    fn a_long_run_shows_progress_and_stops_on_a_signal() {
        for (game, position, signal, code) in
            [("sprouts", "60", "INT", 130), ("boxes", "6x6", "TERM", 143)]
        {
            let mut child = start(&["solve", game, position, "--json", "--time-limit", "60"]);
            let progress =
                BufReader::new(child.stderr.as_mut().unwrap()).lines().next().unwrap().unwrap();
            assert!(progress.contains("positions searched"), "{progress}");
            assert_unknown(&stop(child, signal).json(code), "signal");
        }
    }

    #[test]
    fn an_interrupted_simulation_reports_its_finished_runs() {
        let mut child =
            start(&["jam", "simulate", "--size", "50", "--runs", "999999999", "--json"]);
        let progress =
            BufReader::new(child.stderr.as_mut().unwrap()).lines().next().unwrap().unwrap();
        assert!(progress.ends_with("0% done"), "{progress}");
        let summary = stop(child, "INT").json(130);
        assert_eq!(summary["stopped"], "signal");
        assert!((1..999_999_999).contains(&summary["runs"].as_u64().unwrap()));
    }

    #[test]
    fn a_batch_that_waits_for_input_stops_and_saves() {
        let folder = tempfile::tempdir().unwrap();
        let db = folder.path().join("a.db");
        let mut child = start(&[
            "solve",
            "sprouts",
            "-",
            "--batch",
            "--time-limit",
            "60",
            "--db",
            db.to_str().unwrap(),
        ]);
        child.stdin.as_mut().unwrap().write_all(b"6\n").unwrap();
        let answer =
            BufReader::new(child.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
        assert!(answer.starts_with("0*6\tloss"), "{answer}");
        assert_eq!(stop(child, "INT").code, 130);
        assert!(std::fs::read_to_string(db).unwrap().contains("\n0*6 0\n"));
    }
}
