//! Nazareno as it is searched. A *rail* is a row or a column of dots, and its lines are the bits of
//! a word. Arrays of two hold the horizontal rails, then the vertical ones.

use super::Segment;
use crate::bits::{Rows, any_one, from_anywhere, span};
use crate::board::{Rim, Size};
use crate::scoreboard::Scoreboard;
use fastrand::Rng;
use napkin_game::Player;
use napkin_search::ones;
use napkin_search::{Bounds, Key, State};

/// A second or two solves most positions with this many lines left.
const REACH: u16 = 22;
/// The random moves that a playout compares with the best capture.
const SAMPLES: usize = 3;

/// A position of Nazareno.
#[derive(Clone)]
pub struct Bitboard {
    /// The lines on each rail: the columns of boxes, then the rows.
    lengths: [u8; 2],
    undrawn: [Rows; 2],
    /// For the strip of boxes after each rail, those whose two sides across the strip are drawn.
    walled: [Rows; 2],
    /// All the drawn lines under each symmetry, where they fit a word.
    images: Option<[u64; 8]>,
    lines_left: u16,
    boxes_left: u32,
    scoreboard: Scoreboard,
}

impl Bitboard {
    pub(super) fn new(
        size: Size,
        drawn: impl Iterator<Item = Segment>,
        scoreboard: Scoreboard,
    ) -> Self {
        let (lengths, lines) = ([size.columns as u8, size.rows as u8], size.lines(Rim::Plain));
        let mut board = Self {
            lengths,
            undrawn: lengths.map(|length| [span(0, length); _]),
            walled: Default::default(),
            images: (lines <= 64).then_some([0; 8]),
            lines_left: lines as u16,
            boxes_left: (size.rows * size.columns) as u32,
            scoreboard,
        };
        drawn.for_each(|segment| _ = board.draw(segment));
        board
    }

    /// Each rail's axis and number.
    #[inline]
    fn rails(&self) -> impl Iterator<Item = (usize, u8)> + use<> {
        let [columns, rows] = self.lengths;
        (0..=rows).map(|rail| (0, rail)).chain((0..=columns).map(|rail| (1, rail)))
    }

    /// For the strips before and after a rail: the strip's number and that of its far rail.
    #[inline]
    fn strips(&self, axis: usize, rail: u8) -> [Option<(usize, usize)>; 2] {
        let (is_last, rail) = (rail == self.lengths[1 - axis], usize::from(rail));
        [rail.checked_sub(1).map(|far| (far, far)), (!is_last).then_some((rail, rail + 1))]
    }

    /// On each side of a rail, the boxes whose other three sides are drawn.
    #[inline]
    fn closable(&self, axis: usize, rail: u8) -> [u32; 2] {
        let closable =
            |(strip, far): (usize, usize)| self.walled[axis][strip] & !self.undrawn[axis][far];
        self.strips(axis, rail).map(|strip| strip.map_or(0, closable))
    }

    /// Draws a segment, and counts the boxes that it completes.
    #[inline]
    fn draw(&mut self, segment: Segment) -> u32 {
        let (axis, lines) = (segment.axis(), span(segment.from, segment.to));
        let mut boxes = 0;
        self.undrawn[axis][usize::from(segment.rail)] &= !lines;
        for (strip, far) in self.strips(axis, segment.rail).into_iter().flatten() {
            for at in ones(lines & !self.undrawn[axis][far]) {
                self.walled[1 - axis][usize::from(at)] |= 1 << strip;
                boxes += self.walled[axis][strip] >> at & 1;
            }
        }
        self.reflect(segment);
        self.lines_left -= u16::from(segment.to - segment.from);
        self.boxes_left -= boxes;
        boxes
    }

    /// Adds a segment to the images. The last four swap the axes, which only a square allows.
    #[inline]
    fn reflect(&mut self, segment: Segment) {
        let Some(images) = &mut self.images else { return };
        let (axis, Segment { rail, from, to, .. }) = (segment.axis(), segment);
        let [length, last_rail] = [self.lengths[axis], self.lengths[1 - axis]];
        let horizontals = self.lengths[0] * (self.lengths[1] + 1);
        let (rails, starts) = ([rail, last_rail - rail], [from, length - to]);
        let count = if length == last_rail { 8 } else { 4 };
        for (symmetry, image) in images.iter_mut().enumerate().take(count) {
            let flips = [symmetry & 1, symmetry >> 1 & 1];
            let first = if axis == symmetry >> 2 { 0 } else { horizontals };
            let place = first + rails[flips[axis]] * length + starts[flips[1 - axis]];
            *image |= u64::from(span(0, to - from)) << place;
        }
    }

    /// The whole run of undrawn lines that holds the line `at`.
    #[inline]
    fn run(&self, axis: usize, rail: u8, at: u8) -> Segment {
        let undrawn = self.undrawn[axis][usize::from(rail)];
        let from = at + 1 - (undrawn << (31 - at)).leading_ones() as u8;
        let to = at + (undrawn >> at).trailing_ones() as u8;
        Segment { is_vertical: axis == 1, rail, from, to }
    }

    /// The most boxes that one move can take, and the shortest move that takes them.
    #[inline]
    fn best_capture(&self) -> Option<(u32, Segment)> {
        let mut best = None;
        for (axis, rail) in self.rails() {
            let closable = self.closable(axis, rail);
            let mut closing = (closable[0] | closable[1]) & self.undrawn[axis][usize::from(rail)];
            while closing != 0 {
                let from = closing.trailing_zeros() as u8;
                let run = self.run(axis, rail, from);
                let lines = closing & span(from, run.to);
                let boxes = (closable[0] & lines).count_ones() + (closable[1] & lines).count_ones();
                if best.is_none_or(|(most, _)| boxes > most) {
                    best = Some((boxes, Segment { from, to: lines.ilog2() as u8 + 1, ..run }));
                }
                closing ^= lines;
            }
        }
        best
    }

    /// A segment made longer at random, as far as its run allows.
    fn stretch(&self, segment: Segment, rng: &mut Rng) -> Segment {
        let run = self.run(segment.axis(), segment.rail, segment.from);
        Segment { from: rng.u8(run.from..=segment.from), to: rng.u8(segment.to..=run.to), ..run }
    }

    fn any_line(&self, rng: &mut Rng) -> Option<Segment> {
        let [columns, rows] = self.lengths;
        from_anywhere(rows + columns + 2, rng).find_map(|number| {
            let (axis, rail) = number.checked_sub(rows + 1).map_or((0, number), |rail| (1, rail));
            let from = any_one(self.undrawn[axis][usize::from(rail)], rng)?;
            Some(Segment { is_vertical: axis == 1, rail, from, to: from + 1 })
        })
    }
}

impl State for Bitboard {
    type Move = Segment;

    #[inline]
    fn players(&self) -> u8 {
        self.scoreboard.players
    }

    #[inline]
    fn mover(&self) -> Option<Player> {
        (self.lines_left > 0).then_some(self.scoreboard.mover)
    }

    #[inline]
    fn score(&self, player: Player) -> i32 {
        self.scoreboard.scores[player.index()]
    }

    #[inline]
    fn moves(&self) -> impl Iterator<Item = Segment> {
        self.rails().flat_map(move |(axis, rail)| {
            ones(self.undrawn[axis][usize::from(rail)]).flat_map(move |from| {
                let run = self.run(axis, rail, from);
                (from + 1..run.to + 1).map(move |to| Segment { from, to, ..run })
            })
        })
    }

    #[inline]
    fn play(&mut self, segment: &Segment) {
        let boxes = self.draw(*segment);
        self.scoreboard.credit(boxes);
        self.scoreboard.pass();
    }

    /// Of the best capture and a few other moves, the one that does best over the next two.
    fn sample(&self, rng: &mut Rng) -> Segment {
        let capture = self.best_capture().map(|(_, segment)| segment);
        let others = (0..SAMPLES).filter_map(|sample| {
            let core = capture.filter(|_| sample == 0).or_else(|| self.any_line(rng))?;
            Some(self.stretch(core, rng))
        });
        let merit = |segment: &Segment| {
            let mut after = self.clone();
            after.draw(*segment) as i32 - after.guess() as i32
        };
        others.chain(capture).max_by_key(merit).expect("the game is not over")
    }

    #[inline]
    fn key(&self, key: &mut Key) {
        let [columns, rows] = self.lengths.map(u32::from);
        key.push((rows << 5 | columns).into(), 10);
        match &self.images {
            Some(images) => {
                let images = &images[..if rows == columns { 8 } else { 4 }];
                let least = images.iter().fold(u64::MAX, |least, &image| least.min(image));
                key.push(least, 2 * rows * columns + rows + columns);
            }
            None => self.rails().for_each(|(axis, rail)| {
                key.push(self.undrawn[axis][usize::from(rail)].into(), self.lengths[axis].into());
            }),
        }
    }

    #[inline]
    fn bounds(&self) -> Bounds {
        Bounds::within(self.boxes_left as i32)
    }

    #[inline]
    fn guess(&self) -> f32 {
        self.best_capture().map_or(0.0, |(boxes, _)| boxes as f32)
    }

    fn is_in_reach(&self) -> bool {
        self.lines_left <= REACH
    }
}
