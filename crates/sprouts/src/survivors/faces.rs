//! Sets of faces, and what Theorem 2 counts in them.

use crate::region::{FIRST_LABEL, ONE, Region, Symbol, TWO, is_label};
use crate::topology::{Planar, Spot, Walk};
use crate::{Position, Sprouts};
use foldhash::HashMap;

/// The spots round each boundary of a face.
type Face = Vec<Vec<Spot>>;

/// Some or all of the faces of a position: what Focardi and Luccio call a region.
///
/// Faces are numbered from 0. A game has all the faces of its drawing. A position has those that
/// its string shows with a live spot, in that order. The theory is the sphere's, so faces are
/// taken to have no handles or cross-caps.
///
/// ```
/// use napkin_sprouts::Sprouts;
/// use napkin_sprouts::survivors::Faces;
///
/// // A loop round spot 2 makes two faces.
/// let faces = Faces::from(&"3+ 1(4)1[2]".parse::<Sprouts>()?);
/// assert_eq!((faces.count(), faces.quantities().lives()), (2, 8));
/// assert_eq!(faces.quantities().bound(), 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Faces {
    lives: Vec<u8>,
    faces: Vec<Face>,
    /// The spots that a move in a face that was left out may use up.
    open: Vec<Spot>,
}

/// What Theorem 2 counts in a set of faces. Spots that it shares with other faces are included.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Quantities {
    /// v0, v1 and v2: the live spots with no line, one line and two lines.
    pub spots: [usize; 3],
    /// s: the two-line spots with the same face on both sides.
    pub same_face: usize,
    /// B: the two-line spots with one side outside the set. A `2` in a position string is one.
    pub border: usize,
    /// F: the faces.
    pub faces: usize,
    /// c: the connected parts of their boundaries.
    pub parts: usize,
}

impl Quantities {
    /// D: the lives of the spots.
    pub fn lives(&self) -> usize {
        3 * self.spots[0] + 2 * self.spots[1] + self.spots[2]
    }

    /// Theorem 2: once no move is left in these faces, they have at most this many survivors.
    pub fn bound(&self) -> usize {
        theorem_2(self.lives(), self.same_face + self.border, self.faces)
    }
}

/// (D + s + B + F) / 3. The s + B spots are `one_sided`: as survivors they take up only one face.
pub(super) fn theorem_2(lives: usize, one_sided: usize, faces: usize) -> usize {
    (lives + one_sided + faces) / 3
}

impl Faces {
    /// How many faces there are.
    pub fn count(&self) -> usize {
        self.faces.len()
    }

    /// The faces whose numbers `keep` accepts, numbered anew. They make a *local game*: a spot
    /// shared with another face that has a move may be used up from outside.
    pub fn select(&self, keep: impl Fn(usize) -> bool) -> Self {
        let (kept, left_out): (Vec<_>, Vec<_>) = (0..self.count()).partition(|&face| keep(face));
        let playable = left_out.into_iter().filter(|&face| self.has_move_in(face));
        let open = playable.flat_map(|face| self.live_spots_of(face)).chain(self.open.clone());
        let faces = kept.into_iter().map(|face| self.faces[face].clone()).collect();
        Self { lives: self.lives.clone(), faces, open: open.collect() }
    }

    /// Counts what Theorem 2 needs.
    pub fn quantities(&self) -> Quantities {
        let (faces, parts) = (self.count(), self.parts().len());
        let mut quantities = Quantities { faces, parts, ..Quantities::default() };
        for (spot, sides) in self.live_spots() {
            quantities.spots[3 - usize::from(self.lives(spot))] += 1;
            match sides[..] {
                [left, right] if left == right => quantities.same_face += 1,
                [_] if self.lives(spot) == 1 => quantities.border += 1,
                _ => {}
            }
        }
        quantities
    }

    /// The live spots of one face, in order.
    pub fn live_spots_of(&self, face: usize) -> Vec<Spot> {
        let spots = self.faces[face].iter().flatten().copied();
        let mut spots = Vec::from_iter(spots.filter(|&spot| self.lives(spot) > 0));
        spots.sort_unstable();
        spots.dedup();
        spots
    }

    pub(super) fn lives(&self, spot: Spot) -> u8 {
        self.lives[usize::from(spot)]
    }

    pub(super) fn lives_in(&self, face: usize) -> usize {
        self.live_spots_of(face).into_iter().map(|spot| usize::from(self.lives(spot))).sum()
    }

    pub(super) fn has_move_in(&self, face: usize) -> bool {
        self.lives_in(face) > 1
    }

    pub(super) fn is_open(&self, spot: Spot) -> bool {
        self.open.contains(&spot)
    }

    pub(super) fn corners_of(&self, face: usize) -> impl Iterator<Item = Spot> {
        self.faces[face].iter().flatten().copied()
    }

    /// Each live spot, with the face at each of its corners.
    pub(super) fn live_spots(&self) -> Vec<(Spot, Vec<usize>)> {
        let mut sides = vec![Vec::new(); self.lives.len()];
        for face in 0..self.count() {
            for spot in self.corners_of(face).filter(|&spot| self.lives(spot) > 0) {
                sides[usize::from(spot)].push(face);
            }
        }
        (0..).zip(sides).filter(|(_, sides)| !sides.is_empty()).collect()
    }

    /// The spots of each connected part, in order.
    pub(super) fn parts(&self) -> Vec<Vec<Spot>> {
        let mut parts: Vec<Vec<Spot>> = Vec::new();
        for walk in self.faces.iter().flatten() {
            let touching = parts.extract_if(.., |part| walk.iter().any(|spot| part.contains(spot)));
            let mut part = Vec::from_iter(touching.flatten().chain(walk.iter().copied()));
            part.sort_unstable();
            part.dedup();
            parts.push(part);
        }
        parts.sort_unstable();
        parts
    }

    /// The faces in the symbols of a position, unreduced. A border spot becomes a `2`, unless
    /// `beyond` gives the untouched spots of a further region to put on its far side.
    pub(super) fn regions(&self, beyond: impl Fn(Spot) -> Option<u16>) -> Vec<Region> {
        let mut regions = Vec::from_iter(self.faces.iter().map(|face| self.region(face)));
        for (spot, sides) in self.live_spots() {
            if let (1, &[face]) = (self.lives(spot), &sides[..]) {
                let Some(untouched) = beyond(spot) else {
                    regions[face].seal(FIRST_LABEL + spot);
                    continue;
                };
                let mut far_side = Region { untouched, ..Region::default() };
                far_side.push_boundary(&[FIRST_LABEL + spot]);
                regions.push(far_side);
            }
        }
        regions
    }

    fn region(&self, face: &Face) -> Region {
        let mut region = Region::default();
        for walk in face {
            region.untouched += u16::from(self.lives(walk[0]) == 3);
            let symbol = |&spot: &Spot| match self.lives(spot) {
                2 => Some(ONE),
                1 => Some(FIRST_LABEL + spot),
                _ => None,
            };
            region.push_boundary(&Vec::from_iter(walk.iter().filter_map(symbol)));
        }
        region
    }
}

impl From<&Sprouts> for Faces {
    fn from(game: &Sprouts) -> Self {
        let map = game.map();
        let spots = |walk: &Walk| walk.iter().map(|corner| corner.spot).collect();
        Self {
            lives: (0..map.spots() as Spot).map(|spot| map.lives(spot)).collect(),
            faces: map.regions().iter().map(|walks| walks.iter().map(spots).collect()).collect(),
            open: Vec::new(),
        }
    }
}

impl From<&Position> for Faces {
    fn from(position: &Position) -> Self {
        let (mut lives, mut faces) = (Vec::new(), Vec::new());
        let mut new_spot = |its_lives| {
            lives.push(its_lives);
            lives.len() as Spot - 1
        };
        for land in &position.lands {
            let mut named: HashMap<Symbol, Spot> = HashMap::default();
            for region in land {
                let mut face = Face::from_iter((0..region.untouched).map(|_| vec![new_spot(3)]));
                let mut spot = |&symbol: &Symbol| match is_label(symbol) {
                    true => *named.entry(symbol).or_insert_with(|| new_spot(1)),
                    false => new_spot(if symbol == TWO { 1 } else { 2 }),
                };
                face.extend(region.boundaries().map(|walk| walk.iter().map(&mut spot).collect()));
                faces.push(face);
            }
        }
        Self { lives, faces, open: Vec::new() }
    }
}
