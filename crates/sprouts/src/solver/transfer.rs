//! Moves lands and what is known of them between tables, as bytes: to a smaller table, or to
//! another process.

use super::land::{Couple, Land};
use super::lands::{Buffers, Lands};
use super::sum::{LandId, LandIds};
use crate::Convention;
use crate::model::ProofNumbers;
use crate::nimber::Knowledge;
use crate::packed::{Assembly, ShapeId, Shapes, lock, read_number, write_number};
use smallvec::SmallVec;
use std::sync::atomic::Ordering::Relaxed;

/// What is known of a land, apart from any table.
pub struct Snapshot {
    pub knowledge: Knowledge,
    pub work: u32,
    /// The undecided couples: each one's heap and proof numbers.
    pub couples: SmallVec<[(u8, ProofNumbers); 4]>,
}

impl Snapshot {
    pub fn of(land: &Land) -> Self {
        let knowledge = land.knowledge();
        let open = land.couples().filter(|couple| !knowledge.decides(couple.heap));
        let couples = open.map(|couple| (couple.heap, couple.numbers())).collect();
        Self { knowledge, work: land.work(), couples }
    }

    /// What follows for the land beside a heap.
    pub fn beside(mut self, heap: u8) -> Self {
        self.couples.iter_mut().for_each(|(own, _)| *own ^= heap);
        Self { knowledge: self.knowledge.beside(heap), ..self }
    }

    pub fn write(&self, out: &mut Vec<u8>) {
        let (excluded, nimber) = self.knowledge.parts();
        let excluded = self.knowledge.nimber().map_or(excluded, |_| 0);
        let known = [excluded as u32, (excluded >> 32) as u32, nimber.into()];
        let counts = [self.work, self.couples.len() as u32];
        let couples = (self.couples.iter()).flat_map(|&(heap, ProofNumbers { win, loss })| {
            [heap.into(), win.to_bits(), loss.to_bits()]
        });
        known.into_iter().chain(counts).chain(couples).for_each(|number| write_number(number, out));
    }

    pub fn read(input: &mut &[u8]) -> Self {
        let [low, high, nimber, work, couples] = [(); 5].map(|()| read_number(input));
        let couple = |_| {
            let [heap, win, loss] = [(); 3].map(|()| read_number(input));
            (heap as u8, ProofNumbers { win: f32::from_bits(win), loss: f32::from_bits(loss) })
        };
        let knowledge = Knowledge::from_parts(u64::from(high) << 32 | u64::from(low), nimber as u8);
        Self { knowledge, work, couples: (0..couples).map(couple).collect() }
    }
}

/// Writes a land for another table, which numbers its shapes differently. `write_shape` names the
/// shape with a given code. It must not start with 0, which ends the land.
pub fn write_land(
    land: &Land,
    shapes: &Shapes,
    out: &mut Vec<u8>,
    write_shape: impl Fn(&[u16], &mut Vec<u8>),
) {
    let mut key = &land.key[..];
    while !key.is_empty() {
        let shape = shapes.get(read_number(&mut key));
        write_shape(&shape.code, out);
        (0..shape.ports).for_each(|_| write_number(read_number(&mut key), out));
    }
    write_number(0, out);
}

/// Buffers for reading what [`write_land`] wrote.
#[derive(Default)]
pub struct Reader {
    key: Vec<u8>,
    assembly: Assembly,
    buffers: Buffers,
}

impl Reader {
    /// The record for the next land, and the heap by which the two differ: in misère play small
    /// lands may have other representatives here. Without a record the land is just that heap.
    /// `read_shape` gets the first number of a shape's name, and reads the rest.
    pub fn read_land(
        &mut self,
        lands: &Lands,
        input: &mut &[u8],
        read_shape: impl Fn(u32, &mut &[u8]) -> ShapeId,
    ) -> (Option<LandId>, u8) {
        let Self { key, assembly, buffers } = self;
        key.clear();
        while let first @ 1.. = read_number(input) {
            let shape = read_shape(first, input);
            write_number(shape, key);
            (0..lands.shapes.get(shape).ports).for_each(|_| write_number(read_number(input), key));
        }
        assembly.set_key(key, &lands.shapes);
        if lands.convention() == Convention::Normal {
            return (Some(lands.intern_key(key, assembly.regions.iter().copied())), 0);
        }
        let (heap, mut ids) = (lands.simplify(assembly, buffers), LandIds::new());
        lands.intern_simplest(assembly, buffers, &mut ids);
        (ids.first().copied(), heap)
    }
}

impl Lands {
    /// Adds a snapshot from another table to a land's record.
    pub fn merge(&self, id: LandId, snapshot: &Snapshot) {
        let land = self.get(id);
        if land.knowledge().and(snapshot.knowledge) != Some(land.knowledge()) {
            self.learn(land, snapshot.knowledge);
            let decided = land.couples().filter(|couple| land.knowledge().decides(couple.heap));
            decided.for_each(|couple| drop(self.take_options(&mut lock(&couple.options))));
        }
        land.add_work(snapshot.work.saturating_sub(land.work()).into());
        for &(heap, numbers) in &snapshot.couples {
            match land.couple(heap) {
                Some(couple) => _ = couple.update(numbers),
                None if land.knowledge().decides(heap) => {}
                None => _ = self.import_couple(land, heap, numbers),
            }
        }
    }

    /// Enters a couple without searching it.
    pub fn import_couple<'a>(&self, land: &'a Land, heap: u8, numbers: ProofNumbers) -> &'a Couple {
        let couple = self.enter(land, heap, numbers);
        couple.is_imported.store(true, Relaxed);
        couple
    }
}
