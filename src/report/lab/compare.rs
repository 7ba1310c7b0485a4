//! A comparison of archetypes as text, JSON and CSV.

use std::io::{self, Write};

use indexmap::{IndexMap, IndexSet};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::contrast::{Part, cells, contrast, headers, standing};
use super::csv::{CsvTable, labeled, nested};
use super::{Heading, LabReport, NO_FIGHTS, listed, per_fight};
use crate::lab::{Comparison, Example, Measure, Stop, Verdict};
use crate::report::text::{Table, counted, grouped, percent, plain};
use crate::report::{joined, word};

#[derive(Debug, Serialize, Deserialize)]
pub struct CompareReport {
    pub heading: Heading,
    pub part: Part,
    /// The baseline first.
    pub archetypes: Vec<String>,
    pub comparison: Comparison,
}

fn result(result: i8) -> &'static str {
    match result {
        1.. => "won",
        0 => "drew",
        _ => "lost",
    }
}

impl CompareReport {
    /// An archetype's name, with a number if it was given before, so that each keeps its own row.
    fn label(&self, index: usize) -> String {
        let name = &self.archetypes[index];
        match self.archetypes[..index].iter().filter(|earlier| *earlier == name).count() {
            0 => name.clone(),
            before => format!("{name} ({})", before + 1),
        }
    }

    fn labels(&self) -> impl Iterator<Item = String> {
        (0..self.archetypes.len()).map(|index| self.label(index))
    }

    fn challengers(&self) -> std::ops::Range<usize> {
        1..self.archetypes.len()
    }

    fn verdict(&self, index: usize) -> String {
        let (comparison, name, baseline) = (&self.comparison, self.label(index), self.label(0));
        let (measure, difference) = (comparison.measure, comparison.difference(index));
        let doubt = match comparison.verdict(index) {
            Verdict::Unclear if comparison.records[index].differing() == 0 => match measure {
                Measure::Wins => "both won exactly the same fights".into(),
                _ => "both came out the same in every fight".into(),
            },
            Verdict::Unclear if self.heading.stop == Stop::Precision => {
                let most = measure.amount(difference.high.max(-difference.low));
                format!("any difference is within {most}")
            }
            Verdict::Unclear => format!("{} could be luck", measure.amount(difference.value)),
            clear => {
                let effect = measure.effect(difference.value);
                return format!("{name} is {} than {baseline}: it {effect}.", word(clear));
            }
        };
        format!("It is unclear whether {name} differs from {baseline}: {doubt}.")
    }

    fn replay(&self, example: Example, index: usize) -> String {
        let run = self.heading.replay(example.scenario, example.fight);
        format!("{run} {}", self.part.flags(&self.archetypes[index]))
    }

    fn example(&self, example: Option<Example>, index: usize) -> Option<Value> {
        example.map(|example| {
            json!({
                "scenario": self.heading.venues[example.scenario].name,
                "fight": example.fight,
                "result": result(example.results[0]),
                "baseline_result": result(example.results[1]),
                "command": self.replay(example, index),
                "baseline_command": self.replay(example, 0),
            })
        })
    }

    fn write_scenarios(&self, out: &mut dyn Write) -> io::Result<()> {
        let mut table = Table::new();
        table.row(["Win rate in".into()].into_iter().chain(self.labels()));
        for (scenario, name) in self.heading.names().into_iter().enumerate() {
            let rate = |index| percent(self.comparison.win_rate_in(index, scenario));
            table.row([name.into()].into_iter().chain((0..self.archetypes.len()).map(rate)));
        }
        writeln!(out)?;
        table.write(out, 0, &Vec::from_iter(1..=self.archetypes.len()))
    }

    /// How often each archetype chose each action, with the greatest differences first.
    fn write_choices(&self, out: &mut dyn Write) -> io::Result<()> {
        let comparison = &self.comparison;
        let all: Vec<_> = comparison.records.iter().map(|one| one.choices.by_name()).collect();
        let chosen = all.iter().flatten().filter(|(_, count)| **count > 0);
        let mut actions: IndexSet<&str> = chosen.map(|(action, _)| *action).collect();
        if actions.is_empty() {
            return Ok(());
        }
        actions.sort_by_cached_key(|action| {
            let counts = all.iter().map(|own| own.get(action).copied().unwrap_or(0));
            std::cmp::Reverse(counts.clone().max().unwrap_or(0) - counts.min().unwrap_or(0))
        });
        let mut table = Table::new();
        table.row(["Chosen per fight".into()].into_iter().chain(self.labels()));
        for action in actions {
            let cell = |own: &IndexMap<&str, u64>| {
                own.get(action).map_or("-".into(), |&count| per_fight(comparison.per_fight(count)))
            };
            table.row([action.into()].into_iter().chain(all.iter().map(cell)));
        }
        writeln!(out)?;
        table.write(out, 0, &Vec::from_iter(1..=self.archetypes.len()))
    }

    /// Tells how the fights were split, and names one that went the way that most did.
    fn write_challenger(&self, out: &mut dyn Write, index: usize) -> io::Result<()> {
        let (record, name, baseline) =
            (&self.comparison.records[index], self.label(index), self.label(0));
        let (better, worse) = (record.better, record.worse);
        let mut sentences =
            Vec::from_iter((self.archetypes.len() > 2).then(|| self.verdict(index)));
        if record.differing() > 0 {
            let split = (counted(better.fights, "fight"), grouped(worse.fights));
            let who = if sentences.is_empty() { &name } else { "It" };
            sentences.push(format!("{who} did better in {} and worse in {}.", split.0, split.1));
            if self.comparison.verdict(index) == Verdict::Unclear
                && self.heading.stop == Stop::Fights
            {
                sentences.push("More fights (-n) may tell.".into());
            }
        }
        if !sentences.is_empty() {
            writeln!(out, "\n{}", plain(&sentences.join(" ")))?;
        }
        let (most, fewest) =
            if worse.fights > better.fights { (worse, better) } else { (better, worse) };
        let Some(example) = most.example.or(fewest.example) else { return Ok(()) };
        let [ours, theirs] = example.results.map(result);
        let story = match ours == theirs {
            true => format!("In fight {} both {ours}, at different costs:", example.fight),
            false => format!("In fight {}, {name} {ours} and {baseline} {theirs}:", example.fight),
        };
        writeln!(out, "{}", plain(&story))?;
        [index, 0]
            .iter()
            .try_for_each(|&one| writeln!(out, "  {}", plain(&self.replay(example, one))))
    }
}

impl LabReport for CompareReport {
    const KIND: &str = "compare";
    const TABLES: &[CsvTable] = &[
        CsvTable {
            name: "archetypes",
            columns: "archetype seed fights wins win_rate ci95_low ci95_high mean_deaths mean_hp_left \
                      measure difference difference_ci95_low difference_ci95_high verdict",
            rows: |report| {
                let baseline = vec![json!({"verdict": "baseline"})];
                nested(baseline, |_| labeled(&report["archetypes"], "archetype"))
            },
        },
        CsvTable {
            name: "actions",
            columns: "archetype fights action count",
            rows: |report| {
                let archetypes = labeled(&report["archetypes"], "archetype");
                nested(archetypes, |one| labeled(&one["actions"], "action"))
            },
        },
        CsvTable {
            name: "examples",
            columns: "archetype scenario fight result baseline_result command baseline_command",
            rows: |report| {
                nested(labeled(&report["archetypes"], "archetype"), |one| {
                    let examples = [&one["better_fight"], &one["worse_fight"]].into_iter();
                    examples.filter(|example| example.is_object()).cloned().collect()
                })
            },
        },
    ];

    fn heading(&self) -> &Heading {
        &self.heading
    }

    fn answer(&self) -> String {
        let comparison = &self.comparison;
        if comparison.fights == 0 {
            return NO_FIGHTS.into();
        } else if self.archetypes.len() == 2 {
            return self.verdict(1);
        }
        let verdicts = [
            (Verdict::Better, "better than"),
            (Verdict::Worse, "worse than"),
            (Verdict::Unclear, "not clearly different from"),
        ];
        let clauses = verdicts.into_iter().filter_map(|(verdict, phrase)| {
            let those = self.challengers().filter(|&index| comparison.verdict(index) == verdict);
            let names: Vec<_> = those.map(|index| self.label(index)).collect();
            let is = if names.len() > 1 { "are" } else { "is" };
            (!names.is_empty())
                .then(|| format!("{} {is} {phrase} {}", listed(&names), self.label(0)))
        });
        clauses.collect::<Vec<_>>().join("; ") + "."
    }

    fn text(&self, out: &mut dyn Write) -> io::Result<()> {
        let (comparison, subject) =
            (&self.comparison, format!("archetypes for {}", self.part.phrase()));
        self.heading.open_pooled(out, &subject, comparison.fights, &self.answer())?;
        if comparison.fights == 0 {
            return Ok(());
        }
        let mut table = Table::new();
        table.row(["Archetype"].into_iter().chain(headers(comparison.measure)));
        for (index, label) in self.labels().enumerate() {
            table.row([label].into_iter().chain(cells(comparison, index)));
        }
        writeln!(out)?;
        table.write(out, 0, &[1, 2, 3, 4])?;
        if self.heading.venues.len() > 1 {
            self.write_scenarios(out)?;
        }
        self.write_choices(out)?;
        self.challengers().try_for_each(|index| self.write_challenger(out, index))
    }

    fn fields(&self) -> Value {
        let comparison = &self.comparison;
        let archetype = |(index, label): (usize, String)| {
            let record = &comparison.records[index];
            let examples = json!({
                "better_fight": self.example(record.better.example, index),
                "worse_fight": self.example(record.worse.example, index),
            });
            let against = (index > 0).then(|| joined(contrast(comparison, index), examples));
            let actions =
                json!({"actions": record.choices.by_name().into_iter().collect::<Value>()});
            (
                label,
                joined(joined(standing(comparison, index), against.unwrap_or_default()), actions),
            )
        };
        json!({
            "scenarios": self.heading.names(),
            "side": self.part.side,
            "who": self.part.who,
            "measure": word(comparison.measure),
            "fights": comparison.fights,
            "baseline": self.archetypes[0],
            "archetypes": self.labels().enumerate().map(archetype).collect::<Value>(),
        })
    }
}
