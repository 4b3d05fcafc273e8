//! Sprouts and its variants.

mod drawable;
mod ending;
mod lands;
mod painter;
mod plan;
mod regions;
mod renderer;
mod survivors;
mod torus;

pub use drawable::Drawable;
pub use renderer::SproutsRenderer;
