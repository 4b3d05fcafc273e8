//! [`Lanes`] in 128-bit vectors: simd128 in WebAssembly, and NEON on ARM.

use super::lanes::{Bytes, Edges, LANES, Lanes, SCRAMBLERS, Shorts, Unary, encode_scalar};
use bytemuck::cast;
use std::array::from_fn;
use wide::{i16x8, u8x16, u8x32, u16x8, u32x4};

/// The instructions are chosen at compile time, so nothing need be detected.
#[derive(Clone, Copy)]
pub struct Portable;

/// Shorts take four registers.
type Quad = [i16x8; LANES / 8];

impl Portable {
    pub fn detect() -> Option<Self> {
        Some(Self)
    }
}

impl Lanes for Portable {
    #[inline(always)]
    fn gather(self, values: &Bytes, order: Bytes) -> Bytes {
        cast(u8x32::from_array(*values).shuffle_wrapping(cast(order)))
    }

    #[inline(always)]
    fn at_least(self, values: &Bytes, least: &Bytes) -> Edges {
        let values = u8x32::from_array(*values);
        values.max(cast(*least)).simd_eq(values).to_bitmask()
    }

    #[inline(always)]
    fn equal(self, a: &Bytes, b: &Bytes) -> Edges {
        u8x32::from_array(*a).simd_eq(u8x32::from_array(*b)).to_bitmask()
    }

    #[inline(always)]
    fn previous(self, values: &Bytes) -> Bytes {
        cast(slide::<1>(cast(*values)))
    }

    /// Odd-even transposition sort within each run: a round for each edge in it.
    #[inline(always)]
    fn sort_runs(self, weights: &mut Bytes, parallels: Edges) {
        let [highs, lows] =
            [parallels, parallels >> 1].map(|bits| u8x32::from_array(self.lanes_of(bits)));
        let mut sorted = u8x32::from_array(*weights);
        let mut parity: u8x32 = cast([0xff_u16; LANES / 2]);
        let mut round = || {
            let raised = sorted.max(slide::<1>(sorted) & highs & parity);
            sorted = raised.min(slide::<-1>(sorted) | !lows | parity);
            parity = !parity;
        };
        let mut runs = parallels;
        round();
        while runs != 0 {
            round();
            runs &= runs >> 1;
        }
        *weights = cast(sorted);
    }

    #[inline(always)]
    fn encode(self, weights: &Bytes, edges: u8) -> Unary {
        let [low, high]: [u8x16; 2] = cast(*weights);
        let mut unary = Unary::default();
        let fits =
            append(&mut unary, low, edges) && (edges <= 16 || append(&mut unary, high, edges - 16));
        if fits { unary } else { encode_scalar(weights, edges) }
    }

    #[inline(always)]
    fn lanes_of(self, bits: Edges) -> Bytes {
        let bytes: u8x16 = cast([bits; 4]);
        let bit = u8x16::from_array(from_fn(|lane| 1 << (lane % 8)));
        cast([0, 2].map(|first: u8| {
            let spread = bytes.shuffle(u8x16::from_array(from_fn(|lane| first + lane as u8 / 8)));
            (spread & bit).simd_eq(bit)
        }))
    }

    #[inline(always)]
    fn ranks(self, values: &Shorts, count: u8) -> Bytes {
        let (own, mut ranks): (Quad, Quad) = (cast(*values), Quad::default());
        for &other in &values[..count.into()] {
            ranks = from_fn(|at| ranks[at] - own[at].simd_gt(i16x8::splat(other)));
        }
        cast([u8x16::narrow_i16x8(ranks[0], ranks[1]), u8x16::narrow_i16x8(ranks[2], ranks[3])])
    }

    #[inline(always)]
    fn scramble(self, rows: &[Shorts], values: &Shorts) -> Shorts {
        let mut sums = cast::<_, Quad>(*values).map(|part| part * SCRAMBLERS[0]);
        for (&row, &value) in rows.iter().zip(values) {
            let row: Quad = cast(row);
            sums = from_fn(|at| sums[at] + row[at] * value);
        }
        let fold = |part: i16x8| part ^ cast::<u16x8, i16x8>(cast::<_, u16x8>(part) >> 7);
        cast(sums.map(|sum| fold(fold(sum) * SCRAMBLERS[1])))
    }

    #[inline(always)]
    fn clamp(self, values: Shorts, floors: &Shorts, ceilings: &Shorts) -> Shorts {
        let [values, floors, ceilings] = [values, *floors, *ceilings].map(cast::<_, Quad>);
        cast::<Quad, _>(from_fn(|at| values[at].min(ceilings[at]).max(floors[at])))
    }
}

/// Appends the first `count` weights, unless one is above 6. Lanes cannot shift by different
/// amounts, so each code has a scale of two to its length, and neighbours are joined by multiplying.
#[inline(always)]
fn append(unary: &mut Unary, weights: u8x16, count: u8) -> bool {
    let indexes = u8x16::from_array(from_fn(|lane| lane as u8));
    let ones = u8x16::splat(count).saturating_sub(indexes).min(u8x16::splat(1));
    let lengths = weights.saturating_add(ones) & (u8x16::splat(0) - ones);
    if lengths.saturating_add(u8x16::splat(120)).to_bitmask() != 0 {
        return false;
    }
    let scales = u8x16::from_array(from_fn(|lane| 1 << (lane % 8))).shuffle(lengths);
    macro_rules! join_halves {
        ($pair:expr, $low:expr, $shift:expr) => {{
            let [codes, scales] = $pair;
            [
                (codes & $low) + (codes >> $shift) * (scales & $low),
                (scales >> $shift) * (scales & $low),
            ]
        }};
    }
    let twos = join_halves!(cast::<_, [u16x8; 2]>([ones, scales]), u16x8::splat(0xff), 8);
    let fours = join_halves!(cast::<_, [u32x4; 2]>(twos), u32x4::splat(0xffff), 16);
    let [codes, scales]: [[u64; 2]; 2] = cast(fours);
    for half in 0..2 {
        let [code, scale] = join_halves!([codes[half], scales[half]], 0xffff_ffff, 32);
        unary.bits |= code.wrapping_shl(unary.len);
        unary.len += scale.trailing_zeros();
    }
    true
}

/// Moves each value up by some lanes, and fills with zeros.
#[inline(always)]
fn slide<const BY: i8>(values: u8x32) -> u8x32 {
    values.shuffle_zeroing(u8x32::from_array(from_fn(|lane| (lane as u8).wrapping_sub_signed(BY))))
}
