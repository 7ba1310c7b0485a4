//! Scores one action's options as they are offered, and keeps the best for each thing.

use std::cell::OnceCell;
use std::cmp::Ordering;

use crate::combat::CombatantId;
use crate::tactics::archetype::{Action, Input};
use crate::tactics::forecast::{Choice, DecisionContext, Forecast};
use crate::tactics::input_reader::{InputReader, OptionContext};
use crate::tactics::shortcuts::{BoundsTable, SpecializedAction, SquareBound};
use crate::utility::Expression;

/// The best option for one thing.
#[derive(Clone, Debug)]
pub struct Candidate {
    pub choice: Choice,
    pub score: f64,
}

impl Candidate {
    /// The better comes first.
    pub fn rank(&self, other: &Candidate, lot: u64) -> Ordering {
        rank((&self.choice, self.score), other, lot)
    }
}

fn rank((choice, score): (&Choice, f64), other: &Candidate, lot: u64) -> Ordering {
    let by_score = other.score.partial_cmp(&score).unwrap_or(Ordering::Equal);
    by_score.then_with(|| choice.tie_break(lot).cmp(&other.choice.tie_break(lot)))
}

pub struct OptionScorer<'j, 'a> {
    pub context: &'j DecisionContext<'j, 'a>,
    pub action: &'j Action,
    pub specialized_action: &'j SpecializedAction,
    pub reader: InputReader<'j, 'a>,
    /// What the action requires, if that depends on the option.
    pub gate: Option<&'j Expression<Input>>,
    /// The least score with which an option could still be picked, or `None` to skip nothing. With
    /// one, the action is a specialized archetype's.
    pub floor: Option<f64>,
    pub only_target: Option<CombatantId>,
    pub candidates: &'j mut Vec<Candidate>,
    /// Takes every option that passes the gate.
    pub scored_options: Option<&'j mut Vec<Candidate>>,
    pub bounds_table: &'j mut BoundsTable,
    /// Whether the gate has barred some option.
    pub gated: bool,
}

impl OptionScorer<'_, '_> {
    /// Scores an option, of which so much is `known` already.
    pub fn offer(
        &mut self,
        choice: Choice,
        forecast: &OnceCell<Forecast>,
        known: Option<SquareBound>,
    ) {
        if self.only_target.is_some_and(|target| choice.target != Some(target)) {
            return;
        }
        let rival = self.candidates.iter().position(|rival| rival.choice.thing == choice.thing);
        let loses = |score| {
            rival.is_some_and(|rival| {
                rank((&choice, score), &self.candidates[rival], self.context.lot).is_ge()
            })
        };
        if known.is_some_and(|known| loses(known.ceiling)) {
            return;
        }
        let reader = self.reader.considering(OptionContext {
            choice: &choice,
            context: self.context,
            forecast,
        });
        let read = |input| reader.read(input);
        let gate = self.gate.filter(|_| !known.is_some_and(|known| known.passes_gate));
        if gate.is_some_and(|gate| !gate.holds(&read)) {
            self.gated = true;
            return;
        }
        let score = reader.carry(match known {
            Some(known) => self.bounds_table.value(&self.action.score, known.rows, &read),
            None => self.action.score.value(&read),
        });

        if let Some(scored_options) = &mut self.scored_options {
            scored_options.push(Candidate { choice: choice.clone(), score });
        }
        self.floor = self.floor.map(|floor| floor.max(self.action.pick.floor(score)));
        match rival {
            _ if loses(score) => {}
            Some(rival) => self.candidates[rival] = Candidate { choice, score },
            None => self.candidates.push(Candidate { choice, score }),
        }
    }
}
