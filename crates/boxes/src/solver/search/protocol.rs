//! The messages between the coordinator of a cluster and its workers.
//!
//! A job's parts are the query, and then the positions that other workers are searching. An
//! answer's are the query, the bounds so far, and then the positions that this worker is searching.

use crate::solver::repr::Fact;
use napkin_search::cluster::push_part;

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
