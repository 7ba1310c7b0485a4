//! Says why a decision did not go to one action.

use std::io::{self, Write};

use indexmap::IndexMap;

use super::table::{Detail, INDENT, Rows, headline};
use super::{Action, Decision, Picker};
use crate::report::text::{Table, number, plain, signed};
use crate::sort::Sort;
use crate::utility::Barred;

/// Answers for the last action of `lineage`, which comes after the groups that hold it.
pub fn write(out: &mut dyn Write, decision: &Decision, lineage: &[&Action]) -> io::Result<()> {
    let Some(asked) = lineage.last() else { return Ok(()) };
    headline(out, decision)?;
    Answer { out, decision, asked: &asked.name }.give(lineage)
}

struct Answer<'r> {
    out: &'r mut dyn Write,
    decision: &'r Decision,
    asked: &'r str,
}

impl Answer<'_> {
    fn give(&mut self, lineage: &[&Action]) -> io::Result<()> {
        let decision = self.decision;
        if decision.takes(self.asked) {
            return self.line(0, &format!("`{}` is what it chose.", self.asked));
        }
        // A group that has no child to offer is only passing on its children's reasons.
        let is_cause = |action: &&&Action| action.name == self.asked || !has_no_child(action);
        let causes = lineage.iter().filter(is_cause);
        let unavailable = causes.clone().find_map(|one| Some((one, one.unavailable()?)));
        if let Some((action, why)) = unavailable {
            self.say(&format!("{} is unavailable: {why}.", self.subject(action)))?;
            return self.children(action, 1);
        }
        if let Some(gap) = decision.look_ahead_gap(self.asked) {
            return self.say(&gap);
        }
        if let Some(why) = decision.forced_by() {
            let chosen = &decision.chosen;
            return self.say(&format!("`{chosen}` is taken whatever the scores, since {why}."));
        }
        if let Some(action) = causes.rev().find(|action| action.score <= 0.0) {
            let (subject, score) = (self.subject(action), number(action.score));
            self.say(&format!("{subject} scores {score}, and only a score above 0 is chosen."))?;
            return self.in_full(&[action]);
        }

        let (mut siblings, mut picker) = (&decision.actions, decision.pick);
        for &action in lineage {
            let chosen = siblings.iter().find(|sibling| sibling.chosen);
            // Inside a group that lost, only what would have lost again is worth telling.
            let winner = chosen.or_else(|| best(siblings).filter(|_| !action.in_band));
            if let Some(winner) = winner.filter(|_| !action.chosen) {
                self.contest(action, winner, picker)?;
            }
            (siblings, picker) = (&action.children, action.pick);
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

    fn subject(&self, action: &Action) -> String {
        match action.name.as_str() {
            name if name == self.asked => "It".into(),
            group => format!("Its group `{group}`"),
        }
    }

    /// Why each action of a group that has none to offer is out.
    fn children(&mut self, group: &Action, depth: usize) -> io::Result<()> {
        for child in group.children.iter().filter(|_| has_no_child(group)) {
            let why =
                child.unavailable().unwrap_or_else(|| format!("it scores {}", number(child.score)));
            self.line(depth, &format!("{}: {why}", child.name))?;
            self.children(child, depth + 1)?;
        }
        Ok(())
    }

    /// How an action that scored above 0 lost to one of its siblings.
    fn contest(&mut self, loser: &Action, winner: &Action, picker: Picker) -> io::Result<()> {
        let opening = format!("{} scores {}", self.subject(loser), number(loser.score));
        let (rival, score, gap) = (&winner.name, number(winner.score), winner.score - loser.score);
        let (ours, theirs) = (loser.rank, winner.rank);
        let answer = match picker.band_in_words() {
            _ if theirs > ours => format!(
                "{opening} at rank {ours}, but `{rival}` has rank {theirs}, which no score outvotes."
            ),
            Some(band) if loser.in_band => format!(
                "{opening} and is in {band}, but chance gave it to `{rival}`, which scores {score}."
            ),
            _ if gap == 0.0 => format!(
                "{opening}, and so does `{rival}`, which wins the tie by being written first."
            ),
            band => {
                let outside = band.map(|band| format!(" and outside {band}")).unwrap_or_default();
                let behind = format!("{} behind `{rival}` at {score}{outside}", number(gap));
                self.say(&format!("{opening}, which is {behind}."))?;
                return self.gap(loser, winner);
            }
        };
        self.say(&answer)
    }

    /// The inputs that differ, with those that cost the loser most first.
    fn gap(&mut self, loser: &Action, winner: &Action) -> io::Result<()> {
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
        let mut inputs =
            Vec::from_iter(inputs.into_iter().filter(|(_, points)| gap(points) != 0.0));
        inputs.order_by(|(_, one), (_, other)| gap(one).total_cmp(&gap(other)));

        let mut table = Table::new();
        table.row(["input", &loser.name, &winner.name, "gap"]);
        for (name, points) in inputs {
            let [ours, theirs] = points.map(|points| points.map(number).unwrap_or_default());
            table.row([name, &ours, &theirs, &signed(gap(&points))]);
        }
        table.write(self.out, INDENT + 2, &[1, 2, 3])
    }

    fn in_full(&mut self, actions: &[&Action]) -> io::Result<()> {
        let mut rows = Rows::new(self.decision, Detail::Stages);
        actions.iter().for_each(|action| rows.action(action, None, 0));
        rows.write(self.out)
    }
}

fn has_no_child(action: &Action) -> bool {
    action.is_barred_by(Barred::NoChild)
}

/// The highest of those that the picker draws from, and the first of equals.
fn best(siblings: &[Action]) -> Option<&Action> {
    let band = siblings.iter().filter(|sibling| sibling.in_band);
    band.min_by(|one, other| other.score.total_cmp(&one.score))
}

/// The named points that add up to a score, if it is a plain sum. A group's `best_child` is given as
/// that child's own.
fn addends(action: &Action) -> Option<Vec<(&str, f64)>> {
    if !action.is_sum() {
        return None;
    }
    let mut all = vec![("base", action.base), ("momentum", action.momentum)];
    for (name, input) in &action.readings {
        let is_this = |child: &&Action| name == "best_child" && child.score == input.points;
        let child = best(&action.children).filter(is_this).and_then(addends);
        all.extend(child.unwrap_or_else(|| vec![(name.as_str(), input.points)]));
    }
    Some(all)
}
