//! Runs a search on one thread or several, with a pause whenever the store needs tending.
//!
//! Every thread searches the same question, and they keep apart by putting off the moves that
//! another is in (Weill's ABDADA). After a pause they start again from the top, and the table
//! brings them straight back to where they were.

use super::coordinator::coordinate;
use crate::Position;
use crate::board::coins_on;
use crate::solver::halt::Halt;
use crate::solver::moves::{Bags, Builder};
use crate::solver::repr::{Bounds, Fact, Node, Opening, Strand};
use crate::solver::search::{Claims, Company, Liaison, Search, Worker};
use crate::solver::tables::Store;
use napkin_game::{Limits, Stop};
use napkin_search::cluster::Cluster;

/// The store does not count what each thread has to itself, which is under a sixteenth of this.
const BYTES_FOR_A_THREAD: usize = 16 << 20;

fn threads(limits: &Limits) -> usize {
    limits.threads().min(2 + limits.memory() / BYTES_FOR_A_THREAD)
}

pub struct Team {
    pub store: Store,
    pub leader: Box<Worker>,
    /// The workers, in the coordinator of a cluster.
    pub cluster: Option<Cluster>,
    followers: Vec<Worker>,
    /// The nodes that a question gets on one thread, so that a short one starts no others.
    head_start: u64,
}

impl Team {
    pub fn new() -> Self {
        let (store, leader) = (Store::new(), Box::new(Worker::new()));
        Self { store, leader, cluster: None, followers: Vec::new(), head_start: 1 << 15 }
    }

    /// Maps a played position to the solver's form: the coins on offer, and the node they leave.
    pub fn root(&mut self, position: &Position) -> Opening {
        let strings = || position.undrawn().map(|line| position.board.ends(line));
        let graph = Vec::from_iter(strings().map(|ends| Strand { ends, ..Strand::default() }));
        let whole = Node { coins: coins_on(strings()).len() as i16, ..Node::default() };
        self.build(|store, builder, bags| builder.open(store, bags, &whole, &graph, None))
    }

    /// A fact's position, as a move that offers nothing. It ignores the memory limit.
    pub fn load(&mut self, fact: &Fact) -> Opening {
        self.build(|store, builder, bags| builder.load(store, bags, fact))
    }

    fn build(
        &mut self,
        open: impl Fn(&Store, &mut Builder, &mut Bags) -> Result<Opening, Halt>,
    ) -> Opening {
        let Worker { builder, children, .. } = &mut *self.leader;
        loop {
            match open(&self.store, builder, &mut children.bags) {
                Ok(opening) => return opening,
                Err(_) => self.store.skeletons.make_room(),
            }
        }
    }

    /// Searches until it is known whether a move is worth at least `target`.
    pub fn weigh(
        &mut self,
        opening: &mut Opening,
        target: i16,
        limits: &mut Limits,
    ) -> Result<Bounds, Stop> {
        let until = match threads(limits) {
            _ if self.leader.liaison.is_some() => 0,
            1 if self.cluster.is_none() => u64::MAX,
            _ => self.leader.expanded + self.head_start,
        };
        while !opening.value().decide(target) {
            self.store.tend(Some(&opening.rest), limits)?;
            opening.known = if self.leader.expanded < until {
                let company = Company::Alone { until };
                Search::new(&self.store, company, &mut self.leader, limits).run(*opening, target)?
            } else {
                self.weigh_together(opening, target, limits)?
            };
        }
        Ok(opening.value())
    }

    fn weigh_together(
        &mut self,
        opening: &Opening,
        target: i16,
        limits: &mut Limits,
    ) -> Result<Bounds, Stop> {
        let Self { store, leader, followers, cluster, .. } = self;
        if let Some(cluster) = cluster {
            return coordinate(cluster, store, leader, opening, target, limits);
        }
        followers.resize_with(threads(limits) - 1, Worker::new);
        let claims = Claims::new(leader.liaison.as_ref().map_or((0, 1), Liaison::place));
        limits.race(&mut **leader, followers, |worker, limits| {
            Search::new(store, Company::Team(&claims), worker, limits).run(*opening, target)
        })
    }
}

#[cfg(test)]
mod tests {
    use crate::solver::platform::Vectors;
    use crate::{Position, Rim, Setup, Solver};
    use napkin_checker::{Worth, verify};
    use napkin_game::Limits;

    /// Where there are no vectors, the tests in `tests/solver.rs` run the plain code instead.
    #[test]
    fn vectors_and_plain_code_search_the_same_nodes() {
        for (size, rim) in [("3x3", Rim::Plain), ("1x9", Rim::Plain), ("3x3", Rim::Torus)] {
            let position = Position::read_boxes(size, &Setup { rim, ..Setup::default() }).unwrap();
            let [plain, vectors] = [None, Vectors::detect()].map(|vectors| {
                let mut solver = Solver::new();
                solver.team.leader.builder.vectors = vectors;
                (solver.value(&position, &mut Limits::new()), solver.team.leader.expanded)
            });
            assert_eq!(plain, vectors, "{size}");
        }
    }

    /// One solver serves all the positions, so an entry that outlived its skeleton would show.
    #[test]
    fn threads_and_sweeps_change_no_value() {
        let (mut rng, mut shared) = (fastrand::Rng::with_seed(1), Solver::new());
        shared.team.head_start = 0;
        for threads in (1..=4).cycle().take(24) {
            let lines =
                String::from_iter((0..31).map(|_| if rng.u8(..4) == 0 { '1' } else { '0' }));
            let position =
                Position::read_boxes(&format!("3x4:{lines}"), &Setup::default()).unwrap();
            let alone = Solver::new().value(&position, &mut Limits::new()).unwrap();
            let value = shared.value(&position, &mut Limits::new().with_threads(threads));
            assert_eq!(value, Ok(alone), "{position}");
            shared.team.store.sweep(None);
        }
    }

    #[test]
    fn what_several_threads_find_has_a_proof() {
        let position = Position::read_boxes("3x3", &Setup::default()).unwrap();
        let (mut solver, mut proof) = (Solver::new(), Vec::new());
        solver.team.head_start = 0;
        solver.prove_value(&position, &mut proof, &mut Limits::new().with_threads(3)).unwrap();
        assert_eq!(verify(&proof[..]).unwrap().claim.worth, Worth::Value(-3));
    }
}
