//! A row of lines or cells as the bits of a word.

use crate::MAX_SIDE;
use fastrand::Rng;
use napkin_search::ones;

/// One word for each row of dots.
pub(crate) type Rows = [u32; MAX_SIDE + 1];

/// The bits from `from` up to, but without, `to`.
#[inline]
pub(crate) fn span(from: u8, to: u8) -> u32 {
    (1 << to) - (1 << from)
}

/// The place of any one of the set bits.
#[inline]
pub(crate) fn any_one(bits: u32, rng: &mut Rng) -> Option<u8> {
    (bits != 0).then(|| ones(bits).nth(rng.usize(..bits.count_ones() as usize)))?
}

/// Each of `0..count` once, starting anywhere.
#[inline]
pub(crate) fn from_anywhere(count: u8, rng: &mut Rng) -> impl Iterator<Item = u8> + Clone + use<> {
    let start = rng.u8(..count);
    (start..count).chain(0..start)
}
