//! Sprouts on paper: a picture for every game, a move for every stroke, and a line for every move.
//!
//! It draws Weeds, Point Set, Brussels Sprouts and Sprouts on the torus too. The rules never depend
//! on the picture. A [`Drawing`] follows a game, and can always be checked against it.
//!
//! ```
//! use napkin_game::{Game, Limits};
//! use napkin_ink::Drawing;
//! use napkin_sprouts::Sprouts;
//!
//! let mut game: Sprouts = "3+ 1(4)1[2]".parse()?;
//! let drawing = Drawing::of(&game, &mut Limits::new())?;
//!
//! let mv = game.read_move("2(5)4")?;
//! let drawing = drawing.draw(&game, &mv)?;
//! game.play(&mv)?;
//! for step in drawing.tidy(&game) {
//!     step.check(&game)?;
//!     assert_eq!(step.paths().len(), 4);
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod drawing;
mod error;
mod plane;
mod sprouts;

pub use drawing::Drawing;
pub use error::{DrawingError, StrokeError};
pub use sprouts::{FreeEnd, Way};

/// The width and height of the page.
pub const SIDE: f64 = 1000.0;

/// How near to a spot or a free end a stroke must start and end.
pub const SNAP: f64 = 45.0;

/// The most spots that a drawn game may start with.
pub const MAX_SPOTS: usize = 30;

/// A place on the page: `[x, y]`, with `y` downwards.
pub type Point = [f64; 2];
