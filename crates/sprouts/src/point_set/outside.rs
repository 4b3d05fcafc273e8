//! The unclaimed region of a game of Point Set, which is all that the search needs.

use super::key;
use crate::PointSet;
use crate::topology::{Planar, Side, Spot};
use fastrand::Rng;
use napkin_game::{Game, MAX_PLAYERS, Player};
use napkin_search::{Key, State};

/// With more lives than this, a position is not solved in a second or two.
const MOST_LIVES: usize = 24;
/// A playout takes, of this many random moves, the one that encloses the most.
const SAMPLED_MOVES: usize = 2;

/// A boundary's index, and a step along it.
type Place = (usize, usize);

/// A line, with the side that it claims if it stays on one boundary.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stroke {
    pub(super) ends: [Place; 2],
    pub(super) claim: Option<Side>,
}

/// The spots round each boundary, dead ones too, since they score.
#[derive(Clone, Debug)]
pub struct Outside {
    walks: Vec<Vec<Spot>>,
    /// The lives of each spot that can still be reached.
    lives: Vec<u8>,
    /// Their sum. Any two can be joined, so the game is over with fewer.
    lives_left: usize,
    scores: [i32; MAX_PLAYERS as usize],
    players: u8,
    turn: Player,
}

impl Outside {
    pub(super) fn of(game: &PointSet) -> Self {
        let walks = &game.map().regions()[game.outside()];
        let mut lives = vec![0; game.map().spots()];
        for corner in walks.iter().flatten() {
            lives[usize::from(corner.spot)] = game.map().lives(corner.spot);
        }
        Self {
            walks: walks.iter().map(|walk| walk.iter().map(|at| at.spot).collect()).collect(),
            lives_left: lives.iter().copied().map(usize::from).sum(),
            lives,
            scores: std::array::from_fn(|seat| game.score(Player(seat as u8)).unwrap_or(0) as i32),
            players: game.players(),
            turn: game.to_move().unwrap_or(Player::A),
        }
    }

    fn spot(&self, (walk, step): Place) -> Spot {
        self.walks[walk][step]
    }

    fn lives_at(&self, place: Place) -> u8 {
        self.lives[usize::from(self.spot(place))]
    }

    fn live_places(&self) -> impl Iterator<Item = Place> + Clone {
        let walks = self.walks.iter().enumerate();
        let places = walks.flat_map(|(walk, spots)| (0..spots.len()).map(move |step| (walk, step)));
        places.filter(|&place| self.lives_at(place) > 0)
    }

    /// The lines from one corner to another that are not lines from the other to the one.
    fn strokes(&self, from: Place, to: Place) -> impl Iterator<Item = Stroke> + use<> {
        let claims: &[Option<Side>] = match self.lives_at(from) {
            _ if from.0 < to.0 => &[None],
            _ if from.0 > to.0 => &[],
            _ if self.spot(from) != self.spot(to) => &[Some(Side::Right)],
            3 => &[Some(Side::Left)],
            2 => &[Some(Side::Left), Some(Side::Right)],
            _ => &[],
        };
        claims.iter().map(move |&claim| Stroke { ends: [from, to], claim })
    }

    /// The whole walk from a corner on. An untouched spot has no lines to walk.
    fn round(&self, place @ (walk, step): Place) -> impl Iterator<Item = Spot> {
        let walk = if self.lives_at(place) == 3 { &[][..] } else { &self.walks[walk] };
        walk[step..].iter().chain(&walk[..step]).copied()
    }

    /// The walks on the left and on the right of a line within one boundary.
    fn sides(&self, [from, to]: [Place; 2]) -> [Vec<Spot>; 2] {
        let (new, length) = (self.lives.len() as Spot, self.walks[from.0].len());
        let on_left = (from.1 + length - to.1) % length;
        let left = [self.spot(from), new].into_iter().chain(self.round(to).take(on_left));
        let right = [self.spot(to), new].into_iter().chain(self.round(from).take(length - on_left));
        [left.collect(), right.collect()]
    }

    /// How many steps of its boundary a line closes in: a cheap stand-in for its points.
    fn span(&self, Stroke { ends: [from, to], claim }: &Stroke) -> usize {
        let length = self.walks[from.0].len();
        if *claim == Some(Side::Right) { length - (from.1 + length - to.1) % length } else { 0 }
    }

    /// Scores the `claimed` walk, and takes the lives of the spots that it shuts in.
    fn close(&mut self, mut claimed: Vec<Spot>, open: &[Spot]) {
        claimed.sort_unstable();
        claimed.dedup();
        self.scores[self.turn.index()] += claimed.len() as i32;
        for &spot in &claimed {
            let lives = &mut self.lives[usize::from(spot)];
            if *lives > 0 && !open.contains(&spot) {
                self.lives_left -= usize::from(std::mem::take(lives));
            }
        }
    }
}

impl State for Outside {
    type Move = Stroke;

    fn players(&self) -> u8 {
        self.players
    }

    fn mover(&self) -> Option<Player> {
        (self.lives_left >= 2).then_some(self.turn)
    }

    fn score(&self, player: Player) -> i32 {
        self.scores[player.index()]
    }

    fn moves(&self) -> impl Iterator<Item = Stroke> {
        // Untouched spots are all alike, so a line starts at the first and may end at the next.
        let mut untouched = self.live_places().filter(|&place| self.lives_at(place) == 3);
        let firsts = [untouched.next(), untouched.next()];
        let is_usable = move |place| self.lives_at(place) < 3 || Some(place) == firsts[0];
        self.live_places().filter(move |&from| is_usable(from)).flat_map(move |from| {
            let ends = self
                .live_places()
                .filter(move |&to| is_usable(to) || [from, to].map(Some) == firsts);
            ends.flat_map(move |to| self.strokes(from, to))
        })
    }

    fn play(&mut self, stroke: &Stroke) {
        let ([from, to], new) = (stroke.ends, self.lives.len() as Spot);
        let spots = stroke.ends.map(|end| self.spot(end));
        let (open, claimed) = match stroke.claim {
            None => {
                let there = [spots[0], new].into_iter().chain(self.round(to));
                (there.chain([spots[1], new]).chain(self.round(from)).collect(), Vec::new())
            }
            Some(side) => {
                let [left, right] = self.sides(stroke.ends);
                if side == Side::Left { (right, left) } else { (left, right) }
            }
        };
        spots.into_iter().for_each(|spot| self.lives[usize::from(spot)] -= 1);
        self.lives.push(1);
        self.lives_left -= 1;
        self.close(claimed, &open);
        self.walks[from.0] = open;
        if from.0 != to.0 {
            self.walks.remove(to.0);
        }
        self.turn = self.turn.next(self.players);
    }

    fn sample(&self, rng: &mut Rng) -> Stroke {
        let places: Vec<Place> = self.live_places().collect();
        let mut draw = || {
            let [from, to] = [(); 2].map(|()| places[rng.usize(..places.len())]);
            let mut strokes = self.strokes(from, to).chain(self.strokes(to, from));
            let first = strokes.next()?;
            Some(strokes.next().filter(|_| rng.bool()).unwrap_or(first))
        };
        let mut random_move = || loop {
            if let Some(stroke) = draw() {
                return stroke;
            }
        };
        let first = random_move();
        let richer = |best, next| if self.span(&next) > self.span(&best) { next } else { best };
        (1..SAMPLED_MOVES).map(|_| random_move()).fold(first, richer)
    }

    fn key(&self, key: &mut Key) {
        key::write(&self.walks, &self.lives, key);
    }

    fn is_in_reach(&self) -> bool {
        self.lives_left <= MOST_LIVES
    }
}
