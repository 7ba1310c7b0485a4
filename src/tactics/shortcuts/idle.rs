//! Quick tests that show a verb to have no option, so that none is looked for.

use crate::combat::{Combatant, Fight};
use crate::rules::{ConditionId, Effort, Switch};
use crate::tactics::archetype::Verb;

/// Whether a glance shows that a verb has no option. Most of an archetype's have none at any time.
#[inline(always)]
pub fn is_idle(fight: &Fight<'_>, verb: Verb) -> bool {
    let (me, budget) = (fight.actor(), fight.budget());
    let spent = |effort| budget.spend(effort).is_err();
    match verb {
        Verb::Attack => {
            spent(Effort::Standard)
                && fight.swings_left().next().is_none()
                && me.needs_no_readying()
        }
        Verb::Charge | Verb::BullRush | Verb::TotalDefense | Verb::AidAnother | Verb::Stabilize => {
            spent(Effort::Standard)
        }
        Verb::CoupDeGrace => {
            spent(Effort::FullRound) || !fight.combatants().iter().any(|one| is_at_mercy(one, me))
        }
        Verb::Run => !budget.is_whole(),
        Verb::Trip | Verb::Grapple | Verb::Disarm => spent(fight.maneuver_effort()),
        Verb::Cast | Verb::UseItem | Verb::UseSpecial => me.creature.powers.is_empty(),
        Verb::StandUp => !me.is(ConditionId::PRONE),
        Verb::Escape => me.grapplers.is_empty() && me.active_effects.is_empty(),
        Verb::PickUp => me.creature.weapons().all(|(slot, _)| me.dropped_at(slot).is_none()),
        Verb::Approach => budget.actions() == 0,
        Verb::Move | Verb::Withdraw | Verb::Flee | Verb::EndTurn => false,
    }
}

pub fn is_at_mercy(one: &Combatant<'_>, me: &Combatant<'_>) -> bool {
    one.has(Switch::Helpless) && one.is_present() && one.opposes(me) && !one.has(Switch::Beaten)
}
