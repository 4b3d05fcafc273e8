//! The order in which edges are tried. A priority is twelve coarse bits, made a plane at a time,
//! and then 64 fine ones, made only to break a tie. No two edges have the same fine bits.

use super::bits::{Bits, Block, Grid, LANES};
use crate::key::{Key, Purpose};

/// The number of coarse bits. One more would cost more than breaking the ties that it avoids.
pub const PLANES: usize = 12;

#[derive(Clone, Copy)]
pub struct Priorities {
    coarse: Key,
    fine: Key,
}

impl Priorities {
    pub fn new(run: Key) -> Self {
        Self { coarse: run.to(Purpose::CoarsePriority), fine: run.to(Purpose::FinePriority) }
    }

    /// The coarse bits of the edges that a layer owns: for each slot, the planes from the highest.
    #[inline(always)]
    pub fn fill(self, layer: usize, planes: &mut [Bits]) {
        let mut stream = Xoshiro::new(self.coarse.at(layer as u64));
        for plane in planes {
            for block in plane.blocks_mut() {
                *block = stream.next().0;
            }
        }
    }

    pub fn fine(self, edge: usize) -> u64 {
        self.fine.at(edge as u64).bits()
    }

    /// Every edge, in order of priority.
    pub fn order(self, grid: &Grid) -> Vec<u32> {
        let (torus, owned) = (grid.torus, grid.torus.lattice.edges_per_site());
        let (mut planes, mut ranked) = (grid.layers(owned * PLANES), Vec::new());
        ranked.reserve_exact(torus.edges());
        for layer in 0..torus.side {
            self.fill(layer, &mut planes);
            for site in layer * torus.layer_sites()..(layer + 1) * torus.layer_sites() {
                let [x, y, _] = torus.place(site);
                let bit = |plane: &Bits| plane.words()[y * grid.row_words + x / 64] >> (x % 64) & 1;
                for (edge, planes) in (site * owned..).zip(planes.chunks(PLANES)) {
                    let coarse = planes.iter().fold(0, |high, plane| high << 1 | bit(plane));
                    ranked.push((coarse as u16, self.fine(edge), edge as u32));
                }
            }
        }
        ranked.sort_unstable();
        ranked.iter().map(|&(.., edge)| edge).collect()
    }
}

/// Blackman and Vigna's xoshiro256++, a separate one in each lane.
struct Xoshiro([Block; 4]);

impl Xoshiro {
    /// The compiler vectorises [`Self::next`] only if all of this is inlined, which `array::from_fn`
    /// may not be.
    #[inline(always)]
    fn new(key: Key) -> Self {
        let mut state = [[0; LANES]; 4];
        for (word, index) in state.as_flattened_mut().iter_mut().zip(0..) {
            *word = key.at(index).bits();
        }
        let [a, b, c, d] = state;
        Self([Block(a), Block(b), Block(c), Block(d)])
    }

    #[inline(always)]
    fn next(&mut self) -> Block {
        let [a, b, c, d] = self.0;
        let sum = a.zip(d, u64::wrapping_add);
        let result = sum.map(|word| word.rotate_left(23)).zip(a, u64::wrapping_add);
        let (c, d) = (c ^ a, d ^ b);
        self.0 = [a ^ d, b ^ c, c ^ b.map(|word| word << 17), d.map(|word| word.rotate_left(45))];
        result
    }
}
