//! The messages between the coordinator of a cluster and its workers.
//!
//! A job's parts are the query, and then the positions that other workers are searching. An
//! answer's are the query, the bounds so far, and then the positions that this worker is searching.
//! An update's are facts, and then what an outbox held.

use crate::solver::repr::Fact;
use napkin_search::cluster::{parts, push_part};

/// Whether a position's value is at least a target.
pub struct Query {
    pub position: Fact,
    pub target: i16,
}

impl Query {
    pub fn to_bytes(&self) -> Vec<u8> {
        [&self.target.to_le_bytes(), &self.position.to_bytes()[..]].concat()
    }

    pub fn from_bytes(bytes: &[u8]) -> Self {
        let target = i16::from_le_bytes([bytes[0], bytes[1]]);
        Self { target, position: Fact::from_bytes(&bytes[2..]) }
    }
}

pub fn write_facts(facts: impl Iterator<Item = Fact>) -> Vec<u8> {
    let mut updates = Vec::new();
    facts.for_each(|fact| push_part(&mut updates, &fact.to_bytes()));
    updates
}

pub fn write_update(facts: &[u8], outbox: &[u8]) -> Vec<u8> {
    let mut update = Vec::new();
    [facts, outbox].iter().for_each(|part| push_part(&mut update, part));
    update
}

/// An update's facts, each still in bytes, and what an outbox held.
pub fn read_update(update: &[u8]) -> (impl Iterator<Item = &[u8]>, &[u8]) {
    let mut halves = parts(update);
    let [facts, outbox] = [(); 2].map(|()| halves.next().unwrap_or_default());
    (parts(facts), outbox)
}
