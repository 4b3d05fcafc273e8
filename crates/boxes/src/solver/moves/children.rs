//! Lists a node's moves, and looks them up in the transposition table. A whole batch is built
//! before any is looked up, so that their cache misses overlap.

use super::cut_builder::CutBuilder;
use super::frame::Frame;
use super::list::{Candidate, MoveList};
use super::loose::{KINDS, LooseCache};
use super::parent::Parent;
use crate::solver::halt::Halt;
use crate::solver::ordering::{History, NO_CREDIT, order};
use crate::solver::platform::{Bytes, Edges, LANES, Lanes};
use crate::solver::repr::{Bounds, Move, Node, Offer, Opening};
use crate::solver::tables::{Probe, Store, Table, position_key};
use napkin_search::ones;

/// A move for each edge, and for each kind of loose piece.
const MOST_MOVES: usize = LANES + KINDS;
/// The first batch has the edges whose credit is within this of the best.
const CREDIT_MARGIN: u8 = 15;

pub struct Children {
    pub loose_cache: LooseCache,
    pub history: History,
    cut_builder: CutBuilder,
}

/// One node's moves. Those before `open` are undecided, and those from there to `built` have yet
/// to be looked up.
struct Listing<'a, const SLOPE: i16> {
    table: &'a Table<SLOPE>,
    moves: &'a mut [Candidate; MOST_MOVES],
    probes: [Option<Probe<'a, SLOPE>>; MOST_MOVES],
    open: usize,
    built: usize,
}

impl Children {
    pub fn new() -> Self {
        let cut_builder = CutBuilder::default();
        Self { loose_cache: LooseCache::new(), history: History::new(), cut_builder }
    }

    /// Updates the frame with the moves that the table decides (enhanced transposition cutoffs).
    /// Returns one that reaches the target, or else appends the others to `list`.
    #[inline(always)]
    pub fn list<const SLOPE: i16>(
        &mut self,
        lanes: impl Lanes,
        store: &Store,
        table: &Table<SLOPE>,
        node: &Node,
        frame: &mut Frame,
        list: &mut MoveList,
    ) -> Result<Option<Move>, Halt> {
        let parent = &Parent::new(lanes, store, node)?;
        self.history.enter(lanes, store, node, frame.target);
        let credits = self.history.credits(lanes, node);
        let (mut unseen, too_long) = parent.choose_edges(frame.target);
        // The table settles half the nodes, most of them by a move that has lately done well.
        let mut batch = if frame.expects_cutoff { best_of(lanes, unseen, credits) } else { unseen };
        let mut listing =
            Listing { table, moves: list.spare(), probes: [None; _], open: 0, built: 0 };
        self.open_loose(parent, frame, &mut listing);
        loop {
            let ready = batch & parent.block.ready();
            self.open_edges(parent, ready, &mut listing);
            if let Some(mv) = listing.look_up(lanes, frame) {
                if let Some(edge) = mv.rest.origin.edge() {
                    self.history.record_hit(node, edge);
                }
                return Ok(Some(*mv));
            }
            (unseen, batch) = (unseen ^ ready, batch ^ ready);
            if batch != 0 {
                let skeletons = &store.skeletons;
                self.cut_builder.compute(lanes, skeletons, node.skeleton, parent.block, batch)?;
            } else if unseen != 0 {
                batch = unseen;
            } else {
                break;
            }
        }
        for edge in ones(too_long) {
            frame.rule_out(Offer::chain(node.weights[usize::from(edge)].into()));
        }
        self.history.age(node);
        let open = listing.open;
        set_costs(parent, credits, &mut listing.moves[..open]);
        list.set_len(frame.first + open);
        Ok(None)
    }

    #[inline(always)]
    fn open_loose<'a, const SLOPE: i16>(
        &mut self,
        &Parent { lanes, store, node, .. }: &Parent<'a, impl Lanes>,
        frame: &mut Frame,
        listing: &mut Listing<'a, SLOPE>,
    ) {
        if node.loose.id == 0 {
            return;
        }
        for &opening @ Opening { offer, rest, .. } in
            self.loose_cache.moves(&store.loose_sets, node.loose)
        {
            if offer.ceiling() < frame.target {
                frame.rule_out(offer);
                continue;
            }
            let key = position_key(lanes, store, node.skeleton, &node.weights, rest);
            let mv = &mut listing.moves[listing.built].mv;
            (mv.rest, mv.offer) = (Node { key, ..node.after_loose(opening) }, offer);
            listing.probes[listing.built] = Some(listing.table.probe(key));
            listing.built += 1;
        }
    }

    #[inline(always)]
    fn open_edges<'a, const SLOPE: i16>(
        &mut self,
        parent: &Parent<'a, impl Lanes>,
        edges: Edges,
        listing: &mut Listing<'a, SLOPE>,
    ) {
        for edge in ones(edges) {
            let mv = &mut listing.moves[listing.built].mv;
            parent.open(edge, &mut self.loose_cache, mv);
            listing.probes[listing.built] = Some(listing.table.probe(mv.rest.key));
            listing.built += 1;
        }
    }
}

impl<const SLOPE: i16> Listing<'_, SLOPE> {
    /// Drops the new moves that the table shows to fall short, until one reaches the target.
    #[inline(always)]
    fn look_up(&mut self, lanes: impl Lanes, frame: &mut Frame) -> Option<&Move> {
        for at in self.open..self.built {
            let (mv, probe) = (&mut self.moves[at].mv, self.probes[at]?);
            mv.known = probe.tighten(lanes, mv.rest.key, Bounds::of_coins(mv.rest.coins));
            let is_open = frame.update(mv.value());
            if frame.is_reached() {
                return Some(&self.moves[at].mv);
            }
            self.moves[self.open] = self.moves[at];
            self.open += usize::from(is_open);
        }
        self.built = self.open;
        None
    }
}

#[inline(always)]
fn best_of(lanes: impl Lanes, edges: Edges, credits: Bytes) -> Edges {
    let best = lanes.greatest(lanes.and(credits, lanes.lanes_of(edges)));
    edges & lanes.at_least(&credits, &lanes.splat(best.saturating_sub(CREDIT_MARGIN)))
}

#[inline(always)]
fn set_costs(parent: &Parent<impl Lanes>, credits: Bytes, moves: &mut [Candidate]) {
    let (lanes, bonuses) = (parent.lanes, parent.block.bonuses(parent.lanes));
    for Candidate { mv: Move { rest, offer, .. }, cost } in moves {
        let lane = rest.origin.edge().map(|edge| usize::from(edge) % LANES);
        let (bonus, credit) = lane.map_or((0, NO_CREDIT), |lane| (bonuses[lane], credits[lane]));
        let short = order::short_edges(lanes, &rest.weights, rest.skeleton.edges);
        *cost = order::cost(*offer, bonus, short, rest.loose) - History::discount(credit);
    }
}
