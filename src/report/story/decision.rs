//! A decision as a table of actions, inputs and scores.

use std::io::{self, Write};

use crate::encounter::Scenario;
use crate::report::text::{DIM, Table, plain};
use crate::tactics::{ActionReport, Decision, Intent};

const INDENT: usize = 6;

pub fn write(out: &mut dyn Write, scenario: &Scenario, decision: &Decision<'_>) -> io::Result<()> {
    let mut table = Table::new();
    table.row(["", "action", "score", "inputs", "best option"]);
    rows(&mut table, scenario, &decision.actions, 0);
    writeln!(
        out,
        "    {DIM}decides as {}: {}{DIM:#}",
        plain(decision.archetype),
        plain(decision.chosen)
    )?;
    table.write(out, INDENT, &[2])
}

fn rows(table: &mut Table, scenario: &Scenario, actions: &[ActionReport<'_>], depth: usize) {
    for action in actions {
        let indent = "  ".repeat(depth);
        let base = (action.base != 0.0).then(|| format!("base {}", number(action.base)));
        let input = |&(name, points): &(&str, Option<f64>)| {
            Some(format!("{name} {}{}", if points? > 0.0 { "+" } else { "" }, number(points?)))
        };
        let inputs: Vec<_> =
            base.into_iter().chain(action.inputs.iter().filter_map(input)).collect();
        let option = match (action.unavailable, action.candidates.first()) {
            (Some(why), _) => format!("unavailable: {why}"),
            (None, Some((best, _))) => describe(scenario, best),
            (None, None) => String::new(),
        };

        // Long lists of inputs go on over several lines.
        let mut lines = inputs.chunks(3).map(|some| some.join(", "));
        let (mark, name) =
            (if action.chosen { ">" } else { "" }, format!("{indent}{}", action.name));
        table.row([mark, &name, &number(action.score), &lines.next().unwrap_or_default(), &option]);
        lines.for_each(|line| table.row(["", "", "", &line]));
        for (other, score) in action.candidates.iter().skip(1) {
            table.row([
                "",
                &format!("{indent}  or"),
                &number(*score),
                "",
                &describe(scenario, other),
            ]);
        }
        rows(table, scenario, &action.children, depth + 1);
    }
}

fn describe(scenario: &Scenario, intent: &Intent<'_>) -> String {
    let target = intent.target.map(|target| format!("on {}", scenario.member(target).name));
    let parts = [intent.using.map(str::to_owned), target, Some(format!("at {}", intent.from))];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// A score to two decimals, without the zeros at its end.
fn number(score: f64) -> String {
    match format!("{score:.2}").trim_end_matches('0').trim_end_matches('.') {
        "-0" => "0".to_owned(),
        digits => digits.to_owned(),
    }
}
