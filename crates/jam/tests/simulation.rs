//! Experiments, against reference values that were computed outside napkin.

use napkin_game::database::Provenance;
use napkin_game::{Limits, Stop};
use napkin_jam::{
    Board, Class, Estimate, Experiment, Lattice, Refusal, Replay, RunStore, Summary, Tunnel,
};
use napkin_search::cluster::WorkerLink;
use napkin_testkit::cluster::with_threads;
use std::time::Duration;

fn run(experiment: Experiment) -> Summary {
    experiment.run(&mut Limits::new().with_threads(2)).unwrap()
}

/// Within four standard errors, of which the reference has its own.
#[track_caller]
fn assert_agrees(found: Estimate, reference: f64, error: f64) {
    let within = 4.0 * found.error().unwrap().hypot(error) + 1e-12;
    assert!((found.mean() - reference).abs() < within, "{found} is not {reference}");
}

#[test]
fn the_square_lattice_has_the_reference_values() {
    let early = run(Experiment::new(Lattice::Square, 1024).with_runs(100).with_early_only(true));
    assert_agrees(early.t_jam, 0.4657832, 6e-7);
    assert_agrees(early.f[&Class { i: 2, j: 2 }], 0.341068, 3e-6);
    assert_agrees(early.f[&Class { i: 2, j: 1 }], 0.0844227, 1.5e-6);
    assert_agrees(early.f[&Class { i: 2, j: 0 }], 0.0121518, 8e-7);
    assert_agrees(early.mean_tunnel.unwrap(), 4.5324, 5e-4);

    let late = run(Experiment::new(Lattice::Square, 500).with_runs(60)).late.unwrap();
    assert_agrees(late.mean_avalanche, 7.765, 1e-3);
    assert_agrees(late.t_end, 0.520494, 4e-6);
    let shares = [0.07330, 0.10232, 0.07905, 0.11229, 0.07208, 0.09016, 0.06012, 0.06660];
    let rings = [0.0, 0.0, 0.0, 0.02074, 0.0, 0.00969, 0.0, 0.00434];
    for (index, (share, ring)) in shares.into_iter().zip(rings).enumerate() {
        assert_agrees(late.avalanches[index].share, share, 1e-5);
        assert_agrees(late.avalanches[index].kinds[&Tunnel::Ring], ring, 1e-5);
    }
}

#[test]
fn the_triangular_lattice_has_the_reference_values() {
    let summary = run(Experiment::new(Lattice::Triangular, 500).with_runs(50));
    assert_agrees(summary.t_jam, 0.292979, 4e-6);
    assert_agrees(summary.f[&Class { i: 1, j: 1 }], 0.464895, 2e-5);
    assert_agrees(summary.f[&Class { i: 1, j: 0 }], 0.121063, 1.2e-5);
    assert_agrees(summary.mean_tunnel.unwrap(), 4.8402, 6e-4);
    let late = summary.late.unwrap();
    assert_agrees(late.mean_avalanche, 8.364, 1e-3);
    assert_agrees(late.t_end, 0.349742, 4e-6);
}

const SMALL_TORI: [(usize, f64, f64); 2] = [(2, 0.5, 55.0 / 84.0), (3, 0.459184435, 0.572650384)];

#[test]
fn the_smallest_tori_have_their_exact_expectations() {
    for (side, t_jam, t_end) in SMALL_TORI {
        let summary = run(Experiment::new(Lattice::Square, side).with_runs(100_000));
        assert_agrees(summary.t_jam, t_jam, 0.0);
        assert_agrees(summary.late.unwrap().t_end, t_end, 0.0);
    }
}

/// Edge 2c is on the right of cell c, and edge 2c + 1 below it.
fn square_torus(side: usize) -> Board {
    let beside = |cell| [cell - cell % side + (cell + 1) % side, (cell + side) % (side * side)];
    let edges = |cell| beside(cell).map(|other| [Some(cell), Some(other)]);
    Board::new(side * side, (0..side * side).flat_map(edges))
}

#[test]
fn so_have_the_games_that_a_played_one_is_compared_with() {
    for (side, t_jam, t_end) in SMALL_TORI {
        let unplayed = Replay::new(square_torus(side), Vec::new()).unwrap();
        let comparison = unplayed.compare(20_000, 0, &mut Limits::new());
        assert_agrees(comparison.t_jam.model, t_jam, 0.0);
        assert_agrees(comparison.t_end.model, t_end, 0.0);
        assert_eq!((comparison.t_jam.game, comparison.t_end.game), (None, None));
    }
}

#[test]
fn a_played_game_is_counted_in_turns() {
    // Four edges make two rings of two cells, and each ring then takes a turn and a capture.
    let played = Replay::new(square_torus(2), vec![0, 2, 4, 6, 1, 5, 3, 7]).unwrap();
    let comparison = played.compare(10, 0, &mut Limits::new());
    assert_eq!((comparison.t_jam.game, comparison.t_end.game), (Some(0.5), Some(0.75)));
    assert_eq!(comparison.f[&Class { i: 2, j: 2 }].game, Some(0.5));
    let taken = Vec::from_iter(comparison.series.iter().filter_map(|step| step.taken.game));
    assert_eq!(taken, [0.0, 0.0, 0.0, 0.0, 0.0, 0.5, 1.0]);
}

#[test]
fn every_game_obeys_the_identities() {
    for &lattice in Lattice::ALL {
        for seed in 0..60 {
            let summary = run(Experiment::new(lattice, 2 + seed % 20).with_seed(seed as u64));
            let free =
                summary.f.iter().map(|(own, f)| f.mean() * if own.i == own.j { 1.0 } else { 2.0 });
            assert!((summary.t_jam.mean() + free.sum::<f64>() - 1.0).abs() < 1e-12);
            let late = summary.late.unwrap();
            let t_end = 1.0 - 2.0 / lattice.z() as f64 + late.rings_played.mean();
            assert!((late.t_end.mean() - t_end).abs() < 1e-12);
            let shares = late.avalanches.iter().map(|own| own.share.mean());
            assert!((shares.sum::<f64>() - 1.0).abs() < 1e-12);
            assert_eq!((summary.cells as f64 + late.margin.mean()) % 2.0, 0.0);
        }
    }
}

#[test]
fn threads_and_vector_instructions_change_nothing() {
    for &lattice in Lattice::ALL {
        let [small, large] = if lattice == Lattice::Cubic { [9, 120] } else { [40, 1500] };
        let whole = Experiment::new(lattice, small).with_runs(150);
        for experiment in [whole, Experiment::new(lattice, large).with_early_only(true)] {
            let on = |threads, vectors| {
                experiment.with_vectors(vectors).run(&mut Limits::new().with_threads(threads))
            };
            assert_eq!(on(1, false), on(5, true));
            assert_ne!(on(1, true).unwrap().t_jam, run(experiment.with_seed(1)).t_jam);
        }
    }
}

/// A database holds a seed's first runs, so the rest must come from the same games.
#[test]
fn a_seed_gives_the_games_that_it_gave_in_the_first_release() {
    let games =
        [(300, 93721.0, 204.0), (200, 41970.0, 118.0), (200, 82020.0, 174.0), (30, 54402.0, 368.0)];
    for (&lattice, (side, turns, margin)) in Lattice::ALL.iter().zip(games) {
        let summary = run(Experiment::new(lattice, side).with_runs(1));
        let late = summary.late.unwrap();
        assert_eq!((late.t_end.mean() * summary.edges as f64).round(), turns);
        assert_eq!(late.margin.mean(), margin);
    }
}

#[test]
fn a_series_follows_the_same_games_from_empty_to_full() {
    for &lattice in Lattice::ALL {
        let experiment = Experiment::new(lattice, 16).with_runs(5);
        let (plain, with_series) = (run(experiment), run(experiment.with_series(true)));
        assert_eq!((plain.t_jam, &plain.late), (with_series.t_jam, &with_series.late));
        assert_eq!(plain.t_jam, run(experiment.with_early_only(true)).t_jam);
        let [first, .., last] = with_series.series() else { panic!("no series") };
        assert_eq!((first.t, first.f[&Class { i: 0, j: 0 }].mean()), (0.0, 1.0));
        assert_eq!((last.drawn.mean(), last.taken.mean()), (1.0, 1.0));
    }
}

#[test]
fn what_cannot_run_is_refused_with_the_largest_size_that_can() {
    let square = |side| Experiment::new(Lattice::Square, side);
    assert_eq!(square(1).check(usize::MAX), Err(Refusal::TooSmall));
    assert_eq!(square(9).with_runs(0).check(usize::MAX), Err(Refusal::NoRuns));
    assert_eq!(square(9).check(10), Err(Refusal::OutOfMemory { largest: None }));
    for side in [40_000, usize::MAX] {
        let Err(Refusal::OutOfMemory { largest: Some(largest) }) = square(side).check(1 << 30)
        else {
            panic!("{side} is not refused");
        };
        assert!(square(largest).check(1 << 30).is_ok());
        assert!(square(largest + 1).check(1 << 30).is_err());
        assert_eq!(square(side).check(usize::MAX), Err(Refusal::TooManyEdges { largest: 32767 }));
    }
}

#[test]
fn a_stopped_experiment_counts_only_finished_runs() {
    let endless = Experiment::new(Lattice::Square, 30).with_runs(u64::MAX);
    let stopped = endless.run(&mut Limits::new().with_time(Duration::from_millis(200))).unwrap();
    assert_eq!(stopped.stopped, Some(Stop::OutOfTime));
    if stopped.runs > 0 {
        assert_eq!(stopped.late, run(endless.with_runs(stopped.runs)).late);
    }
}

#[test]
fn stored_runs_and_a_cluster_change_no_figure() {
    for (&lattice, early_only, series) in Lattice::ALL
        .iter()
        .flat_map(|own| [(own, false, true), (own, true, false), (own, false, false)])
    {
        let all = Experiment::new(lattice, 6)
            .with_seed(3)
            .with_early_only(early_only)
            .with_series(series)
            .with_runs(40);
        let (store, mut file, limits) = (RunStore::new(all), Vec::new(), &mut Limits::new());
        all.with_runs(15).run_with(Some(&store), None, limits).unwrap();
        Provenance::checking().save(&mut store.clone(), &mut file).unwrap();
        let mut store = RunStore::new(all);
        Provenance::checking().load(&mut store, &file[..], limits).unwrap();
        assert_eq!(store.runs(), 15);

        let work = |link: WorkerLink| {
            Experiment::for_rules(link.rules()).unwrap().work_for(link, Limits::new())
        };
        let spread = with_threads(3, work, |mut cluster| {
            all.run_with(Some(&store), Some(&mut cluster), limits)
        });
        assert_eq!((spread, store.runs()), (Ok(run(all)), 40));
        assert_eq!(all.run_with(Some(&store), None, limits), Ok(run(all)));
    }
}

#[test]
fn stored_runs_are_believed_and_no_damage_to_them_panics() {
    let experiment = Experiment::new(Lattice::Square, 6).with_series(true);
    let (store, mut file, limits) = (RunStore::new(experiment), Vec::new(), &mut Limits::new());
    let sound = experiment.run_with(Some(&store), None, limits).unwrap();
    Provenance::checking().save(&mut store.clone(), &mut file).unwrap();
    let lines = Vec::from_iter(str::from_utf8(&file).unwrap().lines());
    let mut outcomes = [0; 2];
    for (at, other) in
        (0..60).flat_map(|at| ["", "0", "5", "-1", "99999999999"].map(|own| (at, own)))
    {
        let (mut words, mut file) = (Vec::from_iter(lines[2].split(' ')), Vec::new());
        words[at] = other;
        napkin_game::database::write(&mut file, lines[1], [words.join(" ").trim()].iter()).unwrap();
        let mut store = RunStore::new(experiment);
        match Provenance::checking().load(&mut store, &file[..], limits) {
            Ok(()) => {
                outcomes[0] +=
                    usize::from(experiment.run_with(Some(&store), None, limits).unwrap() != sound)
            }
            Err(_) => outcomes[1] += 1,
        }
    }
    assert!(outcomes.iter().all(|&count| count > 20), "{outcomes:?}");
}
