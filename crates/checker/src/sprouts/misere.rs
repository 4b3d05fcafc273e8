//! Sprouts in misère play. Values do not add there, so a step says who wins a whole sum of lands.

use super::equations::Equations;
use super::trees::{EMPTY, MOST_LIVES, Tree, Trees};
use super::{Land, Move, Position};
use crate::Worth;
use crate::facts::Facts;
use crate::table::Table;
use std::collections::HashMap;

/// A land within this and [`MOST_LIVES`] is known by its tree. Raising it keeps every proof valid.
const MOST_GENUS: u16 = 2;

/// A land, as a term of a misère sum.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Term {
    /// Its number among the large lands.
    Large(u32),
    /// The land equals this tree, beside a game of one move if the flag is set.
    Small(Tree, bool),
}

/// The terms of the lands met so far.
struct Terms {
    lands: Table<Term>,
    large: u32,
    trees: Trees,
}

impl Terms {
    fn of(&mut self, land: &Land) -> Term {
        if let Some(term) = self.lands.get(&land.figure) {
            return term;
        }
        let is_deep = land.position.corners.iter().any(|at| at.genus.unsigned_abs() > MOST_GENUS);
        let term = if is_deep || land.position.lives() > MOST_LIVES {
            self.large += 1;
            Term::Large(self.large)
        } else {
            let (tree, star) = (self.trees.of_land(land), self.trees.of_heap(1));
            let other = self.trees.add(tree, star);
            Term::Small(tree.min(other), other < tree)
        };
        *self.lands.entry(&land.figure, term)
    }
}

/// What has been proved on the way to a claim about one position.
pub struct Outcomes {
    root: Position,
    terms: Terms,
    equations: Equations,
    /// Whether the player to move wins.
    facts: HashMap<Box<[Term]>, bool>,
}

impl Outcomes {
    /// Starts with two facts: a player with no move wins, and one with a single move left loses.
    pub fn new(root: Position) -> Self {
        let facts = [false, true].map(|is_odd| (key([Term::Small(EMPTY, is_odd)]), !is_odd)).into();
        let terms = Terms { lands: Table::new(), large: 0, trees: Trees::new(true) };
        Self { root, terms, equations: Equations::new(true), facts }
    }

    /// The [`Term`] for each land.
    pub fn terms(&mut self, lands: &[Land]) -> Vec<Term> {
        lands.iter().map(|land| self.terms.of(land)).collect()
    }

    /// Whether the player to move wins a sum, if that has been proved.
    pub fn wins(&self, sum: impl IntoIterator<Item = Term>) -> Option<bool> {
        self.facts.get(&key(sum)).copied()
    }

    /// Takes it as proved that the player to move wins a sum, or loses it.
    pub fn settle(&mut self, sum: impl IntoIterator<Item = Term>, wins: bool) {
        self.facts.insert(key(sum), wins);
    }

    /// Whether it has been proved that the player to move wins some lands beside some terms, or loses.
    fn shows(&mut self, lands: Vec<Land>, beside: &[Term], wins: bool) -> bool {
        self.equations.any(lands, |lands, heap| {
            let terms = lands.iter().map(|land| self.terms.of(land)).chain(beside.iter().copied());
            self.facts.get(&key(terms.chain([Term::Small(EMPTY, heap == 1)]))) == Some(&wins)
        })
    }

    /// The first move, with the index of its land, for which a verdict on what it leaves is shown or not.
    fn find_move(&mut self, lands: &[Land], wins: bool, is_shown: bool) -> Option<(usize, Move)> {
        lands.iter().enumerate().find_map(|(at, land)| {
            let others = self.terms_beside(lands, at);
            let is_it = |mv: &Move| self.shows(land.leaves(mv), &others, wins) == is_shown;
            Some((at, land.position.moves().find(is_it)?))
        })
    }

    fn terms_beside(&mut self, lands: &[Land], at: usize) -> Vec<Term> {
        [self.terms(&lands[..at]), self.terms(&lands[at + 1..])].concat()
    }

    /// The sum has a reduced land, and so a move.
    fn check_loses(&mut self, lands: &[Land]) -> Result<(), String> {
        if !self.shows(lands.to_vec(), &[], false)
            && let Some((at, mv)) = self.find_move(lands, true, false)
        {
            return Err(unproved(at, &mv, "won"));
        }
        Ok(())
    }

    fn check_wins(&mut self, lands: &[Land]) -> Result<(), String> {
        let wins =
            self.shows(lands.to_vec(), &[], true) || self.find_move(lands, false, true).is_some();
        wins.then_some(()).ok_or("no earlier step shows that some move leaves a lost game".into())
    }

    fn check_reply(&mut self, lands: &[Land], number: &str, mv: &str) -> Result<(), String> {
        let at = number.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        let at = at.filter(|&at| at < lands.len()).ok_or("the sum has no land of this number")?;
        let mv = Move::read(mv).filter(|mv| lands[at].position.allows(mv));
        let mv = mv.ok_or("the reply is not a legal move in this land")?;
        let others = self.terms_beside(lands, at);
        let is_lost = self.shows(lands[at].leaves(&mv), &others, false);
        is_lost.then_some(()).ok_or_else(|| unproved(at, &mv, "lost"))
    }
}

/// Two games of one move cancel, in misère play too.
fn key(sum: impl IntoIterator<Item = Term>) -> Box<[Term]> {
    let (mut terms, mut total) = (Vec::new(), false);
    for mut term in sum {
        if let Term::Small(_, is_odd) = &mut term {
            total ^= std::mem::take(is_odd);
        }
        terms.extend((term != Term::Small(EMPTY, false)).then_some(term));
    }
    terms.sort_unstable();
    terms.push(Term::Small(EMPTY, total));
    terms.into()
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
        let (lands, verdict) = match *step {
            [a, "=", b, "+", heap, "at", ports] => {
                return self.equations.check([a, b], heap, ports);
            }
            [sum, ref verdict @ ..]
                if matches!(verdict, ["loses" | "wins"] | ["wins", "by", _, _]) =>
            {
                (read_sum(sum)?, verdict)
            }
            _ => return Err("a step is `SUM loses`, `SUM wins by LAND MOVE` or an equation".into()),
        };
        match *verdict {
            ["wins", "by", land, mv] => self.check_reply(&lands, land, mv)?,
            ["wins"] => self.check_wins(&lands)?,
            _ => self.check_loses(&lands)?,
        }
        let terms = self.terms(&lands);
        self.settle(terms, verdict[0] == "wins");
        Ok(())
    }

    fn proves(&mut self, worth: Worth) -> bool {
        matches!(worth, Worth::Win | Worth::Loss)
            && self.shows(Land::all(self.root.clone()), &[], worth == Worth::Win)
    }

    fn memory(&self) -> usize {
        let Terms { lands, trees, .. } = &self.terms;
        lands.memory() + trees.memory() + self.equations.memory() + 120 * self.facts.len()
    }
}
