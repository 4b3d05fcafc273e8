//! The points that are near enough to each segment to push it.

use crate::plane::Plane;
use crate::plane::geometry::{foot, offset};
use crate::plane::grid::Grid;
use std::ops::Range;

/// A picture so dense as to have more is relaxed with a shorter reach.
const MOST_CONTACTS: usize = 200_000;

/// A point near a segment.
#[derive(Clone, Copy)]
pub struct Contact {
    pub point: usize,
    /// Scales the repulsion: from 0, for the segment's own neighbours along the lines, to 1.
    pub weight: f64,
}

/// For each segment, the points within `reach` of it. Pairs that cannot move are left out.
pub struct Contacts {
    pub reach: f64,
    segments: Vec<([usize; 2], Range<usize>)>,
    contacts: Vec<Contact>,
}

impl Contacts {
    pub fn new(plane: &Plane, free: &[bool], mut reach: f64) -> Self {
        loop {
            match Self::within(plane, free, reach) {
                Some(contacts) => return contacts,
                None => reach /= 2.0,
            }
        }
    }

    fn within(plane: &Plane, free: &[bool], reach: f64) -> Option<Self> {
        let all = Grid::of(plane);
        let moving = Grid::new(plane.page, &plane.points, |v| free[v]);
        let ways = ways_to_spots(plane);
        let (mut segments, mut contacts) = (Vec::new(), Vec::new());
        for (index, line) in plane.lines.iter().enumerate() {
            for &[a, b] in line.array_windows() {
                let (place, first) = (plane.place([a, b]), contacts.len());
                let length = place[0].distance(place[1]);
                let start = if a < plane.spots { 0.0 } else { ways[a].to_ends[0].1 };
                let ends = [line[0], line[line.len() - 1]];
                let whole = match line.len() {
                    2 => length,
                    _ => ways[line[1]].to_ends.iter().map(|end| end.1).sum(),
                };
                let grid = if free[a] || free[b] { &all } else { &moving };
                grid.near(place, reach).for_each(|point| {
                    let at = plane.page.near(plane.points[point], place[0]);
                    let gap = offset(at, place).hypot2();
                    if gap < reach * reach && point != a && point != b {
                        let along = start + length * foot(at, place);
                        let to_ends = [(ends[0], along), (ends[1], whole - along)];
                        let detour =
                            ways[point].to(Way { line: Some(index), to_ends }) / gap.sqrt();
                        // Lines that part at 120° have a detour of 1.15, and a circle of 1.57 at most.
                        let weight = (detour - 1.3).clamp(0.0, 1.0);
                        contacts.push(Contact { point, weight });
                    }
                });
                if contacts.len() > MOST_CONTACTS {
                    return None;
                }
                if contacts.len() > first {
                    segments.push(([a, b], first..contacts.len()));
                }
            }
        }
        Some(Self { reach, segments, contacts })
    }

    pub fn iter(&self) -> impl Iterator<Item = ([usize; 2], &[Contact])> {
        self.segments.iter().map(|(segment, span)| (*segment, &self.contacts[span.clone()]))
    }

    pub fn count(&self) -> usize {
        self.contacts.len()
    }
}

/// How far a place is along its line from the spot at each end.
#[derive(Clone, Copy)]
struct Way {
    line: Option<usize>,
    to_ends: [(usize, f64); 2],
}

impl Way {
    /// The distance along the lines, by at most one spot.
    fn to(self, other: Self) -> f64 {
        let direct = (self.to_ends[0].1 - other.to_ends[0].1).abs();
        let mut shortest = if self.line == other.line { direct } else { f64::INFINITY };
        for (spot, here) in self.to_ends {
            for (other_spot, there) in other.to_ends {
                if spot == other_spot {
                    shortest = shortest.min(here + there);
                }
            }
        }
        shortest
    }
}

fn ways_to_spots(plane: &Plane) -> Vec<Way> {
    let at_spot = |spot| Way { line: None, to_ends: [(spot, 0.0); 2] };
    let mut ways: Vec<Way> = (0..plane.points.len()).map(at_spot).collect();
    for (index, line) in plane.lines.iter().enumerate() {
        let step = |&segment: &[usize; 2]| plane.span(segment).length();
        let (whole, mut along) = (line.array_windows().map(step).sum::<f64>(), 0.0);
        for segment in line[..line.len() - 1].array_windows() {
            along += step(segment);
            let to_ends = [(line[0], along), (line[line.len() - 1], whole - along)];
            ways[segment[1]] = Way { line: Some(index), to_ends };
        }
    }
    ways
}
