//! Any graph of strings and coins as a plain list, for the positions that cannot be reduced.

use crate::Position;
use crate::board::{Board, Coin, GROUND, Layout, Line, Rim};
use napkin_game::CompactSort;

/// Each string has its lesser end first, and they are in order, so equal graphs are equal lists.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Strings(Vec<[Coin; 2]>);

impl Strings {
    pub fn new(position: &Position, lines: impl Iterator<Item = Line>) -> Self {
        let ends = lines.map(|line| position.board.ends(line));
        let mut strings = Vec::from_iter(ends.map(|[a, b]| [a.min(b), a.max(b)]));
        strings.compact_sort();
        Self(strings)
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// What is left by cutting each string. Of several between the same coins, one stands for all.
    pub fn cuts(&self) -> impl Iterator<Item = Self> {
        let firsts = (0..self.len()).filter(|&at| at == 0 || self.0[at] != self.0[at - 1]);
        firsts.map(|at| Self([&self.0[..at], &self.0[at + 1..]].concat()))
    }

    /// For each coin, the far end of each of its strings.
    fn neighbours(&self) -> Vec<Vec<Coin>> {
        let coins = self.0.iter().flatten().filter(|&&coin| coin != GROUND).max();
        let mut neighbours = vec![Vec::new(); coins.map_or(0, |&last| usize::from(last) + 1)];
        for [own, far] in self.0.iter().flat_map(|&[a, b]| [[a, b], [b, a]]) {
            if own != GROUND {
                neighbours[usize::from(own)].push(far);
            }
        }
        neighbours
    }

    /// What is left once every coin that can be is taken. `None` if the position is loony: two coins
    /// can be either taken or handed back, and one of those wins.
    pub fn captured(mut self) -> Option<Self> {
        loop {
            let neighbours = self.neighbours();
            let of = |coin: Coin| neighbours.get(usize::from(coin)).map_or(&[][..], Vec::as_slice);
            let Some(first) = (0..neighbours.len() as Coin).find(|&coin| of(coin).len() == 1)
            else {
                return Some(self);
            };
            let second = of(first)[0];
            if let &[a, b] = of(second)
                && of(a ^ b ^ first).len() != 1
            {
                return None;
            }
            self.0.retain(|ends| !ends.contains(&first));
        }
    }

    /// The sets of strings that coins hold together.
    pub fn components(self) -> Vec<Self> {
        let sorted = |mut strings: Vec<_>| {
            strings.compact_sort();
            Self(strings)
        };
        connected(self.0, |&ends| ends).into_iter().map(sorted).collect()
    }

    /// Whether two or three coins form a cycle.
    pub fn has_short_cycle(&self) -> bool {
        let neighbours = self.neighbours();
        let is_in_one = |&[a, b]: &[Coin; 2]| {
            let [of_a, of_b] = [a, b].map(|coin| &neighbours[usize::from(coin)]);
            of_a.iter().filter(|&&far| far == b).count() > 1
                || of_a.iter().any(|far| *far != GROUND && of_b.contains(far))
        };
        self.0.iter().filter(|ends| ends[1] != GROUND).any(is_in_one)
    }

    pub fn position(&self) -> Position {
        let board = Board::new(Layout::Named(Vec::new()), Rim::Plain, self.neighbours().len());
        Position::start(Board { strings: self.0.clone(), ..board })
    }
}

/// Groups strings by the coins that join them. The ground joins nothing.
pub fn connected<T>(mut rest: Vec<T>, ends: impl Fn(&T) -> [Coin; 2]) -> Vec<Vec<T>> {
    let mut groups = Vec::new();
    while let Some(first) = rest.pop() {
        let (mut group, mut next) = (vec![first], 0);
        while let Some(own) = group.get(next).map(&ends) {
            let touches = |other: &mut T| {
                ends(other).iter().any(|coin| *coin != GROUND && own.contains(coin))
            };
            group.extend(rest.extract_if(.., touches));
            next += 1;
        }
        groups.push(group);
    }
    groups
}
