//! Puts the results that other workers have sent into the table.

use crate::solver::halt::Halt;
use crate::solver::moves::LooseCache;
use crate::solver::platform::Lanes;
use crate::solver::repr::{Key, Labeller, LooseSet, Numbering};
use crate::solver::tables::{HashedForm, Store, Update, position_key};

/// Results are taken in so many at a time, so that their cache misses overlap.
const BATCH: usize = 16;

#[derive(Default)]
pub struct Inbox {
    /// What outboxes held, end to end.
    bytes: Vec<u8>,
    labeller: Labeller,
}

impl Inbox {
    pub fn add(&mut self, bytes: &[u8]) {
        self.bytes.extend_from_slice(bytes);
    }

    /// Stores all that it has, unless the store must pause first.
    #[inline(always)]
    pub fn deliver(
        &mut self,
        lanes: impl Lanes,
        store: &Store,
        cache: &mut LooseCache,
    ) -> Result<(), Halt> {
        let has_more = |bytes: &[u8]| bytes.len() > Update::PADDING.len();
        self.bytes.extend(Update::PADDING);
        let (mut unread, mut result) = (&self.bytes[..], Ok(()));
        let mut batch = Vec::with_capacity(BATCH);
        while has_more(unread) && result.is_ok() {
            let mut rest = unread;
            batch.clear();
            while batch.len() < BATCH
                && has_more(rest)
                && let Some(update) = Update::read(lanes, &mut rest)
            {
                let hashed = HashedForm::new(Numbering::of(update.form));
                store.skeletons.prefetch_slot(&hashed);
                batch.push((update, hashed));
            }
            result = store_all(lanes, store, &mut self.labeller, cache, &batch).and_then(|new| {
                unread = rest;
                if store.is_crowded(new) { Err(Halt::Pause) } else { Ok(()) }
            });
        }
        let read = self.bytes.len() - unread.len();
        self.bytes.truncate(self.bytes.len() - Update::PADDING.len());
        self.bytes.drain(..read);
        result
    }
}

/// Returns how many of the positions were new to the table.
#[inline(always)]
fn store_all(
    lanes: impl Lanes,
    store: &Store,
    labeller: &mut Labeller,
    cache: &mut LooseCache,
    batch: &[(Update, HashedForm)],
) -> Result<usize, Halt> {
    batch.iter().for_each(|(_, hashed)| store.skeletons.prefetch_record(hashed));
    let (mut keys, mut new) = ([Key::default(); BATCH], 0);
    for ((update, hashed), key) in batch.iter().zip(&mut keys) {
        let skeleton = store.skeletons.intern(
            lanes,
            hashed,
            #[inline(always)]
            || {
                (
                    update.priorities,
                    labeller.symmetries(lanes, &update.form.raw(), &hashed.numbering),
                )
            },
        )?;
        let add = |loose, piece| cache.add(&store.loose_sets, loose, piece).0;
        let loose = update.pieces().fold(LooseSet::default(), add);
        *key = position_key(lanes, store, skeleton, &update.weights, loose);
        store.table.probe(*key);
    }
    for ((update, _), key) in batch.iter().zip(keys) {
        let bounds = store.table.probe(key).tighten(lanes, key, update.bounds);
        new += usize::from(store.table.put(key, bounds, update.nodes));
    }
    Ok(new)
}
