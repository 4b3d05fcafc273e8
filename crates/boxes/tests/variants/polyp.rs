use crate::support::*;
use fastrand::Rng;
use napkin_boxes::{Placement, Polyp, PolypComputer, PolypRules};
use napkin_game::exact::Exact;
use napkin_game::{Game, Limits, Player};
use napkin_testkit::conformance;
use std::collections::{BTreeMap, BTreeSet};

const USUAL: PolypRules = PolypRules { all_shapes: false, overlap_own: false };
const ALL: PolypRules = PolypRules { all_shapes: true, ..USUAL };
const OVERLAP: PolypRules = PolypRules { overlap_own: true, ..USUAL };
const EVERY_RULE: [PolypRules; 4] =
    [USUAL, ALL, OVERLAP, PolypRules { all_shapes: true, ..OVERLAP }];

fn polyp(text: &str, rules: PolypRules) -> Polyp {
    Polyp::read(text, false, rules).unwrap()
}

/// A cell's owner straight from the rules: walk round its region, and see whose lines are met.
fn owner(game: &Polyp, start: [usize; 2]) -> Option<Player> {
    let ([rows, columns], lines) = (game.size(), BTreeMap::from_iter(game.lines()));
    let (mut region, mut colours) = (vec![start.map(|at| at as u8)], BTreeSet::new());
    let mut next = 0;
    while let Some(&[r, c]) = region.get(next) {
        if usize::from(r) >= rows || usize::from(c) >= columns {
            return None;
        }
        for (side, beyond) in [
            ([[r, c], [r, c + 1]], [r.wrapping_sub(1), c]),
            ([[r, c], [r + 1, c]], [r, c.wrapping_sub(1)]),
            ([[r + 1, c], [r + 1, c + 1]], [r + 1, c]),
            ([[r, c + 1], [r + 1, c + 1]], [r, c + 1]),
        ] {
            match lines.get(&side) {
                Some(&colour) => _ = colours.insert(colour),
                None if region.contains(&beyond) => {}
                None => region.push(beyond),
            }
        }
        next += 1;
    }
    colours.pop_first().filter(|_| colours.is_empty())
}

#[test]
fn the_shapes_have_their_known_counts() {
    for (rules, shapes, orientations, first_moves) in [(USUAL, 4, 20, 1004), (ALL, 6, 28, 1392)] {
        let game = Polyp::read("9x9", true, rules).unwrap();
        let all = game.orientations();
        assert_eq!(all.chunk_by(|a, b| a.shape == b.shape).count(), shapes);
        let distinct = BTreeSet::from_iter(all.iter().map(|own| BTreeSet::from_iter(&own.lines)));
        assert_eq!((distinct.len(), game.moves().len()), (orientations, first_moves));
    }
}

#[test]
fn a_shape_is_listed_by_quarter_turns_and_then_mirrored() {
    let moved = |lines: &BTreeSet<[[i8; 2]; 2]>, map: fn([i8; 2]) -> [i8; 2]| {
        BTreeSet::from_iter(lines.iter().map(|&[a, b]| [map(a).min(map(b)), map(a).max(map(b))]))
    };
    for shape in polyp("3x3", ALL).orientations().chunk_by(|a, b| a.shape == b.shape) {
        let listed = Vec::from_iter(shape.iter().map(|own| BTreeSet::from_iter(own.lines.clone())));
        let mut expected = Vec::new();
        for mut lines in [listed[0].clone(), moved(&listed[0], |[r, c]| [r, 1 - c])] {
            while !expected.contains(&lines) {
                expected.push(lines.clone());
                lines = moved(&lines, |[r, c]| [c, 1 - r]);
            }
        }
        assert_eq!(listed, expected);
    }
}

#[test]
fn territory_and_placements_follow_the_rules_in_random_games() {
    let mut rng = Rng::with_seed(1);
    for (size, rules) in ["5x5", "7x4", "2x20"].into_iter().flat_map(|s| EVERY_RULE.map(|r| (s, r)))
    {
        let players = rng.u8(2..=3);
        for game in random_game(polyp(size, rules).with_players(players).unwrap(), &mut rng) {
            let ([rows, columns], mut scores, mut legal) = (game.size(), [0; 3], Vec::new());
            for [row, column] in (0..rows * columns).map(|cell| [cell / columns, cell % columns]) {
                let owner = owner(&game, [row, column]);
                assert_eq!(game.owner_of_cell(row, column), owner, "{game}");
                owner.inspect(|owner| scores[owner.index()] += 1);
                let square = [row as u8, column as u8];
                let placements = (0..28).map(|orientation| Placement { square, orientation });
                legal.extend(placements.filter(|own| game.clone().play(own).is_ok()));
            }
            assert_eq!([0, 1, 2].map(|seat| game.score(Player(seat)).unwrap_or(0)), scores);
            let moves = game.moves();
            assert!(legal.len() == moves.len() && legal.iter().all(|own| moves.contains(own)));
        }
    }
}

#[test]
fn a_line_inside_a_region_takes_it_from_its_owner() {
    let across = format!("AAA{}AAA", ".".repeat(6));
    let game = polyp(&format!("3x3:{across}{}:B", "A..A".repeat(3)), USUAL);
    assert_eq!(scores(&game), [9, 0]);
    assert_eq!(scores(&play(game, "b2:b1-c1")), [0, 1]);
}

#[test]
fn a_player_with_no_placement_is_skipped() {
    let game = play(polyp("2x2", OVERLAP), "a1:c1-c2");
    assert_eq!(game.to_move(), Some(Player::A));
    assert_eq!(game.to_string(), "2x2:AAAA..AA....:A");
    assert_eq!(play(polyp("2x2", USUAL), "a1:c1-c2").to_move(), None);
    assert_eq!(polyp("1x1", USUAL).to_move(), None);
}

#[test]
fn illegal_placements_and_positions_are_refused_by_rule() {
    let start = |rules| play(polyp("6x6", rules), "b2:b1-c1");
    assert_refused(&start(USUAL), "c2:e2-e3", "c2-c3 is already drawn, and polyps may touch");
    assert_refused(&start(OVERLAP), "c2:e2-e3", "only lines of its own colour");
    assert_refused(&play(start(OVERLAP), "e5:e4-f4"), "b2:b1-c1", "at least one new line");
    assert_refused(&start(USUAL), "e5:e4-f7", "opposite corners");
    assert_refused(&start(USUAL), "e5:e4-e3", "two arms");
    assert_refused(&start(USUAL), "f5:h5-h6", "no dot h5");
    assert_refused(&start(USUAL), "e5", "b2:b1-c1");
    let mut game = start(USUAL);
    for (square, orientation) in [([0, 4], 0), ([255, 255], 1), ([4, 4], 200), ([6, 1], 0)] {
        let placement = Placement { square, orientation };
        assert!(game.play(&placement).is_err() && !game.write_move(&placement).is_empty());
        assert_eq!(game.to_string(), start(USUAL).to_string());
    }
    for text in ["", "0x3", "21x2", "1x1:AAA", "1x1:AAAE", "1x1:AAAé", "1x1:AAAA:", "1x1:....:AB"]
    {
        assert!(Polyp::read(text, false, USUAL).is_err(), "{text}");
    }
    assert!(polyp("1x2:C......", USUAL).with_players(2).is_none());
}

#[test]
fn games_conform() {
    for (seed, size) in (0..).zip(["1x1", "1x6", "4x3", "6x6", "20x2"]) {
        for (rules, players) in EVERY_RULE.into_iter().zip([2, 3, 3, 4]) {
            let start = polyp(size, rules).with_players(players).unwrap();
            conformance::check(&start, |text| Polyp::read(text, false, rules), seed);
        }
    }
}

#[test]
fn the_solver_agrees_with_brute_force() {
    let (mut rng, mut computer) = (Rng::with_seed(2), PolypComputer::default());
    for rules in EVERY_RULE {
        let mut brute = BruteForce::default();
        let starts: &[_] = if rules.overlap_own { &["2x2", "1x4"] } else { &["2x3", "3x3", "4x2"] };
        let mut games = Vec::from_iter(starts.iter().map(|size| polyp(size, rules)));
        for size in ["3x3", "4x4", "3x5", "6x6"].repeat(2) {
            let game = random_game(polyp(size, rules), &mut rng);
            let (depth, width) = if rules.overlap_own { (4, 30) } else { (3, 60) };
            let late = game.into_iter().rev().take(depth);
            games.extend(late.take_while(|game| game.moves().len() <= width));
        }
        for game in &games {
            brute.check_solver(&mut PolypComputer::default(), game, 4000);
            brute.check_solver(&mut computer, game, usize::MAX);
            brute.check_opponent(&mut computer, game);
        }
    }
}

#[test]
fn a_game_of_three_has_no_value() {
    let game = polyp("3x3", USUAL).with_players(3).unwrap();
    assert!(PolypComputer::default().value(&game, &mut Limits::new()).is_err());
}

#[test]
fn the_computer_plays_whole_games_and_beats_greed() {
    check_turns::<_, PolypComputer>(polyp("8x8", USUAL));
    check_turns::<_, PolypComputer>(polyp("5x6", OVERLAP).with_players(3).unwrap());
    check_no_time::<_, PolypComputer>(&polyp("20x20", ALL));
    assert!(wins_against_greedy::<_, PolypComputer>(&polyp("6x6", USUAL)) >= 7);
}
