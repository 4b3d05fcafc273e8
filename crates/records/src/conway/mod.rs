//! A game of Sprouts as its players post it: `9+ (Rings - Crosses) 1(10)1[2-5] 2(11)3 II`, often
//! amid other text.

mod commentary;
mod heading;
mod moves;

use crate::cursor::{Cursor, ParseError, Parsed, Token};
use crate::transcript::{bad_move, second_game};
use crate::{Move, Start, Transcript, typos};
use commentary::{Unplayed, remark};
use heading::Heading;
use moves::{first_move, move_number};
use napkin_game::{Outcome, message};

const WINNERS: [(&str, Outcome); 4] =
    [("ii", Outcome::Loss), ("i", Outcome::Win), ("0-1", Outcome::Loss), ("1-0", Outcome::Win)];

/// Whether the text opens with a heading and names, which may look like any other format.
pub fn opens(mut text: Cursor) -> bool {
    heading::read(text.blanks()).is_some_and(|heading| heading.names.is_some())
}

/// Whether a heading with its sign is here.
pub fn starts_here(mut cursor: Cursor) -> bool {
    heading::read(&mut cursor)
        .is_some_and(|own| own.stands_alone || own.is_signed && moves::begins(*cursor.spaces()))
}

/// Whether a line starts with a move.
pub fn continues(mut cursor: Cursor) -> bool {
    first_move(*cursor.spaces()).is_some()
}

/// If the text `is_expected` to be such a record, a bare number is one.
pub fn read(text: Cursor, is_expected: bool) -> Option<Parsed<Transcript>> {
    let mut loose: Vec<(Heading, Token, Cursor)> = Vec::new();
    let mut follows_colon = false;
    for token in text.tokens() {
        // Names may look like a heading or a move.
        if loose.last().is_some_and(|(_, own, after)| own.starts_line && token.cursor.at < after.at)
        {
            continue;
        }
        let mut after = token.cursor;
        let heading = after.attempt(heading::read);
        if let Some(heading) = heading {
            if starts_game(&heading, token, after) {
                return Some(game(Some(heading), after));
            }
            if heading.stands_alone || is_expected && token.starts_line {
                loose.push((heading, token, after));
            }
        }
        // Moves that do not follow a heading directly.
        let first =
            (token.starts_line || follows_colon).then(|| first_move(token.cursor)).flatten();
        if let Some(name) = first {
            loose.retain(|(heading, ..)| heading.is_signed);
            let fits = |heading: &Heading| moves::new_spot(&name) == Some(heading.spots + 1);
            let own = loose.iter().rfind(|(heading, ..)| fits(heading));
            let own = own.or_else(|| loose.iter().rfind(|(_, token, _)| token.starts_line));
            let above = own.map_or(text, |&(_, _, after)| after);
            let heading = own.map(|(heading, ..)| heading.clone());
            return Some(
                check_above(above, token.cursor.at).and_then(|()| game(heading, token.cursor)),
            );
        }
        follows_colon = token.cursor.peek() == Some(':');
    }
    let is_whole = |(heading, token, after): &(Heading, Token, Cursor)| {
        let mut after = *after;
        skip_remarks(&mut after);
        let is_ended = after.ends_text() || winner(&mut after).is_some();
        token.starts_line && (is_ended || heading.names.is_some() || is_expected)
    };
    let (heading, _, after) = loose.into_iter().find(is_whole)?;
    Some(check_only_start(text, &heading).and_then(|()| game(Some(heading), after)))
}

/// Refuses a list of positions, which would read as its one heading amid other text.
fn check_only_start(text: Cursor, own: &Heading) -> Parsed<()> {
    let is_start = |token: &Token| {
        let mut after = token.cursor;
        let Some(heading) = heading::read(&mut after) else { return false };
        // The rest of a position string, such as `0*4.A|0*4.A`.
        if !heading.is_signed {
            after.skip(|c| c.is_ascii_alphanumeric() || "*.|+".contains(c));
        }
        after.skip(|c| ",;".contains(c));
        heading.at == own.at || heading.text != own.text && after.ends_line()
    };
    let mut starts = text.tokens().filter(|token| token.starts_line).filter(is_start);
    starts.nth(1).map_or(Ok(()), |second| Err(second.cursor.error(second_game())))
}

/// Refuses a mistyped move between the cursor and the first that can be read, at byte `end`.
fn check_above(start: Cursor, end: usize) -> Parsed<()> {
    // That move may stand in the parentheses after a heading, and so before the cursor.
    let above = Cursor { text: &start.text[..end], at: start.at.min(end) };
    let mut places = [*{ above }.spaces()].into_iter().chain(typos::line_starts(above, end));
    let found = places.find(|&place| moves::resembles(place));
    found.map_or(Ok(()), |place| Err(typos::mistyped(0, place, moves::EXAMPLES)))
}

fn skip_remarks(cursor: &mut Cursor) {
    while cursor.blanks().attempt(remark).is_some() {}
}

/// Whether a heading has a move straight after it, or after remarks.
fn starts_game(heading: &Heading, token: Token, mut after: Cursor) -> bool {
    if !heading.is_signed {
        return token.starts_line && moves::read(after.spaces(), false).is_ok();
    }
    skip_remarks(&mut after);
    after.attempt(move_number);
    // The `2+` of a position string such as `2+1m(1)2m(1)` does not stand alone.
    let is_mistyped = || {
        let mut start = after;
        start.move_number();
        heading.stands_alone && moves::resembles(start)
    };
    first_move(after).is_some() || token.starts_line && (moves::begins(after) || is_mistyped())
}

/// A mark for the winner, unlike the `I` that starts a sentence.
fn winner(cursor: &mut Cursor) -> Option<Outcome> {
    WINNERS.into_iter().find_map(|(mark, result)| {
        cursor.attempt(|cursor| {
            mark.chars().try_for_each(|sign| cursor.take(|c| c == sign).map(drop))?;
            let mut next = *cursor;
            let is_word = match mark {
                "i" => {
                    next.spaces().peek().is_some_and(|c| c.is_alphanumeric() || "'’".contains(c))
                }
                _ => next.peek().is_some_and(char::is_alphanumeric),
            };
            let is_move = cursor.peek() == Some('(') && moves::resembles(*cursor);
            (!is_word && !is_move).then_some(result)
        })
    })
}

fn is_second_game(token: Token) -> bool {
    let mut after = token.cursor;
    let heading = heading::read(&mut after).filter(|heading| heading.is_signed);
    token.starts_line && heading.is_some_and(|heading| starts_game(&heading, token, after))
}

/// Reads the moves and the winner.
fn read_moves(cursor: &mut Cursor, game: &mut Transcript) -> Parsed<()> {
    let (mut is_fresh_line, mut is_after_text) = (false, true);
    let mut unplayed: Option<Unplayed> = None;
    loop {
        is_fresh_line |=
            cursor.skip(|c| c.is_whitespace() || ",;:.?*_`-•".contains(c)).contains('\n');
        cursor.attempt(move_number);
        let start = *cursor;
        if let Some(remark) = cursor.attempt(remark) {
            game.note_unread_text(remark);
            continue;
        }
        game.result = winner(cursor);
        if game.result.is_some() || cursor.ends_text() {
            return unplayed.map_or(Ok(()), |unplayed| Err(unplayed.error));
        }
        if is_second_game(Token { cursor: start, starts_line: true }) {
            return Err(start.error(second_game()));
        }
        match moves::read(cursor, !is_after_text || !is_fresh_line) {
            Ok(name) => {
                let is_other = |own: &Unplayed| {
                    own.new_spot.is_none() || own.new_spot != moves::new_spot(&name)
                };
                if let Some(unplayed) = unplayed.take().filter(is_other) {
                    return Err(unplayed.error);
                }
                game.moves.push(Move { name, mover: None, span: start.at..cursor.at });
                (is_fresh_line, is_after_text) = (false, false);
            }
            Err(_) if commentary::starts(start, is_fresh_line) => {
                *cursor = start;
                cursor.line();
                unplayed = unplayed.or(commentary::pass_over(start, cursor.at, game)?);
                is_after_text = true;
            }
            Err(cause) => {
                return Err(bad_move(game.moves.len(), *cursor, cursor.since(start.at), cause));
            }
        }
    }
}

/// Passes over what follows the winner.
fn check_end(mut cursor: Cursor, game: &mut Transcript) -> Parsed<()> {
    if let Some(token) = cursor.tokens().find(|&token| is_second_game(token)) {
        return Err(token.cursor.error(second_game()));
    }
    let (index, cause) = (game.moves.len(), message!("conway-after-winner"));
    if moves::begins(*cursor.spaces()) {
        return Err(bad_move(index, cursor, cursor.since(cursor.at), cause));
    }
    // Remarks may say how the game would have gone on, but a move that starts a line is no remark.
    let next = commentary::pass_over(cursor, cursor.text.len(), game)?;
    let next = next.and_then(|next| Cursor { at: next.error.at, ..cursor }.tokens().next());
    match next.filter(|token| token.starts_line) {
        Some(Token { cursor, .. }) => Err(bad_move(index, cursor, cursor.since(cursor.at), cause)),
        None => Ok(()),
    }
}

fn game(heading: Option<Heading>, mut cursor: Cursor) -> Parsed<Transcript> {
    let at = heading.as_ref().map_or(cursor.at, |heading| heading.at);
    let mut game = Transcript::new(Start::Spots(String::new()), at);
    game.note_unread_text(&cursor.text[..at]);
    read_moves(&mut cursor, &mut game)?;
    check_end(cursor, &mut game)?;
    game.start = Start::Spots(match heading {
        Some(Heading { text, names, .. }) => {
            names.into_iter().for_each(|names| heading::name_players(names, &mut game));
            text
        }
        None => {
            let new = game.moves.first().and_then(|first| moves::new_spot(&first.name));
            let cause = message!("conway-no-heading");
            let spots = new.ok_or(ParseError { at, cause })?.saturating_sub(1);
            let spots = spots.to_string();
            game.notes.push(message!("conway-heading-assumed", spots));
            spots
        }
    });
    Ok(game)
}

pub fn write(game: &Transcript, heading: &str) -> String {
    let mut words = vec![heading.to_owned()];
    if game.names.iter().chain([&game.event]).any(|text| !text.is_empty()) {
        words.push(heading::write_names(&game.names, &game.event));
    }
    words.extend(game.moves.iter().map(|mv| mv.name.clone()));
    let winner = WINNERS.into_iter().find(|&(_, result)| Some(result) == game.result);
    words.extend(winner.map(|(mark, _)| mark.to_uppercase()));
    words.join(" ") + "\n"
}
