//! Runs a search on one thread or several, with a pause whenever the tables need resizing.
//!
//! Every thread searches the same root, and they keep apart by deferring the moves that another is
//! searching (Weill's ABDADA). After a pause they start again from the top, and the table brings
//! them straight back to where they were.

use super::coordinator::coordinate;
use crate::Position;
use crate::board::coins_on;
use crate::solver::halt::Halt;
use crate::solver::moves::{LooseCache, NodeBuilder};
use crate::solver::repr::{Bounds, Fact, Move, Node, WeightedEdge};
use crate::solver::search::{BusyPositions, ClusterWorker, HEAD_START, Mode, ThreadData, search};
use crate::solver::tables::Store;
use napkin_game::{Limits, Stop};
use napkin_search::cluster::Cluster;

/// One more thread is allowed for each this many bytes of the memory limit. A thread's own data is
/// not counted against the limit, and is under a sixteenth of this.
const BYTES_FOR_A_THREAD: usize = 16 << 20;

fn threads(limits: &Limits) -> usize {
    limits.threads().min(2 + limits.memory() / BYTES_FOR_A_THREAD)
}

pub struct ThreadPool {
    pub store: Store,
    pub main: Box<ThreadData>,
    /// The workers, in the coordinator of a cluster.
    pub cluster: Option<Cluster>,
    helpers: Vec<ThreadData>,
    /// [`HEAD_START`], except in tests.
    head_start: u64,
}

impl Default for ThreadPool {
    fn default() -> Self {
        let (store, main) = (Store::new(), Box::new(ThreadData::new()));
        Self { store, main, cluster: None, helpers: Vec::new(), head_start: HEAD_START }
    }
}

impl ThreadPool {
    /// Maps a played position to the solver's form: the coins on offer, and the node they leave.
    pub fn root(&mut self, position: &Position) -> Move {
        let strings = || position.undrawn().map(|line| position.board.ends(line));
        let edge = |(name, ends)| WeightedEdge { ends, name, ..WeightedEdge::default() };
        let graph = Vec::from_iter((0..).zip(strings()).map(edge));
        let whole = Node { coins: coins_on(strings()).len() as i16, ..Node::default() };
        self.build(|store, builder, loose_cache| {
            Ok(store.table.look_up(builder.open(store, loose_cache, &whole, &graph, None)?))
        })
    }

    /// A fact's position, as a move that offers nothing. It ignores the memory limit.
    pub fn load(&mut self, fact: &Fact) -> Move {
        self.build(|store, builder, loose_cache| builder.load(store, loose_cache, fact))
    }

    fn build(
        &mut self,
        open: impl Fn(&Store, &mut NodeBuilder, &mut LooseCache) -> Result<Move, Halt>,
    ) -> Move {
        let ThreadData { builder, children, .. } = &mut *self.main;
        loop {
            match open(&self.store, builder, &mut children.loose_cache) {
                Ok(mv) => return mv,
                Err(_) => self.store.skeletons.make_room(),
            }
        }
    }

    /// Searches until it is known whether a move is worth at least `target`.
    pub fn test(
        &mut self,
        mv: &mut Move,
        target: i16,
        limits: &mut Limits,
    ) -> Result<Bounds, Stop> {
        let until = match threads(limits) {
            _ if self.main.worker.is_some() => 0,
            1 if self.cluster.is_none() => u64::MAX,
            _ => self.main.expanded + self.head_start,
        };
        while !mv.value().decide(target) {
            self.store.rebalance(Some(&mv.rest), limits)?;
            mv.known = if self.main.expanded < until {
                let mode = Mode::Solo { until };
                search(&self.store, mode, &mut self.main, limits, *mv, target)?
            } else {
                self.test_in_parallel(mv, target, limits)?
            };
        }
        Ok(mv.value())
    }

    fn test_in_parallel(
        &mut self,
        mv: &Move,
        target: i16,
        limits: &mut Limits,
    ) -> Result<Bounds, Stop> {
        let Self { store, main, helpers, cluster, .. } = self;
        if let Some(cluster) = cluster {
            return coordinate(cluster, store, main, mv, target, limits);
        }
        helpers.resize_with(threads(limits) - 1, ThreadData::new);
        let busy = BusyPositions::new(main.worker.as_ref().map_or((0, 1), ClusterWorker::place));
        limits.race(&mut **main, helpers, |thread, limits| {
            search(store, Mode::Parallel(&busy), thread, limits, *mv, target)
        })
    }
}

#[cfg(test)]
mod tests {
    use crate::graph::Graph;
    use crate::solver::platform::Vectors;
    use crate::{Position, Rim, Setup, Solver};
    use napkin_checker::{Worth, verify};
    use napkin_game::Limits;

    /// The solver cancels pairs of equal short loose chains, so only the parity of those survives.
    #[test]
    fn the_solved_graph_has_the_chains_of_the_played_one() {
        let summary = |lengths: Vec<usize>| {
            let parities = [1, 2].map(|short| lengths.iter().filter(|&&n| n == short).count() % 2);
            let mut long = Vec::from_iter(lengths.into_iter().filter(|&length| length > 2));
            long.sort_unstable();
            (parities, long)
        };
        let (mut rng, mut pool) = (fastrand::Rng::with_seed(1), super::ThreadPool::default());
        for size in ["3x3", "4x4", "2x9", "6x6"].repeat(10) {
            let mut game = Position::read_boxes(size, &Setup::default()).unwrap();
            while let Some(line) = rng.choice(Vec::from_iter(Graph::new(&game).safe_lines())) {
                game.draw(line);
                let root = pool.root(&game);
                let fact = pool.store.fact(&root.rest, root.known, 0);
                let edges = fact.edges.iter().map(|edge| edge.coins.into());
                let loose = fact.pieces.iter().map(|piece| piece.offer().coins as usize);
                let played = game.chains().iter().map(|chain| chain.cells.len()).collect();
                assert_eq!(summary(edges.chain(loose).collect()), summary(played), "{game}");
            }
        }
    }

    /// Where there are no vectors, the tests in `tests/solver.rs` run the plain code instead.
    #[test]
    fn vectors_and_plain_code_search_the_same_nodes() {
        for (size, rim) in [("3x3", Rim::Plain), ("1x9", Rim::Plain), ("3x3", Rim::Torus)] {
            let position = Position::read_boxes(size, &Setup { rim, ..Setup::default() }).unwrap();
            let [plain, vectors] = [None, Vectors::detect()].map(|vectors| {
                let mut solver = Solver::new();
                solver.pool.main.builder.vectors = vectors;
                (solver.value(&position, &mut Limits::new()), solver.pool.main.expanded)
            });
            assert_eq!(plain, vectors, "{size}");
        }
    }

    /// One solver serves all the positions, so an entry that outlived its skeleton would show.
    #[test]
    fn threads_and_sweeps_change_no_value() {
        let (mut rng, mut shared) = (fastrand::Rng::with_seed(1), Solver::new());
        shared.pool.head_start = 0;
        for threads in (1..=4).cycle().take(24) {
            let lines =
                String::from_iter((0..31).map(|_| if rng.u8(..4) == 0 { '1' } else { '0' }));
            let position =
                Position::read_boxes(&format!("3x4:{lines}"), &Setup::default()).unwrap();
            let alone = Solver::new().value(&position, &mut Limits::new()).unwrap();
            let value = shared.value(&position, &mut Limits::new().with_threads(threads));
            assert_eq!(value, Ok(alone), "{position}");
            shared.pool.store.sweep(None);
        }
    }

    #[test]
    fn what_several_threads_find_has_a_proof() {
        let position = Position::read_boxes("3x3", &Setup::default()).unwrap();
        let (mut solver, mut proof) = (Solver::new(), Vec::new());
        solver.pool.head_start = 0;
        solver.prove_value(&position, &mut proof, &mut Limits::new().with_threads(3)).unwrap();
        assert_eq!(verify(&proof[..]).unwrap().claim.worth, Worth::Value(-3));
    }
}
