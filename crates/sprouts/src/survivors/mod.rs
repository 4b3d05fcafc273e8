//! Survivors, the spots that are alive when a game ends, after Focardi and Luccio.
//!
//! Each move costs one life, so the number of survivors fixes the number of moves, and the winner.
//! [`Faces`] gives the bound of their Theorem 2, and a [`Search`] finds the true counts.
//!
//! ```
//! use napkin_game::Limits;
//! use napkin_sprouts::Position;
//! use napkin_sprouts::survivors::{Faces, Search};
//!
//! let position: Position = "0*2.A|0.A".parse()?;
//! let (faces, mut search) = (Faces::from(&position), Search::new());
//! assert_eq!(faces.quantities().bound(), 4);
//! assert_eq!(search.fewest(&faces, &mut Limits::new())?, 2);
//!
//! // The first face as a local game, in which `A` may be used up from outside.
//! let face = faces.select(|face| face == 0);
//! assert_eq!(search.second_player_forces(&face, &mut Limits::new())?, [2]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod audit;
mod bounds;
mod ending;
mod extremes;
mod faces;
mod forcing;
mod lands;
mod mended;
mod modular;
mod plan;
mod search;
mod seven;
mod words;

pub use audit::{Finding, Source, audit};
pub use bounds::{GameBounds, SurvivorBounds, game_bounds};
pub use ending::{FinalSpots, Infestation, Survivor, final_spots};
pub use faces::{Faces, Quantities};
pub use mended::{PlannedFace, Reason};
pub use modular::{Case, Module, Split};
pub use search::Search;
pub use words::{counted, listed};
