//! A route as the edges that it crosses, and the taut line through them.

use crate::plane::geometry::foot;
use crate::plane::mesh::{Edge, Vertex};
use kurbo::{Point, Vec2};

/// The stretch of an edge where a line may cross it.
#[derive(Clone, Copy)]
pub struct Portal([Point; 2]);

impl Portal {
    /// The part of an edge that keeps `clearance` from both ends, or else its middle.
    pub fn whole(edge: Edge, clearance: f64) -> Self {
        let [a, b] = edge.ends();
        let margins =
            edge.clearances(clearance).map(|clearance| (clearance / a.distance(b)).min(0.5));
        Self([a.lerp(b, margins[0]), b.lerp(a, margins[1])])
    }

    /// The same, but leaving the left of the edge for the line to come back by.
    fn right_lane(edge: Edge, clearance: f64) -> Self {
        let [left, right] = edge.ends();
        let margin = (clearance / left.distance(right)).min(1.0 / 3.0);
        Self([right.lerp(left, margin), right.lerp(left, 0.5 - margin / 2.0)])
    }

    /// The point of the portal that makes the way from `from` to `to` shortest.
    pub fn passage(self, from: Point, to: Point) -> Point {
        let [a, b] = self.0;
        let height = |point: Point| (b - a).cross(point - a).abs();
        let share = height(from) / (height(from) + height(to)).max(f64::MIN_POSITIVE);
        a.lerp(b, foot(from.lerp(to, share), self.0))
    }
}

/// A strip of triangles from one vertex to another.
pub struct Sleeve<'a> {
    /// The first triangle, by its edge that leaves the start.
    pub start: Edge<'a>,
    /// Each has the triangle that it leads into on its left. One that is crossed twice is crossed
    /// once in each direction, keeping to the right.
    pub crossings: Vec<Edge<'a>>,
    /// As the last triangle has it.
    pub end: Point,
}

impl Sleeve<'_> {
    /// Drops the crossings that only wind round the start, or round the vertex at the end.
    pub fn trimmed(mut self, end: Vertex) -> Self {
        let touches = |edge: &Edge, vertex| edge.vertices().contains(&vertex);
        let start = self.start.from();
        let winding = self.crossings.iter().take_while(|edge| touches(edge, start)).count();
        if let Some(last) = self.crossings.drain(..winding).next_back() {
            self.start = if last.from() == start { last } else { last.next() };
        }
        while self.crossings.pop_if(|edge| touches(edge, end)).is_some() {}
        self
    }

    /// A short line through the sleeve that keeps `clearance` from the vertices where there is room.
    pub fn taut(&self, clearance: f64) -> Vec<Point> {
        const SWEEPS: usize = 40;
        let start = self.start.ends()[0];
        if self.crossings.is_empty() {
            let bend = start.midpoint(self.end).lerp(self.start.centre(), 0.25);
            return vec![start, bend, self.end];
        }
        let portal = |&edge: &Edge| match self.crossings.contains(&edge.rev()) {
            true => Portal::right_lane(edge, clearance),
            false => Portal::whole(edge, clearance),
        };
        // On the torus the sleeve is laid out flat, from its start.
        let mut shift = Vec2::ZERO;
        let portals = Vec::from_iter(self.crossings.iter().map(|edge| {
            shift += edge.wrap();
            Portal(portal(edge).0.map(|end| end + shift))
        }));
        let end = self.end + shift;
        let mut path = vec![start];
        path.extend(portals.iter().map(|portal| portal.passage(start, end)));
        path.push(end);
        let there_and_back = (0..portals.len()).chain((0..portals.len()).rev());
        for index in there_and_back.cycle().take(2 * SWEEPS * portals.len()) {
            path[index + 1] = portals[index].passage(path[index], path[index + 2]);
        }
        path
    }
}
