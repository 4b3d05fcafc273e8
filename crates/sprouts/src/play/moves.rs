//! Lists or samples the moves of a game that may have billions of them.

use super::Planar;
use super::corner::{Corner, Site, Walk, is_untouched, least};
use super::line::{Line, Move, Side};
use super::map::{Map, separates};
use fastrand::Rng;
use foldhash::HashSet;
use napkin_game::CompactSort;

/// The most moves that are listed in full for a computer. No Sprouts game of 11 spots has more.
const MOST_LISTED: f64 = 20_000.0;
/// The moves that are drawn at random when there are more.
const SAMPLE: usize = 2000;

/// Every move. Untouched spots are taken lowest first.
pub fn all(game: &impl Planar) -> Vec<Move> {
    let mut moves = Vec::new();
    for (line, sites) in lines(game) {
        if is_free_to_enclose(line, sites) {
            splits(game.map(), line, sites, &mut moves);
        } else {
            moves.push(bare(game.map(), line, sites));
        }
    }
    moves
}

/// The first of [`all`] the moves, without listing the rest.
pub fn first(game: &impl Planar) -> Option<Move> {
    lines(game).next().map(|(line, sites)| bare(game.map(), line, sites))
}

/// All the moves in a random order, or a sample of them if they are too many.
pub fn varied(game: &impl Planar, rng: &mut Rng) -> Vec<Move> {
    let mut counts = lines(game).scan(0.0, |count, (line, sites)| {
        *count +=
            if is_free_to_enclose(line, sites) { count_splits(game.map(), sites) } else { 1.0 };
        Some(*count)
    });
    if counts.any(|count| count > MOST_LISTED) {
        return sample(game, SAMPLE, 1.0, rng);
    }
    let mut moves = all(game);
    rng.shuffle(&mut moves);
    moves
}

/// Moves such as people draw: mostly from one spot to another, and seldom round anything.
pub fn natural(game: &impl Planar, count: usize, rng: &mut Rng) -> Vec<Move> {
    sample(game, count, 0.2, rng)
}

/// Up to `count` [natural] moves, no two the same.
pub fn distinct(game: &impl Planar, count: usize, rng: &mut Rng) -> Vec<Move> {
    let mut seen = HashSet::default();
    natural(game, count, rng).into_iter().filter(|mv| seen.insert(mv.clone())).collect()
}

/// Random moves. `loop_chance` is the chance of accepting a loop, and of parting a region's boundaries.
fn sample(game: &impl Planar, count: usize, loop_chance: f32, rng: &mut Rng) -> Vec<Move> {
    let map = game.map();
    let regions = (0..map.regions().len()).filter(|&region| game.has_move_in(region));
    let regions: Vec<Vec<Site>> = regions.map(|region| map.live_sites(region).collect()).collect();
    let starts: Vec<(Site, &[Site])> = (regions.iter())
        .flat_map(|sites| sites.iter().map(move |&site| (site, &sites[..])))
        .collect();
    let mut moves = Vec::new();
    while let Some(&(from, sites)) = rng.choice(&starts).filter(|_| moves.len() < count) {
        let mut sites = [from, sites[rng.usize(..sites.len())]];
        if sites[0] == sites[1] && rng.f32() >= loop_chance {
            continue;
        }
        sites.compact_sort_by_key(|&site| map.corner(site));
        let Some(line) = rng.choice(game.lines(sites.map(|site| map.corner(site)))) else {
            continue;
        };
        let leftward = if rng.f32() < loop_chance { rng.f32() } else { 0.0 };
        let flipped = line.inside().map_or(rng.bool(), |inside| inside == Side::Right);
        let left = map.others(sites[0]).filter(|_| (rng.f32() < leftward) != flipped);
        let left = Vec::from_iter(left.map(|walk| walk[0]));
        moves.push(map.move_along(line, sites, |walk| match line.claim {
            Some(side) => side == Side::Right,
            None => left.contains(&walk[0]),
        }));
    }
    moves
}

/// Every line, with where its corners are.
fn lines(game: &impl Planar) -> impl Iterator<Item = (Line, [Site; 2])> {
    let map = game.map();
    let regions = (0..map.regions().len()).filter(|&region| game.is_open(region));
    regions.flat_map(|region| pairs(map, region)).flat_map(|sites| {
        let lines = game.lines(sites.map(|site| map.corner(site)));
        lines.into_iter().map(move |line| (line, sites))
    })
}

/// The pairs of live corners in a region, the lesser first. Of the untouched spots, a line starts
/// at the first and may end at the next.
fn pairs(map: &Map, region: usize) -> Vec<[Site; 2]> {
    let mut sites: Vec<Site> = map.live_sites(region).collect();
    sites.compact_sort_by_key(|&site| map.corner(site));
    let mut untouched = sites.iter().copied().filter(|&site| is_untouched(map.walk(site)));
    let firsts = [untouched.next(), untouched.next()];
    let is_usable = |site| !is_untouched(map.walk(site)) || Some(site) == firsts[0];
    let starts = sites.iter().enumerate().filter(|&(_, &from)| is_usable(from));
    let pairs = starts.flat_map(|(index, &from)| sites[index..].iter().map(move |&to| [from, to]));
    pairs.filter(|pair| is_usable(pair[1]) || pair.map(Some) == firsts).collect()
}

/// The move along a line that goes round no other boundary.
pub fn bare(map: &Map, line: Line, sites: [Site; 2]) -> Move {
    map.move_along(line, sites, |_| line.inside() == Some(Side::Right))
}

fn is_free_to_enclose(line: Line, sites: [Site; 2]) -> bool {
    separates(line, sites) && line.claim.is_none()
}

/// Every way to share out the other boundaries.
fn splits(map: &Map, line: Line, sites: [Site; 2], moves: &mut Vec<Move>) {
    let (untouched, touched): (Vec<&Walk>, Vec<&Walk>) =
        map.others(sites[0]).partition(|walk| is_untouched(walk));
    let mut sets = vec![Vec::new()];
    for walk in touched {
        let with = sets.iter().map(|set| [&set[..], &[least(walk)]].concat());
        sets.extend(with.collect::<Vec<_>>());
    }
    let mut untouched: Vec<Corner> = untouched.into_iter().map(|walk| walk[0]).collect();
    untouched.compact_sort();
    for set in sets {
        for count in 0..=untouched.len() {
            let is_left = |own| set.contains(&own) || untouched[..count].contains(&own);
            moves.push(map.move_along(line, sites, |walk| is_left(least(walk))));
        }
    }
}

/// How many [`splits`] there are. They double with each boundary that has been touched.
fn count_splits(map: &Map, [from, _]: [Site; 2]) -> f64 {
    let untouched = map.others(from).filter(|walk| is_untouched(walk)).count();
    (untouched + 1) as f64 * ((map.others(from).count() - untouched) as f64).exp2()
}
