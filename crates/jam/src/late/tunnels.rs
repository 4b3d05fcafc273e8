//! Contracts a jammed lattice to its defects and the tunnels between them.

use super::network::{Mouth, Network};
use crate::early::Jam;
use crate::monitor::Monitor;
use crate::torus::{End, Torus};
use napkin_game::Stop;

/// Marks a site from which a step may wrap round. Slots use only the six bits below it.
const AT_RIM: u8 = 1 << 7;
/// Sites are numbered in groups that one word holds.
const GROUP: usize = 8;

struct Tracer {
    torus: Torus,
    /// The free slots of tunnel cells that no walk has passed through.
    unwalked: Vec<u8>,
    /// The free slots of defects, which are the mouths of tunnels.
    mouths: Vec<[u8; GROUP]>,
    /// The number of mouths before each group.
    ranks: Vec<u32>,
    slots: [Slot; 8],
}

/// What a walk needs to know on leaving by a slot.
#[derive(Clone, Copy, Default)]
struct Slot {
    /// The change in the site's number, away from the rim.
    stride: isize,
    mate: usize,
    /// The slots of the cell that it enters.
    cell: u8,
}

/// The work, for a [`Monitor`], of tracing one site.
pub const WORK: usize = 20;

pub fn trace(jam: Jam, monitor: &Monitor) -> Result<Network, Stop> {
    let mut tracer = Tracer::new(jam);
    let (torus, mut network) =
        (tracer.torus, Network { mouths: tracer.blank_mouths(), rings: Vec::new() });
    let mut near = 0;
    for group in 0..tracer.mouths.len() {
        for end in ends(group, tracer.mouths[group]) {
            if network.mouths[near].length == 0 {
                let (far, length) = tracer.walk(end);
                network.join(near as u32, tracer.rank(far), length);
            }
            near += 1;
        }
        if group % (1 << 12) == 0 {
            monitor.advance(WORK * (torus.sites() - group * GROUP).min(GROUP << 12))?;
        }
    }
    // No walk from a defect reaches a ring.
    for group in 0..tracer.mouths.len() {
        while let Some(end) = ends(group, tracer.unwalked.as_chunks().0[group]).next() {
            network.rings.push(tracer.walk(end).1);
        }
    }
    Ok(network)
}

/// The slots that are set in a group of sites.
fn ends(group: usize, sites: [u8; GROUP]) -> impl Iterator<Item = End> {
    let mut bits = u64::from_le_bytes(sites) & !u64::from_le_bytes([AT_RIM; GROUP]);
    std::iter::from_fn(move || {
        let bit = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(End { site: group * GROUP + bit / 8, slot: bit % 8 })
    })
}

impl Tracer {
    fn new(Jam { torus, mut free }: Jam) -> Self {
        let lattice = torus.lattice;
        let of_defects: [u8; 256] = std::array::from_fn(|site| {
            let cells = (0..lattice.slots()).map(|slot| site as u8 & lattice.cell_of(slot));
            cells.filter(|cell| cell.count_ones() > 2).fold(0, |all, cell| all | cell)
        });
        free.reserve_exact(GROUP);
        free.resize(torus.sites().next_multiple_of(GROUP), 0);
        let take_mouths = |sites: &mut [u8; GROUP]| {
            let mouths = sites.map(|site| of_defects[usize::from(site)]);
            *sites = (u64::from_le_bytes(*sites) ^ u64::from_le_bytes(mouths)).to_le_bytes();
            mouths
        };
        let mouths: Vec<_> = free.as_chunks_mut().0.iter_mut().map(take_mouths).collect();
        let mut ranks = vec![0; mouths.len() + 1];
        for (group, &mouths) in mouths.iter().enumerate() {
            ranks[group + 1] = ranks[group] + u64::from_le_bytes(mouths).count_ones();
        }
        mark_rim(torus, &mut free);

        let mut slots = [Slot::default(); 8];
        for (index, slot) in slots.iter_mut().enumerate().take(lattice.slots()) {
            let (step, mate) = (lattice.step(index), lattice.mate(index));
            let stride =
                step.x + step.y * torus.side as isize + step.layer * torus.layer_sites() as isize;
            *slot = Slot { stride, mate, cell: lattice.cell_of(mate) };
        }
        Self { torus, unwalked: free, mouths, ranks, slots }
    }

    /// Every mouth, with its defect set but not yet its tunnel.
    fn blank_mouths(&self) -> Vec<Mouth> {
        let lattice = self.torus.lattice;
        let mut mouths = Vec::with_capacity(self.ranks[self.mouths.len()] as usize);
        for (group, sites) in self.mouths.iter().enumerate() {
            mouths.extend(ends(group, *sites).map(|End { site, slot }| {
                let defect = sites[site % GROUP] & lattice.cell_of(slot);
                let place = (defect & !(!0 << slot)).count_ones();
                Mouth::blank(place as u8, defect.count_ones() as u8)
            }));
        }
        mouths
    }

    fn rank(&self, End { site, slot }: End) -> u32 {
        let before = !(!0 << (site % GROUP * 8 + slot));
        self.ranks[site / GROUP]
            + (u64::from_le_bytes(self.mouths[site / GROUP]) & before).count_ones()
    }

    /// Leaves by a slot and follows the tunnel, marking its cells as walked. Returns its far end
    /// and its length.
    fn walk(&mut self, mut end: End) -> (End, u32) {
        let (mut here, mut length) = (self.unwalked[end.site], 0);
        loop {
            let Slot { stride, mate, cell } = self.slots[end.slot % 8];
            let site = match here & AT_RIM {
                0 => end.site.wrapping_add_signed(stride),
                _ => self.torus.across(end).site,
            };
            here = self.unwalked[site];
            let exit = here & cell & !(1 << mate);
            if exit == 0 {
                return (End { site, slot: mate }, length);
            }
            self.unwalked[site] = here & !cell;
            end = End { site, slot: exit.trailing_zeros() as usize };
            length += 1;
        }
    }
}

fn mark_rim(torus: Torus, sites: &mut [u8]) {
    let is_rim = |coordinate| coordinate == 0 || coordinate == torus.side - 1;
    for (row, sites) in
        sites.chunks_exact_mut(torus.side).take(torus.side * torus.rows()).enumerate()
    {
        let [_, y, layer] = torus.place(row * torus.side);
        let is_all_rim = is_rim(layer) || torus.rows() > 1 && is_rim(y);
        let apart = if is_all_rim { 1 } else { torus.side - 1 };
        sites.iter_mut().step_by(apart).for_each(|site| *site |= AT_RIM);
    }
}
