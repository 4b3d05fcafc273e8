//! Keys, which identify positions exactly.
//!
//! One coin more in a long chain or loop, or in a loose chain of one, changes a value by at most
//! one. A key holds a few such *spare* coins apart from the rest, which names the position's
//! *family*. A family shares one bucket of the table, where each member bounds the others.

use crate::solver::platform::SPARE_BITS;

/// The most spare coins of one long chain or loop, as a mask. A larger family would crowd its
/// bucket.
pub const MOST_SPARE: u8 = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(C, packed(2))]
pub struct Key {
    /// The high bits of the family's scrambled code, and then the spare coins.
    pub code: u64,
    pub skeleton: u32,
    /// The low bits of the scrambled code, which pick the bucket and so need not be stored.
    pub bucket: u16,
}

impl Key {
    /// `skeleton` is never 0, and `spare` has four bits for each count of spare coins.
    #[inline(always)]
    pub fn new(skeleton: u32, family: u64, spare: u16) -> Self {
        const ODD: u64 = 0xd6e8_feb8_6659_fd93;
        // Given the skeleton, every step can be undone, so this serves as a hash and loses nothing.
        let product = family.wrapping_add(u64::from(skeleton) * 0x4f1b_bcdd).wrapping_mul(ODD);
        let scrambled = product.swap_bytes();
        let bucket = scrambled % (1 << SPARE_BITS);
        Self { code: (scrambled - bucket) | u64::from(spare), skeleton, bucket: bucket as u16 }
    }

    /// A hash for small tables.
    #[inline(always)]
    pub fn hash(self) -> usize {
        usize::from(self.bucket) ^ (self.code as usize ^ self.code as usize >> 6)
    }
}
