//! Why a proof is not accepted.

use crate::{HEADING, VERSION};
use std::io;

/// Why a proof was not accepted. None of these says that its claim is false.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The reader failed.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The text does not start as a proof does.
    #[error("this is not a proof, which starts with `{HEADING} {VERSION}`")]
    NotAProof,
    /// The proof has a format, a game or rules that this checker does not know.
    #[error("the proof has {0}, which this checker does not know; it may be from a newer napkin")]
    Unsupported(String),
    /// A line is malformed, or does not follow from those above it.
    #[error("line {line}: {reason}")]
    #[non_exhaustive]
    Rejected {
        /// The first such line, counted from 1.
        line: u64,
        /// What it says. This is empty if it is missing or too long.
        text: String,
        /// What is wrong with it.
        reason: String,
    },
    /// The progress callback stopped the check.
    #[error("the check was stopped")]
    Stopped,
}
