//! Move generation: from cached cuts for small graphs, and from scratch for large ones.

mod children;
mod cut_builder;
mod frame;
mod large;
mod list;
mod loose;
mod parent;

pub use children::Children;
pub use frame::Frame;
pub use large::NodeBuilder;
pub use list::{Candidate, FAR, MoveList};
pub use loose::LooseCache;
