//! Keys of an archetype that have no effect where they stand.

use super::options::Means;
use super::written::Written;
use super::{Findings, Mistake, Role};
use crate::load::archetypes::unread;
use crate::load::layers::{Kind, Source};
use crate::load::text::canonical;
use crate::load::yaml::Node;
use crate::tactics::{Action, Archetype, Verb};

pub(super) fn check(written: &Written<'_>, findings: &mut Findings) {
    for (action, node) in written.each_action() {
        let title = || written.title(&action.name);
        if let Some(key) = node.get("commit").filter(|_| action.commits)
            && !can_last(written.archetype, action)
        {
            findings.add(
                Mistake::NoEffect,
                key.key,
                format!("`commit` does nothing on {}, which is over in one step", title()),
                "to make it likely to be chosen again, give it `momentum`",
            );
        }
        let Some(task) = action.task().filter(|task| Means::of(task.verb).is_none()) else {
            continue;
        };
        for (key, tags) in [("using", &task.using), ("except", &task.except)] {
            if let Some(list) = node.get(key).filter(|_| !tags.is_empty()) {
                let verb = <&str>::from(task.verb);
                findings.add(
                    Mistake::NoEffect,
                    list.key,
                    format!("`{key}` does nothing on {}, since `{verb}` uses nothing", title()),
                    "ask in `requires`, as in `self.wields.ranged` or `target.tagged.undead`",
                );
            }
        }
    }
}

/// Whether an action, or any in a group, can start a plan that has a next step.
fn can_last(archetype: &Archetype, action: &Action) -> bool {
    use Verb::{EndTurn, Escape, Move, StandUp, TotalDefense, Withdraw};
    match action.task().map(|task| task.verb) {
        Some(verb) => !matches!(verb, Move | Withdraw | TotalDefense | StandUp | Escape | EndTurn),
        None => {
            action.children().iter().any(|&id| can_last(archetype, &archetype.actions.actions[id]))
        }
    }
}

/// Finds the parameters that nothing reads, and those that a combatant's archetype does not have.
pub(super) fn check_params(source: &Source, roles: &[Role<'_>], findings: &mut Findings) {
    for unread in unread(source) {
        findings.add(Mistake::NoEffect, unread.node.key, unread.message(), unread.help());
    }
    // Where a scenario casts a creature, its parameters may be for its usual archetype.
    for role in roles.iter().filter(|role| role.gap.is_some() && !role.is_cast) {
        let creature = &role.creature.name;
        let archetypes = role
            .archetypes
            .iter()
            .flat_map(|archetype| source.lookup(Kind::Archetypes, &archetype.name));
        let known: Vec<_> =
            archetypes.flat_map(params_of).map(|(name, _)| canonical(name)).collect();
        let own = source.lookup(Kind::Creatures, creature).into_iter().flat_map(params_of);
        for (name, node) in own.filter(|(name, _)| !known.contains(&canonical(name))) {
            findings.add(
                Mistake::NoEffect,
                node.key,
                format!(
                    "`{creature}` plays `{}`, which has no parameter `{name}`",
                    role.archetypes[0].name
                ),
                "give it an `archetype` that has, or remove the parameter",
            );
        }
    }
}

fn params_of(definition: &Node) -> impl Iterator<Item = (&str, &Node)> {
    definition.get("params").into_iter().flat_map(Node::entries).flatten()
}
