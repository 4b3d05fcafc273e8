//! Updates: lands and their snapshots, as one process sends them to another. Each process numbers
//! shapes differently, so a shape is sent as its code.

use crate::packed::{read_number, write_number};
use crate::solver::lands::Lands;
use crate::solver::sum::LandId;
use crate::solver::transfer::{self, Reader, Snapshot};
use napkin_game::{Limits, Stop};
use smallvec::SmallVec;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// An unsolved land is sent only if it took this many nodes. Every nimber is sent: holding back
/// those under 30 nodes saves a fifth of the traffic, and wastes a third more nodes.
const LEAST_WORK_SENT: u32 = 200;

pub fn write_land(lands: &Lands, id: LandId, out: &mut Vec<u8>) {
    transfer::write_land(lands.get(id), &lands.shapes, out, |code, out| {
        write_number(code.len() as u32, out);
        code.iter().for_each(|&symbol| write_number(symbol.into(), out));
    });
}

/// As [`Reader::read_land`], for what [`write_land`] wrote.
pub fn read_land(reader: &mut Reader, lands: &Lands, input: &mut &[u8]) -> (Option<LandId>, u8) {
    reader.read_land(lands, input, |length, input| {
        let code: SmallVec<[u16; 32]> = (0..length).map(|_| read_number(input) as u16).collect();
        lands.shapes.intern_code(&code)
    })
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

fn apply_one(lands: &Lands, mut updates: &[u8]) {
    let mut reader = Reader::default();
    while !updates.is_empty() {
        let (id, heap) = read_land(&mut reader, lands, &mut updates);
        let snapshot = Snapshot::read(&mut updates).beside(heap);
        id.inspect(|&id| lands.merge(id, &snapshot));
    }
}

/// Applies the updates from the index `next` on, on all threads, and advances that.
pub fn apply(
    lands: &Lands,
    updates: &[&[u8]],
    next: &AtomicUsize,
    limits: &mut Limits,
) -> Result<(), Stop> {
    let threads = limits.threads().min(updates.len());
    limits.race(&mut (), &mut vec![(); threads.saturating_sub(1)], |(), limits| {
        loop {
            lands.check_room(limits)?;
            let Some(updates) = updates.get(next.fetch_add(1, Relaxed)) else { return Ok(()) };
            apply_one(lands, updates);
        }
    })
}
