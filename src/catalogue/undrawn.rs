//! Sprouts position strings on paper, and what is said of those that cannot be put there.

use super::sprouts::{Given, SPROUTS};
use super::{Questions, Solvers};
use crate::record::Hints;
use crate::report::Report;
use napkin_game::Limits;
use napkin_sprouts::{Convention, MAX_SPOTS, Position, Solver, Sprouts};
use std::time::Duration;

/// For the analysis that goes with a refusal.
const GLANCE: Duration = Duration::from_secs(1);

/// A game that ends in the position as it is written, or else in its reduced form. One that is small
/// enough to draw comes first.
pub fn set_up(position: &Position, convention: Convention) -> Result<Sprouts, String> {
    let within = |most_spots| {
        position.set_up(most_spots).or_else(|why| {
            Solver::with_convention(convention).reduce(position).set_up(most_spots).map_err(|_| why)
        })
    };
    let game = within(napkin_ink::MAX_SPOTS).or_else(|_| within(MAX_SPOTS));
    let game = game.map_err(|why| format!("no drawing of this position was found: {why}"))?;
    game.with_convention(convention).ok_or_else(|| "misère play is for two players".into())
}

pub struct Undrawn {
    pub why: String,
    given: Given,
}

impl Undrawn {
    /// `None` unless the text is a position string of which no drawing is found.
    pub fn of(text: &str, hints: &Hints) -> Option<Self> {
        let Hints { game, options, .. } = hints;
        let is_sprouts = game.as_ref().is_none_or(|game| game.eq_ignore_ascii_case(SPROUTS.name));
        let is_bare = options.reading.from.is_none() && options.reading.size.is_none();
        if !is_sprouts || !is_bare || options.flags().any(|flag| flag != "--misere") {
            return None;
        }
        let given = Given::read(text, options).ok()?;
        let Given::String(position, convention) = &given else { return None };
        set_up(position, *convention).err().map(|why| Self { why, given })
    }

    pub fn solve(&self, limits: &mut Limits) -> Report {
        SPROUTS.solve(&self.given, &mut Solvers::default(), Questions::default(), limits)
    }

    /// Why it has no picture, and what a short search finds.
    pub fn refusal(&self, limits: Limits) -> String {
        let text = self.solve(&mut limits.with_time(GLANCE)).text;
        let (_, findings) = text.trim_end().split_once('\n').unwrap_or_default();
        format!("{}.\n{findings}", self.why)
    }
}
