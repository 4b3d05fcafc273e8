//! Reads the position of a claim as coins and strings: cells are coins, and undrawn lines strings.

use crate::bits;

/// A coin's number from 1, or [`GROUND`].
pub type Coin = usize;
pub const GROUND: Coin = 0;

const LONGEST_SIDE: usize = 20;
const MOST_STRINGS: usize = 1000;

/// The strings of a position, in the order in which its text has them.
pub struct Board {
    pub(super) strings: Vec<[Coin; 2]>,
    /// The strings on each coin.
    pub(super) incident: Vec<Vec<usize>>,
}

impl Board {
    /// Reads `ROWSxCOLUMNS:LINES`, with the horizontal lines row by row and then the vertical ones.
    pub fn boxes(text: &str) -> Result<Self, String> {
        let ((rows, columns), drawn) = grid(text)?;
        // Boxes count from (1, 1), with the outside all round them.
        let cell = |r, c| ((1..=rows).contains(&r) && (1..=columns).contains(&c)).then_some((r, c));
        let across = pairs(rows + 1, columns).map(|(r, c)| [cell(r, c + 1), cell(r + 1, c + 1)]);
        let down = pairs(rows, columns + 1).map(|(r, c)| [cell(r + 1, c), cell(r + 1, c + 1)]);
        Self::undrawn(across.chain(down).collect(), drawn)
    }

    /// Reads the same, with only the top line and the left line of each box.
    pub fn torus(text: &str) -> Result<Self, String> {
        let ((rows, columns), drawn) = grid(text)?;
        let cell = |r, c| Some((r % rows, c % columns));
        let across = pairs(rows, columns).map(|(r, c)| [cell(r + rows - 1, c), cell(r, c)]);
        let down = pairs(rows, columns).map(|(r, c)| [cell(r, c + columns - 1), cell(r, c)]);
        Self::undrawn(across.chain(down).collect(), drawn)
    }

    /// Reads `ROWS:LINES`, with the horizontal lines row by row and then the slanted ones.
    pub fn triangles(text: &str) -> Result<Self, String> {
        let (size, drawn) = size_and_lines(text)?;
        let rows = side(size)?;
        // Row r, from 1, has triangles 1 to 2r - 1. The odd ones point up.
        let cell = |r, t| (r <= rows && (1..2 * r).contains(&t)).then_some((r, t));
        let bases = |r| (1..=r).map(move |up| [cell(r, 2 * up - 1), cell(r + 1, 2 * up)]);
        let slants = |r| (0..2 * r).map(move |t| [cell(r, t), cell(r, t + 1)]);
        Self::undrawn(
            (1..=rows).flat_map(bases).chain((1..=rows).flat_map(slants)).collect(),
            drawn,
        )
    }

    /// Reads strings such as `a-b a-ground`, or `!` for none.
    pub fn coins(text: &str) -> Result<Self, String> {
        let list = without_score(text, 1)?;
        let words = list.split(' ').filter(|_| list != "!").take(MOST_STRINGS + 1);
        let strings = words.map(string).collect::<Option<Vec<_>>>();
        let strings =
            strings.ok_or("a string is two coins, or a coin and `ground`, and a hyphen")?;
        if strings.len() > MOST_STRINGS {
            return Err(format!("the limit is {MOST_STRINGS} strings"));
        }
        Ok(Self::new(strings))
    }

    fn undrawn(lines: Vec<[Option<(usize, usize)>; 2]>, drawn: &str) -> Result<Self, String> {
        let drawn = bits::read(drawn).filter(|drawn| drawn.len() == lines.len());
        let drawn =
            drawn.ok_or(format!("expected a 0 or a 1 for each of {} lines", lines.len()))?;
        Ok(Self::new(lines.into_iter().zip(drawn).filter(|(_, is)| !is).map(|(line, _)| line)))
    }

    /// Numbers the coins, where `None` is the ground.
    fn new<T: PartialEq>(named: impl IntoIterator<Item = [Option<T>; 2]>) -> Self {
        let (mut names, mut strings) = (vec![None], Vec::new());
        for ends in named {
            let [a, b] = ends.map(|name| {
                let known = names.iter().position(|known| *known == name);
                names.extend(known.is_none().then_some(name));
                known.unwrap_or(names.len() - 1)
            });
            // A string from a coin to itself holds that coin alone, as one to the ground does.
            strings.push([a, if a == b { GROUND } else { b }]);
        }
        let incident =
            |coin| (0..strings.len()).filter(|&at| strings[at].contains(&coin)).collect();
        Self { incident: (0..names.len()).map(incident).collect(), strings }
    }

    /// What a string ties one of its ends to.
    pub(super) fn across(&self, string: usize, end: Coin) -> Coin {
        let [a, b] = self.strings[string];
        if a == end { b } else { a }
    }
}

fn pairs(rows: usize, columns: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..rows).flat_map(move |row| (0..columns).map(move |column| (row, column)))
}

/// The first few fields. A score may follow them, which has no bearing on the value.
fn without_score(text: &str, fields: usize) -> Result<&str, &'static str> {
    let Some((colon, _)) = text.match_indices(':').nth(fields - 1) else { return Ok(text) };
    match text[colon + 1..].split_once('-').map(|(a, b)| [a, b].map(str::parse::<u32>)) {
        Some([Ok(_), Ok(_)]) => Ok(&text[..colon]),
        _ => Err("expected a score such as `1-0`"),
    }
}

fn size_and_lines(text: &str) -> Result<(&str, &str), &'static str> {
    without_score(text, 2)?.split_once(':').ok_or("expected a size, a colon and the lines")
}

fn grid(text: &str) -> Result<((usize, usize), &str), String> {
    let (size, drawn) = size_and_lines(text)?;
    let (rows, columns) = size.split_once('x').ok_or("expected a size such as `3x4`")?;
    Ok(((side(rows)?, side(columns)?), drawn))
}

fn side(digits: &str) -> Result<usize, String> {
    let side = digits.parse().ok().filter(|side| (1..=LONGEST_SIDE).contains(side));
    side.ok_or_else(|| format!("a side has 1 to {LONGEST_SIDE} cells"))
}

fn string(word: &str) -> Option<[Option<&str>; 2]> {
    let names: [&str; 2] = word.split_once('-')?.into();
    let is_name = |name: &&str| {
        !name.is_empty() && name.chars().all(|letter| letter.is_alphanumeric() || letter == '_')
    };
    let ends = names.map(|name| (!name.eq_ignore_ascii_case("ground")).then_some(name));
    (names.iter().all(is_name) && ends != [None; 2]).then_some(ends)
}
