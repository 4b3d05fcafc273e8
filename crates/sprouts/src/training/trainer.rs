//! Fits the model to the solver's own searches of random positions.

use super::gradient::{Gradient, Sample};
use super::positions::random_position;
use crate::encoding::{Row, WIDTH};
use crate::model::features::{self, Features};
use crate::model::{Model, layer};
use crate::packed::Assembly;
use crate::solver::Lands;
use crate::{Convention, Position, Solver};
use fastrand::Rng;
use foldhash::HashMap;
use napkin_game::Limits;
use std::collections::VecDeque;
use std::ops::RangeInclusive;
use std::sync::Arc;

const BATCH: usize = 256;
/// Older samples make way for newer ones.
const MOST_SAMPLES: usize = 16_000_000;

/// A model in training, and the lands that it learns from.
pub struct Trainer {
    convention: Convention,
    model: Model,
    /// Adam's running means of each slope and of its square.
    moments: Vec<[Row; 2]>,
    samples: VecDeque<Sample>,
    shapes: Vec<Features>,
    shape_numbers: HashMap<Box<[u16]>, u32>,
    left_out: Vec<Position>,
    rng: Rng,
}

impl Trainer {
    /// Starts from small random weights. It never learns from a land of a position in `left_out`.
    pub fn new(convention: Convention, seed: u64, left_out: Vec<Position>) -> Self {
        let (mut model, mut rng) = (Model::zero(), Rng::with_seed(seed));
        for (index, row) in model.rows[..layer::OUTPUT].iter_mut().enumerate() {
            let spread = match index {
                ..features::COUNTS => 0.25,
                features::COUNTS..layer::OWN | layer::LIVES..layer::HEAD => 0.0,
                layer::MESSAGE..layer::LIVES => 0.05,
                _ => 0.25,
            };
            *row = row.map(|_| spread * (2.0 * rng.f32() - 1.0));
        }
        let (samples, shapes, shape_numbers) = Default::default();
        let moments = vec![[[0.0; WIDTH]; 2]; layer::END];
        Self { convention, model, moments, samples, shapes, shape_numbers, left_out, rng }
    }

    /// The weights, as they ship.
    pub fn weights(&self) -> Vec<u8> {
        self.model.write()
    }

    /// Searches random positions with the present model, each for at most `position_nodes` nodes,
    /// until `nodes` are spent. It starts a new table after every `table_nodes` nodes: the longer a
    /// table lives, the larger the lands that its searches reach. Returns the share that it solved.
    pub fn gather(
        &mut self,
        spots: RangeInclusive<usize>,
        position_nodes: u64,
        table_nodes: u64,
        nodes: u64,
    ) -> f32 {
        let model = Arc::new(Model::read(&self.weights()));
        let (mut limits, mut tried, mut solved) = (Limits::new(), 0.0, 0.0);
        while limits.progress().nodes < nodes {
            let (mut solver, until) = (
                Solver::with_model(self.convention, model.clone()),
                limits.progress().nodes + table_nodes,
            );
            while limits.progress().nodes < until {
                let spots = self.rng.usize(spots.clone());
                let position = random_position(spots, &mut self.rng);
                // The outcome alone would show few lands beside a larger heap.
                let heap = [0, 0, 1, 1, 0, 1, 2, 3][self.rng.usize(..8)];
                let heap = if self.convention == Convention::Misere { heap % 2 } else { heap };
                tried += 1.0;
                solved +=
                    f32::from(solver.search_briefly(&position, heap, position_nodes, &mut limits));
            }
            self.collect(&solver.lands);
        }
        solved / tried
    }

    fn collect(&mut self, lands: &Lands) {
        let simplest = |position| lands.pack_simplest(position).lands;
        let left_out = Vec::from_iter(self.left_out.iter().flat_map(simplest));
        let mut assembly = Assembly::default();
        for (id, land) in lands.known().filter(|(id, _)| !left_out.contains(id)) {
            let copies = (weight(land.lives, land.work()) + self.rng.f32()) as usize;
            if copies == 0 {
                continue;
            }
            lands.assemble(id, &mut assembly);
            let mut lives = land.lives;
            let regions = assembly.regions.iter().map(|placed| {
                let shape = lands.shapes.get(placed.shape);
                lives -= features::unseen_lives(shape);
                let number = self.shape_numbers.get(&*shape.code).copied().unwrap_or_else(|| {
                    self.shape_numbers.insert(shape.code[..].into(), self.shapes.len() as u32);
                    self.shapes.push(features::of(shape));
                    self.shapes.len() as u32 - 1
                });
                (number, placed.spots)
            });
            let sample = Sample { regions: regions.collect(), lives, knowledge: land.knowledge() };
            self.samples.extend(std::iter::repeat_n(sample, copies));
        }
        self.samples.drain(..self.samples.len().saturating_sub(MOST_SAMPLES));
    }

    /// Learns from `count` samples, at a rate that falls from `rate` to 0. Returns the mean loss in
    /// bits over the last tenth.
    pub fn fit(&mut self, count: usize, rate: f32) -> f32 {
        let (mut gradient, batches) = (Gradient::new(), count / BATCH);
        let (mut total, tail) = (0.0, batches.div_ceil(10));
        for left in (0..batches).rev() {
            for _ in 0..BATCH {
                let sample = &self.samples[self.rng.usize(..self.samples.len())];
                let loss = gradient.add(&self.model, sample, &self.shapes, self.rng.f32());
                total += if left < tail { f64::from(loss) } else { 0.0 };
            }
            self.step(&mut gradient, rate * (left + 1) as f32 / batches as f32);
        }
        (total / (tail * BATCH) as f64) as f32
    }

    /// One step of Adam, on the rows that the batch has touched. It leaves the gradient at zero.
    fn step(&mut self, gradient: &mut Gradient, rate: f32) {
        const DECAY: f32 = 0.02;
        let mut is_touched = [false; layer::END];
        is_touched[layer::OWN..].fill(true);
        gradient.touched.drain(..).for_each(|row| is_touched[usize::from(row)] = true);
        for index in (0..layer::END).filter(|&index| is_touched[index]) {
            let (slopes, row) = (
                std::mem::replace(&mut gradient.rows[index], [0.0; WIDTH]),
                &mut self.model.rows[index],
            );
            let [mean, square] = &mut self.moments[index];
            for lane in 0..WIDTH {
                // The tiny term keeps the means of an idle weight from becoming subnormal, and slow.
                let slope = slopes[lane] + 1e-12;
                mean[lane] += 0.1 * (slope - mean[lane]);
                square[lane] += 0.01 * (slope * slope - square[lane]);
                row[lane] -= rate * (mean[lane] / (square[lane].sqrt() + 0.05) + DECAY * row[lane]);
            }
        }
    }
}

/// How many samples a land is worth. Small lands turn up in every search. Those that take much work
/// are few, but a wrong guess about one costs the most.
fn weight(lives: u16, work: u32) -> f32 {
    // Square roots, unlike `powf`, are the same on every machine.
    let root = (work.clamp(1, 1 << 14) as f32).sqrt();
    (f32::from(lives) / 80.0).min(0.5) * root * root.sqrt().sqrt()
}

impl Model {
    /// The weights in the form that [`Model::read`] takes.
    pub(super) fn write(&self) -> Vec<u8> {
        let write = |row: &Row| {
            let scale = row.iter().fold(0.0, |most, weight| weight.abs().max(most)) / 127.0;
            let weights = row.map(|weight| ((weight / scale).round() as i8).cast_unsigned());
            scale.to_le_bytes().into_iter().chain(weights)
        };
        self.rows.iter().flat_map(write).collect()
    }
}
