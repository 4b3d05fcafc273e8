//! The solved form of a position, and of its moves and values.

mod compress;
mod cut;
mod fact;
mod form;
mod loose;
mod node;
mod skeleton;
mod value;

pub use compress::{Compression, Edge, Fate, coin_count};
pub use cut::{Cut, JUNCTION, Merge, NOTHING, Surgery};
pub use fact::{Fact, Strand};
pub use form::{Form, Labeller, Numbering, Sketch};
pub use loose::{Bag, Piece};
pub use node::{Key, Link, Node, Opening, Origin};
pub use skeleton::{LARGE, Skeleton};
pub use value::{Bounds, LONG, Offer};
