//! Results on their way to the other workers of a cluster.
//!
//! A small node is sent in its canonical form, so the receiver need not label it again. That makes
//! it cheap enough to share most results.

use super::interners::lock;
use super::store::Store;
use crate::solver::platform::{Bytes, LANES, Lanes, first_lanes};
use crate::solver::repr::{Bounds, Form, Node, Piece};
use std::sync::Mutex;

pub struct Outbox {
    /// The nodes that a result must have taken to be sent.
    pub threshold: u64,
    bytes: Mutex<Vec<u8>>,
}

/// A result as it is received.
#[derive(Clone, Copy)]
pub struct Update<'a> {
    pub form: Form,
    pub weights: Bytes,
    pub priorities: Bytes,
    pub bounds: Bounds,
    pub nodes: u64,
    pieces: &'a [[u8; 2]],
}

impl Outbox {
    pub fn new(threshold: u64) -> Self {
        Self { threshold, bytes: Mutex::default() }
    }

    /// Writes four numbers of two bytes, a byte for each edge in each of four rows, and the pieces.
    #[cold]
    pub fn add(&self, store: &Store, node: &Node, bounds: Bounds, nodes: u64) {
        let Node { skeleton, weights, loose, .. } = *node;
        let (form, priorities) =
            (store.skeletons.form(skeleton), store.skeletons.priorities(skeleton));
        let pieces = if loose.id == 0 { Vec::new() } else { store.loose_sets.get(loose.id) };
        let counts = i16::from_le_bytes([skeleton.edges, nodes.ilog2() as u8]);
        let bytes = &mut *lock(&self.bytes);
        bytes.extend_from_slice(
            [counts, pieces.len() as i16, bounds.lower, bounds.upper]
                .map(i16::to_le_bytes)
                .as_flattened(),
        );
        for row in [form.greater, form.lesser, weights, priorities] {
            // Copying whole rows is quicker than copying the exact length.
            let end = bytes.len() + usize::from(skeleton.edges);
            bytes.extend_from_slice(&row);
            bytes.truncate(end);
        }
        bytes.extend(pieces.into_iter().flat_map(u16::to_le_bytes));
    }

    pub fn take(&self) -> Vec<u8> {
        std::mem::take(&mut lock(&self.bytes))
    }
}

impl<'a> Update<'a> {
    pub const PADDING: Bytes = [0; _];

    /// Takes the next one off the front of what an outbox held. That must be followed by
    /// [`Self::PADDING`], so that whole rows can be read.
    #[inline(always)]
    pub fn read(lanes: impl Lanes, bytes: &mut &'a [u8]) -> Option<Self> {
        let &[[edges, work], pieces, lower, upper] = bytes.split_off(..8)?.as_chunks().0 else {
            return None;
        };
        let mut rows = [[0; LANES]; 4];
        for row in &mut rows {
            *row = lanes.and(*bytes.first_chunk()?, *first_lanes(edges));
            bytes.split_off(..edges.into())?;
        }
        let [greater, lesser, weights, priorities] = rows;
        let pieces = bytes.split_off(..2 * usize::from(u16::from_le_bytes(pieces)))?.as_chunks().0;
        let bounds = Bounds { lower: i16::from_le_bytes(lower), upper: i16::from_le_bytes(upper) };
        let form = Form { greater, lesser, edges };
        Some(Self { form, weights, priorities, bounds, nodes: 1 << work, pieces })
    }

    pub fn pieces(&self) -> impl Iterator<Item = Piece> {
        self.pieces.iter().map(|&bytes| Piece(u16::from_le_bytes(bytes)))
    }
}
