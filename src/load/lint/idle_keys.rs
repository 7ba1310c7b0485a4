//! Keys of an archetype that have no effect where they stand.

use super::options::Usable;
use super::written::Written;
use super::{Findings, Mistake, PlayedCreature};
use crate::load::archetypes::unread;
use crate::load::layers::{Kind, Source};
use crate::load::text::canonical;
use crate::tactics::{Action, Archetype};

pub(super) fn check(written: &Written<'_>, findings: &mut Findings) {
    for (action, node) in written.each_action() {
        let title = written.title(&action.name);
        if let Some(key) = node.get("commit").filter(|_| action.commits)
            && !can_last(written.archetype, action)
        {
            let message = format!("`commit` does nothing on {title}, which is over in one step");
            let help = "to make it likely to be chosen again, give it `momentum`";
            findings.add(Mistake::NoEffect, key.key, message, help);
        }
        let Some(task) = action.task().filter(|task| Usable::of(task.verb).is_none()) else {
            continue;
        };
        for (key, tags) in [("using", &task.using), ("except", &task.except)] {
            if let Some(list) = node.get(key).filter(|_| !tags.is_empty()) {
                let verb = <&str>::from(task.verb);
                let message =
                    format!("`{key}` does nothing on {title}, since `{verb}` uses nothing");
                let help =
                    "ask in `requires`, as in `self.wields.ranged` or `target.tagged.undead`";
                findings.add(Mistake::NoEffect, list.key, message, help);
            }
        }
    }
}

/// Whether an action, or any in a group, can start a plan that has a next step.
fn can_last(archetype: &Archetype, action: &Action) -> bool {
    let child_can_last = |&id: &usize| can_last(archetype, &archetype.actions.actions[id]);
    match action.task().map(|task| task.verb) {
        Some(verb) => verb.can_last(),
        None => action.children().iter().any(child_can_last),
    }
}

/// Finds the parameters that nothing reads, and those that a combatant's archetype does not have.
pub(super) fn check_params(source: &Source, roles: &[PlayedCreature<'_>], findings: &mut Findings) {
    for unread in unread(source) {
        findings.add(Mistake::NoEffect, unread.node.key, unread.message(), unread.help());
    }
    let params = |kind, name: &str| {
        source.lookup(kind, name).into_iter().flat_map(|one| one.entries_at("params"))
    };
    // If a scenario gives a creature another archetype, its parameters may be for its usual one.
    for role in roles.iter().filter(|role| role.gap.is_some() && !role.overrides_archetype) {
        let (creature, archetype) = (&role.creature.name, &role.archetypes[0].name);
        let known = role.archetypes.iter().flat_map(|one| params(Kind::Archetypes, &one.name));
        let known: Vec<_> = known.map(|(name, _)| canonical(name)).collect();
        let own = params(Kind::Creatures, creature);
        for (name, node) in own.filter(|(name, _)| !known.contains(&canonical(name))) {
            let message =
                format!("`{creature}` plays `{archetype}`, which has no parameter `{name}`");
            let help = "give it an `archetype` that has, or remove the parameter";
            findings.add(Mistake::NoEffect, node.key, message, help);
        }
    }
}
