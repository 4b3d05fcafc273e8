//! A position of Weeds without names, and the positions that its moves lead to.
//!
//! The reductions of Sprouts hold here, except that boundaries are never merged: that is safe only
//! in a region that is sure to die within two moves.

use super::spelling::{regions_of, spell};
use crate::region::{END, FIRST_LABEL, ONE, Region, Symbol, TWO, is_label};
use crate::topology::Map;
use napkin_game::Stop;

/// Stands for an untouched spot while moves are made, as a boundary by itself.
const UNTOUCHED: Symbol = END;

/// A reduced position in its one spelling.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ReducedPosition(pub(super) Vec<Symbol>);

impl ReducedPosition {
    pub fn of(map: &Map) -> Self {
        Self::reduced(map.live_regions(), [END; 2])
    }

    /// About how many lives a map has in regions with a move, and 0 only if it has no move.
    pub fn lives(map: &Map) -> usize {
        let regions = map.live_regions().into_iter().filter(is_playable);
        regions.map(|region| region.half_lives()).sum::<usize>().div_ceil(2)
    }

    pub fn half_lives(&self) -> usize {
        regions_of(&self.0).iter().map(Region::half_lives).sum()
    }

    /// Drops the `used` labels and the regions with no move, and unnames each spot that is then
    /// met once, or twice in a row.
    fn reduced(mut regions: Vec<Region>, used: [Symbol; 2]) -> Self {
        for region in &mut regions {
            region.symbols.retain(|symbol| !is_label(*symbol) || !used.contains(symbol));
        }
        regions.retain(is_playable);
        let symbols = || regions.iter().flat_map(|region| region.symbols.iter().copied());
        let mut met = vec![0u8; usize::from(symbols().max().unwrap_or(END)) + 1];
        symbols().filter(|&symbol| is_label(symbol)).for_each(|label| met[usize::from(label)] += 1);
        for region in &mut regions {
            let mut symbols = Vec::with_capacity(region.symbols.len());
            for walk in region.boundaries() {
                for (at, &symbol) in walk.iter().enumerate() {
                    let stands = |step: usize| walk[(at + step) % walk.len()] == symbol;
                    match symbol {
                        ONE | TWO => symbols.push(symbol),
                        _ if met[usize::from(symbol)] == 1 => symbols.push(TWO),
                        _ if walk.len() == 2 && stands(1) => {
                            symbols.extend((at == 0).then_some(TWO))
                        }
                        _ if walk.len() > 2 && stands(1) => symbols.push(TWO),
                        _ if walk.len() > 2 && stands(walk.len() - 1) => {}
                        _ => symbols.push(symbol),
                    }
                }
                symbols.push(END);
            }
            region.symbols = symbols;
        }
        Self(spell(&regions))
    }

    /// Calls `visit` with the position after each move that puts so many `spots` on its line.
    pub fn each_option(
        &self,
        spots: u8,
        mut visit: impl FnMut(Self) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        let regions = regions_of(&self.0);
        let symbols = regions.iter().flat_map(|region| region.symbols.iter().copied());
        let fresh = symbols.fold(FIRST_LABEL, Symbol::max) + 1;
        let new: Vec<Symbol> = (fresh + 2..).take(spots.into()).collect();
        for (index, region) in regions.iter().enumerate() {
            let mut visit = |parts: &[Region], used| {
                let after = [&regions[..index], parts, &regions[index + 1..]].concat();
                visit(Self::reduced(after, used))
            };
            let untouched = (0..region.untouched.min(2)).map(|_| &[UNTOUCHED][..]);
            let walks = region.boundaries().chain(untouched).collect();
            let play = Play { walks, untouched: region.untouched, fresh, new: &new };
            for first in 0..play.walks.len() {
                play.splits(first, &mut visit)?;
                (0..first).try_for_each(|second| play.joins([first, second], &mut visit))?;
            }
        }
        Ok(())
    }
}

fn is_playable(region: &Region) -> bool {
    let mut live = region.symbols.iter().filter(|&&symbol| symbol != END);
    region.untouched > 0
        || live.next().is_some_and(|&first| {
            first == ONE || live.any(|&other| other != first || !is_label(first))
        })
}

/// Takes the regions that a move makes of one, and the symbols at the line's ends.
trait Visit: FnMut(&[Region], [Symbol; 2]) -> Result<(), Stop> {}

impl<F: FnMut(&[Region], [Symbol; 2]) -> Result<(), Stop>> Visit for F {}

/// The moves in one region.
struct Play<'a> {
    /// Its boundaries, with no more than two of the untouched spots.
    walks: Vec<&'a [Symbol]>,
    untouched: u16,
    /// This label and the next are free, for the line's ends.
    fresh: Symbol,
    /// The spots on the line.
    new: &'a [Symbol],
}

impl Play<'_> {
    /// Lines between two boundaries.
    fn joins(&self, pair: [usize; 2], visit: &mut impl Visit) -> Result<(), Stop> {
        let [one, other] = pair.map(|index| self.walks[index]);
        let (touched, untouched) = self.others(&pair);
        for (i, j) in (0..one.len()).flat_map(|i| (0..other.len()).map(move |j| (i, j))) {
            let mut region = Region { untouched, ..Region::default() };
            region.symbols.extend(round(one, i, self.fresh).chain(self.new.iter().copied()));
            region
                .symbols
                .extend(round(other, j, self.fresh + 1).chain(self.new.iter().rev().copied()));
            region.symbols.push(END);
            touched.iter().for_each(|walk| region.push_boundary(walk));
            visit(&[region], [one[i], other[j]])?;
        }
        Ok(())
    }

    /// Lines within one boundary, with the others shared out in every way.
    fn splits(&self, index: usize, visit: &mut impl Visit) -> Result<(), Stop> {
        let (walk, (touched, untouched)) = (self.walks[index], self.others(&[index]));
        for (i, j) in (0..walk.len()).flat_map(|i| (i..walk.len()).map(move |j| (i, j))) {
            let [from, to] = match (walk[i], walk[j]) {
                (UNTOUCHED, _) => [Some(self.fresh), None],
                (ONE, _) if i == j => [None, None],
                (from, to) if i == j || from == to && is_label(from) => continue,
                (from, to) => [survivor(from, self.fresh), survivor(to, self.fresh + 1)],
            };
            let (from, to, between) = (from.as_slice(), to.as_slice(), &walk[(i + 1).min(j)..j]);
            let back: Vec<Symbol> = self.new.iter().rev().copied().collect();
            let arcs = [
                [from, between, to, &back].concat(),
                [to, &walk[j + 1..], &walk[..i], from, self.new].concat(),
            ];
            let mut sides = vec![0; touched.len()];
            loop {
                let mut parts = [Region::default(), Region::default()];
                parts.iter_mut().zip(&arcs).for_each(|(part, arc)| part.push_boundary(arc));
                touched
                    .iter()
                    .zip(&sides)
                    .for_each(|(walk, &side)| parts[side].push_boundary(walk));
                for count in 0..=untouched {
                    (parts[0].untouched, parts[1].untouched) = (count, untouched - count);
                    visit(&parts, [walk[i], walk[j]])?;
                }
                // The sides count up in binary.
                let Some(lowest) = sides.iter().position(|&side| side == 0) else { break };
                sides[..lowest].fill(0);
                sides[lowest] = 1;
            }
        }
        Ok(())
    }

    /// The touched boundaries and the number of untouched spots, without the `played` walks.
    fn others(&self, played: &[usize]) -> (Vec<&[Symbol]>, u16) {
        let is_untouched = |index: &usize| self.walks[*index] == [UNTOUCHED];
        let rest =
            (0..self.walks.len()).filter(|index| !played.contains(index) && !is_untouched(index));
        let taken = played.iter().copied().filter(is_untouched).count() as u16;
        (rest.map(|index| self.walks[index]).collect(), self.untouched - taken)
    }
}

/// What is left of a touched spot once a line ends at it.
fn survivor(symbol: Symbol, label: Symbol) -> Option<Symbol> {
    (symbol == ONE).then_some(label)
}

/// The walk round a boundary, from and to the corner where a line meets it.
fn round(walk: &[Symbol], at: usize, label: Symbol) -> impl Iterator<Item = Symbol> {
    let end = survivor(walk[at], label);
    let start = if walk[at] == UNTOUCHED { Some(ONE) } else { end };
    start.into_iter().chain(walk[at + 1..].iter().chain(&walk[..at]).copied()).chain(end)
}
