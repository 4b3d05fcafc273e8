//! A position with no coin to take, as chains between *junctions*: coins with three strings or more.

use super::board::{Board, Coin, GROUND};
use super::strings::Strings;
use crate::figure::{Figure, FigureBuilder};
use std::iter::once;

/// Coins with two strings each, in a row that goes no further. A lone string is a chain of none.
#[derive(Clone, Copy)]
pub struct Chain {
    /// Junctions or the ground, the lesser first. A loop has no ends.
    ends: Option<[Coin; 2]>,
    coins: u16,
    /// Where to open it. Every string leaves the same rest, and an inner one is never worse.
    pub string: usize,
}

impl Chain {
    /// Whether it touches no junction.
    fn is_loose(self) -> bool {
        self.ends.is_none_or(|ends| ends == [GROUND; 2])
    }

    /// Whether it can be declined however it is opened.
    fn is_long(self) -> bool {
        self.coins >= if self.ends.is_some() { 3 } else { 4 }
    }

    /// Whether opening it is at least as good as opening a longer chain. A coin more in a long
    /// chain, or in a loose one that stays short, changes a value by at most one.
    pub fn dominates(&self, other: &Self) -> bool {
        self.coins < other.coins
            && self.ends == other.ends
            && (self.is_long() || self.is_loose() && !other.is_long())
    }
}

pub fn find(board: &Board, strings: &Strings) -> Vec<Chain> {
    let (mut chains, mut seen) = (Vec::with_capacity(32), strings.cut.clone());
    for first in 0..seen.len() {
        if std::mem::replace(&mut seen[first], true) {
            continue;
        }
        let mut chain = Chain { ends: None, coins: 0, string: first };
        let mut follow = |mut coin: Coin| {
            while strings.degrees[coin] == 2 {
                // Only a loop comes back to a string that has been seen.
                let next = strings.on(board, coin).find(|&next| !seen[next])?;
                seen[next] = true;
                coin = board.across(next, coin);
                chain.coins += 1;
                if strings.degrees[coin] == 2 {
                    chain.string = next;
                }
            }
            Some(coin)
        };
        let [a, b] = board.strings[first].map(&mut follow);
        chain.ends = a.zip(b).map(|(a, b)| [a.min(b), a.max(b)]);
        chain.coins += u16::from(chain.ends.is_none());
        chains.push(chain);
    }
    chains
}

/// Two equal loose chains or loops that are short leave a value as it is: whoever is given one
/// takes it and gives the other.
pub fn take_cancelling_pair(chains: &mut Vec<Chain>) -> Option<[Chain; 2]> {
    let short = chains.iter().enumerate().filter(|(_, chain)| chain.is_loose() && !chain.is_long());
    let (first, second) = { short }.find_map(|(at, own)| {
        let is_equal = |other: &Chain| (other.ends, other.coins) == (own.ends, own.coins);
        Some((chains[..at].iter().position(is_equal)?, at))
    })?;
    Some([chains.remove(second), chains.remove(first)])
}

/// A chain has a cell at each junction that it ends on. The loose ones share the ground's group.
pub fn figure(chains: &[Chain]) -> Figure {
    let mut builder = FigureBuilder::new(chains.len());
    for (name, chain) in (0..).zip(chains) {
        let mut add = |group: Coin, kind: u16| {
            builder.add_cycle(group as u16, once((3 * chain.coins + kind, name)));
        };
        match chain.ends {
            None => add(GROUND, 2),
            Some([GROUND, GROUND]) => add(GROUND, 1),
            Some([GROUND, junction]) => add(junction, 0),
            Some(junctions) => junctions.into_iter().for_each(|junction| add(junction, 0)),
        }
    }
    builder.finish()
}
