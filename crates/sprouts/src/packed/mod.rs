//! The solver's representation.
//!
//! A *shape* is a reduced region in canonical form, with its shared spots left as unnamed *ports*.
//! Shapes are interned, and each works out its moves once. A land is then a few shape numbers and
//! the pairing of their ports, so a move in a land is a look-up and a short graph traversal.

mod assembly;
mod canonicaliser;
mod interner;
mod moves;
mod part_table;
mod parts;
mod region_form;
mod rule_table;
mod shape_moves;
mod shapes;
mod surface;
mod symmetry;

pub(crate) use assembly::{
    Assembly, Observer, Placed, fingerprint, lives, read_number, write_number,
};
pub(crate) use canonicaliser::Canonicaliser;
pub(crate) use interner::{Bytes, Doubling, Keyed, SharedInterner, lock};
pub(crate) use moves::Line;
pub(crate) use part_table::{PartRules, PartTable};
#[cfg(any(test, feature = "training"))]
pub(crate) use parts::{MOST_PART_LIVES, Part, PartKeys};
pub(crate) use region_form::{PORT, genus, hash, symbols};
#[cfg(any(test, feature = "training"))]
pub(crate) use shapes::Edit;
pub(crate) use shapes::{Detail, KILLERS, Shape, ShapeId, ShapeMove, Shapes};
