//! An ablation as text, JSON and CSV.

use std::cmp::Reverse;
use std::io::{self, Write};

use serde_json::{Value, json};

use super::contrast::{Part, cells, contrast, headers, standing};
use super::csv::{CsvTable, items};
use super::{Heading, LabReport, NO_FIGHTS, write_wrapped};
use crate::lab::{Comparison, Verdict};
use crate::load::{Piece, PieceKind};
use crate::report::text::{Table, counted};
use crate::report::{joined, word};

pub struct AblateReport {
    pub heading: Heading,
    pub part: Part,
    pub archetype: String,
    /// What each variant but the first goes without.
    pub pieces: Vec<Piece>,
    pub comparison: Comparison,
}

impl AblateReport {
    /// The variants, from the one that differs most from the whole archetype.
    fn ranking(&self) -> Vec<usize> {
        let mut variants: Vec<_> = (1..=self.pieces.len()).collect();
        variants.sort_by_key(|&variant| {
            let record = &self.comparison.records[variant];
            Reverse((record.lead().abs(), record.differing()))
        });
        variants
    }

    fn piece(&self, variant: usize) -> &Piece {
        &self.pieces[variant - 1]
    }

    /// A piece's names without the keys between them, as in `attack.flank`.
    fn name(&self, variant: usize) -> String {
        let names = self.piece(variant).path.iter().skip(1).step_by(2);
        names.map(String::as_str).collect::<Vec<_>>().join(".")
    }
}

impl LabReport for AblateReport {
    const KIND: &str = "ablate";
    const TABLES: &[CsvTable] = &[CsvTable {
        name: "parts",
        columns: "path kind seed fights win_rate ci95_low ci95_high mean_deaths mean_hp_left measure \
                  difference difference_ci95_low difference_ci95_high verdict fights_better fights_worse",
        rows: |report| {
            let whole = joined(report["baseline"].clone(), json!({"verdict": "baseline"}));
            [vec![whole], items(&report["parts"])].concat()
        },
    }];

    fn heading(&self) -> &Heading {
        &self.heading
    }

    fn answer(&self) -> String {
        let (comparison, ranking) = (&self.comparison, self.ranking());
        let with = |verdict| {
            ranking.iter().copied().filter(move |&one| comparison.verdict(one) == verdict)
        };
        let phrase = |variant| {
            let effect = comparison.measure.effect(comparison.difference(variant).value);
            format!(
                "without the {} {}, {} {effect}",
                word(self.piece(variant).kind),
                self.name(variant),
                self.part.side
            )
        };
        let (needed, harmful, archetype) =
            (with(Verdict::Worse).count(), with(Verdict::Better).count(), &self.archetype);
        let Some(first) =
            ranking.iter().copied().find(|&one| comparison.verdict(one) != Verdict::Unclear)
        else {
            return if comparison.fights == 0 {
                NO_FIGHTS.into()
            } else {
                format!("No one part of {archetype} makes a clear difference.")
            };
        };
        let all = counted(ranking.len() as u64, "part");
        format!(
            "Of the {all} of {archetype}, {needed} proved useful and {harmful} harmful; most of all, {}.",
            phrase(first)
        )
    }

    fn text(&self, out: &mut dyn Write) -> io::Result<()> {
        let comparison = &self.comparison;
        let subject =
            format!("{} for {}, without each part in turn", self.archetype, self.part.phrase());
        self.heading.open_pooled(out, &subject, comparison.fights, &self.answer())?;
        if comparison.fights == 0 {
            return Ok(());
        }
        let (telling, idle): (Vec<_>, Vec<_>) = self
            .ranking()
            .into_iter()
            .partition(|&variant| comparison.records[variant].differing() > 0);
        let mut table = Table::new();
        table.row(["Without", "Kind"].into_iter().chain(headers(comparison.measure)));
        table.row(["(nothing)".into(), String::new()].into_iter().chain(cells(comparison, 0)));
        for variant in telling {
            let label = [self.name(variant), word(self.piece(variant).kind).into()];
            table.row(label.into_iter().chain(cells(comparison, variant)));
        }
        writeln!(out)?;
        table.write(out, 0, &[2, 3, 4, 5])?;

        // An action that makes no difference speaks for its inputs.
        let actions = idle
            .iter()
            .map(|&variant| self.piece(variant))
            .filter(|piece| piece.kind != PieceKind::Input);
        let is_spoken_for = |piece: &Piece| {
            actions
                .clone()
                .any(|action| piece.path != action.path && piece.path.starts_with(&action.path))
        };
        let names: Vec<_> = idle
            .iter()
            .filter(|&&one| !is_spoken_for(self.piece(one)))
            .map(|&one| self.name(one))
            .collect();
        if names.is_empty() {
            return Ok(());
        }
        writeln!(out, "\nWithout any one of these, every fight came out the same:")?;
        write_wrapped(out, " ", &names)
    }

    fn fields(&self) -> Value {
        let comparison = &self.comparison;
        let part = |variant| {
            let piece = self.piece(variant);
            let label = json!({"path": piece.path.join("."), "kind": word(piece.kind)});
            joined(label, joined(standing(comparison, variant), contrast(comparison, variant)))
        };
        json!({
            "scenarios": self.heading.names(),
            "side": self.part.side,
            "who": self.part.who,
            "archetype": self.archetype,
            "measure": word(comparison.measure),
            "fights": comparison.fights,
            "baseline": standing(comparison, 0),
            "parts": self.ranking().into_iter().map(part).collect::<Value>(),
        })
    }
}
