//! Axes with round numbers on them.

use serde::Serialize;

/// How the numbers along an axis are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Plain,
    /// With no ticks between whole numbers.
    Whole,
    /// A rate, in percent.
    Percent,
    /// A difference, with its sign.
    Signed,
    /// A difference of rates, in percentage points.
    Points,
}

/// It runs from its first tick to its last.
#[derive(Debug, Serialize)]
pub struct Axis {
    ticks: Vec<Tick>,
}

#[derive(Debug, Serialize)]
struct Tick {
    value: f64,
    text: String,
}

impl Axis {
    /// One that takes in all the `values`, in about so many `steps`.
    pub fn new(values: impl IntoIterator<Item = f64>, steps: u8, unit: Unit) -> Axis {
        let factor = if matches!(unit, Unit::Percent | Unit::Points) { 100.0 } else { 1.0 };
        let spans = values.into_iter().map(|value| (factor * value, factor * value));
        let (least, most) =
            spans.reduce(|one, other| (one.0.min(other.0), one.1.max(other.1))).unwrap_or_default();
        let width = [most - least, most.abs()].into_iter().find(|&width| width > 1e-12);
        let rough = width.unwrap_or(1.0) / f64::from(steps);
        let rough = if unit == Unit::Whole { rough.max(1.0) } else { rough };

        // A step is so many units of the last decimal place that the labels have.
        let place = libm::log10(rough).floor() as i32 - 1;
        let step_of = |units: f64| units * libm::pow(10.0, place.into());
        let choices = [10.0, 20.0, 25.0, 50.0].into_iter();
        let choices = choices.filter(|&units| unit != Unit::Whole || step_of(units).fract() == 0.0);
        let step =
            choices.map(step_of).find(|&step| step >= 0.999 * rough).unwrap_or(step_of(100.0));

        let first = (least / step + 1e-9).floor() as i64;
        let last = ((most / step - 1e-9).ceil() as i64).max(first.saturating_add(1));
        let tick = |index: i64| {
            let value = index as f64 * step;
            Tick { value: value / factor, text: label(value, place.min(0).unsigned_abs(), unit) }
        };
        Axis { ticks: (first..=last).map(tick).collect() }
    }
}

fn label(value: f64, decimals: u32, unit: Unit) -> String {
    let digits = format!("{value:.0$}", decimals as usize);
    let digits =
        if decimals > 0 { digits.trim_end_matches('0').trim_end_matches('.') } else { &digits };
    match unit {
        Unit::Signed | Unit::Points if value > 0.0 => format!("+{digits}"),
        Unit::Percent => format!("{digits}%"),
        _ => digits.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn labels(values: [f64; 2], steps: u8, unit: Unit) -> String {
        let ticks = Axis::new(values, steps, unit).ticks.into_iter();
        Vec::from_iter(ticks.map(|tick| tick.text)).join(" ")
    }

    #[test]
    fn each_label_is_the_exact_value_of_its_tick() {
        assert_eq!(
            labels([-0.02, 0.12], 6, Unit::Signed),
            "-0.025 0 +0.025 +0.05 +0.075 +0.1 +0.125"
        );
        assert_eq!(labels([0.0, 1.0], 4, Unit::Percent), "0% 25% 50% 75% 100%");
        assert_eq!(labels([-0.0005, 0.0005], 4, Unit::Points), "-0.05 -0.025 0 +0.025 +0.05");
        assert_eq!(labels([0.0, 10.0], 4, Unit::Whole), "0 5 10");
        assert_eq!(labels([2.0, 4.0], 8, Unit::Whole), "2 3 4");
        assert_eq!(labels([0.0, 0.0], 4, Unit::Plain), "0 0.25");
    }
}
