//! A sweep as text, JSON and CSV.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::contrast::standing;
use super::csv::{CsvTable, items, nested};
use super::{Heading, LabReport, NO_FIGHTS};
use crate::lab::{Axis, Comparison, Crossing, Estimate, Measure, Sweep};
use crate::report::joined;
use crate::report::text::{Table, counted, interval, number, percent, plain};

const LONGEST_BAR: f64 = 30.0;

pub struct SweepReport {
    pub heading: Heading,
    pub side: String,
    pub sweep: Sweep,
    pub target: Option<f64>,
}

/// A value as it was written, but as a number if it is a plain one.
fn typed(value: &str) -> Value {
    serde_json::from_str(value).ok().filter(Value::is_number).unwrap_or_else(|| value.into())
}

impl SweepReport {
    fn comparison(&self) -> &Comparison {
        &self.sweep.comparison
    }

    fn axis(&self) -> &Axis {
        &self.sweep.axes[0]
    }

    /// `PATH=VALUE`, once for each axis.
    fn settings(&self, point: usize) -> String {
        Axis::settings(&self.sweep.axes, point).join(" and ")
    }

    fn rate(&self, point: usize) -> Estimate {
        self.comparison().mean(point, Measure::Wins)
    }

    /// Each crossing, with the number of the line that it is on.
    fn crossings(&self) -> Vec<(usize, Crossing)> {
        let target = self.target.filter(|_| self.comparison().fights > 0);
        target.map(|target| self.sweep.crossings(target)).unwrap_or_default()
    }

    fn given(&self, line: usize) -> Option<&str> {
        self.sweep.axes.get(1).map(|axis| axis.values[line].as_str())
    }

    fn place(&self, line: usize, crossing: Crossing) -> String {
        let (axis, step) = (self.axis(), crossing.nearest());
        let (from, to) = (&axis.values[crossing.after], &axis.values[crossing.after + 1]);
        let value = |at: Option<f64>| axis.value_at(at?).map(number);
        let about = match (value(Some(crossing.at)), crossing.doubt.map(value)) {
            (Some(at), [Some(one), Some(other)]) => format!(", at about {at} ({one} to {other})"),
            (Some(at), _) => format!(", at about {at}"),
            (None, _) => String::new(),
        };
        let rate = percent(self.rate(self.sweep.point(step, line)).value);
        format!("between {from} and {to}{about}; the nearest is {}, with {rate}", axis.values[step])
    }

    fn write_line(&self, out: &mut dyn Write) -> io::Result<()> {
        let (comparison, mut table) = (self.comparison(), Table::new());
        table.row([
            &*self.axis().path,
            "Win rate",
            "95% interval",
            "Draws",
            "Any death",
            "Deaths",
            "Hit points left",
        ]);
        for (point, value) in self.axis().values.iter().enumerate() {
            let [deaths, hp_left] = [Measure::Deaths, Measure::HpLeft]
                .map(|measure| comparison.mean(point, measure).value);
            let rate = self.rate(point);
            table.row([
                value,
                &percent(rate.value),
                &interval(rate),
                &percent(comparison.draw_rate(point)),
                &percent(comparison.any_death_rate(point)),
                &format!("{deaths:.2}"),
                &format!("{hp_left:.1}"),
                &"#".repeat((rate.value * LONGEST_BAR).round() as usize),
            ]);
        }
        table.write(out, 0, &[0, 1, 2, 3, 4, 5, 6])
    }

    fn write_grid(&self, out: &mut dyn Write, across: &Axis) -> io::Result<()> {
        writeln!(out, "Win rate, with {} across:", plain(&across.path))?;
        let mut table = Table::new();
        table.row([&self.axis().path].into_iter().chain(&across.values));
        for (step, value) in self.axis().values.iter().enumerate() {
            let rates =
                (0..across.values.len()).map(|line| self.rate(self.sweep.point(step, line)));
            table.row([value.clone()].into_iter().chain(rates.map(|rate| percent(rate.value))));
        }
        table.write(out, 0, &Vec::from_iter(0..=across.values.len()))?;
        let reach = self.sweep.points().map(|point| self.rate(point).reach()).fold(0.0, f64::max);
        writeln!(out, "\nEach of these is within {:.1} points, at 95%.", 100.0 * reach)
    }
}

impl LabReport for SweepReport {
    const KIND: &str = "sweep";
    const TABLES: &[CsvTable] = &[
        CsvTable {
            name: "points",
            columns: "path value second_path second_value side seed fights wins win_rate ci95_low ci95_high \
                      draw_rate any_death_rate mean_deaths mean_hp_left",
            rows: |report| {
                let (first, second) = (&report["vary"][0]["path"], &report["vary"][1]["path"]);
                nested(items(&report["points"]), |point| {
                    let values = &point["values"];
                    vec![
                        json!({"path": first, "value": values[0], "second_path": second, "second_value": values[1]}),
                    ]
                })
            },
        },
        CsvTable {
            name: "crossings",
            columns: "side target given between_low between_high value value_ci95_low value_ci95_high nearest",
            rows: |report| items(&report["crossings"]),
        },
    ];

    fn heading(&self) -> &Heading {
        &self.heading
    }

    fn answer(&self) -> String {
        let (side, path, points) = (&self.side, &self.axis().path, self.sweep.points());
        let by = |key: &dyn Fn(f64) -> f64| {
            let key = |point: &usize| key(self.rate(*point).value);
            let point =
                points.clone().min_by(|one, other| key(one).total_cmp(&key(other))).unwrap_or(0);
            format!("{} with {}", percent(self.rate(point).value), self.settings(point))
        };
        let target = self.target.map(|target| (target, format!("{}%", number(100.0 * target))));
        match (target, &self.crossings()[..]) {
            _ if self.comparison().fights == 0 => NO_FIGHTS.into(),
            _ if points.len() == 1 => format!("{side} wins {}.", by(&|rate| rate)),
            _ if self.comparison().records.iter().all(|record| record.differing() == 0) => {
                format!(
                    "The values make no difference: {side} wins the same {} of the fights with each.",
                    percent(self.rate(0).value)
                )
            }
            (None, _) => format!("{side} wins from {} to {}.", by(&|rate| rate), by(&|rate| -rate)),
            (Some((target, shown)), []) => {
                format!(
                    "The win rate of {side} never crosses {shown} along {path}; the nearest is {}.",
                    by(&|rate| (rate - target).abs())
                )
            }
            (Some((_, shown)), &[(line, crossing)]) if self.sweep.axes.len() == 1 => {
                format!(
                    "The win rate of {side} crosses {shown} with {path} {}.",
                    self.place(line, crossing)
                )
            }
            (Some((target, shown)), all) => {
                let (places, nearest) =
                    (counted(all.len() as u64, "place"), by(&|rate| (rate - target).abs()));
                format!(
                    "The win rate of {side} crosses {shown} in {places}; the nearest is {nearest}."
                )
            }
        }
    }

    fn text(&self, out: &mut dyn Write) -> io::Result<()> {
        let subject =
            format!("{} for {}", counted(self.sweep.points().len() as u64, "setting"), self.side);
        self.heading.open_pooled(out, &subject, self.comparison().fights, &self.answer())?;
        if self.comparison().fights == 0 {
            return Ok(());
        }
        writeln!(out)?;
        let (across, crossings) = (self.sweep.axes.get(1), self.crossings());
        match across {
            Some(across) => self.write_grid(out, across)?,
            None => self.write_line(out)?,
        }
        if crossings.len() > usize::from(across.is_none()) {
            writeln!(out, "\nIt crosses the target with {}:", plain(&self.axis().path))?;
            for (line, crossing) in crossings {
                let given = across.map(|axis| format!("if {}={}, ", axis.path, axis.values[line]));
                writeln!(
                    out,
                    "  {}",
                    plain(&(given.unwrap_or_default() + &self.place(line, crossing)))
                )?;
            }
        }
        Ok(())
    }

    fn fields(&self) -> Value {
        let (axes, axis) = (&self.sweep.axes, self.axis());
        let vary = |axis: &Axis| json!({"path": axis.path, "values": Value::from_iter(axis.values.iter().map(|one| typed(one)))});
        let point = |point| {
            let values = Value::from_iter(Axis::values(axes, point).into_iter().map(typed));
            joined(json!({"values": values}), standing(self.comparison(), point))
        };
        let crossing = |(line, crossing): (usize, Crossing)| {
            let mut doubt = crossing.doubt.map(|at| axis.value_at(at?));
            if axis.value_at(crossing.after as f64) > axis.value_at(crossing.after as f64 + 1.0) {
                doubt.reverse();
            }
            json!({
                "given": self.given(line).map(typed),
                "between": [typed(&axis.values[crossing.after]), typed(&axis.values[crossing.after + 1])],
                "value": axis.value_at(crossing.at),
                "value_ci95": doubt,
                "nearest": typed(&axis.values[crossing.nearest()]),
            })
        };
        json!({
            "scenarios": self.heading.names(),
            "side": self.side,
            "fights": self.comparison().fights,
            "vary": axes.iter().map(vary).collect::<Value>(),
            "points": self.sweep.points().map(point).collect::<Value>(),
            "target": self.target,
            "crossings": self.crossings().into_iter().map(crossing).collect::<Value>(),
        })
    }
}
