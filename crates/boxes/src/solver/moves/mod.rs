//! Move generation: from cached cuts for small graphs, and from scratch for large ones.

mod children;
mod cut_builder;
mod frame;
mod large;
mod loose;

pub use children::Children;
pub use frame::Frame;
pub use large::NodeBuilder;
pub use loose::LooseCache;
