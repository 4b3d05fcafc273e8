//! The fewest and the most survivors over all play, by branch and bound. Both add over lands.

use super::lands::{Land, LandId, Lands, is_marker};
use napkin_game::{CompactSort, Limits, Stop, sort_by_cached_key};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    Fewest,
    Most,
}

impl Aim {
    /// The best count that is not ruled out.
    pub fn best_possible(self, land: &Land) -> i16 {
        land.extremes[self as usize][self as usize]
    }

    /// A count that some play is known to reach or better.
    fn assured(self, land: &Land) -> i16 {
        land.extremes[self as usize][1 - self as usize]
    }

    /// Which way is better.
    fn sign(self) -> i16 {
        if self == Self::Most { 1 } else { -1 }
    }

    fn meets(self, count: i16, goal: i16) -> bool {
        self.sign() * count >= self.sign() * goal
    }
}

impl Lands {
    pub fn extreme(&mut self, id: LandId, aim: Aim, limits: &mut Limits) -> Result<i16, Stop> {
        while !self.attains(id, aim, aim.best_possible(&self[id]), limits)? {}
        Ok(aim.best_possible(&self[id]))
    }

    /// Whether some play of a land leaves `goal` survivors or better.
    fn attains(
        &mut self,
        id: LandId,
        aim: Aim,
        goal: i16,
        limits: &mut Limits,
    ) -> Result<bool, Stop> {
        let is_assured = aim.meets(aim.assured(&self[id]), goal);
        if is_assured || !aim.meets(aim.best_possible(&self[id]), goal) {
            return Ok(is_assured);
        }
        limits.count_node();
        if aim == Aim::Most && self.attains_with_louse(id, goal, limits)? {
            self[id].extremes[aim as usize][0] = goal;
            return Ok(true);
        }
        let mut steps = self.steps(id, limits)?.to_vec();
        limits.spend(steps.len())?;
        sort_by_cached_key(&mut steps, |&step| {
            let lands = self.after(step);
            let hope = step.stranded + self.total(lands, |land| aim.best_possible(land));
            let largest = lands.iter().map(|&id| self[id].lives).max();
            // Prefer positions with few touched spots and faces, since they have few moves.
            let clutter = self.total(lands, |land| land.lives - 3 * land.untouched + land.faces);
            (-aim.sign() * hope, largest, clutter)
        });
        for step in steps {
            if self.sum_attains(self.after(step).to_vec(), aim, goal - step.stranded, limits)? {
                self[id].extremes[aim as usize][1 - aim as usize] = goal;
                return Ok(true);
            }
        }
        self[id].extremes[aim as usize][aim as usize] = goal - aim.sign();
        Ok(false)
    }

    /// An untouched spot can be played out alone, as a louse with one survivor. Trying that first
    /// settles the land with few such spots before the search can get lost among many.
    fn attains_with_louse(
        &mut self,
        id: LandId,
        goal: i16,
        limits: &mut Limits,
    ) -> Result<bool, Stop> {
        let regions = self.regions(id);
        for (at, region) in regions.iter().enumerate() {
            if region.untouched == 0 || is_marker(region.untouched) {
                continue;
            }
            let mut rest = regions.clone();
            rest[at].untouched -= 1;
            let lands = self.intern(&rest);
            self.check(rest.len(), limits)?;
            let stranded = self[id].lives - 2 - self.total(&lands, |land| land.lives);
            if self.sum_attains(lands, Aim::Most, goal - stranded, limits)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Only the smaller lands need their exact extremes.
    fn sum_attains(
        &mut self,
        mut lands: Vec<LandId>,
        aim: Aim,
        mut goal: i16,
        limits: &mut Limits,
    ) -> Result<bool, Stop> {
        lands.compact_sort_by_key(|&id| -self[id].lives);
        while aim.meets(self.total(&lands, |land| aim.best_possible(land)), goal) {
            match lands.pop() {
                None => return Ok(true),
                Some(id) if lands.is_empty() => return self.attains(id, aim, goal, limits),
                Some(id) => goal -= self.extreme(id, aim, limits)?,
            }
        }
        Ok(false)
    }
}
