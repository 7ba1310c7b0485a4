//! A comparison as text, JSON and CSV.

use std::io::{self, Write};

use serde_json::{Map, Value, json};

use super::text::{
    BOLD, Table, cell, counted, grouped, interval, percent, plain, write_csv, write_json,
};
use super::{document, joined, word};
use crate::dice::mix;
use crate::encounter::Scenario;
use crate::lab::{Comparison, Estimate, Verdict};

pub struct CompareReport<'r> {
    pub scenarios: Vec<&'r Scenario>,
    pub side: &'r str,
    pub who: Option<&'r str>,
    /// The baseline first.
    pub archetypes: &'r [String],
    pub seed: u64,
    pub comparison: &'r Comparison,
    /// Whether it was stopped before its end.
    pub partial: bool,
}

/// A difference of rates, in percentage points.
fn points(difference: f64) -> String {
    format!("{:+.1}", 100.0 * difference)
}

fn span(difference: Estimate) -> String {
    format!("{} to {}", points(difference.low), points(difference.high))
}

impl CompareReport<'_> {
    fn sentence(&self, index: usize) -> String {
        let (name, baseline) = (plain(&self.archetypes[index]), plain(&self.archetypes[0]));
        let (difference, (gains, losses)) =
            (self.comparison.difference(index), self.comparison.gains_and_losses(index));
        let size = format!("{:.1} points", 100.0 * difference.value.abs());
        let split = format!(
            "It did better in {} and worse in {}.",
            counted(gains, "fight"),
            grouped(losses)
        );
        match self.comparison.verdict(index) {
            Verdict::Better => {
                format!("{name} is better than {baseline}: it wins {size} more often. {split}")
            }
            Verdict::Worse => {
                format!("{name} is worse than {baseline}: it wins {size} less often. {split}")
            }
            Verdict::Unclear if gains + losses == 0 => format!(
                "It is unclear whether {name} differs from {baseline}: both won exactly the same fights."
            ),
            Verdict::Unclear => format!(
                "It is unclear whether {name} differs from {baseline}: {size} could be luck. {split} More fights (-n) may tell."
            ),
        }
    }

    pub fn text(&self, out: &mut dyn Write) -> io::Result<()> {
        let comparison = self.comparison;
        let names: Vec<_> = self.scenarios.iter().map(|scenario| plain(&scenario.name)).collect();
        let cast = self.who.map_or_else(
            || plain(self.side),
            |who| format!("{} of {}", plain(who), plain(self.side)),
        );
        let stopped = if self.partial { ", stopped early" } else { "" };
        let fights = counted(comparison.fights, "fight");
        writeln!(
            out,
            "{BOLD}{}{BOLD:#}: archetypes for {cast}, on the same {fights}, seed {}{stopped}\n",
            names.join(", "),
            self.seed
        )?;

        let mut table = Table::new();
        table.row([
            "Archetype",
            "Win rate",
            "95% interval",
            "Difference",
            "95% interval",
            "Verdict",
        ]);
        for (index, name) in self.archetypes.iter().enumerate() {
            let (rate, difference) = (comparison.win_rate(index), comparison.difference(index));
            let against = match index {
                0 => [String::new(), String::new(), "baseline".to_owned()],
                _ => [
                    points(difference.value),
                    span(difference),
                    word(comparison.verdict(index)).to_owned(),
                ],
            };
            table.row(
                [name.clone(), percent(rate.value), interval(rate)].into_iter().chain(against),
            );
        }
        table.write(out, 0, &[1, 2, 3, 4])?;

        if names.len() > 1 {
            let mut table = Table::new();
            table
                .row(["Win rate in"].into_iter().chain(self.archetypes.iter().map(String::as_str)));
            for (scenario, name) in names.into_iter().enumerate() {
                let rates = (0..self.archetypes.len())
                    .map(|index| percent(comparison.win_rate_in(index, scenario).value));
                table.row([name].into_iter().chain(rates));
            }
            writeln!(out)?;
            table.write(out, 0, &Vec::from_iter(1..=self.archetypes.len()))?;
        }
        writeln!(out)?;
        (1..self.archetypes.len()).try_for_each(|index| writeln!(out, "{}", self.sentence(index)))
    }

    pub fn json(&self, out: &mut dyn Write) -> io::Result<()> {
        let comparison = self.comparison;
        let archetype = |(index, name): (usize, &String)| {
            let (rate, difference) = (comparison.win_rate(index), comparison.difference(index));
            let by_scenario: Value = (0..self.scenarios.len())
                .map(|scenario| comparison.win_rate_in(index, scenario).value)
                .collect();
            let own = json!({"wins": comparison.wins(index), "win_rate": rate.value, "ci95": [rate.low, rate.high], "win_rate_by_scenario": by_scenario});
            let (gains, losses) = comparison.gains_and_losses(index);
            let against = json!({
                "difference": difference.value,
                "difference_ci95": [difference.low, difference.high],
                "verdict": word(comparison.verdict(index)),
                "fights_better": gains,
                "fights_worse": losses,
            });
            (name.clone(), if index == 0 { own } else { joined(own, against) })
        };
        let fields = json!({
            "scenarios": self.scenarios.iter().map(|scenario| scenario.name.as_str()).collect::<Value>(),
            "side": self.side,
            "who": self.who,
            "fights": comparison.fights,
            "partial": self.partial,
            "baseline": self.archetypes[0],
            "archetypes": self.archetypes.iter().enumerate().map(archetype).collect::<Map<_, _>>(),
        });
        let hash = self.scenarios.iter().map(|scenario| scenario.hash).reduce(mix).unwrap_or(0);
        write_json(out, &document(self.seed, hash, fields))
    }

    /// One row for each archetype.
    pub fn csv(&self, out: &mut dyn Write) -> io::Result<()> {
        let comparison = self.comparison;
        let header = [
            "archetype",
            "seed",
            "fights",
            "wins",
            "win_rate",
            "ci95_low",
            "ci95_high",
            "difference",
            "difference_ci95_low",
            "difference_ci95_high",
            "verdict",
        ];
        let numbers = |estimate: Estimate| {
            [estimate.value, estimate.low, estimate.high].map(|number| format!("{number:.6}"))
        };
        let row = |(index, name): (usize, &String)| {
            let counts = [self.seed, comparison.fights, comparison.wins(index)]
                .map(|count| count.to_string());
            let (difference, verdict) = match index {
                0 => (Default::default(), "baseline"),
                _ => (numbers(comparison.difference(index)), word(comparison.verdict(index))),
            };
            [cell(name)]
                .into_iter()
                .chain(counts)
                .chain(numbers(comparison.win_rate(index)))
                .chain(difference)
                .chain([verdict.to_owned()])
                .collect()
        };
        write_csv(out, &header, self.archetypes.iter().enumerate().map(row))
    }
}
