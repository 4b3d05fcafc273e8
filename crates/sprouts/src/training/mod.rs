//! Makes the data that the solver ships with: the model's weights and the equivalence rules.
//!
//! Playing and solving need none of this, so it is behind the `training` feature. It is not a crate
//! of its own because it reads the solver's tables. The examples `fit`, `rules` and `parts` run it.

mod discovery;
mod gradient;
mod parts;
mod positions;
mod prover;
#[cfg(test)]
mod tests;
mod trainer;

pub use discovery::discover_rules;
pub use parts::discover_part_rules;
pub use trainer::Trainer;
