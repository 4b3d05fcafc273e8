use crate::record::{Options, Record, RecordError, Rules};
use crate::session::Session;
use crate::solve::{Capabilities, Problem, Solvers};
use napkin_game::InputError;

/// A record that has been replayed, or what is wrong with it.
pub type Opened = Result<Box<dyn Session>, RecordError>;

/// One game, as the rest of napkin sees it.
///
/// ```
/// use napkin_engine::{Options, Questions, Solvers};
/// use napkin_game::Limits;
///
/// let entry = napkin_engine::find("boxes")?;
/// let problem = (entry.read)("2x2", &Options::default())?;
/// let report = problem.solve(entry.name, &mut Solvers::default(), Questions::default(), &mut Limits::new());
/// assert_eq!(report.brief(), "win, value +2, best a1-b1");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[expect(clippy::type_complexity, reason = "each field's type is clearest in full")]
pub struct Entry {
    /// What records and the command line call it.
    pub name: &'static str,
    /// What people call it.
    pub title: &'static str,
    /// The forms that a position takes.
    pub positions: &'static str,
    /// A small position.
    pub example: &'static str,
    /// A sensible first game to play.
    pub start: &'static str,
    /// The flags that apply to it, among those that do not apply to every game.
    pub flags: &'static [&'static str],
    /// Reads a position to solve.
    pub read: fn(&str, &Options) -> Result<Box<dyn Problem>, InputError>,
    /// Reads a position to solve as Nimstring, in a game of strings and coins.
    pub nimstring: Option<fn(&str, &Options) -> Result<Box<dyn Problem>, InputError>>,
    /// Finds the solver that serves it under some rules.
    pub solver: fn(&mut Solvers, Rules) -> &mut dyn Capabilities,
    /// Replays a record whose seats and details have been checked.
    pub replay: fn(Record) -> Opened,
    /// Writes the end of a record as a diagram, in a game that has them.
    pub diagram: Option<fn(&Record) -> Option<String>>,
    /// In a game of spots, writes a position's moves in Conway's notation as players do.
    pub conway: Option<fn(&str) -> Option<Vec<String>>>,
}

impl Entry {
    /// Replays a record of this game.
    pub fn open(&self, mut record: Record) -> Opened {
        record.game = self.name.into();
        record.tidy()?;
        (self.replay)(record)
    }
}
