//! The moves of a region that is no part of a sphere, or that was cut from such a one.
//!
//! Each is a move of the sphere, taken one of several ways round the surface (Lemoine and Viennot).

use super::moves::{MoveGenerator, Played, Visit};
use crate::region::{END, Region, Symbol, is_label};
use napkin_game::Stop;

/// As [`MoveGenerator::each_move`].
pub fn each_move(region: &Region, new: Symbol, visit: &mut Visit<Stop>) -> Result<(), Stop> {
    MoveGenerator::keeping_dead_halves().each_move(region, new, &mut |played| {
        let Played { halves, ends, .. } = played;
        // A spot on two boundaries has one life, and dies on both.
        if ends[0] == ends[1] && is_label(ends[0]) {
            return Ok(());
        }
        let [mut left, mut right] = halves.map(Region::clone);
        for half in [&mut left, &mut right] {
            half.symbols.retain(|symbol| !is_label(*symbol) || !ends.contains(symbol));
        }
        let mut ways = Ways { genus: region.genus, played, visit: &mut *visit };
        if right.symbols.is_empty() {
            return ways.join(left, new);
        }
        ways.separate([&left, &right])?;
        // A line that separates nothing is met once among the ways to share out the boundaries.
        // One that has just lost its only spot counts too.
        let boundaries = left.symbols.iter().filter(|&&symbol| symbol == END).count();
        let is_alone = left.untouched == 0 && boundaries == 1;
        if is_alone { ways.cut(&left.symbols, &right) } else { Ok(()) }
    })
}

struct Ways<'a, 'b> {
    genus: i16,
    /// The move on the sphere.
    played: Played<'a>,
    visit: &'a mut Visit<'b, Stop>,
}

impl Ways<'_, '_> {
    /// A line round a cross-cap meets the second boundary the other way about.
    fn join(&mut self, mut merged: Region, new: Symbol) -> Result<(), Stop> {
        merged.genus = self.genus;
        self.whole(merged.clone(), usize::MAX)?;
        if self.genus >= 0 {
            return Ok(());
        }
        merged
            .symbols
            .split_mut(|&symbol| symbol == new)
            .nth(1)
            .into_iter()
            .for_each(<[_]>::reverse);
        self.whole(merged, usize::MAX)
    }

    /// The handles or cross-caps are shared out. Beside a cross-cap, two more make a handle.
    fn separate(&mut self, halves: [&Region; 2]) -> Result<(), Stop> {
        let total = self.genus;
        let plain = (0..=total.abs()).map(|own| own * total.signum()).map(|own| [own, total - own]);
        let mixed = (1..=(-total - 1) / 2).map(|handles| [handles, total + 2 * handles]);
        for genera in plain.chain(mixed.flat_map(|[a, b]| [[a, b], [b, a]])) {
            let halves = [0, 1].map(|at| Region { genus: genera[at], ..halves[at].clone() });
            self.orient(halves, 1)?;
        }
        Ok(())
    }

    /// Lines that leave one region. `first` is the boundary on one side, and `rest` starts with
    /// that on the other.
    fn cut(&mut self, first: &[Symbol], rest: &Region) -> Result<(), Stop> {
        let with = |first: &[Symbol], genus: i16| Region {
            symbols: [first, &rest.symbols].concat(),
            genus,
            ..*rest
        };
        match self.genus {
            0 => return Ok(()),
            1.. => return self.whole(with(first, self.genus - 1), 2),
            _ => {}
        }
        // The stretch of the old boundary backwards, and then the new spot.
        let mut reversed = first.to_vec();
        reversed[..first.len() - 2].reverse();
        let caps = -self.genus;
        for (used, drawn) in [(1, &reversed[..first.len() - 1]), (2, &reversed)] {
            let left = caps - used;
            if left > 0 {
                self.whole(with(drawn, -left), usize::MAX)?;
            }
            if left >= 0 && left % 2 == 0 {
                self.whole(with(drawn, left / 2), used as usize)?;
            }
        }
        Ok(())
    }

    /// `drawn` counts the boundaries at its start that the line is part of.
    fn whole(&mut self, region: Region, drawn: usize) -> Result<(), Stop> {
        self.orient([region, Region::default()], drawn)
    }

    /// Where cross-caps are left behind, each other boundary may end up either way about.
    fn orient(&mut self, mut halves: [Region; 2], drawn: usize) -> Result<(), Stop> {
        let mut free = Vec::new();
        for (side, half) in
            halves.iter().enumerate().filter(|(_, half)| self.genus < 0 && half.genus >= 0)
        {
            let mut start = 0;
            for (index, walk) in half.symbols.split(|&symbol| symbol == END).enumerate() {
                free.extend(
                    (index >= drawn && walk.len() > 2).then_some((side, start..start + walk.len())),
                );
                start += walk.len() + 1;
            }
        }
        // In Gray's order, each way differs from the last in one boundary.
        for count in 1u64.. {
            (self.visit)(self.played.leaving(halves.each_ref()))?;
            let Some((side, walk)) = free.get(count.trailing_zeros() as usize) else { break };
            halves[*side].symbols[walk.clone()].reverse();
        }
        Ok(())
    }
}
