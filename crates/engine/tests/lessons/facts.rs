//! The facts that a lesson may state about a position, worked out by the games' own solvers.

use super::{judge, played};
use napkin_boxes::{NimValue, NimstringSolver, Position, Setup};
use napkin_engine::{Budget, Goal, Measure, Session};
use napkin_game::{Game, Limits, Outcome, Player};
use napkin_sprouts::topology::{Planar, Spot};
use napkin_sprouts::{Brussels, Sprouts, survivors};

fn board(session: &dyn Session) -> Position {
    match &*session.record().game {
        "coins" => Position::read_coins(&session.position()).unwrap(),
        _ => Position::read_boxes(&session.position(), &Setup::default()).unwrap(),
    }
}

fn names(game: &impl Game) -> Vec<String> {
    game.moves().iter().map(|mv| game.write_move(mv)).collect()
}

pub fn moves(session: &dyn Session) -> Vec<String> {
    match &*session.record().game {
        "sprouts" => names(&session.position().parse::<Sprouts>().unwrap()),
        "brussels" => names(&session.position().parse::<Brussels>().unwrap()),
        _ => names(&board(session)),
    }
}

/// By what has happened, with no search.
pub fn is_met(end: &dyn Session, learner: Player, Goal { measure, target }: Goal) -> bool {
    let [own, other] =
        [learner, learner.next(2)].map(|player| end.score(player).unwrap_or(0) as i32);
    let length = end.record().moves.len() as i32;
    match measure {
        Measure::Margin if end.score(learner).is_some() => own - other >= target,
        Measure::Margin => end.outcome(learner) == Some(Outcome::Win),
        Measure::Nimstring => end.turns().last().unwrap().player != learner.0,
        Measure::Taken => own >= target,
        Measure::Given => other <= target,
        Measure::Longest => length >= target,
        Measure::Shortest => length <= target,
        Measure::Survivors => 3 * end.record().start.parse::<i32>().unwrap() - length >= target,
    }
}

/// `learner` is whom a margin is for.
pub fn find(
    name: &str,
    session: &dyn Session,
    learner: Option<Player>,
    goal: Option<Goal>,
    budget: &Budget,
) -> i32 {
    let passes = |name: &String| judge(session.record(), name, goal.unwrap(), budget).holds;
    let count = |names: Vec<String>| names.len() as i32;
    let sign = if session.to_move() == learner { 1 } else { -1 };
    match (name, &*session.record().game) {
        ("passing", _) => count(moves(session).into_iter().filter(passes).collect()),
        ("safe_passing", _) => count(safe_lines(session).into_iter().filter(passes).collect()),
        ("safe_lines", _) => count(safe_lines(session)),
        ("legal_moves", _) => count(moves(session)),
        ("moves", _) => session.record().moves.len() as i32,
        ("length", "brussels") => only_length(&session.position().parse::<Brussels>().unwrap()),
        ("margin", "sprouts") => sign * of_sprouts(name, &session.position().parse().unwrap()),
        ("margin", _) => sign * of_board(name, &board(session)),
        (_, "sprouts") => of_sprouts(name, &session.position().parse().unwrap()),
        _ => of_board(name, &board(session)),
    }
}

fn safe_lines(session: &dyn Session) -> Vec<String> {
    let is_safe =
        |name: &String| board(&*played(session.record(), [&**name])).long_chains().is_some();
    moves(session).into_iter().filter(is_safe).collect()
}

/// The length of a hundred random games, which must all have the same.
fn only_length(start: &Brussels) -> i32 {
    let length = |seed| {
        let (mut game, mut rng) = (start.clone(), fastrand::Rng::with_seed(seed));
        std::iter::from_fn(|| game.play(&rng.choice(game.moves())?).ok()).count() as i32
    };
    assert!((1..100).all(|seed| length(seed) == length(0)));
    length(0)
}

fn of_board(name: &str, game: &Position) -> i32 {
    let (chains, limits) = (game.chains(), &mut Limits::new());
    let lengths = chains.iter().map(|chain| chain.cells.len());
    match name {
        "margin" => {
            let [own, other] = game.standing().unwrap().map(|score| score as i32);
            own - other + napkin_boxes::Solver::new().value(game, limits).unwrap()
        }
        "nimstring" => match NimstringSolver::default().value(game, limits).unwrap() {
            NimValue::Nimber(nimber) => nimber as i32,
            NimValue::Loony => -1,
        },
        "dots" => game.picture(|_| None).unwrap().matches('+').count() as i32,
        "longest_chain" => lengths.max().unwrap() as i32,
        "shortest_chain" => lengths.min().unwrap() as i32,
        "loops" => chains.iter().filter(|chain| chain.is_loop).count() as i32,
        "long_chains" => game.long_chains().unwrap().count as i32,
        "wanted_chains" => 1 + i32::from(game.long_chains().unwrap().mover_wants_even),
        _ => panic!("a board has no fact {name}"),
    }
}

fn of_sprouts(name: &str, game: &Sprouts) -> i32 {
    let (map, limits) = (game.map(), &mut Limits::new());
    let bounds = survivors::game_bounds(game, limits).whole;
    let nimber = napkin_sprouts::Solver::new().nimber(&game.position(), limits).unwrap().0;
    assert!(bounds.is_exact);
    (match name {
        "margin" => return if nimber > 0 { 1 } else { -1 },
        "nimber" => nimber as usize,
        "lives" => (0..map.spots()).map(|spot| usize::from(map.lives(spot as Spot))).sum(),
        "spots" => map.spots(),
        "lines" => map.edges(),
        "regions" => map.regions().len(),
        "lands" => napkin_sprouts::Computer::default().lands(game, limits).len(),
        "survivors" => bounds.at_least,
        // 1 for an odd number and 2 for an even one. The mover wants an odd number of further moves.
        "wanted_survivors" => 1 + (3 * map.start() - map.history().len()) % 2,
        "longest" => 3 * map.start() - bounds.at_least,
        "shortest" => 3 * map.start() - bounds.at_most,
        _ => panic!("Sprouts has no fact {name}"),
    }) as i32
}
