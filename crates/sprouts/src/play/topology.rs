//! A game's corners and regions, for the code that draws it or picks its moves.

pub use super::conway::write_posted;
pub use super::corner::{Corner, Dart, Spot, Walk, spots_at};
pub use super::line::{Arm, End, Handle, Line, Side};
pub use super::map::Map;
pub use super::planar::Planar;
