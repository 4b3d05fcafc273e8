//! A named lattice of one size, periodic and with equal sides, with its sites, cells and edges numbered.

use crate::Lattice;
use crate::geometry::{Boundary, Geometry};
use crate::key::Key;

#[derive(Clone, Copy, Debug)]
pub struct Torus {
    pub lattice: Lattice,
    pub side: usize,
}

/// One end of an edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct End {
    pub site: usize,
    pub slot: usize,
}

impl Torus {
    /// The rows in each of its `side` layers.
    pub fn rows(self) -> usize {
        if self.lattice == Lattice::Cubic { self.side } else { 1 }
    }

    pub fn layer_sites(self) -> usize {
        self.side * self.rows()
    }

    pub fn sites(self) -> usize {
        self.side * self.layer_sites()
    }

    pub fn cells(self) -> usize {
        self.sites() * self.lattice.cells_per_site()
    }

    pub fn edges(self) -> usize {
        self.sites() * self.lattice.edges_per_site()
    }

    /// A site's x, y and layer.
    pub fn place(self, site: usize) -> [usize; 3] {
        [site % self.side, site / self.side % self.rows(), site / self.layer_sites()]
    }

    pub fn wrap(self, coordinate: isize) -> usize {
        coordinate.rem_euclid(self.side as isize) as usize
    }

    /// The other end of the same edge.
    pub fn across(self, end: End) -> End {
        let ([x, y, layer], step) = (self.place(end.site), self.lattice.step(end.slot));
        let moved = |coordinate: usize, by: isize| self.wrap(coordinate as isize + by);
        let row = moved(y, step.y) + self.rows() * moved(layer, step.layer);
        End { site: moved(x, step.x) + self.side * row, slot: self.lattice.mate(end.slot) }
    }

    /// An edge's ends, its owner's first.
    pub fn ends(self, edge: usize) -> [End; 2] {
        let owned = self.lattice.edges_per_site();
        let own = End { site: edge / owned, slot: edge % owned };
        [own, self.across(own)]
    }

    pub fn edge(self, end: End) -> usize {
        let owned = self.lattice.edges_per_site();
        let own = if end.slot < owned { end } else { self.across(end) };
        own.site * owned + own.slot
    }

    /// The random stream of one run. Runs on different lattices or sizes are independent.
    pub fn run_key(self, seed: u64, run: u64) -> Key {
        Key::new(seed)
            .at(self.lattice.index().unwrap_or_default() as u64)
            .at(self.side as u64)
            .at(run)
    }

    /// It numbers its cells and edges in the same way.
    pub fn geometry(self) -> Geometry {
        Geometry { lattice: self.lattice, size: self.side.into(), boundary: Boundary::Periodic }
    }
}
