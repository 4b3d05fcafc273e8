//! The skeletons that any thread has met, each with a number of its own.

use crate::solver::halt::Halt;
use crate::solver::platform::{
    Arena, Bytes, CachePadded, Edges, FreeList, LANES, LEAST_BYTES, Lanes, Row, Scalar,
    first_edges, prefetch, store_bytes, words_for,
};
use crate::solver::repr::{Form, Numbering, Skeleton};
use napkin_search::intern::mix;
use std::hint::select_unpredictable;
use std::sync::atomic::Ordering::{AcqRel, Acquire, Relaxed};
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize};

/// A record is a pointer into the cache of cuts, a word of counts, and rows of one byte per edge.
const HEAD: usize = 2;
const GREATER: usize = 0;
const LESSER: usize = 1;
const PRIORITIES: usize = 2;
const SYMMETRIES: usize = 3;

/// Stored over a block pointer to keep a skeleton through the next sweep. No valid pointer has this
/// value, since generations start at 1.
const MARKED: u64 = 1;

fn record_words(edges: u8, symmetries: usize) -> usize {
    HEAD + (SYMMETRIES + symmetries) * words_for(edges)
}

pub struct Skeletons {
    records: Arena,
    /// Open addressing. A slot is 32 bits of a form's hash above its number, or 0.
    index: Arena,
    count: CachePadded<AtomicUsize>,
    /// The count after the last sweep.
    swept: usize,
    free: FreeList,
    /// Whether a record has found no room.
    is_full: AtomicBool,
}

/// A canonical form and its hash.
#[derive(Clone, Copy)]
pub struct HashedForm {
    pub numbering: Numbering,
    hash: u32,
}

impl HashedForm {
    #[inline(always)]
    pub fn new(numbering: Numbering) -> Self {
        let Form { greater, lesser, .. } = numbering.form;
        let [greater, lesser]: [[u64; 4]; 2] = bytemuck::cast([greater, lesser]);
        let words = greater.iter().zip(lesser).map(|(greater, lesser)| greater << 3 ^ lesser);
        Self { numbering, hash: words.fold(0, |hash, word| mix(hash ^ word)) as u32 }
    }
}

impl Skeletons {
    pub fn new() -> Self {
        let (records, index) = (Arena::new(LEAST_BYTES), Arena::new(LEAST_BYTES / 8));
        let (count, swept, free, is_full) = Default::default();
        Self { records, index, count, swept, free, is_full }
    }

    #[inline(always)]
    fn row(&self, skeleton: Skeleton, row: usize) -> &Row {
        self.records.row(skeleton.id + (HEAD + row * words_for(skeleton.edges)) as u32)
    }

    /// A skeleton's edges. The bytes after the last edge are arbitrary.
    pub fn form(&self, skeleton: Skeleton) -> Form {
        let [greater, lesser] = [GREATER, LESSER].map(|row| Scalar.load(self.row(skeleton, row)));
        Form { greater, lesser, edges: skeleton.edges }
    }

    /// Each edge's priority in move ordering: how well it serves to cut the board apart.
    #[inline(always)]
    pub fn priorities(&self, skeleton: Skeleton) -> Bytes {
        Scalar.load(self.row(skeleton, PRIORITIES))
    }

    /// The edges that are parallel to the one before.
    #[inline(always)]
    pub fn parallels(&self, skeleton: Skeleton) -> Edges {
        self.records.at(skeleton.id)[1].load(Relaxed) as Edges
    }

    /// The word that holds the generation and offset of a skeleton's block in the cache of cuts.
    pub fn block_pointer(&self, skeleton: Skeleton) -> &AtomicU64 {
        &self.records.at(skeleton.id)[0]
    }

    #[inline(always)]
    pub fn symmetry(&self, skeleton: Skeleton, index: u8) -> Bytes {
        Scalar.load(self.row(skeleton, SYMMETRIES + usize::from(index)))
    }

    /// Permutes one byte per edge by a symmetry. These count from 1, and 0 is the identity.
    #[inline(always)]
    pub fn image(
        &self,
        lanes: impl Lanes,
        skeleton: Skeleton,
        symmetry: u8,
        bytes: Bytes,
    ) -> Bytes {
        match symmetry.checked_sub(1) {
            Some(index) => lanes.gather(&bytes, self.symmetry(skeleton, index)),
            None => bytes,
        }
    }

    /// The least order of some weights that the skeleton's symmetries allow, and which of them
    /// gives it, counting from 1.
    #[inline(always)]
    pub fn least_image(
        &self,
        lanes: impl Lanes,
        skeleton: Skeleton,
        weights: &Bytes,
    ) -> (Bytes, u8) {
        let (mut least, mut symmetry) = (*weights, 0);
        for index in 0..skeleton.symmetries {
            let image = lanes
                .gather(weights, lanes.load(self.row(skeleton, SYMMETRIES + usize::from(index))));
            let is_less = lanes.precedes(&image, &least, first_edges(skeleton.edges));
            least = lanes.choose(is_less, image, least);
            symmetry = select_unpredictable(is_less, index + 1, symmetry);
        }
        (least, symmetry)
    }

    #[inline(always)]
    fn slot(&self, offset: u32) -> &AtomicU64 {
        &self.index.at(offset & (self.slots() - 1) as u32)[0]
    }

    #[inline(always)]
    fn slots(&self) -> usize {
        self.index.memory() / size_of::<AtomicU64>()
    }

    /// A look-up waits twice on memory. These two hints let several wait at once.
    #[inline]
    pub fn prefetch_slot(&self, hashed: &HashedForm) {
        prefetch(self.slot(hashed.hash));
    }

    #[inline]
    pub fn prefetch_record(&self, hashed: &HashedForm) {
        let mut slots = (0..4).map(|step| self.slot(hashed.hash.wrapping_add(step)).load(Relaxed));
        if let Some(slot) = slots.find(|slot| slot >> 32 == hashed.hash.into()) {
            self.records.prefetch(slot as u32, HEAD + 2 * words_for(hashed.numbering.form.edges));
        }
    }

    /// Finds a skeleton or adds it, with the priorities and symmetries that `describe` gives.
    #[inline(always)]
    pub fn intern(
        &self,
        lanes: impl Lanes,
        hashed: &HashedForm,
        mut describe: impl FnMut() -> (Bytes, Vec<Bytes>),
    ) -> Result<Skeleton, Halt> {
        let form = &hashed.numbering.form;
        let mut offset = hashed.hash;
        loop {
            let slot = self.slot(offset);
            let mut held = slot.load(Acquire);
            if held == 0 {
                let own = u64::from(hashed.hash) << 32
                    | self.record(form, form.parallels(lanes), describe())?;
                // Of two threads that add the same skeleton at once, one finds the other's.
                held = slot.compare_exchange(0, own, AcqRel, Acquire).err().unwrap_or(own);
            }
            if held >> 32 == hashed.hash.into()
                && let Some(skeleton) = self.matching(held as u32, form)
            {
                return Ok(skeleton);
            }
            offset = offset.wrapping_add(1);
        }
    }

    #[inline(always)]
    fn get(&self, id: u32) -> Skeleton {
        let counts = self.records.at(id)[1].load(Relaxed);
        let (edges, symmetries) = ((counts >> 32) as u8, (counts >> 40) as u8);
        Skeleton { id, edges, symmetries }
    }

    #[inline]
    fn matching(&self, id: u32, form: &Form) -> Option<Skeleton> {
        let skeleton @ Skeleton { edges, .. } = self.get(id);
        let is_same = |row, bytes: Bytes| {
            let words = bytemuck::cast::<_, [u64; LANES / 8]>(bytes);
            let held = &self.row(skeleton, row)[..words_for(edges)];
            held.iter().zip(words).all(|(held, word)| held.load(Relaxed) == word)
        };
        (edges == form.edges && is_same(GREATER, form.greater) && is_same(LESSER, form.lesser))
            .then_some(skeleton)
    }

    #[cold]
    fn record(
        &self,
        form: &Form,
        parallels: Edges,
        (priorities, symmetries): (Bytes, Vec<Bytes>),
    ) -> Result<u64, Halt> {
        if self.count.0.fetch_add(1, Relaxed) > self.slots() / 4 * 3 {
            return Err(Halt::Pause);
        }
        let (width, words) = (words_for(form.edges), record_words(form.edges, symmetries.len()));
        let id = self.free.take(words).map_or_else(|| self.records.allocate(words), Ok);
        let id = id.inspect_err(|_| self.is_full.store(true, Relaxed))?;
        let record = self.records.at(id);
        let counts = (symmetries.len() as u64) << 8 | u64::from(form.edges);
        record[1].store(counts << 32 | u64::from(parallels), Relaxed);
        let rows = [&form.greater, &form.lesser, &priorities].into_iter().chain(&symmetries);
        for (row, bytes) in rows.enumerate() {
            store_bytes(&record[HEAD + row * width..][..width], bytes);
        }
        Ok(id.into())
    }

    fn is_index_crowded(&self) -> bool {
        self.count.0.load(Relaxed) > self.slots() / 8 * 5
    }

    fn wanted_for_records(&self) -> usize {
        if self.is_full.load(Relaxed) { self.records.larger() } else { self.records.memory() }
    }

    /// The most bytes that `make_room` will need.
    pub fn wanted(&self) -> usize {
        let indexes = if self.is_index_crowded() { 3 } else { 1 };
        self.wanted_for_records() + indexes * self.index.memory() + self.free.memory()
    }

    pub fn make_room(&mut self) {
        self.records.resize(self.wanted_for_records());
        self.is_full = false.into();
        if !self.is_index_crowded() {
            return;
        }
        let (slots, doubled) = (self.slots(), Arena::new(2 * self.index.memory()));
        let old = std::mem::replace(&mut self.index, doubled);
        let held = (0..slots as u32).map(|offset| old.at(offset)[0].load(Relaxed));
        held.filter(|&held| held != 0).for_each(|held| self.reinsert(held));
    }

    fn reinsert(&self, held: u64) {
        let mut offset = (held >> 32) as u32;
        while self.slot(offset).load(Relaxed) != 0 {
            offset = offset.wrapping_add(1);
        }
        self.slot(offset).store(held, Relaxed);
    }

    /// Whether it is short of room, and has gained enough skeletons since the last sweep for
    /// another to help.
    pub fn is_worth_sweeping(&self) -> bool {
        (self.is_full.load(Relaxed) || self.is_index_crowded())
            && self.count.0.load(Relaxed) > self.swept + self.swept / 4
    }

    pub fn mark(&mut self, id: u32) {
        self.records.at(id)[0].store(MARKED, Relaxed);
    }

    pub fn is_marked(&self, id: u32) -> bool {
        self.records.at(id)[0].load(Relaxed) == MARKED
    }

    /// Drops the skeletons that were not marked. Their numbers will go to others, so no entry of
    /// the table and no cut may still hold one.
    pub fn sweep(&mut self) {
        // Starting at an empty slot ensures that no skeleton is reinserted ahead of the scan.
        let slots = self.slots() as u32;
        let start = (0..slots).find(|&offset| self.slot(offset).load(Relaxed) == 0).unwrap_or(0);
        self.swept = 0;
        for step in 0..slots {
            let held @ 1.. = self.slot(start.wrapping_add(step)).swap(0, Relaxed) else { continue };
            let skeleton = self.get(held as u32);
            if self.block_pointer(skeleton).swap(0, Relaxed) == MARKED {
                self.reinsert(held);
                self.swept += 1;
            } else {
                self.free
                    .add(skeleton.id, record_words(skeleton.edges, skeleton.symmetries.into()));
            }
        }
        (self.count, self.is_full) = (CachePadded(self.swept.into()), false.into());
    }
}
