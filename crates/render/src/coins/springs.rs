//! Places the vertices of a graph so that distances on paper follow distances along its edges.

use crate::svg::{Point, distance};

/// Pairs of vertices to adjust for one component. A large one gets few rounds.
const EFFORT: usize = 3_000_000;

/// Each edge comes out about `length` long. Components are packed in rows, with a gap between.
pub fn arrange(neighbours: &[Vec<usize>], length: f64) -> Vec<Point> {
    let mut places = vec![[0.0; 2]; neighbours.len()];
    let mut is_placed = vec![false; neighbours.len()];
    let mut parts = Vec::new();
    for vertex in 0..neighbours.len() {
        if !is_placed[vertex] {
            let members =
                Vec::from_iter(hops_from(neighbours, vertex).into_iter().map(|(member, _)| member));
            members.iter().for_each(|&member| is_placed[member] = true);
            let points = relax(neighbours, &members);
            parts.push((members, bounds(&points), points));
        }
    }
    let size = |[least, most]: [Point; 2]| [0, 1].map(|axis| most[axis] - least[axis] + 1.2);
    let area: f64 = parts.iter().map(|&(_, bounds, _)| size(bounds)[0] * size(bounds)[1]).sum();
    let ([mut x, mut y], mut bottom) = ([0.0; 2], 0.0_f64);
    for (members, bounds, points) in parts {
        let [width, height] = size(bounds);
        if x > 0.0 && x + width > 1.5 * area.sqrt() {
            [x, y] = [0.0, bottom];
        }
        for (member, [u, v]) in members.into_iter().zip(points) {
            places[member] = [(x + u - bounds[0][0]) * length, (y + v - bounds[0][1]) * length];
        }
        (x, bottom) = (x + width, bottom.max(y + height));
    }
    places
}

/// The least and the greatest coordinates.
pub fn bounds(points: &[Point]) -> [Point; 2] {
    [f64::min, f64::max].map(|pick| {
        [0, 1].map(|axis| points.iter().map(|point| point[axis]).reduce(pick).unwrap_or(0.0))
    })
}

/// The vertices that can be reached, nearest first, with their distances.
fn hops_from(neighbours: &[Vec<usize>], source: usize) -> Vec<(usize, u16)> {
    let (mut found, mut is_found) = (vec![(source, 0)], vec![false; neighbours.len()]);
    is_found[source] = true;
    for next in 0.. {
        let Some(&(vertex, hops)) = found.get(next) else { break };
        for &other in &neighbours[vertex] {
            if !std::mem::replace(&mut is_found[other], true) {
                found.push((other, hops + 1));
            }
        }
    }
    found
}

/// Stress majorisation, from a start that sets far vertices at opposite sides.
fn relax(neighbours: &[Vec<usize>], members: &[usize]) -> Vec<Point> {
    let (count, mut row) = (members.len(), vec![0.0; neighbours.len()]);
    let hops = Vec::from_iter(members.iter().map(|&member| {
        hops_from(neighbours, member)
            .into_iter()
            .for_each(|(vertex, hops)| row[vertex] = hops.into());
        Vec::from_iter(members.iter().map(|&other| row[other]))
    }));
    let farthest = |from: &[usize]| {
        let nearest = |&at: &usize| from.iter().map(|&pivot| hops[pivot][at] as u16).min();
        (0..count).max_by_key(nearest).unwrap_or(0)
    };
    let west = farthest(&[0]);
    let east = farthest(&[west]);
    let north = farthest(&[west, east]);
    let south = farthest(&[north]);
    let mut points = Vec::from_iter((0..count).map(|at| {
        // Twins would otherwise stay on top of each other.
        let (x, y) = (2.4 * at as f64).sin_cos();
        [hops[west][at] - hops[east][at] + 0.3 * x, hops[north][at] - hops[south][at] + 0.3 * y]
    }));
    for _ in 0..(EFFORT / count.pow(2)).min(150) {
        for at in (0..count).filter(|_| count > 1) {
            let (mut sum, mut total) = ([0.0; 2], 0.0);
            for other in (0..count).filter(|&other| other != at) {
                let (own, theirs, wanted) = (points[at], points[other], hops[at][other]);
                let (weight, stretch) = (wanted.powi(-2), wanted / distance(own, theirs).max(1e-6));
                sum = [0, 1].map(|axis| {
                    sum[axis] + weight * (theirs[axis] + stretch * (own[axis] - theirs[axis]))
                });
                total += weight;
            }
            points[at] = sum.map(|sum| sum / total);
        }
    }
    level(points)
}

/// Turns the points to fit the smallest rectangle, so that grids stand upright.
fn level(points: Vec<Point>) -> Vec<Point> {
    let turned = |degrees: u8| {
        let (sin, cos) = f64::from(degrees).to_radians().sin_cos();
        Vec::from_iter(points.iter().map(|&[x, y]| [x * cos - y * sin, x * sin + y * cos]))
    };
    let cost = |points: &Vec<Point>| {
        let [least, most] = bounds(points);
        ((most[0] - least[0] + 1.0) * (most[1] - least[1] + 1.0) * 1e3 + most[1] - least[1]) as u64
    };
    (0..180).map(turned).min_by_key(cost).unwrap_or(points)
}
