//! Solves the starts of Weeds and Point Set, plays Point Set against two simple players, and times
//! the three computers against their limits.
//!
//! `cargo bench -p napkin-sprouts --bench variants -- [starts | matches | overruns] [GAMES [MILLISECONDS]]`

use napkin_game::exact::Exact;
use napkin_game::opponent::Opponent;
use napkin_game::{Game, Limits};
use napkin_sprouts::{
    Brussels, BrusselsComputer, PointSet, PointSetComputer, Weeds, WeedsComputer,
};
use napkin_testkit::sparring::{Rival, Trial, history, level, worst_overrun};
use std::time::Duration;

/// A series of starts ends with the first that takes longer.
const PATIENCE: Duration = Duration::from_secs(8);

fn main() {
    let asks = |word| std::env::args().any(|argument| argument == word);
    let all = !["starts", "matches", "overruns"].into_iter().any(asks);
    if all || asks("starts") {
        series::<_, WeedsComputer>("Weeds", Weeds::new);
        for ration in 0..=2 {
            let start = |spots| Some(Weeds::new(spots)?.with_ration(ration));
            series::<_, WeedsComputer>(&format!("Weeds, ration {ration}"), start);
        }
        series::<_, PointSetComputer>("Point Set", PointSet::new);
    }
    if all || asks("overruns") {
        overruns::<_, WeedsComputer>("Weeds", Weeds::new);
        overruns::<_, PointSetComputer>("Point Set", PointSet::new);
        overruns::<_, BrusselsComputer>("Brussels Sprouts", Brussels::new);
    }
    if all || asks("matches") {
        let (trial, start) = (Trial::from_arguments(std::env::args()), PointSet::new(5).unwrap());
        for rival in [Rival::Random, Rival::Greedy] {
            let results = trial.run::<_, PointSetComputer>(&start, rival);
            println!("Point Set, 5 spots, against {rival:?}: {results}");
        }
    }
}

fn series<G: Game, S: Exact<G>>(name: &str, start: impl Fn(usize) -> Option<G>) {
    for game in (1..).map_while(start) {
        let mut limits = Limits::new().with_time(PATIENCE).with_memory(1 << 30);
        let Ok(value) = S::default().value(&game, &mut limits) else { return };
        let progress = limits.progress();
        println!("{name}, {game} {value}: {} nodes in {:.1?}", progress.nodes, progress.elapsed);
    }
}

/// The most that a computer runs over a short limit, in whole games of the sizes that are played.
fn overruns<G: Game, O: Opponent<G>>(name: &str, start: fn(usize) -> Option<G>) {
    let starts = [3, 7, 12, 30].into_iter().filter_map(start);
    let games = Vec::from_iter(starts.flat_map(|start| history::<G, O>(start, level(1))));
    let worst = worst_overrun(&mut O::default(), &games, Duration::from_millis(20));
    println!("{name}: at most {worst:.1?} over 20 ms, in {} positions", games.len());
}
