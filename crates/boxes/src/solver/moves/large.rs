//! Graphs of any size: the one that a question starts from, and those too large for the lanes.
//!
//! Each move here is worked out afresh. That is slow, but a search has few such nodes above a great
//! many small ones.

use super::children::Children;
use super::loose::Bags;
use crate::board::coins_on;
use crate::solver::halt::Halt;
use crate::solver::ordering::{NAMES, order, separator};
use crate::solver::platform::{LANES, Lanes, Plain, Vectors, first_edges};
use crate::solver::repr::{
    Bag, Compression, Edge, Fact, Fate, LARGE, Labeller, Node, Offer, Opening, Origin, Piece,
    Sketch, Strand, coin_count,
};
use crate::solver::tables::{Formed, Store, spell_key};
use napkin_game::Limits;
use napkin_search::intern::mix;
use std::array::from_fn;

/// Turns graphs into nodes.
#[derive(Default)]
pub struct Builder {
    compression: Compression,
    labeller: Labeller,
    pub vectors: Option<Vectors>,
    /// What is left of the graph, in the end in its node's order, and its edges' ends as a
    /// labelling wants them.
    strands: Vec<Strand>,
    ends: Vec<Edge>,
}

impl Builder {
    pub fn new(vectors: Option<Vectors>) -> Self {
        Self { vectors, ..Self::default() }
    }

    /// The moves from a large graph, and their costs.
    pub fn moves(
        &mut self,
        store: &Store,
        Children { bags, history, .. }: &mut Children,
        node: &Node,
        target: i16,
        limits: &mut Limits,
    ) -> Result<Vec<(Opening, i32)>, Halt> {
        let (mut graph, mut moves) = (store.graphs.get(node.graph_number()), Vec::new());
        history.enter(Plain, store, node, target);
        history.age(node);
        (0..)
            .zip(&mut graph)
            .for_each(|(edge, strand)| strand.name = history.names.of(node, edge) as u8);
        for &(offer, bag) in bags.openings(&store.bags, node.bag) {
            let opening = store.table.look_up(node.after_loose(offer, bag).with_large_key(), offer);
            moves.push((opening, order::large_cost(&opening, 0, &graph)));
        }
        for (edge, strand) in graph.iter().enumerate() {
            let is_twin = |other: &Strand| (other.ends, other.coins) == (strand.ends, strand.coins);
            if graph[..edge].last().is_some_and(is_twin) {
                continue;
            }
            limits.spend(graph.len())?;
            let opening = self.open(store, bags, node, &graph, Some(edge))?;
            history.names.plan(
                node,
                edge,
                from_fn(|edge| self.strands.get(edge).map_or(0, |own| own.name)),
            );
            let cost = order::large_cost(&opening, strand.seam, &self.strands);
            moves.push((opening, cost - history.credit(node, edge)));
        }
        Ok(moves)
    }

    /// A fact's position, as a move that offers nothing. It pauses if the skeletons have no room.
    pub fn load(&mut self, store: &Store, bags: &mut Bags, fact: &Fact) -> Result<Opening, Halt> {
        let junctions = coins_on(fact.strands.iter().map(|strand| strand.ends));
        let along: u16 = fact.strands.iter().map(|strand| strand.coins).sum();
        let (mut bag, mut coins) = (Bag::default(), junctions.len() as i16 + along as i16);
        for &piece in &fact.pieces {
            let (sum, cancelled) = bags.add(&store.bags, bag, piece);
            (bag, coins) = (sum, coins + piece.offer().coins - cancelled);
        }
        self.open(store, bags, &Node { bag, coins, ..Node::default() }, &fact.strands, None)
    }

    /// Opens an edge of `graph`, if one is given, and takes the coins that are then on offer.
    /// `whole` has the loose pieces beside the graph, and the coins of both.
    pub fn open(
        &mut self,
        store: &Store,
        bags: &mut Bags,
        whole: &Node,
        graph: &[Strand],
        edge: Option<usize>,
    ) -> Result<Opening, Halt> {
        let (offer, pieces) = self.compress(graph, edge);
        let (mut bag, mut coins) = (whole.bag, whole.coins - offer.coins);
        for piece in pieces {
            let (sum, cancelled) = bags.add(&store.bags, bag, piece);
            (bag, coins) = (sum, coins - cancelled);
        }
        let vertices = self.renumber();
        let weight =
            vertices + self.strands.iter().map(|own| usize::from(own.coins)).sum::<usize>();
        let depth = whole.depth.wrapping_add(1);
        let is_root = edge.is_none() && graph.iter().all(|strand| strand.seam == 0);
        let origin = edge.map_or(Origin::Root, |edge| Origin::Graph { edge: (edge % NAMES) as u8 });
        let node = Node { bag, coins, depth, origin, ..Node::default() };
        let rest = match self.vectors {
            _ if self.strands.len() > LANES || weight >= u8::MAX.into() => {
                self.large(store, vertices, is_root, node).with_large_key()
            }
            Some(lanes) => lanes.enable(
                #[inline(always)]
                || self.small(lanes, store, vertices, is_root, node),
            )?,
            None => self.small(Plain, store, vertices, is_root, node)?,
        };
        Ok(store.table.look_up(rest, offer))
    }

    /// Leaves the edges between junctions in `strands`, and returns the offer and the loose pieces.
    fn compress(&mut self, graph: &[Strand], edge: Option<usize>) -> (Offer, Vec<Piece>) {
        let Self { compression, strands, ends, .. } = self;
        ends.clear();
        ends.extend(graph.iter().map(|strand| strand.ends));
        compression.compress(ends, edge);
        let edges = compression.edges.len();
        let rings = edges + usize::from(compression.chains);
        let taken = rings + usize::from(compression.rings);
        let slot = |fate| match fate {
            Fate::Edge(edge) => usize::from(edge),
            Fate::Chain(chain) => edges + usize::from(chain),
            Fate::Ring(ring) => rings + usize::from(ring),
            Fate::Taken | Fate::Open => taken,
        };
        strands.clear();
        strands.extend(compression.edges.iter().map(|&ends| Strand {
            ends,
            name: u8::MAX,
            ..Strand::default()
        }));
        strands.resize(taken + 1, Strand::default());
        for (old, &fate) in graph.iter().zip(&compression.fates) {
            let new = &mut strands[slot(fate)];
            (new.coins, new.seam) = (new.coins + old.coins, new.seam.max(old.seam));
            new.name = new.name.min(old.name);
        }
        compression.dissolved.iter().for_each(|&fate| strands[slot(fate)].coins += 1);
        let mut offer = compression.offer;
        if edge.is_some() {
            // A junction is taken only with a loop on it, as a lasso.
            offer = Offer::edge(offer.coins + strands[taken].coins as i16, offer.coins > 0);
        }
        let pieces = (edges..taken).map(|slot| Piece::new(strands[slot].coins, slot >= rings));
        let pieces = pieces.collect();
        strands.truncate(edges);
        (offer, pieces)
    }

    /// Numbers the ground 0 and the junctions from 1, and counts them.
    fn renumber(&mut self) -> usize {
        let (mut numbers, mut vertices) = (vec![0; coin_count(&self.compression.edges)], 1);
        let mut number = |coin| {
            let Some(number) = numbers.get_mut(usize::from(coin)) else { return 0 };
            if *number == 0 {
                (*number, vertices) = (vertices, vertices + 1);
            }
            *number
        };
        self.ends.clear();
        self.ends.extend(self.strands.iter().map(|strand| strand.ends.map(&mut number)));
        vertices.into()
    }

    /// A root has no parent to take its seams from.
    fn seams(strands: &[Strand], is_root: bool) -> Box<[u8]> {
        let ends: Vec<_> = strands.iter().map(|strand| strand.ends).collect();
        match is_root {
            true => separator::rate(&ends),
            false => strands.iter().map(|strand| strand.seam).collect(),
        }
    }

    #[inline(always)]
    fn small(
        &mut self,
        lanes: impl Lanes,
        store: &Store,
        vertices: usize,
        is_root: bool,
        mut node: Node,
    ) -> Result<Node, Halt> {
        let count = self.ends.len() as u8;
        let ends =
            [0, 1].map(|end| from_fn(|edge| self.ends.get(edge).map_or(0, |ends| ends[end] as u8)));
        let sketch = Sketch {
            ends,
            lanes: count,
            vertices: vertices as u8,
            edges: first_edges(count),
            gone: 0,
        };
        let formed = Formed::new(self.labeller.label(lanes, &sketch));
        let order = formed.numbering.order.map(usize::from);
        node.skeleton = store.skeletons.intern(&formed, || {
            let seams = Self::seams(&self.strands, is_root);
            let seams = order.map(|edge| seams.get(edge).copied().unwrap_or(0));
            (seams, self.labeller.symmetries(Plain, &sketch, &formed.numbering))
        })?;
        let mut weights = order.map(|edge| self.strands.get(edge).map_or(0, |own| own.coins as u8));
        lanes.sort_runs(&mut weights, node.skeleton.parallels);
        let (least, symmetry) = store.skeletons.least_image(lanes, node.skeleton, &weights);
        node.weights = least;
        let order = store.skeletons.image(lanes, node.skeleton, symmetry, formed.numbering.order);
        self.strands =
            order[..count.into()].iter().map(|&edge| self.strands[usize::from(edge)]).collect();
        let unary = lanes.spell(&node.weights, count);
        node.key = spell_key(store, node.skeleton, &node.weights, unary, node.bag);
        Ok(node)
    }

    fn large(&mut self, store: &Store, vertices: usize, is_root: bool, mut node: Node) -> Node {
        let numbers = self.numbers(vertices);
        for (strand, ends) in self.strands.iter_mut().zip(&self.ends) {
            // One below 0 is the ground's number everywhere else.
            let [a, b] = ends.map(|end| numbers[usize::from(end)].wrapping_sub(1));
            strand.ends = [a.min(b), a.max(b)];
        }
        self.strands.sort_unstable();
        let seams = || Self::seams(&self.strands, is_root);
        node.skeleton = LARGE;
        node.weights[..4].copy_from_slice(&store.graphs.intern(&self.strands, seams).to_le_bytes());
        node
    }

    /// Numbers the vertices by colour refinement, as `form` does for small graphs.
    fn numbers(&self, vertices: usize) -> Vec<u16> {
        let (mut colours, mut distinct) = (vec![1_u64; vertices], 0);
        let mut order = Vec::from_iter(0..vertices);
        loop {
            let old = colours.clone();
            for (strand, ends) in self.strands.iter().zip(&self.ends) {
                let [a, b] = ends.map(usize::from);
                for (own, other) in [(a, b), (b, a)] {
                    let tint = mix(old[other] ^ u64::from(strand.coins) << 32);
                    colours[own] = colours[own].wrapping_add(tint);
                }
            }
            colours[0] = 0;
            order[1..].sort_unstable_by_key(|&vertex| colours[vertex]);
            let classes = || order.chunk_by(|&a, &b| colours[a] == colours[b]);
            let Some(&[tied, ..]) = classes().find(|class| class.len() > 1) else { break };
            let count = classes().count();
            if count <= std::mem::replace(&mut distinct, count) {
                colours[tied] = mix(colours[tied]);
            }
        }
        let mut numbers = vec![0; vertices];
        (0..).zip(order).for_each(|(number, vertex)| numbers[vertex] = number);
        numbers
    }
}
