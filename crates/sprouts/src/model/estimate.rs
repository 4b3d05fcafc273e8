//! Estimates of a land's nimber and difficulty, and the proof numbers that follow from them. The
//! constants were fitted to search times on random positions, and are near a flat optimum.

use super::OUTPUTS;
use crate::Convention;
use crate::nimber::Knowledge;
use crate::packed::Shape;

/// The work thought to be left in proving that a couple is won, and that it is lost.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ProofNumbers {
    pub win: f32,
    pub loss: f32,
}

/// The nimbers that have a chance of their own. One more chance stands for all the others.
pub const COMMON: usize = 4;

/// How hard a land looks. Many regions and a roomy one make it harder than its lives say, and
/// untouched spots easier, since moves among them are alike.
#[derive(Default)]
pub struct Size {
    regions: f32,
    roomiest: u16,
}

impl Size {
    #[inline]
    pub fn add(&mut self, shape: &Shape) {
        self.regions += 0.5 + 0.15 * f32::from(shape.ports) - 1.35 * f32::from(shape.untouched);
        self.roomiest = self.roomiest.max(shape.lives);
    }

    #[inline]
    pub fn total(&self, lives: u16) -> f32 {
        (f32::from(lives) + self.regions + 0.4 * f32::from(self.roomiest)) / 8.0
    }
}

#[derive(Clone, Copy)]
pub struct Estimate {
    chances: [f32; COMMON + 1],
    /// The nodes that it takes to prove the land's nimber, and to rule out another.
    proof: f32,
    refutation: f32,
}

impl Estimate {
    /// For the end of the game.
    pub const NOTHING: Self =
        Self { chances: [1.0, 0.0, 0.0, 0.0, 0.0], proof: 0.0, refutation: 0.0 };

    #[inline]
    pub fn new(logits: [f32; OUTPUTS], size: f32) -> Self {
        let chances = logits.map(exp2);
        let scale = chances.iter().sum::<f32>().recip();
        Self {
            chances: chances.map(|chance| chance * scale),
            proof: 0.7 + 13.0 * power(size, 2.6),
            refutation: 1.0 + size * size,
        }
    }

    /// For two lands together. The nimber of the easier has to be proved either way.
    #[inline]
    pub fn and(self, other: Self) -> Self {
        if self.proof == 0.0 {
            return other;
        }
        let mut chances = [0.0; COMMON + 1];
        for (nimber, chance) in chances[..COMMON].iter_mut().enumerate() {
            let ways = (0..COMMON).map(|own| self.chances[own] * other.chances[own ^ nimber]);
            *chance = ways.sum();
        }
        chances[COMMON] = (1.0 - chances.iter().sum::<f32>()).max(0.0);
        let (easier, harder) = if self.proof < other.proof { (self, other) } else { (other, self) };
        let (proof, refutation) = (easier.proof + harder.proof, easier.proof + harder.refutation);
        Self { chances, proof, refutation }
    }

    /// Initial proof numbers for the land beside a heap. The less likely the couple is to be lost,
    /// the larger its `loss`.
    #[inline]
    pub fn numbers(&self, heap: u8, knowledge: Knowledge) -> ProofNumbers {
        let loss = self.proof * power(self.odds(heap, knowledge), 0.6);
        ProofNumbers { win: self.refutation, loss }
    }

    /// A penalty factor for a couple that has taken so much work. Proof numbers forget the model's
    /// guess as a couple is searched, and an unlikely one can take much work before they show that
    /// it is won. So the guess counts again, and for more with each doubling of the work.
    #[inline]
    pub fn doubt(&self, heap: u8, knowledge: Knowledge, work: u32, convention: Convention) -> f32 {
        let doublings = (work / 64).checked_ilog2().unwrap_or(0);
        // The misère model is often wrong about large lands.
        let trust = if convention == Convention::Normal { 0.06 } else { 0.02 };
        if doublings == 0 {
            1.0
        } else {
            power(self.odds(heap, knowledge), trust * doublings as f32)
        }
    }

    /// The reciprocal of the chance that the land's nimber is `heap`.
    #[inline]
    fn odds(&self, heap: u8, knowledge: Knowledge) -> f32 {
        /// No nimber is thought much less likely than this.
        const LEAST_CHANCE: f32 = 0.003;
        let ruled_out = (0..COMMON).filter(|&nimber| knowledge.excludes(nimber as u8));
        let possible = 1.0 - ruled_out.map(|nimber| self.chances[nimber]).sum::<f32>();
        let own = self.chances[..COMMON].get(usize::from(heap));
        let own = own.map_or(self.chances[COMMON] / 3.0, |&own| own);
        (possible.max(0.0) + 2.0 * LEAST_CHANCE) / (own + LEAST_CHANCE)
    }

    /// The upper half of each number, which is precise enough.
    pub fn pack(self) -> [u16; 7] {
        let [a, b, c, d, e] = self.chances;
        [a, b, c, d, e, self.proof, self.refutation].map(|number| (number.to_bits() >> 16) as u16)
    }

    #[inline]
    pub fn unpack(halves: [u16; 7]) -> Self {
        let [chances @ .., proof, refutation] =
            halves.map(|half| f32::from_bits(u32::from(half) << 16));
        Self { chances, proof, refutation }
    }
}

const MANTISSA: f32 = (1 << 23) as f32;

/// Exact at whole powers of 2 and straight between them: the bits of a float are nearly its logarithm.
#[inline]
fn log2(value: f32) -> f32 {
    value.to_bits().cast_signed() as f32 / MANTISSA - 127.0
}

/// The inverse of [`log2`], kept far from overflow.
#[inline]
fn exp2(exponent: f32) -> f32 {
    f32::from_bits(((exponent.clamp(-30.0, 30.0) + 127.0) * MANTISSA) as u32)
}

#[inline]
fn power(base: f32, exponent: f32) -> f32 {
    exp2(log2(base) * exponent)
}
