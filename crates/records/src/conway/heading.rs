//! The heading of a game of Sprouts: `9+ (Rings - Crosses, the event)`.

use crate::Transcript;
use crate::cursor::{Cursor, plain, tidy};

/// The most bytes between the parentheses.
const LONGEST: usize = 400;
/// Stands for a player whose name is not known.
const UNKNOWN: &str = "?";

#[derive(Clone)]
pub struct Heading<'a> {
    pub at: usize,
    pub spots: usize,
    /// The number, the sign and the surface, with no blanks.
    pub text: String,
    pub is_signed: bool,
    /// Whether it looks like a heading with no move after it, unlike the `9-` of `9-12`.
    pub stands_alone: bool,
    pub names: Option<&'a str>,
}

pub fn read<'a>(cursor: &mut Cursor<'a>) -> Option<Heading<'a>> {
    let (at, mut text) = (cursor.at, cursor.digits().filter(|digits| digits.len() <= 3)?);
    let (spots, is_tight) = (text.parse().ok()?, cursor.peek() != Some(' '));
    let sign = cursor.attempt(|cursor| cursor.spaces().take(|c| c == '+' || c == '-'));
    text.extend(sign);
    let genus = cursor.attempt(|cursor| cursor.eat("@").and_then(|()| cursor.number()));
    text.extend(genus.map(|genus| format!("@{genus}")));
    let stands_alone = is_tight && !cursor.peek().is_some_and(char::is_alphanumeric);
    let names = sign.and_then(|_| cursor.attempt(names));
    cursor.skip(|c| "*_:".contains(c));
    let is_signed = sign.is_some();
    Some(Heading { at, spots, text, is_signed, stands_alone: stands_alone && is_signed, names })
}

fn names<'a>(cursor: &mut Cursor<'a>) -> Option<&'a str> {
    cursor.skip(|c| "*_".contains(c));
    cursor.eat("(")?;
    let (start, mut depth) = (cursor.at, 0);
    while cursor.at - start < LONGEST {
        let end = cursor.at;
        match cursor.take(|_| true)? {
            '(' => depth += 1,
            ')' if depth == 0 => return Some(&cursor.text[start..end]),
            ')' => depth -= 1,
            _ => {}
        }
    }
    None
}

/// The text before and after the first place where a sign stands.
fn split_at_sign<'a>(text: &'a str, sign: &str) -> Option<(&'a str, &'a str)> {
    text.char_indices().find_map(|(at, _)| {
        let mut cursor = Cursor { text, at };
        sign.chars().try_for_each(|sign| cursor.take(|c| c == sign).map(drop))?;
        Some((&text[..at], cursor.rest()))
    })
}

/// The commas outside parentheses, with their offsets.
fn commas(text: &str) -> impl Iterator<Item = (usize, char)> {
    let mut depth = 0;
    text.char_indices().filter(move |&(_, c)| {
        depth += i32::from(plain(c) == '(') - i32::from(plain(c) == ')');
        plain(c) == ',' && depth == 0
    })
}

/// The two names and the event. The names are split at the least ambiguous separator that occurs.
fn split_names(text: &str) -> Option<([String; 2], String)> {
    let text = tidy(text);
    let signs = [" - ", " -- ", " vs. ", " vs ", " v. ", " v ", "*-", ",", "-", "/"];
    let (first, rest) = signs.into_iter().find_map(|sign| {
        // After two commas a sign is in the event.
        split_at_sign(&text, sign).filter(|(first, _)| commas(first).count() < 2)
    })?;
    // If the first name is written `Surname, Forename`, so is the second.
    let (second, event) = match commas(rest).nth(commas(first).count()) {
        Some((at, comma)) => (&rest[..at], &rest[at + comma.len_utf8()..]),
        None => (rest, ""),
    };
    let name = |name: &str| match name.trim_matches([' ', '*']) {
        UNKNOWN => String::new(),
        name => name.into(),
    };
    Some(([first, second].map(name), event.trim().into()))
}

pub fn name_players(text: &str, game: &mut Transcript) {
    let Some((names, event)) = split_names(text) else { return game.note_unread_text(text) };
    let kept = names.iter().chain([&event]).map(|kept| kept.matches('*').count()).sum();
    if text.matches('*').count() > kept {
        game.note_unread("the `*` beside a name");
    }
    (game.names, game.event) = (names, event);
}

/// The names and the event, in parentheses. Names that would not read back lose their punctuation,
/// and an event that would not is left out.
pub fn write_names(names: &[String; 2], event: &str) -> String {
    let join = |(names, event): (&[String; 2], &str)| {
        let [first, second] =
            names.each_ref().map(|name| if name.is_empty() { UNKNOWN } else { name });
        format!("({first} - {second}{}{event})", if event.is_empty() { "" } else { ", " })
    };
    let reads_back = |&(names, event): &(&[String; 2], &str)| {
        let text = join((names, event));
        let mut cursor = Cursor::new(&text);
        let back = self::names(&mut cursor).filter(|_| cursor.ends_text()).and_then(split_names);
        back.is_some_and(|back| (&back.0, &*back.1) == (names, event))
    };
    let bare = names.each_ref().map(|name| {
        let name = tidy(&name.replace(|c: char| !c.is_alphanumeric(), " "));
        name.chars().take(LONGEST / 10).collect()
    });
    let whole = [(names, event), (names, ""), (&bare, event)].into_iter().find(reads_back);
    join(whole.unwrap_or((&bare, "")))
}
