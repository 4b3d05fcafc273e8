//! Why even avalanches are favoured: lattices that differ in little but their odd cycles.

use super::Item;
use super::figures::by_length;
use super::findings::{Findings, method};
use super::tables::grid;
use crate::chart::{Axis, Chart, Point, Style, Trace};
use crate::{Lattice, Summary, Tunnel};

macro_rules! example {
    ($name:literal) => {
        Lattice::read(include_str!(concat!("../../../../examples/lattices/", $name, ".txt")))
            .expect("it is well formed")
    };
}

/// Each lattice with a side that gives it some ten thousand cells.
pub fn lattices() -> Vec<(Lattice, usize)> {
    vec![
        (Lattice::Square, 160),
        (Lattice::Square, 161),
        (example!("kagome"), 96),
        (example!("kagome-cover"), 64),
        (example!("diamond"), 24),
        (Lattice::Triangular, 112),
        (example!("pentaheptite"), 56),
        (example!("pentaheptite-cover"), 40),
        (Lattice::Hexagonal, 160),
        (example!("hexagonal-cover"), 112),
    ]
}

/// The a for which a smooth distribution times 1 ± a gives the open tunnels of 3 to 6 cells, and its
/// error. It is a third difference of ln P(l), so no parabola adds to it.
fn preference(summary: &Summary) -> Option<(f64, f64)> {
    let open = by_length(summary, |own| own.kinds[&Tunnel::Open]);
    let terms = open.get(2..6)?.iter().zip([-1.0, 3.0, -3.0, 1.0]);
    Some(terms.fold((0.0, 0.0), |(sum, error): (f64, f64), (point, weight)| {
        let own = weight / 8.0 * point.error.unwrap_or(0.0) / point.y;
        (sum + weight / 8.0 * point.y.ln(), error.hypot(own))
    }))
}

pub fn items(findings: &Findings) -> Vec<Item> {
    let rows = findings.parity.iter().map(|(summary, _)| {
        let cycles = summary.lattice.unit_cell().shortest_cycles();
        let [even, odd] = cycles.map(|own| own.map_or("none".into(), |length| length.to_string()));
        let (a, error) = preference(summary)
            .map(|(a, error)| (format!("{a:.4}"), format!("{error:.4}")))
            .unwrap_or_default();
        vec![
            summary.lattice.to_string(),
            summary.size.to_string(),
            summary.lattice.z().to_string(),
            even,
            odd,
            a,
            error,
        ]
    });
    let headings =
        ["lattice", "L", "z", "shortest even cycle", "shortest odd cycle", "preference", "error"];
    let runs = findings.parity[0].0.runs;
    let caption = format!(
        "The preference for even lengths among open tunnels of 3 to 6 cells: the a for which P(l) is a \
         smooth curve times 1 ± a ({runs} runs each). Errors treat the lengths as independent. A \
         cover has two copies of each cell, and every edge leads to the other copy. Cycles that go \
         round the torus are not counted. The lattices that are not built in are files in napkin's \
         examples/lattices."
    );
    let correlations = |z: usize| {
        let own =
            findings.parity.iter().filter(|(own, _)| own.lattice.z() == z && own.size % 2 == 0);
        let traces = own.map(|(summary, ratios)| {
            let points =
                (1..).zip(ratios).map(|(steps, &ratio)| Point::measured(f64::from(steps), ratio));
            Trace::new(summary.lattice, "simulation", Style::Joined, points.skip(1))
        });
        Chart::new(
            format!("z = {z}"),
            Axis::linear("steps between two cells, d"),
            Axis::linear("correlation of defects, g(d)"),
            traces.collect(),
        )
    };
    let figure = format!(
        "The share of defects among the cells d steps from a defect, over their share of all cells \
         (for the square lattice, {}). Where the cells can be coloured, an odd d means the other \
         colour, and an open tunnel of even length joins defects of opposite colours. Neighbours, \
         which need a drawn edge between them, are left out.",
        method(&findings.parity[0].0)
    );
    vec![
        grid("Table 6", caption, &headings, rows),
        Item::chart("Figure 20", &[4, 3, 6].map(correlations), figure),
    ]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cover_keeps_the_shortest_even_cycle_and_has_no_odd_one() {
        for (base, cover) in [
            (example!("kagome"), example!("kagome-cover")),
            (example!("pentaheptite"), example!("pentaheptite-cover")),
            (Lattice::Hexagonal, example!("hexagonal-cover")),
        ] {
            let [even, odd] = base.unit_cell().shortest_cycles();
            assert!(odd.is_some(), "{base}");
            assert_eq!(cover.unit_cell().shortest_cycles(), [even, None], "{cover}");
            assert_eq!(cover.unit_cell().cells(), 2 * base.unit_cell().cells());
            assert_eq!(cover.z(), base.z());
        }
    }
}
