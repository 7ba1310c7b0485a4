//! Counts chosen actions by name, with no name looked up during a fight.

use indexmap::{IndexMap, IndexSet};
use serde::{Deserialize, Serialize};

use super::workers::add_each;
use crate::encounter::{Scenario, word};
use crate::tactics::{Archetype, Chosen, Verb};

/// What fear or look-ahead makes a creature do, whether or not it has an action for it.
const COMPELLED: [Verb; 4] = [Verb::Flee, Verb::StandUp, Verb::Move, Verb::Withdraw];

/// All the actions that some combatants may come to have.
#[derive(Debug)]
pub struct ActionNames<'s> {
    names: IndexSet<String>,
    /// Each archetype, with the place among the names of each of its actions.
    places: Vec<(&'s Archetype, Vec<usize>)>,
}

/// How often each action of an [`ActionNames`] was chosen.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Choices {
    names: Vec<String>,
    /// By name, and then by what is [`COMPELLED`].
    counts: Vec<u64>,
}

impl<'s> ActionNames<'s> {
    /// The actions of these members, by their numbers, and of whatever triggers make of them.
    pub fn of(members: impl IntoIterator<Item = (&'s Scenario, usize)>) -> ActionNames<'s> {
        let mut action_names = ActionNames { names: IndexSet::new(), places: Vec::new() };
        for (scenario, index) in members {
            action_names.learn(&scenario.members[index].archetype);
            let changes = scenario.triggers.iter().flat_map(|trigger| &trigger.archetypes);
            let own = changes.filter(|(who, _)| who.index() == index);
            own.for_each(|(_, archetype)| action_names.learn(archetype));
        }
        action_names
    }

    fn learn(&mut self, archetype: &'s Archetype) {
        if self.places_in(archetype).is_some() {
            return;
        }
        let tree = &archetype.actions;
        let mut places = vec![0; tree.actions.len()];
        for action in tree.actions.iter().filter(|action| action.task().is_some()) {
            // One that shares its name is told apart by its groups.
            let namesakes = tree.actions.iter().filter(|other| other.name == action.name).count();
            let lineage =
                if namesakes > 1 { tree.lineage(action.id).to_vec() } else { vec![action.id] };
            let name: Vec<_> = lineage.iter().map(|&id| tree.actions[id].name.as_str()).collect();
            places[action.id] = self.names.insert_full(name.join(".")).0;
        }
        self.places.push((archetype, places));
    }

    fn places_in(&self, archetype: &Archetype) -> Option<&[usize]> {
        let known = self.places.iter().find(|(known, _)| std::ptr::eq(*known, archetype));
        known.map(|(_, places)| &places[..])
    }

    pub fn no_choices(&self) -> Choices {
        let counts = vec![0; self.names.len() + COMPELLED.len()];
        Choices { names: self.names.iter().cloned().collect(), counts }
    }

    /// To end a turn for want of anything better is no choice.
    pub fn count(&self, chosen: Chosen<'_>, choices: &mut Choices) {
        let compelled = || COMPELLED.iter().position(|&verb| verb == chosen.verb);
        let place = match chosen.action {
            Some(id) => self.places_in(chosen.archetype).map(|places| places[id]),
            None => compelled().map(|index| self.names.len() + index),
        };
        place.into_iter().for_each(|place| choices.counts[place] += 1);
    }
}

impl Choices {
    pub(super) fn merge(&mut self, other: &Choices) {
        add_each(&mut self.counts, &other.counts);
    }

    /// Every action with its count, in the order written.
    pub fn by_name(&self) -> IndexMap<&str, u64> {
        let mut counts = IndexMap::new();
        let written = self.names.iter().map(|name| (name.as_str(), name != word(Verb::EndTurn)));
        let names = written.chain(COMPELLED.map(|verb| (word(verb), false)));
        for ((name, is_always_listed), &count) in names.zip(&self.counts) {
            if is_always_listed || count > 0 {
                *counts.entry(name).or_default() += count;
            }
        }
        counts
    }
}
