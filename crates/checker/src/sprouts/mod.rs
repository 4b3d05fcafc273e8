//! Sprouts in normal play. A step says that a land's nimber is, or is not, a number.

mod equations;
mod land;
mod misere;
mod moves;
mod notation;
mod position;
mod surface;
mod trees;

pub use land::Land;
pub use misere::{Outcomes, Term};
pub use moves::Move;
pub use position::{Corner, Position};

use crate::Worth;
use crate::facts::Facts;
use crate::table::Table;
use equations::Equations;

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
    equations: Equations,
}

impl Nimbers {
    /// Starts with nothing proved.
    pub fn new(root: Position) -> Self {
        Self { root, facts: Table::new(), equations: Equations::new(false) }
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

    /// The Nim sum of the proved nimbers in a sum, and the facts about its other lands. Two of those
    /// that are the same cancel.
    fn add_up<'a>(&self, sum: &'a [Land]) -> (u8, Vec<(&'a Land, Fact)>) {
        let (mut total, mut open) = (0, Vec::<(&Land, Fact)>::new());
        for land in sum {
            let fact = self.fact(land);
            let twin = open.iter().position(|(own, _)| own.figure.is_isomorphic(&land.figure));
            match (fact.nimber, twin) {
                (Some(own), _) => total ^= own,
                (None, Some(twin)) => drop(open.remove(twin)),
                (None, None) => open.push((land, fact)),
            }
        }
        (total, open)
    }

    /// Whether a sum is proved to have a nimber. That takes the nimbers of all its lands.
    fn has(&self, sum: Vec<Land>, nimber: u8) -> bool {
        self.equations.any(sum, |sum, heap| {
            let (total, open) = self.add_up(sum);
            open.is_empty() && total ^ heap == nimber
        })
    }

    /// Whether a sum is proved not to have a nimber. That takes the nimbers of all lands but one.
    fn excludes(&self, sum: Vec<Land>, nimber: u8) -> bool {
        self.equations.any(sum, |sum, heap| {
            let (total, open) = self.add_up(sum);
            match open[..] {
                [] => total ^ heap != nimber,
                [(_, fact)] => fact.excludes(total ^ heap ^ nimber),
                _ => false,
            }
        })
    }

    /// A nimber is the least number that no option has. So it is at most one that no option has.
    fn check_is(&mut self, land: &Land, nimber: u8) -> Result<(), String> {
        if !self.has(vec![land.clone()], nimber) {
            let fact = self.fact(land);
            if let Some(less) = (0..nimber).find(|&less| !fact.excludes(less)) {
                return Err(format!("no earlier step shows that the nimber is not {less}"));
            }
            let is_open = |mv: &Move| !self.excludes(land.leaves(mv), nimber);
            if let Some(mv) = land.position.moves().find(is_open) {
                return Err(unproved(&mv, "is not", nimber));
            }
        }
        self.settle(land, nimber);
        Ok(())
    }

    /// A land never has the nimber of one of its options.
    fn check_reply(&mut self, land: &Land, nimber: u8, mv: &str) -> Result<(), String> {
        let mv = Move::read(mv).filter(|mv| land.position.allows(mv));
        let mv = mv.ok_or("the reply is not a legal move in this land")?;
        if !self.has(land.leaves(&mv), nimber) {
            return Err(unproved(&mv, "is", nimber));
        }
        self.exclude(land, nimber);
        Ok(())
    }

    fn check_not(&mut self, land: &Land, nimber: u8) -> Result<(), String> {
        let is_reply = |mv: Move| self.has(land.leaves(&mv), nimber);
        if !self.excludes(vec![land.clone()], nimber) && !land.position.moves().any(is_reply) {
            return Err(format!("no earlier step shows that some move leaves the nimber {nimber}"));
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
            [land, "not", n] => self.check_not(&land.parse()?, nimber(n)?),
            [land, "not", n, "by", mv] => self.check_reply(&land.parse()?, nimber(n)?, mv),
            [a, "=", b, "+", heap, "at", ports] => self.equations.check([a, b], heap, ports),
            _ => Err("a step is `LAND is NIMBER`, `LAND not NIMBER by MOVE` or an equation".into()),
        }
    }

    fn proves(&mut self, worth: Worth) -> bool {
        let sum = Land::all(self.root.clone());
        match worth {
            Worth::Win => self.excludes(sum, 0),
            Worth::Loss => self.has(sum, 0),
            Worth::Nimber(nimber) => nimber.try_into().is_ok_and(|nimber| self.has(sum, nimber)),
            Worth::Value(_) => false,
        }
    }

    fn memory(&self) -> usize {
        self.facts.memory() + self.equations.memory()
    }
}
