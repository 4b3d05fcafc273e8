//! Dots and Boxes, Dots and Triangles, and Strings and Coins, with one exact solver for all three.
//! [`Nazareno`] and [`Polyp`] are other games on the same dots.
//!
//! ```
//! use napkin_boxes::{Position, Setup, Solver};
//! use napkin_game::{Game, Limits};
//!
//! let position = Position::read_boxes("2x2", &Setup::default())?;
//! let (mut solver, mut limits) = (Solver::new(), Limits::new());
//! assert_eq!(solver.value(&position, &mut limits)?, 2);
//! let best = solver.best(&position, &mut limits)?.expect("the game is not over");
//! assert_eq!(solver.line_value(&position, best, &mut limits)?, Some(2));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bits;
mod board;
mod graph;
mod must_capture;
mod nazareno;
mod nimstring;
mod notation;
mod opponent;
mod polyp;
mod position;
mod puzzles;
mod scoreboard;
mod solver;
mod symmetry;

pub mod coin_graph;
pub mod figure;

pub use board::{Line, Rim};
pub use graph::{Chain, LongChains};
pub use nazareno::{Nazareno, NazarenoComputer, Segment};
pub use nimstring::{Component, NimValue, NimstringSolver};
pub use notation::Setup;
pub use opponent::Computer;
pub use polyp::{Orientation, Placement, Polyp, PolypRules};
pub use position::Position;
pub use puzzles::Puzzles;
pub use solver::Solver;

/// Plays, analyses and solves Square Polyp.
pub type PolypComputer = napkin_search::Computer<Polyp>;

/// The most rows or columns of boxes, and the most rows of triangles.
pub const MAX_SIDE: usize = 20;
/// The most strings in a game of Strings and Coins.
pub const MAX_STRINGS: usize = 1000;
