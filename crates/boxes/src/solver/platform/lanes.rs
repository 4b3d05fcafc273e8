//! SIMD operations on a small graph's edges, with one lane for each edge.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

/// The most edges that a skeleton has.
pub const LANES: usize = 32;

/// A byte for each edge. Those past the last edge mean nothing.
pub type Bytes = [u8; LANES];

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
        bytemuck::cast::<[u64; LANES / 8], _>(std::array::from_fn(|at| words[at].load(Relaxed)))
    }

    /// The index of the first word that has this value, or 0 if none has.
    #[inline(always)]
    fn search(self, words: &[AtomicU64; 4], value: u64) -> usize {
        let is_it = |at: usize| usize::from(words[at].load(Relaxed) == value) << at;
        (0..4).map(is_it).sum::<usize>().trailing_zeros() as usize % 4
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

    /// Moves each value up a lane.
    #[inline(always)]
    fn previous(self, values: &Bytes) -> Bytes {
        std::array::from_fn(|lane| if lane == 0 { 0 } else { values[lane - 1] })
    }

    /// Sorts each run of parallel edges. `parallels` are those that are parallel to the one before.
    #[inline(always)]
    fn sort_runs(self, weights: &mut Bytes, parallels: Edges) {
        let mut pass = parallels;
        while pass != 0 {
            for edge in napkin_search::ones(pass).map(usize::from) {
                let (a, b) = (weights[edge - 1], weights[edge]);
                (weights[edge - 1], weights[edge]) = (a.min(b), a.max(b));
            }
            pass &= pass >> 1;
        }
    }

    /// Whichever is less in the first of `edges` where they differ, or else `b`.
    #[inline(always)]
    fn lesser(self, a: Bytes, b: Bytes, edges: Edges) -> Bytes {
        let (less, more) = (!self.at_least(&a, &b) & edges, !self.at_least(&b, &a));
        if less != 0 && less.trailing_zeros() < more.trailing_zeros() { a } else { b }
    }

    /// The first `edges` weights in unary.
    #[inline(always)]
    fn encode(self, weights: &Bytes, edges: u8) -> Unary {
        encode_scalar(weights, edges)
    }

    /// All ones in each lane whose bit is set.
    #[inline(always)]
    fn lanes_of(self, bits: u32) -> Bytes {
        std::array::from_fn(|lane| u8::MAX * (bits >> lane & 1) as u8)
    }

    /// For each value, how many of the first `count` are less.
    #[inline(always)]
    fn ranks(self, values: &Shorts, count: u8) -> Bytes {
        let mut ranks = [0; LANES];
        for &other in &values[..count.into()] {
            ranks = std::array::from_fn(|lane| ranks[lane] + u8::from(other < values[lane]));
        }
        ranks
    }

    /// A hash of each value together with its lane of the product of a matrix and the values.
    #[inline(always)]
    fn scramble(self, rows: &[Shorts], values: &Shorts) -> Shorts {
        let mut sums = values.map(|value| value.wrapping_mul(SCRAMBLERS[0]));
        for (row, &value) in rows.iter().zip(values) {
            sums = std::array::from_fn(|at| sums[at].wrapping_add(row[at].wrapping_mul(value)));
        }
        let fold = |value: i16| value ^ (value.cast_unsigned() >> 7).cast_signed();
        sums.map(|sum| fold(fold(sum).wrapping_mul(SCRAMBLERS[1])))
    }

    /// Where a floor is above its ceiling, the floor wins.
    #[inline(always)]
    fn clamp(self, values: Shorts, floors: &Shorts, ceilings: &Shorts) -> Shorts {
        std::array::from_fn(|lane| values[lane].min(ceilings[lane]).max(floors[lane]))
    }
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
