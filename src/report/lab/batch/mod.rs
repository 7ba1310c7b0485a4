//! A batch as JSON and CSV.

mod outline;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use strum::VariantArray;

use super::csv::{CsvTable, items, labeled, nested};
use super::outline::Outline;
use super::{Heading, LabReport, add_estimate, bounds};
use crate::encounter::{Draw, LeftOut};
use crate::lab::{Batch, MemberTotals, Notable, Supply, unchosen};
use crate::report::{joined, word};

#[derive(Debug, Serialize, Deserialize)]
pub struct BatchReport {
    pub heading: Heading,
    /// By scenario.
    pub batches: Vec<Batch>,
    /// What `--find` asked for.
    pub event: Option<String>,
}

/// The part of a report that is about one scenario.
#[derive(Clone, Copy)]
pub(super) struct Section<'r> {
    pub report: &'r BatchReport,
    pub index: usize,
    pub batch: &'r Batch,
}

impl BatchReport {
    /// Shards of version 0.1.0 tell what is left out only by combatant.
    pub fn recover_left_out(&mut self) {
        let scenarios = self.heading.scenarios.iter_mut().zip(&self.batches);
        for (scenario, batch) in scenarios.filter(|(scenario, _)| scenario.left_out.is_empty()) {
            let members = batch.members.iter().filter(|member| !member.unmodelled.is_empty());
            scenario.left_out.extend(members.map(|member| LeftOut {
                creature: member.name.clone(),
                who: vec![member.name.clone()],
                missing: Vec::new(),
                unmodelled: member.unmodelled.clone(),
            }));
        }
    }

    pub(super) fn sections(&self) -> impl Iterator<Item = Section<'_>> {
        self.batches.iter().enumerate().map(|(index, batch)| Section { report: self, index, batch })
    }
}

impl LabReport for BatchReport {
    const KIND: &str = "batches";
    const TABLES: &[CsvTable] = &[
        CsvTable {
            name: "sides",
            columns: "scenario side seed fights wins draws win_rate ci95_low ci95_high any_death_rate \
                      any_death_rate_ci95_low any_death_rate_ci95_high wipe_out_rate \
                      wipe_out_rate_ci95_low wipe_out_rate_ci95_high mean_deaths mean_hp_left max_hp \
                      mean_rounds rout_rate hit_points_spent_share spell_levels mean_spell_levels_spent \
                      spell_levels_spent_share consumables mean_consumables_spent consumables_spent_share",
            rows: |batch| {
                let rounds = json!({"mean_rounds": batch["rounds"]["mean"]});
                nested(vec![rounds], |_| labeled(&batch["sides"], "side"))
            },
        },
        CsvTable {
            name: "combatants",
            columns: "scenario combatant side archetype fights down_rate death_rate mean_damage_dealt \
                      mean_damage_taken mean_openings_given turns idle_turns",
            rows: |batch| labeled(&batch["combatants"], "combatant"),
        },
        CsvTable {
            name: "actions",
            columns: "scenario combatant side fights action count",
            rows: |batch| {
                let combatants = labeled(&batch["combatants"], "combatant");
                nested(combatants, |one| labeled(&one["actions"], "action"))
            },
        },
        CsvTable {
            name: "uses",
            columns: "scenario combatant side fights spell item special count",
            rows: |batch| {
                nested(labeled(&batch["combatants"], "combatant"), |one| {
                    let kinds = ["spell", "item", "special"];
                    kinds.map(|kind| labeled(&one[format!("{kind}s")], kind)).concat()
                })
            },
        },
        CsvTable {
            name: "rounds",
            columns: "scenario fights rounds count",
            rows: |batch| {
                let counts = items(&batch["rounds"]["counts"]).into_iter().enumerate();
                counts.map(|(rounds, count)| json!({"rounds": rounds, "count": count})).collect()
            },
        },
        CsvTable {
            name: "draws",
            columns: "scenario fights draw count",
            rows: |batch| labeled(&batch["draws_by_kind"], "draw"),
        },
        CsvTable {
            name: "squares",
            columns: "scenario fights x y side downs deaths",
            rows: |batch| {
                let position = |one: &Value| vec![json!({"x": one["at"][0], "y": one["at"][1]})];
                nested(items(&batch["squares"]), position)
            },
        },
        CsvTable {
            name: "notable",
            columns: "scenario notable fight winner rounds command",
            rows: |batch| labeled(&batch["notable"], "notable"),
        },
        CsvTable {
            name: "find",
            columns: "scenario seed fight",
            rows: |batch| {
                let fights = items(&batch["find"]["fights"]);
                fights.into_iter().map(|fight| json!({"fight": fight})).collect()
            },
        },
    ];

    fn heading(&self) -> &Heading {
        &self.heading
    }

    fn answer(&self) -> String {
        match &self.batches[..] {
            [first, _, ..] if first.fights > 0 => self.summary(),
            _ => self.sections().take(1).map(Section::answer).collect(),
        }
    }

    fn outline(&self) -> Outline {
        let overview = (self.batches.len() > 1).then(|| self.overview());
        let chapters = overview.into_iter().chain(self.sections().map(Section::chapter));
        Outline { kind: "Batch", chapters: chapters.collect() }
    }

    fn fields(&self) -> Value {
        let batches: Value = self.sections().map(Section::json).collect();
        json!({"scenarios": self.heading.names(), "fights": self.batches[0].fights, "batches": batches})
    }

    /// One scenario's document stands by itself.
    fn json(&self) -> Value {
        match self.sections().collect::<Vec<_>>()[..] {
            [only] => only.json(),
            _ => self.heading.document(Self::KIND, self.answer(), self.fields()),
        }
    }
}

/// How often a combatant used each of its powers of one kind.
pub(super) fn uses(member: &MemberTotals, kind: Supply) -> IndexMap<&str, u64> {
    let mut counts = IndexMap::new();
    let powers = member.powers.iter().zip(&member.uses);
    for ((_, name), count) in powers.filter(|((own, _), _)| *own == kind) {
        *counts.entry(name.as_str()).or_default() += count;
    }
    counts
}

fn counts(counts: &IndexMap<&str, u64>) -> Value {
    counts.iter().map(|(name, count)| (*name, *count)).collect()
}

impl<'r> Section<'r> {
    pub fn notable(self) -> impl Iterator<Item = (&'static str, Notable)> {
        let [best, worst] = self.batch.best_and_worst();
        let all = [("typical", self.batch.typical()), ("best", best), ("worst", worst)];
        all.into_iter().filter_map(|(label, notable)| Some((label, notable?)))
    }

    pub fn replay(self, fight: u64) -> String {
        self.report.heading.replay(self.index, fight)
    }

    pub fn draws(self) -> impl Iterator<Item = (Draw, u64)> {
        Draw::VARIANTS.iter().map(|&draw| (draw, self.batch.ended(|result| result == Err(draw))))
    }

    fn json(self) -> Value {
        let (batch, heading) = (self.batch, self.report.heading.of_scenario(self.index));
        let [min, median, p95, max] = [0, 50, 95, 100].map(|share| batch.rounds_percentile(share));
        let squares = batch.squares.iter().map(|(spot, losses)| {
            let side = &batch.sides[usize::from(spot.side)].name;
            json!({"at": [spot.x, spot.y], "side": side, "downs": losses.downs, "deaths": losses.deaths})
        });
        let notable = self.notable().map(|(label, Notable { fight, result, rounds })| {
            let winner = result.ok().map(|side| &batch.sides[side].name);
            (label, json!({"fight": fight, "winner": winner, "rounds": rounds, "command": self.replay(fight)}))
        });
        let find = batch.found.as_ref().map(|found| {
            let (rate, first) = (batch.rate(found.count), found.fights.first());
            json!({
                "event": self.report.event,
                "count": found.count,
                "rate": rate.value,
                "rate_ci95": bounds(rate),
                "fights": found.fights,
                "command": first.map(|&fight| self.replay(fight)),
            })
        });
        let fields = json!({
            "scenario": batch.scenario,
            "side": batch.sides[batch.side].name,
            "fights": batch.fights,
            "draws": batch.draws(),
            "draws_by_kind": self.draws().map(|(draw, count)| (word(draw), count)).collect::<Value>(),
            "rounds": {"mean": batch.mean_rounds(), "min": min, "median": median, "p95": p95, "max": max, "counts": batch.rounds()},
            "sides": (0..batch.sides.len()).map(|side| self.side(side)).collect::<Value>(),
            "combatants": batch.members.iter().map(|member| self.member(member)).collect::<Map<_, _>>(),
            "never_chosen": batch.never_chosen().into_iter().collect::<Value>(),
            "map": batch.map,
            "squares": squares.collect::<Value>(),
            "notable": (batch.fights > 0).then(|| notable.collect::<Value>()),
            "find": find,
        });
        heading.document("batch", self.answer(), fields)
    }

    fn side(self, index: usize) -> (&'r str, Value) {
        let (batch, side) = (self.batch, &self.batch.sides[index]);
        let wins = batch.rate(batch.wins(index));
        let mut fields =
            json!({"wins": batch.wins(index), "win_rate": wins.value, "ci95": bounds(wins)});
        add_estimate(&mut fields, "any_death_rate", batch.rate(side.any_death));
        add_estimate(&mut fields, "wipe_out_rate", batch.rate(side.wipe_outs));
        add_estimate(&mut fields, "rout_rate", batch.rate(side.routs));
        add_estimate(&mut fields, "mean_deaths", batch.deaths(index));
        add_estimate(&mut fields, "mean_hp_left", batch.hp_left(index));
        fields["max_hp"] = json!(side.max_hp);
        for (name, stock, spent) in batch.costs(index) {
            fields[name] = json!(stock);
            add_estimate(&mut fields, &format!("mean_{name}_spent"), spent);
            fields[format!("{name}_spent_share")] =
                json!((stock > 0).then(|| spent.value / stock as f64));
        }
        (&side.name, fields)
    }

    fn member(self, member: &MemberTotals) -> (String, Value) {
        let (batch, deeds, actions) = (self.batch, member.deeds, member.choices.by_name());
        let mut who = json!({
            "side": batch.sides[member.side].name,
            "archetype": member.archetype,
            "at": member.at,
            "span": member.span,
            "unmodelled": member.unmodelled,
        });
        add_estimate(&mut who, "down_rate", batch.rate(deeds.downs));
        add_estimate(&mut who, "death_rate", batch.rate(deeds.deaths));
        let what = json!({
            "mean_damage_dealt": batch.mean(deeds.damage_dealt),
            "mean_damage_taken": batch.mean(deeds.damage_taken),
            "mean_openings_given": batch.mean(deeds.openings_given),
            "turns": deeds.turns,
            "idle_turns": deeds.idle_turns,
            "actions": counts(&actions),
            "never_chosen": unchosen(&actions),
            "spells": counts(&uses(member, Supply::Spell)),
            "items": counts(&uses(member, Supply::Item)),
            "specials": counts(&uses(member, Supply::Special)),
        });
        (member.name.clone(), joined(who, what))
    }
}
