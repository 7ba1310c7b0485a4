//! A sweep as an outline, JSON and CSV.

use serde_json::{Value, json};

use super::contrast::variant_json;
use super::csv::{CsvTable, items, nested};
use super::figures::{rate, rate_range, size, too_few, with_draws};
use super::outline::{
    self, Block, Chart, Grid, Guide, Intervals, Line, LineAxis, Outline, Panel, Point, Table, Unit,
};
use super::parts::{grid_cell, grid_key, grid_precision, rate_row, target_guide};
use super::{Heading, LabReport, NO_FIGHTS};
use crate::lab::{Axis, Comparison, Crossing, Estimate, Measure, Stop, Sweep, Verdict};
use crate::report::joined;
use crate::report::text::{counted, number, short_percent};

/// More crossings than this would hide the curve, and the table has them all.
const MOST_MARKED: usize = 3;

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

    /// The one that crossings are found along.
    fn axis(&self) -> &Axis {
        &self.sweep.axes[0]
    }

    /// `PATH=VALUE`, once for each axis.
    fn settings(&self, point: usize) -> String {
        Axis::settings(&self.sweep.axes, point).join(" and ")
    }

    /// Each crossing, with the number of the line that it is on.
    fn crossings(&self) -> Vec<(usize, Crossing)> {
        let target = self.target.filter(|_| self.comparison().fights > 0);
        target.map(|target| self.sweep.crossings(target)).unwrap_or_default()
    }

    fn rate(&self, point: usize) -> Estimate {
        self.comparison().mean(point, Measure::Wins)
    }

    /// The first of the points whose win rate has the least `key`.
    fn least(&self, key: impl Fn(f64) -> f64) -> usize {
        let key = |point: &usize| key(self.rate(*point).value);
        self.sweep.points().min_by(|one, other| key(one).total_cmp(&key(other))).unwrap_or(0)
    }

    /// A point's win rate and settings.
    fn describe(&self, point: usize) -> String {
        format!("{} with {}", rate(self.rate(point).value), self.settings(point))
    }

    /// The value at a place along the first axis, written as its values are.
    fn value_at(&self, place: f64) -> Option<String> {
        let value = self.axis().value_at(place)?;
        Some(if self.is_in_percent() { short_percent(value) } else { number(value) })
    }

    fn is_in_percent(&self) -> bool {
        self.axis().values.iter().all(|value| value.ends_with('%'))
    }

    /// The stretch of values in which a crossing may lie, if they are numbers.
    fn crossing_range(&self, crossing: Crossing) -> Option<String> {
        self.axis().numbers()?;
        Some(match crossing.doubt.map(|end| self.value_at(end?)) {
            [Some(low), Some(high)] => format!("{low} to {high}"),
            [Some(low), None] => format!("{low} or more"),
            [None, Some(high)] => format!("{high} or less"),
            [None, None] => "anywhere".into(),
        })
    }

    fn between(&self, Crossing { after, .. }: Crossing) -> String {
        self.axis().values[after..=after + 1].join(" and ")
    }

    /// The answer, without its full stop.
    fn finding(&self) -> String {
        let (comparison, side) = (self.comparison(), &self.side);
        if self.sweep.points().len() == 1 {
            return format!("{side} wins {}", self.describe(0));
        }
        let fights = too_few(comparison.fights, "fight");
        let sizes = comparison.challengers().map(|point| comparison.difference(point).largest());
        let most = sizes.fold(0.0, f64::max);
        let is_settled = comparison.is_negligible(most) || self.heading.stop == Stop::Precision;
        let most = Measure::Wins.amount(most);
        if comparison.records.iter().all(|record| record.never_differs()) {
            let wins = rate(self.rate(0).value);
            let same = format!("{side} wins the same {wins} of the fights with each");
            let doubt = format!("{fights} to tell the values apart");
            return if is_settled {
                format!("The values make no difference to the win rate, to within {most}: {same}")
            } else if comparison.challengers().all(|point| comparison.matches_baseline(point)) {
                let seen = "they made no difference in these";
                format!("{doubt}: {seen}, where {same}, but could make one of {most}")
            } else {
                format!("{doubt}: {same}, but they could differ by {most}")
            };
        } else if let Some(target) = self.target {
            return self.target_finding(target);
        }
        let [lowest, highest] = [self.least(|rate| rate), self.least(|rate| -rate)];
        let spread =
            format!("{side} wins from {} to {}", self.describe(lowest), self.describe(highest));
        let is_clear = comparison.joint_win_rate(lowest).high
            < comparison.joint_win_rate(highest).low
            || comparison.challengers().any(|point| comparison.verdict(point) != Verdict::Unclear);
        match (is_clear, is_settled) {
            (true, _) => spread,
            (false, true) => format!("{spread}, which could be luck"),
            (false, false) => format!("{spread}, but {fights} to tell the values apart"),
        }
    }

    /// Whether the intervals allow that another point is nearer to the target than this one.
    fn could_be_nearer(&self, point: usize, target: f64) -> bool {
        let Estimate { low, high, .. } = self.rate(point);
        let farthest = (target - low).max(high - target);
        let mut others =
            self.sweep.points().filter(|&other| other != point).map(|other| self.rate(other));
        others.any(|other| (other.low - target).max(target - other.high) < farthest)
    }

    /// The answer if there is a target.
    fn target_finding(&self, target: f64) -> String {
        let (wins, path) = (format!("The win rate of {}", self.side), &self.axis().path);
        let (shown, fights) = (short_percent(target), too_few(self.comparison().fights, "fight"));
        let nearest = self.least(|rate| (rate - target).abs());
        let (has_rival, nearest) = (self.could_be_nearer(nearest, target), self.describe(nearest));
        let crossings = self.crossings();
        let rates = || self.sweep.points().map(|point| self.rate(point));
        let sure = crossings.iter().filter(|(_, crossing)| crossing.is_sure).count();
        let crosses = if sure > 0 { "crosses" } else { "may cross" };
        let doubt =
            if sure < crossings.len() { format!("; {fights} to be sure") } else { String::new() };
        match crossings[..] {
            // Names have no order, so nothing lies between two of them.
            _ if self.axis().numbers().is_none() => {
                let doubt = has_rival.then(|| format!(", but {fights} to rule out the others"));
                format!("{wins} comes nearest to {shown} at {nearest}{}", doubt.unwrap_or_default())
            }
            [] if rates().any(|one| one.contains(target)) => format!(
                "{wins} was not seen to cross {shown} along {path}, but {fights} to rule that out; the nearest is {nearest}"
            ),
            [] => format!("{wins} never crosses {shown} along {path}; the nearest is {nearest}"),
            [(_, crossing)] if self.sweep.axes.len() == 1 => format!(
                "{wins} {crosses} {shown} with {path} at about {} ({}), on a straight line between {}; the nearest is {}, with {}{doubt}",
                self.value_at(crossing.at).unwrap_or_default(),
                self.crossing_range(crossing).unwrap_or_default(),
                self.between(crossing),
                self.axis().values[crossing.nearest],
                rate(self.rate(crossing.nearest).value),
            ),
            _ => {
                let places = match crossings.len() - sure {
                    more @ 1.. if sure > 0 => {
                        format!("{}, and may in {more} more", counted(sure as u64, "place"))
                    }
                    _ => counted(crossings.len() as u64, "place"),
                };
                format!("{wins} {crosses} {shown} in {places}; the nearest is {nearest}{doubt}")
            }
        }
    }

    fn panels(&self) -> Vec<Panel> {
        let paths = Vec::from_iter(self.sweep.axes.iter().map(|axis| axis.path.as_str()));
        let help = format!("By {}, on the same fights, with 95% intervals.", paths.join(" and "));
        let (title, table) = (format!("Win rate of {}", self.side), self.table(&paths.join(", ")));
        let (chart, table) = match self.sweep.axes.get(1) {
            Some(across) => {
                let panel = Panel::captioned(format!("{title}, with {} across", across.path));
                let precision = grid_precision(self.sweep.points().map(|point| self.rate(point)));
                let grid = Block::Grid(self.grid(across));
                (panel.with(grid).with(precision), Block::page_only(table))
            }
            None => (Panel::new(title).with(Block::Chart(self.chart())), table.into()),
        };
        vec![chart.help(help), self.crossing_table(), Panel::new("Each setting").with(table)]
    }

    fn table(&self, title: &str) -> Table {
        let comparison = self.comparison();
        let figures =
            ["Win rate", "95% interval", "Draws", "Any death", "Deaths", "Hit points left"];
        let mut table = Table::new(title).figures(figures);
        for point in self.sweep.shown_points() {
            let (wins, mean) = (self.rate(point), |measure| comparison.mean(point, measure).value);
            let cells = [
                rate(wins.value),
                rate_range(wins),
                rate(comparison.draw_rate(point)),
                rate(comparison.any_death_rate(point)),
                size(mean(Measure::Deaths), 2),
                size(mean(Measure::HpLeft), 1),
            ];
            table.row(Axis::values(&self.sweep.axes, point).join(", "), cells).bar =
                Some(wins.value);
        }
        table
    }

    /// A curve along numbers, or else a bar for each value.
    fn chart(&self) -> Chart {
        let values = &self.axis().values;
        let Some(numbers) = self.axis().numbers().filter(|numbers| numbers.len() > 1) else {
            let bars =
                self.sweep.shown_points().map(|point| rate_row(&values[point], self.rate(point)));
            return Chart::Intervals(Intervals::bars(bars, Unit::Percent));
        };
        let points = numbers.iter().enumerate().map(|(point, &x)| {
            let wins = self.rate(point);
            let title = format!("{}: {} ({})", values[point], rate(wins.value), rate_range(wins));
            Point { x, y: wins.value, ends: [wins.low, wins.high], title }
        });
        let crossings = Some(self.crossings()).filter(|all| all.len() <= MOST_MARKED);
        let places = crossings.into_iter().flatten().filter_map(|(_, Crossing { at, .. })| {
            Some(Guide { value: self.axis().value_at(at)?, text: self.value_at(at)? })
        });
        let unit = match numbers.iter().all(|number| number.fract() == 0.0) {
            _ if self.is_in_percent() => Unit::Percent,
            true => Unit::Whole,
            false => Unit::Plain,
        };
        let axis = outline::Axis::new(numbers.iter().copied(), 10, unit);
        let across = LineAxis { title: self.axis().path.clone(), axis, guides: places.collect() };
        let axis = outline::Axis::new([0.0, 1.0], 4, Unit::Percent);
        let guides = Vec::from_iter(self.target.map(target_guide));
        let up = LineAxis { title: "Win rate".into(), axis, guides };
        Chart::Line(Line { across, up, points: points.collect(), trend: None })
    }

    fn grid(&self, across: &Axis) -> Grid {
        let pivot = self.target.unwrap_or(0.5);
        let row = |step| {
            let points = self.sweep.lines().map(|line| self.sweep.point(step, line));
            let cell =
                |point| grid_cell(self.rate(point), self.comparison().draw_rate(point), pivot);
            (self.sweep.step_value(step).into(), points.map(cell).map(Some).collect())
        };
        let columns = self.sweep.lines().filter_map(|line| self.sweep.line_value(line));
        Grid {
            row_title: self.axis().path.clone(),
            column_title: across.path.clone(),
            columns: columns.map(String::from).collect(),
            rows: self.sweep.steps().map(row).collect(),
            key: grid_key(pivot),
        }
    }

    /// The crossings, unless the answer tells all of them.
    fn crossing_table(&self) -> Panel {
        let (across, crossings, axis) = (self.sweep.axes.get(1), self.crossings(), self.axis());
        let target = self.target.map(short_percent).unwrap_or_default();
        let panel = Panel::captioned(format!("Where it crosses {target}, along {}", axis.path));
        if crossings.len() <= usize::from(across.is_none()) || axis.numbers().is_none() {
            return panel;
        }
        let titles = across.map(|axis| axis.path.as_str()).into_iter().chain(["Between"]);
        let titles: Vec<_> = titles.collect();
        let mut table = Table::new(titles[0])
            .words(titles[1..].iter().copied())
            .figures(["At about", "95% interval", "Nearest", "Win rate"])
            .words(["Sure"]);
        for (line, crossing) in crossings {
            let mut cells = self.sweep.line_value(line).map(String::from).into_iter().chain([
                self.between(crossing),
                self.value_at(crossing.at).unwrap_or_default(),
                self.crossing_range(crossing).unwrap_or_default(),
                axis.values[crossing.nearest].clone(),
                rate(self.rate(self.sweep.point(crossing.nearest, line)).value),
                if crossing.is_sure { "yes" } else { "no" }.into(),
            ]);
            table.row(cells.next().unwrap_or_default(), cells);
        }
        panel.with(table)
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
                    let (value, second_value) = (&point["values"][0], &point["values"][1]);
                    let paths = json!({"path": first, "second_path": second});
                    vec![joined(paths, json!({"value": value, "second_value": second_value}))]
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
        let settings = counted(self.sweep.points().len() as u64, "setting");
        let subject = format!("{settings} for {}", self.side);
        self.pooled_outline("Sweep", &subject, self.comparison().fights, Self::panels)
    }

    fn fields(&self) -> Value {
        let (axes, axis) = (&self.sweep.given_axes, self.axis());
        let vary = |axis: &Axis| json!({"path": axis.path, "values": Value::from_iter(axis.values.iter().map(|one| typed(one)))});
        let point = |(given, &point): (usize, &usize)| {
            let values = Value::from_iter(Axis::values(axes, given).into_iter().map(typed));
            joined(json!({"values": values}), variant_json(self.comparison(), point))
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
