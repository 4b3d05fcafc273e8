//! Where to cut a torus open, so that it can be triangulated as a square.

use crate::SIDE;
use crate::plane::Plane;
use crate::plane::geometry::distance;
use kurbo::Point;
use napkin_game::CompactSort;

/// A place for the square's corner that keeps its sides clear of every point, and itself of every
/// line. It is within half a page of the origin.
pub fn corner(plane: &Plane) -> Point {
    const TRIES: usize = 8;
    let (x, _) = gaps(plane.points.iter().map(|point| point.x))[0];
    let corners = gaps(plane.points.iter().map(|point| point.y)).into_iter().take(TRIES);
    let corners = corners.map(|(y, width)| {
        let corner = plane.page.near(Point::new(x, y), Point::ZERO);
        let places = plane.segments().map(|segment| plane.place_near(segment, corner));
        (corner, places.map(|place| distance(corner, place)).fold(width, f64::min))
    });
    corners.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(Point::ZERO, |(corner, _)| corner)
}

/// The middle and width of each gap between coordinates round the torus, the widest first.
fn gaps(coordinates: impl Iterator<Item = f64>) -> Vec<(f64, f64)> {
    let mut sorted = Vec::from_iter(coordinates.map(|coordinate| coordinate.rem_euclid(SIDE)));
    sorted.compact_sort_by(f64::total_cmp);
    sorted.push(sorted[0] + SIDE);
    let mut gaps = Vec::from_iter(sorted.array_windows().map(|[a, b]| (a.midpoint(*b), b - a)));
    gaps.compact_sort_by(|a, b| b.1.total_cmp(&a.1));
    gaps
}

/// Where a short segment from inside the square leaves it, and comes back, for each side in turn.
pub fn crossings(from: Point, to: Point) -> Vec<[Point; 2]> {
    let side = |coordinate: f64| coordinate.clamp(0.0, SIDE);
    let across = |[u, v]: [f64; 2], [to_u, to_v]: [f64; 2]| {
        let share = (side(to_u) - u) / (to_u - u);
        let along = (v + share * (to_v - v)).rem_euclid(SIDE);
        (side(to_u) != to_u).then_some((share, [side(to_u), SIDE - side(to_u)], along))
    };
    let upright = across([from.x, from.y], [to.x, to.y])
        .map(|(share, xs, y)| (share, xs.map(|x| Point::new(x, y))));
    let level = across([from.y, from.x], [to.y, to.x])
        .map(|(share, ys, x)| (share, ys.map(|y| Point::new(x, y))));
    let mut crossings = Vec::from_iter(upright.into_iter().chain(level));
    crossings.compact_sort_by(|a, b| a.0.total_cmp(&b.0));
    crossings.into_iter().map(|(_, places)| places).collect()
}

/// A bend on its way to `next`, moved on a little if it is on a side of the square.
pub fn clear_of_sides(bend: Point, next: Point) -> Point {
    let is_on_side =
        |coordinate: f64| (coordinate - (coordinate / SIDE).round() * SIDE).abs() < 1e-6;
    match is_on_side(bend.x) || is_on_side(bend.y) {
        true => bend.lerp(next, (0.02 / bend.distance(next)).min(0.5)),
        false => bend,
    }
}
