//! Powers that go off by themselves.

use super::effects::Casting;
use crate::combat::attack::Hit;
use crate::combat::commands::{Aim, CombatantId, Subjects};
use crate::combat::state::{Combatant, EffectState, Fight, Moment, Referee};
use crate::rules::{Affects, Change, Once, Power, PowerSlot, Trigger};

impl<'a> Combatant<'a> {
    #[inline]
    pub(super) fn powers_on(&self, trigger: Trigger) -> impl Iterator<Item = PowerSlot> + use<'a> {
        let powers = self.creature.powers();
        powers.filter(move |(_, power)| power.trigger == trigger).map(|(slot, _)| slot)
    }

    fn has_faced(&self, user: CombatantId, power: &Power) -> bool {
        self.active_effects.iter().any(|effect| {
            matches!(effect.state, EffectState::Faced)
                && effect.source == Some(user)
                && effect.is_from(power)
        })
    }

    /// Whether some effect of this spell or special is on it already.
    pub fn is_under(&self, power: &Power) -> bool {
        (0..power.effects.len())
            .any(|index| self.active_effects.iter().any(|one| one.comes_from(power, index)))
    }
}

impl<'a> Fight<'a> {
    /// Whether a power that works by itself would try `target` now.
    pub(super) fn tries(
        &self,
        user: &Combatant<'a>,
        power: &Power,
        target: &Combatant<'a>,
    ) -> bool {
        // What comes with a blow is not spared one whom that blow has just felled.
        let is_part_of_a_blow = !matches!(power.trigger, Trigger::Attack | Trigger::Nearby);
        target.id != user.id
            && (target.standing || (is_part_of_a_blow && target.is_present()))
            && !target.has_faced(user.id, power)
            && self.effects_on(user, power, target).any(|(_, effect)| match effect.change {
                Change::Maneuver(maneuver) => self.check_feasible(maneuver, user, target).is_ok(),
                _ => true,
            })
    }
}

impl<'a> Referee<'_, 'a> {
    /// Sets off `user`'s powers with this trigger: an aura on all in it, any other on `target`. Says
    /// whether it has any.
    #[inline]
    pub(in crate::combat) fn fire_trigger(
        &mut self,
        user: CombatantId,
        trigger: Trigger,
        target: CombatantId,
    ) -> bool {
        let mut any = false;
        for power in self[user].powers_on(trigger) {
            self.fire_power(user, self[user].power(power), target);
            any = true;
        }
        any
    }

    /// As [`Referee::fire_trigger`], for the auras that are faced once, and so may go off ahead of a blow.
    pub(in crate::combat) fn fire_auras(&mut self, user: CombatantId, trigger: Trigger) {
        for power in self[user].powers_on(trigger) {
            let power = self[user].power(power);
            if power.once.is_some() && matches!(power.affects, Affects::Aura(_)) {
                self.fire_power(user, power, user);
            }
        }
    }

    #[inline(never)]
    fn fire_power(&mut self, user: CombatantId, power: &'a Power, target: CombatantId) {
        let aim =
            if matches!(power.affects, Affects::Aura(_)) { Aim::Unaimed } else { Aim::at(target) };
        let subjects = self.subjects(&self[user], power, self[user].space, &aim);
        self.deliver_to_each(Casting::new(&self[user], power), subjects);
    }

    /// Sets off what rides on a weapon's hit.
    #[inline]
    pub(in crate::combat) fn fire_on_hit(
        &mut self,
        user: CombatantId,
        target: CombatantId,
        hit: Hit,
    ) {
        let slot = hit.swing.strike.weapon;
        let riders = &self[user].weapon(slot).on_hit;
        if riders.is_empty() {
            return;
        }
        let mut second = false;
        if user == self.turn.actor {
            second = self.turn.hits.iter().filter(|&&hit| hit == (slot, target)).count() == 1;
            self.turn.hits.push((slot, target));
        }
        for &rider in riders {
            let power = self[user].power(rider);
            if (power.trigger != Trigger::SecondHit || second)
                && (hit.wounded || !power.needs_wound)
            {
                let casting = Casting { hit: Some(hit), ..Casting::new(&self[user], power) };
                self.deliver_to_each(casting, Subjects::from_slice(&[(target, 1)]));
            }
        }
    }

    pub(super) fn deliver_to_each(&mut self, mut casting: Casting<'a>, mut subjects: Subjects) {
        let Casting { user, power, .. } = casting;
        subjects.retain(|&mut (id, _)| self.tries(&self[user], power, &self[id]));
        if !subjects.is_empty() {
            self.note_fighting(user);
            self.emit_use(user, power, &subjects, &Aim::Unaimed, false);
        }
        for (target, _) in subjects {
            casting.was_saved = None;
            self.deliver(&mut casting, target, 1);
            if let Some(once) = power.once.filter(|_| self[target].is_present()) {
                self.note_faced(&casting, once, target);
            }
        }
    }

    fn note_faced(&mut self, casting: &Casting<'a>, once: Once, target: CombatantId) {
        let mut until = Moment::NEVER;
        if once == Once::IfSaved && casting.was_saved == Some(false) {
            let effects = self[target].active_effects.iter();
            let effects = effects.filter(|one| one.is_in_force() && one.is_from(casting.power));
            until = effects.map(|one| one.until).fold(self.now().after(Some(1)), Moment::max);
        }
        self.attach(target, casting.leaves(0, EffectState::Faced, until));
    }
}
