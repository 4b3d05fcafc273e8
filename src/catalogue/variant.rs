//! `napkin solve`, written once for every game that has an [`Exact`] solver.

use super::{FOR_TWO, Opened, Options, Problem, Questions, Rules, Solvers};
use crate::paper::Paper;
use crate::record::{Flaw, Record};
use crate::report::{Answer, Findings, Known, MoveReport, Verdict, Worth, move_table};
use crate::table::Sitting;
use napkin_game::exact::Exact;
use napkin_game::{Game, InputError, Limits, Outcome, Player, Stop};

pub trait Variant: Game + 'static {
    type Solver: Exact<Self> + Send + 'static;

    fn read(text: &str, options: &Options) -> Result<Self, InputError>;

    /// What a report starts with: the game in words, and its board if it has one.
    fn heading(&self) -> String;

    /// Whose result is given, even once the game is over.
    fn mover(&self) -> Player {
        self.to_move().unwrap_or(Player::A)
    }

    /// The mover's score and the opponent's.
    fn standing(&self) -> Option<[u32; 2]> {
        Some([self.score(self.mover())?, self.score(self.mover().next(2))?])
    }

    fn outcome_with(&self, value: i32) -> Option<Outcome> {
        let lead = self.standing().map_or(0, |[mover, opponent]| mover as i32 - opponent as i32);
        self.outcome(self.mover()).or(Some(Outcome::of_margin(lead + value)))
    }
}

pub fn read<G: Variant>(text: &str, options: &Options) -> Result<Box<dyn Problem>, InputError> {
    match G::read(text, options)? {
        game if game.players() == 2 => Ok(Box::new(Given(game, options.rules()))),
        _ => Err(InputError::at(text, 0, FOR_TWO)),
    }
}

pub fn open<P: Paper<Game: Variant>>(
    record: Record,
    seat: fn(P::Game, u8) -> Option<P::Game>,
) -> Opened {
    let start = P::Game::read(&record.start, &record.options).map_err(Flaw::Start)?;
    let start = seat(start, record.seats.len() as u8).ok_or_else(|| record.misfit())?;
    Sitting::<P>::open(record, start)
}

struct Given<G>(G, Rules);

impl<G: Variant> Given<G> {
    fn worth(&self, value: i32) -> Worth {
        let scored = self.0.score(Player::A).map(|_| value);
        Worth { outcome: self.0.outcome_with(value), value: scored, nimber: None }
    }

    fn answer(
        &self,
        solver: &mut G::Solver,
        questions: Questions,
        limits: &mut Limits,
    ) -> Result<Answer, Stop> {
        let game = &self.0;
        let (value, best) = match game.to_move() {
            Some(_) => solver.best(game, limits)?,
            None => (0, None),
        };
        let report = |mv: G::Move| {
            let worth = solver.move_value(game, &mv, limits)?.map(|value| self.worth(value));
            Ok(MoveReport {
                name: Some(game.write_move(&mv)),
                after: super::after(game, &mv),
                worth: worth.unwrap_or_default(),
            })
        };
        Ok(Answer {
            worth: self.worth(value),
            after: best.as_ref().map(|mv| super::after(game, mv)),
            best: best.map(|mv| game.write_move(&mv)),
            moves: questions
                .moves
                .then(|| game.moves().into_iter().map(report).collect())
                .transpose()?,
        })
    }
}

impl<G: Variant> Problem for Given<G> {
    fn solve(&self, solvers: &mut Solvers, questions: Questions, limits: &mut Limits) -> Findings {
        let mut text = self.0.heading() + "\n";
        let verdict = match solvers.others.lend(|solver| self.answer(solver, questions, limits)) {
            Ok(answer) => {
                text += &answer.sentences(self.0.standing());
                text.extend(answer.moves.as_ref().map(|moves| move_table(moves, false)));
                Verdict::Solved(answer)
            }
            Err(stopped) => {
                text += &format!("Unknown: {stopped}.\n");
                Verdict::Stopped { stopped, known: Known::default() }
            }
        };
        Findings { position: self.0.to_string(), verdict, text }
    }

    fn rules(&self) -> Rules {
        self.1
    }

    #[cfg(test)]
    fn check_conformance(&self, options: &Options, seed: u64) {
        napkin_testkit::conformance::check(&self.0, |text| G::read(text, options), seed);
    }
}
