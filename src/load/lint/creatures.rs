//! Mistakes in the pairing of a creature with an archetype.

use indexmap::IndexSet;

use super::scores::can_score;
use super::{Findings, Mistake, PlayedCreature};
use crate::combat::{Combatant, Strike};
use crate::rules::{Affects, Creature, Form, Power, Ruleset, Tag, Weapon, WeaponKind};
use crate::tactics::{Action, Archetype, Input, Task, Verb};

/// No more than this many names are listed.
const MOST_NAMED: usize = 5;

pub(super) fn check(rules: &Ruleset, role: &PlayedCreature<'_>, findings: &mut Findings) {
    let tasks: Vec<&Task> = role.archetypes.iter().flat_map(|one| live_tasks(one)).collect();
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

fn unused_powers(role: &PlayedCreature<'_>, tasks: &[&Task], findings: &mut Findings) {
    let (creature, archetype) = (&role.creature.name, &role.archetypes[0].name);
    let is_wasted = |power: &&Power| {
        let is_spell_or_item = power.form == Form::Spell || power.form.is_item();
        is_spell_or_item && power.is_active() && !is_used(power, tasks)
    };
    let meant_for = |power: &Power| {
        let uses = |action: &&Action| action.task().is_some_and(|task| is_used(power, &[task]));
        role.archetypes.iter().find_map(|one| Some((one, one.actions.actions.iter().find(uses)?)))
    };
    let wasted = role.creature.powers.iter().filter(is_wasted);
    if let Some((archetype, action)) = wasted.clone().find_map(meant_for) {
        let shares =
            |power: &&Power| meant_for(power).is_some_and(|(_, other)| std::ptr::eq(other, action));
        let names = listed(wasted.clone().filter(shares).map(|power| power.name.as_str()));
        let message = format!(
            "`{creature}` has {names}, which `{}` in `{}` would use, but that action is never chosen",
            action.name, archetype.name
        );
        let help = "it, and each group that holds it, needs a score above 0 and a `requires` that can hold";
        findings.add(Mistake::PowersNeverChosen, role.origin, message, help);
    }
    let unused = wasted.filter(|power| meant_for(power).is_none());
    if unused.clone().next().is_some() {
        let verbs = listed(unused.clone().map(|power| Verb::for_form(power.form).into()));
        let names = listed(unused.map(|power| power.name.as_str()));
        let message = format!("`{creature}` has {names}, which no action of `{archetype}` uses");
        let help =
            format!("the archetype needs {verbs}, with a `using` and `except` that allow it");
        findings.add(Mistake::UnusedPowers, role.origin, message, help);
    }
}

fn out_of_range(
    me: &Combatant<'_>,
    role: &PlayedCreature<'_>,
    tasks: &[&Task],
    findings: &mut Findings,
) {
    let (creature, archetype) = (role.creature, &role.archetypes[0].name);
    let ranges = Strike::all(creature).flat_map(|strike| {
        let tags = &creature.weapon(strike.weapon).tags;
        let way = if strike.ranged { Tag::RANGED } else { Tag::MELEE };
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
    let closes = [Verb::Approach, Verb::Run, Verb::Move];
    let is_armed =
        |one: &&Weapon| !matches!(one.kind, WeaponKind::Unarmed | WeaponKind::ShieldBash);

    let name = &creature.name;
    let (message, help) = match (farthest, creature.weapons.iter().find(is_armed)) {
        (Some(range), _) if me.stride() > 0 && falls_short(range) && !does(&closes) => {
            let written = role.archetypes.iter().flat_map(|archetype| &archetype.actions.actions);
            let tries = written.filter_map(Action::task).any(|task| closes.contains(&task.verb));
            let help = if tries {
                "the actions that would close with a foe are never chosen: give one a `base`, and a `requires` that can hold"
            } else {
                "no action closes with a foe who is more than a move away: add `approach: {base: 1}`"
            };
            (format!("`{archetype}` can never bring the attacks of `{name}` into range"), help)
        }
        (None, Some(weapon)) if does(&[Verb::Attack, Verb::Charge]) => {
            let help = "`using` and `except` leave none of this creature's weapons to the attacks that can be chosen";
            let weapon = &weapon.name;
            (format!("`{archetype}` can never bring the `{weapon}` of `{name}` into play"), help)
        }
        _ => return,
    };
    findings.add(Mistake::OutOfRange, role.origin, message, help);
}

/// How many squares away a power can harm a foe, if it is one to choose for that.
pub(super) fn harm_range(user: &Creature, power: &Power) -> Option<i32> {
    use Affects::{
        Aura, Burst, Cone, Cylinder, Gaze, HalfCircle, Line, Ray, Spread, Target, Touch, User,
    };
    match power.affects {
        _ if !(power.is_active() && power.harms) => None,
        User => None,
        Touch => Some(user.reach),
        Ray | Target | Affects::Wall(_) | Affects::Place => Some(power.range),
        Affects::Trample(_) => Some(user.reach),
        Burst(size) | Spread(size) | Cylinder(size) => Some(power.range.saturating_add(size)),
        Cone(size) | HalfCircle(size) | Line(size) | Aura(size) | Gaze(size) => Some(size),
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
