//! What Nimstring sees of a graph: junctions, and the short chains between them.
//!
//! Whoever opens a long chain loses, so that is never a move, and all that is left of such a chain
//! is a *stub* on the junction at each end. A junction with two stubs will never join two short
//! chains, so it is as good as the ground. By these two rules a board soon falls into parts.
//! Neither rule keeps the score, so this graph is separate from the solver's.

use crate::board::{self, Coin};
use crate::graph::Graph;
use foldhash::HashMap;
use napkin_search::intern::mix;
use napkin_search::ones;
use std::collections::hash_map::Entry;

/// Junctions are numbered below this.
const GROUND: u8 = 63;
/// The coins of the shortest long chain.
const LONG: u8 = 3;
const MOST_LINKS: usize = 4;

/// A short chain as one of its junctions sees it: the far end, and the coins on the way.
#[derive(Clone, Copy, PartialEq)]
pub struct Link(u8);

impl Link {
    const NONE: Self = Self::new(GROUND, LONG);

    const fn new(far: u8, coins: u8) -> Self {
        Self(far << 2 | coins)
    }

    fn far(self) -> u8 {
        self.0 >> 2
    }

    fn coins(self) -> u8 {
        self.0 & 3
    }
}

/// Junctions whose moves change no others.
#[derive(Clone, Copy)]
pub struct Part {
    junctions: u64,
    pub moves: u8,
    /// A hash of its junctions' numbers, links and stubs.
    pub key: u64,
}

impl Part {
    /// Its independent cycles, with the ground as one junction. The work grows with these.
    pub fn cycles(self) -> u8 {
        self.moves.saturating_sub(self.junctions.count_ones() as u8)
    }
}

#[derive(Clone)]
pub struct ReducedGraph {
    links: [[Link; MOST_LINKS]; 64],
    junctions: u64,
    /// The junctions with at least one stub, and with two.
    stubs: [u64; 2],
    /// The nimber of the short chains that touch no junction. Each is one spare move.
    pub heap: u8,
}

impl ReducedGraph {
    const EMPTY: Self =
        Self { links: [[Link::NONE; MOST_LINKS]; 64], junctions: 0, stubs: [0; 2], heap: 0 };

    /// The components of a graph in which no coin can be captured. `None` if one would have too
    /// many junctions, or a junction too many links.
    pub fn components(graph: &Graph) -> Option<Vec<Self>> {
        let mut stubs = HashMap::<Coin, u8>::default();
        let mut chains = graph.pieces();
        chains.retain(|piece| {
            let [a, b] = piece.ends;
            let is_long =
                piece.coins >= LONG.into() || piece.is_loop || (a == b && a != board::GROUND);
            for end in piece.ends.into_iter().filter(|_| is_long) {
                stubs.entry(end).and_modify(|count| *count = 2).or_insert(1);
            }
            !is_long
        });
        let is_junction = |coin: &Coin| *coin != board::GROUND && stubs.get(coin) != Some(&2);
        let mut components = Vec::new();
        while let Some(first) = chains.pop() {
            let (mut reduced, mut numbers, mut found) =
                (Self::EMPTY, HashMap::default(), vec![first]);
            while let Some(chain) = found.pop() {
                let mut ends = [GROUND; 2];
                for (end, coin) in
                    ends.iter_mut().zip(chain.ends).filter(|(_, coin)| is_junction(coin))
                {
                    if let Entry::Vacant(number) = numbers.entry(coin) {
                        number.insert(reduced.add(coin, stubs.contains_key(&coin))?);
                        found.extend(chains.extract_if(.., |other| other.ends.contains(&coin)));
                    }
                    *end = numbers[&coin];
                }
                let has_room = |&end: &u8| reduced.links[usize::from(end)].contains(&Link::NONE);
                ends.iter().all(has_room).then(|| reduced.join(ends, chain.coins as u8))?;
            }
            ones(reduced.junctions).for_each(|junction| reduced.settle(junction));
            components.push(reduced);
        }
        Some(components)
    }

    /// Numbers a new junction after its coin where possible, so that later positions get the same
    /// keys.
    fn add(&mut self, coin: Coin, has_stub: bool) -> Option<u8> {
        let usual = (coin % Coin::from(GROUND)) as u8;
        let number = (usual..GROUND).chain(0..usual).find(|&number| !self.has(number))?;
        self.junctions |= 1 << number;
        self.stubs[0] |= u64::from(has_stub) << number;
        Some(number)
    }

    /// The moves of a part, each as a junction and one of its links.
    pub fn moves(&self, part: Part) -> impl Iterator<Item = (u8, Link)> {
        ones(part.junctions).flat_map(|junction| {
            let links = self.links[usize::from(junction)];
            let is_new = move |&(at, link): &(usize, Link)| {
                link != Link::NONE && link.far() > junction && !links[..at].contains(&link)
            };
            links.into_iter().enumerate().filter(is_new).map(move |(_, link)| (junction, link))
        })
    }

    /// What a move leaves of its part.
    #[inline]
    pub fn after(&self, part: Part, (junction, link): (u8, Link)) -> Self {
        let mut after = Self { junctions: part.junctions, heap: 0, ..self.clone() };
        after.unlink(junction, link);
        after.settle(junction);
        after.settle(link.far());
        after
    }

    #[inline]
    pub fn parts(&self) -> impl Iterator<Item = Part> {
        let mut rest = self.junctions;
        std::iter::from_fn(move || {
            let part = self.part_of(ones(rest).next()?);
            rest &= !part.junctions;
            Some(part)
        })
    }

    #[inline]
    fn part_of(&self, first: u8) -> Part {
        let (mut reached, mut done, mut ends, mut key) = (1 << first, 1 << GROUND, 0u16, 0u64);
        while let Some(junction) = ones(reached & !done).next() {
            let mut own = u64::from(junction) << 1 | self.stubs[0] >> junction & 1;
            for link in self.links[usize::from(junction)] {
                reached |= 1 << link.far();
                own = own.wrapping_add(LINK_KEYS[usize::from(link.0)]);
                ends += u16::from(link != Link::NONE) << u8::from(link.far() == GROUND);
            }
            done |= 1 << junction;
            key = key.wrapping_add(mix(mix(own)));
        }
        Part { junctions: done & !(1 << GROUND), moves: (ends / 2) as u8, key }
    }

    /// All that a part's key is a hash of.
    pub fn bytes(&self, part: Part) -> impl Iterator<Item = u8> {
        ones(part.junctions).flat_map(|junction| {
            let mut links = self.links[usize::from(junction)].map(|link| link.0);
            links.sort_unstable();
            let [a, b, c, d] = links;
            [junction << 1 | (self.stubs[0] >> junction & 1) as u8, a, b, c, d]
        })
    }

    fn has(&self, junction: u8) -> bool {
        self.junctions >> junction & 1 == 1
    }

    /// Applies the rules to a junction that has changed, and to those that this changes in turn.
    fn settle(&mut self, junction: u8) {
        if !self.has(junction) {
            return;
        }
        let (mut links, mut count) = ([Link::NONE; MOST_LINKS], 0);
        for link in self.links[usize::from(junction)] {
            links[count] = link;
            count += usize::from(link != Link::NONE);
        }
        let links = &links[..count];
        match (self.stubs.map(|stubs| stubs >> junction & 1 == 1), links) {
            ([_, true], _) => {
                for &link in links {
                    self.unlink(junction, link);
                    self.join([link.far(), GROUND], link.coins());
                }
            }
            ([true, _], &[link]) => {
                self.unlink(junction, link);
                self.join([link.far(), GROUND], LONG);
            }
            ([false, _], &[a, b]) => {
                self.unlink(junction, a);
                self.unlink(junction, b);
                self.join([a.far(), b.far()], a.coins() + 1 + b.coins());
            }
            ([true, _], _) => return self.forget_lengths(junction, links),
            _ => return,
        }
        self.junctions &= !(1 << junction);
        links.iter().for_each(|link| self.settle(link.far()));
    }

    /// A chain that can only grow into a long one might as well have no coins.
    fn forget_lengths(&mut self, junction: u8, links: &[Link]) {
        for &link in links {
            if link.coins() > 0 && (self.stubs[0] | 1 << GROUND) >> link.far() & 1 == 1 {
                self.unlink(junction, link);
                self.join([junction, link.far()], 0);
            }
        }
    }

    /// A ring counts as long, which is right if no cycle has fewer than four coins.
    #[inline]
    fn join(&mut self, [a, b]: [u8; 2], coins: u8) {
        if coins >= LONG || (a == b && a != GROUND) {
            for end in [a, b] {
                self.stubs[1] |= self.stubs[0] & 1 << end;
                self.stubs[0] |= 1 << end;
            }
        } else {
            self.heap ^= u8::from(a == b);
            self.replace(a, Link::NONE, Link::new(b, coins));
            self.replace(b, Link::NONE, Link::new(a, coins));
        }
    }

    #[inline]
    fn unlink(&mut self, junction: u8, link: Link) {
        self.replace(junction, link, Link::NONE);
        self.replace(link.far(), Link::new(junction, link.coins()), Link::NONE);
    }

    #[inline]
    fn replace(&mut self, junction: u8, old: Link, new: Link) {
        if junction != GROUND
            && let Some(link) =
                self.links[usize::from(junction)].iter_mut().find(|link| **link == old)
        {
            *link = new;
        }
    }
}

static LINK_KEYS: [u64; 256] = {
    let (mut keys, mut at) = ([0; 256], 0);
    while at < keys.len() {
        keys[at] = mix(mix(at as u64));
        at += 1;
    }
    keys
};
