//! Cuts a position string into tokens.

use super::{ACROSS_LETTERS, INNER_LETTERS, SHARED_LETTERS};
use napkin_game::InputError;

const MOST_GENUS: i16 = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// `0` or `0*k`.
    Untouched(usize),
    /// `1`, `2` or `3`.
    Lines(u8),
    /// `a` or `m(k)`.
    Inner,
    /// `z` or `o(k)`.
    Across,
    /// `A`, `n(k)` or `Z(k)`.
    Shared,
    /// `@g`.
    Genus(i16),
    EndBoundary,
    EndRegion,
    EndLand,
    EndPosition,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    /// The slice of the input that spells it.
    pub text: &'a str,
}

pub fn tokens(text: &str) -> Result<Vec<Token<'_>>, InputError> {
    let mut tokens = Vec::new();
    let mut rest = text.trim_start();
    while let Some(first) = rest.chars().next() {
        let (kind, len) = token(first, rest).map_err(|why| InputError::in_part(text, rest, why))?;
        let (token, after) = rest.split_at(len);
        tokens.push(Token { kind, text: token });
        rest = after.trim_start();
        // A blank may stand beside a separator, but `12 12` could be one boundary or two.
        let is_spot = |c: char| c.is_ascii_alphanumeric();
        if rest.len() < after.len() && is_spot(first) && rest.starts_with(is_spot) {
            let why = "a blank cannot stand between spots; put `.` between boundaries, `|` between regions or `+` between lands";
            return Err(InputError::in_part(text, after, why));
        }
    }
    Ok(tokens)
}

/// The kind and length of the token that `rest` starts with.
fn token(first: char, rest: &str) -> Result<(Kind, usize), String> {
    let kind = match first {
        '0' if rest.starts_with("0*") => {
            return match digits(&rest[2..]) {
                "" => Err("`0*` needs a count of spots, as in `0*4`".into()),
                count => {
                    Ok((Kind::Untouched(count.parse().unwrap_or(usize::MAX)), 2 + count.len()))
                }
            };
        }
        'm' | 'n' | 'o' | 'Z' if first != 'o' || rest.starts_with("o(") => {
            let number = rest[1..].strip_prefix('(').map_or("", digits);
            if number.is_empty() || !rest[2 + number.len()..].starts_with(')') {
                return Err(format!("`{first}` needs a number, as in `{first}(1)`"));
            }
            let kind = match first {
                'm' => Kind::Inner,
                'o' => Kind::Across,
                _ => Kind::Shared,
            };
            return Ok((kind, 3 + number.len()));
        }
        '0' => Kind::Untouched(1),
        '1'..='3' => Kind::Lines(first as u8 - b'0'),
        '.' => Kind::EndBoundary,
        '|' | '}' => Kind::EndRegion,
        '+' | ']' => Kind::EndLand,
        '!' => Kind::EndPosition,
        _ if INNER_LETTERS.contains(&first) => Kind::Inner,
        _ if SHARED_LETTERS.contains(&first) => Kind::Shared,
        _ if ACROSS_LETTERS.contains(&first) => Kind::Across,
        '@' => {
            let sign = usize::from(rest[1..].starts_with('-'));
            let len = 1 + sign + digits(&rest[1 + sign..]).len();
            let genus = rest[1..len]
                .parse()
                .ok()
                .filter(|genus| (-MOST_GENUS..=MOST_GENUS).contains(genus));
            let why = || {
                format!(
                    "`@` needs a genus up to {MOST_GENUS}: `@2` is two handles, and `@-2` two cross-caps"
                )
            };
            return Ok((Kind::Genus(genus.ok_or_else(why)?), len));
        }
        '*' => return Err("`*` can only follow `0`, as in `0*4`".into()),
        '4'..='9' => return Err(format!("a spot cannot have {first} lines; three is the most")),
        _ => {
            return Err(format!(
                "{first:?} has no meaning in a position string, where spots are 0-3, a-l and A-Y"
            ));
        }
    };
    Ok((kind, 1))
}

fn digits(text: &str) -> &str {
    &text[..text.bytes().take_while(u8::is_ascii_digit).count()]
}
