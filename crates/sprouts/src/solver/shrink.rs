//! Frees memory by dropping what is cheapest to work out again. Tables only grow, so the lands to
//! keep are written to a buffer and read into new tables.

use super::land::Land;
use super::lands::{Buffers, Lands};
use super::transfer::Snapshot;
use crate::packed::{Assembly, Shapes, read_number, write_number};

/// About what a land with an open couple takes, with its share of the index.
const BYTES_EACH: usize = 256;

impl Lands {
    /// Keeps every solved land and every land from a database. Of the others it keeps those that
    /// took the most work, in a quarter of `limit`. Returns the number of solved lands.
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
        let (mut kept, mut assembly, mut buffers) =
            (&kept[..], Assembly::default(), Buffers::default());
        while !kept.is_empty() {
            self.read(&mut kept, &mut assembly, &mut buffers);
        }
        self.solved()
    }

    pub fn is_worth_keeping(&self, land: &Land) -> bool {
        must_be_kept(land) || land.work() >= self.least_kept
    }

    fn read(&self, kept: &mut &[u8], assembly: &mut Assembly, buffers: &mut Buffers) {
        let key;
        let length = read_number(kept) as usize;
        (key, *kept) = kept.split_at(length);
        let (is_pinned, hint) = (read_number(kept) == 1, read_number(kept).checked_sub(1));
        let snapshot = Snapshot::read(kept);
        if let (Some(id), heap) = self.adopt(key, assembly, buffers) {
            self.merge(id, &snapshot.beside(heap));
            if is_pinned {
                self.get(id).pin();
            }
            hint.inspect(|&nimber| self.hint(id, nimber as u8 ^ heap));
        }
    }
}

fn must_be_kept(land: &Land) -> bool {
    land.is_pinned() || land.knowledge().nimber().is_some()
}

/// Writes a land with the numbers that its shapes have in a new table.
fn write(land: &Land, old: &Shapes, new: &Shapes, kept: &mut Vec<u8>) {
    let (mut rest, mut key) = (&land.key[..], Vec::new());
    while !rest.is_empty() {
        let shape = old.get(read_number(&mut rest));
        write_number(new.intern_code(&shape.code), &mut key);
        (0..shape.ports).for_each(|_| write_number(read_number(&mut rest), &mut key));
    }
    write_number(key.len() as u32, kept);
    kept.extend(key);
    write_number(land.is_pinned().into(), kept);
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
