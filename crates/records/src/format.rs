//! The formats, and their names.

use crate::Size;
use serde::Deserialize;

/// A format in which games are written down.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Format {
    /// napkin's own record, or a bare list of its moves.
    Napkin,
    /// Conway's notation for Sprouts.
    Conway,
    /// The records of the Little Golem site.
    LittleGolem,
    /// Dabble's dialect of `.dbl`.
    Dabble,
    /// KSquares' dialect of `.dbl`.
    Ksquares,
    /// The JSON of the Chinese computer games contest.
    Contest,
    /// OpenSpiel's actions or positions.
    Openspiel,
    /// A board drawn in text.
    Diagram,
}

/// What is known of a text beforehand.
#[derive(Clone, Copy, Default)]
pub struct Clues<'a> {
    /// Its format. Without one, the reader works it out.
    pub from: Option<Format>,
    /// The name of its file.
    pub file: Option<&'a str>,
    /// The board's size, for a record that does not give it.
    pub size: Option<Size>,
    /// Whether it is of some other game than Dots and Boxes, so that bare numbers are no actions.
    pub is_other_game: bool,
}

impl Format {
    /// Every format.
    pub const ALL: [Self; 8] = [
        Self::Napkin,
        Self::Conway,
        Self::LittleGolem,
        Self::Dabble,
        Self::Ksquares,
        Self::Contest,
        Self::Openspiel,
        Self::Diagram,
    ];

    /// What the command line calls it.
    pub fn name(self) -> &'static str {
        self.words()[0]
    }

    /// Its name in a sentence.
    pub fn title(self) -> &'static str {
        self.words()[1]
    }

    /// A short sample, for error messages.
    pub fn example(self) -> &'static str {
        self.words()[2]
    }

    fn words(self) -> [&'static str; 3] {
        match self {
            Self::Napkin => ["napkin", "napkin's record", "`napkin record 1`, then `game: boxes`"],
            Self::Conway => ["conway", "Conway's notation", "`9+ 1(10)1[2-5] 2(11)3`"],
            Self::LittleGolem => {
                ["little-golem", "Little Golem's format", "`[Size \"5\"] ;b[haa];r[vaa]`"]
            }
            Self::Dabble => ["dabble", "Dabble's .dbl", "`6, 6`, then `(1, 0) - (1, 1)`"],
            Self::Ksquares => ["ksquares", "KSquares' .dbl", "`5,5`, then `(0, 0) - (1, 0)`"],
            Self::Contest => {
                ["contest", "the contest's JSON", r#"`{"game": [{"piece": "r(a6,h)"}]}`"#]
            }
            Self::Openspiel => ["openspiel", "OpenSpiel's format", "`0 30`"],
            Self::Diagram => ["diagram", "a diagram", "rows of `+-+ +` with `|` between them"],
        }
    }
}
