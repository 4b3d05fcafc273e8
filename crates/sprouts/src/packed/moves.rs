//! The moves within one region of the sphere.

use crate::region::{END, ONE, Region, Symbol, is_label};

/// Stands for an untouched spot, as a boundary of one corner.
const UNTOUCHED: &[Symbol] = &[END];

/// What a move makes of a region.
#[derive(Clone, Copy)]
pub struct Played<'a> {
    /// The second is empty unless the move splits the region.
    pub halves: [&'a Region; 2],
    /// What the line's ends were before the move.
    pub ends: [Symbol; 2],
    corners: [usize; 2],
    /// If the move splits the region, its other boundaries, and how many of each go to the first half.
    others: &'a [Kind<'a>],
    shares: &'a [u16],
}

/// A move as it is drawn.
#[derive(Clone)]
pub struct Line {
    /// The indexes of its ends among the region's corners, of which the untouched spots come first.
    pub corners: [usize; 2],
    /// If it splits the region: for each other boundary, whether that goes with the stretch from the
    /// first end forwards to the second.
    pub sides: Vec<bool>,
}

impl<'a> Played<'a> {
    /// The same line, with other results.
    pub fn leaving(self, halves: [&'a Region; 2]) -> Self {
        Self { halves, ..self }
    }

    pub fn line(&self) -> Line {
        let kinds = self.others.iter().zip(self.shares);
        let sides = kinds.flat_map(|(kind, &share)| (0..kind.count).map(move |at| at < share));
        Line { corners: self.corners, sides: sides.collect() }
    }
}

pub type Visit<'a, E> = dyn FnMut(Played) -> Result<(), E> + 'a;

/// Boundaries that are spelt alike (and so hold no labels), so that it never matters which of them is used.
#[derive(Clone, Copy)]
struct Kind<'a> {
    walk: &'a [Symbol],
    count: u16,
    /// The index of the first one's first corner in the region.
    start: usize,
}

/// Buffers for listing moves.
#[derive(Default)]
pub struct MoveGenerator {
    /// The boundaries that the new line is part of.
    drawn: [Vec<Symbol>; 2],
    halves: [Region; 2],
    /// How many boundaries of each kind go to the first half.
    shares: Vec<u16>,
    keeps_dead_halves: bool,
}

impl MoveGenerator {
    pub fn keeping_dead_halves() -> Self {
        Self { keeps_dead_halves: true, ..Self::default() }
    }

    /// Visits every move, some more than once. Labels from `free` up are unused in `region`.
    pub fn each_move<E>(
        &mut self,
        region: &Region,
        free: Symbol,
        visit: &mut Visit<E>,
    ) -> Result<(), E> {
        let mut kinds = kinds(region);
        for first in 0..kinds.len() {
            let Kind { walk, start, .. } = kinds[first];
            kinds[first].count -= 1;
            for from in 0..walk.len() {
                for to in from..walk.len() {
                    if self.draw_within(walk, from, to, free) {
                        let ends = [walk[from], walk[to]];
                        self.share_out(&kinds, ends, [start + from, start + to], visit)?;
                    }
                }
            }
            for second in first..kinds.len() {
                if kinds[second].count > 0 {
                    kinds[second].count -= 1;
                    let mut other = kinds[second];
                    other.start += if second == first { walk.len() } else { 0 };
                    self.join([kinds[first], other], &kinds, free, visit)?;
                    kinds[second].count += 1;
                }
            }
            kinds[first].count += 1;
        }
        Ok(())
    }

    /// Lines between two boundaries, which become one.
    fn join<E>(
        &mut self,
        [first, second]: [Kind; 2],
        others: &[Kind],
        new: Symbol,
        visit: &mut Visit<E>,
    ) -> Result<(), E> {
        let (a, b) = (first.walk, second.walk);
        for (from, to) in (0..a.len()).flat_map(|from| (0..b.len()).map(move |to| (from, to))) {
            let [merged, nothing] = &mut self.halves;
            merged.clear();
            nothing.clear();
            for (walk, at, label) in [(a, from, new + 1), (b, to, new + 2)] {
                let end = (walk[at] == ONE).then_some(label);
                merged.symbols.extend(end.or((walk == UNTOUCHED).then_some(ONE)));
                merged.symbols.extend(arc(walk, at, at, [walk[at]; 2]));
                merged.symbols.extend(end);
                merged.symbols.push(new);
            }
            merged.symbols.push(END);
            for kind in others {
                add(merged, kind.walk, kind.count);
            }
            let (halves, ends) = (self.halves.each_ref(), [a[from], b[to]]);
            let corners = [first.start + from, second.start + to];
            visit(Played { halves, ends, corners, others: &[], shares: &[] })?;
        }
        Ok(())
    }

    /// Draws a line between two corners of one boundary, if their spots have the lives.
    fn draw_within(&mut self, walk: &[Symbol], from: usize, to: usize, new: Symbol) -> bool {
        let ends = [walk[from], walk[to]];
        let [left, right] = &mut self.drawn;
        left.clear();
        right.clear();
        if walk == UNTOUCHED {
            left.push(new + 1);
            right.push(new + 1);
        } else if from == to {
            if ends[0] != ONE {
                return false;
            }
            right.extend(arc(walk, from, to, ends));
        } else if ends[0] == ends[1] && is_label(ends[0]) {
            return false;
        } else {
            let [start, end] = [0, 1].map(|i| (ends[i] == ONE).then_some(new + 1 + i as u16));
            left.extend(start.into_iter().chain(arc(walk, from, to, ends)).chain(end));
            right.extend(end.into_iter().chain(arc(walk, to, from, ends)).chain(start));
        }
        left.push(new);
        right.push(new);
        true
    }

    /// Shares the other boundaries between the two halves of a split region, in every way.
    fn share_out<E>(
        &mut self,
        others: &[Kind],
        ends: [Symbol; 2],
        corners: [usize; 2],
        visit: &mut Visit<E>,
    ) -> Result<(), E> {
        self.shares.clear();
        self.shares.resize(others.len(), 0);
        loop {
            let [left, right] = &mut self.halves;
            for (half, drawn) in [&mut *left, &mut *right].into_iter().zip(&self.drawn) {
                half.clear();
                half.push_boundary(drawn);
            }
            for (kind, &share) in others.iter().zip(&self.shares) {
                add(left, kind.walk, share);
                add(right, kind.walk, kind.count - share);
            }
            if !self.keeps_dead_halves {
                drop_if_dead(left, right);
                drop_if_dead(right, left);
            }
            let halves = self.halves.each_ref();
            visit(Played { halves, ends, corners, others, shares: &self.shares })?;

            let Some(next) = (0..others.len()).find(|&i| self.shares[i] < others[i].count) else {
                return Ok(());
            };
            self.shares[..next].fill(0);
            self.shares[next] += 1;
        }
    }
}

fn kinds(region: &Region) -> Vec<Kind<'_>> {
    let (walk, count) = (UNTOUCHED, region.untouched);
    let mut kinds = Vec::from_iter((count > 0).then_some(Kind { walk, count, start: 0 }));
    let mut start = usize::from(count);
    for walk in region.boundaries() {
        match kinds.last_mut() {
            Some(last) if last.walk == walk => last.count += 1,
            _ => kinds.push(Kind { walk, count: 1, start }),
        }
        start += walk.len();
    }
    kinds
}

fn add(region: &mut Region, walk: &[Symbol], count: u16) {
    if walk == UNTOUCHED {
        region.untouched += count;
    } else {
        (0..count).for_each(|_| region.push_boundary(walk));
    }
}

/// The spots strictly between two corners, less the other corners of the line's `ends`, which die.
fn arc(walk: &[Symbol], from: usize, to: usize, ends: [Symbol; 2]) -> impl Iterator<Item = Symbol> {
    let (head, tail) = match from < to {
        true => (&walk[from + 1..to], &walk[..0]),
        false => (&walk[from + 1..], &walk[..to]),
    };
    let survives = move |symbol: &Symbol| !is_label(*symbol) || !ends.contains(symbol);
    head.iter().chain(tail).copied().filter(survives)
}

/// A half that holds only the new spot has no move, and leaves that spot to the other half.
fn drop_if_dead(half: &mut Region, other: &mut Region) {
    if let (0, &[new, END]) = (half.untouched, &half.symbols[..]) {
        other.seal(new);
        half.clear();
    }
}
