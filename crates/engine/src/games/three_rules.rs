//! A board of boxes or triangles, as the jamming model sees it and plays it.

use crate::budget::Budget;
use crate::session::Strategy;
use napkin_boxes::{Line, Position};
use napkin_jam::Board;
use napkin_render::BoxesRenderer;

pub const THREE_RULES: Strategy<BoxesRenderer> =
    Strategy { name: "three-rules", suits: |_, _| Ok(()), turn, explain: |_, _| None };

fn turn(game: &Position, seed: u64, _: &Budget) -> Vec<Line> {
    let strokes = game.figure().unwrap_or_default().strokes;
    let line = |edge| strokes.iter().map(|stroke| stroke.line).find(|line| line.index() == edge);
    board(game).into_iter().flat_map(|board| board.turn(seed)).filter_map(line).collect()
}

/// Its edges have the numbers of the position's lines.
pub fn board(game: &Position) -> Option<Board> {
    let figure = game.figure()?;
    let mut sides = vec![Vec::new(); figure.strokes.iter().map(|own| own.line.index() + 1).max()?];
    // A rim line of a torus is two strokes, with a cell each.
    figure.strokes.iter().for_each(|own| sides[own.line.index()].extend(&own.cells));
    let edges = sides.iter().map(|cells| [0, 1].map(|side| cells.get(side).copied()));
    let mut board = Board::new(figure.cells.len(), edges);
    figure.strokes.iter().filter(|own| own.drawn).for_each(|own| _ = board.draw(own.line.index()));
    Some(board)
}
