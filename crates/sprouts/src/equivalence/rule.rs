//! A rule as a line of text: `0.2A 2A 1` says that `0.2A` equals `2A` beside a heap of 1.
//!
//! Capitals are ports. A side may have several regions, which share its small letters: `1Aa|2a`.
//! The line ends in `normal` if the rule does not hold in misère play.

use crate::region::{END, FIRST_LABEL, ONE, Region, Symbol, TWO};

/// The most shared spots in a rule. They have the first labels.
pub const PORTS: usize = 5;
pub const FIRST_INNER: Symbol = FIRST_LABEL + PORTS as u16;

/// A part equals a simpler one beside a heap.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Rule {
    pub part: Vec<Region>,
    pub simpler: Vec<Region>,
    pub heap: u8,
    pub holds_in_misere: bool,
}

impl Rule {
    /// The text is our own, and a test proves what is read from it.
    pub fn list(text: &str) -> impl Iterator<Item = Self> {
        text.lines().filter_map(|line| {
            let mut words = line.split(' ');
            let mut regions = || Some(words.next()?.split('|').map(read).collect());
            let (part, simpler) = (regions()?, regions()?);
            let heap = words.next()?.parse().ok()?;
            Some(Self { part, simpler, heap, holds_in_misere: words.next().is_none() })
        })
    }

    /// The labels of its ports, in order.
    pub fn ports(&self) -> Vec<Symbol> {
        let has = |label: &Symbol| self.part.iter().any(|region| region.symbols.contains(label));
        (FIRST_LABEL..FIRST_INNER).filter(has).collect()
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
