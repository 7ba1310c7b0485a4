//! Making attacks of opportunity.

use super::numbers::Attempt;
use crate::combat::commands::{CombatantId, Strike};
use crate::combat::state::{Provocation, Reaction, Referee};
use crate::rules::{Trigger, WeaponSlot};

impl Referee<'_, '_> {
    /// Lets every enemy that can take its attack of opportunity. Says whether `who` can carry on.
    pub(in crate::combat) fn wants_opportunity(
        &mut self,
        who: CombatantId,
        cause: Provocation,
    ) -> bool {
        self.provoke(who, cause, |_| true);
        self[who].can_act()
    }

    /// Lets those enemies that are `admitted` take their attacks of opportunity, in initiative
    /// order. Returns the damage that they did.
    pub(in crate::combat) fn provoke(
        &mut self,
        who: CombatantId,
        cause: Provocation,
        admitted: impl Fn(CombatantId) -> bool,
    ) -> i32 {
        let mut damage = 0;
        for place in 0..self.order.len() {
            let threatener = self.order[place];
            if admitted(threatener)
                && let Some(weapon) = self.seize_opportunity(threatener, who, cause)
            {
                damage += self.attack_of_opportunity(threatener, weapon, who, cause);
            }
        }
        damage
    }

    /// Uses up `threatener`'s attack of opportunity on `who`, if it has one and wants it.
    pub(in crate::combat) fn seize_opportunity(
        &mut self,
        threatener: CombatantId,
        who: CombatantId,
        cause: Provocation,
    ) -> Option<WeaponSlot> {
        if !self[threatener].opposes(&self[who]) || !self[who].standing {
            return None;
        }
        let weapon = self.opportunity(&self[threatener], &self[who], self[who].space)?;
        if cause == Provocation::Moving && who == self.turn.actor {
            if self.turn.passed.contains(&threatener) {
                return None;
            }
            self.turn.passed.push(threatener);
        }
        self.reacts(threatener, Reaction::AttackOfOpportunity, who).then(|| {
            self.get_mut(threatener).opportunities_taken += 1;
            weapon
        })
    }

    pub(in crate::combat) fn attack_of_opportunity(
        &mut self,
        threatener: CombatantId,
        weapon: WeaponSlot,
        target: CombatantId,
        cause: Provocation,
    ) -> i32 {
        self.note_fighting(threatener);
        self.fire_trigger(threatener, Trigger::Attack, target);
        if !self[target].is_present() {
            return 0;
        }
        let (hp, nonlethal) =
            (self[target].hp + self[target].temporary_hp(), self[target].nonlethal);
        let hit =
            if weapon == self[threatener].creature.unarmed() && self[threatener].holds_charge() {
                self.discharge(threatener, target, Some(cause), false)
            } else {
                let swing = self[threatener].swing(Strike::melee(weapon));
                let attempt = Attempt::new(&self[threatener], swing, target);
                let hit = self.swing_at(Attempt { opportunity: Some(cause), ..attempt });
                if !self[target].standing {
                    self.cleave_out_of_turn(threatener, swing);
                }
                hit
            };
        self.turn.interrupted |= hit;
        let victim = &self[target];
        (hp - victim.hp - victim.temporary_hp() + victim.nonlethal - nonlethal).max(0)
    }
}
