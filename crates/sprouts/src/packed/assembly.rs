//! Shapes with their ports paired up: a position on its way to or from the keys of its lands.

use super::shapes::{Edit, Piece, ShapeId, ShapeMove, Shapes};
use crate::equivalence::rule::Rule;
use crate::region::{FIRST_LABEL, Region, is_label};
use smallvec::SmallVec;
use std::ops::Range;

/// A shape in an assembly, with copies of what is most often asked of it. Its ports are a run of
/// the assembly's *slots*.
#[derive(Clone, Copy)]
pub struct Placed {
    pub shape: ShapeId,
    pub fingerprint: u32,
    /// A bit for each of its labels, modulo 64.
    pub spots: u64,
    pub lives: u16,
    has_simpler: bool,
    /// Whether the region is unchanged since its sum was simplified.
    pub is_simplified: bool,
    start: u16,
    len: u16,
}

impl Placed {
    #[inline]
    pub fn slots(&self) -> Range<usize> {
        usize::from(self.start)..usize::from(self.start) + usize::from(self.len)
    }
}

/// Hears of each rule that simplifies an assembly. `()` does not listen.
pub trait Observer {
    fn will_apply(&mut self, _rule: &Rule, _to: &Assembly) {}
}

impl Observer for () {}

#[derive(Clone, Default)]
pub struct Assembly {
    pub regions: Vec<Placed>,
    /// A label for each slot. Slots with the same label are the two sides of one spot.
    /// Slots that belong to no region any more are left in place.
    pub labels: Vec<u16>,
    /// Every label is below this.
    pub label_count: u16,
}

impl Assembly {
    fn clear(&mut self) {
        self.regions.clear();
        self.labels.clear();
        self.label_count = 0;
    }

    /// A shape whose ports are the slots from `start` on.
    #[inline]
    fn placed(&self, id: ShapeId, start: usize, shapes: &Shapes) -> Placed {
        let shape = shapes.get(id);
        let labels = &self.labels[start..][..shape.ports.into()];
        Placed {
            shape: id,
            fingerprint: shape.fingerprint,
            spots: labels.iter().fold(0, |spots, label| spots | 1 << (label % 64)),
            lives: shape.lives,
            has_simpler: shape.has_simpler,
            is_simplified: false,
            start: start as u16,
            len: shape.ports,
        }
    }

    #[inline]
    pub fn place(&mut self, shape: ShapeId, labels: impl Iterator<Item = u16>, shapes: &Shapes) {
        let start = self.labels.len();
        self.labels.extend(labels);
        self.regions.push(self.placed(shape, start, shapes));
    }

    fn count_labels(&mut self) {
        self.label_count = self.labels.iter().max().map_or(0, |last| last + 1);
    }

    /// Becomes these regions, reduced.
    pub fn set_regions(&mut self, regions: &[Region], shapes: &Shapes) {
        self.clear();
        let mut labels = Vec::new();
        for region in regions {
            let shape = shapes.intern(region, &mut labels);
            self.place(shape, labels.iter().copied(), shapes);
        }
        self.count_labels();
        self.remove_dead_regions(shapes);
    }

    pub fn to_regions(&self, shapes: &Shapes) -> Vec<Region> {
        let mut next_label = FIRST_LABEL + self.label_count;
        let write = |placed: &Placed| {
            let mut region = Region::default();
            let inner = shapes.expand(placed.shape, &mut region) - FIRST_LABEL - placed.len;
            for symbol in region.symbols.iter_mut().filter(|symbol| is_label(**symbol)) {
                let index = *symbol - FIRST_LABEL;
                *symbol = match self.labels[placed.slots()].get(usize::from(index)) {
                    Some(label) => FIRST_LABEL + label,
                    None => next_label + index - placed.len,
                };
            }
            next_label += inner;
            region
        };
        self.regions.iter().map(write).collect()
    }

    /// Becomes the land with this key: for each region its shape, then its ports' labels.
    pub fn set_key(&mut self, key: &[u8], shapes: &Shapes) {
        self.clear();
        self.append_key(key, shapes);
    }

    /// Adds the lands of a key, with new labels.
    #[inline]
    pub fn append_key(&mut self, mut key: &[u8], shapes: &Shapes) {
        let first = self.label_count;
        while !key.is_empty() {
            let shape = read_number(&mut key);
            let labels = (0..shapes.get(shape).ports).map(|_| first + read_number(&mut key) as u16);
            self.place(shape, labels, shapes);
        }
        self.count_labels();
    }

    /// Becomes `parent` after a move in one of its regions.
    #[inline]
    pub fn set_child(&mut self, parent: &Self, region: usize, mv: &ShapeMove, shapes: &Shapes) {
        self.copy(parent);
        let old = &parent.labels[self.regions.swap_remove(region).slots()];
        for port in mv.used_ports() {
            self.edit(old[port], Edit::Use, shapes);
        }
        for piece in mv.pieces {
            let label = |&origin: &u16| match old.get(usize::from(origin)) {
                Some(&label) => label,
                None => parent.label_count + origin - old.len() as u16,
            };
            self.place(piece.shape, shapes.origins(piece).iter().map(label), shapes);
        }
        // Each spot between the two pieces is a port of the last.
        self.label_count += self.regions[self.regions.len() - 1].len;
        self.remove_dead_regions(shapes);
    }

    /// Becomes `parent` without one of its regions, which uses up its shared spots as it goes.
    pub fn set_without(&mut self, parent: &Self, region: usize, shapes: &Shapes) {
        self.copy(parent);
        for slot in self.regions.swap_remove(region).slots() {
            self.edit(parent.labels[slot], Edit::Use, shapes);
        }
        self.remove_dead_regions(shapes);
    }

    /// Becomes `parent` without one of its shared spots.
    #[cfg(any(test, feature = "training"))]
    pub fn set_without_spot(&mut self, parent: &Self, label: u16, shapes: &Shapes) {
        self.copy(parent);
        (0..2).for_each(|_side| self.edit(label, Edit::Use, shapes));
        self.remove_dead_regions(shapes);
    }

    /// Becomes the regions of `parent` whose bits are set.
    #[inline]
    pub fn set_subset(&mut self, parent: &Self, regions: u64) {
        self.copy(parent);
        self.keep(regions);
    }

    /// Puts the part with this [key](super::parts::PartKeys) in the place of some regions.
    #[inline]
    pub fn replace_part(&mut self, regions: u64, port: u16, mut key: &[u8], shapes: &Shapes) {
        self.keep(!regions);
        let (_outside, _its_label) = (read_number(&mut key), read_number(&mut key));
        let before = self.label_count - 1;
        while !key.is_empty() {
            let shape = read_number(&mut key);
            let labels = (0..shapes.get(shape).ports).map(|_| match read_number(&mut key) {
                0 => port,
                own => before + own as u16,
            });
            self.place(shape, labels, shapes);
        }
        self.count_labels();
    }

    #[inline]
    fn keep(&mut self, mut regions: u64) {
        self.regions.retain(|_| {
            let is_kept = regions & 1 == 1;
            regions >>= 1;
            is_kept
        });
    }

    pub fn is_simplest(&self) -> bool {
        !self.regions.iter().any(|placed| placed.has_simpler)
    }

    /// Puts the simplest equivalent in the place of each region. Returns the heap that this adds.
    #[inline]
    pub fn simplify(&mut self, shapes: &Shapes, observer: &mut impl Observer) -> u8 {
        let mut total = 0;
        for index in 0..self.regions.len() {
            if self.regions[index].has_simpler {
                let (piece, rule) = shapes.simpler(self.regions[index].shape);
                observer.will_apply(rule, self);
                self.replace(index, piece, shapes);
                total ^= rule.heap;
            }
        }
        total
    }

    /// Calls `visit` with each land's regions, which it puts side by side. Beyond 64 labels it may
    /// take two lands for one, so this is only good for guesses.
    #[inline]
    pub fn group_lands(&mut self, mut visit: impl FnMut(&[Placed]) -> bool) {
        let mut rest = &mut self.regions[..];
        while let Some(first) = rest.first() {
            let (mut spots, mut joined, mut next) = (first.spots, 1, 1);
            while next < rest.len() {
                if rest[next].spots & spots == 0 {
                    next += 1;
                } else {
                    spots |= rest[next].spots;
                    rest.swap(joined, next);
                    joined += 1;
                    next = joined;
                }
            }
            let (land, others) = rest.split_at_mut(joined);
            if !visit(land) {
                return;
            }
            rest = others;
        }
    }

    /// Moves the lands that pass a test to `taken`, [grouped roughly](Self::group_lands). Returns
    /// whether any did.
    #[inline]
    pub fn extract(&mut self, test: impl Fn(&[Placed]) -> bool, taken: &mut Self) -> bool {
        let mut kept = SmallVec::<[Placed; 12]>::new();
        taken.regions.clear();
        self.group_lands(|land| {
            if test(land) {
                taken.regions.extend_from_slice(land)
            } else {
                kept.extend_from_slice(land)
            }
            true
        });
        if !taken.regions.is_empty() {
            taken.labels.clone_from(&self.labels);
            taken.label_count = self.label_count;
            self.regions.clear();
            self.regions.extend_from_slice(&kept);
        }
        !taken.regions.is_empty()
    }

    #[inline]
    pub fn copy(&mut self, other: &Self) {
        self.regions.clone_from(&other.regions);
        self.labels.clone_from(&other.labels);
        self.label_count = other.label_count;
    }

    /// The region that holds `label`, other than `except`, and its port there.
    #[inline]
    pub fn holder(&self, label: u16, except: usize) -> Option<(usize, usize)> {
        self.regions.iter().enumerate().find_map(|(index, placed)| {
            if placed.spots >> (label % 64) & 1 == 0 || index == except {
                return None;
            }
            Some((index, self.labels[placed.slots()].iter().position(|&own| own == label)?))
        })
    }

    /// Applies an edit to the region that holds `label`, if one still does.
    #[inline]
    fn edit(&mut self, label: u16, edit: Edit, shapes: &Shapes) {
        if let Some((index, port)) = self.holder(label, usize::MAX) {
            self.replace(index, shapes.edit(self.regions[index].shape, port, edit), shapes);
        }
    }

    /// A piece has no more ports than its parent, so it ends up in the parent's slots.
    #[inline]
    fn replace(&mut self, index: usize, piece: Piece, shapes: &Shapes) {
        let (old, spare) = (self.regions[index].slots().start, self.labels.len());
        for &origin in shapes.origins(piece) {
            self.labels.push(self.labels[old + usize::from(origin)]);
        }
        for at in spare..self.labels.len() {
            self.labels[old + at - spare] = self.labels[at];
        }
        self.labels.truncate(spare);
        self.regions[index] = self.placed(piece.shape, old, shapes);
    }

    /// Removes regions with no move. Sealing costs no life, so it kills no further region.
    #[inline]
    fn remove_dead_regions(&mut self, shapes: &Shapes) {
        for index in (0..self.regions.len()).rev() {
            if self.regions[index].lives < 2 {
                for slot in self.regions.swap_remove(index).slots() {
                    self.edit(self.labels[slot], Edit::Seal, shapes);
                }
            }
        }
    }
}

/// The lives of a land's spots. A shared spot is counted once.
#[inline]
pub fn lives(regions: &[Placed]) -> u16 {
    let half_lives = |placed: &Placed| 2 * placed.lives - placed.slots().len() as u16;
    regions.iter().map(half_lives).sum::<u16>() / 2
}

/// The sum of the regions' hashes. Equal lands have equal fingerprints, and others seldom do.
#[inline]
pub fn fingerprint(regions: &[Placed]) -> u32 {
    regions.iter().fold(0, |fingerprint, placed| fingerprint.wrapping_add(placed.fingerprint))
}

/// Seven bits to a byte, the top bit saying that more follow.
#[inline]
pub fn write_number(mut number: u32, key: &mut Vec<u8>) {
    while number >= 0x80 {
        key.push(number as u8 | 0x80);
        number >>= 7;
    }
    key.push(number as u8);
}

#[inline]
pub fn read_number(key: &mut &[u8]) -> u32 {
    let (mut number, mut shift) = (0, 0);
    while let Some(&byte) = key.split_off_first() {
        number |= u32::from(byte & 0x7f) << shift;
        shift += 7;
        if byte < 0x80 {
            break;
        }
    }
    number
}
