//! A picture as it is stored and sent.

use crate::plane::geometry::{length, on_grid};
use crate::plane::page::LONGEST_STEP;
use crate::plane::{Page, Plane};
use crate::{DrawingError, Point, SIDE};
use napkin_sprouts::topology::Map;
use serde::{Deserialize, Serialize};
use std::fmt::Write;

const MOST_POINTS: usize = 8000;
const MOST_INK: f64 = 150.0 * SIDE;
const MIDDLE: kurbo::Point = kurbo::Point::new(SIDE / 2.0, SIDE / 2.0);

/// The spots and lines of a game of Sprouts or a variant, on a page [`SIDE`] units square.
///
/// Spots and lines are in the order drawn: a move makes one more line than it makes spots. Every
/// coordinate is a whole number of tenths. A drawing may come from anywhere: each method that takes
/// the game [checks](Self::check) it first.
///
/// On the torus the page's opposite sides join. Points are on the page all the same, and a line
/// goes the short way from each to the next.
///
/// ```
/// use napkin_game::{Game, Limits};
/// use napkin_ink::Drawing;
/// use napkin_sprouts::Sprouts;
///
/// // A straight stroke from one spot to the other.
/// let game: Sprouts = "2".parse()?;
/// let drawing = Drawing::of(&game, &mut Limits::new())?;
/// let (mv, after) = drawing.read_stroke(&game, drawing.spots(), 1)?;
/// assert_eq!(game.write_move(&mv), "1(3)2");
/// assert_eq!((after.spots().len(), after.lines().len()), (3, 2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Drawing {
    spots: Vec<Point>,
    lines: Vec<Vec<Point>>,
    /// How many spots each move made. It is empty if each made one.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    new_spots: Vec<u8>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    torus: bool,
}

impl Drawing {
    /// Where each spot is.
    pub fn spots(&self) -> &[Point] {
        &self.spots
    }

    /// The points along each line, with the spots at both ends.
    pub fn lines(&self) -> &[Vec<Point>] {
        &self.lines
    }

    /// The same picture with only the first `moves` moves.
    pub fn before(&self, moves: usize) -> Self {
        let mut kept = self.spots_by_move();
        let undone = kept.split_off(moves.min(kept.len()));
        let spots: usize = undone.iter().copied().map(usize::from).sum();
        Self {
            spots: self.spots[..self.spots.len().saturating_sub(spots)].to_vec(),
            lines: self.lines[..self.lines.len().saturating_sub(spots + undone.len())].to_vec(),
            new_spots: unless_all_one(kept),
            torus: self.torus,
        }
    }

    /// The [paths](Self::paths) of each move, as one.
    pub fn move_paths(&self) -> Vec<String> {
        let mut paths = self.paths().into_iter();
        let of_move = |spots| String::from_iter(paths.by_ref().take(usize::from(spots) + 1));
        self.spots_by_move().into_iter().map(of_move).take_while(|path| !path.is_empty()).collect()
    }

    /// SVG path data for each line: a smooth curve through its points that keeps clear of the
    /// others. There are none if the lines cross or are otherwise unsound. On the torus a path runs a
    /// little past the edge, and starts again at the other.
    pub fn paths(&self) -> Vec<String> {
        let pair = |point| {
            let [x, y] = to_page(on_grid(point));
            format!("{x} {y}")
        };
        let lines = self.plane().map(|plane| plane.curves()).unwrap_or_default();
        let paths = lines.into_iter().map(|curves| {
            let (mut path, mut last_wrap) = (String::new(), None);
            for curve in curves {
                let wrap = self.page().wrap(curve.p0, MIDDLE);
                let curve = kurbo::Affine::translate(wrap) * curve;
                if last_wrap.replace(wrap) != Some(wrap) {
                    let _ = write!(path, "M{}", pair(curve.p0));
                }
                let _ = write!(path, "C{} {} {}", pair(curve.p1), pair(curve.p2), pair(curve.p3));
            }
            path
        });
        paths.collect()
    }

    /// Whether it has as many spots and lines as a map, from the same moves.
    pub(crate) fn counts_match(&self, map: &Map) -> bool {
        (self.spots.len(), self.lines.len()) == (map.spots(), map.edges())
            && (&self.new_spots, self.torus) == (&new_spots(map), map.is_torus())
    }

    fn page(&self) -> Page {
        Page::new(self.torus)
    }

    fn spots_by_move(&self) -> Vec<u8> {
        if self.new_spots.is_empty() {
            vec![1; self.lines.len() / 2]
        } else {
            self.new_spots.clone()
        }
    }

    /// Stores a picture of a map, moving its points to the grid. That may make it unsound.
    pub(crate) fn from_plane(plane: &Plane, map: &Map) -> Self {
        let plane = plane.rounded();
        let store =
            |points: &[_]| points.iter().map(|&at| to_page(plane.page.stored(at))).collect();
        let lines = (0..plane.line_count()).map(|line| store(&plane.path(2 * line))).collect();
        Self {
            spots: store(plane.spots()),
            lines,
            new_spots: new_spots(map),
            torus: map.is_torus(),
        }
    }

    /// The picture as a plane graph, if it is one.
    pub(crate) fn plane(&self) -> Result<Plane, DrawingError> {
        let plane = self.unchecked_plane()?;
        let fault = plane.faults().next();
        fault.map_or(Ok(plane), |fault| {
            Err(DrawingError::Crossing(to_page(self.page().fold(fault.at))))
        })
    }

    fn unchecked_plane(&self) -> Result<Plane, DrawingError> {
        if self.spots.len() + self.lines.iter().map(Vec::len).sum::<usize>() > MOST_POINTS {
            return Err(DrawingError::TooMuchInk);
        }
        let page = self.page();
        let read = |points: &[Point]| {
            points.iter().map(|&point| read_point(page, point)).collect::<Result<Vec<_>, _>>()
        };
        let spot =
            |end| self.spots.iter().position(|spot| spot == end).ok_or(DrawingError::LooseEnd);
        let (mut plane, mut ink) = (Plane::new(page, read(&self.spots)?), 0.0);
        for line in &self.lines {
            let path = page.unrolled(read(line)?);
            if self.torus && path.array_windows().any(|[a, b]| a.distance(*b) > LONGEST_STEP) {
                return Err(DrawingError::LongStep);
            }
            let [from, .., to] = &line[..] else { return Err(DrawingError::LooseEnd) };
            plane.add_line(spot(from)?, &path[1..path.len() - 1], spot(to)?);
            ink += length(&path);
        }
        if ink > MOST_INK { Err(DrawingError::TooMuchInk) } else { Ok(plane) }
    }
}

fn new_spots(map: &Map) -> Vec<u8> {
    unless_all_one(map.history().iter().map(|mv| mv.line().spots).collect())
}

fn unless_all_one(counts: Vec<u8>) -> Vec<u8> {
    if counts.iter().all(|&count| count == 1) { Vec::new() } else { counts }
}

fn read_point(page: Page, point: Point) -> Result<kurbo::Point, DrawingError> {
    let inside = point.iter().all(|coordinate| (1.0..=SIDE - 1.0).contains(coordinate));
    let point = from_page(point);
    if (inside || page == Page::Torus) && page.stored(point) == point {
        Ok(point)
    } else {
        Err(DrawingError::BadPoint)
    }
}

/// With `y` downwards, a left turn has a negative cross product. Swapping the axes puts that right
/// exactly, so that the game's left is the left that people see.
pub(crate) fn from_page([x, y]: Point) -> kurbo::Point {
    kurbo::Point::new(y, x)
}

pub(crate) fn to_page(point: kurbo::Point) -> Point {
    [point.y, point.x]
}
