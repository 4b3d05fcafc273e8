//! The structure of a position without its names, and the test of whether two are the same.
//!
//! A *figure* is a set of labelled *cells*. They lie on cycles, the cycles lie in groups, and a
//! cell may have a mate. Two figures are *isomorphic* if their cells can be paired off in a way
//! that keeps all this, except that a group may have all its cycles reversed.
//!
//! | Game | Cell | Cycle | Group | Mate |
//! |---|---|---|---|---|
//! | Sprouts | A corner | A boundary | A region | The spot's other corner |
//! | Strings and coins | An end of a chain | That end alone | A junction | The other end |
//!
//! Colours and fingerprints are hashes that isomorphic figures share. They only narrow a search.

mod matching;
mod pattern;
#[cfg(test)]
mod tests;

pub use pattern::Pattern;

const ROUNDS: usize = 3;

#[derive(Clone, Copy)]
struct Cell {
    label: u16,
    group: u16,
    /// The indexes of its mate (itself, if it has none), and of the next and previous cells.
    links: [u16; 3],
    colour: u16,
}

/// A figure being put together.
pub struct FigureBuilder {
    cells: Vec<Cell>,
    colours: Vec<u64>,
    /// The first cell with each name.
    named: Vec<Option<u16>>,
}

impl FigureBuilder {
    pub fn new(names: usize) -> Self {
        let (cells, colours) = (Vec::with_capacity(64), Vec::with_capacity(64));
        Self { cells, colours, named: vec![None; names] }
    }

    /// Adds cells, each a label and a name, as one cycle. Two cells with one name are mates.
    pub fn add_cycle(&mut self, group: u16, cycle: impl ExactSizeIterator<Item = (u16, u16)>) {
        let (first, end) = (self.cells.len() as u16, (self.cells.len() + cycle.len()) as u16);
        for (at, (label, name)) in (first..).zip(cycle) {
            let mate = *self.named[usize::from(name)].get_or_insert(at);
            let next = if at + 1 == end { first } else { at + 1 };
            let previous = if at == first { end - 1 } else { at - 1 };
            self.cells.push(Cell { label, group, links: [mate, next, previous], colour: 0 });
            self.cells[usize::from(mate)].links[0] = at;
            self.colours.push(u64::from(label) << 16 | u64::from(end - first));
        }
    }

    /// Colours each cell by its neighbours, in a few rounds of colour refinement.
    pub fn finish(self) -> Figure {
        let Self { mut cells, mut colours, .. } = self;
        for (at, (cell, colour)) in (0..).zip(cells.iter().zip(&mut colours)) {
            let is_near = cells[usize::from(cell.links[0])].group == cell.group;
            *colour = mix(*colour << 2 | u64::from(is_near) << 1 | u64::from(cell.links[0] == at));
        }
        let groups = cells.iter().map(|cell| usize::from(cell.group) + 1).max().unwrap_or(0);
        let (mut sums, mut finer) = (vec![0; groups], colours.clone());
        for _ in 0..ROUNDS {
            sums.fill(0);
            for (cell, &colour) in cells.iter().zip(&colours) {
                let sum = &mut sums[usize::from(cell.group)];
                *sum = colour.wrapping_add(*sum);
            }
            for ((cell, &own), finer) in cells.iter().zip(&colours).zip(&mut finer) {
                let [mate, next, previous] = cell.links.map(|link| colours[usize::from(link)]);
                let around = [mate, next.wrapping_add(previous), sums[usize::from(cell.group)]];
                *finer = mix(around.iter().fold(own, |all, one| all.rotate_left(17) ^ one));
            }
            std::mem::swap(&mut colours, &mut finer);
        }
        for (cell, colour) in cells.iter_mut().zip(&colours) {
            cell.colour = (colour >> 53) as u16;
        }
        Figure { cells, fingerprint: colours.into_iter().fold(0, u64::wrapping_add) }
    }
}

fn mix(value: u64) -> u64 {
    let product = u128::from(value ^ 0x2545_f491_4f6c_dd1d) * 0xd134_2543_de82_ef95;
    (product >> 64) as u64 ^ product as u64
}

#[derive(Clone)]
pub struct Figure {
    cells: Vec<Cell>,
    pub fingerprint: u64,
}

impl Figure {
    pub fn is_isomorphic(&self, other: &Self) -> bool {
        self.fingerprint == other.fingerprint && Pattern::of(self).fits(other)
    }
}
