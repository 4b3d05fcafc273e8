//! The curve of one string in a picture of Strings and Coins.

use crate::svg::{self, Point, bearing, between, pair, towards};
use kurbo::{CubicBez, Line, ParamCurve, ParamCurveNearest, QuadBez};
use std::f64::consts::TAU;

/// How far a string to the ground, or from a coin to itself, reaches.
pub const STUB: f64 = 72.0;
/// Room enough for a finger, or for a badge with the string's value.
const CLEARANCE: f64 = 22.0;
const STEPS: u8 = 8;

#[derive(Clone)]
pub struct Strand {
    pub path: String,
    /// Along it, from end to end.
    pub points: Vec<Point>,
    /// Where it is marked and chosen.
    pub middle: Point,
}

fn point([x, y]: Point) -> kurbo::Point {
    kurbo::Point::new(x, y)
}

fn sample(curve: impl ParamCurve) -> Vec<Point> {
    let at = |step| curve.eval(f64::from(step) / f64::from(STEPS));
    (0..=STEPS).map(at).map(|at| [at.x, at.y]).collect()
}

impl Strand {
    /// One of `count` strings between two coins, which bow away from each other.
    pub fn link(a: Point, b: Point, index: usize, count: usize) -> Self {
        let bow = (index as f64 - (count - 1) as f64 / 2.0) * f64::min(36.0, 110.0 / count as f64);
        let aside = |length| towards(between(a, b, 0.5), bearing(a, b) + TAU / 4.0, length);
        let pull = aside(2.0 * bow);
        Self {
            path: format!("M{}Q{} {}", pair(a), pair(pull), pair(b)),
            points: sample(QuadBez::new(point(a), point(pull), point(b))),
            middle: aside(bow),
        }
    }

    pub fn grounded(coin: Point, angle: f64) -> Self {
        let end = towards(coin, angle, STUB);
        let bar = [-9.0, 9.0].map(|half| towards(end, angle + TAU / 4.0, half));
        Self {
            path: svg::polyline([coin, end]) + &svg::polyline(bar),
            points: sample(Line::new(point(coin), point(end))),
            middle: between(coin, end, 0.7),
        }
    }

    pub fn noose(coin: Point, angle: f64) -> Self {
        let [left, right] = [-0.6, 0.6].map(|turn| towards(coin, angle + turn, 1.55 * STUB));
        Self {
            path: format!("M{0}C{1} {2} {0}", pair(coin), pair(left), pair(right)),
            points: sample(CubicBez::new(point(coin), point(left), point(right), point(coin))),
            middle: towards(coin, angle, 0.95 * STUB),
        }
    }

    fn distance(&self, at: Point) -> f64 {
        let gap = |&[a, b]: &[Point; 2]| Line::new(point(a), point(b)).nearest(point(at), 0.1);
        self.points
            .array_windows()
            .map(|step| gap(step).distance_sq)
            .fold(f64::MAX, f64::min)
            .sqrt()
    }
}

/// Moves the middle of each string off any other that crosses it there, and off the coins.
pub fn keep_apart(strands: &mut [Strand], coins: &[Point], radius: f64) {
    for index in 0..strands.len() {
        let room = |at: Point| {
            let others = strands.iter().enumerate().filter(|&(other, _)| other != index);
            let coins = coins.iter().map(|&coin| svg::distance(at, coin) - radius);
            others.map(|(_, other)| other.distance(at)).chain(coins).fold(CLEARANCE, f64::min)
        };
        let Strand { points, middle, .. } = &strands[index];
        let mut best = (*middle, room(*middle));
        for at in [3, 5, 2, 6].map(|step| points[step]) {
            if best.1 < CLEARANCE && room(at) > best.1 + 1.0 {
                best = (at, room(at));
            }
        }
        strands[index].middle = best.0;
    }
}
