//! Separable CMA-ES, after Ros and Hansen: an evolution strategy that learns a spread for each
//! coordinate. It uses only the order of its samples, and averages over the better half of them,
//! which is what lets it bear noise.

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

pub type Point = Vec<f64>;

/// The widest that a coordinate's spread may grow. One that does not matter has nothing else to stop it.
const WIDEST: f64 = 1.3;
/// Each generation pulls the mean so many spreads towards the origin. Only a coordinate that pays for
/// it stays away, as under a lasso penalty.
const PULL: f64 = 0.05;

pub struct Strategy {
    pub mean: Point,
    step: f64,
    variances: Vec<f64>,
    /// Fading sums of the mean's moves, which steer the step and the variances.
    step_path: Vec<f64>,
    variance_path: Vec<f64>,
    /// For the better half of a generation, from the best. They add up to 1.
    weights: Vec<f64>,
    rng: ChaCha8Rng,
}

impl Strategy {
    /// Starts at the origin, with a spread of 1.
    pub fn new(dimensions: usize, population: usize, rng: ChaCha8Rng) -> Strategy {
        let parents = population / 2;
        let weight = |rank: usize| libm::log((parents as f64 + 0.5) / rank as f64);
        let total: f64 = (1..=parents).map(weight).sum();
        Strategy {
            mean: vec![0.0; dimensions],
            step: 1.0,
            variances: vec![1.0; dimensions],
            step_path: vec![0.0; dimensions],
            variance_path: vec![0.0; dimensions],
            weights: (1..=parents).map(|rank| weight(rank) / total).collect(),
            rng,
        }
    }

    /// A normal deviate, by Box and Muller's method.
    fn deviate(&mut self) -> f64 {
        let (radius, angle) = (1.0 - self.rng.random::<f64>(), self.rng.random::<f64>());
        (-2.0 * libm::log(radius)).sqrt() * libm::cos(std::f64::consts::TAU * angle)
    }

    pub fn generation(&mut self) -> Vec<Point> {
        let (population, dimensions) = (2 * self.weights.len(), self.mean.len());
        let mut coordinate = |index: usize| {
            self.mean[index] + self.step * self.variances[index].sqrt() * self.deviate()
        };
        (0..population).map(|_| (0..dimensions).map(&mut coordinate).collect()).collect()
    }

    /// Learns from a generation that has been sorted from the best. The rates are the usual ones.
    pub fn learn(&mut self, ranked: &[&Point]) {
        let n = self.mean.len() as f64;
        let mass = 1.0 / self.weights.iter().map(|weight| weight * weight).sum::<f64>();
        let (step_rate, path_rate) = ((mass + 2.0) / (n + mass + 5.0), 4.0 / (n + 4.0));
        let haste = (n + 2.0) / 3.0;
        let from_path = haste * 2.0 / ((n + 1.3) * (n + 1.3) + mass);
        let from_parents = haste * 2.0 * (mass - 2.0 + 1.0 / mass) / ((n + 2.0) * (n + 2.0) + mass);
        // With noise in the order, a spread that is learnt quickly is mostly learnt wrong.
        let from_parents = from_parents.min(0.15);
        let fade = |path: f64, rate: f64, shift: f64| {
            (1.0 - rate) * path + (rate * (2.0 - rate) * mass).sqrt() * shift
        };

        for index in 0..self.mean.len() {
            let moves = ranked.iter().map(|point| (point[index] - self.mean[index]) / self.step);
            let moves = moves.zip(&self.weights);
            let shift: f64 = moves.clone().map(|(one, weight)| weight * one).sum();
            let spread: f64 = moves.map(|(one, weight)| weight * one * one).sum();
            let (variance, path) = (&mut self.variances[index], &mut self.variance_path[index]);
            self.step_path[index] = fade(self.step_path[index], step_rate, shift / variance.sqrt());
            *path = fade(*path, path_rate, shift);
            *variance +=
                from_path * (*path * *path - *variance) + from_parents * (spread - *variance);
            *variance = variance.clamp(1e-4, WIDEST * WIDEST / (self.step * self.step));
            let mean = self.mean[index] + self.step * shift;
            let pull = PULL * self.step * variance.sqrt();
            self.mean[index] = mean - mean.clamp(-pull, pull);
        }
        let length = self.step_path.iter().map(|part| part * part).sum::<f64>().sqrt();
        let by_chance = n.sqrt() * (1.0 - 1.0 / (4.0 * n) + 1.0 / (21.0 * n * n));
        let damping = 1.0 + step_rate + 2.0 * (((mass - 1.0) / (n + 1.0)).sqrt() - 1.0).max(0.0);
        self.step *= libm::exp(step_rate / damping * (length / by_chance - 1.0));
        self.step = self.step.clamp(0.05, 2.0);
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;
    use crate::sort::Sort;

    #[test]
    fn it_finds_the_bottom_of_a_noisy_lopsided_bowl() {
        let (bottom, steepness) = ([6.0, -4.0, 0.0, 1.0, 0.0], [1.0, 0.3, 30.0, 5.0, 0.0]);
        let depth = |point: &Point| {
            (0..5).map(|i| steepness[i] * (point[i] - bottom[i]).powi(2)).sum::<f64>()
        };
        for seed in 0..10 {
            let mut strategy = Strategy::new(5, 24, ChaCha8Rng::seed_from_u64(seed));
            for _ in 0..60 {
                let points = strategy.generation();
                let mut seen: Vec<_> =
                    points.iter().map(|point| (depth(point) + strategy.deviate(), point)).collect();
                seen.order_by(|one, other| one.0.total_cmp(&other.0));
                strategy.learn(&Vec::from_iter(seen.into_iter().map(|(_, point)| point)));
            }
            // It starts at 45.8, and each look is out by 1.
            assert!(depth(&strategy.mean) < 0.5, "{:?}", strategy.mean);
        }
    }
}
