//! The opening book: the values of early positions that take the solvers more than a moment.
//!
//! The explorer and level 5 use it. Solving never does.

use std::collections::HashMap;
use std::sync::OnceLock;

const HEADING: &str = "napkin book 1";

static BOOK: OnceLock<HashMap<String, i32>> = OnceLock::new();

/// Gives the book its text, once. Only WebAssembly needs this, since other builds have it inside.
pub fn install(text: &str) {
    BOOK.get_or_init(|| read(text));
}

/// For the player to move, by the position's canonical or reduced form.
pub(crate) fn value(position: &str) -> Option<i32> {
    #[cfg(not(target_arch = "wasm32"))]
    install(concat!(
        include_str!("../../../web/data/book-boxes.txt"),
        include_str!("../../../web/data/book-sprouts.txt"),
    ));
    BOOK.get()?.get(position).copied()
}

/// Each line is a position and its value. Text in any other version gives an empty book.
fn read(text: &str) -> HashMap<String, i32> {
    let entry = |line: &str| {
        let (position, value) = line.split_once(' ')?;
        Some((position.into(), value.parse().ok()?))
    };
    text.strip_prefix(HEADING).unwrap_or_default().lines().filter_map(entry).collect()
}
