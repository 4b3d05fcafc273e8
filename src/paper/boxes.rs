//! Dots and Boxes, and Dots and Triangles.

use super::layout::{Layout, middle};
use super::svg::{self, Point};
use super::{Look, Paper, Picture, Scene, Strategy, chains, lattice, painter};
use crate::table::{Budget, Overlay, Refusal};
use napkin_boxes::figure::Stroke;
use napkin_boxes::{Computer, Line, Position};
use napkin_game::{Game, Limits};
use napkin_jam::Replay;
use serde_json::{Value, json};

#[derive(Clone)]
pub struct Squared;

/// A line that can be clicked along some `points`, with all that the click plays.
pub fn target(game: &Position, line: Line, at: Point, points: &[Point], path: &str) -> Value {
    let sweep = Vec::from_iter(game.sweep(line).iter().map(|line| game.write_move(line)));
    let (name, at) = (game.write_move(&line), at.map(svg::number));
    let points = Vec::from_iter(points.iter().map(|point| point.map(svg::number)));
    json!({ "move": name, "index": line.index(), "at": at, "points": points, "path": path, "sweep": sweep })
}

impl Paper for Squared {
    type Game = Position;
    type Computer = Computer;
    const HAS_COINS: bool = true;

    fn of(_: &Position, _: &mut Limits) -> Result<Self, Refusal> {
        Ok(Self)
    }

    fn title(game: &Position) -> String {
        game.title()
    }

    fn picture(&self, scene: &Scene<Position>) -> Picture {
        painter::paint(&Layout::of(scene.game), scene.game.rim(), scene, |&line| vec![line])
    }

    fn board(&self, scene: &Scene<Position>) -> Value {
        let (game, layout) = (scene.game, Layout::of(scene.game));
        let strokes = &layout.0.strokes;
        let target = |stroke: &Stroke| {
            let (ends, path) = (layout.ends(stroke, scene.look), layout.path(stroke, scene.look));
            target(game, stroke.line, middle(stroke), &ends, &path)
        };
        json!({
            "kind": "lines",
            "lines": strokes.iter().map(|stroke| stroke.line.index() + 1).max(),
            "targets": Vec::from_iter(strokes.iter().filter(|stroke| !stroke.drawn).map(target)),
            "drawn": layout.drawn(scene.look),
            "dots": if scene.look == Look::Coins { Vec::new() } else { layout.dots() },
            "double_cross": game.double_cross().map(|line| game.write_move(&line)),
        })
    }

    fn path(&self, game: &Position, line: &Line, look: Look) -> String {
        Layout::of(game).paths(&[*line], look)
    }

    fn strategies() -> Vec<Strategy<Self>> {
        vec![lattice::THREE_RULES]
    }

    fn on_lattice(start: &Position, moves: &[Line]) -> Option<Replay> {
        Replay::new(lattice::board(start)?, moves.iter().map(|line| line.index()).collect())
    }

    fn overlay(&self, game: &Position, _: &Budget) -> Option<Overlay> {
        let layout = Layout::of(game);
        let (band, centre) = (|chain: &_| layout.band(chain), |cell| layout.centre(cell));
        Some(chains::overlay(game, layout.room(), band, centre, |shapes| layout.picture(shapes)))
    }
}
