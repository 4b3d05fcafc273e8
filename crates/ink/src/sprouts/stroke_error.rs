//! The ways for a stroke to go wrong, in words for a child.

use crate::drawing::to_page;
use crate::plane::Page;
use crate::{DrawingError, StrokeError};
use kurbo::Point;

/// What is wrong with a stroke, and where on the plane.
pub type LocatedError = (Point, StrokeErrorKind);

#[derive(Debug, thiserror::Error)]
pub enum StrokeErrorKind {
    #[error("Start your line on {0}.")]
    StartsNowhere(&'static str),
    #[error("End your line on {0}.")]
    EndsNowhere(&'static str),
    #[error("Your line went off the page.")]
    OffThePage,
    #[error("That line is too long. Try a shorter way.")]
    TooLong,
    #[error("Keep going to another spot, or draw a bigger loop.")]
    TooShort,
    #[error("Spot {} already has three lines.", .0 + 1)]
    FullSpot(usize),
    #[error("A loop would give spot {} four lines. Three is the most.", .0 + 1)]
    FourLines(usize),
    #[error("Your line runs into spot {}. Go round it.", .0 + 1)]
    HitsSpot(usize),
    #[error("Your line runs into the middle of a cross or tick. Go round it.")]
    HitsCross,
    #[error("Your line may not cross the arm of a cross or tick. Go round its end.")]
    HitsArm,
    #[error("Your line may not cross or touch another line.")]
    HitsLine,
    #[error("Your line may not cross or touch itself.")]
    HitsItself,
    #[error("That line cannot be added: {0}.")]
    Unsound(DrawingError),
}

impl From<DrawingError> for StrokeErrorKind {
    fn from(error: DrawingError) -> Self {
        match error {
            DrawingError::TooMuchInk => Self::TooLong,
            error => Self::Unsound(error),
        }
    }
}

pub fn explain(page: Page, (at, kind): LocatedError) -> StrokeError {
    StrokeError { at: to_page(page.fold(at)), cause: kind.to_string() }
}
