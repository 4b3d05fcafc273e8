//! Reads positions in the notation of GLOP 2 and SPOTS, and moves by the places of their corners.

use super::Move;
use super::position::{Corner, Position};
use super::surface::Way;
use crate::bits;
use std::fmt::{self, Display};
use std::str::FromStr;

/// Above any position of 200 spots, and low enough for every name to fit in 16 bits.
const MOST_CORNERS: usize = 1200;
const MOST_GENUS: u16 = 1000;

impl FromStr for Position {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if text.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err("a position that is all digits ends with `!`".into());
        }
        let mut reader = Reader { has_surface: text.contains('@'), ..Reader::default() };
        if text != "!" {
            let mut lands = text.strip_suffix('!').unwrap_or(text).split('+');
            lands.try_for_each(|land| reader.land(land))?;
        }
        Ok(Self { fresh: reader.name(), corners: reader.corners })
    }
}

/// Names each spot, boundary and region by the index of its first corner.
#[derive(Default)]
struct Reader<'a> {
    corners: Vec<Corner>,
    /// The capitals of this land: each one's first corner, until its second is read.
    shared: Vec<(&'a str, Option<Corner>)>,
    /// The same for this region's letters from `o` on, which stand on two of its boundaries.
    across: Vec<(&'a str, Option<Corner>)>,
    has_surface: bool,
    /// The genus of this region.
    genus: i16,
}

impl<'a> Reader<'a> {
    fn name(&self) -> u16 {
        self.corners.len() as u16
    }

    fn land(&mut self, text: &'a str) -> Result<(), &'static str> {
        for region in text.split('|') {
            let (name, (region, genus)) =
                (self.name(), region.split_once('@').unwrap_or((region, "0")));
            let genus = genus.parse().ok().filter(|genus: &i16| genus.unsigned_abs() <= MOST_GENUS);
            self.genus = genus.ok_or("`@` needs a genus")?;
            region.split('.').try_for_each(|boundary| self.boundary(boundary, name))?;
            if self.across.drain(..).any(|(_, first)| first.is_some()) {
                return Err("a small letter stands only once");
            }
        }
        let are_paired = self.shared.drain(..).all(|(_, first)| first.is_none());
        are_paired.then_some(()).ok_or("a capital stands only once in its land")
    }

    fn boundary(&mut self, mut text: &'a str, region: u16) -> Result<(), &'static str> {
        let genus = self.genus;
        if let Some(count) = text.strip_prefix("0*").or((text == "0").then_some("1")) {
            let count: u16 =
                count.parse().ok().filter(|&count| count > 0).ok_or("`0*` needs a count")?;
            return (0..count).try_for_each(|_| {
                self.push(Corner {
                    spot: self.name(),
                    lives: 3,
                    boundary: self.name(),
                    region,
                    genus,
                    port: 0,
                })
            });
        }
        let (boundary, mut met, mut open) = (self.name(), Vec::new(), Vec::new());
        loop {
            let symbol = symbol(text).ok_or("expected a spot of a position string")?;
            let mut corner =
                Corner { spot: self.name(), lives: 1, boundary, region, genus, port: 0 };
            match symbol.as_bytes()[0] {
                b'1' => corner.lives = 2,
                b'2' => {}
                b'a'..=b'm' if !met.contains(&symbol) => {
                    met.push(symbol);
                    open.push((symbol, corner));
                }
                b'a'..=b'm' => {
                    let at = open.iter().position(|&(letter, _)| letter == symbol);
                    let at = at.filter(|at| self.has_surface || at + 1 == open.len());
                    corner = open
                        .remove(at.ok_or("small letters must stand in pairs that do not cross")?)
                        .1;
                }
                b'o'..=b'z' if self.has_surface => {
                    corner.spot = self.spot_across(symbol, corner)?
                }
                b'o'..=b'z' => return Err("expected a spot of a position string"),
                _ => corner.spot = self.shared_spot(symbol, corner)?,
            }
            self.push(corner)?;
            text = &text[symbol.len()..];
            if text.is_empty() {
                return open.is_empty().then_some(()).ok_or("a small letter stands only once");
            }
        }
    }

    fn shared_spot(&mut self, symbol: &'a str, corner: Corner) -> Result<u16, &'static str> {
        let Some((_, first)) = self.shared.iter_mut().find(|(met, _)| *met == symbol) else {
            self.shared.push((symbol, Some(corner)));
            return Ok(corner.spot);
        };
        let first = first.take().filter(|first| first.region != corner.region);
        Ok(first.ok_or("a capital must stand once in each of two regions")?.spot)
    }

    fn spot_across(&mut self, symbol: &'a str, corner: Corner) -> Result<u16, &'static str> {
        let Some((_, first)) = self.across.iter_mut().find(|(met, _)| *met == symbol) else {
            self.across.push((symbol, Some(corner)));
            return Ok(corner.spot);
        };
        Ok(first.take().ok_or("a small letter stands a third time")?.spot)
    }

    fn push(&mut self, corner: Corner) -> Result<(), &'static str> {
        self.corners.push(corner);
        (self.corners.len() <= MOST_CORNERS).then_some(()).ok_or("the position is too large")
    }
}

/// The spot that a boundary's text starts with.
fn symbol(text: &str) -> Option<&str> {
    match text.as_bytes() {
        [b'1' | b'2' | b'a'..=b'l' | b'p'..=b'z' | b'A'..=b'Y', ..] => Some(&text[..1]),
        [b'm'..=b'o', b'(', rest @ ..] => {
            let digits = rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
            (digits > 0 && rest.get(digits) == Some(&b')')).then(|| &text[..digits + 3])
        }
        _ => None,
    }
}

impl Move {
    /// Reads `FROM-TO` or `FROM-TO:SIDES`, where corners count from 1, and then perhaps `/WAY`.
    pub(super) fn read(text: &str) -> Option<Self> {
        let (text, way) = match text.split_once('/') {
            Some((text, way)) => (text, Way::read(way)?),
            None => (text, Way::ON_SPHERE),
        };
        let (ends, sides) = text.split_once(':').unwrap_or((text, ""));
        let (from, to) = ends.split_once('-')?;
        let index = |number: &str| number.parse::<usize>().ok()?.checked_sub(1);
        Some(Self { ends: [index(from)?, index(to)?], sides: bits::read(sides)?, way })
    }
}

impl Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ([from, to], colon) = (self.ends, if self.sides.is_empty() { "" } else { ":" });
        write!(f, "{}-{}{colon}{}", from + 1, to + 1, bits::write(&self.sides))?;
        if self.way == Way::ON_SPHERE { Ok(()) } else { write!(f, "/{}", self.way) }
    }
}
