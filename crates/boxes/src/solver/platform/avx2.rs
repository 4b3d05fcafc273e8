//! [`Lanes`] in one AVX2 register. docs/solving/results.md has the gain.
#![allow(unsafe_code)]

use super::bucket::{Bucket, FLAG_BITS, SPARE_BITS, WAYS};
use super::lanes::{
    Bytes, Edges, LANES, Lanes, SCRAMBLERS, Shorts, Unary, encode_scalar, first_lanes,
};
use bytemuck::cast;
use std::arch::x86_64::*;
use std::sync::atomic::AtomicU64;

/// Proof that this processor has the instructions.
#[derive(Clone, Copy)]
pub struct Avx2(());

impl Avx2 {
    pub fn detect() -> Option<Self> {
        let is_present = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt");
        is_present.then_some(Self(()))
    }
}

/// Defines each method of [`Lanes`] by an expression that needs the instructions.
macro_rules! forward {
    ($(fn $name:ident(self $(, $arg:ident: $type:ty)*) $(-> $output:ty)? = $call:expr;)*) => {$(
        #[inline(always)]
        fn $name(self $(, $arg: $type)*) $(-> $output)? {
            // SAFETY: `self` comes from `detect`, which found every feature that the call needs.
            unsafe { $call }
        }
    )*};
}

impl Lanes for Avx2 {
    #[inline(always)]
    fn enable<T>(self, job: impl FnOnce() -> T) -> T {
        // SAFETY: `detect` found every feature that the functions of this module enable.
        unsafe { enable(job) }
    }

    forward! {
        fn load(self, words: &[AtomicU64]) -> Bytes = cast(load(words));
        fn best_bounds(self, bucket: &Bucket, code: u64, skeleton: u32, known: [i16; 2], slope: i16) -> [i16; 2] =
            best_bounds(bucket, code, skeleton, known, slope);
        fn gather(self, values: &Bytes, order: Bytes) -> Bytes =
            cast(gather(cast(*values), cast(order)));
        fn at_least(self, values: &Bytes, least: &Bytes) -> Edges =
            at_least(cast(*values), cast(*least));
        fn splat(self, value: u8) -> Bytes = cast(_mm256_set1_epi8(value.cast_signed()));
        fn add(self, a: Bytes, b: Bytes) -> Bytes = cast(_mm256_add_epi8(cast(a), cast(b)));
        fn sub(self, a: Bytes, b: Bytes) -> Bytes = cast(_mm256_sub_epi8(cast(a), cast(b)));
        fn and(self, a: Bytes, b: Bytes) -> Bytes = cast(_mm256_and_si256(cast(a), cast(b)));
        fn min(self, a: Bytes, b: Bytes) -> Bytes = cast(_mm256_min_epu8(cast(a), cast(b)));
        fn max(self, a: Bytes, b: Bytes) -> Bytes = cast(_mm256_max_epu8(cast(a), cast(b)));
        fn select(self, mask: Bytes, a: Bytes, b: Bytes) -> Bytes =
            cast(_mm256_blendv_epi8(cast(b), cast(a), cast(mask)));
        fn greatest(self, values: Bytes) -> u8 = greatest(cast(values));
        fn narrow(self, values: Shorts) -> Bytes = cast(narrow(cast(values)));
        fn equal(self, a: &Bytes, b: &Bytes) -> Edges =
            _mm256_movemask_epi8(_mm256_cmpeq_epi8(cast(*a), cast(*b))).cast_unsigned();
        fn previous(self, values: &Bytes) -> Bytes = cast(previous(cast(*values)));
        fn next(self, values: &Bytes) -> Bytes = cast(next(cast(*values)));
        fn above(self, values: Bytes, limit: u8) -> Bytes =
            cast(_mm256_cmpgt_epi8(cast(values), _mm256_set1_epi8(limit.cast_signed())));
        fn encode(self, weights: &Bytes, edges: u8) -> Unary =
            encode(cast(*weights), edges).unwrap_or_else(|| encode_scalar(weights, edges));
        fn lanes_of(self, bits: u32) -> Bytes = cast(lanes_of(bits));
        fn ranks(self, values: &Shorts, count: u8) -> Bytes = cast(ranks(values, count));
        fn scramble(self, rows: &[Shorts], values: &Shorts) -> Shorts =
            cast(scramble(rows, values));
        fn clamp(self, values: Shorts, floors: &Shorts, ceilings: &Shorts) -> Shorts =
            cast(clamp(cast(values), cast(*floors), cast(*ceilings)));
    }
}

#[inline(never)]
#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
fn enable<T>(job: impl FnOnce() -> T) -> T {
    job()
}

#[inline]
#[target_feature(enable = "avx2")]
fn load(words: &[AtomicU64]) -> __m256i {
    let words = &words[..LANES / 8];
    let bytes;
    // SAFETY: the four words are there. The processor reads each aligned word whole, so this is
    // four relaxed loads. It is assembly because the intrinsic would be a data race with their
    // writers.
    unsafe {
        std::arch::asm!(
            "vmovdqu {}, [{}]",
            out(ymm_reg) bytes,
            in(reg) words.as_ptr(),
            options(nostack, preserves_flags, readonly),
        );
    }
    bytes
}

#[inline]
#[target_feature(enable = "avx2")]
fn best_bounds(
    [codes, data]: &Bucket,
    code: u64,
    skeleton: u32,
    known: [i16; 2],
    slope: i16,
) -> [i16; 2] {
    let (before, codes, after) = (load(data), load(codes), load(data));
    let [code, skeleton] = [code, skeleton.into()].map(|word| cast([word; WAYS]));
    let family = _mm256_srli_epi64::<{ SPARE_BITS as i32 }>(_mm256_xor_si256(codes, code));
    let skeleton = _mm256_xor_si256(_mm256_srli_epi64::<32>(before), skeleton);
    let torn = _mm256_xor_si256(before, after);
    let mismatch = _mm256_or_si256(_mm256_or_si256(family, skeleton), torn);
    let is_match = _mm256_cmpeq_epi64(mismatch, _mm256_setzero_si256());
    // Where the families match, all but the spare coins cancel.
    let low = |words| _mm256_and_si256(words, _mm256_set1_epi8(15));
    let high = |words| low(_mm256_srli_epi16::<4>(words));
    let distance = _mm256_add_epi64(
        _mm256_sad_epu8(low(codes), low(code)),
        _mm256_sad_epu8(high(codes), high(code)),
    );
    let distance = _mm256_shufflelo_epi16::<0>(_mm256_shufflehi_epi16::<0>(distance));
    let distance = _mm256_mullo_epi16(distance, _mm256_set1_epi16(slope));
    let bounds = _mm256_sub_epi16(_mm256_srai_epi16::<{ FLAG_BITS as i32 }>(before), distance);
    let [low, high] = cast(_mm256_blendv_epi8(_mm256_set1_epi16(i16::MIN), bounds, is_match));
    let best = _mm_max_epi16(_mm_max_epi16(low, _mm_set1_epi32(cast(known))), high);
    cast(_mm_cvtsi128_si32(_mm_max_epi16(best, _mm_unpackhi_epi64(best, best))))
}

#[inline]
#[target_feature(enable = "avx2")]
fn gather(values: __m256i, order: __m256i) -> __m256i {
    let low = _mm256_shuffle_epi8(_mm256_permute2x128_si256::<0x00>(values, values), order);
    let high = _mm256_shuffle_epi8(_mm256_permute2x128_si256::<0x11>(values, values), order);
    _mm256_blendv_epi8(low, high, _mm256_slli_epi16::<3>(order))
}

#[inline]
#[target_feature(enable = "avx2")]
fn at_least(values: __m256i, least: __m256i) -> Edges {
    _mm256_movemask_epi8(_mm256_cmpeq_epi8(_mm256_max_epu8(values, least), values)).cast_unsigned()
}

#[inline]
#[target_feature(enable = "avx2")]
fn previous(values: __m256i) -> __m256i {
    _mm256_alignr_epi8::<15>(values, _mm256_permute2x128_si256::<0x08>(values, values))
}

#[inline]
#[target_feature(enable = "avx2")]
fn next(values: __m256i) -> __m256i {
    _mm256_alignr_epi8::<1>(_mm256_permute2x128_si256::<0x81>(values, values), values)
}

/// Each lane becomes a mask of as many bits as its weight takes, if that is at most eight.
#[inline]
#[target_feature(enable = "avx2,bmi2,popcnt")]
fn encode(weights: __m256i, edges: u8) -> Option<Unary> {
    let in_use = cast(*first_lanes(edges));
    if _mm256_testz_si256(weights, _mm256_and_si256(in_use, _mm256_set1_epi8(!7))) == 0 {
        return None;
    }
    let widths = _mm256_set1_epi64x(i64::from_le_bytes([1, 3, 7, 15, 31, 63, 127, 255]));
    let masks: [u64; 4] = cast(_mm256_and_si256(_mm256_shuffle_epi8(widths, weights), in_use));
    let mut unary = Unary::default();
    let mut append = |mask: u64| {
        unary.bits |= _pext_u64(0x0101_0101_0101_0101, mask).wrapping_shl(unary.len);
        unary.len += mask.count_ones();
    };
    masks[..2].iter().copied().for_each(&mut append);
    if edges > 16 {
        masks[2..].iter().copied().for_each(&mut append);
    }
    Some(unary)
}

/// Shorts take two registers.
type Pair = [__m256i; 2];

#[inline]
#[target_feature(enable = "avx2")]
fn ranks(values: &Shorts, count: u8) -> __m256i {
    let ([low, high], mut ranks): (Pair, Pair) = (cast(*values), [_mm256_setzero_si256(); 2]);
    for &other in &values[..count.into()] {
        let other = _mm256_set1_epi16(other);
        ranks[0] = _mm256_sub_epi16(ranks[0], _mm256_cmpgt_epi16(low, other));
        ranks[1] = _mm256_sub_epi16(ranks[1], _mm256_cmpgt_epi16(high, other));
    }
    narrow(ranks)
}

#[inline]
#[target_feature(enable = "avx2")]
fn narrow([low, high]: Pair) -> __m256i {
    _mm256_permute4x64_epi64::<0b1101_1000>(_mm256_packus_epi16(low, high))
}

#[inline]
#[target_feature(enable = "avx2")]
fn greatest(values: __m256i) -> u8 {
    let [low, high]: [__m128i; 2] = cast(not(values));
    let bytes = _mm_min_epu8(low, high);
    !_mm_cvtsi128_si32(_mm_minpos_epu16(_mm_min_epu8(bytes, _mm_srli_epi16::<8>(bytes)))) as u8
}

#[inline]
#[target_feature(enable = "avx2")]
fn scramble(rows: &[Shorts], values: &Shorts) -> Pair {
    let times = |half, factor| _mm256_mullo_epi16(half, _mm256_set1_epi16(factor));
    let [low, high]: Pair = cast(*values);
    let mut sums = [times(low, SCRAMBLERS[0]), times(high, SCRAMBLERS[0])];
    for (row, &value) in rows.iter().zip(values) {
        let row: Pair = cast(*row);
        sums[0] = _mm256_add_epi16(sums[0], times(row[0], value));
        sums[1] = _mm256_add_epi16(sums[1], times(row[1], value));
    }
    let fold = |half| _mm256_xor_si256(half, _mm256_srli_epi16::<7>(half));
    [fold(times(fold(sums[0]), SCRAMBLERS[1])), fold(times(fold(sums[1]), SCRAMBLERS[1]))]
}

#[inline]
#[target_feature(enable = "avx2")]
fn clamp(values: Pair, floors: Pair, ceilings: Pair) -> Pair {
    let half = |at: usize| _mm256_max_epi16(_mm256_min_epi16(values[at], ceilings[at]), floors[at]);
    [half(0), half(1)]
}

#[inline]
#[target_feature(enable = "avx2")]
fn not(bytes: __m256i) -> __m256i {
    _mm256_xor_si256(bytes, _mm256_set1_epi8(-1))
}

#[inline]
#[target_feature(enable = "avx2")]
fn lanes_of(bits: Edges) -> __m256i {
    let byte: [u8; LANES] = std::array::from_fn(|lane| lane as u8 / 8);
    let bit = _mm256_set1_epi64x(i64::from_le_bytes([1, 2, 4, 8, 16, 32, 64, 128]));
    let bytes = _mm256_shuffle_epi8(_mm256_set1_epi32(bits.cast_signed()), cast(byte));
    _mm256_cmpeq_epi8(_mm256_and_si256(bytes, bit), bit)
}
