//! The mean-field theory, which is exact on a tree.

use crate::census::{Class, Classes, DEFECTS, MOST_Z, mean_tunnel};
use crate::{Lattice, VERSION};
use serde::Serialize;
use std::array;
use std::collections::BTreeMap;

/// The steps between the points of the curves.
const STEPS: usize = 200;
/// Safe edges die out as e^−τ, so by this time there are none to the precision of a float.
const LAST_TAU: f64 = 45.0;
/// From one point to the next, the integrator takes at least this many steps, none longer than this.
/// Its error then stays below 10⁻¹⁰.
const LEAST_SUBSTEPS: f64 = 16.0;
const LONGEST_SUBSTEP: f64 = 1.0 / 64.0;
/// The avalanche distribution goes on until this little of it is left.
const TAIL: f64 = 1e-9;

/// The early game on a lattice with no short cycles.
///
/// ```
/// use napkin_jam::{Lattice, Theory};
///
/// let theory = Theory::of(Lattice::Triangular);
/// assert!((theory.t_jam - 7.0 / 24.0).abs() < 1e-9);
/// ```
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Theory {
    /// The library's version.
    pub version: &'static str,
    /// The lattice. Only its z matters.
    pub lattice: Lattice,
    /// The edges of a cell.
    pub z: usize,
    /// The turns to jamming, over edges.
    pub t_jam: f64,
    /// The free edges at jamming.
    pub f: Classes<f64>,
    /// The shares of cells that are `single`, `double`, `triple` and `quadruple` defects.
    pub defects: BTreeMap<&'static str, f64>,
    /// The mean length of a tunnel, the paper's m.
    pub mean_tunnel: f64,
    /// The least t at which the game can end.
    pub t_end_bound: f64,
    /// P(l) if the lengths of tunnels were geometric, from length 1 up.
    pub avalanches: Vec<Prediction>,
    /// From the empty lattice to jamming.
    pub curves: Vec<Point>,
}

/// The predicted share of free edges that give away some number of cells.
#[derive(Clone, Copy, Debug, Serialize)]
#[non_exhaustive]
pub struct Prediction {
    /// The number of cells.
    pub length: usize,
    /// P(l).
    pub share: f64,
}

/// The free edges at one time.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Point {
    /// Turns over edges.
    pub t: f64,
    /// The free edges.
    pub f: Classes<f64>,
}

impl Theory {
    /// Integrates the equations.
    pub fn of(lattice: Lattice) -> Self {
        let (z, b) = (lattice.z(), lattice.b());
        let curves = Equations { z }.curves();
        let Point { t: t_jam, mut f } = curves[STEPS].clone();
        f.iter_mut().filter(|(class, _)| class.i < b).for_each(|(_, f)| *f = 0.0);
        let beside_tunnels = |j| f[&Class { i: b, j }];
        let defects = (0..b).rev().map(|j| z as f64 / (z - j) as f64 * beside_tunnels(j));
        // A defect loses its b − j spare edges to tunnels, each of which takes two for a turn.
        let to_come = (0..b).map(|j| (b - j) as f64 / (z - j) as f64 * beside_tunnels(j));
        let m = mean_tunnel(b, |class| f[&class]).unwrap_or(f64::INFINITY);
        Self {
            version: VERSION,
            lattice,
            z,
            t_jam,
            defects: DEFECTS.into_iter().zip(defects).collect(),
            mean_tunnel: m,
            t_end_bound: t_jam + to_come.sum::<f64>(),
            avalanches: geometric_avalanches(m),
            curves,
            f,
        }
    }
}

fn geometric_avalanches(m: f64) -> Vec<Prediction> {
    let (mut predictions, mut left, mut of_tunnels) = (Vec::new(), 1.0, 1.0 / m);
    while left > TAIL {
        let length = predictions.len() + 1;
        let share = (length + 1) as f64 * of_tunnels / (m + 1.0);
        predictions.push(Prediction { length, share });
        (left, of_tunnels) = (left - share, of_tunnels * (1.0 - 1.0 / m));
    }
    predictions
}

const WIDTH: usize = MOST_Z - 1;
const T: usize = WIDTH * WIDTH;

/// Each f_ij, and then t.
type State = [f64; T + 1];

fn at(i: usize, j: usize) -> usize {
    i * WIDTH + j
}

/// The rate equations, in a time τ in which each safe edge is drawn at rate 1.
#[derive(Clone, Copy)]
struct Equations {
    z: usize,
}

impl Equations {
    fn derivative(self, f: &State) -> State {
        let (z, b) = (self.z, self.z - 2);
        // The chance that another free edge of a cell with i drawn ones is safe.
        let r: [f64; WIDTH] = array::from_fn(|i| {
            let sum = |end: usize| (0..end).map(|k| f[at(i, k)]).sum::<f64>();
            if i < b && sum(b + 1) > 0.0 { (sum(b) / sum(b + 1)).clamp(0.0, 1.0) } else { 0.0 }
        });
        // Out of f_ij, by an edge drawn on the side that has i.
        let flow = |i: usize, j: usize| (z - 1 - i) as f64 * r[i] * f[at(i, j)];
        let change = |i: usize, j: usize| i.checked_sub(1).map_or(0.0, |i| flow(i, j)) - flow(i, j);
        let mut df = [0.0; T + 1];
        for i in 0..=b {
            for j in 0..=b {
                let drawn = if i < b && j < b { f[at(i, j)] } else { 0.0 };
                df[at(i, j)] = change(i, j) + change(j, i) - drawn;
                df[T] += drawn;
            }
        }
        df
    }

    /// One step of length `h` by the classical Runge-Kutta method, of fourth order.
    fn advance(self, state: &State, h: f64) -> State {
        let slope_at =
            |k: &State, h: f64| self.derivative(&array::from_fn(|i| state[i] + h * k[i]));
        let k1 = self.derivative(state);
        let k2 = slope_at(&k1, h / 2.0);
        let k3 = slope_at(&k2, h / 2.0);
        let k4 = slope_at(&k3, h);
        array::from_fn(|i| state[i] + h / 6.0 * (k1[i] + 2.0 * (k2[i] + k3[i]) + k4[i]))
    }

    /// The points are evenly spaced in 1 − e^−τ, the share of edges that have been tried.
    fn curves(self) -> Vec<Point> {
        let tau = |step| (-(1.0 - step as f64 / STEPS as f64).ln()).min(LAST_TAU);
        let point = |state: &State| {
            let f =
                Class::up_to(self.z - 2).map(|class| (class, state[at(class.i, class.j)].max(0.0)));
            Point { t: state[T], f: f.collect() }
        };
        let mut state = [0.0; T + 1];
        state[at(0, 0)] = 1.0;
        let mut points = vec![point(&state)];
        for step in 0..STEPS {
            let span = tau(step + 1) - tau(step);
            let substeps = (span / LONGEST_SUBSTEP).ceil().max(LEAST_SUBSTEPS);
            for _ in 0..substeps as usize {
                state = self.advance(&state, span / substeps);
            }
            points.push(point(&state));
        }
        points
    }
}
