//! Small jobs under Open MPI, over shared memory and loopback: `cargo test --features mpi --test cluster`.

use serde_json::Value;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

const NAPKIN: &str = env!("CARGO_BIN_EXE_napkin");

/// `mpirun`, without its program.
fn launcher(ranks: usize, folder: &Path) -> Command {
    let mut command = Command::new("mpirun");
    command.args("--oversubscribe --mca btl self,vader --mca oob_tcp_if_include lo".split(' '));
    command.args(rustix::process::geteuid().is_root().then_some("--allow-run-as-root"));
    command.args(["--timeout", "300", "-n", &ranks.to_string()]);
    command.current_dir(folder).stdin(Stdio::null());
    command
}

fn mpirun(ranks: usize, folder: &Path, line: &str) -> Command {
    let mut command = launcher(ranks, folder);
    command.arg(NAPKIN).args(line.split(' ')).arg("--json");
    command
}

fn alone(folder: &Path, line: &str) -> Command {
    let mut command = Command::new(NAPKIN);
    command.args(line.split(' ')).arg("--json").current_dir(folder);
    command
}

/// Its one result, and the count of messages if it gives one.
fn result(mut command: Command, code: i32) -> (Value, u64) {
    let output = command.output().unwrap();
    let errors = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(code), "{errors}");
    let messages = errors.split_once("exchanged ").and_then(|(_, rest)| rest.split(' ').next());
    let messages = messages.map_or(0, |count| count.replace(',', "").parse().unwrap());
    (serde_json::from_slice(&output.stdout).unwrap(), messages)
}

#[test]
fn a_spread_search_has_one_proof() {
    let folder = tempfile::tempdir().unwrap();
    for (line, key, expected) in [
        ("sprouts 13 --threads 2", "outcome", Value::from("loss")),
        ("sprouts 13 --misere", "outcome", "loss".into()),
        ("boxes 3x4", "value", 0.into()),
    ] {
        // The proof of the board would take a minute.
        let proof = if key == "value" { "" } else { " --proof p" };
        let (report, messages) =
            result(mpirun(4, folder.path(), &format!("solve {line}{proof}")), 0);
        assert!(report[key] == expected && messages > 12, "{report}, {messages} messages");
        if !proof.is_empty() {
            assert_eq!(result(alone(folder.path(), "verify p"), 0).0[key], expected);
        }
    }
}

#[test]
fn a_spread_simulation_gives_the_numbers_of_one_process() {
    let folder = tempfile::tempdir().unwrap();
    let line = "jam simulate --size 60 --runs 200 --seed 5";
    let (spread, messages) = result(mpirun(4, folder.path(), line), 0);
    assert_eq!(spread, result(alone(folder.path(), line), 0).0);
    assert!(messages >= 12, "{messages}");
}

/// Runs a shell script as three ranks, in which `$0` is napkin and `$RANK` is from 1 to 3.
fn script(folder: &Path, script: &str) -> Command {
    let mut command = launcher(3, folder);
    let script = format!("RANK=$((OMPI_COMM_WORLD_RANK + 1)); {script}");
    command.args(["sh", "-c", &script, NAPKIN]);
    command
}

#[test]
fn ranks_with_work_of_their_own_each_do_it() {
    for line in [
        r#""$0" solve sprouts $RANK --json"#,
        r#"mkdir $RANK; cd $RANK; echo $RANK > start; "$0" solve sprouts start --json"#,
        r#"echo $RANK | "$0" solve sprouts - --json"#,
        r#"for _ in 1 2; do "$0" solve sprouts $RANK --independent --json > $RANK; done; cat $RANK"#,
    ] {
        let folder = tempfile::tempdir().unwrap();
        let output = script(folder.path(), line).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        let reports = serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>();
        let mut solved = Vec::from_iter(reports.map(|own| own.unwrap()["position"].take()));
        solved.sort_by_key(Value::to_string);
        let expected = [1, 2, 3].map(|spots| {
            result(alone(folder.path(), &format!("solve sprouts {spots}")), 0).0["position"].take()
        });
        assert!(solved.iter().all(Value::is_string) && solved.len() == 3, "{line}: {solved:?}");
        assert!(expected.iter().all(|own| solved.contains(own)), "{line}: {solved:?}");
    }
}

#[test]
fn ranks_that_differ_only_in_their_limits_share_the_work() {
    let folder = tempfile::tempdir().unwrap();
    let line = r#""$0" solve sprouts 11 --threads $RANK --memory=${RANK}00M --json"#;
    let (report, messages) = result(script(folder.path(), line), 0);
    assert!(report["outcome"] == "win" && messages > 0, "{report}, {messages} messages");
}

#[test]
fn a_limit_ends_all_ranks() {
    let folder = tempfile::tempdir().unwrap();
    for line in ["solve sprouts 60", "solve boxes 6x6", "jam simulate --size 40 --runs 999999999"] {
        let (report, _) = result(mpirun(3, folder.path(), &format!("{line} --time-limit 2")), 3);
        assert_eq!(report["stopped"], "time");
    }
}

#[test]
fn a_job_goes_on_from_its_database_after_a_rank_is_killed() {
    let folder = tempfile::tempdir().unwrap();
    let (folder, line) = (folder.path(), "solve sprouts 19 --db a.db --save-every 0.05");
    let mut job =
        mpirun(3, folder, line).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    while folder.join("a.db").metadata().map_or(0, |file| file.len()) < 20_000 {
        assert_eq!(job.try_wait().unwrap(), None);
        std::thread::sleep(Duration::from_millis(1));
    }
    let youngest_child = ["-KILL", "-n", "-P", &job.id().to_string()];
    assert!(Command::new("pkill").args(youngest_child).status().unwrap().success());
    assert!(!job.wait().unwrap().success());
    assert!(result(alone(folder, "db info a.db"), 0).0["lands"].as_u64() > Some(0));
    assert_eq!(result(mpirun(3, folder, line), 0).0["outcome"], "loss");
    assert_eq!(result(alone(folder, line), 0).0["nodes"], 0);
}
