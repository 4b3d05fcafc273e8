//! Gives each edge a *priority*: how well it serves to cut the board apart.
//!
//! A root's edges are rated once, and every other skeleton inherits its parent's priorities, so
//! each line of play works on the same separator.

use super::betweenness::Betweenness;
use crate::board::GROUND;
use crate::solver::platform::{Bytes, Lanes};
use crate::solver::repr::{Cut, Edge};

/// The priority of any edge between two junctions, and the extra for the separator's first edge.
const INNER: f32 = 13.0;
const SEPARATOR: f32 = 51.0;
/// Each further edge of the separator gets this fraction of the extra of the one before.
const FADE: f32 = 0.75;
const SEPARATOR_EDGES: i32 = 12;
/// What each shortest path along an edge adds.
const PATH: f32 = 0.8;

/// The separator is found as Girvan and Newman find communities: take out the edge on most shortest
/// paths, count again, and repeat.
pub fn rate(graph: &[Edge]) -> Box<[u8]> {
    let (mut betweenness, mut rest) = (Betweenness::default(), graph.to_vec());
    let first = |&paths: &f32| if paths > 0.0 { INNER + PATH * paths } else { 0.0 };
    let mut priorities: Vec<f32> = betweenness.measure(graph).iter().map(first).collect();
    let mut extra = SEPARATOR;
    for _ in 0..SEPARATOR_EDGES {
        let paths = betweenness.measure(&rest);
        let used = (0..rest.len()).filter(|&edge| paths[edge] > 0.0);
        let Some(edge) = used.max_by(|&a, &b| paths[a].total_cmp(&paths[b])) else { break };
        (priorities[edge], rest[edge], extra) =
            (priorities[edge] + extra, [GROUND; 2], extra * FADE);
    }
    priorities.into_iter().map(|priority| priority as u8).collect()
}

/// Each edge of a child gets the highest priority of the parent's edges that were merged into it.
#[inline(always)]
pub fn inherit(lanes: impl Lanes, priorities: &Bytes, cut: &Cut) -> Bytes {
    let mut own = lanes.gather(priorities, cut.sources);
    for merge in cut.merges {
        let best = &mut own[usize::from(merge.slot)];
        *best = priorities.get(usize::from(merge.edge)).map_or(*best, |&other| other.max(*best));
    }
    own
}
