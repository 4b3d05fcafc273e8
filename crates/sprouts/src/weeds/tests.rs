//! Tests of the reduced positions and their graph, which the public interface does not show.

use super::ReducedPosition;
use super::graph::{Graph, Verdict};
use crate::topology::Planar;
use crate::{Ending, Weeds};
use foldhash::HashMap;
use napkin_game::{Game, Limits};
use std::collections::{BTreeMap, BTreeSet};

fn start(spots: usize) -> ReducedPosition {
    ReducedPosition::of(Weeds::new(spots).unwrap().map())
}

fn options(position: &ReducedPosition) -> BTreeSet<ReducedPosition> {
    let mut options = BTreeSet::new();
    for spots in 0..=2 {
        position
            .each_option(spots, |option| {
                options.insert(option);
                Ok(())
            })
            .unwrap();
    }
    options
}

#[test]
fn a_reduced_position_has_the_options_of_its_game_in_the_same_spelling() {
    let mut rng = fastrand::Rng::with_seed(1);
    for spots in [2, 3, 4, 5, 6] {
        let mut game = Weeds::new(spots).unwrap();
        while let Some(mv) = rng.choice(game.moves()) {
            let played = game.moves().into_iter().map(|mv| {
                let mut after = game.clone();
                after.play(&mv).unwrap();
                ReducedPosition::of(after.map())
            });
            assert_eq!(options(&ReducedPosition::of(game.map())), played.collect(), "{game}");
            game.play(&mv).unwrap();
        }
    }
}

#[test]
fn every_verdict_from_two_spots_is_that_of_the_whole_graph_solved_backwards() {
    let (mut whole, mut queue) = (BTreeMap::new(), vec![start(2)]);
    while let Some(position) = queue.pop() {
        whole.entry(position).or_insert_with_key(|position| {
            queue.extend(options(position));
            options(position)
        });
    }
    // After k rounds, the positions that are decided within k moves have 1 or −1.
    let mut values: BTreeMap<_, i32> = whole.keys().map(|position| (position, 0)).collect();
    loop {
        let best = |options: &BTreeSet<ReducedPosition>| {
            options.iter().map(|next| -values[next]).max().unwrap_or(-1)
        };
        let next = whole.iter().map(|(position, options)| (position, best(options))).collect();
        if std::mem::replace(&mut values, next) == values {
            break;
        }
    }
    assert!(BTreeSet::from_iter(values.values()).len() == 3 && values.len() > 300);
    let mut warm = Graph::default();
    for (position, value) in values {
        for graph in [&mut Graph::default(), &mut warm] {
            let node = graph.node(position, [None; 2]);
            assert_eq!(graph.solve(node, &mut Limits::new()).unwrap().value(), value);
        }
    }
}

#[test]
fn a_result_cannot_avoid_the_positions_that_it_passes_through() {
    let mut graph = Graph::default();
    let root = graph.node(&start(4), [Some(0); 2]);
    assert!(matches!(graph.solve(root, &mut Limits::new()), Ok(Verdict::Loss(_))));
    let [on_the_way, elsewhere] =
        [options(&start(4)).iter().min_by_key(|next| next.half_lives()).unwrap(), &start(5)]
            .map(|position| graph.node(position, [Some(0); 2]));
    let end = graph.node(&ReducedPosition(Vec::new()), [Some(0); 2]);
    let avoids = |barred| graph.avoids(root, &[barred], &mut HashMap::default());
    assert_eq!([on_the_way, end, elsewhere].map(avoids), [false, false, true]);
}

#[test]
fn a_position_draws_the_game_when_it_arises_for_the_third_time() {
    let (mut rng, mut draws) = (fastrand::Rng::with_seed(1), 0);
    for _ in 0..50 {
        let (mut game, mut seen) = (Weeds::new(1).unwrap(), vec![start(1)]);
        let two_spots = |game: &Weeds| game.moves().into_iter().filter(|mv| mv.line().spots == 2);
        while let Some(mv) = rng.choice(Vec::from_iter(two_spots(&game))) {
            game.play(&mv).unwrap();
            seen.push(ReducedPosition::of(game.map()));
            let times = seen.iter().filter(|&earlier| Some(earlier) == seen.last()).count();
            assert_eq!(game.ending() == Some(Ending::Repetition), times == 3, "{game}");
            draws += usize::from(times == 3);
        }
    }
    assert!(draws > 0);
}
