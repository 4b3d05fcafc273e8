//! Settles a band of layers in a sliding window, so that memory does not grow with their number.
//!
//! Each layer that enters is ranked, and every layer in the window whose offers have changed is
//! recomputed. A layer that is not stale when it leaves obeys the rule in [`cell`] everywhere.

use super::bits::{Bits, Block, Grid};
use super::cell;
use super::jam::Jam;
use super::priority::{PLANES, Priorities};
use super::ranking::{Ranker, pairs};
use crate::monitor::Monitor;
use crate::torus::Torus;
use napkin_game::Stop;
use std::collections::VecDeque;
use std::mem::swap;
use std::ops::Range;

/// The number of layers in the window, as a multiple of the margin.
const DEPTH: usize = 3;

pub struct Band<'a> {
    pub grid: &'a Grid,
    pub priorities: Priorities,
    /// The layers past each end that it works out too.
    pub margin: usize,
    /// Whether it may use AVX2.
    pub vectors: bool,
    pub layers: Range<isize>,
    /// Where to put each site's free slots, if they are wanted.
    pub free: Option<&'a mut [u8]>,
    pub monitor: &'a Monitor,
}

pub struct Settled {
    /// The cells with at least 0 to b drawn edges.
    pub at_least: [u64; 5],
    /// The offers that cross into and out of the band, below it and above it.
    pub seams: [Vec<u64>; 2],
}

struct Layer {
    order: Vec<Bits>,
    offered: Vec<Bits>,
    is_stale: bool,
}

struct Window<'a> {
    grid: &'a Grid,
    layers: VecDeque<Layer>,
    accepted: Vec<Bits>,
    moved: Bits,
}

/// The most bytes that one band holds.
pub fn bytes(torus: Torus, margin: usize) -> usize {
    let (lattice, layers) = (torus.lattice, (DEPTH * margin).min(torus.side + 2 * margin) + 1);
    let layer = lattice.cells_per_site() * pairs(lattice.z()) + lattice.slots();
    let arrays = layers * layer + lattice.slots() * (PLANES + 3) + 2;
    arrays * (Grid::blocks_of(torus) + 4) * size_of::<Block>()
}

impl Band<'_> {
    /// `None` if the window was too shallow.
    pub fn settle(self) -> Result<Option<Settled>, Stop> {
        match self.vectors {
            true => with_vectors(self),
            false => self.settle_any(),
        }
    }

    #[inline(always)]
    fn settle_any(self) -> Result<Option<Settled>, Stop> {
        match self.grid.torus.lattice.z() {
            3 => self.slide::<3>(),
            4 => self.slide::<4>(),
            _ => self.slide::<6>(),
        }
    }

    #[inline(always)]
    fn slide<const Z: usize>(mut self) -> Result<Option<Settled>, Stop> {
        let (torus, margin) = (self.grid.torus, self.margin as isize);
        let (first, end) = (self.layers.start - margin, self.layers.end + margin);
        let depth = DEPTH as isize * margin;
        let mut ranker = Ranker::new(self.grid, self.priorities, first);
        let mut window = Window::new(self.grid);
        let mut settled = Settled { at_least: [0; 5], seams: Default::default() };
        let mut spare = None;

        for entering in first..=self.layers.end + depth {
            if entering < end {
                let mut layer = spare.take().unwrap_or_else(|| Layer::new(self.grid));
                ranker.rank_next::<Z>(&mut layer.order);
                window.admit(layer);
            }
            // The oldest layer is not recomputed, so it stays stale if a change reaches it.
            let leaving = entering - depth;
            for at in (usize::from(leaving >= first)..window.layers.len()).rev() {
                window.answer::<Z>(at);
            }
            if leaving < first {
                continue;
            }
            let Some(layer) = window.layers.pop_front() else { break };
            for (seam, above) in settled.seams.iter_mut().zip([self.layers.start, self.layers.end])
            {
                layer.note_offers(self.grid, above - leaving, seam);
            }
            if self.layers.contains(&leaving) {
                if layer.is_stale {
                    return Ok(None);
                }
                for offered in layer.offered.chunks(Z) {
                    cell::count::<Z>(&self.grid.sites, offered, &mut settled.at_least);
                }
                if let Some(free) = &mut self.free {
                    layer.accept::<Z>(self.grid, &mut window.accepted);
                    let start = (leaving - self.layers.start) as usize * torus.layer_sites();
                    let free = &mut free[start..start + torus.layer_sites()];
                    Jam::write_layer(self.grid, &layer.offered, &window.accepted, free);
                }
                self.monitor.advance(torus.layer_sites() * torus.lattice.edges_per_site())?;
            }
            spare = Some(layer);
        }
        Ok(Some(settled))
    }
}

#[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn with_vectors(band: Band) -> Result<Option<Settled>, Stop> {
    band.settle_any()
}

impl Layer {
    fn new(grid: &Grid) -> Self {
        let lattice = grid.torus.lattice;
        let order = |_| Bits::new(grid.blocks() * pairs(lattice.z()));
        let order = (0..lattice.cells_per_site()).map(order).collect();
        Self { order, offered: grid.layers(lattice.slots()), is_stale: true }
    }

    #[inline(always)]
    fn accept<const Z: usize>(&self, grid: &Grid, accepted: &mut [Bits]) {
        for (cell, order) in self.order.iter().enumerate() {
            let slots = cell * Z..;
            cell::accept::<Z>(
                &grid.sites,
                order,
                &self.offered[slots.clone()],
                &mut accepted[slots],
            );
        }
    }

    /// Notes the offers that cross a seam, if this layer is next to it. The layer above the seam
    /// is `distance` above this one.
    #[inline]
    fn note_offers(&self, grid: &Grid, distance: isize, seam: &mut Vec<u64>) {
        for (slot, offered) in self.offered.iter().enumerate() {
            if let (1, 1) | (0, -1) = (distance, grid.torus.lattice.step(slot).layer) {
                let words = offered.words().iter().zip(grid.sites.words());
                seam.extend(words.map(|(offers, sites)| offers & sites));
            }
        }
    }
}

impl<'a> Window<'a> {
    fn new(grid: &'a Grid) -> Self {
        let (accepted, moved) = (grid.layers(grid.torus.lattice.slots()), Bits::new(grid.blocks()));
        Self { grid, layers: VecDeque::new(), accepted, moved }
    }

    #[inline(always)]
    fn admit(&mut self, mut layer: Layer) {
        for offered in &mut layer.offered {
            offered.words_mut().copy_from_slice(self.grid.sites.words());
        }
        layer.is_stale = true;
        // The layer below has not yet passed its offers to this one.
        if let Some(below) = self.layers.back_mut() {
            below.is_stale = true;
        }
        self.layers.push_back(layer);
    }

    /// If a layer's offers have changed, recomputes what it accepts and passes that to its
    /// neighbours as offers.
    #[inline(always)]
    fn answer<const Z: usize>(&mut self, at: usize) {
        if !std::mem::take(&mut self.layers[at].is_stale) {
            return;
        }
        self.layers[at].accept::<Z>(self.grid, &mut self.accepted);
        let lattice = self.grid.torus.lattice;
        for (slot, mut answer) in self.accepted.iter_mut().enumerate() {
            let step = lattice.step(slot);
            let Some(neighbour) = self.layers.get_mut(at.wrapping_add_signed(step.layer)) else {
                continue;
            };
            if (step.x, step.y) != (0, 0) {
                self.grid.translate(answer, step, &mut self.moved);
                answer = &mut self.moved;
            }
            let offered = &mut neighbour.offered[lattice.mate(slot)];
            neighbour.is_stale = neighbour.is_stale || offered.words() != answer.words();
            swap(offered, answer);
        }
    }
}
