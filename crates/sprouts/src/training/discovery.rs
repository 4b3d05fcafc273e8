//! Sorts regions into classes, and writes a rule for each that is not the simplest of its own.

use super::prover::Prover;
use crate::Convention;
use crate::equivalence::class::Class;
use crate::equivalence::rule::{FIRST_INNER, Rule};
use crate::packed::{Edit, Shapes};
use crate::region::{FIRST_LABEL, ONE, Region, Symbol, TWO, is_label};
use foldhash::HashMap;
use napkin_game::Limits;
use std::fmt::{self, Display};
use std::slice::from_ref;

/// The heaps that a rule may add. Only these add as in Nim in misère play.
const HEAPS: u8 = 2;

/// The rules for all regions with p shared spots and at most `lives[p - 1]` lives, a line each.
/// They are proved for misère play, which is the stricter: it equates fewer games.
pub fn discover_rules(lives: &[u16]) -> String {
    let (mut prover, mut text) = (Prover::new(Convention::Misere), String::new());
    let mut simplest = HashMap::<Class, (Region, u8)>::default();
    for (met, ports) in regions(lives) {
        let order = Vec::from_iter(FIRST_LABEL..FIRST_LABEL + ports);
        let region = relabelled(&met, &order);
        if let Some((simpler, heap)) = simplest.get(&prover.class(from_ref(&region))).cloned() {
            let (part, simpler) = (vec![region], vec![simpler]);
            text += &format!("{}\n", Rule { part, simpler, heap, holds_in_misere: true });
            continue;
        }
        for order in permutations(&order) {
            let region = relabelled(&met, &order);
            let class = prover.class(from_ref(&region));
            for heap in 0..HEAPS {
                simplest
                    .entry(prover.classes.add(class, heap.into()))
                    .or_insert((region.clone(), heap));
            }
        }
    }
    text
}

/// The small regions that can arise in play, simplest first, each with its count of shared spots.
fn regions(lives: &[u16]) -> Vec<(Region, u16)> {
    let shapes = Shapes::default();
    let untouched = lives.iter().max().map_or(0, |most| most / 3 + 2);
    shapes.intern(&Region { untouched, ..Region::default() }, &mut Vec::new());
    let (mut regions, mut next) = (Vec::new(), 0);
    // Working out a shape's moves and edits adds their shapes to the table.
    while (next as usize) < shapes.count() {
        let (shape, mut region) = (shapes.get(next), Region::default());
        if usize::from(shape.ports) <= lives.len() + 2 {
            shapes.moves(next, || 0, &mut Limits::new()).expect("there are no limits");
        }
        for port in 0..shape.ports.into() {
            _ = [Edit::Use, Edit::Seal].map(|edit| shapes.edit(next, port, edit));
        }
        let most = lives.get(usize::from(shape.ports).wrapping_sub(1));
        if most.is_some_and(|&most| (2..=most).contains(&shape.lives)) {
            shapes.expand(next, &mut region);
            let order = (shape.lives, region.boundaries().count(), region.symbols.len());
            regions.push((order, region, shape.ports));
        }
        next += 1;
    }
    regions.sort_unstable();
    regions.into_iter().map(|(_, region, ports)| (region, ports)).collect()
}

/// A shape's region with these labels for its ports, and those of a rule for its other spots.
fn relabelled(region: &Region, ports: &[Symbol]) -> Region {
    let mut region = region.clone();
    for symbol in region.symbols.iter_mut().filter(|symbol| is_label(**symbol)) {
        let index = usize::from(*symbol - FIRST_LABEL);
        let inner = || FIRST_INNER + (index - ports.len()) as u16;
        *symbol = ports.get(index).copied().unwrap_or_else(inner);
    }
    region
}

fn permutations(labels: &[Symbol]) -> Vec<Vec<Symbol>> {
    let Some((&last, others)) = labels.split_last() else { return vec![Vec::new()] };
    let insertions = |order: Vec<Symbol>| {
        (0..=order.len()).rev().map(move |at| [&order[..at], &[last], &order[at..]].concat())
    };
    permutations(others).into_iter().flat_map(insertions).collect()
}

fn write(region: &Region) -> String {
    let letter = |&symbol: &Symbol| match symbol {
        ONE => '1',
        TWO => '2',
        FIRST_INNER.. => char::from(b'a' + (symbol - FIRST_INNER) as u8),
        _ => char::from(b'A' + (symbol - FIRST_LABEL) as u8),
    };
    let untouched = (0..region.untouched).map(|_| "0".into());
    let walks = region.boundaries().map(|walk| String::from_iter(walk.iter().map(letter)));
    Vec::from_iter(untouched.chain(walks)).join(".")
}

pub fn write_part(part: &[Region]) -> String {
    Vec::from_iter(part.iter().map(write)).join("|")
}

impl Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mark = if self.holds_in_misere { "" } else { " normal" };
        write!(f, "{} {} {}{mark}", write_part(&self.part), write_part(&self.simpler), self.heap)
    }
}
