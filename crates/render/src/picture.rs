//! A picture, as part of a page or as a file of its own.

use crate::svg::{self, Ink, PAPER, Point, number};
use napkin_game::Player;

const STYLE: &str = r#"fill="none" stroke-linecap="round" stroke-linejoin="round" font-family="system-ui, sans-serif" font-weight="600""#;

/// Shapes in SVG, and the part of the plane that they fill.
#[derive(Clone)]
pub struct Picture {
    pub(crate) origin: Point,
    pub(crate) size: Point,
    pub(crate) shapes: String,
    title: String,
}

impl Picture {
    /// `shapes` are SVG elements, which show from `origin` on for `size`.
    pub fn new(origin: Point, size: Point, shapes: String) -> Self {
        Self { origin, size, shapes, title: String::new() }
    }

    /// Adds a title, and a line underneath for each player.
    pub fn titled(mut self, title: String, players: Vec<String>) -> Self {
        let longest = players.iter().map(|line| line.chars().count()).max().unwrap_or(0);
        let size = self.size[0] / f64::max(26.0, 0.7 * longest as f64 + 6.0);
        for (seat, line) in (0..).zip(&players) {
            let (x, y) = (self.origin[0] + 2.5 * size, self.origin[1] + self.size[1] + 0.5 * size);
            let sign = svg::sign(Player(seat), [x, y], 0.4 * size);
            let line = svg::text([x + size, y], size, "start", line);
            self.shapes += &Ink::of(Player(seat)).paint(sign + &line);
            self.size[1] += size * if usize::from(seat) + 1 < players.len() { 1.5 } else { 2.5 };
        }
        Self { title, ..self }
    }

    pub(crate) fn element(&self, attributes: &str, inside: &str) -> String {
        let (origin, size) = (svg::pair(self.origin), svg::pair(self.size));
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="{origin} {size}" {attributes} {STYLE}>{inside}{}</svg>"#,
            self.shapes
        )
    }

    /// For a page, which brings its own paper.
    pub fn svg(&self) -> String {
        self.element("", "")
    }

    /// A whole SVG file, on its own paper.
    pub fn file(&self) -> String {
        let ([x, y], [width, height]) = (self.origin, self.size);
        let corners = [[x, y], [x + width, y], [x + width, y + height], [x, y + height]];
        let paper = PAPER.paint(svg::fill(&svg::polyline(corners), 1.0));
        let scale = 800.0 / width.max(height);
        let size =
            format!(r#"width="{}" height="{}""#, number(width * scale), number(height * scale));
        self.element(&size, &(self.title_element() + &paper)) + "\n"
    }

    pub(crate) fn title_element(&self) -> String {
        format!("<title>{}</title>", html_escape::encode_text(&self.title))
    }
}
