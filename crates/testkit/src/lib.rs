//! What the tests and benchmarks of napkin's crates share. A failed check panics.

pub mod cluster;
pub mod conformance;
pub mod sparring;
