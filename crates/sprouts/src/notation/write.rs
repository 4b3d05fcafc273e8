//! Writes a land in the style of SPOTS.

use super::{INNER_LETTERS, SHARED_LETTERS};
use crate::region::{ONE, Region, Symbol, TWO, is_label};
use std::ops::RangeInclusive;

pub(crate) fn write(land: &[Region]) -> String {
    let walks = || land.iter().flat_map(Region::boundaries);
    let labels = |walk: &[Symbol]| walk.iter().filter(|&&symbol| is_label(symbol)).count();
    let inner_pairs = |walk| (0..<[_]>::len(walk)).filter(|&at| is_inner(walk, at)).count() / 2;
    let most_inner = walks().map(inner_pairs).max().unwrap_or(0);
    let shared_pairs = walks().map(|walk| labels(walk) - 2 * inner_pairs(walk)).sum::<usize>() / 2;
    let mut inner = Names::new(INNER_LETTERS, 'm', most_inner);
    let mut shared = Names::new(SHARED_LETTERS, 'n', shared_pairs);

    let mut text = String::new();
    for region in land {
        match region.untouched {
            0 => {}
            1 => text += "0.",
            count => text += &format!("0*{count}."),
        }
        for walk in region.boundaries() {
            inner.met.clear();
            for (at, &symbol) in walk.iter().enumerate() {
                match symbol {
                    ONE => text.push('1'),
                    TWO => text.push('2'),
                    _ if is_inner(walk, at) => inner.write(symbol, &mut text),
                    _ => shared.write(symbol, &mut text),
                }
            }
            text.push('.');
        }
        text.pop();
        text.push('|');
    }
    text.pop();
    text
}

pub(super) fn is_inner(walk: &[Symbol], at: usize) -> bool {
    is_label(walk[at]) && (walk[..at].contains(&walk[at]) || walk[at + 1..].contains(&walk[at]))
}

/// Names labels in order of appearance: all by letter, or all by number if the letters run out.
struct Names {
    letters: Option<RangeInclusive<char>>,
    prefix: char,
    met: Vec<Symbol>,
}

impl Names {
    fn new(letters: RangeInclusive<char>, prefix: char, needed: usize) -> Self {
        Self {
            letters: (needed <= letters.clone().count()).then_some(letters),
            prefix,
            met: Vec::new(),
        }
    }

    fn write(&mut self, label: Symbol, text: &mut String) {
        let index = self.met.iter().position(|&met| met == label).unwrap_or_else(|| {
            self.met.push(label);
            self.met.len() - 1
        });
        match self.letters.clone().and_then(|mut letters| letters.nth(index)) {
            Some(letter) => text.push(letter),
            None => *text += &format!("{}({})", self.prefix, index + 1),
        }
    }
}
