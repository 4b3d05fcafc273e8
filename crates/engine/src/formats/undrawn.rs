//! What is said of a Sprouts position string that cannot be drawn.

use super::hints::Hints;
use crate::games::sprouts::{Given, SPROUTS, set_up};
use crate::solve::{Problem, Questions, Report, Solvers};
use napkin_game::Limits;
use std::time::Duration;

/// For the analysis that goes with a refusal.
const GLANCE: Duration = Duration::from_secs(1);

/// A position string of which no drawing was found. It can still be solved.
pub struct Undrawn {
    /// In words.
    pub why: String,
    problem: Box<dyn Problem>,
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
        let why = set_up(position, *convention).err()?;
        Some(Self { why, problem: (SPROUTS.read)(text, options).ok()? })
    }

    /// Finds who wins it.
    pub fn solve(&self, limits: &mut Limits) -> Report {
        self.problem.solve(SPROUTS.name, &mut Solvers::default(), Questions::default(), limits)
    }

    /// Why it has no picture, and what a short search finds.
    pub fn refusal(&self, limits: Limits) -> String {
        let text = self.solve(&mut limits.with_time(GLANCE)).text;
        let (_, findings) = text.trim_end().split_once('\n').unwrap_or_default();
        format!("{}.\n{findings}", self.why)
    }
}
