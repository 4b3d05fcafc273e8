//! One spelling for all the ways to order, turn, mirror and name the parts of a position.
//!
//! It is the least in dictionary order, found a boundary at a time by carrying along every partial
//! spelling that ties. The repetition rule needs this to be exact, which the quicker forms of the
//! Sprouts solver are not.

use crate::region::{END, FIRST_LABEL, Region, Symbol, is_label};

/// Opens a region. The number of its untouched spots comes next.
const REGION: Symbol = Symbol::MAX;
/// Bounds the work on a position with a dozen like parts, which may then get several spellings.
/// Equal spellings are still equal positions.
const MOST_TIES: usize = 512;
const UNNAMED: Symbol = 0;

/// A boundary, or nothing in a region that has only untouched spots.
struct Boundary<'a> {
    region: usize,
    walk: &'a [Symbol],
}

/// How far one way of spelling has come.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Attempt {
    /// The name of each label that has been met once.
    names: Vec<Symbol>,
    spelt: Vec<bool>,
    /// The region that is partly spelt, and whether it is mirrored.
    within: Option<(usize, bool)>,
}

/// A way to spell one more boundary.
#[derive(Clone, Copy)]
struct Step {
    boundary: usize,
    start: usize,
    mirrored: bool,
}

pub fn spell(regions: &[Region]) -> Vec<Symbol> {
    let boundaries = regions.iter().enumerate().flat_map(|(region, parts)| {
        let walks = parts.boundaries().chain(parts.symbols.is_empty().then_some(&[][..]));
        walks.map(move |walk| Boundary { region, walk })
    });
    let speller = Speller { regions, boundaries: boundaries.collect() };
    let labels = regions.iter().flat_map(|region| region.symbols.iter().copied()).max();
    let names = vec![UNNAMED; usize::from(labels.unwrap_or(END)) + 1];
    let mut ties =
        vec![Attempt { names, spelt: vec![false; speller.boundaries.len()], within: None }];
    let (mut spelling, mut next_name) = (Vec::new(), FIRST_LABEL);
    let (mut least, mut text, mut names) = (Vec::new(), Vec::new(), Vec::new());
    let mut best_steps = Vec::new();
    for _ in 0..speller.boundaries.len() {
        for (tie, attempt) in ties.iter().enumerate() {
            speller.each_step(attempt, |step| {
                names.clone_from(&attempt.names);
                speller.write(attempt.within.is_none(), step, &mut names, next_name, &mut text);
                if best_steps.is_empty() || text < least {
                    std::mem::swap(&mut least, &mut text);
                    best_steps.clear();
                    best_steps.push((tie, step));
                } else if text == least && best_steps.len() < MOST_TIES {
                    best_steps.push((tie, step));
                }
            });
        }
        let first_name = next_name;
        let taken = best_steps.drain(..).map(|(tie, step)| {
            let mut attempt = ties[tie].clone();
            next_name = speller.write(false, step, &mut attempt.names, first_name, &mut text);
            speller.tick_off(step, &mut attempt);
            attempt
        });
        ties = taken.collect();
        ties.sort_unstable();
        ties.dedup();
        spelling.extend(&least);
    }
    spelling
}

/// Reads a spelling back.
pub fn regions_of(spelling: &[Symbol]) -> Vec<Region> {
    let regions = spelling.split(|&symbol| symbol == REGION).filter_map(<[_]>::split_first);
    regions
        .map(|(&untouched, symbols)| Region { untouched, symbols: symbols.to_vec(), genus: 0 })
        .collect()
}

struct Speller<'a> {
    regions: &'a [Region],
    boundaries: Vec<Boundary<'a>>,
}

impl Speller<'_> {
    /// A region is finished first. The next starts across the earliest spot that leads to one.
    fn each_step(&self, attempt: &Attempt, mut visit: impl FnMut(Step)) {
        let open = attempt.names.iter().zip(0..).filter(|&(&name, _)| name != UNNAMED);
        let gate: Option<Symbol> = open.min().map(|(_, label)| label);
        let left = self.boundaries.iter().enumerate().filter(|&(index, _)| !attempt.spelt[index]);
        for (boundary, &Boundary { region, walk }) in left {
            for start in 0..walk.len().max(1) {
                let step = |mirrored| Step { boundary, start, mirrored };
                match attempt.within {
                    Some((within, mirrored)) if within == region => visit(step(mirrored)),
                    None if gate.is_none() || walk.get(start) == gate.as_ref() => {
                        visit(step(false));
                        visit(step(true));
                    }
                    _ => {}
                }
            }
        }
    }

    /// Writes one boundary as `text`, and returns the next free name.
    fn write(
        &self,
        opens_region: bool,
        step: Step,
        names: &mut [Symbol],
        mut next_name: Symbol,
        text: &mut Vec<Symbol>,
    ) -> Symbol {
        let Boundary { region, walk } = self.boundaries[step.boundary];
        text.clear();
        if opens_region {
            text.extend([REGION, self.regions[region].untouched]);
        }
        for offset in 0..walk.len() {
            let offset = if step.mirrored { walk.len() - offset } else { offset };
            let symbol = walk[(step.start + offset) % walk.len()];
            let name = &mut names[usize::from(symbol)];
            if !is_label(symbol) {
                text.push(symbol);
            } else if *name == UNNAMED {
                *name = next_name;
                next_name += 1;
                text.push(*name);
            } else {
                // A label is met only twice. Forget its name, so that more attempts compare equal.
                text.push(std::mem::replace(name, UNNAMED));
            }
        }
        text.push(END);
        next_name
    }

    fn tick_off(&self, step: Step, attempt: &mut Attempt) {
        attempt.spelt[step.boundary] = true;
        let region = self.boundaries[step.boundary].region;
        let mut boundaries = self.boundaries.iter().zip(&attempt.spelt);
        let goes_on = boundaries.any(|(boundary, &spelt)| boundary.region == region && !spelt);
        attempt.within = goes_on.then_some((region, step.mirrored));
    }
}
