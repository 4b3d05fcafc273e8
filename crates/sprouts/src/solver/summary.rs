//! The status of each option of a position, and the choice of which to search next.

use super::land::Land;
use super::lands::Lands;
use super::sum::{LandId, Sum};
use crate::model::{Estimate, ProofNumbers};
use crate::nimber::Knowledge;
use napkin_game::Stop;
use std::ops::ControlFlow;
use std::sync::atomic::Ordering::Relaxed;

/// Each node spent on a smaller land of a sum adds this to the sum's proof numbers.
pub const COST_PER_NODE_SPENT: f32 = 1.5;

/// A cap on proof numbers, which grow with each level and must stay far from infinity.
const MOST: f32 = 1e30;

/// An undecided option, and the couple to search next in order to decide it.
#[derive(Clone, Copy)]
pub struct Open {
    pub numbers: ProofNumbers,
    pub land: LandId,
    pub heap: u8,
    /// Whether that couple only serves to find the nimber of a smaller land in a sum.
    pub is_preliminary: bool,
    /// Whether it is lost if the hints are right. It is then searched first, and to the end.
    pub is_hinted: bool,
    /// A factor of its rank that is not passed on to its parent's proof numbers.
    pub penalty: f32,
}

impl Open {
    /// Puts it before every option that has no hint. Among those that do, the easiest stays first.
    fn hinted_if(self, is_hinted: bool) -> Self {
        let numbers = ProofNumbers { win: MOST, loss: self.numbers.loss * 1e-12 };
        if is_hinted { Self { numbers, is_hinted, ..self } } else { self }
    }

    fn rank(&self) -> f32 {
        self.numbers.loss * self.penalty
    }
}

/// A penalty factor that spreads the threads out.
fn crowding(visitors: u16) -> f32 {
    1.0 + f32::from(visitors)
}

/// For the player to move.
pub enum Status {
    Won,
    Lost,
    Open(Open),
}

impl Status {
    #[inline]
    pub fn of_couple(id: LandId, heap: u8, lands: &Lands) -> Self {
        let land = lands.get(id);
        let knowledge = land.knowledge();
        if knowledge.excludes(heap) {
            return Self::Won;
        } else if knowledge.nimber().is_some() {
            return Self::Lost;
        }
        let estimate = land.estimate();
        let (numbers, penalty) = match land.couple(heap) {
            Some(couple) => {
                let doubt = estimate.doubt(heap, knowledge, land.work(), lands.convention());
                (couple.numbers(), doubt * crowding(couple.visitors.load(Relaxed)))
            }
            None => (estimate.numbers(heap, knowledge), 1.0),
        };
        let open =
            Open { numbers, land: id, heap, is_preliminary: false, is_hinted: false, penalty };
        Self::Open(open.hinted_if(land.hint() == Some(heap)))
    }

    /// Known nimbers join the heap. Of the other lands all but the largest need their nimbers
    /// found, smallest first, before the largest is searched beside the heap that results.
    #[inline]
    pub fn of(sum: &Sum, lands: &Lands) -> Result<Self, Stop> {
        let (mut heap, mut open, mut smallest) = (sum.heap, 0, 0);
        for &id in sum.lands.iter().rev() {
            match lands.get(id).knowledge().nimber() {
                Some(nimber) => heap ^= nimber,
                None => (open, smallest) = (open + 1, id),
            }
        }
        Ok(match open {
            0 if heap == 0 => Self::Lost,
            0 => Self::Won,
            1 => Self::of_couple(smallest, heap, lands),
            _ => Self::Open(preliminary(sum, heap, smallest, lands)?),
        })
    }
}

/// A sum with several unsolved lands, beside the heap that its solved ones make.
fn preliminary(sum: &Sum, heap: u8, smallest: LandId, lands: &Lands) -> Result<Open, Stop> {
    // Hints show how to find a nimber, so a land that has one goes first.
    let is_guided = |land: &Land| land.hint().is_some() && land.knowledge().nimber().is_none();
    let first = sum.lands.iter().copied().find(|&id| is_guided(lands.get(id))).unwrap_or(smallest);
    let open = sum.lands.iter().map(|&id| lands.get(id));
    let open = open.filter(|land| land.knowledge().nimber().is_none());
    let hinted = open.clone().try_fold(heap, |total, land| Some(total ^ land.hint()?));
    let estimate = open.fold(Estimate::NOTHING, |all, land| all.and(land.estimate()));
    let ProofNumbers { win, loss } = estimate.numbers(heap, Knowledge::NOTHING);
    let land = lands.get(first);
    let guess = land.hint().map_or_else(|| least(land.knowledge()), Ok)?;
    let spent = COST_PER_NODE_SPENT * land.work() as f32;
    let visitors = land.couple(guess).map_or(0, |couple| couple.visitors.load(Relaxed));
    let open = Open {
        numbers: ProofNumbers { win: win + spent, loss: loss + spent },
        land: first,
        heap: guess,
        is_preliminary: true,
        is_hinted: false,
        penalty: crowding(visitors),
    };
    Ok(open.hinted_if(hinted == Some(0)))
}

/// The nimber that a land has, if it is known, or else the next to try.
pub fn least(knowledge: Knowledge) -> Result<u8, Stop> {
    Some(knowledge.least()).filter(|&least| least < Knowledge::LIMIT).ok_or(Stop::Overflow)
}

/// The undecided options of a position, added up.
pub struct Summary {
    pub best: Option<Open>,
    /// The rank of the second most promising option.
    pub runner_up: f32,
    /// The position's proof numbers: the least `loss` of an option, and the sum of their `win`s.
    pub numbers: ProofNumbers,
}

impl Summary {
    pub fn new() -> Self {
        let numbers = ProofNumbers { win: f32::INFINITY, loss: 0.0 };
        Self { best: None, runner_up: f32::INFINITY, numbers }
    }

    /// Breaks with the index of a sum that is lost.
    pub fn of(sums: &[Sum], lands: &Lands) -> Result<ControlFlow<usize, Self>, Stop> {
        let mut summary = Self::new();
        for (index, sum) in sums.iter().enumerate() {
            if summary.add(Status::of(sum, lands)?).is_break() {
                return Ok(ControlFlow::Break(index));
            }
        }
        Ok(ControlFlow::Continue(summary))
    }

    /// Breaks at an option that is lost, which decides the position.
    #[inline]
    pub fn add(&mut self, status: Status) -> ControlFlow<()> {
        let open = match status {
            Status::Won => return ControlFlow::Continue(()),
            Status::Lost => return ControlFlow::Break(()),
            Status::Open(open) => open,
        };
        self.count(open.numbers);
        let beaten = match self.best {
            Some(best) if best.rank() <= open.rank() => Some(open),
            _ => self.best.replace(open),
        };
        self.runner_up = beaten.map_or(f32::INFINITY, |beaten| beaten.rank().min(self.runner_up));
        ControlFlow::Continue(())
    }

    pub fn would_choose(&self, numbers: ProofNumbers) -> bool {
        self.best.is_none_or(|best| numbers.loss < best.rank())
    }

    /// Adds untried options that rank behind the best. The most promising must come last.
    #[inline]
    pub fn add_untried(&mut self, untried: impl DoubleEndedIterator<Item = ProofNumbers> + Clone) {
        if let Some(best) = untried.clone().next_back() {
            self.runner_up = self.runner_up.min(best.loss);
            self.count(ProofNumbers { win: untried.map(|numbers| numbers.win).sum(), ..best });
        }
    }

    #[inline]
    fn count(&mut self, option: ProofNumbers) {
        self.numbers.win = self.numbers.win.min(option.loss);
        self.numbers.loss = (self.numbers.loss + option.win).min(MOST);
    }
}
