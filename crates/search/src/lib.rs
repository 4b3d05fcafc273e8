//! Search for games with no solver of their own: alpha-beta for exact values, and Monte Carlo tree
//! search for play.
//!
//! A game describes a cheap [`State`] and implements [`Searchable`]. [`Computer`] is then its
//! [`Opponent`](napkin_game::opponent::Opponent) and its [`Exact`](napkin_game::exact::Exact) solver.

mod alpha_beta;
mod analysis;
mod bits;
mod computer;
mod key;
mod state;
mod table;
mod tree;

pub mod cluster;
pub mod intern;

pub use alpha_beta::AlphaBeta;
pub use bits::ones;
pub use computer::Computer;
pub use key::Key;
pub use state::{Bounds, Searchable, State};
