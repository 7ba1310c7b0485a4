//! Making attacks of opportunity.

use super::numbers::Attempt;
use crate::combat::commands::{CombatantId, Strike};
use crate::combat::state::{Provocation, Reaction, Referee};
use crate::rules::{Trigger, WeaponSlot};

impl Referee<'_, '_> {
    /// Lets every enemy that can take its attack of opportunity. Says whether `who` can carry on.
    pub(in crate::combat) fn dares(&mut self, who: CombatantId, cause: Provocation) -> bool {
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
            let guard = self.order[place];
            if admitted(guard)
                && let Some(weapon) = self.seize_opportunity(guard, who, cause)
            {
                damage += self.attack_of_opportunity(guard, weapon, who, cause);
            }
        }
        damage
    }

    /// Uses up `guard`'s attack of opportunity on `who`, if it has one and wants it.
    pub(in crate::combat) fn seize_opportunity(
        &mut self,
        guard: CombatantId,
        who: CombatantId,
        cause: Provocation,
    ) -> Option<WeaponSlot> {
        if !self[guard].opposes(&self[who]) || !self[who].standing {
            return None;
        }
        let weapon = self.opportunity(&self[guard], &self[who], self[who].space)?;
        if cause == Provocation::Moving && who == self.turn.actor {
            if self.turn.passed.contains(&guard) {
                return None;
            }
            self.turn.passed.push(guard);
        }
        self.reacts(guard, Reaction::AttackOfOpportunity, who).then(|| {
            self.get_mut(guard).opportunities_taken += 1;
            weapon
        })
    }

    pub(in crate::combat) fn attack_of_opportunity(
        &mut self,
        guard: CombatantId,
        weapon: WeaponSlot,
        target: CombatantId,
        cause: Provocation,
    ) -> i32 {
        self.note_fighting(guard);
        self.set_off(guard, Trigger::Attack, target);
        if !self[target].is_present() {
            return 0;
        }
        let (hp, nonlethal) =
            (self[target].hp + self[target].temporary_hp(), self[target].nonlethal);
        let hit = if weapon == self[guard].creature.unarmed() && self[guard].holds_charge() {
            self.discharge(guard, target, Some(cause), false)
        } else {
            let swing = self[guard].swing(Strike::melee(weapon));
            let attempt = Attempt::new(&self[guard], swing, target);
            let hit = self.swing_at(Attempt { opportunity: Some(cause), ..attempt });
            if !self[target].standing {
                self.cleave_out_of_turn(guard, swing);
            }
            hit
        };
        self.turn.interrupted |= hit;
        let victim = &self[target];
        (hp - victim.hp - victim.temporary_hp() + victim.nonlethal - nonlethal).max(0)
    }
}
