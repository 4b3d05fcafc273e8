//! A must-capture position as it is searched: junctions joined by chains.
//!
//! Whichever string of a chain is cut, the next player takes all of it and moves on. So a chain is
//! one move, and there are no positions in the middle of a capture. The main solver's nodes cannot
//! serve: they leave out the lines that the generic search plays, and their reductions rely on the
//! double cross.

use super::link::{Link, write_key};
use crate::board::{Coin, GROUND, coins_on};
use crate::scoreboard::Scoreboard;
use crate::{Line, Position};
use fastrand::Rng;
use napkin_game::Player;
use napkin_search::{Bounds, Key, State};

/// A second or two solves most positions with this many links worth cutting.
const REACH: usize = 24;

/// A position where captures are compulsory.
#[derive(Clone)]
pub struct ChainGraph {
    links: Vec<Link>,
    /// The coins that the mover must take first, and a line that starts on them.
    capture: Option<(u32, Line)>,
    /// The coins in the links and at their junctions.
    coins: u32,
    scoreboard: Scoreboard,
}

impl ChainGraph {
    pub(crate) fn new(position: &Position) -> Self {
        let link = |line| Link::new(position.board.ends(line), 0, line);
        let links = Vec::from_iter(position.undrawn().map(link));
        let coins = coins_on(links.iter().map(|link| link.ends));
        let mut graph = Self {
            links,
            capture: None,
            coins: coins.len() as u32,
            scoreboard: position.scoreboard(),
        };
        let freed = coins.into_iter().map(|coin| graph.settle(coin)).sum();
        graph.coins -= freed;
        graph.capture = position.forced_lines().first().map(|&line| (freed, line));
        graph
    }

    /// The same strings in a game of two, which is what a value is about.
    pub(crate) fn for_two(position: &Position) -> Self {
        let scoreboard = Scoreboard { players: 2, mover: Player::A, scores: Default::default() };
        Self { scoreboard, ..Self::new(position) }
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

    /// The capture if there is one, and otherwise a line of each link that is `wanted`.
    fn lines(&self, wanted: impl Fn(&Link) -> bool) -> impl Iterator<Item = Line> {
        let links = self.links.iter().filter(move |link| self.capture.is_none() && wanted(link));
        self.capture.map(|(_, line)| line).into_iter().chain(links.map(|link| link.line))
    }

    fn shortest(&self) -> u16 {
        self.links.iter().map(|link| link.coins).min().unwrap_or(0)
    }
}

impl State for ChainGraph {
    type Move = Line;

    fn players(&self) -> u8 {
        self.scoreboard.players
    }

    fn mover(&self) -> Option<Player> {
        (self.capture.is_some() || !self.links.is_empty()).then_some(self.scoreboard.mover)
    }

    fn score(&self, player: Player) -> i32 {
        self.scoreboard.scores[player.index()]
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
        if let Some((coins, _)) = self.capture.take() {
            return self.scoreboard.credit(coins);
        }
        let Some(at) = self.links.iter().position(|link| link.line == *line) else { return };
        let Link { ends: [a, b], coins, .. } = self.links.swap_remove(at);
        let taken = u32::from(coins) + self.settle(a) + self.settle(b);
        self.coins -= taken;
        self.scoreboard.pass();
        self.scoreboard.credit(taken);
    }

    /// Any of the shortest links.
    fn sample(&self, rng: &mut Rng) -> Line {
        let shortest = self.shortest();
        let lines = || self.lines(|link| link.coins == shortest);
        lines().nth(rng.usize(..lines().count())).expect("the game is not over")
    }

    fn key(&self, key: &mut Key) {
        key.push(self.capture.is_some().into(), 1);
        self.capture.iter().for_each(|&(coins, _)| key.push(coins.into(), u32::BITS));
        write_key(&self.links, key);
    }

    fn bounds(&self) -> Bounds {
        let (sure, rest) = (self.capture.map_or(0, |(coins, _)| coins) as i32, self.coins as i32);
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
