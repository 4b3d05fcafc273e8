//! Spots and lines on a square page, with no rules of any game.
//!
//! The axes here are the mathematician's: a positive cross product is a left turn.

pub mod curves;
pub mod faces;
pub mod fault;
pub mod geometry;
mod grid;
pub mod mesh;
pub mod page;
pub mod relax;
pub mod route;
mod spokes;
pub mod stroke;

pub use page::Page;

use crate::SIDE;
use geometry::{length, on_grid, subdivided};
use kurbo::{Point, Vec2};
use napkin_game::CompactSort;

/// One direction along a line: `2 * line` forwards, and `dart ^ 1` the other way.
pub type Dart = usize;

/// The wedge between two neighbouring lines at a spot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Corner {
    pub spot: usize,
    /// The dart that leaves the spot with the wedge on its left. A lone spot has none.
    pub out: Option<Dart>,
}

/// A graph whose lines are polylines, and do not cross.
#[derive(Clone, Debug)]
pub struct Plane {
    pub page: Page,
    /// The spots, then the bends.
    points: Vec<Point>,
    spots: usize,
    /// The points along each line, from spot to spot.
    lines: Vec<Vec<usize>>,
}

impl Plane {
    pub fn new(page: Page, spots: Vec<Point>) -> Self {
        Self { page, spots: spots.len(), points: spots, lines: Vec::new() }
    }

    pub fn spots(&self) -> &[Point] {
        &self.points[..self.spots]
    }

    pub fn line_count(&self) -> usize {
        self.lines.len()
    }

    /// The points along a dart, with both its spots, [unrolled](Page::unrolled).
    pub fn path(&self, dart: Dart) -> Vec<Point> {
        let mut path: Vec<Point> = self.lines[dart / 2].iter().map(|&v| self.points[v]).collect();
        if dart % 2 == 1 {
            path.reverse();
        }
        self.page.unrolled(path)
    }

    pub fn add_line(&mut self, from: usize, bends: &[Point], to: usize) {
        let first = self.points.len();
        self.points.extend(bends);
        self.lines.push([from].into_iter().chain(first..self.points.len()).chain([to]).collect());
    }

    /// The same lines between `spots`, each along the path that `path_of` gives for its number.
    fn redrawn(&self, spots: Vec<Point>, mut path_of: impl FnMut(usize) -> Vec<Point>) -> Self {
        let mut plane = Self::new(self.page, spots);
        for (index, line) in self.lines.iter().enumerate() {
            let path = path_of(index);
            plane.add_line(line[0], &path[1..path.len() - 1], line[line.len() - 1]);
        }
        plane
    }

    /// Adds lines along `path`, which has a bend, with `count` new spots where they meet.
    pub fn with_spotted_line(&self, [from, to]: [usize; 2], path: &[Point], count: u8) -> Self {
        let count = usize::from(count);
        let mut path = path.to_vec();
        if path.len() < count + 2 {
            path = subdivided(&path, length(&path) / (count + 1) as f64);
        }
        let mut cuts = vec![0];
        for later in (0..count).rev() {
            // A spot goes near the middle of its own line and the next, if all are equally long.
            let rest = &path[cuts[cuts.len() - 1]..path.len() - later];
            let reach = 2.0 * length(rest) / (later + 2) as f64;
            let end =
                (3..rest.len()).find(|&end| length(&rest[..end]) > reach).unwrap_or(rest.len());
            cuts.push(cuts[cuts.len() - 1] + self.roomiest(&rest[..end]));
        }
        let spots = self.spots().iter().copied().chain(cuts[1..].iter().map(|&cut| path[cut]));
        let mut plane = self.redrawn(spots.collect(), |line| self.path(2 * line));
        cuts.push(path.len() - 1);
        let stops = Vec::from_iter([from].into_iter().chain(self.spots..plane.spots).chain([to]));
        for (&[start, end], &[from, to]) in cuts.array_windows().zip(stops.array_windows()) {
            plane.add_line(from, &path[start + 1..end], to);
        }
        plane
    }

    /// The bend of a new line that is the best place for a spot: roomy, and near the middle.
    pub fn roomiest(&self, path: &[Point]) -> usize {
        let whole = length(path);
        let mut along = 0.0;
        let scores = (1..path.len() - 1).map(|bend| {
            along += path[bend - 1].distance(path[bend]);
            let from_end = f64::min(along, whole - along);
            let gaps = self.points.iter().map(|point| self.page.step(*point, path[bend]).hypot2());
            // On the torus too, a spot is best seen away from the edge.
            let Point { x, y } = self.page.fold(path[bend]);
            let to_frame = SIDE / 2.0 - (x - SIDE / 2.0).abs().max((y - SIDE / 2.0).abs());
            let room = gaps.fold(f64::MAX, f64::min).sqrt().min(to_frame);
            (bend, room.min(self.scale() / 3.0) * from_end)
        });
        scores.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(1, |(bend, _)| bend)
    }

    /// The distance between spots if they shared the page evenly.
    pub fn scale(&self) -> f64 {
        SIDE / (self.spots as f64 + 3.0).sqrt()
    }

    /// The same picture with every point moved to the grid that drawings are stored on.
    pub fn rounded(&self) -> Self {
        Self { points: self.points.iter().copied().map(on_grid).collect(), ..self.clone() }
    }

    /// The spot that a dart leaves, and the next point along it.
    fn first_step(&self, dart: Dart) -> [usize; 2] {
        let line = &self.lines[dart / 2];
        match dart % 2 {
            0 => [line[0], line[1]],
            _ => [line[line.len() - 1], line[line.len() - 2]],
        }
    }

    /// The angle at which a dart leaves its spot.
    fn bearing(&self, dart: Dart) -> f64 {
        self.span(self.first_step(dart)).atan2()
    }

    /// The darts that leave each spot, anticlockwise.
    pub fn rotations(&self) -> Vec<Vec<Dart>> {
        let mut rotations = vec![Vec::new(); self.spots];
        for dart in 0..2 * self.lines.len() {
            rotations[self.first_step(dart)[0]].push(dart);
        }
        for darts in &mut rotations {
            darts.compact_sort_by(|&a, &b| self.bearing(a).total_cmp(&self.bearing(b)));
        }
        rotations
    }

    /// Every segment, line by line.
    fn segments(&self) -> impl Iterator<Item = [usize; 2]> + '_ {
        self.lines.iter().flat_map(|line| line.array_windows().copied())
    }

    /// Where some neighbouring points are, [unrolled](Page::unrolled).
    #[inline]
    fn place<const N: usize>(&self, points: [usize; N]) -> [Point; N] {
        self.page.unrolled(points.map(|v| self.points[v]))
    }

    /// The copy of a segment that starts nearest to `anchor`.
    fn place_near(&self, [a, b]: [usize; 2], anchor: Point) -> [Point; 2] {
        self.page.unrolled([self.page.near(self.points[a], anchor), self.points[b]])
    }

    /// The way from one point to another.
    #[inline]
    fn span(&self, [a, b]: [usize; 2]) -> Vec2 {
        self.page.step(self.points[a], self.points[b])
    }

    /// For each spot, the lowest spot that lines connect it to.
    fn components(&self) -> Vec<usize> {
        let mut lowest: Vec<usize> = (0..self.spots).collect();
        for line in &self.lines {
            let (a, b) = (lowest[line[0]], lowest[line[line.len() - 1]]);
            lowest.iter_mut().filter(|spot| **spot == a.max(b)).for_each(|spot| *spot = a.min(b));
        }
        lowest
    }
}
