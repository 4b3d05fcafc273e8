//! The promises of the [`Game`] trait, checked over random games. For tests: a broken promise panics.

use napkin_game::{Game, InputError, Outcome, Player};

/// No game in the tests comes near this length, so one that passes it is stuck.
const LONGEST_GAME: usize = 5000;

/// Plays one seeded random game from `start`. `read` is the game's reader of positions.
pub fn check<G: Game>(start: &G, read: impl Fn(&str) -> Result<G, InputError>, seed: u64) {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut game = start.clone();
    for _ in 0..LONGEST_GAME {
        check_position_reads_back(&game, &read);
        let moves = game.moves();
        if game.to_move().is_none() {
            assert!(moves.is_empty(), "{game}: over, yet it has moves");
            return check_ending(&game);
        }
        assert_eq!(game.outcome(Player::A), None, "{game}: ended early");
        check_moves_read_back(&game, &moves);
        let mv = rng.choice(&moves).expect("the mover has a move");
        game = check_play(&game, mv);
        check_stale_move(&game, rng.choice(&moves).unwrap_or(mv));
    }
    panic!("{start}: no end after {LONGEST_GAME} moves");
}

fn check_position_reads_back<G: Game>(game: &G, read: impl Fn(&str) -> Result<G, InputError>) {
    let text = game.to_string();
    assert!(!text.is_empty() && !text.contains('\n'), "{text:?}");
    let copy = read(&text).unwrap_or_else(|error| panic!("{text}: {error}"));
    assert_eq!(copy.to_string(), text);
    let names =
        |game: &G| -> Vec<String> { (game.moves().iter().map(|mv| game.write_move(mv))).collect() };
    assert_eq!(names(&copy), names(game), "{text}: the copy's moves differ");
}

fn check_moves_read_back<G: Game>(game: &G, moves: &[G::Move]) {
    for mv in moves {
        let name = game.write_move(mv);
        assert!(!name.is_empty() && !name.contains(char::is_whitespace));
        assert_eq!(game.read_move(&name).as_ref(), Ok(mv), "{game}: {name}");
    }
    for junk in ["", "?", "a1-", "999(", "é-é-é"] {
        assert!(game.read_move(junk).is_err(), "{game}: read {junk:?}");
    }
}

fn check_play<G: Game>(game: &G, mv: &G::Move) -> G {
    let mut after = game.clone();
    assert_eq!(after.play(mv), Ok(()), "{game}: {mv:?}");
    assert_ne!(after.to_string(), game.to_string());
    for player in (0..game.players()).map(Player) {
        assert!(G::SCORES_CAN_FALL || after.score(player) >= game.score(player), "{after}");
    }
    after
}

/// A move of the position before may or may not be legal now. If it is refused, nothing changes.
fn check_stale_move<G: Game>(game: &G, mv: &G::Move) {
    let mut copy = game.clone();
    if copy.play(mv).is_err() {
        assert_eq!(copy.to_string(), game.to_string());
    }
}

fn check_ending<G: Game>(game: &G) {
    let seats = || (0..game.players()).map(Player);
    let outcome = |player| game.outcome(player).expect("a finished game's outcome");
    let count = |wanted| seats().filter(|&player| outcome(player) == wanted).count();
    assert!(matches!((count(Outcome::Win), count(Outcome::Draw)), (1, 0) | (0, 2..)), "{game}");
    if let Some(best) = seats().filter_map(|player| game.score(player)).max() {
        for player in seats() {
            assert_eq!(outcome(player) > Outcome::Loss, game.score(player) == Some(best), "{game}");
        }
    }
}
