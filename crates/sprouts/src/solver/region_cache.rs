//! Reads a database's lands quickly. They are made of far fewer regions, so each region's text is
//! parsed once. Whatever is unusual or wrong is left to the reader of position strings.

use super::lands::Lands;
use super::sum::Sum;
use crate::packed::{Assembly, Canonicaliser, ShapeId, Shapes, write_number};
use crate::region::is_label;
use crate::{Convention, MAX_SPOTS, Position};
use foldhash::HashMap;
use smallvec::SmallVec;
use std::collections::hash_map::Entry;

/// The cache may use one part in this many of the memory limit. An entry takes about this many
/// bytes.
const MEMORY_PART: usize = 16;
const BYTES_EACH: usize = 192;

type Text = SmallVec<[u8; 24]>;
type Letters = SmallVec<[u8; 16]>;

/// A land that has been read.
pub struct ParsedLand {
    pub sum: Sum,
    pub lives: usize,
    /// Whether it is sure to have no simpler equivalent.
    pub is_simplest: bool,
}

struct CachedRegion {
    shape: ShapeId,
    half_lives: u16,
    /// For each of the shape's ports, which of the text's capitals it is.
    ports: Letters,
}

#[derive(Default)]
pub struct RegionCache {
    /// By a region's text, with `A` for every capital.
    regions: HashMap<Text, CachedRegion>,
    capacity: usize,
    key: Vec<u8>,
    assembly: Assembly,
    canonicaliser: Canonicaliser,
}

impl RegionCache {
    /// Sets the capacity to the cache's share of a memory limit.
    pub fn fit(&mut self, memory: usize) {
        self.capacity = memory / MEMORY_PART / BYTES_EACH;
    }

    pub fn clear(&mut self) {
        self.regions = HashMap::default();
    }

    pub fn find(&mut self, land: &str, lands: &Lands) -> Option<ParsedLand> {
        if lands.convention() == Convention::Misere {
            return None;
        }
        // A bit for each capital that has been met in one region, and in two.
        let (mut once, mut twice, mut half_lives) = (0_u32, 0, 0);
        self.key.clear();
        for region in land.as_bytes().split(|&byte| byte == b'|') {
            let (text, letters, set) = without_letters(region)?;
            if set & twice != 0 {
                return None;
            }
            (once, twice) = (once ^ set, twice | once & set);
            if self.regions.len() > self.capacity {
                self.regions.clear();
            }
            let cached = match self.regions.entry(text) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(new) => {
                    let cached = CachedRegion::of(new.key(), &lands.shapes)?;
                    new.insert(cached)
                }
            };
            half_lives += usize::from(cached.half_lives);
            write_number(cached.shape, &mut self.key);
            self.key.extend(cached.ports.iter().map(|&port| letters[usize::from(port)]));
        }
        if once != 0 || half_lives > 6 * MAX_SPOTS {
            return None;
        }
        let mut sum = Sum::default();
        self.assembly.set_key(&self.key, &lands.shapes);
        lands.intern(&self.assembly, &mut self.canonicaliser, &mut sum.lands);
        let is_simplest = self.assembly.is_simplest() && lands.parts.is_simplest(&self.assembly);
        Some(ParsedLand { sum, lives: half_lives / 2, is_simplest })
    }
}

/// A region's text with `A` for every capital, then its capitals from 0, in order and as a set.
fn without_letters(region: &[u8]) -> Option<(Text, Letters, u32)> {
    let (mut text, mut letters, mut set) = (Text::from_slice(region), Letters::new(), 0);
    for byte in &mut text {
        match *byte {
            b'A'..=b'Y' if set >> (*byte - b'A') & 1 == 0 => {
                let letter = std::mem::replace(byte, b'A') - b'A';
                letters.push(letter);
                set |= 1 << letter;
            }
            b'0'..=b'9' | b'a'..=b'l' | b'*' | b'.' => {}
            _ => return None,
        }
    }
    Some((text, letters, set))
}

impl CachedRegion {
    /// `None` unless it is a region with a move in it.
    fn of(text: &[u8], shapes: &Shapes) -> Option<Self> {
        // A second region holds the far sides of its shared spots.
        let (mut own, mut beyond) = (String::new(), String::from("|2"));
        for &byte in text {
            let letter = (byte == b'A').then(|| char::from(b'A' + beyond.len() as u8 - 2));
            own.push(letter.unwrap_or(byte.into()));
            beyond.extend(letter);
        }
        if own.ends_with('.') {
            return None;
        }
        let position: Position = (own + &beyond).parse().ok()?;
        let [region, beyond] = &position.lands.first()?[..] else { return None };
        let (mut labels, capitals) = (Vec::new(), &beyond.symbols[1..]);
        let shape = shapes.intern(region, &mut labels);
        let capital = |label| capitals.iter().position(|own| own == label).map(|at| at as u8);
        let ports: Letters = labels.iter().map(capital).collect::<Option<_>>()?;
        let is_whole = ports.len() == capitals.iter().filter(|&&symbol| is_label(symbol)).count();
        (is_whole && shapes.get(shape).lives >= 2).then(|| Self {
            shape,
            half_lives: region.half_lives() as u16,
            ports,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Solver;
    use napkin_game::Limits;
    use napkin_game::database::Provenance;

    #[test]
    fn it_agrees_with_the_reader_of_position_strings_on_sound_and_damaged_lands() {
        let (mut solver, mut file) = (Solver::new(), Vec::new());
        solver.outcome(&"0*14".parse().unwrap(), &mut Limits::new()).unwrap();
        Provenance::checking().save(&mut solver, &mut file).unwrap();
        let (mut cache, mut rng) = (RegionCache::default(), fastrand::Rng::with_seed(1));
        cache.fit(usize::MAX);
        let mut read = [0; 2];
        for line in str::from_utf8(&file).unwrap().lines().skip(2) {
            let mut land = line.split(' ').next().unwrap().as_bytes().to_vec();
            for round in 0..20 {
                let text = str::from_utf8(&land).unwrap();
                if let Some(found) = cache.find(text, &solver.lands) {
                    let position: Position = text.parse().expect(text);
                    assert_eq!(found.sum.lands, solver.lands.pack(&position), "{text}");
                    assert_eq!(found.lives, position.lives(), "{text}");
                    read[round.min(1)] += 1;
                }
                let at = rng.usize(..land.len());
                land[at] = *rng.choice(b"0123ABCab.|*").unwrap();
            }
        }
        assert!(read.iter().all(|&count| count > 100), "{read:?}");
    }
}
