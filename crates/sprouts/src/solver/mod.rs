//! The exact solver.

mod cluster;
mod expand;
mod filter;
mod land;
mod lands;
mod loading;
mod moves;
mod options;
mod proof;
mod region_cache;
mod search;
mod shrink;
mod sum;
mod summary;
mod transfer;
mod trees;

use crate::model::{Model, ProofNumbers};
use crate::{Convention, Nimber, Position};
pub(crate) use lands::Lands;
use loading::Loading;
use moves::Moves;
use napkin_game::{CompactSort, Limits, Outcome, Stop, sort_by_cached_key};
use napkin_search::cluster::Cluster;
pub(crate) use region_cache::{ParsedLand, RegionCache};
use search::{Found, Search};
use std::collections::HashSet;
use std::ops::ControlFlow;
use std::sync::Arc;
pub(crate) use sum::LandId;
use sum::Sum;
use summary::Status;

/// A search gets more threads only after this many nodes, since most are over by then.
const NODES_ALONE: u64 = 300;

/// Solves Sprouts under one [`Convention`]. It remembers every land that it has solved, even in a search
/// that was stopped, so later questions reuse the work.
///
/// ```
/// use napkin_game::Limits;
/// use napkin_sprouts::Solver;
///
/// // A winning move from three spots is an option that the opponent loses.
/// let (mut solver, limits) = (Solver::new(), &mut Limits::new());
/// let options = solver.options(&"0*3".parse()?, limits)?;
/// let winning = solver.find_lost(&options, limits)?.expect("three spots are a win");
/// assert_eq!(solver.nimber(&options[winning], limits)?.0, 0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Solver {
    pub(crate) lands: Lands,
    pub(crate) loading: Loading,
    cluster: Option<Cluster>,
}

/// How much a solver knows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// Lands whose nimber is known.
    pub solved: usize,
    /// Lands of which it is only known that they do not have certain nimbers.
    pub partly_solved: usize,
}

impl Position {
    /// [`Solver::reduce`] for a caller that has no solver. It loads no model.
    pub fn reduced(&self, convention: Convention) -> Self {
        Solver::with_model(convention, Model::zero().into()).reduce(self)
    }
}

impl Solver {
    /// A solver of normal play that knows nothing yet.
    pub fn new() -> Self {
        Self::with_convention(Convention::Normal)
    }

    /// A solver that knows nothing yet.
    pub fn with_convention(convention: Convention) -> Self {
        Self::with_model(convention, Model::fitted(convention))
    }

    pub(crate) fn with_model(convention: Convention, model: Arc<Model>) -> Self {
        Self { lands: Lands::new(convention, model), loading: Loading::default(), cluster: None }
    }

    /// Whether it solves normal or misère play.
    pub fn convention(&self) -> Convention {
        self.lands.convention()
    }

    /// The outcome for the player to move. This is often much quicker than the nimber.
    pub fn outcome(&mut self, position: &Position, limits: &mut Limits) -> Result<Outcome, Stop> {
        let lost = self.find_lost(std::slice::from_ref(position), limits)?;
        Ok(if lost.is_some() { Outcome::Loss } else { Outcome::Win })
    }

    /// The position's nimber. In misère play this is the heap beside which the mover loses, and
    /// those of lands do not add.
    pub fn nimber(&mut self, position: &Position, limits: &mut Limits) -> Result<Nimber, Stop> {
        self.search(limits, |lands, mut cluster, limits| {
            let Sum { lands: ids, mut heap } = lands.pack_simplest(position);
            for id in ids {
                heap ^= nimber_of(lands, id, cluster.as_deref_mut(), limits)?;
            }
            Ok(Nimber(heap.into()))
        })
    }

    /// The index of one of `positions` that its mover loses, if there is one: among the options of
    /// a position, a winning move. The search goes to whichever looks easiest.
    pub fn find_lost(
        &mut self,
        positions: &[Position],
        limits: &mut Limits,
    ) -> Result<Option<usize>, Stop> {
        self.find_nimber(positions, 0, limits)
    }

    /// The index of one of `positions` that has this nimber, if there is one.
    pub(crate) fn find_nimber(
        &mut self,
        positions: &[Position],
        nimber: u8,
        limits: &mut Limits,
    ) -> Result<Option<usize>, Stop> {
        self.search(limits, |lands, cluster, limits| {
            let sums = positions.iter().map(|position| beside(lands, position, nimber));
            find_lost(lands, &Vec::from_iter(sums), cluster, limits)
        })
    }

    /// Searches a position beside a heap for about so many nodes, and says whether that decided it.
    #[cfg(any(test, feature = "training"))]
    pub(crate) fn search_briefly(
        &mut self,
        position: &Position,
        heap: u8,
        nodes: u64,
        limits: &mut Limits,
    ) -> bool {
        let sum = beside(&self.lands, position, heap);
        let found =
            Search::alone(&self.lands, limits).keeping_every_result().find_lost(&[sum], nodes);
        matches!(found, Ok(Found::Lost(_) | Found::AllWon))
    }

    /// The positions that one move leads to, reduced, without repeats.
    pub fn options(
        &mut self,
        position: &Position,
        limits: &mut Limits,
    ) -> Result<Vec<Position>, Stop> {
        self.run(limits, |lands, limits| {
            let (before, mut moves) = (lands.pack(position), Moves::new(lands));
            let mut options: HashSet<Vec<LandId>> = HashSet::new();
            for (index, &land) in before.iter().enumerate() {
                moves.open(land, limits)?;
                _ = moves.each(limits, |moves, mv| {
                    let left = moves.unsimplified_after(mv);
                    let mut after = [&before[..index], &before[index + 1..], &left].concat();
                    after.compact_sort();
                    options.insert(after);
                    ControlFlow::Continue(())
                })?;
                lands.check_room(limits)?;
            }
            let mut options: Vec<_> = options.into_iter().map(|ids| lands.unpack(ids)).collect();
            sort_by_cached_key(&mut options, Position::to_string);
            Ok(options)
        })
    }

    /// The same game without dead spots and regions, split into lands, in the solver's spelling.
    pub fn reduce(&mut self, position: &Position) -> Position {
        self.lands.unpack(self.lands.pack(position))
    }

    /// Counts the lands about which something has been proved.
    pub fn tally(&self) -> Tally {
        let mut tally = Tally::default();
        for (_, land) in self.lands.known() {
            match land.knowledge().nimber() {
                Some(_) => tally.solved += 1,
                None => tally.partly_solved += 1,
            }
        }
        tally
    }

    /// A position's current proof numbers, without searching. One is 0 if it is decided.
    pub(crate) fn numbers(&mut self, position: &Position) -> Result<ProofNumbers, Stop> {
        self.loading.finish(&self.lands);
        Ok(match Status::of(&self.lands.pack_simplest(position), &self.lands)? {
            Status::Won => ProofNumbers { win: 0.0, loss: f32::INFINITY },
            Status::Lost => ProofNumbers { win: f32::INFINITY, loss: 0.0 },
            Status::Open(open) => open.numbers,
        })
    }

    /// As [`Self::search`], for a job that needs no cluster.
    fn run<T>(
        &mut self,
        limits: &mut Limits,
        job: impl Fn(&Lands, &mut Limits) -> Result<T, Stop>,
    ) -> Result<T, Stop> {
        self.search(limits, |lands, _, limits| job(lands, limits))
    }

    /// Runs a job. Each time memory runs out, drops what is cheapest to work out again and starts it
    /// anew, for as long as that makes room and the search gets further.
    fn search<T>(
        &mut self,
        limits: &mut Limits,
        mut job: impl FnMut(&Lands, Option<&mut Cluster>, &mut Limits) -> Result<T, Stop>,
    ) -> Result<T, Stop> {
        self.loading.finish(&self.lands);
        let mut kept = 0;
        loop {
            match job(&self.lands, self.cluster.as_mut(), limits) {
                Err(Stop::OutOfMemory)
                    if !self.cluster.as_ref().is_some_and(Cluster::has_failed) => {}
                result => return result,
            }
            let before = std::mem::replace(&mut kept, self.lands.shrink(limits.memory()));
            if kept <= before || self.lands.memory() > limits.memory() / 4 * 3 {
                return Err(Stop::OutOfMemory);
            }
        }
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

fn beside(lands: &Lands, position: &Position, heap: u8) -> Sum {
    let sum = lands.pack_simplest(position);
    Sum { heap: sum.heap ^ heap, ..sum }
}

fn nimber_of(
    lands: &Lands,
    id: LandId,
    mut cluster: Option<&mut Cluster>,
    limits: &mut Limits,
) -> Result<u8, Stop> {
    loop {
        let knowledge = lands.get(id).knowledge();
        if let Some(nimber) = knowledge.nimber() {
            return Ok(nimber);
        }
        let couple = Sum::couple(id, summary::least(knowledge)?);
        find_lost(lands, &[couple], cluster.as_deref_mut(), limits)?;
    }
}

/// The index of a sum that its mover loses, if there is one.
fn find_lost(
    lands: &Lands,
    sums: &[Sum],
    cluster: Option<&mut Cluster>,
    limits: &mut Limits,
) -> Result<Option<usize>, Stop> {
    let found = match cluster {
        Some(cluster) => cluster::find_lost(lands, sums, cluster, limits)?,
        None => find_with_threads(lands, sums, limits)?,
    };
    Ok(if let Found::Lost(index) = found { Some(index) } else { None })
}

fn find_with_threads(lands: &Lands, sums: &[Sum], limits: &mut Limits) -> Result<Found, Stop> {
    let mut followers = vec![(); limits.threads() - 1];
    let nodes = if followers.is_empty() { u64::MAX } else { NODES_ALONE };
    match Search::alone(lands, limits).find_lost(sums, nodes)? {
        Found::Nothing => limits.race(&mut (), &mut followers, |(), limits| {
            Search::among_others(lands, limits).find_lost(sums, u64::MAX)
        }),
        found => Ok(found),
    }
}
