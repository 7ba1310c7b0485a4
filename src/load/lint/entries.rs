//! Mistakes in where and when a scenario's combatants arrive, and in its triggers.

use super::gates::{is_constant, may_hold};
use super::reachability::start;
use super::units::expression_problem;
use super::{Findings, Mistake};
use crate::encounter::{Member, Scenario};
use crate::load::layers::Kind;
use crate::load::library::Library;
use crate::load::text::canonical;
use crate::load::yaml::Node;
use crate::tactics::Input;
use crate::utility::{Bounds, Expression};

pub(super) fn check(library: &Library, scenario: &Scenario, findings: &mut Findings) {
    for member in &scenario.members {
        let key = |key| library.entry(member)?.get(key);
        if let Some(at) = key("at") {
            squeezed(scenario, member, at, findings);
        }
        idle_params(library, scenario, member, findings);
        if let Some(arrives) = key("arrives") {
            never_arrives(scenario, member, arrives, findings);
        }
    }
    let nodes = library.source.scenario.items_at("triggers");
    for (trigger, node) in scenario.triggers.iter().zip(nodes) {
        if let Some((what, help)) = expression_problem(&trigger.when) {
            let at = node.get("when").unwrap_or(node).origin;
            findings.add(Mistake::WrongUnit, at, format!("`{}` {what}", trigger.name), help);
        }
    }
}

/// One who fills a passage is meant to. One whom a corner or a pillar squeezes may well not be.
fn squeezed(scenario: &Scenario, member: &Member, at: &Node, findings: &mut Findings) {
    let (map, creature) = (&scenario.map, &member.creature);
    let gait = creature.gait();
    let Some(space) = map.space(gait, member.at) else { return };
    if start(member).squares().any(|square| !space.contains(square) && !map.is_wall(square)) {
        let message = format!("{} starts squeezed, since a wall is in its space", member.name);
        let help = format!("it fills {0} by {0} squares, and `at` is the top left one", gait.span);
        findings.add(Mistake::Squeezed, at.origin, message, help);
    }
}

fn never_arrives(scenario: &Scenario, member: &Member, node: &Node, findings: &mut Findings) {
    let Some(when) = member.arrives.as_ref().filter(|when| !is_constant(when)) else { return };
    let (why, help) = if !may_hold(when, &[rounds_up_to(scenario.max_rounds)]) {
        let why = format!("this never holds in {} rounds", scenario.max_rounds);
        (why, "change it, or `max_rounds`")
    } else if scenario.sides.len() == 2 && is_too_late(scenario, member, when) {
        let help =
            "a side is beaten once all of it that is on the map is, whoever is yet to arrive";
        ("the fight is over before this holds".into(), help)
    } else {
        return;
    };
    let message = format!("{} never arrives: {why}", member.name);
    findings.add(Mistake::NeverArrives, node.origin, message, help);
}

fn rounds_up_to(last: i32) -> (Input, Bounds) {
    (Input::ROUND, Bounds { least: 0.0, most: last.into() })
}

/// Whether its side has nobody in the first round, or it waits until its side has nobody left.
fn is_too_late(scenario: &Scenario, member: &Member, when: &Expression<Input>) -> bool {
    let side = scenario.members.iter().filter(|other| other.side == member.side);
    let mut arrivals = side.map(|other| other.arrives.as_ref());
    if arrivals.clone().any(|when| when.is_none()) {
        let some = Bounds { least: 1.0, ..Bounds::ANY };
        let allies = Input::named("allies.standing", &scenario.rules).map(|input| (input, some));
        !may_hold(when, allies.as_slice())
    } else {
        !arrivals.any(|when| when.is_some_and(|when| may_hold(when, &[rounds_up_to(1)])))
    }
}

/// Finds the `params` of an entry that neither its archetype has, nor any that a trigger gives it.
fn idle_params(library: &Library, scenario: &Scenario, member: &Member, findings: &mut Findings) {
    let changes = scenario.triggers.iter().flat_map(|trigger| &trigger.archetypes);
    let later = changes
        .filter(|(who, _)| scenario.member(*who).name == member.name)
        .map(|(_, later)| later);
    let written = later
        .chain([&member.archetype])
        .filter_map(|one| library.source.lookup(Kind::Archetypes, &one.name).ok());
    let known = written.flat_map(|one| one.entries_at("params")).map(|(name, _)| canonical(name));
    let own =
        library.params_of(member).and_then(|params| params.entries().ok()).into_iter().flatten();
    for (name, node) in own.filter(|(name, _)| known.clone().all(|one| one != canonical(name))) {
        let message = format!(
            "{} plays `{}`, which has no parameter `{name}`",
            member.name, member.archetype.name
        );
        let help = "give it an `archetype` that has, or remove the parameter";
        findings.add(Mistake::NoEffect, node.key, message, help);
    }
}
