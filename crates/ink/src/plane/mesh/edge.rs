//! Steps from triangle to triangle, which on the torus go on across the sides of the square.

use super::{Mesh, Vertex, to_spade};
use crate::SIDE;
use crate::plane::Page;
use kurbo::{Point, Vec2};
use spade::handles::DirectedEdgeHandle;
use spade::{CdtEdge, Point2, Triangulation};
use std::iter::successors;

pub type Handle<'a> = DirectedEdgeHandle<'a, Point2<f64>, (), CdtEdge<()>, ()>;

/// An edge, which also stands for the triangle on its left.
#[derive(Clone, Copy)]
pub struct Edge<'a> {
    pub(super) mesh: &'a Mesh,
    pub(super) handle: Handle<'a>,
}

impl PartialEq for Edge<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.handle == other.handle
    }
}

impl<'a> Edge<'a> {
    pub fn index(self) -> usize {
        self.handle.index()
    }

    pub fn triangle(self) -> usize {
        self.handle.face().index()
    }

    pub fn vertices(self) -> [Vertex; 2] {
        self.handle.vertices().map(|end| end.fix())
    }

    pub fn from(self) -> Vertex {
        self.handle.from().fix()
    }

    pub fn ends(self) -> [Point; 2] {
        self.handle.positions().map(|end| Point::new(end.x, end.y))
    }

    /// The middle of its triangle.
    pub fn centre(self) -> Point {
        let [a, b] = self.ends();
        a.midpoint(b).lerp(self.next().ends()[1], 1.0 / 3.0)
    }

    pub fn area(self) -> f64 {
        self.handle.face().as_inner().map_or(0.0, |triangle| triangle.area())
    }

    pub fn next(self) -> Self {
        Self { handle: self.handle.next(), ..self }
    }

    pub fn prev(self) -> Self {
        Self { handle: self.handle.prev(), ..self }
    }

    /// The same edge from the other side. It must not be part of the frame.
    pub fn rev(self) -> Self {
        let wrap = self.wrap();
        if wrap == Vec2::ZERO {
            return Self { handle: self.handle.rev(), ..self };
        }
        let twin = |end| self.mesh.triangles.locate_vertex(to_spade(end + wrap));
        let [from, to] = self.ends().map(|end| twin(end).map(|vertex| vertex.fix()));
        let rev = to.zip(from).and_then(|ends| self.mesh.edge(ends.into()));
        rev.expect("opposite sides get their vertices together")
    }

    /// The translation from its triangle's coordinates to those of [the other side](Self::rev). It
    /// is zero except across the seam of a torus.
    pub fn wrap(self) -> Vec2 {
        match self.is_side() {
            // The sides run anticlockwise, so the opposite one is to the left.
            true => (self.ends()[1] - self.ends()[0]).normalize().round().turn_90() * SIDE,
            false => Vec2::ZERO,
        }
    }

    /// Whether it lies along a side of the square.
    pub(super) fn is_side(self) -> bool {
        self.handle.is_part_of_convex_hull()
    }

    pub fn is_wall(self) -> bool {
        self.handle.is_constraint_edge() || self.mesh.plane.page == Page::Framed && self.is_side()
    }

    /// Whether it starts on a side of the square, where a vertex of the torus has two names.
    pub fn starts_on_side(self) -> bool {
        let Point { x, y } = self.ends()[0];
        [x, y].iter().any(|&coordinate| coordinate == 0.0 || coordinate == SIDE)
    }

    /// How far a line should keep from each end. The corners of a torus's square are nothing to avoid.
    pub fn clearances(self, clearance: f64) -> [f64; 2] {
        let is_corner = |Point { x, y }| x % SIDE == 0.0 && y % SIDE == 0.0;
        let is_torus = self.mesh.plane.page == Page::Torus;
        self.ends().map(|end| if is_torus && is_corner(end) { clearance / 10.0 } else { clearance })
    }

    /// What each unit of length costs a route through this edge. Narrow gaps cost more.
    pub fn unit_cost(self, clearance: f64) -> f64 {
        let ([a, b], clearances) = (self.ends(), self.clearances(clearance));
        1.0 + clearances[0] * clearances[1] / a.distance_squared(b)
    }

    /// The triangles round its start, anticlockwise from itself to the next wall.
    pub fn fan(self) -> impl Iterator<Item = Self> + 'a {
        successors(Some(self), move |edge| {
            Some(edge.prev())
                .filter(|edge| !edge.is_wall())
                .map(Self::rev)
                .filter(|&next| next != self)
        })
    }

    /// Once round the boundary that this wall is part of, with the region on the left.
    pub fn walls(self) -> impl Iterator<Item = Self> + 'a {
        self.circuit(Self::is_wall)
    }

    /// Once along the edges that `is_barrier` picks, of which this is one.
    pub(super) fn circuit(self, is_barrier: fn(Self) -> bool) -> impl Iterator<Item = Self> + 'a {
        successors(Some(self), move |edge| {
            let mut next = edge.next();
            while !is_barrier(next) {
                next = next.rev().next();
            }
            (next != self).then_some(next)
        })
    }
}
