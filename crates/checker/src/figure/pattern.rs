//! A figure laid out for matching against others, and for keeping.

use super::{Cell, Figure, matching};

/// A figure's cells in the order in which to match them. A group is named by its first cell.
pub struct Pattern(Vec<Cell>);

impl Pattern {
    pub fn of(figure: &Figure) -> Self {
        let (cells, order) = (&figure.cells, order(&figure.cells));
        let mut places = vec![0; cells.len()];
        (0..).zip(&order).for_each(|(place, &at)| places[at] = place);
        let renumbered = order.iter().map(|&at| cells[at]).map(|cell| {
            let group = order.iter().take_while(|&&at| cells[at].group != cell.group).count();
            let links = cell.links.map(|link| places[usize::from(link)]);
            Cell { group: group as u16, links, ..cell }
        });
        Self(renumbered.collect())
    }

    /// Whether it is the pattern of a figure isomorphic to this one.
    pub fn fits(&self, figure: &Figure) -> bool {
        matching::exists(&self.0, &figure.cells)
    }

    /// Appends its numbers as characters, since UTF-8 takes only a byte for a small one.
    pub fn pack(&self, text: &mut String) {
        for &Cell { label, group, links: [mate, next, previous], colour } in &self.0 {
            let numbers = [label, group, mate, next, previous, colour];
            let character = |number: u16| char::from_u32(number.into());
            text.extend(numbers.map(|n| character(n).expect("limits keep numbers below 0xd800")));
        }
    }

    pub fn unpack(text: &str) -> Self {
        let mut numbers = text.chars().map(|character| character as u16);
        let mut cells = Vec::with_capacity(text.len() / 6);
        while let Some(label) = numbers.next() {
            let [group, mate, next, previous, colour] =
                [(); 5].map(|()| numbers.next().unwrap_or(0));
            cells.push(Cell { label, group, links: [mate, next, previous], colour });
        }
        Self(cells)
    }
}

/// Any order gives the same verdicts. This one lets a wrong choice fail soon: it spreads out from
/// a rare colour, and leaves to the end the cells that can be exchanged most freely.
fn order(cells: &[Cell]) -> Vec<usize> {
    const UNLINKED: usize = 1 << 18;
    const ALONE: usize = 1 << 17;
    const ELSEWHERE: usize = 1 << 16;
    let freedom = |(at, cell): (usize, &Cell)| {
        let alike = cells.iter().filter(|other| other.colour == cell.colour).count();
        UNLINKED | (ALONE * usize::from(cell.links == [at as u16; 3])) | ELSEWHERE | alike
    };
    let mut freedoms = Vec::from_iter(cells.iter().enumerate().map(freedom));
    let mut order = Vec::from_iter(0..cells.len());
    for placed in 0..order.len() {
        let next = (placed..order.len()).min_by_key(|&place| freedoms[order[place]]);
        order.swap(placed, next.unwrap_or(placed));
        let Cell { links, group, .. } = cells[order[placed]];
        links.iter().for_each(|&link| freedoms[usize::from(link)] &= !UNLINKED);
        if freedoms[order[placed]] & ELSEWHERE != 0 {
            let same_group =
                cells.iter().zip(&mut freedoms).filter(|(cell, _)| cell.group == group);
            same_group.for_each(|(_, freedom)| *freedom &= !ELSEWHERE);
        }
    }
    order
}
