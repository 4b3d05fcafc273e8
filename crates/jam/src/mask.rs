//! Sets of up to 64 places, as bits. A loop over one has no branch for each place to mispredict.

pub const PLACES: usize = 64;

/// A bit for each of the items that passes a test. Those after the first [`PLACES`] are ignored.
#[inline(always)]
pub fn select<T: Copy>(items: &[T], is_wanted: impl Fn(T) -> bool) -> u64 {
    let mut marks = [0; PLACES];
    for (mark, &item) in marks.iter_mut().zip(items) {
        *mark = u8::from(is_wanted(item));
    }
    // The product gathers the lowest bits of eight bytes in its top byte.
    let gather =
        |eight: &[u8; 8]| u64::from_le_bytes(*eight).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    marks.as_chunks().0.iter().rev().fold(0, |bits, eight| bits << 8 | gather(eight))
}
