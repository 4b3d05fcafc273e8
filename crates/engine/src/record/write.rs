//! A record as text and as a link.

use super::{Record, Seat};
use napkin_records::fields::{HEADING, LINK_KEY, VERSION};

const MOVES_TO_A_LINE: usize = 10;

impl Record {
    /// All but the moves and the drawing.
    fn heading(&self) -> Vec<(&'static str, String)> {
        let mut fields = vec![("game", self.game.clone())];
        fields.extend(self.start.trim_end().lines().map(|line| ("start", line.trim_end().into())));
        fields.extend(self.options.fields());
        fields.extend(self.seats.iter().map(|seat| match seat {
            Seat::Person(name) => ("person", name.clone()),
            Seat::Computer(level) => ("computer", format!("level {level}")),
            Seat::Strategy(name) => ("strategy", name.clone()),
        }));
        fields.extend(self.details.fields());
        fields.extend(self.setup.chunks(MOVES_TO_A_LINE).map(|moves| ("setup", moves.join(" "))));
        fields
    }

    /// As a file.
    pub fn text(&self) -> String {
        let mut fields = self.heading();
        fields.extend(self.moves.chunks(MOVES_TO_A_LINE).map(|moves| ("moves", moves.join(" "))));
        fields.extend(self.drawing.iter().map(|drawing| ("drawing", drawing.to_string())));
        let line = |(key, value)| format!("{key}: {value}").trim_end().to_owned() + "\n";
        format!("{HEADING} {VERSION}\n") + &String::from_iter(fields.into_iter().map(line))
    }

    /// The fragment of an address, with its `#`. It leaves out the drawing.
    pub fn link(&self) -> String {
        let mut link = form_urlencoded::Serializer::for_suffix(String::from("#"), 1);
        link.append_pair(LINK_KEY, VERSION).extend_pairs(self.heading());
        link.extend_pairs((!self.moves.is_empty()).then(|| ("moves", self.moves.join(" "))));
        link.finish()
    }
}
