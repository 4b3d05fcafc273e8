//! Monte Carlo tree search for two to four players, each playing for themselves.
//!
//! A node takes on moves one at a time as its visits grow, so a thousand moves are no obstacle.

use crate::State;
use crate::state::{MOVE_WORK, Successor, shortlist};
use fastrand::Rng;
use napkin_game::{CompactSort, Limits, MAX_PLAYERS, Player, Stop};

const EXPLORATION: f32 = 0.45;
/// A node with n visits has about `WIDENING`·√n moves.
const WIDENING: f32 = 1.5;
/// The visits after which a node lists its moves and ranks them. Until then it samples.
const VISITS_TO_LIST: u32 = 24;
/// The part of a reward that depends on the margin, so that a decided game is still played well.
const MARGIN_WEIGHT: f32 = 0.3;

/// How a move has done, for whoever makes it.
#[derive(Clone, Copy, Default)]
pub(super) struct MoveStats {
    pub visits: u32,
    rewards: f32,
    margins: f32,
}

impl MoveStats {
    /// The mean final margin, unless the move has not been tried.
    pub fn margin(self) -> Option<f32> {
        (self.visits > 0).then(|| self.margins / self.visits as f32)
    }

    #[inline]
    fn reward(self) -> f32 {
        self.rewards / self.visits.max(1) as f32
    }

    #[inline]
    fn add(&mut self, margin: i32) {
        let margin = margin as f32;
        let (win, size) = (margin.clamp(-1.0, 1.0), margin / (margin.abs() + 4.0));
        self.visits += 1;
        self.rewards += 0.5 + 0.5 * ((1.0 - MARGIN_WEIGHT) * win + MARGIN_WEIGHT * size);
        self.margins += margin;
    }
}

struct Node<M> {
    stats: MoveStats,
    children: Vec<(M, Node<M>)>,
    /// The moves not yet tried, the most promising last, once they have been listed.
    untried: Option<Vec<M>>,
}

impl<M> Node<M> {
    fn new(untried: Option<Vec<M>>) -> Self {
        Self { stats: MoveStats::default(), children: Vec::new(), untried }
    }

    /// The child with the highest upper confidence bound.
    fn select(&mut self) -> Option<&mut (M, Self)> {
        let exploration = EXPLORATION * (self.stats.visits.max(1) as f32).ln().sqrt();
        let upper_bound =
            |stats: MoveStats| stats.reward() + exploration / (stats.visits as f32).sqrt();
        let bounds = self.children.iter_mut().map(|child| (upper_bound(child.1.stats), child));
        bounds.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, child)| child)
    }
}

struct Search<'a> {
    rng: &'a mut Rng,
    limits: &'a mut Limits,
    /// The moves played so far.
    work: u64,
    memory: usize,
}

/// Tries `moves` until about `work` moves have been played or the limits run out, and returns them
/// best first.
pub(super) fn rank<S: State>(
    state: &S,
    moves: Vec<S::Move>,
    work: u64,
    rng: &mut Rng,
    limits: &mut Limits,
) -> Vec<(S::Move, MoveStats)> {
    let mut search = Search { rng, limits, work: 0, memory: 0 };
    let mut root = Node::new(Some(search.order_moves(state, moves)));
    // The solver's table may fill the memory limit by itself, so the tree takes little more.
    while search.work < work && search.memory < search.limits.memory() / 8 {
        search.limits.count_node();
        if search.visit(&mut root, state.clone()).is_err() {
            break;
        }
        root.stats.visits += 1;
    }
    let mut ranked = Vec::from_iter(root.children.into_iter().map(|(mv, node)| (mv, node.stats)));
    ranked.compact_sort_by(|(_, a), (_, b)| {
        b.visits.cmp(&a.visits).then(b.rewards.total_cmp(&a.rewards))
    });
    ranked.extend(root.untried.into_iter().flatten().rev().map(|mv| (mv, MoveStats::default())));
    ranked
}

/// Each player's final lead.
type Margins = [i32; MAX_PLAYERS as usize];

impl Search<'_> {
    /// Goes down the tree, adds a leaf, and plays the game out from there.
    fn visit<S: State>(&mut self, node: &mut Node<S::Move>, mut state: S) -> Result<Margins, Stop> {
        let Some(mover) = state.mover() else { return self.play_out(state) };
        let new = self.widen(node, &state);
        let is_new = new.is_some();
        node.children.extend(new.map(|mv| (mv, Node::new(None))));
        let child = if is_new { node.children.last_mut() } else { node.select() };
        let Some((mv, child)) = child else { return self.play_out(state) };
        self.play(&mut state, mv)?;
        let margins = if is_new { self.play_out(state) } else { self.visit(child, state) }?;
        child.stats.add(margins[mover.index()]);
        Ok(margins)
    }

    /// Progressive widening: a new move for the node, if it has had enough visits for one.
    fn widen<S: State>(&mut self, node: &mut Node<S::Move>, state: &S) -> Option<S::Move> {
        if node.children.len() as f32 > WIDENING * (node.stats.visits as f32).sqrt() {
            return None;
        }
        // Vectors of children are seldom full.
        self.memory += 2 * size_of::<(S::Move, Node<S::Move>)>();
        let is_new = |mv: &S::Move| node.children.iter().all(|(tried, _)| tried != mv);
        if node.untried.is_none() && node.stats.visits >= VISITS_TO_LIST {
            let mut moves = shortlist(state, state.candidates(), self.rng);
            moves.retain(is_new);
            self.memory += size_of_val(&*moves);
            node.untried = Some(self.order_moves(state, moves));
        }
        match &mut node.untried {
            Some(untried) => untried.pop(),
            None => Some(state.sample(self.rng)).filter(is_new),
        }
    }

    /// Sorts the most promising move last, and equal ones at random. Moves that there is no time to
    /// rate go first.
    fn order_moves<S: State>(&mut self, state: &S, mut moves: Vec<S::Move>) -> Vec<S::Move> {
        self.rng.shuffle(&mut moves);
        self.work += moves.len() as u64;
        let mut is_late = false;
        let mut guesses = Vec::from_iter(moves.into_iter().map(|mv| {
            is_late = is_late || self.limits.spend(MOVE_WORK).is_err();
            (if is_late { f32::MIN } else { Successor::new(state, &mv).guess() }, mv)
        }));
        guesses.compact_sort_by(|(a, _), (b, _)| a.total_cmp(b));
        guesses.into_iter().map(|(_, mv)| mv).collect()
    }

    fn play_out<S: State>(&mut self, mut state: S) -> Result<Margins, Stop> {
        while state.mover().is_some() {
            let mv = state.sample(self.rng);
            self.play(&mut state, &mv)?;
        }
        let lead = |seat| if seat < state.players() { state.lead(Player(seat)) } else { 0 };
        Ok(std::array::from_fn(|seat| lead(seat as u8)))
    }

    fn play<S: State>(&mut self, state: &mut S, mv: &S::Move) -> Result<(), Stop> {
        self.work += 1;
        state.play(mv);
        self.limits.spend(MOVE_WORK)
    }
}
