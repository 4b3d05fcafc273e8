//! What a game tells the searches.

use crate::Key;
use fastrand::Rng;
use napkin_game::{Game, Player};

/// A game that can be searched.
pub trait Searchable: Game {
    /// The form in which it is searched.
    type State: State;

    /// The game as it stands.
    fn state(&self) -> Self::State;

    /// The game's own move for a move of [`Searchable::state`].
    fn played(&self, mv: &<Self::State as State>::Move) -> Self::Move;
}

/// A position that is cheap to copy and to play on, in a game that always ends.
///
/// Its *value*, with two players, is what the mover gains from here on, less what the opponent gains.
/// Only `players`, `mover` and `score` are asked of a game that is over.
pub trait State: Clone {
    /// One move.
    type Move: Clone + PartialEq;

    /// The number of players.
    fn players(&self) -> u8;

    /// Whose turn it is, or `None` once the game is over.
    fn mover(&self) -> Option<Player>;

    /// The points that `player` has so far. A game without scores gives its winner one at the end.
    fn score(&self, player: Player) -> i32;

    /// Every legal move, or one of each set that lead to the same position. They are made on demand:
    /// where there are very many, only the first are asked for.
    fn moves(&self) -> impl Iterator<Item = Self::Move>;

    /// Plays a legal move. It may go on to play what that forces.
    fn play(&mut self, mv: &Self::Move);

    /// A legal move such as a sensible player might make without thought. Playouts are made of
    /// these, and the tree search tries them first.
    fn sample(&self, rng: &mut Rng) -> Self::Move;

    /// Describes the position. Any two with the same key, on whatever board, have the same value.
    fn key(&self, key: &mut Key);

    /// The moves worth trying: one that is left out is provably no better than one that is kept.
    fn candidates(&self) -> impl Iterator<Item = Self::Move> {
        self.moves()
    }

    /// What is certain about the value without a search.
    fn bounds(&self) -> Bounds {
        Bounds::NONE
    }

    /// A guess at the value, which only puts moves in order.
    fn guess(&self) -> f32 {
        0.0
    }

    /// Whether a second or two might solve the position. Play does not try otherwise.
    fn is_in_reach(&self) -> bool {
        true
    }

    /// A player's points, less those of the best of the others.
    fn lead(&self, player: Player) -> i32 {
        let rivals = (0..self.players()).map(Player).filter(|&rival| rival != player);
        self.score(player) - rivals.map(|rival| self.score(rival)).max().unwrap_or(0)
    }
}

/// The least and the most that a value can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    /// The least.
    pub lower: i32,
    /// The most.
    pub upper: i32,
}

impl Bounds {
    /// Wider than any score.
    pub const NONE: Self = Self::within(i16::MAX as i32);

    /// For a position with this many points at stake.
    #[inline]
    pub const fn within(points: i32) -> Self {
        Self { lower: -points, upper: points }
    }

    /// For a value that is known.
    #[inline]
    pub const fn exactly(value: i32) -> Self {
        Self { lower: value, upper: value }
    }

    #[inline]
    pub(super) fn value(self) -> Option<i32> {
        (self.lower == self.upper).then_some(self.lower)
    }

    #[inline]
    pub(super) fn and(self, other: Self) -> Self {
        Self { lower: self.lower.max(other.lower), upper: self.upper.min(other.upper) }
    }
}

/// The position after a move, and what the move gained for its player.
pub(super) struct Successor<S> {
    pub after: S,
    /// What it adds to the player's lead.
    pub gain: i32,
    pub keeps_turn: bool,
}

impl<S: State> Successor<S> {
    #[inline]
    pub fn new(state: &S, mv: &S::Move) -> Self {
        let (mover, mut after) = (state.mover().unwrap_or(Player::A), state.clone());
        after.play(mv);
        let gain = after.lead(mover) - state.lead(mover);
        Self { gain, keeps_turn: after.mover() == Some(mover), after }
    }

    /// The move's worth, given the value of the position after it.
    #[inline]
    pub fn worth(&self, Bounds { lower, upper }: Bounds) -> Bounds {
        let (lower, upper) = if self.keeps_turn { (lower, upper) } else { (-upper, -lower) };
        Bounds { lower: self.gain + lower, upper: self.gain + upper }
    }

    /// A guess at the move's worth.
    #[inline]
    pub fn guess(&self) -> f32 {
        let rest = self.after.mover().map_or(0.0, |_| self.after.guess());
        self.gain as f32 + if self.keeps_turn { rest } else { -rest }
    }
}

/// What one move costs in the units of [`Limits::spend`](napkin_game::Limits::spend). It is set high, so
/// that the clock is read often enough in games whose moves are slow.
pub(super) const MOVE_WORK: usize = 64;

/// More moves than this are too many to list.
pub(super) const MOST_LISTED: usize = 2048;

/// All the moves or, where they are too many, a varied choice.
pub(super) fn shortlist<S: State>(
    state: &S,
    moves: impl Iterator<Item = S::Move>,
    rng: &mut Rng,
) -> Vec<S::Move> {
    const SAMPLES: usize = 64;
    let mut moves = Vec::from_iter(moves.take(MOST_LISTED + 1));
    if moves.len() > MOST_LISTED {
        moves.clear();
        for mv in std::iter::repeat_with(|| state.sample(rng)).take(SAMPLES) {
            if !moves.contains(&mv) {
                moves.push(mv);
            }
        }
    }
    moves
}
