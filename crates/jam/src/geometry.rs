//! A finite piece of a lattice: its sides and its rim, with its sites, cells and edges numbered.

use crate::Lattice;
use crate::board::Board;
use crate::lattice::{MOST_DIMENSIONS, Offset};
use serde::Serialize;
use std::fmt::{self, Display};
use std::str::FromStr;

/// What lies beyond the last cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Boundary {
    /// The first ones.
    #[default]
    Periodic,
    /// A rim that is not drawn, as on the usual paper board.
    Open,
    /// A rim that is drawn before the game starts.
    Drawn,
}

impl Boundary {
    /// Every kind.
    pub const ALL: [Self; 3] = [Self::Periodic, Self::Open, Self::Drawn];

    /// Its name, in lower case.
    pub fn name(self) -> &'static str {
        ["periodic", "open", "drawn"][self as usize]
    }

    /// The kind of this name, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|own| own.name().eq_ignore_ascii_case(name))
    }
}

/// The sites along each axis, as in `30x20`. One number stands for all axes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    sides: [usize; MOST_DIMENSIONS],
    given: usize,
}

impl Size {
    /// As many as were given.
    pub fn sides(&self) -> &[usize] {
        &self.sides[..self.given]
    }

    /// Its one side, unless it is oblong.
    pub fn side(&self) -> Option<usize> {
        self.sides().iter().all(|&side| side == self.sides[0]).then_some(self.sides[0])
    }
}

impl From<usize> for Size {
    fn from(side: usize) -> Self {
        Self { sides: [side; MOST_DIMENSIONS], given: 1 }
    }
}

impl FromStr for Size {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const EXPECTED: &str = "expected a side, or one for each of up to four axes, as in 30x20";
        let sides = text.split(['x', 'X', '×']).map(|side| side.trim().parse());
        let sides: Vec<usize> = sides.collect::<Result<_, _>>().map_err(|_| EXPECTED)?;
        let mut size = Self { given: sides.len(), ..sides[0].into() };
        size.sides.get_mut(..sides.len()).ok_or(EXPECTED)?.copy_from_slice(&sides);
        Ok(size)
    }
}

/// Sides as in `30x20`, or one side if all are equal.
pub fn in_words(sides: &[usize]) -> String {
    let is_oblong = sides.iter().any(|&side| side != sides[0]);
    let shown = if is_oblong { sides } else { &sides[..1] };
    Vec::from_iter(shown.iter().map(usize::to_string)).join("x")
}

impl Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&in_words(self.sides()))
    }
}

/// The first axis varies fastest. The cells of a site are side by side, and so are its links.
#[derive(Clone, Copy, Debug)]
pub struct Geometry {
    pub lattice: Lattice,
    pub size: Size,
    pub boundary: Boundary,
}

/// One end of an edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct End {
    pub cell: usize,
    pub slot: usize,
}

impl Geometry {
    /// One for each of the lattice's dimensions.
    pub fn sides(&self) -> &[usize] {
        &self.size.sides[..self.lattice.dimensions()]
    }

    pub fn sites(&self) -> usize {
        self.sides().iter().product()
    }

    pub fn cells(&self) -> usize {
        self.sites() * self.lattice.unit_cell().cells()
    }

    /// The links that would wrap round. A rim cuts each into two edges.
    fn cut_links(&self) -> usize {
        let whole = |offset: Offset| -> usize {
            self.sides()
                .iter()
                .zip(offset)
                .map(|(side, step)| side.saturating_sub(step.unsigned_abs()))
                .product()
        };
        let links =
            self.lattice.unit_cell().links.iter().filter(|_| self.boundary != Boundary::Periodic);
        links.map(|link| self.sites() - whole(link.offset)).sum()
    }

    pub fn rim_edges(&self) -> usize {
        2 * self.cut_links()
    }

    pub fn edges(&self) -> usize {
        self.sites() * self.lattice.unit_cell().links.len() + self.cut_links()
    }

    /// Whether it is so narrow that an edge wraps round to its own cell.
    pub fn has_loop(&self) -> bool {
        let mut links = self.lattice.unit_cell().links.iter();
        links.any(|link| link.from == link.to && self.site(link.offset) == Some(0))
    }

    /// What a step adds to a site's number, away from the rim.
    pub fn stride(&self, offset: Offset) -> isize {
        let axes = self.sides().iter().zip(offset).rev();
        axes.fold(0, |sum, (&side, step)| sum * side as isize + step)
    }

    pub fn place(&self, mut site: usize) -> Offset {
        let mut place = Offset::default();
        for (coordinate, side) in place.iter_mut().zip(self.sides()) {
            (*coordinate, site) = ((site % side) as isize, site / side);
        }
        place
    }

    /// `None` beyond a rim.
    fn wrap(&self, coordinate: isize, side: usize) -> Option<usize> {
        let wrapped = || {
            (self.boundary == Boundary::Periodic)
                .then(|| coordinate.rem_euclid(side as isize) as usize)
        };
        usize::try_from(coordinate).ok().filter(|&own| own < side).or_else(wrapped)
    }

    /// `None` beyond a rim.
    pub fn site(&self, place: Offset) -> Option<usize> {
        self.sides()
            .iter()
            .zip(place)
            .rev()
            .try_fold(0, |site, (&side, at)| Some(site * side + self.wrap(at, side)?))
    }

    /// The other end of the same edge, unless that is outside.
    pub fn across(&self, End { cell, slot }: End) -> Option<End> {
        let unit = self.lattice.unit_cell();
        let slot = unit.slots[cell % unit.cells()][slot];
        let (site, mut stride) = (cell / unit.cells(), 1);
        let mut other = site;
        for (&side, step) in self.size.sides.iter().zip(slot.offset).take(unit.dimensions) {
            if step != 0 {
                let from = site / stride % side;
                other = other - from * stride + self.wrap(from as isize + step, side)? * stride;
            }
            stride *= side;
        }
        Some(End { cell: other * unit.cells() + slot.to, slot: slot.mate })
    }

    /// One end of each edge, in their order: each site's links, and then the rest of the rim.
    pub fn ends(&self) -> Vec<End> {
        let (unit, z) = (self.lattice.unit_cell(), self.lattice.z());
        let (mut ends, mut rest) =
            (vec![End { cell: 0, slot: 0 }; self.sites() * unit.links.len()], Vec::new());
        for end in (0..self.cells()).flat_map(|cell| (0..z).map(move |slot| End { cell, slot })) {
            match unit.slots[end.cell % unit.cells()][end.slot].owned {
                Some(link) => ends[end.cell / unit.cells() * unit.links.len() + link] = end,
                None => rest.extend(self.across(end).is_none().then_some(end)),
            }
        }
        ends.append(&mut rest);
        ends
    }

    /// The same cells and edges as a plain graph. A drawn rim is drawn, and what that gives away is taken.
    pub fn board(&self) -> Board {
        let sides = Vec::from_iter(
            self.ends()
                .into_iter()
                .map(|end| [Some(end), self.across(end)].map(|end| Some(end?.cell))),
        );
        let mut board = Board::new(self.cells(), sides.iter().copied());
        if self.boundary == Boundary::Drawn {
            (0..sides.len())
                .filter(|&edge| sides[edge][1].is_none())
                .for_each(|edge| _ = board.draw(edge));
            board.take_all();
        }
        board
    }
}
