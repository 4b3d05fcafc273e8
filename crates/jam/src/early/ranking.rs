//! Reduces priorities to all that matters of them: the order of each cell's edges.

use super::bits::{Bits, Block, Grid, LANES};
use super::priority::{PLANES, Priorities};
use crate::torus::End;
use napkin_search::ones;

/// Where an order keeps whether slot `s` of a cell comes before slot `t`, for `s < t`.
#[inline(always)]
pub const fn pair(s: usize, t: usize) -> usize {
    t * (t - 1) / 2 + s
}

pub const fn pairs(z: usize) -> usize {
    pair(0, z)
}

/// Ranks one layer after another.
pub struct Ranker<'a> {
    grid: &'a Grid,
    priorities: Priorities,
    layer: usize,
    /// The coarse priority at each slot of `layer`.
    planes: Vec<Bits>,
}

impl<'a> Ranker<'a> {
    pub fn new(grid: &'a Grid, priorities: Priorities, first: isize) -> Self {
        let (lattice, layer) = (grid.torus.lattice, grid.torus.wrap(first - 1));
        let mut planes = grid.layers(lattice.slots() * PLANES);
        priorities.fill(layer, &mut planes[..lattice.edges_per_site() * PLANES]);
        Self { grid, priorities, layer, planes }
    }

    /// Writes the next layer's order: for each cell of a site, each block, and each pair of slots.
    #[inline(always)]
    pub fn rank_next<const Z: usize>(&mut self, order: &mut [Bits]) {
        self.advance();
        for (cell, order) in order.iter_mut().enumerate() {
            let blocks = self.grid.blocks();
            let mut planes = [[&[][..]; PLANES]; Z];
            for (plane, bits) in
                planes.as_flattened_mut().iter_mut().zip(&self.planes[cell * Z * PLANES..])
            {
                *plane = &bits.blocks()[..blocks];
            }
            let mut coarse = [[Block::NONE; PLANES]; Z];
            for (block, order) in (0..blocks).zip(order.blocks_mut().chunks_exact_mut(pairs(Z))) {
                for (bits, plane) in coarse.as_flattened_mut().iter_mut().zip(planes.as_flattened())
                {
                    *bits = Block(plane[block]);
                }
                let sites = Block(self.grid.sites.blocks()[block]);
                for t in 1..Z {
                    for s in 0..t {
                        let (before, tied) = compare(&coarse[s], &coarse[t], sites);
                        order[pair(s, t)] = before.0;
                        if tied != Block::NONE {
                            let slots = [cell * Z + s, cell * Z + t];
                            self.break_ties(block, slots, tied, &mut order[pair(s, t)]);
                        }
                    }
                }
            }
        }
    }

    #[inline(always)]
    fn advance(&mut self) {
        let lattice = self.grid.torus.lattice;
        self.layer = self.grid.torus.wrap(self.layer as isize + 1);
        self.copy_to_far_ends(1);
        self.priorities.fill(self.layer, &mut self.planes[..lattice.edges_per_site() * PLANES]);
        self.copy_to_far_ends(0);
    }

    /// Copies priorities to the far ends of the edges that climb this many layers.
    #[inline(always)]
    fn copy_to_far_ends(&mut self, layers: isize) {
        let lattice = self.grid.torus.lattice;
        let (near, far) = self.planes.split_at_mut(lattice.edges_per_site() * PLANES);
        for (index, (near, far)) in near.iter().zip(far).enumerate() {
            let step = lattice.step(index / PLANES);
            if step.layer == layers {
                self.grid.translate(near, step, far);
            }
        }
    }

    #[inline(never)]
    fn break_ties(&self, block: usize, slots: [usize; 2], tied: Block, before: &mut [u64; LANES]) {
        let torus = self.grid.torus;
        for (lane, tied) in tied.0.into_iter().enumerate() {
            for bit in ones(tied).map(usize::from) {
                let site =
                    self.layer * torus.layer_sites() + self.grid.site(block * LANES + lane, bit);
                let [s, t] = slots.map(|slot| self.priorities.fine(torus.edge(End { site, slot })));
                before[lane] |= u64::from(s < t) << bit;
            }
        }
    }
}

/// Among `sites`, where `a` is less than `b`, and where they are equal.
#[inline(always)]
fn compare(a: &[Block; PLANES], b: &[Block; PLANES], sites: Block) -> (Block, Block) {
    let (mut less, mut equal) = (Block::NONE, sites);
    for (&a, &b) in a.iter().zip(b) {
        let decided = (a ^ b) & equal;
        less = less | decided & b;
        equal = equal ^ decided;
    }
    (less, equal)
}
