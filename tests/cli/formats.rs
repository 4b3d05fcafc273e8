//! Other programs' records in every command, and `napkin convert`.

use super::client::Server;
use super::records::{BOXES, given};
use super::{Run, napkin, napkin_in};
use serde_json::json;
use std::path::Path;

/// The top and then the left side of the top-left box of 5x5, with the flags that each needs.
const OPENINGS: [(&str, &str); 5] = [
    ("[Size \"5\"]\n;b[haa];r[vaa]", ""),
    ("6, 6\n(1, 0) - (1, 1)\n(0, 1) - (1, 1)", ""),
    ("5,5\n(0, 0) - (1, 0)\n(0, 0) - (0, 1)", ""),
    (r#"{"game":[{"piece":"r(a6,h)"},{"piece":"b(a5,v)"}]}"#, ""),
    ("0 30", "--size 5x5"),
];
const BOARD_FORMATS: [&str; 5] = ["little-golem", "dabble", "ksquares", "contest", "openspiel"];

fn out(run: Run) -> String {
    assert_eq!(run.code, 0, "{}", run.err);
    run.out
}

fn convert(text: impl Into<Vec<u8>>, to: &str) -> String {
    out(given(&format!("convert - --to {to}"), text))
}

#[test]
fn every_command_takes_every_format() {
    let own = "napkin record 1\ngame: boxes\nstart: 5x5\nperson:\nperson:\nmoves: a1-b1 a1-a2\n";
    for (text, flags) in OPENINGS {
        assert_eq!(convert(text, &format!("napkin {flags}")), own);
    }
    let game = "napkin record 1\ngame: boxes\nstart: 1x2\nmoves: a1-b1 b1-b2 a2-b2 a1-a2";
    for format in BOARD_FORMATS {
        let text = convert(game, format);
        for command in ["draw -", "review - --json", "jam compare - --runs 5 --json --quiet"] {
            let run = given(&format!("{command} --size 1x2"), &*text);
            assert_eq!(out(run), out(given(command, game)), "{format} {command}");
        }
        let solved = given("solve boxes - --json --size 2x3 --dots", &*text).json(0);
        assert_eq!((&solved["position"], &solved["value"]), (&json!("1x2:1010110:1-0"), &json!(1)));
    }
    assert!(Server::start("boxes 0 30 --size 5 --port 0").link.ends_with("moves=a1-b1+a1-a2"));

    let posted = "Our game:\r\n2+ (Rings – Crosses) 1(3)1\r\n2(4)2 II";
    let end = |text| given("solve sprouts - --json", text).json(0)["position"].clone();
    assert_eq!(end(posted), end("2+ 1(3)1 2(4)2"));
    assert_eq!(given("review - --json", posted).json(0)["players"], json!(["Rings", "Crosses"]));
    assert_eq!(given("survivors - --json", posted).json(0)["position"], "2+ 1(3)1 2(4)2");
    // Too many spots to draw, but not to solve.
    given("solve sprouts -", "40+ (A - B) 1(41)2\n1(43)2")
        .assert_refused(2, "line 2, column 1: move 2: 1(43)2: the new spot is number 42");
}

/// Runs a command line in the folder of files that are written as people write them.
fn on_file(line: &str) -> Run {
    napkin_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cli/data/typed"), line, "")
}

#[test]
fn files_as_people_write_them_give_their_games() {
    for (arguments, expected) in [
        ("conway-remark-first.txt", "9+ 1(10)1[2-5] 2(11)3\n"),
        ("conway-trailing-remarks.txt", "5+ 1(6)1[2] 3(7)4\n"),
        ("conway-needless-mark.txt", "4+ 1(5)2 3(6)4\n"),
        ("conway-33-spots.txt", "33+ 1(34)1[2-9] 10(35)11\n"),
    ] {
        assert_eq!(out(on_file(&format!("convert {arguments} --to conway"))), expected);
    }
    let named = out(on_file("convert conway-heading-event.txt --to napkin"));
    let heading =
        "person: Rings\nperson: Crosses\nevent: Winter ladder of 2011, round 3, by post\n";
    assert!(named.contains(heading), "{named}");

    for (arguments, size, moves) in [
        ("retyped-header.dabble.dbl", "3x3", "a1-b1 b3-c3 d1-d2"),
        ("dabble-numbered.txt", "3x3", "a1-b1 b3-c3 d1-d2"),
        ("openspiel-proxy.txt", "2x2", "a1-b1 a1-a2 b2-c2"),
        ("moves-h-row-column.txt --size 2x2", "2x2", "a1-b1 a1-a2 b2-c2"),
    ] {
        let expected = convert(moves, &format!("napkin --size {size}"));
        assert_eq!(out(on_file(&format!("convert {arguments} --to napkin"))), expected);
    }
    let solved = on_file("solve boxes retyped-header.dabble.dbl --json").json(0);
    assert!(solved["position"].as_str().unwrap().starts_with("3x3:"), "{solved}");
    let diagram = convert("a1-b1 a1-a2 b2-c2 b2-b3", "diagram --size 2x2");
    assert_eq!(out(on_file("convert diagram-dotted-gaps.txt --to diagram")), diagram);
}

#[test]
fn a_mistyped_last_move_is_refused_everywhere() {
    let server = Server::start("--port 0");
    for (file, game) in
        [("conway-last-line-mistyped.txt", "sprouts"), ("ksquares-last-line-mistyped.dbl", "boxes")]
    {
        for command in [&format!("solve {game}"), "review", "draw", "convert --to napkin"] {
            on_file(&format!("{command} {file}")).assert_refused(2, "line 4, column 1: move 3");
        }
        let text = std::fs::read_to_string(format!("tests/cli/data/typed/{file}")).unwrap();
        let (status, reply) = server.post("open", &json!({ "text": text }).to_string());
        assert!(status == 400 && reply["error"].as_str().unwrap().starts_with("line 4"), "{reply}");
    }
}

#[test]
fn only_a_picture_limits_the_number_of_spots() {
    let own = out(on_file("convert conway-33-spots.txt --to napkin"));
    let solved = given("solve sprouts - --json --time-limit 0", &*own).json(3);
    assert!(solved["position"].as_str().unwrap().contains("0*22"), "{solved}");
    let review = given("review - --json --time-limit 0", &*own).json(0);
    assert_eq!(review["margins"].as_array().unwrap().len(), 3);
    assert_eq!(convert("0*33", "conway"), "33+\n");
    given("draw -", own).assert_refused(2, "30 spots");
}

#[test]
fn a_converted_game_of_sprouts_names_no_dead_spot() {
    // Only the dead spot 7 tells the last line's region from its neighbour.
    let moves = "1(5)2 1(6)2[3] 2(7)5[3] 3(8)7 1(9@7)6";
    let own = format!("napkin record 1\ngame: sprouts\nstart: 4\nmoves: {moves}");
    let posted = convert(&*own, "conway");
    assert!(!posted.contains('@'), "{posted}");
    let end = |text: &str| given("solve sprouts - --json", text).json(0)["position"].clone();
    assert_eq!(end(&posted), end(&own));
}

#[test]
fn a_text_in_no_known_format_gets_the_list_of_formats() {
    for command in ["review -", "solve boxes -", "solve sprouts -", "convert - --to napkin"] {
        let run = given(command, "1. e4 e5 and so on");
        run.assert_refused(2, "no format that napkin knows");
        assert!(BOARD_FORMATS.iter().all(|format| run.err.contains(format)), "{}", run.err);
    }
    given("review -", "\n").assert_refused(2, "the text is empty");
    napkin("solve boxes 3y4").assert_refused(2, "expected a size");
}

#[test]
fn a_round_trip_keeps_random_games() {
    let server = Server::start("--port 0");
    let random_game = |game: &str, start: &str, seed: u64| {
        let mut record = json!({ "game": game, "start": start, "moves": [] });
        loop {
            let request = json!({ "record": record, "level": 1, "seed": seed });
            let (200, turn) = server.post("think", &request.to_string()) else { break };
            record["moves"]
                .as_array_mut()
                .unwrap()
                .extend(turn["moves"].as_array().unwrap().clone());
        }
        let request = json!({ "record": record, "format": "record" });
        server.call("export", request)["text"].as_str().unwrap().to_owned()
    };
    for (seed, size) in (0..).zip(["2x3", "5x5", "4x1"]) {
        let game = random_game("boxes", size, seed);
        for format in BOARD_FORMATS {
            assert_eq!(convert(convert(&*game, format), &format!("napkin --size {size}")), game);
        }
        let end = |text: &str| given("solve boxes - --json", text).json(0)["position"].clone();
        assert_eq!(end(&convert(&*game, "diagram")), end(&game));
    }
    for (seed, name) in (0..).zip(["sprouts", "weeds", "point-set", "brussels"]) {
        let game = random_game(name, "3", seed);
        assert_eq!(convert(convert(&*game, "conway"), &format!("napkin --game {name}")), game);
    }
}

#[test]
fn names_dates_and_a_resignation_pass_through_napkins_record() {
    let golem = "[Event \"Cup\"]\n[Date \"2024.05.06\"]\n[Size \"5\"]\n[Blue \"Rings\"]\n\
                 [Red \"Crosses\"]\n[Result \"0-1\"]\n;b[haa];r[vaa]\n";
    let own = convert(golem, "napkin");
    assert!(own.contains("person: Crosses\nevent: Cup\ndate: 2024.05.06\nwinner: 2\n"), "{own}");
    assert_eq!(convert(convert(own, "contest"), "little-golem"), golem);
    let conway = "3- (Rings - Crosses) 1(4)1[2] 2(5)4 I\n";
    assert_eq!(convert(convert(conway, "napkin"), "conway"), conway);

    // Playing on takes the resignation back.
    let server = Server::start("--port 0");
    let record = &server.call("open", json!({ "text": golem }))["record"];
    let played = server.call("play", json!({ "record": record, "action": { "moves": ["b1-b2"] } }));
    assert_eq!([&record["winner"], &played["record"]["winner"]], [&json!(2), &json!(null)]);
}

#[test]
fn what_a_format_cannot_hold_is_said() {
    let golem = "[Size \"5\"][Site \"x\"][Blue \"Rings\"][Event \"Cup\"];b[haa];r[resign]";
    for (text, to, lost) in [
        (golem, "napkin", vec!["the tag `Site`"]),
        (golem, "dabble", vec!["the names", "the event", "the winner of", "the tag `Site`"]),
        (BOXES, "openspiel", vec!["the names", "--size 3x3", "who is a computer"]),
        (BOXES, "contest", vec!["only napkin reads it", "who is a computer"]),
        (BOXES, "diagram", vec!["the order of the moves", "the names", "who is a computer"]),
        ("1x2:1010110:1-0", "openspiel", vec!["--size 1x2", "the score"]),
        (OPENINGS[0].0, "ksquares --must-capture", vec!["--must-capture"]),
        ("2+ 1()2", "conway --game weeds --ration 1", vec!["--game weeds", "--ration 1"]),
        (OPENINGS[0].0, "contest", vec![]),
    ] {
        let run = given(&format!("convert - --json --to {to}"), text);
        let said = run.json(0)["lost"].as_array().unwrap().clone();
        assert_eq!(said.len(), lost.len(), "{said:?}");
        for (said, lost) in said.iter().zip(lost) {
            assert!(said.as_str().unwrap().contains(lost) && run.err.contains(lost), "{said}");
        }
    }
    for (arguments, why) in [
        ("'3+ 1(4)2' --to dabble", "Dabble's .dbl cannot hold this game: it is for Dots and Boxes"),
        ("3x3 --to conway", "it is for Sprouts"),
        ("3x3 --board swedish --to contest", "start from an empty board"),
        ("3x3 --board torus --to openspiel", "no torus"),
        ("3 --game triangles --to diagram", "it is for Dots and Boxes and Nazareno"),
    ] {
        napkin(&format!("convert {arguments}")).assert_refused(2, why);
    }
}

#[test]
fn guesses_and_contradictions_are_noted() {
    let either = "3, 3\n(1, 1) - (2, 1)";
    for (text, note) in [
        (either, "note: read as Dabble's .dbl"),
        ("1+ 1(2)1 1(3)2 I", "says that Player 1 won, but its moves give them a loss"),
        (r#"{"RScore": 13, "BScore": 12, "game": []}"#, "13-12, but its moves give 0-0"),
        (&format!("3+ ({} - B)", "x".repeat(40)), "is shortened to"),
    ] {
        let run = given("draw -", text);
        assert!(run.code == 0 && run.err.contains(note), "{}", run.err);
    }
    let told = given("solve boxes - --json --from KSquares --time-limit 0.01 --quiet", either);
    assert!(told.out.contains("\"3x3:") && !told.err.contains("note"), "{}", told.err);
}

#[test]
fn a_refused_move_has_its_number_its_text_and_the_cause() {
    for (text, flags, message) in [
        (
            "[Size \"2\"]\n;b[haa];r[haa]",
            "",
            "line 2, column 11: move 2: a1-b1 is already drawn (written `haa`)",
        ),
        (
            "[Size \"2\"][Red \"Crosses\"];b[haavaa]",
            "",
            "move 2: it is the turn of Crosses, since the move before took no box (written `vaa`)",
        ),
        ("0 1 2 3 1", "--size 1", "column 9: move 5: the game is over (written `1`)"),
        ("3+\n1(4)1[2]\n2 (5) 3", "", "line 3, column 1: move 2: 2(5)3: a line from 2 to 3 would"),
        ("4+ 1(5)1[2] 1(6)5", "", "move 2: 1(6)5: the line fits two regions; write `(6@2)` or"),
        (OPENINGS[2].0, "--from dabble", "line 2, column 1: move 1: in Dabble's .dbl, a board of"),
        (OPENINGS[2].0, "--from contest", "this is not the contest's JSON"),
        (OPENINGS[2].0, "--size 4x4", "--size gives 4x4 boxes (5x5 dots)"),
        (OPENINGS[2].0, "--game nazareno", "a record of boxes, not of nazareno"),
        ("0 30", "--size five", "a size is written like `5x5`"),
    ] {
        given(&format!("draw - {flags}"), text).assert_refused(2, message);
    }
}

#[test]
fn every_encoding_of_a_record_gives_the_same_game() {
    let contest =
        r#"{"R":"红方","B":"診","Event":"中国大学生计算机博弈大赛","game":[{"piece":"r(a6,h)"}]}"#;
    let named = convert(contest, "napkin");
    assert!(named.contains("person: 红方\nperson: 診\n"));
    // In GBK the second name ends in the byte of a backslash.
    assert_eq!(convert(encoding_rs::GBK.encode(contest).0, "napkin"), named);
    let latin = "3+ (Zoë Müller – François, Championnat d'été)\n1(4)2";
    assert_eq!(
        convert(encoding_rs::WINDOWS_1252.encode(latin).0, "napkin"),
        convert(latin, "napkin")
    );
    for (text, flags) in OPENINGS.into_iter().chain([("3+ (Zoë - B)\n1(4)2", "")]) {
        let (to, saved) =
            (format!("napkin {flags}"), format!("\u{feff}{}", text.replace('\n', "\r\n")));
        let utf16 = Vec::from_iter(saved.encode_utf16().flat_map(u16::to_le_bytes));
        for bytes in [utf16, saved.into()] {
            assert_eq!(convert(bytes, &to), convert(text, &to));
        }
    }
}

#[test]
fn a_posted_move_is_read_as_its_player_meant_it() {
    let same = |posted: &str, exact: &str| {
        let (start, moves) = exact.split_once("+ ").unwrap();
        let own = format!("napkin record 1\ngame: sprouts\nstart: {start}\nmoves: {moves}");
        assert_eq!(convert(posted, "napkin"), convert(own, "napkin"), "{posted}");
    };
    // The list settles which sides of 2 and 7 are met: the line goes round 3, and leaves 4 with 1.
    let round = "5+ 1(6)2 2(7)3 2(8)7[3]";
    assert_eq!(given("draw -", format!("{round} 4(9)1")).code, 0);
    given("draw -", format!("{round} 4(9)3")).assert_refused(2, "would cross");
    // Only a dead spot tells the inner region from the outer, so no `@` means the inner.
    let twice = "4+ 1(5)2 1(6)2[3] 2(7)5[3] 3(8)7";
    same(&format!("{twice} 1(9)6"), &format!("{twice} 1(9@7)6"));
    // Spot 3 is beside 4 or beside 5, which are alike until a later move says which.
    let either = "3+ 1(4)2 1(5)2 1(6)2[3]";
    for (ending, exact) in [("", "[3,5]"), (" 3(7)5", "[3,5] 3(7)5"), (" 3(7)4", "[3,4] 3(7)4")] {
        same(&format!("{either}{ending}"), &either.replace("[3]", exact));
    }
    // Here the two sides have as many live spots, and are not alike.
    given("draw -", "4+ 1(5)2 1(6)3 6(7)5 3(8)7 1(9)8")
        .assert_refused(2, "either side of the line could be meant; write `");
}

#[test]
fn a_position_string_is_drawn_and_played_on() {
    let string = "'0*2.A|0*2.A+12'";
    let own = out(napkin(&format!("convert {string} --to napkin")));
    assert!(own.contains("\nsetup: ") && !own.contains("moves:"), "{own}");
    let solved = |run: Run| run.json(0)["nimber"].as_u64().unwrap();
    let direct = solved(napkin(&format!("solve sprouts {string} --nimber --json")));
    assert_eq!(solved(given("solve sprouts - --nimber --json", &*own)), direct);
    let picture = out(napkin(&format!("draw {string}")));
    assert_eq!(picture, out(given("draw -", &*own)));
    let live = roxmltree::Document::parse(&picture).unwrap();
    assert!(live.descendants().filter(|node| node.has_attribute("data-spot")).count() >= 7);
    let review = given("review - --json", &*own).json(0);
    assert_eq!(review["margins"].as_array().unwrap().len(), 1);

    // One move sets this up, and still the person starts.
    let server = Server::start("sprouts 0.AB|AB --port 0");
    let view = server.call("open", json!({ "text": format!("/{}", server.link) }));
    assert_eq!((&view["ply"], &view["players"][1]["name"]), (&json!(0), &json!("You")));
    assert_eq!(view["to_move"], 1);
    let turn = server.call("think", json!({ "record": view["record"], "level": 1 }));
    let played = server.call("play", json!({ "record": view["record"], "action": turn }));
    let undone = server.call("view", json!({ "record": played["record"], "ply": 0 }));
    let lines = |view: &serde_json::Value| view["board"]["lines"].as_array().unwrap().len();
    assert_eq!([&played, &undone].map(lines), [4, 2]);
}

#[test]
fn a_string_without_a_drawing_is_analysed() {
    let solved = napkin("solve sprouts '1ABCD|1ACBD' --json").json(0);
    let review = napkin("review '1ABCD|1ACBD' --json");
    assert!(review.err.contains("no drawing of this position was found"), "{}", review.err);
    assert_eq!(review.json(0)["outcome"], solved["outcome"]);
    napkin("draw 0*3@1").assert_refused(2, "on the sphere are drawn.\nThe player to move wins.");
}
