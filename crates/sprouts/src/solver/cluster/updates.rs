//! Updates: lands and their snapshots, as one process sends them to another. Each process numbers
//! shapes differently, so a shape is sent as its code.

use crate::packed::{Assembly, read_number, write_number};
use crate::solver::lands::{Buffers, Lands};
use crate::solver::sum::LandId;
use crate::solver::transfer::Snapshot;
use napkin_game::{Limits, Stop};

/// An unsolved land is sent only if it took this many nodes.
const LEAST_WORK_SENT: u32 = 4;

pub fn write_land(lands: &Lands, id: LandId, out: &mut Vec<u8>) {
    let mut key = &lands.get(id).key[..];
    while !key.is_empty() {
        let shape = lands.shapes.get(read_number(&mut key));
        write_number(shape.code.len() as u32, out);
        shape.code.iter().for_each(|&symbol| write_number(symbol.into(), out));
        (0..shape.ports).for_each(|_| write_number(read_number(&mut key), out));
    }
    write_number(0, out);
}

pub fn write(lands: &Lands, ids: impl Iterator<Item = LandId>) -> Vec<u8> {
    let mut updates = Vec::new();
    for id in ids {
        write_land(lands, id, &mut updates);
        Snapshot::of(lands.get(id)).write(&mut updates);
    }
    updates
}

/// Updates for the visited lands that are solved, or took enough work to be worth sending.
pub fn of_visited(lands: &Lands, mut visited: Vec<LandId>) -> Vec<u8> {
    visited.retain(|&id| {
        let land = lands.get(id);
        land.work() >= LEAST_WORK_SENT || land.knowledge().nimber().is_some()
    });
    visited.sort_unstable();
    visited.dedup();
    write(lands, visited.into_iter())
}

#[derive(Default)]
pub struct Reader {
    code: Vec<u16>,
    key: Vec<u8>,
    assembly: Assembly,
    buffers: Buffers,
}

impl Reader {
    /// As [`Lands::adopt`].
    pub fn read_land(&mut self, lands: &Lands, input: &mut &[u8]) -> (Option<LandId>, u8) {
        self.key.clear();
        while let length @ 1.. = read_number(input) {
            self.code.clear();
            self.code.extend((0..length).map(|_| read_number(input) as u16));
            let shape = lands.shapes.intern_code(&self.code);
            write_number(shape, &mut self.key);
            let ports = lands.shapes.get(shape).ports;
            (0..ports).for_each(|_| write_number(read_number(input), &mut self.key));
        }
        lands.adopt(&self.key, &mut self.assembly, &mut self.buffers)
    }
}

pub fn apply(lands: &Lands, mut updates: &[u8], limits: &mut Limits) -> Result<(), Stop> {
    let mut reader = Reader::default();
    while !updates.is_empty() {
        let (id, heap) = reader.read_land(lands, &mut updates);
        let snapshot = Snapshot::read(&mut updates).beside(heap);
        id.inspect(|&id| lands.merge(id, &snapshot));
        lands.check_room(limits)?;
    }
    Ok(())
}
