//! Draws a given move, and whole games.

use super::start::blank;
use super::tidy::THOROUGH;
use super::{Embedding, on_plane};
use crate::plane::Page;
use crate::plane::faces::Nesting;
use crate::plane::geometry::{bent, length, surrounds};
use crate::plane::relax::Effort;
use crate::plane::route::{Course, Router};
use crate::{Drawing, DrawingError, MAX_SPOTS};
use kurbo::Point;
use napkin_game::{CompactSort, Limits};
use napkin_sprouts::Move;
use napkin_sprouts::topology::{Planar, Side};

/// For a new line, while everything else stays still.
const SMOOTHING: Effort = Effort { rounds: 20, work: 80_000 };
/// For the tidying between the moves of a whole game.
const LIGHT: Effort = Effort { rounds: 12, work: 250_000 };
/// How often a picture with no room for a move is tidied before it is given up.
const TIDYINGS: usize = 4;
/// How much longer a line may be, in units of the picture's scale, to go round one spot fewer. The
/// shortest line often encloses most of the spots, and a few such lines leave only thin rings to
/// play in.
const ENCLOSURE_PENALTY: f64 = 0.5;

impl Drawing {
    /// Draws a whole game from its moves alone, the same way every time.
    pub fn of(game: &impl Planar, limits: &mut Limits) -> Result<Self, DrawingError> {
        let (start, moves) = (game.map().start(), game.map().history());
        if start > MAX_SPOTS {
            return Err(DrawingError::TooManySpots);
        }
        let mut replay = game.blank();
        let mut drawing =
            Self::from_plane(&blank(Page::new(game.map().is_torus()), start), replay.map());
        for (played, mv) in (1..).zip(moves) {
            limits.check()?;
            drawing = drawing.make_room_and_draw(&replay, mv, &Side::BOTH)?;
            replay.play(mv)?;
            let effort = if played == moves.len() { THOROUGH } else { LIGHT };
            drawing = drawing.tidied(&replay, effort)?;
        }
        Ok(drawing)
    }

    /// Adds a move to the picture of the game before it. The rest of the picture stays as it is,
    /// unless it is too cramped for the line to get through. Then it is tidied first, and as a last
    /// resort drawn afresh.
    pub fn draw(&self, game: &impl Planar, mv: &Move) -> Result<Self, DrawingError> {
        self.draw_with(game, mv, &Side::BOTH)
    }

    /// Draws a move with whichever of `insides` makes the best picture. Only a claim or the torus's
    /// handle says which side of a line is its inside.
    pub(super) fn draw_with(
        &self,
        game: &impl Planar,
        mv: &Move,
        insides: &[Side],
    ) -> Result<Self, DrawingError> {
        match self.make_room_and_draw(game, mv, insides) {
            Err(DrawingError::NoRoom) => {
                let fresh = Self::of(game, &mut Limits::new())?;
                fresh.make_room_and_draw(game, mv, insides)
            }
            drawn => drawn,
        }
    }

    fn make_room_and_draw(
        &self,
        game: &impl Planar,
        mv: &Move,
        insides: &[Side],
    ) -> Result<Self, DrawingError> {
        let mut after = game.clone();
        after.play(mv)?;
        let mut drawing = self.clone();
        for tidyings in 0..=TIDYINGS {
            if tidyings > 0 {
                drawing = drawing.tidied(game, THOROUGH)?;
            }
            if let Some(drawn) = Embedding::read(&drawing, game)?.draw(mv, &after, insides) {
                return Ok(drawn);
            }
        }
        Err(DrawingError::NoRoom)
    }

    fn tidied(self, game: &impl Planar, effort: Effort) -> Result<Self, DrawingError> {
        Ok(Embedding::read(&self, game)?.tidy(effort, 1).pop().unwrap_or(self))
    }
}

impl<G: Planar> Embedding<'_, G> {
    fn draw(&self, mv: &Move, after: &G, insides: &[Side]) -> Option<Drawing> {
        let router = Router::new(&self.plane)?;
        let insides = insides.iter().filter(|&&inside| mv.line().inside() != Some(!inside));
        let routes = insides.filter_map(|&inside| self.route(&router, mv, inside));
        let sketches = routes.filter_map(|route| {
            let sketch = self.sketch(mv, after, &route)?;
            Some((
                length(&route) + ENCLOSURE_PENALTY * self.plane.scale() * sketch.enclosed(),
                sketch,
            ))
        });
        let mut sketches: Vec<_> = sketches.collect();
        sketches.compact_sort_by(|a, b| a.0.total_cmp(&b.0));
        sketches.iter().find_map(|(_, sketch)| {
            sketch.settle(sketch.relaxation().pinning(&self.plane), SMOOTHING, 1).pop()
        })
    }

    /// A path for a move, in the move's own direction.
    pub(super) fn route(&self, router: &Router, mv: &Move, inside: Side) -> Option<Vec<Point>> {
        let ends = mv.line().corners;
        let [from, to] = ends.map(on_plane);
        if !self.splits(ends) {
            return router.join(from, to);
        }
        let enclosed = self.others(ends[0]).filter(|walk| mv.side_of(walk) == inside);
        let enclosed: Vec<_> = enclosed.map(|walk| on_plane(walk[0])).collect();
        // A course has its inside on the right, so for the left it runs backwards.
        let course = match inside {
            _ if from.out.is_none() => Course::Loop(from),
            Side::Left if from == to => Course::Loop(from),
            Side::Left => Course::Along(to, from),
            Side::Right => Course::Along(from, to),
        };
        let mut route = match mv.line().goes_round() {
            true => router.round(course)?,
            false => router.split(course, &enclosed)?,
        };
        if inside == Side::Left {
            route.reverse();
        }
        Some(route)
    }

    /// The picture of `after`, with the move's spots put on the route.
    fn sketch<'a>(&self, mv: &Move, after: &'a G, route: &[Point]) -> Option<Embedding<'a, G>> {
        let path = bent(route, 20.0);
        let ends = mv.line().corners.map(|corner| corner.spot.into());
        Embedding::new(self.plane.with_spotted_line(ends, &path, mv.line().spots), after).ok()
    }

    /// How much the last line shuts in: the spots on or within its rims, their lives, and the free
    /// ends that are not outside.
    fn enclosed(&self) -> f64 {
        let last = 2 * self.plane.line_count() - 1;
        let sides = [last, last ^ 1].map(|dart| self.faces.left_of(dart));
        let enclosed =
            sides.into_iter().filter(|side| side.nesting == Nesting::Rim).flat_map(|rim| {
                let ring = self.plane.ring(&rim.corners);
                let spots = (0..).zip(self.plane.spots());
                let middle = ring[0].midpoint(ring[ring.len() / 2]);
                spots.filter(move |&(_, &place)| {
                    let place = self.plane.page.near(place, middle);
                    ring.contains(&place) || surrounds(&ring, place)
                })
            });
        let walks =
            self.game.map().regions().iter().flatten().filter(|walk| !self.is_outside(walk));
        let arms: usize = walks.flatten().map(|&corner| self.game.arms(corner).len()).sum();
        enclosed.map(|(spot, _)| f64::from(1 + self.game.map().lives(spot))).sum::<f64>()
            + arms as f64
    }
}
