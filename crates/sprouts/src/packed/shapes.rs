//! The table of shapes, with all that is worked out once for each. Threads share it.

use super::interner::{Bytes, Keyed, SharedInterner};
use super::moves::MoveGenerator;
use super::region_form::{self, PORT, RegionForm};
use super::{rule_table, symmetry};
use crate::encoding::Encoding;
use crate::equivalence::rule::Rule;
use crate::region::{END, FIRST_LABEL, ONE, Region, Symbol, TWO, boundaries};
use napkin_search::intern::mix;
use smallvec::SmallVec;
use std::cell::RefCell;
use std::sync::OnceLock;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU32, AtomicU64};

pub type ShapeId = u32;
pub type Origins = SmallVec<[u16; 8]>;

/// A region that came out of another: its shape, and where each of its ports came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Piece {
    pub shape: ShapeId,
    origins: u32,
}

/// What a move leaves of a shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ShapeMove {
    pub pieces: [Piece; 2],
    /// The ports that the line ends on, in order, and then `NO_PORT`.
    pub(super) used: [u16; 2],
}

pub const NO_PORT: u16 = u16::MAX;

impl ShapeMove {
    pub fn used_ports(&self) -> impl Iterator<Item = usize> {
        (self.used.into_iter().filter(|&port| port != NO_PORT)).map(usize::from)
    }

    /// Whether a symmetry takes the line's ends to earlier ports.
    #[inline]
    pub fn has_earlier_image(&self, symmetry: &[u16]) -> bool {
        let [a, b] = self.used.map(|port| *symmetry.get(usize::from(port)).unwrap_or(&NO_PORT));
        [a.min(b), a.max(b)] < self.used
    }
}

/// What can happen to a port from its far side.
#[derive(Clone, Copy)]
pub enum Edit {
    /// A line ends on the spot, and it dies.
    Use,
    /// The region there dies, and the spot is no longer shared.
    Seal,
}

pub struct Port {
    /// Equal for ports that a symmetry exchanges. It depends on the code alone, not on numbering.
    pub colour: u64,
    /// The ports before and after it on its boundary.
    pub beside: [u16; 2],
    /// The two halves of a [`Piece`] for each [`Edit`], or `UNKNOWN`.
    edits: [AtomicU64; 2],
}

const UNKNOWN: u64 = u64::MAX;

pub struct Shape {
    pub lives: u16,
    pub untouched: u16,
    /// Spots with one line.
    pub ones: u16,
    pub ports: u16,
    /// A hash of the code.
    pub fingerprint: u32,
    /// Whether a simpler shape can stand for it.
    pub has_simpler: bool,
    /// As [`RegionForm::code`].
    pub code: SmallVec<[u16; 12]>,
    pub encoding: OnceLock<Box<Encoding>>,
    /// Computed on first use, since most shapes are only ever fingerprinted.
    detail: OnceLock<Box<Detail>>,
}

pub struct Detail {
    pub ports: Box<[Port]>,
    symmetries: Box<[u16]>,
    pub(super) moves: OnceLock<Box<[ShapeMove]>>,
    /// The moves that last won in some land, the latest first. Each is its index plus 1, or 0.
    killers: [AtomicU32; KILLERS],
    simpler: OnceLock<(Piece, &'static Rule)>,
}

pub const KILLERS: usize = 4;

impl Detail {
    #[inline]
    pub fn killer(&self, age: usize) -> Option<u32> {
        self.killers[age].load(Relaxed).checked_sub(1)
    }

    /// Puts a move first among the killers.
    pub fn add_killer(&self, index: u32) {
        let mut newer = index + 1;
        for killer in &self.killers {
            let older = killer.load(Relaxed);
            killer.store(newer, Relaxed);
            if older == index + 1 {
                break;
            }
            newer = older;
        }
    }

    /// Orders of the ports that leave the shape as it is.
    #[inline]
    pub fn symmetries(&self) -> std::slice::ChunksExact<'_, u16> {
        self.symmetries.chunks_exact(self.ports.len().max(1))
    }
}

impl Shape {
    fn new(code: &[u16]) -> Self {
        let symbols = region_form::symbols(code);
        let count = |symbol| symbols.iter().filter(|&&code| code == symbol).count() as u16;
        let (ones, ports) = (count(ONE), count(PORT));
        let singles = ones + count(TWO) + ports;
        let pairs = (symbols.len() as u16 - count(END) - singles) / 2;
        let lives = 3 * code[0] + ones + singles + pairs;
        Self {
            lives,
            untouched: code[0],
            ones,
            ports,
            fingerprint: region_form::hash(code) as u32,
            has_simpler: rule_table::simpler(code, lives).is_some(),
            code: code.into(),
            encoding: OnceLock::new(),
            detail: OnceLock::new(),
        }
    }
}

impl Keyed for Shape {
    type Item = u16;

    fn key(&self) -> &[u16] {
        &self.code
    }
}

/// One thread's buffers.
#[derive(Default)]
pub struct Scratch {
    pub region: Region,
    pub form: RegionForm,
    pub generator: MoveGenerator,
    pub moves: Vec<ShapeMove>,
}

thread_local! {
    pub static SCRATCH: RefCell<Scratch> = RefCell::default();
}

#[derive(Default)]
pub struct Shapes {
    shapes: SharedInterner<Shape>,
    origins: SharedInterner<Origins>,
    pub bytes: Bytes,
}

impl Shapes {
    #[inline]
    pub fn get(&self, id: ShapeId) -> &Shape {
        self.shapes.get(id)
    }

    /// For each port of a piece, the port of its parent that it was. Numbers beyond the parent's
    /// ports are the spots that a move leaves between its two pieces.
    #[inline]
    pub fn origins(&self, piece: Piece) -> &[u16] {
        self.origins.get(piece.origins)
    }

    /// The shape of a region. `ports` becomes the region's labels for the shape's ports.
    pub fn intern(&self, region: &Region, ports: &mut Vec<Symbol>) -> ShapeId {
        SCRATCH.with_borrow_mut(|Scratch { form, .. }| {
            form.set(region);
            ports.clone_from(&form.ports);
            self.intern_code(&form.code)
        })
    }

    #[inline]
    pub fn intern_code(&self, code: &[u16]) -> ShapeId {
        self.shapes.intern(code, || {
            let shape = Shape::new(code);
            self.bytes.add_spilled(&shape.code);
            shape
        })
    }

    /// Writes a shape out as in [`region_form::expand`].
    pub fn expand(&self, id: ShapeId, region: &mut Region) -> Symbol {
        region_form::expand(&self.get(id).code, region)
    }

    #[inline]
    pub fn detail<'a>(&self, shape: &'a Shape) -> &'a Detail {
        shape.detail.get_or_init(|| self.work_out_detail(shape))
    }

    #[cold]
    fn work_out_detail(&self, shape: &Shape) -> Box<Detail> {
        let count = usize::from(shape.ports);
        let (mut symmetries, mut orbits) = (Vec::new(), Vec::new());
        if count > 1 {
            SCRATCH.with_borrow_mut(|Scratch { region, form, .. }| {
                region_form::expand(&shape.code, region);
                form.set(region);
                let index = |label| form.ports.iter().position(|&own| own == label);
                let index = |label| index(label).unwrap_or(0) as u16;
                let mirror = form.mirrored_ports().map(|labels| labels.map(index));
                symmetry::append(&shape.code, count, mirror, &mut symmetries);
            });
        }
        symmetry::orbits(&symmetries, count, &mut orbits);
        let mut ports = Vec::with_capacity(count);
        for walk in boundaries(region_form::symbols(&shape.code)) {
            let first = ports.len() as u16;
            let count = walk.iter().filter(|&&code| code == PORT).count() as u16;
            ports.extend((0..count).map(|at| Port {
                colour: mix(
                    u64::from(shape.fingerprint) << 16 | u64::from(orbits[usize::from(first + at)])
                ),
                beside: [at + count - 1, at + 1].map(|step| first + step % count),
                edits: [UNKNOWN; 2].map(AtomicU64::new),
            }));
        }
        for bytes in [size_of::<Detail>(), size_of_val(&*ports), size_of_val(&*symmetries)] {
            self.bytes.add(bytes);
        }
        let (moves, killers, simpler) = Default::default();
        Box::new(Detail {
            ports: ports.into(),
            symmetries: symmetries.into(),
            moves,
            killers,
            simpler,
        })
    }

    /// The shape after something happens to one of its ports from outside.
    #[inline]
    pub fn edit(&self, id: ShapeId, port: usize, edit: Edit) -> Piece {
        let known = &self.detail(self.get(id)).ports[port].edits[edit as usize];
        match known.load(Acquire) {
            UNKNOWN => {
                let piece = self.work_out_edit(id, FIRST_LABEL + port as u16, edit);
                known.store(u64::from(piece.shape) << 32 | u64::from(piece.origins), Release);
                piece
            }
            both => Piece { shape: (both >> 32) as u32, origins: both as u32 },
        }
    }

    #[cold]
    fn work_out_edit(&self, id: ShapeId, label: Symbol, edit: Edit) -> Piece {
        SCRATCH.with_borrow_mut(|Scratch { region, form, .. }| {
            self.expand(id, region);
            match edit {
                Edit::Use => region.symbols.retain(|&symbol| symbol != label),
                Edit::Seal => region.seal(label),
            }
            self.piece(region, self.get(id).ports, &mut Origins::new(), form)
        })
    }

    /// What stands for a shape that [has a simpler one](Shape::has_simpler), and by which rule.
    pub fn simpler(&self, id: ShapeId) -> (Piece, &'static Rule) {
        let shape = self.get(id);
        *self.detail(shape).simpler.get_or_init(|| {
            let (region, rule) = rule_table::simpler(&shape.code, shape.lives).expect("it has one");
            SCRATCH.with_borrow_mut(|Scratch { form, .. }| {
                (self.piece(region, shape.ports, &mut Origins::new(), form), rule)
            })
        })
    }

    /// Interns a region that came out of a shape with `ports` ports. `links` numbers its other
    /// shared spots in order of appearance, so that equal moves look equal.
    pub(super) fn piece(
        &self,
        region: &Region,
        ports: u16,
        links: &mut Origins,
        form: &mut RegionForm,
    ) -> Piece {
        form.set(region);
        for label in &mut form.ports {
            if *label >= FIRST_LABEL + ports && !links.contains(label) {
                links.push(*label);
            }
            let link = links.iter().position(|link| link == label);
            *label = link.map_or(*label - FIRST_LABEL, |link| ports + link as u16);
        }
        let origins = self.origins.intern(&form.ports, || {
            let origins = Origins::from_slice(&form.ports);
            self.bytes.add_spilled(&origins);
            origins
        });
        Piece { shape: self.intern_code(&form.code), origins }
    }

    pub fn is_full(&self) -> bool {
        self.shapes.is_full() || self.origins.is_full()
    }

    pub fn memory(&self) -> usize {
        self.shapes.memory() + self.origins.memory() + self.bytes.total()
    }

    pub fn count(&self) -> usize {
        self.shapes.count()
    }
}
