//! Where a board's dots, lines and strings lie in its picture.

use crate::board::Dot;
use crate::picture::Picture;
use crate::renderer::Look;
use crate::svg::{self, PENCIL, Point, between, pair};
use napkin_boxes::figure::{Figure, Stroke};
use napkin_boxes::{Line, Position};

/// The length of a line in the picture.
pub const UNIT: f64 = 100.0;
const MARGIN: f64 = 62.0;

/// A figure in the picture's units.
pub struct Layout(pub Figure);

impl Layout {
    pub fn of(position: &Position) -> Self {
        let mut figure = position.figure().unwrap_or_default();
        let ends = figure.strokes.iter_mut().flat_map(|stroke| &mut stroke.ends);
        let corners = figure.cells.iter_mut().flat_map(|cell| &mut cell.corners);
        let dots = figure.dots.iter_mut().flatten();
        for point in ends.chain(corners).chain(dots).chain([&mut figure.size]) {
            *point = point.map(|coordinate| coordinate * UNIT);
        }
        Self(figure)
    }

    pub fn centre(&self, cell: usize) -> Point {
        let corners = &self.0.cells[cell].corners;
        [0, 1].map(|axis| {
            corners.iter().map(|corner| corner[axis]).sum::<f64>() / corners.len() as f64
        })
    }

    /// The radius of the largest circle that fits in a cell.
    pub fn room(&self) -> f64 {
        let stroke = self.0.strokes.first();
        stroke.map_or(0.0, |stroke| svg::distance(middle(stroke), self.centre(stroke.cells[0])))
    }

    /// From coin to coin, or from a coin out past the rim.
    pub fn string(&self, stroke: &Stroke) -> [Point; 2] {
        let from = self.centre(stroke.cells[0]);
        let beyond = || between(from, middle(stroke), 1.0 + 20.0 / self.room());
        [from, stroke.cells.get(1).map_or_else(beyond, |&cell| self.centre(cell))]
    }

    pub fn ends(&self, stroke: &Stroke, look: Look) -> [Point; 2] {
        if look == Look::Coins { self.string(stroke) } else { stroke.ends }
    }

    /// The ends of each line that is drawn, or of each string that has been cut.
    pub fn drawn(&self, look: Look) -> Vec<Vec<Point>> {
        let drawn = self.0.strokes.iter().filter(|stroke| stroke.drawn);
        drawn.map(|stroke| self.ends(stroke, look).map(|end| end.map(svg::number)).into()).collect()
    }

    /// Bowed a little, as by a hand, and always in the same way.
    pub fn path(&self, stroke: &Stroke, look: Look) -> String {
        let [a, b] = self.ends(stroke, look);
        let noise = napkin_search::intern::mix(stroke.line.index() as u64).to_le_bytes();
        let bent = |along: f64, noise: u8| {
            let ([x, y], bow) = (between(a, b, along), (f64::from(noise) / 255.0 - 0.5) * 0.075);
            pair([x + (b[1] - a[1]) * bow, y - (b[0] - a[0]) * bow])
        };
        format!("M{}C{} {} {}", pair(a), bent(0.33, noise[0]), bent(0.67, noise[1]), pair(b))
    }

    /// Every stroke of some lines.
    pub fn paths(&self, lines: &[Line], look: Look) -> String {
        let strokes = self.0.strokes.iter().filter(|stroke| lines.contains(&stroke.line));
        strokes.map(|stroke| self.path(stroke, look)).collect()
    }

    /// From the middle of each of some cells along their undrawn lines.
    pub fn band(&self, cells: &[usize], lines: &[Line]) -> String {
        let strokes = self.0.strokes.iter().filter(|stroke| lines.contains(&stroke.line));
        let halves = strokes.flat_map(|stroke| {
            let own = stroke.cells.iter().filter(|cell| cells.contains(cell));
            let reach = if own.clone().count() == 2 { 1.0 } else { 0.6 };
            own.map(move |&cell| {
                svg::polyline(
                    [0.0, reach].map(|part| between(self.centre(cell), middle(stroke), part)),
                )
            })
        });
        halves.collect()
    }

    pub fn picture(&self, shapes: String) -> Picture {
        Picture::new([-MARGIN; 2], self.0.size.map(|side| side + 2.0 * MARGIN), shapes)
    }

    fn named_dots(&self) -> impl Iterator<Item = (String, Point)> {
        let rows = (1_u8..).zip(&self.0.dots);
        rows.flat_map(|(row, dots)| {
            ('a'..).zip(dots).map(move |(letter, &at)| (format!("{letter}{row}"), at))
        })
    }

    pub fn dots(&self) -> Vec<Dot> {
        self.named_dots().map(|(name, at)| Dot { name, at }).collect()
    }

    /// The letters and numbers that lines are named by.
    pub fn coordinates(&self) -> String {
        let size = (self.0.size[0].max(self.0.size[1]) / 36.0).clamp(13.0, 32.0);
        let dots = &self.0.dots;
        let row = |(number, row): (u8, &Vec<Point>)| {
            svg::label([row[0][0] - 38.0, row[0][1]], size, &number.to_string())
        };
        let column = |(letter, &[x, y]): (char, &Point)| {
            svg::label([x, y + 38.0], size, &letter.to_string())
        };
        let columns = ('a'..).zip(dots.last().into_iter().flatten()).map(column);
        let labels = match dots.iter().all(|row| row.len() == dots[0].len()) {
            true => String::from_iter((1..).zip(dots).map(row).chain(columns)),
            // A pyramid has no columns, so each dot bears its own name.
            false => (self.named_dots())
                .map(|(name, [x, y])| svg::label([x, y + 33.0], 13.0, &name))
                .collect(),
        };
        format!(r#"<g class="coordinates" font-weight="400">{}</g>"#, PENCIL.paint(labels))
    }
}

pub fn middle(stroke: &Stroke) -> Point {
    between(stroke.ends[0], stroke.ends[1], 0.5)
}
