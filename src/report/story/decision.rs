//! A decision as a table of actions, inputs and scores.

use std::io::{self, Write};

use crate::encounter::Scenario;
use crate::report::text::{DIM, Table, number, plain, signed};
use crate::tactics::{ActionReport, Decision, Insistence, Intent, Scored, Unavailable};
use crate::utility::{Barred, Combine, Picker, Reading};

pub(super) const INDENT: usize = 6;

/// How much of each score a table shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    /// The points of each input, several to a line.
    Points,
    /// A line for each input with every stage of its value, and the losing targets and squares.
    Stages,
}

pub fn write(
    out: &mut dyn Write,
    scenario: &Scenario,
    decision: &Decision<'_>,
    detail: Detail,
) -> io::Result<()> {
    headline(out, scenario, decision)?;
    if let Some(insistence) = decision.insistence {
        writeln!(out, "{:INDENT$}whatever the scores, since {}", "", insisted(insistence))?;
    }
    let mut rows = Rows::new(scenario, decision, detail);
    rows.siblings(&decision.actions, decision.pick, 0);
    rows.write(out)
}

pub(super) fn headline(
    out: &mut dyn Write,
    scenario: &Scenario,
    decision: &Decision<'_>,
) -> io::Result<()> {
    let Decision { archetype, chosen, intent, .. } = decision;
    let line = format!("decides as {archetype}: {chosen} ({})", describe(scenario, intent));
    writeln!(out, "    {DIM}{}{DIM:#}", plain(&line))
}

/// A table that is being filled.
pub(super) struct Rows<'r, 'a> {
    table: Table,
    scenario: &'r Scenario,
    decision: &'r Decision<'a>,
    detail: Detail,
}

impl<'r, 'a> Rows<'r, 'a> {
    pub fn new(scenario: &'r Scenario, decision: &'r Decision<'a>, detail: Detail) -> Self {
        let mut table = Table::new();
        table.row(match detail {
            Detail::Points => &["", "action", "score", "inputs", "best option"][..],
            Detail::Stages => {
                &["", "action", "raw", "normalized", "curved", "weight", "points", "option"]
            }
        });
        Rows { table, scenario, decision, detail }
    }

    pub fn write(self, out: &mut dyn Write) -> io::Result<()> {
        match self.detail {
            Detail::Points => self.table.write(out, INDENT, &[2]),
            Detail::Stages => self.table.write(out, INDENT, &[2, 3, 4, 5, 6]),
        }
    }

    fn siblings(&mut self, reports: &[ActionReport<'_>], picker: Picker, depth: usize) {
        for report in reports {
            self.action(report, band(picker).filter(|_| report.in_band), depth);
            self.losers(report, depth + 1);
            self.siblings(&report.children, report.action.pick, depth + 1);
        }
    }

    /// An action and its inputs, with the `band` that it is in.
    pub fn action(&mut self, report: &ActionReport<'_>, band: Option<String>, depth: usize) {
        let option = match (unavailable(report), report.candidates.first()) {
            (Some(why), _) => Some(format!("unavailable: {why}")),
            (None, best) => best.map(|best| describe(self.scenario, &best.intent)),
        };
        let rank = (report.action.rank != 0).then(|| format!("rank {}", report.action.rank));
        let notes = [option, rank, band.map(|band| format!("in {band}"))];
        let notes = notes.into_iter().flatten().collect::<Vec<_>>().join("; ");
        let name = indented(report.name(), depth);
        // One that is unavailable is scored for the reader, and does not compete.
        let score = match report.unavailable {
            Some(_) => format!("({})", number(report.score)),
            None => number(report.score),
        };
        match self.detail {
            Detail::Points => {
                // Long lists of inputs go on over several lines.
                let inputs = points(report);
                let mut lines = inputs.chunks(3).map(|some| some.join(", "));
                self.row(report.chosen, &name, &score, &lines.next().unwrap_or_default(), &notes);
                lines.for_each(|line| self.table.row(["", "", "", &line]));
            }
            Detail::Stages => {
                self.row(report.chosen, &name, &score, "", &notes);
                self.stages(report, depth + 1);
            }
        }
    }

    fn scored(&mut self, chosen: bool, name: &str, score: f64, notes: &str) {
        self.row(chosen, name, &number(score), "", notes);
    }

    fn row(&mut self, chosen: bool, name: &str, score: &str, inputs: &str, notes: &str) {
        let mark = if chosen { ">" } else { "" };
        match self.detail {
            Detail::Points => self.table.row([mark, name, score, inputs, notes]),
            Detail::Stages => self.table.row([mark, name, "", "", "", "", score, notes]),
        }
    }

    fn stages(&mut self, report: &ActionReport<'_>, depth: usize) {
        let (reading, base) = (&report.reading, report.action.score.base);
        if base != 0.0 {
            self.scored(false, &indented("base", depth), base, "");
        }
        match combination(reading) {
            Some(combine) => {
                let name = indented(&format!("inputs ({combine})"), depth);
                self.scored(false, &name, reading.raw - base, "");
                report.inputs().iter().for_each(|input| self.input(input, depth + 1));
            }
            None => report.inputs().iter().for_each(|input| self.input(input, depth)),
        }
        if is_shaped(reading) {
            self.reading("total", reading, depth);
        }
        if report.momentum != 0.0 {
            self.scored(false, &indented("momentum", depth), report.momentum, "");
        }
    }

    fn input(&mut self, input: &Reading<'_>, depth: usize) {
        match &input.parts {
            Some((combine, parts)) => {
                self.reading(&format!("{} ({})", input.name, <&str>::from(combine)), input, depth);
                parts.iter().for_each(|part| self.input(part, depth + 1));
            }
            None => self.reading(input.name, input, depth),
        }
    }

    fn reading(&mut self, name: &str, reading: &Reading<'_>, depth: usize) {
        let Reading { raw, normalized, curved, weight, points, .. } = *reading;
        let weight = (weight != 1.0).then_some(weight);
        let stages = [Some(raw), normalized, curved, weight, Some(points)];
        let stages = stages.map(|stage| stage.map(number).unwrap_or_default());
        self.table.row([String::new(), indented(name, depth)].into_iter().chain(stages));
    }

    /// The options that an action scored below its best.
    fn losers(&mut self, report: &ActionReport<'_>, depth: usize) {
        let mut lists = vec![("or", report.candidates.get(1..).unwrap_or_default())];
        if self.detail == Detail::Stages {
            lists.push(("other target", &report.other_targets));
            lists.push(("other square", &report.other_squares));
        }
        for (label, options) in lists {
            for Scored { intent, score, in_band } in options {
                let mut notes = describe(self.scenario, intent);
                if let Some(band) = band(report.action.pick).filter(|_| *in_band) {
                    notes += &format!("; in {band}");
                }
                let drawn = report.chosen && *in_band && intent.using == self.decision.intent.using;
                self.scored(drawn, &indented(label, depth), *score, &notes);
            }
        }
    }
}

/// Each part of a score, in a few words.
fn points(report: &ActionReport<'_>) -> Vec<String> {
    let (reading, base) = (&report.reading, report.action.score.base);
    let mut parts = Vec::from_iter((base != 0.0).then(|| format!("base {}", number(base))));
    parts.extend(report.inputs().iter().enumerate().map(|(index, input)| {
        match combination(reading) {
            None => format!("{} {}", input.name, signed(input.points)),
            Some(combine) if index == 0 => {
                format!("{combine}: {} {}", input.name, number(input.points))
            }
            Some(_) => format!("{} {}", input.name, number(input.points)),
        }
    }));
    if is_shaped(reading) {
        parts.push(format!("{} shaped to {}", number(reading.raw), number(reading.points)));
    }
    if report.momentum != 0.0 {
        parts.push(format!("momentum {}", signed(report.momentum)));
    }
    parts
}

/// How some inputs are combined, unless they are simply added.
pub(super) fn combination(reading: &Reading<'_>) -> Option<&'static str> {
    let (combine, parts) = reading.parts.as_ref()?;
    (*combine != Combine::Add && !parts.is_empty()).then(|| combine.into())
}

pub(super) fn is_shaped(reading: &Reading<'_>) -> bool {
    reading.normalized.or(reading.curved).is_some()
}

/// The rule that bars an action, if one does.
pub(super) fn unavailable(report: &ActionReport<'_>) -> Option<String> {
    Some(match (report.unavailable?, &report.action.requires) {
        (Unavailable::Barred(Barred::Requirement), Some((_, text))) => {
            format!("it requires `{}`", text.split_whitespace().collect::<Vec<_>>().join(" "))
        }
        (why @ Unavailable::Barred(Barred::Cooldown), _) => {
            format!("{why} (`cooldown: {}`)", report.action.cooldown)
        }
        (why, _) => why.to_string(),
    })
}

/// What a picker draws from, if it draws at all.
pub(super) fn band(picker: Picker) -> Option<String> {
    match picker {
        Picker::Best => None,
        Picker::Within(fraction) => Some(format!("the {}% band", number(100.0 * fraction))),
        Picker::Top(size) => Some(format!("the top {size}")),
        Picker::Weighted => Some("the weighted draw".into()),
    }
}

pub(super) fn insisted(insistence: Insistence) -> &'static str {
    match insistence {
        Insistence::Committed => "it is committed to this plan",
        Insistence::FinishesSpell => "it has a spell to finish",
        Insistence::Compelled => "fear compels it",
    }
}

fn indented(name: &str, depth: usize) -> String {
    "  ".repeat(depth) + name
}

fn describe(scenario: &Scenario, intent: &Intent<'_>) -> String {
    let target = intent.target.map(|target| format!("on {}", scenario.member(target).name));
    let parts = [intent.using.map(str::to_owned), target, Some(format!("at {}", intent.from))];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
}
