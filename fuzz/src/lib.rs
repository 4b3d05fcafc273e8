//! What must hold for any text: no reader panics, and a game that is read is written back the same.

use napkin_boxes::{Position, Setup};
use napkin_game::{Game, InputError};
use napkin_records::{Clues, Format, Size, Start, Transcript, Written, fields, read};
use napkin_sprouts::{Brussels, PointSet, Solver, Sprouts, Weeds};
use std::str::FromStr;

fn line(game: &Transcript) -> String {
    let moves = game.moves.iter().map(|mv| format!(" {}", mv.name));
    game.start.position() + &String::from_iter(moves)
}

pub fn record(text: &str, formats: &[Option<Format>]) {
    for (&from, size) in
        formats.iter().flat_map(|from| [(from, None), (from, Size::new(3, 4).ok())])
    {
        let Ok(Some(game)) = read(text, Clues { from, size, ..Clues::default() }) else {
            continue;
        };
        assert!(game.moves.iter().all(|mv| text.get(mv.span.clone()).is_some()));
        match game.start {
            Start::Spots(_) if size.is_some() => {}
            Start::Spots(_) => spots(&game),
            _ => _ = boxes(game),
        }
    }
}

fn spots(game: &Transcript) {
    fn replay<G: FromStr<Err = InputError> + Game>(line: &str) -> bool {
        let Ok(written) = line.parse().map(|game: G| game.to_string()) else { return false };
        assert_eq!(written.parse::<G>().unwrap().to_string(), written);
        true
    }
    let line = line(game);
    let games = [replay::<Sprouts>, replay::<Weeds>, replay::<PointSet>, replay::<Brussels>];
    // The program writes a game's own heading, which always has a sign.
    let is_signed = game.start.position().contains(['+', '-']);
    if games.map(|replay| replay(&line)).contains(&true) && is_signed {
        round_trip(game, Format::Conway, None);
    }
}

fn boxes(mut game: Transcript) -> Option<()> {
    let mut board = Position::read_boxes(&game.start.position(), &Setup::default()).ok()?;
    let Start::Board(size) = game.start else { return None };
    for mv in &mut game.moves {
        mv.mover = Some(board.to_move()?.0);
        board.play(&board.read_move(&mv.name).ok()?).unwrap();
    }
    for format in [Format::LittleGolem, Format::Dabble, Format::Ksquares, Format::Contest] {
        round_trip(&game, format, None);
    }
    round_trip(&game, Format::Openspiel, Some(size));
    Some(())
}

fn round_trip(game: &Transcript, format: Format, size: Option<Size>) {
    // The program cuts these short, and no format promises to hold more.
    if game.names.iter().chain([&game.event, &game.date]).any(|text| text.chars().count() > 200) {
        return;
    }
    let Written { text, lost } = format.write(game, false).unwrap();
    let needs_format = size.is_some() || lost.iter().any(|what| what.contains("--from"));
    let from = needs_format.then_some(format);
    let back = read(&text, Clues { from, size, ..Clues::default() }).unwrap();
    assert_eq!(back.as_ref().map(line), Some(line(game)), "{text}");
}

/// napkin's own records and links, and its bare lists of lines.
pub fn saved(text: &str) {
    let lines = text.split('\n').count();
    match fields::find(text) {
        Some(Ok(fields)) => assert!(fields.iter().all(|field| field.place.line <= lines)),
        Some(Err(error)) => assert!(error.place().line <= lines),
        None => record(text, &[Some(Format::Napkin)]),
    }
}

/// Diagrams and one-line positions.
pub fn board(text: &str) {
    let read = |text: &str| Position::read_boxes(text, &Setup::default());
    let Ok(position) = read(text) else { return };
    let back = read(&position.diagram().unwrap()).unwrap();
    assert_eq!(back.to_string(), position.to_string());
}

pub fn position_string(text: &str) {
    let Ok(position) = text.parse::<napkin_sprouts::Position>() else { return };
    let back: napkin_sprouts::Position = position.to_string().parse().unwrap();
    assert_eq!(back.lives(), position.lives());
    if let Ok(game) = position.set_up(12) {
        let mut solver = Solver::new();
        assert_eq!(solver.reduce(&game.position()).lives(), solver.reduce(&position).lives());
    }
}
