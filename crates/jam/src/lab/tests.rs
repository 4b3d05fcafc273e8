//! The Lab's games beside the literal rules, the counts of tunnels and the simulation.

use super::layout::Layout;
use super::*;
use crate::Experiment;
use crate::key::Key;
use crate::late::trace;
use crate::monitor::Monitor;
use crate::state::State;
use napkin_game::Limits;
use std::collections::BTreeSet;

fn plain(lattice: Lattice, size: usize, seed: u64) -> Settings {
    Settings { size, seed, ..Settings::usual(lattice) }
}

fn play(lattice: Lattice, size: usize, seed: u64) -> Game {
    Game::play(plain(lattice, size, seed)).unwrap()
}

fn games() -> impl Iterator<Item = Game> {
    Lattice::ALL.iter().flat_map(|&lattice| {
        let sizes = if lattice == Lattice::Cubic { 4 } else { 8 };
        (0..24).flat_map(move |seed| {
            let settings = plain(lattice, 2 + seed % sizes, seed as u64);
            let cooperativity = [1.0, 0.1, 30.0][seed % 3];
            Boundary::ALL.map(|boundary| {
                Game::play(Settings { boundary, cooperativity, ..settings }).unwrap()
            })
        })
    })
}

#[test]
fn every_turn_is_one_that_the_rules_allow() {
    for game in games() {
        let mut board = game.geometry.board();
        for (turn, edge) in game.choices.iter().enumerate() {
            assert!(board.choices().contains(edge), "{:?}, turn {turn}", game.settings);
            assert_eq!(board.open(*edge).0 == 0, turn < game.jam);
        }
        assert_eq!(board.free_edges().count(), 0);
    }
}

#[test]
fn the_end_game_picks_evenly_among_the_cheapest_edges() {
    const GAMES: u64 = 600;
    let games = (0..).map(|seed| play(Lattice::Square, 6, seed));
    let mut boards = games.map(|game| game.after(game.jam));
    let mut board = boards.find(|board| board.clone().choices().len() >= 6).unwrap();
    let mut picks = BTreeMap::new();
    for seed in 0..GAMES {
        *picks.entry(end_game(board.clone(), Key::new(seed).rng())[0]).or_insert(0.0) += 1.0;
    }
    assert_eq!(Vec::from_iter(picks.keys().copied()), board.choices());
    let mean = GAMES as f64 / picks.len() as f64;
    assert!(picks.values().all(|count| (count - mean).abs() < 4.0 * mean.sqrt()), "{picks:?}");
}

#[test]
fn a_game_jams_as_the_simulation_does() {
    for game in games() {
        let Settings { lattice, size, boundary, cooperativity, seed } = game.settings;
        let experiment = Experiment::new(lattice, size).with_boundary(boundary).with_seed(seed);
        let summary = experiment.with_cooperativity(cooperativity).run(&mut Limits::new()).unwrap();
        assert_eq!(game.jam as f64 / game.geometry.edges() as f64, summary.t_jam.mean());
    }
}

#[test]
fn avalanches_at_jamming_agree_with_the_counts_of_tunnels() {
    let mut kinds = BTreeSet::new();
    for game in games() {
        let (mut found, mut counted) = (BTreeMap::new(), BTreeMap::new());
        for edge in game.after(game.jam).free_edges() {
            let avalanche = game.avalanche(game.jam, edge).unwrap();
            *found.entry((avalanche.tunnel.unwrap(), avalanche.cells.len())).or_insert(0) += 1;
        }
        let (mut state, ends) = (State::start(game.geometry), game.geometry.ends());
        for end in game.choices[..game.jam].iter().map(|&edge| ends[edge]) {
            state.draw(end, state.across(end));
        }
        let by_kind = trace(state, &Monitor::default()).unwrap().count_tunnels();
        for (kind, counts) in Tunnel::ALL.into_iter().zip(by_kind) {
            let sizes = counts.edges.into_iter().enumerate().filter(|&(_, edges)| edges > 0);
            counted.extend(sizes.map(|(cells, edges)| ((kind, cells), edges)));
        }
        assert_eq!(found, counted, "{:?}", game.settings);
        kinds.extend(found.keys().map(|&(kind, _)| kind));
    }
    assert_eq!(kinds.len(), 4);
}

#[test]
fn an_avalanche_before_jamming_has_its_cells_but_no_kind() {
    let game = play(Lattice::Square, 8, 1);
    let (turn, mut sizes) = (game.jam / 2, BTreeSet::new());
    for edge in game.after(turn).free_edges() {
        let (avalanche, mut board) = (game.avalanche(turn, edge).unwrap(), game.after(turn));
        board.open(edge);
        let taken = (0..game.geometry.cells()).filter(|&cell| board.free_around(cell) == 0);
        assert_eq!(
            BTreeSet::from_iter(taken),
            BTreeSet::from_iter(avalanche.cells.iter().copied())
        );
        assert_eq!(avalanche.tunnel, None);
        sizes.insert(avalanche.cells.len());
    }
    assert!(sizes.contains(&0) && sizes.len() > 2);
}

fn mark_afresh(board: &mut Board, cell: usize) -> Option<&'static str> {
    if board.free_around(cell) != 2 {
        return playback::defect(board, cell);
    }
    let edge = board.edges_of(cell).find(|&edge| board.is_free(edge))?;
    Avalanche::of(board, edge)
        .tunnel
        .map(Tunnel::name)
        .filter(|name| ["ring", "lasso"].contains(name))
}

#[test]
fn a_playback_keeps_every_mark_up_to_date() {
    let mut seen = BTreeSet::new();
    for game in games().step_by(2) {
        let (mut board, mut marks) = (game.geometry.board(), vec![None; game.geometry.cells()]);
        let Playback { start, turns, .. } = game.playback();
        start.marks.iter().for_each(|&(cell, mark)| marks[cell] = mark);
        assert!((0..marks.len()).all(|cell| marks[cell] == mark_afresh(&mut board, cell)));
        for (played, turn) in (1..).zip(turns) {
            let taken: usize = turn.avalanche.edges.iter().map(|&edge| board.draw(edge)).sum();
            assert_eq!(taken, turn.avalanche.cells.len());
            turn.marks.iter().for_each(|&(cell, mark)| marks[cell] = mark);
            for (cell, &mark) in marks.iter().enumerate() {
                assert_eq!(mark, mark_afresh(&mut board, cell), "{:?}", game.settings);
                assert!(played < game.jam || board.free_around(cell) < 3 || mark.is_some());
            }
            seen.extend(marks.iter().flatten().copied());
        }
        assert_eq!(board.free_edges().count(), 0);
    }
    assert!(seen.is_superset(&["single", "double", "triple", "ring", "lasso"].into()), "{seen:?}");
}

#[test]
fn a_playback_starts_with_a_drawn_rim_and_what_that_gives_away() {
    for game in games().filter(|game| game.settings.seed < 2) {
        let Settings { lattice, boundary, .. } = game.settings;
        let (start, is_drawn) = (game.playback().start, boundary == Boundary::Drawn);
        assert_eq!(start.rim.len(), if is_drawn { game.geometry.rim_edges() } else { 0 });
        let mut board = Geometry { boundary: Boundary::Open, ..game.geometry }.board();
        let taken: usize =
            start.rim.iter().chain(&start.captures).map(|&edge| board.draw(edge)).sum();
        // Only the triangle at each sharp corner has all but one of its edges in the rim.
        let corners = if is_drawn && lattice == Lattice::Triangular { 2 } else { 0 };
        assert_eq!((taken, start.cells.len()), (corners, corners));
        assert!(start.cells.iter().all(|&cell| board.free_around(cell) == 0));
    }
}

#[test]
fn the_curves_follow_the_theory_and_count_every_free_edge() {
    for (&lattice, cooperativity) in Lattice::ALL.iter().flat_map(|own| [(own, 1.0), (own, 5.0)]) {
        let settings = Settings { cooperativity, ..plain(lattice, largest_size(lattice), 3) };
        let game = Game::play(settings).unwrap();
        let Playback { curves, theory: crate::Theory { curves: theory, .. }, .. } = game.playback();
        let t_jam = game.jam as f64 / game.geometry.edges() as f64;
        assert!(curves.iter().any(|point| point.t == t_jam));
        assert!(curves.last().unwrap().f.values().all(|&f| f == 0.0));
        for point in curves.iter().filter(|point| point.t <= t_jam) {
            let free =
                point.f.iter().map(|(class, f)| if class.i == class.j { *f } else { 2.0 * f });
            assert!((point.t + free.sum::<f64>() - 1.0).abs() < 1e-12);
            let beside = theory.iter().rfind(|other| other.t <= point.t).unwrap();
            assert!(point.f.iter().all(|(class, f)| (f - beside.f[class]).abs() < 0.05));
        }
    }
}

#[test]
fn the_two_cells_of_an_edge_put_it_in_one_place() {
    for game in games() {
        let (settings, board, side) =
            (game.settings, game.geometry.board(), game.settings.size as f64);
        let (Layout { shapes, cells }, mut first) = (Layout::of(game.geometry), BTreeMap::new());
        let (slant, height) = match settings.lattice {
            Lattice::Square | Lattice::Cubic => (0.0, side),
            _ => (side / 2.0, side * 3f64.sqrt() / 2.0),
        };
        for (index, cell) in cells.iter().enumerate() {
            assert_eq!(
                BTreeSet::from_iter(board.edges_of(index)),
                cell.edges.iter().copied().collect()
            );
            assert!(cell.at.iter().all(|&coordinate| coordinate >= 0.0));
            let corners = &shapes[cell.shape];
            for (k, edge) in cell.edges.iter().enumerate() {
                let middle = |axis: usize| match corners.get(k) {
                    Some(from) => (from[axis] + corners[(k + 1) % corners.len()][axis]) / 2.0,
                    None => 0.0,
                };
                let depth = cell.slice as f64
                    + k.checked_sub(corners.len()).map_or(0.0, |face| 0.5 - face as f64);
                let here = [cell.at[0] + middle(0), cell.at[1] + middle(1), depth];
                let there: [f64; 3] = *first.entry(edge).or_insert(here);
                let [x, y, z] = [0, 1, 2].map(|axis| here[axis] - there[axis]);
                let laps = [(x - slant * y / height) / side, y / height, z / side];
                let allowed = |laps: f64| {
                    if settings.boundary == Boundary::Periodic { laps.round() } else { 0.0 }
                };
                assert!(
                    laps.iter().all(|&laps| (laps - allowed(laps)).abs() < 1e-9),
                    "{settings:?}"
                );
            }
        }
    }
}

#[test]
fn what_cannot_be_shown_is_refused() {
    for size in [0, 1, 13, usize::MAX] {
        assert_eq!(
            Game::play(plain(Lattice::Cubic, size, 0)).err(),
            Some(Refusal::Size(Lattice::Cubic))
        );
    }
    let honeycomb = Lattice::read("a b 0 0\na b 1 0\na b 0 1").unwrap();
    assert_eq!(Game::play(Settings::usual(honeycomb)).err(), Some(Refusal::Lattice));
    for cooperativity in [0.0, -1.0, 1e9, f64::NAN] {
        let settings = Settings { cooperativity, ..Settings::usual(Lattice::Square) };
        assert_eq!(Game::play(settings).err(), Some(Refusal::Cooperativity));
    }
    let game = play(Lattice::Square, 3, 0);
    let turns = game.choices.len();
    assert_eq!(game.avalanche(turns + 1, 0).err(), Some(Refusal::Turn(turns)));
    for (turn, edge) in [(0, 18), (0, usize::MAX), (1, game.choices[0]), (turns, 0)] {
        assert_eq!(game.avalanche(turn, edge).err(), Some(Refusal::Edge { turn, edge }));
    }
}
