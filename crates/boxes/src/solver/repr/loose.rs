//! The *loose* chains and loops of a position, which touch no junction.

use super::value::Offer;

/// A loose chain or loop is twice its coins, plus one for a loop.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Piece(pub u16);

impl Piece {
    #[inline(always)]
    pub fn new(coins: u16, is_ring: bool) -> Self {
        Self(2 * coins + u16::from(is_ring))
    }

    pub fn is_ring(self) -> bool {
        self.0 % 2 == 1
    }

    pub fn offer(self) -> Offer {
        let coins = (self.0 / 2) as i16;
        if self.is_ring() { Offer::ring(coins) } else { Offer::chain(coins) }
    }
}

/// A move that opens a loose piece.
#[derive(Clone, Copy, Default)]
pub struct Opening {
    pub offer: Offer,
    pub is_ring: bool,
    pub rest: LooseSet,
}

/// A set of pieces. The default is the empty one.
#[derive(Clone, Copy, Default)]
pub struct LooseSet {
    pub id: u32,
    /// How many cannot be declined, and how many long chains and long loops there are.
    pub counts: [u8; 3],
    /// The spare coin of its short chains, above four bits for those of its first long piece.
    pub spare: u8,
    /// The number of the set that is left without them.
    pub family: u32,
}
