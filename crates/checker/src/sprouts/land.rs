//! The reductions, which turn a position into a sum of lands with the same game tree.

use super::Move;
use super::position::{Corner, Position, boundaries, regions};
use crate::figure::{Figure, FigureBuilder};
use std::str::FromStr;

/// Labels for genera lie around this, far above those for lives.
const SPHERE_LABEL: u16 = 6000;
/// A port's label is its number times this, and its one life.
const PORT_LABEL: u16 = 10_000;

/// Reduced regions that are tied together by shared spots, and to no others.
#[derive(Clone)]
pub struct Land {
    pub(super) position: Position,
    pub(super) figure: Figure,
}

impl Land {
    /// The lands of a position.
    pub fn all(position: Position) -> Vec<Self> {
        let land = |position| Self { figure: figure(&position), position };
        separate(reduce(position)).into_iter().map(land).collect()
    }

    /// The lands that one of its moves leaves.
    pub fn leaves(&self, mv: &Move) -> Vec<Self> {
        Self::all(self.position.play(mv))
    }

    /// Its regions.
    pub fn position(&self) -> &Position {
        &self.position
    }
}

impl FromStr for Land {
    type Err = String;

    /// A move names corners by their places in the text, so reducing must leave that as it is.
    fn from_str(text: &str) -> Result<Self, String> {
        let position: Position = text.parse()?;
        let land = Self::all(position.clone()).pop().filter(|land| land.position == position);
        land.ok_or_else(|| "a step must be about one reduced land".into())
    }
}

fn reduce(Position { mut corners, fresh }: Position) -> Position {
    corners.retain(|corner| corner.lives > 0);
    // With nothing between them, a spot's two corners give the same moves.
    corners.dedup_by_key(|corner| (corner.spot, corner.boundary));
    let mut kept: Vec<Corner> = Vec::with_capacity(corners.len());
    let mut last_met_in = vec![None; fresh.into()];
    for region in regions(&corners) {
        let is_new = |corner: &&Corner| {
            last_met_in[usize::from(corner.spot)].replace(corner.region) != Some(corner.region)
        };
        let lives: u16 = region.iter().filter(is_new).map(|corner| corner.lives).sum();
        let (start, mut count) = (kept.len(), 0);
        for walk in boundaries(region).filter(|_| lives >= 2) {
            count += 1;
            let walk = match walk {
                [first, .., last] if first.spot == last.spot => &walk[1..],
                _ => walk,
            };
            kept.extend_from_slice(walk);
        }
        // Of three lives any two can be joined, and then the third to the new spot, on any surface.
        if lives <= 3 {
            for corner in kept.split_off(start) {
                if count == 1 || kept[start..].iter().all(|other| other.spot != corner.spot) {
                    kept.push(Corner { boundary: region[0].boundary, genus: 0, ..corner });
                }
            }
        }
    }
    Position { corners: kept, fresh }
}

/// Splits a position into parts that share no spot.
fn separate(Position { mut corners, fresh }: Position) -> Vec<Position> {
    // A forest on the regions' names, with a tree for each part.
    let mut parents = Vec::from_iter(0..fresh);
    let root = |parents: &[u16], mut region: u16| {
        while parents[usize::from(region)] != region {
            region = parents[usize::from(region)];
        }
        region
    };
    let mut first_met_in = vec![None; fresh.into()];
    for corner in &corners {
        let other = *first_met_in[usize::from(corner.spot)].get_or_insert(corner.region);
        if other != corner.region {
            let [a, b] = [corner.region, other].map(|region| root(&parents, region));
            parents[usize::from(a)] = b;
        }
    }
    let mut parts = Vec::new();
    while let Some(first) = corners.first() {
        let own = root(&parents, first.region);
        let rest = corners.extract_if(.., |corner| root(&parents, corner.region) != own).collect();
        parts.push(Position { corners: std::mem::replace(&mut corners, rest), fresh });
    }
    parts
}

/// Cells are labelled by their lives and ports. One cell stands for all the untouched spots of a
/// region, and one for its genus.
pub(super) fn figure(position: &Position) -> Figure {
    let label = |corner: &Corner| PORT_LABEL * u16::from(corner.port) + corner.lives;
    let mut builder = FigureBuilder::new(usize::from(position.fresh) + position.corners.len());
    for (group, region) in (0..).zip(regions(&position.corners)) {
        let mut untouched = None;
        // Two lives give one move, however their corners lie.
        let is_abab = matches!(region, [a, b, c, d] if [a.spot, b.spot] == [c.spot, d.spot]);
        for walk in boundaries(if is_abab { &region[..2] } else { region }) {
            match *walk {
                [Corner { lives: 3, spot, .. }] => untouched.get_or_insert((0, spot)).0 += 3,
                _ => {
                    builder.add_cycle(group, walk.iter().map(|corner| (label(corner), corner.spot)))
                }
            }
        }
        builder.add_cycle(group, untouched.into_iter());
        let genus = Some(region[0].genus).filter(|&genus| genus != 0);
        let cell = |genus| (SPHERE_LABEL.wrapping_add_signed(genus), position.fresh + group);
        builder.add_cycle(group, genus.map(cell).into_iter());
    }
    builder.finish()
}
