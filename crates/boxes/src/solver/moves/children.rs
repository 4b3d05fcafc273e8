//! Lists a node's moves, and looks them up. This is where the time goes, so each step is a loop of
//! its own with few branches, in which the cache misses of different children overlap.

use super::cut_builder::CutBuilder;
use super::frame::Frame;
use super::loose::LooseCache;
use crate::solver::halt::Halt;
use crate::solver::ordering::{History, order};
use crate::solver::platform::{Bytes, Edges, LANES, Lanes, first_edges};
use crate::solver::repr::{
    Bounds, JUNCTION, Key, LONG, LooseSet, Move, NOTHING, Node, Offer, Origin, Piece,
};
use crate::solver::tables::{Block, CutFlags, PackedCut, Store, position_key};
use napkin_search::ones;

/// The part of a move that a table look-up needs. Most never become a whole [`Move`].
#[derive(Clone, Copy, Default)]
#[repr(C, align(32))]
struct Child {
    slots: Bytes,
    head: PackedCut,
    key: Key,
    loose: LooseSet,
    offer: Offer,
    known: Bounds,
    coins: i16,
    symmetry: u8,
}

pub struct Children {
    /// What opening each edge leaves.
    list: [Child; LANES],
    /// The undecided moves that open a loose piece.
    loose_moves: Vec<Move>,
    pub loose_cache: LooseCache,
    pub history: History,
    cut_builder: CutBuilder,
}

/// The node whose moves are being listed.
#[derive(Clone, Copy)]
struct Parent<'a, L> {
    lanes: L,
    store: &'a Store,
    node: &'a Node,
    block: Block<'a>,
}

impl Children {
    pub fn new() -> Self {
        let (list, loose_moves, cut_builder) = Default::default();
        Self {
            list,
            loose_moves,
            loose_cache: LooseCache::new(),
            history: History::new(),
            cut_builder,
        }
    }

    /// Updates the frame with the moves that the table decides (enhanced transposition cutoffs).
    /// Unless one reaches the target, it appends the others to `undecided`.
    #[inline(always)]
    pub fn list(
        &mut self,
        lanes: impl Lanes,
        store: &Store,
        node: &Node,
        frame: &mut Frame,
        undecided: &mut Vec<Move>,
    ) -> Result<(), Halt> {
        let Node { skeleton, link, .. } = *node;
        let block = match store.cuts.follow(skeleton, link) {
            Some(block) => block,
            None => store.cuts.find(skeleton, store.skeletons.block_pointer(skeleton), link)?,
        };
        let parent = Parent { lanes, store, node, block };
        self.history.enter(lanes, store, node, frame.target);
        self.open_loose(parent, frame);
        let (mut unseen, too_long) = choose_edges(lanes, node, frame.target);
        let mut open = 0;
        // The table settles half the nodes, so the cuts that are not ready wait for a second round.
        loop {
            let flags = block.flags();
            let edges = self.open_edges(parent, &flags, unseen & flags.ready);
            self.make_canonical(parent, &flags, edges);
            self.compute_keys(parent, edges);
            open |= self.look_up(parent, edges, frame);
            unseen &= !flags.ready;
            if frame.is_reached() {
                return Ok(());
            } else if unseen == 0 {
                break;
            }
            self.cut_builder.compute(lanes, &store.skeletons, node.skeleton, block, unseen)?;
        }
        for edge in ones(too_long) {
            frame.rule_out(Offer::chain(node.weights[usize::from(edge)].into()));
        }
        self.push_in_order(parent, open, undecided);
        Ok(())
    }

    #[inline(always)]
    fn open_loose(&mut self, parent: Parent<impl Lanes>, frame: &mut Frame) {
        let Parent { lanes, store, node, .. } = parent;
        self.loose_moves.clear();
        if node.loose.id == 0 {
            return;
        }
        let unary = lanes.encode(&node.weights, node.skeleton.edges);
        for &(offer, loose) in self.loose_cache.moves(&store.loose_sets, node.loose) {
            if offer.ceiling() < frame.target {
                frame.rule_out(offer);
                continue;
            }
            let key = position_key(store, node.skeleton, &node.weights, unary, loose);
            store.table.prefetch(key);
            let rest = Node { key, ..node.after_loose(offer, loose) };
            self.loose_moves.push(Move { rest, offer, known: Bounds::of_coins(rest.coins) });
        }
    }

    /// Fills the slots of each edge's child, and returns the edges that are not dominated.
    #[inline(always)]
    fn open_edges(&mut self, parent: Parent<impl Lanes>, flags: &CutFlags, edges: Edges) -> Edges {
        let Parent { lanes, node, block, .. } = parent;
        let (weights, mut gains) = (node.weights, [0; 2 * LANES]);
        gains[..LANES].copy_from_slice(&weights.map(|weight| weight.wrapping_add(1)));
        (gains[usize::from(JUNCTION)], gains[usize::from(NOTHING)]) = (1, 0);
        let mut joins_long = 0;
        for edge in ones(edges) {
            let (child, (head, sources)) =
                (&mut self.list[usize::from(edge)], block.get(lanes, edge));
            let cut = head.cut(sources);
            child.slots = lanes.gather(&weights, sources);
            for merge in cut.merges {
                let slot = &mut child.slots[usize::from(merge.slot)];
                *slot = slot.wrapping_add(gains[usize::from(merge.edge)]);
            }
            child.offer =
                Offer::edge(child.slots[cut.taken()].into(), flags.lassos >> edge & 1 == 1);
            (child.head, child.loose, child.coins) =
                (head, node.loose, node.coins - child.offer.coins);
            child.symmetry = 0;
            joins_long |= Edges::from(child.slots[usize::from(cut.merges[0].slot)] >= LONG) << edge;
        }
        // If opening the heavier of two parallel edges joins the lighter into a long chain, opening
        // the lighter saves as many coins as it adds to that chain, and is at least as good.
        edges & !(node.skeleton.parallels & flags.joining & joins_long)
    }

    #[inline(always)]
    fn make_canonical(&mut self, parent: Parent<impl Lanes>, flags: &CutFlags, edges: Edges) {
        let Parent { lanes, store, .. } = parent;
        for edge in ones(edges & flags.symmetric) {
            store.skeletons.prefetch_symmetries(self.list[usize::from(edge)].head.child());
        }
        for edge in ones(edges & flags.loosening) {
            let child = &mut self.list[usize::from(edge)];
            let cut = child.head.cut(Bytes::default());
            for index in 0..cut.loose {
                let coins = child.slots[usize::from(cut.child.edges + index) % LANES];
                let piece = Piece::new(coins.into(), index < cut.rings);
                let (loose, cancelled) =
                    self.loose_cache.add(&store.loose_sets, child.loose, piece);
                (child.loose, child.coins) = (loose, child.coins - cancelled);
            }
        }
        for edge in ones(edges & flags.unsorting) {
            let child = &mut self.list[usize::from(edge)];
            lanes.sort_runs(&mut child.slots, child.head.child().parallels);
        }
        for edge in ones(edges & flags.symmetric) {
            let child = &mut self.list[usize::from(edge)];
            (child.slots, child.symmetry) =
                store.skeletons.least_image(lanes, child.head.child(), &child.slots);
        }
    }

    #[inline(always)]
    fn compute_keys(&mut self, Parent { lanes, store, .. }: Parent<impl Lanes>, edges: Edges) {
        for edge in ones(edges) {
            let Child { slots, head, key, loose, .. } = &mut self.list[usize::from(edge)];
            let skeleton = head.child();
            *key =
                position_key(store, skeleton, slots, lanes.encode(slots, skeleton.edges), *loose);
            store.table.prefetch(*key);
        }
    }

    /// Returns the edges that the table leaves undecided, and drops the loose pieces that it
    /// decides.
    #[inline(always)]
    fn look_up(&mut self, parent: Parent<impl Lanes>, edges: Edges, frame: &mut Frame) -> Edges {
        let (Parent { lanes, store, node, .. }, mut updated, mut open) = (parent, *frame, 0);
        for index in (0..self.loose_moves.len()).rev() {
            let mv = &mut self.loose_moves[index];
            mv.known = store.table.find(lanes, mv.rest.key, mv.known);
            if !updated.update(mv.value()) {
                self.loose_moves.swap_remove(index);
            }
        }
        for edge in ones(if updated.is_reached() { 0 } else { edges }) {
            let child = &mut self.list[usize::from(edge)];
            child.known = store.table.find(lanes, child.key, Bounds::of_coins(child.coins));
            open |= Edges::from(updated.update(child.offer.value(child.known))) << edge;
            if updated.is_reached() {
                self.history.record_hit(node, edge);
                break;
            }
        }
        *frame = updated;
        open
    }

    /// Lists the undecided moves, the most promising last.
    #[inline(always)]
    fn push_in_order(&mut self, parent: Parent<impl Lanes>, edges: Edges, list: &mut Vec<Move>) {
        let Parent { lanes, node, block, .. } = parent;
        self.history.age(node);
        // A sort key is `cost << 6 | index`. The indexes of loose pieces start at `LANES`.
        let (bonuses, mut costs, mut count) = (block.bonuses(lanes), [0; LANES + 3], 0);
        for (index, Move { rest, offer, .. }) in (LANES as i32..).zip(&self.loose_moves) {
            let short = order::short_edges(lanes, &rest.weights, rest.skeleton.edges);
            costs[count] = order::cost(*offer, 0, short, rest.loose) << 6 | index;
            count += 1;
        }
        for edge in ones(edges) {
            let Child { slots, head, loose, offer, .. } = &self.list[usize::from(edge)];
            let short = order::short_edges(lanes, slots, head.child().edges);
            let cost = order::cost(*offer, bonuses[usize::from(edge)], short, *loose);
            costs[count] = (cost - self.history.credit(node, edge.into())) << 6 | i32::from(edge);
            count += 1;
        }
        let (costs, mut order) = (&costs[..count], [0; LANES + 3]);
        for &cost in costs {
            order[costs.iter().filter(|&&other| other > cost).count()] = cost as u8 % 64;
        }
        for &index in &order[..count] {
            list.push(match self.list.get(usize::from(index)) {
                Some(child) => child.whole_move(node, block, index),
                None => self.loose_moves[usize::from(index) - LANES],
            });
        }
    }
}

impl Child {
    #[inline(always)]
    fn whole_move(&self, parent: &Node, block: Block, edge: u8) -> Move {
        let Self { slots: weights, head, key, loose, offer, known, coins, symmetry } = *self;
        let (depth, origin) = (parent.depth.wrapping_add(1), Origin::Cut { edge, symmetry });
        let (skeleton, link) = (head.child(), block.link(edge, head));
        let rest = Node { weights, key, skeleton, link, loose, coins, depth, origin };
        Move { rest, offer, known }
    }
}

/// The edges that are worth opening, and those whose length alone keeps them short of the target.
///
/// One coin more in a long chain changes a value by at most one, so of parallel long chains only
/// the shortest is opened.
#[inline(always)]
fn choose_edges(lanes: impl Lanes, node: &Node, target: i16) -> (Edges, Edges) {
    let Node { weights, skeleton, .. } = node;
    debug_assert_eq!(skeleton.parallels & !lanes.at_least(weights, &lanes.previous(weights)), 0);
    let repeats = lanes.at_least(&lanes.previous(weights), &weights.map(|own| own.min(LONG)));
    let edges = first_edges(skeleton.edges) & !(skeleton.parallels & repeats);
    let shortest_hopeless = (3 - target).clamp(LONG.into(), u8::MAX.into()) as u8;
    let too_long = edges & lanes.at_least(weights, &[shortest_hopeless; LANES]);
    (edges & !too_long, too_long)
}
