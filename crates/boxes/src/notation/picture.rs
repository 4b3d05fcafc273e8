//! A board drawn in characters, for the terminal.

use crate::Position;
use crate::board::{Dot, Layout, Line};

/// Characters on a page that grows as it is written on.
#[derive(Default)]
struct Canvas(Vec<Vec<char>>);

impl Canvas {
    /// Writes `text` centred on a column.
    fn put(&mut self, row: usize, column: usize, text: &str) {
        self.0.resize(self.0.len().max(row + 1), Vec::new());
        let (line, len) = (&mut self.0[row], text.chars().count());
        let start = column.saturating_sub(len / 2);
        line.resize(line.len().max(start + len), ' ');
        line.splice(start..start + len, text.chars());
    }
}

/// Room on the left for the row numbers, and for labels that overhang the rim.
const MARGIN: usize = 5;

impl Position {
    /// The board in characters, with `label` written in place of undrawn lines.
    /// Strings and Coins has no picture.
    pub fn picture(&self, label: impl Fn(Line) -> Option<String>) -> Option<String> {
        let labels: Vec<_> = self.board.lines().map(label).collect();
        let widest = labels.iter().flatten().map(|label| label.chars().count()).max().unwrap_or(0);
        let mut canvas = Canvas::default();
        // The characters between neighbouring dots, across and down.
        let (width, height, rows) = match self.board.layout {
            Layout::Rectangle(size) => ((widest + 3).next_multiple_of(2).max(4), 2, size.rows),
            Layout::Pyramid { rows } => (if widest > 3 { 12 } else { 8 }, 4, rows),
            Layout::Named(_) => return None,
        };
        let is_pyramid = matches!(self.board.layout, Layout::Pyramid { .. });
        let top = usize::from(!is_pyramid);
        let place = |Dot { row, column }| {
            let indent = if is_pyramid { (rows - row) * width / 2 } else { 0 };
            (top + row * height, MARGIN + indent + column * width)
        };

        for stroke in &self.board.strokes {
            let [(y0, x0), (y1, x1)] = stroke.dots.map(place);
            let (y, x) = ((y0 + y1) / 2, (x0 + x1) / 2);
            if !self.drawn[stroke.line.index()] {
                canvas.put(y, x, labels[stroke.line.index()].as_deref().unwrap_or(""));
            } else if y0 == y1 {
                canvas.put(y, x, &"-".repeat(width - 1));
            } else {
                let ink = ["/", "|", "\\"][(x1.cmp(&x0) as isize + 1) as usize];
                for step in 1..height {
                    canvas.put(y0 + step, (x0 * (height - step) + x1 * step) / height, ink);
                }
            }
            for dot in stroke.dots {
                let (y, x) = place(dot);
                canvas.put(y, x, "+");
                canvas.put(y, 1, &format!("{:>2}", dot.row + 1));
                if !is_pyramid {
                    canvas.put(0, x, &Dot::letter(dot.column).to_string());
                }
            }
        }
        for (coin, owner) in self.owners.iter().enumerate() {
            let Some(owner) = owner else { continue };
            let corners = Vec::from_iter(self.board.layout.corners(coin).into_iter().map(place));
            let columns = || corners.iter().map(|&(_, x)| x);
            let x =
                columns().min().zip(columns().max()).map_or(0, |(left, right)| (left + right) / 2);
            let y = corners[0].0 + height / 2;
            canvas.put(y, x, &self.initials[owner.index()].to_string());
        }
        let lines =
            canvas.0.iter().map(|line| String::from_iter(line).trim_end().to_owned() + "\n");
        Some(lines.collect())
    }
}
