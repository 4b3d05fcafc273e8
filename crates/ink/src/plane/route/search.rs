//! Dijkstra's search over the triangles, in which narrow gaps cost more.

use super::sleeve::{Portal, Sleeve};
use crate::plane::mesh::{Edge, Mesh};
use kurbo::Point;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// Where a search may end.
pub struct Goal<F> {
    /// Whether to end where an edge starts, coming from the triangle on its left.
    pub accepts: F,
    /// The place, if there is only one.
    pub at: Option<Point>,
}

/// A way into the triangle on the left of `edge`.
#[derive(Clone, Copy)]
struct Step<'a> {
    edge: Edge<'a>,
    at: Point,
    cost: f64,
    previous: Option<usize>,
    is_last: bool,
}

/// The cheapest sleeve from the start of any of `sources`, and the edge that the goal accepted.
pub fn cheapest<'a>(
    mesh: &'a Mesh,
    sources: &[Edge<'a>],
    goal: Goal<impl Fn(Edge<'a>) -> bool>,
    clearance: f64,
) -> Option<(Sleeve<'a>, Edge<'a>)> {
    let source = |&edge: &Edge<'a>| Step {
        edge,
        at: edge.ends()[0],
        cost: 0.0,
        previous: None,
        is_last: false,
    };
    let mut steps: Vec<Step> = sources.iter().map(source).collect();
    // Costs are never negative, so their bits sort as they do.
    let mut queue: BinaryHeap<_> = (0..steps.len()).map(|index| Reverse((0, index))).collect();
    let mut crossed = vec![false; mesh.edge_count()];
    while let Some(Reverse((_, index))) = queue.pop() {
        let Step { edge, at, cost, previous, is_last } = steps[index];
        if is_last {
            return Some((retrace(&steps, index), edge));
        }
        let either_way = || edge.index().min(edge.rev().index());
        if previous.is_some() && std::mem::replace(&mut crossed[either_way()], true) {
            continue;
        }
        let mut push = |edge, to: Point, step_cost: f64, is_last| {
            let cost = cost + step_cost;
            queue.push(Reverse((cost.to_bits(), steps.len())));
            steps.push(Step { edge, at: to, cost, previous: Some(index), is_last });
        };
        for side in [edge, edge.next(), edge.prev()] {
            if (goal.accepts)(side) {
                push(side, side.ends()[0], at.distance(side.ends()[0]), true);
            }
        }
        // A line leaves a vertex across the triangle, never along its sides.
        let exits = [Some(edge.next()), previous.map(|_| edge.prev())];
        for exit in exits.into_iter().flatten().filter(|&exit| !exit.is_wall()) {
            let aim = mesh.page().near(goal.at.unwrap_or(at), at);
            let to = Portal::whole(exit, clearance).passage(at, aim);
            push(exit.rev(), to + exit.wrap(), at.distance(to) * exit.unit_cost(clearance), false);
        }
    }
    None
}

fn retrace<'a>(steps: &[Step<'a>], last: usize) -> Sleeve<'a> {
    let back = std::iter::successors(steps[last].previous, |&index| steps[index].previous);
    let mut crossings: Vec<Edge> = back.map(|index| steps[index].edge).collect();
    crossings.reverse();
    let start = crossings.remove(0);
    Sleeve { start, crossings, end: steps[last].at }.trimmed(steps[last].edge.from())
}
