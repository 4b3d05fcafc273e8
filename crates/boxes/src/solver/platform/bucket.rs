//! The layout of a bucket of the transposition table, which vectors search all at once.

use std::array::from_fn;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::{Acquire, Relaxed};

pub const WAYS: usize = 4;
/// The low bits of a code, which hold four counts of spare coins, four bits apart.
pub const SPARE_BITS: u32 = 15;
/// The bits below each bound, which are the table's to use.
pub const FLAG_BITS: u32 = 5;

/// One cache line: its entries' codes, and then their data words. A data word has the skeleton in
/// its high half, and then 16 bits each for the negated upper bound and the lower bound.
pub type Bucket = [[AtomicU64; WAYS]; 2];

/// Raises a lower bound and a negated upper bound to those of a family's entries, each weakened by
/// `slope` for every spare coin of difference.
#[inline(always)]
pub fn best_bounds(
    [codes, data]: &Bucket,
    code: u64,
    skeleton: u32,
    mut best: [i16; 2],
    slope: i16,
) -> [i16; 2] {
    for (held, data) in codes.iter().zip(data) {
        // The two words belong together if the data is the same before and after the code is read:
        // for a torn read to pass, 31 writes would have to come between the reads and end in the
        // same data.
        let (before, held) = (data.load(Acquire), held.load(Acquire));
        if (held ^ code) >> SPARE_BITS == 0
            && before >> 32 == skeleton.into()
            && before == data.load(Relaxed)
        {
            let apart = |shift: u32| (held >> shift & 15).abs_diff(code >> shift & 15) as i16;
            let distance = slope * (apart(0) + apart(4) + apart(8) + apart(12));
            let bound = |half: usize| ((before >> (16 * half)) as i16 >> FLAG_BITS) - distance;
            best = from_fn(|half| best[half].max(bound(half)));
        }
    }
    best
}
