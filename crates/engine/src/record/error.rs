use crate::error::RequestError;
use napkin_game::InputError;

/// What is wrong with a record, and in which part.
#[derive(Debug, thiserror::Error)]
pub enum RecordError {
    /// The game's name, or an option that the game does not take.
    #[error("{0}")]
    Game(String),
    /// The starting position.
    #[error("{}", .0.cause())]
    Start(InputError),
    /// The seat with this index.
    #[error("{1}")]
    Seat(usize, String),
    /// The field with this key.
    #[error("{1}")]
    Detail(&'static str, String),
    /// The move with this index.
    #[error("move {number}: {1}", number = .0 + 1)]
    Move(usize, String),
    /// The drawing.
    #[error("the drawing is not of this game ({0}); remove it to open the game")]
    Drawing(String),
}

impl RecordError {
    /// As an error in a text that is all the record's start.
    pub(crate) fn in_start(self, text: &str) -> InputError {
        match self {
            Self::Start(error) => error,
            error => InputError::at(text, 0, error.to_string()),
        }
    }
}

impl From<RecordError> for RequestError {
    fn from(error: RecordError) -> Self {
        Self::new(error)
    }
}
