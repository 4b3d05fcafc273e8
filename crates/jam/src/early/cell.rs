//! The rule of one cell, for a block of cells at once.
//!
//! An edge is *offered* to a cell if the cell on its other side would draw it. A cell *accepts* an
//! edge unless b earlier ones were offered. An edge is drawn when both its cells accept it.

use super::bits::{Bits, Block, LANES};
use super::ranking::{pair, pairs};

/// Repeats a block for each slot of a cell. The compiler leaves such loops rolled up, and then
/// works out at run time where each pair of slots is.
macro_rules! for_each_slot {
    (|$slot:ident| $body:block) => {
        for_each_slot!($slot $body 0 1 2 3 4 5)
    };
    ($slot:ident $body:block $($number:literal)*) => {$({
        let $slot: usize = $number;
        if $slot < Z $body
    })*};
}

/// Works out what one kind of cell accepts throughout a layer.
#[inline(always)]
pub fn accept<const Z: usize>(sites: &Bits, order: &Bits, offered: &[Bits], accepted: &mut [Bits]) {
    let sites = sites.blocks();
    let offered: [_; Z] = std::array::from_fn(|slot| &offered[slot].blocks()[..sites.len()]);
    let Some(accepted) = accepted.first_chunk_mut::<Z>() else { return };
    let accepted = accepted.each_mut().map(|bits| &mut bits.blocks_mut()[..sites.len()]);
    for (block, order) in (0..sites.len()).zip(order.blocks().chunks_exact(pairs(Z))) {
        // Left alone, the compiler vectorises across blocks too, by gathering them word by word.
        std::hint::black_box(());
        let mut offers = [Block::NONE; Z];
        for_each_slot!(|slot| { offers[slot] = Block(offered[slot][block]) });
        for_each_slot!(|slot| {
            accepted[slot][block] = (Block(sites[block]) & !is_full_before(slot, order, &offers)).0;
        });
    }
}

/// Where at least b earlier edges were offered. A cell has z − 1 other edges, so b is all but one.
#[inline(always)]
fn is_full_before<const Z: usize>(
    slot: usize,
    order: &[[u64; LANES]],
    offers: &[Block; Z],
) -> Block {
    let mut so_far = (Block::ALL, Block::ALL);
    for_each_slot!(|other| {
        if other != slot {
            let order = Block(order[pair(other.min(slot), other.max(slot))]);
            let counts = offers[other] & if other < slot { order } else { !order };
            let (all, all_but_one) = so_far;
            so_far = (all & counts, all_but_one & counts | all);
        }
    });
    so_far.1
}

/// Adds to the counts of cells with at least 0 to b drawn edges. A cell draws its first b offers.
#[inline(always)]
pub fn count<const Z: usize>(sites: &Bits, offered: &[Bits], at_least: &mut [u64]) {
    for (block, &sites) in sites.blocks().iter().enumerate() {
        let mut reached = [Block::NONE; Z];
        reached[0] = Block(sites);
        for offered in &offered[..Z] {
            let offer = Block(offered.blocks()[block]);
            for count in (1..=Z - 2).rev() {
                reached[count] = reached[count] | reached[count - 1] & offer;
            }
        }
        for count in 0..=Z - 2 {
            at_least[count] += reached[count].count();
        }
    }
}
