//! The reduced canonical trees of small lands, for misère play.
//!
//! Lands with the same tree can replace each other in any sum (Conway). So the smallest land met so
//! far with a tree *represents* each later one with it, and those whose tree is that one plus \*1.

use crate::Convention;
use crate::equivalence::class::{Class, Classes};
use crate::packed::{
    Assembly, Canonicaliser, Keyed, Placed, Shapes, SharedInterner, genus, lives, lock,
};
use foldhash::HashMap;
use napkin_game::Limits;
use smallvec::SmallVec;
use std::sync::Mutex;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

/// The whole game tree of a larger land takes longer to work out than it saves.
const MOST_LIVES: u16 = 9;
const MOST_GENUS: u16 = 2;

type Key = SmallVec<[u8; 16]>;

#[derive(Clone)]
struct Representative {
    /// Empty for a land that equals 0 or \*1.
    key: Key,
    lives: u16,
    /// 0 or 1. Two heaps of 1 cancel in misère play too.
    heap: u8,
}

struct SmallLand {
    key: Key,
    tree: Class,
    representative: Representative,
}

impl Keyed for SmallLand {
    type Item = u8;

    fn key(&self) -> &[u8] {
        &self.key
    }
}

struct Trees {
    classes: Classes,
    representatives: HashMap<Class, Representative>,
    canonicaliser: Canonicaliser,
}

pub struct TreeTable {
    lands: SharedInterner<SmallLand>,
    trees: Mutex<Trees>,
    /// The memory of `trees`, readable without the lock.
    bytes: AtomicUsize,
}

impl TreeTable {
    pub fn new() -> Self {
        let nothing = |heap: u8| (heap.into(), Representative { key: Key::new(), lives: 0, heap });
        let (classes, representatives) =
            (Classes::new(Convention::Misere), (0..2).map(nothing).collect());
        let trees =
            Mutex::new(Trees { classes, representatives, canonicaliser: Canonicaliser::default() });
        Self { lands: SharedInterner::default(), trees, bytes: 0.into() }
    }

    /// Replaces each small land that is not yet simplified by its representative, and returns the
    /// heap that this adds. `small` is a buffer.
    #[inline]
    pub fn simplify(
        &self,
        sum: &mut Assembly,
        small: &mut Assembly,
        canonicaliser: &mut Canonicaliser,
        shapes: &Shapes,
    ) -> u8 {
        let is_replaceable = |land: &[Placed]| {
            let genus = |placed: &Placed| genus(&shapes.get(placed.shape).code).unsigned_abs();
            land.iter().any(|placed| !placed.is_simplified)
                && lives(land) <= MOST_LIVES
                && land.iter().all(|placed| genus(placed) <= MOST_GENUS)
        };
        let mut heap = 0;
        if sum.extract(is_replaceable, small) {
            canonicaliser.each_land(small, shapes, |key, _| {
                let known = self.lands.lookup(key);
                let land =
                    known.unwrap_or_else(|| self.intern_land(key, &mut lock(&self.trees), shapes));
                sum.append_key(&land.representative.key, shapes);
                heap ^= land.representative.heap;
            });
        }
        heap
    }

    #[cold]
    fn intern_land(&self, key: &[u8], trees: &mut Trees, shapes: &Shapes) -> &SmallLand {
        if let Some(land) = self.lands.lookup(key) {
            return land;
        }
        let [mut land, mut child] = [(); 2].map(|()| Assembly::default());
        land.set_key(key, shapes);
        let mut options = Vec::new();
        for (region, placed) in land.regions.iter().enumerate() {
            let moves = shapes.moves(placed.shape, || 0, &mut Limits::new());
            for mv in moves.expect("there are no limits") {
                child.set_child(&land, region, mv, shapes);
                options.push(self.tree_of_sum(&mut child, trees, shapes));
            }
        }
        let tree = trees.classes.of_options(options);
        let representative = trees.representative(tree, key, lives(&land.regions));
        self.bytes.store(trees.memory(), Relaxed);
        self.lands.get(self.lands.intern(key, || SmallLand {
            key: key.into(),
            tree,
            representative,
        }))
    }

    fn tree_of_sum(&self, sum: &mut Assembly, trees: &mut Trees, shapes: &Shapes) -> Class {
        let (heap, mut keys) = (sum.simplify(shapes, &mut ()), SmallVec::<[Key; 4]>::new());
        trees.canonicaliser.each_land(sum, shapes, |key, _| keys.push(key.into()));
        keys.iter().fold(heap.into(), |total, key| {
            let tree = self.intern_land(key, trees, shapes).tree;
            trees.classes.add(total, tree)
        })
    }

    pub fn memory(&self) -> usize {
        self.lands.memory() + self.bytes.load(Relaxed)
    }
}

impl Trees {
    /// A representative never has more lives than its land, so no search can go round in a circle.
    fn representative(&mut self, tree: Class, key: &[u8], lives: u16) -> Representative {
        if self.representatives.get(&tree).is_none_or(|known| known.lives > lives) {
            for heap in 0..2 {
                let tree = self.classes.add(tree, heap.into());
                self.representatives.insert(tree, Representative { key: key.into(), lives, heap });
            }
        }
        self.representatives[&tree].clone()
    }

    fn memory(&self) -> usize {
        self.classes.memory()
            + 3 * self.representatives.len() * size_of::<(Class, Representative)>()
    }
}
