//! Reduces one region and puts it in canonical form.

use crate::region::{END, FIRST_LABEL, ONE, Region, Symbol, TWO, boundaries, is_label};
use napkin_search::intern::mix;
use std::cmp::Ordering;
use std::ops::Range;

/// In a shape's code, a spot shared with another region.
pub const PORT: u16 = 3;
/// In a shape's code, `INNER + d` is a spot met again `d` steps on. No name is needed, so
/// turning a boundary does not change it.
const INNER: u16 = PORT;
/// In a shape's code, `ACROSS + k` is the k-th spot to be met that lies on two of its boundaries.
const ACROSS: u16 = 1 << 14;

#[derive(Clone, Copy)]
struct Cell {
    code: u16,
    label: Symbol,
}

/// One way round a region: every boundary at its least rotation, and the boundaries sorted.
#[derive(Default)]
struct Arrangement {
    cells: Vec<Cell>,
    spans: Vec<Range<usize>>,
}

impl Arrangement {
    fn clear(&mut self) {
        self.cells.clear();
        self.spans.clear();
    }

    fn settle(&mut self) {
        let cells = &mut self.cells;
        for span in &self.spans {
            let walk = &mut cells[span.clone()];
            walk.rotate_left(least_rotation(walk));
        }
        (self.spans).sort_unstable_by(|a, b| compare(&cells[a.clone()], &cells[b.clone()]));
    }

    fn walks(&self) -> impl Iterator<Item = &[Cell]> {
        self.spans.iter().map(|span| &self.cells[span.clone()])
    }

    fn mirror(&mut self, other: &Self) {
        self.clear();
        for walk in other.walks() {
            let start = self.cells.len();
            self.cells.extend(walk.iter().rev().map(|&Cell { code, label }| {
                let code = if INNER < code && code < ACROSS {
                    2 * INNER + walk.len() as u16 - code
                } else {
                    code
                };
                Cell { code, label }
            }));
            self.spans.push(start..self.cells.len());
        }
    }

    /// Marks the spots on two boundaries, which so far look like ports, and counts them.
    fn mark_across(&mut self) -> u16 {
        let mut count = 0;
        for at in 0..self.cells.len() {
            let Cell { code, label } = self.cells[at];
            let is_mate = |cell: &Cell| code == PORT && cell.label == label;
            if let Some(mate) = self.cells[..at].iter().position(is_mate) {
                (self.cells[at].code, self.cells[mate].code) = (ACROSS, ACROSS);
                count += 1;
            }
        }
        count
    }

    /// Makes one boundary of all, with one corner for each spot.
    fn merge(&mut self) {
        let mut met = Vec::new();
        self.cells.retain_mut(|cell| {
            let is_second = cell.code > PORT && met.contains(&cell.label);
            if cell.code > PORT {
                met.push(cell.label);
                cell.code = TWO;
            }
            !is_second
        });
        self.spans.truncate(1);
        self.spans[0].end = self.cells.len();
    }

    /// Takes each boundary the lesser way round. `spare` is a buffer.
    fn orient_each(&mut self, spare: &mut Self) {
        spare.mirror(self);
        for span in &self.spans {
            let [own, mirrored] = [&mut self.cells, &mut spare.cells].map(|cells| {
                let walk = &mut cells[span.clone()];
                walk.rotate_left(least_rotation(walk));
                walk
            });
            if compare(mirrored, own).is_lt() {
                own.copy_from_slice(mirrored);
            }
        }
    }

    fn ports(&self) -> impl Iterator<Item = Symbol> {
        let cells = self.walks().flatten();
        cells.filter(|cell| cell.code == PORT).map(|cell| cell.label)
    }
}

fn compare(a: &[Cell], b: &[Cell]) -> Ordering {
    let codes = || a.iter().map(|cell| cell.code).cmp(b.iter().map(|cell| cell.code));
    b.len().cmp(&a.len()).then_with(codes)
}

fn least_rotation(walk: &[Cell]) -> usize {
    let code = |at: usize| walk[if at < walk.len() { at } else { at - walk.len() }].code;
    let mut best = 0;
    for start in 1..walk.len() {
        let difference = (0..walk.len()).find(|step| code(start + step) != code(best + step));
        if difference.is_some_and(|step| code(start + step) < code(best + step)) {
            best = start;
        }
    }
    best
}

/// The canonical form of the region last traced, and the buffers that find it.
#[derive(Default)]
pub struct RegionForm {
    /// The count of untouched spots, then each boundary and an [`END`], then the genus if there is one.
    pub code: Vec<u16>,
    /// The region's labels for the code's ports.
    pub ports: Vec<Symbol>,
    pub lives: u16,
    /// Whether the region is its own mirror image.
    symmetric: bool,
    forward: Arrangement,
    backward: Arrangement,
}

impl RegionForm {
    pub fn set(&mut self, region: &Region) {
        self.forward.clear();
        self.lives = 3 * region.untouched;
        for walk in region.boundaries() {
            self.add_boundary(walk);
        }
        let across = self.forward.mark_across();
        self.lives -= across;
        // With three lives or fewer, any two can be joined and the third then meets the new spot,
        // however the spots lie and on whatever surface.
        let genus = if self.lives <= 3 { 0 } else { region.genus };
        if self.lives <= 3 && self.forward.spans.len() > 1 {
            self.forward.merge();
        } else if genus < 0 {
            // A trip through a cross-cap reverses one boundary alone.
            self.forward.orient_each(&mut self.backward);
        }
        self.forward.settle();
        self.backward.mirror(&self.forward);
        self.backward.settle();

        let walks = self.forward.walks().zip(self.backward.walks());
        let order = walks.map(|(a, b)| compare(a, b)).find(|order| order.is_ne());
        self.symmetric = order.is_none() && across == 0;
        if order == Some(Ordering::Greater) {
            std::mem::swap(&mut self.forward, &mut self.backward);
        }
        self.code.clear();
        self.ports.clear();
        self.code.push(region.untouched);
        let mut met = Vec::new();
        for walk in self.forward.walks() {
            for cell in walk {
                met.extend(
                    (cell.code == ACROSS && !met.contains(&cell.label)).then_some(cell.label),
                );
                let name = met.iter().position(|&label| label == cell.label).unwrap_or(0);
                self.code.push(cell.code + name as u16);
                if cell.code == PORT {
                    self.ports.push(cell.label);
                }
            }
            self.code.push(END);
        }
        self.code.extend((genus != 0).then_some(genus.cast_unsigned()));
    }

    /// The ports as the mirror image has them, if it has the same code.
    pub fn mirrored_ports(&self) -> Option<impl Iterator<Item = Symbol>> {
        self.symmetric.then(|| self.backward.ports())
    }

    fn add_boundary(&mut self, mut walk: &[Symbol]) {
        let cells = &mut self.forward.cells;
        let start = cells.len();
        // A spot met twice in a row has nothing between its two corners, so one corner will do.
        let mut wraps = false;
        if let [first, .., last] = *walk
            && first == last
            && is_label(first)
        {
            (walk, wraps) = (&walk[1..walk.len() - 1], true);
        }
        for &label in walk {
            let here = cells.len() - start;
            let mut code = label.min(PORT);
            let earlier =
                is_label(label).then(|| cells[start..].iter().position(|cell| cell.label == label));
            match earlier.flatten() {
                Some(there) if there + 1 == here => {
                    cells[start + there].code = TWO;
                    continue;
                }
                Some(there) => {
                    cells[start + there].code = INNER + (here - there) as u16;
                    // Counted backwards until the boundary's length is known.
                    code = ((here - there) as u16).wrapping_neg();
                }
                None => self.lives += 1 + u16::from(label == ONE),
            }
            cells.push(Cell { code, label });
        }
        if wraps {
            self.lives += 1;
            cells.push(Cell { code: TWO, label: TWO });
        }
        let len = (cells.len() - start) as u16;
        for cell in cells[start..].iter_mut().filter(|cell| cell.code.cast_signed() < 0) {
            cell.code = cell.code.wrapping_add(INNER + len);
        }
        self.forward.spans.push(start..cells.len());
    }
}

/// The boundaries in a code.
pub fn symbols(code: &[u16]) -> &[u16] {
    &code[1..code.len() - usize::from(genus(code) != 0)]
}

/// The genus in a code. Where there is none, the code ends with an [`END`], which is 0.
pub fn genus(code: &[u16]) -> i16 {
    code[1..].last().map_or(0, |last| last.cast_signed())
}

/// A hash of part of a code, the same on every machine and in every run.
pub fn hash(code: &[u16]) -> u64 {
    let step =
        |hash: u64, &code: &u16| (hash + u64::from(code) + 1).wrapping_mul(0x01f3_7a4b_6d95) >> 1;
    mix(code.iter().fold(0, step))
}

/// Writes a shape's code out as a region. Port `i` gets label `FIRST_LABEL + i`, and the spots met
/// twice get the labels after those. Returns the first label left free.
pub fn expand(code: &[u16], region: &mut Region) -> Symbol {
    region.clear();
    (region.untouched, region.genus) = (code[0], genus(code));
    let mut across = Vec::new();
    let mut next_port = FIRST_LABEL;
    let mut next_inner =
        FIRST_LABEL + symbols(code).iter().filter(|&&code| code == PORT).count() as u16;
    let take = |next: &mut Symbol| std::mem::replace(next, *next + 1);
    for walk in boundaries(symbols(code)) {
        let start = region.symbols.len();
        for (at, &code) in walk.iter().enumerate() {
            let symbol = match code {
                ONE | TWO => code,
                PORT => take(&mut next_port),
                ACROSS.. => {
                    across.resize_with(across.len().max(usize::from(code - ACROSS) + 1), || {
                        take(&mut next_inner)
                    });
                    across[usize::from(code - ACROSS)]
                }
                _ => match (at + usize::from(code - INNER)).checked_sub(walk.len()) {
                    Some(earlier) => region.symbols[start + earlier],
                    None => take(&mut next_inner),
                },
            };
            region.symbols.push(symbol);
        }
        region.symbols.push(END);
    }
    next_inner
}
