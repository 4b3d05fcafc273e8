//! A game being played or studied. Turns, undo, the computer and the review are written once, here.

mod budget;
mod review;
mod sitting;
mod view;

pub use budget::{Budget, Computers};
pub use review::Review;
pub use sitting::Sitting;
pub use view::{Analysis, Aside, Commentary, KeyEntry, Overlay, PlayerView, Preview, Turn, View};

use crate::paper::{Gesture, Look, Picture};
use crate::record::{Details, Flaw, Record};
use napkin_game::opponent::Level;
use napkin_game::{Outcome, Player};
use napkin_jam::report::Exhibit;
use serde::{Deserialize, Serialize};

/// A record that has been replayed, with one of its positions on show.
pub trait Table {
    fn record(&self) -> &Record;
    fn details(&mut self) -> &mut Details;
    /// Of the whole record.
    fn turns(&self) -> Vec<Turn>;
    /// As they stand in the position on show.
    fn players(&self) -> Vec<PlayerView>;
    /// The position on show, on one line.
    fn position(&self) -> String;
    fn to_move(&self) -> Option<Player>;
    fn outcome(&self, player: Player) -> Option<Outcome>;
    fn score(&self, player: Player) -> Option<u32>;
    fn view(&self, look: Look, budget: &Budget) -> Result<View, Refusal>;
    /// The position on show with its caption, to stand alone.
    fn picture(&self, look: Look, budget: &Budget) -> Result<Picture, Refusal>;
    /// Shows the position after this many moves, instead of the last.
    fn show(&mut self, ply: usize) -> Result<(), Refusal>;
    /// Drops the moves that follow the position on show.
    fn cut(&mut self);
    /// Cuts, and plays on.
    fn play(&mut self, action: &Action, look: Look, budget: &Budget) -> Result<View, Refusal>;
    /// Cuts, and plays one move without drawing it. The record loses its drawing.
    fn advance(&mut self, name: &str) -> Result<(), Refusal>;
    /// How one move would be drawn.
    fn preview(&self, action: &Action, look: Look, budget: &Budget) -> Result<Preview, Refusal>;
    /// The computer's choice of a whole turn.
    fn think(&self, style: &Style, seed: u64, budget: &Budget) -> Result<Vec<String>, Refusal>;
    /// Why a strategy played the turn that led to the position on show, if one did and says.
    fn explain(&self, budget: &Budget) -> Result<Option<Commentary>, Refusal>;
    fn analyse(&self, budget: &Budget) -> Result<Analysis, Refusal>;
    fn overlay(&self, budget: &Budget) -> Result<Overlay, Refusal>;
    /// The survivors to expect, or in a finished game those that there are.
    fn survivors(&self, budget: &Budget) -> Result<Commentary, Refusal>;
    /// The whole record, as the jamming model sees it.
    fn exhibit(&self) -> Result<Exhibit, Refusal>;
    /// Of the whole record.
    fn review(&self, budget: &Budget) -> Result<Review, Refusal>;
}

/// How the computer chooses a turn.
pub enum Style {
    Level(Level),
    /// One of the game's fixed strategies, by name.
    Strategy(String),
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Action {
    Moves(Vec<String>),
    Gesture(Gesture),
}

/// Why a request was not carried out, in words for the person who made it.
#[derive(Debug, Serialize)]
pub struct Refusal {
    pub error: String,
    /// The place in the picture that it is about.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at: Option<[f64; 2]>,
}

impl Refusal {
    pub fn new(error: impl ToString) -> Self {
        Self { error: error.to_string(), at: None }
    }
}

impl From<Flaw> for Refusal {
    fn from(flaw: Flaw) -> Self {
        Self::new(flaw)
    }
}
