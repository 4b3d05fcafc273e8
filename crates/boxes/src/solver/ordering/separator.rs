//! Rates edges by how well they serve to cut the board apart.
//!
//! A root's edges are rated once, and every skeleton below takes after the one that it came from,
//! so each line of play keeps to the same seams.

use super::betweenness::Betweenness;
use crate::board::GROUND;
use crate::solver::platform::{Bytes, Lanes};
use crate::solver::repr::{Cut, Edge};

/// What any edge between two junctions is worth, and what the first edge of the seam is.
const INNER: f32 = 13.0;
const SEAM: f32 = 51.0;
/// Each edge of the seam is worth this much of the one before.
const FADE: f32 = 0.75;
const SEAM_EDGES: i32 = 12;
/// What each shortest path along an edge adds.
const PATH: f32 = 0.8;

/// The seam is found as Girvan and Newman find communities: take out the edge on most shortest
/// paths, count again, and repeat.
pub fn rate(graph: &[Edge]) -> Box<[u8]> {
    let (mut betweenness, mut rest) = (Betweenness::default(), graph.to_vec());
    let first = |&paths: &f32| if paths > 0.0 { INNER + PATH * paths } else { 0.0 };
    let mut seams: Vec<f32> = betweenness.measure(graph).iter().map(first).collect();
    let mut worth = SEAM;
    for _ in 0..SEAM_EDGES {
        let paths = betweenness.measure(&rest);
        let used = (0..rest.len()).filter(|&edge| paths[edge] > 0.0);
        let Some(edge) = used.max_by(|&a, &b| paths[a].total_cmp(&paths[b])) else { break };
        (seams[edge], rest[edge], worth) = (seams[edge] + worth, [GROUND; 2], worth * FADE);
    }
    seams.into_iter().map(|seam| seam as u8).collect()
}

/// Each edge of a child takes after the best of the parent's edges that went into it.
#[inline(always)]
pub fn inherit(lanes: impl Lanes, seams: &Bytes, cut: &Cut) -> Bytes {
    let mut own = lanes.gather(seams, cut.sources);
    for merge in cut.merges {
        let seam = &mut own[usize::from(merge.slot)];
        *seam = seams.get(usize::from(merge.edge)).map_or(*seam, |&other| other.max(*seam));
    }
    own
}
