//! Finds the nimbers of a reduced graph's parts.

use super::reduced::{Link, Part, ReducedGraph};
use crate::graph::Graph;
use foldhash::HashMap;
use napkin_game::{Limits, Stop};

/// A part with no more moves than this is valued as soon as it is met.
const TINY: u8 = 8;
/// What the table needs for a turn's search. It is emptied when full, which loses most of the work.
const ENOUGH_BYTES: usize = 32 << 20;
/// What a part that is written out takes, roughly, with its entry.
const PART_BYTES: usize = 160;

/// A bit for each nimber that a part may yet have.
type Nimbers = u64;

#[derive(Default)]
pub struct Search {
    /// By a hash of the part.
    table: HashMap<u64, Nimbers>,
    /// For an exact search: the part that each entry is of, so that a collision is only a miss.
    parts: Option<HashMap<u64, Box<[u8]>>>,
}

impl Search {
    pub fn exact() -> Self {
        Self { table: HashMap::default(), parts: Some(HashMap::default()) }
    }

    pub fn value(&mut self, reduced: &ReducedGraph, limits: &mut Limits) -> Result<u8, Stop> {
        let add = |sum, part| Ok(sum ^ self.nimber(reduced, part, limits)?);
        reduced.parts().try_fold(reduced.heap, add)
    }

    /// Whether the mover loses a graph in which no coin can be captured.
    pub fn is_lost(&mut self, graph: &Graph, limits: &mut Limits) -> Result<bool, Stop> {
        let mut components = ReducedGraph::components(graph).ok_or(Stop::Overflow)?;
        components.sort_by_cached_key(|reduced| reduced.parts().map(|part| part.moves).max());
        let Some(last) = components.pop() else { return Ok(true) };
        let mut heap = 0;
        for reduced in &components {
            heap ^= self.value(reduced, limits)?;
        }
        self.adds_up_to(&last, heap, limits)
    }

    /// Whether a graph has this nimber. Its largest part is only tested, and not valued.
    fn adds_up_to(
        &mut self,
        reduced: &ReducedGraph,
        nimber: u8,
        limits: &mut Limits,
    ) -> Result<bool, Stop> {
        let (mut rest, mut largest) = (nimber ^ reduced.heap, None::<Part>);
        for mut part in reduced.parts() {
            let Some(largest) = &mut largest else {
                largest = Some(part);
                continue;
            };
            if part.moves > largest.moves {
                std::mem::swap(&mut part, largest);
            }
            rest ^= self.nimber(reduced, part, limits)?;
        }
        largest.map_or(Ok(rest == 0), |part| self.has_nimber(reduced, part, rest, limits))
    }

    fn nimber(
        &mut self,
        reduced: &ReducedGraph,
        part: Part,
        limits: &mut Limits,
    ) -> Result<u8, Stop> {
        let mut nimber = self.known(reduced, part).trailing_zeros() as u8;
        while !self.has_nimber(reduced, part, nimber, limits)? {
            nimber += 1;
        }
        Ok(nimber)
    }

    /// Whether a part has this nimber: it does if no move leads to it and it has no smaller one.
    fn has_nimber(
        &mut self,
        reduced: &ReducedGraph,
        part: Part,
        nimber: u8,
        limits: &mut Limits,
    ) -> Result<bool, Stop> {
        if let Some(answer) = settles(self.known(reduced, part), nimber) {
            return Ok(answer);
        }
        limits.count_node();
        limits.spend(part.moves.into())?;
        let mut has = !self.can_reach(reduced, part, nimber, limits)?;
        for smaller in 0..nimber {
            has = has && !self.has_nimber(reduced, part, smaller, limits)?;
        }
        let known = if has { 1 << nimber } else { self.known(reduced, part) & !(1 << nimber) };
        self.store(reduced, part, known, limits);
        Ok(has)
    }

    /// Whether a move leads to a nimber. Those that leave the least to search are tried first.
    fn can_reach(
        &mut self,
        reduced: &ReducedGraph,
        part: Part,
        nimber: u8,
        limits: &mut Limits,
    ) -> Result<bool, Stop> {
        let mut open: Vec<(u16, (u8, Link))> = Vec::with_capacity(part.moves.into());
        for mv in reduced.moves(part) {
            let after = reduced.after(part, mv);
            let (mut rest, mut unknown, mut known, mut work) = (nimber ^ after.heap, 0, 1, 0);
            for part in after.parts() {
                match self.known(&after, part) {
                    own if own.is_power_of_two() => rest ^= own.trailing_zeros() as u8,
                    _ if part.moves <= TINY => rest ^= self.nimber(&after, part, limits)?,
                    own => (unknown, known, work) = (unknown + 1, own, work.max(part.moves)),
                }
            }
            match settles(known, rest).filter(|_| unknown <= 1) {
                Some(true) => return Ok(true),
                Some(false) => {}
                None => open.push((2 * u16::from(work) + u16::from(rest) + unknown, mv)),
            }
        }
        open.sort_by_key(|&(work, _)| work);
        for (_, mv) in open {
            if self.adds_up_to(&reduced.after(part, mv), nimber, limits)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The nimbers that a part may have. None is greater than its number of moves.
    fn known(&self, reduced: &ReducedGraph, part: Part) -> Nimbers {
        let any = Nimbers::MAX >> 63u8.saturating_sub(part.moves);
        let is_same = |parts: &HashMap<u64, Box<[u8]>>| {
            parts.get(&part.key).is_some_and(|own| own.iter().copied().eq(reduced.bytes(part)))
        };
        let known = self.table.get(&part.key).filter(|_| self.parts.as_ref().is_none_or(is_same));
        known.copied().unwrap_or(any)
    }

    fn store(&mut self, reduced: &ReducedGraph, part: Part, known: Nimbers, limits: &Limits) {
        // A table that doubles may be less than half full.
        let hashed = 3 * size_of::<(u64, Nimbers)>();
        let (each, room) = match self.parts {
            None => (hashed, ENOUGH_BYTES.clamp(limits.memory() / 8, limits.memory() / 2)),
            Some(_) => (hashed + PART_BYTES, limits.memory() / 2),
        };
        if self.table.len() * each > room {
            self.table.clear();
            self.parts.iter_mut().for_each(HashMap::clear);
        }
        self.table.insert(part.key, known);
        if let Some(parts) = &mut self.parts {
            parts.insert(part.key, reduced.bytes(part).collect());
        }
    }
}

/// Whether a part has this nimber, or `None` if the candidates in `known` leave that open.
fn settles(known: Nimbers, nimber: u8) -> Option<bool> {
    match known >> nimber & 1 {
        0 => Some(false),
        _ => known.is_power_of_two().then_some(true),
    }
}
