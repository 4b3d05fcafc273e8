use crate::record::{Options, Seat};
use serde::Deserialize;

/// What a text leaves unsaid. napkin's own records and links say it all themselves.
#[derive(Clone, Default, Deserialize)]
pub struct Hints {
    /// The game's name. Without it the game is guessed.
    pub game: Option<String>,
    /// Its rules, and how to read the text.
    #[serde(flatten)]
    pub options: Options,
    /// Who plays, if the text names nobody.
    #[serde(default)]
    pub seats: Vec<Seat>,
}
