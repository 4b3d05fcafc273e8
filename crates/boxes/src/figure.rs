//! Where a board's dots, lines and cells lie, for whatever draws it.

use crate::board::{Coin, Dot, Layout};
use crate::{Line, Position};
use napkin_game::Player;

/// Across and down, in lengths of a line.
pub type Point = [f64; 2];

/// A position laid out on paper.
#[derive(Default)]
pub struct Figure {
    /// The corner opposite the origin.
    pub size: Point,
    /// Row by row.
    pub dots: Vec<Vec<Point>>,
    /// A rim line of a torus has two.
    pub strokes: Vec<Stroke>,
    /// In the order of their numbers.
    pub cells: Vec<Cell>,
}

/// One place where a line is drawn.
pub struct Stroke {
    /// The line.
    pub line: Line,
    /// Its dots.
    pub ends: [Point; 2],
    /// Whether it has been drawn.
    pub drawn: bool,
    /// Whose colour it has, in a game where that matters.
    pub owner: Option<Player>,
    /// The cells that it borders here: one at the rim, and otherwise two.
    pub cells: Vec<usize>,
}

/// A box or a triangle.
pub struct Cell {
    /// In order round it.
    pub corners: Vec<Point>,
    /// Whether all its sides are drawn.
    pub closed: bool,
    /// Who took it, if that is known.
    pub owner: Option<Player>,
}

impl Position {
    /// Its dots, lines and cells on the plane. `None` for Strings and Coins, which has no board.
    pub fn figure(&self) -> Option<Figure> {
        let board = &self.board;
        let (rows, columns, slant) = match board.layout {
            Layout::Rectangle(size) => (size.rows, size.columns, 0.0),
            Layout::Pyramid { rows } => (rows, rows, 0.5),
            Layout::Named(_) => return None,
        };
        let height = f64::sqrt(1.0 - slant * slant);
        let place = |Dot { row, column }| {
            [column as f64 + slant * (rows - row) as f64, height * row as f64]
        };
        let row = |row| {
            let last = if slant > 0.0 { row } else { columns };
            (0..=last).map(|column| place(Dot { row, column })).collect()
        };
        let corners = Vec::from_iter((0..board.coins).map(|cell| board.layout.corners(cell)));
        let strokes = board.strokes.iter().map(|stroke| {
            let borders = |&cell: &usize| {
                corners.get(cell).is_some_and(|own| stroke.dots.iter().all(|dot| own.contains(dot)))
            };
            let sides = board.strings[stroke.line.index()].map(usize::from);
            let mut cells = Vec::from_iter(sides.into_iter().filter(borders));
            cells.dedup();
            let (line, drawn) = (stroke.line, self.drawn[stroke.line.index()]);
            Stroke { line, ends: stroke.dots.map(place), drawn, owner: None, cells }
        });
        let cells = corners.iter().enumerate().map(|(cell, corners)| Cell {
            corners: corners.iter().copied().map(place).collect(),
            closed: self.is_closed(cell as Coin),
            owner: self.owners[cell],
        });
        Some(Figure {
            size: [columns as f64, height * rows as f64],
            dots: (0..=rows).map(row).collect(),
            strokes: strokes.collect(),
            cells: cells.collect(),
        })
    }
}
