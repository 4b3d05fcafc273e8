//! The overlay of a position's chains and loops.

use crate::commentary::Overlay;
use crate::picture::Picture;
use crate::svg::{self, Ink, Point};
use napkin_boxes::{Chain, Position};
use napkin_game::CompactSort;

const KINDS: [&str; 3] = ["Short chains", "Long chains", "Loops"];

fn kind(chain: &Chain) -> usize {
    if chain.is_loop { 2 } else { usize::from(chain.is_long()) }
}

/// Draws a `band` along each chain, and its length at the `centre` of a cell that has this much `room`.
pub fn overlay(
    position: &Position,
    room: f64,
    band: impl Fn(&Chain) -> String,
    centre: impl Fn(usize) -> Point,
    page: impl FnOnce(String) -> Picture,
) -> Overlay {
    let chains = position.chains();
    let ribbon = |chain: &Chain| {
        let (ink, length) = (Ink::wash(kind(chain)), chain.cells.len());
        ink.paint(svg::stroke(&band(chain), 0.7 * room, r#"opacity="0.32""#))
            + &svg::badge(centre(chain.cells[length / 2]), 0.3 * room, ink, &length.to_string())
    };
    let note = |(index, name)| {
        let own = chains.iter().filter(|chain| kind(chain) == index);
        let mut lengths = Vec::from_iter(own.map(|chain| chain.cells.len()));
        lengths.compact_sort();
        let lengths = Vec::from_iter(lengths.iter().map(usize::to_string)).join(", ");
        format!("{name}: {}", if lengths.is_empty() { "none" } else { &lengths })
    };
    let svg = page(chains.iter().map(ribbon).collect()).svg();
    Overlay { svg, notes: KINDS.into_iter().enumerate().map(note).collect() }
}
