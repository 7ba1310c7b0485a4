//! A sweep as JSON and CSV.

mod outline;

use serde_json::{Value, json};

use super::contrast::standing;
use super::csv::{CsvTable, items, nested};
use super::figures::with_draws;
use super::outline::Outline;
use super::{Heading, LabReport, NO_FIGHTS};
use crate::lab::{Axis, Comparison, Crossing, Sweep};
use crate::report::joined;
use crate::report::text::counted;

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
    pub(super) fn comparison(&self) -> &Comparison {
        &self.sweep.comparison
    }

    /// The one that crossings are found along.
    pub(super) fn axis(&self) -> &Axis {
        &self.sweep.axes[0]
    }

    /// `PATH=VALUE`, once for each axis.
    pub(super) fn settings(&self, point: usize) -> String {
        Axis::settings(&self.sweep.axes, point).join(" and ")
    }

    /// Each crossing, with the number of the line that it is on.
    pub(super) fn crossings(&self) -> Vec<(usize, Crossing)> {
        let target = self.target.filter(|_| self.comparison().fights > 0);
        target.map(|target| self.sweep.crossings(target)).unwrap_or_default()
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
            columns: "side target given between_low between_high value value_ci95_low value_ci95_high nearest sure",
            rows: |report| items(&report["crossings"]),
        },
    ];

    fn heading(&self) -> &Heading {
        &self.heading
    }

    fn answer(&self) -> String {
        if self.comparison().fights == 0 {
            return NO_FIGHTS.into();
        }
        let draws =
            |point| (format!("with {}", self.settings(point)), self.comparison().draw_rate(point));
        with_draws(self.finding(), self.sweep.points().map(draws))
    }

    fn outline(&self) -> Outline {
        let (settings, fights) = (self.sweep.points().len() as u64, self.comparison().fights);
        let subject = format!("{} for {}", counted(settings, "setting"), self.side);
        let chapter =
            self.heading.pooled_chapter(&subject, fights, self.answer(), || self.panels());
        Outline { kind: "Sweep", chapters: vec![chapter] }
    }

    fn fields(&self) -> Value {
        let (axes, axis) = (&self.sweep.given_axes, self.axis());
        let vary = |axis: &Axis| json!({"path": axis.path, "values": Value::from_iter(axis.values.iter().map(|one| typed(one)))});
        let point = |(given, &point): (usize, &usize)| {
            let values = Value::from_iter(Axis::values(axes, given).into_iter().map(typed));
            joined(json!({"values": values}), standing(self.comparison(), point))
        };
        let value = |step| typed(self.sweep.step_value(step));
        let crossing = |(line, crossing): (usize, Crossing)| {
            json!({
                "given": self.sweep.line_value(line).map(typed),
                "between": [value(crossing.after), value(crossing.after + 1)],
                "value": axis.value_at(crossing.at),
                "value_ci95": crossing.doubt.map(|at| axis.value_at(at?)),
                "nearest": value(crossing.nearest),
                "sure": crossing.is_sure,
            })
        };
        json!({
            "scenarios": self.heading.names(),
            "side": self.side,
            "fights": self.comparison().fights,
            "vary": axes.iter().map(vary).collect::<Value>(),
            "points": self.sweep.given_points.iter().enumerate().map(point).collect::<Value>(),
            "target": self.target,
            "crossings": self.crossings().into_iter().map(crossing).collect::<Value>(),
        })
    }
}
