//! A ring buffer with a mouth for each edge that the sweep may have met at one end only.

use super::mouths::Mouths;
use crate::census::MOST_Z;
use crate::geometry::{End, Geometry};
use crate::lattice::MOST_CELLS;
use crate::mask::PLACES;
use std::ops::Range;

pub struct Window {
    first: u32,
    mask: u32,
    z: u32,
    /// An edge is numbered by its earlier site and its link. By a cell's number within its site and
    /// its slot, this is twice that number, less z times the cell's.
    offsets: Box<[[u32; MOST_Z]; MOST_CELLS]>,
}

impl Window {
    /// The mouths that it needs, if [`PLACES`] cells are admitted at a time.
    pub fn mouths(geometry: &Geometry) -> usize {
        let links = &geometry.lattice.unit_cell().links;
        let longest = links.iter().map(|link| geometry.stride(link.offset).unsigned_abs()).max();
        let sites = longest.unwrap_or(0).min(geometry.sites()) + PLACES + 1;
        (sites * links.len()).next_power_of_two()
    }

    #[inline(always)]
    pub fn new(geometry: &Geometry, first: u32) -> Self {
        let (unit, z) = (geometry.lattice.unit_cell(), geometry.lattice.z());
        let mut offsets = Box::new([[0; MOST_Z]; MOST_CELLS]);
        for (kind, slots) in unit.slots.iter().enumerate() {
            for (offset, slot) in offsets[kind].iter_mut().zip(slots) {
                let link = slot.owned.or(unit.slots[slot.to][slot.mate].owned).unwrap_or_default();
                let back = geometry.stride(slot.offset).min(0) * unit.links.len() as isize;
                *offset = (2 * (back + link as isize) - (kind * z) as isize) as u32;
            }
        }
        Self { first, mask: Self::mouths(geometry) as u32 - 1, z: z as u32, offsets }
    }

    /// Makes some edges tunnels of no cells.
    #[inline(always)]
    pub fn admit(&self, mut edges: Range<usize>, mouths: &mut Mouths) {
        while !edges.is_empty() {
            let start = edges.start as u32 & self.mask;
            let count = (edges.len() as u32).min(self.mask - start + 1);
            mouths.reset(self.first + start, count);
            edges.start += count as usize;
        }
    }

    /// That of an edge that stays within the rim. `kind` is its cell's number within its site.
    #[inline(always)]
    pub fn mouth(&self, End { cell, slot }: End, kind: usize) -> u32 {
        let offset = self.offsets[kind % MOST_CELLS][slot % MOST_Z];
        let edge = (cell as u32).wrapping_mul(self.z).wrapping_add(offset) / 2;
        self.first + (edge & self.mask)
    }
}
