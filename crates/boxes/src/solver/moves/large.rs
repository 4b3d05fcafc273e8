//! Moves in graphs of any size: the root, and graphs with too many edges or coins for a skeleton.
//!
//! Each move here is worked out afresh. That is slow, but a search has few such nodes above a great
//! many small ones.

use super::children::Children;
use super::loose::LooseCache;
use crate::board::coins_on;
use crate::solver::halt::Halt;
use crate::solver::ordering::{History, order, separator};
use crate::solver::platform::{LANES, Lanes, Scalar, Vectors, first_edges};
use crate::solver::repr::{
    Compression, Destination, Edge, Fact, LARGE, Labeller, LooseSet, Move, Node, Offer, Origin,
    Piece, RawSkeleton, WeightedEdge, coin_count,
};
use crate::solver::tables::{HashedForm, Store, position_key};
use napkin_game::Limits;
use napkin_search::intern::mix;
use std::array::from_fn;

/// Turns graphs into nodes.
#[derive(Default)]
pub struct NodeBuilder {
    compression: Compression,
    labeller: Labeller,
    pub vectors: Option<Vectors>,
    edges: Vec<WeightedEdge>,
    /// Their ends, with the ground as 0 and the junctions numbered from 1.
    ends: Vec<Edge>,
}

impl NodeBuilder {
    pub fn new(vectors: Option<Vectors>) -> Self {
        Self { vectors, ..Self::default() }
    }

    /// The edges that the last move left, in the order that its node has them, but that parallel
    /// ones may be out of order.
    pub fn edges(&self) -> &[WeightedEdge] {
        &self.edges
    }

    /// The moves from a large graph, and their costs.
    pub fn moves(
        &mut self,
        store: &Store,
        Children { loose_cache, history, .. }: &mut Children,
        node: &Node,
        target: i16,
        limits: &mut Limits,
    ) -> Result<Vec<(Move, i32)>, Halt> {
        let (mut graph, mut moves) = (store.graphs.get(node.graph_number()), Vec::new());
        history.enter(Scalar, store, node, target);
        history.age(node);
        let credits = history.credits_by_name(Scalar, node);
        for (index, edge) in graph.iter_mut().enumerate() {
            edge.name = history.names.of(node, index) as u16;
        }
        for &opening in loose_cache.moves(&store.loose_sets, node.loose) {
            let mv = Move::new(node.after_loose(opening).with_large_key(), opening.offer);
            moves.push((mv, order::large_cost(&mv, 0, &graph)));
        }
        for (index, edge) in graph.iter().enumerate() {
            if index > 0
                && graph[index - 1].ends == edge.ends
                && graph[index - 1].coins == edge.coins
            {
                continue;
            }
            limits.spend(graph.len())?;
            let mv = self.open(store, loose_cache, node, &graph, Some(index))?;
            let names = from_fn(|edge| self.edges.get(edge).map_or(0, |own| own.name as u8));
            history.names.plan(node, index, names);
            let cost = order::large_cost(&mv, edge.priority, &self.edges);
            moves.push((mv, cost - History::discount(credits[usize::from(edge.name)])));
        }
        Ok(moves)
    }

    /// A fact's position, as a move that offers nothing. It pauses if the skeletons have no room.
    pub fn load(
        &mut self,
        store: &Store,
        loose_cache: &mut LooseCache,
        fact: &Fact,
    ) -> Result<Move, Halt> {
        let junctions = coins_on(fact.edges.iter().map(|edge| edge.ends));
        let along: u16 = fact.edges.iter().map(|edge| edge.coins).sum();
        let (mut loose, mut coins) = (LooseSet::default(), junctions.len() as i16 + along as i16);
        for &piece in &fact.pieces {
            let (sum, cancelled) = loose_cache.add(&store.loose_sets, loose, piece);
            (loose, coins) = (sum, coins + piece.offer().coins - cancelled);
        }
        let whole = Node { loose, coins, ..Node::default() };
        Ok(store.table.look_up(self.open(store, loose_cache, &whole, &fact.edges, None)?))
    }

    /// Opens an edge of `graph`, if one is given, and takes the coins that are then on offer.
    /// `whole` has the loose pieces beside the graph, and the coins of both.
    pub fn open(
        &mut self,
        store: &Store,
        loose_cache: &mut LooseCache,
        whole: &Node,
        graph: &[WeightedEdge],
        edge: Option<usize>,
    ) -> Result<Move, Halt> {
        let (offer, pieces) = self.compress(graph, edge);
        let (mut loose, mut coins) = (whole.loose, whole.coins - offer.coins);
        for piece in pieces {
            let (sum, cancelled) = loose_cache.add(&store.loose_sets, loose, piece);
            (loose, coins) = (sum, coins - cancelled);
        }
        let vertices = self.renumber();
        let weight = vertices + self.edges.iter().map(|own| usize::from(own.coins)).sum::<usize>();
        let depth = whole.depth.wrapping_add(1);
        let is_root = edge.is_none() && graph.iter().all(|edge| edge.priority == 0);
        let origin = edge.map_or(Origin::Root, |edge| Origin::Graph { edge: edge as u16 });
        let node = Node { loose, coins, depth, origin, ..Node::default() };
        let rest = match self.vectors {
            _ if self.edges.len() > LANES || weight >= u8::MAX.into() => {
                self.large(store, vertices, is_root, node).with_large_key()
            }
            Some(lanes) => lanes.enable(
                #[inline(always)]
                || self.small(lanes, store, vertices, is_root, node),
            )?,
            None => self.small(Scalar, store, vertices, is_root, node)?,
        };
        Ok(Move::new(rest, offer))
    }

    /// Leaves the edges between junctions in `edges`, and returns the offer and the loose pieces.
    fn compress(&mut self, graph: &[WeightedEdge], edge: Option<usize>) -> (Offer, Vec<Piece>) {
        let Self { compression, edges, ends, .. } = self;
        ends.clear();
        ends.extend(graph.iter().map(|edge| edge.ends));
        compression.compress(ends, edge);
        let chains = compression.edges.len();
        let rings = chains + usize::from(compression.chains);
        let taken = rings + usize::from(compression.rings);
        let slot = |destination| match destination {
            Destination::Edge(edge) => usize::from(edge),
            Destination::Chain(chain) => chains + usize::from(chain),
            Destination::Ring(ring) => rings + usize::from(ring),
            Destination::Taken | Destination::Unknown => taken,
        };
        edges.clear();
        let unnamed = WeightedEdge { name: u16::MAX, ..WeightedEdge::default() };
        edges.extend(compression.edges.iter().map(|&ends| WeightedEdge { ends, ..unnamed }));
        edges.resize(taken + 1, WeightedEdge::default());
        for (old, &destination) in graph.iter().zip(&compression.destinations) {
            let new = &mut edges[slot(destination)];
            (new.coins, new.priority) = (new.coins + old.coins, new.priority.max(old.priority));
            new.name = new.name.min(old.name);
        }
        compression.dissolved.iter().for_each(|&destination| edges[slot(destination)].coins += 1);
        let mut offer = compression.offer;
        if edge.is_some() {
            // A junction is taken only with a loop on it, as a lasso.
            offer = Offer::edge(offer.coins + edges[taken].coins as i16, offer.coins > 0);
        }
        let pieces = (chains..taken).map(|slot| Piece::new(edges[slot].coins, slot >= rings));
        let pieces = pieces.collect();
        edges.truncate(chains);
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
        self.ends.extend(self.edges.iter().map(|edge| edge.ends.map(&mut number)));
        vertices.into()
    }

    /// A root has no parent to inherit priorities from.
    fn priorities(edges: &[WeightedEdge], is_root: bool) -> Box<[u8]> {
        match is_root {
            true => separator::rate(&Vec::from_iter(edges.iter().map(|edge| edge.ends))),
            false => edges.iter().map(|edge| edge.priority).collect(),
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
        let (vertices, edges) = (vertices as u8, first_edges(count));
        let raw = RawSkeleton { ends, lanes: count, vertices, edges, gone: 0 };
        let hashed = HashedForm::new(self.labeller.label(lanes, &raw));
        let order = hashed.numbering.order.map(usize::from);
        node.skeleton = store.skeletons.intern(lanes, &hashed, || {
            let priorities = Self::priorities(&self.edges, is_root);
            let priorities = order.map(|edge| priorities.get(edge).copied().unwrap_or(0));
            (priorities, self.labeller.symmetries(Scalar, &raw, &hashed.numbering))
        })?;
        let weights = order.map(|edge| self.edges.get(edge).map_or(0, |own| own.coins as u8));
        let weights = lanes.sort_runs(weights, hashed.numbering.form.parallels(lanes));
        let (least, symmetry) = store.skeletons.least_image(lanes, node.skeleton, &weights);
        node.weights = least;
        let order = store.skeletons.image(lanes, node.skeleton, symmetry, hashed.numbering.order);
        self.edges =
            order[..count.into()].iter().map(|&edge| self.edges[usize::from(edge)]).collect();
        node.key = position_key(lanes, store, node.skeleton, &node.weights, node.loose);
        Ok(node)
    }

    fn large(&mut self, store: &Store, vertices: usize, is_root: bool, mut node: Node) -> Node {
        let numbers = self.numbers(vertices);
        for (edge, ends) in self.edges.iter_mut().zip(&self.ends) {
            // Subtracting 1 turns vertex 0 into `GROUND`.
            let [a, b] = ends.map(|end| numbers[usize::from(end)].wrapping_sub(1));
            edge.ends = [a.min(b), a.max(b)];
        }
        self.edges.sort_unstable();
        let priorities = || Self::priorities(&self.edges, is_root);
        node.skeleton = LARGE;
        let number = store.graphs.intern(&self.edges, priorities);
        node.weights[..4].copy_from_slice(&number.to_le_bytes());
        node
    }

    /// Numbers the vertices by colour refinement, as `form` does for small graphs.
    fn numbers(&self, vertices: usize) -> Vec<u16> {
        let (mut colours, mut distinct) = (vec![1_u64; vertices], 0);
        let mut order = Vec::from_iter(0..vertices);
        loop {
            let old = colours.clone();
            for (edge, ends) in self.edges.iter().zip(&self.ends) {
                let [a, b] = ends.map(usize::from);
                for (own, other) in [(a, b), (b, a)] {
                    let tint = mix(old[other] ^ u64::from(edge.coins) << 32);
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
