//! One or two values, varied on the same fights.

use std::ops::Range;

use super::compare::{Aim, Comparison};
use super::fortune::Measure;
use super::schedule::{Schedule, Stop};
use super::statistics::Estimate;
use super::workers::Workers;
use crate::load::Lineup;

/// A path, and the values that it is set to.
#[derive(Clone, Debug)]
pub struct Axis {
    pub path: String,
    pub values: Vec<String>,
}

impl Axis {
    /// The value of each axis at a point. The last axis changes fastest.
    pub fn values(axes: &[Axis], mut point: usize) -> Vec<&str> {
        let mut values = Vec::new();
        for axis in axes.iter().rev() {
            values.insert(0, axis.values[point % axis.values.len()].as_str());
            point /= axis.values.len();
        }
        values
    }

    /// The same, each as `PATH=VALUE`.
    pub fn settings(axes: &[Axis], point: usize) -> Vec<String> {
        let values = axes.iter().zip(Axis::values(axes, point));
        values.map(|(axis, value)| format!("{}={value}", axis.path)).collect()
    }

    /// The number at a place along it, as a [`Crossing`] counts places, if its values are numbers.
    pub fn value_at(&self, place: f64) -> Option<f64> {
        let number = |index: f64| {
            let text = &self.values[index as usize];
            let (digits, whole) =
                text.strip_suffix('%').map_or((&**text, 1.0), |digits| (digits, 100.0));
            Some(digits.parse::<f64>().ok().filter(|number| number.is_finite())? / whole)
        };
        let (from, to) = (number(place.floor())?, number(place.ceil())?);
        Some(from + (to - from) * place.fract())
    }
}

#[derive(Debug)]
pub struct Sweep {
    pub axes: Vec<Axis>,
    /// It has a variant for each point.
    pub comparison: Comparison,
}

impl Sweep {
    pub fn run(
        axes: Vec<Axis>,
        points: &[Vec<Lineup>],
        schedule: &Schedule,
        workers: &Workers,
    ) -> (Sweep, Stop) {
        let (comparison, stop) =
            Comparison::run(points, Measure::Wins, Aim::Rates, schedule, workers);
        (Sweep { axes, comparison }, stop)
    }

    pub fn points(&self) -> Range<usize> {
        0..self.comparison.records.len()
    }

    /// A line runs along the first axis, and there is one for each value of the second.
    fn lines(&self) -> usize {
        self.axes.get(1).map_or(1, |axis| axis.values.len())
    }

    /// The point that is so many steps along a line.
    pub fn point(&self, step: usize, line: usize) -> usize {
        step * self.lines() + line
    }

    /// Each place where the win rate crosses `target`, after the number of its line.
    pub fn crossings(&self, target: f64) -> Vec<(usize, Crossing)> {
        let along = |line| {
            let rate = |step| self.comparison.mean(self.point(step, line), Measure::Wins);
            let rates: Vec<_> = (0..self.axes[0].values.len()).map(rate).collect();
            crossings(&rates, target).into_iter().map(move |crossing| (line, crossing))
        };
        (0..self.lines()).flat_map(along).collect()
    }
}

/// A place where the win rate passes the target. Places are counted in points along the line, so
/// 2.25 is a quarter of the way from the third point to the fourth.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Crossing {
    /// The point before it.
    pub after: usize,
    pub at: f64,
    /// The stretch around it in which the target is within the interval. An end that is off the line
    /// is missing.
    pub doubt: [Option<f64>; 2],
}

impl Crossing {
    /// Of the points on either side, the one whose rate is nearer to the target.
    pub fn nearest(self) -> usize {
        self.after + usize::from(self.at - self.after as f64 > 0.5)
    }
}

/// Joins the points with straight lines. Wobbles that stay within the intervals count as one crossing.
fn crossings(rates: &[Estimate], target: f64) -> Vec<Crossing> {
    // Where a line from the point `first` to the next meets the target.
    let meets = |first: usize, height: &dyn Fn(Estimate) -> f64| {
        let (from, to) = (height(rates[first]), height(rates[first + 1]));
        first as f64
            + if from == to { 0.0 } else { ((target - from) / (to - from)).clamp(0.0, 1.0) }
    };
    let is_clear = |&index: &usize| !(rates[index].low..=rates[index].high).contains(&target);
    let leaves = |clear: usize, first: usize| {
        meets(first, &|rate| if rates[clear].value > target { rate.low } else { rate.high })
    };
    let crossing = |after: usize| {
        let before = (0..=after).rfind(is_clear).map(|clear| leaves(clear, clear));
        let beyond = (after + 1..rates.len()).find(is_clear).map(|clear| leaves(clear, clear - 1));
        Crossing { after, at: meets(after, &|rate| rate.value), doubt: [before, beyond] }
    };
    let passes =
        |&after: &usize| (rates[after].value - target) * (rates[after + 1].value - target) <= 0.0;
    let mut all: Vec<_> = (0..rates.len().saturating_sub(1)).filter(passes).map(crossing).collect();
    all.dedup_by(|later, earlier| !(earlier.after + 1..=later.after).any(|index| is_clear(&index)));
    all
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each rate is given in sixteenths, and its interval reaches one each way.
    fn found(rates: &[f64]) -> Vec<Crossing> {
        let rate = |&rate: &f64| Estimate {
            value: rate / 16.0,
            low: (rate - 1.0) / 16.0,
            high: (rate + 1.0) / 16.0,
        };
        crossings(&Vec::from_iter(rates.iter().map(rate)), 0.5)
    }

    #[test]
    fn a_crossing_is_where_the_line_and_its_bounds_meet_the_target() {
        let crossing = Crossing { after: 1, at: 1.75, doubt: [Some(1.625), Some(1.875)] };
        assert_eq!(found(&[15.0, 14.0, 6.0, 2.0]), [crossing]);
        assert_eq!(crossing.nearest(), 2);
        assert_eq!(found(&[15.0, 12.0]), []);
        assert_eq!(found(&[8.0]), []);
    }

    #[test]
    fn wobbles_are_one_crossing_and_a_hill_is_two() {
        assert_eq!(found(&[2.0, 8.5, 7.5, 8.0, 8.5, 14.0]).len(), 1);
        assert_eq!(found(&[2.0, 14.0, 2.0]).len(), 2);
        assert_eq!(found(&[8.5, 7.5, 2.0])[0].doubt[0], None);
    }
}
