//! Positions as the search holds them, and the moves that lead to them.
//!
//! A position has no coin to take. It is a skeleton, the number of coins along each of its edges,
//! and a set of loose pieces.

use super::key::Key;
use super::loose::{LooseSet, Opening};
use super::skeleton::{LARGE, Skeleton};
use super::value::{Bounds, Offer};
use crate::solver::platform::Bytes;
use std::array::from_fn;

#[derive(Clone, Copy, Default)]
// The order of the fields lets a move and its cost fit in three vectors.
#[repr(C)]
pub struct Node {
    /// In canonical order.
    pub weights: Bytes,
    pub key: Key,
    pub coins: i16,
    pub skeleton: Skeleton,
    pub link: Link,
    pub loose: LooseSet,
    /// The moves since the root. It may wrap round.
    pub depth: u8,
    pub origin: Origin,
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
    /// An edge of a large graph was opened.
    Graph { edge: u16 },
    /// A loose piece was opened.
    Loose { is_ring: bool },
    /// An edge was opened. The weights then went through this symmetry, counting from 1, or none.
    Cut { edge: u8, symmetry: u8 },
}

impl Origin {
    /// The parent's edge that was opened, if any, modulo 64.
    #[inline(always)]
    pub fn edge(self) -> Option<u8> {
        match self {
            Self::Cut { edge, .. } => Some(edge),
            Self::Graph { edge } => Some(edge as u8 % 64),
            Self::Root | Self::Loose { .. } => None,
        }
    }
}

impl Node {
    /// The same skeleton and weights, once a loose piece has been opened. The caller must set the
    /// key.
    #[inline(always)]
    pub fn after_loose(&self, Opening { offer, is_ring, rest: loose }: Opening) -> Self {
        let (coins, depth) = (self.coins - offer.coins, self.depth.wrapping_add(1));
        Self { loose, coins, depth, origin: Origin::Loose { is_ring }, ..*self }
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
        Self { key: Key::new(LARGE.id, code, 0), ..self }
    }
}

/// A move: the coins that it offers, and what is left once they are gone.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct Move {
    pub rest: Node,
    pub offer: Offer,
    /// What is known of the value of `rest`.
    pub known: Bounds,
}

impl Move {
    /// A move of which nothing is known yet.
    pub fn new(rest: Node, offer: Offer) -> Self {
        Self { rest, offer, known: Bounds::of_coins(rest.coins) }
    }

    /// What is known of its value to the player who makes it.
    #[inline(always)]
    pub fn value(&self) -> Bounds {
        self.offer.value(self.known)
    }
}
