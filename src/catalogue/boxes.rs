//! The games of strings and coins.

use super::{Entry, Opened, Options, Problem, Questions, Reader, Rules, Solvers, Steps, after};
use crate::paper::{Coins, Paper, Squared};
use crate::record::{Flaw, Record};
use crate::report::{Answer, Findings, Known, MoveReport, Verdict, Worth, move_table, signed};
use crate::table::Sitting;
use napkin_boxes::{Line, Position, Solver};
use napkin_game::{Game, InputError, Limits, Stop};
use std::io::Write;

pub const BOXES: Entry = Entry {
    name: "boxes",
    title: "Dots and Boxes",
    positions: "a size in boxes, a diagram, or SIZE:LINES[:SCORE]",
    example: "2x3",
    flags: &["--board", "--dots", "--to-move", "--must-capture", "--db", "--proof"],
    read: |text, options| Board::read(text, options, read_boxes),
    start: "4x4",
    open: |record| open::<Squared>(record, read_boxes),
};

pub const TRIANGLES: Entry = Entry {
    name: "triangles",
    title: "Dots and Triangles",
    positions: "a number of rows, or ROWS:LINES[:SCORE]",
    example: "3",
    flags: &["--board", "--must-capture", "--db", "--proof"],
    read: |text, options| Board::read(text, options, read_triangles),
    start: "5",
    open: |record| open::<Squared>(record, read_triangles),
};

pub const COINS: Entry = Entry {
    name: "coins",
    title: "Strings and Coins",
    positions: "a list of strings",
    example: "a-b a-b b-c c-ground a-ground",
    flags: &["--must-capture", "--db", "--proof"],
    read: |text, options| Board::read(text, options, read_coins),
    start: "a-b b-c c-d d-e e-a a-f b-f c-f d-f e-f a-ground b-ground c-ground d-ground e-ground",
    open: |record| open::<Coins>(record, read_coins),
};

fn read_coins(text: &str, options: &Options) -> Result<Position, InputError> {
    Ok(Position::read_coins(text)?.with_must_capture(options.must_capture))
}

fn read_boxes(text: &str, options: &Options) -> Result<Position, InputError> {
    Position::read_boxes(text, &options.setup())
}

fn read_triangles(text: &str, options: &Options) -> Result<Position, InputError> {
    Position::read_triangles(text, &options.setup())
}

fn open<P: Paper<Game = Position>>(record: Record, read: Reader<Position>) -> Opened {
    let start = read(&record.start, &record.options).map_err(Flaw::Start)?;
    let start = start.with_players(record.seats.len() as u8).ok_or_else(|| record.misfit())?;
    Sitting::<P>::open(record, start)
}

struct Board {
    position: Position,
    rules: Rules,
    #[cfg(test)]
    reader: Reader<Position>,
}

impl Problem for Board {
    fn solve(&self, solvers: &mut Solvers, questions: Questions, limits: &mut Limits) -> Findings {
        let (position, solver) = (&self.position, solvers.boxes());
        let mut values = Vec::new();
        let answer = self.answer(solver, questions, limits, &mut values);
        let label =
            |line| values.iter().find(|(own, _)| *own == line).map(|&(_, value)| signed(value));
        let picture = position.picture(label);

        let mut text = format!("{}\n", position.title());
        text.extend(picture.iter().map(|picture| format!("\n{picture}\n")));
        let verdict = match answer {
            Ok(answer) => {
                text += &answer.sentences(position.standing());
                text += &match (&answer.moves, picture) {
                    (Some(moves), _) if moves.is_empty() => String::new(),
                    (Some(_), Some(_)) => {
                        "Each number on the board is the value of drawing that line.\n".into()
                    }
                    (Some(moves), None) => move_table(moves, false),
                    (None, _) => String::new(),
                };
                Verdict::Solved(answer)
            }
            Err(stopped) => {
                let (least, most) = solver.known_value(position).into_inner();
                text += &match least == most {
                    true => format!(
                        "Stopped, {stopped}, before the moves were solved. The value is {}.\n",
                        signed(least)
                    ),
                    false => format!(
                        "Unknown: {stopped}. The value is from {} to {}.\n",
                        signed(least),
                        signed(most)
                    ),
                };
                let known =
                    Known { at_least: Some(least), at_most: Some(most), ..Known::default() };
                Verdict::Stopped { stopped, known }
            }
        };
        let position = position.to_string();
        Findings { position, verdict, text }
    }

    fn prove(
        &self,
        solvers: &mut Solvers,
        _: Questions,
        out: &mut dyn Write,
        limits: &mut Limits,
    ) -> Steps {
        solvers.boxes().prove_value(&self.position, out, limits)
    }

    fn rules(&self) -> Rules {
        self.rules
    }

    #[cfg(test)]
    fn check_conformance(&self, options: &Options, seed: u64) {
        napkin_testkit::conformance::check(
            &self.position,
            |text| (self.reader)(text, options),
            seed,
        );
    }
}

impl Board {
    fn read(
        text: &str,
        options: &Options,
        reader: Reader<Position>,
    ) -> Result<Box<dyn Problem>, InputError> {
        Ok(Box::new(Self {
            position: reader(text, options)?,
            rules: options.rules(),
            #[cfg(test)]
            reader,
        }))
    }

    /// `values` collects the lines' values as they are found, so that a stop loses none.
    fn answer(
        &self,
        solver: &mut Solver,
        questions: Questions,
        limits: &mut Limits,
        values: &mut Vec<(Line, i32)>,
    ) -> Result<Answer, Stop> {
        let position = &self.position;
        let value = solver.value(position, limits)?;
        let best = solver.best(position, limits)?;
        for line in position.moves().into_iter().filter(|_| questions.moves) {
            values.extend(solver.line_value(position, line, limits)?.map(|value| (line, value)));
        }
        let report = |&(line, value): &(Line, i32)| MoveReport {
            name: Some(position.write_move(&line)),
            after: after(position, &line),
            worth: self.worth(value),
        };
        Ok(Answer {
            worth: self.worth(value),
            best: best.map(|line| position.write_move(&line)),
            after: best.map(|line| after(position, &line)),
            moves: questions.moves.then(|| values.iter().map(report).collect()),
        })
    }

    fn worth(&self, value: i32) -> Worth {
        Worth { outcome: self.position.outcome_with(value), value: Some(value), nimber: None }
    }
}
