//! Nimstring: the same moves, but whoever takes the last coin loses. Its winner is the one who gets
//! control, and as its parts add like heaps of Nim, it is solved well before the score can be.

mod reduced;
#[cfg(test)]
mod tests;

use super::exact::LONGEST_TRY;
use super::state::State;
use crate::Line;
use crate::graph::Graph;
use foldhash::HashMap;
use napkin_game::{Limits, Stop};
use reduced::{Link, Part, ReducedGraph};

/// The cycles in one part that are worth trying with a second, and what each doubling of it adds.
const REACH: f64 = 22.0;
const REACH_PER_DOUBLING: f64 = 0.7;
/// A part with no more moves than this is valued as soon as it is met.
const TINY: u8 = 8;
/// What the table needs for a turn's search. It is emptied when full, which loses most of the work.
const ENOUGH_BYTES: usize = 32 << 20;

/// A bit for each nimber that a part may yet have.
type Nimbers = u64;

#[derive(Default)]
pub struct Nimstring {
    /// By a hash of the part. A collision can spoil a move, but no move found here is reported as
    /// proved.
    table: HashMap<u64, Nimbers>,
}

impl Nimstring {
    /// Whether a settled state is worth trying in the time that is left.
    pub fn is_in_reach(state: &State, limits: &Limits) -> bool {
        let mut graph = state.graph.clone();
        graph.take_all();
        let seconds = limits.time_left().as_secs_f64().min(LONGEST_TRY);
        let reach = REACH + REACH_PER_DOUBLING * seconds.log2();
        state.players == 2
            && most(&graph, Part::cycles).is_some_and(|cycles| f64::from(cycles) <= reach)
    }

    /// Of some lines in a settled state, the one that wins at the least cost in boxes, as far as
    /// there is time to tell. Lines that are found to lose are dropped, unless all do.
    pub fn winner(
        &mut self,
        state: &State,
        lines: &mut Vec<Line>,
        limits: &mut Limits,
    ) -> Option<Line> {
        if let Some(choice) = state.choice {
            let mut rest = state.graph.clone();
            rest.take_all();
            let must_decline = self.is_lost(&rest, limits).ok()?;
            return Some(if must_decline { choice.decline } else { choice.take });
        }
        let mut tries = Vec::new();
        for &line in lines.iter() {
            limits.check().ok()?;
            let after = state.after(line);
            if after.choice.is_none() {
                let cost = after.taken[after.mover];
                tries.push((most(&after.graph, |part| part.moves)?, cost, line, after.graph));
            }
        }
        tries.sort_by_key(|&(moves, cost, ..)| u16::from(moves) + 2 * cost);
        let (mut best, mut losers) = (None, Vec::new());
        for (_, cost, line, graph) in tries {
            if best.is_none_or(|(least, _)| cost < least) {
                match self.is_lost(&graph, limits) {
                    Ok(true) => best = Some((cost, line)),
                    Ok(false) => losers.push(line),
                    Err(_) => break,
                }
            }
        }
        if lines.iter().any(|line| state.graph.is_safe(*line) && !losers.contains(line)) {
            lines.retain(|line| !losers.contains(line));
        }
        best.map(|(_, line)| line)
    }

    /// Whether the mover loses a graph in which no coin can be captured.
    fn is_lost(&mut self, graph: &Graph, limits: &mut Limits) -> Result<bool, Stop> {
        let mut components = ReducedGraph::components(graph).ok_or(Stop::Overflow)?;
        components.sort_by_cached_key(|reduced| reduced.parts().map(|part| part.moves).max());
        let Some(last) = components.pop() else { return Ok(true) };
        let mut heap = 0;
        for reduced in &components {
            heap ^= reduced.heap;
            for part in reduced.parts() {
                heap ^= self.nimber(reduced, part, limits)?;
            }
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
        let mut nimber = self.known(part).trailing_zeros() as u8;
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
        if let Some(answer) = settles(self.known(part), nimber) {
            return Ok(answer);
        }
        limits.count_node();
        limits.spend(part.moves.into())?;
        let mut has = !self.can_reach(reduced, part, nimber, limits)?;
        for smaller in 0..nimber {
            has = has && !self.has_nimber(reduced, part, smaller, limits)?;
        }
        let room = ENOUGH_BYTES.clamp(limits.memory() / 8, limits.memory() / 2);
        // A table that doubles may be less than half full.
        if 3 * self.table.len() * size_of::<(u64, Nimbers)>() > room {
            self.table.clear();
        }
        let known = if has { 1 << nimber } else { self.known(part) & !(1 << nimber) };
        self.table.insert(part.key, known);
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
                match self.known(part) {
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
    fn known(&self, part: Part) -> Nimbers {
        let any = Nimbers::MAX >> 63u8.saturating_sub(part.moves);
        self.table.get(&part.key).copied().unwrap_or(any)
    }
}

/// Whether a part has this nimber, or `None` if the candidates in `known` leave that open.
fn settles(known: Nimbers, nimber: u8) -> Option<bool> {
    match known >> nimber & 1 {
        0 => Some(false),
        _ => known.is_power_of_two().then_some(true),
    }
}

/// The greatest measure of any part.
fn most(graph: &Graph, measure: fn(Part) -> u8) -> Option<u8> {
    let components = ReducedGraph::components(graph)?;
    Some(components.iter().flat_map(ReducedGraph::parts).map(measure).max().unwrap_or(0))
}
