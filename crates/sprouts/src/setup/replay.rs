//! Plays a frame's moves. What each one encloses follows from where things lie in the whole frame.

use super::frame::{Dart, Frame, Place};
use crate::Sprouts;
use crate::topology::{self, Corner, Line, Planar, Spot, Walk};
use napkin_game::{CompactSort, Game};

pub fn play(frame: &Frame) -> Option<Sprouts> {
    // The frame's vertex for each of the game's spots, and its dart for each of the game's.
    let is_made = |vertex| frame.moves.iter().any(|darts| frame.owner[darts[0]] == vertex);
    let mut spots = Vec::from_iter((0..frame.vertices.len()).filter(|&vertex| !is_made(vertex)));
    let mut darts: Vec<Dart> = Vec::new();
    let mut game = Sprouts::new(spots.len())?;
    for &halves in frame.moves.iter().rev() {
        let number = |dart| darts.iter().position(|&own| own == dart);
        // The corner that a new line enters. Of a loop's two ends, the one nearer clockwise leads.
        let entry = |half: Dart| {
            let end = frame.twin[half];
            let spot = spots.iter().position(|&vertex| vertex == frame.owner[end])? as Spot;
            let near = frame.clockwise(end);
            let out = number(near).or(number(frame.clockwise(near)));
            let corner = Corner { spot, out: out.map(|dart| dart as topology::Dart) };
            Some((corner, number(near).is_none(), half))
        };
        let mut ends = [entry(halves[0])?, entry(halves[1])?];
        ends.compact_sort();
        let [(from, _, back), (to, _, on)] = ends;
        darts.extend([frame.twin[back], back, on, frame.twin[on]]);
        spots.push(frame.owner[back]);

        let regions = Regions::of(frame, &darts);
        let left = regions.find(Place::LeftOf(frame.twin[back]));
        let is_left = |walk: &Walk| {
            let home = frame.vertices[spots[usize::from(walk[0].spot)]].home;
            let place = walk[0].out.map_or(home, |dart| Place::LeftOf(darts[usize::from(dart)]));
            regions.find(place) == left
        };
        let mv = game.join(Line::plain([from, to]), is_left).ok()?;
        game.play(&mv).ok()?;
    }
    Some(game)
}

/// Which places are in one region while only some edges are drawn.
struct Regions {
    /// For each dart, and then each of the position's regions, a place in the same region.
    parent: Vec<usize>,
    darts: usize,
}

impl Regions {
    fn of(frame: &Frame, drawn: &[Dart]) -> Self {
        let mut regions = Self { parent: Vec::new(), darts: frame.twin.len() };
        for (dart, &twin) in frame.twin.iter().enumerate() {
            regions.merge([dart, frame.clockwise(twin)].map(Place::LeftOf));
            if !drawn.contains(&dart) {
                regions.merge([dart, twin].map(Place::LeftOf));
            }
        }
        frame.same.iter().for_each(|&places| regions.merge(places));
        regions
    }

    fn find(&self, place: Place) -> usize {
        let mut at = match place {
            Place::LeftOf(dart) => dart,
            Place::Region(index) => self.darts + index,
        };
        while let Some(&parent) = self.parent.get(at).filter(|&&parent| parent != at) {
            at = parent;
        }
        at
    }

    fn merge(&mut self, places: [Place; 2]) {
        let [a, b] = places.map(|place| self.find(place));
        self.parent.extend(self.parent.len()..=a.max(b));
        self.parent[a.max(b)] = a.min(b);
    }
}
