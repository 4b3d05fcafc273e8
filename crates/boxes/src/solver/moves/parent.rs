//! Makes the moves of a small node from its skeleton's cuts. This is where the time goes.

use super::loose::LooseCache;
use crate::solver::halt::Halt;
use crate::solver::platform::{Bytes, Edges, LANES, Lanes, first_edges};
use crate::solver::repr::{Cut, JUNCTION, LONG, Move, NOTHING, Node, Offer, Origin, Piece};
use crate::solver::tables::{Block, Store, position_key};

/// A node whose moves are being listed.
pub struct Parent<'a, L> {
    pub lanes: L,
    pub store: &'a Store,
    pub node: &'a Node,
    pub block: Block<'a>,
    /// A copy of the node's, which can stay in a register.
    weights: Bytes,
    /// What a slot gains from each `Merge::edge`.
    gains: [u8; 2 * LANES],
}

impl<'a, L: Lanes> Parent<'a, L> {
    #[inline(always)]
    pub fn new(lanes: L, store: &'a Store, node: &'a Node) -> Result<Self, Halt> {
        let Node { skeleton, link, weights, .. } = *node;
        let block = match store.cuts.follow(skeleton, link) {
            Some(block) => block,
            None => store.cuts.find(skeleton, &store.skeletons, link)?,
        };
        let mut gains = [0; 2 * LANES];
        gains[..LANES].copy_from_slice(&lanes.add(weights, lanes.splat(1)));
        (gains[usize::from(JUNCTION)], gains[usize::from(NOTHING)]) = (1, 0);
        Ok(Self { lanes, store, node, block, weights, gains })
    }

    /// The edges that are worth opening, and those whose length alone keeps them short of the
    /// target.
    ///
    /// One coin more in a long chain changes a value by at most one, so of parallel long chains
    /// only the shortest is opened.
    #[inline(always)]
    pub fn choose_edges(&self, target: i16) -> (Edges, Edges) {
        let &Self { lanes, node, block, weights, .. } = self;
        let previous = lanes.previous(&weights);
        debug_assert_eq!(block.parallels() & !lanes.at_least(&weights, &previous), 0);
        let repeats = lanes.at_least(&previous, &lanes.min(weights, lanes.splat(LONG)));
        let edges = first_edges(node.skeleton.edges) & !(block.parallels() & repeats);
        let shortest_hopeless = (3 - target).clamp(LONG.into(), u8::MAX.into()) as u8;
        let too_long = edges & lanes.at_least(&weights, &lanes.splat(shortest_hopeless));
        (edges & !too_long, too_long)
    }

    /// Builds the move that opens an edge whose cut is ready, all but its bounds.
    #[inline(always)]
    pub fn open(&self, edge: u8, loose_cache: &mut LooseCache, mv: &mut Move) {
        let &Self { lanes, store, node, block, weights, ref gains } = self;
        let (cut, link) = block.get(lanes, edge);
        let mut slots = lanes.gather(&weights, cut.sources);
        for merge in cut.merges {
            let gain = gains[usize::from(merge.edge) % gains.len()];
            slots = lanes.add(slots, lanes.only(merge.slot, gain));
        }
        mv.offer = Offer::chain(node.weights[usize::from(edge) % LANES].into());
        (mv.rest.skeleton, mv.rest.link) = (cut.child, link);
        (mv.rest.loose, mv.rest.coins) = (node.loose, node.coins - mv.offer.coins);
        if !cut.is_plain() {
            self.take_other_slots(&cut, slots, loose_cache, mv);
            if cut.extras.unsorts_run() {
                slots = lanes.sort_runs(slots, cut.parallels(lanes));
            }
        }
        let slots = lanes.sort_pairs(slots, cut.parallel_slots(lanes));
        let (least, symmetry) = store.skeletons.least_image(lanes, cut.child, &slots);
        let rest = &mut mv.rest;
        (rest.weights, rest.origin) = (least, Origin::Cut { edge, symmetry });
        rest.depth = node.depth.wrapping_add(1);
        rest.key = position_key(lanes, store, cut.child, &rest.weights, rest.loose);
    }

    /// Accounts for the slots after the child's edges: new loose pieces, and a lasso's coins.
    #[inline(always)]
    fn take_other_slots(&self, cut: &Cut, slots: Bytes, cache: &mut LooseCache, mv: &mut Move) {
        let Move { rest, offer, .. } = mv;
        if cut.extras.is_lasso() {
            *offer = Offer::edge(slots[cut.taken()].into(), true);
            rest.coins = self.node.coins - offer.coins;
        }
        for index in 0..cut.loose {
            let coins = slots[usize::from(cut.child.edges + index) % LANES];
            let piece = Piece::new(coins.into(), index < cut.extras.rings());
            let (loose, cancelled) = cache.add(&self.store.loose_sets, rest.loose, piece);
            (rest.loose, rest.coins) = (loose, rest.coins - cancelled);
        }
    }
}
