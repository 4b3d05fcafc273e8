use crate::Convention::Normal;
use crate::Solver;
use crate::encoding::WIDTH;
use crate::model::features::Features;
use crate::model::{Model, layer};
use crate::nimber::Knowledge;
use crate::training::Trainer;
use crate::training::gradient::{Gradient, Sample};
use fastrand::Rng;
use napkin_game::Limits;
use std::sync::Arc;

#[test]
fn the_gradient_is_the_slope_of_the_loss() {
    const STEP: f32 = 1e-3;
    let (mut model, mut rng) = (Model::zero(), Rng::with_seed(1));
    model.rows.iter_mut().flatten().for_each(|weight| *weight = 0.5 * rng.f32() - 0.25);
    let shapes = [[0, 1], [1, 2], [3, 3]].map(|rows| Features::from_slice(&rows));
    let regions = [(0, 0b011), (1, 0b111), (2, 0b100)].into();
    let sample = Sample { regions, lives: 9, knowledge: Knowledge::exactly(1) };
    let (mut gradient, mut unused) = (Gradient::new(), Gradient::new());
    gradient.add(&model, &sample, &shapes, 0.0);

    let (mut error, mut total) = (0.0, 0.0);
    for row in (0..4).chain(layer::OWN..layer::END) {
        let lane = rng.usize(..WIDTH);
        let [above, below, _] = [STEP, -2.0 * STEP, STEP].map(|step| {
            model.rows[row][lane] += step;
            unused.add(&model, &sample, &shapes, 1.0)
        });
        let slope = (above - below) / (2.0 * STEP);
        error += (slope - gradient.rows[row][lane]).abs();
        total += slope.abs();
    }
    assert!(error < 0.02 * total, "{error} of {total}");
}

#[test]
fn training_lowers_the_loss_and_can_be_repeated() {
    let train = || {
        let mut trainer = Trainer::new(Normal, 1, Vec::new());
        trainer.gather(6..=8, 1000, 1000, 5000);
        (trainer.fit(5000, 0.0), trainer.fit(50_000, 0.01), trainer.weights())
    };
    let (before, after, weights) = train();
    assert!(after < before / 2.0, "{before} and then {after}");
    assert!(weights == train().2);
}

#[test]
fn the_fitted_model_shortens_searches() {
    assert_eq!(Model::fitted(Normal).write().len(), include_bytes!("../../model/normal.bin").len());
    let nodes = |model: Arc<Model>| {
        let mut limits = Limits::new();
        for position in ["0*9.1a1a", "0*6.AB|0*5.AB.C|0.C", "0*8.12.A|0*3.A"] {
            let mut solver = Solver::with_model(Normal, model.clone());
            solver.nimber(&position.parse().unwrap(), &mut limits).unwrap();
        }
        limits.progress().nodes
    };
    assert!(4 * nodes(Model::fitted(Normal)) < 3 * nodes(Arc::new(Model::zero())));
}
