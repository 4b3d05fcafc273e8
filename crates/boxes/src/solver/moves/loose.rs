//! Adds pieces to sets of loose chains and loops, and opens them.
//!
//! A search meets few different sets, so they are interned, and each thread caches the results.

use crate::solver::repr::{LONG, LooseSet, MOST_SPARE, Opening, Piece};
use crate::solver::tables::SharedInterner;
use napkin_game::CompactSort;

/// Chains and loops, short and long.
pub const KINDS: usize = 4;

/// The ways to open a set that are worth trying.
#[derive(Clone, Copy, Default)]
pub struct LooseMoves {
    of: u32,
    len: u8,
    moves: [Opening; KINDS],
}

#[derive(Clone, Copy, Default)]
struct Sum {
    of: (u32, u16),
    loose: LooseSet,
    cancelled: i16,
}

const CACHE_SLOTS: usize = 512;

pub struct LooseCache {
    sums: [Sum; CACHE_SLOTS],
    moves: [LooseMoves; CACHE_SLOTS],
}

impl LooseCache {
    pub fn new() -> Self {
        Self { sums: [Sum::default(); _], moves: [LooseMoves::default(); _] }
    }

    /// A set with one more piece, and the coins that leave the game as pieces cancel.
    #[inline(always)]
    pub fn add(
        &mut self,
        sets: &SharedInterner<u16>,
        loose: LooseSet,
        piece: Piece,
    ) -> (LooseSet, i16) {
        let sum = &mut self.sums[(loose.id as usize * 37 + usize::from(piece.0)) % CACHE_SLOTS];
        if sum.of != (loose.id, piece.0) {
            *sum = add(sets, loose, piece);
        }
        (sum.loose, sum.cancelled)
    }

    #[inline(always)]
    pub fn moves(&mut self, sets: &SharedInterner<u16>, loose: LooseSet) -> &[Opening] {
        let moves = &mut self.moves[loose.id as usize % CACHE_SLOTS];
        if moves.of != loose.id {
            *moves = open(sets, loose);
        }
        &moves.moves[..moves.len.into()]
    }
}

/// Two equal pieces that cannot be declined cancel: whoever is given one gives the other.
#[cold]
fn add(sets: &SharedInterner<u16>, loose: LooseSet, piece: Piece) -> Sum {
    let (mut pieces, offer, mut cancelled) = (sets.get(loose.id), piece.offer(), 0);
    match pieces.binary_search(&piece.0) {
        Ok(twin) if offer.handback == 0 => {
            pieces.remove(twin);
            cancelled = 2 * offer.coins;
        }
        Ok(at) | Err(at) => pieces.insert(at, piece.0),
    }
    Sum { of: (loose.id, piece.0), loose: number(sets, &pieces), cancelled }
}

/// Opens the shortest piece of each kind.
///
/// Lengthening a long chain or loop by one coin, or a loose piece that cannot be declined, changes
/// a value by at most one (by induction on the moves). So of pieces that differ only in that way,
/// opening the shortest is as good as any.
#[cold]
fn open(sets: &SharedInterner<u16>, loose: LooseSet) -> LooseMoves {
    let (pieces, mut moves) =
        (sets.get(loose.id), LooseMoves { of: loose.id, ..LooseMoves::default() });
    for (handback, is_ring) in [(0, false), (0, true), (2, false), (4, true)] {
        let is_of_kind = |own: Piece| (own.offer().handback, own.is_ring()) == (handback, is_ring);
        if let Some(at) = pieces.iter().position(|&own| is_of_kind(Piece(own))) {
            let rest = number(sets, &[&pieces[..at], &pieces[at + 1..]].concat());
            moves.moves[usize::from(moves.len)] =
                Opening { offer: Piece(pieces[at]).offer(), is_ring, rest };
            moves.len += 1;
        }
    }
    moves
}

fn number(sets: &SharedInterner<u16>, pieces: &[u16]) -> LooseSet {
    let mut counts = [0_u8; 3];
    for &piece in pieces {
        let count = &mut counts[Piece(piece).offer().handback as usize / 2];
        *count = count.saturating_add(1);
    }
    let (family, spare) = family(pieces);
    LooseSet { id: sets.intern(pieces), counts, family: sets.intern(&family), spare }
}

/// A set without its spare coins, and those.
fn family(pieces: &[u16]) -> (Vec<u16>, u8) {
    let (mut family, mut short, mut long) = (Vec::from(pieces), 0, 0);
    let [one, two] = [1, 2].map(|coins| Piece::new(coins, false).0);
    if let Some(at) = family.iter().position(|&piece| piece == two) {
        (short, family[at]) = (1, one);
        // Only a chain of one comes before it, and two of those cancel.
        family.drain(..2 * at);
    }
    family.compact_sort_by_key(|&piece| Piece(piece).offer().handback);
    if let Some(piece) = family.iter_mut().find(|piece| Piece(**piece).offer().handback != 0) {
        let is_ring = Piece(*piece).is_ring();
        let shortest = Piece::new(u16::from(LONG) + u16::from(is_ring), is_ring).0;
        long = ((*piece - shortest) / 2) as u8 & MOST_SPARE;
        *piece -= 2 * u16::from(long);
    }
    (family, short << 4 | long)
}
