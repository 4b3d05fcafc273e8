//! A difference in strength, from pairs of games.

use serde::Serialize;
use std::fmt::{self, Display};

/// Standard deviations that hold 95%.
const Z: f64 = 1.96;

/// With the ends of its 95% interval. Any of them may be infinite.
#[derive(Clone, Copy, Serialize)]
pub struct Elo {
    #[serde(rename = "elo")]
    difference: f64,
    #[serde(rename = "elo_low")]
    low: f64,
    #[serde(rename = "elo_high")]
    high: f64,
}

impl Elo {
    /// From one side's points in each game, where two in a row share an opening. `None` without a pair.
    ///
    /// The interval is Wilson's, which stays honest near a clean sweep. The games of a pair are not
    /// independent, so it is that of as many single games as would scatter as the pairs do. One more
    /// pair of independent games is counted in the scatter, as a few pairs may well show none.
    pub fn of(points: &[f64]) -> Option<Self> {
        let pairs = Vec::from_iter(points.as_chunks().0.iter().map(|[a, b]| (a + b) / 2.0));
        let count = Some(pairs.len() as f64).filter(|&count| count > 0.0)?;
        let mean = pairs.iter().sum::<f64>() / count;
        let single = mean * (1.0 - mean);
        let squares: f64 = pairs.iter().map(|pair| (pair - mean).powi(2)).sum();
        let games = if single > 0.0 {
            count * count * single / (squares + single / 2.0)
        } else {
            2.0 * count
        };
        let pull = Z * Z / games;
        let reach = (pull * single + pull * pull / 4.0).sqrt();
        let [low, high] = [-reach, reach].map(|reach| (mean + pull / 2.0 + reach) / (1.0 + pull));
        Some(Self {
            difference: elo(mean),
            low: elo(if mean == 0.0 { 0.0 } else { low }),
            high: elo(if mean == 1.0 { 1.0 } else { high }),
        })
    }
}

fn elo(score: f64) -> f64 {
    (400.0 * (score / (1.0 - score)).log10()).round() + 0.0
}

impl Display for Elo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { difference, low, high } = self;
        match (low.is_finite(), high.is_finite()) {
            (true, true) => {
                let error = ((high - low) / 2.0).round();
                write!(f, "{difference:+} ± {error} (95% interval: {low:+} to {high:+})")
            }
            (true, false) => write!(f, "at least {low:+} (95% interval)"),
            (false, _) => write!(f, "at most {high:+} (95% interval)"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use napkin_search::intern::mix;

    #[test]
    fn a_sweep_has_one_bound_and_an_odd_game_is_left_out() {
        // Wilson's lower end for 10 of 10 is 0.7225.
        assert_eq!(Elo::of(&[1.0; 10]).unwrap().to_string(), "at least +166 (95% interval)");
        assert_eq!(Elo::of(&[0.0; 11]).unwrap().to_string(), "at most -166 (95% interval)");
        assert_eq!(Elo::of(&[1.0, 1.0, 1.0, 0.0, 0.0]).unwrap().difference, 191.0);
        assert!(Elo::of(&[1.0]).is_none());
    }

    /// In `decided` of the pairs the opening settles both games, which tells nothing of the engines.
    #[test]
    fn the_interval_holds_the_truth_about_nineteen_times_in_twenty() {
        let mut chances = (0..).map(|index| mix(mix(index)) as f64 / u64::MAX as f64);
        let mut happens = |chance: f64| chances.next().unwrap() < chance;
        for (skill, decided, pairs) in
            [(0.5, 0.0, 20), (0.75, 0.0, 50), (0.9, 0.0, 20), (0.7, 0.6, 50)]
        {
            let truth = elo(decided / 2.0 + (1.0 - decided) * skill);
            let hits = (0..2000).filter(|_| {
                let pair = |_| {
                    if happens(decided) {
                        [1.0, 0.0]
                    } else {
                        [(); 2].map(|()| f64::from(happens(skill)))
                    }
                };
                let Elo { low, high, .. } =
                    Elo::of(&Vec::from_iter((0..pairs).flat_map(pair))).unwrap();
                (low..=high).contains(&truth)
            });
            let hits = hits.count();
            assert!((1860..1960).contains(&hits), "{skill}, {decided}: {hits} of 2000");
        }
    }
}
