//! First guesses at how hard a couple is. They steer the search, and never decide anything.
//!
//! The constants were fitted to the solving times of random middle games.

use crate::nimber::Knowledge;
use crate::packed::Shape;

/// The work thought to be left in proving that a couple is won, and that it is lost.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Numbers {
    pub win: f32,
    pub loss: f32,
}

#[derive(Clone, Copy, Default)]
pub struct Estimate {
    pub lives: u16,
    /// Grows with the work that the land takes.
    size: f32,
}

impl Estimate {
    /// One roomy region is harder than several small ones, and untouched spots are easier than
    /// their three lives suggest, since they are all alike.
    pub fn of<'a>(regions: impl Iterator<Item = &'a Shape>) -> Self {
        let (mut half_lives, mut roomiest, mut size) = (0, 0, 0.0);
        for shape in regions {
            half_lives += 2 * shape.lives - shape.ports;
            roomiest = shape.lives.max(roomiest);
            size += 0.7 + 0.05 * f32::from(shape.ports) - 1.45 * f32::from(shape.untouched);
        }
        let lives = half_lives / 2;
        let size = (size + f32::from(lives) + 0.4 * f32::from(roomiest)) / 8.0;
        Self { lives, size }
    }

    /// A loss needs every option refuted, the smaller heaps that are still open among them.
    #[inline]
    pub fn numbers(self, heap: u8, knowledge: Knowledge) -> Numbers {
        let square = self.size * self.size;
        let heaps = 0.1 * f32::from(heap) + 0.2 * f32::from(knowledge.open_below(heap));
        Numbers {
            win: 1.0 + square,
            loss: (1.0 + 14.0 * square * self.size.sqrt()) * (1.0 + heaps),
        }
    }
}
