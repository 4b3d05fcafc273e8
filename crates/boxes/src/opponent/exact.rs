//! The exact solver, used only where it may finish in time. Values are the mover's gain from here
//! on.

use super::state::State;
use crate::graph::Piece;
use crate::{Line, Position, Solver};
use napkin_game::{Game, Limits, Stop};
use std::ops::RangeInclusive;

/// The size that is worth trying with one second, and how much each doubling of the time adds.
const REACH: f64 = 37.0;
const REACH_PER_DOUBLING: f64 = 1.5;
/// However long the solver may take, it is tried only on what could take about this many seconds.
pub const LONGEST_TRY: f64 = 16.0;

/// How hard a position is to solve. Mostly that is the number of chains and safe lines that meet at
/// junctions. Loose chains add a little, and so do boxes, as there are more values to tell apart.
pub fn size(position: &Position) -> f64 {
    let pieces = State::new(position).settled().graph.pieces().into_iter();
    let weight =
        |piece: Piece| if piece.is_loose() { 0.25 } else { 1.0 + f64::from(piece.coins) / 20.0 };
    pieces.map(weight).sum()
}

pub fn is_in_reach(position: &Position, limits: &Limits) -> bool {
    is_within(position, limits.time_left().as_secs_f64().min(LONGEST_TRY))
}

/// Whether an earlier search, with more time, may have proved something about a position.
pub fn may_be_known(position: &Position) -> bool {
    is_within(position, LONGEST_TRY)
}

fn is_within(position: &Position, seconds: f64) -> bool {
    position.players() == 2 && size(position) <= REACH + REACH_PER_DOUBLING * seconds.log2()
}

#[derive(Default)]
pub struct Exact {
    solver: Solver,
}

impl Exact {
    pub fn value(&mut self, position: &Position, limits: &mut Limits) -> Option<i32> {
        self.ask(limits, |solver, limits| solver.value(position, limits))
    }

    pub fn line_value(&mut self, game: &Position, line: Line, limits: &mut Limits) -> Option<i32> {
        self.ask(limits, |solver, limits| solver.line_value(game, line, limits))?
    }

    pub fn best(&mut self, position: &Position, limits: &mut Limits) -> Option<Line> {
        self.ask(limits, |solver, limits| solver.best(position, limits))?
    }

    pub fn is_at_least(
        &mut self,
        game: &Position,
        value: i32,
        limits: &mut Limits,
    ) -> Option<bool> {
        // A written position may have any score, but no board has this many boxes.
        let value = value.clamp(-10_000, 10_000) as i16;
        self.ask(limits, |solver, limits| solver.is_at_least(game, value, limits))
    }

    /// Whether choosing a line is worth at least `value`.
    pub fn reaches(
        &mut self,
        game: &Position,
        line: Line,
        value: i32,
        limits: &mut Limits,
    ) -> Option<bool> {
        match game.after(line)? {
            (after, 0) => self.is_at_least(&after, 1 - value, limits).map(|is_refuted| !is_refuted),
            (after, taken) => self.is_at_least(&after, value - i32::from(taken), limits),
        }
    }

    /// What has been proved so far about a position's value.
    pub fn bounds(&mut self, position: &Position) -> RangeInclusive<i32> {
        self.solver.known_value(position)
    }

    /// What has been proved so far about the value of choosing a line.
    pub fn line_bounds(&mut self, position: &Position, line: Line) -> RangeInclusive<i32> {
        let Some((after, taken)) = position.after(line) else { return i32::MIN..=i32::MAX };
        let (least, most) = self.bounds(&after).into_inner();
        match i32::from(taken) {
            0 => -most..=-least,
            taken => taken + least..=taken + most,
        }
    }

    /// Runs a query. A solver never drops its expensive results, so if it runs out of memory the
    /// query is tried again on a new one.
    fn ask<T>(
        &mut self,
        limits: &mut Limits,
        query: impl Fn(&mut Solver, &mut Limits) -> Result<T, Stop>,
    ) -> Option<T> {
        limits.check().ok()?;
        let mut answer = query(&mut self.solver, limits);
        if let Err(Stop::OutOfMemory | Stop::Overflow) = answer {
            self.solver = Solver::new();
            answer = query(&mut self.solver, limits);
        }
        answer.ok()
    }
}

/// The mover's boxes so far, less the opponent's.
pub fn lead(game: &Position) -> i32 {
    let [own, other] = [game.mover, game.mover.next(2)].map(|player| game.scores[player.index()]);
    own as i32 - other as i32
}
