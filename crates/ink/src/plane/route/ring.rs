//! Finds a way round the torus.

use crate::plane::mesh::{Edge, Mesh};
use kurbo::{Point, Vec2};
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::iter::successors;

/// A way into the triangle on the left of `edge`.
#[derive(Clone, Copy)]
struct Step<'a> {
    edge: Edge<'a>,
    /// Takes the triangle to its copy that the steps so far have reached.
    shift: Vec2,
    previous: Option<usize>,
}

impl Step<'_> {
    fn place(self) -> Point {
        self.edge.ends()[0].midpoint(self.edge.ends()[1]) + self.shift
    }
}

/// A short path near `start` that crosses no wall, and ends at another copy of its own start.
///
/// A tree of cheapest ways grows until two branches reach different copies of one triangle. From
/// their fork on they visit no triangle twice, so the path cannot cross itself.
pub fn ring(mesh: &Mesh, start: Edge, clearance: f64) -> Option<Vec<Point>> {
    let mut steps = vec![Step { edge: start, shift: Vec2::ZERO, previous: None }];
    let mut queue = BinaryHeap::from([Reverse((0, 0))]);
    let mut arrivals: Vec<Option<usize>> = vec![None; mesh.edge_count()];
    while let Some(Reverse((cost, index))) = queue.pop() {
        let step @ Step { edge, shift, .. } = steps[index];
        match arrivals[edge.triangle()] {
            Some(earlier) if steps[earlier].shift == shift => continue,
            Some(earlier) => return Some(close(&steps, [index, earlier])),
            None => arrivals[edge.triangle()] = Some(index),
        }
        for exit in [edge, edge.next(), edge.prev()].into_iter().filter(|exit| !exit.is_wall()) {
            let next = Step { edge: exit.rev(), shift: shift - exit.wrap(), previous: Some(index) };
            let cost = f64::from_bits(cost)
                + step.place().distance(next.place()) * exit.unit_cost(clearance);
            queue.push(Reverse((cost.to_bits(), steps.len())));
            steps.push(next);
        }
    }
    None
}

/// Out along one branch, and back along a copy of the other.
fn close(steps: &[Step], tips: [usize; 2]) -> Vec<Point> {
    let [mut out, mut back] =
        tips.map(|tip| Vec::from_iter(successors(Some(tip), |&index| steps[index].previous)));
    while !out.is_empty() && out.last() == back.last() {
        _ = (out.pop(), back.pop());
    }
    let lap = steps[tips[0]].shift - steps[tips[1]].shift;
    let mut path = Vec::from_iter(out.iter().rev().map(|&index| steps[index].place()));
    path.extend(back.iter().map(|&index| steps[index].place() + lap));
    path.push(path[0] + lap);
    path
}
