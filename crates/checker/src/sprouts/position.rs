//! A position as the corners of its spots.

/// A place where the walk along a boundary meets a spot.
///
/// A spot with two or three lives has one corner, and a spot with one life has at most two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Corner {
    /// The spot's name.
    pub spot: u16,
    /// The spot's lives: 3 less its lines.
    pub lives: u16,
    /// The boundary's name, which no boundary of another region has.
    pub boundary: u16,
    /// The region's name.
    pub region: u16,
    /// The region's handles, or if negative its cross-caps.
    pub genus: i16,
    /// In a part, the number from 1 of the *port* that its spot is: one that the outside shares. Else 0.
    pub port: u8,
}

/// Any number of regions, each with its boundaries.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Position {
    /// Region by region and boundary by boundary, in the order of the walks.
    pub(super) corners: Vec<Corner>,
    /// Every name is below this.
    pub(super) fresh: u16,
}

pub(super) fn regions(corners: &[Corner]) -> impl Iterator<Item = &[Corner]> {
    corners.chunk_by(|a, b| a.region == b.region)
}

pub(super) fn boundaries(corners: &[Corner]) -> impl Iterator<Item = &[Corner]> {
    corners.chunk_by(|a, b| a.boundary == b.boundary)
}

impl Position {
    /// Region by region and boundary by boundary, in the order of the walks.
    pub fn corners(&self) -> &[Corner] {
        &self.corners
    }

    /// The lives of all its spots.
    pub(super) fn lives(&self) -> u16 {
        let mut lives = vec![0; self.fresh.into()];
        self.corners.iter().for_each(|corner| lives[usize::from(corner.spot)] = corner.lives);
        lives.iter().sum()
    }

    /// How many corners each spot has, by its name.
    pub fn corner_counts(&self) -> Vec<u8> {
        let mut counts = vec![0; self.fresh.into()];
        self.corners.iter().for_each(|corner| counts[usize::from(corner.spot)] += 1);
        counts
    }
}
