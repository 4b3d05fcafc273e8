//! Lets a picture settle into a smooth and roomy shape, without any line passing over anything.

mod contacts;
mod forces;
mod material;
mod remesh;

use super::Plane;
pub use forces::Room;
use forces::{Forces, spacing};
use kurbo::{Point, Vec2};
use material::Material;
use remesh::remesh;

const STEPS_PER_ROUND: usize = 8;
/// The share of its speed that a point keeps from step to step.
const MOMENTUM: f64 = 0.92;
/// A round that moves nothing further than this is the last.
const AT_REST: f64 = 0.3;

/// A picture on its way to rest.
pub struct Relaxation {
    plane: Plane,
    room: Room,
    material: &'static Material,
    /// Where the spots started.
    homes: Vec<Point>,
    velocities: Vec<Vec2>,
    /// The spots and lines before these stay where they are.
    first_spot: usize,
    first_line: usize,
}

/// When to stop relaxing a picture that has not come to rest.
#[derive(Clone, Copy)]
pub struct Effort {
    pub rounds: usize,
    /// About 0.1 µs each. Unlike a clock, it gives the same picture on every run.
    pub work: usize,
}

/// What one round of relaxing did.
struct Round {
    /// The furthest that a point moved.
    movement: f64,
    work: usize,
}

impl Relaxation {
    pub fn new(plane: Plane, room: Room) -> Self {
        let velocities = vec![Vec2::ZERO; plane.points.len()];
        let homes = plane.spots().to_vec();
        let material = &Material::FOAM;
        Self { plane, room, material, homes, velocities, first_spot: 0, first_line: 0 }
    }

    /// Pins the spots and lines that `older` has too.
    pub fn pinning(self, older: &Plane) -> Self {
        Self {
            material: &Material::WIRE,
            first_spot: older.spots,
            first_line: older.lines.len(),
            ..self
        }
    }

    /// The picture after each round. There is at least one.
    pub fn run(mut self, effort: Effort) -> Vec<Plane> {
        let (mut planes, mut work) = (Vec::new(), 0);
        loop {
            let round = self.round();
            planes.push(self.plane.clone());
            work += round.work;
            if round.movement < AT_REST || planes.len() >= effort.rounds || work >= effort.work {
                return planes;
            }
        }
    }

    fn round(&mut self) -> Round {
        let spacing = spacing(self.plane.scale());
        let sources = remesh(&mut self.plane, self.first_line, spacing);
        self.velocities = sources.into_iter().map(|old| self.velocities[old]).collect();
        let forces = Forces::new(&self.plane, &self.room, self.material, self.free_points());
        // So slow that things which are not in contact cannot meet within the round.
        let top_speed = 0.45 * forces.contacts.reach / STEPS_PER_ROUND as f64;
        let before = self.plane.points.clone();
        for _ in 0..STEPS_PER_ROUND {
            let loads = forces.loads(&self.plane, &self.homes);
            for (v, load) in loads.iter().enumerate().filter(|&(v, _)| forces.is_free(v)) {
                let velocity = MOMENTUM * self.velocities[v] + load.force / load.stiffness;
                // Two things that each cross a third of the gap between them stay apart.
                let limit = top_speed.min(load.clearance / 3.0);
                self.velocities[v] = velocity * (limit / velocity.length()).min(1.0);
                self.plane.points[v] += self.velocities[v];
            }
        }
        let moves = before.iter().zip(&self.plane.points).map(|(from, to)| from.distance(*to));
        let work = forces.contacts.count() + 10 * before.len();
        Round { movement: moves.fold(0.0, f64::max), work }
    }

    /// Remeshing leaves the bends in the order of their lines.
    fn free_points(&self) -> Vec<bool> {
        let plane = &self.plane;
        let mut free: Vec<bool> = (0..plane.spots).map(|spot| spot >= self.first_spot).collect();
        for (index, line) in plane.lines.iter().enumerate() {
            free.resize(free.len() + line.len() - 2, index >= self.first_line);
        }
        free
    }
}
