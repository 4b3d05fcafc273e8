//! [`Lanes`] in one AVX2 register. docs/solving/results.md has the gain.
#![allow(unsafe_code)]

use super::lanes::{Bytes, Edges, LANES, Lanes, SCRAMBLERS, Shorts, Unary, encode_scalar};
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

/// Defines each method of [`Lanes`] as a call to the function of the same name below.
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
        fn search(self, words: &[AtomicU64; 4], value: u64) -> usize = search(words, value);
        fn gather(self, values: &Bytes, order: Bytes) -> Bytes =
            cast(gather(cast(*values), cast(order)));
        fn at_least(self, values: &Bytes, least: &Bytes) -> Edges =
            at_least(cast(*values), cast(*least));
        fn previous(self, values: &Bytes) -> Bytes = cast(previous(cast(*values)));
        fn sort_runs(self, weights: &mut Bytes, parallels: Edges) =
            *weights = cast(sort_runs(cast(*weights), parallels));
        fn lesser(self, a: Bytes, b: Bytes, edges: Edges) -> Bytes =
            cast(lesser(cast(a), cast(b), edges));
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
#[target_feature(enable = "avx2,bmi1")]
fn search(words: &[AtomicU64; 4], value: u64) -> usize {
    let is_it = _mm256_cmpeq_epi64(load(words), _mm256_set1_epi64x(value.cast_signed()));
    _mm256_movemask_pd(_mm256_castsi256_pd(is_it)).trailing_zeros() as usize % 4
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

/// Odd-even transposition sort within each run: a round for each edge in it.
#[inline]
#[target_feature(enable = "avx2")]
fn sort_runs(mut weights: __m256i, parallels: Edges) -> __m256i {
    let (highs, lows) = (lanes_of(parallels), lanes_of(parallels >> 1));
    let round = |weights: __m256i, parity: __m256i| {
        let after = _mm256_permute2x128_si256::<0x81>(weights, weights);
        let after = _mm256_alignr_epi8::<1>(after, weights);
        let (highs, lows) = (_mm256_and_si256(parity, highs), _mm256_andnot_si256(parity, lows));
        let raised = _mm256_max_epu8(weights, _mm256_and_si256(previous(weights), highs));
        _mm256_min_epu8(raised, _mm256_or_si256(after, not(lows)))
    };
    let mut parity = _mm256_set1_epi16(0xff);
    let mut long_runs = parallels & parallels >> 1;
    for _ in 0..2 {
        weights = round(weights, parity);
        parity = not(parity);
    }
    // A third round costs less than a branch that asks whether it is needed.
    loop {
        weights = round(weights, parity);
        parity = not(parity);
        long_runs &= long_runs >> 1;
        if long_runs == 0 {
            return weights;
        }
    }
}

#[inline]
#[target_feature(enable = "avx2")]
fn lesser(a: __m256i, b: __m256i, edges: Edges) -> __m256i {
    let differ = !_mm256_movemask_epi8(_mm256_cmpeq_epi8(a, b)).cast_unsigned() & edges;
    let first = _mm256_set1_epi32((differ & differ.wrapping_neg() & !at_least(a, b)).cast_signed());
    _mm256_blendv_epi8(a, b, _mm256_cmpeq_epi32(first, _mm256_setzero_si256()))
}

/// Each lane becomes a mask of as many bits as its weight takes, if that is at most eight.
#[inline]
#[target_feature(enable = "avx2,bmi2,popcnt")]
fn encode(weights: __m256i, edges: u8) -> Option<Unary> {
    let indexes: Bytes = std::array::from_fn(|lane| lane as u8);
    let in_use = _mm256_cmpgt_epi8(_mm256_set1_epi8(edges.cast_signed()), cast(indexes));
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
    _mm256_permute4x64_epi64::<0b1101_1000>(_mm256_packus_epi16(ranks[0], ranks[1]))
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
