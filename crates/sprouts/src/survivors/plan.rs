//! Modular strategies: each face promises its own survivors, and is played by itself.
//!
//! Give each shared spot an owner, and suppose that every face's promise is [safe](Rule::Safe) and
//! that the moves left are even. After an enemy move at most that face is unsafe, and a move there
//! mends it. If none is, the moves left are odd in some face, which can be moved in out of turn.

use super::faces::Faces;
use super::forcing::{Promise, Rule};
use super::lands::{LandId, Owner};
use super::search::Search;
use crate::topology::Spot;
use napkin_game::{CompactSort, Limits, Stop};

/// Plans try every way to give out the shared spots, so they are sought with at most this many.
const MOST_SHARED: usize = 6;

#[derive(Clone)]
pub struct Plan {
    /// Each shared spot, and the face that sees to it that it dies.
    pub owners: Vec<(Spot, usize)>,
    /// What each face is to leave.
    pub survivors: Vec<usize>,
}

impl Plan {
    pub fn total(&self) -> usize {
        self.survivors.iter().sum()
    }

    /// The promise of one of the plan's faces, which play has since cut into `pieces`.
    pub fn promise(&self, face: usize, pieces: &Faces, search: &mut Search) -> Promise {
        let (lands, stranded) = pack(&self.owners, face, pieces, search);
        Promise { lands, owed: self.survivors[face] as i16 - stranded }
    }
}

fn pack(
    owners: &[(Spot, usize)],
    face: usize,
    pieces: &Faces,
    search: &mut Search,
) -> (Vec<LandId>, i16) {
    search.lands.pack(pieces, |spot| {
        let &(_, owner) = owners.iter().find(|&&(shared, _)| shared == spot)?;
        Some(if owner == face { Owner::Inside } else { Owner::Outside })
    })
}

impl Search {
    /// A plan that wins for the player who has just moved, with a total that is `wanted`.
    pub(super) fn plan(
        &mut self,
        faces: &Faces,
        wanted: impl Fn(usize) -> bool,
        limits: &mut Limits,
    ) -> Result<Option<Plan>, Stop> {
        let mut shared = faces.live_spots();
        shared.retain(|(_, sides)| sides.first() != sides.last());
        if shared.len() > MOST_SHARED {
            return Ok(None);
        }
        let lives = faces.quantities().lives();
        for choice in 0..1 << shared.len() {
            let owner = |(bit, (spot, sides)): (usize, &(Spot, Vec<usize>))| {
                (*spot, sides[choice >> bit & 1])
            };
            let owners = shared.iter().enumerate().map(owner).collect();
            let mut plans = self.safe_plans(faces, owners, limits)?.into_iter();
            let plan = plans.find(|plan| plan.total() % 2 == lives % 2 && wanted(plan.total()));
            if plan.is_some() {
                return Ok(plan);
            }
        }
        Ok(None)
    }

    /// A plan for each total that safe promises add up to.
    fn safe_plans(
        &mut self,
        faces: &Faces,
        owners: Vec<(Spot, usize)>,
        limits: &mut Limits,
    ) -> Result<Vec<Plan>, Stop> {
        let mut smallest_first = Vec::from_iter(0..faces.count());
        smallest_first.compact_sort_by_key(|&face| faces.lives_in(face));
        let mut plans = vec![Plan { owners, survivors: vec![0; faces.count()] }];
        for face in smallest_first {
            let Some(plan) = plans.first() else { break };
            let packed = pack(&plan.owners, face, &faces.select(|other| other == face), self);
            let counts =
                self.counts(packed, |search, promise| search.keeps(promise, Rule::Safe, limits))?;
            let with = |mut plan: Plan, count| {
                plan.survivors[face] = count;
                plan
            };
            let pairs = counts.iter().flat_map(|&count| plans.iter().map(move |p| (p, count)));
            plans = pairs.map(|(plan, count)| with(plan.clone(), count)).collect();
            plans.compact_sort_by_key(Plan::total);
            plans.dedup_by_key(|plan| plan.total());
        }
        Ok(plans)
    }

    /// Where a plan's player may move, after an enemy move in the face `moved`.
    pub(super) fn due(
        &mut self,
        promises: &[Promise],
        moved: usize,
        limits: &mut Limits,
    ) -> Result<Due, Stop> {
        if !self.keeps(&promises[moved], Rule::Safe, limits)? {
            return Ok(Due::Threatened(moved));
        }
        let is_odd = |&face: &usize| self.moves_left(&promises[face]) % 2 == 1;
        Ok(Due::Odd((0..promises.len()).filter(is_odd).collect()))
    }
}

/// The faces in which to make a move that leaves the face safe.
pub enum Due {
    /// The enemy has made it unsafe.
    Threatened(usize),
    /// All are safe, and these have an odd number of moves left.
    Odd(Vec<usize>),
}

impl Due {
    pub fn faces(&self) -> &[usize] {
        match self {
            Self::Threatened(face) => std::slice::from_ref(face),
            Self::Odd(faces) => faces,
        }
    }
}
