//! Lands by their numbers in the table, and sums of them.

use smallvec::SmallVec;

pub type LandId = u32;
pub type LandIds = SmallVec<[LandId; 4]>;

/// Some lands beside a Nim heap.
#[derive(Clone, Default, PartialEq)]
pub struct Sum {
    /// The largest is last.
    pub lands: LandIds,
    pub heap: u8,
}

impl Sum {
    pub fn couple(land: LandId, heap: u8) -> Self {
        Self { lands: LandIds::from_elem(land, 1), heap }
    }
}

impl From<LandIds> for Sum {
    fn from(lands: LandIds) -> Self {
        Self { lands, heap: 0 }
    }
}
