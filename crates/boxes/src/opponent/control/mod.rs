//! The fight for control. It goes to the winner of Nimstring, which is solved well before the score
//! can be.

#[cfg(test)]
mod tests;

use super::exact::LONGEST_TRY;
use super::state::State;
use crate::Line;
use crate::graph::Graph;
use crate::nimstring::{Part, ReducedGraph, Search};
use napkin_game::Limits;

/// The cycles in one part that are worth trying with a second, and what each doubling of it adds.
const REACH: f64 = 22.0;
const REACH_PER_DOUBLING: f64 = 0.7;

/// Its table goes by hashes. A collision can spoil a move, but no move found here is reported as proved.
#[derive(Default)]
pub struct Control(Search);

impl Control {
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
            let must_decline = self.0.is_lost(&rest, limits).ok()?;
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
                match self.0.is_lost(&graph, limits) {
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
}

/// The greatest measure of any part.
fn most(graph: &Graph, measure: fn(Part) -> u8) -> Option<u8> {
    let components = ReducedGraph::components(graph)?;
    Some(components.iter().flat_map(ReducedGraph::parts).map(measure).max().unwrap_or(0))
}
