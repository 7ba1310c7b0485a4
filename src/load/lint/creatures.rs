//! Mistakes in the pairing of a creature with an archetype.

use indexmap::IndexSet;

use super::scores::can_score;
use super::{Findings, Mistake, Role};
use crate::combat::{Combatant, Strike};
use crate::rules::{Affects, Creature, Form, Power, Ruleset, Tag, WeaponKind};
use crate::tactics::{Action, Archetype, Input, Task, Verb};

/// No more than this many names are listed.
const MOST_NAMED: usize = 5;

pub(super) fn check(rules: &Ruleset, role: &Role<'_>, findings: &mut Findings) {
    let tasks: Vec<&Task> =
        role.archetypes.iter().flat_map(|archetype| live_tasks(archetype)).collect();
    // One that is given nothing to do is meant to stand by.
    if tasks.iter().any(|task| task.verb != Verb::EndTurn) {
        unused_powers(role, &tasks, findings);
        out_of_range(&Combatant::at_rest(rules, role.creature), role, &tasks, findings);
    }
}

/// The tasks that some decision could choose.
fn live_tasks(archetype: &Archetype) -> impl Iterator<Item = &Task> {
    let tree = &archetype.actions;
    let is_live = |&id: &usize| {
        let action = &tree.actions[id];
        can_score(action) && action.gate().is_none_or(|gate| gate.bounds(&Input::bounds).may_hold())
    };
    let live =
        tree.actions.iter().filter(move |action| tree.lineage(action.id).iter().all(is_live));
    live.filter_map(Action::task)
}

fn is_used(power: &Power, tasks: &[&Task]) -> bool {
    let verb = Verb::for_form(power.form);
    tasks.iter().any(|task| task.verb == verb && task.admits(|tag| power.tags.contains(&tag)))
}

fn unused_powers(role: &Role<'_>, tasks: &[&Task], findings: &mut Findings) {
    let is_wasted = |power: &&Power| {
        (power.form == Form::Spell || power.form.is_item())
            && power.is_active()
            && !is_used(power, tasks)
    };
    let written = role.archetypes.iter().flat_map(|archetype| {
        archetype.actions.actions.iter().map(move |action| (archetype, action))
    });
    let meant_for = |power: &Power| {
        written
            .clone()
            .find(|(_, action)| action.task().is_some_and(|task| is_used(power, &[task])))
    };
    let wasted = role.creature.powers.iter().filter(is_wasted);
    if let Some((archetype, action)) = wasted.clone().find_map(meant_for) {
        let shares =
            |power: &&Power| meant_for(power).is_some_and(|(_, other)| std::ptr::eq(other, action));
        let names = listed(wasted.clone().filter(shares).map(|power| power.name.as_str()));
        findings.add(
            Mistake::StrandedPowers,
            role.origin,
            format!(
                "`{}` has {names}, which `{}` in `{}` would use, but that action is never chosen",
                role.creature.name, action.name, archetype.name
            ),
            "it, and each group that holds it, needs a score above 0 and a `requires` that can hold",
        );
    }
    let unused = wasted.filter(|power| meant_for(power).is_none());
    let verbs: IndexSet<&str> =
        unused.clone().map(|power| Verb::for_form(power.form).into()).collect();
    if !verbs.is_empty() {
        let names = listed(unused.map(|power| power.name.as_str()));
        findings.add(
            Mistake::UnusedPowers,
            role.origin,
            format!(
                "`{}` has {names}, which no action of `{}` uses",
                role.creature.name, role.archetypes[0].name
            ),
            format!(
                "the archetype needs {}, with a `using` and `except` that allow it",
                listed(verbs.into_iter())
            ),
        );
    }
}

fn out_of_range(me: &Combatant<'_>, role: &Role<'_>, tasks: &[&Task], findings: &mut Findings) {
    let (creature, archetype) = (role.creature, &role.archetypes[0].name);
    let ranges = Strike::all(creature).flat_map(|strike| {
        let (tags, way) = (
            &creature.weapon(strike.weapon).tags,
            if strike.ranged { Tag::RANGED } else { Tag::MELEE },
        );
        let admitting =
            tasks.iter().filter(move |task| task.admits(|tag| tag == way || tags.contains(&tag)));
        admitting.filter_map(move |task| match task.verb {
            Verb::Attack => Some(me.range(strike)),
            Verb::Charge if !strike.ranged => Some(me.stride() + me.range(strike)),
            _ => None,
        })
    });
    let powers = creature.powers.iter().filter(|power| is_used(power, tasks));
    let farthest = ranges.chain(powers.filter_map(|power| harm_range(creature, power))).max();
    let does = |verbs: &[Verb]| tasks.iter().any(|task| verbs.contains(&task.verb));
    let falls_short = |range: i32| match role.gap {
        Some(gap) => gap > me.stride() + range,
        None => range <= 2 * creature.reach.max(1),
    };
    let written = || {
        role.archetypes
            .iter()
            .flat_map(|archetype| &archetype.actions.actions)
            .filter_map(Action::task)
    };
    let closes = [Verb::Approach, Verb::Run, Verb::Move];
    let cure = match written().any(|task| closes.contains(&task.verb)) {
        true => {
            "the actions that would close with a foe are never chosen: give one a `base`, and a `requires` that can hold"
        }
        false => {
            "no action closes with a foe who is more than a move away: add `approach: {base: 1}`"
        }
    };
    let mut weapons = creature
        .weapons
        .iter()
        .filter(|weapon| !matches!(weapon.kind, WeaponKind::Unarmed | WeaponKind::ShieldBash));

    match (farthest, weapons.next()) {
        (Some(range), _) if me.stride() > 0 && falls_short(range) && !does(&closes) => findings.add(
            Mistake::OutOfRange,
            role.origin,
            format!("`{archetype}` can never bring the attacks of `{}` into range", creature.name),
            cure,
        ),
        (None, Some(weapon)) if does(&[Verb::Attack, Verb::Charge]) => findings.add(
            Mistake::OutOfRange,
            role.origin,
            format!("`{archetype}` can never bring the `{}` of `{}` into play", weapon.name, creature.name),
            "`using` and `except` leave none of this creature's weapons to the attacks that can be chosen",
        ),
        _ => {}
    }
}

/// How many squares away a power can harm a foe, if it is one to choose for that.
pub(super) fn harm_range(user: &Creature, power: &Power) -> Option<i32> {
    let harms = power.is_active() && power.harms;
    match power.affects {
        _ if !harms => None,
        Affects::User => None,
        Affects::Touch => Some(user.reach),
        Affects::Ray | Affects::Target => Some(power.range),
        Affects::Burst(size) | Affects::Spread(size) | Affects::Cylinder(size) => {
            Some(power.range.saturating_add(size))
        }
        Affects::Cone(size) | Affects::Line(size) | Affects::Aura(size) | Affects::Gaze(size) => {
            Some(size)
        }
    }
}

fn listed<'n>(names: impl Iterator<Item = &'n str>) -> String {
    let names: IndexSet<&str> = names.collect();
    let mut parts: Vec<_> = names.iter().take(MOST_NAMED).map(|name| format!("`{name}`")).collect();
    if names.len() > MOST_NAMED {
        parts.push(format!("{} more", names.len() - MOST_NAMED));
    }
    match parts.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => parts.concat(),
    }
}
