//! Text as people give it, and small pieces of the text that napkin writes.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// The most bytes in one position, record or request.
pub const LONGEST: usize = 1 << 20;

/// The text of a file, in the encoding that chardetng guesses unless a byte-order mark names one.
pub fn decode(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(None, Utf8Detection::Allow).decode(bytes).0.into_owned()
}

/// Text as the readers take it: with line feeds, and with its `#` comment lines emptied.
pub fn typed(text: &str) -> String {
    let text = text.trim_start_matches('\u{feff}').trim_end_matches(['\x1a', '\0']);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let is_comment = |line: &str| line.starts_with('#') && !line.starts_with("#napkin=");
    let lines = text.lines().map(|line| if is_comment(line.trim_start()) { "" } else { line });
    lines.collect::<Vec<_>>().join("\n")
}

/// Whether XML has no way to write a character.
pub fn is_unwritable(c: char) -> bool {
    c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}')
}

/// Text for a cell of CSV, with an apostrophe wherever a spreadsheet could start a formula. Some
/// spreadsheets split rows at semicolons, so a cell may start after one.
pub fn without_formulas(text: &str) -> String {
    let quote = |part: &str| {
        let start = part.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
        let is_formula = start.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        if is_formula { format!("'{part}") } else { part.into() }
    };
    text.split_inclusive(';').map(quote).collect()
}

/// `+2`, `0`, `-1`.
pub fn signed(value: i32) -> String {
    if value == 0 { "0".into() } else { format!("{value:+}") }
}

/// Rows with their cells lined up.
pub fn columns(rows: &[Vec<String>], indent: &str) -> String {
    let width = |column| {
        rows.iter()
            .filter_map(|row| row.get(column))
            .map(|cell: &String| cell.chars().count())
            .max()
    };
    let widths: Vec<usize> = (0..).map_while(width).collect();
    let line = |row: &Vec<String>| {
        let cells: String =
            row.iter().zip(&widths).map(|(cell, width)| format!("{cell:width$}  ")).collect();
        format!("{indent}{}\n", cells.trim_end())
    };
    rows.iter().map(line).collect()
}
