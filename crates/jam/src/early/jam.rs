//! A jammed lattice, with a byte for each site.

use super::bits::{Bits, Grid};
use super::priority::Priorities;
use crate::census::Cells;
use crate::key::Key;
use crate::state::State;
use crate::torus::{End, Torus};

#[derive(Debug)]
pub struct Jam {
    pub torus: Torus,
    /// For each site, a bit for each slot whose edge is free.
    pub free: Vec<u8>,
}

impl Jam {
    /// Plays the early game an edge at a time, and tells `drawn` of each.
    pub fn one_by_one(torus: Torus, run: Key, mut drawn: impl FnMut(usize)) -> Self {
        let mut jam = Self { torus, free: vec![(1 << torus.lattice.slots()) - 1; torus.sites()] };
        for edge in Priorities::new(run).order(&Grid::new(torus)) {
            let ends = torus.ends(edge as usize);
            if ends.iter().all(|&end| jam.free_around(end) > 2) {
                ends.iter().for_each(|end| jam.free[end.site] &= !(1 << end.slot));
                drawn(edge as usize);
            }
        }
        jam
    }

    /// The number of free edges of an end's cell.
    fn free_around(&self, end: End) -> usize {
        (self.free[end.site] & self.torus.lattice.cell_of(end.slot)).count_ones() as usize
    }

    pub fn cells(&self) -> Cells {
        let (lattice, mut cells) = (self.torus.lattice, Cells::new(self.torus.lattice.z()));
        for site in 0..self.free.len() {
            for slot in (0..lattice.slots()).step_by(lattice.z()) {
                cells.with_drawn[lattice.z() - self.free_around(End { site, slot })] += 1;
            }
        }
        cells
    }

    pub fn state(self) -> State {
        let z = self.torus.lattice.z();
        State::new(self.torus.geometry(), |site, cell| self.free[site] >> (cell * z) & !(!0 << z))
    }

    /// Turns the bits of a settled layer into its bytes.
    #[inline(always)]
    pub(super) fn write_layer(grid: &Grid, offered: &[Bits], accepted: &[Bits], free: &mut [u8]) {
        let words = free.chunks_mut(grid.torus.side).flat_map(|row| row.chunks_mut(64));
        for (word, sites) in words.enumerate() {
            let mut bytes = [0; 8];
            for (slot, (offered, accepted)) in offered.iter().zip(accepted).enumerate() {
                let is_free = !(offered.words()[word] & accepted.words()[word]);
                for (bytes, eight) in bytes.iter_mut().zip(is_free.to_le_bytes()) {
                    *bytes |= SPREAD[usize::from(eight)] << slot;
                }
            }
            sites.copy_from_slice(&bytes.map(u64::to_le_bytes).as_flattened()[..sites.len()]);
        }
    }
}

/// Each bit of a byte, moved to the bottom of a byte of its own.
static SPREAD: [u64; 256] = {
    let (mut table, mut byte) = ([0; 256], 1);
    while byte < 256 {
        table[byte] = table[byte >> 1] << 8 | (byte & 1) as u64;
        byte += 1;
    }
    table
};
