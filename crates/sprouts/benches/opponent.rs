//! Measures the computer's strength and punctuality. docs/playing/opponents.md has the figures.
//!
//! Arguments choose among the parts `levels`, `wins` and `times`. With none, all of them run.

use napkin_game::opponent::Level;
use napkin_game::{Game, InputError, Outcome, Player};
use napkin_sprouts::{Computer, Sprouts};
use napkin_testkit::sparring::{self, Contestant, level, usual_limits, worst_overrun};
use std::error::Error;
use std::time::Duration;

fn main() -> Result<(), Box<dyn Error>> {
    let parts: Vec<_> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    let wants = |part: &str| parts.is_empty() || parts.iter().any(|word| word == part);
    for spots in ["4", "6", "9"].into_iter().filter(|_| wants("levels")) {
        for (number, games) in [(2, 1000), (3, 1000), (4, 200), (5, 200)] {
            let result = sparring::rung::<Sprouts, Computer>(&spots.parse()?, number, games);
            println!("{spots} spots: {result}");
        }
    }
    if let Some(three) = "6".parse::<Sprouts>()?.with_players(3).filter(|_| wants("levels")) {
        println!("6 spots, three players: {}", sparring::party::<_, Computer>(&three, 150));
    }
    if wants("wins") {
        (1..=20).try_for_each(wins)?;
    }
    if wants("times") {
        times()?;
    }
    Ok(())
}

/// The top level from the winning side, knowing nothing at the start of a game. It meets every level,
/// a rival who picks any move at all, and one who draws loops to make the moves as many as can be.
fn wins(spots: usize) -> Result<(), Box<dyn Error>> {
    const RIVALS: [u8; 8] = [1, 2, 3, 4, 5, ANY, ANY, LOOPS];
    const ANY: u8 = 6;
    const LOOPS: u8 = 7;
    let seat = if spots % 6 >= 3 { Player::A } else { Player::B };
    let (mut rng, mut wins) = (fastrand::Rng::with_seed(spots as u64), 0);
    let mut top = Contestant::<Computer>::new(Level::TOP, usual_limits);
    for style in RIVALS {
        let mut game: Sprouts = spots.to_string().parse()?;
        let mut rival =
            Level::new(style).map(|level| Contestant::<Computer>::new(level, usual_limits));
        top.forget();
        for new in spots + 1.. {
            match (game.to_move(), &mut rival) {
                (None, _) => break,
                (Some(mover), _) if mover == seat => top.play(&mut game),
                (_, Some(rival)) => rival.play(&mut game),
                (_, None) => {
                    let mut loops = (1..=spots)
                        .filter_map(|spot| game.read_move(&format!("{spot}({new}){spot}")).ok());
                    let mv = loops
                        .next()
                        .filter(|_| style == LOOPS)
                        .or_else(|| rng.choice(game.moves()));
                    game.play(&mv.ok_or("no move")?)?;
                }
            }
        }
        wins += usize::from(game.outcome(seat) == Some(Outcome::Win));
    }
    println!("{spots} spots: wins {wins} of {}, slowest turn {:.0?}", RIVALS.len(), top.slowest);
    Ok(())
}

/// How late answers come, over whole games of many spots, some of which begin with loops.
fn times() -> Result<(), InputError> {
    let mut computer = Computer::default();
    for (spots, loops) in [(11, 11), (13, 13), (20, 0), (23, 8), (30, 0), (30, 30)] {
        let moves = (1..=loops).map(|spot| format!(" {spot}({}){spot}", spot + spots));
        let start: Sprouts = format!("{spots}+{}", String::from_iter(moves)).parse()?;
        let games = sparring::history::<_, Computer>(start, level(1));
        let overruns = [(20, 60), (1700, 5)].map(|(millis, samples)| {
            let time = Duration::from_millis(millis);
            let games =
                Vec::from_iter(games.iter().step_by(games.len().div_ceil(samples)).cloned());
            let lands = games.iter().map(|game| {
                let mut limits = usual_limits().with_time(time);
                computer.lands(game, &mut limits);
                limits.progress().elapsed.saturating_sub(time)
            });
            lands.max().unwrap_or_default().max(worst_overrun(&mut computer, &games, time))
        });
        println!(
            "{spots} spots, {loops} loops: late by at most {overruns:.0?} with 20 ms and 1.7 s"
        );
    }
    Ok(())
}
