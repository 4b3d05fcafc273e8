//! Point Set, by Walter Joris: Sprouts in which closed regions are claimed and scored.

use super::corner::{Corner, spots_at};
use super::delegate::{moves_on_map, written_as_record};
use super::line::{Line, Move, Side};
use super::map::Map;
use super::planar::{Planar, has_move, place};
use super::seats::Seats;
use napkin_game::{Game, IllegalMove, Outcome, Player};

/// A game of Point Set, on the plane. A move that closes a region claims it, and scores a point for
/// each spot on its boundary. The region may hold no separate part, and nobody plays in it again.
///
/// It is read and written as a record such as `2+ 1(3)2 1(4)1[2,3]`, where a list names spots on
/// the claimed side.
///
/// ```
/// use napkin_game::{Game, Player};
/// use napkin_sprouts::PointSet;
///
/// // The second move closes a region with two spots on its boundary.
/// let game: PointSet = "2+ 1(3)2 1(4)1".parse()?;
/// assert_eq!(game.claims().len(), 1);
/// assert_eq!(game.score(Player::B), Some(2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct PointSet {
    map: Map,
    seats: Seats,
    /// The one region that is not claimed.
    outside: usize,
    closings: Vec<Closing>,
}

/// A claimed region of a game of [`PointSet`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Claim {
    /// Its number among the game's regions, which never changes.
    pub region: usize,
    /// Who closed it.
    pub player: Player,
    /// The spots on its boundary, each counted once.
    pub points: u32,
}

/// A claim, stored by its move's index so that it stays right if the number of players changes.
#[derive(Clone, Copy, Debug)]
struct Closing {
    mv: usize,
    region: usize,
    points: u32,
}

impl PointSet {
    /// A new game, if `spots` is from 1 to [`MAX_SPOTS`](crate::MAX_SPOTS).
    pub fn new(spots: usize) -> Option<Self> {
        Some(Self { map: Map::new(spots, 3)?, seats: Seats::TWO, outside: 0, closings: Vec::new() })
    }

    /// The same game for 2 to [`MAX_PLAYERS`](napkin_game::MAX_PLAYERS) players.
    pub fn with_players(self, players: u8) -> Option<Self> {
        Some(Self { seats: Seats::new(players)?, ..self })
    }

    /// The claimed regions, in the order in which they were closed.
    pub fn claims(&self) -> Vec<Claim> {
        let claim = |&Closing { mv, region, points }| Claim {
            region,
            player: self.seats.of_move(mv),
            points,
        };
        self.closings.iter().map(claim).collect()
    }

    /// The region that is still played in.
    pub(crate) fn outside(&self) -> usize {
        self.outside
    }

    fn points(&self, player: Player) -> u32 {
        let own = self.closings.iter().filter(|closing| self.seats.of_move(closing.mv) == player);
        own.map(|closing| closing.points).sum()
    }

    /// Gives one side of the line that has just split the outside to its player.
    fn claim(&mut self, side: Side) {
        let left = self.map.regions().len() - 1;
        let region = match side {
            Side::Left => left,
            Side::Right => std::mem::replace(&mut self.outside, left),
        };
        let points = spots_at(self.map.regions()[region].iter().flatten()).len() as u32;
        self.closings.push(Closing { mv: self.map.history().len() - 1, region, points });
    }
}

impl Planar for PointSet {
    const CLAIMS: bool = true;

    fn map(&self) -> &Map {
        &self.map
    }

    fn blank(&self) -> Self {
        Self { map: self.map.restarted(), seats: self.seats, outside: 0, closings: Vec::new() }
    }

    fn lines(&self, corners: [Corner; 2]) -> Vec<Line> {
        if !self.map.has_lives(corners) {
            return Vec::new();
        }
        if !self.map.splits(corners) {
            return vec![Line::plain(corners)];
        }
        let lines = Side::BOTH.map(|side| Line { claim: Some(side), ..Line::plain(corners) });
        lines.into_iter().filter(|line| !line.is_backwards()).collect()
    }

    fn is_open(&self, region: usize) -> bool {
        region == self.outside
    }
}

impl Game for PointSet {
    moves_on_map!();

    fn play(&mut self, mv: &Move) -> Result<(), IllegalMove> {
        let sites = place(self, mv)?;
        self.map.draw(mv, sites);
        if let Some(side) = mv.line.claim {
            self.claim(side);
        }
        Ok(())
    }

    fn outcome(&self, player: Player) -> Option<Outcome> {
        let rivals = (0..self.players()).map(Player).filter(|&rival| rival != player);
        let best_rival = rivals.map(|rival| self.points(rival)).max()?;
        (!has_move(self))
            .then(|| Outcome::of_margin(self.points(player) as i32 - best_rival as i32))
    }

    fn score(&self, player: Player) -> Option<u32> {
        Some(self.points(player))
    }
}

written_as_record!(PointSet);
