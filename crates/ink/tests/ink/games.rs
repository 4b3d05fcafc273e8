//! Whole games, drawn by the program.

use crate::support::judge::{is_inside, judge};
use crate::support::{after, distance, drawn, last_line, play_out, random_game, sent};
use kurbo::{BezPath, ParamCurve};
use napkin_game::{Game, Limits, Stop};
use napkin_ink::{Drawing, DrawingError, MAX_SPOTS, Point, SIDE};
use napkin_sprouts::Sprouts;
use napkin_sprouts::topology::{Planar, Spot};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

/// The least distance between two of the points.
fn least_gap(points: &[Point]) -> f64 {
    let gaps = (0..points.len()).flat_map(|a| (0..a).map(move |b| distance(points[a], points[b])));
    gaps.fold(f64::MAX, f64::min)
}

fn playable_spots(game: &Sprouts, drawing: &Drawing) -> Vec<Point> {
    let ends = game.moves().into_iter().flat_map(|mv| mv.line().corners);
    let mut spots: Vec<Spot> = ends.map(|corner| corner.spot).collect();
    spots.sort_unstable();
    spots.dedup();
    spots.into_iter().map(|spot| drawing.spots()[usize::from(spot)]).collect()
}

#[test]
fn random_games_are_drawn_with_room_to_play_and_fill_the_page() {
    for (seed, spots) in (0..).zip([2, 3, 4, 6, 9, 20]) {
        let positions = random_game(spots, seed);
        for (game, drawing) in &positions {
            assert!(least_gap(&playable_spots(game, drawing)) > 50.0, "{game}");
            assert!(least_gap(drawing.spots()) > 22.0, "{game}");
        }
        let (game, drawing) = positions.last().unwrap();
        for axis in [0, 1] {
            let along = drawing.lines().iter().flatten().map(|point| point[axis]);
            let span = along.clone().fold(0.0, f64::max) - along.fold(SIDE, f64::min);
            assert!(span > 0.7 * SIDE, "{game}");
        }
    }
}

#[test]
fn every_legal_move_is_drawn_without_moving_the_rest() {
    for (game, drawing) in (0..4).flat_map(|seed| random_game(4, seed)) {
        for mv in game.moves() {
            let next = drawing.draw(&game, &mv).unwrap();
            after(&game, &mv, &next);
            assert_eq!(next.before(game.map().history().len()), drawing);
        }
    }
}

#[test]
fn thirty_nested_loops_keep_apart() {
    let (mut game, mut drawing) = drawn("30");
    for spot in 0..30 {
        let way = drawing.ways(&game, spot, spot).unwrap().remove(0);
        let later: Vec<Spot> = (spot + 1..30).collect();
        let (mv, untidy) = drawing.draw_way(&game, &way, &later, 1).unwrap();
        game = after(&game, &mv, &untidy);
        drawing = untidy.tidy(&game).pop().unwrap();
    }
    assert!(least_gap(drawing.spots()) > 22.0);
    let loops = drawing.lines().chunks(2).map(|lines| lines.concat()).collect::<Vec<_>>();
    for [outer, inner] in loops.array_windows() {
        assert!(is_inside(std::slice::from_ref(outer), inner[0]));
        assert!(outer.iter().all(|&a| inner.iter().all(|&b| distance(a, b) > 8.0)));
    }
}

#[test]
fn most_spots_stay_outside_whichever_side_a_move_lists() {
    for record in ["9+ 1(10)1[2,5]", "9+ 1(10)1[3,4,6-9]"] {
        let (_, drawing) = drawn(record);
        let inside = |spot: &usize| is_inside(&[last_line(&drawing)], drawing.spots()[spot - 1]);
        assert_eq!((2..=9).filter(inside).collect::<Vec<_>>(), [2, 5]);
    }
}

#[test]
fn a_dead_region_gives_its_room_to_a_live_one() {
    // Two empty loops, but the first has been tied to spot 3 and has one life left inside.
    let (game, drawing) = drawn("3+ 1(4)1 2(5)2 1(6)3");
    let regions = drawing.regions(&game);
    let area = |region: usize| {
        let samples = (0..10_000).map(|at| [at % 100, at / 100].map(|x| f64::from(10 * x + 5)));
        samples.filter(|&sample| is_inside(&regions[region], sample)).count()
    };
    let [dead, live] = [false, true]
        .map(|live| (1..3).find(|&region| game.has_move_in(region) == live).map(area).unwrap());
    assert!(live > 3 * dead, "{live} against {dead}");
}

#[test]
fn every_start_is_spread_over_the_page() {
    for spots in 1..=MAX_SPOTS {
        let (game, drawing) = drawn(&spots.to_string());
        judge(&drawing, &game);
        assert!(least_gap(drawing.spots()) > 130.0, "{spots} spots");
        assert!(drawing.spots().iter().flatten().all(|x| (70.0..=930.0).contains(x)));
    }
}

#[test]
fn a_record_is_drawn_the_same_way_every_time_and_can_be_undone() {
    let positions = play_out(Sprouts::new(5).unwrap(), |game| game.moves().pop());
    let record = positions.last().unwrap().0.to_string();
    let (_, drawing) = drawn(&record);
    assert_eq!(drawing, drawn(&record).1);
    for (moves, (game, _)) in (1..).zip(&positions) {
        judge(&drawing.before(moves), game);
    }
    assert_eq!(drawing.before(usize::MAX), drawing);
}

#[test]
fn drawing_a_record_obeys_its_limits() {
    let mut limits = Limits::new().with_cancel(Arc::new(AtomicBool::new(true)));
    let game = "3+ 1(4)2".parse::<Sprouts>().unwrap();
    assert_eq!(Drawing::of(&game, &mut limits), Err(Stop::Cancelled.into()));
    let crowd = Sprouts::new(MAX_SPOTS + 1).unwrap();
    assert_eq!(Drawing::of(&crowd, &mut Limits::new()), Err(DrawingError::TooManySpots));
}

#[test]
fn regions_share_out_the_page_in_the_order_of_the_game() {
    let mut rng = fastrand::Rng::with_seed(1);
    for (game, drawing) in random_game(6, 7) {
        let regions = drawing.regions(&game);
        for _ in 0..50 {
            let point = [(); 2].map(|()| f64::from(rng.u16(1..10_000)) / 10.0);
            assert_eq!(regions.iter().filter(|rings| is_inside(rings, point)).count(), 1);
        }
        for (rings, walks) in regions.iter().zip(game.map().regions()) {
            for corner in walks.iter().flatten() {
                let spot = drawing.spots()[usize::from(corner.spot)];
                let on_outline = rings.iter().any(|ring| ring.contains(&spot));
                assert!(if corner.out.is_some() { on_outline } else { is_inside(rings, spot) });
            }
        }
    }
}

#[test]
fn the_curves_show_the_same_game_as_the_polylines() {
    let hairpin = vec![[100.0, 100.0], [500.0, 100.0], [500.0, 500.0]];
    let beside = vec![[500.0, 500.0], [506.0, 94.0], [90.0, 94.0]];
    let tight = sent(&[[100.0, 100.0], [90.0, 94.0], [500.0, 500.0]], &[hairpin, beside]);
    let mut positions = random_game(9, 3);
    positions.push(("2+ 1(3)2".parse().unwrap(), tight));
    for (game, drawing) in positions {
        let flatten = |path: &String| {
            let curves: Vec<_> = BezPath::from_svg(path).unwrap().segments().collect();
            let samples = curves.iter().flat_map(|c| [0.25, 0.5, 0.75, 1.0].map(|t| c.eval(t)));
            let points = [curves[0].start()].into_iter().chain(samples);
            points.map(|point| [point.x, point.y].map(|x| (x * 10.0).round() / 10.0)).collect()
        };
        let lines: Vec<Vec<Point>> = drawing.paths().iter().map(flatten).collect();
        judge(&sent(drawing.spots(), &lines), &game);
    }
}
