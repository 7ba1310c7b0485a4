//! How the reports that set variants against a baseline speak of them.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::bounds;
use crate::lab::{Comparison, Estimate, Measure};
use crate::report::shell::shell_flag;
use crate::report::text::{interval, percent};
use crate::report::word;

/// Those who play the archetypes under study.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Part {
    pub side: String,
    pub who: Option<String>,
}

impl Part {
    pub(super) fn phrase(&self) -> String {
        self.who.as_ref().map_or_else(|| self.side.clone(), |who| format!("{who} of {}", self.side))
    }

    /// The flags that name them.
    pub(super) fn selection(&self) -> String {
        let flags = [("side", Some(&*self.side)), ("who", self.who.as_deref())];
        let flags = flags.into_iter().filter_map(|(flag, value)| Some(shell_flag(flag, value?)));
        flags.collect::<Vec<_>>().join(" ")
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
            Measure::Deaths => "Deaths",
            Measure::HpLeft => "Hit points left",
        }
    }

    pub(super) fn level(self, mean: f64) -> String {
        if self == Measure::Wins { percent(mean) } else { format!("{mean:.2}") }
    }

    pub(super) fn range(self, mean: Estimate) -> String {
        match self {
            Measure::Wins => interval(mean),
            _ => format!("{} to {}", self.level(mean.low), self.level(mean.high)),
        }
    }

    /// A difference with its sign. One of rates is in percentage points.
    pub(super) fn step(self, difference: f64) -> String {
        match self {
            Measure::Wins => format!("{:+.1}", 100.0 * difference),
            _ => format!("{difference:+.2}"),
        }
    }

    pub(super) fn span(self, difference: Estimate) -> String {
        format!("{} to {}", self.step(difference.low), self.step(difference.high))
    }

    /// The size of a difference, with its unit.
    pub(super) fn amount(self, difference: f64) -> String {
        let unit = match self {
            Measure::Wins => "points",
            Measure::Deaths => "deaths a fight",
            Measure::HpLeft => "hit points",
        };
        format!("{} {unit}", &self.step(difference)[1..])
    }

    /// What a side does that has this difference, as in `wins 4.0 points more often`.
    pub(super) fn effect(self, difference: f64) -> String {
        let (size, is_more) = (&self.step(difference)[1..], difference >= 0.0);
        let [often, many] = if is_more { ["more", "more"] } else { ["less", "fewer"] };
        match self {
            Measure::Wins => format!("wins {size} points {often} often"),
            Measure::Deaths => format!("has {size} {many} deaths a fight"),
            Measure::HpLeft => format!("keeps {size} {many} hit points"),
        }
    }
}

/// How a variant fares.
pub(super) fn standing(comparison: &Comparison, variant: usize) -> Value {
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
pub(super) fn contrast(comparison: &Comparison, variant: usize) -> Value {
    let (difference, record) = (comparison.difference(variant), &comparison.records[variant]);
    json!({
        "difference": difference.value,
        "difference_ci95": bounds(difference),
        "verdict": word(comparison.verdict(variant)),
        "fights_better": record.better.fights,
        "fights_worse": record.worse.fights,
    })
}

/// The headers of [`cells`].
pub(super) fn headers(measure: Measure) -> [&'static str; 5] {
    [measure.title(), "95% interval", "Difference", "95% interval", "Verdict"]
}

/// A variant's row of a table, after its name.
pub(super) fn cells(comparison: &Comparison, variant: usize) -> [String; 5] {
    let measure = comparison.measure;
    let mean = comparison.mean(variant, measure);
    let (level, range) = (measure.level(mean.value), measure.range(mean));
    if variant == 0 {
        return [level, range, String::new(), String::new(), "baseline".into()];
    }
    let (difference, verdict) = (comparison.difference(variant), comparison.verdict(variant));
    [level, range, measure.step(difference.value), measure.span(difference), word(verdict).into()]
}
