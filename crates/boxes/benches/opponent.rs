//! Measures the computer's strength and punctuality. docs/playing/opponents.md has the figures.
//!
//! Arguments choose among the parts `levels`, `perfect`, `nimstring` and `times`. With none, all of
//! them run.

use napkin_boxes::{Computer, Position, Rim, Setup, Solver};
use napkin_game::opponent::{Level, Opponent};
use napkin_game::{Game, InputError, Limits};
use napkin_testkit::sparring::{
    Contestant, brisk_limits, by_turns, contest, history, level, party, usual_limits, worst_overrun,
};
use std::error::Error;
use std::time::Duration;

fn main() -> Result<(), Box<dyn Error>> {
    let parts: Vec<_> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    let wants = |part: &str| parts.is_empty() || parts.iter().any(|word| word == part);
    let (five, seven) = (boxes("5x5", Rim::Plain)?, boxes("7x7", Rim::Plain)?);
    for (number, games) in
        [(2, 1000), (3, 1000), (4, 200), (5, 200)].into_iter().filter(|_| wants("levels"))
    {
        println!(
            "5x5: {}",
            contest::<_, Computer>(&five, [number, number - 1], games, brisk_limits)
        );
        println!(
            "7x7: {}",
            contest::<_, Computer>(&seven, [number, number - 1], games / 4, brisk_limits)
        );
    }
    if let Some(three) = five.clone().with_players(3).filter(|_| wants("levels")) {
        println!("5x5, three players: {}", party::<_, Computer>(&three, 60));
    }
    for undrawn in [40, 42].into_iter().filter(|_| wants("perfect")) {
        perfect(&five, undrawn)?;
    }
    if wants("nimstring") {
        let top = || Contestant::<Computer>::new(Level::TOP, brisk_limits);
        let mut rival = top().with(Computer::without_nimstring());
        let score = top().meet(&mut rival, &seven, by_turns(100, 2));
        println!("7x7: with Nimstring values, level 5 wins {score} against itself without");
    }
    if wants("times") {
        times()?;
    }
    Ok(())
}

/// The top level plays itself briskly down to so many undrawn lines. Two that know nothing yet play
/// on with two seconds a turn, and another solver judges each of their lines.
fn perfect(start: &Position, undrawn: usize) -> Result<(), Box<dyn Error>> {
    const GAMES: usize = 100;
    let (mut rng, mut perfect, mut thrown) = (fastrand::Rng::with_seed(1), 0, 0);
    for _ in 0..GAMES {
        let (mut game, mut opener) = (start.clone(), Computer::default());
        while game.moves().len() > undrawn {
            let turn = opener.turn(&game, Level::TOP, rng.u64(..), &mut brisk_limits());
            turn.iter().take(game.moves().len() - undrawn).try_for_each(|line| game.play(line))?;
        }
        let (mut players, mut judge) = (<[Computer; 2]>::default(), Solver::new());
        let (mut errs, mut throws, untimed) = (false, false, &mut Limits::new());
        while let Some(mover) = game.to_move() {
            let limits = &mut usual_limits().with_time(Duration::from_secs(2));
            for line in players[mover.index()].turn(&game, Level::TOP, rng.u64(..), limits) {
                let best = judge.value(&game, untimed)?;
                let own = judge.line_value(&game, line, untimed)?.ok_or("an illegal line")?;
                if own != best {
                    println!("{game}: {} gets {own} of {best}", game.write_move(&line));
                }
                errs |= own != best;
                throws |= game.outcome_with(own) != game.outcome_with(best);
                game.play(&line)?;
            }
        }
        perfect += usize::from(!errs);
        thrown += usize::from(throws);
    }
    println!("5x5 from {undrawn} undrawn lines: {perfect} of {GAMES} games are perfect");
    println!("In {thrown} of the others a win was thrown away");
    Ok(())
}

fn boxes(size: &str, rim: Rim) -> Result<Position, InputError> {
    let mut setup = Setup::default();
    setup.rim = rim;
    Position::read_boxes(size, &setup)
}

fn coins(count: usize, strings: impl FnMut(usize) -> String) -> Result<Position, InputError> {
    Position::read_coins(&String::from_iter((0..count).map(strings)))
}

/// How late answers come, over whole games on the largest boards and on awkward graphs.
fn times() -> Result<(), InputError> {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut computer = Computer::default();
    for (name, start) in [
        ("5x5", boxes("5x5", Rim::Plain)?),
        ("20x20", boxes("20x20", Rim::Plain)?),
        ("20x20 Swedish", boxes("20x20", Rim::Swedish)?),
        ("20x20 Icelandic", boxes("20x20", Rim::Icelandic)?),
        ("20x20 torus", boxes("20x20", Rim::Torus)?),
        ("20 rows of triangles", Position::read_triangles("20", &Setup::default())?),
        (
            "1,000 random strings",
            coins(1000, |_| format!("{}-{} ", rng.u16(..600), rng.u16(..600)))?,
        ),
        ("1,000 strings on 2 coins", coins(500, |_| "a-b a-ground ".into())?),
        ("499 open chains", coins(499, |n| format!("a{n}-b{n} b{n}-{} ", n % 7))?),
        ("a chain of 999", coins(1000, |n| format!("{n}-{} ", n + 1))?),
    ] {
        let games = history::<_, Computer>(start, level(3));
        let overruns = [(20, 60), (1700, 4)].map(|(millis, samples)| {
            let games = games.iter().step_by(games.len().div_ceil(samples)).cloned();
            worst_overrun(&mut computer, &Vec::from_iter(games), Duration::from_millis(millis))
        });
        println!("{name}: late by at most {overruns:.0?} with 20 ms and 1.7 s");
    }
    Ok(())
}
