//! The solver's representation.
//!
//! A *shape* is a reduced region in canonical form, with its shared spots left as unnamed *ports*.
//! Shapes are interned, and each works out its moves once. A land is then a few shape numbers and
//! the pairing of their ports, so a move in a land is a look-up and a short graph traversal.

mod assembly;
mod canon;
mod moves;
mod outline;
mod shapes;
mod symmetry;

pub(crate) use assembly::{Assembly, translate_key};
pub(crate) use canon::Canoniser;
pub(crate) use shapes::{Shape, Shapes};
