//! What a page is told about a table. The field names are the API's JSON keys.

use crate::record::Record;
use napkin_game::Game;
use napkin_game::opponent::Evaluation;
use serde::Serialize;
use serde_json::Value;

#[derive(Serialize)]
pub struct View {
    /// With every move spelled in napkin's way, and with its drawing.
    pub record: Record,
    pub link: String,
    pub title: String,
    /// The position before the first move, on one line.
    pub start: String,
    pub players: Vec<PlayerView>,
    /// Of the whole record.
    pub turns: Vec<Turn>,
    /// The moves that lead to the position on show.
    pub ply: usize,
    pub to_move: Option<u8>,
    pub note: Option<String>,
    /// What had to be assumed or mended to read the record.
    pub notes: Vec<String>,
    /// Whether it can also be shown as Strings and Coins.
    pub has_coins: bool,
    pub svg: String,
    /// What the game's board view needs to take input.
    pub board: Value,
    /// The steps by which the picture settled after a move.
    pub frames: Vec<Value>,
}

#[derive(Serialize)]
pub struct PlayerView {
    pub name: String,
    pub score: Option<u32>,
    pub outcome: Option<String>,
}

/// The moves from `start` up to `end`, all by one player.
#[derive(Clone, Copy, Serialize)]
pub struct Turn {
    pub player: u8,
    pub start: usize,
    pub end: usize,
}

/// The turns that led through these positions.
pub fn turns(positions: &[impl Game]) -> Vec<Turn> {
    let mut turns: Vec<Turn> = Vec::new();
    let movers = positions[..positions.len() - 1].iter().filter_map(Game::to_move);
    for (ply, mover) in movers.enumerate() {
        match turns.last_mut() {
            Some(turn) if turn.player == mover.0 => turn.end += 1,
            _ => turns.push(Turn { player: mover.0, start: ply, end: ply + 1 }),
        }
    }
    turns
}

#[derive(Serialize)]
pub struct Preview {
    #[serde(rename = "move")]
    pub name: String,
    /// SVG path data.
    pub path: String,
    /// What else could be picked, if the move came from picking.
    pub choices: Value,
    /// What to have in hand to make it, in a game where that is a choice.
    pub tool: Option<u8>,
}

/// A final margin.
#[derive(Clone, Copy, Serialize)]
pub struct Margin {
    pub margin: f32,
    pub proved: bool,
}

impl From<Evaluation> for Margin {
    fn from(Evaluation { margin, proved }: Evaluation) -> Self {
        Self { margin: (margin * 100.0).round() / 100.0 + 0.0, proved }
    }
}

#[derive(Serialize)]
pub struct Analysis {
    /// Best first, each for the player who chooses it.
    pub moves: Vec<MoveMargin>,
}

#[derive(Serialize)]
pub struct MoveMargin {
    #[serde(rename = "move")]
    pub name: String,
    #[serde(flatten)]
    pub margin: Margin,
}

/// The structure of a position, drawn to lie under its picture.
#[derive(Serialize)]
pub struct Overlay {
    pub svg: String,
    pub notes: Vec<String>,
}

/// Words about a position, and the marks on its picture that they speak of.
#[derive(Serialize)]
pub struct Commentary {
    pub text: String,
    pub svg: Option<String>,
    pub key: Vec<KeyEntry>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub more: Option<Aside>,
}

/// What a page keeps folded away, for those who want it.
#[derive(Serialize)]
pub struct Aside {
    pub title: &'static str,
    pub text: String,
}

impl From<String> for Commentary {
    fn from(text: String) -> Self {
        Self { text, svg: None, key: Vec::new(), more: None }
    }
}

/// A mark, and what it means.
#[derive(Serialize)]
pub struct KeyEntry {
    pub svg: String,
    pub text: String,
}
