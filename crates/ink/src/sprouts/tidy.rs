//! Gives the room on the page to the places where the game goes on.

use super::Embedding;
use crate::Drawing;
use crate::plane::Page;
use crate::plane::relax::{Effort, Relaxation, Room};
use napkin_sprouts::topology::{Planar, spots_at};

pub const THOROUGH: Effort = Effort { rounds: 64, work: 700_000 };
const STEPS: usize = 8;

/// How far apart spots like to be, in units of the picture's scale.
const SPACING_IF_PLAYABLE: f64 = 1.0;
const SPACING_IF_DEAD: f64 = 0.4;
/// A region earns one share of the page for each life that can be used in it, and this for each
/// corner, so that a dead region shrinks but stays legible.
const SHARE_OF_CORNER: f64 = 0.15;
/// A claimed region has its score to show, and a free end needs room even if it cannot be played.
const SHARE_OF_CLAIMED_CORNER: f64 = 0.5;
const SHARE_OF_ARM: f64 = 1.0;
/// Within a frame the outside also gets this much of the page, since its edges are of little use.
const MARGIN: f64 = 0.16;

impl Drawing {
    /// Up to eight steps towards a smooth and roomy picture, each a sound drawing of the game. The
    /// last is the result. A drawing that fails its [check](Self::check) comes back as it is.
    pub fn tidy(&self, game: &impl Planar) -> Vec<Self> {
        let steps = Embedding::read(self, game).map(|embedding| embedding.tidy(THOROUGH, STEPS));
        steps.ok().filter(|steps| !steps.is_empty()).unwrap_or_else(|| vec![self.clone()])
    }
}

impl<G: Planar> Embedding<'_, G> {
    /// At most `steps` sound drawings, evenly spread through a relaxation.
    pub(super) fn settle(
        &self,
        relaxation: Relaxation,
        effort: Effort,
        steps: usize,
    ) -> Vec<Drawing> {
        let planes = relaxation.run(effort);
        let stages = planes.rchunks(planes.len().div_ceil(steps)).rev();
        // Rounding to the grid can close a gap that has hardly begun to open.
        let sound = stages.filter_map(|stage| {
            let mut latest_first =
                stage.iter().rev().map(|plane| Drawing::from_plane(plane, self.game.map()));
            latest_first.find(|drawing| drawing.check(self.game).is_ok())
        });
        sound.collect()
    }

    pub(super) fn tidy(&self, effort: Effort, steps: usize) -> Vec<Drawing> {
        self.settle(self.relaxation(), effort, steps)
    }

    pub(super) fn relaxation(&self) -> Relaxation {
        Relaxation::new(self.plane.clone(), self.room())
    }

    fn room(&self) -> Room {
        let mut spots = vec![SPACING_IF_DEAD; self.game.map().spots()];
        let mut shares = vec![0.0; self.faces.regions];
        for (index, walks) in self.game.map().regions().iter().enumerate() {
            let share = &mut shares[self.region(&walks[0])];
            let of_corner =
                if self.game.is_open(index) { SHARE_OF_CORNER } else { SHARE_OF_CLAIMED_CORNER };
            let of_arms = |&corner| SHARE_OF_ARM * self.game.arms(corner).len() as f64;
            *share = walks.iter().flatten().map(|corner| of_corner + of_arms(corner)).sum();
            if self.game.has_move_in(index) {
                for spot in spots_at(walks.iter().flatten())
                    .into_iter()
                    .filter(|&spot| self.game.map().lives(spot) > 0)
                {
                    *share += f64::from(self.game.map().lives(spot));
                    spots[usize::from(spot)] = SPACING_IF_PLAYABLE;
                }
            }
        }
        let total: f64 = shares.iter().sum();
        let margin = if self.plane.page == Page::Framed { MARGIN } else { 0.0 };
        shares.iter_mut().for_each(|share| *share *= (1.0 - margin) / total);
        self.faces.outside.iter().for_each(|&outside| shares[outside] += margin);
        let sides = |line| [2 * line, 2 * line + 1].map(|dart| self.faces.left_of(dart).region);
        Room { spots, shares, sides: (0..self.plane.line_count()).map(sides).collect() }
    }
}
