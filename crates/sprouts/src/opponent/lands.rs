//! The independent parts of a game as it is played.

use crate::region::{Region, is_label};
use crate::topology::{Planar, Walk};
use crate::{Nimber, Position, Solver, Sprouts};
use napkin_game::{CompactSort, sort_by_cached_key};

/// Regions that are tied together by live spots. No move in one land changes another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Land {
    /// Its regions, as indexes into [`Map::regions`](crate::topology::Map::regions).
    pub regions: Vec<usize>,
    /// The land by itself, reduced.
    pub position: Position,
    /// Its nimber, if that was proved in time.
    pub nimber: Option<Nimber>,
}

/// The lands that still have a move, smallest first, without their nimbers.
pub fn split(game: &Sprouts, solver: &mut Solver) -> Vec<Land> {
    let mut rest = playable_regions(game);
    let mut lands = Vec::new();
    while let Some(first) = rest.pop() {
        let mut members = vec![first];
        let mut next = 0;
        while let Some((_, region)) = members.get(next) {
            let tied: Vec<_> = rest.extract_if(.., |(_, other)| are_tied(region, other)).collect();
            members.extend(tied);
            next += 1;
        }
        members.compact_sort();
        let (regions, land) = members.into_iter().unzip();
        let position = solver.reduce(&Position { lands: vec![sealed(land)] });
        lands.push(Land { regions, position, nimber: None });
    }
    sort_by_cached_key(&mut lands, |land| (land.position.lives(), land.regions.clone()));
    lands
}

fn playable_regions(game: &Sprouts) -> Vec<(usize, Region)> {
    let map = game.map();
    let is_alive = |walk: &Walk| walk.iter().any(|corner| map.lives(corner.spot) > 0);
    // A game's position lists, in order, the regions that have a live spot.
    let indexes = (0..).zip(map.regions()).filter(|(_, walks)| walks.iter().any(is_alive));
    let regions = indexes.map(|(index, _)| index).zip(game.position().lands.into_iter().flatten());
    regions.filter(|&(index, _)| game.has_move_in(index)).collect()
}

fn are_tied(a: &Region, b: &Region) -> bool {
    a.symbols.iter().any(|&symbol| is_label(symbol) && b.symbols.contains(&symbol))
}

/// Spots whose other side is in a region with no move are no longer shared.
fn sealed(mut land: Vec<Region>) -> Vec<Region> {
    let symbols: Vec<_> = land.iter().flat_map(|region| region.symbols.clone()).collect();
    for &label in symbols.iter().filter(|&&symbol| is_label(symbol)) {
        if symbols.iter().filter(|&&symbol| symbol == label).count() == 1 {
            land.iter_mut().for_each(|region| region.seal(label));
        }
    }
    land
}
