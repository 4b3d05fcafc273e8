//! The forces on a picture, which behaves as a foam of springy wires that keep apart.

use super::contacts::Contacts;
use super::material::Material;
use crate::SIDE;
use crate::plane::geometry::length;
use crate::plane::{Page, Plane};
use kurbo::{Point, Vec2};
use std::f64::consts::PI;

/// Contacts are listed this much beyond the range, as points move between listings.
const SKIN: f64 = 1.05;
const SPOT_REPULSION: f64 = 4.0;
const FRAME_REPULSION: f64 = 3.0;
const EDGE_REPULSION: f64 = 2.0;
/// A region's pressure stops rising once it is squeezed by this factor.
const MOST_SQUEEZE: f64 = 4.0;

/// The room that the parts of a picture deserve.
pub struct Room {
    /// How far each spot likes to be from others like it, in units of the picture's scale.
    pub spots: Vec<f64>,
    /// Each region's share of the page. They add up to 1.
    pub shares: Vec<f64>,
    /// The regions on the left and right of each line.
    pub sides: Vec<[usize; 2]>,
}

/// What acts on one point.
#[derive(Clone, Copy)]
pub struct Load {
    pub force: Vec2,
    /// How fast the force changes as the point moves, and so how small its steps must be.
    pub stiffness: f64,
    /// The distance from the point to other segments, and from its segments to other points.
    pub clearance: f64,
}

impl Load {
    fn add(&mut self, force: Vec2, stiffness: f64) {
        self.force += force;
        self.stiffness += stiffness;
    }

    fn clear(&mut self, gap: f64) {
        self.clearance = self.clearance.min(gap);
    }
}

/// Two neighbouring segments at a point, and the turn that they would like to make.
struct Hinge {
    points: [usize; 3],
    /// The chord of the angle, which is cheaper to measure than the angle itself.
    turn: f64,
}

/// The forces for as long as no bend is added or removed.
pub struct Forces<'a> {
    room: &'a Room,
    material: &'a Material,
    scale: f64,
    pub contacts: Contacts,
    hinges: Vec<Hinge>,
    /// How hard each point pushes: the length of line that it stands for, and more for a spot.
    charges: Vec<f64>,
    free: Vec<bool>,
}

impl<'a> Forces<'a> {
    pub fn new(plane: &Plane, room: &'a Room, material: &'a Material, free: Vec<bool>) -> Self {
        let scale = plane.scale();
        let bends = plane.lines.iter().flat_map(|line| line.array_windows());
        let mut hinges: Vec<_> = bends.map(|&points| Hinge { points, turn: 0.0 }).collect();
        for (spot, darts) in plane.rotations().iter().enumerate().filter(|(_, d)| d.len() > 1) {
            let next = |index: usize| plane.first_step(darts[index % darts.len()])[1];
            let turn = 2.0 * (PI / darts.len() as f64).cos();
            let hinge = |index| Hinge { points: [next(index + 1), spot, next(index)], turn };
            hinges.extend((0..darts.len()).map(hinge));
        }
        hinges.retain(|hinge| hinge.points.iter().any(|&v| free[v]));
        let mut charges: Vec<f64> = room.spots.iter().map(|need| need * need * scale).collect();
        charges.resize(plane.points.len(), 0.0);
        for [a, b] in plane.segments() {
            let half = plane.span([a, b]).length() / 2.0;
            charges[a] += half;
            charges[b] += half;
        }
        // Lines reach further where there is more paper to each of them.
        let ink: f64 = (0..plane.lines.len()).map(|line| length(&plane.path(2 * line))).sum();
        let [least, most] = material.range.map(|range| range * scale);
        let range = (0.7 * SIDE * SIDE / ink).clamp(least, most);
        let contacts = Contacts::new(plane, &free, SKIN * range);
        Self { room, material, scale, contacts, hinges, charges, free }
    }

    pub fn is_free(&self, point: usize) -> bool {
        self.free[point]
    }

    pub fn loads(&self, plane: &Plane, homes: &[Point]) -> Vec<Load> {
        let unloaded = Load { force: Vec2::ZERO, stiffness: 1.0 / self.scale, clearance: SIDE };
        let mut loads = vec![unloaded; plane.points.len()];
        self.stretch(plane, &mut loads);
        self.bend(plane, &mut loads);
        self.inflate(plane, &mut loads);
        self.repel_lines(plane, &mut loads);
        self.repel_spots(plane, &mut loads);
        match plane.page {
            Page::Framed => self.repel_frame(&plane.points, &mut loads),
            Page::Torus => self.keep_in_sight(plane, &mut loads),
        }
        self.drag(plane.spots(), homes, &mut loads);
        loads
    }

    /// Friction, as a pull towards home that is soon at its full strength.
    fn drag(&self, spots: &[Point], homes: &[Point], loads: &mut [Load]) {
        for ((load, &home), &spot) in loads.iter_mut().zip(homes).zip(spots) {
            let spring = self.material.friction / (home.distance(spot) + 5.0);
            load.add((home - spot) * spring, spring);
        }
    }

    /// Long lines pull and short ones push, and each evens out its own segments.
    fn stretch(&self, plane: &Plane, loads: &mut [Load]) {
        for line in plane.lines.iter().filter(|line| self.free[line[1]]) {
            let steps = line.array_windows().map(|&[a, b]| (a, b, plane.span([a, b])));
            let length: f64 = steps.clone().map(|(_, _, step)| step.length()).sum();
            let mean = length / (line.len() - 1) as f64;
            let tension = (1.0 - self.material.slack * self.scale / length).max(-1.0);
            for (a, b, step) in steps {
                let length = step.length();
                let pull = step * ((tension + length / mean - 1.0) / length);
                loads[a].add(pull, 2.0 / mean.min(length));
                loads[b].add(-pull, 2.0 / mean.min(length));
            }
        }
    }

    /// Lines run straight through bends, and share out the angles at a spot.
    fn bend(&self, plane: &Plane, loads: &mut [Load]) {
        let usual = spacing(self.scale);
        let rigidity = (self.material.stiff_radius * self.scale / usual).powi(2);
        for &Hinge { points: [a, b, c], turn } in &self.hinges {
            let arms = [plane.span([a, b]), plane.span([b, c])];
            let [before, after] = arms.map(|arm| 1.0 / arm.length());
            let [coming, going] = [arms[0] * before, arms[1] * after];
            // Short segments are softer, or their stiffness would hold them still.
            let spring = rigidity * usual.min(1.0 / before.max(after));
            let torque = spring * (turn - (going - coming).length().copysign(coming.cross(going)));
            let pushes = [coming.turn_90() * (torque * before), going.turn_90() * (torque * after)];
            let stiffness = spring * (before + after);
            loads[a].add(pushes[0], stiffness * before);
            loads[b].add(-pushes[0] - pushes[1], stiffness * (before + after));
            loads[c].add(pushes[1], stiffness * after);
        }
    }

    /// Each region pushes on its boundary, the harder the further its area is below its share.
    fn inflate(&self, plane: &Plane, loads: &mut [Load]) {
        let mut areas = vec![0.0_f64; self.room.shares.len()];
        let mut perimeters = areas.clone();
        let borders = plane.lines.iter().zip(&self.room.sides).filter(|(_, [l, r])| l != r);
        for (line, &[left, right]) in borders.clone() {
            for &segment in line.array_windows() {
                let swept = plane.page.sweep(segment.map(|v| plane.points[v]));
                let length = plane.span(segment).length();
                areas[left] += swept;
                areas[right] -= swept;
                perimeters[left] += length;
                perimeters[right] += length;
            }
        }
        areas.iter_mut().for_each(|area| *area = area.rem_euclid(SIDE * SIDE));
        let gas = |region: usize| {
            let squeeze =
                (self.room.shares[region] * SIDE * SIDE / areas[region]).min(MOST_SQUEEZE);
            let pressure = self.material.pressure * squeeze / self.scale;
            (pressure, pressure * perimeters[region] / areas[region])
        };
        for (line, &[left, right]) in borders.filter(|(line, _)| self.free[line[1]]) {
            let (left, right) = (gas(left), gas(right));
            for &[a, b] in line.array_windows() {
                let half = plane.span([a, b]) / 2.0;
                let push = half.turn_90() * (right.0 - left.0);
                for end in [a, b] {
                    loads[end].add(push, half.length() * (left.1 + right.1));
                }
            }
        }
    }

    fn repel_lines(&self, plane: &Plane, loads: &mut [Load]) {
        let range = self.contacts.reach / SKIN;
        for ([a, b], contacts) in self.contacts.iter() {
            let (start, step) = (plane.points[a], plane.span([a, b]));
            let gradient = step / step.hypot2();
            let strength = self.material.repulsion * step.length() / (range * range);
            let mut ends = [loads[a], loads[b]];
            let mut nearest = SIDE;
            for contact in contacts {
                let from_start = plane.page.step(start, plane.points[contact.point]);
                let along = from_start.dot(gradient).clamp(0.0, 1.0);
                let away = from_start - along * step;
                let gap = away.length();
                let strength = strength * contact.weight * self.charges[contact.point];
                let (force, stiffness) = repulsion(away, gap, range, strength);
                let load = &mut loads[contact.point];
                load.add(force, stiffness);
                load.clear(gap);
                ends[0].add(-force * (1.0 - along), stiffness * (1.0 - along));
                ends[1].add(-force * along, stiffness * along);
                nearest = if gap < nearest { gap } else { nearest };
            }
            ends.iter_mut().for_each(|end| end.clear(nearest));
            [loads[a], loads[b]] = ends;
        }
    }

    fn repel_spots(&self, plane: &Plane, loads: &mut [Load]) {
        for b in (0..plane.spots).filter(|&spot| self.free[spot]) {
            for a in 0..b {
                let range = self.scale * (self.room.spots[a] + self.room.spots[b]) / 2.0;
                let away = plane.span([a, b]);
                if away.hypot2() < range * range {
                    let (force, stiffness) = repulsion(away, away.length(), range, SPOT_REPULSION);
                    loads[b].add(force, stiffness);
                    loads[a].add(-force, stiffness);
                }
            }
        }
    }

    /// A spot may cross the edge of a torus's square, but would rather not rest on it.
    fn keep_in_sight(&self, plane: &Plane, loads: &mut [Load]) {
        const RANGE: f64 = 60.0;
        let push = |gap: f64| (1.0 - gap.abs() / RANGE).max(0.0).copysign(gap);
        for ((load, &spot), need) in loads.iter_mut().zip(plane.spots()).zip(&self.room.spots) {
            let Point { x, y } = plane.page.near(spot, Point::ZERO);
            let force = Vec2::new(push(x), push(y)) * (EDGE_REPULSION * need);
            load.add(force, if force == Vec2::ZERO { 0.0 } else { EDGE_REPULSION / RANGE });
        }
    }

    fn repel_frame(&self, points: &[Point], loads: &mut [Load]) {
        let range = 30.0 + 0.25 * self.scale;
        for (v, &Point { x, y }) in points.iter().enumerate() {
            for away in [(x, 0.0), (x - SIDE, 0.0), (0.0, y), (0.0, y - SIDE)].map(Vec2::from) {
                let gap = (away.x + away.y).abs();
                loads[v].clear(gap);
                if gap < range {
                    let strength = FRAME_REPULSION * self.charges[v] / range;
                    let (force, stiffness) = repulsion(away, gap, range, strength);
                    loads[v].add(force, stiffness);
                }
            }
        }
    }
}

/// A push that fades smoothly to nothing at `range` and has no limit at 0, and its stiffness.
fn repulsion(away: Vec2, gap: f64, range: f64, strength: f64) -> (Vec2, f64) {
    let inverse = 1.0 / gap;
    let excess = (range * inverse - 1.0).max(0.0);
    let slope = strength * excess * inverse;
    (away * (slope * excess), 2.0 * slope * range * inverse)
}

/// The usual length of a segment.
pub fn spacing(scale: f64) -> f64 {
    12.0 + 0.1 * scale
}
