//! What the threads of a search share.

mod cuts;
mod interners;
mod saved;
mod skeletons;
mod store;
mod transposition;

pub use cuts::{Block, Head, Kinds};
pub use interners::Shared;
pub use saved::{DEAR_NODES, Ledger};
pub use skeletons::{Formed, Skeletons};
pub use store::{Store, spell_key};
