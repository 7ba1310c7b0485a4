//! Makes one decision: scores every action, picks one, and turns it into commands.

use super::choice::{Choice, Plan};
use super::explanation::Decision;
use super::ground::{Buffers, Ground};
use super::jury::{Candidate, Jury};
use super::mind::History;
use super::options::{self, Unavailable};
use super::{Action, Body, Minds, Scope, Situation, Task, Verb};
use crate::combat::{Command, Fight};
use crate::utility::Picker;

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
    /// By action id.
    ratings: Vec<Rating>,
}

/// One decision under way.
pub(super) struct Deliberation<'d, 'a> {
    pub ground: &'d Ground<'d, 'a>,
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
        let ratings = &mut self.ratings[..];
        let mut deliberation =
            Deliberation { ground: &ground, histories, ratings, exhaustive: explain };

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
        let (ground, situation) = (self.ground, self.situation(action));
        // An action that finishes a spell comes first whatever the others score.
        let floor =
            Some(floor).filter(|_| !self.exhaustive && situation.me.finished_spell().is_none());
        if floor.is_some() && options::is_idle(ground.fight, task.verb) {
            return Ok(0.0);
        }
        let mut gate = action.requires.as_ref();
        let early = gate.take_if(|gate| gate.scope() <= Scope::Action);
        if early.is_some_and(|gate| !gate.holds(&|input| situation.read(input))) {
            return Err(Unavailable::Requirement);
        }
        let hopeless = |floor| {
            let ceiling = action.score.ceiling(&|input| situation.bound(input, Scope::Action));
            ceiling <= 0.0 || ceiling < floor
        };
        if floor.is_some_and(hopeless) {
            return Ok(0.0);
        }

        let candidates = &mut self.ratings[action.id].candidates;
        let mut jury = Jury { ground, action, situation, gate, floor, candidates, gated: false };
        let why = options::list(task, &mut jury);
        let gated = jury.gated;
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
        let ground = self.ground;
        let compelled =
            [Verb::StandUp, Verb::Flee].into_iter().filter(|_| ground.fight.must_flee());
        let mut choices = compelled.filter_map(|verb| {
            let (action, candidates) = (&Action::bare(verb, 0), &mut Vec::new());
            let situation = Situation::of(ground.fight, ground.fight.actor().id);
            options::list(
                &Task::plain(verb),
                &mut Jury {
                    ground,
                    action,
                    situation,
                    gate: None,
                    floor: None,
                    candidates,
                    gated: false,
                },
            );
            Some((verb, candidates.pop()?.choice))
        });
        choices
            .next()
            .unwrap_or_else(|| (Verb::EndTurn, Choice::doing(ground.here(), Command::EndTurn)))
    }
}
