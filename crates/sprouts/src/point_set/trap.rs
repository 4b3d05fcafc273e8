//! Sets traps in a lost game. Perfect defence seldom changes the result, but a sacrifice often
//! does, since most people take the most points on offer.

use super::outside::{Outside, Stroke};
use napkin_game::{Limits, Player, Stop};
use napkin_search::{AlphaBeta, State};

/// The most turns that a trap is planned ahead.
const DEEPEST: u32 = 6;
/// A trap's value is multiplied by this for each turn that it lies further off.
const DISCOUNT: f32 = 0.98;

/// Plans for one player against an opponent who takes any of the richest moves.
pub struct TrapPlanner<'a> {
    pub solver: &'a mut AlphaBeta,
    pub player: Player,
}

impl TrapPlanner<'_> {
    /// The move that is likeliest to lead to a won game, if any may, by the deepest plan in time.
    pub fn best(&mut self, state: &Outside, limits: &mut Limits) -> Option<Stroke> {
        let plans = (1..=DEEPEST).map_while(|turns| self.plan(state, turns, limits).ok());
        plans.last()?.1
    }

    /// The best chance of a won game within so many turns, and the move that has it.
    fn plan(
        &mut self,
        state: &Outside,
        turns: u32,
        limits: &mut Limits,
    ) -> Result<(f32, Option<Stroke>), Stop> {
        let mut best = (0.0, None);
        for stroke in state.moves() {
            limits.check()?;
            let replies = self.richest_replies(after(state, &stroke));
            let chances = replies.iter().map(|next| self.chance(next, turns - 1, limits));
            let chance = chances.sum::<Result<f32, Stop>>()? / replies.len() as f32;
            if chance > best.0 {
                best = (chance, Some(stroke));
            }
            if chance == 1.0 {
                break;
            }
        }
        Ok(best)
    }

    /// The player's chance where it is their move again, or the game is over.
    fn chance(&mut self, state: &Outside, turns: u32, limits: &mut Limits) -> Result<f32, Stop> {
        let lead = state.lead(self.player);
        Ok(match state.mover() {
            None => f32::from(lead > 0),
            Some(_) if self.solver.reach(state, 1 - lead, limits)?.is_some() => 1.0,
            Some(_) if turns == 0 => 0.0,
            Some(_) => DISCOUNT * self.plan(state, turns, limits)?.0,
        })
    }

    /// What the opponent may make of a position: only itself, if the game is over.
    fn richest_replies(&self, state: Outside) -> Vec<Outside> {
        let mut replies = Vec::from_iter(state.moves().map(|reply| after(&state, &reply)));
        let Some(least) = replies.iter().map(|next| next.lead(self.player)).min() else {
            return vec![state];
        };
        replies.retain(|next| next.lead(self.player) == least);
        replies
    }
}

fn after(state: &Outside, stroke: &Stroke) -> Outside {
    let mut after = state.clone();
    after.play(stroke);
    after
}
