//! A must-capture position as it is searched: junctions joined by chains.
//!
//! Whichever string of a chain is cut, the next player takes all of it and moves on. So a chain is
//! one move, and there are no positions in the middle of a capture.

use super::link::{Link, write_key};
use crate::board::{Coin, GROUND, coins_on};
use crate::seats::Seats;
use crate::{Line, Position};
use fastrand::Rng;
use napkin_game::Player;
use napkin_search::{Bounds, Key, State};

/// A second or two solves most positions with this many links worth cutting.
const REACH: usize = 24;

/// A position where captures are compulsory.
#[derive(Clone)]
pub struct Web {
    links: Vec<Link>,
    /// The coins that the mover must take first, and a line that starts on them.
    waiting: Option<(u32, Line)>,
    /// The coins in the links and at their junctions.
    coins: u32,
    seats: Seats,
}

impl Web {
    pub(crate) fn new(position: &Position) -> Self {
        let link = |line| Link::new(position.board.ends(line), 0, line);
        let links = Vec::from_iter(position.undrawn().map(link));
        let coins = coins_on(links.iter().map(|link| link.ends));
        let mut web =
            Self { links, waiting: None, coins: coins.len() as u32, seats: position.seats() };
        let freed = coins.into_iter().map(|coin| web.settle(coin)).sum();
        web.coins -= freed;
        web.waiting = position.forced_lines().first().map(|&line| (freed, line));
        web
    }

    /// The same strings in a game of two, which is what a value is about.
    pub(crate) fn for_two(position: &Position) -> Self {
        let seats = Seats { players: 2, mover: Player::A, scores: Default::default() };
        Self { seats, ..Self::new(position) }
    }

    /// Makes a coin part of a chain if it has two strings, and takes it if it has one, with all
    /// that follows. Returns the coins taken.
    fn settle(&mut self, mut coin: Coin) -> u32 {
        let mut taken = 0;
        while coin != GROUND {
            let ends = self.links.iter().enumerate();
            let mut holders = ends
                .flat_map(|(at, link)| link.ends.map(|end| (end == coin).then_some(at)))
                .flatten();
            match [holders.next(), holders.next(), holders.next()] {
                [Some(only), None, _] => {
                    let link = self.links.swap_remove(only);
                    taken += 1 + u32::from(link.coins);
                    coin = link.beyond(coin);
                    // The far end had no other string, so it comes free too.
                    if coin != GROUND && !self.holds(coin) {
                        return taken + 1;
                    }
                    continue;
                }
                [Some(first), Some(second), None] if first == second => {
                    let Link { coins, line, .. } = self.links[first];
                    self.links[first] = Link::new([GROUND; 2], coins + 1, line);
                }
                [Some(first), Some(second), None] => {
                    let (b, a) = (self.links.swap_remove(second), self.links[first]);
                    let ends = [a.beyond(coin), b.beyond(coin)];
                    self.links[first] = Link::new(ends, a.coins + 1 + b.coins, a.line.min(b.line));
                }
                _ => {}
            }
            break;
        }
        taken
    }

    fn holds(&self, coin: Coin) -> bool {
        self.links.iter().any(|link| link.ends.contains(&coin))
    }

    /// The capture if one is waiting, and otherwise a line of each link that is `wanted`.
    fn lines(&self, wanted: impl Fn(&Link) -> bool) -> impl Iterator<Item = Line> {
        let links = self.links.iter().filter(move |link| self.waiting.is_none() && wanted(link));
        self.waiting.map(|(_, line)| line).into_iter().chain(links.map(|link| link.line))
    }

    fn shortest(&self) -> u16 {
        self.links.iter().map(|link| link.coins).min().unwrap_or(0)
    }
}

impl State for Web {
    type Move = Line;

    fn players(&self) -> u8 {
        self.seats.players
    }

    fn mover(&self) -> Option<Player> {
        (self.waiting.is_some() || !self.links.is_empty()).then_some(self.seats.mover)
    }

    fn score(&self, player: Player) -> i32 {
        self.seats.scores[player.index()]
    }

    fn moves(&self) -> impl Iterator<Item = Line> {
        self.lines(|_| true)
    }

    /// Of links with the same ends only the shortest: whichever is cut the same game remains, and
    /// the coins by which they differ are better left in play than given away.
    fn candidates(&self) -> impl Iterator<Item = Line> {
        self.lines(|link| {
            let mut twins = self.links.iter().filter(|twin| twin.ends == link.ends);
            twins.all(|twin| (twin.coins, twin.line) >= (link.coins, link.line))
        })
    }

    fn play(&mut self, line: &Line) {
        if let Some((coins, _)) = self.waiting.take() {
            return self.seats.credit(coins);
        }
        let Some(at) = self.links.iter().position(|link| link.line == *line) else { return };
        let Link { ends: [a, b], coins, .. } = self.links.swap_remove(at);
        let taken = u32::from(coins) + self.settle(a) + self.settle(b);
        self.coins -= taken;
        self.seats.pass();
        self.seats.credit(taken);
    }

    /// Any of the shortest links.
    fn sample(&self, rng: &mut Rng) -> Line {
        let shortest = self.shortest();
        let lines = || self.lines(|link| link.coins == shortest);
        lines().nth(rng.usize(..lines().count())).expect("the game is not over")
    }

    fn key(&self, key: &mut Key) {
        key.push(self.waiting.is_some().into(), 1);
        self.waiting.iter().for_each(|&(coins, _)| key.push(coins.into(), u32::BITS));
        write_key(&self.links, key);
    }

    fn bounds(&self) -> Bounds {
        let (sure, rest) = (self.waiting.map_or(0, |(coins, _)| coins) as i32, self.coins as i32);
        // The next player gets at least the shortest link.
        Bounds { lower: sure - rest, upper: sure + rest - 2 * i32::from(self.shortest()) }
    }

    fn guess(&self) -> f32 {
        -f32::from(self.shortest())
    }

    fn is_in_reach(&self) -> bool {
        self.candidates().nth(REACH).is_none()
    }
}
