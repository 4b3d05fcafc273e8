//! Both ends of the Universal Game Interface. docs/playing/opponents.md describes the commands.

mod client;
mod engine;
mod go;
mod lines;
mod search;
mod settings;

pub use client::{Client, Fault};
pub use engine::Engine;
pub use lines::printable;
pub use settings::Settings;
