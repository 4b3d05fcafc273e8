//! Sets that are held as the bits of a word.

/// The places of the set bits, lowest first.
///
/// ```
/// assert!(napkin_search::ones(0b1010_u32).eq([1, 3]));
/// ```
#[inline(always)]
pub fn ones(bits: impl Into<u64>) -> impl Iterator<Item = u8> {
    let mut bits = bits.into();
    std::iter::from_fn(move || {
        let place = (bits != 0).then(|| bits.trailing_zeros() as u8);
        bits &= bits.wrapping_sub(1);
        place
    })
}
