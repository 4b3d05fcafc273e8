//! Databases: a solver's results as a text file, each entry marked with where it came from.
//!
//! A solver is a [`Store`] of entries. A [`Provenance`] loads files into it and saves it again, so
//! that no entry which napkin has not worked out or checked is ever saved as napkin's own.

mod format;
mod provenance;
mod verification;

pub use format::{Entry, Origin, each_line, read, rules, write};
pub use provenance::{Provenance, Saved};
pub use verification::{Verification, Wrong};

use crate::{InputError, Limits, Stop};
use std::io;

/// Why a database could not be loaded.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum DatabaseError {
    /// The reader failed.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The text is damaged, or at odds with what is already known.
    #[error(transparent)]
    Invalid(#[from] InputError),
    /// The file may be sound, but is in another format or for other rules.
    #[error(transparent)]
    OtherKind(InputError),
    /// A limit was reached.
    #[error(transparent)]
    Stopped(#[from] Stop),
}

/// A solver whose results can be read and written as entries: lines of text that each state a fact.
/// After an error it may hold part of a damaged file, and should be dropped.
pub trait Store: Send {
    /// The rules of the databases that it can load. The first are those to save it under.
    fn rules(&self) -> Vec<String>;

    /// A new store for the same rules, with no entries.
    fn empty(&self) -> Box<dyn Store>;

    /// Takes an entry as true. Fails if it contradicts what is known.
    fn learn(&mut self, entry: &str, limits: &mut Limits) -> Result<(), DatabaseError>;

    /// Uses an entry for move ordering only. Returns the size of its position.
    fn hint(&mut self, entry: &str, limits: &mut Limits) -> Result<usize, DatabaseError>;

    /// Looks for contradictions that show only once a whole file has been learnt.
    fn check_consistency(&self) -> Result<(), InputError> {
        Ok(())
    }

    /// Whether an entry is true, if what is known decides that. A true one is kept from then on.
    fn confirm(&mut self, entry: &str) -> Option<bool>;

    /// Searches until it is known whether an entry is true.
    fn check(&mut self, entry: &str, limits: &mut Limits) -> Result<bool, Stop>;

    /// Hands `take` each entry that is worth saving.
    fn each_entry(&self, take: &mut dyn FnMut(&str) -> io::Result<()>) -> io::Result<()>;

    /// The bytes that it holds.
    fn memory(&self) -> usize;
}
