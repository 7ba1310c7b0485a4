//! The wording, JSON and panels shared by the reports that compare variants with a baseline.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::bounds;
use super::figures::{are_many_draws, range, rate, rate_range, signed, size};
use super::outline::{Block, Cell, IntervalRow, Intervals, Panel, Table, Unit};
use crate::lab::{Comparison, Estimate, Measure};
use crate::report::shell::shell_flag;
use crate::report::text::{listed, short_percent};
use crate::report::word;

/// Those who play the archetypes under study.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SideSelection {
    pub side: String,
    pub who: Option<String>,
}

impl SideSelection {
    pub(super) fn phrase(&self) -> String {
        self.who.as_ref().map_or_else(|| self.side.clone(), |who| format!("{who} of {}", self.side))
    }

    /// Says whose the figures are, where a reader could take them for one combatant's.
    pub(super) fn scope(&self) -> Option<String> {
        let side = &self.side;
        let scope =
            |who| format!("Only {who} plays differently, but the figures are for all of {side}.");
        self.who.as_ref().map(scope)
    }

    /// The subject of a sentence on how the side fares with an archetype that has just been named.
    pub(super) fn subject(&self) -> &str {
        if self.who.is_some() { &self.side } else { "it" }
    }

    /// The flags that name them.
    pub(super) fn selection(&self) -> String {
        let who = self.who.as_ref().map(|who| format!(" {}", shell_flag("who", who)));
        shell_flag("side", &self.side) + &who.unwrap_or_default()
    }

    /// The flags with which `run` gives them an archetype.
    pub(super) fn flags(&self, archetype: &str) -> String {
        format!("{} {}", self.selection(), shell_flag("archetype", archetype))
    }
}

impl Measure {
    pub(super) fn title(self) -> &'static str {
        match self {
            Measure::Wins => "Win rate",
            Measure::Deaths => "Deaths a fight",
            Measure::HpLeft => "Hit points left",
        }
    }

    pub(super) fn level(self, mean: f64) -> String {
        if self == Measure::Wins { rate(mean) } else { size(mean, 2) }
    }

    pub(super) fn level_unit(self) -> Unit {
        if self == Measure::Wins { Unit::Percent } else { Unit::Plain }
    }

    /// A mean and its interval.
    fn figures(self, mean: Estimate) -> [String; 2] {
        let show = |value| self.level(value);
        [show(mean.value), if self == Measure::Wins { rate_range(mean) } else { range(mean, show) }]
    }

    /// A difference with its sign. One of rates is in percentage points.
    fn step(self, difference: f64) -> String {
        if self == Measure::Wins { signed(100.0 * difference, 1) } else { signed(difference, 2) }
    }

    fn span(self, difference: Estimate) -> String {
        range(difference, |end| self.step(end))
    }

    fn size(self, difference: f64) -> String {
        self.step(difference).replace(['+', '-'], "")
    }

    fn unit(self) -> &'static str {
        match self {
            Measure::Wins => "points",
            Measure::Deaths => "deaths a fight",
            Measure::HpLeft => "hit points",
        }
    }

    /// The size of a difference, with its unit.
    pub(super) fn amount(self, difference: f64) -> String {
        format!("{} {}", self.size(difference), self.unit())
    }

    /// What two variants that never differed in it had in common.
    pub(super) fn sameness(self) -> &'static str {
        match self {
            Measure::Wins => "won exactly the same fights",
            Measure::Deaths => "had the same deaths in every fight",
            Measure::HpLeft => "kept the same hit points in every fight",
        }
    }

    /// What a side does that has this difference, as in `wins 4.0 points more often (+1.5 to +6.4)`.
    pub(super) fn effect(self, difference: Estimate) -> String {
        let (size, is_more) = (self.size(difference.value), difference.value >= 0.0);
        let [often, many] = if is_more { ["more", "more"] } else { ["less", "fewer"] };
        let effect = match self {
            Measure::Wins => format!("wins {size} points {often} often"),
            Measure::Deaths => format!("has {size} {many} deaths a fight"),
            Measure::HpLeft => format!("keeps {size} {many} hit points"),
        };
        format!("{effect} ({})", self.span(difference))
    }
}

/// How a variant fares.
pub(super) fn variant_json(comparison: &Comparison, variant: usize) -> Value {
    let [wins, deaths, hp_left] = [Measure::Wins, Measure::Deaths, Measure::HpLeft]
        .map(|measure| comparison.mean(variant, measure));
    let by_scenario = (0..comparison.scenarios()).map(|one| comparison.win_rate_in(variant, one));
    json!({
        "wins": comparison.records[variant].wins(),
        "win_rate": wins.value,
        "ci95": bounds(wins),
        "draw_rate": comparison.draw_rate(variant),
        "any_death_rate": comparison.any_death_rate(variant),
        "mean_deaths": deaths.value,
        "mean_deaths_ci95": bounds(deaths),
        "mean_hp_left": hp_left.value,
        "mean_hp_left_ci95": bounds(hp_left),
        "win_rate_by_scenario": by_scenario.collect::<Value>(),
    })
}

/// How a variant differs from the baseline.
pub(super) fn difference_json(comparison: &Comparison, variant: usize) -> Value {
    let (difference, record) = (comparison.difference(variant), &comparison.records[variant]);
    let results = (0..comparison.scenarios()).filter_map(|one| comparison.result_in(variant, one));
    let by_scenario = results.map(|(value, difference)| json!({"value": value, "difference": difference.value, "difference_ci95": bounds(difference)}));
    json!({
        "difference": difference.value,
        "difference_ci95": bounds(difference),
        "verdict": word(comparison.verdict(variant)),
        "verdict_interval": bounds(comparison.verdict_interval(variant)),
        "fights_better": record.better.fights,
        "fights_worse": record.worse.fights,
    "by_scenario": by_scenario.collect::<Value>(),
    })
}

/// Some variants of a comparison, each with its name, to be shown against the baseline.
pub(super) struct Variants<'v> {
    pub comparison: &'v Comparison,
    /// The baseline first.
    pub rows: Vec<(usize, String)>,
    /// The side whose results count.
    pub side: &'v str,
    /// Better and worse mean nothing on the way to a target.
    pub has_verdicts: bool,
}

impl Variants<'_> {
    fn challengers(&self) -> impl Iterator<Item = (usize, &str)> {
        self.rows.iter().skip(1).map(|(variant, name)| (*variant, name.as_str()))
    }

    fn difference(&self, variant: usize) -> Estimate {
        match self.has_verdicts {
            true => self.comparison.verdict_interval(variant),
            false => self.comparison.difference(variant),
        }
    }

    fn verdict(&self, variant: usize) -> Option<&'static str> {
        let verdict =
            || if variant == 0 { "baseline" } else { word(self.comparison.verdict(variant)) };
        self.has_verdicts.then(verdict)
    }

    /// `95%`, or more where several verdicts share the risk.
    fn confidence(&self) -> String {
        short_percent(self.comparison.confidence())
    }

    /// The differences, as a chart and in a table with the names under `column`. Any `kinds` go by
    /// variant, and get a column of their own.
    pub fn differences(&self, title: String, column: &str, kinds: &[&str]) -> Panel {
        let (comparison, measure) = (self.comparison, self.comparison.measure);
        let figures =
            |difference: Estimate| [measure.step(difference.value), measure.span(difference)];
        let has_draws = self.rows.iter().any(|(one, _)| are_many_draws(comparison.draw_rate(*one)));
        let mut table = Table::new(column)
            .words((!kinds.is_empty()).then_some("Kind"))
            .figures([measure.title(), "95% interval"])
            .figures(has_draws.then_some("Draws"))
            .figures(["Difference".into(), format!("{} interval", self.confidence())])
            .words(self.has_verdicts.then_some("Verdict"));
        for &(variant, ref name) in &self.rows {
            let mut cells = Vec::from_iter(kinds.get(variant).map(|&kind| kind.to_owned()));
            cells.extend(measure.figures(comparison.mean(variant, measure)));
            cells.extend(has_draws.then(|| rate(comparison.draw_rate(variant))));
            let difference = (variant > 0).then(|| figures(self.difference(variant)));
            cells.extend(difference.unwrap_or_default());
            cells.extend(self.verdict(variant).map(String::from));
            table.row(name, cells);
        }

        let dots = self.challengers().map(|(variant, name)| IntervalRow {
            verdict: self.verdict(variant),
            ..IntervalRow::new(name, self.difference(variant), figures(self.difference(variant)))
        });
        let unit = if measure == Measure::Wins { Unit::Points } else { Unit::Signed };
        let (side, units, confidence) = (self.side, measure.unit(), self.confidence());
        let help =
            format!("For {side}, in {units}, on the same fights, with {confidence} intervals.");
        Panel::new(title)
            .help(help)
            .with_all((self.rows.len() > 1).then(|| Intervals::dots(dots, unit)))
            .with(table)
            .with_all(self.wider_intervals())
    }

    /// Says why the intervals of the differences are wider than plain 95% ones, if they are.
    fn wider_intervals(&self) -> Vec<String> {
        let (count, mut sentences) = (self.comparison.challengers().len(), Vec::new());
        if count > 1 && self.rows.len() > 1 {
            let why = format!("Since {count} differences are tested at once");
            let each = format!("each has a {} interval", self.confidence());
            sentences.push(format!("{why}, {each}, so that all hold together at 95%."));
        }
        let few = self.challengers().filter(|(one, _)| self.comparison.rests_on_few_fights(*one));
        let few: Vec<_> = few.map(|(_, name)| name).collect();
        if self.has_verdicts && !few.is_empty() {
            let why = "too few fights differed to rule out luck";
            sentences
                .push(format!("For {}, {why}, so the interval is widened to 0.", listed(&few)));
        }
        sentences
    }

    /// Each one's result in each of the `scenarios`, if there are several.
    pub fn by_scenario(&self, scenarios: &[&str]) -> Panel {
        let (comparison, panel) = (self.comparison, Panel::new("By scenario"));
        let has_differences = comparison.result_in(0, 0).is_some();
        let measure = if has_differences { comparison.measure } else { Measure::Wins };
        let mut table = Table::new(&format!("{} in", measure.title()));
        for (variant, name) in &self.rows {
            let difference =
                (has_differences && *variant > 0).then_some(["Difference", "95% interval"]);
            table = table.figures([name]).figures(difference.into_iter().flatten());
        }
        for (scenario, &name) in scenarios.iter().enumerate() {
            let cells =
                |&(variant, _): &(usize, String)| match comparison.result_in(variant, scenario) {
                    None => vec![rate(comparison.win_rate_in(variant, scenario))],
                    Some((value, _)) if variant == 0 => vec![measure.level(value)],
                    Some((value, lead)) => {
                        vec![measure.level(value), measure.step(lead.value), measure.span(lead)]
                    }
                };
            table.row(name, self.rows.iter().flat_map(cells));
        }
        panel.with_all((scenarios.len() > 1).then_some(table))
    }

    /// The measure of each as a chart, and every measure in a table.
    pub fn levels(&self, column: &str) -> Panel {
        let (comparison, measure) = (self.comparison, self.comparison.measure);
        let all = [Measure::Wins, Measure::Deaths, Measure::HpLeft];
        let mut table = Table::new(column).figures(all.map(Measure::title)).figures(["Draws"]);
        let mut bars = Vec::new();
        for &(variant, ref name) in &self.rows {
            let cells = all.map(|measure| {
                let [text, range] = measure.figures(comparison.mean(variant, measure));
                Cell { text, range: Some(range) }
            });
            table.row(name, cells.into_iter().chain([rate(comparison.draw_rate(variant)).into()]));
            let mean = comparison.mean(variant, measure);
            bars.push(IntervalRow::new(name, mean, measure.figures(mean)));
        }
        Panel::new(format!("{} for {}", measure.title(), self.side))
            .help("For the whole side, with 95% intervals.")
            .with(Intervals::bars(bars, measure.level_unit()))
            .with(Block::page_only(table))
    }
}
