//! Regions that can stand for each other in any position, in normal and in misère play.
//!
//! `rules.txt` says of many small regions that each equals a simpler one beside a Nim heap.
//! The `training` module finds such rules, and its tests prove the whole file for both conventions.

pub mod class;
pub mod rule;

pub const RULES: &str = include_str!("rules.txt");
