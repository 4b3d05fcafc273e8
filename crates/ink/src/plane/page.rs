//! The square that a picture lies on.

use super::geometry::on_grid;
use crate::SIDE;
use kurbo::{Point, Vec2};

/// The longest segment on the torus. With any force's reach, it stays under half the page.
pub const LONGEST_STEP: f64 = 0.2 * SIDE;

/// On the torus a point stands for all its copies, whole pages apart, and a segment goes the short way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    /// Nothing leaves it.
    Framed,
    /// Its opposite sides join.
    Torus,
}

impl Page {
    pub fn new(is_torus: bool) -> Self {
        if is_torus { Self::Torus } else { Self::Framed }
    }

    /// The translation that takes a point to its copy nearest to `anchor`.
    #[inline]
    pub fn wrap(self, point: Point, anchor: Point) -> Vec2 {
        match self {
            Self::Framed => Vec2::ZERO,
            Self::Torus => ((anchor - point) / SIDE).round() * SIDE,
        }
    }

    /// The copy of a point that is nearest to `anchor`.
    #[inline]
    pub fn near(self, point: Point, anchor: Point) -> Point {
        point + self.wrap(point, anchor)
    }

    /// The shortest way from one point to another.
    #[inline]
    pub fn step(self, from: Point, to: Point) -> Vec2 {
        self.near(to, from) - from
    }

    /// The copy of a point that is on the square.
    pub fn fold(self, point: Point) -> Point {
        match self {
            Self::Framed => point,
            Self::Torus => Point::new(point.x.rem_euclid(SIDE), point.y.rem_euclid(SIDE)),
        }
    }

    /// The nearest point of the square whose coordinates are whole tenths.
    pub fn stored(self, point: Point) -> Point {
        self.fold(on_grid(self.fold(point)))
    }

    /// A path that carries on past the edge, instead of coming back at the other.
    pub fn unrolled<P: AsMut<[Point]>>(self, mut path: P) -> P {
        let points = path.as_mut();
        for index in 1..points.len() {
            points[index] = self.near(points[index], points[index - 1]);
        }
        path
    }

    /// What a segment adds to the area on its left. Round a region these add up to its area, give
    /// or take whole pages.
    #[inline]
    pub fn sweep(self, [from, to]: [Point; 2]) -> f64 {
        let wrap = self.wrap(to, from);
        (from.x + to.x + wrap.x) * (to.y + wrap.y - from.y) / 2.0 - wrap.x * to.y
    }
}
