//! The overlay of a position's components, with their values in Nimstring.

use crate::commentary::Overlay;
use crate::picture::Picture;
use crate::svg::{self, Ink, Point};
use napkin_boxes::{Component, NimValue};

const GLOSS: &str = "In Nimstring whoever makes the last capture loses, so its winner has control. Each \
    colour is a part that the others cannot affect. A value such as *2 says that it plays like a pile \
    of 2 counters, and two equal values cancel out.";

/// Draws a `band` along each component's strings, and its value at the `centre` of one of its cells.
pub fn overlay(
    components: &[Component],
    room: f64,
    band: impl Fn(&Component) -> String,
    centre: impl Fn(usize) -> Point,
    page: impl FnOnce(String) -> Picture,
) -> Overlay {
    let name = |own: &Component| own.value.map_or("*?".into(), |value| value.to_string());
    let shapes = components.iter().enumerate().map(|(index, own)| {
        let (ink, at) = (Ink::wash(index), centre(own.cells[own.cells.len() / 2]));
        ink.paint(svg::stroke(&band(own), 0.4 * room, r#"opacity="0.32""#))
            + &svg::pill(at, 0.26 * room, ink, &name(own))
    });
    let svg = page(shapes.collect()).svg();
    let terms = Vec::from_iter(components.iter().map(name)).join(" + ");
    let sum = components.iter().try_fold(NimValue::Nimber(0), |sum, own| Some(sum ^ own.value?));
    let verdict = match sum {
        _ if components.is_empty() => "No move is left.".into(),
        _ if components.iter().any(|own| own.value == Some(NimValue::Loony)) => {
            "A part is loony: the player to move can take it or hand some back, and so wins Nimstring.".into()
        }
        None => format!("Values: {terms}. A part marked ? is too large to solve in a moment."),
        Some(sum) => {
            let total = if components.len() > 1 { format!("{terms} = {sum}") } else { terms };
            let outcome = if sum.is_win() { "wins" } else { "loses" };
            format!("The value is {total}, so the player to move {outcome} Nimstring.")
        }
    };
    Overlay { svg, notes: vec![GLOSS.into(), verdict] }
}
