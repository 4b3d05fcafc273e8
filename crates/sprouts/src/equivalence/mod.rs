//! Regions and parts of lands that can stand for each other in any position.
//!
//! `rules.txt` says of many small regions that each equals a simpler one beside a Nim heap, and
//! `parts.txt` says so of *parts*: sets of regions that hang on the rest of a land by one spot.
//! The `training` module finds such rules, and its tests prove both files.

pub mod class;
pub mod rule;

pub const RULES: &str = include_str!("rules.txt");
pub const PART_RULES: &str = include_str!("parts.txt");
