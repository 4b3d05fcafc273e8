use std::fmt::{self, Display};

/// The size of the Nim heap that a position equals in normal play. The mover loses exactly when it is 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Nimber(pub u32);

impl Display for Nimber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// What has been proved about a land's nimber.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Knowledge {
    /// Bit `k` is set when the nimber is not `k`.
    excluded: u64,
    /// `LIMIT` until it is known.
    nimber: u8,
}

impl Knowledge {
    /// Nimbers and heaps stay below this. As a power of two it is closed under Nim addition.
    pub const LIMIT: u8 = 64;
    pub const NOTHING: Self = Self { excluded: 0, nimber: Self::LIMIT };

    pub fn exactly(nimber: u8) -> Self {
        let excluded = !(1 << nimber);
        Self { excluded, nimber }
    }

    pub fn not(nimber: u8) -> Self {
        Self { excluded: 1 << nimber, ..Self::NOTHING }
    }

    /// Whether it is known who wins the land beside a heap.
    pub fn decides(self, heap: u8) -> bool {
        self.excludes(heap) || self.nimber().is_some()
    }

    /// From the two numbers that [`Knowledge::parts`] gives.
    pub fn from_parts(excluded: u64, nimber: u8) -> Self {
        if nimber < Self::LIMIT { Self::exactly(nimber) } else { Self { excluded, nimber } }
    }

    pub fn parts(self) -> (u64, u8) {
        (self.excluded, self.nimber)
    }

    /// What follows for the land beside a heap.
    pub fn beside(self, heap: u8) -> Self {
        if heap == 0 {
            return self;
        }
        let excluded = (0..Self::LIMIT).filter(|&nimber| self.excludes(nimber ^ heap));
        let nimber = self.nimber().map_or(Self::LIMIT, |nimber| nimber ^ heap);
        Self { excluded: excluded.map(|nimber| 1 << nimber).sum(), nimber }
    }

    pub fn nimber(self) -> Option<u8> {
        (self.nimber < Self::LIMIT).then_some(self.nimber)
    }

    pub fn excludes(self, nimber: u8) -> bool {
        self.excluded >> nimber & 1 == 1
    }

    /// The nimbers that it rules out.
    pub fn excluded(self) -> impl Iterator<Item = u8> {
        (0..Self::LIMIT).filter(move |&nimber| self.excludes(nimber))
    }

    /// Whether a claim about the same land is true, if this decides it.
    pub fn judge(self, claim: Self) -> Option<bool> {
        match self.and(claim) {
            None => Some(false),
            Some(both) => (both == self).then_some(true),
        }
    }

    pub fn exclude(&mut self, nimber: u8) {
        self.excluded |= 1 << nimber;
    }

    /// The least nimber still possible, or `LIMIT` if none below it is.
    pub fn least(self) -> u8 {
        self.excluded.trailing_ones() as u8
    }

    /// Both pieces of knowledge together, unless they contradict each other.
    pub fn and(self, other: Self) -> Option<Self> {
        let both = Self {
            excluded: self.excluded | other.excluded,
            nimber: self.nimber.min(other.nimber),
        };
        (both.excluded != u64::MAX).then_some(both)
    }
}
