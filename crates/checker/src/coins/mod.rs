//! The games of strings and coins. A step bounds the *value* of a position: the coins that the
//! player to move takes from here on, less those that the opponent takes.

mod board;
mod chains;
mod offer;
mod reduced;
mod strings;

pub use board::Board;
pub use offer::{Bounds, Offer};
pub use reduced::Reduced;

use crate::facts::Facts;
use crate::table::Table;
use crate::{Worth, bits};

/// What has been proved on the way to a claim about one board.
pub struct Values {
    board: Board,
    facts: Table<Bounds>,
}

impl Values {
    /// Starts with nothing proved.
    pub fn new(board: Board) -> Self {
        Self { board, facts: Table::new() }
    }

    /// The position of the claim.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// What has been proved about a position's value.
    pub fn bounds(&self, position: &Reduced) -> Bounds {
        self.facts.get(&position.figure).unwrap_or(Bounds::of_coins(position.coins()))
    }

    /// What has been proved about the value of making an offer that leaves `rest`.
    pub fn offer_bounds(&self, (offer, rest): &(Offer, Reduced)) -> Bounds {
        offer.bounds(self.bounds(rest), rest.coins())
    }

    /// Takes it as proved that a position's value is at least this.
    pub fn raise(&mut self, position: &Reduced, lower: i32) {
        let bounds = self.facts.entry(&position.figure, Bounds::of_coins(position.coins()));
        bounds.lower = bounds.lower.max(lower);
    }

    /// Takes it as proved that a position's value is at most this.
    pub fn cap(&mut self, position: &Reduced, upper: i32) {
        let bounds = self.facts.entry(&position.figure, Bounds::of_coins(position.coins()));
        bounds.upper = bounds.upper.min(upper);
    }

    /// The bytes that the facts take up.
    pub fn memory(&self) -> usize {
        self.facts.memory()
    }

    fn read_position(&self, digits: &str) -> Result<Reduced, String> {
        let strings = self.board.strings.len();
        let cut = bits::read(digits).filter(|cut| cut.len() == strings);
        let cut =
            cut.ok_or_else(|| format!("expected a 0 or a 1 for each of {strings} strings"))?;
        let (_, position) = Reduced::reduce(&self.board, cut.clone());
        let is_reduced = position.cut() == cut && position.coins() > 0;
        is_reduced
            .then_some(position)
            .ok_or("a step must be about a reduced position with coins".into())
    }

    fn check_at_least(
        &mut self,
        position: &Reduced,
        value: i32,
        string: &str,
    ) -> Result<(), String> {
        let string = string.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        let string = string.filter(|&string| position.cut().get(string) == Some(&false));
        let string = string.ok_or("the reply is not a string of this position")?;
        if self.offer_bounds(&position.after(&self.board, string)).lower < value {
            return Err(unproved(string, "at least", value));
        }
        self.raise(position, value);
        Ok(())
    }

    fn check_at_most(&mut self, position: &Reduced, value: i32) -> Result<(), String> {
        for string in position.moves() {
            if self.offer_bounds(&position.after(&self.board, string)).upper > value {
                return Err(unproved(string, "at most", value));
            }
        }
        self.cap(position, value);
        Ok(())
    }
}

fn unproved(string: usize, bound: &str, value: i32) -> String {
    format!("no earlier step shows that cutting string {} is worth {bound} {value}", string + 1)
}

impl Facts for Values {
    fn check(&mut self, step: &[&str]) -> Result<(), String> {
        let value = |word: &str| word.parse().map_err(|_| "expected a whole number as the bound");
        match *step {
            [position, ">=", v, "by", cut] => {
                self.check_at_least(&self.read_position(position)?, value(v)?, cut)
            }
            [position, "<=", v] => self.check_at_most(&self.read_position(position)?, value(v)?),
            _ => Err("a step is `STRINGS >= VALUE by STRING` or `STRINGS <= VALUE`".into()),
        }
    }

    /// The position is seen as an offer, perhaps of nothing, by the player who is not to move.
    fn proves(&mut self, worth: Worth) -> bool {
        let Bounds { lower, upper } = self.offer_bounds(&Reduced::start(&self.board));
        lower == upper && worth == Worth::Value(-lower)
    }

    fn memory(&self) -> usize {
        self.memory()
    }
}
