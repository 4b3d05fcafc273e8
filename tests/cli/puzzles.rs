//! `napkin puzzles`, and the puzzles that the pages come with.

use super::{napkin, napkin_in};
use serde_json::Value;
use std::collections::BTreeSet;

const SHIPPED: [(&str, &str); 2] = [
    ("boxes", include_str!("../../web/data/puzzles-boxes.json")),
    ("sprouts", include_str!("../../web/data/puzzles-sprouts.json")),
];

fn puzzles(json: &str) -> Vec<Value> {
    serde_json::from_value(serde_json::from_str::<Value>(json).unwrap()["puzzles"].take()).unwrap()
}

fn solve(flags: &str, positions: impl Iterator<Item = String>) -> Vec<Value> {
    let (folder, lines) = (tempfile::tempdir().unwrap(), Vec::from_iter(positions).join("\n"));
    let run =
        napkin_in(folder.path(), &format!("solve {flags} --batch - --json --threads 1"), lines);
    assert_eq!(run.code, 0, "{}", run.err);
    run.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn text(value: &Value) -> String {
    value.as_str().unwrap().into()
}

#[test]
fn the_shipped_puzzles_are_those_that_the_command_makes() {
    for (game, json) in SHIPPED {
        let made = napkin(&format!("puzzles {game} --count 100 --json")).out;
        assert!(puzzles(&made) == puzzles(json)[..100], "run `npm run puzzles`");
    }
    assert!(SHIPPED.iter().map(|(_, json)| puzzles(json).len()).sum::<usize>() >= 1000);
}

#[test]
fn the_solutions_of_each_shipped_puzzle_are_its_winning_moves() {
    for (game, json) in SHIPPED {
        let all = puzzles(json);
        let solved =
            solve(&format!("{game} --moves"), all.iter().map(|own| text(&own["position"])));
        assert_eq!(
            BTreeSet::from_iter(solved.iter().map(|own| text(&own["position"]))).len(),
            all.len()
        );
        let solutions = |own: &Value| {
            BTreeSet::from_iter(own["solutions"].as_array().unwrap().iter().map(text))
        };
        for (puzzle, solved) in all.iter().zip(&solved) {
            let wins =
                solved["moves"].as_array().unwrap().iter().filter(|own| own["outcome"] == "win");
            let wins = BTreeSet::from_iter(wins.map(|own| text(&own["move"])));
            // `solve` lists only one of the Sprouts moves that lead to the same position.
            let is_same = if game == "boxes" {
                wins == solutions(puzzle)
            } else {
                wins.is_subset(&solutions(puzzle))
            };
            assert!(is_same && !wins.is_empty(), "{puzzle}");
        }
        if game == "sprouts" {
            let after = |own: &Value| {
                Vec::from_iter(
                    solutions(own).iter().map(|mv| format!("{} {mv}", text(&own["position"]))),
                )
            };
            assert!(
                solve(game, all.iter().flat_map(after)).iter().all(|own| own["outcome"] == "loss")
            );
        }
    }
}

#[test]
fn a_theme_is_kept_to_and_a_wrong_request_is_refused() {
    let made = puzzles(&napkin("puzzles boxes --theme Sacrifice --count 4 --seed 9 --json").out);
    assert!(made.len() == 4 && made.iter().all(|own| own["theme"] == "sacrifice"));
    napkin("puzzles boxes --theme trap").assert_refused(2, "which are double-cross");
    napkin("puzzles polyp").assert_refused(2, "boxes and sprouts");
    napkin("puzzles boxes --count 0").assert_refused(2, "--count");
    assert!(
        napkin("puzzles boxes --time-limit 0 --json").json(3)["puzzles"] == Value::Array(vec![])
    );
}
