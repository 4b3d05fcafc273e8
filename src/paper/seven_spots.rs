//! The mended strategy for seven spots, as a player.

use super::regions::{outline, roomiest};
use super::svg::{self, Ink, PENCIL, Point};
use super::{Napkin, Played, Strategy, key, spots};
use crate::table::{Aside, Budget, Commentary};
use napkin_game::opponent::{Level, Opponent};
use napkin_game::{Game, Player};
use napkin_ink::Drawing;
use napkin_sprouts::survivors::{PlannedFace, Reason, Search, counted};
use napkin_sprouts::topology::Planar;
use napkin_sprouts::{Computer, Convention, Move, Sprouts};

pub const STRATEGY: Strategy<Napkin<Sprouts>> =
    Strategy { name: "seven-spots", suits, turn, explain };

const SEAT: Player = Player(1);
const GLOSSARY: &str = "A life is a green arc round a spot. A survivor is a spot that still has a \
    life at the end. A face is a patch of paper that my first line left, marked with a letter. It \
    keeps that letter when later lines cut it up.";

fn suits(game: &Sprouts, seat: Player) -> Result<(), &'static str> {
    let is_its_game = game.map().start() == 7 && game.players() == 2 && seat == SEAT;
    if game.convention() == Convention::Misere || game.map().is_torus() {
        return Err("normal play on the sphere");
    }
    is_its_game.then_some(()).ok_or("7 spots, and the second of two seats")
}

/// A record may hold moves for this seat that leave the strategy. The game must still go on.
fn turn(game: &Sprouts, seed: u64, budget: &Budget) -> Vec<Move> {
    let reply = budget.computers.lend(|search: &mut Search| search.mended_reply(game));
    let search =
        |computer: &mut Computer| computer.turn(game, Level::TOP, seed, &mut budget.share(1));
    reply.map_or_else(|| budget.computers.lend(search), |mv| vec![mv])
}

fn explain(played: &Played<Napkin<Sprouts>>, budget: &Budget) -> Option<Commentary> {
    let Played { before, after, paper } = played;
    Some(budget.computers.lend(|search: &mut Search| match search.mended_reason(after) {
        Some(reason) => mark(reason, paper.drawing(), after),
        None => {
            let which = search.mended_reply(before).map_or("An earlier move", |_| "That move");
            format!("{which} was not from my strategy, so I play on without the proof.").into()
        }
    }))
}

/// Letters each of the plan's faces, and shades the one that was answered in.
fn mark(Reason { why, faces }: Reason, drawing: &Drawing, game: &Sprouts) -> Commentary {
    let (outlines, mut shapes, mut key) = (drawing.regions(game), String::new(), Vec::new());
    for PlannedFace { letter, survivors, regions, is_answered } in faces {
        let ink = if is_answered { Ink::of(SEAT) } else { PENCIL };
        let badge = |at, radius| svg::badge(at, radius, ink, &letter.to_string());
        for &region in regions.iter().filter(|_| is_answered) {
            let shade = ink.paint(svg::fill(&outline(&outlines[region]), 0.11));
            shapes += &format!(r#"<g data-face="{letter}">{shade}</g>"#);
        }
        let place = |&region: &usize| Some((region, aside(&outlines[region], drawing.spots())?));
        let mut places = Vec::from_iter(regions.iter().filter_map(place));
        places.sort_by(|(_, a), (_, b)| b.1.total_cmp(&a.1));
        for (rank, (region, (at, room))) in places.into_iter().enumerate() {
            if rank == 0 || game.has_move_in(region) {
                shapes += &badge(at, (0.8 * room).clamp(13.0, 24.0));
            }
        }
        let text = format!("leaves {}", counted(survivors, "survivor"));
        key.push(key::entry(&badge([0.0; 2], 21.0), 50.0, text));
    }
    let more = Some(Aside { title: "What the words mean", text: GLOSSARY.into() });
    Commentary { text: why, svg: Some(spots::page(shapes).svg()), key, more }
}

/// A place for a letter, which leaves the best one to an overlay if the region has two.
fn aside(rings: &[Vec<Point>], spots: &[Point]) -> Option<(Point, f64)> {
    let best = roomiest(rings, spots)?;
    roomiest(rings, &[spots, &[best.0]].concat()).filter(|&(_, room)| room > 45.0).or(Some(best))
}
