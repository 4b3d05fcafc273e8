//! Writes a game in a format, and finds what that fails to hold.

use crate::read::read;
use crate::transcript::played;
use crate::{
    Clues, Format, Size, Start, Transcript, contest, conway, dbl, little_golem, openspiel,
};

/// A game as written in some format.
pub struct Written {
    /// The record.
    pub text: String,
    /// What the format does not hold, as phrases.
    pub lost: Vec<String>,
}

impl Format {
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
