//! Sprouts and its variants, with the drawing that people and the computer make together.

use super::{Drawable, Drawn, Gesture, Look, Paper, Picture, Scene, Strategy, spots, svg};
use crate::table::{Budget, Commentary, Overlay, Refusal};
use napkin_game::Limits;
use napkin_ink::{Drawing, Point, SIDE, SNAP};
use napkin_sprouts::topology::{End, Spot};
use napkin_sprouts::{Convention, Move};
use serde::Deserialize;
use serde_json::{Value, json};
use std::marker::PhantomData;

/// Of the glow round a free end.
const TIP_RADIUS: f64 = 10.0;

#[derive(Clone)]
pub struct Napkin<G>(Drawing, PhantomData<G>);

impl<G: Drawable> Napkin<G> {
    fn with(drawing: Drawing) -> Self {
        Self(drawing, PhantomData)
    }

    pub(super) fn drawing(&self) -> &Drawing {
        &self.0
    }

    fn frame(&self, game: &G) -> Value {
        json!({ "spots": self.0.spots(), "paths": spots::paths(&self.0, game) })
    }

    /// Whatever can be picked as the end of a line, and where it is.
    fn ends(&self, game: &G) -> Vec<(End, Point)> {
        match G::CROSSES {
            true => self.0.free_ends(game).iter().map(|free| (free.end, free.tip)).collect(),
            false => (0..).map(End::from).zip(self.0.spots().iter().copied()).collect(),
        }
    }

    fn noun() -> &'static str {
        if G::CROSSES { "free end" } else { "spot" }
    }

    fn pick(
        &self,
        game: &G,
        names: [&str; 2],
        way: usize,
        enclose: &[Spot],
        spots: u8,
    ) -> Result<Drawn<Self>, Refusal> {
        let ends = self.ends(game);
        let [from, to] = names.map(|name| {
            let end = ends.iter().map(|&(end, _)| end).find(|end| end.to_string() == name);
            end.ok_or_else(|| Refusal::new(format!("there is no {} {name}", Self::noun())))
        });
        let ways = self.0.ways(game, from?, to?).map_err(Refusal::new)?;
        let chosen =
            ways.get(way).ok_or_else(|| Refusal::new("there is no such way between them"))?;
        let numbers = |spots: &Vec<Spot>| Vec::from_iter(spots.iter().map(|spot| spot + 1));
        let enclosable = Vec::from_iter(chosen.enclosable().iter().map(numbers));
        if let Some(spot) = enclose.iter().find(|spot| !enclosable.concat().contains(spot)) {
            return Err(Refusal::new(format!("this line cannot go round spot {spot}")));
        }
        let enclosed = Vec::from_iter(enclose.iter().map(|spot| spot - 1));
        let (mv, drawing) =
            self.0.draw_way(game, chosen, &enclosed, spots).map_err(Refusal::new)?;
        let choices = json!({ "ways": ways.len(), "enclosable": enclosable });
        Ok(Drawn { mv, paper: Self::with(drawing), choices })
    }
}

impl<G: Drawable> Paper for Napkin<G> {
    type Game = G;
    type Computer = G::Computer;

    fn of(game: &G, limits: &mut Limits) -> Result<Self, Refusal> {
        Drawing::of(game, limits).map(Self::with).map_err(Refusal::new)
    }

    fn title(game: &G) -> String {
        let (count, nouns) =
            (game.map().start(), if G::CROSSES { ["cross", "crosses"] } else { ["spot", "spots"] });
        let rule = if game.convention() == Convention::Misere { ", misère" } else { "" };
        let surface = if game.map().is_torus() { " on the torus" } else { "" };
        format!("{count} {}{surface}{rule}", nouns[usize::from(count > 1)])
    }

    fn picture(&self, scene: &Scene<G>) -> Picture {
        spots::paint(&self.0, scene)
    }

    fn board(&self, scene: &Scene<G>) -> Value {
        let (game, map) = (scene.game, scene.game.map());
        let spot = |(end, at): (End, Point)| {
            let radius = if G::CROSSES { TIP_RADIUS } else { spots::radius(&self.0, map, at) };
            json!({
                "name": end.to_string(),
                "number": end.spot + 1,
                "at": at,
                "radius": svg::number(radius),
                "lives": if G::CROSSES { 1 } else { map.lives(end.spot) },
                "is_shut_in": game.is_shut_in(end.spot),
                "reach": Vec::from_iter(game.reach(end).iter().map(End::to_string)),
            })
        };
        let arm = |(end, tip): (End, Point)| [self.0.spots()[usize::from(end.spot)], tip];
        json!({
            "kind": "sprouts",
            "noun": Self::noun(),
            "snap": SNAP,
            "period": map.is_torus().then_some(SIDE),
            "spots": Vec::from_iter(self.ends(game).into_iter().map(spot)),
            "lines": self.0.lines(),
            "arms": Vec::from_iter(self.ends(game).into_iter().filter(|_| G::CROSSES).map(arm)),
            "new_spots": Vec::from_iter((0..=2).filter(|&spots| game.check_spots(spots).is_ok())),
        })
    }

    fn path(&self, _: &G, _: &Move, _: Look) -> String {
        self.0.move_paths().pop().unwrap_or_default()
    }

    fn overlay(&self, game: &G, budget: &Budget) -> Option<Overlay> {
        game.overlay(&self.0, budget)
    }

    fn survivors(&self, game: &G, budget: &Budget) -> Option<Commentary> {
        game.survivors(&self.0, budget)
    }

    fn strategies() -> Vec<Strategy<Self>> {
        G::strategies()
    }

    fn note(game: &G) -> Option<String> {
        game.note()
    }

    fn tool(mv: &Move) -> Option<u8> {
        Some(mv.line().spots)
    }

    fn keep(&self) -> Option<Value> {
        Some(json!(self.0))
    }

    fn restore(kept: &Value, game: &G) -> Result<Self, String> {
        let drawing = Drawing::deserialize(kept).map_err(|error| error.to_string())?;
        drawing.check(game).map(|()| Self::with(drawing)).map_err(|error| error.to_string())
    }

    fn before(&self, moves: usize) -> Self {
        Self::with(self.0.before(moves))
    }

    fn draw(&self, game: &G, mv: &Move) -> Result<Self, Refusal> {
        self.0.draw(game, mv).map(Self::with).map_err(Refusal::new)
    }

    fn gesture(&self, game: &G, gesture: &Gesture) -> Result<Drawn<Self>, Refusal> {
        match gesture {
            Gesture::Pick { from, to, way, enclose, spots } => {
                self.pick(game, [from, to], *way, enclose, spots.unwrap_or(1))
            }
            Gesture::Stroke { points, spots } => {
                match self.0.read_stroke(game, points, spots.unwrap_or(1)) {
                    Ok((mv, drawing)) => {
                        Ok(Drawn { mv, paper: Self::with(drawing), choices: Value::Null })
                    }
                    Err(error) => Err(Refusal { error: error.cause, at: Some(error.at) }),
                }
            }
            Gesture::Place { .. } => Err(Refusal::new("in this game a move draws a line")),
        }
    }

    fn settle(&mut self, game: &G) -> Vec<Value> {
        let mut frames = vec![self.frame(game)];
        for step in self.0.tidy(game) {
            self.0 = step;
            frames.push(self.frame(game));
        }
        frames
    }
}
