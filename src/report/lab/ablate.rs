//! An ablation as an outline, JSON and CSV.

use std::cmp::Reverse;

use serde_json::{Value, json};

use super::contrast::{SideSelection, Variants, difference_json, variant_json};
use super::csv::{CsvTable, items};
use super::figures::{too_few, with_draws};
use super::outline::{Block, List, Outline, Panel};
use super::{Heading, LabReport, NO_FIGHTS};
use crate::lab::{Comparison, Stop, Verdict};
use crate::load::{Piece, PieceKind};
use crate::report::text::counted;
use crate::report::{joined, word};
use crate::sort::Sort;

pub struct AblateReport {
    pub heading: Heading,
    pub part: SideSelection,
    pub archetype: String,
    /// What each variant but the first goes without.
    pub pieces: Vec<Piece>,
    pub comparison: Comparison,
}

impl AblateReport {
    /// The variants, from the one that differs most from the whole archetype.
    fn ranking(&self) -> Vec<usize> {
        let mut variants: Vec<_> = (1..=self.pieces.len()).collect();
        variants.order_by_key(|&variant| {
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

    /// The answer, without its full stop.
    fn finding(&self) -> String {
        let (comparison, ranking, archetype) = (&self.comparison, self.ranking(), &self.archetype);
        let verdicts: Vec<_> = ranking.iter().map(|&one| comparison.verdict(one)).collect();
        if let Some(place) = verdicts.iter().position(|&verdict| verdict != Verdict::Unclear) {
            let count = |verdict| verdicts.iter().filter(|&&one| one == verdict).count();
            let (useful, harmful) = (count(Verdict::Worse), count(Verdict::Better));
            let (first, parts) = (ranking[place], counted(ranking.len() as u64, "part"));
            let (kind, name) = (word(self.piece(first).kind), self.name(first));
            let effect = comparison.measure.effect(comparison.verdict_interval(first));
            let counts = format!("{useful} proved useful and {harmful} harmful");
            let example = format!("without the {kind} {name}, {} {effect}", self.part.side);
            return format!("Of the {parts} of {archetype}, {counts}; {example}");
        }
        let sizes = ranking.iter().map(|&one| comparison.verdict_interval(one).largest());
        let most = sizes.fold(0.0, f64::max);
        let amount = comparison.measure.amount(most);
        if comparison.is_negligible(most) || self.heading.stop == Stop::Precision {
            format!("No one part of {archetype} makes a difference of more than {amount}")
        } else {
            let fights = too_few(comparison.fights, "fight");
            let doubt = format!("{fights} to tell whether any one part of {archetype} matters");
            format!("{doubt}: one could be worth as much as {amount}")
        }
    }

    fn panels(&self) -> Vec<Panel> {
        let (comparison, side) = (&self.comparison, &self.part.side);
        let (effective, idle): (Vec<_>, Vec<_>) =
            self.ranking().into_iter().partition(|&one| !comparison.records[one].never_differs());
        let rows = effective.into_iter().map(|variant| (variant, self.name(variant)));
        let rows = [(0, "(nothing)".into())].into_iter().chain(rows).collect();
        let parts = Variants { comparison, rows, side, has_verdicts: true };
        let kinds = [""].into_iter().chain(self.pieces.iter().map(|piece| word(piece.kind)));
        let differences =
            parts.differences("Without each part".into(), "Without", &Vec::from_iter(kinds));
        let whole = Variants { rows: vec![(0, self.archetype.clone())], ..parts };
        vec![differences.with_all(self.part.scope()), self.idle(&idle), whole.levels("Archetype")]
    }

    /// Lists the parts that never changed the measure. Those inside a listed action are left out.
    fn idle(&self, variants: &[usize]) -> Panel {
        let (comparison, panel) = (&self.comparison, Panel::new("Parts that changed no result"));
        let Some(&first) = variants.first() else { return panel };
        let pieces = variants.iter().map(|&variant| self.piece(variant));
        let actions: Vec<_> = pieces.filter(|piece| piece.kind != PieceKind::Input).collect();
        let is_in_listed_action = |Piece { path, .. }: &Piece| {
            actions.iter().any(|action| *path != action.path && path.starts_with(&action.path))
        };
        let own = variants.iter().filter(|&&one| !is_in_listed_action(self.piece(one)));
        let (measure, most) = (comparison.measure, comparison.difference(first).largest());
        let label = format!("Without any one of these, {} {}", self.part.side, measure.sameness());
        let doubt = (!comparison.is_negligible(most)).then(|| {
            let fights = too_few(comparison.fights, "fight");
            format!("{fights} to rule out a difference of {} for each.", measure.amount(most))
        });
        let items = own.map(|&one| self.name(one)).collect();
        panel.with(Block::List(List { label, items })).with_all(doubt)
    }
}

impl LabReport for AblateReport {
    const KIND: &str = "ablate";
    const TABLES: &[CsvTable] = &[CsvTable {
        name: "parts",
        columns: "path kind seed fights win_rate ci95_low ci95_high mean_deaths mean_hp_left measure \
                  difference difference_ci95_low difference_ci95_high verdict fights_better fights_worse \
                  verdict_interval_low verdict_interval_high",
        rows: |report| {
            let whole = joined(report["baseline"].clone(), json!({"verdict": "baseline"}));
            [vec![whole], items(&report["parts"])].concat()
        },
    }];

    fn heading(&self) -> &Heading {
        &self.heading
    }

    fn answer(&self) -> String {
        let comparison = &self.comparison;
        if comparison.fights == 0 {
            return NO_FIGHTS.into();
        }
        let whole = (format!("with all of {}", self.archetype), comparison.draw_rate(0));
        let without = |one| (format!("without {}", self.name(one)), comparison.draw_rate(one));
        with_draws(self.finding(), [whole].into_iter().chain(comparison.challengers().map(without)))
    }

    fn outline(&self) -> Outline {
        let (archetype, who) = (&self.archetype, self.part.phrase());
        let subject = format!("{archetype} for {who}, without each part in turn");
        self.pooled_outline("Ablation", &subject, self.comparison.fights, Self::panels)
    }

    fn fields(&self) -> Value {
        let comparison = &self.comparison;
        let part = |variant| {
            let piece = self.piece(variant);
            let label = json!({"path": piece.path.join("."), "kind": word(piece.kind)});
            let fields = joined(label, variant_json(comparison, variant));
            joined(fields, difference_json(comparison, variant))
        };
        json!({
            "scenarios": self.heading.names(),
            "side": self.part.side,
            "who": self.part.who,
            "archetype": self.archetype,
            "measure": word(comparison.measure),
            "fights": comparison.fights,
            "baseline": variant_json(comparison, 0),
            "parts": self.ranking().into_iter().map(part).collect::<Value>(),
        })
    }
}
