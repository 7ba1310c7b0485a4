//! A batch as text, JSON and CSV.

use std::io::{self, Write};

use serde_json::{Map, json};

use super::text::{
    BOLD, Table, cell, counted, grouped, interval, percent, plain, write_csv, write_json,
};
use super::{document, word};
use crate::encounter::{Draw, Scenario};
use crate::lab::Batch;

pub struct BatchReport<'r> {
    pub scenario: &'r Scenario,
    pub seed: u64,
    pub batch: &'r Batch,
    /// Whether it was stopped before its end.
    pub partial: bool,
}

impl Draw {
    pub(super) fn phrase(self) -> &'static str {
        match self {
            Draw::AllBeaten => "nobody is left standing",
            Draw::Standoff => "a standoff",
            Draw::RoundLimit => "the round limit",
            Draw::Scripted => "called off by a trigger",
        }
    }
}

impl BatchReport<'_> {
    fn mean_deaths(&self, side: usize) -> f64 {
        let members = self.scenario.members.iter().zip(&self.batch.deaths);
        self.batch.mean(
            members
                .filter(|(member, _)| member.side.index() == side)
                .map(|(_, deaths)| deaths)
                .sum(),
        )
    }

    pub fn text(&self, out: &mut dyn Write) -> io::Result<()> {
        let (scenario, batch) = (self.scenario, self.batch);
        let stopped = if self.partial { ", stopped early" } else { "" };
        writeln!(
            out,
            "{BOLD}{}{BOLD:#}: {}, seed {}{stopped}\n",
            plain(&scenario.name),
            counted(batch.fights, "fight"),
            self.seed
        )?;

        let mut sides = Table::new();
        sides.row(["Side", "Wins", "Win rate", "95% interval", "Any death", "Deaths a fight"]);
        for (index, side) in scenario.sides.iter().enumerate() {
            let (wins, deaths) =
                (batch.rate(batch.wins[index]), format!("{:.2}", self.mean_deaths(index)));
            let any_death = percent(batch.mean(batch.any_death[index]));
            sides.row([
                side,
                &grouped(batch.wins[index]),
                &percent(wins.value),
                &interval(wins),
                &any_death,
                &deaths,
            ]);
        }
        let draws = batch.rate(batch.all_draws());
        sides.row(["(draw)", &grouped(batch.all_draws()), &percent(draws.value), &interval(draws)]);
        sides.write(out, 0, &[1, 2, 3, 4, 5])?;

        let [least, median, most, longest] =
            [0, 50, 95, 100].map(|percent| batch.rounds_percentile(percent));
        writeln!(
            out,
            "\nRounds: {:.1} on average, from {least} to {longest}. Half end within {median}, and 95% within {most}.",
            batch.mean_rounds()
        )?;
        let kinds: Vec<_> = batch
            .draws
            .iter()
            .filter(|(_, count)| **count > 0)
            .map(|(draw, count)| format!("{} ({})", grouped(*count), draw.phrase()))
            .collect();
        if !kinds.is_empty() {
            writeln!(out, "Draws: {}.", kinds.join(", "))?;
        }

        let mut members = Table::new();
        members.row(["Combatant", "Side", "Archetype", "Beaten", "Dead"]);
        for (index, member) in scenario.members.iter().enumerate() {
            let [beaten, dead] =
                [&batch.beaten, &batch.deaths].map(|counts| percent(batch.mean(counts[index])));
            members.row([
                &member.name,
                &scenario.sides[member.side.index()],
                &member.archetype.name,
                &beaten,
                &dead,
            ]);
        }
        writeln!(out)?;
        members.write(out, 0, &[3, 4])
    }

    pub fn json(&self, out: &mut dyn Write) -> io::Result<()> {
        let (scenario, batch) = (self.scenario, self.batch);
        let side = |(index, name): (usize, &String)| {
            let wins = batch.rate(batch.wins[index]);
            let fields = json!({
                "wins": batch.wins[index],
                "win_rate": wins.value,
                "ci95": [wins.low, wins.high],
                "any_death_rate": batch.mean(batch.any_death[index]),
                "mean_deaths": self.mean_deaths(index),
            });
            (name.clone(), fields)
        };
        let combatants = scenario.members.iter().enumerate().map(|(index, member)| {
            let fields = json!({
                "side": scenario.sides[member.side.index()],
                "archetype": member.archetype.name,
                "beaten_rate": batch.mean(batch.beaten[index]),
                "death_rate": batch.mean(batch.deaths[index]),
            });
            (member.name.clone(), fields)
        });
        let [min, median, p95, max] =
            [0, 50, 95, 100].map(|percent| batch.rounds_percentile(percent));
        let fields = json!({
            "scenario": scenario.name,
            "fights": batch.fights,
            "partial": self.partial,
            "draws": batch.all_draws(),
            "draws_by_kind": batch.draws.iter().map(|(draw, count)| (word(draw).to_owned(), json!(count))).collect::<Map<_, _>>(),
            "rounds": {"mean": batch.mean_rounds(), "min": min, "median": median, "p95": p95, "max": max},
            "sides": scenario.sides.iter().enumerate().map(side).collect::<Map<_, _>>(),
            "combatants": combatants.collect::<Map<_, _>>(),
        });
        write_json(out, &document(self.seed, scenario.hash, fields))
    }

    /// One row for each side.
    pub fn csv(&self, out: &mut dyn Write) -> io::Result<()> {
        let (scenario, batch) = (self.scenario, self.batch);
        let header = [
            "scenario",
            "side",
            "seed",
            "fights",
            "wins",
            "draws",
            "win_rate",
            "ci95_low",
            "ci95_high",
            "any_death_rate",
            "mean_deaths",
            "mean_rounds",
        ];
        let row = |(index, side): (usize, &String)| {
            let wins = batch.rate(batch.wins[index]);
            let counts = [self.seed, batch.fights, batch.wins[index], batch.all_draws()]
                .map(|count| count.to_string());
            let rates = [
                wins.value,
                wins.low,
                wins.high,
                batch.mean(batch.any_death[index]),
                self.mean_deaths(index),
                batch.mean_rounds(),
            ];
            [cell(&scenario.name), cell(side)]
                .into_iter()
                .chain(counts)
                .chain(rates.map(|rate| format!("{rate:.6}")))
                .collect()
        };
        write_csv(out, &header, scenario.sides.iter().enumerate().map(row))
    }
}
