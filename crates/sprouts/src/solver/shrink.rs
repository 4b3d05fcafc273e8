//! Frees memory by dropping what is cheapest to work out again. Tables only grow, so the lands to
//! keep are written to a buffer and read into new tables.

use super::land::Land;
use super::lands::Lands;
use super::transfer::{self, Reader, Snapshot};
use crate::packed::{Shapes, read_number, write_number};
use std::sync::atomic::Ordering::Relaxed;

/// About what a land with an open couple takes, with its share of the index.
const BYTES_EACH: usize = 256;

impl Lands {
    /// Keeps every solved land and every land from a database. Of the others it keeps those that
    /// took the most work, in a quarter of `limit`. Returns a count that grows with progress: of
    /// the solved lands, and again of those that a proof has.
    pub fn shrink(&mut self, limit: usize) -> usize {
        let fresh = Self::new(self.convention(), self.model.clone());
        let (records, shapes) = std::mem::replace(self, fresh).into_records();
        let lands = || records.iter().map(|(_, land)| land);
        let cheap = lands().filter(|land| !must_be_kept(land));
        self.least_kept = least_work(cheap, limit / 4 / BYTES_EACH);

        let mut kept = Vec::new();
        for land in lands().filter(|land| self.is_worth_keeping(land)) {
            write(land, &shapes, &self.shapes, &mut kept);
        }
        drop((records, shapes));
        let (mut kept, mut reader) = (&kept[..], Reader::default());
        while !kept.is_empty() {
            self.read(&mut kept, &mut reader);
        }
        self.solved() + self.all().filter(|(_, land)| land.is_written.load(Relaxed)).count()
    }

    pub fn is_worth_keeping(&self, land: &Land) -> bool {
        must_be_kept(land) || land.work() >= self.least_kept
    }

    fn read(&self, kept: &mut &[u8], reader: &mut Reader) {
        let (id, heap) = reader.read_land(self, kept, |number, _| number - 1);
        let [is_pinned, is_written] = [(); 2].map(|()| read_number(kept) == 1);
        let hint = read_number(kept).checked_sub(1);
        let snapshot = Snapshot::read(kept);
        if let Some(id) = id {
            self.merge(id, &snapshot.beside(heap));
            if is_pinned {
                self.get(id).pin();
            }
            self.get(id).is_written.fetch_or(is_written, Relaxed);
            hint.inspect(|&nimber| self.hint(id, nimber as u8 ^ heap));
        }
    }
}

fn must_be_kept(land: &Land) -> bool {
    land.is_pinned() || land.knowledge().nimber().is_some()
}

/// Writes a land, naming each shape by its number in the new table plus 1. Memory is short, and
/// numbers take less of it than codes.
fn write(land: &Land, old: &Shapes, new: &Shapes, kept: &mut Vec<u8>) {
    transfer::write_land(land, old, kept, |code, kept| {
        write_number(new.intern_code(code) + 1, kept)
    });
    write_number(land.is_pinned().into(), kept);
    write_number(land.is_written.load(Relaxed).into(), kept);
    write_number(land.hint().map_or(0, |nimber| u32::from(nimber) + 1), kept);
    Snapshot::of(land).write(kept);
}

/// The least power of 2 from 2 on such that at most `room` lands took that much work.
fn least_work<'a>(lands: impl Iterator<Item = &'a Land>, room: usize) -> u32 {
    let mut counts = [0; 32];
    lands.for_each(|land| counts[land.work().max(1).ilog2() as usize] += 1);
    let fits = |&power: &usize| counts[power..].iter().sum::<usize>() <= room;
    (1..32).find(fits).map_or(u32::MAX, |power| 1 << power)
}
