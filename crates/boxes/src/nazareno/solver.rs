//! Alpha-beta on numbered positions, which are far cheaper to play on than bitboards.

use super::numbering::{Number, Numbering};
use super::{Nazareno, Segment};
use fastrand::Rng;
use napkin_game::{Limits, Player, Stop};
use napkin_search::{AlphaBeta, Bounds, Key, State, ones};
use std::array::from_fn;

/// A set of lines under each symmetry. The first is the identity.
type Images = [Number; 8];

/// Solves the positions that can follow from one.
pub struct Solver {
    numbering: Numbering,
    /// The images of each line.
    images: Vec<Images>,
    search: AlphaBeta,
}

#[derive(Clone)]
struct Node<'a> {
    numbering: &'a Numbering,
    images: &'a [Images],
    undrawn: Images,
    boxes_left: i32,
    mover: Player,
    scores: [i32; 2],
}

impl Solver {
    /// `None` if there are too many lines.
    pub fn new(game: &Nazareno) -> Option<Self> {
        let numbering = Numbering::new(game)?;
        let reflect = |symmetry| {
            let image = |unit: Segment| numbering.bit(unit.reflected(numbering.size, symmetry)?);
            numbering.bits.iter().map(|bit| image(bit.unit)).collect::<Option<Vec<_>>>()
        };
        // The identity stands in for each symmetry that the position lacks.
        let symmetries: [_; 8] = from_fn(reflect);
        let images = |line: usize| {
            symmetries.each_ref().map(|own| own.as_ref().map_or(1 << line, |own| own[line]))
        };
        let images = (0..numbering.bits.len()).map(images).collect();
        Some(Self { numbering, images, search: AlphaBeta::default() })
    }

    pub fn covers(&self, game: &Nazareno) -> bool {
        self.numbering.number(game).is_some()
    }

    /// The value of a position that it covers, and a move that gets it if that is wanted. `None`
    /// if it has tried `work` moves without an answer.
    pub fn solve(
        &mut self,
        game: &Nazareno,
        wants_move: bool,
        work: u64,
        limits: &mut Limits,
    ) -> Result<Option<(i32, Option<Segment>)>, Stop> {
        let Self { numbering, images, search } = self;
        let Some(number) = numbering.number(game) else { return Ok(None) };
        let mut undrawn = Images::default();
        ones(number).for_each(|line| toggle(&mut undrawn, &images[usize::from(line)]));
        let boxes_left = numbering.boxes_left(number);
        let node =
            Node { numbering, images, undrawn, boxes_left, mover: Player::A, scores: [0; 2] };
        match search.within(work, |search| search.value(&node, limits)) {
            Err(Stop::OutOfTime) => limits.check().map(|()| None),
            Ok(value) if wants_move => {
                let best = search.reach(&node, value, limits)?;
                Ok(Some((value, best.map(|lines| numbering.segment(lines)))))
            }
            value => Ok(Some((value?, None))),
        }
    }
}

#[inline]
fn toggle(images: &mut Images, line: &Images) {
    *images = from_fn(|symmetry| images[symmetry] ^ line[symmetry]);
}

impl State for Node<'_> {
    /// The lines that it draws.
    type Move = Number;

    #[inline]
    fn players(&self) -> u8 {
        2
    }

    #[inline]
    fn mover(&self) -> Option<Player> {
        (self.undrawn[0] != 0).then_some(self.mover)
    }

    #[inline]
    fn score(&self, player: Player) -> i32 {
        self.scores[player.index() % 2]
    }

    #[inline]
    fn moves(&self) -> impl Iterator<Item = Number> {
        let number = self.undrawn[0];
        self.numbering.successors(number).map(move |after| number ^ after)
    }

    #[inline]
    fn play(&mut self, &lines: &Number) {
        for line in ones(lines).map(usize::from) {
            let neighbours = self.numbering.bits[line].neighbours;
            let boxes =
                neighbours.iter().filter(|&&others| self.undrawn[0] & others == 0).count() as i32;
            self.scores[self.mover.index() % 2] += boxes;
            self.boxes_left -= boxes;
            toggle(&mut self.undrawn, &self.images[line]);
        }
        self.mover = self.mover.next(2);
    }

    fn sample(&self, _: &mut Rng) -> Number {
        1 << self.undrawn[0].trailing_zeros()
    }

    #[inline]
    fn key(&self, key: &mut Key) {
        key.push(self.undrawn.into_iter().fold(Number::MAX, Number::min), Number::BITS);
    }

    #[inline]
    fn bounds(&self) -> Bounds {
        Bounds::within(self.boxes_left)
    }

    /// Long lines are tried first, since they leave the least to search, and then those that take
    /// many boxes and offer few.
    #[inline]
    fn guess(&self) -> f32 {
        let number = self.undrawn[0];
        let offered =
            self.numbering.boxes.iter().filter(|&&sides| (number & sides).is_power_of_two());
        1.5 * number.count_ones() as f32 + 0.4 * offered.count() as f32
    }
}
