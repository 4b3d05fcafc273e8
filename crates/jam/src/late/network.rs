//! Defects and the tunnels between them.

use super::buckets::Buckets;
use super::mouths::Mouths;
use super::rings::Rings;
use crate::mask::PLACES;
use napkin_search::ones;
use serde::Serialize;

/// A mouth is fetched this many tunnels before it is wanted.
pub const AHEAD: usize = 12;

/// How a tunnel ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Tunnel {
    /// At two different defects, or at the rim.
    Open,
    /// At one defect with four or more free edges.
    Returning,
    /// At one defect with three free edges: a half-closed area.
    Lasso,
    /// Nowhere: a closed area.
    Ring,
}

impl Tunnel {
    pub(crate) const ALL: [Self; 4] = [Self::Open, Self::Returning, Self::Lasso, Self::Ring];

    /// Its name, in lower case.
    pub fn name(self) -> &'static str {
        ["open", "returning", "lasso", "ring"][self as usize]
    }
}

pub struct Network {
    z: u32,
    /// One for each slot of each defect, so that a defect lies in one cache line or two, and then
    /// those at the rim. A defect is known by its first.
    pub mouths: Mouths,
    first_at_rim: u32,
    /// The first mouth of each tunnel, by length and in their order.
    pub tunnels: Buckets,
    /// The first mouth of each of those that have both at one defect.
    loops: Vec<u32>,
    pub rings: Rings,
}

/// The tunnels of one kind, at jamming.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TunnelCounts {
    pub tunnels: u64,
    /// By the size of an avalanche, the edges that start one.
    pub edges: Vec<u64>,
}

impl TunnelCounts {
    /// Counts some tunnels, each with so many edges.
    fn add(&mut self, tunnels: u64, avalanche: u32, edges: u32) {
        if tunnels > 0 {
            self.edges.resize(self.edges.len().max(avalanche as usize + 1), 0);
            self.edges[avalanche as usize] += tunnels * u64::from(edges);
            self.tunnels += tunnels;
        }
    }
}

impl Network {
    /// Files each tunnel under its first mouth.
    #[inline(always)]
    pub fn new(z: u32, mouths: Mouths, first_at_rim: u32, rings: Rings) -> Self {
        let (tunnels, loops) = Default::default();
        let mut network = Self { z, mouths, first_at_rim, tunnels, loops, rings };
        let count = network.mouths.len();
        for first in (0..count).step_by(PLACES) {
            let block = (0..).zip(network.mouths.range(first, (count - first).min(PLACES as u32)));
            let firsts =
                block.fold(0, |bits, (at, own)| bits | u64::from(own.far > first + at) << at);
            for near in ones(firsts).map(|at| first + u32::from(at)) {
                let own = network.mouths.get(near);
                network.tunnels.push(own.length, near);
                if network.is_loop(near, own.far) {
                    network.loops.push(near);
                }
            }
        }
        network
    }

    #[inline(always)]
    pub fn is_at_rim(&self, mouth: u32) -> bool {
        mouth >= self.first_at_rim
    }

    #[inline(always)]
    pub fn defect_of(&self, mouth: u32) -> u32 {
        mouth - mouth % self.z
    }

    /// Starts loading a mouth's defect into the cache.
    #[inline(always)]
    pub fn prefetch_defect(&self, mouth: u32) {
        let defect = self.defect_of(mouth);
        [defect, defect + self.z - 1].into_iter().for_each(|end| self.mouths.prefetch(end));
    }

    /// A bit for each of a defect's slots that is a mouth.
    #[inline(always)]
    pub fn slots(&self, defect: u32) -> u32 {
        let mouths = self.mouths.range(defect, self.z).rev();
        mouths.fold(0, |slots, own| slots << 1 | u32::from(own.length > 0))
    }

    #[inline(always)]
    pub fn is_loop(&self, near: u32, far: u32) -> bool {
        far.wrapping_sub(self.defect_of(near)) < self.z && !self.is_at_rim(near)
    }

    #[inline(always)]
    pub fn is_lasso(&self, near: u32) -> bool {
        self.is_loop(near, self.mouths.get(near).far)
            && self.slots(self.defect_of(near)).count_ones() == 3
    }

    /// The defect of each lasso, in order.
    pub fn lassos(&self) -> impl Iterator<Item = u32> {
        let is_lasso = |mouth| self.mouths.get(mouth).length > 0 && self.is_lasso(mouth);
        let defects = (0..self.first_at_rim).step_by(self.z as usize);
        defects.filter(move |&defect| (defect..defect + self.z).any(is_lasso))
    }

    /// The counts for each kind of tunnel, in the order of [`Tunnel::ALL`], before any is opened.
    pub fn count_tunnels(&self) -> [TunnelCounts; 4] {
        let [mut open, mut returning, mut lassos, mut rings] = <[TunnelCounts; 4]>::default();
        let mut others = self.tunnels.sizes();
        for (at, &near) in self.loops.iter().enumerate() {
            self.loops.get(at + AHEAD).inspect(|&&later| self.prefetch_defect(later));
            let length = self.mouths.get(near).length;
            others.entry(length).and_modify(|count| *count -= 1);
            if self.is_lasso(near) {
                // It takes its defect with it, and the defect's third tunnel.
                let all = self.mouths.range(self.defect_of(near), self.z).map(|own| own.length);
                lassos.add(1, all.sum::<u32>() - length + 1, length + 1);
            } else {
                returning.add(1, length, length + 1);
            }
        }
        others.iter().for_each(|(&length, &count)| open.add(count, length, length + 1));
        self.rings.by_length().for_each(|(length, count)| rings.add(count, length, length));
        [open, returning, lassos, rings]
    }
}
