//! The rules: which lines can be drawn, and what drawing one does.

use super::position::{Corner, Position, boundaries};
use super::surface::{Cut, Way, cuts};
use std::iter::successors;

/// A line between two corners of one region.
#[derive(Clone, Debug)]
pub struct Move {
    /// Indexes of corners.
    pub(super) ends: [usize; 2],
    /// A line from a boundary to itself splits the region. Then this says, for each other boundary
    /// there, whether it goes with the stretch from the first end forwards to the second.
    pub(super) sides: Vec<bool>,
    pub(super) way: Way,
}

impl Position {
    /// Whether a move is legal.
    pub(super) fn allows(&self, mv: &Move) -> bool {
        let [Some(&from), Some(&to)] = mv.ends.map(|end| self.corners.get(end)) else {
            return false;
        };
        let sides =
            if from.boundary == to.boundary { self.other_boundaries(from, to).count() } else { 0 };
        let Way { cut, genera, ref flips } = mv.way;
        can_join(from, to)
            && mv.sides.len() == sides
            && cuts(from.genus, from.boundary == to.boundary).contains(&(cut, genera))
            && (cut == Cut::Plain || !mv.sides.contains(&true))
            && (flips.is_empty() || from.genus < 0 && flips.len() == sides)
    }

    /// Every move, except some that differ only in which of two twin boundaries is used.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        let (twins, count) = (self.twins(), self.corners.len());
        let pairs = (0..count).flat_map(move |from| (from..count).map(move |to| [from, to]));
        let lines = pairs.filter_map(move |ends| {
            let [from, to] = ends.map(|end| self.corners[end]);
            let twin = |corner: Corner| twins[usize::from(corner.boundary)];
            let is_first = twin(from).is_none() && twin(to).is_none_or(|of| of == from.boundary);
            (is_first && can_join(from, to)).then(|| {
                let shared_out =
                    self.other_boundaries(from, to).filter(|_| from.boundary == to.boundary);
                let others = Vec::from_iter(shared_out.map(|boundary| boundary[0]));
                let place = |name| others.iter().position(|other| other.boundary == name);
                (ends, Vec::from_iter(others.iter().map(|&other| twin(other).and_then(place))))
            })
        });
        let moves = lines.flat_map(|(ends, twins)| shares(twins).map(move |sides| (ends, sides)));
        moves.flat_map(|(ends, sides)| {
            let is_on_sphere = self.corners[ends[0]].genus == 0;
            let ways =
                (!is_on_sphere).then(|| self.ways(ends, sides.clone())).into_iter().flatten();
            let ways = ways.chain(is_on_sphere.then_some(Way::ON_SPHERE));
            ways.map(move |way| Move { ends, sides: sides.clone(), way })
        })
    }

    /// The ways of a line on a surface. Reversing a boundary matters only if it has three corners or
    /// more, and ends up in a region with no cross-cap.
    fn ways(&self, ends: [usize; 2], sides: Vec<bool>) -> impl Iterator<Item = Way> {
        let [from, to] = ends.map(|end| self.corners[end]);
        let mut cuts = cuts(from.genus, from.boundary == to.boundary);
        cuts.retain(|&(cut, _)| cut == Cut::Plain || !sides.contains(&true));
        cuts.into_iter().flat_map(move |(cut, genera)| {
            let others = self.other_boundaries(from, to).zip(&sides).filter(|_| from.genus < 0);
            let matters =
                others.map(|(walk, &side)| walk.len() > 2 && genera[usize::from(side)] >= 0);
            let matters = Vec::from_iter(matters);
            shares(vec![None; matters.iter().filter(|&&matters| matters).count()]).map(
                move |mut bits| {
                    let flips = matters
                        .iter()
                        .map(|&matters| matters && bits.pop() == Some(true))
                        .collect();
                    Way { cut, genera, flips }
                },
            )
        })
    }

    /// For each boundary by name, the last one before it that is its *twin*: they lie in one
    /// region, no spot of theirs is met twice or is a port, and their spots have the same lives in turn.
    fn twins(&self) -> Vec<Option<u16>> {
        let counts = self.corner_counts();
        let is_single = |corner: &Corner| counts[usize::from(corner.spot)] == 1;
        let plain = Vec::from_iter(boundaries(&self.corners).filter(|b| b.iter().all(is_single)));
        let look = |corner: &Corner| (corner.region, corner.lives, corner.port);
        let mut twins = vec![None; self.fresh.into()];
        for (at, own) in plain.iter().enumerate() {
            let twin = plain[..at].iter().rfind(|b| b.iter().map(look).eq(own.iter().map(look)));
            twins[usize::from(own[0].boundary)] = twin.map(|twin| twin[0].boundary);
        }
        twins
    }

    /// The boundaries in a line's region that it does not touch.
    fn other_boundaries(&self, from: Corner, to: Corner) -> impl Iterator<Item = &[Corner]> {
        boundaries(&self.corners).filter(move |walk| {
            let Corner { region, boundary, .. } = walk[0];
            region == from.region && boundary != from.boundary && boundary != to.boundary
        })
    }

    /// The position after a legal move, not yet reduced.
    pub(super) fn play(&self, mv: &Move) -> Self {
        let ([i, j], fresh) = (mv.ends, self.fresh);
        let (from, to) = (self.corners[i], self.corners[j]);
        let new: &[Corner] = &[Corner { spot: fresh, lives: 1, port: 0, ..from }];
        let mut corners = Vec::with_capacity(self.corners.len() + 4);
        corners.extend(self.corners.iter().filter(|corner| corner.region != from.region));
        let Way { cut, genera, ref flips } = mv.way;
        let is_set = |bits: &[bool], at: usize| bits.get(at) == Some(&true);
        let mut add_region = |region, side, drawn: &[(u16, &[&[Corner]])]| {
            let genus = genera[usize::from(side)];
            for (at, walk) in self.other_boundaries(from, to).enumerate() {
                if is_set(&mv.sides, at) == side {
                    let start = corners.len();
                    corners.extend(walk.iter().map(|&corner| Corner { region, genus, ..corner }));
                    if is_set(flips, at) {
                        corners[start..].reverse();
                    }
                }
            }
            for &(boundary, stretches) in drawn {
                let walk = stretches.iter().copied().flatten();
                corners.extend(walk.map(|&corner| Corner { region, boundary, genus, ..corner }));
            }
        };
        let (first, second) = match from.boundary == to.boundary {
            true if i == j => ([&self.corners[i..=i], &[]], self.walk(i, i)),
            true => (self.walk(i, j), self.walk(j, i)),
            false => (self.walk(i, i), self.walk(j, j)),
        };
        let is_reversed = matches!(cut, Cut::Twist | Cut::Bottle | Cut::Cap);
        let reversed = is_reversed.then(|| Vec::from_iter(second.concat().into_iter().rev()));
        let ([a, b], [c, d]) = (first, reversed.as_ref().map_or(second, |walk| [walk, &[]]));
        let (region, boundary) = (from.region, from.boundary);
        match cut {
            Cut::Plain if from.boundary == to.boundary => {
                add_region(fresh, true, &[(fresh, &[a, b, new])]);
                add_region(region, false, &[(boundary, &[c, d, new])]);
            }
            Cut::Handle | Cut::Bottle => {
                add_region(region, false, &[(fresh, &[a, b, new]), (boundary, &[c, d, new])]);
            }
            _ => add_region(region, false, &[(boundary, &[a, b, new, c, d, new])]),
        }
        for corner in &mut corners {
            corner.lives -= u16::from(corner.spot == from.spot) + u16::from(corner.spot == to.spot);
        }
        Self { corners, fresh: fresh + 1 }
    }

    /// The corners from one to another of its boundary, both included, in two pieces. From a corner
    /// to itself the walk goes right round, unless that is an untouched spot.
    fn walk(&self, from: usize, to: usize) -> [&[Corner]; 2] {
        let corners = &self.corners[..];
        if from < to || corners[from].lives == 3 {
            return [&corners[from..=to], &[]];
        }
        let is_on = |corner: &&Corner| corner.boundary == corners[from].boundary;
        let start = to - corners[..to].iter().rev().take_while(is_on).count();
        let end = from + corners[from..].iter().take_while(is_on).count();
        [&corners[from..end], &corners[start..=to]]
    }
}

/// Corners belong to live spots, so only a line from a spot to itself can lack a life.
fn can_join(from: Corner, to: Corner) -> bool {
    from.region == to.region && (from.spot != to.spot || from.lives >= 2)
}

/// Counts in binary through the ways to share out boundaries, given the index of each one's twin.
/// A boundary goes to the first side only if its twin does.
fn shares(twins: Vec<Option<usize>>) -> impl Iterator<Item = Vec<bool>> {
    successors(Some(vec![false; twins.len()]), move |sides| {
        let can_cross = |&at: &usize| !sides[at] && twins[at].is_none_or(|twin| sides[twin]);
        let at = (0..sides.len()).rfind(can_cross)?;
        let mut next = sides.clone();
        next[at..].fill(false);
        next[at] = true;
        Some(next)
    })
}
