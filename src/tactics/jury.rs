//! Scores one action's options as they are offered, and keeps the best for each thing.
//!
//! A jury can also say that a whole family of options could not be picked whatever their squares,
//! so that they are never listed. That must never change the pick: an exhaustive jury, which skips
//! nothing, is tested to give the same fights.

use std::cell::{LazyCell, OnceCell};
use std::cmp::Ordering;

use super::choice::{Choice, Thing};
use super::forecast::{Forecast, Outlook};
use super::ground::Ground;
use super::inputs::{Input, OptionFact};
use super::situation::Prospect;
use super::{Action, Scope, Situation, Task, Verb, options};
use crate::combat::CombatantId;
use crate::utility::{Bounds, Expression};

/// The best option for one thing.
#[derive(Clone, Debug)]
pub struct Candidate {
    pub choice: Choice,
    pub score: f64,
}

impl Candidate {
    /// The better comes first.
    pub fn rank(&self, other: &Candidate, lot: u64) -> Ordering {
        let by_score = other.score.partial_cmp(&self.score).unwrap_or(Ordering::Equal);
        by_score.then_with(|| self.choice.tie_break(lot).cmp(&other.choice.tie_break(lot)))
    }
}

/// Options that differ only in their squares.
#[derive(Clone, Copy)]
pub struct Family<'f> {
    pub thing: Option<Thing>,
    pub target: Option<CombatantId>,
    /// Whether they all walk, run or charge, or all stay or step.
    pub walks: bool,
    /// Bounds on their forecasts. It is only called if the action reads one.
    pub outlook: &'f dyn Fn() -> Outlook,
}

pub struct Jury<'j, 'a> {
    pub ground: &'j Ground<'j, 'a>,
    pub action: &'j Action,
    pub situation: Situation<'j, 'a>,
    /// What the action requires, if that depends on the option.
    pub gate: Option<&'j Expression<Input>>,
    /// The least score with which the action could still be picked, or `None` to skip nothing.
    pub floor: Option<f64>,
    pub only_target: Option<CombatantId>,
    pub candidates: &'j mut Vec<Candidate>,
    /// Takes every option that passes the gate.
    pub heard: Option<&'j mut Vec<Candidate>>,
    /// Whether the gate has barred some option.
    pub gated: bool,
}

impl Jury<'_, '_> {
    /// Every option of a verb.
    pub fn hear_all(ground: &Ground<'_, '_>, verb: Verb) -> Vec<Candidate> {
        let (task, mut all) = (Task::plain(verb), Vec::new());
        let mut jury = Jury {
            ground,
            action: &Action::bare("", 0, task.clone()),
            situation: Situation::of(ground.fight, ground.fight.actor().id),
            gate: None,
            floor: None,
            only_target: None,
            candidates: &mut Vec::new(),
            heard: Some(&mut all),
            gated: false,
        };
        options::list(&task, &mut jury);
        all
    }

    pub fn offer(&mut self, choice: &Choice, forecast: &OnceCell<Forecast>) {
        if self.only_target.is_some_and(|target| choice.target != Some(target)) {
            return;
        }
        let situation =
            self.situation.considering(Prospect { choice, ground: self.ground, forecast });
        let read = |input| situation.read(input);
        if self.gate.is_some_and(|gate| !gate.holds(&read)) {
            self.gated = true;
            return;
        }
        let (score, lot) = (situation.carry(self.action.score.value(&read)), self.ground.lot);
        if let Some(heard) = &mut self.heard {
            heard.push(Candidate { choice: choice.clone(), score });
        }
        let beats = |rival: &Candidate| {
            score > rival.score
                || (score == rival.score && choice.tie_break(lot) < rival.choice.tie_break(lot))
        };
        match self.candidates.iter_mut().find(|rival| rival.choice.thing == choice.thing) {
            Some(rival) if beats(rival) => *rival = Candidate { choice: choice.clone(), score },
            Some(_) => {}
            None => self.candidates.push(Candidate { choice: choice.clone(), score }),
        }
    }

    /// Whether some option of `family` might yet be picked.
    pub fn would_hear(&self, family: Family<'_>) -> bool {
        let Some(floor) = self.floor else { return true };
        let situation = Situation { target: family.target, ..self.situation };
        let outlook = LazyCell::new(family.outlook);
        let bound = |input| match input {
            Input::Option(OptionFact::Forecast(figure)) => outlook.0[figure],
            Input::Option(fact) => self.bound(family, fact).unwrap_or(input.bounds()),
            _ => situation.bound(input, Scope::Target),
        };
        if self.gate.is_some_and(|gate| !gate.bounds(&bound).may_hold()) {
            return false;
        }
        let ceiling = situation.carry(self.action.score.ceiling(&bound));
        let top = self.candidates.iter().map(|candidate| candidate.score).fold(floor, f64::max);
        // Equal scores go to the least movement.
        let outdoes = |rival: &Candidate| {
            rival.choice.thing == family.thing
                && (rival.score > ceiling
                    || (rival.score == ceiling && family.walks && !rival.choice.stance.is_walked()))
        };
        ceiling > 0.0
            && ceiling >= self.action.pick.floor(top)
            && !self.candidates.iter().any(outdoes)
    }

    /// What can be said of an option's input from its family alone.
    fn bound(&self, family: Family<'_>, fact: OptionFact) -> Option<Bounds> {
        let (ground, me) = (self.ground, self.situation.me);
        match fact {
            OptionFact::Using(_)
            | OptionFact::SpellLevel
            | OptionFact::UsesLeft
            | OptionFact::IsFree => {
                Some(Bounds::exactly(self.situation.of_thing(family.thing, fact)))
            }
            OptionFact::Flanks
                if family.target.is_some_and(|target| !ground.fight.could_flank(me, target)) =>
            {
                Some(Bounds::exactly(0.0))
            }
            // Whoever watches the actor's square gets an attack on any walk out of it.
            OptionFact::Provokes if family.walks && !ground.watchers().is_empty() => {
                Some(Bounds::exactly(1.0))
            }
            OptionFact::IncomingDamage if family.walks => {
                let certain: f64 =
                    ground.watchers().iter().map(|&guard| ground.opportunity_damage(guard)).sum();
                // A shade less, since an option may add the same numbers in another order.
                Some(Bounds { least: certain * 0.999_999, ..Bounds::NOT_NEGATIVE })
            }
            _ => None,
        }
    }
}
