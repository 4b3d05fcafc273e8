//! Numbers the positions that can follow from one: each of its undrawn lines gets a bit.
//!
//! Lines that continue one another have neighbouring bits, so a move clears a range of bits.

use super::{Nazareno, Segment};
use crate::board::{Coin, GROUND, Size, Stroke};
use napkin_game::CompactSort;
use napkin_search::ones;
use std::collections::BTreeMap;

/// A position, as the set of its undrawn lines.
pub type Number = u64;

pub struct Numbering {
    pub size: Size,
    pub bits: Vec<Bit>,
    /// The undrawn sides of each open box.
    pub boxes: Vec<Number>,
}

/// One line.
pub struct Bit {
    pub unit: Segment,
    /// The bit after the last line that continues it.
    run_end: u32,
    /// The other undrawn sides of the box on each side. Beyond the rim, all lines.
    pub neighbours: [Number; 2],
}

impl Numbering {
    /// `None` if there are too many lines.
    pub fn new(game: &Nazareno) -> Option<Self> {
        let (bits, boxes) = (lines_left(game) <= Number::BITS).then(|| number_lines(game))?;
        Some(Self { size: game.size, bits, boxes })
    }

    /// The number of a position, if it is one of these.
    pub fn number(&self, game: &Nazareno) -> Option<Number> {
        let bit = |(unit, _)| self.bit(unit);
        undrawn(game).map(bit).sum::<Option<Number>>().filter(|_| game.size == self.size)
    }

    /// The bit of a segment one line long, if it has one.
    pub fn bit(&self, unit: Segment) -> Option<Number> {
        Some(1 << self.bits.iter().position(|bit| bit.unit == unit)?)
    }

    pub fn boxes_left(&self, number: Number) -> i32 {
        self.boxes.iter().filter(|&&sides| number & sides != 0).count() as i32
    }

    /// The positions that one move leads to.
    #[inline]
    pub fn successors(&self, number: Number) -> impl Iterator<Item = Number> {
        ones(number)
            .flat_map(move |first| self.bits[usize::from(first)].moves(first.into(), number))
    }

    /// The move that draws some lines.
    pub fn segment(&self, lines: Number) -> Segment {
        let [first, last] = [lines.trailing_zeros(), lines.ilog2()];
        Segment { to: self.bits[last as usize].unit.to, ..self.bits[first as usize].unit }
    }
}

impl Bit {
    /// The positions after each move that starts with this line, whose place is `first`.
    #[inline]
    pub fn moves(&self, first: u32, number: Number) -> impl Iterator<Item = Number> + use<> {
        (first..self.run_end).scan(number, move |after, bit| {
            *after ^= 1 << bit;
            (number >> bit & 1 == 1).then_some(*after)
        })
    }
}

pub fn lines_left(game: &Nazareno) -> u32 {
    game.board.undrawn().count() as u32
}

/// Each undrawn line, with the cells on its sides.
fn undrawn(game: &Nazareno) -> impl Iterator<Item = (Segment, [Coin; 2])> {
    let (board, drawn) = (&game.board.board, &game.board.drawn);
    board.strokes.iter().filter(|stroke| !drawn[stroke.line.index()]).filter_map(
        |&Stroke { dots, line }| Some((Segment::between(dots)?, board.strings[line.index()])),
    )
}

/// Gives each undrawn line a bit, run by run, and each open box the bits of its sides.
fn number_lines(game: &Nazareno) -> (Vec<Bit>, Vec<Number>) {
    let mut lines = Vec::from_iter(undrawn(game));
    let rail = |unit: Segment| (unit.is_vertical, unit.rail);
    lines.compact_sort_by_key(|&(unit, _)| rail(unit));
    let runs = lines.chunk_by(|&(a, _), &(b, _)| rail(a) == rail(b) && a.to == b.from);
    let mut runs = Vec::from_iter(runs);
    // In a tablebase low bits have short slices, which are slow, so
    // they get the runs with the fewest moves.
    runs.compact_sort_by_key(|run| run.len());
    let mut boxes = BTreeMap::<Coin, Number>::new();
    for (bit, (_, cells)) in runs.concat().into_iter().enumerate() {
        for cell in cells.into_iter().filter(|&cell| cell != GROUND) {
            *boxes.entry(cell).or_default() |= 1 << bit;
        }
    }
    let mut bits = Vec::new();
    for run in runs {
        let run_end = (bits.len() + run.len()) as u32;
        for &(unit, cells) in run {
            let others =
                |cell| boxes.get(&cell).map_or(Number::MAX, |sides| sides ^ 1 << bits.len());
            bits.push(Bit { unit, run_end, neighbours: cells.map(others) });
        }
    }
    (bits, boxes.into_values().collect())
}
