//! What the model is told about a shape: numbers of rows to add up.

use crate::packed::{PORT, Shape, hash, symbols};
use crate::region::{TWO, boundaries};
use napkin_search::intern::mix;
use smallvec::SmallVec;

pub type Features = SmallVec<[u16; 48]>;

pub const COUNT: usize = 4096;
/// The rows for counts. The rest are shared out by a hash among short boundaries and shapes.
pub const COUNTS: usize = 256;
const LONGEST_NAMED: usize = 10;

/// Six more untouched spots seldom change a nimber. So the model sees a region that has many as the
/// one with 8 to 13, which is small enough to be solved in training.
const FIRST_PERIODIC: u16 = 8;

/// A count of untouched spots less as many sixes as leave it at least `first`.
#[inline]
fn folded(untouched: u16, first: u16) -> u16 {
    untouched.checked_sub(first).map_or(untouched, |above| first + above % 6)
}

/// The lives of the untouched spots that the model does not see.
#[inline]
pub fn unseen_lives(shape: &Shape) -> u16 {
    3 * (shape.untouched - folded(shape.untouched, FIRST_PERIODIC))
}

pub fn of(shape: &Shape) -> Features {
    let (mut features, mut first) = (Features::new(), 0);
    let symbols = symbols(&shape.code);
    let untouched = usize::from(folded(shape.untouched, FIRST_PERIODIC));
    let walks = || boundaries(symbols);
    let mut table = |rows: usize, values: &mut dyn Iterator<Item = usize>| {
        features.extend(values.map(|value| (first + value.min(rows - 1)) as u16));
        first += rows;
    };
    for (rows, count) in [
        (14, untouched),
        (6, untouched % 6),
        (56, (shape.lives - unseen_lives(shape)).into()),
        (2, (shape.lives % 2).into()),
        (12, shape.ports.into()),
        (10, shape.ones.into()),
        (10, symbols.iter().filter(|&&code| code == TWO).count()),
        (10, symbols.iter().filter(|&&code| code > PORT).count() / 2),
        (8, walks().count()),
    ] {
        table(rows, &mut std::iter::once(count));
    }
    table(16, &mut walks().map(<[u16]>::len));
    table(64, &mut walks().filter(|walk| walk.len() > 2).flat_map(triples));
    debug_assert!(first <= COUNTS);

    // These rows are many, and each is seldom met, so they are shared more widely.
    let folded = u64::from(folded(shape.untouched, 3));
    let parts = walks().map(|walk| (walk, 0)).chain([(symbols, 16)]);
    for (part, kind) in parts.filter(|(part, _)| part.len() <= LONGEST_NAMED) {
        let name = hash(part);
        let row = |salt: u64| COUNTS as u64 + mix(name ^ (kind + salt)) % (COUNT - COUNTS) as u64;
        features.extend([15, folded].map(|salt| row(salt) as u16));
    }
    features
}

/// The kinds of each three spots in a row, whichever way they are read.
fn triples(walk: &[u16]) -> impl Iterator<Item = usize> {
    let kind = |at: usize| {
        let at = if at < walk.len() { at } else { at - walk.len() };
        usize::from(walk[at].min(PORT + 1) - 1)
    };
    (0..walk.len()).map(move |at| {
        let [before, own, after] = [at, at + 1, at + 2].map(kind);
        16 * own + 4 * before.min(after) + before.max(after)
    })
}
