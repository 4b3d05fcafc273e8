//! Small graphs, whose vertices are cells.

use std::collections::BTreeSet;
use std::iter::successors;

/// Some cells of a graph, as bits.
pub type Set = u32;

/// The cells of a set, in order.
pub fn cells(set: Set) -> impl Iterator<Item = usize> {
    napkin_search::ones(set).map(usize::from)
}

pub fn size(set: Set) -> usize {
    set.count_ones() as usize
}

/// Every subset, the empty one too.
pub fn subsets(set: Set) -> impl Iterator<Item = Set> {
    successors(Some(set), move |subset| Some(subset.checked_sub(1)? & set))
}

/// The neighbours of each cell.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Graph(pub Vec<Set>);

impl Graph {
    /// The cells that are listed, in that order, with every edge between them.
    pub fn induced(members: &[usize], are_joined: impl Fn(usize, usize) -> bool) -> Self {
        let neighbours = |&cell| {
            let others = members.iter().enumerate();
            others.map(|(bit, &other)| Set::from(are_joined(cell, other)) << bit).sum()
        };
        Self(members.iter().map(neighbours).collect())
    }

    fn part(&self, members: &[usize]) -> Self {
        Self::induced(members, |cell, other| self.0[cell] >> other & 1 == 1)
    }

    pub fn cells(&self) -> usize {
        self.0.len()
    }

    pub fn all(&self) -> Set {
        Set::MAX >> (Set::BITS as usize - self.cells())
    }

    /// The cells that paths `within` a set reach from this one.
    pub fn component(&self, cell: usize, within: Set) -> Set {
        let (mut reached, mut newest) = (0, 1 << cell);
        while newest != 0 {
            reached |= newest;
            newest = cells(newest).fold(0, |next, cell| next | self.0[cell]) & within & !reached;
        }
        reached
    }

    /// What is left of a set when cells with fewer than two neighbours are removed, repeatedly.
    fn core(&self, mut set: Set) -> Set {
        while let Some(leaf) = cells(set).find(|&cell| size(self.0[cell] & set) < 2) {
            set ^= 1 << leaf;
        }
        set
    }

    /// The smaller connected sets of its cells in which each has at least two neighbours.
    pub fn subclusters(&self) -> impl Iterator<Item = Self> {
        let (mut found, mut waiting) = (BTreeSet::new(), vec![self.all()]);
        while let Some(set) = waiting.pop() {
            for rest in cells(set).map(|cell| self.core(set ^ 1 << cell)) {
                let parts = cells(rest).map(|cell| self.component(cell, rest));
                waiting.extend(parts.filter(|&part| found.insert(part)));
            }
        }
        found.into_iter().map(|set| self.part(&Vec::from_iter(cells(set))))
    }

    /// The same graph for every way of numbering this one's cells.
    pub fn canonical(&self) -> Self {
        self.least_numbering(vec![self.all()])
    }

    /// Cells are numbered class by class. Where neighbours do not tell the cells of a class apart,
    /// each is tried as its first.
    fn least_numbering(&self, classes: Vec<Set>) -> Self {
        let classes = self.refine(classes);
        let Some(tie) = classes.iter().position(|&class| size(class) > 1) else {
            return self.part(&Vec::from_iter(classes.into_iter().flat_map(cells)));
        };
        let with_first = |cell: usize| {
            let split = [1 << cell, classes[tie] ^ 1 << cell];
            self.least_numbering([&classes[..tie], &split, &classes[tie + 1..]].concat())
        };
        cells(classes[tie]).map(with_first).min().expect("a class has cells")
    }

    /// Splits classes until the cells of each have as many neighbours as each other in every class.
    fn refine(&self, mut classes: Vec<Set>) -> Vec<Set> {
        loop {
            // Four bits hold the neighbours in one class, and there are at most 32 classes.
            let profile = |cell: usize| {
                let counts = classes.iter().map(|class| size(self.0[cell] & class) as u128);
                counts.fold(0, |profile, count| profile << 4 | count)
            };
            let mut keyed = Vec::with_capacity(self.cells());
            for (rank, &class) in classes.iter().enumerate() {
                keyed.extend(cells(class).map(|cell| ((rank, profile(cell)), 1 << cell)));
            }
            keyed.sort_unstable();
            let alike = keyed.chunk_by(|a, b| a.0 == b.0);
            let finer: Vec<Set> = alike.map(|run| run.iter().map(|own| own.1).sum()).collect();
            if finer.len() == classes.len() {
                return finer;
            }
            classes = finer;
        }
    }
}
