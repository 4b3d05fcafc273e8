//! Works out the key of a small node.

use super::store::Store;
use crate::solver::platform::{Bytes, LANES, Lanes, first_edges, first_lanes};
use crate::solver::repr::{Key, LONG, LooseSet, MOST_SPARE, Skeleton};

/// The first two long edges give up their spare coins. The family's code is then the number of its
/// loose set above its weights in unary. Weights that do not fit are interned.
#[inline(always)]
pub fn position_key(
    lanes: impl Lanes,
    store: &Store,
    skeleton: Skeleton,
    weights: &Bytes,
    loose: LooseSet,
) -> Key {
    let long = lanes.at_least(weights, &lanes.splat(LONG)) & first_edges(skeleton.edges);
    let [first, second] = [long, long & long.wrapping_sub(1)].map(|own| own.trailing_zeros() as u8);
    let beyond = lanes.sub(lanes.max(*weights, lanes.splat(LONG)), lanes.splat(LONG));
    let spares = lanes.and(lanes.and(beyond, lanes.splat(MOST_SPARE)), *first_lanes(second + 1));
    let rest = lanes.sub(*weights, spares);
    // An edge that is missing has the number `LANES`, and no coins.
    let spares: [u8; 2 * LANES] = bytemuck::cast([spares, [0; LANES]]);
    let spare = |edge: u8| u16::from(spares[usize::from(edge)]);
    let spare = u16::from(loose.spare) << 8 | spare(first) << 4 | spare(second);
    let (unary, prefix) = (lanes.encode(&rest, skeleton.edges), u64::from(loose.family) << 1 | 1);
    let family = match unary.len < prefix.leading_zeros() {
        true => prefix << unary.len | unary.bits,
        false => long_code(store, rest, skeleton.edges, loose),
    };
    Key::new(skeleton.id, family, spare)
}

#[cold]
fn long_code(store: &Store, weights: Bytes, edges: u8, loose: LooseSet) -> u64 {
    let number = store.long_weights.intern(&weights[..edges.into()]);
    1 << 63 | u64::from(loose.family) << 32 | u64::from(number)
}
