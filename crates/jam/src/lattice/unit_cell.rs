//! Any periodic lattice, as the cells of one site and the edges that leave them.

use std::collections::BTreeSet;

/// The most dimensions of a lattice.
pub const MOST_DIMENSIONS: usize = 4;
/// The most cells in a unit cell.
pub const MOST_CELLS: usize = 64;

/// A displacement between sites. It is 0 beyond the lattice's dimensions.
pub type Offset = [isize; MOST_DIMENSIONS];

/// An edge from a cell of one site to a cell of the site at `offset` from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    pub from: usize,
    pub to: usize,
    pub offset: Offset,
}

impl Link {
    pub fn reversed(self) -> Self {
        Self { from: self.to, to: self.from, offset: self.offset.map(|step| -step) }
    }
}

/// A cell's end of an edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    /// The cell on the other side, and the way to its site.
    pub to: usize,
    pub offset: Offset,
    /// The slot of that cell that leads back.
    pub mate: usize,
    /// The link's number, if it starts here.
    pub owned: Option<usize>,
}

/// The unit cell of a lattice whose cells all have the same number of edges.
#[derive(Debug, PartialEq, Eq)]
pub struct UnitCell {
    pub(crate) name: String,
    pub(crate) dimensions: usize,
    pub(crate) links: Vec<Link>,
    /// For each cell: the links that start at it, and then those that end at it.
    pub(crate) slots: Vec<Vec<Slot>>,
}

impl UnitCell {
    pub(crate) fn new(name: &str, dimensions: usize, links: Vec<Link>) -> Self {
        let cells = links.iter().map(|link| link.from.max(link.to) + 1).max().unwrap_or(0);
        let both_ways = links.iter().copied().chain(links.iter().map(|link| link.reversed()));
        let ends = Vec::from_iter(both_ways.enumerate());
        let place =
            |end: usize| ends[..end].iter().filter(|own| own.1.from == ends[end].1.from).count();
        let mut slots = vec![Vec::new(); cells];
        for &(end, Link { from, to, offset }) in &ends {
            let mate = place((end + links.len()) % ends.len());
            slots[from].push(Slot { to, offset, mate, owned: (end < links.len()).then_some(end) });
        }
        Self { name: name.into(), dimensions, links, slots }
    }

    pub(crate) fn cells(&self) -> usize {
        self.slots.len()
    }

    /// The cells at each number of steps from one, up to `radius`, with the ways to their sites.
    pub(crate) fn shells(&self, centre: usize, radius: usize) -> Vec<Vec<(usize, Offset)>> {
        let mut shells = vec![vec![(centre, Offset::default())]];
        let mut seen = BTreeSet::from_iter(shells[0].clone());
        for distance in 0..radius {
            let around = shells[distance].iter().flat_map(|&(cell, at)| {
                self.slots[cell].iter().map(move |slot| (slot.to, add(at, slot.offset)))
            });
            shells.push(around.filter(|&cell| seen.insert(cell)).collect());
        }
        shells
    }

    /// The lengths of the shortest even cycle and the shortest odd one that two shortest paths
    /// make, as far as some 16 steps.
    pub(crate) fn shortest_cycles(&self) -> [Option<usize>; 2] {
        const RADIUS: usize = 8;
        let mut lengths = Vec::new();
        for shells in (0..self.cells()).map(|centre| self.shells(centre, RADIUS)) {
            for (steps, [inner, shell]) in (1..).zip(shells.array_windows()) {
                for &(cell, at) in shell {
                    let among = |cells: &[_]| {
                        self.slots[cell]
                            .iter()
                            .filter(|own| cells.contains(&(own.to, add(at, own.offset))))
                            .count()
                    };
                    lengths.extend((among(inner) > 1).then_some(2 * steps));
                    lengths.extend((among(shell) > 0).then_some(2 * steps + 1));
                }
            }
        }
        [0, 1].map(|parity| lengths.iter().copied().filter(|length| length % 2 == parity).min())
    }
}

pub fn add(a: Offset, b: Offset) -> Offset {
    std::array::from_fn(|axis| a[axis] + b[axis])
}
