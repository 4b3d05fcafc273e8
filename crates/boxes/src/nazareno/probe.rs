//! Perfect play from a tablebase, which sets traps when it cannot force a win.

use super::numbering::Number;
use super::tablebase::Tablebase;
use super::{Nazareno, Segment};
use fastrand::Rng;
use napkin_game::{CompactSort, Limits};
use napkin_search::{Searchable, State};

/// The most games played out after each move that might be a trap.
const ROUNDS: usize = 200;

/// A position in a tablebase, with the mover's lead.
#[derive(Clone, Copy)]
pub struct Probe<'a> {
    tablebase: &'a Tablebase,
    number: Number,
    lead: i32,
}

impl<'a> Probe<'a> {
    pub fn of(game: &Nazareno, tablebase: &'a Tablebase) -> Option<Self> {
        let (number, lead) =
            (tablebase.numbering.number(game)?, game.state().lead(game.board.mover));
        Some(Self { tablebase, number, lead })
    }

    pub fn value(self) -> i32 {
        self.tablebase.value(self.number)
    }

    /// The mover's final margin.
    pub fn margin(self) -> i32 {
        self.lead + self.value()
    }

    /// Every move with its chooser's final margin, best first.
    pub fn ranked(self) -> Vec<(Segment, i32)> {
        let rate = |after: Self| (self.segment_to(after), -after.margin());
        let mut moves = Vec::from_iter(self.successors().map(rate));
        moves.compact_sort_by_key(|&(_, margin)| -margin);
        moves
    }

    /// A best move. Without a win, the one after which a greedy opponent most often goes wrong.
    pub fn choose(self, rng: &mut Rng, limits: &mut Limits) -> Option<Segment> {
        let mut tallies = Vec::from_iter(self.best().into_iter().map(|after| (after, 0)));
        rng.shuffle(&mut tallies);
        let is_open = self.margin() <= 0 && tallies.len() > 1;
        for _ in (0..ROUNDS).take_while(|_| is_open && limits.check().is_ok()) {
            tallies.iter_mut().for_each(|(after, tally)| *tally += after.play_out(rng).signum());
        }
        let chosen = tallies.into_iter().max_by_key(|&(_, tally)| tally);
        chosen.map(|(after, _)| self.segment_to(after))
    }

    /// The mover takes the most on offer each time, and the other plays perfectly. Returns the
    /// other's margin, as soon as that is a win.
    fn play_out(mut self, rng: &mut Rng) -> i32 {
        while let Some(reply) = rng.choice(self.least(|after| after.lead)) {
            match rng.choice(reply.best()) {
                Some(after) if reply.margin() <= 0 => self = after,
                _ => return reply.margin(),
            }
        }
        -self.margin()
    }

    fn best(self) -> Vec<Self> {
        self.least(Self::margin)
    }

    /// The successors that leave the opponent the least by some measure.
    fn least(self, measure: impl Fn(Self) -> i32) -> Vec<Self> {
        let mut successors = Vec::from_iter(self.successors());
        let least = successors.iter().map(|&after| measure(after)).min();
        successors.retain(|&after| Some(measure(after)) == least);
        successors
    }

    fn successors(self) -> impl Iterator<Item = Self> {
        let Self { tablebase: Tablebase { numbering, .. }, number, lead } = self;
        let with_all = lead + numbering.boxes_left(number);
        let after =
            move |number| Self { number, lead: numbering.boxes_left(number) - with_all, ..self };
        numbering.successors(number).map(after)
    }

    fn segment_to(self, after: Self) -> Segment {
        self.tablebase.numbering.segment(self.number ^ after.number)
    }
}
