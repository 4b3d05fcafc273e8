use crate::{napkin, napkin_in};
use serde_json::{Value, json};
use std::fs;
use std::path::Path;

fn play(folder: &Path, arguments: &str) -> Value {
    napkin_in(folder, &format!("match {arguments} --json --threads 1"), "").json(0)
}

fn moves(folder: &Path, game: &Value) -> Vec<String> {
    let text = fs::read_to_string(folder.join(game["file"].as_str().unwrap())).unwrap();
    let lines = text.lines().filter_map(|line| line.strip_prefix("moves:"));
    lines.flat_map(str::split_whitespace).map(String::from).collect()
}

#[test]
fn every_game_is_played_out_and_saved_with_its_result() {
    let folder = tempfile::tempdir().unwrap();
    let list = napkin("games --json").json(0);
    let starts = list["games"]
        .as_array()
        .unwrap()
        .iter()
        .map(|game| (game["name"].to_string(), game["example"].to_string()));
    let others = [
        ("boxes", "3x4 --dots --board swedish --must-capture"),
        ("boxes", "'+-+ +\n|B|\n+-+ +' --to-move B"),
        ("sprouts", "'3- 1(4)2'"),
        ("sprouts", "2 --surface torus"),
        ("weeds", "2 --ration 1"),
        ("polyp", "3x3 --shapes all --overlap-own"),
    ];
    for (game, start) in starts.chain(others.map(|(game, start)| (game.into(), start.into()))) {
        let report =
            play(folder.path(), &format!("{game} {start} 1 'level 2' --games 2 --grace 1m"));
        for played in report["games"].as_array().unwrap() {
            assert_eq!(played.get("forfeit"), None, "{report}");
            let run = napkin_in(
                folder.path(),
                &format!("engine {game} {}", played["file"]),
                "query result",
            );
            let result = match &played["winner"] {
                Value::Null => "draw",
                winner if *winner == played["first"] => "p1win",
                _ => "p2win",
            };
            assert_eq!(run.out, format!("response {result}\n"), "{report}: {}", run.err);
        }
    }
}

#[test]
fn openings_differ_and_each_is_played_from_both_sides() {
    let folder = tempfile::tempdir().unwrap();
    let rival = format!("\"'{}' engine boxes --level 1\"", env!("CARGO_BIN_EXE_napkin"));
    let report =
        play(folder.path(), &format!("boxes 3x3 3 {rival} --games 12 --clock 1m --increment 1"));
    let games = report["games"].as_array().unwrap();
    let mut openings =
        Vec::from_iter(games.iter().map(|game| moves(folder.path(), game)[..2].to_vec()));
    assert!(openings.chunks(2).all(|pair| pair[0] == pair[1]));
    openings.sort();
    openings.dedup();
    assert_eq!(openings.len(), 6);
    assert!((0..).zip(games).all(|(index, game)| game["first"] == index % 2));
    assert!(report["engines"][1]["name"].as_str().unwrap().starts_with("napkin"));
    assert!(
        report["wins"].as_u64() > Some(8) && report["elo_low"].as_f64() > Some(0.0),
        "{report}"
    );
}

#[test]
fn perfect_players_share_every_pair() {
    let run = napkin("match sprouts 4 5 5 --games 6 --move-time 1m --threads 1");
    let expected = "level 5 (1) against level 5 (2): 3 won, 0 drawn, 3 lost, a score of 50.0%.\nElo difference: +0 ± ";
    assert!(run.out.starts_with(expected), "{}", run.out);
    assert!(run.err.contains("Game 6 of 6: level 5"), "{}", run.err);
}

#[test]
fn a_match_that_cannot_be_played_is_refused_and_no_games_are_lost() {
    let folder = tempfile::tempdir().unwrap();
    let run = |line: &str| napkin_in(folder.path(), &format!("match boxes {line}"), "");
    run("2x2 1 6").assert_refused(2, "the levels are 1 to 5");
    run("2x2 1 ./absent").assert_refused(2, "cannot start `./absent`");
    run("2x2 1 ''").assert_refused(2, "expected a level");
    run("2x2 1 1 --games 3").assert_refused(2, "even number");
    run("2x2 1 1 --increment 1").assert_refused(2, "--clock");
    run("1x1:1111 1 1").assert_refused(2, "the game is over");
    for name in ["match-1", "match-2"] {
        assert_eq!(run("1x1 1 1 --games 2 --opening-turns 9 --json").json(0)["folder"], name);
    }
    run("2x2 1 1 --save match-1").assert_refused(2, "already holds games");
    let stopped = run("2x2 1 1 --time-limit 0 --json").json(3);
    assert_eq!((&stopped["finished"], &stopped["games"]), (&json!(false), &json!([])));
}

#[cfg(target_os = "linux")]
mod faults {
    use super::*;
    use crate::limits::signals;
    use std::io::{BufRead, BufReader};

    /// It does `misdeed` when it is first asked to move. Started again, it is napkin.
    fn rogue(folder: &Path, misdeed: &str) -> String {
        let script = format!(
            "cd \"$(dirname \"$0\")\"
            [ -e started ] && exec '{}' engine boxes --level 1
            touch started
            while read -r command rest; do
                echo \"$command $rest\" >> heard
                case $command in
                    ugi) printf 'id name rogue\\r\\noption name Threads type spin min 2 max 8\\r\\nugiok\\r\\n';;
                    isready) echo readyok;;
                    go) {misdeed};;
                esac
            done",
            env!("CARGO_BIN_EXE_napkin")
        );
        fs::write(folder.join("rogue"), script).unwrap();
        format!("sh '{}'", folder.join("rogue").display())
    }

    #[test]
    fn a_crash_a_hang_or_an_illegal_move_loses_only_that_game() {
        for (misdeed, cause) in [
            ("kill -s KILL $$", "ended instead of move 1"),
            ("sleep 600", "took too long over move 1"),
            ("while echo info; do sleep 0.01; done", "took too long over move 1"),
            ("echo bestmove z9-z8", "played `z9-z8` as move 1, which is illegal"),
            ("echo bestmove", "played `` as move 1, which is illegal"),
        ] {
            let folder = tempfile::tempdir().unwrap();
            let (folder, rogue) = (folder.path(), rogue(folder.path(), misdeed));
            // The first player takes the only box.
            let report =
                play(folder, &format!("boxes 1x1:1110 \"{rogue}\" 1 --games 4 --move-time 0.1"));
            let games = report["games"].as_array().unwrap();
            assert_eq!(Vec::from_iter(games.iter().map(|game| &game["winner"])), [1, 1, 0, 1]);
            assert!(games[0]["forfeit"].as_str().unwrap().starts_with(cause), "{report}");
            assert_eq!(report["engines"][0]["forfeits"], 1);
            let saved = fs::read_to_string(folder.join("match-1/game-0001.txt")).unwrap();
            assert!(saved.contains(&format!("# level 1 wins, as rogue {cause}")), "{saved}");
            assert_eq!(
                fs::read_to_string(folder.join("heard")).unwrap(),
                "ugi \nsetoption name Threads value 2\nisready \nuginewgame \nisready \n\
                 position fen 1x1:1110\ngo movetime 100\n"
            );
        }
    }

    #[test]
    fn only_the_usual_start_is_sent_as_startpos() {
        for (start, expected) in [
            ("4x4", "position startpos moves "),
            // To an engine with this option, the usual start has only 3x3 boxes.
            ("5x5 --dots", "position fen 4x4"),
            ("5x5", "position fen 5x5"),
            ("4x4 --board swedish", "position fen 4x4"),
        ] {
            let folder = tempfile::tempdir().unwrap();
            let (folder, rogue) = (folder.path(), rogue(folder.path(), "exit"));
            let report = play(folder, &format!("boxes {start} 1 \"{rogue}\" --games 2 --grace 1m"));
            assert_eq!(report["engines"][0]["forfeits"], 0, "{report}");
            let heard = fs::read_to_string(folder.join("heard")).unwrap();
            assert!(heard.contains(expected), "{heard}");
        }
    }

    #[test]
    fn an_engine_that_never_gets_ready_loses_every_game() {
        let report = play(tempfile::tempdir().unwrap().path(), "boxes 2x2 1 true --games 2");
        assert_eq!((&report["wins"], &report["elo"]), (&json!(2), &Value::Null));
        assert_eq!(report["games"][1]["forfeit"], "ended instead of getting ready");
    }

    #[test]
    fn a_clock_runs_down_over_several_moves() {
        let folder = tempfile::tempdir().unwrap();
        let rogue = rogue(folder.path(), "sleep 0.6; n=$((n + 1)); echo bestmove c$n-ground");
        let start = "'c1-ground c2-ground c3-ground'";
        let report = play(
            folder.path(),
            &format!("coins {start} \"{rogue}\" 1 --games 2 --clock 1 --grace 0"),
        );
        assert!(
            report["games"][0]["forfeit"].as_str().unwrap().starts_with("took too long"),
            "{report}"
        );
    }

    #[test]
    fn a_signal_ends_the_match_and_its_engines_and_blames_neither() {
        let folder = tempfile::tempdir().unwrap();
        let (rogue, save) =
            (rogue(folder.path(), "echo thinking >&2; sleep 600"), folder.path().to_str().unwrap());
        let mut child = signals::start(&[
            "match",
            "boxes",
            "2x2",
            &rogue,
            "1",
            "--move-time",
            "1h",
            "--json",
            "--save",
            save,
        ]);
        assert_eq!(
            BufReader::new(child.stderr.as_mut().unwrap()).lines().next().unwrap().unwrap(),
            "thinking"
        );
        // This reads standard error to its end, which comes only when `sleep` has gone too.
        let report = signals::stop(child, "INT").json(130);
        assert_eq!(
            (&report["finished"], &report["engines"][0]["forfeits"]),
            (&json!(false), &json!(0))
        );
    }
}
