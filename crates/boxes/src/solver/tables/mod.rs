//! What the threads of a search share.

mod cuts;
mod interners;
mod keys;
mod outbox;
mod saved;
mod skeletons;
mod store;
mod transposition;

pub use cuts::Block;
pub use interners::SharedInterner;
pub use keys::position_key;
pub use outbox::{Outbox, Update};
pub use saved::{SAVE_NODES, SavedResults};
pub use skeletons::{HashedForm, Skeletons};
pub use store::Store;
pub use transposition::{ExactTable, Probe, Table};
