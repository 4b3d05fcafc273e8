//! Tells the formats apart, and finds what each fails to hold.

use crate::board::played;
use crate::cursor::{Cursor, Fault};
use crate::{Size, Start, Transcript, contest, conway, dbl, lines, little_golem, openspiel};
use napkin_game::InputError;
use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Format {
    Napkin,
    Conway,
    LittleGolem,
    Dabble,
    Ksquares,
    Contest,
    Openspiel,
    Diagram,
}

/// What is known of a text beforehand.
#[derive(Clone, Copy, Default)]
pub struct Clues<'a> {
    pub from: Option<Format>,
    /// The name of its file.
    pub file: Option<&'a str>,
    /// For a record that lacks one.
    pub size: Option<Size>,
    /// Whether it is of some other game than Dots and Boxes, so that bare numbers are no actions.
    pub is_other_game: bool,
}

pub struct Written {
    pub text: String,
    /// What the format does not hold, as phrases.
    pub lost: Vec<String>,
}

/// `None` if the text is in no format of other programs, nor a bare list of napkin's lines.
pub fn read(text: &str, clues: Clues) -> Result<Option<Transcript>, InputError> {
    let (cursor, size) = (Cursor::new(text), clues.size);
    let found = match clues.from {
        Some(Format::Diagram) => return Ok(None),
        Some(Format::Napkin) => lines::read(cursor, size),
        Some(Format::Conway) => conway::read(cursor, true),
        Some(Format::LittleGolem) => little_golem::read(cursor, size),
        Some(Format::Dabble | Format::Ksquares) => dbl::read(cursor, clues),
        Some(Format::Contest) => contest::read(text, size),
        Some(Format::Openspiel) => openspiel::read(cursor, clues),
        None if conway::opens(cursor) => conway::read(cursor, false),
        // The loosest come last.
        None => contest::read(text, size)
            .or_else(|| little_golem::read(cursor, size))
            .or_else(|| dbl::read(cursor, clues))
            .or_else(|| conway::read(cursor, false))
            .or_else(|| lines::read(cursor, size).filter(|_| !clues.is_other_game))
            .or_else(|| openspiel::read(cursor, clues).filter(|_| !clues.is_other_game)),
    };
    let unlike = |format: Format| {
        let cause =
            format!("this is not {}, which looks like {}", format.title(), format.example());
        Err(cursor.fault(cause))
    };
    let found = found.or_else(|| clues.from.map(unlike)).transpose();
    found.map_err(|Fault { at, cause }| InputError::at(text, at, cause))
}

impl Format {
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

    /// As in a sentence.
    pub fn title(self) -> &'static str {
        self.words()[1]
    }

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

    /// Writes a game whose moves have their movers, or says why the format cannot hold it.
    /// `is_over` says that the result follows from the moves.
    pub fn write(self, game: &Transcript, is_over: bool) -> Result<Written, String> {
        let size = match game.start {
            Start::Board(size) | Start::Lines(size, _) => Some(size),
            Start::Spots(_) => None,
        };
        let text = match (self, &game.start) {
            (Self::Conway, Start::Spots(heading)) => conway::write(game, heading),
            (Self::Openspiel, Start::Lines(_, digits)) if game.moves.is_empty() => {
                format!("{digits}\n")
            }
            (_, &Start::Board(size)) => {
                let lines = played(game, size)?;
                match self {
                    Self::LittleGolem => little_golem::write(game, size, &lines),
                    Self::Dabble | Self::Ksquares => dbl::write(self, size, &lines),
                    Self::Contest => contest::write(game, size, &lines),
                    Self::Openspiel => openspiel::write(size, &lines),
                    _ => return Err("it is not for games of Dots and Boxes".into()),
                }
            }
            (_, Start::Lines(..)) => return Err("its games start from an empty board".into()),
            (_, Start::Spots(_)) => return Err("it is for Dots and Boxes".into()),
        };

        // Whatever does not read back is lost.
        let back = read(&text, Clues { from: Some(self), size, ..Clues::default() });
        let back = back.ok().flatten().ok_or("what it would hold does not read back")?;
        let has_names = back.names.iter().any(|name| !name.is_empty());
        let names = if has_names { "the exact spelling of the names" } else { "the names" };
        let changes = [
            (back.names != game.names, names),
            (back.event != game.event, "the event"),
            (back.date != game.date, "the date"),
            (back.result != game.result && !is_over, "the winner of this unfinished game"),
        ];
        let changes = changes.into_iter().filter(|&(is_changed, _)| is_changed);
        let mut lost = Vec::from_iter(changes.map(|(_, what)| what.to_owned()));
        lost.extend(size.and_then(|size| self.lost_size(size)));
        if self == Self::Ksquares && dbl::is_taken_for_dabble(&text) {
            lost.push("the dialect (read it with --from ksquares)".into());
        }
        Ok(Written { text, lost })
    }

    fn lost_size(self, size: Size) -> Option<String> {
        let only_napkin = format!("a board of {size} boxes, written so that only napkin reads it");
        match self {
            Self::Openspiel => Some(format!("the size (read it with --size {size})")),
            Self::Contest if size != contest::SIZE => Some(only_napkin),
            Self::LittleGolem if size.rows != size.columns => Some(only_napkin),
            _ => None,
        }
    }
}
