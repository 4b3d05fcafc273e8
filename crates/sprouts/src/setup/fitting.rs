//! Finds the connected parts of a position's drawing, and which way round each region is.

use crate::Position;
use crate::region::{Symbol, is_label};
use std::collections::VecDeque;

/// The most boundaries that are tried in one part before it is given up.
const MOST_TRIES: usize = 20_000;

/// A walk with its region on the left.
#[derive(Clone)]
pub struct Boundary {
    pub region: usize,
    pub walk: Vec<Symbol>,
    is_mirrored: bool,
}

impl Boundary {
    fn mirror(&mut self) {
        self.walk.reverse();
        self.is_mirrored ^= true;
    }

    fn touches(&self, other: &Self) -> bool {
        self.walk.iter().any(|symbol| is_label(*symbol) && other.walk.contains(symbol))
    }
}

pub struct Fitted {
    /// Among the regions of all lands.
    pub index: usize,
    pub untouched: u16,
    /// The parts inside it, each as all its boundaries.
    pub parts: Vec<Vec<Boundary>>,
}

/// The regions of each land, from the outside in. Regions and the parts between them must form a
/// tree, since every part of a drawing on the sphere cuts it in pieces.
pub fn fit(position: &Position) -> Option<Vec<Vec<Fitted>>> {
    let (mut lands, mut first) = (Vec::new(), 0);
    for regions in &position.lands {
        let mut loose = Vec::new();
        for (region, own) in (first..).zip(regions) {
            let boundary = |walk: &[_]| Boundary { region, walk: walk.into(), is_mirrored: false };
            loose.extend(own.boundaries().map(boundary));
        }
        let mut is_met = vec![false; regions.len()];
        while let Some(root) = is_met.iter().position(|&is_met| !is_met) {
            is_met[root] = true;
            let (mut land, mut waiting) = (Vec::new(), VecDeque::from([(first + root, false)]));
            while let Some((index, is_mirrored)) = waiting.pop_front() {
                let mut parts = Vec::new();
                while let Some(at) = loose.iter().position(|own| own.region == index) {
                    let mut part = gather(&mut loose, at);
                    if is_mirrored {
                        part[0].mirror();
                    }
                    turn(&mut part, 1, &mut { MOST_TRIES }).then_some(())?;
                    for beyond in &part[1..] {
                        let was_met = std::mem::replace(&mut is_met[beyond.region - first], true);
                        (!was_met)
                            .then(|| waiting.push_back((beyond.region, beyond.is_mirrored)))?;
                    }
                    parts.push(part);
                }
                land.push(Fitted { index, untouched: regions[index - first].untouched, parts });
            }
            lands.push(land);
        }
        first += regions.len();
    }
    Some(lands)
}

/// Takes out a boundary and all that are tied to it. Each touches an earlier one.
fn gather(loose: &mut Vec<Boundary>, first: usize) -> Vec<Boundary> {
    let (mut part, mut next) = (vec![loose.remove(first)], 0);
    while let Some(own) = part.get(next).cloned() {
        part.extend(loose.extract_if(.., |other| own.touches(other)));
        next += 1;
    }
    part
}

/// Mirrors boundaries from `settled` on, until the part is planar.
fn turn(part: &mut [Boundary], settled: usize, tries_left: &mut usize) -> bool {
    *tries_left = tries_left.saturating_sub(1);
    if *tries_left == 0 || !is_planar(&part[..settled]) {
        return false;
    }
    let Some(next) = part.get(settled) else { return true };
    let is_chiral = next.walk.iter().filter(|&&symbol| is_label(symbol)).count() > 2;
    let mut is_flat = turn(part, settled + 1, tries_left);
    if !is_flat && is_chiral {
        part[settled].mirror();
        is_flat = turn(part, settled + 1, tries_left);
    }
    is_flat
}

/// Euler's formula, for the graph whose vertices are boundaries and whose edges are the spots that
/// they meet twice.
fn is_planar(part: &[Boundary]) -> bool {
    let all = Vec::from_iter(part.iter().flat_map(|boundary| &boundary.walk));
    let is_edge = |symbol: &&Symbol| {
        is_label(**symbol) && all.iter().filter(|other| *other == symbol).count() == 2
    };
    let (mut ends, mut next) = (Vec::<Symbol>::new(), Vec::new());
    for boundary in part {
        let start = ends.len();
        ends.extend(boundary.walk.iter().filter(is_edge));
        next.extend(
            (start..ends.len()).map(|at| if at + 1 == ends.len() { start } else { at + 1 }),
        );
    }
    let twin = |at: usize| (0..ends.len()).find(|&other| other != at && ends[other] == ends[at]);
    let (mut faces, mut is_seen) = (0, vec![false; ends.len()]);
    while let Some(mut at) = is_seen.iter().position(|&is_seen| !is_seen) {
        faces += 1;
        while !std::mem::replace(&mut is_seen[at], true) {
            at = twin(next[at]).unwrap_or(at);
        }
    }
    ends.is_empty() || part.len() + faces == ends.len() / 2 + 2
}
