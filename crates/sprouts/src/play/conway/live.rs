//! Writes a game as its players would: with only live spots in the lists and after `@`.
//!
//! Where only a dead spot tells two moves apart, the choice makes no difference to play. So the game
//! that is written may differ from the one given in where its dead parts lie.

use super::syntax::{Syntax, Tip};
use super::{lists, new_spots, posted, resolve, spots_on, write};
use crate::play::corner::{Spot, Walk};
use crate::play::line::Move;
use crate::play::map::Map;
use crate::play::planar::{Planar, place};
use napkin_game::CompactSort;

/// The names of a game's moves, or `None` if one has no such name. A dead spot is still named where
/// the result could depend on it.
pub fn write_posted<G: Planar>(game: &G) -> Option<Vec<String>> {
    let (mut given, mut written) = (game.blank(), game.blank());
    let name = |mv: &Move| {
        let before = given.clone();
        given.play(mv).ok()?;
        let spellings = spellings(&before, mv);
        let is_alike = |own: &Move| {
            let mut after = written.clone();
            !dead_parts_matter(&after)
                && after.play(own).is_ok()
                && live_regions(after.map()) == live_regions(given.map())
        };
        let is_in_step = written.map().history() == before.map().history();
        let exact = is_in_step.then(|| choose(&written, &spellings, |own| own == mv)).flatten();
        let (name, own) = match exact.or_else(|| choose(&written, &spellings, is_alike)) {
            Some((syntax, own)) => (syntax.to_string(), own),
            None if is_in_step => (write(&before, mv), mv.clone()),
            None => return None,
        };
        written.play(&own).ok().map(|()| name)
    };
    game.map().history().iter().map(name).collect()
}

/// The first spelling that, as posted, names one move and that a wanted one. If any means the same
/// when read exactly, it comes first.
fn choose<'a>(
    game: &impl Planar,
    spellings: &'a [Syntax],
    is_wanted: impl Fn(&Move) -> bool,
) -> Option<(&'a Syntax, Move)> {
    let readings = spellings.iter().filter_map(|syntax| {
        let [mv] = posted::resolve(game, syntax).ok()?.try_into().ok()?;
        is_wanted(&mv).then_some((syntax, mv))
    });
    let is_exact = |(syntax, mv): &(&Syntax, Move)| resolve(game, syntax).as_ref() == Ok(mv);
    readings.clone().find(is_exact).or_else(|| { readings }.next())
}

/// Whether the rules tell apart regions that have the same live spots.
fn dead_parts_matter<G: Planar>(game: &G) -> bool {
    G::CLAIMS || G::CROSSES || game.map().is_torus()
}

/// Texts that might name a move or one like it, the plainest first.
fn spellings(game: &impl Planar, mv: &Move) -> Vec<Syntax> {
    let (map, Ok(sites)) = (game.map(), place(game, mv)) else { return Vec::new() };
    let is_live = |spot: Spot| map.lives(spot) > 0;
    let mut lists = lists(map, mv, sites);
    lists.iter_mut().for_each(|list| list.retain(|listed| is_live(listed.spot)));
    lists.compact_sort_by_key(Vec::len);
    lists.dedup();
    let live = spots_on(map, sites[0].region).into_iter().filter(|&spot| is_live(spot));
    let ends = mv.line.ends();
    let mut spellings = Vec::new();
    for beside in [None].into_iter().chain(live.map(Some)) {
        for marks in [[false, false], [false, true], [true, false], [true, true]] {
            let [from, to] = [0, 1].map(|index| Tip { end: ends[index], marked: marks[index] });
            for listed in &lists {
                spellings.extend([(from, to), (to, from)].map(|(from, to)| Syntax {
                    from,
                    new: new_spots(map, mv.line.spots),
                    beside,
                    to,
                    listed: listed.clone(),
                    goes_round: mv.line.goes_round(),
                }));
            }
        }
    }
    spellings
}

/// The live spots round each boundary of each region, in an order that is the same for the mirror
/// image of a region.
fn live_regions(map: &Map) -> Vec<Vec<Vec<Spot>>> {
    let boundary = |walk: &Walk, is_mirrored: bool| {
        let spots = walk.iter().map(|corner| corner.spot);
        let mut spots = Vec::from_iter(spots.filter(|&spot| map.lives(spot) > 0));
        if is_mirrored {
            spots.reverse();
        }
        (0..spots.len()).map(|turn| [&spots[turn..], &spots[..turn]].concat()).min()
    };
    let region = |walks: &Vec<Walk>| {
        let [plain, mirrored] = [false, true]
            .map(|is_mirrored| sorted(walks.iter().filter_map(|walk| boundary(walk, is_mirrored))));
        plain.min(mirrored)
    };
    sorted(map.regions().iter().map(region).filter(|boundaries| !boundaries.is_empty()))
}

fn sorted<T: Ord>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut items = Vec::from_iter(items);
    items.compact_sort();
    items
}
