//! What the rules of a game give the checker.

use crate::Worth;

/// The facts that a proof of one position has established so far.
pub trait Facts {
    /// Checks a step against the facts, and only then adds it to them.
    fn check(&mut self, step: &[&str]) -> Result<(), String>;

    /// Whether the facts show that the position is worth this.
    fn proves(&mut self, worth: Worth) -> bool;

    /// The bytes that the facts take up.
    fn memory(&self) -> usize;
}
