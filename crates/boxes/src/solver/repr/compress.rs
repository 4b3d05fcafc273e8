//! Takes the coins that are free for the taking, and contracts the chains of what is left.

use super::value::Offer;
use crate::board::{Coin, GROUND};

/// The coins at an edge's ends. Either may be the ground.
pub type Edge = [Coin; 2];

/// Where an edge or a coin of the old graph ends up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Destination {
    /// Not yet known. None is left once `compress` returns.
    Unknown,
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
    /// Where each old edge ends up.
    pub destinations: Vec<Destination>,
    /// Where each coin with two strings ends up.
    pub dissolved: Vec<Destination>,
    /// The coins that could be taken at once.
    pub offer: Offer,
    coins: Vec<CoinStrings>,
}

/// The strings still on a coin.
#[derive(Clone, Copy, Default)]
struct CoinStrings {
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
        self.coins.resize(coin_count(graph), CoinStrings::default());
        self.destinations.clear();
        self.destinations.resize(graph.len(), Destination::Unknown);
        for (index, &ends) in graph.iter().enumerate() {
            if Some(index) == cut {
                self.destinations[index] = Destination::Taken;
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
            match (self.destinations[index], self.is_link(a), self.is_link(b)) {
                (Destination::Unknown, false, false) => self.destinations[index] = self.add([a, b]),
                (Destination::Unknown, false, true) => self.contract(graph, index, a),
                (Destination::Unknown, true, false) => self.contract(graph, index, b),
                _ => {}
            }
        }
        // The edges that remain touch no junction and no ground, so they form loops.
        while let Some(index) =
            self.destinations.iter().position(|&destination| destination == Destination::Unknown)
        {
            self.follow(graph, index, graph[index][0], Some(Destination::Ring(self.rings)));
            self.rings += 1;
        }
    }

    /// Takes coins with one string until there are none. They form trees. Two coins can be handed
    /// back from a tree that hangs on something, and four from a loose one that has four in a row.
    fn peel(&mut self, graph: &[Edge]) {
        let (mut coins, mut two, mut four) = (0, false, false);
        for mut coin in 0..self.coins.len() {
            while let Some(&CoinStrings { degree: 1, edges, hanging }) = self.coins.get(coin) {
                coins += 1;
                self.coins[coin] = CoinStrings::default();
                self.destinations[usize::from(edges)] = Destination::Taken;
                let [a, b] = graph[usize::from(edges)];
                // This coin and its two longest branches make a path of four or more coins.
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
    fn add(&mut self, ends: Edge) -> Destination {
        if ends == [GROUND; 2] {
            self.chains += 1;
            return Destination::Chain(self.chains - 1);
        }
        self.edges.push(ends);
        Destination::Edge(self.edges.len() as u16 - 1)
    }

    fn contract(&mut self, graph: &[Edge], edge: usize, start: Coin) {
        let end = self.follow(graph, edge, start, None);
        let destination = self.add([start, end]);
        self.follow(graph, edge, start, Some(destination));
    }

    /// Walks from `coin` along `edge` to the end of the chain or round the loop, and returns the
    /// far end. What it passes gets `destination`, if one is given.
    #[inline]
    fn follow(
        &mut self,
        graph: &[Edge],
        mut edge: usize,
        mut coin: Coin,
        destination: Option<Destination>,
    ) -> Coin {
        while self.destinations[edge] == Destination::Unknown {
            self.destinations[edge] = destination.unwrap_or(Destination::Unknown);
            coin ^= graph[edge][0] ^ graph[edge][1];
            if !self.is_link(coin) {
                break;
            }
            if let Some(destination) = destination {
                self.dissolved.push(destination);
            }
            // On a loop of one edge the XOR is 0, which leads back to that edge as it should.
            edge ^= usize::from(self.coins[usize::from(coin)].edges);
        }
        coin
    }
}
