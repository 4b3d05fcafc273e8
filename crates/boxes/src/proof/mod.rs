//! Writes proofs. It walks the game with the checker's moves and reductions, and asks the solver
//! only which way to go, so no shortcut or mistake of the solver can get into a proof.

mod oracle;

use crate::board::Layout;
use crate::{Position, Rim, Solver};
use napkin_checker::Worth;
use napkin_checker::coins::{Board, Bounds, Offer, Reduced, Values};
use napkin_checker::writer::{ProofWriter, Unfinished};
use napkin_game::{CompactSort, Limits};
use oracle::{Oracle, Result};
use std::io::Write;

/// A move: the coins that it offers, and what is left once they are gone.
type Move = (Offer, Reduced);

impl Solver {
    /// Writes a proof of a position's value, in the format that `napkin_checker` verifies, and
    /// returns the number of its steps. Positions where captures are compulsory are not supported.
    pub fn prove_value(
        &mut self,
        position: &Position,
        out: &mut dyn Write,
        limits: &mut Limits,
    ) -> Result<u64> {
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
        let proved = Values::new(board.map_err(Unfinished::Unsupported)?);
        let start = Reduced::start(proved.board());
        let value = self.value(position, limits).map_err(Unfinished::Stopped)?;
        let output = ProofWriter::begin(out, [game, rules, &text], Worth::Value(value))?;

        let mut writer = Writer { proved, oracle: Oracle::new(self, position, limits), output };
        writer.prove_reaches(&start, -value)?;
        writer.prove_stays_within(&start, -value)?;
        Ok(writer.output.end()?)
    }
}

/// Writes a step only when another needs it, and after all that it needs itself.
struct Writer<'a> {
    proved: Values,
    oracle: Oracle<'a>,
    output: ProofWriter<'a>,
}

impl Writer<'_> {
    /// Proves that a move is worth at least `target`, whether its offer is accepted or declined.
    fn prove_reaches(&mut self, (offer, rest): &Move, target: i32) -> Result<()> {
        self.prove_at_most(rest, accepted(*offer, target))?;
        declined(*offer, target).map_or(Ok(()), |least| self.prove_at_least(rest, least))
    }

    /// Proves that a move is worth at most `limit`, by accepting its offer or by declining it.
    /// Returns the bound that the proof now has.
    fn prove_stays_within(&mut self, mv: &Move, limit: i32) -> Result<i32> {
        let ((offer, rest), upper) = (mv, self.proved.offer_bounds(mv).upper);
        if upper <= limit {
            return Ok(upper);
        }
        let least = accepted(*offer, limit);
        match declined(*offer, limit) {
            Some(most) if !self.oracle.is_at_least(rest, least)? => self.prove_at_most(rest, most),
            _ => self.prove_at_least(rest, least),
        }?;
        Ok(self.proved.offer_bounds(mv).upper)
    }

    fn prove_at_most(&mut self, reduced: &Reduced, limit: i32) -> Result<()> {
        let Bounds { lower, upper } = self.proved.bounds(reduced);
        if upper <= limit {
            return Ok(());
        } else if lower > limit {
            return Err(Unfinished::Contradiction);
        }
        let mut most = lower;
        for string in reduced.moves() {
            self.oracle.pause(self.proved.memory())?;
            let mv = reduced.after(self.proved.board(), string);
            most = most.max(self.prove_stays_within(&mv, limit)?);
        }
        self.proved.cap(reduced, most);
        Ok(self.output.step(format_args!("{reduced} <= {most}"))?)
    }

    fn prove_at_least(&mut self, reduced: &Reduced, target: i32) -> Result<()> {
        if self.proved.bounds(reduced).lower >= target {
            return Ok(());
        }
        let (string, mv) = self.choose_reply(reduced, target)?;
        self.prove_reaches(&mv, target)?;
        let least = self.proved.offer_bounds(&mv).lower;
        self.proved.raise(reduced, least);
        Ok(self.output.step(format_args!("{reduced} >= {least} by {}", string + 1))?)
    }

    /// A move that reaches a target: one that the proof already covers, or else one that the solver
    /// knows of, and only then one that takes a search.
    fn choose_reply(&mut self, reduced: &Reduced, target: i32) -> Result<(usize, Move)> {
        let mut replies = Vec::new();
        for string in reduced.moves() {
            self.oracle.pause(self.proved.memory())?;
            let mv = reduced.after(self.proved.board(), string);
            match self.proved.offer_bounds(&mv) {
                Bounds { lower, .. } if lower >= target => return Ok((string, mv)),
                Bounds { upper, .. } if upper >= target => replies.push((string, mv)),
                _ => {}
            }
        }
        replies.compact_sort_by_key(|(_, (_, rest))| rest.coins());
        let mut undecided = Vec::new();
        for (string, (offer, rest)) in replies {
            match offer.bounds(self.oracle.known(&rest), rest.coins()) {
                Bounds { lower, .. } if lower >= target => return Ok((string, (offer, rest))),
                Bounds { upper, .. } if upper >= target => undecided.push((string, (offer, rest))),
                _ => {}
            }
        }
        for (string, (offer, rest)) in undecided {
            let mut is_at_least = |least| self.oracle.is_at_least(&rest, least);
            if !is_at_least(accepted(offer, target) + 1)?
                && declined(offer, target).map_or(Ok(true), is_at_least)?
            {
                return Ok((string, (offer, rest)));
            }
        }
        Err(Unfinished::Contradiction)
    }
}

/// The value of the rest at which an accepted offer is worth `value`. Less makes it worth more.
fn accepted(offer: Offer, value: i32) -> i32 {
    -offer.coins - value
}

/// The same for a declined offer, which is worth more when the rest is.
fn declined(offer: Offer, value: i32) -> Option<i32> {
    offer.handback.map(|back| value + offer.coins - 2 * back)
}
