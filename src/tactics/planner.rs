//! Makes one decision: scores every action, picks one, and turns it into commands.

use std::cell::OnceCell;

use super::choice::{Choice, Plan};
use super::explanation::{Decision, Insistence, Intent};
use super::ground::{Buffers, Ground};
use super::jury::{Candidate, Jury};
use super::ledger::Ledger;
use super::mind::{Commitment, Mind};
use super::options::{self, Agenda, Unavailable};
use super::playbook::{Playbook, Shelf};
use super::{Action, Archetype, Input, Minds, Scope, Situation, Task, Verb};
use crate::combat::{CombatantId, Command, Fight};
use crate::utility::{Barred, Collection, History, Judge, Picker, Ratings, Seat};

/// The little that can be told of a decision at no cost.
#[derive(Clone, Copy, Debug)]
pub struct Chosen<'a> {
    pub archetype: &'a Archetype,
    /// The action's id, unless none appealed.
    pub action: Option<usize>,
    pub verb: Verb,
}

/// What a combatant has decided.
pub struct Resolve<'p, 'a> {
    pub plan: &'p [Command],
    pub chosen: Chosen<'a>,
    /// Only if it was asked for.
    pub explanation: Option<Box<Decision<'a>>>,
}

/// The buffers and memos of one thread. Nothing in it outlives a decision in a way that could
/// change another.
#[derive(Debug, Default)]
pub struct Planner {
    shelf: Shelf,
    desk: Desk,
}

/// What a decision is worked out with.
#[derive(Debug, Default)]
struct Desk {
    buffers: Buffers,
    ratings: Ratings<Unavailable>,
    /// By action id, the best first.
    candidates: Vec<Vec<Candidate>>,
    ledger: Ledger,
    agenda: Agenda,
    plan: Plan,
}

/// One decision under way.
pub(super) struct Deliberation<'d, 'a> {
    pub ground: &'d Ground<'d, 'a>,
    pub archetype: &'a Archetype,
    /// The archetype's own actions if the decision is to be explained, and else the playbook's.
    tree: &'d Collection<Input, Task>,
    playbook: &'d Playbook,
    ledger: &'d mut Ledger,
    agenda: &'d mut Agenda,
    pub histories: &'d [History],
    pub candidates: &'d mut [Vec<Candidate>],
    /// Every option that was scored, by action id, if the decision is to be explained.
    pub heard: Option<Vec<Vec<Candidate>>>,
    /// A plan that is being seen through, whose action may only go for its target.
    commitment: Option<Commitment>,
}

impl Planner {
    /// Decides for the actor.
    #[inline(always)]
    pub fn decide<'a>(
        &mut self,
        fight: &Fight<'a>,
        minds: &mut Minds<'a>,
        explain: bool,
    ) -> Resolve<'_, 'a> {
        let (mind, histories) = minds.get_mut(fight.actor().id);
        let playbook = self.shelf.get(mind.archetype, fight);
        mind.decisions += 1;
        if !explain && mind.commitment.is_none() && is_spent(fight, playbook) {
            let chosen = Chosen { archetype: mind.archetype, action: None, verb: Verb::EndTurn };
            return Resolve { plan: &[Command::EndTurn], chosen, explanation: None };
        }
        self.desk.deliberate(fight, (mind, histories), playbook, explain)
    }

    /// All that the actor may do next: each deed where it stands, and each move and charge.
    pub fn options<'a>(&mut self, fight: &Fight<'a>) -> Vec<(Verb, Intent<'a>, Plan)> {
        let ground = &Ground::new(fight, &self.desk.buffers, fight.lot(fight.actor().id, 0), false);
        let mut options = Vec::new();
        for &verb in <Verb as strum::VariantArray>::VARIANTS {
            let is_whole = |choice: &Choice| {
                choice.stance.feet == 0
                    || (choice.thing.is_none() && choice.deed.is_none())
                    || matches!(verb, Verb::Charge | Verb::Flee)
            };
            for Candidate { choice, .. } in
                Jury::hear_all(ground, &Task::unrestricted(verb, fight.actor().creature))
                    .into_iter()
                    .filter(|one| is_whole(&one.choice))
            {
                let mut plan = Plan::new();
                choice.lay_out(ground, &mut plan);
                options.push((verb, Intent::of(fight, &choice), plan));
            }
        }
        options
    }
}

impl Desk {
    #[inline(never)]
    fn deliberate<'a>(
        &mut self,
        fight: &Fight<'a>,
        (mind, histories): (&mut Mind<'a>, &mut [History]),
        playbook: &Playbook,
        explain: bool,
    ) -> Resolve<'_, 'a> {
        let (archetype, me) = (mind.archetype, fight.actor());
        let tree = if explain { &archetype.actions } else { &playbook.actions };
        if self.candidates.len() < tree.actions.len() {
            self.candidates.resize_with(tree.actions.len(), Vec::new);
        }
        let ground = &Ground::new(fight, &self.buffers, fight.lot(me.id, mind.decisions), !explain);
        let commitment = mind.commitment.filter(|plan| plan.is_unfinished(fight));
        let mut deliberation = Deliberation {
            ground,
            archetype,
            tree,
            playbook,
            ledger: &mut self.ledger,
            agenda: &mut self.agenda,
            histories,
            candidates: &mut self.candidates,
            heard: None,
            commitment,
        };

        let ratings = &mut self.ratings;
        deliberation.begin(ratings, explain);
        let is_bound = commitment.is_some() || me.finished_spell().is_some();
        let insisted = if is_bound { deliberation.insist(ratings, explain) } else { None };
        if explain || insisted.is_none() {
            ratings.rate_all(tree, &mut deliberation);
        }
        let draw = &mut |count| mind.picks.draw(count);
        let trail = insisted
            .map_or_else(|| ratings.pick(tree, draw), |(id, _)| archetype.actions.lineage(id));
        let (trail, last_resort) = (&trail[..], OnceCell::new());
        let (verb, choice) = deliberation.choose(trail, draw).unwrap_or_else(|| {
            let (verb, choice) = last_resort.get_or_init(|| deliberation.last_resort());
            (*verb, choice)
        });
        self.plan.clear();
        choice.lay_out(ground, &mut self.plan);

        // A plan outlives a turn that has no action left for it.
        if playbook.commits
            && (insisted.is_some() || fight.budget().actions() > 0 || commitment.is_none())
        {
            let committed =
                trail.last().filter(|_| trail.iter().any(|&id| tree.actions[id].commits));
            mind.commitment = committed.map(|&action| Commitment::new(action, verb, choice, fight));
        }
        let chosen = Chosen { archetype, action: trail.last().copied(), verb };
        let explanation = explain.then(|| {
            Box::new(deliberation.explain(
                ratings,
                trail,
                insisted.map(|(_, why)| why),
                verb,
                choice,
            ))
        });
        if let Some(&id) = trail.first() {
            playbook.credit(id, ratings.result(id).unwrap_or(0.0));
        }
        trail.iter().for_each(|&id| histories[id].note(fight.round()));
        Resolve { plan: &self.plan, chosen, explanation }
    }
}

/// Whether a glance shows that nothing is left to do but end the turn.
#[inline]
fn is_spent(fight: &Fight<'_>, playbook: &Playbook) -> bool {
    !fight.budget().is_whole()
        && playbook.actions.top.iter().all(|&id| playbook.roles[id].is_idle(fight))
        && !fight.must_flee()
}

impl<'d, 'a> Deliberation<'d, 'a> {
    /// Starts the ratings afresh.
    #[inline(always)]
    fn begin(&mut self, ratings: &mut Ratings<Unavailable>, explain: bool) {
        ratings.reset(self.tree.actions.len(), explain);
        if explain {
            self.candidates.iter_mut().for_each(Vec::clear);
            self.heard = Some(vec![Vec::new(); self.tree.actions.len()]);
        }
    }

    /// Finds the action that has to be taken whatever others score.
    #[cold]
    fn insist(
        &mut self,
        ratings: &mut Ratings<Unavailable>,
        explain: bool,
    ) -> Option<(usize, Insistence)> {
        let (tree, me) = (self.tree, self.ground.fight.actor());
        // Anything but aiming a spell that has taken a round would lose it.
        if let Some(verb) = me.finished_spell().map(|spell| Verb::for_form(me.power(spell).form)) {
            let casts = tree
                .actions
                .iter()
                .filter(|action| action.task().is_some_and(|task| task.verb == verb));
            casts.clone().for_each(|action| ratings.rate(tree, action, None, self));
            let mut keen =
                casts.filter(|action| ratings.result(action.id).is_ok_and(|score| score > 0.0));
            if let Some(action) = keen.next() {
                return Some((action.id, Insistence::FinishesSpell));
            }
        }
        let id = self.commitment?.action;
        ratings.rate(tree, &tree.actions[id], None, self);
        let allows = |&group: &usize| {
            let (group, seat) =
                (&tree.actions[group], ratings.seat(tree, &tree.actions[group], self));
            group.id == id
                || group.gate().is_none_or(|gate| gate.holds(&|input| self.read(&seat, input)))
        };
        if ratings.result(id).is_ok() && self.archetype.actions.lineage(id).iter().all(allows) {
            return Some((id, Insistence::Committed));
        }
        self.commitment = None;
        self.begin(ratings, explain);
        self.insist(ratings, explain)
    }

    /// What an action's inputs see before there is any option.
    pub fn situation<'s>(&self, seat: &'s Seat<'s>) -> Situation<'s, 'a>
    where
        'd: 's,
    {
        let fight = self.ground.fight;
        Situation {
            seat: Some(seat),
            own: &self.archetype.own_inputs,
            ..Situation::of(fight, fight.actor().id)
        }
    }

    /// The option that the last action of `trail` picks. One that is insisted on may score nothing.
    fn choose(
        &self,
        trail: &[usize],
        draw: &mut impl FnMut(u32) -> u32,
    ) -> Option<(Verb, &Choice)> {
        let action = &self.archetype.actions.actions[*trail.last()?];
        let candidates = &self.candidates[action.id];
        let scores = candidates.iter().map(|candidate| candidate.score);
        let index = if action.pick == Picker::Best { None } else { action.pick.pick(scores, draw) };
        Some((action.task()?.verb, &candidates.get(index.unwrap_or(0))?.choice))
    }

    /// What is done when no action appeals: no archetype can sit out a compulsion to flee.
    #[inline(never)]
    fn last_resort(&self) -> (Verb, Choice) {
        let ground = self.ground;
        let compelled =
            [Verb::StandUp, Verb::Flee].into_iter().filter(|_| ground.fight.must_flee());
        let mut choices = compelled.filter_map(|verb| {
            let options =
                Jury::hear_all(ground, &Task::plain(verb)).into_iter().map(|one| one.choice);
            Some((verb, options.min_by_key(|choice| choice.tie_break(ground.lot))?))
        });
        choices
            .next()
            .unwrap_or_else(|| (Verb::EndTurn, Choice::doing(ground.here(), Command::EndTurn)))
    }

    fn only_target(&self, action: &Action) -> Option<CombatantId> {
        self.commitment.filter(|plan| plan.action == action.id)?.target
    }
}

impl Judge<Input, Task> for Deliberation<'_, '_> {
    type Why = Unavailable;

    fn round(&self) -> i32 {
        self.ground.fight.round()
    }

    fn history(&self, id: usize) -> History {
        self.histories[id]
    }

    fn read(&self, seat: &Seat<'_>, input: Input) -> f64 {
        self.situation(seat).read(input)
    }

    fn favorite(&self) -> Option<usize> {
        self.playbook.favorite.get()
    }

    #[inline]
    fn is_hopeless(&self, id: usize, floor: f64) -> bool {
        let role = &self.playbook.roles[id];
        role.ceiling < floor || role.is_idle(self.ground.fight)
    }

    fn rate(
        &mut self,
        action: &Action,
        task: &Task,
        seat: Seat<'_>,
        floor: Option<f64>,
    ) -> Result<f64, Unavailable> {
        let (ground, situation, role) =
            (self.ground, self.situation(&seat), &self.playbook.roles[action.id]);
        let mut gate = action.gate();
        let early = gate.take_if(|gate| {
            if floor.is_some() { role.gates_early } else { gate.scope() <= Scope::Action }
        });
        if early.is_some_and(|gate| !gate.holds(&|input| situation.read(input))) {
            return Err(Barred::Requirement.into());
        }
        let only_target = self.only_target(action);
        let (candidates, heard) = (
            &mut self.candidates[action.id],
            self.heard.as_mut().map(|heard| &mut heard[action.id]),
        );
        candidates.clear();
        self.ledger.turn_page();
        let mut jury = Jury {
            ground,
            action,
            role,
            situation,
            gate,
            floor: floor.map(|floor| action.pick.floor(floor)),
            only_target,
            candidates,
            heard,
            ledger: self.ledger,
            gated: false,
        };
        let why = options::list(task, &mut jury, self.agenda);
        let why = if jury.gated { Barred::Requirement.into() } else { why };
        candidates.sort_by(|one, other| one.rank(other, ground.lot));
        candidates.first().map(|best| best.score).ok_or(why)
    }
}
