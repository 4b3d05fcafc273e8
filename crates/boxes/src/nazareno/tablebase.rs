//! The value of every position that can follow from one, at a byte each.
//!
//! A position's *share* is the boxes that the mover will get: those that are left, less the least
//! share that a move can leave the opponent. A move clears a range of bits of a position's number.
//! The positions that differ only below that range lie side by side, and are compared as whole
//! slices.

use super::Nazareno;
use super::numbering::{Bit, Number, Numbering, lines_left};
use napkin_game::{Limits, Stop};

const MOST_LINES: u32 = 32;
/// The limits are checked after each this many entries of a slice.
const PIECE: usize = 1 << 16;

pub struct Tablebase {
    pub numbering: Numbering,
    /// The complement of each share, so that memory fresh from the system means "no move seen".
    entries: Vec<u8>,
}

impl Tablebase {
    /// The bytes that it takes, unless there are too many lines.
    pub fn bytes(game: &Nazareno) -> Option<usize> {
        let lines = lines_left(game);
        1usize.checked_shl(lines).filter(|_| lines <= MOST_LINES)
    }

    pub fn build(game: &Nazareno, limits: &mut Limits) -> Result<Self, Stop> {
        let (bytes, numbering) =
            Self::bytes(game).zip(Numbering::new(game)).ok_or(Stop::OutOfMemory)?;
        limits.hold(bytes)?;
        let mut entries = bytemuck::try_zeroed_vec(bytes).map_err(|()| Stop::OutOfMemory)?;
        sweep(&mut entries, &numbering.bits, limits)?;
        Ok(Self { numbering, entries })
    }

    pub fn value(&self, number: Number) -> i32 {
        2 * i32::from(!self.entries[number as usize]) - self.numbering.boxes_left(number)
    }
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
