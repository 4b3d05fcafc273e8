//! The answer to one position. The field names are the JSON keys, which scripts rely on.

use crate::catalogue::Rules;
use indicatif::{HumanBytes, HumanCount};
use napkin_game::{Outcome, Stop};
use serde::{Serialize, Serializer};
use std::fmt::Display;
use std::time::Duration;

/// What a position, or a move for the player who chooses it, is worth.
#[derive(Clone, Copy, Default, Serialize)]
pub struct Worth {
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "as_text")]
    pub outcome: Option<Outcome>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub value: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub nimber: Option<u32>,
}

#[derive(Serialize)]
pub struct MoveReport {
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    pub after: String,
    #[serde(flatten)]
    pub worth: Worth,
}

#[derive(Default, Serialize)]
pub struct Answer {
    #[serde(flatten)]
    pub worth: Worth,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub best: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub after: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moves: Option<Vec<MoveReport>>,
}

/// What a search had proved when it was stopped.
#[derive(Default, Serialize)]
pub struct Known {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at_least: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at_most: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mover_wins: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lands: Option<usize>,
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum Verdict {
    Solved(Answer),
    Stopped {
        #[serde(serialize_with = "stop_as_text")]
        stopped: Stop,
        known: Known,
    },
}

/// A game's findings about one position, as data and in words.
pub struct Findings {
    /// The position on one line.
    pub position: String,
    pub verdict: Verdict,
    pub text: String,
}

/// A proof that has been written.
#[derive(Serialize)]
pub struct ProofReport {
    pub file: String,
    pub steps: u64,
    pub bytes: u64,
    pub seconds: f64,
}

#[derive(Serialize)]
pub struct Report {
    /// In the input of a batch.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
    pub game: &'static str,
    pub position: String,
    pub options: Rules,
    pub solved: bool,
    #[serde(flatten)]
    pub verdict: Verdict,
    /// Whether the answer may rest on imported entries that nobody has checked.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub trusted: bool,
    pub nodes: u64,
    pub seconds: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub proof: Option<ProofReport>,
    #[serde(skip)]
    pub text: String,
}

impl Report {
    pub fn stop(&self) -> Option<Stop> {
        match self.verdict {
            Verdict::Solved(_) => None,
            Verdict::Stopped { stopped, .. } => Some(stopped),
        }
    }

    /// A few sentences, with the board where there is one.
    pub fn sentences(&self) -> String {
        let (nodes, seconds) = (counted(self.nodes, "position"), self.seconds);
        let mut text = format!("{}Searched {nodes} in {seconds:.3} s.", self.text);
        if self.trusted {
            text += "\nThe database's imported entries were taken on trust.";
        }
        if let Some(ProofReport { file, steps, bytes, seconds }) = &self.proof {
            let (steps, bytes) = (counted(*steps, "step"), HumanBytes(*bytes));
            text += &format!("\nWrote a proof of {steps} ({bytes}) to {file} in {seconds:.3} s.");
        }
        text
    }

    /// One line: the position, the verdict and any unusual rules, with tabs between them.
    pub fn row(&self) -> String {
        format!("{}\t{}\t{}", self.position, self.brief(), self.options).trim_end().into()
    }

    /// The verdict in a few words.
    pub fn brief(&self) -> String {
        match &self.verdict {
            Verdict::Stopped { stopped, .. } => format!("unknown ({stopped})"),
            Verdict::Solved(Answer { worth, best, after, .. }) => {
                let best = best.as_ref().map(|best| format!("best {best}"));
                let best = best.or_else(|| after.as_ref().map(|after| format!("move to {after}")));
                Vec::from_iter([worth.brief()].into_iter().chain(best)).join(", ")
            }
        }
    }
}

impl Answer {
    /// `standing` is the mover's score so far, and the opponent's.
    pub fn sentences(&self, standing: Option<[u32; 2]>) -> String {
        let mut text = match (&self.best, self.worth.value) {
            (None, _) => "The game is over.\n".into(),
            (_, None) => String::new(),
            (_, Some(0)) => "Value 0: from here on, both players take equally many.\n".into(),
            (_, Some(value)) => {
                let (count, than) = (value.abs(), if value > 0 { "more" } else { "fewer" });
                format!(
                    "Value {value:+}: from here on, the player to move takes {count} {than} than the opponent.\n"
                )
            }
        };
        if let Some([mover, opponent]) = standing.filter(|&score| score != [0, 0]) {
            text += &format!(
                "The score so far is {mover}-{opponent}, with the player to move first.\n"
            );
        }
        text += match self.worth.outcome {
            Some(Outcome::Win) => "The player to move wins.\n",
            Some(Outcome::Draw) => "The game is a draw.\n",
            Some(Outcome::Loss) => "The player to move loses.\n",
            None => "Who wins depends on who is to move; say so with --to-move.\n",
        };
        text.extend(self.best.iter().map(|best| format!("A best move is {best}.\n")));
        text
    }
}

impl Worth {
    pub fn brief(self) -> String {
        let parts = [
            self.outcome.map(|outcome| outcome.to_string()),
            self.value.map(|value| format!("value {}", signed(value))),
            self.nimber.map(|nimber| format!("nimber {nimber}")),
        ];
        Vec::from_iter(parts.into_iter().flatten()).join(", ")
    }
}

/// `1 step`, `1,024 steps`.
pub fn counted(count: u64, noun: &str) -> String {
    match noun.strip_suffix("ry") {
        _ if count == 1 => format!("1 {noun}"),
        Some(stem) => format!("{} {stem}ries", HumanCount(count)),
        None => format!("{} {noun}s", HumanCount(count)),
    }
}

/// A time as JSON gives it, to the microsecond.
pub fn seconds(time: Duration) -> f64 {
    time.as_micros() as f64 / 1e6
}

/// `+2`, `0`, `-1`.
pub fn signed(value: i32) -> String {
    if value == 0 { "0".into() } else { format!("{value:+}") }
}

/// A line for each move, in columns.
pub fn move_table(moves: &[MoveReport], show_after: bool) -> String {
    let cells = |mv: &MoveReport| {
        [mv.name.clone(), Some(mv.worth.brief()), show_after.then(|| mv.after.clone())]
    };
    let rows: Vec<Vec<String>> =
        moves.iter().map(|mv| cells(mv).into_iter().flatten().collect()).collect();
    columns(&rows, "  ")
}

/// Rows with their cells lined up.
pub fn columns(rows: &[Vec<String>], indent: &str) -> String {
    let width = |column| {
        rows.iter()
            .filter_map(|row| row.get(column))
            .map(|cell: &String| cell.chars().count())
            .max()
    };
    let widths: Vec<usize> = (0..).map_while(width).collect();
    let line = |row: &Vec<String>| {
        let cells: String =
            row.iter().zip(&widths).map(|(cell, width)| format!("{cell:width$}  ")).collect();
        format!("{indent}{}\n", cells.trim_end())
    };
    rows.iter().map(line).collect()
}

fn as_text<S: Serializer>(value: &Option<impl Display>, serializer: S) -> Result<S::Ok, S::Error> {
    value.as_ref().map(ToString::to_string).serialize(serializer)
}

fn stop_as_text<S: Serializer>(stop: &Stop, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(reason(*stop))
}

/// A stop, as JSON gives it.
pub fn reason(stop: Stop) -> &'static str {
    match stop {
        Stop::OutOfTime => "time",
        Stop::OutOfMemory => "memory",
        Stop::Cancelled => "signal",
        _ => "overflow",
    }
}
