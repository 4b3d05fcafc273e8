//! Equations between *parts*: regions that share a few spots, their *ports*, with the rest of a land.

use super::Land;
use super::land::figure;
use super::position::{Corner, Position, boundaries, regions};
use super::trees::{MOST_LIVES, MOST_PORTS, Trees};
use crate::table::Table;
use std::collections::{HashSet, VecDeque};

/// The search for an equal sum goes on from no more than this many. Raising it keeps every proof valid.
const MOST_SUMS: usize = 512;

/// The equations proved so far.
pub struct Equations {
    trees: Trees,
    largest_heap: u8,
    /// For each left side, an index into `right_sides`.
    left_sides: Table<usize>,
    /// Each beside a heap.
    right_sides: Vec<(Position, u8)>,
    /// The left sides' outlines, which save looking up most parts.
    outlines: HashSet<[usize; 5]>,
}

impl Equations {
    pub fn new(is_misere: bool) -> Self {
        Self {
            trees: Trees::new(is_misere),
            // Larger heaps do not add as in Nim in misère play.
            largest_heap: if is_misere { 1 } else { 7 },
            left_sides: Table::new(),
            right_sides: Vec::new(),
            outlines: HashSet::new(),
        }
    }

    /// Checks `LEFT = RIGHT + HEAP at PORTS`, and adds it.
    pub fn check(&mut self, sides: [&str; 2], heap: &str, ports: &str) -> Result<(), String> {
        let heap = heap.parse().ok().filter(|&heap| heap <= self.largest_heap);
        let heap = heap.ok_or_else(|| format!("expected a heap up to {}", self.largest_heap))?;
        let (left, right) = (read_part(sides[0], ports)?, read_part(sides[1], ports)?);
        if left.lives() > MOST_LIVES || right.lives() > left.lives() {
            return Err(format!(
                "the left side has at most {MOST_LIVES} lives, and the right no more"
            ));
        }
        let [own, other] = [&left, &right].map(|side| self.trees.of_position(side.clone()));
        let beside = self.trees.of_heap(heap);
        if own != self.trees.add(other, beside) {
            return Err("the two sides have different trees".into());
        }
        self.outlines.insert(outline(&left.corners, ports.len()));
        self.left_sides.entry(&figure(&left), self.right_sides.len());
        self.right_sides.push((right, heap));
        Ok(())
    }

    /// Whether a sum passes a test, or another that equals it beside a heap. The nearest come first.
    pub fn any(&self, sum: Vec<Land>, mut test: impl FnMut(&[Land], u8) -> bool) -> bool {
        if test(&sum, 0) {
            return true;
        }
        let (mut queue, mut met) = (VecDeque::from([(sum, 0)]), HashSet::new());
        for _ in 0..MOST_SUMS {
            let Some((sum, heap)) = queue.pop_front() else { break };
            for (at, land) in sum.iter().enumerate() {
                for (position, added) in
                    self.rewrite(&land.position).into_iter().chain(reversals(&land.position))
                {
                    let mut next = Land::all(position);
                    next.extend(sum[..at].iter().chain(&sum[at + 1..]).cloned());
                    if test(&next, heap ^ added) {
                        return true;
                    }
                    let hashes = next.iter().map(|land| land.figure.fingerprint);
                    if met.len() < MOST_SUMS && met.insert(hashes.fold(0, u64::wrapping_add)) {
                        queue.push_back((next, heap ^ added));
                    }
                }
            }
        }
        false
    }

    /// What one use of an equation makes of a land, beside which heap. It tries each region by itself,
    /// and all that hangs on each shared spot.
    fn rewrite(&self, land: &Position) -> Vec<(Position, u8)> {
        let (graph, mut results) = (RegionGraph::of(land), Vec::new());
        for (at, region) in graph.regions.iter().enumerate().filter(|(_, own)| is_small(own)) {
            let shared = Vec::from_iter(graph.shared_spots(region));
            let all = (2..=MOST_PORTS).contains(&shared.len()).then_some(&shared[..]);
            for ports in shared.chunks(1).chain(all) {
                let part = graph.part(at, ports);
                let part = part.filter(|part| self.outlines.contains(&outline(part, ports.len())));
                let Some(corners) = part else { continue };
                for ports in permutations(ports) {
                    let part = with_ports(Position { corners: corners.clone(), ..*land }, &ports);
                    if let Some(index) = self.left_sides.get(&figure(&part)) {
                        let (right, heap) = &self.right_sides[index];
                        results.push((replace(land, &corners, &ports, right), *heap));
                    }
                }
            }
        }
        results
    }

    pub fn memory(&self) -> usize {
        self.trees.memory() + self.left_sides.memory() + 400 * self.right_sides.len()
    }
}

/// A land's regions, joined by the spots that they share.
struct RegionGraph<'a> {
    regions: Vec<&'a [Corner]>,
    /// For each spot by name, the indexes of the first and last regions that have it.
    sides: Vec<[usize; 2]>,
}

impl<'a> RegionGraph<'a> {
    fn of(land: &'a Position) -> Self {
        let regions = Vec::from_iter(regions(&land.corners));
        let mut sides = vec![[usize::MAX; 2]; land.fresh.into()];
        for (at, region) in regions.iter().enumerate() {
            for corner in *region {
                let [first, last] = &mut sides[usize::from(corner.spot)];
                (*first, *last) = (at.min(*first), at);
            }
        }
        Self { regions, sides }
    }

    fn shared_spots(&self, region: &[Corner]) -> impl Iterator<Item = u16> {
        let is_shared = |&spot: &u16| matches!(self.sides[usize::from(spot)], [a, b] if a != b);
        region.iter().map(|corner| corner.spot).filter(is_shared)
    }

    /// All that can be reached from a region without passing a port, unless that is too large.
    fn part(&self, start: usize, ports: &[u16]) -> Option<Vec<Corner>> {
        let (mut reached, mut corners, mut next) = (vec![start], self.regions[start].to_vec(), 0);
        while let Some(&Corner { spot, .. }) = corners.get(next) {
            for side in self.sides[usize::from(spot)] {
                if !reached.contains(&side) && !ports.contains(&spot) {
                    reached.push(side);
                    corners.extend_from_slice(self.regions[side]);
                }
            }
            if !is_small(&corners) {
                return None;
            }
            next += 1;
        }
        Some(corners)
    }
}

/// The same land with one boundary reversed, by taking it through a cross-cap.
fn reversals(land: &Position) -> impl Iterator<Item = (Position, u8)> {
    boundaries(&land.corners).filter(|walk| walk[0].genus < 0 && walk.len() > 2).map(|walk| {
        let mut reversed = land.clone();
        let walks = reversed.corners.chunk_by_mut(|a, b| a.boundary == b.boundary);
        walks.filter(|own| *own == walk).for_each(<[_]>::reverse);
        (reversed, 0)
    })
}

/// Whether they may have few enough lives for a part. A spot has at most two corners.
fn is_small(corners: &[Corner]) -> bool {
    corners.iter().map(|corner| corner.lives).sum::<u16>() <= 2 * MOST_LIVES
}

/// Some counts that isomorphic parts share.
fn outline(part: &[Corner], ports: usize) -> [usize; 5] {
    let lives = part.iter().map(|corner| usize::from(corner.lives)).sum();
    [ports, regions(part).count(), boundaries(part).count(), part.len(), lives]
}

/// Reads a part as a land with one more region, that of its ports, which is then left out.
fn read_part(text: &str, ports: &str) -> Result<Position, String> {
    let are_ports =
        ports.len() <= MOST_PORTS && ports.bytes().all(|byte| byte.is_ascii_uppercase());
    if !are_ports || text.contains(['+', '@']) {
        return Err(format!(
            "a part lies in one land on the sphere, with 1 to {MOST_PORTS} capitals as ports"
        ));
    }
    let mut part: Position = format!("{ports}|{text}").parse()?;
    let ports = Vec::from_iter(part.corners.drain(..ports.len()).map(|corner| corner.spot));
    Ok(with_ports(part, &ports))
}

fn with_ports(mut part: Position, ports: &[u16]) -> Position {
    for corner in &mut part.corners {
        corner.port =
            ports.iter().position(|&port| port == corner.spot).map_or(0, |at| at as u8 + 1);
    }
    part
}

/// A land with another part in the place of one, on the same ports.
fn replace(land: &Position, part: &[Corner], ports: &[u16], other: &Position) -> Position {
    let is_kept = |corner: &&Corner| part.iter().all(|own| own.region != corner.region);
    let rename = |corner: &Corner| Corner {
        spot: match corner.port {
            0 => land.fresh + corner.spot,
            port => ports[usize::from(port) - 1],
        },
        boundary: land.fresh + corner.boundary,
        region: land.fresh + corner.region,
        port: 0,
        ..*corner
    };
    let corners = land.corners.iter().filter(is_kept).copied();
    let corners = corners.chain(other.corners.iter().map(rename)).collect();
    Position { corners, fresh: land.fresh + other.fresh }
}

fn permutations(items: &[u16]) -> Vec<Vec<u16>> {
    let Some((&first, others)) = items.split_first() else { return vec![Vec::new()] };
    let insertions = |order: Vec<u16>| {
        (0..items.len()).map(move |at| [&order[..at], &[first], &order[at..]].concat())
    };
    permutations(others).into_iter().flat_map(insertions).collect()
}
