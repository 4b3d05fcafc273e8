//! Regions of a drawing, each given by the rings that outline it.

use crate::svg::{self, Point};
use kurbo::{Line, ParamCurveNearest};
use napkin_ink::SIDE;

type Ring = Vec<Point>;

pub fn outline(rings: &[Ring]) -> String {
    rings.iter().map(|ring| svg::polyline(ring.iter().copied()) + "Z").collect()
}

/// The point of a grid that lies deepest inside a region, and how much room it has.
pub fn roomiest(rings: &[Ring], spots: &[Point]) -> Option<(Point, f64)> {
    const STEPS: u8 = 24;
    let point = |[x, y]: Point| kurbo::Point::new(x, y);
    let sides = rings.iter().flat_map(|ring| ring.iter().zip(ring.iter().cycle().skip(1)));
    let sides = Vec::from_iter(sides.map(|(&a, &b)| Line::new(point(a), point(b))));
    let is_inside = |&[x, y]: &Point| {
        let crosses = |side: &&Line| {
            let Line { p0, p1 } = **side;
            (p0.y > y) != (p1.y > y) && x < p0.x + (y - p0.y) / (p1.y - p0.y) * (p1.x - p0.x)
        };
        sides.iter().filter(crosses).count() % 2 == 1
    };
    let room = |at: Point| {
        let walls = sides.iter().map(|side| side.nearest(point(at), 0.1).distance_sq.sqrt());
        let spots = spots.iter().map(|&spot| svg::distance(at, spot) - 20.0);
        (at, walls.chain(spots).fold(SIDE, f64::min))
    };
    let ticks = |axis: usize| {
        let coordinates = rings.iter().flatten().map(move |point| point[axis]);
        let (least, most) =
            (coordinates.clone().fold(SIDE, f64::min), coordinates.fold(0.0, f64::max));
        (1..STEPS).map(move |step| least + (most - least) * f64::from(step) / f64::from(STEPS))
    };
    let grid = ticks(0).flat_map(|x| ticks(1).map(move |y| [x, y]));
    grid.filter(is_inside).map(room).max_by(|a, b| a.1.total_cmp(&b.1))
}
