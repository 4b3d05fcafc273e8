//! Finds a line between two corners that crosses nothing and goes round what it is told to.

mod ring;
mod search;
mod sleeve;

use super::geometry::subdivided;
use super::mesh::{Edge, Mesh, Vertex};
use super::page::LONGEST_STEP;
use super::{Corner, Plane};
use kurbo::Point;
use search::{Goal, cheapest};
use sleeve::Sleeve;

/// The course of a line within one boundary. Whatever it goes round ends up on its right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Course {
    /// Beside a boundary from one corner to another, or all the way round to the same one.
    Along(Corner, Corner),
    /// Out from a corner and back, leaving that corner's boundary on the left.
    Loop(Corner),
}

/// Routes lines through one picture. A route is a path from spot to spot.
pub struct Router {
    mesh: Mesh,
    /// How far a line likes to keep from other things.
    clearance: f64,
}

impl Router {
    pub fn new(plane: &Plane) -> Option<Self> {
        Some(Self { mesh: Mesh::new(plane)?, clearance: 0.25 * plane.scale() })
    }

    /// A route between two boundaries of one region.
    pub fn join(&self, from: Corner, to: Corner) -> Option<Vec<Point>> {
        let arrivals = self.mesh.fan(to)?;
        let goal =
            Goal { accepts: |edge| arrivals.contains(&edge), at: Some(arrivals[0].ends()[0]) };
        let (sleeve, _) = cheapest(&self.mesh, &self.mesh.fan(from)?, goal, self.clearance)?;
        Some(self.mesh.on_picture(sleeve.taut(self.clearance)))
    }

    /// A route that also goes round the other boundaries that have the corners in `enclosed`.
    ///
    /// Each is tied to the course by a wall, which never cuts the region in two. They are then one
    /// boundary, and the route has only to follow it.
    pub fn split(&self, course: Course, enclosed: &[Corner]) -> Option<Vec<Point>> {
        let loose = enclosed.iter().map(|&corner| Loose::Boundary(corner)).collect();
        Ties { router: self, mesh: self.mesh.clone(), loose }.route(course)
    }

    /// A route that goes round the torus on its way, by following one side of a wall that does.
    pub fn round(&self, course: Course) -> Option<Vec<Point>> {
        let (Course::Along(from, _) | Course::Loop(from)) = course;
        let path = ring::ring(&self.mesh, self.mesh.leaving(from)?, self.clearance)?;
        let mut mesh = self.mesh.clone();
        let loose = vec![Loose::Ring(mesh.add_ring(&subdivided(&path, LONGEST_STEP))?)];
        Ties { router: self, mesh, loose }.route(course)
    }
}

/// Something that is still to be tied.
#[derive(Clone, Copy)]
enum Loose {
    Boundary(Corner),
    /// By one of its edges. Either side will do.
    Ring([Vertex; 2]),
}

impl Loose {
    /// The triangles by which a tie can arrive.
    fn approaches(self, mesh: &Mesh) -> Option<Vec<Edge<'_>>> {
        Some(match self {
            Self::Boundary(corner) if corner.out.is_none() => mesh.fan(corner)?,
            Self::Boundary(corner) => anchors(mesh.leaving(corner)?.walls()),
            Self::Ring(edge) => {
                mesh.edge(edge).map(|edge| anchors(edge.walls().chain(edge.rev().walls())))?
            }
        })
    }
}

/// The triangles round the starts of some walls, where a tie may be fixed.
fn anchors<'a>(walls: impl Iterator<Item = Edge<'a>>) -> Vec<Edge<'a>> {
    walls.filter(|wall| !wall.starts_on_side()).flat_map(Edge::fan).collect()
}

/// A copy of the mesh with the temporary walls of one route.
struct Ties<'a> {
    router: &'a Router,
    mesh: Mesh,
    loose: Vec<Loose>,
}

impl Ties<'_> {
    fn route(mut self, course: Course) -> Option<Vec<Point>> {
        let [first, last] = match course {
            Course::Along(from, to) => {
                [self.mesh.leaving(from)?, self.mesh.fan(to)?.pop()?.prev()].map(Edge::vertices)
            }
            Course::Loop(corner) => {
                let [spot, next] = self.stem(corner)?;
                [[spot, next], [next, spot]]
            }
        };
        while !self.loose.is_empty() {
            self.tie(|mesh| Some(anchors(walk(mesh, first, last)?.drain(1..))))?;
        }
        let path = follow(&walk(&self.mesh, first, last)?).taut(self.router.clearance);
        Some(self.mesh.on_picture(path))
    }

    /// Ties the nearest loose thing to one of `sources`, and returns the tie's first edge.
    fn tie(&mut self, sources: impl Fn(&Mesh) -> Option<Vec<Edge>>) -> Option<[Vertex; 2]> {
        // A tie needs room for the line on both sides.
        let clearance = 2.0 * self.router.clearance;
        let mut owners = vec![None; self.mesh.edge_count()];
        for (index, loose) in self.loose.iter().enumerate() {
            loose
                .approaches(&self.mesh)?
                .iter()
                .for_each(|edge| owners[edge.index()] = Some(index));
        }
        let goal = Goal { accepts: |edge: Edge| owners[edge.index()].is_some(), at: None };
        let (sleeve, arrival) = cheapest(&self.mesh, &sources(&self.mesh)?, goal, clearance)?;
        let path = match sleeve.crossings[..] {
            [] => vec![sleeve.start.ends()[0], sleeve.end],
            _ => sleeve.taut(clearance),
        };
        self.loose.swap_remove(owners[arrival.index()]?);
        let ends = [sleeve.start, arrival].map(|edge| Some(edge.from()));
        self.mesh.add_wall(&subdivided(&path, clearance), ends)
    }

    /// Gives a loop something to go round: its first tie, or else a stub into open space.
    fn stem(&mut self, corner: Corner) -> Option<[Vertex; 2]> {
        if !self.loose.is_empty() {
            return self.tie(|mesh| mesh.fan(corner));
        }
        let widest =
            self.mesh.fan(corner)?.into_iter().max_by(|a, b| a.area().total_cmp(&b.area()))?;
        let (spot, [a, b]) = (widest.ends()[0], widest.next().ends());
        let share = (1.5 * self.router.clearance / spot.distance(a.midpoint(b))).min(0.5);
        let ends = [Some(widest.from()), None];
        self.mesh.add_wall(&[spot, spot.lerp(a.midpoint(b), share)], ends)
    }
}

/// The walls from `first` to `last`, with the region on their left.
fn walk(mesh: &Mesh, first: [Vertex; 2], last: [Vertex; 2]) -> Option<Vec<Edge<'_>>> {
    let (mut walls, last) = (Vec::from_iter(mesh.edge(first)?.walls()), mesh.edge(last)?);
    walls.truncate(1 + walls.iter().position(|&wall| wall == last)?);
    Some(walls)
}

/// The sleeve beside a run of walls, without its excursions into empty bays.
fn follow<'a>(walls: &[Edge<'a>]) -> Sleeve<'a> {
    let mut crossings: Vec<Edge> = Vec::new();
    for &wall in &walls[1..] {
        let spokes: Vec<Edge> = wall.fan().skip(1).collect();
        for spoke in spokes.into_iter().rev() {
            if crossings.pop_if(|last| *last == spoke).is_none() {
                crossings.push(spoke.rev());
            }
        }
    }
    let last = walls[walls.len() - 1];
    Sleeve { start: walls[0], crossings, end: last.ends()[1] }.trimmed(last.vertices()[1])
}
