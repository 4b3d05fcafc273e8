//! Every land met so far: its key, what is known of its nimber, and its options.

use super::estimate::{Estimate, Numbers};
use crate::nimber::Knowledge;
use crate::packed::{Assembly, Canoniser, Shapes, translate_key};
use crate::position::Position;
use crate::region::Region;
use napkin_game::intern::Interner;
use napkin_game::{Limits, Stop};
use std::mem::take;
use std::ops::Range;

pub type LandId = u32;

/// The land with no regions. It stands for the end of the game.
const EMPTY: LandId = 0;
/// In a list of sums, marks each land but the last of its sum.
const MORE: u32 = 1 << 31;
const NONE: u32 = u32::MAX;

pub struct Land {
    pub knowledge: Knowledge,
    pub estimate: Estimate,
    /// Where its options start in `options`, after their length, once it has been expanded.
    options: u32,
    /// The head of its list in `couples`.
    couples: u32,
}

/// The proof numbers of a land beside one heap.
struct Couple {
    heap: u8,
    numbers: Numbers,
    next: u32,
}

/// Sums of lands, end to end. Each sum is sorted with its hardest land last.
pub fn sums(list: &[u32]) -> impl Iterator<Item = &[u32]> {
    list.split_inclusive(|&part| part & MORE == 0)
}

pub fn parts(sum: &[u32]) -> impl DoubleEndedIterator<Item = LandId> {
    sum.iter().map(|part| part & !MORE)
}

pub struct Lands {
    keys: Interner<u8>,
    lands: Vec<Land>,
    options: Vec<u32>,
    couples: Vec<Couple>,
    shapes: Shapes,
    canoniser: Canoniser,
    parent: Assembly,
    child: Assembly,
    /// The options of the land being expanded.
    found: Vec<u32>,
}

impl Lands {
    pub fn new() -> Self {
        let mut keys = Interner::default();
        keys.intern(&[]);
        let empty = Land {
            knowledge: Knowledge::exactly(0),
            estimate: Estimate::default(),
            options: NONE,
            couples: NONE,
        };
        Self {
            keys,
            lands: vec![empty],
            options: Vec::new(),
            couples: Vec::new(),
            shapes: Shapes::default(),
            canoniser: Canoniser::default(),
            parent: Assembly::default(),
            child: Assembly::default(),
            found: Vec::new(),
        }
    }

    #[inline]
    pub fn get(&self, id: LandId) -> &Land {
        &self.lands[id as usize]
    }

    #[inline]
    pub fn knowledge_mut(&mut self, id: LandId) -> &mut Knowledge {
        &mut self.lands[id as usize].knowledge
    }

    /// The lands about which something has been proved.
    pub fn known(&self) -> impl Iterator<Item = (LandId, Knowledge)> {
        let all = (0..).zip(self.lands.iter().map(|land| land.knowledge));
        all.filter(|&(id, knowledge)| id != EMPTY && knowledge != Knowledge::NOTHING)
    }

    /// The lands of a position, reduced.
    pub fn pack(&mut self, position: &Position) -> Vec<LandId> {
        let mut ids = Vec::new();
        for regions in &position.lands {
            self.child.set_regions(regions, &mut self.shapes);
            self.intern_child(&mut ids);
        }
        ids
    }

    /// A position with these lands, the largest first.
    pub fn unpack(&self, ids: impl IntoIterator<Item = LandId>) -> Position {
        let mut assembly = Assembly::default();
        let unpack = |id| {
            assembly.set_key(self.keys.get(id), &self.shapes);
            assembly.to_regions(&self.shapes)
        };
        let mut lands: Vec<_> = ids.into_iter().filter(|&id| id != EMPTY).map(unpack).collect();
        lands.sort_by_cached_key(|land| {
            let half_lives: usize = land.iter().map(Region::half_lives).sum();
            std::cmp::Reverse((half_lives, land.clone()))
        });
        Position { lands }
    }

    fn intern_child(&mut self, ids: &mut Vec<LandId>) {
        let (child, shapes) = (&self.child, &self.shapes);
        self.canoniser.each_land(child, shapes, |key, regions| {
            let (id, is_new) = self.keys.intern(key);
            if is_new {
                let regions = regions.iter().map(|&region| child.regions[usize::from(region)]);
                self.lands.push(Land {
                    knowledge: Knowledge::NOTHING,
                    estimate: Estimate::of(regions.map(|placed| shapes.get(placed.shape))),
                    options: NONE,
                    couples: NONE,
                });
            }
            ids.push(id);
        });
    }

    /// Turns the lands from `start` on into one sum. Two equal lands cancel, as the second player
    /// can copy each move.
    pub fn close_sum(&self, list: &mut Vec<u32>, start: usize) {
        if list.len() == start + 1 {
            return;
        }
        list[start..].sort_unstable_by_key(|&id| (self.get(id).estimate.lives, id));
        let mut end = start;
        for next in start..list.len() {
            if end > start && list[end - 1] == list[next] | MORE {
                end -= 1;
            } else {
                list[end] = list[next] | MORE;
                end += 1;
            }
        }
        list.truncate(end);
        match list[start..].last_mut() {
            Some(last) => *last &= !MORE,
            None => list.push(EMPTY),
        }
    }

    /// Calls `visit` with the lands left by each move, repeats included, appended to `found` from
    /// the index given.
    pub fn each_move(
        &mut self,
        id: LandId,
        found: &mut Vec<u32>,
        limits: &mut Limits,
        mut visit: impl FnMut(&Self, &mut Vec<u32>, usize),
    ) -> Result<(), Stop> {
        self.parent.set_key(self.keys.get(id), &self.shapes);
        for region in 0..self.parent.regions.len() {
            let held = self.memory() - self.shapes.memory();
            for index in self.shapes.moves(self.parent.regions[region].shape, held, limits)? {
                let mv = self.shapes.shape_move(index);
                self.child.set_child(&self.parent, region, mv, &mut self.shapes);
                let start = found.len();
                self.intern_child(found);
                visit(self, found, start);
                limits.spend(self.parent.regions.len())?;
                if index % 256 == 0 {
                    self.check_room(limits)?;
                }
            }
        }
        self.check_room(limits)
    }

    /// Where the land's distinct options are, listing them on the first call.
    pub fn expand(&mut self, id: LandId, limits: &mut Limits) -> Result<Range<usize>, Stop> {
        if self.get(id).options == NONE {
            let mut found = take(&mut self.found);
            found.clear();
            self.each_move(id, &mut found, limits, Self::close_sum)?;
            let mut distinct: Vec<&[u32]> = sums(&found).collect();
            distinct.sort_unstable();
            distinct.dedup();
            let at = self.options.len();
            self.options.push(0);
            self.options.extend(distinct.into_iter().flatten());
            self.options[at] = (self.options.len() - at - 1) as u32;
            self.lands[id as usize].options = at as u32;
            self.found = found;
            limits.count_node();
        }
        let at = self.get(id).options as usize;
        Ok(at + 1..at + 1 + self.options[at] as usize)
    }

    #[inline]
    pub fn options(&self, range: Range<usize>) -> &[u32] {
        &self.options[range]
    }

    #[inline]
    fn couple(&self, id: LandId, heap: u8) -> Option<usize> {
        let mut index = self.get(id).couples as usize;
        loop {
            let couple = self.couples.get(index)?;
            if couple.heap == heap {
                return Some(index);
            }
            index = couple.next as usize;
        }
    }

    /// The proof numbers of an undecided couple: those last stored, or a first guess.
    #[inline]
    pub fn numbers(&self, id: LandId, heap: u8) -> Numbers {
        let land = self.get(id);
        match self.couple(id, heap) {
            Some(index) => self.couples[index].numbers,
            None => land.estimate.numbers(heap, land.knowledge),
        }
    }

    /// Stores a couple's proof numbers, and says whether they changed.
    pub fn update(&mut self, id: LandId, heap: u8, numbers: Numbers) -> bool {
        if let Some(index) = self.couple(id, heap) {
            return std::mem::replace(&mut self.couples[index].numbers, numbers) != numbers;
        }
        let next =
            std::mem::replace(&mut self.lands[id as usize].couples, self.couples.len() as u32);
        self.couples.push(Couple { heap, numbers, next });
        true
    }

    pub fn check_room(&self, limits: &mut Limits) -> Result<(), Stop> {
        let longest = self.lands.len().max(self.options.len()).max(self.couples.len());
        if longest > (MORE - (1 << 20)) as usize || self.shapes.is_full() {
            return Err(Stop::Overflow);
        }
        limits.hold(self.memory())
    }

    pub fn memory(&self) -> usize {
        self.keys.memory()
            + self.shapes.memory()
            + size_of_val(&*self.lands)
            + size_of_val(&*self.options)
            + size_of_val(&*self.couples)
    }

    /// Drops all that can be worked out again without searching: options, moves of shapes, and the
    /// lands that no search has entered. Lands get new numbers. Returns how many are kept.
    pub fn shrink(&mut self) -> usize {
        let Self { keys, mut lands, couples, shapes, .. } = std::mem::replace(self, Self::new());
        let (keys, codes) = (keys.retire(), shapes.into_codes());
        // The old tables shrink before the new ones grow, so that this stays within the limit too.
        let is_kept = |land: &Land| land.knowledge != Knowledge::NOTHING || land.couples != NONE;
        let kept: Vec<LandId> =
            (0..).zip(&lands).filter(|(_, land)| is_kept(land)).map(|(id, _)| id).collect();
        lands.retain(is_kept);
        lands.shrink_to_fit();
        lands.iter_mut().for_each(|land| land.options = NONE);
        (self.lands, self.couples) = (lands, couples);
        let mut key = Vec::new();
        for id in kept {
            translate_key(keys.get(id), &codes, &mut self.shapes, &mut key);
            self.keys.intern(&key);
        }
        self.lands.len()
    }
}
