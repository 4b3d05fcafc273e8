use super::*;
use crate::nimstring::tests::brute_force;
use crate::{Position, Rim, Setup};
use fastrand::Rng;
use napkin_game::Game;

#[test]
fn winners_are_those_of_a_brute_force() {
    const STRINGS: usize = 19;
    let (mut rng, mut nimstring, limits) =
        (Rng::with_seed(1), Control::default(), &mut Limits::new());
    let mut seen = [0; 2];
    let boards =
        [("3x3", Rim::Plain), ("3x4", Rim::Plain), ("4x4", Rim::Swedish), ("3x5", Rim::Icelandic)];
    for (size, rim) in boards.into_iter().cycle().take(24) {
        let mut start = Position::read_boxes(size, &Setup { rim, ..Setup::default() }).unwrap();
        while start.undrawn().count() > STRINGS {
            let safe = Vec::from_iter(Graph::new(&start).safe_lines());
            start.play(&rng.choice(safe).or(rng.choice(start.moves())).unwrap()).unwrap();
        }
        let (wins, strings) = (brute_force(&start, 0), Vec::from_iter(start.undrawn()));
        let mover_wins = |graph: &Graph| {
            let bit = |(at, &line)| usize::from(graph.has(line)) << at;
            wins[strings.iter().enumerate().map(bit).sum::<usize>()]
        };
        for _ in 0..20 {
            let mut state = State::new(&start).settled();
            while !state.graph.is_empty() {
                let mut lines = state.candidates(u16::MAX);
                let next = state.after(lines[rng.usize(..lines.len())]);
                let winner =
                    nimstring.winner(&state, &mut lines, limits).map(|line| state.after(line));
                // Free captures go by the score, which at the very end takes what Nimstring
                // declines.
                if let Some(after) = winner.as_ref().filter(|after| !after.graph.is_empty()) {
                    assert_eq!(mover_wins(&after.graph), after.mover == state.mover, "{start}");
                }
                if state.choice.is_none() {
                    let is_won = mover_wins(&state.graph);
                    assert_eq!(nimstring.0.is_lost(&state.graph, limits), Ok(!is_won), "{start}");
                    assert!(winner.is_some() || !is_won, "{start}");
                    seen[usize::from(is_won)] += 1;
                }
                state = next;
            }
        }
    }
    assert!(seen.iter().all(|&count| count > 300), "{seen:?}");
}
