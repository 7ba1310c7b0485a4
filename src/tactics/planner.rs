//! Makes one decision: scores every action, picks one, and turns it into commands.

use std::cell::{OnceCell, RefCell};

use super::choice::{Choice, Plan};
use super::explanation::Decision;
use super::forecast::Forecast;
use super::ground::{Buffers, Ground};
use super::mind::History;
use super::options::{self, Unavailable};
use super::situation::Prospect;
use super::{Action, Body, Minds, Scope, Situation, Task, Verb};
use crate::combat::{Command, Fight, Oddsmaker};
use crate::utility::Picker;

/// The best option for one thing.
#[derive(Clone, Debug)]
pub(super) struct Candidate {
    pub choice: Choice,
    pub score: f64,
}

/// How one action fared.
#[derive(Clone, Debug)]
pub(super) struct Rating {
    pub score: Result<f64, Unavailable>,
    /// The best first.
    pub candidates: Vec<Candidate>,
}

impl Rating {
    /// What a picker sees.
    pub fn appeal(&self) -> f64 {
        self.score.unwrap_or(0.0)
    }
}

/// What a combatant has decided.
pub struct Resolve<'a> {
    pub plan: Plan,
    /// Only if it was asked for.
    pub explanation: Option<Decision<'a>>,
}

/// The buffers and memos of one thread. Nothing in it outlives a decision in a way that could
/// change another.
#[derive(Debug, Default)]
pub struct Planner {
    buffers: Buffers,
    odds: RefCell<Oddsmaker>,
    /// By action id.
    ratings: Vec<Rating>,
}

/// One decision under way.
pub(super) struct Deliberation<'d, 'a> {
    pub ground: &'d Ground<'d, 'a>,
    pub odds: &'d RefCell<Oddsmaker>,
    pub histories: &'d [History],
    pub ratings: &'d mut [Rating],
    /// Whether to rate even the actions that cannot be picked. It never changes the pick.
    exhaustive: bool,
}

impl Planner {
    /// Decides for the actor.
    pub fn decide<'a>(
        &mut self,
        fight: &Fight<'a>,
        minds: &mut Minds<'a>,
        explain: bool,
    ) -> Resolve<'a> {
        let (mind, histories) = minds.get_mut(fight.actor().id);
        let archetype = mind.archetype;
        mind.decisions += 1;
        if self.ratings.len() < archetype.size {
            self.ratings.resize(archetype.size, Rating { score: Ok(0.0), candidates: Vec::new() });
        }
        let ground = Ground::new(fight, &self.buffers, fight.lot(fight.actor().id, mind.decisions));
        let (odds, ratings) = (&self.odds, &mut self.ratings[..]);
        let mut deliberation =
            Deliberation { ground: &ground, odds, histories, ratings, exhaustive: explain };

        deliberation.rate_all(&archetype.actions, archetype.pick);
        let mut trail = smallvec::SmallVec::<[&'a Action; 4]>::new();
        let picked = deliberation.pick(
            &archetype.actions,
            archetype.pick,
            &mut |count| mind.roller.pick(count),
            &mut |action| trail.push(action),
        );
        let (verb, choice) = picked.unwrap_or_else(|| deliberation.last_resort());
        let explanation = explain.then(|| deliberation.explain(archetype, &trail, verb, &choice));
        for action in trail {
            histories[action.id].note(fight.round());
        }
        Resolve { plan: choice.plan(&ground), explanation }
    }
}

impl<'d, 'a> Deliberation<'d, 'a> {
    /// What an action's inputs see before there is any option.
    pub fn situation(&self, action: &Action) -> Situation<'d, 'a> {
        let fight = self.ground.fight;
        let best_child = match &action.body {
            Body::Group(children) => {
                children.iter().map(|child| self.ratings[child.id].appeal()).fold(0.0, f64::max)
            }
            Body::Task(_) => 0.0,
        };
        Situation {
            history: self.histories[action.id],
            best_child,
            ..Situation::of(fight, fight.actor().id)
        }
    }

    fn rate_all(&mut self, actions: &[Action], picker: Picker) {
        let mut top = 0.0;
        for action in actions {
            self.ratings[action.id].candidates.clear();
            self.ratings[action.id].score = match &action.body {
                Body::Group(children) => self.rate_group(action, children),
                Body::Task(task) => self.rate_task(action, task, picker.floor(top)),
            };
            top = self.ratings[action.id].appeal().max(top);
        }
    }

    fn rate_group(&mut self, group: &Action, children: &[Action]) -> Result<f64, Unavailable> {
        self.rate_all(children, group.pick);
        let situation = self.situation(group);
        let read = |input| situation.read(input);
        if group.requires.as_ref().is_some_and(|gate| !gate.holds(&read)) {
            Err(Unavailable::Requirement)
        } else if situation.best_child <= 0.0 {
            Err(Unavailable::NoChild)
        } else {
            Ok(group.score.value(&read))
        }
    }

    /// `floor` is the least score with which the action could still be picked.
    fn rate_task(&mut self, action: &Action, task: &Task, floor: f64) -> Result<f64, Unavailable> {
        let (ground, odds, situation) = (self.ground, self.odds, self.situation(action));
        let read = |input| situation.read(input);
        let mut gate = action.requires.as_ref();
        if gate.take_if(|gate| gate.scope() <= Scope::Action).is_some_and(|gate| !gate.holds(&read))
        {
            return Err(Unavailable::Requirement);
        }
        if !self.exhaustive && situation.me.finished_spell().is_none() {
            let ceiling = action.score.ceiling(Scope::Action, &read);
            if ceiling <= 0.0 || ceiling < floor {
                return Ok(0.0);
            }
        }

        let candidates = &mut self.ratings[action.id].candidates;
        let mut gated = false;
        let why =
            options::list(ground, task, &mut |choice: &Choice, forecast: &OnceCell<Forecast>| {
                let situation = situation.considering(Prospect { choice, ground, odds, forecast });
                let read = |input| situation.read(input);
                if gate.is_some_and(|gate| !gate.holds(&read)) {
                    gated = true;
                    return;
                }
                let score = action.score.value(&read);
                let beats = |rival: &Candidate| {
                    score > rival.score
                        || (score == rival.score
                            && choice.tie_break(ground.lot) < rival.choice.tie_break(ground.lot))
                };
                match candidates.iter_mut().find(|rival| rival.choice.thing == choice.thing) {
                    Some(rival) if beats(rival) => {
                        *rival = Candidate { choice: choice.clone(), score }
                    }
                    Some(_) => {}
                    None => candidates.push(Candidate { choice: choice.clone(), score }),
                }
            });
        candidates.sort_by(|one, other| {
            let tie = || one.choice.tie_break(ground.lot).cmp(&other.choice.tie_break(ground.lot));
            (other.score + 0.0).total_cmp(&(one.score + 0.0)).then_with(tie)
        });
        candidates.first().map(|best| best.score).ok_or(if gated {
            Unavailable::Requirement
        } else {
            why
        })
    }

    /// Picks down through the groups to one option, telling `enter` each action on the way.
    fn pick(
        &self,
        actions: &'a [Action],
        picker: Picker,
        draw: &mut dyn FnMut(u32) -> u32,
        enter: &mut dyn FnMut(&'a Action),
    ) -> Option<(Verb, Choice)> {
        let finishing = self.ground.fight.actor().finished_spell().is_some()
            && actions.iter().any(|action| self.finishes(action));
        let appeal = |action: &Action| {
            if finishing && !self.finishes(action) { 0.0 } else { self.ratings[action.id].appeal() }
        };
        let action = &actions[picker.pick(actions.iter().map(appeal), &mut *draw)?];
        enter(action);
        match &action.body {
            Body::Group(children) => self.pick(children, action.pick, draw, enter),
            Body::Task(task) => {
                let candidates = &self.ratings[action.id].candidates;
                let index =
                    action.pick.pick(candidates.iter().map(|candidate| candidate.score), draw)?;
                Some((task.verb, candidates[index].choice.clone()))
            }
        }
    }

    /// Whether an action would aim the spell that the actor has just finished. Anything else would
    /// lose that spell, so such an action comes first.
    fn finishes(&self, action: &Action) -> bool {
        let rating = &self.ratings[action.id];
        rating.appeal() > 0.0
            && match &action.body {
                Body::Group(children) => children.iter().any(|child| self.finishes(child)),
                Body::Task(_) => rating
                    .candidates
                    .iter()
                    .any(|one| matches!(one.choice.deed, Some(Command::Use { .. }))),
            }
    }

    /// What is done when no action appeals: no archetype can sit out a compulsion to flee.
    fn last_resort(&self) -> (Verb, Choice) {
        let compelled =
            [Verb::StandUp, Verb::Flee].into_iter().filter(|_| self.ground.fight.must_flee());
        let mut choices = compelled.filter_map(|verb| {
            let (task, mut best) = (Task::plain(verb), None::<Choice>);
            options::list(self.ground, &task, &mut |choice, _| {
                if best.as_ref().is_none_or(|best| {
                    choice.tie_break(self.ground.lot) < best.tie_break(self.ground.lot)
                }) {
                    best = Some(choice.clone());
                }
            });
            Some((verb, best?))
        });
        choices
            .next()
            .unwrap_or_else(|| (Verb::EndTurn, Choice::doing(self.ground.here(), Command::EndTurn)))
    }
}
