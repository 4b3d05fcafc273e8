//! The solved form of a position, and of its moves and values.

mod compress;
mod cut;
mod fact;
mod form;
mod key;
mod loose;
mod node;
mod skeleton;
mod value;

pub use compress::{Compression, Destination, Edge, coin_count};
pub use cut::{Cut, EdgeRemoval, Extras, JUNCTION, Merge, NOTHING};
pub use fact::{Fact, WeightedEdge};
pub use form::{Form, Labeller, Numbering, RawSkeleton};
pub use key::{Key, MOST_SPARE};
pub use loose::{LooseSet, Opening, Piece};
pub use node::{Link, Move, Node, Origin};
pub use skeleton::{LARGE, Skeleton};
pub use value::{Bounds, LONG, Offer};
