//! SIMD operations on a small graph's edges, with one lane for each edge.

use super::bucket::{Bucket, best_bounds};
use std::array::from_fn;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

/// The most edges that a skeleton has.
pub const LANES: usize = 32;

/// A byte for each edge. Those past the last edge mean nothing.
pub type Bytes = [u8; LANES];

/// The words that hold [`Bytes`].
pub type Row = [AtomicU64; LANES / 8];

/// A number for each edge or vertex.
pub type Shorts = [i16; LANES];

/// Odd multipliers for [`Lanes::scramble`].
pub const SCRAMBLERS: [i16; 2] = [0x4e35, 0x2c6b];

/// A set of edges, a bit for each.
pub type Edges = u32;

#[inline(always)]
pub fn first_edges(count: u8) -> Edges {
    ((1_u64 << count) - 1) as Edges
}

/// Weights in unary, the first in the lowest bits: a 1, then a 0 for each coin.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Unary {
    pub bits: u64,
    /// If this is 64 or more, the bits mean nothing.
    pub len: u32,
}

/// The default methods are portable and define the results. An override must give the same.
pub trait Lanes: Copy {
    /// Runs a job whose code may use the instructions that these lanes need.
    #[inline(always)]
    fn enable<T>(self, job: impl FnOnce() -> T) -> T {
        job()
    }

    /// The bytes of the first four words.
    #[inline(always)]
    fn load(self, words: &[AtomicU64]) -> Bytes {
        let words = &words[..LANES / 8];
        bytemuck::cast::<[u64; LANES / 8], _>(from_fn(|at| words[at].load(Relaxed)))
    }

    /// See [`best_bounds`].
    #[inline(always)]
    fn best_bounds(
        self,
        bucket: &Bucket,
        code: u64,
        skeleton: u32,
        known: [i16; 2],
        slope: i16,
    ) -> [i16; 2] {
        best_bounds(bucket, code, skeleton, known, slope)
    }

    /// Lane `i` of the result is lane `order[i]` of `values`.
    #[inline(always)]
    fn gather(self, values: &Bytes, order: Bytes) -> Bytes {
        order.map(|lane| values[usize::from(lane) % LANES])
    }

    #[inline(always)]
    fn at_least(self, values: &Bytes, least: &Bytes) -> Edges {
        (0..LANES).map(|lane| Edges::from(values[lane] >= least[lane]) << lane).sum()
    }

    #[inline(always)]
    fn equal(self, a: &Bytes, b: &Bytes) -> Edges {
        self.at_least(a, b) & self.at_least(b, a)
    }

    #[inline(always)]
    fn splat(self, value: u8) -> Bytes {
        [value; LANES]
    }

    /// Sums that wrap round.
    #[inline(always)]
    fn add(self, a: Bytes, b: Bytes) -> Bytes {
        from_fn(|lane| a[lane].wrapping_add(b[lane]))
    }

    #[inline(always)]
    fn sub(self, a: Bytes, b: Bytes) -> Bytes {
        from_fn(|lane| a[lane].wrapping_sub(b[lane]))
    }

    #[inline(always)]
    fn and(self, a: Bytes, b: Bytes) -> Bytes {
        from_fn(|lane| a[lane] & b[lane])
    }

    #[inline(always)]
    fn min(self, a: Bytes, b: Bytes) -> Bytes {
        from_fn(|lane| a[lane].min(b[lane]))
    }

    #[inline(always)]
    fn max(self, a: Bytes, b: Bytes) -> Bytes {
        from_fn(|lane| a[lane].max(b[lane]))
    }

    /// Lanes of `a` where `mask` has all ones, and of `b` where it is 0.
    #[inline(always)]
    fn select(self, mask: Bytes, a: Bytes, b: Bytes) -> Bytes {
        from_fn(|lane| a[lane] & mask[lane] | b[lane] & !mask[lane])
    }

    #[inline(always)]
    fn greatest(self, values: Bytes) -> u8 {
        values.into_iter().fold(0, u8::max)
    }

    /// Each value clamped to a byte.
    #[inline(always)]
    fn narrow(self, values: Shorts) -> Bytes {
        values.map(|value| value.clamp(0, u8::MAX.into()) as u8)
    }

    /// A value in one lane, and zeros in the others.
    #[inline(always)]
    fn only(self, lane: u8, value: u8) -> Bytes {
        static ONE_LANE: [Bytes; LANES] = {
            let (mut rows, mut lane) = ([[0; _]; _], 0);
            while lane < LANES {
                rows[lane][lane] = u8::MAX;
                lane += 1;
            }
            rows
        };
        self.and(ONE_LANE[usize::from(lane) % LANES], self.splat(value))
    }

    /// Moves each value up a lane.
    #[inline(always)]
    fn previous(self, values: &Bytes) -> Bytes {
        from_fn(|lane| if lane == 0 { 0 } else { values[lane - 1] })
    }

    /// Moves each value down a lane.
    #[inline(always)]
    fn next(self, values: &Bytes) -> Bytes {
        from_fn(|lane| values.get(lane + 1).copied().unwrap_or(0))
    }

    /// All ones in each lane whose value is above `limit`, as signed bytes.
    #[inline(always)]
    fn above(self, values: Bytes, limit: u8) -> Bytes {
        values.map(|value| u8::MAX * u8::from(value.cast_signed() > limit.cast_signed()))
    }

    /// Sorts pairs of neighbours, whose second lanes are set in `seconds`. A longer run that is
    /// sorted already stays so.
    #[inline(always)]
    fn sort_pairs(self, values: Bytes, seconds: Bytes) -> Bytes {
        let raised = self.max(values, self.and(self.previous(&values), seconds));
        self.select(self.next(&seconds), self.min(values, self.next(&values)), raised)
    }

    /// Sorts each run of parallel edges. `parallels` are those that are parallel to the one before.
    #[inline(always)]
    fn sort_runs(self, mut weights: Bytes, parallels: Edges) -> Bytes {
        const EVEN: Edges = 0x5555_5555;
        let [even, odd] = [self.lanes_of(parallels & EVEN), self.lanes_of(parallels & !EVEN)];
        weights = self.sort_pairs(weights, even);
        loop {
            weights = self.sort_pairs(self.sort_pairs(weights, odd), even);
            if parallels & !self.at_least(&weights, &self.previous(&weights)) == 0 {
                return weights;
            }
        }
    }

    /// Whether `a` is less than `b` in the first of `edges` where they differ.
    #[inline(always)]
    fn precedes(self, a: &Bytes, b: &Bytes, edges: Edges) -> bool {
        let differing = edges & !self.equal(a, b);
        differing & differing.wrapping_neg() & self.at_least(b, a) != 0
    }

    /// One or the other, without a branch.
    #[inline(always)]
    fn choose(self, is_first: bool, a: Bytes, b: Bytes) -> Bytes {
        self.select(self.splat(u8::MAX * u8::from(is_first)), a, b)
    }

    /// The first `edges` weights in unary.
    #[inline(always)]
    fn encode(self, weights: &Bytes, edges: u8) -> Unary {
        encode_scalar(weights, edges)
    }

    /// All ones in each lane whose bit is set.
    #[inline(always)]
    fn lanes_of(self, bits: u32) -> Bytes {
        from_fn(|lane| u8::MAX * (bits >> lane & 1) as u8)
    }

    /// For each value, how many of the first `count` are less.
    #[inline(always)]
    fn ranks(self, values: &Shorts, count: u8) -> Bytes {
        let mut ranks = [0; LANES];
        for &other in &values[..count.into()] {
            ranks = from_fn(|lane| ranks[lane] + u8::from(other < values[lane]));
        }
        ranks
    }

    /// A hash of each value together with its lane of the product of a matrix and the values.
    #[inline(always)]
    fn scramble(self, rows: &[Shorts], values: &Shorts) -> Shorts {
        let mut sums = values.map(|value| value.wrapping_mul(SCRAMBLERS[0]));
        for (row, &value) in rows.iter().zip(values) {
            sums = from_fn(|at| sums[at].wrapping_add(row[at].wrapping_mul(value)));
        }
        let fold = |value: i16| value ^ (value.cast_unsigned() >> 7).cast_signed();
        sums.map(|sum| fold(fold(sum).wrapping_mul(SCRAMBLERS[1])))
    }

    /// Where a floor is above its ceiling, the floor wins.
    #[inline(always)]
    fn clamp(self, values: Shorts, floors: &Shorts, ceilings: &Shorts) -> Shorts {
        from_fn(|lane| values[lane].min(ceilings[lane]).max(floors[lane]))
    }
}

/// All ones in the first `count` lanes.
#[inline(always)]
pub fn first_lanes(count: u8) -> &'static Bytes {
    static WINDOW: [[u8; 256]; 2] = [[u8::MAX; _], [0; _]];
    &WINDOW.as_flattened()[256 - usize::from(count)..].as_chunks().0[0]
}

pub fn encode_scalar(weights: &Bytes, edges: u8) -> Unary {
    weights[..edges.into()].iter().fold(Unary::default(), |Unary { bits, len }, &weight| Unary {
        bits: bits | 1_u64.wrapping_shl(len),
        len: len + 1 + u32::from(weight),
    })
}

/// Lanes that every processor has.
#[derive(Clone, Copy)]
pub struct Scalar;

impl Lanes for Scalar {}
