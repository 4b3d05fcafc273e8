//! The overlay of a Sprouts position's lands, with their nimbers, and its Euler count.

use super::painter::page;
use super::regions::{outline, roomiest};
use super::torus;
use crate::commentary::Overlay;
use crate::svg::{self, Ink};
use napkin_ink::Drawing;
use napkin_sprouts::topology::{Map, Planar};
use napkin_sprouts::{Convention, Land, Sprouts};

const GLOSS: &str = "Each colour is a land: a little game that the others cannot affect. Its \
    nimber, such as *2, says that it plays like a pile of 2 counters, from which a turn takes any \
    number. Two equal nimbers cancel out, and whoever must move at *0 loses.";

pub fn overlay(drawing: &Drawing, game: &Sprouts, lands: &[Land]) -> Overlay {
    let (regions, mut shapes) = (drawing.regions(game), String::new());
    let spots = match game.map().is_torus() {
        true => torus::copies(drawing.spots()),
        false => drawing.spots().to_vec(),
    };
    let (mut nimbers, is_misere) = (Vec::new(), game.convention() == Convention::Misere);
    for (index, land) in lands.iter().enumerate() {
        let nimber = land.nimber.map_or("*?".into(), |nimber| format!("*{nimber}"));
        let mut places = Vec::new();
        for rings in land.regions.iter().map(|&region| &regions[region]) {
            shapes += &Ink::wash(index).paint(svg::fill(&outline(rings), 0.13));
            places.extend(roomiest(rings, &spots));
        }
        let roomiest = places.into_iter().max_by(|a, b| a.1.total_cmp(&b.1));
        if let Some((at, room)) = roomiest.filter(|_| !is_misere) {
            shapes += &svg::badge(at, (0.8 * room).clamp(13.0, 26.0), Ink::wash(index), &nimber);
        }
        nimbers.push(nimber);
    }
    let sum = lands.iter().try_fold(0, |sum, land| Some(sum ^ land.nimber?.0));
    let terms = nimbers.join(" + ");
    let total = |sum| {
        if lands.len() > 1 {
            format!("Nimbers: {terms} = *{sum}")
        } else {
            format!("One land, of nimber {terms}")
        }
    };
    let verdict = match sum {
        _ if lands.is_empty() => "No land has a move left.".into(),
        _ if is_misere => {
            "Each colour is a land. When the last line loses, they cannot be judged one by one."
                .into()
        }
        Some(0) => total(0) + ", so the player to move loses.",
        Some(sum) => total(sum) + ", so the player to move wins.",
        None => format!("Nimbers: {terms}. A land marked ? is too large to solve in a moment."),
    };
    let gloss = (!is_misere && !lands.is_empty()).then(|| GLOSS.into());
    let notes = gloss.into_iter().chain([verdict, euler(game.map())]).collect();
    Overlay { svg: page(shapes).svg(), notes }
}

fn euler(map: &Map) -> String {
    let (spots, lines) = (map.spots(), map.edges());
    let (regions, boundaries) = (map.regions().len(), map.regions().iter().flatten().count());
    if map.is_torus() && map.handle().is_none() {
        return format!(
            "Euler's rule, once a line has gone round the torus: spots − lines + 2 × regions = boundaries, here {spots} − {lines} + 2 × {regions} = {boundaries}."
        );
    }
    // Regions and pieces form a tree, whose edges are the boundaries.
    let pieces = boundaries + 1 - regions;
    format!(
        "Euler's rule for every drawing: spots − lines + regions = pieces + 1, here {spots} − {lines} + {regions} = {pieces} + 1."
    )
}
