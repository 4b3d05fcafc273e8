//! A position is `SIZE[:LINES[:MOVER]]`, with a player's letter or a `.` for each line. A placement
//! is its square's top left dot and the tips of its arms: `b2:b1-c1`.

use super::bitboard::Bitboard;
use super::shapes::{ARMS, PAIRS};
use super::{Placement, Polyp, PolypRules};
use crate::board::{Board, Dot, Rim, Size, read_dot, read_dots};
use crate::notation::Fields;
use crate::scoreboard::Scoreboard;
use napkin_game::{InputError, MAX_PLAYERS, Player};
use std::fmt::{self, Display};

impl Polyp {
    /// Reads a size such as `8x8`, which counts dots if `dots` is set, or `SIZE:LINES[:MOVER]`.
    /// A position that names `C` or `D` is for three or four players.
    pub fn read(text: &str, dots: bool, rules: PolypRules) -> Result<Self, InputError> {
        let fields = Fields::of(text);
        let expected = "expected a size such as `8x8`, or a position such as `1x2:AAAAAA.:B`";
        let size = fields.size(dots, Rim::Plain, expected)?;
        let owners = fields.lines.map_or(Ok(Vec::new()), |lines| read_owners(text, lines, size))?;
        let mover = fields.rest.map_or(Ok(Player::A), |letter| {
            let cause = "expected the letter of the player to move, from A to D";
            let mover = letter.parse().ok().and_then(player);
            mover.ok_or_else(|| InputError::in_part(text, letter, cause))
        })?;
        let last = owners.iter().flatten().fold(mover.max(Player::B), |last, &own| last.max(own));
        let scoreboard = Scoreboard { players: last.0 + 1, mover, scores: [0; _] };
        let lines = Board::rectangle(size, Rim::Plain).strokes.into_iter().zip(owners);
        let lines = lines.filter_map(|(line, owner)| Some((line.dots, owner?)));
        Ok(Self { board: Bitboard::new(size, rules, scoreboard, lines) })
    }

    /// The game in words, such as `Square Polyp on 8x8 boxes (9x9 dots)`.
    pub fn title(&self) -> String {
        let PolypRules { all_shapes, overlap_own } = self.board.rules;
        let shapes = if all_shapes { ", all shapes" } else { "" };
        let overlap = if overlap_own { ", own lines may overlap" } else { "" };
        format!("Square Polyp on {}{shapes}{overlap}", self.board.size.title())
    }
}

fn player(letter: char) -> Option<Player> {
    let seat = ('A'..).take(MAX_PLAYERS.into()).position(|own| own.eq_ignore_ascii_case(&letter));
    seat.map(|seat| Player(seat as u8))
}

fn read_owners(text: &str, lines: &str, size: Size) -> Result<Vec<Option<Player>>, InputError> {
    if let Some(at) = lines.find(|letter| letter != '.' && player(letter).is_none()) {
        let cause = "each line is a `.`, or its owner's letter from A to D";
        return Err(InputError::in_part(text, &lines[at..], cause));
    }
    let (needed, given) = (size.lines(Rim::Plain), lines.len());
    if given != needed {
        let cause = format!("the board has {needed} lines, so it needs as many marks, not {given}");
        return Err(InputError::in_part(text, lines, cause));
    }
    Ok(lines.chars().map(player).collect())
}

impl Display for Polyp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size @ Size { rows, columns } = self.board.size;
        write!(f, "{rows}x{columns}:")?;
        for line in Board::rectangle(size, Rim::Plain).strokes {
            match self.board.owner(line.dots) {
                Some(owner) => write!(f, "{owner}")?,
                None => f.write_str(".")?,
            }
        }
        write!(f, ":{}", self.board.scoreboard.mover)
    }
}

impl Placement {
    /// The upper or left one first.
    fn tips(self) -> Option<[Dot; 2]> {
        let [a, b] = PAIRS.get(usize::from(self.orientation))?.map(|arm| self.dot(ARMS[arm][1]));
        Some([a?.min(b?), a?.max(b?)])
    }

    /// `None` if no board has room for it.
    pub(super) fn name(self) -> Option<String> {
        let is_near = self.square.iter().all(|&at| usize::from(at) < crate::MAX_SIDE);
        let (square, [a, b]) = (self.dot([0, 0])?, self.tips().filter(|_| is_near)?);
        Some(format!("{square}:{a}-{b}"))
    }

    pub(super) fn named(text: &str, size: Size) -> Result<Self, String> {
        let parts = text.trim().split_once(':');
        let dots = parts.and_then(|(square, tips)| read_dot(square).zip(read_dots(tips)));
        let Some((corner, tips)) = dots else {
            return Err(format!(
                "there is no polyp `{text}`; name one by its square's top left dot and the tips \
                 of its arms, as in `b2:b1-c1`"
            ));
        };
        if let Some(dot) = [corner].into_iter().chain(tips).find(|&dot| !size.has(dot)) {
            return Err(size.lacks(dot));
        }
        let square = [corner.row as u8, corner.column as u8];
        let mut placements = (0..PAIRS.len() as u8).map(|orientation| Self { square, orientation });
        placements.find(|placement| placement.tips() == Some(tips)).ok_or_else(|| {
            "a polyp has two arms, each one step straight out from a corner of its square".into()
        })
    }
}
