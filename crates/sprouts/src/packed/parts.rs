//! Finds the small parts of an assembly that hang on the rest by one spot, their *port*.

use super::assembly::{Assembly, Placed};
use super::canonicaliser::Canonicaliser;
use super::shapes::{ShapeId, Shapes};
use crate::region::{END, FIRST_LABEL, Region};
use napkin_search::ones;
use std::ops::ControlFlow;

/// The most lives of a part, with that of its port.
pub const MOST_PART_LIVES: u16 = 8;

#[derive(Clone, Copy)]
pub struct Part {
    /// A bit for each of its regions in the assembly.
    pub regions: u64,
    pub port: u16,
    /// The sum of its regions' hashes.
    pub fingerprint: u32,
}

impl Part {
    /// Visits the parts that consist of `eligible` regions, not all of them simplified.
    /// It finds none in an assembly with more labels or regions than a word has bits.
    #[inline]
    pub fn each<B>(
        assembly: &Assembly,
        eligible: impl Fn(&Placed) -> bool,
        mut visit: impl FnMut(Self) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let regions = &assembly.regions[..];
        if assembly.label_count > 64 || regions.len() > 64 {
            return ControlFlow::Continue(());
        }
        // Only a port can lie on a region that is not eligible.
        let (mut small, mut changed, mut outer) = (0_u64, 0_u64, 0);
        for (index, placed) in regions.iter().enumerate() {
            let is_small = placed.lives <= MOST_PART_LIVES && eligible(placed);
            small |= u64::from(is_small) << index;
            changed |= u64::from(is_small & !placed.is_simplified) << index;
            outer |= if is_small { 0 } else { placed.spots };
        }
        if changed == 0 {
            return ControlFlow::Continue(());
        }
        for root in ones(small).map(usize::from) {
            let (spots, forced) = (regions[root].spots, regions[root].spots & outer);
            let ports = match forced {
                0 => spots,
                _ if forced.is_power_of_two() => forced,
                _ => 0,
            };
            for port in ones(ports) {
                let part = Self::behind(regions, root, port as u16, small, outer);
                part.filter(|part| part.regions & changed != 0)
                    .into_iter()
                    .try_for_each(&mut visit)?;
            }
        }
        ControlFlow::Continue(())
    }

    /// All that can be reached from the region `root` without passing `port`, if that is a part.
    #[inline]
    fn behind(regions: &[Placed], root: usize, port: u16, small: u64, outer: u64) -> Option<Self> {
        let mut part = Self { regions: 1 << root, port, fingerprint: regions[root].fingerprint };
        let (mut open, mut lives) = (regions[root].spots ^ 1 << port, regions[root].lives);
        while open != 0 {
            let index = ones(small & !part.regions)
                .map(usize::from)
                .find(|&index| regions[index].spots & open != 0)?;
            let next = &regions[index];
            lives += next.lives - (next.spots & open).count_ones() as u16;
            if next.spots & (outer | 1 << port) != 0 || lives > MOST_PART_LIVES {
                return None;
            }
            open ^= next.spots;
            part.regions |= 1 << index;
            part.fingerprint = part.fingerprint.wrapping_add(next.fingerprint);
        }
        Some(part)
    }
}

/// Gives parts their keys. A key is that of a land in which one large region stands for the
/// outside. That region comes first, so the port has the label 0.
pub struct PartKeys {
    outside: ShapeId,
}

impl PartKeys {
    pub fn new(shapes: &Shapes) -> Self {
        Self { outside: shapes.intern(&Self::outside(), &mut Vec::new()) }
    }

    fn outside() -> Region {
        Region { untouched: MOST_PART_LIVES, symbols: vec![FIRST_LABEL, END], genus: 0 }
    }

    /// `land` is a buffer.
    #[inline]
    pub fn of<'a>(
        &self,
        (assembly, part): (&Assembly, Part),
        land: &mut Assembly,
        canonicaliser: &'a mut Canonicaliser,
        shapes: &Shapes,
    ) -> &'a [u8] {
        land.set_subset(assembly, part.regions);
        land.place(self.outside, [part.port].into_iter(), shapes);
        canonicaliser.whole(land, shapes)
    }

    /// The key of a rule's side.
    pub fn of_regions(regions: &[Region], shapes: &Shapes) -> Box<[u8]> {
        let mut land = Assembly::default();
        land.set_regions(&[regions, &[Self::outside()]].concat(), shapes);
        Canonicaliser::default().whole(&land, shapes).into()
    }
}
