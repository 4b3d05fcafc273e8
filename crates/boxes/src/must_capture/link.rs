//! The edges of a must-capture position, and its key in the transposition table.

use crate::board::{Coin, GROUND, Line};
use napkin_search::Key;
use napkin_search::intern::mix;

/// How many links away a junction's surroundings reach.
const ROUNDS: usize = 3;

/// A chain of any length, from none up. A loop is as good as a chain with both ends on the ground.
#[derive(Clone, Copy)]
pub struct Link {
    /// The lesser first, so the ground comes last.
    pub ends: [Coin; 2],
    pub coins: u16,
    /// One of its strings.
    pub line: Line,
}

impl Link {
    pub fn new([a, b]: [Coin; 2], coins: u16, line: Line) -> Self {
        Self { ends: [a.min(b), a.max(b)], coins, line }
    }

    pub fn beyond(self, coin: Coin) -> Coin {
        self.ends[0] ^ self.ends[1] ^ coin
    }
}

/// Writes every link, so the key is exact however the junctions are numbered. They are numbered by
/// colour refinement, so that most graphs of one shape share a key.
pub fn write_key(links: &[Link], key: &mut Key) {
    let numbers = number_junctions(links);
    let number = |coin: Coin| numbers.get(usize::from(coin)).copied().unwrap_or(0);
    let mut spelt = Vec::from_iter(links.iter().map(|link| {
        let [a, b] = link.ends.map(number);
        [a.max(b), a.min(b), link.coins]
    }));
    spelt.sort_unstable();
    // The greater ends only rise, so each is given by its step, and limits the other.
    let mut last = 0;
    for [greater, lesser, coins] in spelt {
        push_unary(key, greater - last);
        key.push(lesser.into(), (greater | 1).ilog2() + 1);
        push_unary(key, coins);
        last = greater;
    }
}

fn push_unary(key: &mut Key, count: u16) {
    (0..count / 64).for_each(|_| key.push(0, 64));
    key.push(1 << (count % 64), u32::from(count % 64) + 1);
}

/// A number from 1 for each coin that is a junction. The ground is 0.
fn number_junctions(links: &[Link]) -> Vec<u16> {
    let coins = links.iter().flat_map(|link| link.ends).filter(|&coin| coin != GROUND);
    let count = coins.max().map_or(0, |last| usize::from(last) + 1);
    // Each coin's colour in the last round and in this one, which is set only for a junction.
    let mut colours = vec![(0, None); count];
    for _ in 0..ROUNDS {
        colours.iter_mut().for_each(|(old, new)| *old = new.take().unwrap_or(0));
        for link in links {
            let [a, b] = link.ends.map(usize::from);
            for (near, far) in [(a, b), (b, a)] {
                let seen = colours.get(far).map_or(u64::MAX, |&(old, _)| old);
                if let Some((old, new)) = colours.get_mut(near) {
                    let sum: &mut u64 = new.get_or_insert(*old);
                    *sum = sum.wrapping_add(mix(seen ^ u64::from(link.coins)));
                }
            }
        }
    }
    let junctions = colours.iter().enumerate().filter_map(|(coin, &(_, new))| Some((new?, coin)));
    let mut junctions = Vec::from_iter(junctions);
    junctions.sort_unstable();
    let mut numbers = vec![0; count];
    (1..).zip(junctions).for_each(|(number, (_, coin))| numbers[coin] = number);
    numbers
}
