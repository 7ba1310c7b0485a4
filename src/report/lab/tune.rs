//! A tuning as an outline, JSON and CSV, and as the archetype that it found.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::contrast::{SideSelection, Variants, difference_json, variant_json};
use super::csv::{CsvTable, items};
use super::figures::{rate, rate_range, too_few, with_draws};
use super::outline::{
    Axis, Block, Chart, Guide, Line, LineAxis, Outline, Panel, Point, Table, Unit,
};
use super::parts::target_guide;
use super::{Heading, LabReport};
use crate::lab::{Change, Comparison, Goal, Measure, Tuning, Verdict};
use crate::report::shell::shell_flag;
use crate::report::text::{counted, grouped, listed, plain, short_percent};
use crate::report::{joined, left_out, word};

/// A target is said to be met only by a win rate that is known to within this.
const WIDEST_REACH: f64 = 0.05;

pub struct TuneReport {
    pub heading: Heading,
    pub part: SideSelection,
    pub archetype: String,
    /// The name of the new archetype, and the file that has it, if one was written.
    pub name: String,
    pub out: Option<String>,
    pub goal: Goal,
    /// The side that the goal is about.
    pub judged: String,
    pub budget: u64,
    /// The scenarios of the test, if they are not those of the search.
    pub held_out: Vec<String>,
    /// The start of a command line that compares archetypes in the same scenarios.
    pub compare: String,
    pub tuning: Tuning,
}

/// Some text as a key or a value of YAML.
fn scalar(text: &str) -> String {
    let is_word = text.starts_with(|c: char| c.is_ascii_alphabetic())
        && text.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
        && !["null", "true", "false"].contains(&&*text.to_lowercase());
    if is_word { text.to_owned() } else { json!(text).to_string() }
}

/// Writes changes that agree in the first `depth` keys of their paths as nested maps.
fn write_changes(out: &mut dyn Write, changes: &[&Change], depth: usize) -> io::Result<()> {
    let keys: indexmap::IndexSet<_> = changes.iter().map(|change| &change.path[depth]).collect();
    for key in keys {
        let within: Vec<_> =
            changes.iter().copied().filter(|change| change.path[depth] == *key).collect();
        write!(out, "{:1$}{2}:", "", 2 * depth + 4, scalar(key))?;
        match within[..] {
            // A lone change is short enough for one line.
            [Change { path, from, to }] if path.len() - depth <= 2 => {
                let wrap = |inner, key: &String| format!("{{{}: {inner}}}", scalar(key));
                let value = path[depth + 1..].iter().rfold(to.to_string(), wrap);
                writeln!(out, " {value}  # was {from}")?;
            }
            _ => writeln!(out).and_then(|()| write_changes(out, &within, depth + 1))?,
        }
    }
    Ok(())
}

impl TuneReport {
    /// Writes the tuned archetype, which `command` made, as a file for `--with`.
    pub fn yaml(&self, out: &mut dyn Write, command: &str) -> io::Result<()> {
        let (who, scenarios) = (self.part.phrase(), listed(&self.heading.names()));
        let description = format!("{}, tuned for {who} in {scenarios}.", self.archetype);
        writeln!(out, "# {}\n# {}", plain(command), plain(&self.answer()))?;
        let left_out = left_out::sentences(&self.heading.left_out());
        left_out.iter().try_for_each(|sentence| writeln!(out, "# {sentence}"))?;
        writeln!(out, "archetypes:\n  {}:", scalar(&self.name))?;
        writeln!(out, "    extends: {}", scalar(&self.archetype))?;
        writeln!(out, "    description: {}", scalar(&plain(&description)))?;
        write_changes(out, &Vec::from_iter(&self.tuning.changes), 0)
    }

    /// The names of the scenarios of the test.
    fn tested(&self) -> Vec<&str> {
        match self.held_out.is_empty() {
            true => self.heading.names(),
            false => self.held_out.iter().map(String::as_str).collect(),
        }
    }

    fn fresh_fights(&self, test: &Comparison) -> String {
        let fights = counted(test.fights, "fresh fight");
        match &self.held_out[..] {
            [] => fights,
            [only] => format!("{fights} of {only}, which was not searched"),
            several => {
                format!("{fights} of each of {} scenarios that were not searched", several.len())
            }
        }
    }

    fn target(&self) -> Option<f64> {
        if let Goal::Rate(target) = self.goal { Some(target) } else { None }
    }

    fn is_on_target(&self, test: &Comparison) -> Option<bool> {
        let wins = test.mean(1, Measure::Wins);
        self.target().map(|target| wins.contains(target) && wins.margin() <= WIDEST_REACH)
    }

    /// The answer without a target, and without its full stop.
    fn gain_finding(&self, test: &Comparison) -> String {
        let (name, original, measure) = (&self.name, &self.archetype, test.measure);
        let (difference, fights) = (test.verdict_interval(1), self.fresh_fights(test));
        let result = format!("{} {} on {fights}", self.part.subject(), measure.effect(difference));
        let no_gain = "There is no gain";
        match test.verdict(1) {
            _ if self.tuning.changes.is_empty() => {
                format!("{no_gain} from this search: no change to {original} was found to help")
            }
            Verdict::Better => format!("{name} is better than {original}: {result}"),
            Verdict::Worse => format!("{no_gain}: {name} is worse than {original}, as {result}"),
            Verdict::Unclear => {
                format!("{no_gain} that luck could not explain in {name}: {result}")
            }
        }
    }

    /// The answer with a target, without its full stop.
    fn target_finding(&self, test: &Comparison, target: f64) -> String {
        let [before, after] = [0, 1].map(|variant| test.mean(variant, Measure::Wins));
        let name = &self.name;
        let is_nearer = (after.value - target).abs() < (before.value - target).abs();
        let goal = format!("the target of {}", short_percent(target));
        let (side, fights) = (&self.judged, self.fresh_fights(test));
        let (now, ends, earlier) = (rate(after.value), rate_range(after), rate(before.value));
        let wins = format!("{side} wins {now} ({ends}) of {fights}, where it won {earlier}");
        if self.has_succeeded(test) {
            format!("{name} meets {goal}: {wins}")
        } else if after.contains(target) {
            format!("{name} may meet {goal}, but {} to tell: {wins}", too_few(test.fights, "fight"))
        } else if is_nearer && test.verdict(1) != Verdict::Unclear {
            format!("{name} comes nearer to {goal}, but misses it: {wins}")
        } else {
            format!("{name} misses {goal}, and the test shows no gain: {wins}")
        }
    }

    /// Whether the search is known to have done what it was asked to.
    fn has_succeeded(&self, test: &Comparison) -> bool {
        self.is_on_target(test).unwrap_or_else(|| test.verdict(1) == Verdict::Better)
    }

    fn panels(&self) -> Vec<Panel> {
        let tested = self.tuning.test.iter().flat_map(|comparison| {
            let rows = vec![(0, self.archetype.clone()), (1, self.name.clone())];
            let has_verdicts = self.target().is_none();
            let both = Variants { comparison, rows, side: &self.judged, has_verdicts };
            let title = format!("Difference from {}, on fresh fights", self.archetype);
            let scope = self.part.scope().filter(|_| self.judged == self.part.side);
            [
                both.differences(title, "Archetype", &[]).with_all(scope),
                both.levels("Archetype"),
                both.by_scenario(&self.tested()),
            ]
        });
        tested.chain([self.search(), self.changes(), self.next_steps()]).collect()
    }

    fn search(&self) -> Panel {
        let (progress, measure) = (&self.tuning.progress, self.goal.measure());
        let points = progress.iter().map(|one| Point {
            x: one.fights as f64,
            y: one.value,
            ends: [one.value; 2],
            title: format!("{} after {}", measure.level(one.value), counted(one.fights, "fight")),
        });
        let neighbours = progress.len().div_ceil(12);
        let trend = (0..progress.len()).map(|index| {
            let near = index.saturating_sub(neighbours)..progress.len().min(index + neighbours + 1);
            progress[near.clone()].iter().map(|one| one.value).sum::<f64>() / near.len() as f64
        });
        let original = self.tuning.test.iter().map(|test| Guide {
            value: test.mean(0, measure).value,
            text: format!("{}, in the test", self.archetype),
        });
        let guides: Vec<_> = self.target().map(target_guide).into_iter().chain(original).collect();
        let heights =
            progress.iter().map(|one| one.value).chain(guides.iter().map(|one| one.value));
        let axis = Axis::new(heights, 4, measure.level_unit());
        let up = LineAxis { title: measure.title().into(), axis, guides };
        let axis = Axis::new(progress.iter().map(|one| one.fights as f64), 10, Unit::Whole);
        let across = LineAxis { title: "Fights played".into(), axis, guides: Vec::new() };
        let line = Line { across, up, points: points.collect(), trend: Some(trend.collect()) };
        Panel::new("The search")
            .help("Each point is the mean of one generation of trials, and the line is their moving average. Only the test on fresh fights counts as evidence.")
            .with_all((!progress.is_empty()).then_some(Block::Chart(Chart::Line(line))))
    }

    fn changes(&self) -> Panel {
        let mut table = Table::new("Changed").figures(["From", "To"]);
        for Change { path, from, to } in &self.tuning.changes {
            table.row(path.join("."), [from, to].map(f64::to_string));
        }
        Panel::new("What changed").with_all((!self.tuning.changes.is_empty()).then_some(table))
    }

    /// Says how to watch the archetype, and what to try unless the search succeeded.
    fn next_steps(&self) -> Panel {
        let panel = Panel::new("What to do next");
        let Some(file) = &self.out else { return panel };
        let (run, with) = (&self.heading.scenarios[0].run, shell_flag("with", file));
        let panel = panel
            .with(format!("It is in {file}. To watch it:"))
            .with(Block::Command(format!("{run} {with} {}", self.part.flags(&self.name))));
        let Some(test) = self.tuning.test.as_ref().filter(|test| !self.has_succeeded(test)) else {
            return panel;
        };
        let budget = grouped(self.budget);
        let panel =
            panel.with(format!("To search further, give a larger `--budget` than {budget}."));
        let is_open = test.verdict(1) == Verdict::Unclear && !self.tuning.changes.is_empty();
        if self.target().is_some() || !is_open {
            return panel;
        }
        // Four times the fights halve the interval, and another seed has none that the search saw.
        let (fights, seed) = (4 * test.fights, self.heading.seed.wrapping_add(1));
        let archetypes = shell_flag("archetypes", &format!("{},{}", self.archetype, self.name));
        let flags =
            format!("{archetypes} --measure {} -n {fights} --seed {seed}", word(test.measure));
        let command = format!("{} {with} {} {flags}", self.compare, self.part.selection());
        let advice = "To tell a small gain from none, play more fights:";
        panel.with(advice).with(Block::Command(command))
    }
}

impl LabReport for TuneReport {
    const KIND: &str = "tune";
    const TABLES: &[CsvTable] = &[
        CsvTable {
            name: "test",
            columns: "archetype seed fights wins win_rate ci95_low ci95_high mean_deaths mean_hp_left \
                      measure difference difference_ci95_low difference_ci95_high verdict \
                      verdict_interval_low verdict_interval_high",
            rows: |report| {
                let test = &report["test"];
                let original = json!({"archetype": report["archetype"], "fights": test["fights"], "verdict": "baseline"});
                let tuned = joined(test.clone(), json!({"archetype": report["name"]}));
                let original = joined(original, test["original"].clone());
                let tuned = joined(tuned, test["tuned"].clone());
                if test.is_object() { vec![original, tuned] } else { Vec::new() }
            },
        },
        CsvTable {
            name: "changes",
            columns: "path from to",
            rows: |report| items(&report["changes"]),
        },
        CsvTable {
            name: "progress",
            columns: "fights measure value",
            rows: |report| items(&report["progress"]),
        },
    ];

    fn heading(&self) -> &Heading {
        &self.heading
    }

    fn answer(&self) -> String {
        let name = &self.name;
        let Some(test) = &self.tuning.test else {
            let result = match self.out {
                None => " before it had learnt anything".into(),
                Some(_) => format!(": {name} is its best so far, and is untested"),
            };
            return format!("The search was interrupted{result}.");
        };
        let finding = match self.target() {
            Some(target) => self.target_finding(test, target),
            None => self.gain_finding(test),
        };
        let names = [&self.archetype, name].into_iter().enumerate();
        with_draws(finding, names.map(|(one, name)| (format!("with {name}"), test.draw_rate(one))))
    }

    fn outline(&self) -> Outline {
        let (archetype, who) = (&self.archetype, self.part.phrase());
        let numbers = counted(self.tuning.searched as u64, "number");
        let fights = grouped(self.tuning.fights);
        let subject = format!("{archetype} for {who}, tuned by {numbers} in {fights} fights");
        let chapter = self.heading.chapter(&subject, self.answer(), self.panels());
        Outline { kind: "Tuning", chapters: vec![chapter] }
    }

    fn fields(&self) -> Value {
        let tuning = &self.tuning;
        let test = tuning.test.as_ref().map(|test| {
            let own = json!({"fights": test.fights, "original": variant_json(test, 0), "tuned": variant_json(test, 1), "on_target": self.is_on_target(test)});
            joined(own, difference_json(test, 1))
        });
        let change =
            |one: &Change| json!({"path": one.path.join("."), "from": one.from, "to": one.to});
        let progress =
            tuning.progress.iter().map(|one| json!({"fights": one.fights, "value": one.value}));
        json!({
            "scenarios": self.heading.names(),
            "tested_on": self.tested(),
            "side": self.part.side,
            "who": self.part.who,
            "archetype": self.archetype,
            "name": self.name,
            "measure": word(self.goal.measure()),
            "target": self.target().map(|rate| json!({"side": self.judged, "win_rate": rate})),
            "budget": self.budget,
            "fights": tuning.fights,
            "searched": tuning.searched,
            "changes": tuning.changes.iter().map(change).collect::<Value>(),
            "progress": progress.collect::<Value>(),
            "test": test,
        })
    }
}
