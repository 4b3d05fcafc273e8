//! The record of one land, which threads share. Knowledge is only ever added to it, so a thread
//! that reads an old state repeats some work at worst.

use super::options::Options;
use crate::model::{Estimate, ProofNumbers};
use crate::nimber::Knowledge;
use crate::packed::Keyed;
use smallvec::SmallVec;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU8, AtomicU16, AtomicU32, AtomicU64};
use std::sync::{Mutex, OnceLock};

pub struct Land {
    pub key: SmallVec<[u8; 24]>,
    pub lives: u16,
    pub fingerprint: u32,
    estimate: [u16; 7],
    excluded: AtomicU64,
    nimber: AtomicU8,
    /// The nimber that an unchecked entry of a database gives it, or `Knowledge::LIMIT`.
    hint: AtomicU8,
    /// Whether a database has an entry for it, so that it is kept when memory runs out.
    is_pinned: AtomicBool,
    /// Whether the proof that is being written has a step for its nimber.
    pub is_written: AtomicBool,
    /// The nodes spent on it and below it.
    work: AtomicU32,
    couples: OnceLock<Box<Couple>>,
}

/// The search state of a land beside one heap. A couple that a killer move wins gets none.
pub struct Couple {
    pub heap: u8,
    /// The threads that are in it or below it.
    pub visitors: AtomicU16,
    /// Whether its proof numbers come from another table, and no search here has entered it.
    pub is_imported: AtomicBool,
    numbers: AtomicU64,
    /// `None` before they are listed, and once the couple is decided or of no more use.
    pub options: Mutex<Option<Box<Options>>>,
    next: OnceLock<Box<Couple>>,
}

impl Land {
    pub fn new(key: &[u8], lives: u16, fingerprint: u32, estimate: Estimate) -> Self {
        let (excluded, nimber) = Knowledge::NOTHING.parts();
        Self {
            key: key.into(),
            lives,
            fingerprint,
            estimate: estimate.pack(),
            excluded: excluded.into(),
            nimber: nimber.into(),
            hint: Knowledge::LIMIT.into(),
            is_pinned: false.into(),
            is_written: false.into(),
            work: 0.into(),
            couples: OnceLock::new(),
        }
    }

    #[inline]
    pub fn estimate(&self) -> Estimate {
        Estimate::unpack(self.estimate)
    }

    #[inline]
    pub fn knowledge(&self) -> Knowledge {
        Knowledge::from_parts(self.excluded.load(Relaxed), self.nimber.load(Relaxed))
    }

    pub fn learn(&self, knowledge: Knowledge) {
        match knowledge.nimber() {
            Some(nimber) => self.nimber.store(nimber, Relaxed),
            None => _ = self.excluded.fetch_or(knowledge.parts().0, Relaxed),
        }
    }

    /// The nimber that it is said to have, unless that has been ruled out.
    #[inline]
    pub fn hint(&self) -> Option<u8> {
        let hint = self.hint.load(Relaxed);
        (hint < Knowledge::LIMIT && !self.knowledge().excludes(hint)).then_some(hint)
    }

    pub fn set_hint(&self, nimber: u8) {
        self.hint.store(nimber, Relaxed);
    }

    pub fn pin(&self) {
        self.is_pinned.store(true, Relaxed);
    }

    pub fn is_pinned(&self) -> bool {
        self.is_pinned.load(Relaxed)
    }

    pub fn work(&self) -> u32 {
        self.work.load(Relaxed)
    }

    pub fn add_work(&self, nodes: u64) {
        self.work.store((u64::from(self.work()) + nodes).try_into().unwrap_or(u32::MAX), Relaxed);
    }

    #[inline]
    pub fn couples(&self) -> impl Iterator<Item = &Couple> {
        std::iter::successors(self.couples.get(), |couple| couple.next.get())
            .map(|couple| &**couple)
    }

    #[inline]
    pub fn couple(&self, heap: u8) -> Option<&Couple> {
        self.couples().find(|couple| couple.heap == heap)
    }

    /// The couple with this heap, which starts from `numbers` if it is new.
    pub fn enter(&self, heap: u8, numbers: ProofNumbers) -> &Couple {
        let mut link = &self.couples;
        loop {
            let couple = link.get_or_init(|| {
                let (visitors, is_imported, options, next) = Default::default();
                let numbers = pack(numbers).into();
                Box::new(Couple { heap, visitors, is_imported, numbers, options, next })
            });
            if couple.heap == heap {
                return couple;
            }
            link = &couple.next;
        }
    }

    /// Whether a search has entered it, or a database has an entry for it.
    pub fn is_entered(&self) -> bool {
        self.knowledge() != Knowledge::NOTHING
            || self.couples.get().is_some()
            || self.hint().is_some()
    }
}

impl Keyed for Land {
    type Item = u8;

    fn key(&self) -> &[u8] {
        &self.key
    }
}

impl Couple {
    #[inline]
    pub fn numbers(&self) -> ProofNumbers {
        let both = self.numbers.load(Relaxed);
        ProofNumbers { win: f32::from_bits(both as u32), loss: f32::from_bits((both >> 32) as u32) }
    }

    /// Stores its proof numbers, and says whether they changed.
    pub fn update(&self, numbers: ProofNumbers) -> bool {
        let has_changed = numbers != self.numbers();
        self.numbers.store(pack(numbers), Relaxed);
        has_changed
    }
}

fn pack(numbers: ProofNumbers) -> u64 {
    u64::from(numbers.loss.to_bits()) << 32 | u64::from(numbers.win.to_bits())
}
