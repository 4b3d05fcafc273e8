//! The value of every position that can follow from one, at a byte each.
//!
//! With so many moves and no extra turn, alpha-beta visits much of that space anyway, and at far
//! more cost for each position.
//!
//! A position's number has a bit for each undrawn line. Its *share* is the boxes that the mover
//! will get: those that are left, less the least share that a move can leave the opponent. Lines
//! that continue one another have neighbouring bits, so a move clears a range of bits. The
//! positions that differ only below that range then lie side by side, and are compared as whole
//! slices.

use super::{Nazareno, Segment};
use crate::board::{Coin, GROUND, Size, Stroke};
use napkin_game::{CompactSort, Limits, Stop};
use napkin_search::ones;
use std::collections::BTreeMap;

/// The limits are checked after each this many entries of a slice.
const PIECE: usize = 1 << 16;

/// A position, as the set of its undrawn lines.
pub type Number = u32;

pub struct Tablebase {
    size: Size,
    bits: Vec<Bit>,
    /// The undrawn sides of each open box.
    boxes: Vec<Number>,
    /// The complement of each share, so that memory fresh from the system means "no move seen".
    entries: Vec<u8>,
}

/// One line.
struct Bit {
    unit: Segment,
    /// The bit after the last line that continues it.
    run_end: u32,
    /// The other undrawn sides of the box on each side. Beyond the rim, all lines.
    neighbours: [Number; 2],
}

impl Tablebase {
    /// The bytes that it takes, unless there are too many lines.
    pub fn bytes(game: &Nazareno) -> Option<usize> {
        let lines = game.board.undrawn().count() as u32;
        1usize.checked_shl(lines).filter(|_| lines <= Number::BITS)
    }

    pub fn build(game: &Nazareno, limits: &mut Limits) -> Result<Self, Stop> {
        let bytes = Self::bytes(game).ok_or(Stop::OutOfMemory)?;
        limits.hold(bytes)?;
        let mut entries = bytemuck::try_zeroed_vec(bytes).map_err(|()| Stop::OutOfMemory)?;
        let (bits, boxes) = number_lines(game);
        sweep(&mut entries, &bits, limits)?;
        Ok(Self { size: game.size, bits, boxes, entries })
    }

    /// The number of a position, if it is one of these.
    pub fn number(&self, game: &Nazareno) -> Option<Number> {
        let bit = |(unit, _)| Some(1 << self.bits.iter().position(|bit| bit.unit == unit)?);
        undrawn(game).map(bit).sum::<Option<Number>>().filter(|_| game.size == self.size)
    }

    pub fn value(&self, number: Number) -> i32 {
        2 * i32::from(!self.entries[number as usize]) - self.boxes_left(number)
    }

    pub fn boxes_left(&self, number: Number) -> i32 {
        self.boxes.iter().filter(|&&sides| number & sides != 0).count() as i32
    }

    /// The positions that one move leads to.
    pub fn successors(&self, number: Number) -> impl Iterator<Item = Number> {
        ones(number)
            .flat_map(move |first| self.bits[usize::from(first)].moves(first.into(), number))
    }

    /// The move from a position to one of its successors.
    pub fn segment(&self, before: Number, after: Number) -> Segment {
        let lines = before ^ after;
        let [first, last] = [lines.trailing_zeros(), lines.ilog2()];
        Segment { to: self.bits[last as usize].unit.to, ..self.bits[first as usize].unit }
    }
}

impl Bit {
    /// The positions after each move that starts with this line, whose place is `first`.
    #[inline]
    fn moves(&self, first: u32, number: Number) -> impl Iterator<Item = Number> + use<> {
        (first..self.run_end).scan(number, move |after, bit| {
            *after ^= 1 << bit;
            (number >> bit & 1 == 1).then_some(*after)
        })
    }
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
    // Low bits have short slices, which are slow, so they get the runs with the fewest moves.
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

/// Finishes the entries in order. Each is the first of a slice that shares all its bits from the
/// lowest one up, and the moves that start at that bit are tried for the whole slice.
fn sweep(entries: &mut [u8], bits: &[Bit], limits: &mut Limits) -> Result<(), Stop> {
    // The boxes left in the latest position with each lowest bit, and last in the empty one.
    let mut boxes_left = [0; Number::BITS as usize + 1];
    entries[0] = !0;
    for place in 1..entries.len() {
        let (number, lowest) = (place as Number, place.trailing_zeros());
        let (bit, (done, rest)) = (&bits[lowest as usize], entries.split_at_mut(place));
        for after in bit.moves(lowest, number) {
            let replies = &done[after as usize..];
            match lowest {
                0 => keep_best(&mut rest[..1], replies),
                1 => keep_best(&mut rest[..2], replies),
                2 => keep_best(&mut rest[..4], replies),
                3 => keep_best(&mut rest[..8], replies),
                _ => keep_best_in_pieces(&mut rest[..1 << lowest], replies, limits)?,
            }
        }
        let opened = bit.neighbours.iter().filter(|&&others| number & others == 0).count() as u8;
        let left = opened + boxes_left[(number & (number - 1)).trailing_zeros() as usize];
        boxes_left[lowest as usize] = left;
        rest[0] = !(left - !rest[0]);
        limits.count_node();
    }
    Ok(())
}

/// Inlined, so that the short slices of fixed length need no loop.
#[inline(always)]
fn keep_best(bests: &mut [u8], replies: &[u8]) {
    let replies = &replies[..bests.len()];
    bests.iter_mut().zip(replies).for_each(|(best, &reply)| *best = reply.max(*best));
}

fn keep_best_in_pieces(bests: &mut [u8], replies: &[u8], limits: &mut Limits) -> Result<(), Stop> {
    bests.chunks_mut(PIECE).zip(replies.chunks(PIECE)).try_for_each(|(bests, replies)| {
        keep_best(bests, replies);
        limits.spend(bests.len() / 16)
    })
}
