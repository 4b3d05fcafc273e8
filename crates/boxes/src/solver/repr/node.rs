//! Positions as the search holds them, and the moves that lead to them.
//!
//! A position has no coin to take. It is a skeleton, the number of coins along each of its edges,
//! and a set of loose pieces.

use super::loose::LooseSet;
use super::skeleton::{LARGE, Skeleton};
use super::value::{Bounds, Offer};
use crate::solver::platform::Bytes;
use std::array::from_fn;

#[derive(Clone, Copy, Default)]
pub struct Node {
    /// In canonical order.
    pub weights: Bytes,
    pub key: Key,
    pub skeleton: Skeleton,
    pub link: Link,
    pub loose: LooseSet,
    pub coins: i16,
    /// The moves since the root. It may wrap round.
    pub depth: u8,
    pub origin: Origin,
}

/// Identifies a position exactly: two positions never share a key.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Key {
    /// Every step of the scrambling can be undone, so it serves as a hash and loses nothing.
    pub scrambled: u64,
    pub skeleton: u32,
}

impl Key {
    /// `skeleton` is never 0.
    #[inline(always)]
    pub fn new(skeleton: u32, code: u64) -> Self {
        const ODD: u64 = 0xd6e8_feb8_6659_fd93;
        let round = |word: u64| (word ^ word >> 32).wrapping_mul(ODD);
        let word = round(round(code) ^ u64::from(skeleton));
        Self { scrambled: word ^ word >> 32, skeleton }
    }
}

/// Where a node's data is in the cache of cuts. It is valid until that cache is next emptied.
#[derive(Clone, Copy, Default)]
pub struct Link {
    /// The offset of the cut that led to the node, or 0 if none did.
    pub cut: u32,
    /// The offset of the node's own block of cuts, or 0 if that has not been looked up yet.
    pub block: u32,
}

/// The last step on the way to a node.
#[derive(Clone, Copy, Default)]
pub enum Origin {
    #[default]
    Root,
    /// An edge of a large graph was opened. Its number is taken modulo 64.
    Graph { edge: u8 },
    /// A loose piece was opened.
    Loose,
    /// An edge was opened. The weights then went through this symmetry, counting from 1, or none.
    Cut { edge: u8, symmetry: u8 },
}

impl Origin {
    /// The parent's edge that was opened, if any.
    #[inline(always)]
    pub fn edge(self) -> Option<u8> {
        match self {
            Self::Graph { edge } | Self::Cut { edge, .. } => Some(edge),
            Self::Root | Self::Loose => None,
        }
    }
}

impl Node {
    /// The same skeleton and weights, once a loose piece has been opened. The caller must set the
    /// key.
    #[inline(always)]
    pub fn after_loose(&self, offer: Offer, loose: LooseSet) -> Self {
        let (coins, depth) = (self.coins - offer.coins, self.depth.wrapping_add(1));
        Self { loose, coins, depth, origin: Origin::Loose, ..*self }
    }

    #[inline(always)]
    pub fn is_large(&self) -> bool {
        self.skeleton.id == LARGE.id
    }

    pub fn graph_number(&self) -> u32 {
        u32::from_le_bytes(from_fn(|byte| self.weights[byte]))
    }

    pub fn with_large_key(self) -> Self {
        let code = u64::from(self.loose.id) << 32 | u64::from(self.graph_number());
        Self { key: Key::new(LARGE.id, code), ..self }
    }
}

/// A move: the coins that it offers, and what is left once they are gone.
#[derive(Clone, Copy, Default)]
pub struct Move {
    pub rest: Node,
    pub offer: Offer,
    /// What is known of the value of `rest`.
    pub known: Bounds,
}

impl Move {
    /// What is known of its value to the player who makes it.
    #[inline(always)]
    pub fn value(&self) -> Bounds {
        self.offer.value(self.known)
    }
}
