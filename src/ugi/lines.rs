//! Lines of output.

use napkin_engine::text::is_unwritable;
use std::io::{self, Write};

/// Sends a line. If nobody listens any more, the end of the input follows.
pub fn say(line: &str) {
    _ = writeln!(io::stdout(), "{line}");
}

pub fn complain(error: &str) {
    say(&format!("info string error: {}", printable(error, 300)));
}

/// The start of somebody else's text, fit for one line of a terminal or a record.
pub fn printable(text: &str, most: usize) -> String {
    text.chars().take(most).map(|c| if is_unwritable(c) { ' ' } else { c }).collect()
}
