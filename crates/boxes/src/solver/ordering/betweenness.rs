//! Counts the shortest paths between junctions that run along each edge (Brandes's algorithm).

use crate::board::GROUND;
use crate::solver::repr::{Edge, coin_count};

#[derive(Default)]
pub struct Betweenness {
    /// Each junction's neighbours and the edges to them, sorted by junction.
    links: Vec<[u16; 3]>,
    first_link: Vec<usize>,
    visits: Vec<Visit>,
    queue: Vec<usize>,
    traffic: Vec<f32>,
}

#[derive(Clone, Copy, Default)]
struct Visit {
    /// One more than the distance from the source, or 0 if it has not been reached.
    depth: u16,
    paths: f32,
    /// The share of shortest paths from the source that go on beyond it.
    through: f32,
}

impl Betweenness {
    /// The count for each edge.
    pub fn measure(&mut self, graph: &[Edge]) -> &[f32] {
        let junctions = coin_count(graph);
        self.links.clear();
        for (edge, &[a, b]) in (0..).zip(graph).filter(|&(_, &[a, b])| a.max(b) != GROUND && a != b)
        {
            self.links.extend([[a, b, edge], [b, a, edge]]);
        }
        self.links.sort_unstable();
        self.first_link.clear();
        let first = |junction| self.links.partition_point(|link| usize::from(link[0]) < junction);
        self.first_link.extend((0..=junctions).map(first));
        self.traffic.clear();
        self.traffic.resize(graph.len(), 0.0);
        for source in 0..junctions {
            self.add_paths_from(source, junctions);
        }
        &self.traffic
    }

    fn add_paths_from(&mut self, source: usize, junctions: usize) {
        let Self { links, first_link, visits, queue, traffic } = self;
        let links = |junction: usize| {
            let own = &links[first_link[junction]..first_link[junction + 1]];
            own.iter().map(|&[_, other, edge]| (usize::from(other), usize::from(edge)))
        };
        visits.clear();
        visits.resize(junctions, Visit::default());
        (visits[source].depth, visits[source].paths) = (1, 1.0);
        queue.clear();
        queue.push(source);
        let mut next = 0;
        while let Some(&junction) = queue.get(next) {
            next += 1;
            let Visit { depth, paths, .. } = visits[junction];
            for (other, _) in links(junction) {
                if visits[other].depth == 0 {
                    visits[other].depth = depth + 1;
                    queue.push(other);
                }
                if visits[other].depth == depth + 1 {
                    visits[other].paths += paths;
                }
            }
        }
        for &junction in queue.iter().rev() {
            let Visit { depth, paths, through } = visits[junction];
            for (other, edge) in links(junction) {
                if visits[other].depth + 1 == depth {
                    let share = visits[other].paths / paths * (1.0 + through);
                    visits[other].through += share;
                    traffic[edge] += share / 2.0;
                }
            }
        }
    }
}
