//! The free edges of a large lattice, in two bytes for each cell and with no table of neighbours.

use crate::census::{Cells, Census, MOST_Z, Rim};
use crate::geometry::{Boundary, End, Geometry};
use crate::lattice::MOST_CELLS;
use napkin_search::ones;
use prefetch_index::prefetch_index;

/// A bit for each free slot, then the cell's number within its site, then [`Self::NEAR_RIM`].
#[derive(Clone, Copy)]
pub struct Cell(u16);

impl Cell {
    const NEAR_RIM: u16 = 1 << 15;

    #[inline(always)]
    fn new(kind: usize, free: u8) -> Self {
        Self((kind as u16) << 8 | u16::from(free))
    }

    /// A bit for each slot whose edge is free.
    #[inline(always)]
    pub fn free(self) -> u8 {
        self.0 as u8
    }

    /// Its number within its site.
    #[inline(always)]
    pub fn kind(self) -> usize {
        usize::from(self.0 >> 8) % MOST_CELLS
    }

    /// Whether a step from it may leave the lattice, or wrap round it.
    #[inline(always)]
    pub fn is_near_rim(self) -> bool {
        self.0 & Self::NEAR_RIM != 0
    }

    /// Whether at least three slots are free. Not every processor counts bits in one step.
    #[inline(always)]
    pub fn has_three(self) -> bool {
        let but_one = self.free() & self.free().wrapping_sub(1);
        but_one & but_one.wrapping_sub(1) != 0
    }
}

pub struct State {
    pub geometry: Geometry,
    /// The cells of a site.
    kinds: u32,
    words: Vec<Cell>,
    /// By a cell's number within its site, and its slot.
    steps: Box<[[Step; MOST_Z]; MOST_CELLS]>,
}

/// The way across an edge, away from the rim.
#[derive(Clone, Copy, Default)]
struct Step {
    stride: i32,
    mate: u8,
    is_owner: bool,
}

impl State {
    /// Before the first turn. A drawn rim is drawn, and what that gives away is taken.
    pub fn start(geometry: Geometry) -> Self {
        let all = u8::MAX >> (MOST_Z - geometry.lattice.z());
        let mut state = Self::new(geometry, |_, _| all);
        if geometry.boundary == Boundary::Drawn {
            let rim = Vec::from_iter(state.rim());
            rim.iter().for_each(|&end| state.draw(end, None));
            rim.iter().for_each(|end| state.take_from(end.cell));
        }
        state
    }

    /// `free` gives the free slots of a site's cell.
    pub fn new(geometry: Geometry, free: impl Fn(usize, usize) -> u8) -> Self {
        let (unit, sides) = (geometry.lattice.unit_cell(), geometry.sides());
        let mut steps = Box::new([[Step::default(); MOST_Z]; MOST_CELLS]);
        for (kind, slots) in unit.slots.iter().enumerate() {
            for (step, slot) in steps[kind].iter_mut().zip(slots) {
                let stride = geometry.stride(slot.offset) * unit.cells() as isize
                    + slot.to as isize
                    - kind as isize;
                *step = Step {
                    stride: stride as i32,
                    mate: slot.mate as u8,
                    is_owner: slot.owned.is_some(),
                };
            }
        }
        let reach =
            |axis: usize| unit.links.iter().map(|link| link.offset[axis].abs()).max().unwrap_or(0);
        let inner = Vec::from_iter(
            (0..sides.len()).map(|axis| reach(axis)..sides[axis] as isize - reach(axis)),
        );
        let mut words = Vec::with_capacity(geometry.cells());
        for first in (0..geometry.sites()).step_by(sides[0]) {
            let sites = first..first + sides[0];
            match unit.cells() {
                // The compiler vectorises the cases of the named lattices.
                1 => words.extend(sites.map(|site| Cell::new(0, free(site, 0)))),
                2 => words.extend(
                    sites.flat_map(|site| [0, 1].map(|own| Cell::new(own, free(site, own)))),
                ),
                kinds => sites.for_each(|site| {
                    words.extend((0..kinds).map(|own| Cell::new(own, free(site, own))));
                }),
            }
            let mut axes = inner.iter().zip(geometry.place(first)).skip(1);
            let is_inner_row = axes.all(|(inner, at)| inner.contains(&at));
            let row = &mut words[first * unit.cells()..];
            let margin = if is_inner_row { reach(0) as usize * unit.cells() } else { row.len() };
            for at in 0..margin.min(row.len()) {
                row[at].0 |= Cell::NEAR_RIM;
                row[row.len() - 1 - at].0 |= Cell::NEAR_RIM;
            }
        }
        Self { geometry, kinds: unit.cells() as u32, words, steps }
    }

    pub fn len(&self) -> usize {
        self.words.len()
    }

    #[inline(always)]
    pub fn words(&self) -> &[Cell] {
        &self.words
    }

    /// A bit for each of a cell's slots whose edge is free.
    #[inline(always)]
    pub fn free(&self, cell: usize) -> u8 {
        self.words[cell].free()
    }

    #[inline(always)]
    fn step(&self, kind: usize, slot: usize) -> Step {
        self.steps[kind % MOST_CELLS][slot % MOST_Z]
    }

    /// Starts loading the two cells of an edge, but for one across the rim.
    #[inline(always)]
    pub fn prefetch_edge(&self, End { cell, slot }: End) {
        let kind = if self.kinds == 1 { 0 } else { cell as u32 % self.kinds };
        let stride = self.step(kind as usize, slot).stride;
        prefetch_index(&self.words, cell);
        prefetch_index(&self.words, cell.wrapping_add_signed(stride as isize));
    }

    /// Draws an edge at one of its ends only.
    #[inline(always)]
    pub fn clear(&mut self, End { cell, slot }: End) {
        self.words[cell].0 &= !(1 << slot);
    }

    /// The other end of the same edge, unless that is outside.
    #[inline(always)]
    pub fn across(&self, end: End) -> Option<End> {
        let word = self.words[end.cell];
        if word.is_near_rim() {
            std::hint::cold_path();
            return self.geometry.across(end);
        }
        let Step { stride, mate, .. } = self.step(word.kind(), end.slot);
        Some(End { cell: end.cell.wrapping_add_signed(stride as isize), slot: mate.into() })
    }

    /// `other` is what [`Self::across`] gives.
    #[inline(always)]
    pub fn draw(&mut self, end: End, other: Option<End>) {
        [Some(end), other].into_iter().flatten().for_each(|end| self.clear(end));
    }

    fn take_from(&mut self, mut cell: usize) {
        while self.free(cell).count_ones() == 1 {
            let end = End { cell, slot: self.free(cell).trailing_zeros() as usize };
            let other = self.across(end);
            self.draw(end, other);
            cell = other.unwrap_or(end).cell;
        }
    }

    /// The ends of a cell's free edges.
    #[inline(always)]
    pub fn free_ends(&self, cell: usize) -> impl Iterator<Item = End> + use<> {
        ones(self.free(cell)).map(move |slot| End { cell, slot: slot.into() })
    }

    /// One end of each free edge.
    pub fn free_edges(&self) -> impl Iterator<Item = End> {
        let has_rim = self.geometry.boundary != Boundary::Periodic;
        let ends = (0..self.len()).flat_map(|cell| self.free_ends(cell));
        ends.filter(move |&end| {
            self.step(self.words[end.cell].kind(), end.slot).is_owner
                || has_rim && self.across(end).is_none()
        })
    }

    /// The free edges that face the outside.
    fn rim(&self) -> impl Iterator<Item = End> {
        let cells = if self.geometry.boundary == Boundary::Periodic { 0 } else { self.len() };
        let near = (0..cells).filter(|&cell| self.words[cell].is_near_rim());
        near.flat_map(|cell| self.free_ends(cell)).filter(|&end| self.across(end).is_none())
    }

    pub fn cells(&self) -> Cells {
        let mut cells = Cells::new(self.geometry.lattice.z());
        (0..self.len()).for_each(|cell| {
            cells.with_drawn[cells.z - self.free(cell).count_ones() as usize] += 1
        });
        Cells {
            rim: Rim { edges: self.geometry.rim_edges() as u64, free: self.rim().count() as u64 },
            ..cells
        }
    }

    /// The outside counts as a cell with nothing drawn.
    pub fn census(&self) -> Census {
        let cells = self.cells();
        let mut census = cells.without_classes();
        let drawn = |end: End| cells.z - self.free(end.cell).count_ones() as usize;
        for end in self.free_edges() {
            let (a, b) = (drawn(end), self.across(end).map_or(0, drawn));
            census.free[a.max(b)][a.min(b)] += 1;
        }
        census
    }
}
