//! Total defense, aiding another, and first aid.

use crate::combat::commands::{Budget, CombatantId, Refusal, Strike};
use crate::combat::state::{
    Act, ActiveEffect, BonusContext, Check, Combatant, EffectState, Fight, Provocation, Referee,
    Sum, chance_of, least_die,
};
use crate::grid::Space;
use crate::rules::{BasicAction, ConditionId, Effort, Ending, Skill};

/// The Armor Class that an attack roll to aid another has to hit.
const AID_DC: i32 = 10;

impl ActiveEffect<'_> {
    fn wakes(&self) -> bool {
        self.is_in_force() && self.effect().is_some_and(|effect| effect.wakes)
    }
}

impl Combatant<'_> {
    /// Whether it is dying, or has a wound that first aid would close.
    pub fn needs_first_aid(&self) -> bool {
        self.is(ConditionId::DYING)
            || self.active_effects.iter().any(|one| one.ends_on(Ending::Healing))
    }

    pub fn can_be_woken(&self) -> bool {
        self.active_effects.iter().any(ActiveEffect::wakes)
    }
}

impl<'a> Fight<'a> {
    /// The first weapon at hand with which the actor could strike `enemy` in melee from `from`.
    fn aiding_strike(&self, from: Space, enemy: CombatantId) -> Option<Strike> {
        let strikes = self.actor().creature.weapons().map(|(slot, _)| Strike::melee(slot));
        strikes.into_iter().find(|&strike| {
            self.check_ready(strike).and(self.check_strike(strike, from, enemy)).is_ok()
        })
    }

    pub fn check_aid(
        &self,
        from: Space,
        ally: CombatantId,
        enemy: CombatantId,
        budget: Budget,
    ) -> Result<Budget, Refusal> {
        self.check_in_rules(BasicAction::AidAnother)?;
        let left = budget.spend(Effort::Standard)?;
        let (ally, foe) = (self.other(ally)?, self.other(enemy)?);
        if !(self.threatens(ally, foe) || self.threatens(foe, ally)) || !ally.opposes(foe) {
            return Err(Refusal::NotEngaged);
        }
        self.aiding_strike(from, enemy).map(|_| left).ok_or(Refusal::OutOfReach)
    }

    fn aid_bonus(&self, from: Space, enemy: CombatantId, itemised: bool) -> Sum<'a> {
        let me = self.actor();
        let bonus = |strike| me.attack_bonus(me.swing(strike), &BonusContext::default(), itemised);
        self.aiding_strike(from, enemy).map(bonus).unwrap_or_default()
    }

    pub fn aid_chance(&self, from: Space, enemy: CombatantId) -> f64 {
        chance_of(least_die(self.aid_bonus(from, enemy, false).total, AID_DC))
    }

    pub fn check_stabilize(
        &self,
        from: Space,
        target: CombatantId,
        budget: Budget,
    ) -> Result<Budget, Refusal> {
        self.check_in_rules(BasicAction::Stabilize)?;
        let patient = self.other(target)?;
        if !patient.needs_first_aid() && !patient.can_be_woken() {
            Err(Refusal::NotDying)
        } else if !self.actor().grapplers.is_empty() {
            Err(Refusal::Grappling)
        } else if !self.can_touch(from, patient) {
            Err(Refusal::OutOfReach)
        } else {
            budget.spend(Effort::Standard)
        }
    }

    pub fn stabilize_chance(&self, patient: CombatantId) -> f64 {
        if !self[patient].needs_first_aid() {
            return 1.0;
        }
        chance_of(self.first_aid_dc(patient) - self.actor().skill(Skill::Heal, &[], false).total)
    }

    fn first_aid_dc(&self, patient: CombatantId) -> i32 {
        let wounds = self[patient].active_effects.iter().filter_map(|one| one.effect()?.heal_dc);
        wounds.max().unwrap_or(self.rules.constants.stabilize_dc)
    }

    /// Whether the actor's natural reach covers `other` from `from`.
    pub fn can_touch(&self, from: Space, other: &Combatant<'_>) -> bool {
        let me = self.actor();
        self.map.within_reach(from, other.space, me.rise_to(other), me.creature.reach)
            && self.has_line_to(me, from, other)
    }
}

impl Referee<'_, '_> {
    pub(in crate::combat) fn total_defense(&mut self) {
        let me = self.turn.actor;
        self.announce(me, Act::TotalDefense, None, None);
        self.impose(me, ConditionId::TOTAL_DEFENSE, Some(1), None);
    }

    pub(in crate::combat) fn aid(&mut self, ally: CombatantId, enemy: CombatantId, defend: bool) {
        let me = self.turn.actor;
        self.announce(me, if defend { Act::AidDefense } else { Act::AidAttack }, None, Some(ally));
        let bonus = self.aid_bonus(self[me].space, enemy, self.detailed);
        if self.roll_check(me, Check::Aid, bonus, AID_DC) {
            let (state, until) = (EffectState::Aid { enemy, defend }, self.now().after(Some(1)));
            self.attach(ally, ActiveEffect::new(state, Some(me), until));
        }
    }

    pub(in crate::combat) fn stabilize(&mut self, patient: CombatantId) {
        let me = self.turn.actor;
        if !self[patient].needs_first_aid() {
            self.announce(me, Act::Wake, None, Some(patient));
            self.detach(patient, ActiveEffect::wakes);
        } else if self.survives_provoking(me, Provocation::Stabilizing) {
            self.announce(me, Act::Stabilize, None, Some(patient));
            self.give_first_aid(me, patient);
        }
    }

    pub(in crate::combat) fn give_first_aid(&mut self, helper: CombatantId, patient: CombatantId) {
        let bonus = self[helper].skill(Skill::Heal, &[], self.detailed);
        if self.roll_check(helper, Check::Heal, bonus, self.first_aid_dc(patient)) {
            self.stop_bleeding(patient);
            self.detach(patient, |one| one.ends_on(Ending::Healing));
        }
    }
}
