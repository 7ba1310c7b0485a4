//! What look-ahead found, in words and as a table.

use std::io::{self, Write};

use super::Decision;
use super::table::INDENT;
use crate::encounter::log::decision::Prospect;
use crate::report::text::{Table, grouped, number, percent};

impl Prospect {
    /// `attack (longsword on Orc 2 at [3, 4])`.
    fn label(&self) -> String {
        format!("{} ({})", self.action, self.intent.in_full())
    }

    /// Its score, its chance of winning, its worth and its rollouts.
    pub(crate) fn figures(&self) -> [String; 4] {
        let score = self.score.map(number).unwrap_or_default();
        [
            score,
            percent(self.win_chance),
            format!("{:.3}", self.worth),
            grouped(self.rollouts as u64),
        ]
    }
}

impl Decision {
    /// Whether look-ahead kept the choice of the scores, if it was asked.
    pub(super) fn look_ahead_verdict(&self) -> Option<String> {
        let (scored, others) = self.look_ahead.split_first()?;
        let [_, chance, worth, _] = scored.figures();
        let Some(taken) = others.iter().find(|one| one.chosen) else {
            return Some(format!(
                "Look-ahead keeps this choice, which wins {chance}: no other is clearly better."
            ));
        };
        let [_, better_chance, better_worth, _] = taken.figures();
        let better = format!("{} wins {better_chance} and is worth {better_worth}", taken.label());
        let worse = format!("{} wins {chance} and is worth {worth}", scored.label());
        Some(format!("Look-ahead overruled the scores: {better}, and {worse}."))
    }

    /// How an action's best option fared beside the one that look-ahead took, if it overruled the scores.
    pub(super) fn look_ahead_gap(&self, action: &str) -> Option<String> {
        let taken = self.look_ahead.iter().skip(1).find(|one| one.chosen)?;
        let Some(own) = self.look_ahead.iter().find(|one| one.action == action) else {
            return Some(format!(
                "It was not on the shortlist, from which look-ahead took `{}`.",
                taken.action
            ));
        };
        let ([score, chance, worth, _], [_, better_chance, better_worth, _]) =
            (own.figures(), taken.figures());
        let better = format!("`{}` wins {better_chance} and is worth {better_worth}", taken.action);
        Some(format!(
            "It scores {score}, but by look-ahead it wins {chance} and is worth {worth}, and {better}."
        ))
    }
}

/// The shortlist, if there is one.
pub(super) fn write(out: &mut dyn Write, decision: &Decision) -> io::Result<()> {
    if decision.look_ahead.is_empty() {
        return Ok(());
    }
    let mut table = Table::new();
    table.row(["", "look-ahead", "score", "wins", "worth", "rollouts", "option"]);
    for one in &decision.look_ahead {
        let name = [if one.chosen { ">" } else { "" }.to_owned(), one.action.clone()];
        table.row(name.into_iter().chain(one.figures()).chain([one.intent.in_full()]));
    }
    table.write(out, INDENT, &[2, 3, 4, 5])?;
    writeln!(
        out,
        "{:INDENT$}Worth is the chance of winning, and up to 0.5 more or less for lives and hit points.",
        ""
    )
}
