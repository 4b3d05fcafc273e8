//! Keeps a store's own results apart from imported ones, from loading to saving.

use super::format::{self, Writer};
use super::{DatabaseError, Entry, Origin, Store};
use crate::Limits;
use std::collections::HashSet;
use std::io::{self, BufRead, Write};

/// The bytes that a kept entry takes besides its text.
const ENTRY_OVERHEAD: usize = 48;

/// Where the entries of one [`Store`] came from.
///
/// ```
/// use napkin_game::Limits;
/// use napkin_game::database::{DatabaseError, Provenance, Store};
///
/// /// Loads a database without trusting its imported entries, and saves it again.
/// fn resave(store: &mut dyn Store, file: &[u8]) -> Result<Vec<u8>, DatabaseError> {
///     let (mut provenance, mut saved) = (Provenance::checking(), Vec::new());
///     provenance.load(store, file, &mut Limits::new())?;
///     provenance.save(store, &mut saved)?;
///     Ok(saved)
/// }
///
/// assert!(!Provenance::checking().has_imports());
/// ```
pub struct Provenance(Policy);

enum Policy {
    /// The store holds only its own results. Imported entries are kept here until those results
    /// confirm or refute them.
    Check { imported: Vec<Box<str>>, bytes: usize },
    /// The store knows every entry. Once one is imported, whatever it finds may rest on that, and
    /// only what is in `own` does not.
    Trust { own: Option<Box<dyn Store>> },
}

/// What became of the imported entries in a save.
#[derive(Debug, Default)]
pub struct Saved {
    /// How many are still unchecked.
    pub imported: usize,
    /// Those that the store's own results contradict. They were left out.
    pub refuted: Vec<String>,
}

impl Provenance {
    /// Imported entries only guide the search, so no answer rests on them.
    pub fn checking() -> Self {
        Self(Policy::Check { imported: Vec::new(), bytes: 0 })
    }

    /// Imported entries are taken as true, and all that is found with them is saved as imported.
    pub fn trusting() -> Self {
        Self(Policy::Trust { own: None })
    }

    /// Adds a database to the store.
    pub fn load(
        &mut self,
        store: &mut dyn Store,
        reader: impl BufRead,
        limits: &mut Limits,
    ) -> Result<(), DatabaseError> {
        let rules = store.rules();
        format::read(reader, &rules, limits, |entry, limits| self.add(store, entry, limits))?;
        Ok(store.check_consistency()?)
    }

    /// Adds one entry to the store.
    pub fn add(
        &mut self,
        store: &mut dyn Store,
        Entry { text, origin, .. }: Entry,
        limits: &mut Limits,
    ) -> Result<(), DatabaseError> {
        match (&mut self.0, origin) {
            (Policy::Check { imported, bytes }, Origin::Imported) => {
                store.hint(text, limits)?;
                imported.push(text.trim_start().into());
                *bytes += text.len() + ENTRY_OVERHEAD;
            }
            (Policy::Trust { own: own @ None }, Origin::Imported) => {
                *own = Some(copy(store, limits)?);
                store.learn(text, limits)?;
            }
            (Policy::Trust { own: Some(own) }, Origin::Own) => {
                store.learn(text, limits)?;
                own.learn(text, limits)?;
            }
            _ => store.learn(text, limits)?,
        }
        Ok(limits.hold(store.memory() + self.memory())?)
    }

    /// How many entries are only guiding the search.
    pub fn hints(&self) -> usize {
        match &self.0 {
            Policy::Check { imported, .. } => imported.len(),
            Policy::Trust { .. } => 0,
        }
    }

    /// Whether any imported entry has been loaded and is still unchecked.
    pub fn has_imports(&self) -> bool {
        self.hints() > 0 || matches!(self.0, Policy::Trust { own: Some(_) })
    }

    /// The bytes that it holds beside the store's.
    pub fn memory(&self) -> usize {
        match &self.0 {
            Policy::Check { bytes, .. } => *bytes,
            Policy::Trust { own } => own.as_ref().map_or(0, |own| own.memory()),
        }
    }

    /// Writes a database. An imported entry that napkin's own results confirm becomes one of them.
    pub fn save(&mut self, store: &mut dyn Store, out: impl Write) -> io::Result<Saved> {
        let (mut writer, mut saved) = (Writer::new(out, &store.rules()[0])?, Saved::default());
        let mut judge = |own: &mut dyn Store, entry: &str| {
            match own.confirm(entry) {
                Some(true) => {}
                Some(false) => saved.refuted.push(entry.into()),
                None => {
                    saved.imported += 1;
                    writer.add(Origin::Imported, entry)?;
                }
            }
            Ok(())
        };
        let own = match &mut self.0 {
            Policy::Check { imported, .. } => {
                imported.iter().try_for_each(|entry| judge(store, entry))?;
                if !saved.refuted.is_empty() {
                    let refuted =
                        HashSet::<&str>::from_iter(saved.refuted.iter().map(|own| &**own));
                    imported.retain(|entry| !refuted.contains(&**entry));
                }
                store
            }
            Policy::Trust { own: Some(own) } => {
                store.each_entry(&mut |entry| judge(&mut **own, entry))?;
                &mut **own
            }
            Policy::Trust { own: None } => store,
        };
        own.each_entry(&mut |entry| writer.add(Origin::Own, entry))?;
        writer.finish().map(|()| saved)
    }
}

fn copy(store: &dyn Store, limits: &mut Limits) -> Result<Box<dyn Store>, DatabaseError> {
    let mut copy = store.empty();
    let copied = store.each_entry(&mut |entry| copy.learn(entry, limits).map_err(io::Error::other));
    copied.map_err(|error| error.downcast().unwrap_or_else(DatabaseError::Io))?;
    Ok(copy)
}
