//! Splits an assembly into lands and writes each one's key.
//!
//! A key spells its land out in full, so equal keys are always equal lands. The colours only choose
//! among spellings; where they tie by bad luck, one land gets two keys and is searched twice.

use super::assembly::{Assembly, write_number};
use super::shapes::Shapes;
use napkin_search::intern::mix;
use std::cmp::Ordering;

const NONE: u16 = u16::MAX;

#[derive(Clone, Copy, Default)]
struct Slot {
    region: u16,
    /// The slot on the spot's other side.
    partner: u16,
    /// Says what lies beyond the spot, until the spot is named; then it is the name.
    rank: u64,
    colour: u64,
}

impl Slot {
    /// Keeps the ranks of unnamed spots above all names.
    const UNNAMED: u64 = 1 << 63;
}

#[derive(Clone, Copy, Default)]
struct Node {
    colour: u64,
    reached: bool,
}

#[derive(Default)]
pub struct Canonicaliser {
    slots: Vec<Slot>,
    nodes: Vec<Node>,
    first_slot: Vec<u16>,
    queue: Vec<u16>,
    order: Vec<u16>,
    trial: Vec<u16>,
    key: Vec<u8>,
}

impl Canonicaliser {
    /// Calls `visit` with the key of each land, and the land's regions as indexes into the assembly.
    pub fn each_land(
        &mut self,
        assembly: &Assembly,
        shapes: &Shapes,
        mut visit: impl FnMut(&[u8], &[u16]),
    ) {
        let mut left = self.prepare(assembly, shapes);
        while left > 0 {
            self.key.clear();
            self.spell(0, assembly, shapes);
            visit(&self.key, &self.queue);
            left -= self.queue.len();
        }
    }

    /// One key for all the lands.
    pub fn whole(&mut self, assembly: &Assembly, shapes: &Shapes) -> &[u8] {
        let (mut left, mut names) = (self.prepare(assembly, shapes), 0);
        self.key.clear();
        while left > 0 {
            names = self.spell(names, assembly, shapes);
            left -= self.queue.len();
        }
        &self.key
    }

    /// Returns the number of regions.
    #[inline]
    fn prepare(&mut self, assembly: &Assembly, shapes: &Shapes) -> usize {
        self.pair_slots(assembly, shapes);
        self.colour(assembly, shapes);
        assembly.regions.len()
    }

    fn pair_slots(&mut self, assembly: &Assembly, shapes: &Shapes) {
        self.slots.resize(assembly.labels.len().max(self.slots.len()), Slot::default());
        self.first_slot.clear();
        self.first_slot.resize(assembly.label_count.into(), NONE);
        for (region, placed) in assembly.regions.iter().enumerate() {
            for (slot, port) in placed.slots().zip(&shapes.detail(shapes.get(placed.shape)).ports) {
                let first = &mut self.first_slot[usize::from(assembly.labels[slot])];
                self.slots[slot] =
                    Slot { region: region as u16, partner: *first, rank: port.colour, colour: 0 };
                match *first {
                    NONE => *first = slot as u16,
                    partner => self.slots[usize::from(partner)].partner = slot as u16,
                }
            }
        }
    }

    /// Two rounds of colour refinement. Regions with more lives get greater colours.
    fn colour(&mut self, assembly: &Assembly, shapes: &Shapes) {
        let slots = &mut self.slots[..];
        self.nodes.clear();
        for placed in &assembly.regions {
            let first = placed.slots().start;
            let mut sum = 0u64;
            for (slot, port) in placed.slots().zip(&shapes.detail(shapes.get(placed.shape)).ports) {
                let far = |slot: usize| slots[usize::from(slots[slot].partner)].rank;
                let [before, after] = port.beside.map(|port| far(first + usize::from(port)));
                let around = before.wrapping_add(after).rotate_left(13);
                slots[slot].colour = mix(port.colour ^ far(slot).rotate_left(29) ^ around);
                sum = sum.wrapping_add(slots[slot].colour);
            }
            self.nodes.push(Node { colour: sum, reached: false });
        }
        for slot in assembly.regions.iter().flat_map(|placed| placed.slots()) {
            let far = slots[usize::from(slots[slot].partner)];
            let beyond = self.nodes[usize::from(far.region)].colour.rotate_left(17);
            slots[slot].rank = mix(far.colour ^ beyond) | Slot::UNNAMED;
        }
        for (node, placed) in self.nodes.iter_mut().zip(&assembly.regions) {
            let ranks = slots[placed.slots()].iter().map(|slot| slot.rank);
            let lives = u64::from(placed.lives);
            node.colour = lives << 48 | ranks.fold(node.colour, u64::wrapping_add) >> 16;
        }
    }

    /// Writes the next land breadth first from its greatest colour. Each shared spot gets a name,
    /// from `names` on, when it is first met. Returns the first name left.
    fn spell(&mut self, mut names: u64, assembly: &Assembly, shapes: &Shapes) -> u64 {
        let unreached = (0..self.nodes.len()).filter(|&region| !self.nodes[region].reached);
        let root = unreached.max_by_key(|&region| self.nodes[region].colour).unwrap_or(0);
        self.queue.clear();
        self.queue.push(root as u16);
        self.nodes[root].reached = true;
        let mut next = 0;
        while let Some(&region) = self.queue.get(next) {
            next += 1;
            let placed = assembly.regions[usize::from(region)];
            self.order.clear();
            self.order.extend(placed.slots().map(|slot| slot as u16));
            self.arrange(shapes.detail(shapes.get(placed.shape)).symmetries());
            write_number(placed.shape, &mut self.key);
            for &slot in &self.order {
                let Slot { partner, mut rank, .. } = self.slots[usize::from(slot)];
                if rank >= Slot::UNNAMED {
                    let far = &mut self.slots[usize::from(partner)];
                    (rank, far.rank) = (names, names);
                    names += 1;
                    if !std::mem::replace(&mut self.nodes[usize::from(far.region)].reached, true) {
                        self.queue.push(far.region);
                    }
                }
                write_number(rank as u32, &mut self.key);
            }
        }
        names
    }

    /// Applies a shape's symmetries to `order` for as long as one of them makes it less.
    fn arrange(&mut self, symmetries: std::slice::ChunksExact<'_, u16>) {
        let mut tried = 0;
        let count = symmetries.len();
        for symmetry in symmetries.cycle() {
            if self.compare(symmetry).is_lt() {
                self.trial.clear();
                (self.trial).extend(symmetry.iter().map(|&port| self.order[usize::from(port)]));
                std::mem::swap(&mut self.order, &mut self.trial);
                tried = 0;
            } else {
                tried += 1;
            }
            if tried == count {
                return;
            }
        }
    }

    /// Compares `order` permuted by a symmetry with `order` itself.
    fn compare(&self, symmetry: &[u16]) -> Ordering {
        let slot = |port: usize| self.slots[usize::from(self.order[port])];
        let image = |port: usize| slot(symmetry[port].into());
        for port in 0..symmetry.len() {
            let order = image(port).rank.cmp(&slot(port).rank);
            if order.is_ne() {
                return order;
            }
        }
        // Colours cannot tell `AB` from `BC` in `ABCD|ABE|CDE`; the regions beyond them can.
        let beyond = |slot: Slot| self.slots[usize::from(slot.partner)].region;
        let breaks = (1..symmetry.len()).map(|port| {
            let permuted = beyond(image(port - 1)) != beyond(image(port));
            permuted.cmp(&(beyond(slot(port - 1)) != beyond(slot(port))))
        });
        breaks.fold(Ordering::Equal, Ordering::then)
    }
}
