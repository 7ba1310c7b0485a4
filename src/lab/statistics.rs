//! Intervals for rates and for paired differences. `docs/statistics.md` gives the reasons.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use statrs::distribution::{Binomial, ContinuousCDF, DiscreteCDF, Normal, StudentsT};

/// The share of 95% intervals that miss.
pub const ALPHA: f64 = 0.05;

/// A value with the bounds of its interval.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub value: f64,
    pub low: f64,
    pub high: f64,
}

impl Estimate {
    /// How far the interval reaches from the value, on its longer side.
    pub fn margin(self) -> f64 {
        (self.value - self.low).max(self.high - self.value)
    }

    pub fn contains(self, value: f64) -> bool {
        (self.low..=self.high).contains(&value)
    }

    /// How far from 0 the truth could be.
    pub fn largest(self) -> f64 {
        self.high.max(-self.low)
    }
}

/// The number of standard errors that leaves `alpha` outside, both tails together.
pub fn z(alpha: f64) -> f64 {
    // Rounded, so that a last bit that differs between platforms cannot reach the output.
    (Normal::standard().inverse_cdf(1.0 - alpha / 2.0) * 1e9).round() / 1e9
}

/// As [`z`] at 95%, for a standard error that is itself estimated from `n` observations: Student's t.
pub fn t(n: u64) -> f64 {
    // Past this the two agree to four figures, and the quantile is slow to find.
    const MANY: u64 = 10_000;
    match StudentsT::new(0.0, 1.0, n.max(2) as f64 - 1.0) {
        Ok(student) if n < MANY => (student.inverse_cdf(1.0 - ALPHA / 2.0) * 1e6).round() / 1e6,
        _ => z(ALPHA),
    }
}

/// Wilson's interval for a rate seen in `n` trials.
fn wilson(rate: f64, n: f64, alpha: f64) -> Estimate {
    let z2 = z(alpha).powi(2);
    let center = (rate * n + z2 / 2.0) / (n + z2);
    let half = (z2 * (n * rate * (1.0 - rate) + z2 / 4.0)).sqrt() / (n + z2);
    let low = if rate == 0.0 { 0.0 } else { center - half };
    Estimate { value: rate, low, high: if rate == 1.0 { 1.0 } else { center + half } }
}

pub fn rate(count: u64, trials: u64) -> Estimate {
    wilson(count as f64 / trials.max(1) as f64, trials as f64, ALPHA)
}

/// Tango's score interval for the difference of two paired rates, from the `n` pairs of which only
/// the first succeeded in `gains` and only the second in `losses`.
pub fn tango(gains: u64, losses: u64, n: u64, alpha: f64) -> Estimate {
    let (b, c, n, z) = (gains as f64, losses as f64, n.max(1) as f64, z(alpha));
    let plausible = |delta: f64| {
        // The likeliest chance of a loss, if the true difference is `delta`.
        let linear = -b - c + (2.0 * n - b + c) * delta;
        let root = (linear * linear + 8.0 * n * c * delta * (1.0 - delta)).max(0.0).sqrt();
        let loss = (root - linear) / (4.0 * n);
        (b - c - n * delta).abs() <= z * (n * (2.0 * loss + delta * (1.0 - delta))).max(0.0).sqrt()
    };
    let value = (b - c) / n;
    Estimate { value, low: edge(value, -1.0, plausible), high: edge(value, 1.0, plausible) }
}

/// The two-sided exact sign test: whether so lopsided a split is rarer than `alpha` by chance.
pub fn is_lopsided(gains: u64, losses: u64, alpha: f64) -> bool {
    Binomial::new(0.5, gains + losses)
        .is_ok_and(|coin| gains != losses && 2.0 * coin.cdf(gains.min(losses)) <= alpha)
}

/// The sum of some whole numbers, and of their squares.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "(i64, u64, u64)", from = "(i64, u64, u64)")]
pub struct Sums {
    pub sum: i64,
    pub squares: u128,
}

/// JSON has no number as wide as the squares, so they go in two halves.
impl From<Sums> for (i64, u64, u64) {
    fn from(Sums { sum, squares }: Sums) -> Self {
        (sum, (squares >> 64) as u64, squares as u64)
    }
}

impl From<(i64, u64, u64)> for Sums {
    fn from((sum, high, low): (i64, u64, u64)) -> Sums {
        Sums { sum, squares: u128::from(high) << 64 | u128::from(low) }
    }
}

impl Sums {
    pub fn add(&mut self, value: i64) {
        self.merge(Sums { sum: value, squares: u128::from(value.unsigned_abs()).pow(2) });
    }

    pub fn merge(&mut self, other: Sums) {
        self.sum += other.sum;
        self.squares += other.squares;
    }

    /// These as `n` observations within `bounds`, each of them the total of some `scenarios`.
    pub fn sample(self, n: u64, bounds: RangeInclusive<i64>, scenarios: usize) -> Sample {
        let scale = scenarios as f64;
        Sample {
            n: n as f64,
            sum: self.sum as f64 / scale,
            squares: self.squares as f64 / (scale * scale),
            least: *bounds.start() as f64 / scale,
            most: *bounds.end() as f64 / scale,
            scenarios: scale,
        }
    }
}

/// Independent observations of something with bounds, each a mean over the scenarios.
#[derive(Clone, Copy, Debug)]
pub struct Sample {
    n: f64,
    sum: f64,
    squares: f64,
    least: f64,
    most: f64,
    scenarios: f64,
}

impl Sample {
    fn value(self) -> f64 {
        self.sum / self.n.max(1.0)
    }

    fn within(self, low: f64, high: f64) -> Estimate {
        let value = self.value();
        let (low, high) = (low.max(self.least), high.min(self.most));
        Estimate { value, low: low.min(value), high: high.max(value) }
    }

    /// Wilson's interval, on as many independent trials as would vary as much as these do.
    pub fn rate(self, alpha: f64) -> Estimate {
        let mean = self.value();
        let variance = self.squares / self.n.max(1.0) - mean * mean;
        let worth = if variance > 1e-12 { mean * (1.0 - mean) / variance } else { 1.0 };
        wilson(mean, self.n * worth.clamp(1.0, self.scenarios), alpha)
    }

    /// A normal interval for the mean, padded with one observation at each bound after Bonett and
    /// Price, so that it allows for what is too rare to have been seen.
    pub fn mean(self, alpha: f64) -> Estimate {
        let Sample { n, sum, squares, least, most, .. } = self;
        let (padded, squares) = (n + 2.0, squares + least * least + most * most);
        let center = (sum + least + most) / padded;
        let half = z(alpha) * ((squares / padded - center * center).max(0.0) / padded).sqrt();
        self.within(center - half, center + half)
    }

    /// A confidence sequence for the mean: but for a chance of `alpha`, it holds the truth after
    /// every number of observations at once, and so whenever one chooses to stop.
    ///
    /// With the observations x scaled to lie from -1 to 1, and a stake s from 0 to 1, the wealth
    /// exp(s Σ(x - mean) + (ln(1 - s) + s) Σx²) is a supermartingale, by Fan's inequality. So is its
    /// average over several stakes, and by Ville's inequality that ever reaches 2 / `alpha` with a
    /// chance of at most `alpha` / 2. The other side is the mirror image.
    pub fn sequence(self, alpha: f64) -> Estimate {
        const STAKES: i32 = 12;
        let (middle, unit) = (self.least.midpoint(self.most), (self.most - self.least) / 2.0);
        if self.n == 0.0 || unit == 0.0 {
            return self.within(self.least, self.most);
        }
        let spread = (self.squares - middle * (2.0 * self.sum - middle * self.n)) / (unit * unit);
        let is_plausible = |excess: f64| {
            let stakes = (0..STAKES).map(|halvings| 0.8 / f64::from(1 << halvings));
            let wealth =
                |stake: f64| libm::exp(stake * excess + (libm::log1p(-stake) + stake) * spread);
            stakes.map(wealth).sum::<f64>() < f64::from(STAKES) * 2.0 / alpha
        };
        let half = edge(0.0, 2.0 * self.n, is_plausible) * unit / self.n;
        self.within(self.value() - half, self.value() + half)
    }
}

/// The last value on the way from `inside` to `outside` for which `holds`.
fn edge(mut inside: f64, mut outside: f64, holds: impl Fn(f64) -> bool) -> f64 {
    if holds(outside) {
        return outside;
    }
    for _ in 0..60 {
        let middle = inside.midpoint(outside);
        *(if holds(middle) { &mut inside } else { &mut outside }) = middle;
    }
    inside
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The chance of each split of `n` pairs into gains and losses.
    fn splits(n: u64, gain: f64, loss: f64) -> impl Iterator<Item = (u64, u64, f64)> {
        use statrs::distribution::Discrete;
        let gains = Binomial::new(gain, n).unwrap();
        (0..=n).flat_map(move |b| {
            let losses = Binomial::new(loss / (1.0 - gain), n - b).unwrap();
            (0..=n - b).map(move |c| (b, c, gains.pmf(b) * losses.pmf(c)))
        })
    }

    /// The bounds are where the score test turns: (seen - p)² = z² p (1 - p) / n.
    #[test]
    fn wilson_bounds_solve_the_score_equation() {
        for (wins, n) in [(612, 1000), (1, 29), (0, 20), (20, 20)] {
            let Estimate { value, low, high } = rate(wins, n);
            for p in [low, high] {
                let excess =
                    (value - p).powi(2) - 1.959_963_985_f64.powi(2) * p * (1.0 - p) / n as f64;
                assert!(excess.abs() < 1e-12, "{wins}/{n}");
            }
            assert!(low < high);
        }
    }

    #[test]
    fn tango_agrees_with_mcnemars_test_on_a_difference_of_zero() {
        for (b, c) in (0..30).flat_map(|b| (0..30).map(move |c| (b, c))) {
            let interval = tango(b, c, 100, ALPHA);
            let chi_squared = (b as f64 - c as f64).powi(2) / (b + c).max(1) as f64;
            let is_clear = interval.low > 0.0 || interval.high < 0.0;
            assert_eq!(is_clear, chi_squared > 3.841_458_8, "{b} {c}");
        }
    }

    #[test]
    fn paired_intervals_cover_the_truth_about_95_times_in_100() {
        for (gain, loss) in [(0.2, 0.1), (0.05, 0.05), (0.3, 0.01), (0.01, 0.0)] {
            let (mut tangos, mut pooled) = (0.0, 0.0);
            for (b, c, chance) in splits(80, gain, loss).filter(|split| split.2 > 1e-9) {
                let covers = |found: Estimate| f64::from(found.contains(gain - loss));
                tangos += chance * covers(tango(b, c, 80, ALPHA));
                let sums = Sums { sum: b as i64 - c as i64, squares: (b + c).into() };
                pooled += chance * covers(sums.sample(80, -1..=1, 1).mean(ALPHA));
            }
            assert!(tangos > 0.94 && pooled > 0.94, "{gain} {loss}: {tangos} {pooled}");
        }
    }

    /// With one and two degrees of freedom the quantile has a closed form.
    #[test]
    fn few_observations_widen_an_interval() {
        assert!((t(2) - (0.475 * std::f64::consts::PI).tan()).abs() < 1e-5);
        assert!((t(3) - 0.95 * (2.0 / (1.0 - 0.95 * 0.95_f64)).sqrt()).abs() < 1e-5);
        assert!((t(9999) - z(ALPHA)).abs() < 1e-3);
    }

    #[test]
    fn the_sign_test_needs_six_in_a_row() {
        assert!(!is_lopsided(5, 0, ALPHA) && is_lopsided(6, 0, ALPHA) && !is_lopsided(0, 0, ALPHA));
    }

    #[test]
    fn a_scenario_given_twice_adds_no_certainty() {
        let (twice, once) =
            (Sums { sum: 120, squares: 240 }.sample(100, 0..=2, 2).rate(ALPHA), rate(60, 100));
        assert!((twice.low - once.low).abs() < 1e-9 && (twice.high - once.high).abs() < 1e-9);
    }
}
