//! Solves and plays Weeds. Play can go on for ever, so nimbers do not apply.

mod computer;
mod graph;
mod position;
mod spelling;
#[cfg(test)]
mod tests;

pub use computer::WeedsComputer;
pub(crate) use position::ReducedPosition;
