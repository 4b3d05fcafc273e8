//! Adds pieces to sets of loose chains and loops, and opens them.
//!
//! A search meets few different sets, so they are interned, and each thread caches the results.

use crate::solver::repr::{Bag, Offer, Piece};
use crate::solver::tables::Shared;

/// The ways to open a set that are worth trying.
#[derive(Clone, Copy, Default)]
pub struct Openings {
    of: u32,
    len: u8,
    moves: [(Offer, Bag); 3],
}

#[derive(Clone, Copy, Default)]
struct Sum {
    of: (u32, u16),
    bag: Bag,
    cancelled: i16,
}

const REMEMBERED: usize = 512;

pub struct Bags {
    sums: [Sum; REMEMBERED],
    openings: [Openings; REMEMBERED],
}

impl Bags {
    pub fn new() -> Self {
        Self { sums: [Sum::default(); _], openings: [Openings::default(); _] }
    }

    /// A set with one more piece, and the coins that leave the game as pieces cancel.
    #[inline(always)]
    pub fn add(&mut self, sets: &Shared<u16>, bag: Bag, piece: Piece) -> (Bag, i16) {
        let sum = &mut self.sums[(bag.id as usize * 37 + usize::from(piece.0)) % REMEMBERED];
        if sum.of != (bag.id, piece.0) {
            *sum = add(sets, bag, piece);
        }
        (sum.bag, sum.cancelled)
    }

    #[inline(always)]
    pub fn openings(&mut self, sets: &Shared<u16>, bag: Bag) -> &[(Offer, Bag)] {
        let openings = &mut self.openings[bag.id as usize % REMEMBERED];
        if openings.of != bag.id {
            *openings = open(sets, bag);
        }
        &openings.moves[..openings.len.into()]
    }
}

/// Two equal pieces that cannot be declined cancel: whoever is given one gives the other.
#[cold]
fn add(sets: &Shared<u16>, bag: Bag, piece: Piece) -> Sum {
    let (mut pieces, offer, mut cancelled) = (sets.get(bag.id), piece.offer(), 0);
    match pieces.binary_search(&piece.0) {
        Ok(twin) if offer.handback == 0 => {
            pieces.remove(twin);
            cancelled = 2 * offer.coins;
        }
        Ok(at) | Err(at) => pieces.insert(at, piece.0),
    }
    Sum { of: (bag.id, piece.0), bag: number(sets, &pieces), cancelled }
}

/// Opens the shortest piece of each kind.
///
/// Lengthening a long chain or loop by one coin, or a loose piece that cannot be declined, changes
/// a value by at most one (by induction on the moves). So of pieces that differ only in that way,
/// opening the shortest is as good as any.
#[cold]
fn open(sets: &Shared<u16>, bag: Bag) -> Openings {
    let (pieces, mut openings) = (sets.get(bag.id), Openings { of: bag.id, ..Openings::default() });
    for handback in [0, 2, 4] {
        if let Some(at) = pieces.iter().position(|&own| Piece(own).offer().handback == handback) {
            let rest = number(sets, &[&pieces[..at], &pieces[at + 1..]].concat());
            openings.moves[usize::from(openings.len)] = (Piece(pieces[at]).offer(), rest);
            openings.len += 1;
        }
    }
    openings
}

fn number(sets: &Shared<u16>, pieces: &[u16]) -> Bag {
    let mut counts = [0_u8; 3];
    for &piece in pieces {
        let count = &mut counts[Piece(piece).offer().handback as usize / 2];
        *count = count.saturating_add(1);
    }
    Bag { id: sets.intern(pieces), counts }
}
