//! Proofs of misère play, whose steps are about whole sums.

use super::oracle::{Oracle, Result};
use super::{effort, translate};
use napkin_checker::sprouts::{Land, Move, Outcomes, Part, Position};
use napkin_checker::writer::{ProofWriter, Unfinished};
use napkin_game::sort_by_cached_key;
use std::rc::Rc;

#[derive(Clone, Default)]
struct Sum(Vec<(Rc<Land>, Part)>);

impl Sum {
    fn lands(&self) -> impl Iterator<Item = &Land> {
        self.0.iter().map(|(land, _)| &**land)
    }

    fn parts(&self) -> impl Iterator<Item = Part> {
        self.0.iter().map(|&(_, part)| part)
    }

    /// Each with the index of its land.
    fn moves(&self) -> impl Iterator<Item = (usize, Move)> {
        let lands = self.lands().enumerate();
        lands.flat_map(|(at, land)| land.position().moves().map(move |mv| (at, mv)))
    }

    /// Lands that the checker would cancel are left out, so that their moves need no steps.
    fn add(&mut self, lands: Vec<Land>, proved: &mut Outcomes) {
        for (part, land) in proved.parts(&lands).into_iter().zip(lands) {
            let twin = self.parts().position(|own| own == part);
            match (part.as_moves(), twin) {
                (Some(false), _) => {}
                (Some(true), Some(twin)) => drop(self.0.remove(twin)),
                _ => self.0.push((land.into(), part)),
            }
        }
    }
}

pub fn prove(root: Position, wins: bool, oracle: Oracle, output: &mut ProofWriter) -> Result<()> {
    let (mut proved, mut sum) = (Outcomes::new(root.clone()), Sum::default());
    sum.add(Land::all(root), &mut proved);
    Writer { proved, oracle, output }.prove(&sum, wins)
}

/// Writes a step only when another needs it, and after all that it needs itself.
struct Writer<'a, 'b, 'c> {
    proved: Outcomes,
    oracle: Oracle<'a>,
    output: &'b mut ProofWriter<'c>,
}

impl Writer<'_, '_, '_> {
    fn after(&mut self, sum: &Sum, (at, mv): &(usize, Move)) -> Result<Sum> {
        self.oracle.pause(self.proved.memory())?;
        let mut after = sum.clone();
        let (land, _) = after.0.remove(*at);
        after.add(land.leaves(mv), &mut self.proved);
        Ok(after)
    }

    fn prove(&mut self, sum: &Sum, wins: bool) -> Result<()> {
        if let Some(known) = self.proved.wins(sum.parts()) {
            return if known == wins { Ok(()) } else { Err(Unfinished::Contradiction) };
        }
        let verdict = if wins {
            let reply = self.reply(sum)?;
            self.after(sum, &reply).and_then(|after| self.prove(&after, false))?;
            format!("wins by {} {}", reply.0 + 1, reply.1)
        } else {
            for mv in sum.moves() {
                self.after(sum, &mv).and_then(|after| self.prove(&after, true))?;
            }
            "loses".into()
        };
        self.proved.settle(sum.parts(), wins);
        Ok(self.output.step(format_args!("{} {verdict}", translate::position(sum.lands())))?)
    }

    /// A winning move: one that needs no more proof, or else the simplest that needs no search.
    fn reply(&mut self, sum: &Sum) -> Result<(usize, Move)> {
        let mut open = Vec::new();
        for mv in sum.moves() {
            let after = self.after(sum, &mv)?;
            match self.proved.wins(after.parts()) {
                Some(false) => return Ok(mv),
                Some(true) => {}
                None => open.push((mv, after)),
            }
        }
        sort_by_cached_key(&mut open, |(_, after)| after.lands().map(effort).sum::<u64>());
        let known = open.iter().position(|(_, after)| self.oracle.recall(after.lands()) == Some(0));
        let options = open.iter().map(|(_, after)| translate::position(after.lands()));
        let found = if known.is_some() { known } else { self.oracle.find(options, 0)? };
        Ok(open.swap_remove(found.ok_or(Unfinished::Contradiction)?).0)
    }
}
