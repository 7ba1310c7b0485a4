//! Says why a decision did not go to one action.

use std::io::{self, Write};

use indexmap::IndexMap;

use super::decision::{
    Detail, INDENT, Rows, band, combination, headline, insisted, is_shaped, unavailable,
};
use crate::encounter::Scenario;
use crate::report::text::{Table, number, plain, signed};
use crate::tactics::{ActionReport, Decision, Unavailable};
use crate::utility::{Barred, Picker};

/// Answers for the last action of `lineage`, which comes after the groups that hold it.
pub fn write(
    out: &mut dyn Write,
    scenario: &Scenario,
    decision: &Decision<'_>,
    lineage: &[&ActionReport<'_>],
) -> io::Result<()> {
    let Some(asked) = lineage.last() else { return Ok(()) };
    headline(out, scenario, decision)?;
    Answer { out, scenario, decision, asked: asked.name() }.give(lineage)
}

struct Answer<'r, 'a> {
    out: &'r mut dyn Write,
    scenario: &'r Scenario,
    decision: &'r Decision<'a>,
    asked: &'r str,
}

impl Answer<'_, '_> {
    fn give(&mut self, lineage: &[&ActionReport<'_>]) -> io::Result<()> {
        let decision = self.decision;
        if decision.takes(self.asked) {
            return self.line(0, &format!("`{}` is what it chose.", self.asked));
        }
        // A group that has no child to offer is only passing on its children's reasons.
        let is_cause =
            |report: &&&ActionReport<'_>| report.name() == self.asked || !has_no_child(report);
        let causes = lineage.iter().filter(is_cause);
        if let Some((report, why)) = causes.clone().find_map(|one| Some((one, unavailable(one)?))) {
            self.say(&format!("{} is unavailable: {why}.", self.subject(report)))?;
            return self.children(report, 1);
        }
        if let Some(insistence) = decision.insistence {
            let (chosen, why) = (decision.chosen, insisted(insistence));
            return self.say(&format!("`{chosen}` is taken whatever the scores, since {why}."));
        }
        if let Some(report) = causes.rev().find(|report| report.score <= 0.0) {
            let (subject, score) = (self.subject(report), number(report.score));
            self.say(&format!("{subject} scores {score}, and only a score above 0 is chosen."))?;
            return self.in_full(&[report]);
        }

        let (mut siblings, mut picker) = (&decision.actions, decision.pick);
        for &report in lineage {
            let chosen = siblings.iter().find(|sibling| sibling.chosen);
            // Inside a group that lost, only what would have lost again is worth telling.
            let winner = chosen.or_else(|| best(siblings).filter(|_| !report.in_band));
            if let Some(winner) = winner.filter(|_| !report.chosen) {
                self.contest(report, winner, picker)?;
            }
            (siblings, picker) = (&report.children, report.action.pick);
        }
        Ok(())
    }

    fn say(&mut self, answer: &str) -> io::Result<()> {
        self.line(0, &format!("Why not {}? {answer}", self.asked))
    }

    fn line(&mut self, depth: usize, text: &str) -> io::Result<()> {
        let indent = INDENT + 2 * depth;
        writeln!(self.out, "{:indent$}{}", "", plain(text))
    }

    fn subject(&self, report: &ActionReport<'_>) -> String {
        match report.name() {
            name if name == self.asked => "It".into(),
            group => format!("Its group `{group}`"),
        }
    }

    /// Why each action of a group that has none to offer is out.
    fn children(&mut self, group: &ActionReport<'_>, depth: usize) -> io::Result<()> {
        for child in group.children.iter().filter(|_| has_no_child(group)) {
            let why =
                unavailable(child).unwrap_or_else(|| format!("it scores {}", number(child.score)));
            self.line(depth, &format!("{}: {why}", child.name()))?;
            self.children(child, depth + 1)?;
        }
        Ok(())
    }

    /// How an action that appealed lost to one of its siblings.
    fn contest(
        &mut self,
        loser: &ActionReport<'_>,
        winner: &ActionReport<'_>,
        picker: Picker,
    ) -> io::Result<()> {
        let opening = format!("{} scores {}", self.subject(loser), number(loser.score));
        let (rival, score, gap) = (winner.name(), number(winner.score), winner.score - loser.score);
        let (ours, theirs) = (loser.action.rank, winner.action.rank);
        match band(picker) {
            _ if theirs > ours => self.say(&format!(
                "{opening} at rank {ours}, but `{rival}` has rank {theirs}, which no score outvotes."
            )),
            Some(band) if loser.in_band => self.say(&format!(
                "{opening} and is in {band}, but chance gave it to `{rival}`, which scores {score}."
            )),
            _ if gap == 0.0 => self.say(&format!(
                "{opening}, and so does `{rival}`, which wins the tie by being written first."
            )),
            band => {
                let outside = band.map(|band| format!(" and outside {band}")).unwrap_or_default();
                let gap = number(gap);
                self.say(&format!("{opening}, which is {gap} behind `{rival}` at {score}{outside}."))?;
                self.gap(loser, winner)
            }
        }
    }

    /// The inputs that differ, with those that cost the loser most first.
    fn gap(&mut self, loser: &ActionReport<'_>, winner: &ActionReport<'_>) -> io::Result<()> {
        let (Some(ours), Some(theirs)) = (addends(loser), addends(winner)) else {
            return self.in_full(&[loser, winner]);
        };
        let mut inputs: IndexMap<&str, [Option<f64>; 2]> = IndexMap::new();
        for (side, addends) in [ours, theirs].into_iter().enumerate() {
            for (name, points) in addends {
                *inputs.entry(name).or_default()[side].get_or_insert(0.0) += points;
            }
        }
        let gap = |[ours, theirs]: &[Option<f64>; 2]| ours.unwrap_or(0.0) - theirs.unwrap_or(0.0);
        inputs.retain(|_, points| gap(points) != 0.0);
        inputs.sort_by(|_, one, _, other| gap(one).total_cmp(&gap(other)));

        let mut table = Table::new();
        table.row(["input", loser.name(), winner.name(), "gap"]);
        for (name, points) in inputs {
            let [ours, theirs] = points.map(|points| points.map(number).unwrap_or_default());
            table.row([name, &ours, &theirs, &signed(gap(&points))]);
        }
        table.write(self.out, INDENT + 2, &[1, 2, 3])
    }

    fn in_full(&mut self, reports: &[&ActionReport<'_>]) -> io::Result<()> {
        let mut rows = Rows::new(self.scenario, self.decision, Detail::Stages);
        reports.iter().for_each(|report| rows.action(report, None, 0));
        rows.write(self.out)
    }
}

fn has_no_child(report: &ActionReport<'_>) -> bool {
    report.unavailable == Some(Unavailable::Barred(Barred::NoChild))
}

/// The highest of those that the picker draws from, and the first of equals.
fn best<'r, 'a>(siblings: &'r [ActionReport<'a>]) -> Option<&'r ActionReport<'a>> {
    let band = siblings.iter().filter(|sibling| sibling.in_band);
    band.min_by(|one, other| other.score.total_cmp(&one.score))
}

/// The named points that add up to a score, if it is a plain sum. A group's `best_child` is given as
/// that child's own.
fn addends<'a>(report: &ActionReport<'a>) -> Option<Vec<(&'a str, f64)>> {
    if combination(&report.reading).is_some() || is_shaped(&report.reading) {
        return None;
    }
    let mut all = vec![("base", report.action.score.base), ("momentum", report.momentum)];
    for input in report.inputs() {
        let is_this =
            |child: &&ActionReport<'a>| input.name == "best_child" && child.score == input.points;
        let child = best(&report.children).filter(is_this).and_then(addends);
        all.extend(child.unwrap_or_else(|| vec![(input.name, input.points)]));
    }
    Some(all)
}
