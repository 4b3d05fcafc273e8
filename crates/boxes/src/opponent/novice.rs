//! A player who goes by rules of thumb: take a box, draw no third side, give away little.

use crate::Line;
use crate::graph::Graph;
use fastrand::Rng;
use napkin_game::CompactSort;

// A beginner's chances of not seeing a box that is there for the taking, of drawing a line without
// looking for third sides, and of opening a chain without counting its boxes.
const OVERLOOKS_BOX: f32 = 0.3;
const OVERLOOKS_SIDE: f32 = 0.25;
const MISCOUNTS: f32 = 0.4;

/// No novice knows the double cross.
#[derive(Clone, Copy)]
pub struct Novice {
    /// How often it slips, from 0 for never to 1 for as often as a beginner.
    pub slips: f32,
}

impl Novice {
    /// The next line. `has_captured` says that the last one took a box.
    pub fn line(self, graph: &Graph, has_captured: bool, rng: &mut Rng) -> Option<Line> {
        let (captures, others): (Vec<_>, Vec<_>) =
            graph.lines().partition(|&line| graph.captures(line));
        let safe: Vec<_> = graph.safe_lines().collect();
        // Nobody misses the next box of a chain, or a box when there is nothing else to look at.
        let is_distracted = !has_captured && !safe.is_empty() && self.slips(OVERLOOKS_BOX, rng);
        if !captures.is_empty() && !is_distracted {
            return captures.first().copied();
        }
        if !safe.is_empty() {
            // A third side is easy to miss. A whole chain is not.
            let is_small = |&line: &Line| graph.piece(line).coins <= 2;
            return match self.slips(OVERLOOKS_SIDE, rng) {
                true => rng.choice(others.into_iter().filter(is_small).collect::<Vec<_>>()),
                false => rng.choice(safe),
            };
        }
        let mut pieces = graph.pieces();
        rng.shuffle(&mut pieces);
        if !self.slips(MISCOUNTS, rng) {
            pieces.compact_sort_by_key(|piece| piece.coins);
        }
        pieces.first().map(|piece| piece.opening)
    }

    fn slips(self, chance: f32, rng: &mut Rng) -> bool {
        rng.f32() < self.slips * chance
    }
}
