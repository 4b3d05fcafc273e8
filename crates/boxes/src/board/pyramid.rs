use super::{Board, Dot, Layout, Rim};

impl Board {
    /// Row `r` of triangles, from 0, holds cells `r²` to `r² + 2r`, pointing up and down in turn.
    /// Lines are the horizontals row by row, then the slanted ones row by row.
    pub fn pyramid(rows: usize, rim: Rim) -> Self {
        let mut board = Self::new(Layout::Pyramid { rows }, rim, rows * rows);
        let cell = |row: usize, at: usize| (row < rows && at <= 2 * row).then(|| row * row + at);
        let dot = |row, column| Dot { row, column };
        let mut add = |dots, cells: [Option<usize>; 2]| {
            board.add_line(dots, cells, rim == Rim::Swedish && cells.contains(&None));
        };
        for row in 1..=rows {
            for column in 0..row {
                let cells = [cell(row - 1, 2 * column), cell(row, 2 * column + 1)];
                add([dot(row, column), dot(row, column + 1)], cells);
            }
        }
        for row in 0..rows {
            for at in 0..2 * row + 2 {
                let cells = [at.checked_sub(1).and_then(|left| cell(row, left)), cell(row, at)];
                add([dot(row, at / 2), dot(row + 1, at.div_ceil(2))], cells);
            }
        }
        board
    }
}
