//! A decision as a table of actions, inputs and scores.

use std::io::{self, Write};

use super::stages::Stage;
use super::{Action, Decision, Picker, Reading, Scored};
use crate::report::text::{DIM, Table, number, plain};

pub(super) const INDENT: usize = 6;

/// How much of each score a table shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    /// The points of each input, several to a line.
    Points,
    /// A line for each input with every stage of its value, and the losing targets and squares.
    Stages,
}

/// The table, and under it the reasons for the choice.
pub fn write(out: &mut dyn Write, decision: &Decision, detail: Detail) -> io::Result<()> {
    headline(out, decision)?;
    let mut rows = Rows::new(decision, detail);
    rows.siblings(&decision.actions, decision.pick, 0);
    rows.write(out)?;
    super::look_ahead::write(out, decision)?;
    decision.reasons().iter().try_for_each(|line| writeln!(out, "{:INDENT$}{}", "", plain(line)))
}

pub(super) fn headline(out: &mut dyn Write, decision: &Decision) -> io::Result<()> {
    let Decision { archetype, chosen, intent, .. } = decision;
    let line = format!("decides as {archetype}: {chosen} ({})", intent.in_full());
    writeln!(out, "    {DIM}{}{DIM:#}", plain(&line))
}

/// A table that is being filled.
pub(super) struct Rows<'r> {
    table: Table,
    decision: &'r Decision,
    detail: Detail,
}

impl<'r> Rows<'r> {
    pub fn new(decision: &'r Decision, detail: Detail) -> Self {
        let mut table = Table::new();
        table.row(match detail {
            Detail::Points => &["", "action", "score", "inputs", "best option"][..],
            Detail::Stages => {
                &["", "action", "raw", "normalized", "curved", "weight", "points", "option"]
            }
        });
        Rows { table, decision, detail }
    }

    pub fn write(self, out: &mut dyn Write) -> io::Result<()> {
        match self.detail {
            Detail::Points => self.table.write(out, INDENT, &[2]),
            Detail::Stages => self.table.write(out, INDENT, &[2, 3, 4, 5, 6]),
        }
    }

    fn siblings(&mut self, actions: &[Action], pick: Picker, depth: usize) {
        for action in actions {
            self.action(action, pick.band_in_words().filter(|_| action.in_band), depth);
            self.losers(action, depth + 1);
            self.siblings(&action.children, action.pick, depth + 1);
        }
    }

    /// An action and its inputs, with the `band` that it is in.
    pub fn action(&mut self, action: &Action, band: Option<String>, depth: usize) {
        let option = match (action.unavailable(), action.candidates.first()) {
            (Some(why), _) => Some(format!("unavailable: {why}")),
            (None, best) => best.map(|best| best.intent.in_full()),
        };
        let rank = (action.rank != 0).then(|| format!("rank {}", action.rank));
        let notes = [option, rank, band.map(|band| format!("in {band}"))];
        let notes = notes.into_iter().flatten().collect::<Vec<_>>().join("; ");
        let name = indented(&action.name, depth);
        // One that is unavailable is scored for the reader, and does not compete.
        let score = number(action.score);
        let score = if action.is_available() { score } else { format!("({score})") };
        match self.detail {
            Detail::Points => {
                // Long lists of inputs go on over several lines.
                let inputs = action.parts(true);
                let mut lines = inputs.chunks(3).map(|some| some.join(", "));
                self.row(action.chosen, &name, &score, &lines.next().unwrap_or_default(), &notes);
                lines.for_each(|line| self.table.row(["", "", "", &line]));
            }
            Detail::Stages => {
                self.row(action.chosen, &name, &score, "", &notes);
                action.stages().iter().for_each(|stage| self.stage(stage, depth + 1));
            }
        }
    }

    fn row(&mut self, chosen: bool, name: &str, score: &str, inputs: &str, notes: &str) {
        let mark = if chosen { ">" } else { "" };
        match self.detail {
            Detail::Points => self.table.row([mark, name, score, inputs, notes]),
            Detail::Stages => self.table.row([mark, name, "", "", "", "", score, notes]),
        }
    }

    fn stage(&mut self, stage: &Stage<'_>, depth: usize) {
        let mut values = [None, None, None, None, Some(stage.points)];
        if let Some(&Reading { raw, normalized, curved, weight, .. }) = stage.reading {
            let weight = (weight != 1.0).then_some(weight);
            values = [Some(raw), normalized, curved, weight, Some(stage.points)];
        }
        let figures = values.map(|value| value.map(number).unwrap_or_default());
        let name = indented(&stage.name, depth + stage.depth);
        self.table.row([String::new(), name].into_iter().chain(figures));
    }

    /// The options that an action scored below its best.
    fn losers(&mut self, action: &Action, depth: usize) {
        let mut lists = vec![("or", action.candidates.get(1..).unwrap_or_default())];
        if self.detail == Detail::Stages {
            lists.push(("other target", &action.other_targets));
            lists.push(("other square", &action.other_squares));
        }
        let taken = self.decision.taken(action);
        for (label, options) in lists {
            for option @ Scored { intent, score, in_band, .. } in options {
                let mut notes = intent.in_full();
                if let Some(band) = action.pick.band_in_words().filter(|_| *in_band) {
                    notes += &format!("; in {band}");
                }
                let is_taken = taken.is_some_and(|taken| std::ptr::eq(taken, option));
                self.row(is_taken, &indented(label, depth), &number(*score), "", &notes);
            }
        }
    }
}

fn indented(name: &str, depth: usize) -> String {
    "  ".repeat(depth) + name
}
