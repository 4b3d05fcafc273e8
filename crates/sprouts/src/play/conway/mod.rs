//! Moves in Conway's notation. Reading filters the legal moves; writing finds the shortest text
//! that reads back as the same move.

mod syntax;

use super::corner::{Corner, Move, Site, Spot, Walk};
use super::{Sprouts, lowest};
use napkin_game::InputError;
use syntax::{End, Syntax};

pub fn read(game: &Sprouts, text: &str) -> Result<Move, InputError> {
    let syntax = Syntax::parse(text, game.new_spot() + 1)?;
    resolve(game, &syntax).map_err(|cause| InputError::at(text, 0, format!("{text}: {cause}")))
}

pub fn write(game: &Sprouts, mv: &Move) -> String {
    let Ok((from, to)) = game.check(mv) else {
        return "?".into();
    };
    let besides = spots_on(game, from.region).into_iter().map(Some);
    let plain = [None].into_iter().chain(besides).map(|beside| (beside, false));
    // Two regions with the same spots are mirror images, and only `!` tells them apart.
    let spelling = plain.chain([(None, true)]).find_map(|(beside, mark_always)| {
        let end = |site| End {
            spot: game.corner(site).spot,
            marked: is_second_corner(game, site) && (mark_always || is_met_twice(game, site)),
        };
        let spellings = lists(game, mv, from, to).into_iter().flat_map(|listed| {
            [(from, to), (to, from)].map(|(from, to)| Syntax {
                from: end(from),
                new: game.new_spot(),
                beside,
                to: end(to),
                listed: listed.clone(),
            })
        });
        let exact = spellings.filter(|syntax| resolve(game, syntax).as_ref() == Ok(mv));
        exact.min_by_key(|syntax| syntax.listed.len())
    });
    spelling.map_or_else(|| "?".into(), |syntax| syntax.to_string())
}

/// Lists that might name a move's sides: for each side its boundaries, with and without its arc.
fn lists(game: &Sprouts, mv: &Move, from: Site, to: Site) -> Vec<Vec<Spot>> {
    if from.walk != to.walk {
        return vec![Vec::new()];
    }
    let mut lists = Vec::new();
    for (arc, left) in game.arcs(from, to).into_iter().zip([true, false]) {
        let walks = game.others(from).filter(|walk| mv.left.contains(&lowest(walk)) == left);
        let enclosed = spots(walks.flatten());
        let ends = [mv.from.spot, mv.to.spot];
        let arc = spots(arc.iter().filter(|corner| !ends.contains(&corner.spot)));
        let mut both = [&enclosed[..], &arc].concat();
        both.sort_unstable();
        lists.extend([enclosed, both]);
    }
    lists
}

fn resolve(game: &Sprouts, syntax: &Syntax) -> Result<Move, String> {
    let (f, h, new) = (syntax.from.spot, syntax.to.spot, game.new_spot());
    if syntax.new != new {
        return Err(format!("the new spot is number {}", new + 1));
    }
    if f == new || h == new {
        return Err(format!("spot {} is not there yet", new + 1));
    }
    game.check_lives(f, h).map_err(|illegal| illegal.to_string())?;

    let ends = |end: End| {
        game.sites_of(end.spot).filter(move |&site| match is_second_corner(game, site) {
            true => end.marked || !is_met_twice(game, site),
            false => !end.marked,
        })
    };
    let pairs = ends(syntax.from).flat_map(|from| ends(syntax.to).map(move |to| (from, to)));
    let pairs: Vec<_> = pairs.filter(|(from, to)| from.region == to.region).collect();
    if pairs.is_empty() {
        return Err(format!(
            "no line can join {} to {} that way without crossing another",
            f + 1,
            h + 1
        ));
    }
    let mut readings: Vec<_> = (pairs.into_iter())
        .filter_map(|(from, to)| {
            let spots = spots_on(game, from.region);
            syntax.beside.is_none_or(|spot| spots.contains(&spot)).then_some(())?;
            let mv = enclosing(game, from, to, &syntax.listed)?;
            Some((spots, is_second_corner(game, from), mv))
        })
        .collect();
    readings.sort_by_key(|(spots, second, _)| (spots.len(), *second));
    match &readings[..] {
        [] => Err("no such line has those spots beside it".into()),
        [(_, _, mv)] => Ok(mv.clone()),
        // `@` could name the larger region, so its absence means the smaller.
        [(small, _, mv), (large, ..), ..] => match only_in(small, large).zip(only_in(large, small))
        {
            None => Ok(mv.clone()),
            Some((one, other)) => Err(format!(
                "the line fits two regions; write `({0}@{1})` or `({0}@{2})`",
                new + 1,
                one + 1,
                other + 1
            )),
        },
    }
}

/// The move with `listed` on one side and every other boundary on the other. If either side would
/// do, it is the one with fewer live spots, and then the left one.
fn enclosing(game: &Sprouts, from: Site, to: Site, listed: &[Spot]) -> Option<Move> {
    if from.walk != to.walk {
        return listed.is_empty().then(|| game.move_between(from, to, |_| false));
    }
    let is_listed = |walk: &Walk| walk.iter().any(|corner| listed.contains(&corner.spot));
    let enclosed = spots(game.others(from).filter(|walk| is_listed(walk)).flatten());
    let ends = [game.corner(from).spot, game.corner(to).spot, game.new_spot()];
    let sides = game.arcs(from, to).into_iter().zip([true, false]).filter_map(|(arc, left)| {
        let arc = spots(arc.iter().filter(|corner| !ends.contains(&corner.spot)));
        let on_side =
            |spot: &Spot| arc.contains(spot) || enclosed.contains(spot) || ends.contains(spot);
        let live = arc.iter().filter(|&&spot| game.lives(spot) > 0).count();
        listed.iter().all(on_side).then_some((live, left))
    });
    let (_, left) = sides.min_by_key(|&(live, _)| live)?;
    Some(game.move_between(from, to, |walk| is_listed(walk) == left))
}

fn spots<'a>(corners: impl Iterator<Item = &'a Corner>) -> Vec<Spot> {
    let mut spots: Vec<Spot> = corners.map(|corner| corner.spot).collect();
    spots.sort_unstable();
    spots.dedup();
    spots
}

fn spots_on(game: &Sprouts, region: usize) -> Vec<Spot> {
    spots(game.regions[region].iter().flatten())
}

fn only_in(these: &[Spot], those: &[Spot]) -> Option<Spot> {
    these.iter().copied().find(|spot| !those.contains(spot))
}

fn is_met_twice(game: &Sprouts, site: Site) -> bool {
    let spot = game.corner(site).spot;
    game.walk(site).iter().filter(|corner| corner.spot == spot).count() > 1
}

/// A spot's first corner has its lower-numbered neighbour on the left of a line that arrives there.
fn is_second_corner(game: &Sprouts, site: Site) -> bool {
    let rank = |site: Site| {
        let walk = game.walk(site);
        (walk[(site.step + 1) % walk.len()].spot, walk[site.step].out)
    };
    game.sites_of(game.corner(site).spot).any(|other| rank(other) < rank(site))
}
