//! Scores one action's options as they are offered, and keeps the best for each thing.

use std::cell::OnceCell;

use crate::combat::{CombatantId, Fight};
use crate::tactics::forecast::{Candidate, Choice, Forecast};
use crate::tactics::inputs::{Input, OptionContext};
use crate::tactics::shortcuts::{Pruner, SquareBound};
use crate::utility::Expression;

#[derive(Default)]
pub struct OptionScorer<'s> {
    /// What the action requires, if that depends on the option.
    pub gate: Option<&'s Expression<Input>>,
    pub only_target: Option<CombatantId>,
    /// Takes every option that passes the gate.
    pub scored_options: Option<&'s mut Vec<Candidate>>,
    /// Whether the gate has barred some option.
    pub gated: bool,
}

impl OptionScorer<'_> {
    /// Scores an option, of which so much is `known` already, and tells the `pruner` if it is the best.
    pub(super) fn offer(
        &mut self,
        pruner: &mut Pruner<'_, '_>,
        choice: Choice,
        forecast: &OnceCell<Forecast>,
        known: Option<SquareBound>,
    ) {
        if self.only_target.is_some_and(|target| choice.target != Some(target))
            || (pruner.context.fight.is_unusual()
                && is_on_the_hidden(pruner.context.fight, &choice))
        {
            return;
        }
        let (context, action, candidates) =
            (pruner.context, pruner.action, &mut *pruner.candidates);
        let rival = candidates.iter().position(|rival| rival.choice.means == choice.means);
        let loses = |score| {
            rival.is_some_and(|rival| {
                choice.rank(score, &candidates[rival], context.tie_seed).is_ge()
            })
        };
        if known.is_some_and(|known| loses(known.ceiling)) {
            return;
        }
        let reader =
            pruner.reader.considering(OptionContext { choice: &choice, context, forecast });
        let read = |input| reader.read(input);
        let is_sure = known.is_some_and(|known| known.passes_gate);
        if self.gate.is_some_and(|gate| (!is_sure || cfg!(debug_assertions)) && !gate.holds(&read))
        {
            debug_assert!(!is_sure, "`{}` was sure to meet what it requires", action.name);
            self.gated = true;
            return;
        }
        let score = reader.with_momentum(match known {
            Some(known) => pruner.table.value(&action.score, known.rows, &read),
            None => action.score.value(&read),
        });
        debug_assert_eq!(
            score,
            reader.with_momentum(action.score.value(&read)),
            "in `{}`",
            action.name
        );
        debug_assert!(known.is_none_or(|known| score <= known.ceiling), "in `{}`", action.name);

        if let Some(scored_options) = &mut self.scored_options {
            scored_options.push(Candidate { choice: choice.clone(), score });
        }
        pruner.floor = pruner.floor.map(|floor| floor.max(action.pick.floor(score)));
        match rival {
            _ if loses(score) => {}
            Some(rival) => candidates[rival] = Candidate { choice, score },
            None => candidates.push(Candidate { choice, score }),
        }
    }
}

/// An archetype acts only on what its side perceives.
fn is_on_the_hidden(fight: &Fight<'_>, choice: &Choice) -> bool {
    choice
        .target
        .is_some_and(|target| fight[target].is_hidden && fight[target].opposes(fight.actor()))
}
