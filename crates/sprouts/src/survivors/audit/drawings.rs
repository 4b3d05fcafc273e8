//! Lists the drawings that play can lead to.

use crate::Sprouts;
use crate::survivors::seven::play;
use crate::topology::{Dart, Map, Planar};
use foldhash::HashSet;
use napkin_game::{CompactSort, Game, Limits, Stop};
use std::hash::Hash;

/// A generous guess at the bytes that a kept drawing or its key takes.
pub const BYTES_EACH: usize = 2000;

/// Visits the games of 1 to `spots` spots, one for each key: fewest spots first, then fewest moves.
/// Play goes on from those that `visit` accepts. Returns how many it accepted.
pub fn each_drawing<K: Eq + Hash>(
    spots: usize,
    key: impl Fn(&Sprouts) -> K,
    limits: &mut Limits,
    mut visit: impl FnMut(&Sprouts, &mut Limits) -> Result<bool, Stop>,
) -> Result<usize, Stop> {
    let mut accepted = 0;
    for start in (1..=spots).map_while(Sprouts::new) {
        let mut level = vec![start];
        while !level.is_empty() {
            let (mut next, mut seen) = (Vec::new(), HashSet::default());
            for game in &level {
                limits.count_node();
                limits.hold(BYTES_EACH * (level.len() + next.len()))?;
                limits.check()?;
                if visit(game, limits)? {
                    accepted += 1;
                    let children = game.moves().into_iter().filter_map(|mv| play(game, &mv));
                    let children = children.map(|(child, _)| child);
                    next.extend(children.filter(|child| seen.insert(key(child))));
                }
            }
            level = next;
        }
    }
    Ok(accepted)
}

/// Equal for two games exactly when their drawings, with the dead spots, are the same on the sphere.
pub fn picture(game: &Sprouts) -> Vec<Dart> {
    let tracer = Tracer::new(game.map());
    let regions = game.map().regions();
    // Any rule that does not depend on the regions' numbers will do, and saves trying them all.
    let size = |region: usize| (regions[region].len(), regions[region].concat().len());
    let greatest = (0..regions.len()).map(size).max();
    let roots = (0..regions.len()).filter(|&region| Some(size(region)) == greatest);
    roots.map(|region| tracer.region(region, None)).min().unwrap_or_default()
}

/// Spells a drawing as the tree that its regions and connected parts form.
struct Tracer<'a> {
    map: &'a Map,
    /// For each dart, the next one on its boundary, and the region and number of that boundary.
    darts: Vec<(Dart, [usize; 2])>,
}

impl<'a> Tracer<'a> {
    fn new(map: &'a Map) -> Self {
        let mut darts = vec![(0, [0; 2]); 2 * map.edges()];
        for (region, walks) in map.regions().iter().enumerate() {
            for (index, walk) in walks.iter().enumerate() {
                let outs = walk.iter().filter_map(|corner| corner.out);
                for (dart, next) in outs.clone().zip(outs.cycle().skip(1)) {
                    darts[usize::from(dart)] = (next, [region, index]);
                }
            }
        }
        Self { map, darts }
    }

    /// The parts round a region, but for the one that it was entered from.
    fn region(&self, region: usize, entry: Option<usize>) -> Vec<Dart> {
        let walks = self.map.regions()[region].iter().enumerate();
        let parts = walks.filter(|&(index, _)| Some(index) != entry).map(|(_, walk)| {
            walk.iter().filter_map(|corner| Some(self.part(corner.out?))).min().unwrap_or_default()
        });
        let mut parts = Vec::from_iter(parts);
        parts.compact_sort();
        let mut code = vec![parts.len() as Dart];
        for part in parts {
            code.push(part.len() as Dart);
            code.extend(part);
        }
        code
    }

    /// A connected part with its darts numbered from `first`, and then what lies in its regions.
    fn part(&self, first: Dart) -> Vec<Dart> {
        let (mut order, mut code) = (vec![first], Vec::new());
        let mut numbers = vec![None; self.darts.len()];
        numbers[usize::from(first)] = Some(0);
        while let Some(&dart) = order.get(code.len() / 2) {
            for other in [self.darts[usize::from(dart)].0, dart ^ 1] {
                code.push(*numbers[usize::from(other)].get_or_insert_with(|| {
                    order.push(other);
                    order.len() as Dart - 1
                }));
            }
        }
        let mut boundaries = vec![self.darts[usize::from(first)].1];
        for dart in order {
            let boundary @ [region, index] = self.darts[usize::from(dart)].1;
            if !boundaries.contains(&boundary) {
                boundaries.push(boundary);
                code.extend(self.region(region, Some(index)));
            }
        }
        code
    }
}
