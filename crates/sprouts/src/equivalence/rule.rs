//! A rule as a line of text: `0.2A 2A 1` says that `0.2A` equals `2A` beside a heap of 1.

use crate::region::{END, FIRST_LABEL, ONE, Region, Symbol, TWO};

/// The most shared spots in a rule. They have the first labels.
pub const PORTS: usize = 5;
pub const FIRST_INNER: Symbol = FIRST_LABEL + PORTS as u16;

pub struct Rule {
    pub region: Region,
    pub simpler: Region,
    pub heap: u8,
}

impl Rule {
    /// The text is our own, and a test proves what is read from it.
    pub fn list(text: &str) -> impl Iterator<Item = Self> {
        text.lines().filter(|line| !line.starts_with('#')).filter_map(|line| {
            let mut words = line.split(' ');
            let (region, simpler) = (read(words.next()?), read(words.next()?));
            Some(Self { region, simpler, heap: words.next()?.parse().ok()? })
        })
    }
}

fn read(text: &str) -> Region {
    let symbol = |letter: u8| match letter {
        b'1' => ONE,
        b'2' => TWO,
        b'A'..=b'Z' => FIRST_LABEL + u16::from(letter - b'A'),
        _ => FIRST_INNER + u16::from(letter - b'a'),
    };
    let mut region = Region::default();
    for walk in text.split('.') {
        match walk {
            "0" => region.untouched += 1,
            _ => region.symbols.extend(walk.bytes().map(symbol).chain([END])),
        }
    }
    region
}
