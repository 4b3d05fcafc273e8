//! The free ends of Brussels Sprouts.
//!
//! A cross or a tick is a spot of the picture. Its free ends are not stored: they stand evenly
//! in whichever corners the game has them, so they follow the lines through any tidying.

use super::{Embedding, on_plane};
use crate::drawing::to_page;
use crate::plane::geometry::on_grid;
use crate::{Drawing, Point};
use napkin_game::CompactSort;
use napkin_sprouts::topology::{Corner, End, Planar};

/// The length of an arm that has room, in units of the picture's scale, and its bounds.
const ARM: f64 = 0.16;
const SHORTEST_ARM: f64 = 20.0;
const LONGEST_ARM: f64 = 50.0;

/// An arm of a cross or tick that no line has taken yet. It runs straight out from its spot.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FreeEnd {
    /// Which it is.
    pub end: End,
    /// Where it ends, and a stroke may start.
    pub tip: Point,
}

impl Drawing {
    /// The free ends, in order. There are none in a game without crosses, or if the drawing fails
    /// its [check](Self::check).
    pub fn free_ends(&self, game: &impl Planar) -> Vec<FreeEnd> {
        let tips =
            Embedding::read(self, game).map(|embedding| embedding.tips()).unwrap_or_default();
        tips.into_iter().map(|(end, tip)| FreeEnd { end, tip: to_page(tip) }).collect()
    }
}

impl<G: Planar> Embedding<'_, G> {
    pub(super) fn tips(&self) -> Vec<(End, kurbo::Point)> {
        let rotations = self.plane.rotations();
        let longest = (ARM * self.plane.scale()).clamp(SHORTEST_ARM, LONGEST_ARM);
        let in_corner = |&corner: &Corner| {
            let (arms, darts) = (self.game.arms(corner), &rotations[usize::from(corner.spot)]);
            let tips = self.plane.spokes(on_plane(corner), darts, arms.len(), longest);
            let ends = arms.into_iter().map(move |arm| End { spot: corner.spot, arm: Some(arm) });
            ends.zip(tips.into_iter().map(on_grid))
        };
        let corners = self.game.map().regions().iter().flatten().flatten();
        let mut tips: Vec<_> = corners.flat_map(in_corner).collect();
        tips.compact_sort_by_key(|&(end, _)| end);
        tips
    }
}
