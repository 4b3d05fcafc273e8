//! A small network that guesses a land's nimber. It steers the search, and never decides anything.
//!
//! Each shape's [`features`] give it an [`Encoding`], once. In a land each region adds up its own
//! vector and a message from beyond each of its ports. Half of the result is summed over the
//! regions. The other half is multiplied, which is how parities combine. One more layer gives the
//! [`Estimate`].
//!
//! The arithmetic is plain sums and products in a fixed order, so every machine searches alike.

mod estimate;
pub mod features;

use crate::Convention;
use crate::encoding::{Encoding, Row, WIDTH};
use crate::packed::Shape;
pub use estimate::{COMMON, Estimate, ProofNumbers, Size};
use std::sync::{Arc, LazyLock};

/// The first lanes of a region are summed, and the rest multiplied.
pub const SUMMED: usize = WIDTH / 2;
/// The lanes from here on start from the parity of the land's lives.
const SIGNED: usize = WIDTH / 4 * 3;
/// No factor of a product is further from 0.
pub const LARGEST_FACTOR: f32 = 1.25;
pub const OUTPUTS: usize = COMMON + 1;
/// Lands with more lives are told apart only by their parity.
const MOST_LIVES: usize = 63;

/// Where each layer's rows start. The features' come first.
pub mod layer {
    use super::*;

    pub const OWN: usize = features::COUNT;
    pub const MESSAGE: usize = OWN + WIDTH;
    pub const LIVES: usize = MESSAGE + WIDTH;
    pub const HEAD: usize = LIVES + MOST_LIVES + 1;
    pub const OUTPUT: usize = HEAD + WIDTH;
    pub const BIAS: usize = OUTPUT + OUTPUTS;
    pub const END: usize = BIAS + 1;
}

/// A region of a land, and a bit for each of its shared spots.
pub type Member<'a> = (&'a Encoding, u64);

pub struct Model {
    pub rows: Box<[Row; layer::END]>,
}

impl Model {
    /// The weights that ship with the program.
    pub fn fitted(convention: Convention) -> Arc<Self> {
        static FITTED: [LazyLock<Arc<Model>>; 2] = [
            LazyLock::new(|| Arc::new(Model::read(include_bytes!("normal.bin")))),
            LazyLock::new(|| Arc::new(Model::read(include_bytes!("misere.bin")))),
        ];
        FITTED[convention as usize].clone()
    }

    pub fn zero() -> Self {
        let rows = vec![[0.0; WIDTH]; layer::END].into_boxed_slice();
        Self { rows: rows.try_into().expect("it has that length") }
    }

    /// Each row is a little-endian `f32` and then a signed byte for each weight, which it scales.
    pub fn read(bytes: &[u8]) -> Self {
        let mut model = Self::zero();
        for (row, bytes) in model.rows.iter_mut().zip(bytes.as_chunks::<{ 4 + WIDTH }>().0) {
            let scale = f32::from_le_bytes(std::array::from_fn(|at| bytes[at]));
            *row = std::array::from_fn(|lane| scale * f32::from(bytes[4 + lane].cast_signed()));
        }
        model
    }

    pub fn encoding(&self, shape: &Shape) -> Encoding {
        self.spread(&self.embed(&features::of(shape)))
    }

    /// Logarithms to base 2 of the nimbers' unscaled chances.
    pub fn logits(&self, members: &[Member], lives: u16) -> [f32; OUTPUTS] {
        let inputs = (0..members.len()).map(|region| gather(members, region));
        self.outputs(&self.hidden(&pool(inputs, lives), lives))
    }

    pub fn embed(&self, features: &[u16]) -> Row {
        let mut sum = [0.0; WIDTH];
        features.iter().for_each(|&feature| add(&mut sum, &self.rows[usize::from(feature)], 1.0));
        sum.map(rectify)
    }

    pub fn spread(&self, embedding: &Row) -> Encoding {
        let start = std::array::from_fn(|lane| if lane < SUMMED { 0.0 } else { 1.0 });
        Encoding {
            own: self.apply(layer::OWN, embedding, start),
            message: self.apply(layer::MESSAGE, embedding, [0.0; WIDTH]),
        }
    }

    #[inline]
    pub fn hidden(&self, pooled: &Row, lives: u16) -> Row {
        self.apply(layer::HEAD, pooled, self.rows[lives_row(lives)]).map(rectify)
    }

    #[inline]
    pub fn outputs(&self, hidden: &Row) -> [f32; OUTPUTS] {
        std::array::from_fn(|at| {
            self.rows[layer::BIAS][at] + dot(&self.rows[layer::OUTPUT + at], hidden)
        })
    }

    /// `sum` plus the product of a layer's matrix and `input`.
    #[inline]
    fn apply(&self, layer: usize, input: &Row, mut sum: Row) -> Row {
        for (row, &factor) in self.rows[layer..layer + WIDTH].iter().zip(input) {
            add(&mut sum, row, factor);
        }
        sum
    }
}

pub fn lives_row(lives: u16) -> usize {
    let lives = usize::from(lives);
    layer::LIVES + lives.min(MOST_LIVES - 1 + lives % 2)
}

/// The other regions that share spots with one, and how many each does.
#[inline]
pub fn neighbours(members: &[Member], region: usize) -> impl Iterator<Item = (usize, f32)> {
    let shared = members.iter().map(move |(_, spots)| spots & members[region].1).enumerate();
    let shared = shared.filter(move |&(other, spots)| spots != 0 && other != region);
    shared.map(|(other, spots)| (other, spots.count_ones() as f32))
}

#[inline]
pub fn gather(members: &[Member], region: usize) -> Row {
    let mut input = members[region].0.own;
    for (other, shared) in neighbours(members, region) {
        add(&mut input, &members[other].0.message, shared);
    }
    input
}

#[inline]
pub fn pool(inputs: impl Iterator<Item = Row>, lives: u16) -> Row {
    let mut pooled = [0.0; WIDTH];
    pooled[SUMMED..SIGNED].fill(1.0);
    pooled[SIGNED..].fill(if lives.is_multiple_of(2) { 1.0 } else { -1.0 });
    for input in inputs {
        for lane in 0..SUMMED {
            pooled[lane] += rectify(input[lane]);
        }
        for lane in SUMMED..WIDTH {
            pooled[lane] *= bounded(input[lane]);
        }
    }
    pooled
}

/// Unlike `max`, this is one vector instruction.
#[inline]
fn rectify(value: f32) -> f32 {
    if value > 0.0 { value } else { 0.0 }
}

#[inline]
fn bounded(value: f32) -> f32 {
    value.clamp(-LARGEST_FACTOR, LARGEST_FACTOR)
}

#[inline]
pub fn add(sum: &mut Row, row: &Row, factor: f32) {
    for lane in 0..WIDTH {
        sum[lane] += factor * row[lane];
    }
}

/// Eight sums side by side, which the compiler can keep in vectors.
#[inline]
pub fn dot(a: &Row, b: &Row) -> f32 {
    let mut sums = [0.0; 8];
    for (a, b) in a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0) {
        for lane in 0..8 {
            sums[lane] += a[lane] * b[lane];
        }
    }
    let half: [f32; 4] = std::array::from_fn(|lane| sums[lane] + sums[lane + 4]);
    (half[0] + half[2]) + (half[1] + half[3])
}
