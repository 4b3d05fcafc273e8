use crate::{napkin, napkin_in};
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

/// The engine's replies to a script, without its thoughts.
fn replies(arguments: &str, script: impl Into<Vec<u8>>) -> Vec<String> {
    let run = napkin_in(&std::env::temp_dir(), &format!("engine {arguments} --threads 1"), script);
    assert_eq!((run.code, &*run.err), (0, ""));
    run.out.lines().filter(|line| !line.starts_with("info time")).map(String::from).collect()
}

#[test]
fn it_introduces_itself_and_takes_its_options() {
    let said = replies(
        "boxes --memory 1G --seed 7",
        "ugi\nsetoption name Level value 2\nugi\nisready\nquit\nisready\n",
    );
    assert!(said[0].starts_with("id name napkin"));
    assert_eq!(
        said[2..7],
        [
            "option name level type spin default 5 min 1 max 5",
            "option name threads type spin default 1 min 1 max 1024",
            "option name hash type spin default 1024 min 1 max 16777216",
            "option name seed type spin default 7 min 0 max 2147483647",
            "ugiok"
        ]
    );
    assert_eq!(said[9], "option name level type spin default 2 min 1 max 5");
    assert_eq!(said[13..], ["ugiok", "readyok"]);
}

#[test]
fn queries_follow_extra_turns_and_every_result() {
    for (game, position, expected) in [
        ("boxes 1x2", "startpos", "true false none"),
        ("boxes 1x2", "startpos moves a1-b1 a1-a2 a2-b2", "false false none"),
        ("boxes 1x2", "startpos moves a1-b1 a1-a2 a2-b2 b1-b2", "false false none"),
        (
            "boxes 1x2",
            "startpos moves a1-b1 a1-a2 a2-b2 b1-b2 b1-c1 b2-c2 c1-c2",
            "false true p2win",
        ),
        ("boxes 1x2", "startpos moves", "true false none"),
        ("boxes 1x1", "startpos moves a1-b1 moves a1-a2 moves a2-b2 b1-b2", "false true p2win"),
        ("boxes", "fen 1x2:1111110:0-1 moves c1-c2", "false true draw"),
        ("coins", "fen a-b b-ground moves a-b b-ground", "false true p1win"),
        ("sprouts", "fen 1 moves 1(2)1 1(3)2", "false true p2win"),
        ("sprouts 1 --misere", "startpos moves 1(2)1 1(3)2", "false true p1win"),
        ("sprouts", "fen 2+ 1(3)2", "false false none"),
    ] {
        let script = format!("position {position}\nquery p1turn\nquery gameover\nquery result\n");
        assert_eq!(
            replies(game, script).join(" ").replace("response ", ""),
            expected,
            "{position}"
        );
    }
}

#[test]
fn every_kind_of_limit_finds_the_double_cross() {
    // Taking the two coins would mean opening the chain of five.
    let position = "position fen a-b b-ground ground-c c-d d-e e-f f-g g-ground";
    for limit in
        ["", "movetime 9000", "p1time 90000 p2time 1 p1inc 0 p2inc 0", "depth 9", "nodes 9000"]
    {
        assert_eq!(replies("coins", format!("{position}\ngo {limit}\n")), ["bestmove b-ground"]);
    }
}

#[test]
fn a_limit_of_nodes_ends_a_hard_search_and_repeats_with_the_seed() {
    let play = || replies("sprouts 21 --seed 3", "go nodes 200\ngo depth 1\n");
    let moves = play();
    assert!(moves.len() == 2 && moves.iter().all(|line| line.contains("(22)")), "{moves:?}");
    assert_eq!(moves, play());
}

#[test]
fn a_turn_is_given_a_move_at_a_time_and_only_in_its_own_position() {
    let said = replies(
        "coins a-b b-c c-ground",
        "go\nposition startpos moves a-b\ngo\nposition fen a-b x-ground moves a-b\ngo\n",
    );
    assert_eq!(said, ["bestmove a-b", "bestmove b-c", "bestmove x-ground"]);
}

#[test]
fn an_endless_search_hears_commands_and_answers_only_when_stopped() {
    for game in [["boxes", "1x1"], ["sprouts", "21"]] {
        let mut command = Command::new(env!("CARGO_BIN_EXE_napkin"));
        command.arg("engine").args(game).args(["--threads", "1"]);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
        let mut lines = lines.filter(|line| !line.starts_with("info time"));
        for (command, reply) in [
            ("go infinite\nisready", "readyok"),
            ("query p1turn", "response true"),
            ("stop", "bestmove "),
        ] {
            writeln!(child.stdin.as_mut().unwrap(), "{command}").unwrap();
            assert!(lines.next().unwrap().starts_with(reply), "{command}");
        }
        writeln!(child.stdin.as_mut().unwrap(), "stop\ngo infinite").unwrap();
        drop(child.stdin.take());
        assert_eq!(lines.count(), 1);
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn a_bad_command_is_explained_and_changes_nothing() {
    let faults: [(&[u8], &str); 5] = [
        (b"castle", "not `castle`"),
        (b"\xff\x00\x1b[2J", "the commands are"),
        (b"setoption name level value 9", "from 1 to 5"),
        (b"setoption name colour value 1", "not `colour`"),
        (b"setoption level", "expected `setoption name"),
    ];
    let mut script = b"\xef\xbb\xbf position  startpos\tmoves A1-B1\r\n\r\n".to_vec();
    faults
        .iter()
        .for_each(|(line, _)| script.extend([line, &b"\r\nquery p1turn\r\n"[..]].concat()));
    let said = replies("boxes 2x2", script);
    assert_eq!(said.len(), 2 * faults.len(), "{said:?}");
    for (pair, (_, message)) in said.chunks(2).zip(faults) {
        assert!(
            pair[0].starts_with("info string error: ") && pair[0].contains(message),
            "{pair:?}"
        );
        assert!(!pair[0].contains(char::is_control) && pair[1] == "response false", "{pair:?}");
    }
}

#[test]
fn a_refused_position_leaves_none_until_the_next() {
    let long = format!("position startpos moves {}", "a1-b1 ".repeat(1 << 18));
    for (command, cause, next) in [
        ("position", "expected `position startpos`", "uginewgame"),
        ("position fen", "bad position", "uginewgame"),
        ("position fen 99x99", "bad position", "position startpos"),
        ("position startpos moves b1-b2 a1-b1", "move 2, `a1-b1`", "position startpos"),
        (&long, "longer than the limit", "position startpos"),
    ] {
        let script =
            format!("{command}\ngo\nquery p1turn\nquery gameover\nquery result\n{next}\ngo\n");
        let (errors, answers): (Vec<_>, Vec<_>) = (replies("boxes 1x1:1110", script).into_iter())
            .partition(|line| line.starts_with("info string error: "));
        assert!(errors[0].contains(cause) && errors[1].contains("no position"), "{errors:?}");
        assert_eq!(
            answers,
            ["bestmove none", "response false", "response true", "response none", "bestmove b1-b2"]
        );
    }
}

#[test]
fn every_query_gets_a_response() {
    let mut said = replies("boxes", "query\nquery weather\nquery result now\nquery P1Turn\n");
    assert!(said[0].contains("p1turn, gameover or result"), "{said:?}");
    said.retain(|line| !line.starts_with("info"));
    assert_eq!(said, ["response none", "response none", "response none", "response true"]);
}

#[test]
fn every_go_gets_a_move_line() {
    let huge = u128::MAX / 2;
    let script = format!(
        "go movetime soon\ngo p1time {huge} p1inc {huge} depth {huge}\nposition fen 1x1:1111\ngo\n"
    );
    let mut said = replies("boxes 1x1:1110", script);
    assert!(said[0].contains("`movetime` is passed over"), "{said:?}");
    said.retain(|line| !line.starts_with("info"));
    assert_eq!(said, ["bestmove b1-b2", "bestmove b1-b2", "bestmove none"]);
}

#[test]
fn a_start_that_is_not_for_this_engine_is_refused() {
    napkin("engine boxes 3x3 --misere").assert_refused(2, "does not apply");
    napkin("engine boxes -").assert_refused(2, "standard input is for commands");
    let record = "napkin record 1\ngame: boxes\nstart: 2x2\n";
    napkin(&format!("engine sprouts '{record}'")).assert_refused(2, "a record of boxes");
    napkin(&format!("engine boxes '{record}person:\nperson:\nperson:'"))
        .assert_refused(2, "two players");
}
