//! A tuning as it is read: its answer, tables and charts.

use crate::lab::{Change, Comparison, Measure, Verdict};
use crate::report::lab::TuneReport;
use crate::report::lab::contrast::Variants;
use crate::report::lab::figures::{given_rate, rate, rate_range, too_few};
use crate::report::lab::outline::{
    Axis, Block, Chart, Guide, Line, LineAxis, Panel, Point, Table, Unit,
};
use crate::report::lab::parts::target_guide;
use crate::report::shell::shell_flag;
use crate::report::text::{counted, grouped};
use crate::report::word;

impl TuneReport {
    /// The answer without a target, and without its full stop.
    pub(in crate::report::lab) fn gain(&self, test: &Comparison) -> String {
        let (name, original, measure) = (&self.name, &self.archetype, test.measure);
        let (difference, fights) = (test.verdict_interval(1), counted(test.fights, "fresh fight"));
        let result = format!("{} {} on {fights}", self.part.subject(), measure.effect(difference));
        match test.verdict(1) {
            _ if self.tuning.changes.is_empty() => {
                format!(
                    "There is no gain from this search: no change to {original} was found to help"
                )
            }
            Verdict::Better => format!("{name} is better than {original}: {result}"),
            Verdict::Worse => {
                format!("There is no gain: {name} is worse than {original}, as {result}")
            }
            Verdict::Unclear => {
                format!("There is no gain that luck could not explain in {name}: {result}")
            }
        }
    }

    /// The answer with a target, without its full stop.
    pub(in crate::report::lab) fn approach(&self, test: &Comparison, target: f64) -> String {
        let [before, after] = [0, 1].map(|variant| test.mean(variant, Measure::Wins));
        let (name, miss) = (&self.name, after.value - target);
        let goal = format!("the target of {}", given_rate(target));
        let wins = format!(
            "{} wins {} ({}) of {}, where it won {}",
            self.judged,
            rate(after.value),
            rate_range(after),
            counted(test.fights, "fresh fight"),
            rate(before.value)
        );
        if self.has_succeeded(test) {
            format!("{name} meets {goal}: {wins}")
        } else if after.contains(target) {
            format!("{name} may meet {goal}, but {} to tell: {wins}", too_few(test.fights, "fight"))
        } else if miss.abs() < (before.value - target).abs() && test.verdict(1) != Verdict::Unclear
        {
            format!("{name} comes nearer to {goal}, but misses it: {wins}")
        } else {
            format!("{name} misses {goal}, and the test shows no gain: {wins}")
        }
    }

    /// Whether the search is known to have done what it was asked to.
    fn has_succeeded(&self, test: &Comparison) -> bool {
        self.is_on_target(test).unwrap_or_else(|| test.verdict(1) == Verdict::Better)
    }

    pub(in crate::report::lab) fn panels(&self) -> impl Iterator<Item = Panel> {
        let tested = self.tuning.test.iter().flat_map(|comparison| {
            let rows = vec![(0, self.archetype.clone()), (1, self.name.clone())];
            let has_verdicts = self.target().is_none();
            let both = Variants { comparison, rows, side: &self.judged, has_verdicts };
            let title = format!("Difference from {}, on fresh fights", self.archetype);
            let scope = self.part.scope().filter(|_| self.judged == self.part.side);
            let differences = both.differences(title, Table::new("Archetype"), |_| None);
            [differences.with_all(scope), both.levels("Archetype")]
        });
        tested.chain([self.search(), self.changes(), self.next_steps()])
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
        let line = Line {
            across: LineAxis {
                title: "Fights played".into(),
                axis: Axis::new(progress.iter().map(|one| one.fights as f64), 10, Unit::Whole),
                guides: Vec::new(),
            },
            up: LineAxis {
                title: measure.title().into(),
                axis: Axis::new(heights, 4, measure.level_unit()),
                guides,
            },
            points: points.collect(),
            trend: Some(trend.collect()),
        };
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
        let command = format!(
            "{} {with} {} {} --measure {} -n {} --seed {}",
            self.compare,
            self.part.selection(),
            shell_flag("archetypes", &format!("{},{}", self.archetype, self.name)),
            word(test.measure),
            4 * test.fights,
            self.heading.seed.wrapping_add(1),
        );
        panel
            .with("To tell a small gain from none, play more fights:")
            .with(Block::Command(command))
    }
}
