//! Finds the parts that searches meet most, and writes a rule for each that has a simpler equal.

use super::discovery::write_part;
use super::positions::random_position;
use super::prover::Prover;
use crate::equivalence::class::Class;
use crate::equivalence::rule::{FIRST_INNER, Rule};
use crate::packed::{
    Assembly, Canonicaliser, MOST_PART_LIVES, Part, PartKeys, PartRules, PartTable, Shapes,
};
use crate::region::{FIRST_LABEL, Region, is_label};
use crate::{Convention, Solver};
use foldhash::HashMap;
use napkin_game::Limits;
use std::ops::ControlFlow;

/// The heaps that a rule may add.
const HEAPS: u8 = 4;
const NODES_EACH: u64 = 10_000;

/// The rules for the parts that one move leaves at least `least` times, in the lands of searches of
/// so many random positions. Smaller parts go first, since their rules change what is met.
pub fn discover_part_rules(positions: usize, least: usize) -> String {
    let lands = searched_lands(positions);
    let [mut normal, mut misere] = [Convention::Normal, Convention::Misere].map(Prover::new);
    let mut simplest = HashMap::<Class, (Vec<Region>, u8)>::default();
    let mut text = String::new();
    for lives in 2..=MOST_PART_LIVES {
        for (part, count) in count_parts(&lands, &text, lives) {
            let class = normal.class(&part);
            let Some((simpler, heap)) = simplest.get(&class) else {
                for heap in 0..HEAPS {
                    let beside = normal.classes.add(class, heap.into());
                    simplest.entry(beside).or_insert((part.clone(), heap));
                }
                continue;
            };
            if count >= least {
                let mut rule =
                    Rule { part, simpler: simpler.clone(), heap: *heap, holds_in_misere: false };
                rule.holds_in_misere = *heap < 2 && misere.proves(&rule);
                text += &format!("{rule}\n");
            }
        }
    }
    text
}

fn searched_lands(positions: usize) -> Vec<Vec<Region>> {
    let (mut rng, mut lands) = (fastrand::Rng::with_seed(1), Vec::new());
    for _ in 0..positions {
        let (mut solver, position) = (Solver::new(), random_position(rng.usize(10..=24), &mut rng));
        solver.search_briefly(&position, 0, NODES_EACH, &mut Limits::new());
        let solved = solver.lands.known().filter(|(_, land)| land.knowledge().nimber().is_some());
        lands.extend(solved.flat_map(|(id, _)| solver.lands.unpack([id]).lands));
    }
    lands
}

/// How often one move leaves each part of so many lives, once `rules` are applied. The simplest
/// come first.
fn count_parts(lands: &[Vec<Region>], rules: &str, lives: u16) -> Vec<(Vec<Region>, usize)> {
    let shapes = Shapes::default();
    let table = PartTable::new(PartRules::new(rules, Convention::Normal).into(), &shapes);
    let (keys, mut canonicaliser) = (PartKeys::new(&shapes), Canonicaliser::default());
    let [mut land, mut child, mut spare] = [(); 3].map(|()| Assembly::default());
    let mut counts = HashMap::<Vec<u8>, usize>::default();
    for regions in lands {
        land.set_regions(regions, &shapes);
        for (region, placed) in land.regions.iter().enumerate() {
            let moves = shapes.moves(placed.shape, || 0, &mut Limits::new());
            for mv in moves.expect("there are no limits") {
                child.set_child(&land, region, mv, &shapes);
                child.simplify(&shapes, &mut ());
                table.simplify(&mut child, &mut spare, &mut canonicaliser, &shapes, &mut ());
                let count = |part| {
                    let key = keys.of((&child, part), &mut spare, &mut canonicaliser, &shapes);
                    *counts.entry(key.to_vec()).or_default() += 1;
                    ControlFlow::<()>::Continue(())
                };
                _ = Part::each(&child, |_| true, count);
            }
        }
    }
    let parts = counts.into_iter().map(|(key, count)| (regions_of(&key, &shapes), count));
    let half_lives = |part: &[Region]| part.iter().map(Region::half_lives).sum::<usize>();
    let mut parts =
        Vec::from_iter(parts.filter(|(part, _)| half_lives(part) + 1 == 2 * lives as usize));
    parts.sort_by_cached_key(|(part, _)| {
        let boundaries = part.iter().flat_map(Region::boundaries).count();
        (part.len(), boundaries, write_part(part).len(), part.clone())
    });
    parts
}

/// The regions of a part's key, with the labels of a rule.
fn regions_of(key: &[u8], shapes: &Shapes) -> Vec<Region> {
    let mut land = Assembly::default();
    land.set_key(key, shapes);
    let mut regions = land.to_regions(shapes).split_off(1);
    let symbols = regions.iter_mut().flat_map(|region| &mut region.symbols);
    for label in symbols.filter(|symbol| is_label(**symbol) && **symbol != FIRST_LABEL) {
        *label += FIRST_INNER - FIRST_LABEL - 1;
    }
    regions
}
