//! The end-game, played on tunnels: each turn opens one of the shortest.

use super::areas::Areas;
use super::due::Due;
use super::mouths::Mouth;
use super::network::Network;
use crate::census::Cells;
use fastrand::Rng;

/// An iterator over the avalanche of each turn.
pub struct Endgame {
    /// The counts of cells after the latest avalanche.
    pub cells: Cells,
    network: Network,
    rng: Rng,
    due: Due,
    /// If areas are followed: the defects of the lassos at jamming, in order, and the rings so far.
    followed: Option<(Vec<u32>, Areas<u64>)>,
}

#[derive(Clone, Copy, Debug)]
pub struct Avalanche {
    pub cells: u32,
    pub is_ring: bool,
}

impl Endgame {
    pub fn new(network: Network, cells: Cells, rng: Rng) -> Self {
        Self { cells, network, rng, due: Due::default(), followed: None }
    }

    /// Notes from now on where each new ring comes from.
    pub fn follow_areas(&mut self) {
        self.followed = Some((self.network.lassos().collect(), Areas::default()));
    }

    /// The areas after so many turns, if they are followed. It reads the whole network.
    pub fn areas(&self, turns: u64) -> Option<Areas<u64>> {
        let (_, closed) = self.followed.as_ref()?;
        let lassos = self.network.lassos().count() as u64;
        Some(Areas { t: turns, rings: self.network.rings.total(), lassos, ..*closed })
    }

    /// Takes a ring with the chance that a random edge among the shortest lies in one. Picking a
    /// tunnel that has since been joined only means picking again, so the choice stays uniform.
    #[inline(always)]
    fn choose_ring(&mut self) -> Option<u32> {
        let longest = if self.due.is_empty() { u32::MAX } else { self.due.length };
        let (length, count) = self.network.rings.shortest(longest)?;
        let in_rings = count * u64::from(length);
        let is_ring =
            |tunnels| self.rng.u64(..in_rings + tunnels * (u64::from(length) + 1)) < in_rings;
        (length < longest || self.due.skip_until(is_ring)).then(|| {
            self.network.rings.remove(length);
            length
        })
    }

    #[inline(always)]
    fn open(&mut self, near: u32, far: u32) {
        [near, far].into_iter().for_each(|mouth| self.network.mouths.close(mouth));
        if self.network.is_loop(near, far) {
            self.shrink(near, 2);
        } else {
            self.shrink(near, 1);
            self.shrink(far, 1);
        }
    }

    /// Accounts for the mouths that a mouth's defect has lost. With two left it becomes a cell of a tunnel.
    #[inline(always)]
    fn shrink(&mut self, mouth: u32, closed: usize) {
        if self.network.is_at_rim(mouth) {
            self.cells.rim.free -= 1;
            return;
        }
        let defect = self.network.defect_of(mouth);
        let slots = self.network.slots(defect);
        let drawn = self.cells.z - slots.count_ones() as usize;
        self.cells.with_drawn[drawn - closed] -= 1;
        self.cells.with_drawn[drawn] += 1;
        if slots.count_ones() > 2 {
            return;
        }
        let left = [defect + slots.trailing_zeros(), defect + slots.ilog2()];
        let (a, b) = (self.network.mouths.get(left[0]), self.network.mouths.get(left[1]));
        left.into_iter().for_each(|mouth| self.network.mouths.close(mouth));
        if a.far == left[1] {
            self.add_ring(defect, a.length + 1);
        } else {
            let length = a.length + 1 + b.length;
            self.network.mouths.join(a.far, b.far, length);
            self.network.tunnels.push(length, a.far);
        }
    }

    fn add_ring(&mut self, defect: u32, length: u32) {
        self.network.rings.add(length);
        match &mut self.followed {
            Some((lassos, areas)) if lassos.binary_search(&defect).is_ok() => {
                areas.closed_lassos += 1
            }
            Some((_, areas)) => areas.closed_later += 1,
            None => {}
        }
    }

    fn take(&mut self, cells: u32, is_ring: bool) -> Avalanche {
        self.cells.with_drawn[self.cells.z - 2] -= u64::from(cells);
        self.cells.with_drawn[self.cells.z] += u64::from(cells);
        Avalanche { cells, is_ring }
    }
}

impl Iterator for Endgame {
    type Item = Avalanche;

    #[inline(always)]
    fn next(&mut self) -> Option<Avalanche> {
        loop {
            if self.due.is_empty()
                && let Some((length, bucket)) = self.network.tunnels.pop()
            {
                self.due.refill(length, bucket, &self.network.mouths, &mut self.rng);
            }
            if let Some(length) = self.choose_ring() {
                return Some(self.take(length, true));
            }
            if self.due.is_empty() {
                return None;
            }
            let Some(near) = self.due.pop(&self.network) else { continue };
            let Mouth { far, length } = self.network.mouths.get(near);
            // A lasso gives away more than its stem does, and opening that makes it a ring.
            if length == self.due.length && !self.network.is_lasso(near) {
                self.open(near, far);
                return Some(self.take(length, false));
            }
        }
    }
}
