//! The four lattices, as one shape: a site holds one or two cells, and owns two or three edges.

use serde::Serialize;
use std::fmt::{self, Display};

/// A periodic lattice of cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Lattice {
    /// L² squares.
    Square,
    /// 2L² triangles.
    Triangular,
    /// L² hexagons.
    Hexagonal,
    /// L³ cubes, whose faces count as edges.
    Cubic,
}

/// A displacement between sites. A layer is a row of a plane lattice, and a plane of the cubic one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    pub x: isize,
    pub y: isize,
    pub layer: isize,
}

const fn step(x: isize, y: isize, layer: isize) -> Step {
    Step { x, y, layer }
}

impl Lattice {
    /// Every lattice.
    pub const ALL: &[Self] = &[Self::Square, Self::Triangular, Self::Hexagonal, Self::Cubic];

    /// Its name, in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Square => "square",
            Self::Triangular => "triangular",
            Self::Hexagonal => "hexagonal",
            Self::Cubic => "cubic",
        }
    }

    /// The lattice of this name, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|lattice| lattice.name().eq_ignore_ascii_case(name))
    }

    /// The number of edges of a cell.
    pub const fn z(self) -> usize {
        match self {
            Self::Square => 4,
            Self::Triangular => 3,
            Self::Hexagonal | Self::Cubic => 6,
        }
    }

    /// The number of drawn edges at which a cell takes no more safely.
    pub(crate) const fn b(self) -> usize {
        self.z() - 2
    }

    /// Where each edge that a site owns leads.
    const fn steps(self) -> &'static [Step] {
        match self {
            Self::Square => const { &[step(1, 0, 0), step(0, 0, 1)] },
            Self::Triangular => const { &[step(1, 0, 0), step(0, 0, 1), step(0, 0, 0)] },
            Self::Hexagonal => const { &[step(1, 0, 0), step(0, 0, 1), step(1, 0, 1)] },
            Self::Cubic => const { &[step(1, 0, 0), step(0, 0, 1), step(0, 1, 0)] },
        }
    }

    pub(crate) const fn edges_per_site(self) -> usize {
        self.steps().len()
    }

    /// A slot is a site's end of an edge: first of those that it owns, then of those that lead to
    /// it. Each run of z slots is one cell.
    pub(crate) const fn slots(self) -> usize {
        2 * self.edges_per_site()
    }

    pub(crate) const fn cells_per_site(self) -> usize {
        self.slots() / self.z()
    }

    /// The slot at the other end of a slot's edge.
    pub(crate) const fn mate(self, slot: usize) -> usize {
        let owned = self.edges_per_site();
        if slot < owned { slot + owned } else { slot - owned }
    }

    /// The way from a slot to its mate.
    pub(crate) const fn step(self, slot: usize) -> Step {
        if slot < self.edges_per_site() {
            return self.steps()[slot];
        }
        let back = self.steps()[self.mate(slot)];
        step(-back.x, -back.y, -back.layer)
    }

    /// The slots of the cell that has this one, as bits.
    pub(crate) const fn cell_of(self, slot: usize) -> u8 {
        let first = if slot < self.z() { 0 } else { self.z() };
        ((1 << self.z()) - 1) << first
    }
}

impl Display for Lattice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
