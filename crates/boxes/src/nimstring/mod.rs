//! Nimstring: the same moves, but whoever takes the last coin loses. Its parts add like heaps of Nim.

mod reduced;
mod search;
mod strings;
#[cfg(test)]
pub mod tests;

pub(crate) use reduced::{Part, ReducedGraph};
pub(crate) use search::Search;

use crate::board::coins_on;
use crate::graph::Graph;
use crate::{Line, Position};
use foldhash::HashMap;
use napkin_game::{Game, Limits, Stop, sort_by_cached_key};
use std::fmt::{self, Display};
use std::ops::BitXor;
use strings::{Strings, connected};

/// What a position is worth in Nimstring.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NimValue {
    /// It plays like a heap of Nim of this size.
    Nimber(u32),
    /// The mover can take some coins or hand them back, and so wins whatever else is on the board.
    Loony,
}

impl NimValue {
    /// Whether the player to move wins.
    pub fn is_win(self) -> bool {
        self != Self::Nimber(0)
    }
}

/// The value of two positions side by side.
impl BitXor for NimValue {
    type Output = Self;

    fn bitxor(self, other: Self) -> Self {
        match (self, other) {
            (Self::Nimber(a), Self::Nimber(b)) => Self::Nimber(a ^ b),
            _ => Self::Loony,
        }
    }
}

impl Display for NimValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Nimber(nimber) => write!(f, "*{nimber}"),
            Self::Loony => f.write_str("loony"),
        }
    }
}

/// Cells that undrawn lines hold together. No move in one component changes another.
pub struct Component {
    /// Its cells.
    pub cells: Vec<usize>,
    /// Its undrawn lines.
    pub lines: Vec<Line>,
    /// `None` unless it was proved in time.
    pub value: Option<NimValue>,
}

/// Solves Nimstring exactly, on any board or graph, with captures that may be declined.
///
/// ```
/// # use napkin_boxes::{NimValue, NimstringSolver, Position};
/// # use napkin_game::Limits;
/// // A single coin is one spare move, and nobody wants to open the chain of three.
/// let game = Position::read_coins("a-ground a-ground ground-x x-y y-z z-ground")?;
/// assert_eq!(NimstringSolver::default().value(&game, &mut Limits::new())?, NimValue::Nimber(1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct NimstringSolver {
    reduced: Search,
    /// The components that could not be reduced.
    plain: HashMap<Strings, u32>,
    plain_bytes: usize,
}

impl Default for NimstringSolver {
    fn default() -> Self {
        Self { reduced: Search::exact(), plain: HashMap::default(), plain_bytes: 0 }
    }
}

impl NimstringSolver {
    /// A finished game is worth 0: whoever took the last coin must move, and cannot.
    pub fn value(&mut self, position: &Position, limits: &mut Limits) -> Result<NimValue, Stop> {
        self.sum(Strings::new(position, position.undrawn()), limits)
    }

    /// Whether whoever draws a line wins, and the value of what it leaves. `None` if it is not legal.
    pub fn line_value(
        &mut self,
        position: &Position,
        line: Line,
        limits: &mut Limits,
    ) -> Result<Option<(bool, NimValue)>, Stop> {
        let Some((after, taken)) = position.after(line) else { return Ok(None) };
        let value = self.value(&after, limits)?;
        Ok(Some((value.is_win() == (taken > 0), value)))
    }

    /// A line that wins if one does, and otherwise any. `None` if the game is over.
    pub fn best(&mut self, position: &Position, limits: &mut Limits) -> Result<Option<Line>, Stop> {
        let (is_won, lines) = (self.value(position, limits)?.is_win(), position.moves());
        for &line in lines.iter().filter(|_| is_won) {
            if matches!(self.line_value(position, line, limits)?, Some((true, _))) {
                return Ok(Some(line));
            }
        }
        Ok(lines.first().copied())
    }

    /// The components, smallest first, with each value that is proved in time.
    pub fn components(&mut self, position: &Position, limits: &mut Limits) -> Vec<Component> {
        let ends = |&line: &Line| position.board.ends(line);
        let mut groups = connected(position.undrawn().collect(), ends);
        sort_by_cached_key(&mut groups, Vec::len);
        let component = |lines: Vec<Line>| Component {
            cells: coins_on(lines.iter().map(ends)).into_iter().map(usize::from).collect(),
            value: self.sum(Strings::new(position, lines.iter().copied()), limits).ok(),
            lines,
        };
        groups.into_iter().map(component).collect()
    }

    fn sum(&mut self, strings: Strings, limits: &mut Limits) -> Result<NimValue, Stop> {
        let Some(rest) = strings.captured() else { return Ok(NimValue::Loony) };
        let add = |sum, component| Ok(sum ^ self.nimber(component, limits)?);
        rest.components().into_iter().try_fold(0, add).map(NimValue::Nimber)
    }

    /// Of a component in which no coin can be captured.
    fn nimber(&mut self, strings: Strings, limits: &mut Limits) -> Result<u32, Stop> {
        if let Some(&nimber) = self.plain.get(&strings) {
            return Ok(nimber);
        }
        limits.spend(strings.len() * strings.len())?;
        if !strings.has_short_cycle()
            && let Some(graphs) = ReducedGraph::components(&Graph::new(&strings.position()))
        {
            let add = |sum, graph| Ok(sum ^ u32::from(self.reduced.value(graph, limits)?));
            return graphs.iter().try_fold(0, add);
        }
        limits.count_node();
        let options = strings.cuts().map(|after| self.sum(after, limits));
        let options = options.collect::<Result<Vec<_>, _>>()?;
        let mut nimber = 0;
        while options.contains(&NimValue::Nimber(nimber)) {
            nimber += 1;
        }
        self.plain_bytes += 4 * strings.len() + 3 * size_of::<(Strings, u32)>();
        if self.plain_bytes > limits.memory() / 2 {
            (self.plain, self.plain_bytes) = (HashMap::default(), 0);
        }
        self.plain.insert(strings, nimber);
        Ok(nimber)
    }
}
