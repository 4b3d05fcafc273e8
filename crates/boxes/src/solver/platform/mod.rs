//! Memory and vector instructions. All of the solver's `unsafe` code is here.

mod arena;
#[cfg(target_arch = "x86_64")]
mod avx2;
mod bucket;
mod free_list;
mod lanes;
mod memory;
#[cfg(any(test, not(target_arch = "x86_64")))]
mod portable;

pub use arena::{Arena, CachePadded, LEAST_BYTES, MOST_BYTES, store_bytes, words_for};
pub use bucket::{Bucket, FLAG_BITS, SPARE_BITS, WAYS};
pub use free_list::FreeList;
pub use lanes::{Bytes, Edges, LANES, Lanes, Row, Scalar, Shorts, first_edges, first_lanes};
pub use memory::{PAGE_BYTES, PAGE_WORDS, Page, prefetch, prefetch_or_load};

/// The fastest lanes that processors of this kind may have.
#[cfg(target_arch = "x86_64")]
pub type Vectors = avx2::Avx2;
#[cfg(not(target_arch = "x86_64"))]
pub type Vectors = portable::Portable;

#[cfg(test)]
mod tests {
    use super::*;
    use std::array::from_fn;

    /// The results of every operation on some random operands.
    fn results(lanes: impl Lanes, seed: u64) -> impl std::fmt::Debug {
        let mut rng = fastrand::Rng::with_seed(seed);
        let [a, b, order]: [Bytes; 3] =
            [rng.u8(1..), 3, LANES as u8].map(|end| from_fn(|_| rng.u8(..end)));
        let rows: [Shorts; 5] = from_fn(|_| from_fn(|_| rng.i16(..) >> (seed % 16)));
        let (edges, count) = (rng.u32(..) & !1, rng.u8(..=LANES as u8));
        // The entries differ from the key in their spare coins, and some in more than that.
        let (code, skeleton) = (rng.u64(..), rng.u32(..));
        let bucket: Bucket = [
            from_fn(|_| (code ^ rng.u64(..3 << (SPARE_BITS - 1))).into()),
            from_fn(|_| (u64::from(skeleton) << 32 ^ rng.u64(..3 << 31)).into()),
        ];
        let mask = lanes.lanes_of(edges);
        (
            [
                lanes.sort_runs(a, edges),
                lanes.gather(&a, order),
                lanes.previous(&a),
                lanes.next(&a),
                lanes.above(a, b[0]),
                lanes.narrow(rows[0]),
            ],
            [lanes.add(a, order), lanes.min(a, b), lanes.max(a, b), lanes.select(mask, a, b)],
            (
                lanes.greatest(a),
                lanes.splat(count),
                lanes.best_bounds(&bucket, code, skeleton, [-900; 2], 3),
            ),
            [mask, lanes.ranks(&rows[0], count)],
            [lanes.at_least(&a, &b), lanes.equal(&a, &b)],
            [lanes.scramble(&rows, &rows[1]), lanes.clamp(rows[2], &rows[3], &rows[4])],
            [a, b, order.map(|weight| weight % 9)]
                .map(|weights| Some(lanes.encode(&weights, count)).filter(|unary| unary.len < 64)),
        )
    }

    #[test]
    fn vectors_give_the_results_that_scalar_code_defines() {
        let text = |results: &dyn std::fmt::Debug| format!("{results:?}");
        for seed in 0..500 {
            let expected = text(&results(Scalar, seed));
            let portable = portable::Portable::detect().map(|lanes| text(&results(lanes, seed)));
            let native = Vectors::detect().map(|lanes| text(&results(lanes, seed)));
            [portable, native].iter().flatten().for_each(|found| assert_eq!(found, &expected));
        }
    }
}
