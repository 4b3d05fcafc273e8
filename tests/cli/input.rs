use crate::{napkin, napkin_in};
use std::fs;

#[test]
fn bad_input_gets_its_place_and_cause() {
    for (arguments, message) in [
        ("sprouts hello", "as a position, and no file has this name\nline 1, column 5"),
        ("sprouts 1a1a1a", "column 6: `a` appears a third time"),
        ("sprouts abab", "    abab\n      ^"),
        ("sprouts 0*3@x", "needs a genus"),
        ("sprouts 201", "1 to 200 spots"),
        ("boxes 0x3", "line 1, column 1: a side has 1 to 20 boxes"),
        ("boxes '+-+\n|A\n+-+'", "line 2, column 2: `A` owns a box that is not closed"),
        ("boxes 2x2 --nimber", "--nimber does not apply to boxes, only to sprouts"),
        ("sprouts 3 --board torus", "only to boxes, triangles and nazareno"),
        ("sprouts 3 --time-limit soon", "90s"),
        ("chess 3", "possible values"),
    ] {
        napkin(&format!("solve {arguments}")).assert_refused(2, message);
    }
}

#[test]
fn a_position_comes_before_a_file_of_that_name() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("2"), "# my position\n0*3\n").unwrap();
    let position = |argument| {
        napkin_in(folder.path(), &format!("solve sprouts {argument} --json"), "4").json(0)["position"].clone()
    };
    assert_eq!(["2", "./2", "-"].map(position), ["0*2", "0*3", "0*4"]);
}

#[test]
fn every_encoding_of_a_diagram_gives_the_same_answer() {
    let text = "Café\r\n•-•-• •\r\n|A|\r\n•-• • •\r\n";
    let units = || "\u{feff}".encode_utf16().chain(text.encode_utf16());
    let folder = tempfile::tempdir().unwrap();
    for bytes in [
        text.into(),
        text.replace("\r\n", "\r").into(),
        format!("\u{feff}{text}").into(),
        units().flat_map(u16::to_le_bytes).collect(),
        units().flat_map(u16::to_be_bytes).collect(),
        encoding_rs::WINDOWS_1252.encode(text).0.into_owned(),
    ] {
        let report = napkin_in(folder.path(), "solve boxes - --to-move b --json", bytes).json(0);
        assert_eq!(report["position"], "1x3:1101001100:0-1");
    }
}

#[test]
fn a_diagram_in_an_argument_may_have_any_line_ends() {
    for end in ["\n", "\r\n", "\r"] {
        let report = napkin(&format!("solve boxes '+-+ +{end}|{end}+-+ +' --json")).json(0);
        assert_eq!(report["position"], "1x2:1010100");
    }
}

#[test]
fn unusable_files_are_named() {
    let folder = tempfile::tempdir().unwrap();
    let run = |line| napkin_in(folder.path(), line, "");
    fs::write(folder.path().join("big.txt"), " ".repeat(1 << 20) + "3").unwrap();
    fs::write(folder.path().join("many.txt"), "3\n4\n").unwrap();
    fs::write(folder.path().join("escape.txt"), "\x1b[2J").unwrap();
    run("solve sprouts big.txt").assert_refused(2, "big.txt is longer than the limit");
    run("solve sprouts big.txt --batch")
        .assert_refused(2, "big.txt, line 1, is longer than the limit");
    run("solve sprouts many.txt").assert_refused(2, "add --batch");
    fs::write(folder.path().join("headings.txt"), "3+\n4+\n").unwrap();
    run("solve sprouts headings.txt").assert_refused(2, "add --batch");
    fs::write(folder.path().join("game.txt"), "2+ 1(3)2\n2+\n").unwrap();
    let mistyped = run("solve sprouts game.txt").err;
    assert!(mistyped.contains("move 2") && !mistyped.contains("--batch"), "{mistyped}");
    run("solve sprouts absent.txt --batch").assert_refused(1, "cannot read absent.txt");
    run("solve boxes .").assert_refused(1, "cannot read .");
    assert!(!run("solve sprouts escape.txt").err.contains('\x1b'));
}
