//! A position spelled out with its bounds, so that it means the same outside one store.

use super::compress::Edge;
use super::loose::Piece;
use super::value::Bounds;

/// An edge, the coins along it, how good a seam it is, and its name in the history.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Strand {
    pub ends: Edge,
    pub coins: u16,
    pub seam: u8,
    pub name: u8,
}

#[derive(Clone, Default)]
pub struct Fact {
    pub strands: Vec<Strand>,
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
    pub fn spelling(&self) -> impl Iterator<Item = u16> {
        let strands = self.strands.iter().flat_map(|own| [own.ends[0], own.ends[1], own.coins]);
        [self.strands.len() as u16]
            .into_iter()
            .chain(strands)
            .chain(self.pieces.iter().map(|piece| piece.0))
    }

    /// From a spelling, and a seam for each edge.
    pub fn spelled(spelling: &[u16], seams: &[u8], bounds: Bounds, work: u8) -> Self {
        let (strands, pieces) = spelling[1..].split_at(3 * seams.len());
        let strand =
            |(&[a, b, coins], &seam): (&[u16; 3], _)| Strand { ends: [a, b], coins, seam, name: 0 };
        let strands = strands.as_chunks().0.iter().zip(seams).map(strand).collect();
        Self { strands, pieces: pieces.iter().copied().map(Piece).collect(), bounds, work }
    }

    /// For another process. The work comes first, so that cheap facts can be passed over unread.
    pub fn to_bytes(&self) -> Vec<u8> {
        let bounds = [self.bounds.lower, self.bounds.upper].map(i16::cast_unsigned);
        let words = bounds.into_iter().chain(self.spelling()).flat_map(u16::to_le_bytes);
        [self.work]
            .into_iter()
            .chain(words)
            .chain(self.strands.iter().map(|own| own.seam))
            .collect()
    }

    pub fn from_bytes(bytes: &[u8]) -> Self {
        let edges = u16::from_le_bytes([bytes[5], bytes[6]]);
        let (words, seams) = bytes[1..].split_at(bytes.len() - 1 - usize::from(edges));
        let words = Vec::from_iter(words.as_chunks().0.iter().copied().map(u16::from_le_bytes));
        let bounds = Bounds { lower: words[0].cast_signed(), upper: words[1].cast_signed() };
        Self::spelled(&words[2..], seams, bounds, bytes[0])
    }
}
