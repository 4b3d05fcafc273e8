//! Sprouts: the game as played, the position strings of solvers, and an exact solver.
//! [`Weeds`], [`PointSet`] and [`Brussels`] are its variants.
//!
//! ```
//! use napkin_game::{Limits, Outcome};
//! use napkin_sprouts::{Nimber, Position, Solver};
//!
//! let position: Position = "0*2.1a2a".parse()?;
//! let mut solver = Solver::new();
//! assert_eq!(solver.outcome(&position, &mut Limits::new())?, Outcome::Win);
//! assert_eq!(solver.nimber(&position, &mut Limits::new())?, Nimber(4));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod brussels;
mod convention;
mod database;
mod encoding;
mod equivalence;
mod model;
mod nimber;
mod notation;
mod opponent;
mod packed;
mod play;
mod point_set;
mod position;
mod puzzles;
mod region;
mod setup;
mod solver;
pub mod survivors;
#[cfg(any(test, feature = "training"))]
pub mod training;
mod weeds;

pub use brussels::BrusselsComputer;
pub use convention::Convention;
pub use database::spr;
#[doc(inline)]
pub use napkin_game::database::DatabaseError;
pub use nimber::Nimber;
pub use opponent::{Computer, Land};
pub use play::topology;
pub use play::{Brussels, Claim, Ending, Move, PointSet, Sprouts, Weeds};
pub use point_set::PointSetComputer;
pub use position::Position;
pub use puzzles::Puzzles;
pub use setup::SetUpError;
pub use solver::{Solver, Tally};
pub use weeds::WeedsComputer;

/// The most spots that a game may start with. A position string may have as many lives as they do.
pub const MAX_SPOTS: usize = 200;
