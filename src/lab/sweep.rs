//! One or two values, varied on the same fights.

use std::collections::BTreeMap;
use std::ops::Range;

use indexmap::IndexSet;

use super::compare::{Comparison, Purpose};
use super::schedule::{Schedule, Stop};
use super::side_result::Measure;
use super::statistics::Estimate;
use super::workers::Workers;
use crate::load::{Lineup, plainest};
use crate::sort::Sort;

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

    /// Its values as numbers, if they all are.
    pub fn numbers(&self) -> Option<Vec<f64>> {
        let number = |text: &String| {
            let text = plainest(text);
            let (digits, whole) =
                text.strip_suffix('%').map_or((&*text, 1.0), |digits| (digits, 100.0));
            Some(digits.parse::<f64>().ok().filter(|number| number.is_finite())? / whole)
        };
        self.values.iter().map(number).collect()
    }

    /// The number at a place along it, as a [`Crossing`] counts places, if its values are numbers.
    pub fn value_at(&self, place: f64) -> Option<f64> {
        let numbers = self.numbers()?;
        let (from, to) = (numbers[place.floor() as usize], numbers[place.ceil() as usize]);
        Some(from + (to - from) * place.fract())
    }

    /// The same with each value once and in order, and where each of its own values is in that.
    fn sorted(&self) -> (Axis, Vec<usize>) {
        let numbers = self.numbers();
        let compare = |one: usize, other: usize| match &numbers {
            Some(numbers) => numbers[one].total_cmp(&numbers[other]),
            None => self.values[one].cmp(&self.values[other]),
        };
        let mut order: Vec<_> = (0..self.values.len()).collect();
        order.order_by(|&one, &other| compare(one, other));
        order.dedup_by(|one, other| compare(*one, *other).is_eq());
        let values = order.iter().map(|&index| self.values[index].clone()).collect();
        let place = |own| order.partition_point(|&index| compare(index, own).is_lt());
        (Axis { path: self.path.clone(), values }, (0..self.values.len()).map(place).collect())
    }
}

/// No answer may depend on the order in which the values were given, so the points are numbered with
/// the values sorted.
#[derive(Debug)]
pub struct Sweep {
    /// These two are by axis: its values sorted, and their places in the order that they are shown.
    /// Numbers are shown rising, and names as they were given.
    pub axes: Vec<Axis>,
    shown: Vec<Vec<usize>>,
    /// It has a variant for each point.
    pub comparison: Comparison,
    /// The axes as they were given, and for each of their points, the one that it is here.
    pub given_axes: Vec<Axis>,
    pub given_points: Vec<usize>,
}

impl Sweep {
    /// There is one of the `variants` for each point of the axes.
    pub fn run(
        given_axes: Vec<Axis>,
        variants: &[Vec<Lineup>],
        schedule: &Schedule,
        workers: &Workers,
    ) -> (Sweep, Stop) {
        let (mut axes, mut shown, mut given_points) = (Vec::new(), Vec::new(), vec![0]);
        for (axis, places) in given_axes.iter().map(Axis::sorted) {
            let length = axis.values.len();
            let within = |outer: usize| places.iter().map(move |place| outer * length + place);
            given_points = given_points.into_iter().flat_map(within).collect();
            shown.push(match axis.numbers() {
                Some(_) => (0..length).collect(),
                None => IndexSet::<_>::from_iter(places).into_iter().collect(),
            });
            axes.push(axis);
        }
        let by_point: BTreeMap<_, _> = given_points.iter().zip(variants).collect();
        let variants = Vec::from_iter(by_point.into_values());
        let (comparison, stop) =
            Comparison::run(&variants, Measure::Wins, Purpose::Rates, schedule, workers);
        (Sweep { axes, shown, comparison, given_axes, given_points }, stop)
    }

    pub fn points(&self) -> Range<usize> {
        0..self.comparison.records.len()
    }

    /// The points in the order that they are shown.
    pub fn shown_points(&self) -> impl Iterator<Item = usize> {
        self.steps().flat_map(move |step| self.lines().map(move |line| self.point(step, line)))
    }

    /// A line runs in steps along the first axis.
    pub fn steps(&self) -> Range<usize> {
        0..self.shown[0].len()
    }

    /// There is one for each value of the second axis.
    pub fn lines(&self) -> Range<usize> {
        0..self.shown.get(1).map_or(1, Vec::len)
    }

    /// The point that is so many steps along a line.
    pub fn point(&self, step: usize, line: usize) -> usize {
        let across = self.shown.get(1).map_or(0, |places| places[line]);
        self.shown[0][step] * self.lines().len() + across
    }

    /// The value of the first axis at a step.
    pub fn step_value(&self, step: usize) -> &str {
        &self.axes[0].values[self.shown[0][step]]
    }

    /// The value of the second axis on a line, if there is a second.
    pub fn line_value(&self, line: usize) -> Option<&str> {
        Some(&self.axes.get(1)?.values[self.shown[1][line]])
    }

    /// Each place where the win rate crosses `target`, after the number of its line.
    pub fn crossings(&self, target: f64) -> Vec<(usize, Crossing)> {
        let along = |line| {
            let rate = |step| self.comparison.mean(self.point(step, line), Measure::Wins);
            let rates: Vec<_> = self.steps().map(rate).collect();
            crossings(&rates, target).into_iter().map(move |crossing| (line, crossing))
        };
        self.lines().flat_map(along).collect()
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
    /// Of the points around it, the one whose rate is nearest to the target.
    pub nearest: usize,
    /// Whether the rate is clearly above the target on one side of it, and clearly below on the other.
    pub is_sure: bool,
}

/// Joins the points with straight lines. Wobbles that stay within the intervals count as one crossing.
fn crossings(rates: &[Estimate], target: f64) -> Vec<Crossing> {
    // Where a line from the point `first` to the next meets the target.
    let meets = |first: usize, height: &dyn Fn(Estimate) -> f64| {
        let (from, to) = (height(rates[first]), height(rates[first + 1]));
        let share = if from == to { 0.0 } else { (target - from) / (to - from) };
        first as f64 + share.clamp(0.0, 1.0)
    };
    let is_clear = |&index: &usize| !rates[index].contains(target);
    let miss = |index: usize| (rates[index].value - target).abs();
    let nearer = |one, other| if miss(other) < miss(one) { other } else { one };
    let leaves = |clear: usize, first: usize| {
        meets(first, &|rate| if rates[clear].value > target { rate.low } else { rate.high })
    };
    let crossing = |after: usize| {
        let before = (0..=after).rfind(is_clear);
        let beyond = (after + 1..rates.len()).find(is_clear);
        let is_above = |index: usize| rates[index].value > target;
        let is_sure = before.zip(beyond).is_some_and(|(from, to)| is_above(from) != is_above(to));
        let doubt = [before.map(|at| leaves(at, at)), beyond.map(|at| leaves(at, at - 1))];
        let (at, nearest) = (meets(after, &|rate| rate.value), nearer(after, after + 1));
        Crossing { after, at, doubt, nearest, is_sure }
    };
    let passes =
        |&after: &usize| (rates[after].value - target) * (rates[after + 1].value - target) <= 0.0;
    let mut all: Vec<_> = (0..rates.len().saturating_sub(1)).filter(passes).map(crossing).collect();
    all.dedup_by(|later, earlier| {
        let is_wobble = !(earlier.after + 1..=later.after).any(|index| is_clear(&index));
        if is_wobble {
            earlier.nearest = nearer(earlier.nearest, later.nearest);
        }
        is_wobble
    });
    all
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each rate is given in sixteenths, and its interval reaches one each way.
    fn found(rates: &[f64]) -> Vec<Crossing> {
        let rate = |&rate: &f64| {
            let [value, low, high] = [rate, rate - 1.0, rate + 1.0].map(|parts| parts / 16.0);
            Estimate { value, low, high }
        };
        crossings(&Vec::from_iter(rates.iter().map(rate)), 0.5)
    }

    #[test]
    fn a_crossing_is_where_the_line_and_its_bounds_meet_the_target() {
        let doubt = [Some(1.625), Some(1.875)];
        let crossing = Crossing { after: 1, at: 1.75, doubt, nearest: 2, is_sure: true };
        assert_eq!(found(&[15.0, 14.0, 6.0, 2.0]), [crossing]);
        assert_eq!(found(&[15.0, 12.0]), []);
        assert_eq!(found(&[8.0]), []);
    }

    #[test]
    fn wobbles_are_one_crossing_and_a_hill_is_two() {
        let wobbles = found(&[2.0, 8.5, 7.5, 8.0, 8.5, 14.0]);
        assert_eq!((wobbles.len(), wobbles[0].nearest), (1, 3));
        assert_eq!(found(&[2.0, 14.0, 2.0]).len(), 2);
        assert_eq!(found(&[8.5, 7.5, 2.0])[0].doubt[0], None);
    }

    #[test]
    fn a_crossing_is_sure_only_between_rates_that_are_clearly_on_either_side() {
        let are_sure = |rates: &[f64]| Vec::from_iter(found(rates).iter().map(|one| one.is_sure));
        assert_eq!(are_sure(&[14.0, 8.5, 7.5, 2.0]), [true]);
        assert_eq!(are_sure(&[14.0, 7.5]), [false]);
        assert_eq!(are_sure(&[14.0, 7.5, 14.0, 2.0]), [false, true]);
    }
}
