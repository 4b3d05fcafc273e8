use crate::notation;
use crate::region::Region;
use napkin_game::InputError;
use std::fmt::{self, Display};
use std::str::FromStr;

/// A position without names or pictures: a sum of lands, as in `0*4.A|0*4.A+0*3`.
///
/// It is read from a position string, in the style of SPOTS and GLOP 2 or in that of the papers.
/// Bare digits are a land here (`12` has two spots), and are written with a closing `!`.
/// Equality compares spellings; [`Solver::reduce`](crate::Solver::reduce) gives the solver's own.
///
/// ```
/// use napkin_sprouts::Position;
///
/// let position: Position = "12.AB.}AB.}]0.0.}]!".parse()?;
/// assert_eq!(position.to_string(), "12.AB|AB+0*2");
/// assert_eq!(position.lives(), 11);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// A label stands exactly twice in its land.
    pub(crate) lands: Vec<Vec<Region>>,
}

impl Position {
    /// Whether a drawing on the sphere could have each of its regions.
    pub fn is_planar(&self) -> bool {
        self.lands.iter().flatten().all(Region::is_planar)
    }

    /// The lives of all the spots. Each move costs one.
    pub fn lives(&self) -> usize {
        let regions = self.lands.iter().flatten();
        regions.map(Region::half_lives).sum::<usize>() / 2
    }
}

impl FromStr for Position {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        notation::read(text)
    }
}

impl Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lands: Vec<String> = (self.lands.iter().map(|land| notation::write(land))).collect();
        let text = lands.join("+");
        let could_count_spots = text.bytes().all(|byte| byte.is_ascii_digit());
        write!(f, "{text}{}", if could_count_spots { "!" } else { "" })
    }
}
