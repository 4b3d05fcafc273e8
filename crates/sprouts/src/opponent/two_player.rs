//! Two players: what the solver can tell about moves in the time that there is.

use super::moves::Candidate;
use crate::model::ProofNumbers;
use crate::{Position, Solver};
use fastrand::Rng;
use napkin_game::opponent::Evaluation;
use napkin_game::{Limits, Outcome};

/// The solver is not tried on a land with more lives, or a region with more touched boundaries.
const MOST_LIVES: usize = 69;
const MOST_BOUNDARIES: usize = 13;
/// The part of the time left that goes on finding another winning move, for variety.
const VARIETY: f64 = 0.1;
/// In a lost game, the part of the time left that goes on setting a trap, the moves that are
/// compared, and the replies to each that are tried.
const TRAPPING: f64 = 0.3;
const TRAPS: usize = 24;
const REPLIES: usize = 16;
/// No estimate is further from 0.
const LARGEST_ESTIMATE: f32 = 0.3;

/// Whether a search of a reduced position has any chance.
pub fn is_in_reach(position: &Position) -> bool {
    position.lands.iter().all(|land| {
        land.iter().map(|region| region.half_lives()).sum::<usize>() <= 2 * MOST_LIVES
            && land.iter().all(|region| region.boundaries().count() <= MOST_BOUNDARIES)
    })
}

pub struct TwoPlayer<'a>(pub &'a mut Solver);

impl TwoPlayer<'_> {
    /// The index of the best candidate: a winning one, or else the likeliest to win all the same.
    pub fn best(&mut self, candidates: &[Candidate], rng: &mut Rng, limits: &mut Limits) -> usize {
        if let Some(winner) = self.find_winner(candidates, limits) {
            let earlier = &candidates[..winner];
            return limits
                .share(VARIETY, |limits| self.first_winner(earlier, limits))
                .unwrap_or(winner);
        }
        let evaluations = candidates.iter().map(|candidate| self.evaluate(candidate));
        match evaluations.enumerate().min_by(|(_, a), (_, b)| b.margin.total_cmp(&a.margin)) {
            Some((index, best)) if best != Evaluation::proved(-1) => index,
            _ => limits.share(TRAPPING, |limits| self.trap(candidates, rng, limits)),
        }
    }

    /// The index of whichever winning candidate is easiest to prove.
    pub fn find_winner(&mut self, candidates: &[Candidate], limits: &mut Limits) -> Option<usize> {
        limits.check().ok()?;
        let positions: Vec<_> = candidates.iter().map(|next| next.after.clone()).collect();
        self.0.find_lost(&positions, limits).ok()?
    }

    /// The index of the first winning candidate, unless time runs out before it is reached.
    pub fn first_winner(&mut self, candidates: &[Candidate], limits: &mut Limits) -> Option<usize> {
        let mut outcomes = candidates.iter().map_while(|next| self.outcome(&next.after, limits));
        outcomes.position(|outcome| outcome == Outcome::Loss)
    }

    pub fn outcome(&mut self, position: &Position, limits: &mut Limits) -> Option<Outcome> {
        limits.check().and_then(|()| self.0.outcome(position, limits)).ok()
    }

    /// The evaluation of whoever chooses a candidate, from the searches so far. Until it is proved,
    /// a move is the more hopeful the harder the opponent's win looks beside their loss.
    pub fn evaluate(&mut self, candidate: &Candidate) -> Evaluation {
        match self.0.numbers(&candidate.after) {
            Ok(ProofNumbers { win: 0.0, .. }) => Evaluation::proved(-1),
            Ok(ProofNumbers { loss: 0.0, .. }) => Evaluation::proved(1),
            Ok(ProofNumbers { win, loss }) => {
                Evaluation::estimated(LARGEST_ESTIMATE * (win - loss) / (win + loss))
            }
            Err(_) => Evaluation::estimated(0.0),
        }
    }

    /// The index of the losing candidate that leaves the smallest share of winning replies.
    fn trap(&mut self, candidates: &[Candidate], rng: &mut Rng, limits: &mut Limits) -> usize {
        let traps = &candidates[..candidates.len().min(TRAPS)];
        let risks = traps.iter().enumerate().map(|(index, trap)| {
            let part = 1.0 / (traps.len() - index) as f64;
            (index, limits.share(part, |limits| self.risk(&trap.after, rng, limits)))
        });
        risks.min_by(|(_, a), (_, b)| a.total_cmp(b)).map_or(0, |(index, _)| index)
    }

    /// The chance that a random move wins a won position, from as many as can be solved.
    fn risk(&mut self, position: &Position, rng: &mut Rng, limits: &mut Limits) -> f32 {
        let replies = limits.check().and_then(|()| self.0.options(position, limits));
        let mut replies = replies.unwrap_or_default();
        rng.shuffle(&mut replies);
        let outcomes = replies.iter().take(REPLIES).map_while(|reply| self.outcome(reply, limits));
        let outcomes: Vec<_> = outcomes.collect();
        let wins = outcomes.iter().filter(|&&outcome| outcome == Outcome::Loss).count();
        // One win and one loss more keep a small sample from looking better than a large one.
        (wins + 1) as f32 / (outcomes.len() + 2) as f32
    }
}
