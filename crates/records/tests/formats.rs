//! Each format against games spelled out here, then against itself on random and on damaged games.

use fastrand::Rng;
use napkin_boxes::{Position, Setup};
use napkin_game::{Game, Outcome, Player};
use napkin_records::{Clues, Format, Move, Size, Start, Transcript, read};
use napkin_sprouts::Sprouts;

/// Three rows of four boxes: the box at the bottom right is taken, and its taker moves again.
const LINES: &str = "d4-e4 e3-e4 d3-e3 d3-d4 b1-b2";
const BOARDS: [(Format, &str); 6] = [
    (Format::LittleGolem, "[Size \"3x4\"]\n;b[hdd];r[vce];b[hcd];r[vcdvab]\n"),
    (
        Format::Dabble,
        "5, 4\n(4, 3) - (4, 4)\n(4, 3) - (5, 3)\n(4, 2) - (4, 3)\n(3, 3) - (4, 3)\n(1, 1) - (2, 1)\n",
    ),
    (
        Format::Ksquares,
        "4,3\n(3, 3) - (4, 3)\n(4, 2) - (4, 3)\n(3, 2) - (4, 2)\n(3, 2) - (3, 3)\n(1, 0) - (1, 1)\n",
    ),
    (
        Format::Contest,
        r#"{"R": "", "Size": "3x4", "game": [{"piece": "r(d1,h)"}, {"piece": "b(e1,v)"},
        {"piece": "r(d2,h)"}, {"piece": "b(d1,v)"}, {"piece": "b(b3,v)"}]}"#,
    ),
    (Format::Openspiel, "15 30 11 29 17\n"),
    (Format::Napkin, LINES),
];
const SPROUTS: &str = "12- (Rings - Crosses) 1(13)1[2-5,7] 10(14)11 !14(15@3)12! 2(16)3 II";

fn size(text: &str) -> Option<Size> {
    Size::read(text, false).ok()
}

fn open(text: &str, size: Option<Size>) -> Transcript {
    let game = read(text, Clues { size, ..Clues::default() });
    game.unwrap_or_else(|error| panic!("{text}\n{error}")).unwrap_or_else(|| panic!("{text}"))
}

fn line(game: &Transcript) -> String {
    let moves = game.moves.iter().map(|mv| format!(" {}", mv.name));
    game.start.position() + &String::from_iter(moves)
}

fn refusal(text: &str) -> String {
    read(text, Clues::default()).map(|game| game.as_ref().map(line)).unwrap_err().to_string()
}

#[test]
fn every_format_has_its_own_coordinates() {
    for (format, text) in BOARDS {
        for from in [None, Some(format)] {
            let clues = Clues { from, size: size("3x4"), ..Clues::default() };
            assert_eq!(
                line(&read(text, clues).unwrap().unwrap()),
                format!("3x4 {LINES}"),
                "{text}"
            );
        }
    }
    let movers = |text| Vec::from_iter(open(text, None).moves.iter().flat_map(|mv| mv.mover));
    assert_eq!([BOARDS[0].1, BOARDS[3].1].map(movers), [[0, 1, 0, 1, 1]; 2]);

    let game = open(BOARDS[0].1, None);
    for (format, text) in [0, 1, 2, 4].map(|index| BOARDS[index]) {
        assert_eq!(format.write(&game, false).unwrap().text, text);
    }
}

#[test]
fn the_other_spellings_of_a_format_are_read() {
    for text in [
        "[quote \"Rings\" wrote]\n[Size \"5\"];b[haa];r[vaa]",
        "(;FF[4]SZ[5]PB[Rings]PW[Crosses];b[haa];r[vaa])",
        r#""game":[{"piece":"r(a6,h)"},{"piece":"b(a5,v)"}]"#,
        "{“game”: [{“piece”: “r（a6，h）”}, {“piece”: “b(a5,v)”}]}",
        "5,5 # a comment\n# another\n(1, 0) - (0, 0) # reversed\n(0,1)-(0,0)",
        "[Meta]\nVersion: 1\n\n[Game]\ndots_and_boxes(num_cols=5,num_rows=5)\n[State]\n0\n30\n",
        "dots_and_boxes(num_rows=5,num_cols=5)\nhistory = [0, 30]",
        "dots_and_boxes(num_rows=5,num_cols=5)\n['P1(h,0,0)', 'P2(v,0,0)']",
    ] {
        assert_eq!(line(&open(text, None)), "5x5 a1-b1 a1-a2", "{text}");
    }
    assert_eq!(line(&open("100000100000", None)), "2x2:100000100000");
    assert_eq!(line(&open("1010110", size("1x2"))), "1x2:1010110");
}

#[test]
fn a_guess_between_the_dialects_is_said() {
    for (text, expected, note) in [
        ("3, 3\n(1, 1) - (2, 1)", "2x2 b1-b2", "read as Dabble's"),
        ("3,3\n(1, 1) - (2, 1)", "3x3 b2-c2", "read as KSquares'"),
        (
            "3, 3\n(1, 1) - (2, 1)\n(0, 0) - (1, 0)",
            "3x3 b2-c2 a1-b1",
            "move 2 is no line in Dabble's",
        ),
        ("3, 3\n(3, 1) - (3, 2)", "3x3 d2-d3", "move 1 is no line in Dabble's"),
    ] {
        let game = open(text, None);
        assert_eq!(line(&game), expected);
        assert!(game.notes[0].to_string().contains(note), "{:?}", game.notes);
    }
    assert!(open(BOARDS[2].1, None).notes.is_empty());
}

#[test]
fn a_name_a_rim_line_and_a_long_game_outrank_the_spacing() {
    let named = |text: &str, file| {
        read(text, Clues { file: Some(file), ..Clues::default() }).map(Option::unwrap)
    };
    let short = "\n(1, 1) - (2, 1)";
    let rim = "\n(0, 0) - (1, 0)";
    let long = String::from_iter(
        (1..4).flat_map(|x| (0..4).map(move |y| format!("\n({x}, {y}) - ({x}, {})", y + 1))),
    );
    for header in ["4,4", "4, 4"] {
        for (moves, file, size) in [
            (short, "game.Dabble.dbl", "3x3"),
            (short, "game.ksquares.dbl", "4x4"),
            (rim, "game.dbl", "4x4"),
            (&long, "game.dbl", "3x3"),
        ] {
            assert_eq!(named(&format!("{header}{moves}"), file).unwrap().start.position(), size);
        }
        for (moves, file) in [(rim, "game.dabble.dbl"), (&long, "game.ksquares.dbl")] {
            let error = named(&format!("{header}{moves}"), file).unwrap_err().to_string();
            let parts = ["Dabble's .dbl on 3x3", "KSquares' .dbl on 4x4", "--from"];
            assert!(parts.iter().all(|part| error.contains(part)), "{error}");
        }
    }
    let clues = Clues { from: Some(Format::Ksquares), ..Clues::default() };
    let mut inner = read(&format!("4,4{long}"), clues).unwrap().unwrap();
    inner.moves.iter_mut().for_each(|mv| mv.mover = Some(0));
    assert!(Format::Ksquares.write(&inner, false).unwrap().lost[0].contains("--from ksquares"));
}

#[test]
fn an_event_may_follow_the_names() {
    for (heading, names, event) in [
        (
            "Rings - Crosses*, Ladder of 2011, round 3",
            ["Rings", "Crosses"],
            "Ladder of 2011, round 3",
        ),
        ("Rings*-Crosses, Ladder", ["Rings", "Crosses"], "Ladder"),
        ("Rings, Crosses, Ladder 2010 - 2011", ["Rings", "Crosses"], "Ladder 2010 - 2011"),
        ("Ring, A. - Cross, B., Ladder", ["Ring, A.", "Cross, B."], "Ladder"),
    ] {
        let game = open(&format!("5+ ({heading}) 1(6)2"), None);
        let back = open(&Format::Conway.write(&game, false).unwrap().text, None);
        for game in [game, back] {
            assert_eq!((game.names, &*game.event), (names.map(Into::into), event));
        }
    }
}

#[test]
fn names_and_results_follow_whoever_moves_first() {
    for (text, result) in [
        ("[Size \"2\"][Blue \"Rings\"][Red \"Crosses\"];b[haa];r[resign]", Outcome::Win),
        ("[Size \"2\"][Red \"Rings\"][Blue \"Crosses\"];r[haa];b[resign]", Outcome::Win),
        ("[White \"Rings\"][Black \"Crosses\"][Size \"2\"][Result \"0–1\"];b[haa]", Outcome::Loss),
        (r#"{"R":"Crosses","B":"Rings","winner":"R","game":[{"piece":"b(a1,h)"}]}"#, Outcome::Loss),
        ("3+ (Rings*-Crosses) 1(4)2 I", Outcome::Win),
        ("**3+ (Rings vs. Crosses)** 1(4)2 ii (resigned)", Outcome::Loss),
    ] {
        let game = open(text, None);
        assert_eq!((game.names, game.result), (["Rings", "Crosses"].map(Into::into), Some(result)));
        assert_ne!(game.moves[0].mover, Some(1));
    }
    assert_eq!(
        open(r#"[White "?"][Black "Crosses"][Size "2"];b[haa]"#, None).names,
        ["", "Crosses"]
    );
}

/// The same record, as editors, forums and mail programs leave it.
fn saved_by_people(text: &str) -> Vec<String> {
    let spaced = |sign: char| text.replace(sign, &format!(" {sign} "));
    vec![
        text.to_uppercase(),
        text.to_lowercase(),
        text.replace(' ', " \u{a0}\t"),
        text.replace(' ', "\n"),
        text.replace('\n', " "),
        text.replace('\n', "\n\n   "),
        format!("> {}", text.replace(' ', "\n> ")),
        text.replace('-', "\u{2013}"),
        text.replace('-', "\u{2212}"),
        spaced('('),
        spaced('['),
        spaced(']'),
        format!(
            "Re: [b]Game 3[/b] of 2-day match (round 2), 5x5 or 9+?\nPosted 2011-02-03\n\n{text}"
        ),
        format!("{text}\n\nI think that was lost early; any ideas?\n-- \nRings"),
    ]
}

#[test]
fn a_record_as_people_save_it_is_the_same_game() {
    let sprouts = open(SPROUTS, None);
    assert_eq!(line(&sprouts), "12- 1(13)1[2-5,7] 10(14)11 !14(15@3)12! 2(16)3");
    for text in saved_by_people(SPROUTS) {
        let game = open(&text, None);
        assert_eq!((line(&game), game.result), (line(&sprouts), Some(Outcome::Loss)), "{text}");
        assert_eq!(game.names.map(|name| name.to_lowercase()), ["rings", "crosses"], "{text}");
    }
    for (format, clean) in &BOARDS[..5] {
        let size = size("3x4").filter(|_| *format == Format::Openspiel);
        for text in saved_by_people(clean) {
            // That header's one space is all that marks the dialect.
            let text = text.replacen("5,\n", "5, ", usize::from(*format == Format::Dabble));
            assert_eq!(line(&open(&text, size)), format!("3x4 {LINES}"), "{text}");
        }
    }
}

#[test]
fn a_line_may_be_wrapped_inside_a_move() {
    let moves = "12- 1(13)1[2-5,7] 10(14)11 14(15@3)12[10] 2(16)3";
    for at in 4..moves.len() {
        let text = format!("{}\n{}", &moves[..at], &moves[at..]);
        assert_eq!(line(&open(&text, None)), moves, "{text}");
    }
    let turns = BOARDS[0].1;
    for at in turns.find(';').unwrap()..turns.len() {
        let text = format!("{}\n{}", &turns[..at], &turns[at..]);
        assert_eq!(line(&open(&text, None)), format!("3x4 {LINES}"), "{text}");
    }
}

#[test]
fn sprouts_moves_are_found_amid_commentary() {
    for (text, expected) in [
        ("3+ 1. 1(4)2, 2. 3(5)3 {a slip} 3. 1(6)2? [better late]", "3+ 1(4)2 3(5)3 1(6)2"),
        ("3- (A - B)\nA famous start.\n1(4)2\nNow it gets hard.\n3(5)3", "3- 1(4)2 3(5)3"),
        ("3+ 1(4)2\nI would have tried 1(4)1 here.", "3+ 1(4)2"),
        ("[code]3+ 1(4)1[2, 3][/code]", "3+ 1(4)1[2,3]"),
        ("3+@1 1(4)1~ 2(5)2[1!,3]", "3+@1 1(4)1~ 2(5)2[1!,3]"),
        ("2+ 1A(3)2b", "2+ 1a(3)2b"),
        ("2+ 1()2 1(3,4)2", "2+ 1()2 1(3,4)2"),
        ("Moves: 1(4)2 3(5)3", "3 1(4)2 3(5)3"),
        ("9+ (Rings - Crosses)", "9+"),
    ] {
        let game = open(text, None);
        assert_eq!((&*line(&game), game.result), (expected, None), "{text}");
    }
    assert!(open("3+ 1(4)2\nOr 1(4)1.", None).notes[0].to_string().contains("within sentences"));
}

#[test]
fn names_are_not_taken_for_moves() {
    for name in ["2 (0, 1)1", "1(2)1", "4+ 1(5)2"] {
        let game = open(&format!("3- (1 - {name})"), None);
        assert_eq!((line(&game), game.names), ("3-".into(), ["1".into(), name.into()]));
    }
}

#[test]
fn positions_are_not_taken_for_records() {
    for text in [
        "12",
        "3x4",
        "1x2:1010110:1-0",
        "0*4.A|0*4.A+0*3",
        "12+\n0*2",
        "1m(1)2m(1)+22",
        "12.AB.}AB.}]0.0.}]!",
        "0 1000 1000\n+-+ +\n|1|\n+-+ +",
        "a1-b1 b1-ground",
        "1-2 2-3 3-1",
    ] {
        assert!(read(text, Clues::default()).unwrap().is_none(), "{text}");
    }
}

#[test]
fn a_fault_has_its_place_its_move_and_its_text() {
    for (text, place, cause) in [
        ("3+ 1(4)2 3(5", "1, column 13: move 2: expected `)`", "`3(5`"),
        ("3+ 1(4)2\n  3[5)3", "2, column 3: move 2: expected a move", "`3[5)3`"),
        ("3+ 1(4)2 oops 3(5)3", "1, column 15: move 2", "in a remark"),
        ("3+ 1(4)2 I 3(5)3", "1, column 10: move 2", "`I`"),
        ("3+ 1(4)2 II\n3+ 1(4)1", "2, column 1", "a second game"),
        ("3+\n4+\n5+\n", "2, column 1", "a second game"),
        ("3-,\n3+", "2, column 1", "a second game"),
        ("3\n4+", "2, column 1", "a second game"),
        ("0*4.A|0*4.A\n3+", "2, column 1", "a second game"),
        ("3+ (A - B)\n4+ (C - D)", "2, column 1", "a second game"),
        ("[Size \"2\"]\n;b[haa];r[vca]", "2, column 11: move 2: a board of 2x2", "`vca`"),
        ("[Size \"2\"]\n;b[haa];r[xaa]", "2, column 11: move 2: expected", "`xaa`"),
        ("[Size \"2\"]\n;b[haa];g[vaa]", "2, column 8: move 2", "`;g[vaa]`"),
        ("[Size \"21\"]", "1, column 1", "1 to 20 boxes"),
        (";b[haa]", "1, column 1", "--size"),
        ("2,2\n(0, 0) - (1, 0)\n(0, 0) - (1, 1)", "3, column 1: move 2", "not neighbours"),
        ("2,2\n(0, 0) - (1, 0)\n(2, 2) - (3, 2)", "3, column 1: move 2", "`(2, 2) - (3, 2)`"),
        ("2,2\n(0, 0) - (1, 0)\n(1, 1) - (1", "3, column 1: move 2", "`(1, 1) - (1`"),
        ("(1, 1) - (1, 2)", "1, column 1", "--from"),
        (
            "{\"game\": [{\"piece\": \"r(a6,h)\"},\n{\"piece\": \"b(a6,v)\"}]}",
            "2, column 12: move 2",
            "`b(a6,v)`",
        ),
        ("{\"game\": [\n{\"piece\" \"r(a6,h)\"}]}", "2, column 10", "expected `:`"),
        ("0 30", "1, column 1", "--size"),
        ("a1-b1 a1-a2", "1, column 1", "--size"),
        ("dots_and_boxes()\n0 12", "2, column 3: move 2", "0 to 11 (written `12`)"),
        ("dots_and_boxes()\n0 -3", "2, column 3: move 2", "`-3`"),
    ] {
        let error = refusal(text);
        assert!(
            error.starts_with(&format!("line {place}")) && error.contains(cause),
            "{text}\n{error}"
        );
    }
}

/// A game that stops anywhere, with names that try each format's quoting.
fn random_game(mut game: impl Game, start: Start, rng: &mut Rng) -> (Transcript, bool) {
    let mut own = Transcript::new(start, 0);
    let length = rng.usize(..120);
    while let Some(mover) = game.to_move().filter(|_| own.moves.len() < length) {
        let mv = rng.choice(game.moves()).unwrap();
        own.moves.push(Move { name: game.write_move(&mv), mover: Some(mover.0), span: 0..0 });
        game.play(&mv).unwrap();
    }
    let names = ["", "Rings", "Jean-Luc (the 2nd)", "\"A\\B\"]", "红方", ";b[haa] 1(4)2"];
    own.names = [(); 2].map(|()| rng.choice(names).unwrap().into());
    let declared = rng.choice([None, Some(Outcome::Win), Some(Outcome::Loss)]).unwrap();
    own.result = game.outcome(Player::A).or(declared);
    (own, game.to_move().is_none())
}

#[test]
fn a_round_trip_keeps_the_game() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..300 {
        let sides = format!("{}x{}", rng.usize(1..7), rng.usize(1..7));
        let (board, size) =
            (Position::read_boxes(&sides, &Setup::default()).unwrap(), size(&sides));
        let boxes = random_game(board, Start::Board(size.unwrap()), &mut rng);
        let heading = format!("{}{}", rng.usize(1..6), rng.choice(['+', '-']).unwrap());
        let spots: Sprouts = heading.parse().unwrap();
        let sprouts = random_game(spots, Start::Spots(heading), &mut rng);

        let formats = BOARDS[..5].iter().map(|&(format, _)| (format, &boxes));
        for (format, (game, is_over)) in formats.chain([(Format::Conway, &sprouts)]) {
            let written = format.write(game, *is_over).unwrap();
            let is_bare = format == Format::Openspiel;
            let says = |what| written.lost.iter().any(|lost| lost.contains(what));
            let from = Some(format).filter(|_| is_bare && game.moves.is_empty() || says("--from"));
            let clues = Clues { from, size: size.filter(|_| is_bare), ..Clues::default() };
            let back = read(&written.text, clues).unwrap().unwrap();
            assert_eq!(line(&back), line(game), "{}", written.text);

            let has_players = !is_bare && !format.title().to_string().contains("dbl");
            if has_players {
                assert_eq!(
                    (&back.names, back.result),
                    (&game.names, game.result),
                    "{}",
                    written.text
                );
            }
            assert_eq!(says("names"), !has_players && game.names != ["", ""]);
            assert_eq!(says("winner"), !has_players && !is_over && game.result.is_some());
        }
    }
}

#[test]
fn damage_is_refused_at_a_place_in_the_text_or_read_as_some_game() {
    let mut rng = Rng::with_seed(2);
    let (mut opened, mut refused) = (0, 0);
    for clean in BOARDS.map(|(_, text)| text).into_iter().chain([SPROUTS]) {
        for _ in 0..1500 {
            let mut text = Vec::from_iter(clean.chars());
            for _ in 0..rng.usize(1..4) {
                let (at, new) = (
                    rng.usize(..text.len()),
                    rng.choice(Vec::from_iter("09az()[]\"\\,;\n–é".chars())),
                );
                text.splice(at..at + rng.usize(..2), new.filter(|_| rng.bool()));
            }
            let text = String::from_iter(text);
            match read(&text, Clues { size: size("3x4"), ..Clues::default() }) {
                Ok(None) => {}
                Ok(Some(game)) => {
                    assert!(game.moves.iter().all(|mv| text.get(mv.span.clone()).is_some()));
                    opened += 1;
                }
                Err(error) => {
                    assert!(error.place().line <= text.split('\n').count(), "{text}");
                    refused += 1;
                }
            }
        }
    }
    assert!(opened > 1000 && refused > 1000, "{opened} {refused}");
}
