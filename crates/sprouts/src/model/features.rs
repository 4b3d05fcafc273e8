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

pub fn of(shape: &Shape) -> Features {
    let (mut features, mut first) = (Features::new(), 0);
    let (symbols, untouched) = (symbols(&shape.code), usize::from(shape.untouched));
    let walks = || boundaries(symbols);
    let mut table = |rows: usize, values: &mut dyn Iterator<Item = usize>| {
        features.extend(values.map(|value| (first + value.min(rows - 1)) as u16));
        first += rows;
    };
    for (rows, count) in [
        (20, untouched),
        (6, untouched % 6),
        (56, shape.lives.into()),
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

    // Six more untouched spots seldom change a nimber.
    let folded = if untouched < 9 { untouched } else { 3 + (untouched - 3) % 6 } as u64;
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
