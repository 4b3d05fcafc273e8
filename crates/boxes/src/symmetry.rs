//! One position to stand for all that a symmetry of the board makes alike.

use crate::Position;
use crate::board::{Board, Coin, GROUND, Layout, Rim, Size};

impl Position {
    /// The same lines on a board that is no higher than wide, turned and mirrored in a fixed way,
    /// with no score. The two outer lines of a corner box count as alike. `None` unless it is a plain
    /// rectangle on which captures may be declined.
    pub fn canonical(&self) -> Option<Self> {
        let (&Layout::Rectangle(Size { rows, columns }), Rim::Plain, false) =
            (&self.board.layout, self.board.rim, self.must_capture)
        else {
            return None;
        };
        let size = Size { rows: rows.min(columns), columns: rows.max(columns) };
        let blank = Self::start(Board::rectangle(size, Rim::Plain));
        let image = |[transposes, flips_rows, flips_columns]: [bool; 3]| {
            let place = |coin: Coin| {
                let (row, column) = (usize::from(coin) / columns, usize::from(coin) % columns);
                let row = if flips_rows { rows - 1 - row } else { row };
                let column = if flips_columns { columns - 1 - column } else { column };
                let (row, column) = if transposes { (column, row) } else { (row, column) };
                (row * size.columns + column) as Coin
            };
            let mut drawn = blank.drawn.clone();
            for line in self.board.lines().filter(|line| self.drawn[line.index()]) {
                let [a, b] = self
                    .board
                    .ends(line)
                    .map(|coin| if coin == GROUND { coin } else { place(coin) });
                let is_free =
                    |&at: &usize| !drawn[at] && [[a, b], [b, a]].contains(&blank.board.strings[at]);
                let at = (0..drawn.len()).find(is_free)?;
                drawn[at] = true;
            }
            Some(drawn)
        };
        let symmetries = (0..8).map(|bits| [1, 2, 4].map(|bit| bits & bit > 0));
        let fitting = symmetries
            .filter(|&[transposes, ..]| if transposes { rows >= columns } else { rows <= columns });
        Some(Self { drawn: fitting.filter_map(image).max()?, ..blank })
    }
}
