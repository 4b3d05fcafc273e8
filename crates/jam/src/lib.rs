//! The jamming model of Dots and Boxes, after Metzler and Engel, "Jamming transitions and
//! avalanches in the game of Dots-and-Boxes" (Phys. Rev. E 65, 016108).
//!
//! ```
//! use napkin_game::Limits;
//! use napkin_jam::{Experiment, Lattice, Theory};
//!
//! let summary = Experiment::new(Lattice::Square, 200).with_runs(10).run(&mut Limits::new())?;
//! assert!((summary.t_jam.mean() - 0.4658).abs() < 0.001);
//! assert!((Theory::of(Lattice::Square).t_jam - 0.4615).abs() < 0.0001);
//! # Ok::<(), napkin_jam::Refusal>(())
//! ```

mod board;
mod census;
mod chart;
mod cluster;
mod compare;
mod cooperativity;
mod correlation;
mod database;
mod early;
mod estimate;
mod experiment;
mod export;
mod geometry;
mod key;
mod late;
mod lattice;
mod mask;
mod model;
mod monitor;
mod overlay;
mod run;
mod run_lines;
mod series;
mod state;
mod summary;
mod sums;
mod sweep;
mod theory;
mod torus;

pub mod lab;
pub mod report;

pub use board::Board;
pub use census::{Class, Classes};
pub use compare::{Comparison, Measure, Replay, Step};
pub use cooperativity::{Choices, Cooperativity};
pub use database::RunStore;
pub use estimate::Estimate;
pub use experiment::{Experiment, Refusal};
pub use geometry::{Boundary, Size};
pub use late::{Areas, Excess, Tunnel};
pub use lattice::{Lattice, UnitCell};
pub use model::COOPERATIVITIES;
pub use series::Moment;
pub use summary::{Avalanches, LateGame, Summary};
pub use sweep::{Bulk, Limit, Sweep, SweepStore, SweepSummary};
pub use theory::{Approximation, Point, Prediction, Theory, TheoryError};

const VERSION: &str = env!("CARGO_PKG_VERSION");
