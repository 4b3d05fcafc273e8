//! Looks for an isomorphism by trying every pairing of cells that has not yet gone wrong.

use super::Cell;

pub fn exists(pattern: &[Cell], figure: &[Cell]) -> bool {
    let (images, reversed) = (Vec::with_capacity(figure.len()), vec![None; pattern.len()]);
    pattern.len() == figure.len() && Matching { pattern, figure, images, reversed }.complete()
}

struct Matching<'a> {
    pattern: &'a [Cell],
    figure: &'a [Cell],
    /// The figure's cell for each of the pattern's first few.
    images: Vec<u16>,
    /// Whether each group of the pattern is reversed, once that has made a difference.
    reversed: Vec<Option<bool>>,
}

impl Matching<'_> {
    /// Pairs off the rest of the cells, or else leaves everything as it was.
    fn complete(&mut self) -> bool {
        let Some(&cell) = self.pattern.get(self.images.len()) else { return true };
        let (group, [_, next, previous]) = (usize::from(cell.group), cell.links);
        let before = self.reversed[group];
        let directions: &[_] = match before {
            None if next != previous => &[Some(false), Some(true)],
            _ => &[before],
        };
        let mut tried = Vec::new();
        for (index, &image) in (0..).zip(self.figure) {
            if image.colour != cell.colour
                || !self.may_pair(cell, index, image)
                || !tried.is_empty() && self.role(image).is_some_and(|role| tried.contains(&role))
            {
                continue;
            }
            self.images.push(index);
            for &reversed in directions {
                self.reversed[group] = reversed;
                if self.keeps_links(cell, image, reversed == Some(true)) && self.complete() {
                    return true;
                }
            }
            self.images.pop();
            tried.extend(self.role(image));
        }
        self.reversed[group] = before;
        false
    }

    /// Free cells with one role, such as the ends of parallel strings, fail or succeed alike.
    /// A cell has one if it and its free mate are each a cycle by themselves.
    fn role(&self, cell: Cell) -> Option<[u16; 5]> {
        let [mate_index, next, _] = cell.links;
        let mate = self.figure[usize::from(mate_index)];
        let is_simple = next == mate.links[0] && mate.links[1] == mate_index;
        (is_simple && !self.images.contains(&mate_index)).then_some([
            cell.label,
            cell.group,
            mate.label,
            mate.group,
            (next == mate_index).into(),
        ])
    }

    /// Labels must agree, and both cells and groups must be paired one to one.
    fn may_pair(&self, cell: Cell, index: u16, image: Cell) -> bool {
        let is_in_group = |&other: &u16| self.figure[usize::from(other)].group == image.group;
        let keeps_group = match self.images.get(usize::from(cell.group)) {
            Some(first_of_group) => is_in_group(first_of_group),
            None => !self.images.iter().any(is_in_group),
        };
        keeps_group && cell.label == image.label && !self.images.contains(&index)
    }

    /// Links run both ways, so each is tested when the later of its ends is paired.
    fn keeps_links(&self, cell: Cell, image: Cell, is_reversed: bool) -> bool {
        let [mate, next, previous] = image.links;
        let links = if is_reversed { [mate, previous, next] } else { image.links };
        (cell.links.iter().zip(links)).all(|(&own, theirs)| {
            self.images.get(usize::from(own)).is_none_or(|&image| image == theirs)
        })
    }
}
