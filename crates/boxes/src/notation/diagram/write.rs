//! A board as a diagram that reads back, here and in Wilson's analyser.

use crate::Position;
use crate::board::{Coin, Layout};
use napkin_game::Player;

/// Wilson's penalty, and the megabytes of memory and disk that his analyser may use.
const HEADER: &str = "0 1000 1000";

impl Position {
    /// The position as a diagram that [`read_boxes`](Self::read_boxes) and Wilson's analyser read.
    /// `None` unless it is a rectangle for two players.
    pub fn diagram(&self) -> Option<String> {
        let (&Layout::Rectangle(size), &[a, b]) = (&self.board.layout, &self.scores[..]) else {
            return None;
        };
        let symbol =
            |y: usize, x: usize| if y.is_multiple_of(2) && x.is_multiple_of(2) { '+' } else { ' ' };
        let row = |y| Vec::from_iter((0..=2 * size.columns).map(|x| symbol(y, x)));
        let mut rows = Vec::from_iter((0..=2 * size.rows).map(row));
        for stroke in self.board.strokes.iter().filter(|stroke| self.drawn[stroke.line.index()]) {
            let [from, to] = stroke.dots;
            rows[from.row + to.row][from.column + to.column] =
                if from.row == to.row { '-' } else { '|' };
        }
        // A one-line position has a score but no owners, so any closed boxes will do for it.
        let mut unsigned =
            [(Player::A, a), (Player::B, b)].into_iter().flat_map(|(player, score)| {
                let signed = self.owners.iter().filter(|&&owner| owner == Some(player)).count();
                std::iter::repeat_n(player, score as usize - signed)
            });
        for cell in (0..self.board.coins).filter(|&cell| self.is_closed(cell as Coin)) {
            if let Some(owner) = self.owners[cell].or_else(|| unsigned.next()) {
                let (row, column) = (cell / size.columns, cell % size.columns);
                rows[2 * row + 1][2 * column + 1] = ['A', 'B'][owner.index()];
            }
        }
        let mover = if self.mover_known { format!(" {}", self.mover) } else { String::new() };
        let rows = rows.into_iter().map(|row| String::from_iter(row).trim_end().to_owned() + "\n");
        Some(format!("{HEADER}{mover}\n{}", String::from_iter(rows)))
    }
}
