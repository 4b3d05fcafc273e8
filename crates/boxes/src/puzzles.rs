//! Puzzles of Dots and Boxes.

use crate::graph::Graph;
use crate::{Line, Position, Setup, Solver};
use fastrand::Rng;
use napkin_game::puzzle::{Puzzle, PuzzleMaker};
use napkin_game::{Game, Limits, Outcome, Stop};
use std::cmp::Reverse;

const SIZES: [&str; 6] = ["3x3", "3x3", "3x4", "4x4", "4x4", "5x5"];
/// A page must be able to judge an answer at once.
const MOST_LINES: usize = 30;
const MOST_PIECES: usize = 20;
/// How often a player who could give boxes away before the safe lines run out does so.
const SACRIFICES: f32 = 0.03;

/// Makes puzzles of Dots and Boxes.
#[derive(Default)]
pub struct Puzzles(Solver);

impl PuzzleMaker for Puzzles {
    fn themes(&self) -> &'static [&'static str] {
        &["double-cross", "loop", "which-to-open", "hard-hearted-handout", "control", "sacrifice"]
    }

    fn play(&mut self, seed: u64, limits: &mut Limits) -> Result<Vec<Puzzle>, Stop> {
        let (mut rng, mut puzzles) = (Rng::with_seed(seed), Vec::new());
        let size = SIZES[rng.u32(..SIZES.len() as u32) as usize];
        let Ok(mut game) = Position::read_boxes(size, &Setup::default()) else {
            return Ok(puzzles);
        };
        while let Some(line) = choose(&game, &mut rng) {
            puzzles.extend(self.puzzle(&game, limits)?);
            let Some((after, _)) = game.after(line) else { break };
            game = after;
        }
        Ok(puzzles)
    }
}

impl Puzzles {
    fn puzzle(&mut self, game: &Position, limits: &mut Limits) -> Result<Option<Puzzle>, Stop> {
        let (graph, lines, decline) = (Graph::new(game), game.moves(), game.double_cross());
        let pieces = graph.pieces().len();
        let has_free_capture = decline.is_none() && lines.iter().any(|&line| graph.captures(line));
        if has_free_capture || lines.len() > MOST_LINES || pieces > MOST_PIECES {
            return Ok(None);
        }
        let (obvious, mut solutions) = (obvious(&graph), Vec::new());
        for &line in obvious.iter().chain(lines.iter().filter(|line| !obvious.contains(line))) {
            let value = self.0.line_value(game, line, limits)?;
            if value.and_then(|value| game.outcome_with(value)) == Some(Outcome::Win) {
                if obvious.contains(&line) {
                    return Ok(None);
                }
                solutions.push(line);
            }
        }
        // Where there is a double cross, the only question is whether to make it.
        let choices = if decline.is_some() { 2 } else { lines.len() };
        Ok(Puzzle::are_few(solutions.len(), lines.len()).then(|| Puzzle {
            position: game.to_string(),
            key: format!("{} {:?}", game.canonical().as_ref().unwrap_or(game), game.standing()),
            theme: theme(&graph, decline, &obvious, &solutions),
            difficulty: Puzzle::difficulty(pieces + lines.len() / 5, choices, solutions.len()),
            solutions: solutions.iter().map(|line| game.write_move(line)).collect(),
        }))
    }
}

/// The boxes that a line gives away, or less than none for a capture.
fn cost(graph: &Graph, line: Line) -> i32 {
    if graph.captures(line) { -1 } else { graph.clone().take_through(line).into() }
}

fn least_by<Key: Ord>(graph: &Graph, key: impl Fn(Line) -> Key) -> Vec<Line> {
    let least = graph.lines().map(&key).min();
    graph.lines().filter(|&line| Some(key(line)) == least).collect()
}

/// What a beginner plays: a capture, or else the safe line in the emptiest place, or else the end
/// of the shortest chain.
fn obvious(graph: &Graph) -> Vec<Line> {
    least_by(graph, |line| (cost(graph, line), Reverse(graph.room(line))))
}

/// A line of a beginner's who knows the double cross, and now and then gives a box away.
fn choose(game: &Position, rng: &mut Rng) -> Option<Line> {
    let graph = Graph::new(game);
    let mut lines = least_by(&graph, |line| cost(&graph, line));
    lines.extend(game.double_cross());
    if rng.f32() < SACRIFICES && lines.iter().all(|&line| graph.is_safe(line)) {
        lines = least_by(&graph, |line| (graph.is_safe(line), cost(&graph, line)));
    }
    (!lines.is_empty()).then(|| lines[rng.u32(..lines.len() as u32) as usize])
}

fn theme(
    graph: &Graph,
    decline: Option<Line>,
    obvious: &[Line],
    solutions: &[Line],
) -> &'static str {
    let is_handout = |&line: &Line| cost(graph, line) == 2 && cost(graph, obvious[0]) == 2;
    match decline.and_then(|line| graph.choice_with(line)) {
        Some(choice) if choice.coins == 4 => "loop",
        Some(_) => "double-cross",
        None if solutions.iter().any(|&line| graph.is_safe(line)) => "control",
        None if graph.safe_lines().next().is_some() => "sacrifice",
        None if solutions.iter().all(is_handout) => "hard-hearted-handout",
        None => "which-to-open",
    }
}
