//! How defects attract or repel each other at jamming, by the steps between them. On a lattice that
//! can be coloured like a chessboard, an odd number of steps means opposite colours.

use crate::Estimate;
use crate::early::sequential;
use crate::lattice::add;
use crate::model::Model;
use crate::monitor::Monitor;
use crate::state::State;
use napkin_game::{Limits, Stop};

/// For 1 to `radius` steps from a defect: the share of cells there that are defects, over that of all cells.
pub fn of_defects(
    model: Model,
    radius: usize,
    runs: u64,
    seed: u64,
    limits: &mut Limits,
) -> Result<Vec<Estimate>, Stop> {
    let (geometry, unit) = (model.geometry, model.geometry.lattice.unit_cell());
    let shells = Vec::from_iter((0..unit.cells()).map(|centre| unit.shells(centre, radius)));
    let mut ratios = vec![Estimate::default(); radius];
    for run in 0..runs {
        limits.check()?;
        let mut state = State::start(geometry);
        sequential::play(
            &mut state,
            model.cooperativity,
            model.run_key(seed, run),
            &Monitor::default(),
            |_, _| {},
        )?;
        let is_defect = |cell: &usize| state.words()[*cell].has_three();
        let defects = Vec::from_iter((0..state.len()).filter(is_defect));
        // The defects in each shell, and all its cells.
        let mut counts = vec![[0; 2]; radius];
        for defect in &defects {
            let place = geometry.place(defect / unit.cells());
            for (count, shell) in counts.iter_mut().zip(&shells[defect % unit.cells()][1..]) {
                let cells = shell.iter().filter_map(|&(cell, way)| {
                    Some(geometry.site(add(place, way))? * unit.cells() + cell)
                });
                cells.for_each(|cell| {
                    *count = [count[0] + usize::from(is_defect(&cell)), count[1] + 1]
                });
            }
        }
        let density = defects.len() as f64 / state.len() as f64;
        ratios
            .iter_mut()
            .zip(counts)
            .for_each(|(ratio, [found, all])| ratio.add(found as f64 / all as f64 / density));
    }
    Ok(ratios)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Lattice;

    #[test]
    fn neighbours_are_defects_only_across_a_drawn_edge_and_distant_cells_are_independent() {
        let model = Model::new(Lattice::Triangular, 64.into());
        let ratios = of_defects(model, 12, 40, 0, &mut Limits::new()).unwrap();
        // A defect of this lattice has no drawn edge.
        assert_eq!(ratios[0].mean(), 0.0);
        assert!((ratios[11].mean() - 1.0).abs() < 4.0 * ratios[11].error().unwrap());
    }
}
