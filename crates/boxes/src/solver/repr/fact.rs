//! A position and its bounds without interned numbers, for databases and other processes.

use super::compress::Edge;
use super::loose::Piece;
use super::value::Bounds;
use std::iter::once;

/// An edge, the coins along it, its priority in move ordering, and its name in the history
/// tables or in a proof.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct WeightedEdge {
    pub ends: Edge,
    pub coins: u16,
    pub priority: u8,
    pub name: u16,
}

impl WeightedEdge {
    /// An edge that has no name yet.
    pub fn new(ends: Edge, coins: u16, priority: u8) -> Self {
        Self { ends, coins, priority, name: 0 }
    }
}

#[derive(Clone, Default)]
pub struct Fact {
    pub edges: Vec<WeightedEdge>,
    pub pieces: Vec<Piece>,
    pub bounds: Bounds,
    /// The logarithm of the nodes that it took.
    pub work: u8,
}

impl Fact {
    pub fn nodes(&self) -> u64 {
        1 << self.work
    }

    /// Its position alone: the count of edges, the ends and coins of each, and the pieces.
    pub fn encoding(&self) -> impl Iterator<Item = u16> {
        let edges = self.edges.iter().flat_map(|own| [own.ends[0], own.ends[1], own.coins]);
        let pieces = self.pieces.iter().map(|piece| piece.0);
        once(self.edges.len() as u16).chain(edges).chain(pieces)
    }

    /// The inverse of `encoding`, given a priority for each edge.
    pub fn decode(encoding: &[u16], priorities: &[u8], bounds: Bounds, work: u8) -> Self {
        let (edges, pieces) = encoding[1..].split_at(3 * priorities.len());
        let edges = edges.as_chunks().0.iter().zip(priorities);
        let edges =
            edges.map(|(&[a, b, coins], &own)| WeightedEdge::new([a, b], coins, own)).collect();
        Self { edges, pieces: pieces.iter().copied().map(Piece).collect(), bounds, work }
    }

    /// For another process. The work comes first, so that cheap facts can be passed over unread.
    pub fn to_bytes(&self) -> Vec<u8> {
        let bounds = [self.bounds.lower, self.bounds.upper].map(i16::cast_unsigned);
        let words = bounds.into_iter().chain(self.encoding()).flat_map(u16::to_le_bytes);
        let priorities = self.edges.iter().map(|own| own.priority);
        once(self.work).chain(words).chain(priorities).collect()
    }

    pub fn from_bytes(bytes: &[u8]) -> Self {
        let count = u16::from_le_bytes([bytes[5], bytes[6]]);
        let (words, priorities) = bytes[1..].split_at(bytes.len() - 1 - usize::from(count));
        let words = Vec::from_iter(words.as_chunks().0.iter().copied().map(u16::from_le_bytes));
        let bounds = Bounds { lower: words[0].cast_signed(), upper: words[1].cast_signed() };
        Self::decode(&words[2..], priorities, bounds, bytes[0])
    }
}
