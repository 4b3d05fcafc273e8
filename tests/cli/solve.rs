use crate::{napkin, napkin_in};
use serde_json::{Value, json};

fn solve(arguments: &str) -> Value {
    napkin(&format!("solve {arguments} --json")).json(0)
}

fn keys(object: &Value) -> String {
    Vec::from_iter(object.as_object().unwrap().keys().cloned()).join(" ")
}

#[test]
fn a_sprouts_start_gets_a_named_winning_move() {
    let report = solve("sprouts 4 --nimber");
    assert_eq!(
        keys(&report),
        "after best game nimber nodes options outcome position seconds solved"
    );
    assert_eq!(
        json!([report["position"], report["outcome"], report["nimber"]]),
        json!(["0*4", "win", 1])
    );
    assert_eq!(solve(&format!("sprouts {}", report["after"]))["outcome"], "loss");
    assert_eq!(
        solve(&format!("sprouts '4+ {}'", report["best"].as_str().unwrap()))["position"],
        report["after"]
    );
}

#[test]
fn a_position_string_gets_moves_without_names() {
    let report = solve("sprouts '0.1a2a+12' --moves --nimber");
    assert_eq!(
        keys(&report),
        "after game moves nimber nodes options outcome position seconds solved"
    );
    let moves = report["moves"].as_array().unwrap();
    for mv in moves {
        let after = solve(&format!("sprouts {} --nimber", mv["after"]));
        assert_eq!(keys(mv), "after nimber outcome");
        assert_eq!(mv["nimber"], after["nimber"]);
        assert_ne!(mv["outcome"], after["outcome"]);
    }
    assert_eq!(
        report["nimber"],
        (0..).find(|n| moves.iter().all(|mv| mv["nimber"] != *n)).unwrap()
    );
}

#[test]
fn bare_digits_count_spots() {
    assert_eq!(solve("sprouts 2")["position"], "0*2");
    assert_eq!(solve("sprouts 12!")["position"], "12!");
    assert_eq!(solve("sprouts 12+22")["position"], "12+22");
    assert_eq!(keys(&solve("sprouts !")), "game nodes options outcome position seconds solved");
    assert_eq!(solve("sprouts 22!")["after"], "!");
}

#[test]
fn a_board_reports_values_and_scores() {
    let report = solve("boxes 1x2:1010110:1-0 --moves");
    assert_eq!(
        keys(&report),
        "after best game moves nodes options outcome position seconds solved value"
    );
    assert_eq!(json!([report["value"], report["outcome"]]), json!([1, "win"]));
    let first = json!({"move": "b1-c1", "after": "1x2:1110110:0-1", "value": 1, "outcome": "win"});
    assert_eq!(report["moves"][0], first);
}

#[test]
fn following_the_best_moves_gets_the_value() {
    for (game, start) in [
        ("boxes", "2x3"),
        ("boxes --board torus", "3x3"),
        ("triangles", "3"),
        ("coins", "a-b a-b b-c c-ground"),
    ] {
        let first = solve(&format!("{game} '{start}'"));
        let mut report = first.clone();
        while let Some(after) = report.get("after") {
            report = solve(&format!("{game} {after}"));
        }
        let (_, score) = report["position"].as_str().unwrap().rsplit_once(':').unwrap();
        let [a, b] =
            [0, 1].map(|index| score.split('-').nth(index).unwrap().parse::<i64>().unwrap());
        assert_eq!((a - b).abs(), first["value"].as_i64().unwrap().abs(), "{game}");
    }
}

#[test]
fn the_terminal_shows_values_on_the_board() {
    let out = napkin("solve boxes 2x2 --dots --moves").out;
    assert!(out.starts_with("1x1 boxes (2x2 dots)\n"), "{out}");
    assert_eq!(out.lines().skip(2).take(4).collect::<String>().matches("-1").count(), 4, "{out}");
}

#[test]
fn a_batch_skips_bad_lines_and_says_so() {
    let folder = tempfile::tempdir().unwrap();
    let run = napkin_in(
        folder.path(),
        "solve sprouts - --batch --json",
        "\u{feff}3\r\n\r\n# note\r\n1abab\r\n0*2\r22!",
    );
    let outcomes =
        run.out.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()["outcome"].clone());
    assert_eq!(Vec::from_iter(outcomes), ["win", "loss", "win"]);
    assert!(run.err.contains("standard input, line 4, column 4"), "{}", run.err);
    assert_eq!(run.code, 2);
    assert_eq!(
        napkin_in(folder.path(), "solve boxes - --batch", "1x1\n").out,
        "1x1:0000\tloss, value -1, best a1-b1\n"
    );
}

#[test]
fn the_variants_have_their_known_values() {
    for (line, value) in [
        ("nazareno 2x2", -2),
        ("nazareno 2x3", 0),
        ("point-set 1", -1),
        ("point-set 2", -2),
        ("point-set 3", -1),
    ] {
        assert_eq!(napkin(&format!("solve {line} --json")).json(0)["value"], value, "{line}");
    }
    for (line, outcome) in
        [("weeds 1", "win"), ("weeds 2", "draw"), ("brussels 199", "win"), ("brussels 200", "loss")]
    {
        let report = napkin(&format!("solve {line} --json")).json(0);
        assert_eq!((&report["outcome"], report.get("value")), (&outcome.into(), None), "{line}");
    }
}

#[test]
fn a_variant_s_best_move_is_worth_as_much_as_any() {
    for line in [
        "nazareno 2x2:110000100000",
        "polyp 3x4 --shapes all --overlap-own",
        "boxes 2x3 --must-capture",
    ] {
        let report = napkin(&format!("solve {line} --moves --json")).json(0);
        let moves = report["moves"].as_array().unwrap();
        let most = moves.iter().map(|mv| mv["value"].as_i64()).max().unwrap();
        let best = moves.iter().find(|mv| mv["move"] == report["best"]).unwrap();
        assert_eq!([report["value"].as_i64(), best["value"].as_i64()], [most; 2], "{line}");
        assert_eq!(best["outcome"], report["outcome"], "{line}");
    }
}

#[test]
fn what_a_variant_does_not_have_is_refused_by_name() {
    for (line, message) in [
        ("nazareno 2x2 --must-capture", "--must-capture does not apply to nazareno"),
        ("nazareno 2x2 --board torus", "only plain and swedish"),
        ("polyp 3x3:........................:C", "two players"),
        ("boxes 2x2 --overlap-own", "only to polyp"),
    ] {
        napkin(&format!("solve {line}")).assert_refused(2, message);
    }
}
