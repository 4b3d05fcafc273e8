//! Reduced canonical trees. Games with the same one can stand for each other in any position.
//!
//! All that the outside can tell of a part is which ports each of its moves uses up, and what is left
//! when the outside uses one up. So both are options in its tree, with labels that say which ports.

use super::{Land, Position};
use crate::table::Table;
use std::collections::HashMap;

/// The checker works out no tree of more lives. Raising this keeps every proof valid.
pub const MOST_LIVES: u16 = 9;
pub const MOST_PORTS: usize = 4;

pub type Tree = u32;
/// A bit for each port that a move uses up, or one of the next bits for a port that the outside does.
type Label = u16;

/// The game with no move.
pub const EMPTY: Tree = 0;
/// The label of a move that the outside cannot notice.
const PRIVATE: Label = 0;

pub struct Trees {
    is_misere: bool,
    /// Each tree's options, in order.
    options: Vec<Vec<(Label, Tree)>>,
    numbers: HashMap<Vec<(Label, Tree)>, Tree>,
    sums: HashMap<[Tree; 2], Tree>,
    lands: Table<Tree>,
    edges: usize,
}

impl Trees {
    pub fn new(is_misere: bool) -> Self {
        let (numbers, sums) = (HashMap::from([(vec![], EMPTY)]), HashMap::new());
        Self { is_misere, options: vec![vec![]], numbers, sums, lands: Table::new(), edges: 0 }
    }

    pub fn of_heap(&mut self, heap: u8) -> Tree {
        let options = (0..heap).map(|less| (PRIVATE, self.of_heap(less))).collect();
        self.with_options(options)
    }

    pub fn of_position(&mut self, position: Position) -> Tree {
        Land::all(position).iter().fold(EMPTY, |total, land| {
            let tree = self.of_land(land);
            self.add(total, tree)
        })
    }

    pub fn of_land(&mut self, Land { position, figure }: &Land) -> Tree {
        if let Some(tree) = self.lands.get(figure) {
            return tree;
        }
        let mut options = Vec::new();
        for mv in position.moves() {
            let [from, to] = mv.ends.map(|end| (1 << position.corners[end].port) >> 1);
            options.push((from | to, self.of_position(position.play(&mv))));
        }
        for used in position.corners.iter().filter(|corner| corner.port != 0) {
            let mut left = position.clone();
            left.corners.retain(|corner| corner != used);
            options.push((1 << MOST_PORTS << used.port, self.of_position(left)));
        }
        let tree = self.with_options(options);
        *self.lands.entry(figure, tree)
    }

    fn options(&self, tree: Tree) -> &[(Label, Tree)] {
        &self.options[tree as usize]
    }

    /// In misère play, for a game with no port.
    fn is_lost(&self, tree: Tree) -> bool {
        tree != EMPTY && !self.options(tree).iter().any(|&(_, to)| self.is_lost(to))
    }

    /// A game equals a smaller one if it has all that one's options, and each of its others is private
    /// and can be answered by a private move to it. In misère play, if the smaller one is empty, the
    /// game must also be won.
    fn with_options(&mut self, mut options: Vec<(Label, Tree)>) -> Tree {
        options.sort_unstable();
        options.dedup();
        let equals = |&smaller: &Tree| {
            let own = self.options(smaller);
            let is_answered = |&(label, to): &(Label, Tree)| {
                label == PRIVATE && self.options(to).contains(&(PRIVATE, smaller))
            };
            let is_won = || options.iter().any(|&(_, to)| self.is_lost(to));
            own.iter().all(|option| options.contains(option))
                && options.iter().all(|option| own.contains(option) || is_answered(option))
                && (!self.is_misere || smaller != EMPTY || is_won())
        };
        let two_on = options.iter().flat_map(|&(_, to)| self.options(to));
        two_on.map(|&(_, to)| to).find(equals).unwrap_or_else(|| {
            *self.numbers.entry(options).or_insert_with_key(|options| {
                self.edges += options.len();
                self.options.push(options.clone());
                self.options.len() as Tree - 1
            })
        })
    }

    /// The sum of two games with no port in common.
    pub fn add(&mut self, a: Tree, b: Tree) -> Tree {
        let both @ [a, b] = [a.max(b), a.min(b)];
        if let Some(&sum) = self.sums.get(&both).or((b == EMPTY).then_some(&a)) {
            return sum;
        }
        let mut options = Vec::new();
        for [own, other] in [[a, b], [b, a]] {
            let own = self.options(own).to_vec();
            options.extend(own.into_iter().map(|(label, to)| (label, self.add(to, other))));
        }
        let sum = self.with_options(options);
        self.sums.insert(both, sum);
        sum
    }

    /// Bytes in use, with room for the tables to double.
    pub fn memory(&self) -> usize {
        200 * self.options.len() + 16 * self.edges + 48 * self.sums.len() + self.lands.memory()
    }
}
