//! The games that are played on a board of dots.

mod boxes;
mod layout;
mod nazareno;
mod painter;
mod polyp;

pub use boxes::BoxesRenderer;
pub use nazareno::NazarenoRenderer;
pub use polyp::PolypRenderer;
