//! A plane graph with a position's live spots, enough dead ones to hold them, and an order of moves
//! that draws it.

use super::fitting::Boundary;
use crate::region::{ONE, Symbol, TWO};
use fastrand::Rng;

/// How many random frames are built for each part, of which the smallest is kept.
const TRIES: usize = 200;

/// One end of an edge.
pub type Dart = usize;

#[derive(Clone, Copy)]
pub enum Place {
    LeftOf(Dart),
    /// One of the position's regions.
    Region(usize),
}

#[derive(Clone)]
pub struct Vertex {
    /// Anticlockwise.
    pub darts: Vec<Dart>,
    /// Where it lies before any line meets it.
    pub home: Place,
}

#[derive(Clone, Default)]
pub struct Frame {
    pub vertices: Vec<Vertex>,
    /// For each dart, its vertex and the other end of its edge.
    pub owner: Vec<usize>,
    pub twin: Vec<Dart>,
    /// Places that are in one region, though no walk joins them.
    pub same: Vec<[Place; 2]>,
    /// The last first, each as the two darts of its new spot.
    pub moves: Vec<[Dart; 2]>,
    /// Whether one of those moves draws a dart's edge.
    is_drawn: Vec<bool>,
}

impl Frame {
    /// The vertices that no move makes.
    pub fn spots(&self) -> usize {
        self.vertices.len() - self.moves.len()
    }

    /// The next dart clockwise round its vertex.
    pub fn clockwise(&self, dart: Dart) -> Dart {
        let darts = &self.vertices[self.owner[dart]].darts;
        if dart == darts[0] { darts[darts.len() - 1] } else { dart - 1 }
    }

    pub fn add_untouched(&mut self, region: usize) {
        self.vertices.push(Vertex { darts: Vec::new(), home: Place::Region(region) });
    }

    /// Adds two dead spots joined three times, and returns a dart with each room on its left.
    pub fn add_wall(&mut self, rng: &mut Rng) -> [Dart; 3] {
        let darts = self.vertex();
        self.tie(darts.to_vec(), rng);
        self.take_apart(rng);
        darts
    }

    pub fn add_part(&mut self, part: &[Boundary], rng: &mut Rng) {
        let knots = self.add_live_spots(part);
        let tries = (0..TRIES).map(|_| {
            let mut frame = self.clone();
            knots.iter().for_each(|knot| frame.tie(knot.clone(), rng));
            frame.take_apart(rng);
            frame
        });
        *self = tries.min_by_key(|frame| frame.vertices.len()).unwrap_or_default();
    }

    /// Returns the knots: the spots' loose darts that dead lines must join, each lot clockwise.
    fn add_live_spots(&mut self, part: &[Boundary]) -> Vec<Vec<Dart>> {
        let mut met: Vec<(Symbol, [Dart; 2])> = Vec::new();
        // A walk leaves one spot by the first dart, and arrives at the next by the second.
        let mut steps: Vec<[Dart; 2]> = Vec::new();
        for Boundary { region, walk, .. } in part {
            let mut corners = Vec::new();
            for &symbol in walk {
                let known = met.iter().find(|&&(own, _)| own == symbol);
                corners.push(match (symbol, known) {
                    (ONE, _) => [self.vertex::<1>()[0]; 2],
                    (_, Some(&(_, [arrival, leaving]))) => [leaving, arrival],
                    _ => {
                        let darts = self.vertex();
                        match symbol {
                            // Its far side is a region of its own, with no other live spot.
                            TWO => steps.push(darts),
                            _ => met.push((symbol, darts)),
                        }
                        darts
                    }
                });
            }
            let following = corners.iter().cycle().skip(1);
            steps.extend(corners.iter().zip(following).map(|(here, next)| [here[1], next[0]]));
            self.same.push([Place::LeftOf(corners[0][1]), Place::Region(*region)]);
        }
        let mut knots = Vec::new();
        while let Some([first, mut dart]) = steps.pop() {
            let mut knot = vec![first];
            while let Some(at) = steps.iter().position(|step| step[0] == dart) {
                knot.push(dart);
                dart = steps.swap_remove(at)[1];
            }
            knots.push(knot);
        }
        knots
    }

    fn vertex<const LINES: usize>(&mut self) -> [Dart; LINES] {
        let darts = std::array::from_fn(|index| self.owner.len() + index);
        self.owner.extend([self.vertices.len(); LINES]);
        self.twin.extend(darts);
        self.is_drawn.extend([false; LINES]);
        self.vertices.push(Vertex { darts: darts.to_vec(), home: Place::LeftOf(darts[0]) });
        darts
    }

    fn link(&mut self, a: Dart, b: Dart) {
        (self.twin[a], self.twin[b]) = (b, a);
    }

    /// Joins loose darts by a random tree of dead spots.
    fn tie(&mut self, mut knot: Vec<Dart>, rng: &mut Rng) {
        while knot.len() > 2 {
            let turn = index(rng, knot.len());
            knot.rotate_left(turn);
            let [stem, second, first] = self.vertex();
            self.link(knot[0], first);
            self.link(knot[1], second);
            knot.splice(..2, [stem]);
        }
        match knot[..] {
            [a, b] => self.link(a, b),
            _ => self.plug(knot[0]),
        }
    }

    /// Ends a loose dart in a triangle, which one spot makes in three moves. The last of them
    /// shuts its own new spot inside.
    fn plug(&mut self, loose: Dart) {
        let [out, to_spot, to_rim] = self.vertex();
        let [spot, rim] = [(); 2].map(|()| self.vertex::<3>());
        let inner = self.vertex::<2>();
        let edges = [
            [loose, out],
            [to_spot, spot[2]],
            [to_rim, rim[0]],
            [spot[0], rim[2]],
            [spot[1], inner[0]],
            [rim[1], inner[1]],
        ];
        edges.into_iter().for_each(|[a, b]| self.link(a, b));
        for darts in [inner, [rim[0], rim[2]], [out, to_spot]] {
            self.add_move(darts);
        }
    }

    fn add_move(&mut self, darts: [Dart; 2]) {
        for dart in darts {
            (self.is_drawn[dart], self.is_drawn[self.twin[dart]]) = (true, true);
        }
        self.moves.push(darts);
    }

    /// Works backwards: any spot with just two lines left may be the one that the last move made.
    /// If there is none, some edge becomes a move by itself, with a plug to kill its new spot.
    fn take_apart(&mut self, rng: &mut Rng) {
        loop {
            let left = Vec::from_iter((0..self.twin.len()).filter(|&dart| !self.is_drawn[dart]));
            let by_vertex = left.chunk_by(|&a, &b| self.owner[a] == self.owner[b]);
            let pairs = by_vertex.filter_map(|darts| <[Dart; 2]>::try_from(darts).ok());
            let last = choose(rng, &Vec::from_iter(pairs.filter(|&[a, b]| self.twin[a] != b)));
            match (last, choose(rng, &left)) {
                (Some(darts), _) => self.add_move(darts),
                (None, Some(dart)) => {
                    let (twin, [a, b, loose]) = (self.twin[dart], self.vertex());
                    self.link(dart, a);
                    self.link(twin, b);
                    self.plug(loose);
                    self.add_move([a, b]);
                }
                (None, None) => return,
            }
        }
    }
}

/// `Rng::usize` draws other numbers on a 32-bit target, where a stored position would then open as
/// another game.
fn index(rng: &mut Rng, count: usize) -> usize {
    rng.u64(..count as u64) as usize
}

fn choose<T: Copy>(rng: &mut Rng, items: &[T]) -> Option<T> {
    (!items.is_empty()).then(|| items[index(rng, items.len())])
}
