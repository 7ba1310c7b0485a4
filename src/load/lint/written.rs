//! Compiled archetypes beside the nodes that they were read from, which give a warning its place.

use std::collections::HashSet;

use super::PlayedCreature;
use crate::load::layers::Kind;
use crate::load::library::Library;
use crate::load::yaml::Node;
use crate::tactics::{Action, Archetype};

pub(super) struct Written<'w> {
    pub archetype: &'w Archetype,
    pub node: &'w Node,
    /// Its `actions`, with those of its creature.
    pub actions: Node,
    /// The creature whose own `actions` or `params` it has, if any.
    pub creature: Option<&'w str>,
    pub has_own_actions: bool,
}

/// Every archetype as it is defined, and then as each creature among the `roles` changes it.
pub(super) fn all<'w>(library: &'w Library, roles: &'w [PlayedCreature<'w>]) -> Vec<Written<'w>> {
    let definitions = &library.source.definitions;
    let shared =
        definitions[Kind::Archetypes].keys().flat_map(|name| library.archetype_called(name));
    let played = roles.iter().flat_map(|role| {
        role.archetypes.iter().map(|archetype| (archetype, Some(role.creature.name.as_str())))
    });
    let (mut seen, mut written) = (HashSet::new(), Vec::new());
    for (archetype, creature) in shared.map(|archetype| (archetype, None)).chain(played) {
        let own = |key| definitions[Kind::Creatures].get(creature?)?.get(key);
        let creature = creature.filter(|_| own("actions").or(own("params")).is_some());
        let Some(node) = definitions[Kind::Archetypes].get(&archetype.name) else { continue };
        if seen.insert((&archetype.name, creature)) {
            let empty = Node::empty_map(node.origin);
            let actions = node.get("actions").unwrap_or(&empty).merged(own("actions"));
            let has_own_actions = own("actions").is_some();
            written.push(Written { archetype, node, actions, creature, has_own_actions });
        }
    }
    written
}

impl Written<'_> {
    /// Each action and group that is written, with its node.
    pub fn each_action(&self) -> Vec<(&Action, &Node)> {
        let tree = &self.archetype.actions;
        let (mut found, mut lists) = (Vec::new(), vec![(&tree.top[..], &self.actions)]);
        while let Some((ids, list)) = lists.pop() {
            for action in ids.iter().map(|&id| &tree.actions[id]) {
                let Some(node) = list.get(&action.name) else { continue };
                found.push((action, node));
                lists.extend(node.get("actions").map(|children| (action.children(), children)));
            }
        }
        found
    }

    /// What a warning calls one of its parts.
    pub fn title(&self, part: &str) -> String {
        match self.creature {
            Some(creature) => format!("`{part}` in the `{}` of `{creature}`", self.archetype.name),
            None => format!("`{part}` in `{}`", self.archetype.name),
        }
    }
}
