//! Compares the end-game on tunnels with literal play on the board.

use super::*;
use crate::Lattice;
use crate::board::Board;
use crate::early::Jam;
use crate::key::Key;
use crate::monitor::Monitor;
use crate::torus::Torus;
use std::collections::{BTreeMap, HashSet};

struct Case {
    torus: Torus,
    key: Key,
}

impl Case {
    fn all() -> impl Iterator<Item = Self> {
        Lattice::ALL.iter().flat_map(|&lattice| {
            (0..60).map(move |seed| {
                let side = 2 + seed % if lattice == Lattice::Cubic { 4 } else { 9 };
                Self { torus: Torus { lattice, side }, key: Key::new(seed as u64) }
            })
        })
    }

    fn board(&self) -> Board {
        let mut board = self.torus.board();
        Jam::one_by_one(self.torus, self.key, |edge| assert_eq!(board.draw(edge), 0));
        board
    }

    fn network(&self) -> network::Network {
        trace(Jam::one_by_one(self.torus, self.key, drop), &Monitor::default()).unwrap()
    }

    fn endgame(&self, seed: u64) -> Endgame {
        let cells = Jam::one_by_one(self.torus, self.key, drop).cells();
        Endgame::new(self.network(), cells, Key::new(seed).rng())
    }
}

#[test]
fn the_cells_give_the_census_of_a_jam() {
    for case in Case::all() {
        let cells = Jam::one_by_one(case.torus, case.key, drop).cells();
        assert_eq!(cells.jammed(), case.board().census(case.torus.lattice.z()));
    }
}

#[test]
fn the_counts_of_tunnels_agree_with_opening_every_edge() {
    let mut kinds = HashSet::new();
    for case in Case::all() {
        let (mut board, mut literal, mut counted) =
            (case.board(), BTreeMap::new(), BTreeMap::new());
        for edge in Vec::from_iter(board.free_edges()) {
            let (cells, edges) = board.avalanche(edge);
            // Each cell needs an edge of its own to take it, unless the avalanche meets itself.
            *literal.entry((cells, edges.len() == cells)).or_insert(0) += 1;
        }
        for (kind, counts) in Tunnel::ALL.into_iter().zip(case.network().count_tunnels()) {
            for (cells, &edges) in counts.edges.iter().enumerate().filter(|(_, edges)| **edges > 0)
            {
                *counted.entry((cells, kind == Tunnel::Ring)).or_insert(0) += edges;
                kinds.insert(kind.name());
            }
        }
        assert_eq!(counted, literal, "{:?}", case.torus);
    }
    assert_eq!(kinds.len(), 4);
}

/// Whether some literal play from here gives these avalanches and passes through these censuses.
fn can_follow(
    board: &mut Board,
    z: usize,
    turns: &[(usize, crate::census::Census)],
    failed: &mut HashSet<Vec<usize>>,
) -> bool {
    let Some(((cells, census), rest)) = turns.split_first() else {
        return board.free_edges().next().is_none();
    };
    failed.insert(board.free_edges().collect())
        && board.choices().into_iter().any(|edge| {
            let mut next = board.clone();
            next.open(edge).0 == *cells
                && next.census(z) == *census
                && can_follow(&mut next, z, rest, failed)
        })
}

#[test]
fn every_end_game_is_one_that_the_rules_allow() {
    for case in Case::all().filter(|case| case.torus.edges() < 200) {
        let mut game = case.endgame(1);
        let turns = Vec::from_iter(std::iter::from_fn(|| {
            Some((game.next()?.cells as usize, game.cells.jammed()))
        }));
        let z = case.torus.lattice.z();
        assert!(can_follow(&mut case.board(), z, &turns, &mut HashSet::new()), "{:?}", case.torus);
    }
}

#[test]
fn a_game_lasts_its_least_and_a_turn_for_each_ring() {
    for case in Case::all() {
        let (torus, game) = (case.torus, case.endgame(2));
        let early = game.cells.drawn_edges() as usize;
        let turns = Vec::from_iter(game);
        let rings = turns.iter().filter(|turn| turn.is_ring).count();
        assert_eq!(early + turns.len(), torus.edges() - torus.cells() + rings);
        assert_eq!(turns.iter().map(|turn| turn.cells as usize).sum::<usize>(), torus.cells());
    }
}

/// Each way that literal play can go on, as its avalanches and whether they are rings, with its chance.
fn futures(
    board: &mut Board,
    past: Vec<(usize, bool)>,
    chance: f64,
    found: &mut BTreeMap<Vec<(usize, bool)>, f64>,
) {
    let (choices, mut tunnels) = (board.choices(), BTreeMap::<_, usize>::new());
    for &edge in &choices {
        *tunnels.entry(board.avalanche(edge).1.into_iter().min().unwrap()).or_default() += 1;
    }
    for (edge, weight) in tunnels {
        let mut next = board.clone();
        let (cells, edges) = next.open(edge);
        let past = [&past[..], &[(cells, edges.len() == cells)]].concat();
        futures(&mut next, past, chance * weight as f64 / choices.len() as f64, found);
    }
    if choices.is_empty() {
        *found.entry(past).or_default() += chance;
    }
}

#[test]
fn end_games_come_with_the_chances_that_the_rules_give() {
    const GAMES: u64 = 2000;
    let mut with_a_choice_of_ring = 0;
    for seed in 0..150 {
        let case = Case { torus: Torus { lattice: Lattice::Square, side: 5 }, key: Key::new(seed) };
        let (mut exact, mut seen) = (BTreeMap::new(), BTreeMap::new());
        futures(&mut case.board(), Vec::new(), 1.0, &mut exact);
        if exact.len() == 1 {
            continue;
        }
        for seed in 0..GAMES {
            let turns = case.endgame(seed).map(|turn| (turn.cells as usize, turn.is_ring));
            *seen.entry(Vec::from_iter(turns)).or_insert(0.0) += 1.0 / GAMES as f64;
        }
        assert!(seen.keys().all(|game| exact.contains_key(game)));
        for (game, chance) in &exact {
            let error = (chance * (1.0 - chance) / GAMES as f64).sqrt();
            assert!((seen.get(game).unwrap_or(&0.0) - chance).abs() < 4.0 * error, "seed {seed}");
        }
        with_a_choice_of_ring +=
            exact.keys().any(|game| game.contains(&(4, true)) && game.contains(&(4, false))) as u32;
    }
    assert!(with_a_choice_of_ring > 0);
}
