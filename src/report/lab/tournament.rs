//! A tournament as an outline, JSON and CSV.

use serde_json::{Value, json};

use super::csv::{CsvTable, labeled, nested};
use super::figures::{range, rate, rate_range, signed, size, too_few, with_draws};
use super::outline::{Block, Grid, IntervalRow, Intervals, Outline, Panel, Table, Unit};
use super::parts::{grid_cell, grid_key, grid_precision, rate_row};
use super::{Heading, LabReport, NO_FIGHTS, add_estimate, bounds};
use crate::lab::{Estimate, Tournament};
use crate::report::joined;

pub struct TournamentReport {
    pub heading: Heading,
    /// By player.
    pub archetypes: Vec<String>,
    pub tournament: Tournament,
}

fn elo(rating: f64) -> String {
    // The fit leaves equals this far apart.
    signed(if rating.abs() < 1e-6 { 0.0 } else { rating }, 0)
}

fn elo_figures(rating: Estimate) -> [String; 2] {
    [elo(rating.value), range(rating, elo)]
}

impl TournamentReport {
    /// The answer, without its full stop. The first is the strongest only if it is clear of every other.
    fn finding(&self) -> String {
        let (ranking, ratings) = (self.tournament.ranking(), self.tournament.ratings());
        let lead = |rival: usize| ratings.lead(ranking[0], rival);
        let close = ranking[1..].iter().copied().find(|&rival| lead(rival).low <= 0.0);
        let rival = close.unwrap_or(ranking[1]);
        let (first, second) = (&self.archetypes[ranking[0]], &self.archetypes[rival]);
        let lead = lead(rival);
        let gap = format!("{} rating points ({})", size(lead.value, 0), range(lead, elo));
        if close.is_none() {
            format!("{first} is the strongest, ahead of {second} by {gap}")
        } else if lead.value < 1e-6 {
            let fights = too_few(self.tournament.fights, "fight");
            let most = size(lead.largest(), 0);
            let doubt = format!("{fights} to rule out a lead of {most} rating points for either");
            format!("{first} and {second} come first together, and {doubt}")
        } else {
            format!("{first} comes first, but its lead over {second} of {gap} could be luck")
        }
    }

    fn ratings(&self) -> Panel {
        let (tournament, ratings) = (&self.tournament, self.tournament.ratings());
        let figures = ["Rating", "95% interval", "Win rate", "95% interval", "Draws"];
        let mut table = Table::new("Archetype").figures(figures);
        let mut dots = Vec::new();
        for player in tournament.ranking() {
            let (name, rating) = (&self.archetypes[player], ratings.of(player));
            let wins = tournament.overall_win_rate(player);
            let draws = tournament.overall_draw_rate(player);
            let rates = [rate(wins.value), rate_range(wins), rate(draws)];
            table.row(name, elo_figures(rating).into_iter().chain(rates));
            dots.push(IntervalRow::new(name, rating, elo_figures(rating)));
        }
        Panel::new("Ratings")
            .help("On Elo's scale, around a mean of 0, with 95% intervals.")
            .with(Intervals::dots(dots, Unit::Signed))
            .with(table)
            .with("A lead of 100 in rating means taking 64% of the games, with a draw as half.")
    }

    fn matrix(&self) -> Panel {
        let (tournament, ranking) = (&self.tournament, self.tournament.ranking());
        let cell = |player, rival| {
            let draws = || tournament.draw_rate(player, rival);
            (rival != player).then(|| grid_cell(tournament.win_rate(player, rival), draws(), 0.5))
        };
        let row = |&player: &usize| {
            let cells = ranking.iter().map(|&rival| cell(player, rival)).collect();
            (self.archetypes[player].clone(), cells)
        };
        let grid = Grid {
            row_title: "Wins against".into(),
            column_title: String::new(),
            columns: ranking.iter().map(|&rival| self.archetypes[rival].clone()).collect(),
            rows: ranking.iter().map(row).collect(),
            key: grid_key(0.5),
        };
        let rates = ranking.iter().flat_map(|&player| {
            tournament.rivals(player).map(move |rival| tournament.win_rate(player, rival))
        });
        Panel::new("Who beats whom")
            .help("How often a row wins against a column, from both sides of the map. A draw is a win for neither.")
            .with(Block::Grid(grid))
            .with(grid_precision(rates))
    }

    fn overall(&self) -> Panel {
        let bar = |player: usize| {
            let wins = self.tournament.overall_win_rate(player);
            let behind = Some(wins.value + self.tournament.overall_draw_rate(player));
            IntervalRow { behind, ..rate_row(&self.archetypes[player], wins) }
        };
        Panel::new("Against all the others")
            .help("The solid bar is the win rate, and the pale one adds the draws.")
            .with(Intervals::bars(self.tournament.ranking().into_iter().map(bar), Unit::Percent))
    }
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
        let (tournament, names) = (&self.tournament, &self.archetypes);
        if tournament.fights == 0 {
            return NO_FIGHTS.into();
        }
        let mut draws = Vec::new();
        for one in 0..names.len() {
            for other in one + 1..names.len() {
                let pairing = format!("when {} meets {}", names[one], names[other]);
                draws.push((pairing, tournament.draw_rate(one, other)));
            }
        }
        with_draws(self.finding(), draws)
    }

    fn outline(&self) -> Outline {
        let subject = "all against all, from both sides";
        let panels = |report: &Self| vec![report.ratings(), report.matrix(), report.overall()];
        self.pooled_outline("Tournament", subject, self.tournament.fights, panels)
    }

    fn fields(&self) -> Value {
        let (tournament, names) = (&self.tournament, &self.archetypes);
        let (ranking, ratings) = (tournament.ranking(), tournament.ratings());
        let rates = |wins: Estimate, draws: f64| json!({"win_rate": wins.value, "ci95": bounds(wins), "draw_rate": draws});
        let (mut archetypes, mut matrix) = (json!({}), json!({}));
        for &player in &ranking {
            let (name, mut rating) = (&names[player], json!({}));
            add_estimate(&mut rating, "rating", ratings.of(player));
            let wins = tournament.overall_win_rate(player);
            archetypes[name] = joined(rating, rates(wins, tournament.overall_draw_rate(player)));
            for &rival in ranking.iter().filter(|&&rival| rival != player) {
                let wins = tournament.win_rate(player, rival);
                matrix[name][&names[rival]] = rates(wins, tournament.draw_rate(player, rival));
            }
        }
        json!({
            "scenarios": self.heading.names(),
            "fights": tournament.fights,
            "archetypes": archetypes,
            "matrix": matrix,
        })
    }
}
