//! Takes the coins that are free for the taking, and contracts the chains of what is left.

use super::value::Offer;
use crate::board::{Coin, GROUND};

pub type Edge = [Coin; 2];

/// Where an edge or a coin of the old graph ends up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// Only while compressing.
    Open,
    Taken,
    /// In this edge between junctions.
    Edge(u16),
    /// In this chain from the ground to the ground.
    Chain(u16),
    /// In this loop.
    Ring(u16),
}

/// A graph compressed to its *junctions*, the coins with three or more strings.
#[derive(Default)]
pub struct Compression {
    /// The edges between junctions and the ground. Junctions keep their old numbers.
    pub edges: Vec<Edge>,
    pub chains: u16,
    pub rings: u16,
    /// The fate of each old edge.
    pub fates: Vec<Fate>,
    /// The fate of each coin with two strings.
    pub dissolved: Vec<Fate>,
    /// The coins that could be taken at once.
    pub offer: Offer,
    coins: Vec<Tie>,
}

/// The strings still on a coin.
#[derive(Clone, Copy, Default)]
struct Tie {
    degree: u16,
    /// The XOR of its edges' indexes: the last edge, or the other of two.
    edges: u16,
    /// The most coins in a row that were taken to reach it, and the next most.
    hanging: [u16; 2],
}

/// One more than the greatest coin's number.
pub fn coin_count(graph: &[Edge]) -> usize {
    graph.as_flattened().iter().fold(0, |count, coin| count.max(coin.wrapping_add(1))).into()
}

impl Compression {
    /// Compresses a graph, less the edge `cut`.
    pub fn compress(&mut self, graph: &[Edge], cut: Option<usize>) {
        self.coins.clear();
        self.coins.resize(coin_count(graph), Tie::default());
        self.fates.clear();
        self.fates.resize(graph.len(), Fate::Open);
        for (index, &ends) in graph.iter().enumerate() {
            if Some(index) == cut {
                self.fates[index] = Fate::Taken;
                continue;
            }
            for coin in ends {
                if let Some(coin) = self.coins.get_mut(usize::from(coin)) {
                    coin.degree += 1;
                    coin.edges ^= index as u16;
                }
            }
        }
        self.peel(graph);

        self.edges.clear();
        self.dissolved.clear();
        (self.chains, self.rings) = (0, 0);
        for (index, &[a, b]) in graph.iter().enumerate() {
            match (self.fates[index], self.is_link(a), self.is_link(b)) {
                (Fate::Open, false, false) => self.fates[index] = self.add([a, b]),
                (Fate::Open, false, true) => self.contract(graph, index, a),
                (Fate::Open, true, false) => self.contract(graph, index, b),
                _ => {}
            }
        }
        // What is left has no ends.
        while let Some(index) = self.fates.iter().position(|&fate| fate == Fate::Open) {
            self.follow(graph, index, graph[index][0], Some(Fate::Ring(self.rings)));
            self.rings += 1;
        }
    }

    /// Takes coins with one string until there are none. They form trees. Two coins can be handed
    /// back from a tree that hangs on something, and four from a loose one that has four in a row.
    fn peel(&mut self, graph: &[Edge]) {
        let (mut coins, mut two, mut four) = (0, false, false);
        for mut coin in 0..self.coins.len() {
            while let Some(&Tie { degree: 1, edges, hanging }) = self.coins.get(coin) {
                coins += 1;
                self.coins[coin] = Tie::default();
                self.fates[usize::from(edges)] = Fate::Taken;
                let [a, b] = graph[usize::from(edges)];
                // Here is a row through this coin, whichever way its tree ends.
                four |= hanging[0] + hanging[1] >= 3;
                coin ^= usize::from(a ^ b);
                let Some(next) = self.coins.get_mut(coin) else {
                    two |= hanging[0] > 0;
                    break;
                };
                next.degree -= 1;
                next.edges ^= edges;
                let ([longest, second], row) = (next.hanging, hanging[0] + 1);
                next.hanging = [longest.max(row), second.max(longest.min(row))];
                if next.degree == 0 {
                    coins += 1;
                    four |= next.hanging[0] + next.hanging[1] >= 3;
                }
            }
        }
        two |= coins > 1 && self.coins.iter().any(|coin| coin.degree > 0 && coin.hanging[0] >= 2);
        let handback = if two { 2 } else { 4 * i16::from(four) };
        self.offer = Offer { coins, handback };
    }

    #[inline]
    fn is_link(&self, coin: Coin) -> bool {
        self.coins.get(usize::from(coin)).is_some_and(|coin| coin.degree == 2)
    }

    #[inline]
    fn add(&mut self, ends: Edge) -> Fate {
        if ends == [GROUND; 2] {
            self.chains += 1;
            return Fate::Chain(self.chains - 1);
        }
        self.edges.push(ends);
        Fate::Edge(self.edges.len() as u16 - 1)
    }

    fn contract(&mut self, graph: &[Edge], edge: usize, start: Coin) {
        let end = self.follow(graph, edge, start, None);
        let fate = self.add([start, end]);
        self.follow(graph, edge, start, Some(fate));
    }

    /// Walks from `coin` along `edge` to the end of the chain or round the loop, and returns the
    /// far end. What it passes gets `fate`, if one is given.
    #[inline]
    fn follow(
        &mut self,
        graph: &[Edge],
        mut edge: usize,
        mut coin: Coin,
        fate: Option<Fate>,
    ) -> Coin {
        while self.fates[edge] == Fate::Open {
            self.fates[edge] = fate.unwrap_or(Fate::Open);
            coin ^= graph[edge][0] ^ graph[edge][1];
            if !self.is_link(coin) {
                break;
            }
            if let Some(fate) = fate {
                self.dissolved.push(fate);
            }
            // On a loop of one edge the XOR is 0, which leads back to that edge as it should.
            edge ^= usize::from(self.coins[usize::from(coin)].edges);
        }
        coin
    }
}
