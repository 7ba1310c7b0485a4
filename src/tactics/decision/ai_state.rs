//! Each combatant's archetype, and what it remembers of its own choices.

use std::sync::Arc;

use crate::combat::{CombatantId, Fight, Reaction, Reactions};
use crate::dice::{FightSeed, Picks};
use crate::tactics::archetype::Archetype;
use crate::tactics::forecast::Choice;
use crate::tactics::inputs::InputReader;
use crate::tactics::verb::Verb;
use crate::utility::History;

/// The last choice of an action with `commit: true`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Commitment {
    pub action: usize,
    pub target: Option<CombatantId>,
    round: i32,
    /// Whether the choice was only a step on the way, as closing in or loading is.
    is_a_step: bool,
}

impl Commitment {
    pub fn new(action: usize, verb: Verb, choice: &Choice, fight: &Fight<'_>) -> Commitment {
        let is_a_step = choice.command.is_none()
            || matches!(verb, Verb::Fly | Verb::Escape | Verb::Concentrate);
        Commitment { action, target: choice.target, round: fight.round(), is_a_step }
    }

    /// Whether there is more of the plan: its next step, what a blow cut short, or more swings.
    pub fn is_unfinished(&self, fight: &Fight<'_>) -> bool {
        self.is_a_step
            || (self.round == fight.round()
                && (fight.was_interrupted() || fight.swings_left().next().is_some()))
    }
}

#[derive(Clone, Debug)]
pub(super) struct AiState<'a> {
    pub archetype: &'a Arc<Archetype>,
    pub decisions: u64,
    pub picks: Picks,
    pub commitment: Option<Commitment>,
    /// Where its actions' histories start.
    first: usize,
}

impl AiState<'_> {
    /// Takes up a plan if an action on the `path` commits, and otherwise drops the one that it had.
    pub fn commit(&mut self, fight: &Fight<'_>, path: &[usize], verb: Verb, choice: &Choice) {
        let commits = path.iter().any(|&id| self.archetype.actions.actions[id].commits);
        let action = path.last().filter(|_| commits);
        self.commitment = action.map(|&action| Commitment::new(action, verb, choice, fight));
    }
}

/// The AI states of one fight, in the order of its combatants.
#[derive(Clone, Debug)]
pub struct AiStates<'a> {
    states: Vec<AiState<'a>>,
    histories: Vec<History>,
    /// The archetypes of those who may be summoned, in the order of the reserves.
    newcomers: &'a [Arc<Archetype>],
}

impl<'a> AiStates<'a> {
    pub fn new(
        archetypes: impl Iterator<Item = (&'a Arc<Archetype>, Picks)>,
        newcomers: &'a [Arc<Archetype>],
    ) -> AiStates<'a> {
        let mut total = 0;
        let state = |(archetype, picks): (&'a Arc<Archetype>, Picks)| {
            let first = total;
            total += archetype.size();
            AiState { archetype, decisions: 0, picks, commitment: None, first }
        };
        let states = archetypes.map(state).collect();
        AiStates { states, histories: vec![History::default(); total], newcomers }
    }

    /// Gives a combatant another archetype, with nothing remembered.
    pub fn change(&mut self, who: CombatantId, archetype: &'a Arc<Archetype>) {
        let state = &mut self.states[who.index()];
        (state.archetype, state.commitment, state.first) = (archetype, None, self.histories.len());
        self.histories.resize(state.first + archetype.size(), History::default());
    }

    pub fn archetype_of(&self, who: CombatantId) -> &'a Arc<Archetype> {
        self.states[who.index()].archetype
    }

    /// A seed that is new at each decision, and tells nothing of the fight's own dice.
    pub fn decision_seed(&self, fight: &Fight<'_>) -> u64 {
        let me = fight.actor().id;
        fight.tie_seed(me, !self.states[me.index()].decisions)
    }

    /// Gives every picker other draws from now on.
    pub fn reseed(&mut self, fight_seed: FightSeed) {
        self.states.iter_mut().for_each(|state| state.picks.reseed(fight_seed));
    }

    /// What they would be once the actor had taken a `choice` of the action at the end of `path`.
    pub(super) fn after(
        &self,
        fight: &Fight<'_>,
        path: &[usize],
        verb: Verb,
        choice: &Choice,
    ) -> AiStates<'a> {
        let mut states = self.clone();
        let (state, histories) = states.get_mut(fight.actor().id);
        state.decisions += 1;
        state.commit(fight, path, verb, choice);
        path.iter().for_each(|&id| histories[id].note(fight.round()));
        states
    }

    pub(super) fn get_mut(&mut self, who: CombatantId) -> (&mut AiState<'a>, &mut [History]) {
        let state = &mut self.states[who.index()];
        let histories = &mut self.histories[state.first..][..state.archetype.size()];
        (state, histories)
    }
}

impl Reactions for AiStates<'_> {
    fn joins(&mut self, who: CombatantId, parent: CombatantId, newcomer: Option<usize>) {
        let parent = &self.states[parent.index()];
        let archetype = newcomer.map_or(parent.archetype, |place| &self.newcomers[place]);
        let picks = parent.picks.for_newcomer(who.0.into());
        self.states.push(AiState { archetype, decisions: 0, picks, commitment: None, first: 0 });
        self.change(who, archetype);
    }

    fn reacts(
        &mut self,
        fight: &Fight<'_>,
        who: CombatantId,
        reaction: Reaction,
        other: CombatantId,
    ) -> bool {
        let archetype = self.states[who.index()].archetype;
        let (target, own) = (Some(&fight[other]), &archetype.custom_inputs);
        let reader = InputReader { target, own, ..InputReader::of(fight, who) };
        match &archetype.reactions[reaction] {
            Some(score) => score.value(&|input| reader.read(input)) > 0.0,
            None => reaction.is_usual(),
        }
    }
}
