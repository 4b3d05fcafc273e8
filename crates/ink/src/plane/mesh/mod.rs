//! A constrained Delaunay triangulation of the page, in which every line is a wall.
//!
//! A torus is cut open along a seam, and its mesh has coordinates from the seam's corner.

mod edge;
mod seam;

pub use edge::Edge;

use super::geometry::{bent, subdivided};
use super::{Corner, Page, Plane};
use crate::SIDE;
use kurbo::{Point, Vec2};
use spade::handles::FixedVertexHandle;
use spade::{ConstrainedDelaunayTriangulation, Point2, Triangulation};

pub type Vertex = FixedVertexHandle;

/// Walls are cut up so that the edges between them measure the gaps truly.
const LONGEST_WALL: f64 = 50.0;

#[derive(Clone)]
pub struct Mesh {
    triangles: ConstrainedDelaunayTriangulation<Point2<f64>>,
    /// The picture, with the points numbered as the first vertices are.
    plane: Plane,
    /// The translation from the mesh's coordinates to the picture's.
    origin: Vec2,
}

impl Mesh {
    pub fn new(picture: &Plane) -> Option<Self> {
        let cut_up = |line| bent(&picture.path(2 * line), LONGEST_WALL);
        let (mut plane, page) = (picture.redrawn(picture.spots().to_vec(), cut_up), picture.page);
        let square = [(0.0, 0.0), (SIDE, 0.0), (SIDE, SIDE), (0.0, SIDE), (0.0, 0.0)];
        let (origin, frame) = match page {
            Page::Framed => (Vec2::ZERO, subdivided(&square.map(Point::from), LONGEST_WALL)),
            Page::Torus => (seam::corner(&plane).to_vec2(), square.map(Point::from).to_vec()),
        };
        plane.points.iter_mut().for_each(|point| *point = page.fold(*point - origin));
        let points = plane.points.iter().chain(&frame[1..]).copied().map(to_spade).collect();
        let (walls, across): (Vec<_>, Vec<_>) = (plane.segments())
            .partition(|&[a, b]| page.wrap(plane.points[a], plane.points[b]) == Vec2::ZERO);
        let mut sound = true;
        let triangles =
            ConstrainedDelaunayTriangulation::try_bulk_load_cdt(points, walls, |_| sound = false);
        let triangles = triangles.ok()?;
        sound &= triangles.num_vertices() == plane.points.len() + frame.len() - 1;
        let mut mesh = sound.then_some(Self { triangles, plane, origin })?;
        for segment in across {
            mesh.join(segment.map(Vertex::from_index))?;
        }
        Some(mesh)
    }

    pub fn page(&self) -> Page {
        self.plane.page
    }

    /// A path through the mesh, as the picture has it.
    pub fn on_picture(&self, path: Vec<Point>) -> Vec<Point> {
        path.into_iter().map(|point| point + self.origin).collect()
    }

    pub fn edge_count(&self) -> usize {
        self.triangles.num_directed_edges()
    }

    pub fn edge(&self, [from, to]: [Vertex; 2]) -> Option<Edge<'_>> {
        Some(Edge { mesh: self, handle: self.triangles.get_edge_from_neighbors(from, to)? })
    }

    /// The wall that a corner is on the left of, or any edge from a lone spot.
    pub fn leaving(&self, corner: Corner) -> Option<Edge<'_>> {
        let edges = self.triangles.vertex(Vertex::from_index(corner.spot)).out_edges();
        let mut edges = edges.map(|handle| Edge { mesh: self, handle });
        let Some(dart) = corner.out else { return edges.next() };
        // The dart's first segment may have been cut short by the seam.
        let heading = Vec2::from_angle(self.plane.bearing(dart));
        let agreement = |edge: &Edge| (edge.ends()[1] - edge.ends()[0]).normalize().dot(heading);
        edges.filter(|edge| edge.is_wall()).max_by(|a, b| agreement(a).total_cmp(&agreement(b)))
    }

    /// The triangles in a corner, anticlockwise, each by its edge that leaves the spot.
    pub fn fan(&self, corner: Corner) -> Option<Vec<Edge<'_>>> {
        Some(self.leaving(corner)?.fan().collect())
    }

    /// Every edge of the region that holds one.
    pub fn region<'a>(&'a self, start: Edge<'a>) -> Vec<Edge<'a>> {
        let mut is_reached = vec![false; self.triangles.num_all_faces()];
        let (mut edges, mut waiting) = (Vec::new(), vec![start]);
        while let Some(edge) = waiting.pop() {
            if !std::mem::replace(&mut is_reached[edge.triangle()], true) {
                let sides = [edge, edge.next(), edge.prev()];
                edges.extend(sides);
                waiting.extend(sides.into_iter().filter(|side| !side.is_wall()).map(Edge::rev));
            }
        }
        edges
    }

    /// The rings round the parts into which the seam cuts a corner's region.
    pub fn outline(&self, corner: Corner) -> Option<Vec<Vec<Point>>> {
        fn is_barrier(edge: Edge) -> bool {
            edge.is_wall() || edge.is_side()
        }
        let (mut rings, mut is_seen) = (Vec::new(), vec![false; self.edge_count()]);
        for first in self.region(self.leaving(corner)?) {
            if is_barrier(first) && !is_seen[first.index()] {
                let ring = first.circuit(is_barrier).inspect(|edge| is_seen[edge.index()] = true);
                rings.push(self.on_picture(ring.map(|edge| edge.ends()[0]).collect()));
            }
        }
        Some(rings)
    }

    /// Builds a wall along a path, from the vertex at its start to that at its end. Where there is
    /// none, one is made. Returns its first edge.
    pub fn add_wall(&mut self, path: &[Point], ends: [Option<Vertex>; 2]) -> Option<[Vertex; 2]> {
        let mut vertices = Vec::new();
        for (index, &point) in path.iter().enumerate() {
            let given = [0, path.len() - 1].iter().position(|&end| end == index);
            let bend = path.get(index + 1).map_or(point, |&next| seam::clear_of_sides(point, next));
            vertices.push(match given.and_then(|end| ends[end]) {
                Some(vertex) => vertex,
                None => self.insert(self.page().fold(bend))?,
            });
        }
        let edges = vertices.array_windows().map(|&segment| self.join(segment));
        edges.collect::<Option<Vec<_>>>()?.first().copied()
    }

    /// Builds a wall round the torus, along a path that ends at a copy of its start.
    pub fn add_ring(&mut self, path: &[Point]) -> Option<[Vertex; 2]> {
        let start = self.insert(self.page().fold(seam::clear_of_sides(path[0], path[1])))?;
        self.add_wall(path, [Some(start); 2])
    }

    /// Builds a straight wall the short way, and returns its first edge.
    fn join(&mut self, [from, to]: [Vertex; 2]) -> Option<[Vertex; 2]> {
        let [a, b] = [from, to].map(|end| self.triangles.vertex(end).position());
        let (a, b) = (Point::new(a.x, a.y), Point::new(b.x, b.y));
        let mut stops = vec![from];
        for place in seam::crossings(a, self.page().near(b, a)).into_flattened() {
            stops.push(self.insert(place)?);
        }
        stops.push(to);
        let pieces = stops.as_chunks().0;
        let is_built = |&[a, b]: &[Vertex; 2]| !self.triangles.try_add_constraint(a, b).is_empty();
        pieces.iter().all(is_built).then_some(pieces[0])
    }

    fn insert(&mut self, point: Point) -> Option<Vertex> {
        self.triangles.insert(to_spade(point)).ok()
    }
}

fn to_spade(point: Point) -> Point2<f64> {
    Point2::new(point.x, point.y)
}
