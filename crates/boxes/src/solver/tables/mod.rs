//! What the threads of a search share.

mod cuts;
mod interners;
mod saved;
mod skeletons;
mod store;
mod transposition;

pub use cuts::{Block, CutFlags, PackedCut};
pub use interners::SharedInterner;
pub use saved::{SAVE_NODES, SavedResults};
pub use skeletons::{HashedForm, Skeletons};
pub use store::{Store, position_key};
