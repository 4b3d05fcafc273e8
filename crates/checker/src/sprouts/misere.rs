//! Sprouts in misère play. Values do not add there, so a step says who wins a whole sum of lands.

use super::trees::{EMPTY, STAR, Tree, Trees};
use super::{Land, Move, Position};
use crate::Worth;
use crate::facts::Facts;
use crate::table::Table;
use std::collections::HashMap;

/// A land within both of these is known by its tree. Raising them keeps every proof valid.
const MOST_LIVES: u16 = 9;
const MOST_GENUS: u16 = 2;

/// A land, as a term of a misère sum.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Part {
    /// Its number among the large lands.
    Large(u32),
    /// The land equals this tree, beside a game of one move if the flag is set.
    Small(Tree, bool),
}

impl Part {
    /// `Some(false)` if the land equals the empty game, and `Some(true)` if a game of one move.
    pub fn as_moves(self) -> Option<bool> {
        if let Self::Small(EMPTY, is_odd) = self { Some(is_odd) } else { None }
    }
}

/// What has been proved on the way to a claim about one position.
pub struct Outcomes {
    root: Vec<Part>,
    parts: Table<Part>,
    large: u32,
    trees: Trees,
    /// Whether the player to move wins.
    facts: HashMap<Box<[Part]>, bool>,
}

impl Outcomes {
    /// Starts with two facts: a player with no move wins, and one with a single move left loses.
    pub fn new(root: Position) -> Self {
        let facts = [false, true].map(|is_odd| (key([Part::Small(EMPTY, is_odd)]), !is_odd)).into();
        let mut outcomes =
            Self { root: Vec::new(), parts: Table::new(), large: 0, trees: Trees::new(), facts };
        outcomes.root = outcomes.parts(&Land::all(root));
        outcomes
    }

    /// The [`Part`] for each land.
    pub fn parts(&mut self, lands: &[Land]) -> Vec<Part> {
        lands.iter().map(|land| self.part(land)).collect()
    }

    fn part(&mut self, land: &Land) -> Part {
        if let Some(part) = self.parts.get(&land.figure) {
            return part;
        }
        let is_deep = land.position.corners.iter().any(|at| at.genus.unsigned_abs() > MOST_GENUS);
        let part = if is_deep || land.position.lives() > MOST_LIVES {
            self.large += 1;
            Part::Large(self.large)
        } else {
            let options = land.position.moves().map(|mv| self.tree(&land.leaves(&mv))).collect();
            let tree = self.trees.with_options(options);
            let other = self.trees.add(tree, STAR);
            Part::Small(tree.min(other), other < tree)
        };
        *self.parts.entry(&land.figure, part)
    }

    /// The tree of a sum of small lands.
    fn tree(&mut self, lands: &[Land]) -> Tree {
        self.parts(lands).into_iter().fold(EMPTY, |total, part| {
            let Part::Small(tree, is_odd) = part else {
                unreachable!("a move adds no life and no genus")
            };
            let total = self.trees.add(total, tree);
            self.trees.add(total, if is_odd { STAR } else { EMPTY })
        })
    }

    /// Whether the player to move wins a sum, if that has been proved.
    pub fn wins(&self, sum: impl IntoIterator<Item = Part>) -> Option<bool> {
        self.facts.get(&key(sum)).copied()
    }

    /// Takes it as proved that the player to move wins a sum, or loses it.
    pub fn settle(&mut self, sum: impl IntoIterator<Item = Part>, wins: bool) {
        self.facts.insert(key(sum), wins);
    }

    /// The bytes that the facts take up.
    pub fn memory(&self) -> usize {
        self.parts.memory() + self.trees.memory() + 120 * self.facts.len()
    }

    /// Whether the player to move wins after a move in the land at an index.
    fn wins_after(&mut self, lands: &[Land], sum: &[Part], at: usize, mv: &Move) -> Option<bool> {
        let left = self.parts(&lands[at].leaves(mv));
        self.wins([&sum[..at], &sum[at + 1..], &left].concat())
    }

    fn check_loses(&mut self, lands: &[Land]) -> Result<(), String> {
        let sum = self.parts(lands);
        for (at, land) in lands.iter().enumerate() {
            for mv in land.position.moves() {
                if self.wins_after(lands, &sum, at, &mv) != Some(true) {
                    return Err(unproved(at, &mv, "won"));
                }
            }
        }
        // The sum has a reduced land, and so a move.
        self.settle(sum, false);
        Ok(())
    }

    fn check_wins(&mut self, lands: &[Land], number: &str, mv: &str) -> Result<(), String> {
        let at = number.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        let at = at.filter(|&at| at < lands.len()).ok_or("the sum has no land of this number")?;
        let mv = Move::read(mv).filter(|mv| lands[at].position.allows(mv));
        let (mv, sum) =
            (mv.ok_or("the reply is not a legal move in this land")?, self.parts(lands));
        if self.wins_after(lands, &sum, at, &mv) != Some(false) {
            return Err(unproved(at, &mv, "lost"));
        }
        self.settle(sum, true);
        Ok(())
    }
}

/// Two games of one move cancel, in misère play too.
fn key(sum: impl IntoIterator<Item = Part>) -> Box<[Part]> {
    let (mut parts, mut total) = (Vec::new(), false);
    for mut part in sum {
        if let Part::Small(_, is_odd) = &mut part {
            total ^= std::mem::take(is_odd);
        }
        parts.extend(part.as_moves().is_none().then_some(part));
    }
    parts.sort_unstable();
    parts.push(Part::Small(EMPTY, total));
    parts.into()
}

fn unproved(at: usize, mv: &Move, outcome: &str) -> String {
    format!("no earlier step shows that the move {mv} in land {} leaves a {outcome} game", at + 1)
}

fn read_sum(text: &str) -> Result<Vec<Land>, String> {
    let text = text.strip_suffix('!').unwrap_or(text);
    // The limit on a position's size holds for the whole sum.
    format!("{text}!").parse::<Position>()?;
    text.split('+').map(|land| format!("{land}!").parse()).collect()
}

impl Facts for Outcomes {
    fn check(&mut self, step: &[&str]) -> Result<(), String> {
        match *step {
            [sum, "loses"] => self.check_loses(&read_sum(sum)?),
            [sum, "wins", "by", land, mv] => self.check_wins(&read_sum(sum)?, land, mv),
            _ => Err("a step is `SUM loses` or `SUM wins by LAND MOVE`".into()),
        }
    }

    fn proves(&self, worth: Worth) -> bool {
        let wins = self.wins(self.root.iter().copied());
        wins.is_some_and(|wins| worth == if wins { Worth::Win } else { Worth::Loss })
    }

    fn memory(&self) -> usize {
        self.memory()
    }
}
