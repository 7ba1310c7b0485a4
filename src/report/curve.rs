//! A response curve, plotted in characters.

use std::io::{self, Write};

use super::text::{BOLD, Table, number, plain};
use crate::utility::Curve;

/// The steps across the plot and up it. Each axis has a label at every quarter.
const WIDTH: usize = 60;
const HEIGHT: usize = 16;
/// The steps in the table of values.
const SAMPLES: usize = 10;

/// The number that is `step` of `steps` along a range.
fn along((from, to): (f64, f64), step: usize, steps: usize) -> f64 {
    let share = step as f64 / steps as f64;
    from * (1.0 - share) + to * share
}

pub fn plot(out: &mut dyn Write, title: &str, curve: &Curve) -> io::Result<()> {
    let domain = curve.domain();
    let values: Vec<f64> = (0..=WIDTH).map(|step| curve.at(along(domain, step, WIDTH))).collect();
    let (low, high) = values.iter().fold((0.0, 1.0), |(low, high), y| (y.min(low), y.max(high)));
    let level = |y: f64| ((y - low) / (high - low) * HEIGHT as f64).round() as usize;
    let labels: Vec<String> = (0..=4).map(|step| number(along((low, high), step, 4))).collect();
    let margin = labels.iter().map(String::len).max().unwrap_or(0);

    writeln!(out, "{BOLD}{}{BOLD:#}\n", plain(title))?;
    for row in (0..=HEIGHT).rev() {
        let marks: String =
            values.iter().map(|&y| if level(y) == row { '*' } else { ' ' }).collect();
        let (label, axis) = match row % (HEIGHT / 4) {
            0 => (labels[row / (HEIGHT / 4)].as_str(), '+'),
            _ => ("", '|'),
        };
        writeln!(out, "{}", format!("{label:>margin$} {axis} {marks}").trim_end())?;
    }
    let quarter = WIDTH / 4;
    writeln!(out, "{:margin$}   {}+", "", format!("{:-<quarter$}", "+").repeat(4))?;
    let ticks = (0..=4).map(|step| format!("{:quarter$}", number(along(domain, step, 4))));
    writeln!(out, "{:margin$}   {}\n", "", ticks.collect::<String>().trim_end())?;

    let samples = (0..=SAMPLES).map(|step| along(domain, step, SAMPLES));
    let mut table = Table::new();
    table.row(["x".to_owned()].into_iter().chain(samples.clone().map(number)));
    table.row(["y".to_owned()].into_iter().chain(samples.map(|x| number(curve.at(x)))));
    table.write(out, 0, &Vec::from_iter(1..=SAMPLES + 1))
}
