//! Games on paper: their pictures, and the ways that people mark them.
//!
//! Pictures are drawn here alone. The pages show them as they are, and add only what is in flux.

mod aftermath;
mod boxes;
mod chains;
mod coins;
mod drawable;
mod key;
mod lands;
mod lattice;
mod layout;
mod nazareno;
mod outlook;
mod painter;
mod picture;
mod polyp;
mod regions;
mod seven_spots;
mod sheet;
mod spots;
mod springs;
mod sprouts;
mod strand;
mod strategy;
mod svg;
mod torus;

pub use boxes::Squared;
pub use coins::Coins;
pub use drawable::Drawable;
pub use nazareno::Ruled;
pub use picture::Picture;
pub use polyp::Reef;
pub use sheet::MOST_COPIES;
pub use sprouts::Napkin;
pub use strategy::{Played, Strategy};

use crate::table::{Budget, Commentary, Overlay, Refusal};
use napkin_game::opponent::Opponent;
use napkin_game::{Game, Limits, Player};
use napkin_jam::Replay;
use serde::Deserialize;
use serde_json::Value;

pub type Move<P> = <<P as Paper>::Game as Game>::Move;

/// A way to show one kind of game. A value holds whatever its moves do not say about the picture,
/// and the provided methods serve a game whose moves say it all.
pub trait Paper: Clone + 'static {
    type Game: Game;
    type Computer: Opponent<Self::Game> + 'static;
    /// Whether it can also be shown as Strings and Coins.
    const HAS_COINS: bool = false;

    /// Draws a game from its moves.
    fn of(game: &Self::Game, limits: &mut Limits) -> Result<Self, Refusal>;
    fn title(game: &Self::Game) -> String;
    fn picture(&self, scene: &Scene<Self::Game>) -> Picture;
    /// What the page's board view needs to take input.
    fn board(&self, scene: &Scene<Self::Game>) -> Value;
    /// The path data of a move that has just been drawn on `game`.
    fn path(&self, game: &Self::Game, mv: &Move<Self>, look: Look) -> String;

    fn overlay(&self, _game: &Self::Game, _budget: &Budget) -> Option<Overlay> {
        None
    }

    fn survivors(&self, _game: &Self::Game, _budget: &Budget) -> Option<Commentary> {
        None
    }

    /// The fixed strategies that can take a seat.
    fn strategies() -> Vec<Strategy<Self>> {
        Vec::new()
    }

    /// What players should know of the position, beyond whose turn it is.
    fn note(_game: &Self::Game) -> Option<String> {
        None
    }

    /// The part of a move that is chosen beside the board: a polyp's orientation, or a line's spots.
    fn tool(_mv: &Move<Self>) -> Option<u8> {
        None
    }

    /// A game as edges drawn on a lattice, if it is one that the jamming model plays.
    fn on_lattice(_start: &Self::Game, _moves: &[Move<Self>]) -> Option<Replay> {
        None
    }

    /// What a record keeps of it.
    fn keep(&self) -> Option<Value> {
        None
    }

    fn restore(_kept: &Value, _game: &Self::Game) -> Result<Self, String> {
        Err("this game has no drawings".into())
    }

    /// The same paper with only the first moves on it.
    fn before(&self, _moves: usize) -> Self {
        self.clone()
    }

    fn draw(&self, _game: &Self::Game, _mv: &Move<Self>) -> Result<Self, Refusal> {
        Ok(self.clone())
    }

    fn gesture(&self, _game: &Self::Game, _gesture: &Gesture) -> Result<Drawn<Self>, Refusal> {
        Err(Refusal::new("in this game a move is given by its name"))
    }

    /// Tidies the picture after a move, and returns the steps for a page to animate.
    fn settle(&mut self, _game: &Self::Game) -> Vec<Value> {
        Vec::new()
    }
}

#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Look {
    #[default]
    Lines,
    /// A board as Strings and Coins.
    Coins,
}

pub struct Scene<'a, G: Game> {
    pub game: &'a G,
    /// The moves that led to it.
    pub marks: Vec<Mark<'a, G>>,
    pub look: Look,
}

pub struct Mark<'a, G: Game> {
    pub mv: &'a G::Move,
    pub player: Player,
    /// Whether it belongs to the last turn.
    pub is_recent: bool,
}

/// A move as a person makes it on the picture. Spots are numbered from 1.
#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Gesture {
    Stroke {
        points: Vec<[f64; 2]>,
        /// How many new ones, if not one.
        spots: Option<u8>,
    },
    Pick {
        from: String,
        to: String,
        spots: Option<u8>,
        /// Which of the routes between them.
        #[serde(default)]
        way: usize,
        #[serde(default)]
        enclose: Vec<u16>,
    },
    /// A polyp, by the row and column of its square.
    Place { square: [u8; 2], orientation: u8 },
}

/// What a gesture came to.
pub struct Drawn<P: Paper> {
    pub mv: Move<P>,
    pub paper: P,
    /// What else could have been picked.
    pub choices: Value,
}
