//! Sprouts in normal play. A step says that a land's nimber is, or is not, a number.

mod land;
mod misere;
mod moves;
mod notation;
mod position;
mod surface;
mod trees;

pub use land::Land;
pub use misere::{Outcomes, Part};
pub use moves::Move;
pub use position::{Corner, Position};

use crate::Worth;
use crate::facts::Facts;
use crate::table::Table;

/// Steps speak of nimbers below this. As a power of two it is closed under Nim addition.
const NIMBERS: u8 = 64;

/// What has been proved about one land's nimber.
#[derive(Clone, Copy, Default)]
pub struct Fact {
    /// The nimber itself.
    pub nimber: Option<u8>,
    /// Bit `k` is set when the nimber is not `k`.
    excluded: u64,
}

impl Fact {
    /// Whether the nimber is proved not to be this.
    pub fn excludes(self, nimber: u8) -> bool {
        self.excluded >> nimber & 1 == 1
    }
}

/// What has been proved on the way to a claim about one position.
pub struct Nimbers {
    root: Position,
    facts: Table<Fact>,
}

impl Nimbers {
    /// Starts with nothing proved.
    pub fn new(root: Position) -> Self {
        Self { root, facts: Table::new() }
    }

    /// What has been proved about a land.
    pub fn fact(&self, land: &Land) -> Fact {
        self.facts.get(&land.figure).unwrap_or_default()
    }

    /// Takes it as proved that a land has this nimber.
    pub fn settle(&mut self, land: &Land, nimber: u8) {
        let fact = Fact { nimber: Some(nimber), excluded: !(1 << nimber) };
        *self.facts.entry(&land.figure, fact) = fact;
    }

    /// Takes it as proved that a land does not have this nimber.
    pub fn exclude(&mut self, land: &Land, nimber: u8) {
        self.facts.entry(&land.figure, Fact::default()).excluded |= 1 << nimber;
    }

    /// The bytes that the facts take up.
    pub fn memory(&self) -> usize {
        self.facts.memory()
    }

    /// The nimber of a sum, if those of all its lands are proved.
    fn nimber(&self, sum: &[Land]) -> Option<u8> {
        sum.iter().try_fold(0, |total, land| Some(total ^ self.fact(land).nimber?))
    }

    /// Whether a sum is proved not to have a nimber. That takes the nimbers of all lands but one.
    fn excludes(&self, sum: &[Land], mut nimber: u8) -> bool {
        let mut unsettled = None;
        for fact in sum.iter().map(|land| self.fact(land)) {
            match (fact.nimber, unsettled) {
                (Some(own), _) => nimber ^= own,
                (None, None) => unsettled = Some(fact),
                (None, Some(_)) => return false,
            }
        }
        unsettled.map_or(nimber != 0, |fact| fact.excludes(nimber))
    }

    /// A nimber is the least number that no option has. So it is at most one that no option has.
    fn check_is(&mut self, land: &Land, nimber: u8) -> Result<(), String> {
        let fact = self.fact(land);
        if let Some(less) = (0..nimber).find(|&less| !fact.excludes(less)) {
            return Err(format!("no earlier step shows that the nimber is not {less}"));
        }
        for mv in land.position.moves() {
            if !self.excludes(&land.after(&mv), nimber) {
                return Err(unproved(&mv, "is not", nimber));
            }
        }
        self.settle(land, nimber);
        Ok(())
    }

    /// A land never has the nimber of one of its options.
    fn check_not(&mut self, land: &Land, nimber: u8, mv: &str) -> Result<(), String> {
        let mv = Move::read(mv).filter(|mv| land.position.allows(mv));
        let mv = mv.ok_or("the reply is not a legal move in this land")?;
        if self.nimber(&land.after(&mv)) != Some(nimber) {
            return Err(unproved(&mv, "is", nimber));
        }
        self.exclude(land, nimber);
        Ok(())
    }
}

fn unproved(mv: &Move, verb: &str, nimber: u8) -> String {
    format!("no earlier step shows that the nimber after the move {mv} {verb} {nimber}")
}

impl Facts for Nimbers {
    fn check(&mut self, step: &[&str]) -> Result<(), String> {
        let nimber = |word: &str| {
            let nimber = word.parse().ok().filter(|&nimber| nimber < NIMBERS);
            nimber.ok_or_else(|| format!("expected a nimber below {NIMBERS}"))
        };
        match *step {
            [land, "is", n] => self.check_is(&land.parse()?, nimber(n)?),
            [land, "not", n, "by", mv] => self.check_not(&land.parse()?, nimber(n)?, mv),
            _ => Err("a step is `LAND is NIMBER` or `LAND not NIMBER by MOVE`".into()),
        }
    }

    fn proves(&self, worth: Worth) -> bool {
        let sum = Land::split(self.root.clone());
        match worth {
            Worth::Win => self.excludes(&sum, 0),
            Worth::Loss => self.nimber(&sum) == Some(0),
            Worth::Nimber(nimber) => self.nimber(&sum).map(u32::from) == Some(nimber),
            Worth::Value(_) => false,
        }
    }

    fn memory(&self) -> usize {
        self.memory()
    }
}
