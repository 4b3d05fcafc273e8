//! Each game's entry, with what ties its rules to a renderer, an opponent and a solver.

pub mod boxes;
mod boxes_solver;
mod control;
mod explore;
pub mod nazareno;
mod nimstring_solver;
pub mod planar;
pub mod polyp;
mod seven_spots;
pub mod sprouts;
mod sprouts_solver;
mod three_rules;
