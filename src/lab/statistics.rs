//! Intervals for rates and for paired differences. `docs/statistics.md` gives the reasons.

use statrs::distribution::{Binomial, ContinuousCDF, DiscreteCDF, Normal};

/// The share of 95% intervals that miss.
pub const ALPHA: f64 = 0.05;

/// A value with the bounds of its interval.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub value: f64,
    pub low: f64,
    pub high: f64,
}

/// The number of standard errors that leaves `alpha` outside, both tails together.
fn z(alpha: f64) -> f64 {
    // Rounded, so that a last bit that differs between platforms cannot reach the output.
    (Normal::standard().inverse_cdf(1.0 - alpha / 2.0) * 1e9).round() / 1e9
}

/// Wilson's interval for a rate seen in `n` trials.
pub fn wilson(rate: f64, n: f64) -> Estimate {
    let z2 = z(ALPHA) * z(ALPHA);
    let centre = (rate * n + z2 / 2.0) / (n + z2);
    let half = (z2 * (n * rate * (1.0 - rate) + z2 / 4.0)).sqrt() / (n + z2);
    let low = if rate == 0.0 { 0.0 } else { centre - half };
    Estimate { value: rate, low, high: if rate == 1.0 { 1.0 } else { centre + half } }
}

pub fn rate(count: u64, trials: u64) -> Estimate {
    wilson(count as f64 / trials.max(1) as f64, trials as f64)
}

/// Tango's score interval for the difference of two paired rates, from the `n` pairs of which only
/// the first succeeded in `gains` and only the second in `losses`.
pub fn tango(gains: u64, losses: u64, n: u64, alpha: f64) -> Estimate {
    let (b, c, n, z) = (gains as f64, losses as f64, n.max(1) as f64, z(alpha));
    let plausible = |delta: f64| {
        // The likeliest chance of a loss, if the true difference is `delta`.
        let linear = -b - c + (2.0 * n - b + c) * delta;
        let loss = ((linear * linear + 8.0 * n * c * delta * (1.0 - delta)).max(0.0).sqrt()
            - linear)
            / (4.0 * n);
        (b - c - n * delta).abs() <= z * (n * (2.0 * loss + delta * (1.0 - delta))).max(0.0).sqrt()
    };
    let value = (b - c) / n;
    let edge = |mut outside: f64| {
        let mut inside = value;
        for _ in 0..60 {
            let middle = f64::midpoint(inside, outside);
            *(if plausible(middle) { &mut inside } else { &mut outside }) = middle;
        }
        inside
    };
    Estimate { value, low: edge(-1.0), high: edge(1.0) }
}

/// The two-sided exact sign test: whether so lopsided a split is rarer than `alpha` by chance.
pub fn is_lopsided(gains: u64, losses: u64, alpha: f64) -> bool {
    Binomial::new(0.5, gains + losses)
        .is_ok_and(|coin| gains != losses && 2.0 * coin.cdf(gains.min(losses)) <= alpha)
}

/// How often each total has come up, when each fight number is played in several scenarios.
#[derive(Clone, Copy, Debug)]
pub struct Totals<'t> {
    /// The counts of the totals from `least` upwards.
    pub counts: &'t [u64],
    pub least: i64,
    pub scenarios: f64,
}

impl Totals<'_> {
    /// The number of fight numbers, and the sums of the totals and of their squares, per scenario.
    fn moments(self) -> [f64; 3] {
        let sum = |power| {
            (self.least..)
                .zip(self.counts)
                .map(|(total, &count)| i128::from(total).pow(power) * i128::from(count))
                .sum::<i128>() as f64
        };
        [sum(0), sum(1) / self.scenarios, sum(2) / (self.scenarios * self.scenarios)]
    }

    /// Wilson's interval, on as many independent trials as would vary as much as the totals do.
    pub fn rate(self) -> Estimate {
        let [n, sum, squares] = self.moments();
        let mean = sum / n.max(1.0);
        let variance = squares / n.max(1.0) - mean * mean;
        let worth = if variance > 1e-12 { mean * (1.0 - mean) / variance } else { 1.0 };
        wilson(mean, n * worth.clamp(1.0, self.scenarios))
    }

    /// A normal interval for the mean, padded with one observation at each extreme after Bonett and
    /// Price, so that it has some width even if no total differs.
    pub fn mean(self, alpha: f64) -> Estimate {
        let [n, sum, squares] = self.moments();
        let (padded, value) = (n + 2.0, sum / n.max(1.0));
        let centre = sum / padded;
        let half = z(alpha) * (((squares + 2.0) / padded - centre * centre) / padded).sqrt();
        Estimate {
            value,
            low: (centre - half).clamp(-1.0, value),
            high: (centre + half).clamp(value, 1.0),
        }
    }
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
            assert_eq!(
                interval.low > 0.0 || interval.high < 0.0,
                chi_squared > 3.841_458_8,
                "{b} {c}"
            );
        }
    }

    #[test]
    fn paired_intervals_cover_the_truth_about_95_times_in_100() {
        for (gain, loss) in [(0.2, 0.1), (0.05, 0.05), (0.3, 0.01), (0.01, 0.0)] {
            let (mut tangos, mut pooled) = (0.0, 0.0);
            for (b, c, chance) in splits(80, gain, loss).filter(|split| split.2 > 1e-9) {
                let covers =
                    |found: Estimate| f64::from((found.low..=found.high).contains(&(gain - loss)));
                tangos += chance * covers(tango(b, c, 80, ALPHA));
                pooled += chance
                    * covers(
                        Totals { counts: &[c, 80 - b - c, b], least: -1, scenarios: 1.0 }
                            .mean(ALPHA),
                    );
            }
            assert!(tangos > 0.94 && pooled > 0.94, "{gain} {loss}: {tangos} {pooled}");
        }
    }

    #[test]
    fn the_sign_test_needs_six_in_a_row() {
        assert!(!is_lopsided(5, 0, ALPHA) && is_lopsided(6, 0, ALPHA) && !is_lopsided(0, 0, ALPHA));
    }

    #[test]
    fn a_scenario_given_twice_adds_no_certainty() {
        let (twice, once) =
            (Totals { counts: &[40, 0, 60], least: 0, scenarios: 2.0 }.rate(), rate(60, 100));
        assert!((twice.low - once.low).abs() < 1e-9 && (twice.high - once.high).abs() < 1e-9);
    }
}
