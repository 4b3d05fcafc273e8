//! Checks a database's entries one by one, each by a search that the others only guide.

use super::format::{self, Writer};
use super::{DatabaseError, Origin, Store};
use crate::{Limits, Stop};
use std::io::{self, BufRead, Write};

/// The bytes that an entry takes besides its text, in a vector that grows by doubling.
const ENTRY_OVERHEAD: usize = 112;

/// A database that is being checked.
pub struct Verification {
    store: Box<dyn Store>,
    /// The smallest position is last, as the search of a larger one can use its result.
    unchecked: Vec<Item>,
    checked: Vec<Item>,
}

struct Item {
    text: Box<str>,
    origin: Origin,
    line: usize,
    size: usize,
}

/// An entry that is false.
#[derive(Debug)]
pub struct Wrong {
    /// Its line in the file.
    pub line: usize,
    /// What it says.
    pub text: String,
}

impl Verification {
    /// Reads a database, to be checked with an empty store. With `only_imported`, the entries that
    /// it marks as napkin's own are taken as checked. The entries' memory is taken off the limit.
    pub fn load(
        mut store: Box<dyn Store>,
        reader: impl BufRead,
        only_imported: bool,
        limits: &mut Limits,
    ) -> Result<Self, DatabaseError> {
        let (mut unchecked, mut checked, mut bytes) = (Vec::new(), Vec::new(), 0);
        format::read(reader, &store.rules(), limits, |entry, limits| {
            let (text, origin, line) = (entry.text.trim_start().into(), entry.origin, entry.line);
            if only_imported && origin == Origin::Own {
                store.learn(entry.text, limits)?;
                checked.push(Item { text, origin, line, size: 0 });
            } else {
                unchecked.push(Item { text, origin, line, size: store.hint(entry.text, limits)? });
            }
            bytes += entry.text.len() + ENTRY_OVERHEAD;
            Ok(limits.hold(store.memory() + bytes)?)
        })?;
        limits.reserve(bytes);
        unchecked.sort_by_key(|item| std::cmp::Reverse((item.size, item.line)));
        Ok(Self { store, unchecked, checked })
    }

    /// How many entries are known to be true, and how many are still to be checked.
    pub fn counts(&self) -> (usize, usize) {
        (self.checked.len(), self.unchecked.len())
    }

    /// Checks the next entry. A false one is returned, and is not saved.
    pub fn check_next(&mut self, limits: &mut Limits) -> Result<Option<Wrong>, Stop> {
        let Some(item) = self.unchecked.pop() else { return Ok(None) };
        match limits.check().and_then(|()| self.store.check(&item.text, limits)) {
            Ok(true) => self.checked.push(Item { origin: Origin::Own, ..item }),
            Ok(false) => return Ok(Some(Wrong { line: item.line, text: item.text.into() })),
            Err(stop) => {
                self.unchecked.push(item);
                return Err(stop);
            }
        }
        Ok(None)
    }

    /// Writes the same entries in their old order, with those that were checked as napkin's own.
    pub fn save(&self, out: impl Write) -> io::Result<()> {
        let mut writer = Writer::new(out, &self.store.rules()[0])?;
        let mut items = Vec::from_iter(self.checked.iter().chain(&self.unchecked));
        items.sort_unstable_by_key(|item| item.line);
        items.iter().try_for_each(|item| writer.add(item.origin, &item.text))?;
        writer.finish()
    }
}
