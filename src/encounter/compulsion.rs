//! Plays the turn of one who is not its own master, whatever its script or archetype would have it do.

use super::Order;
use crate::combat::{Combatant, CombatantId, Command, Fight, Pace, ReachableSquares, Style};
use crate::rules::{Ability, Switch};
use crate::tactics::Plan;

/// What the actor is made to do next, if anything compels it. Fear comes first.
#[inline]
pub fn compelled_plan(fight: &Fight<'_>) -> Option<Plan> {
    let compulsions = Switch::Lured | Switch::AttacksSource | Switch::AttacksNearest;
    if fight.actor().stats.switches.is_disjoint(compulsions) { None } else { next_plan(fight) }
}

#[cold]
fn next_plan(fight: &Fight<'_>) -> Option<Plan> {
    let me = fight.actor();
    if fight.must_flee() || !fight.turn_continues() {
        return None;
    }
    let is_other = |one: &&Combatant<'_>| {
        one.is_standing() && one.id != me.id && !one.has(Switch::Untouchable)
    };
    let source = |switch| me.source_of_switch(switch).map(|id| &fight[id]).filter(is_other);
    let others = fight.present().filter(is_other).filter(|one| !one.is_hidden || !one.opposes(me));
    let is_prey = |one: &&Combatant<'_>| {
        !me.has(Switch::IgnoresUnliving) || one.stats.abilities[Ability::Con].is_some()
    };
    let nearest = others.filter(is_prey).min_by_key(|one| {
        (fight.distance_to_go(me, me.space, one), fight.tie_seed(me.id, one.id.0.into()))
    });
    let victim =
        source(Switch::AttacksSource).or(nearest.filter(|_| me.has(Switch::AttacksNearest)));
    let plan = match (victim, source(Switch::Lured)) {
        (Some(victim), _) => attack(fight, victim.id).or_else(|| close_in(fight, victim)),
        (None, Some(lure)) => close_in(fight, lure),
        (None, None) if me.has(Switch::Lured) => return None,
        (None, None) => None,
    };
    Some(plan.unwrap_or(vec![Command::EndTurn]))
}

fn attack(fight: &Fight<'_>, target: CombatantId) -> Option<Plan> {
    let (using, style) = (None, Style::Plain);
    let orders = [
        Order::Attack { target, using, full: true, style },
        Order::Attack { target, using, full: false, style },
        Order::Charge { target, using, rush: false, style },
    ];
    orders
        .iter()
        .filter_map(|order| order.plan(fight).ok())
        .find(|plan| fight.check(&plan[0]).is_ok())
}

/// One move by the shortest way, after getting up.
fn close_in(fight: &Fight<'_>, goal: &Combatant<'_>) -> Option<Plan> {
    let (me, mut reach) = (fight.actor(), ReachableSquares::default());
    // A swarm hurts only those whose squares it shares.
    let distances = fight.routes(me, goal.space, i32::from(!me.has(Switch::Swarm)));
    reach.survey(fight, fight.squares_left(me.stride())[0], false, fight.tie_seed(me.id, 0));
    let mut best = ((distances.from(me.at), 0), None);
    reach.each_arrival(fight.map.bounds(), |arrival| {
        let rank = (distances.from(arrival.at), arrival.cost);
        best = if rank < best.0 { (rank, Some(arrival)) } else { best };
    });
    let walk = best.1.map(|arrival| Command::Move {
        path: reach.path(arrival),
        pace: Pace::Walk,
        drawing: None,
    });
    [Command::StandUp]
        .into_iter()
        .chain(walk)
        .find(|command| fight.check(command).is_ok())
        .map(|command| vec![command])
}
