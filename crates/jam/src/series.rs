//! The order parameters through a game.

use crate::census::{Census, Class, Classes};
use crate::estimate::Estimate;
use serde::Serialize;

/// The board after some turns, once the last one's avalanche has been taken.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Moment {
    /// Turns over edges.
    pub t: f64,
    /// The share of edges that are drawn.
    pub drawn: Estimate,
    /// The share of cells that are taken.
    pub taken: Estimate,
    /// The free edges.
    pub f: Classes<Estimate>,
}

/// Means at every `stride` turns. A game that is over stays as it ended.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[serde(transparent)]
pub(crate) struct Series {
    pub moments: Vec<Moment>,
    #[serde(skip)]
    pub over: Option<Moment>,
}

impl Moment {
    fn add(&mut self, census: &Census) {
        self.drawn.add(census.drawn_share());
        self.taken.add(census.c(census.cells.z));
        for class in Class::up_to(census.cells.z - 2) {
            self.f.entry(class).or_default().add(census.f(class));
        }
    }
}

impl Series {
    /// Adds a game, whose last census is of its end.
    pub fn add(&mut self, game: &[Census], stride: usize) {
        let Some(last) = game.last() else { return };
        let (drawn, taken) = Default::default();
        let over = self.over.get_or_insert(Moment { t: 0.0, drawn, taken, f: Classes::new() });
        for index in self.moments.len()..game.len() {
            self.moments
                .push(Moment { t: (index * stride) as f64 / last.edges as f64, ..over.clone() });
        }
        for (index, moment) in self.moments.iter_mut().enumerate() {
            moment.add(game.get(index).unwrap_or(last));
        }
        over.add(last);
    }
}
