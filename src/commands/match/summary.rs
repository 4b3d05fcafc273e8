//! A match's results, as data and in words. The field names are the JSON keys.

use super::folder::Folder;
use crate::referee::{Elo, Entrant, Played};
use napkin_engine::{Rules, seconds};
use napkin_game::Outcome;
use serde::Serialize;
use std::path::PathBuf;

/// Engines are numbered from 0, in the order of the command line.
#[derive(Serialize)]
pub struct Game {
    file: String,
    /// The engine in the first seat.
    first: usize,
    winner: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    scores: Option<[u32; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    forfeit: Option<String>,
}

impl Game {
    pub fn new(played: &Played, first: usize, file: PathBuf) -> Self {
        let winner = match played.outcome {
            Outcome::Win => Some(first),
            Outcome::Draw => None,
            Outcome::Loss => Some(1 - first),
        };
        let scores = played.scores.map(|scores| [scores[first], scores[1 - first]]);
        Self {
            file: file.display().to_string(),
            first,
            winner,
            scores,
            forfeit: played.forfeit.clone(),
        }
    }

    pub fn words(&self, names: &[String; 2]) -> String {
        let side = self.winner.unwrap_or(0);
        let (winner, loser) = (&names[side], &names[1 - side]);
        let score = self
            .scores
            .map_or(String::new(), |scores| format!(" {}-{}", scores[side], scores[1 - side]));
        match (&self.forfeit, self.winner) {
            (Some(cause), _) => format!("{winner} wins, as {loser} {cause}"),
            (None, Some(_)) => format!("{winner} wins{score}"),
            (None, None) => format!("drawn{score}"),
        }
    }
}

/// Two that are the same get numbers.
pub fn names(entrants: &[Entrant; 2]) -> [String; 2] {
    match entrants.each_ref().map(Entrant::name) {
        [a, b] if a == b => [a + " (1)", b + " (2)"],
        names => names,
    }
}

#[derive(Serialize)]
struct Side {
    name: String,
    forfeits: usize,
    seconds: f64,
    slowest: f64,
}

/// Counts and differences are the first engine's. JSON writes an infinite difference as null.
#[derive(Serialize)]
pub struct Summary<'a> {
    game: &'a str,
    position: &'a str,
    options: Rules,
    finished: bool,
    engines: [Side; 2],
    wins: usize,
    draws: usize,
    losses: usize,
    score: Option<f64>,
    #[serde(flatten)]
    elo: Option<Elo>,
    folder: String,
    games: Vec<Game>,
}

impl<'a> Summary<'a> {
    pub fn new(
        game: &'a str,
        position: &'a str,
        options: Rules,
        entrants: &[Entrant; 2],
        games: Vec<Game>,
        folder: &Folder,
        finished: bool,
    ) -> Self {
        let count = |winner| games.iter().filter(|game| game.winner == winner).count();
        let points = Vec::from_iter(
            games.iter().map(|game| game.winner.map_or(0.5, |winner| 1.0 - winner as f64)),
        );
        let names = names(entrants);
        let engines = [0, 1].map(|side| Side {
            name: names[side].clone(),
            forfeits: entrants[side].forfeits,
            seconds: seconds(entrants[side].thinking),
            slowest: seconds(entrants[side].slowest),
        });
        Self {
            game,
            position,
            options,
            finished,
            engines,
            wins: count(Some(0)),
            draws: count(None),
            losses: count(Some(1)),
            score: (!games.is_empty())
                .then(|| points.iter().fold(0.0, |sum, own| sum + own) / games.len() as f64),
            elo: Elo::of(&points),
            folder: folder.0.display().to_string(),
            games,
        }
    }

    pub fn text(&self) -> String {
        let Self { engines: [first, second], wins, draws, losses, folder, .. } = self;
        let Some(score) = self.score else { return "Stopped before any game was over.".into() };
        let mut text = String::from(if self.finished { "" } else { "Stopped early.\n" });
        text += &format!(
            "{} against {}: {wins} won, {draws} drawn, {losses} lost, a score of {:.1}%.\n",
            first.name,
            second.name,
            100.0 * score
        );
        text.extend(self.elo.map(|elo| format!("Elo difference: {elo}.\n")));
        for Side { name, forfeits, seconds, slowest } in &self.engines {
            text += &format!(
                "{name} thought for {seconds:.1} s, and at most {slowest:.2} s over a move"
            );
            text += &if *forfeits > 0 {
                format!(". It forfeited {forfeits} of the games.\n")
            } else {
                ".\n".into()
            };
        }
        text + &format!("The games are in {folder}.")
    }
}
