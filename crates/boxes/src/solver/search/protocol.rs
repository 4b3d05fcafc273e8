//! The messages between the coordinator of a cluster and its workers.
//!
//! A job's parts are the question, and then the positions that other workers are in. An answer's
//! are the question, the bounds so far, and then the positions that this worker is in.

use crate::solver::repr::Fact;
use napkin_search::cluster::push_part;

/// Whether a position's value is at least a target.
pub struct Question {
    pub position: Fact,
    pub target: i16,
}

impl Question {
    pub fn to_bytes(&self) -> Vec<u8> {
        [&self.target.to_le_bytes(), &self.position.to_bytes()[..]].concat()
    }

    pub fn from_bytes(bytes: &[u8]) -> Self {
        Self {
            target: i16::from_le_bytes([bytes[0], bytes[1]]),
            position: Fact::from_bytes(&bytes[2..]),
        }
    }
}

pub fn write_news(facts: impl Iterator<Item = Fact>) -> Vec<u8> {
    let mut news = Vec::new();
    facts.for_each(|fact| push_part(&mut news, &fact.to_bytes()));
    news
}
