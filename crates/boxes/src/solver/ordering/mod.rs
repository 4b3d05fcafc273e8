//! Move ordering. It changes how long a search takes, never its result.

mod betweenness;
mod history;
mod names;
pub mod order;
pub mod separator;

pub use history::{History, NO_CREDIT};
