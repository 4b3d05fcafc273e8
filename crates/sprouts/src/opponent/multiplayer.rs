//! Three or four players, each of whom wants the last move. Nimbers say nothing here.

use super::moves::Candidate;
use crate::{Position, Solver};
use foldhash::HashMap;
use napkin_game::{Limits, MAX_PLAYERS, Stop};

/// The most lives with which the whole game is looked through.
pub const HORIZON: usize = 12;

/// Each player's chance of the last move, starting with whoever has just moved.
type Chances = [f32; MAX_PLAYERS as usize];

/// Everybody is taken to choose at random among the moves that are best for themselves.
pub struct Multiplayer<'a> {
    solver: &'a mut Solver,
    players: usize,
    known: HashMap<Position, Chances>,
}

impl<'a> Multiplayer<'a> {
    pub fn new(solver: &'a mut Solver, players: u8) -> Self {
        Self { solver, players: players.into(), known: HashMap::default() }
    }

    /// The index of the first best candidate, of those that there is time to look at.
    pub fn best(&mut self, candidates: &[Candidate], limits: &mut Limits) -> usize {
        let chances = candidates.iter().map_while(|next| self.chances(&next.after, limits).ok());
        let best = chances.enumerate().min_by(|(_, a), (_, b)| b[0].total_cmp(&a[0]));
        best.map_or(0, |(index, _)| index)
    }

    fn chances(&mut self, position: &Position, limits: &mut Limits) -> Result<Chances, Stop> {
        if let Some(&chances) = self.known.get(position) {
            return Ok(chances);
        }
        limits.check()?;
        let options = self.solver.options(position, limits)?;
        let options = options.iter().map(|option| self.chances(option, limits));
        let mut options = options.collect::<Result<Vec<_>, _>>()?;
        let best = options.iter().map(|chances| chances[0]).fold(0.0, f32::max);
        options.retain(|chances| chances[0] >= best - 1e-4);

        let mut chances = Chances::default();
        chances[0] = f32::from(options.is_empty());
        for option in &options {
            for (seat, chance) in option[..self.players].iter().enumerate() {
                chances[(seat + 1) % self.players] += chance / options.len() as f32;
            }
        }
        self.known.insert(position.clone(), chances);
        Ok(chances)
    }
}
