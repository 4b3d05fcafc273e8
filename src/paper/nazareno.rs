//! Nazareno, whose lines may be as long as the board.

use super::layout::{Layout, middle};
use super::{Look, Paper, Picture, Scene, painter};
use crate::table::Refusal;
use napkin_boxes::{Nazareno, NazarenoComputer, Segment};
use napkin_game::{Game, Limits};
use serde_json::{Value, json};

#[derive(Clone)]
pub struct Ruled;

impl Paper for Ruled {
    type Game = Nazareno;
    type Computer = NazarenoComputer;

    fn of(_: &Nazareno, _: &mut Limits) -> Result<Self, Refusal> {
        Ok(Self)
    }

    fn title(game: &Nazareno) -> String {
        game.board().title()
    }

    fn picture(&self, scene: &Scene<Nazareno>) -> Picture {
        let board = scene.game.board();
        painter::paint(&Layout::of(board), board.rim(), scene, |segment| scene.game.lines(segment))
    }

    /// A click between two dots is the shortest move there.
    fn board(&self, scene: &Scene<Nazareno>) -> Value {
        let board = scene.game.board();
        let layout = Layout::of(board);
        let targets = layout.0.strokes.iter().filter(|stroke| !stroke.drawn).map(|stroke| {
            let (name, path) = (board.write_move(&stroke.line), layout.path(stroke, Look::Lines));
            json!({ "move": name, "index": stroke.line.index(), "at": middle(stroke), "points": stroke.ends, "path": path, "sweep": [name] })
        });
        json!({
            "kind": "lines",
            "lines": layout.0.strokes.len(),
            "targets": Vec::from_iter(targets),
            "drawn": layout.drawn(Look::Lines),
            "dots": layout.dots(),
            "runs": true,
        })
    }

    fn path(&self, game: &Nazareno, segment: &Segment, look: Look) -> String {
        Layout::of(game.board()).paths(&game.lines(segment), look)
    }
}
