//! Compares the end-game on tunnels with literal play on the board.

use super::*;
use crate::Lattice;
use crate::board::Board;
use crate::early::{Jam, sequential};
use crate::geometry::{Boundary, Geometry};
use crate::key::Key;
use crate::model::Model;
use crate::monitor::Monitor;
use crate::state::State;
use std::collections::{BTreeMap, HashSet};

struct Case {
    model: Model,
    key: Key,
}

impl Case {
    fn all() -> impl Iterator<Item = Self> {
        let examples = [
            include_str!("../../../../examples/lattices/kagome.txt"),
            include_str!("../../../../examples/lattices/hypercubic.txt"),
            // Its steps are long, and go both ways.
            "napkin lattice 1\na b 0 0\na b 2 -1\nb a -1 2\na b 1 1\nb a 0 -2",
        ];
        let lattices =
            Lattice::ALL.iter().copied().chain(examples.map(|text| Lattice::read(text).unwrap()));
        lattices.flat_map(|lattice| {
            (0..150).map(move |seed| {
                let mut rng = Key::new(seed).rng();
                let boundary = Boundary::ALL[seed as usize % 3];
                // A few are large enough for the tracer's window to wrap round.
                let most = if seed % 25 == 0 { [0, 0, 40, 12, 6] } else { [0, 0, 8, 4, 3] };
                let sides =
                    if boundary == Boundary::Periodic { 2 } else { 1 }..=most[lattice.dimensions()];
                let given = if rng.bool() { 1 } else { lattice.dimensions() };
                let size = Vec::from_iter((0..given).map(|_| rng.u32(sides.clone()).to_string()));
                let geometry =
                    Geometry { lattice, size: size.join("x").parse().unwrap(), boundary };
                let cooperativity = rng.choice([1.0, 1.0, 0.2, 5.0]).unwrap();
                Self { model: Model { geometry, cooperativity }, key: Key::new(seed) }
            })
        })
    }

    fn z(&self) -> usize {
        self.model.geometry.lattice.z()
    }

    /// The literal player checks each edge of the early game, and that no more is safe.
    fn board(&self) -> Board {
        let mut board = self.model.geometry.board();
        for edge in self.model.early_edges(self.key) {
            assert!(board.is_free(edge) && board.open(edge).0 == 0, "{:?}", self.model);
        }
        assert!(!board.has_safe_edge(), "{:?}", self.model);
        board
    }

    fn state(&self) -> State {
        if let Some(torus) = self.model.torus() {
            return Jam::one_by_one(torus, self.key, drop).state();
        }
        let mut state = State::start(self.model.geometry);
        sequential::play(
            &mut state,
            self.model.cooperativity,
            self.key,
            &Monitor::default(),
            |_, _| {},
        )
        .unwrap();
        state
    }

    fn network(&self) -> network::Network {
        trace(self.state(), &Monitor::default()).unwrap()
    }

    fn endgame(&self, seed: u64) -> Endgame {
        Endgame::new(self.network(), self.state().cells(), Key::new(seed).rng())
    }
}

#[test]
fn the_cells_give_the_census_of_a_jam() {
    for case in Case::all() {
        let (state, literal) = (case.state(), case.board().census(case.z()));
        assert_eq!([state.cells().jammed(), state.census()], [literal; 2], "{:?}", case.model);
        assert_eq!(case.model.geometry.edges() as u64, literal.edges);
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
        assert_eq!(counted, literal, "{:?}", case.model);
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
    for case in Case::all().filter(|case| case.model.geometry.edges() < 200) {
        let mut game = case.endgame(1);
        let turns = Vec::from_iter(std::iter::from_fn(|| {
            Some((game.next()?.cells as usize, game.cells.jammed()))
        }));
        let z = case.z();
        assert!(can_follow(&mut case.board(), z, &turns, &mut HashSet::new()), "{:?}", case.model);
    }
}

#[test]
fn a_game_lasts_its_least_and_a_turn_for_each_ring() {
    for case in Case::all() {
        let mut game = case.endgame(2);
        let (jam, [.., lassos, rings]) = (game.cells.jammed(), case.network().count_tunnels());
        let cells = (jam.cells.total() - jam.cells.with_drawn[case.z()]) as usize;
        game.follow_areas();
        let turns = Vec::from_iter(&mut game);
        let played = turns.iter().filter(|turn| turn.is_ring).count();
        assert_eq!(turns.len() + cells, (jam.edges - jam.drawn) as usize + played);
        assert_eq!(turns.iter().map(|turn| turn.cells as usize).sum::<usize>(), cells);

        let areas = game.areas(0).unwrap();
        assert_eq!([areas.rings, areas.lassos, areas.closed_lassos], [0, 0, lassos.tunnels]);
        assert_eq!(rings.tunnels + areas.closed_lassos + areas.closed_later, played as u64);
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
        let case = Case { model: Model::new(Lattice::Square, 5.into()), key: Key::new(seed) };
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

/// The chance of each order of the edges of an early game, by the rule as it reads.
fn early_games(
    board: &Board,
    k: f64,
    past: Vec<usize>,
    chance: f64,
    found: &mut BTreeMap<Vec<usize>, f64>,
) {
    let safe = Vec::from_iter(board.free_edges().filter(|&edge| board.clone().open(edge).0 == 0));
    let weight = |edge: usize| if board.is_adjacent(edge) { k } else { 1.0 };
    let total: f64 = safe.iter().map(|&edge| weight(edge)).sum();
    for &edge in safe.iter().filter(|_| past.len() < 3) {
        let mut next = board.clone();
        next.draw(edge);
        early_games(&next, k, [&past[..], &[edge]].concat(), chance * weight(edge) / total, found);
    }
    if safe.is_empty() || past.len() == 3 {
        found.insert(past, chance);
    }
}

#[test]
fn early_games_start_with_the_chances_that_the_rules_give() {
    const GAMES: u64 = 40_000;
    for (size, boundary, k) in [
        ("2", Boundary::Periodic, 4.0),
        ("1x3", Boundary::Open, 0.3),
        ("1x3", Boundary::Open, 1.0),
        ("3x4", Boundary::Drawn, 0.2),
    ] {
        let geometry = Geometry { lattice: Lattice::Square, size: size.parse().unwrap(), boundary };
        let (model, mut exact, mut seen) =
            (Model { geometry, cooperativity: k }, BTreeMap::new(), BTreeMap::new());
        early_games(&geometry.board(), k, Vec::new(), 1.0, &mut exact);
        for seed in 0..GAMES {
            let first = model.early_edges(Key::new(seed)).into_iter().take(3);
            *seen.entry(Vec::from_iter(first)).or_insert(0.0) += 1.0;
        }
        assert!(seen.keys().all(|game| exact.contains_key(game)));
        let expected = exact
            .iter()
            .map(|(game, chance)| (seen.get(game).unwrap_or(&0.0), chance * GAMES as f64));
        let chi_squared: f64 =
            expected.map(|(seen, expected)| (seen - expected).powi(2) / expected).sum();
        let freedom = exact.len() as f64 - 1.0;
        assert!(
            chi_squared < freedom + 4.0 * (2.0 * freedom).sqrt(),
            "{model:?}: {chi_squared} of {freedom}"
        );
    }
}
