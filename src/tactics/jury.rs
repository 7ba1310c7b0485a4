//! Scores one action's options as they are offered, and keeps the best for each thing.

use std::cell::OnceCell;
use std::cmp::Ordering;

use super::choice::Choice;
use super::forecast::Forecast;
use super::ground::Ground;
use super::inputs::Input;
use super::ledger::Ledger;
use super::options::{self, Agenda};
use super::playbook::Role;
use super::promise::Known;
use super::situation::Prospect;
use super::{Action, Situation, Task};
use crate::combat::CombatantId;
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

pub struct Jury<'j, 'a> {
    pub ground: &'j Ground<'j, 'a>,
    pub action: &'j Action,
    pub role: &'j Role,
    pub situation: Situation<'j, 'a>,
    /// What the action requires, if that depends on the option.
    pub gate: Option<&'j Expression<Input>>,
    /// The least score with which an option could still be picked, or `None` to skip nothing. With
    /// one, the action is a playbook's.
    pub floor: Option<f64>,
    pub only_target: Option<CombatantId>,
    pub candidates: &'j mut Vec<Candidate>,
    /// Takes every option that passes the gate.
    pub heard: Option<&'j mut Vec<Candidate>>,
    pub ledger: &'j mut Ledger,
    /// Whether the gate has barred some option.
    pub gated: bool,
}

impl Jury<'_, '_> {
    /// Every option of a task.
    pub fn hear_all(ground: &Ground<'_, '_>, task: &Task) -> Vec<Candidate> {
        let (action, me, mut all) =
            (&Action::bare("", 0, task.clone()), ground.fight.actor(), Vec::new());
        let mut jury = Jury {
            ground,
            action,
            role: &Role::new(action, me.creature),
            situation: Situation::of(ground.fight, me.id),
            gate: None,
            floor: None,
            only_target: None,
            candidates: &mut Vec::new(),
            heard: Some(&mut all),
            ledger: &mut Ledger::default(),
            gated: false,
        };
        options::list(task, &mut jury, &mut Agenda::default());
        all
    }

    /// Scores an option, of which so much is `known` already.
    pub fn offer(&mut self, choice: Choice, forecast: &OnceCell<Forecast>, known: Option<Known>) {
        if self.only_target.is_some_and(|target| choice.target != Some(target)) {
            return;
        }
        let rival = self.candidates.iter().position(|rival| rival.choice.thing == choice.thing);
        let loses = |score| {
            rival.is_some_and(|rival| {
                rank((&choice, score), &self.candidates[rival], self.ground.lot).is_ge()
            })
        };
        if known.is_some_and(|known| loses(known.ceiling)) {
            return;
        }
        let situation =
            self.situation.considering(Prospect { choice: &choice, ground: self.ground, forecast });
        let read = |input| situation.read(input);
        let gate = self.gate.filter(|_| !known.is_some_and(|known| known.passes_gate));
        if gate.is_some_and(|gate| !gate.holds(&read)) {
            self.gated = true;
            return;
        }
        let score = situation.carry(match known {
            Some(known) => self.ledger.value(&self.action.score, known.rows, &read),
            None => self.action.score.value(&read),
        });

        if let Some(heard) = &mut self.heard {
            heard.push(Candidate { choice: choice.clone(), score });
        }
        self.floor = self.floor.map(|floor| floor.max(self.action.pick.floor(score)));
        match rival {
            _ if loses(score) => {}
            Some(rival) => self.candidates[rival] = Candidate { choice, score },
            None => self.candidates.push(Candidate { choice, score }),
        }
    }
}
