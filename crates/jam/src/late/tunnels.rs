//! Contracts a jammed lattice to its defects and the tunnels between them, in one sweep.
//!
//! Each edge starts as a tunnel of no cells, and each cell splices the tunnels of its edges. Unlike
//! a walk along each tunnel, that reads the cells in order and has few branches to mispredict.

use super::mouths::Mouths;
use super::network::Network;
use super::rings::Rings;
use super::window::Window;
use crate::geometry::{Boundary, End, Geometry};
use crate::mask::{PLACES, select};
use crate::monitor::Monitor;
use crate::state::{Cell, State};
use napkin_game::Stop;
use napkin_search::ones;

/// The work, for a [`Monitor`], of tracing one cell, and the cells between two reports.
pub const WORK: usize = 10;
const REPORT_CELLS: usize = PLACES << 9;

/// A periodic lattice is cut open for the sweep, and glued together after it.
fn cut_open(geometry: &Geometry) -> Geometry {
    Geometry { boundary: Boundary::Open, ..*geometry }
}

/// The most mouths that tracing needs, beside those of defects.
pub fn extra_mouths(geometry: &Geometry) -> usize {
    cut_open(geometry).rim_edges() + Window::mouths(geometry)
}

/// The free edges that cross the rim or the cut. Their mouths follow those of the defects.
struct Rim {
    geometry: Geometry,
    first: u32,
    count: u32,
    /// For each at the cut: a number that it shares with its other half, and its mouth.
    halves: Vec<(u32, u32)>,
}

impl Rim {
    /// A new mouth, if the edge is one of them.
    #[inline(never)]
    fn admit(&mut self, end: End) -> Option<u32> {
        cut_open(&self.geometry).across(end).is_none().then(|| {
            let mouth = self.first + self.count;
            if let Some(End { cell, slot }) = self.geometry.across(end).map(|far| far.min(end)) {
                self.halves.push(((cell * self.geometry.lattice.z() + slot) as u32, mouth));
            }
            self.count += 1;
            mouth
        })
    }
}

/// Joins the tunnels of two mouths by some cells. If they are one tunnel, that makes a ring.
#[inline(always)]
fn splice(mouths: &mut Mouths, [a, b]: [u32; 2], cells: u32, rings: &mut Rings) {
    let (first, second) = (mouths.get(a), mouths.get(b));
    if first.far == b {
        std::hint::cold_path();
        rings.add(first.length + cells);
    } else {
        mouths.join(first.far, second.far, first.length + cells + second.length);
    }
}

#[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
pub fn trace(state: State, monitor: &Monitor) -> Result<Network, Stop> {
    let (geometry, groups) = (state.geometry, state.words().chunks(PLACES));
    let (unit, z) = (geometry.lattice.unit_cell(), geometry.lattice.z() as u32);
    let defects: u32 = state.words().iter().map(|cell| u32::from(cell.has_three())).sum();
    let all = (defects * z) as usize + extra_mouths(&geometry);
    let window = Window::new(&geometry, (all - Window::mouths(&geometry)) as u32);
    let mut rim = Rim { geometry, first: defects * z, count: 0, halves: Vec::new() };
    let (mut mouths, mut rings) = (Mouths::new(all), Rings::default());
    let (mut defect, mut next_edge) = (0, 0);
    for (first, cells) in (0..).step_by(PLACES).zip(groups) {
        let last_edge = (first + cells.len()).div_ceil(unit.cells()) * unit.links.len();
        window.admit(std::mem::replace(&mut next_edge, last_edge)..last_edge, &mut mouths);
        let mut mouth = |at: usize, slot: u32, mouths: &mut Mouths| {
            let end = End { cell: first + at, slot: slot as usize };
            if cells[at].is_near_rim() {
                std::hint::cold_path();
                if let Some(mouth) = rim.admit(end) {
                    mouths.reset(mouth, 1);
                    return mouth;
                }
            }
            window.mouth(end, cells[at].kind())
        };
        let defects = select(cells, Cell::has_three);
        for at in ones(select(cells, |cell| cell.free() != 0) & !defects).map(usize::from) {
            let free = u32::from(cells[at].free());
            let a = mouth(at, free.trailing_zeros(), &mut mouths);
            let b = mouth(at, (free & (free - 1)).trailing_zeros(), &mut mouths);
            splice(&mut mouths, [a, b], 1, &mut rings);
        }
        for at in ones(defects).map(usize::from) {
            for slot in ones(cells[at].free()).map(u32::from) {
                let edge = mouth(at, slot, &mut mouths);
                let tunnel = mouths.get(edge);
                mouths.join(defect + slot, tunnel.far, tunnel.length);
            }
            defect += z;
        }
        if first % REPORT_CELLS == 0 {
            monitor.advance(WORK * (state.len() - first).min(REPORT_CELLS))?;
        }
    }
    drop(state);
    rim.halves.sort_unstable();
    for &[(_, a), (_, b)] in rim.halves.as_chunks().0 {
        splice(&mut mouths, [a, b], 0, &mut rings);
    }
    let count = rim.first + rim.count - rim.halves.len() as u32;
    Ok(Network::new(z, mouths.truncated(count as usize), rim.first, rings))
}
