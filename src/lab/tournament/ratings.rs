//! Bradley-Terry ratings: the strengths under which each player's expected points are its actual ones.

use std::f64::consts::LN_10;

use crate::lab::statistics::{Estimate, t};

/// Elo's scale, on which a lead of 400 means odds of ten to one.
const ELO: f64 = 400.0 / LN_10;

type Matrix = Vec<Vec<f64>>;

#[derive(Debug)]
pub struct Ratings {
    /// As logarithms of odds, with a mean of 0.
    strengths: Vec<f64>,
    /// How the expected points change with the strengths.
    slopes: Matrix,
    /// The covariance of the players' points.
    spread: Matrix,
    /// How many standard errors a 95% interval reaches.
    errors: f64,
}

impl Ratings {
    /// Rates players who have each met every other in so many `games`, under so many numbers of
    /// `fights`. Each pair is given one more, drawn, so that even one who never scores has a rating.
    pub fn fit(points: &[f64], games: f64, fights: u64, mut spread: Matrix) -> Ratings {
        let count = points.len();
        let (mut strengths, mut slopes) = (vec![0.0_f64; count], Vec::new());
        // Newton's method, in steps short enough not to overshoot.
        for _ in 0..100 {
            let chance = |one: usize, other: usize| {
                1.0 / (1.0 + libm::exp(strengths[other] - strengths[one]))
            };
            let surplus = |one: usize| {
                let rivals = (0..count).filter(|&other| other != one);
                points[one]
                    + rivals.map(|other| 0.5 - (games + 1.0) * chance(one, other)).sum::<f64>()
            };
            let surpluses = (0..count).map(surplus).collect();
            let slope = |one, other| (games + 1.0) * chance(one, other) * chance(other, one);
            slopes = laplacian(count, slope);
            let steps = solve(&slopes, surpluses);
            let longest = steps.iter().fold(0.0, |longest, step| step.abs().max(longest));
            for (strength, step) in strengths.iter_mut().zip(steps) {
                *strength += step / longest.max(1.0);
            }
            if longest < 1e-10 {
                break;
            }
        }
        // As if each pair had also had a win and a loss, for the sake of pairs that have not.
        let padding = laplacian(count, |_, _| 0.5);
        spread.iter_mut().flatten().zip(padding.concat()).for_each(|(own, more)| *own += more);
        Ratings { strengths, slopes, spread, errors: t(fights) }
    }

    /// A player's rating, against a mean of 0.
    pub fn of(&self, player: usize) -> Estimate {
        let share = 1.0 / self.strengths.len() as f64;
        self.contrast(|other| f64::from(other == player) - share)
    }

    /// One player's rating less another's.
    pub fn lead(&self, player: usize, rival: usize) -> Estimate {
        self.contrast(|other| f64::from(other == player) - f64::from(other == rival))
    }

    /// A weighted sum of the ratings, with an interval by the delta method.
    fn contrast(&self, weight: impl Fn(usize) -> f64) -> Estimate {
        let weights: Vec<_> = (0..self.strengths.len()).map(weight).collect();
        let value = ELO * dot(&weights, &self.strengths);
        let per_point = solve(&self.slopes, weights);
        let spread: Vec<_> = self.spread.iter().map(|row| dot(row, &per_point)).collect();
        let half = ELO * self.errors * dot(&spread, &per_point).max(0.0).sqrt();
        Estimate { value, low: value - half, high: value + half }
    }
}

fn dot(one: &[f64], other: &[f64]) -> f64 {
    one.iter().zip(other).map(|(one, other)| one * other).sum()
}

/// The matrix of a graph with these weights on its edges, whose rows each add up to 0.
fn laplacian(count: usize, weight: impl Fn(usize, usize) -> f64) -> Matrix {
    let row = |one: usize| {
        let edge = |other| if other == one { 0.0 } else { -weight(one, other) };
        let mut row: Vec<_> = (0..count).map(edge).collect();
        row[one] = -row.iter().sum::<f64>();
        row
    };
    (0..count).map(row).collect()
}

/// The solution that adds up to 0, for a right side that does. Adding 1 to every cell of a Laplacian
/// keeps that solution and makes the matrix positive definite, so elimination needs no pivoting.
fn solve(laplacian: &Matrix, right: Vec<f64>) -> Vec<f64> {
    let widened =
        |(row, right): (&Vec<f64>, f64)| row.iter().map(|cell| cell + 1.0).chain([right]).collect();
    let mut rows: Matrix = laplacian.iter().zip(right).map(widened).collect();
    for index in 0..rows.len() {
        let pivot: Vec<_> = rows[index].iter().map(|cell| cell / rows[index][index]).collect();
        for row in &mut rows {
            let factor = row[index];
            row.iter_mut().zip(&pivot).for_each(|(cell, pivot)| *cell -= factor * pivot);
        }
        rows[index] = pivot;
    }
    rows.iter().map(|row| row[rows.len()]).collect()
}
