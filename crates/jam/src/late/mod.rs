//! From jamming on: tunnels, avalanches and the end-game.

mod areas;
mod buckets;
mod due;
mod endgame;
mod mouths;
mod network;
mod rings;
#[cfg(test)]
mod tests;
mod tunnels;
mod window;

pub use areas::{AREA_SAMPLES, Areas, Excess};
pub use endgame::Endgame;
pub use network::{Tunnel, TunnelCounts};
pub use tunnels::{WORK, extra_mouths, trace};
