//! Lists a node's moves, and looks them up. This is where the time goes, so each step is a loop of
//! its own with few branches, in which the children overlap and wait on memory together.

use super::cut_builder::Cutter;
use super::frame::Frame;
use super::loose::Bags;
use crate::bits::ones;
use crate::solver::halt::Halt;
use crate::solver::ordering::{History, order};
use crate::solver::platform::{Bytes, Edges, LANES, Lanes, first_edges};
use crate::solver::repr::{
    Bag, Bounds, JUNCTION, Key, LONG, NOTHING, Node, Offer, Opening, Origin, Piece,
};
use crate::solver::tables::{Block, Head, Kinds, Store, spell_key};

/// As much of a move as a look-up needs. Most are never wanted for more.
#[derive(Clone, Copy, Default)]
#[repr(C, align(32))]
struct Child {
    slots: Bytes,
    head: Head,
    key: Key,
    bag: Bag,
    offer: Offer,
    known: Bounds,
    coins: i16,
    symmetry: u8,
}

pub struct Children {
    /// What opening each edge leaves.
    list: [Child; LANES],
    /// The openings of loose pieces that are still undecided.
    loose: Vec<Opening>,
    pub bags: Bags,
    pub history: History,
    cutter: Cutter,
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
        let (list, loose, cutter) = Default::default();
        Self { list, loose, bags: Bags::new(), history: History::new(), cutter }
    }

    /// Judges the moves that the table settles, and unless one succeeds, lists the others.
    #[inline(always)]
    pub fn list(
        &mut self,
        lanes: impl Lanes,
        store: &Store,
        node: &Node,
        frame: &mut Frame,
        undecided: &mut Vec<Opening>,
    ) -> Result<(), Halt> {
        let block = match store.cuts.follow(node.skeleton, node.link) {
            Some(block) => block,
            None => store.cuts.find(
                node.skeleton,
                store.skeletons.bookmark(node.skeleton),
                node.link,
            )?,
        };
        let parent = Parent { lanes, store, node, block };
        self.history.enter(lanes, store, node, frame.target);
        self.open_loose(parent, frame);
        let (mut unseen, too_long) = choose_edges(lanes, node, frame.target);
        let mut open = 0;
        // The table settles half the nodes, so the cuts that are not ready wait for a second round.
        loop {
            let kinds = block.kinds();
            let edges = self.open_edges(parent, &kinds, unseen & kinds.ready);
            self.make_canonical(parent, &kinds, edges);
            self.spell_keys(parent, edges);
            open |= self.look_up(parent, edges, frame);
            unseen &= !kinds.ready;
            if frame.is_reached() {
                return Ok(());
            } else if unseen == 0 {
                break;
            }
            self.cutter.work_out(lanes, &store.skeletons, node.skeleton, block, unseen)?;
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
        self.loose.clear();
        if node.bag.id == 0 {
            return;
        }
        let unary = lanes.spell(&node.weights, node.skeleton.edges);
        for &(offer, bag) in self.bags.openings(&store.bags, node.bag) {
            if offer.ceiling() < frame.target {
                frame.rule_out(offer);
                continue;
            }
            let key = spell_key(store, node.skeleton, &node.weights, unary, bag);
            store.table.prefetch(key);
            let rest = Node { key, ..node.after_loose(offer, bag) };
            self.loose.push(Opening { rest, offer, known: Bounds::of_coins(rest.coins) });
        }
    }

    /// Fills the slots of each edge's child, and returns the edges that no other is as good as.
    #[inline(always)]
    fn open_edges(&mut self, parent: Parent<impl Lanes>, kinds: &Kinds, edges: Edges) -> Edges {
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
                Offer::edge(child.slots[cut.taken()].into(), kinds.lassos >> edge & 1 == 1);
            (child.head, child.bag, child.coins) = (head, node.bag, node.coins - child.offer.coins);
            child.symmetry = 0;
            joins_long |= Edges::from(child.slots[usize::from(cut.merges[0].slot)] >= LONG) << edge;
        }
        // If opening the heavier of two parallel edges joins the lighter into a long chain, opening
        // the lighter saves as many coins as it adds to that chain, and is at least as good.
        edges & !(node.skeleton.parallels & kinds.joining & joins_long)
    }

    #[inline(always)]
    fn make_canonical(&mut self, parent: Parent<impl Lanes>, kinds: &Kinds, edges: Edges) {
        let Parent { lanes, store, .. } = parent;
        for edge in ones(edges & kinds.symmetric) {
            store.skeletons.prefetch_symmetries(self.list[usize::from(edge)].head.child());
        }
        for edge in ones(edges & kinds.loosening) {
            let child = &mut self.list[usize::from(edge)];
            let cut = child.head.cut(Bytes::default());
            for index in 0..cut.loose {
                let coins = child.slots[usize::from(cut.child.edges + index) % LANES];
                let piece = Piece::new(coins.into(), index < cut.rings);
                let (bag, cancelled) = self.bags.add(&store.bags, child.bag, piece);
                (child.bag, child.coins) = (bag, child.coins - cancelled);
            }
        }
        for edge in ones(edges & kinds.unsorting) {
            let child = &mut self.list[usize::from(edge)];
            lanes.sort_runs(&mut child.slots, child.head.child().parallels);
        }
        for edge in ones(edges & kinds.symmetric) {
            let child = &mut self.list[usize::from(edge)];
            (child.slots, child.symmetry) =
                store.skeletons.least_image(lanes, child.head.child(), &child.slots);
        }
    }

    #[inline(always)]
    fn spell_keys(&mut self, Parent { lanes, store, .. }: Parent<impl Lanes>, edges: Edges) {
        for edge in ones(edges) {
            let Child { slots, head, key, bag, .. } = &mut self.list[usize::from(edge)];
            let skeleton = head.child();
            *key = spell_key(store, skeleton, slots, lanes.spell(slots, skeleton.edges), *bag);
            store.table.prefetch(*key);
        }
    }

    /// Returns the edges that the table leaves undecided, and drops the loose pieces that it
    /// decides.
    #[inline(always)]
    fn look_up(&mut self, parent: Parent<impl Lanes>, edges: Edges, frame: &mut Frame) -> Edges {
        let (Parent { lanes, store, node, .. }, mut judge, mut open) = (parent, *frame, 0);
        for index in (0..self.loose.len()).rev() {
            let opening = &mut self.loose[index];
            opening.known = store.table.find(lanes, opening.rest.key, opening.known);
            if !judge.judge(opening.value()) {
                self.loose.swap_remove(index);
            }
        }
        for edge in ones(if judge.is_reached() { 0 } else { edges }) {
            let child = &mut self.list[usize::from(edge)];
            child.known = store.table.find(lanes, child.key, Bounds::of_coins(child.coins));
            open |= Edges::from(judge.judge(child.offer.value(child.known))) << edge;
            if judge.is_reached() {
                self.history.note_hit(node, edge);
                break;
            }
        }
        *frame = judge;
        open
    }

    /// Lists the undecided moves, the most promising last.
    #[inline(always)]
    fn push_in_order(&mut self, parent: Parent<impl Lanes>, edges: Edges, list: &mut Vec<Opening>) {
        let Parent { lanes, node, block, .. } = parent;
        self.history.age(node);
        // Each is the cost above the index. A loose piece's is after those of the edges.
        let (promises, mut costs, mut count) = (block.promises(lanes), [0; LANES + 3], 0);
        for (index, Opening { rest, offer, .. }) in (LANES as i32..).zip(&self.loose) {
            let short = order::short_edges(lanes, &rest.weights, rest.skeleton.edges);
            costs[count] = order::cost(*offer, 0, short, rest.bag) << 6 | index;
            count += 1;
        }
        for edge in ones(edges) {
            let Child { slots, head, bag, offer, .. } = &self.list[usize::from(edge)];
            let short = order::short_edges(lanes, slots, head.child().edges);
            let cost = order::cost(*offer, promises[usize::from(edge)], short, *bag);
            costs[count] = (cost - self.history.credit(node, edge.into())) << 6 | i32::from(edge);
            count += 1;
        }
        let (costs, mut order) = (&costs[..count], [0; LANES + 3]);
        for &cost in costs {
            order[costs.iter().filter(|&&other| other > cost).count()] = cost as u8 % 64;
        }
        for &index in &order[..count] {
            list.push(match self.list.get(usize::from(index)) {
                Some(child) => child.opening(node, block, index),
                None => self.loose[usize::from(index) - LANES],
            });
        }
    }
}

impl Child {
    #[inline(always)]
    fn opening(&self, parent: &Node, block: Block, edge: u8) -> Opening {
        let Self { slots: weights, head, key, bag, offer, known, coins, symmetry } = *self;
        let (depth, origin) = (parent.depth.wrapping_add(1), Origin::Cut { edge, symmetry });
        let (skeleton, link) = (head.child(), block.link(edge, head));
        Opening {
            rest: Node { weights, key, skeleton, link, bag, coins, depth, origin },
            offer,
            known,
        }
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
