//! Linear and logarithmic axes, fitted to their data.

use plotters::coord::ranged1d::{KeyPointHint, NoDefaultFormatting, Ranged, ValueFormatter};
use std::ops::Range;

/// The most steps between the ticks of a linear axis, and the most decades of a logarithmic one.
const MOST_STEPS: f64 = 8.0;
const MOST_DECADES: f64 = 7.0;

#[derive(Clone)]
pub struct Axis {
    pub label: String,
    /// The last word of the label.
    pub symbol: String,
    /// The base of a logarithmic axis, or `None` for a linear one.
    base: Option<f64>,
    ticks: Vec<f64>,
    /// Its ends, as logarithms if it has a base.
    ends: [f64; 2],
}

impl Axis {
    pub fn linear(label: &str) -> Self {
        let symbol = label.rsplit(' ').next().unwrap_or(label).into();
        Self { label: label.into(), symbol, base: None, ticks: vec![0.0, 1.0], ends: [0.0, 1.0] }
    }

    pub fn logarithmic(label: &str, base: f64) -> Self {
        Self { base: Some(base), ..Self::linear(label) }
    }

    fn scaled(&self, value: f64) -> f64 {
        self.base.map_or(value, |base| value.log2() / base.log2())
    }

    pub(super) fn fit(self, values: impl Iterator<Item = f64>) -> Self {
        let values = values.map(|value| self.scaled(value)).filter(|value| value.is_finite());
        let (low, high) = values.fold((f64::MAX, f64::MIN), |(a, b), own| (a.min(own), b.max(own)));
        let (low, high) = if low < high { (low, high) } else { (0.0, high.max(1.0)) };
        let (low, step) = match self.base {
            Some(_) => (low.max(high.ceil() - MOST_DECADES), 1.0),
            None => (low, round_up((high - low) / MOST_STEPS)),
        };
        // Data that pass a tick by less than a fifth of a step do not add another tick.
        let [first, last] = [(low / step + 0.2).floor(), (high / step - 0.2).ceil()];
        let last = last.max(first + 1.0);
        let tick = |index| self.base.map_or(f64::from(index) * step, |base| base.powi(index));
        let ticks = (first as i32..=last as i32).map(tick).collect();
        Self { ticks, ends: [low.min(first * step), high.max(last * step)], ..self }
    }

    /// Where a value lies, from 0 at one end to 1 at the other.
    fn share(&self, value: f64) -> f64 {
        (self.scaled(value) - self.ends[0]) / (self.ends[1] - self.ends[0])
    }

    pub(super) fn shows(&self, value: f64) -> bool {
        (0.0..=1.0).contains(&self.share(value))
    }
}

/// Rounds up to 1, 2 or 5 times a power of ten.
fn round_up(step: f64) -> f64 {
    let power = 10_f64.powf(step.log10().floor());
    power * [1.0, 2.0, 5.0].into_iter().find(|&times| power * times >= step).unwrap_or(10.0)
}

impl Ranged for Axis {
    type FormatOption = NoDefaultFormatting;
    type ValueType = f64;

    fn map(&self, &value: &f64, (first, last): (i32, i32)) -> i32 {
        // An error bar may reach below zero, which has no logarithm.
        let share = Some(self.share(value)).filter(|share| share.is_finite()).unwrap_or(0.0);
        first + (share.clamp(0.0, 1.0) * f64::from(last - first)).round() as i32
    }

    fn key_points<Hint: KeyPointHint>(&self, _: Hint) -> Vec<f64> {
        self.ticks.clone()
    }

    fn range(&self) -> Range<f64> {
        let [low, high] = self.ends.map(|end| self.base.map_or(end, |base| base.powf(end)));
        low..high
    }
}

impl ValueFormatter<f64> for Axis {
    fn format_ext(&self, &tick: &f64) -> String {
        let label = match self.base {
            Some(10.0) => format!("10^{{{}}}", tick.log10().round()),
            Some(_) => tick.to_string(),
            None => {
                let places = (-(self.ticks[1] - self.ticks[0]).log10() - 1e-6).ceil().max(0.0);
                format!("{tick:.*}", places as usize)
            }
        };
        label.replace('-', "−")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_just_past_a_tick_is_drawn_past_it() {
        for (axis, tick) in [(Axis::linear("y"), 0.1), (Axis::logarithmic("y", 10.0), 0.1)] {
            let axis = axis.fit([0.001, 0.102].into_iter());
            assert!(axis.shows(0.102) && axis.map(&0.102, (0, 9999)) > axis.map(&tick, (0, 9999)));
        }
    }

    #[test]
    fn ticks_have_the_digits_that_they_need() {
        let labels = |axis: Axis, values: [f64; 2]| {
            let axis = axis.fit(values.into_iter());
            Vec::from_iter(axis.ticks.iter().map(|tick| axis.format_ext(tick))).join(" ")
        };
        assert_eq!(labels(Axis::linear("y"), [-0.1, 0.35]), "−0.1 0.0 0.1 0.2 0.3 0.4");
        assert_eq!(labels(Axis::logarithmic("y", 2.0), [2.0, 13.0]), "2 4 8 16");
        assert_eq!(labels(Axis::logarithmic("y", 10.0), [0.02, 0.1]), "10^{−2} 10^{−1}");
    }
}
