//! [`Lanes`] in 128-bit vectors: simd128 in WebAssembly, and NEON on ARM.

use super::lanes::{Bytes, Edges, LANES, Lanes, SCRAMBLERS, Shorts, Unary, encode_scalar};
use bytemuck::cast;
use std::array::from_fn;
use wide::{i8x32, i16x8, u8x16, u8x32, u16x8, u32x4};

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

    #[inline(always)]
    fn next(self, values: &Bytes) -> Bytes {
        cast(slide::<-1>(cast(*values)))
    }

    #[inline(always)]
    fn splat(self, value: u8) -> Bytes {
        cast(u8x32::splat(value))
    }

    #[inline(always)]
    fn add(self, a: Bytes, b: Bytes) -> Bytes {
        cast(u8x32::from_array(a) + u8x32::from_array(b))
    }

    #[inline(always)]
    fn sub(self, a: Bytes, b: Bytes) -> Bytes {
        cast(u8x32::from_array(a) - u8x32::from_array(b))
    }

    #[inline(always)]
    fn and(self, a: Bytes, b: Bytes) -> Bytes {
        cast(u8x32::from_array(a) & u8x32::from_array(b))
    }

    #[inline(always)]
    fn min(self, a: Bytes, b: Bytes) -> Bytes {
        cast(u8x32::from_array(a).min(cast(b)))
    }

    #[inline(always)]
    fn max(self, a: Bytes, b: Bytes) -> Bytes {
        cast(u8x32::from_array(a).max(cast(b)))
    }

    #[inline(always)]
    fn select(self, mask: Bytes, a: Bytes, b: Bytes) -> Bytes {
        let [mask, a, b] = [mask, a, b].map(u8x32::from_array);
        cast(a & mask | b & !mask)
    }

    #[inline(always)]
    fn above(self, values: Bytes, limit: u8) -> Bytes {
        cast(cast::<_, i8x32>(values).simd_gt(i8x32::splat(limit.cast_signed())))
    }

    #[inline(always)]
    fn greatest(self, values: Bytes) -> u8 {
        let [low, high]: [u8x16; 2] = cast(values);
        let fold = |best: u8x16, by: u8| {
            best.max(best.shuffle(u8x16::from_array(from_fn(|lane| lane as u8 ^ by))))
        };
        [8, 4, 2, 1].into_iter().fold(low.max(high), fold).to_array()[0]
    }

    #[inline(always)]
    fn narrow(self, values: Shorts) -> Bytes {
        let [a, b, c, d]: Quad = cast(values);
        cast([u8x16::narrow_i16x8(a, b), u8x16::narrow_i16x8(c, d)])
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
        self.narrow(cast(ranks))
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
