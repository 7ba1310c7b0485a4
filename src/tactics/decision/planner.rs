//! Makes one decision: scores every action, picks one, and turns it into commands.

use std::cell::OnceCell;

use super::ai_state::{AiState, AiStates, Commitment};
use super::explanation::{Decision, ForcedBy, Intent};
use crate::combat::{CombatantId, Command, Fight};
use crate::rules::Tag;
use crate::sort::Sort;
use crate::tactics::archetype::{Action, Archetype, Task};
use crate::tactics::forecast::{Candidate, Choice, DecisionContext, Floods, OddsSource, Plan};
use crate::tactics::inputs::{Input, InputReader, OptionContext, Scope};
use crate::tactics::options::{GroupQueue, OptionScorer, Unavailable, all_options, list_options};
use crate::tactics::shortcuts::{
    ArchetypeCache, BoundsTable, CachedOdds, Pruner, SpecializedArchetype,
};
use crate::tactics::verb::Verb;
use crate::utility::{
    ActionContext, ActionEvaluator, Barred, Collection, History, Picker, Ratings,
};

/// The little that can be told of a decision at no cost.
#[derive(Clone, Copy, Debug)]
pub struct Chosen<'a> {
    pub archetype: &'a Archetype,
    /// The action's id, unless none appealed.
    pub action: Option<usize>,
    pub verb: Verb,
}

impl<'a> Chosen<'a> {
    pub fn signals(&self) -> &'a [Tag] {
        let task = self.action.and_then(|id| self.archetype.actions.actions[id].task());
        task.map_or(&[], |task| &task.signals)
    }
}

/// What a combatant has decided.
pub struct Decided<'p, 'a> {
    pub plan: &'p [Command],
    pub chosen: Chosen<'a>,
    /// Only if it was asked for.
    pub explanation: Option<Box<Decision<'a>>>,
}

/// Looks at a decision once all is scored, and at the actions, the verb and the option that are picked.
type Inspect<'i, 'a> =
    &'i mut dyn FnMut(&Decider<'_, 'a>, &Ratings<Unavailable>, (&[usize], Verb, &Choice));

/// The buffers and caches of one thread. Nothing in it outlives a decision in a way that could
/// change another.
#[derive(Debug, Default)]
pub struct Planner {
    archetype_cache: ArchetypeCache,
    scratch: Scratch,
}

/// What a decision is worked out with.
#[derive(Debug, Default)]
struct Scratch {
    floods: Floods,
    odds: CachedOdds,
    ratings: Ratings<Unavailable>,
    /// By action id, the best first.
    candidates: Vec<Vec<Candidate>>,
    bounds_table: BoundsTable,
    queue: GroupQueue,
    plan: Plan,
}

/// One decision under way.
pub(super) struct Decider<'d, 'a> {
    pub context: &'d DecisionContext<'d, 'a>,
    pub archetype: &'a Archetype,
    /// The archetype's own actions if the decision is to be explained, and else the specialized archetype's.
    tree: &'d Collection<Input, Task>,
    specialized: &'d SpecializedArchetype,
    odds: &'d CachedOdds,
    bounds_table: &'d mut BoundsTable,
    queue: &'d mut GroupQueue,
    pub histories: &'d [History],
    pub candidates: &'d mut [Vec<Candidate>],
    /// Every option that was scored, by action id, if the decision is to be explained.
    pub scored_options: Option<Vec<Vec<Candidate>>>,
    /// A plan that is being seen through, whose action may only go for its target.
    commitment: Option<Commitment>,
}

impl Planner {
    /// Decides for the actor.
    #[inline(always)]
    pub fn decide<'a>(
        &mut self,
        fight: &Fight<'a>,
        states: &mut AiStates<'a>,
        explain: bool,
    ) -> Decided<'_, 'a> {
        let (state, histories) = states.get_mut(fight.actor().id);
        let specialized = self.archetype_cache.get(state.archetype, fight);
        state.decisions += 1;
        if !explain && state.commitment.is_none() && is_spent(fight, specialized) {
            let chosen = Chosen { archetype: state.archetype, action: None, verb: Verb::EndTurn };
            return Decided { plan: &[Command::EndTurn], chosen, explanation: None };
        }
        self.scratch.decide(fight, (state, histories), specialized, explain, None)
    }

    /// Decides with an explanation, and lets every option that was scored be inspected.
    pub(super) fn decide_in_full<'a>(
        &mut self,
        fight: &Fight<'a>,
        states: &mut AiStates<'a>,
        inspect: Inspect<'_, 'a>,
    ) -> Box<Decision<'a>> {
        let (state, histories) = states.get_mut(fight.actor().id);
        let specialized = self.archetype_cache.get(state.archetype, fight);
        state.decisions += 1;
        let decided =
            self.scratch.decide(fight, (state, histories), specialized, true, Some(inspect));
        decided.explanation.expect("it was asked for")
    }

    /// All that the actor may do next: each action where it stands, and each move and charge.
    pub fn options<'a>(&mut self, fight: &Fight<'a>) -> Vec<(Verb, Intent<'a>, Plan)> {
        let (Scratch { floods, odds, .. }, tie_seed) =
            (&self.scratch, fight.tie_seed(fight.actor().id, 0));
        let context = &DecisionContext::new(fight, floods, &odds.tables, tie_seed);
        let mut options = Vec::new();
        for &verb in <Verb as strum::VariantArray>::VARIANTS {
            let is_whole = |choice: &Choice| {
                choice.destination.feet == 0
                    || (choice.means.is_none() && choice.command.is_none())
                    || matches!(verb, Verb::Charge | Verb::Flee)
                    || matches!(choice.command, Some(Command::Fly { .. }))
            };
            let all = all_options(context, &Task::unrestricted(verb, fight.actor().creature));
            for choice in all.into_iter().map(|one| one.choice).filter(is_whole) {
                let mut plan = Plan::new();
                choice.lay_out(context, &mut plan);
                options.push((verb, Intent::of(fight, &choice), plan));
            }
        }
        options
    }
}

impl Scratch {
    #[inline(never)]
    fn decide<'a>(
        &mut self,
        fight: &Fight<'a>,
        (state, histories): (&mut AiState<'a>, &mut [History]),
        specialized: &SpecializedArchetype,
        explain: bool,
        inspect: Option<Inspect<'_, 'a>>,
    ) -> Decided<'_, 'a> {
        let (archetype, me) = (state.archetype, fight.actor());
        let tree = if explain { &archetype.actions } else { &specialized.actions };
        if self.candidates.len() < tree.actions.len() {
            self.candidates.resize_with(tree.actions.len(), Vec::new);
        }
        self.odds.start_decision();
        let odds: &dyn OddsSource = if explain { &self.odds.tables } else { &self.odds };
        let tie_seed = fight.tie_seed(me.id, state.decisions);
        let context = &DecisionContext::new(fight, &self.floods, odds, tie_seed);
        let commitment = state.commitment.filter(|plan| plan.is_unfinished(fight));
        let mut decider = Decider {
            context,
            archetype,
            tree,
            specialized,
            odds: &self.odds,
            bounds_table: &mut self.bounds_table,
            queue: &mut self.queue,
            histories,
            candidates: &mut self.candidates,
            scored_options: None,
            commitment,
        };

        let ratings = &mut self.ratings;
        decider.begin(ratings, explain);
        let is_bound = commitment.is_some() || me.finished_spell().is_some();
        let forced = if is_bound { decider.forced_action(ratings, explain) } else { None };
        if explain || forced.is_none() {
            ratings.rate_all(tree, &mut decider);
        }
        let draw = &mut |count| state.picks.draw(count);
        let path = forced
            .map_or_else(|| ratings.pick(tree, draw), |(id, _)| archetype.actions.lineage(id));
        let (path, last_resort) = (&path[..], OnceCell::new());
        let (verb, choice) = decider.choose(path, draw).unwrap_or_else(|| {
            let (verb, choice) = last_resort.get_or_init(|| decider.last_resort());
            (*verb, choice)
        });
        self.plan.clear();
        choice.lay_out(context, &mut self.plan);

        // A plan outlives a turn that has no action left for it.
        if specialized.commits
            && (forced.is_some() || fight.budget().actions() > 0 || commitment.is_none())
        {
            state.commit(fight, path, verb, choice);
        }
        let chosen = Chosen { archetype, action: path.last().copied(), verb };
        let explanation = explain.then(|| {
            if let Some(inspect) = inspect {
                inspect(&decider, ratings, (path, verb, choice));
            }
            Box::new(decider.explain(ratings, path, forced.map(|(_, why)| why), verb, choice))
        });
        if let Some(&id) = path.first() {
            specialized.note_win(id, ratings.result(id).unwrap_or(0.0));
        }
        path.iter().for_each(|&id| histories[id].note(fight.round()));
        Decided { plan: &self.plan, chosen, explanation }
    }
}

/// Whether a quick test shows that nothing is left to do but end the turn.
#[inline]
fn is_spent(fight: &Fight<'_>, specialized: &SpecializedArchetype) -> bool {
    !fight.budget().is_whole()
        && specialized.actions.top.iter().all(|&id| specialized.details[id].has_no_option(fight))
        && !fight.must_flee()
}

impl<'d, 'a> Decider<'d, 'a> {
    /// Starts the ratings afresh.
    #[inline(always)]
    fn begin(&mut self, ratings: &mut Ratings<Unavailable>, explain: bool) {
        ratings.reset(self.tree.actions.len(), explain);
        if explain {
            self.candidates.iter_mut().for_each(Vec::clear);
            self.scored_options = Some(vec![Vec::new(); self.tree.actions.len()]);
        }
    }

    /// Finds the action that has to be taken whatever others score.
    #[cold]
    fn forced_action(
        &mut self,
        ratings: &mut Ratings<Unavailable>,
        explain: bool,
    ) -> Option<(usize, ForcedBy)> {
        let (tree, me) = (self.tree, self.context.fight.actor());
        // Anything but aiming a spell that has taken a round would lose it.
        if let Some(verb) = me.finished_spell().map(|spell| Verb::for_form(me.power(spell).form)) {
            let has_verb = |action: &&Action| action.task().is_some_and(|task| task.verb == verb);
            let casts = tree.actions.iter().filter(has_verb);
            casts.clone().for_each(|action| ratings.rate(tree, action, None, self));
            let mut keen =
                casts.filter(|action| ratings.result(action.id).is_ok_and(|score| score > 0.0));
            if let Some(action) = keen.next() {
                return Some((action.id, ForcedBy::FinishesSpell));
            }
        }
        let id = self.commitment?.action;
        ratings.rate(tree, &tree.actions[id], None, self);
        let allows = |&group: &usize| {
            let context = ratings.action_context(tree, &tree.actions[group], self);
            let gate = tree.actions[group].gate().filter(|_| group != id);
            gate.is_none_or(|gate| gate.holds(&|input| self.read(&context, input)))
        };
        let goes_on = ratings
            .result(id)
            .is_ok_and(|score| !self.has_arrived(ratings, &tree.actions[id], score));
        if goes_on && self.archetype.actions.lineage(id).iter().all(allows) {
            return Some((id, ForcedBy::Committed));
        }
        self.commitment = None;
        self.begin(ratings, explain);
        self.forced_action(ratings, explain)
    }

    /// Whether an action that picks a square would `score` no more for moving than for staying.
    fn has_arrived(&self, ratings: &Ratings<Unavailable>, action: &Action, score: f64) -> bool {
        action.task().is_some_and(|task| task.verb.picks_a_square()) && {
            let action_context = ratings.action_context(self.tree, action, self);
            let (context, choice) = (self.context, &Choice::moving(self.context.here()));
            let staying = OptionContext { choice, context, forecast: &OnceCell::new() };
            let reader = self.reader(&action_context).considering(staying);
            score <= reader.with_momentum(action.score.value(&|input| reader.read(input)))
        }
    }

    /// What an action's inputs see before there is any option.
    pub fn reader<'s>(&self, action_context: &'s ActionContext<'s>) -> InputReader<'s, 'a>
    where
        'd: 's,
    {
        let fight = self.context.fight;
        let (action_context, own) = (Some(action_context), &self.archetype.custom_inputs);
        InputReader {
            action_context,
            own,
            context: Some(self.context),
            ..InputReader::of(fight, fight.actor().id)
        }
    }

    /// The option that the last action of `path` picks. One that is insisted on may score nothing.
    fn choose(&self, path: &[usize], draw: &mut impl FnMut(u32) -> u32) -> Option<(Verb, &Choice)> {
        let action = &self.archetype.actions.actions[*path.last()?];
        let candidates = &self.candidates[action.id];
        let scores = candidates.iter().map(|candidate| candidate.score);
        let index = if action.pick == Picker::Best { None } else { action.pick.pick(scores, draw) };
        Some((action.task()?.verb, &candidates.get(index.unwrap_or(0))?.choice))
    }

    /// What is done when no action appeals: no archetype can sit out a compulsion to flee.
    #[inline(never)]
    fn last_resort(&self) -> (Verb, Choice) {
        let context = self.context;
        let compelled =
            [Verb::StandUp, Verb::Flee].into_iter().filter(|_| context.fight.must_flee());
        let mut choices = compelled.filter_map(|verb| {
            let options =
                all_options(context, &Task::plain(verb)).into_iter().map(|one| one.choice);
            Some((verb, options.min_by_key(|choice| choice.tie_break(context.tie_seed))?))
        });
        choices
            .next()
            .unwrap_or_else(|| (Verb::EndTurn, Choice::doing(context.here(), Command::EndTurn)))
    }

    fn only_target(&self, action: &Action) -> Option<CombatantId> {
        self.commitment.filter(|plan| plan.action == action.id)?.target
    }
}

impl ActionEvaluator<Input, Task> for Decider<'_, '_> {
    type Why = Unavailable;

    fn round(&self) -> i32 {
        self.context.fight.round()
    }

    fn history(&self, id: usize) -> History {
        self.histories[id]
    }

    fn read(&self, action_context: &ActionContext<'_>, input: Input) -> f64 {
        self.reader(action_context).read(input)
    }

    fn favorite(&self) -> Option<usize> {
        self.specialized.favorite.get()
    }

    #[inline]
    fn is_hopeless(&self, id: usize, floor: f64) -> bool {
        let details = &self.specialized.details[id];
        details.ceiling < floor || details.has_no_option(self.context.fight)
    }

    fn rate(
        &mut self,
        action: &Action,
        task: &Task,
        action_context: ActionContext<'_>,
        floor: Option<f64>,
    ) -> Result<f64, Unavailable> {
        let (context, reader) = (self.context, self.reader(&action_context));
        // Among fog and the invisible, a nearer square is not always the better, as bounds take it to be.
        // Powers see to that themselves, since only their attack rolls turn on it.
        let is_power = matches!(task.verb, Verb::Cast | Verb::UseItem | Verb::UseSpecial);
        let floor = floor.filter(|_| is_power || !context.fight.has_veils());
        let (specialized, mut gate) = (&self.specialized.details[action.id], action.gate());
        let early = gate.take_if(|gate| match floor {
            Some(_) => specialized.gates_early,
            None => gate.scope() <= Scope::Action,
        });
        let in_part = specialized.early_conditions.iter().filter(|_| floor.is_some());
        if early.into_iter().chain(in_part).any(|gate| !gate.holds(&|input| reader.read(input))) {
            return Err(Barred::Requirement.into());
        }
        let only_target = self.only_target(action);
        let scored_options = self.scored_options.as_mut().map(|all| &mut all[action.id]);
        let scorer = OptionScorer { gate, only_target, scored_options, gated: false };
        let (candidates, table) = (&mut self.candidates[action.id], &mut *self.bounds_table);
        candidates.clear();
        table.reset_for_action();
        let (odds, floor) = (self.odds, floor.map(|floor| action.pick.floor(floor)));
        let pruner =
            Pruner { context, odds, action, specialized, reader, floor, candidates, table };
        let why = list_options(task, scorer, pruner, self.queue);
        candidates.order_by(|one, other| one.rank(other, context.tie_seed));
        candidates.first().map(|best| best.score).ok_or(why)
    }
}
