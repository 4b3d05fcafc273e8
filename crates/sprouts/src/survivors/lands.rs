//! The table of lands, with their moves and the survivors that each move leaves behind.
//!
//! It is not the solver's table, which may use any equivalence that keeps nimbers. The reductions
//! here keep the whole game tree, so a life that one drops is a survivor, and is counted.
//!
//! A spot shared with the outside has a *marker* on its far side: a region of more untouched spots
//! than any position has. Nobody moves in it, and removing it uses the spot up.

use super::faces::{Faces, theorem_2};
use crate::MAX_SPOTS;
use crate::packed::{Assembly, Canonicaliser, Shape, Shapes};
use crate::region::Region;
use crate::topology::Spot;
use napkin_game::{Limits, Stop};
use napkin_search::intern::Interner;
use std::mem::take;
use std::ops::{Index, IndexMut, Range};

pub type LandId = u32;

/// Who must see to it that a shared spot does not survive. The value is the size of its marker.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Owner {
    Inside = MAX_SPOTS as isize + 1,
    Outside,
}

pub fn is_marker(untouched: u16) -> bool {
    untouched >= Owner::Inside as u16
}

#[derive(Clone, Copy, Default)]
pub struct Land {
    /// With those of the shared spots.
    pub lives: i16,
    /// The live spots that it shares with the outside, and those of them that the outside keeps.
    pub shared: i16,
    pub foreign: i16,
    /// Zero only for a shared spot whose face has died.
    pub faces: i16,
    pub untouched: i16,
    /// What is known of its fewest and its most survivors: each is at least and at most so many.
    pub extremes: [[i16; 2]; 2],
}

impl Land {
    pub fn has_move(&self) -> bool {
        self.faces > 0
    }
}

/// A move, or the use of a shared spot from outside.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Step {
    pub is_outside: bool,
    /// The spots that it leaves with no move, apart from shared ones.
    pub stranded: i16,
    sum: u32,
}

#[derive(Default)]
pub struct Lands {
    shapes: Shapes,
    canonicaliser: Canonicaliser,
    keys: Interner<u8>,
    lands: Vec<Land>,
    /// Where each land's steps are. Empty until they are asked for.
    spans: Vec<Range<usize>>,
    steps: Vec<Step>,
    sums: Interner<LandId>,
    /// The memory of other tables under the same limit.
    pub beside: usize,
}

impl Index<LandId> for Lands {
    type Output = Land;

    fn index(&self, id: LandId) -> &Land {
        &self.lands[id as usize]
    }
}

impl IndexMut<LandId> for Lands {
    fn index_mut(&mut self, id: LandId) -> &mut Land {
        &mut self.lands[id as usize]
    }
}

impl Lands {
    /// The lands of some faces, and the survivors that they have already. Border spots with no
    /// owner cannot be used from outside.
    pub fn pack(
        &mut self,
        faces: &Faces,
        owner: impl Fn(Spot) -> Option<Owner>,
    ) -> (Vec<LandId>, i16) {
        let lands = self.intern(&faces.regions(|spot| owner(spot).map(|owner| owner as u16)));
        let stranded = faces.quantities().lives() as i16 - self.total(&lands, |land| land.lives);
        (lands, stranded)
    }

    /// The lands of some regions, in order.
    pub fn intern(&mut self, regions: &[Region]) -> Vec<LandId> {
        let (mut assembly, mut lands) = (Assembly::default(), Vec::new());
        assembly.set_regions(regions, &self.shapes);
        self.split(&assembly, &mut lands);
        lands
    }

    /// A land's regions, with its markers.
    pub fn regions(&self, id: LandId) -> Vec<Region> {
        self.assembly(id).to_regions(&self.shapes)
    }

    pub fn total(&self, lands: &[LandId], of: impl Fn(&Land) -> i16) -> i16 {
        lands.iter().map(|&id| of(&self[id])).sum()
    }

    /// The lands that a step leaves.
    pub fn after(&self, step: Step) -> &[LandId] {
        self.sums.get(step.sum)
    }

    /// A land's different steps.
    pub fn steps(&mut self, id: LandId, limits: &mut Limits) -> Result<&[Step], Stop> {
        if self.spans[id as usize].is_empty() {
            let mut steps = self.work_out_steps(id, limits)?;
            steps.sort_unstable();
            steps.dedup();
            self.spans[id as usize] = self.steps.len()..self.steps.len() + steps.len();
            self.steps.extend(steps);
        }
        Ok(&self.steps[self.spans[id as usize].clone()])
    }

    fn work_out_steps(&mut self, id: LandId, limits: &mut Limits) -> Result<Vec<Step>, Stop> {
        let (parent, mut child) = (self.assembly(id), Assembly::default());
        let (mut steps, mut lands) = (Vec::new(), Vec::new());
        for (region, placed) in parent.regions.iter().enumerate() {
            let is_outside = is_marker(self.shapes.get(placed.shape).untouched);
            let held = || self.memory() - self.shapes.memory();
            let mut moves = vec![None];
            if !is_outside {
                let own = self.shapes.moves(placed.shape, held, limits)?;
                moves = own.iter().copied().map(Some).collect();
                // Try first the shapes that were interned first: more of their lands have tight
                // bounds.
                moves.sort_unstable();
            }
            for mv in moves {
                match mv {
                    Some(mv) => child.set_child(&parent, region, &mv, &self.shapes),
                    None => child.set_without(&parent, region, &self.shapes),
                }
                self.split(&child, &mut lands);
                let stranded = self[id].lives - 1 - self.total(&lands, |land| land.lives);
                steps.push(Step { is_outside, stranded, sum: self.sums.intern(&lands).0 });
                self.check(parent.regions.len(), limits)?;
            }
        }
        Ok(steps)
    }

    /// Accounts for some work, and for the memory in use.
    pub fn check(&self, work: usize, limits: &mut Limits) -> Result<(), Stop> {
        if self.shapes.is_full() || self.keys.count().max(self.sums.count()) > 1 << 31 {
            return Err(Stop::Overflow);
        }
        limits.hold(self.memory())?;
        limits.spend(work)
    }

    pub fn memory(&self) -> usize {
        let lists =
            size_of_val(&*self.lands) + size_of_val(&*self.spans) + size_of_val(&*self.steps);
        self.beside + self.shapes.memory() + self.keys.memory() + self.sums.memory() + lists
    }

    fn assembly(&self, id: LandId) -> Assembly {
        let mut assembly = Assembly::default();
        assembly.set_key(self.keys.get(id), &self.shapes);
        assembly
    }

    fn split(&mut self, assembly: &Assembly, lands: &mut Vec<LandId>) {
        lands.clear();
        let mut canonicaliser = take(&mut self.canonicaliser);
        canonicaliser.each_land(assembly, &self.shapes, |key, regions| {
            let (id, is_new) = self.keys.intern(key);
            if is_new {
                let shape = |&at: &u16| self.shapes.get(assembly.regions[usize::from(at)].shape);
                self.lands.push(describe(regions.iter().map(shape)));
                self.spans.push(0..0);
            }
            // The marker of a spot that has been used up is left with nothing.
            lands.extend((self.lands[id as usize].lives > 0).then_some(id));
        });
        self.canonicaliser = canonicaliser;
        lands.sort_unstable();
    }
}

fn describe<'a>(shapes: impl Iterator<Item = &'a Shape>) -> Land {
    let (mut land, mut half_lives, mut one_sided) = (Land::default(), 0, 0);
    for shape in shapes {
        let touched = shape.lives - 3 * shape.untouched;
        if is_marker(shape.untouched) {
            half_lives += 2 * touched - shape.ports;
            one_sided += touched;
            land.shared += touched as i16;
            land.foreign += touched as i16 * i16::from(shape.untouched == Owner::Outside as u16);
        } else {
            half_lives += 2 * shape.lives - shape.ports;
            one_sided += touched - 2 * shape.ones - shape.ports;
            land.faces += 1;
            land.untouched += shape.untouched as i16;
        }
    }
    land.lives = (half_lives / 2) as i16;
    let bound = theorem_2(land.lives as usize, one_sided.into(), land.faces as usize) as i16;
    // A move puts a new spot inside, so only the outside can take the last life.
    let least = i16::from(land.lives > land.shared);
    land.extremes = if land.has_move() { [[least, bound]; 2] } else { [[0; 2], [land.shared; 2]] };
    land
}
