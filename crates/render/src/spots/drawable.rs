//! What sets the games of spots and lines apart in a picture.

use napkin_game::Game;
use napkin_sprouts::topology::{Planar, Spot};
use napkin_sprouts::{Brussels, Claim, PointSet, Sprouts, Weeds};

/// A game of spots and lines that [`SproutsRenderer`](crate::SproutsRenderer) can draw.
pub trait Drawable: Planar + 'static {
    /// The regions that players have won.
    fn claims(&self) -> Vec<Claim> {
        Vec::new()
    }

    /// Whether claimed regions surround a spot, so that its lives can never be used.
    fn is_shut_in(&self, spot: Spot) -> bool {
        let regions = self.map().regions().iter().enumerate();
        let mut open = regions.filter(|&(region, _)| self.is_open(region));
        Self::CLAIMS && !open.any(|(_, walks)| walks.iter().flatten().any(|at| at.spot == spot))
    }

    /// What players should know, beyond whose turn it is.
    fn note(&self) -> Option<String> {
        None
    }
}

impl Drawable for Sprouts {}

impl Drawable for Weeds {
    fn note(&self) -> Option<String> {
        let drawn = self.ending().map(|ending| format!("It is drawn because {ending}."));
        drawn.or_else(|| {
            Some(format!("Two-spot moves left: {}.", self.ration_left(self.to_move()?)?))
        })
    }
}

impl Drawable for PointSet {
    fn claims(&self) -> Vec<Claim> {
        self.claims()
    }
}

impl Drawable for Brussels {
    fn note(&self) -> Option<String> {
        let (crosses, moves) = (self.map().start(), self.map().history().len());
        let ends = 4 * crosses;
        self.to_move().is_none().then(|| {
            format!(
                "The secret: play never mattered! Each move uses two free ends and makes two, so \
                 there are always {ends}. The game ends when all is joined up and each free end is \
                 alone in its region. Every move either joins two pieces or makes one more region, \
                 so it always takes 5 × {crosses} − 2 = {moves} moves."
            )
        })
    }
}
