//! The moves of one land. Most are judged by fingerprint alone: what a move leaves is put in
//! canonical form and looked up only if the filter has a hit or the search chooses the move.

use super::filter::nim_sums;
use super::lands::{Buffers, Lands};
use super::options::{Move, Untried};
use super::sum::{LandId, LandIds, Sum};
use super::summary::Status;
use crate::model::Estimate;
use crate::nimber::Knowledge;
use crate::packed::{Assembly, Detail, KILLERS, Observer, ShapeId, ShapeMove, fingerprint, lives};
use napkin_game::{Limits, Stop};
use smallvec::SmallVec;
use std::ops::ControlFlow;

/// One thread's view of the land that it is working on.
pub struct Moves<'a> {
    pub lands: &'a Lands,
    /// The land in `parent`.
    land: Option<LandId>,
    parent: Assembly,
    /// The moves of each of its regions.
    lists: Vec<&'a [ShapeMove]>,
    child: Assembly,
    /// The move whose simplest equivalent is in `child`, and the heap that goes with it.
    played: Option<(Move, u8)>,
    buffers: Buffers,
}

impl<'a> Moves<'a> {
    pub fn new(lands: &'a Lands) -> Self {
        let (parent, lists, child, buffers) = Default::default();
        Self { lands, land: None, parent, lists, child, played: None, buffers }
    }

    /// Makes `land` the one whose moves are visited.
    pub fn open(&mut self, land: LandId, limits: &mut Limits) -> Result<(), Stop> {
        if self.land.take() != Some(land) {
            let lands = self.lands;
            lands.assemble(land, &mut self.parent);
            self.lists.clear();
            self.played = None;
            for placed in &mut self.parent.regions {
                placed.is_simplified = true;
                let held = || lands.memory_beside_shapes();
                self.lists.push(lands.shapes.moves(placed.shape, held, limits)?);
            }
        }
        self.land = Some(land);
        Ok(())
    }

    /// Opens what a move of `earlier` leaves, which needs no record, and returns the heap beside it.
    /// Only its killer moves can be visited.
    pub fn open_after(&mut self, earlier: &mut Self, mv: Move, heap: u8) -> u8 {
        let heap = earlier.play_simplest(mv, heap);
        (self.land, self.played) = (None, None);
        self.parent.copy(&earlier.child);
        self.lists.clear();
        for placed in &mut self.parent.regions {
            placed.is_simplified = true;
            self.lists.push(self.lands.shapes.known_moves(placed.shape));
        }
        heap
    }

    /// Visits the moves, except some that a symmetry of the land takes to others, until `visit` breaks.
    #[inline]
    pub fn each(
        &mut self,
        limits: &mut Limits,
        mut visit: impl FnMut(&mut Self, Move) -> ControlFlow<()>,
    ) -> Result<ControlFlow<()>, Stop> {
        for region in 0..self.lists.len() {
            let (list, symmetries) = (self.lists[region], self.symmetries(region));
            for (index, mv) in list.iter().enumerate() {
                if symmetries.iter().any(|symmetry| mv.has_earlier_image(symmetry)) {
                    continue;
                }
                if visit(self, Move { region: region as u32, index: index as u32 }).is_break() {
                    return Ok(ControlFlow::Break(()));
                }
                if index % 256 == 255 {
                    limits.spend(256)?;
                    self.lands.check_room(limits)?;
                }
            }
            limits.spend(list.len() % 256)?;
        }
        Ok(ControlFlow::Continue(()))
    }

    /// Whether a killer move passes a test. Killers are the moves that last won in each region's
    /// shape.
    #[inline]
    pub fn any_killer(&mut self, mut test: impl FnMut(&mut Self, Move) -> bool) -> bool {
        let details: SmallVec<[&Detail; 12]> =
            (0..self.lists.len()).map(|region| self.detail(region)).collect();
        (0..KILLERS).any(|age| {
            (0..).zip(&details).any(|(region, detail)| {
                detail.killer(age).is_some_and(|index| test(self, Move { region, index }))
            })
        })
    }

    /// Whether a killer move leaves a sum that is known to be lost.
    #[inline]
    pub fn has_winning_killer(&mut self, heap: u8) -> bool {
        self.any_killer(|moves, mv| {
            moves.known_win(mv, heap).inspect(|_| moves.add_killer(mv)).is_some()
        })
    }

    /// What a move leaves beside a heap, if that is known to be lost.
    #[inline]
    pub fn known_win(&mut self, mv: Move, heap: u8) -> Option<Sum> {
        let left = self.may_win(mv, heap).then(|| self.after(mv, heap));
        left.filter(|left| matches!(Status::of(left, self.lands), Ok(Status::Lost)))
    }

    /// The shape that a move is made in, and what it leaves of that.
    pub fn in_shape(&self, mv: Move) -> (ShapeId, &'a ShapeMove) {
        let region = mv.region as usize;
        (self.parent.regions[region].shape, &self.lists[region][mv.index as usize])
    }

    pub fn add_killer(&self, mv: Move) {
        self.detail(mv.region as usize).add_killer(mv.index);
    }

    #[inline]
    fn detail(&self, region: usize) -> &'a Detail {
        let shapes = &self.lands.shapes;
        shapes.detail(shapes.get(self.parent.regions[region].shape))
    }

    /// The symmetries of a region that extend to the land: they leave every spot in its far region,
    /// and move it there as one of that region's own symmetries does.
    fn symmetries(&self, region: usize) -> SmallVec<[&'a [u16]; 4]> {
        let regions = &self.parent.regions;
        let own_symmetries = |region: usize| self.detail(region).symmetries();
        if own_symmetries(region).len() == 0 {
            return SmallVec::new();
        }
        let labels = self.parent.labels[regions[region].slots()].iter();
        let far: SmallVec<[(usize, usize); 16]> =
            labels.filter_map(|&label| self.parent.holder(label, region)).collect();
        let extends = |symmetry: &&[u16]| {
            let images = || far.iter().zip(symmetry.iter().map(|&port| far[usize::from(port)]));
            let is_matched = |other: usize| {
                let mut wanted: SmallVec<[u16; 16]> =
                    (0..regions[other].slots().len() as u16).collect();
                for (&(_, port), (_, image)) in images().filter(|(own, _)| own.0 == other) {
                    wanted[port] = image as u16;
                }
                own_symmetries(other).any(|own| *own == *wanted)
            };
            images().all(|(own, image)| own.0 == image.0)
                && images().all(|(own, image)| *own == image || is_matched(own.0))
        };
        own_symmetries(region).filter(extends).collect()
    }

    /// Makes `child` what a move leaves, without replacing any region by an equivalent.
    #[inline]
    fn play(&mut self, mv: Move) {
        self.played = None;
        let (region, shapes) = (mv.region as usize, &self.lands.shapes);
        self.child.set_child(&self.parent, region, &self.lists[region][mv.index as usize], shapes);
    }

    /// Makes `child` the simplest equivalent of what a move leaves, and returns the heap beside it.
    #[inline]
    fn play_simplest(&mut self, mv: Move, heap: u8) -> u8 {
        if let Some((_, own)) = self.played.filter(|&(played, _)| played == mv) {
            return heap ^ own;
        }
        self.play(mv);
        let own = self.lands.simplify(&mut self.child, &mut self.buffers);
        self.played = Some((mv, own));
        heap ^ own
    }

    /// The lands that a move leaves, without replacing any region by an equivalent.
    pub fn unsimplified_after(&mut self, mv: Move) -> LandIds {
        self.play(mv);
        let mut lands = LandIds::new();
        self.lands.intern(&self.child, &mut self.buffers.canonicaliser, &mut lands);
        lands
    }

    /// The simplest sum that equals what a move leaves beside a heap.
    pub fn after(&mut self, mv: Move, heap: u8) -> Sum {
        let heap = self.play_simplest(mv, heap);
        self.intern_child(heap)
    }

    /// As [`Self::after`], and tells `observer` of the rules that this takes.
    pub fn after_observed(&mut self, mv: Move, heap: u8, observer: &mut impl Observer) -> Sum {
        self.play(mv);
        let own = self.lands.simplify_observed(&mut self.child, &mut self.buffers, observer);
        self.intern_child(heap ^ own)
    }

    #[inline]
    fn intern_child(&mut self, heap: u8) -> Sum {
        let mut sum = Sum { heap, ..Sum::default() };
        self.lands.intern_simplest(&self.child, &mut self.buffers, &mut sum.lands);
        sum
    }

    /// Whether the filter allows that a move leaves solved lands whose nimbers add up to `heap`.
    #[inline]
    fn may_win(&mut self, mv: Move, heap: u8) -> bool {
        let mut totals = 1 << (self.play_simplest(mv, heap) % 8);
        let filter = self.lands.filter();
        self.lands.group_lands(&mut self.child, |land| {
            totals = nim_sums(totals, filter.nimbers(fingerprint(land)));
            totals != 0
        });
        totals & 1 == 1
    }

    /// Estimated proof numbers for a move beside a heap. `None` if it ends the game or its largest
    /// land may have been entered, so that the table must be consulted.
    pub fn guess(&mut self, mv: Move, heap: u8) -> Option<Untried> {
        let mut heap = self.play_simplest(mv, heap);
        let (lands, filter) = (self.lands, self.lands.filter());
        let (mut estimate, mut largest) = (Estimate::NOTHING, (0, 0));
        let mut parts: SmallVec<[(u16, u32); 4]> = SmallVec::new();
        lands.group_lands(&mut self.child, |land| {
            parts.push((lives(land), fingerprint(land)));
            largest = largest.max(parts[parts.len() - 1]);
            true
        });
        if parts.is_empty() || filter.may_be_entered(largest.1) {
            return None;
        }
        lands.group_lands(&mut self.child, |land| {
            let fingerprint = fingerprint(land);
            match filter.nimbers(fingerprint) {
                nimbers if nimbers.is_power_of_two() && fingerprint != largest.1 => {
                    heap ^= nimbers.trailing_zeros() as u8;
                }
                _ => estimate = estimate.and(lands.estimate(land)),
            }
            true
        });
        Some(Untried {
            numbers: estimate.numbers(heap, Knowledge::NOTHING),
            fingerprint: largest.1,
            mv,
        })
    }
}
