//! Sprouts, from a number of spots, a record or a position string.

use super::{
    Entry, Opened, Options, Problem, Questions, Rules, Solvers, Steps, Surface, planar, undrawn,
};
use crate::record::{Flaw, Record};
use crate::report::{Answer, Findings, Known, MoveReport, Verdict, Worth, move_table};
use napkin_game::{Game, InputError, Limits, Outcome, Stop};
use napkin_sprouts::topology::Planar;
use napkin_sprouts::{Convention, Move, Position, Solver, Sprouts};
use std::collections::HashSet;
use std::io::Write;

pub const NOT_MISERE: &str = "this record is of normal play, so --misere does not apply";

pub const SPROUTS: Entry = Entry {
    name: "sprouts",
    title: "Sprouts",
    positions: "a number of spots, a position string, or a record",
    example: "5",
    flags: &["--nimber", "--misere", "--surface", "--db", "--proof"],
    read: |text, options| Ok(Box::new(Given::read(text, options)?)),
    start: "3",
    open,
};

fn open(mut record: Record) -> Opened {
    let game = Given::read(&record.start, &record.options).and_then(|given| match given {
        Given::Game(game) => Ok(game),
        Given::String(..) if record.options.surface.is_some() => {
            let cause = "of the surfaces, only the sphere and the torus can be played or drawn";
            Err(InputError::at(&record.start, 0, cause))
        }
        Given::String(position, convention) => {
            let game = undrawn::set_up(&position, convention);
            let game = game.map_err(|why| InputError::at(&record.start, 0, why))?;
            if !record.moves.is_empty() || !record.setup.is_empty() {
                let cause = "a position string numbers no spots, so no moves can follow it";
                return Err(InputError::at(&record.start, 0, cause));
            }
            record.set_up(game.to_string().split(' ').skip(1).map(String::from).collect());
            Ok(game.blank())
        }
    });
    let convention = game.as_ref().map_or(Convention::Normal, Sprouts::convention);
    record.options.misere = convention == Convention::Misere;
    if record.options.misere && record.seats.len() > 2 {
        return Err(Flaw::Seat(2, "misère play is for two players".into()));
    }
    let is_torus = game.as_ref().is_ok_and(|game| game.map().is_torus());
    record.options.surface = is_torus.then_some(Surface::Torus);
    let blank = game.as_ref().ok().map(Sprouts::blank);
    let new = |_, players| blank?.with_players(players);
    planar::open(game, new, record)
}

pub enum Given {
    /// The spots have names, and so the moves do.
    Game(Sprouts),
    String(Position, Convention),
}

/// Bare digits count spots. `9+` starts a record, unless what follows is a land rather than a move.
fn is_record(text: &str) -> bool {
    let text = text.trim();
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let starts_move = |moves: &str| {
        moves
            .trim_start()
            .trim_start_matches(|c: char| c.is_ascii_digit() || c == '!')
            .starts_with('(')
    };
    let is_heading = |moves: &str| {
        let moves = moves.strip_prefix("@1").unwrap_or(moves);
        moves.is_empty() || starts_move(moves)
    };
    rest.len() < text.len()
        && (rest.is_empty() || rest.strip_prefix(['+', '-']).is_some_and(is_heading))
}

/// The distinct positions that one move leads to, and for a game with names a move to each.
#[derive(Default)]
struct Choices {
    positions: Vec<Position>,
    moves: Vec<Move>,
}

impl Given {
    pub fn read(text: &str, options: &Options) -> Result<Self, InputError> {
        if let Some(surface) = options.surface {
            let start = surface.start(text, options.misere)?;
            return Self::read(&start, &Options { surface: None, ..options.clone() });
        }
        if !is_record(text) {
            return Ok(Self::String(text.parse()?, options.convention()));
        }
        let game: Sprouts = text.parse()?;
        if !options.misere {
            return Ok(Self::Game(game));
        }
        let is_marked_normal =
            text.split_whitespace().next().is_some_and(|heading| heading.contains('+'));
        let game = game.with_convention(Convention::Misere).filter(|_| !is_marked_normal);
        game.map(Self::Game).ok_or_else(|| InputError::at(text, 0, NOT_MISERE))
    }

    fn convention(&self) -> Convention {
        match self {
            Self::Game(game) => game.convention(),
            Self::String(_, convention) => *convention,
        }
    }

    fn choices(&self, solver: &mut Solver, limits: &mut Limits) -> Result<Choices, Stop> {
        let mut choices = Choices::default();
        match self {
            Self::String(position, _) => choices.positions = solver.options(position, limits)?,
            Self::Game(game) => {
                let mut seen = HashSet::new();
                for mv in game.moves() {
                    limits.check()?;
                    let mut after = game.clone();
                    let after = after.play(&mv).map(|()| solver.reduce(&after.position()));
                    if let Some(after) = after.ok().filter(|after| seen.insert(after.clone())) {
                        choices.positions.push(after);
                        choices.moves.push(mv);
                    }
                }
            }
        }
        Ok(choices)
    }

    /// All that is wanted beyond the outcome.
    fn answer(
        &self,
        position: &Position,
        outcome: Outcome,
        solver: &mut Solver,
        questions: Questions,
        limits: &mut Limits,
    ) -> Result<Answer, Stop> {
        let Choices { positions, moves } = self.choices(solver, limits)?;
        let name = |index: usize| match self {
            Self::Game(game) => Some(game.write_move(&moves[index])),
            Self::String(..) => None,
        };
        let best = match outcome {
            Outcome::Win => solver.find_lost(&positions, limits)?,
            // Every move loses, so keep the game as long as possible.
            _ => (0..positions.len()).rev().max_by_key(|&index| positions[index].lives()),
        };
        let nimber = |position, solver: &mut Solver, limits: &mut Limits| {
            questions
                .nimber
                .then(|| solver.nimber(position, limits).map(|nimber| nimber.0))
                .transpose()
        };
        let worth = |outcome, nimber| Worth { outcome: Some(outcome), value: None, nimber };
        let own = worth(outcome, nimber(position, solver, limits)?);
        let reports = positions.iter().enumerate().map(|(index, after)| {
            Ok(MoveReport {
                name: name(index),
                after: after.to_string(),
                worth: worth(-solver.outcome(after, limits)?, nimber(after, solver, limits)?),
            })
        });
        Ok(Answer {
            worth: own,
            best: best.and_then(name),
            after: best.map(|index| positions[index].to_string()),
            moves: questions.moves.then(|| reports.collect()).transpose()?,
        })
    }
}

impl Problem for Given {
    fn solve(&self, solvers: &mut Solvers, questions: Questions, limits: &mut Limits) -> Findings {
        let solver = solvers.sprouts(self.convention());
        let position = match self {
            Self::Game(game) => solver.reduce(&game.position()),
            Self::String(position, _) => position.clone(),
        };
        let outcome = limits.check().and_then(|()| solver.outcome(&position, limits));
        let is_misere = self.convention() == Convention::Misere;
        let mut text =
            format!("{} {position}\n", if is_misere { "Misère Sprouts" } else { "Sprouts" });
        let verdict = match outcome
            .and_then(|outcome| self.answer(&position, outcome, solver, questions, limits))
        {
            Ok(answer) => {
                text += &sentences(&answer, solver.reduce(&position).lives() == 0);
                Verdict::Solved(answer)
            }
            Err(stopped) => {
                let lands = solver.tally().solved;
                text += &match outcome {
                    Ok(outcome) => format!(
                        "Stopped, {stopped}, before the rest was found. {}",
                        sentence(outcome)
                    ),
                    Err(_) if is_misere => {
                        format!("Unknown: {stopped}. {lands} sums are solved.\n")
                    }
                    Err(_) => {
                        format!("Unknown: {stopped}. The nimbers of {lands} lands are known.\n")
                    }
                };
                let known = Known {
                    mover_wins: outcome.ok().map(|outcome| outcome == Outcome::Win),
                    lands: Some(lands),
                    ..Known::default()
                };
                Verdict::Stopped { stopped, known }
            }
        };
        let position = position.to_string();
        Findings { position, verdict, text }
    }

    fn prove(
        &self,
        solvers: &mut Solvers,
        questions: Questions,
        out: &mut dyn Write,
        limits: &mut Limits,
    ) -> Steps {
        // The claim is not reduced, so that it owes nothing to the solver.
        let position = match self {
            Self::Game(game) => &game.position(),
            Self::String(position, _) => position,
        };
        let solver = solvers.sprouts(self.convention());
        match questions.nimber {
            true => solver.prove_nimber(position, out, limits),
            false => solver.prove_outcome(position, out, limits),
        }
    }

    fn rules(&self) -> Rules {
        let surface = match self {
            Self::Game(game) => game.map().is_torus().then_some(Surface::Torus),
            Self::String(position, _) => surface(position),
        };
        Rules { misere: self.convention() == Convention::Misere, surface, ..Rules::default() }
    }

    #[cfg(test)]
    fn check_conformance(&self, _: &Options, seed: u64) {
        let Self::Game(game) = self else { panic!("a position string cannot be played") };
        let read = |text: &str| text.parse().inspect(|_| assert!(is_record(text), "{text}"));
        napkin_testkit::conformance::check(game, read, seed);
    }
}

/// The surface of a position string, if it has a name and is not the sphere.
fn surface(position: &Position) -> Option<Surface> {
    let text = position.to_string();
    let marks = text.split(['|', '+']).filter_map(|region| Some(region.split_once('@')?.1));
    match Vec::from_iter(marks.filter(|&mark| mark != "0"))[..] {
        ["1"] => Some(Surface::Torus),
        ["-1"] => Some(Surface::Projective),
        ["-2"] => Some(Surface::Klein),
        _ => None,
    }
}

fn sentence(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Win => "The player to move wins.\n",
        _ => "The player to move loses.\n",
    }
}

fn sentences(answer: &Answer, is_over: bool) -> String {
    let mut text = String::from_iter(answer.worth.outcome.map(sentence));
    text.extend(answer.worth.nimber.map(|nimber| format!("The nimber is {nimber}.\n")));
    let by = String::from_iter(answer.best.as_ref().map(|best| format!("{best}, ")));
    text += &match (&answer.after, answer.worth.outcome) {
        (Some(after), Some(Outcome::Win)) => format!("A winning move is {by}to {after}\n"),
        (Some(after), _) => format!("Every move loses, for instance {by}to {after}\n"),
        (None, Some(Outcome::Win)) if !is_over => {
            "Yet no move wins, so the database holds a wrong nimber.\n".into()
        }
        (None, _) => "There is no move left.\n".into(),
    };
    text.extend(answer.moves.as_ref().map(|moves| move_table(moves, true)));
    text
}
