//! A tournament as text, JSON and CSV.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::csv::{CsvTable, labeled, nested};
use super::{Heading, LabReport, NO_FIGHTS, bounds};
use crate::lab::{Estimate, Tournament};
use crate::report::text::{Table, interval, percent};

pub struct TournamentReport {
    pub heading: Heading,
    /// By player.
    pub archetypes: Vec<String>,
    pub tournament: Tournament,
}

fn elo(rating: f64) -> String {
    format!("{:+}", rating.round() as i64)
}

fn elo_span(rating: Estimate) -> String {
    format!("{} to {}", elo(rating.low), elo(rating.high))
}

impl LabReport for TournamentReport {
    const KIND: &str = "tournament";
    const TABLES: &[CsvTable] = &[
        CsvTable {
            name: "ratings",
            columns: "archetype seed fights rating rating_ci95_low rating_ci95_high win_rate ci95_low ci95_high draw_rate",
            rows: |report| labeled(&report["archetypes"], "archetype"),
        },
        CsvTable {
            name: "matrix",
            columns: "archetype against seed fights win_rate ci95_low ci95_high draw_rate",
            rows: |report| {
                let rows = report["matrix"].as_object().into_iter().flatten();
                let rows = rows.map(|(name, cells)| json!({"archetype": name, "cells": cells}));
                nested(rows.collect(), |row| labeled(&row["cells"], "against"))
            },
        },
    ];

    fn heading(&self) -> &Heading {
        &self.heading
    }

    fn answer(&self) -> String {
        let ([first, second, ..], 1..) = (&self.tournament.ranking()[..], self.tournament.fights)
        else {
            return NO_FIGHTS.into();
        };
        let lead = self.tournament.ratings().lead(*first, *second);
        let (first, second) = (&self.archetypes[*first], &self.archetypes[*second]);
        let gap = format!("{} rating points ({})", lead.value.round() as i64, elo_span(lead));
        match lead.low > 0.0 {
            true => format!("{first} is the strongest, ahead of {second} by {gap}."),
            false => {
                format!("{first} comes first, but its lead over {second} of {gap} could be luck.")
            }
        }
    }

    fn text(&self, out: &mut dyn Write) -> io::Result<()> {
        let (tournament, ranking) = (&self.tournament, self.tournament.ranking());
        self.heading.open_pooled(
            out,
            "all against all, from both sides",
            tournament.fights,
            &self.answer(),
        )?;
        if tournament.fights == 0 {
            return Ok(());
        }
        let (ratings, mut table) = (tournament.ratings(), Table::new());
        table.row(["Archetype", "Rating", "95% interval", "Win rate", "95% interval", "Draws"]);
        for &player in &ranking {
            let (rating, wins) = (ratings.of(player), tournament.overall_win_rate(player));
            let draws = percent(tournament.overall_draw_rate(player));
            table.row([
                &self.archetypes[player],
                &elo(rating.value),
                &elo_span(rating),
                &percent(wins.value),
                &interval(wins),
                &draws,
            ]);
        }
        writeln!(out)?;
        table.write(out, 0, &[1, 2, 3, 4, 5])?;

        let (mut table, mut reach) = (Table::new(), 0.0);
        table.row(
            ["Wins against"]
                .into_iter()
                .chain(ranking.iter().map(|&rival| &*self.archetypes[rival])),
        );
        for &player in &ranking {
            let rates = ranking
                .iter()
                .map(|&rival| (rival != player).then(|| tournament.win_rate(player, rival)));
            reach = rates.clone().flatten().map(Estimate::reach).fold(reach, f64::max);
            let cells = rates.map(|rate| rate.map_or("-".into(), |rate| percent(rate.value)));
            table.row([self.archetypes[player].clone()].into_iter().chain(cells));
        }
        writeln!(out)?;
        table.write(out, 0, &Vec::from_iter(1..=ranking.len()))?;
        writeln!(
            out,
            "\nEach of these is within {:.1} points, at 95%. A lead of 100 in rating means taking 64% of the games.",
            100.0 * reach
        )
    }

    fn fields(&self) -> Value {
        let (tournament, ranking, ratings) =
            (&self.tournament, self.tournament.ranking(), self.tournament.ratings());
        let archetype = |&player: &usize| {
            let (rating, wins) = (ratings.of(player), tournament.overall_win_rate(player));
            let fields = json!({
                "rating": rating.value,
                "rating_ci95": bounds(rating),
                "win_rate": wins.value,
                "ci95": bounds(wins),
                "draw_rate": tournament.overall_draw_rate(player),
            });
            (&self.archetypes[player], fields)
        };
        let row = |&player: &usize| {
            let cell = |&rival: &usize| {
                let (wins, draws) =
                    (tournament.win_rate(player, rival), tournament.draw_rate(player, rival));
                (
                    &self.archetypes[rival],
                    json!({"win_rate": wins.value, "ci95": bounds(wins), "draw_rate": draws}),
                )
            };
            (
                &self.archetypes[player],
                ranking.iter().filter(|&&rival| rival != player).map(cell).collect::<Value>(),
            )
        };
        json!({
            "scenarios": self.heading.names(),
            "fights": tournament.fights,
            "archetypes": ranking.iter().map(archetype).collect::<Value>(),
            "matrix": ranking.iter().map(row).collect::<Value>(),
        })
    }
}
