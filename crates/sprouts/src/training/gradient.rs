//! How wrong the model is about one land, and how each weight should change.

use crate::encoding::{Row, WIDTH};
use crate::model::features::Features;
use crate::model::{
    COMMON, LARGEST_FACTOR, Model, OUTPUTS, SUMMED, add, dot, gather, layer, lives_row, neighbours,
    pool,
};
use crate::nimber::Knowledge;
use std::rc::Rc;

/// A land that a search has entered, and what came of it.
#[derive(Clone)]
pub struct Sample {
    /// For each region, the number of its shape's features and a bit for each of its shared spots.
    pub regions: Rc<[(u32, u64)]>,
    /// Those that the model sees.
    pub lives: u16,
    pub knowledge: Knowledge,
}

impl Sample {
    /// The bits that it takes to tell the model what is known, and their slope in each output.
    fn loss(&self, outputs: [f32; OUTPUTS]) -> (f32, [f32; OUTPUTS]) {
        let is_possible = |class: usize| match self.knowledge.nimber() {
            Some(nimber) => class == usize::from(nimber).min(COMMON),
            None => class == COMMON || !self.knowledge.excludes(class as u8),
        };
        let top = outputs.into_iter().fold(f32::MIN, f32::max);
        let chances = outputs.map(|output| (output - top).exp2() + 1e-9);
        let all: f32 = chances.iter().sum();
        let possible: f32 = (0..OUTPUTS).filter(|&at| is_possible(at)).map(|at| chances[at]).sum();
        let wanted = |class| if is_possible(class) { chances[class] / possible } else { 0.0 };
        ((all / possible).log2(), std::array::from_fn(|class| chances[class] / all - wanted(class)))
    }
}

/// The slopes of the loss in the weights, added up over some samples.
pub struct Gradient {
    pub rows: Vec<Row>,
    /// The features' rows that are not zero, with repeats.
    pub touched: Vec<u16>,
}

impl Gradient {
    pub fn new() -> Self {
        Self { rows: vec![[0.0; WIDTH]; layer::END], touched: Vec::new() }
    }

    /// Adds a sample by back-propagation, and returns its loss. Most samples teach little, so one
    /// is added only if its loss is large enough for `luck`, a random number below 1, and then
    /// stands for those that were not.
    pub fn add(&mut self, model: &Model, sample: &Sample, shapes: &[Features], luck: f32) -> f32 {
        let features = |region: usize| &shapes[sample.regions[region].0 as usize];
        let regions = 0..sample.regions.len();
        let embeddings =
            Vec::from_iter(regions.clone().map(|region| model.embed(features(region))));
        let encoding = Vec::from_iter(embeddings.iter().map(|embedding| model.spread(embedding)));
        let members = Vec::from_iter(encoding.iter().zip(sample.regions.iter().map(|own| own.1)));
        let inputs = Vec::from_iter(regions.clone().map(|region| gather(&members, region)));
        let pooled = pool(inputs.iter().copied(), sample.lives);
        let hidden = model.hidden(&pooled, sample.lives);
        let (loss, slopes) = sample.loss(model.outputs(&hidden));
        let chance = (0.03 + 5.0 * loss).min(1.0);
        if luck >= chance {
            return loss;
        }

        let mut by_hidden = [0.0; WIDTH];
        for (output, slope) in slopes.map(|slope| slope / chance).into_iter().enumerate() {
            self.rows[layer::BIAS][output] += slope;
            add(&mut self.rows[layer::OUTPUT + output], &hidden, slope);
            add(&mut by_hidden, &model.rows[layer::OUTPUT + output], slope);
        }
        let by_hidden = where_positive(&hidden, by_hidden);
        add(&mut self.rows[lives_row(sample.lives)], &by_hidden, 1.0);
        let by_pooled = self.through(model, layer::HEAD, &pooled, &by_hidden);
        let by_inputs = Vec::from_iter(
            regions.clone().map(|region| unpool(&inputs, region, sample.lives, &by_pooled)),
        );
        for region in regions {
            let (embedding, mut by_message) = (&embeddings[region], [0.0; WIDTH]);
            for (other, shared) in neighbours(&members, region) {
                add(&mut by_message, &by_inputs[other], shared);
            }
            let mut by_embedding = self.through(model, layer::OWN, embedding, &by_inputs[region]);
            add(
                &mut by_embedding,
                &self.through(model, layer::MESSAGE, embedding, &by_message),
                1.0,
            );
            let by_sum = where_positive(embedding, by_embedding);
            for &feature in features(region) {
                add(&mut self.rows[usize::from(feature)], &by_sum, 1.0);
            }
            self.touched.extend_from_slice(features(region));
        }
        loss
    }

    /// Goes back through a matrix, from the slopes in its output to those in its input. An input of
    /// 0 has been rectified, and gets none.
    fn through(&mut self, model: &Model, layer: usize, input: &Row, by_output: &Row) -> Row {
        let mut by_input = [0.0; WIDTH];
        for lane in (0..WIDTH).filter(|&lane| input[lane] != 0.0) {
            add(&mut self.rows[layer + lane], by_output, input[lane]);
            by_input[lane] = dot(&model.rows[layer + lane], by_output);
        }
        by_input
    }
}

fn where_positive(values: &Row, slopes: Row) -> Row {
    std::array::from_fn(|lane| if values[lane] > 0.0 { slopes[lane] } else { 0.0 })
}

/// The slopes in one region's input.
fn unpool(inputs: &[Row], region: usize, lives: u16, by_pooled: &Row) -> Row {
    let others = inputs[..region].iter().chain(&inputs[region + 1..]);
    let (others, input) = (pool(others.copied(), lives), &inputs[region]);
    let mut slopes = where_positive(input, *by_pooled);
    for lane in SUMMED..WIDTH {
        let slope = by_pooled[lane] * others[lane];
        // A factor beyond its bound is still drawn back, or it would stay there for good.
        let is_stuck = input[lane].abs() > LARGEST_FACTOR && slope * input[lane] < 0.0;
        slopes[lane] = if is_stuck { 0.0 } else { slope };
    }
    slopes
}
