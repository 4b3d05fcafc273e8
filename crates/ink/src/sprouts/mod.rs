//! What a picture means in Sprouts and its variants.

mod crosses;
mod draw;
mod freehand;
mod start;
mod stroke_error;
mod tidy;
mod ways;

pub use crosses::FreeEnd;
pub use ways::Way;

use crate::drawing::to_page;
use crate::plane::faces::Faces;
use crate::plane::mesh::Mesh;
use crate::plane::{self, Page, Plane};
use crate::{Drawing, DrawingError, MAX_SPOTS, Point, SIDE};
use napkin_sprouts::topology::{Corner, Planar, Walk};

impl Drawing {
    /// Refuses anything but a sound picture of exactly this game.
    pub fn check(&self, game: &impl Planar) -> Result<(), DrawingError> {
        Embedding::read(self, game).map(drop)
    }

    /// For each of the game's regions, the rings that outline it, to be filled by the even-odd
    /// rule. They follow the [paths](Self::paths). There are none if the drawing fails its
    /// [check](Self::check). On the torus they cover a square that may be shifted from the page by
    /// up to half a side.
    pub fn regions(&self, game: &impl Planar) -> Vec<Vec<Vec<Point>>> {
        let Ok(embedding) = Embedding::read(self, game) else { return Vec::new() };
        let shown = embedding.plane.flattened();
        if shown.page == Page::Torus {
            let mesh = Mesh::new(&shown);
            let outline = |walks: &Vec<Walk>| {
                let rings = mesh.as_ref().and_then(|mesh| mesh.outline(on_plane(walks[0][0])));
                let rings = rings.into_iter().flatten();
                rings.map(|ring| ring.into_iter().map(to_page).collect()).collect()
            };
            return game.map().regions().iter().map(outline).collect();
        }
        let ring = |walk: &Walk| {
            let ring = shown.ring(&embedding.faces.at(on_plane(walk[0])).corners);
            ring[1..].iter().copied().map(to_page).collect::<Vec<_>>()
        };
        let outline = |walks: &Vec<Walk>| {
            let page = vec![[0.0, 0.0], [SIDE, 0.0], [SIDE, SIDE], [0.0, SIDE]];
            let page = embedding.is_outside(&walks[0]).then_some(page);
            page.into_iter().chain(walks.iter().map(ring).filter(|ring| !ring.is_empty())).collect()
        };
        game.map().regions().iter().map(outline).collect()
    }
}

/// A plane graph that has been checked to be an embedding of a game's map.
struct Embedding<'a, G> {
    game: &'a G,
    plane: Plane,
    faces: Faces,
}

impl<'a, G: Planar> Embedding<'a, G> {
    fn read(drawing: &Drawing, game: &'a G) -> Result<Self, DrawingError> {
        if game.map().start() > MAX_SPOTS {
            return Err(DrawingError::TooManySpots);
        }
        if !drawing.counts_match(game.map()) {
            return Err(DrawingError::OtherGame);
        }
        Self::new(drawing.plane()?, game)
    }

    /// Takes a faultless picture with the right numbers of spots and lines.
    fn new(plane: Plane, game: &'a G) -> Result<Self, DrawingError> {
        let embedding =
            Self { game, faces: Faces::of(&plane).ok_or(DrawingError::OtherGame)?, plane };
        if embedding.shows_game() { Ok(embedding) } else { Err(DrawingError::OtherGame) }
    }

    fn shows_game(&self) -> bool {
        let shows_walk = |walk: &Walk| {
            let drawn = &self.faces.at(on_plane(walk[0])).corners;
            let start = drawn.iter().position(|&corner| corner == on_plane(walk[0]));
            start.is_some_and(|start| {
                let drawn = drawn[start..].iter().chain(&drawn[..start]);
                drawn.copied().eq(walk.iter().copied().map(on_plane))
            })
        };
        let map = self.game.map();
        // A claimed region is always an inside.
        let is_placed = |region, is_outside: bool| match map.is_torus() {
            true => is_outside == (map.handle() == Some(region)),
            false => self.game.is_open(region) || !is_outside,
        };
        let shows_region = |(region, walks): (usize, &Vec<Walk>)| {
            walks.iter().all(|walk| shows_walk(walk) && self.region(walk) == self.region(&walks[0]))
                && is_placed(region, self.is_outside(&walks[0]))
        };
        // With as many regions, none can have been merged.
        self.faces.regions == map.regions().len()
            && map.regions().iter().enumerate().all(shows_region)
    }

    fn is_outside(&self, walk: &Walk) -> bool {
        self.faces.outside == Some(self.region(walk))
    }

    /// The picture's number for the region beside a boundary.
    fn region(&self, walk: &Walk) -> usize {
        self.faces.at(on_plane(walk[0])).region
    }

    /// The boundaries of the region that a corner is in, apart from its own.
    fn others(&self, corner: Corner) -> impl Iterator<Item = &'a Walk> + Clone {
        let region = self.faces.at(on_plane(corner)).region;
        let walks = self.game.map().regions().iter().flatten();
        walks.filter(move |walk| self.region(walk) == region && !walk.contains(&corner))
    }

    /// Whether a line between two corners would join a boundary to itself.
    fn splits(&self, [from, to]: [Corner; 2]) -> bool {
        self.faces.at(on_plane(from)).corners.contains(&on_plane(to))
    }
}

fn on_plane(corner: Corner) -> plane::Corner {
    plane::Corner { spot: corner.spot.into(), out: corner.out.map(Into::into) }
}
