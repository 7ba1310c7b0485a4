//! A comparison of archetypes as an outline, JSON and CSV.

use indexmap::{IndexMap, IndexSet};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::contrast::{SideSelection, Variants, difference_json, variant_json};
use super::csv::{CsvTable, labeled, nested};
use super::figures::{per_fight, too_few, with_draws};
use super::outline::{Block, Outline, Panel, Table};
use super::parts::tally;
use super::{Heading, LabReport, NO_FIGHTS};
use crate::lab::{Comparison, Example, Stop, Verdict};
use crate::report::text::{counted, grouped, listed};
use crate::report::{joined, word};
use crate::sort::Sort;

#[derive(Debug, Serialize, Deserialize)]
pub struct CompareReport {
    pub heading: Heading,
    pub part: SideSelection,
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

    /// How far from the baseline an archetype could be.
    fn largest_difference(&self, index: usize) -> f64 {
        self.comparison.verdict_interval(index).largest()
    }

    /// Whether more fights could only show a difference that does not matter.
    fn is_settled(&self, index: usize) -> bool {
        self.heading.stop == Stop::Precision
            || self.comparison.is_negligible(self.largest_difference(index))
    }

    /// A sentence without its full stop.
    fn verdict(&self, index: usize) -> String {
        let (comparison, name, baseline) = (&self.comparison, self.label(index), self.label(0));
        let (measure, difference) = (comparison.measure, comparison.difference(index).value);
        let verdict = comparison.verdict(index);
        if verdict != Verdict::Unclear {
            let (who, interval) = (self.part.subject(), comparison.verdict_interval(index));
            let effect = measure.effect(interval);
            return format!("{name} is {} than {baseline}: {who} {effect}", word(verdict));
        }
        let seen = if comparison.records[index].never_differs() {
            format!("both {}", measure.sameness())
        } else if difference == 0.0 {
            "they came out level".into()
        } else {
            format!("{} could be luck", measure.amount(difference))
        };
        let most = measure.amount(self.largest_difference(index));
        let fights = too_few(comparison.fights, "fight");
        let doubt = match self.is_settled(index) {
            true => format!("any difference is within {most}"),
            false => format!("{fights} to rule out a difference of {most}"),
        };
        format!("It is unclear whether {name} differs from {baseline}: {seen}, and {doubt}")
    }

    /// All the verdicts, as a sentence without its full stop.
    fn verdicts(&self) -> String {
        let (comparison, baseline) = (&self.comparison, self.label(0));
        let mut groups = IndexMap::<_, Vec<_>>::new();
        for verdict in [Verdict::Better, Verdict::Worse, Verdict::Unclear] {
            for index in comparison.challengers().filter(|&at| comparison.verdict(at) == verdict) {
                let is_settled = verdict != Verdict::Unclear || self.is_settled(index);
                groups.entry((verdict, is_settled)).or_default().push(index);
            }
        }
        let fights = too_few(comparison.fights, "fight");
        let clauses = groups.into_iter().map(|((verdict, is_settled), those)| {
            let names = listed(&Vec::from_iter(those.iter().map(|&index| self.label(index))));
            let is = if those.len() > 1 { "are" } else { "is" };
            let sizes = those.iter().map(|&index| self.largest_difference(index));
            let most = comparison.measure.amount(sizes.fold(0.0, f64::max));
            match verdict {
                Verdict::Unclear if is_settled => {
                    format!("{names} {is} within {most} of {baseline}")
                }
                Verdict::Unclear => format!("{fights} to tell {names} from {baseline}"),
                clear => format!("{names} {is} {} than {baseline}", word(clear)),
            }
        });
        Vec::from_iter(clauses).join("; ")
    }

    fn replay(&self, example: Example, index: usize) -> String {
        let run = self.heading.replay(example.scenario, example.fight);
        format!("{run} {}", self.part.flags(&self.archetypes[index]))
    }

    fn example(&self, example: Example, index: usize) -> Value {
        json!({
            "scenario": self.heading.scenarios[example.scenario].name,
            "fight": example.fight,
            "result": result(example.results[0]),
            "baseline_result": result(example.results[1]),
            "command": self.replay(example, index),
            "baseline_command": self.replay(example, 0),
        })
    }

    fn panels(&self) -> Vec<Panel> {
        let (comparison, rows) = (&self.comparison, self.labels().enumerate().collect());
        let variants = Variants { comparison, rows, side: &self.part.side, has_verdicts: true };
        let title = format!("Difference from {}", self.label(0));
        let differences = variants.differences(title, "Archetype", &[]);
        let mut panels = vec![differences.with_all(self.part.scope())];
        panels.extend([
            variants.levels("Archetype"),
            variants.by_scenario(&self.heading.names()),
            self.choices(),
        ]);
        panels.extend(comparison.challengers().map(|index| self.challenger(index)));
        panels
    }

    /// How often each archetype chose each action, with the greatest differences first.
    fn choices(&self) -> Panel {
        let (comparison, panel) = (&self.comparison, Panel::new("What each one does"));
        let all: Vec<_> = comparison.records.iter().map(|one| one.choices.by_name()).collect();
        let chosen = all.iter().flatten().filter(|(_, count)| **count > 0);
        let mut actions =
            Vec::from_iter(chosen.map(|(action, _)| *action).collect::<IndexSet<_>>());
        if actions.is_empty() {
            return panel;
        }
        actions.order_by_key(|action| {
            let counts = all.iter().map(|own| own.get(action).copied().unwrap_or(0));
            std::cmp::Reverse(counts.clone().max().unwrap_or(0) - counts.min().unwrap_or(0))
        });
        let mut table = Table::new("Chosen per fight").figures(self.labels());
        for action in actions {
            let cell = |own: &IndexMap<&str, u64>| {
                own.get(action).map_or("-".into(), |&count| per_fight(comparison.per_fight(count)))
            };
            table.row(action, all.iter().map(cell));
        }
        let mean = |count| comparison.per_fight(count);
        let tallies = self.labels().zip(all);
        let tallies = tallies.map(|(name, own)| tally(name.into(), Vec::from_iter(own), &mean));
        panel.with(Block::page_only(Block::Tallies(tallies.collect()))).with(table)
    }

    /// Tells how the fights were split, and names one that went the way that most did.
    fn challenger(&self, index: usize) -> Panel {
        let (record, name) = (&self.comparison.records[index], self.label(index));
        let (better, worse) = (record.better, record.worse);
        let mut sentences =
            Vec::from_iter((self.archetypes.len() > 2).then(|| self.verdict(index) + "."));
        if record.differing() > 0 {
            let split = (counted(better.fights, "fight"), grouped(worse.fights));
            let who = if sentences.is_empty() { &name } else { "It" };
            sentences.push(format!("{who} did better in {} and worse in {}.", split.0, split.1));
        }
        let is_open = self.comparison.verdict(index) == Verdict::Unclear && !self.is_settled(index);
        if is_open && !self.comparison.is_sequential {
            sentences.push("`--until-clear` plays until it can tell.".into());
        }
        let (most, fewest) =
            if worse.fights > better.fights { (worse, better) } else { (better, worse) };
        let examples = most.example.into_iter().chain(fewest.example);
        let mut examples = examples.map(|one| self.example_blocks(one, index));
        Panel::new(format!("{name} against {}", self.label(0)))
            .with_all((!sentences.is_empty()).then(|| sentences.join(" ")))
            .with_all(examples.next().into_iter().flatten())
            .with_all(examples.flatten().map(Block::page_only))
    }

    /// A fight that went differently, with the commands that replay it both ways.
    fn example_blocks(&self, example: Example, index: usize) -> [Block; 3] {
        let [ours, theirs] = example.results.map(result);
        let (name, baseline) = (self.label(index), self.label(0));
        let fight = match &self.heading.scenarios[..] {
            [_] => format!("fight {}", example.fight),
            several => format!("fight {} of {}", example.fight, several[example.scenario].name),
        };
        let story = match ours == theirs {
            true => format!("In {fight} both {ours}, at different costs:"),
            false => format!("In {fight}, {name} {ours} and {baseline} {theirs}:"),
        };
        let command = |index| Block::Command(self.replay(example, index));
        [story.into(), command(index), command(0)]
    }
}

impl LabReport for CompareReport {
    const KIND: &str = "compare";
    const TABLES: &[CsvTable] = &[
        CsvTable {
            name: "archetypes",
            columns: "archetype seed fights wins win_rate ci95_low ci95_high mean_deaths mean_hp_left \
                      measure difference difference_ci95_low difference_ci95_high verdict \
                      verdict_interval_low verdict_interval_high",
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
        if self.comparison.fights == 0 {
            return NO_FIGHTS.into();
        }
        let verdicts = if self.archetypes.len() == 2 { self.verdict(1) } else { self.verdicts() };
        let draws = |(index, name)| (format!("with {name}"), self.comparison.draw_rate(index));
        with_draws(verdicts, self.labels().enumerate().map(draws))
    }

    fn outline(&self) -> Outline {
        let subject = format!("archetypes for {}", self.part.phrase());
        self.pooled_outline("Comparison", &subject, self.comparison.fights, Self::panels)
    }

    fn fields(&self) -> Value {
        let comparison = &self.comparison;
        let mut archetypes = json!({});
        for (index, label) in self.labels().enumerate() {
            let record = &comparison.records[index];
            let mut fields = variant_json(comparison, index);
            if index > 0 {
                let example = |one: Option<Example>| json!(one.map(|one| self.example(one, index)));
                fields = joined(fields, difference_json(comparison, index));
                fields["better_fight"] = example(record.better.example);
                fields["worse_fight"] = example(record.worse.example);
            }
            fields["actions"] = record.choices.by_name().into_iter().collect();
            archetypes[label] = fields;
        }
        json!({
            "scenarios": self.heading.names(),
            "side": self.part.side,
            "who": self.part.who,
            "measure": word(comparison.measure),
            "fights": comparison.fights,
            "baseline": self.archetypes[0],
            "archetypes": archetypes,
        })
    }
}
