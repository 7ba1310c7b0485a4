//! Making attacks of opportunity.

use super::numbers::Attempt;
use crate::combat::commands::{CombatantId, Strike};
use crate::combat::state::{Provocation, Reaction, Referee};
use crate::rules::{Switch, WeaponSlot};

impl Referee<'_, '_> {
    /// Lets every enemy that can take its attack of opportunity. Says whether `who` can carry on.
    pub(in crate::combat) fn survives_provoking(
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
            let enemy = self.order[place];
            if admitted(enemy)
                && let Some(weapon) = self.seize_opportunity(enemy, who, cause)
            {
                damage += self.attack_of_opportunity(enemy, weapon, who, cause);
            }
        }
        damage
    }

    /// Lets each opportunist strike at one whom another has just wounded in melee, once a round.
    pub(super) fn follow_a_wound(&mut self, attacker: CombatantId, target: CombatantId) {
        for who in self.ids() {
            if self[who].has(Switch::Opportunist)
                && who != attacker
                && !self[who].has_been_an_opportunist
                && let Some(weapon) = self.seize_opportunity(who, target, Provocation::Reeling)
            {
                self.get_mut(who).has_been_an_opportunist = true;
                self.attack_of_opportunity(who, weapon, target, Provocation::Reeling);
            }
        }
    }

    /// Uses up `enemy`'s attack of opportunity on `who`, if it has one and wants it.
    pub(in crate::combat) fn seize_opportunity(
        &mut self,
        enemy: CombatantId,
        who: CombatantId,
        cause: Provocation,
    ) -> Option<WeaponSlot> {
        if !self[enemy].opposes(&self[who])
            || !self[who].standing
            || !self.rules.constants.opportunities.admit(cause == Provocation::Moving)
        {
            return None;
        }
        let weapon = self.opportunity(&self[enemy], &self[who], self[who].space)?;
        if cause == Provocation::Moving && who == self.turn.actor {
            if self.turn.passed.contains(&enemy) || self[who].has(Switch::MovesSafely) {
                return None;
            }
            self.turn.passed.push(enemy);
        }
        self.reacts(enemy, Reaction::AttackOfOpportunity, who).then(|| {
            self.get_mut(enemy).opportunities_taken += 1;
            weapon
        })
    }

    pub(in crate::combat) fn attack_of_opportunity(
        &mut self,
        enemy: CombatantId,
        weapon: WeaponSlot,
        target: CombatantId,
        cause: Provocation,
    ) -> i32 {
        self.note_fighting(enemy);
        let using = self[enemy].instrument(Strike::melee(weapon));
        if !self.begins_attack(enemy, target, using) || !self[target].is_present() {
            return 0;
        }
        let (hp, nonlethal) =
            (self[target].hp + self[target].temporary_hp(), self[target].nonlethal);
        let hit = if weapon == self[enemy].creature.unarmed() && self[enemy].holds_charge() {
            self.discharge(enemy, target, Some(cause), false)
        } else {
            let swing = self[enemy].swing(Strike::melee(weapon));
            let attempt = Attempt::new(&self[enemy], swing, target);
            let mut hit = false;
            for _ in 0..self[enemy].swings_in_an_opportunity(weapon) {
                hit |= self[target].is_present()
                    && self[enemy].can_act()
                    && self.swing_at(Attempt { opportunity: Some(cause), ..attempt });
            }
            if !self[target].standing {
                self.cleave_out_of_turn(enemy, swing);
            }
            hit
        };
        self.end_attack(enemy, target);
        self.turn.interrupted |= hit;
        let victim = &self[target];
        (hp - victim.hp - victim.temporary_hp() + victim.nonlethal - nonlethal).max(0)
    }
}
