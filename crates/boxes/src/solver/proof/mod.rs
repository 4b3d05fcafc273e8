//! Writes proofs. A second search goes over the game with a table of only what the proof has shown
//! so far. It asks the solver which way to go, and writes a step as it leaves each node.

mod path;
mod prover;
mod strings;

use super::Solver;
use super::halt::Halt;
use super::platform::Scalar;
use super::repr::{Bounds, Link, Move, Origin};
use super::search::{Mode, Search};
use super::tables::ExactTable;
use crate::board::Layout;
use crate::{Position, Rim};
use napkin_checker::Worth;
use napkin_checker::coins::Board;
use napkin_checker::writer::ProofWriter;
use napkin_checker::writer::Unfinished::{self, Stopped};
use napkin_game::{Limits, Stop};
use path::Path;
use prover::{Failure, Progress, Prover};
use std::io::Write;

impl Solver {
    /// Writes a proof of a position's value, in the format that `napkin_checker` verifies, and
    /// returns the number of its steps. Positions where captures are compulsory are not supported.
    pub fn prove_value(
        &mut self,
        position: &Position,
        out: &mut dyn Write,
        limits: &mut Limits,
    ) -> Result<u64, Unfinished<Stop>> {
        if position.must_capture {
            return Err(Unfinished::Unsupported("proofs do not cover compulsory captures".into()));
        }
        let text = position.to_string();
        let (game, rules, board) = match (&position.board.layout, position.rim()) {
            (Layout::Rectangle(_), Rim::Torus) => ("boxes", "normal torus", Board::torus(&text)),
            (Layout::Rectangle(_), _) => ("boxes", "normal plane", Board::boxes(&text)),
            (Layout::Pyramid { .. }, _) => ("triangles", "normal plane", Board::triangles(&text)),
            (Layout::Named(_), _) => ("coins", "normal", Board::coins(&text)),
        };
        board.map_err(Unfinished::Unsupported)?;
        let value = self.value(position, limits).map_err(Stopped)?;
        let output = ProofWriter::begin(out, [game, rules, &text], Worth::Value(value))?;
        let mut progress = Progress::new(output);
        self.pool.store.proved = Some(ExactTable::new());
        // The root is a move whose value is the position's, negated. Parity excludes the next one.
        let written =
            [(-value, true), (2 - value, false)].into_iter().try_for_each(|(target, reaches)| {
                self.prove_root(position, (target as i16, reaches), &mut progress, limits)
            });
        self.pool.store.proved = None;
        written?;
        Ok(progress.output.end()?)
    }

    /// Proves whether the root reaches a target. After a pause it starts again from the top, and
    /// the steps so far bring it straight back.
    fn prove_root(
        &mut self,
        position: &Position,
        (target, reaches): (i16, bool),
        progress: &mut Progress,
        limits: &mut Limits,
    ) -> Result<(), Unfinished<Stop>> {
        let pool = &mut self.pool;
        loop {
            pool.store.fit_proved(progress.positions, limits).map_err(Stopped)?;
            let root = pool.root(position);
            let path = Path::new(position, &root.rest, &pool.store, pool.main.builder.edges());
            let (store, thread) = (&pool.store, &mut *pool.main);
            let Some(proved) = &store.proved else { unreachable!("it lasts as long as the proof") };
            let known = proved.tighten(root.rest.key, Bounds::of_coins(root.rest.coins));
            let (mut root, mode) = (Move { known, ..root }, Mode::Solo { until: u64::MAX });
            macro_rules! prove_with {
                ($lanes:expr) => {{
                    let search = Search::new($lanes, store, mode, thread, limits);
                    Prover { search, proved, path, progress }
                        .prove(None, &mut root, target, reaches)
                }};
            }
            let result = match thread.builder.vectors {
                Some(lanes) => prove_with!(lanes),
                None => prove_with!(Scalar),
            };
            match result {
                Ok(()) => return Ok(()),
                Err(Failure::Unfinished(error)) => return Err(error),
                Err(Failure::Halt(Halt::Stop(stop))) => return Err(Stopped(stop)),
                Err(Failure::Halt(_)) => {}
            }
            if let Some((mut mv, target)) = progress.question.take() {
                (mv.rest.link, mv.rest.origin) = (Link::default(), Origin::Root);
                pool.test(&mut mv, target, limits).map_err(Stopped)?;
            }
        }
    }
}
