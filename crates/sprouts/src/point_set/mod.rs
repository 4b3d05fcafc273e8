//! Solves and plays Point Set, by the generic search.

mod key;
mod outside;
mod trap;

use crate::play::{Site, moves};
use crate::topology::{Line, Planar};
use crate::{Move, PointSet};
use napkin_game::exact::Exact;
use napkin_game::opponent::{Evaluation, Level, Opponent};
use napkin_game::{Limits, Stop};
use napkin_search::{AlphaBeta, Computer, Searchable, State};
use outside::{Outside, Stroke};
use trap::TrapPlanner;

/// The part of the time that may go on learning that a game is lost, and then on setting a trap.
const JUDGING: f64 = 0.4;
const TRAPPING: f64 = 0.6;

/// Plays, analyses and solves Point Set. The top level also sets traps in a lost game.
#[derive(Default)]
pub struct PointSetComputer {
    search: Computer<PointSet>,
    /// What has been proved while planning traps.
    plans: AlphaBeta,
}

impl PointSetComputer {
    fn trap(&mut self, game: &PointSet, limits: &mut Limits) -> Option<Move> {
        let state = game.state();
        let player = state.mover().filter(|_| state.players() == 2 && state.is_in_reach())?;
        let value = limits.share(JUDGING, |limits| self.search.value(game, limits)).ok()?;
        if state.lead(player) + value >= 0 {
            return None;
        }
        let mut planner = TrapPlanner { solver: &mut self.plans, player };
        limits.share(TRAPPING, |limits| planner.best(&state, limits)).map(|bait| game.played(&bait))
    }
}

impl Opponent<PointSet> for PointSetComputer {
    fn turn(&mut self, game: &PointSet, level: Level, seed: u64, limits: &mut Limits) -> Vec<Move> {
        let trap = (level == Level::TOP).then(|| self.trap(game, limits)).flatten();
        trap.map_or_else(|| self.search.turn(game, level, seed, limits), |bait| vec![bait])
    }

    fn evaluate(&mut self, game: &PointSet, limits: &mut Limits) -> Evaluation {
        self.search.evaluate(game, limits)
    }

    fn options(&mut self, game: &PointSet, limits: &mut Limits) -> Vec<(Move, Evaluation)> {
        self.search.options(game, limits)
    }
}

impl Exact<PointSet> for PointSetComputer {
    fn value(&mut self, game: &PointSet, limits: &mut Limits) -> Result<i32, Stop> {
        self.search.value(game, limits)
    }

    fn best(&mut self, game: &PointSet, limits: &mut Limits) -> Result<(i32, Option<Move>), Stop> {
        self.search.best(game, limits)
    }
}

impl Searchable for PointSet {
    type State = Outside;

    fn state(&self) -> Outside {
        Outside::of(self)
    }

    fn played(&self, stroke: &Stroke) -> Move {
        let sites = stroke.ends.map(|(walk, step)| Site { region: self.outside(), walk, step });
        let corners = sites.map(|site| self.map().corner(site));
        moves::bare(self.map(), Line { claim: stroke.claim, ..Line::plain(corners) }, sites)
    }
}
