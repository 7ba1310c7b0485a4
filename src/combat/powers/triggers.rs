//! Powers that go off by themselves, at some moment.

use crate::grid::FEET_PER_SQUARE;
use smallvec::SmallVec;

use super::delivery::Casting;
use crate::combat::attack::Hit;
use crate::combat::commands::{Aim, CombatantId, Strike, Subjects};
use crate::combat::state::{
    Act, ActiveEffect, Combatant, EffectState, Fight, Instrument, Moment, Occasion, Referee,
};
use crate::rules::{Affects, Change, Fact, Once, Power, PowerSlot, Requirement, Trigger};

/// A chain of triggers stops at so many, each set off by the one before, or so many in all from one deed.
pub const MOST_NESTED_TRIGGERS: u16 = 16;
pub const MOST_TRIGGERS: u16 = 2000;

/// A power that is ready to go off.
#[derive(Clone, Copy, Debug)]
pub struct Triggered<'a> {
    pub power: &'a Power,
    /// The effect that gives it, if any does.
    pub given_by: Option<ActiveEffect<'a>>,
}

impl<'a> Combatant<'a> {
    #[inline]
    pub(super) fn powers_on(&self, trigger: Trigger) -> impl Iterator<Item = PowerSlot> + use<'a> {
        let powers = self.creature.powers();
        powers.filter(move |(_, power)| power.trigger == trigger).map(|(slot, _)| slot)
    }

    /// Its specials with this trigger, and the triggers among its traits. Those that a weapon has to list are left out.
    #[inline(always)]
    pub fn triggered(&self, trigger: Trigger) -> Vec<Triggered<'a>> {
        if self.stats.triggers.contains(trigger) {
            self.find_triggered(trigger)
        } else {
            Vec::new()
        }
    }

    fn find_triggered(&self, trigger: Trigger) -> Vec<Triggered<'a>> {
        let specials = self.powers_on(trigger).filter(|_| trigger != Trigger::Hit);
        let mut all = Vec::from_iter(
            specials.map(|slot| Triggered { power: self.power(slot), given_by: None }),
        );
        for traits in self.traits() {
            let gives = |one: &&ActiveEffect<'a>| match one.state {
                EffectState::Traits(own) | EffectState::Ward(own, _) => std::ptr::eq(own, traits),
                EffectState::Condition(condition) => self
                    .rules
                    .condition(condition)
                    .implies
                    .iter()
                    .any(|part| std::ptr::eq(&self.rules.condition(part).traits, traits)),
                _ => false,
            };
            let powers = traits.triggers.iter().filter(|power| power.trigger == trigger);
            all.extend(powers.map(|power| Triggered {
                power,
                given_by: self.active_effects.iter().rfind(gives).copied(),
            }));
        }
        all
    }

    /// Who gave it a trigger.
    fn giver_of(&self, power: &Power) -> Option<CombatantId> {
        let is_it =
            |own: &Triggered<'_>| (own.power.origin, own.power.part) == (power.origin, power.part);
        self.triggered(power.trigger).into_iter().find(is_it)?.given_by?.source
    }

    /// If it has faced a power that tries each creature once, whether that cancelled what it was doing.
    pub(in crate::combat) fn has_faced(&self, user: CombatantId, power: &Power) -> Option<bool> {
        self.active_effects.iter().find_map(|effect| match effect.state {
            EffectState::Faced { cancelled }
                if (power.once.is_some() || power.trigger == Trigger::While)
                    && effect.source == Some(user)
                    && effect.is_from(power)
                    && effect.cause.is_some_and(|cause| {
                        (cause.power.trigger == Trigger::While) == (power.trigger == Trigger::While)
                    }) =>
            {
                Some(cancelled)
            }
            _ => None,
        })
    }

    /// Whether it has a trigger that sends a power back at its user.
    #[cold]
    pub(super) fn reflects(&self) -> bool {
        self.triggered(Trigger::Targeted).iter().any(|one| bearer_reflects(one.power))
    }

    /// Whether some effect of this spell or special is on it already.
    pub fn is_under(&self, power: &Power) -> bool {
        (0..power.effects.len())
            .any(|index| self.active_effects.iter().any(|one| one.comes_from(power, index)))
    }
}

impl<'a> Fight<'a> {
    /// Whether what a power of `owner`'s `requires` holds on this occasion.
    pub fn meets_requirement(
        &self,
        owner: &Combatant<'a>,
        power: &Power,
        occasion: &Occasion<'_>,
    ) -> bool {
        power
            .requires
            .as_ref()
            .is_none_or(|requirement| self.holds((owner, power), requirement, occasion))
    }

    pub(super) fn holds(
        &self,
        (owner, power): (&Combatant<'a>, &Power),
        requirement: &Requirement,
        occasion: &Occasion<'_>,
    ) -> bool {
        let read = |fact| match fact {
            Fact::Using(tag) => {
                use Trigger::{Attack, DealsDamage, Hit, Kills, SecondHit};
                let is_own =
                    (Attack | Hit | SecondHit | DealsDamage | Kills).contains(occasion.trigger);
                let wielder =
                    occasion.other.filter(|_| !is_own).map_or(owner, |other| &self[other]);
                wielder.deals_as(occasion.using, tag).into()
            }
            Fact::IsApproaching => occasion.is_approaching.into(),
            Fact::Damage => occasion.damage.into(),
            Fact::IsCancelled => occasion.is_cancelled.into(),
            Fact::IsDrained => occasion
                .other
                .is_some_and(|other| self[other].stats.drained.as_slice().contains(&true))
                .into(),
            Fact::IsCritical => occasion.is_critical.into(),
            Fact::Die => self.turn.last_die.into(),
            Fact::Multiplier => match occasion.using {
                Instrument::Weapon { weapon, .. } => weapon.multiplier.into(),
                _ => 0.0,
            },
            Fact::IsFlanked => self.is_between_enemies(owner).into(),
            Fact::IsSource => {
                let giver = occasion.giver.or_else(|| owner.giver_of(power));
                (giver.is_some() && occasion.other == giver).into()
            }
            Fact::IsSneakAttack => occasion.is_sneak_attack.into(),
            Fact::Distance => occasion
                .other
                .map_or(0, |other| {
                    FEET_PER_SQUARE * self.distance(owner, owner.space, &self[other])
                })
                .into(),
            Fact::IsHeld => {
                occasion.other.is_some_and(|other| owner.grapplers.contains(&other)).into()
            }
            Fact::Input(key) => {
                (self.read_input)(key, owner, occasion.other.map(|other| &self[other]))
            }
        };
        requirement.holds(&read)
    }

    pub(in crate::combat) fn goes_off(
        &self,
        bearer: &Combatant<'a>,
        power: &Power,
        occasion: &Occasion<'_>,
    ) -> bool {
        bearer.check_affordable(power, self.round).is_ok()
            && self.meets_requirement(bearer, power, occasion)
    }

    /// The casting that a trigger of `bearer`'s makes. An ill that it brings on the bearer itself comes from
    /// the one who attacks it, or else from whoever gave it the trigger, whose DC it has.
    pub(in crate::combat) fn casting_of(
        &self,
        bearer: CombatantId,
        Triggered { power, given_by }: Triggered<'a>,
        occasion: &Occasion<'a>,
    ) -> Casting<'a> {
        let mut casting = Casting::new(&self[bearer], power);
        if power.affects == Affects::User && power.harms {
            let attacker = occasion
                .other
                .filter(|_| matches!(occasion.trigger, Trigger::Targeted | Trigger::Struck));
            casting.user = attacker.or(given_by.and_then(|effect| effect.source)).unwrap_or(bearer);
        }
        if let Some(cause) = given_by.and_then(|effect| effect.cause) {
            casting.inherit(cause);
        }
        casting.damage = occasion.damage;
        if power.save.is_some_and(|throw| throw.plus_damage) {
            casting.dc += occasion.damage;
        }
        casting.counters = match (occasion.trigger, occasion.using) {
            (Trigger::Casts, Instrument::Power(spell)) => Some((bearer, spell)),
            (Trigger::Targeted, Instrument::Power(spell)) if bearer_reflects(power) => {
                occasion.other.map(|other| (other, spell))
            }
            _ => None,
        };
        casting
    }

    /// Whether a power that works by itself would try `target` now.
    pub(in crate::combat) fn tries(
        &self,
        user: &Combatant<'a>,
        power: &Power,
        target: &Combatant<'a>,
    ) -> bool {
        // What comes with a blow is not spared one whom that blow has just felled.
        let is_part_of_a_blow = !matches!(power.trigger, Trigger::Attack | Trigger::Nearby);
        (target.id != user.id
            || power.affects == Affects::User
            || power.trigger.is_for_zones()
            || power.trigger == Trigger::While
            || power.is_further)
            && (target.standing || (is_part_of_a_blow && target.is_present()))
            && target.has_faced(user.id, power).is_none()
            && self.effects_on(user, power, target).any(|(_, effect)| {
                effect.after.is_some() || self.has_use(&effect.change, user, target)
            })
    }
}

impl<'a> Referee<'_, 'a> {
    /// Sets off the triggers that `bearer` has for an occasion. Says whether one of them cancels it.
    #[inline(always)]
    pub(in crate::combat) fn fire(&mut self, bearer: CombatantId, occasion: Occasion<'a>) -> bool {
        self[bearer].stats.triggers.contains(occasion.trigger)
            && self.fire_each(bearer, self[bearer].triggered(occasion.trigger), occasion)
    }

    #[inline(never)]
    pub(in crate::combat) fn fire_each(
        &mut self,
        bearer: CombatantId,
        all: Vec<Triggered<'a>>,
        mut occasion: Occasion<'a>,
    ) -> bool {
        for triggered in all {
            occasion.giver = triggered.given_by.and_then(|effect| effect.source);
            if self.goes_off(&self[bearer], triggered.power, &occasion) {
                occasion.is_cancelled |= self.set_off(bearer, triggered, &occasion, None);
            }
        }
        occasion.is_cancelled
    }

    /// As [`Referee::fire`], for the auras that are faced once, and so may go off ahead of a blow.
    pub(in crate::combat) fn fire_auras(&mut self, user: CombatantId, trigger: Trigger) {
        let mut auras = self[user].triggered(trigger);
        auras.retain(|one| {
            one.power.once.is_some() && matches!(one.power.affects, Affects::Aura(_))
        });
        self.fire_each(user, auras, Occasion::alone(trigger));
    }

    /// Says whether it cancels the occasion.
    fn set_off(
        &mut self,
        bearer: CombatantId,
        triggered: Triggered<'a>,
        occasion: &Occasion<'a>,
        hit: Option<Hit>,
    ) -> bool {
        let (power, me) = (triggered.power, &self[bearer]);
        let centre = occasion.other.map_or(me, |other| &self[other]);
        let (aim, subjects) = self.subjects_on(me, power, centre);
        let mut casting =
            Casting { hit, ..self.casting_of(bearer, triggered, occasion).aimed(&aim) };
        if subjects.iter().any(|&(id, _)| self[id].has_faced(casting.user, power) == Some(true)) {
            return true;
        }
        if triggered.given_by.is_none_or(|effect| effect.cause.is_none()) {
            casting.id = self.new_casting();
        }
        // A new save after a failed one is against that very casting.
        if let Some(failed) = occasion.casting
            && power.effects.iter().any(|effect| effect.new_save.is_some())
        {
            casting.id = failed;
        }
        casting.faced_until = triggered.given_by.map_or(Moment::NEVER, |effect| effect.until);
        self.let_loose(casting, (bearer, &aim), subjects)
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
        if !self[user].stats.triggers.contains(Trigger::Hit)
            && self[user]
                .creature
                .weapons
                .get(usize::from(slot.0))
                .is_none_or(|weapon| weapon.on_hit.is_empty())
        {
            return;
        }
        let mut second = false;
        if self[user].creature.powers.iter().any(|power| power.trigger == Trigger::SecondHit) {
            second = self.turn.hits.iter().filter(|&&hit| hit == (user, slot, target)).count() == 1;
            self.turn.hits.push((user, slot, target));
        }
        let mut occasion = Occasion {
            damage: hit.damage,
            is_critical: hit.critical,
            is_sneak_attack: hit.is_sneak_attack,
            ..Occasion::with(Trigger::Hit, target, self[user].instrument(hit.swing.strike))
        };
        for rider in self[user].riders(hit.swing.strike.weapon) {
            let power = rider.power;
            occasion.giver = rider.given_by.and_then(|effect| effect.source);
            if (power.trigger != Trigger::SecondHit || second)
                && (hit.wounded || !power.needs_wound)
                && self.goes_off(&self[user], power, &occasion)
            {
                self.set_off(user, rider, &occasion, Some(hit));
            }
        }
    }

    /// Takes a power that has gone off by itself to those of the `subjects` that it tries. Says whether it cancels.
    pub(in crate::combat) fn deliver_to_each(
        &mut self,
        casting: Casting<'a>,
        subjects: Subjects,
    ) -> bool {
        let owner = casting.user;
        self.let_loose(casting, (owner, &Aim::Unaimed), subjects)
    }

    pub(in crate::combat) fn let_loose(
        &mut self,
        mut casting: Casting<'a>,
        (owner, aim): (CombatantId, &Aim),
        mut subjects: Subjects,
    ) -> bool {
        let (user, power, round) = (casting.user, casting.power, self.round);
        subjects.retain(|&mut (id, _)| self.tries(&self[user], power, &self[id]));
        if (subjects.is_empty() && !power.has(Change::is_placed)) || !self.may_trigger(owner, power)
        {
            return false;
        }
        if power.harms
            && subjects.iter().any(|&(id, _)| self[id].opposes(&self[user]))
            && !power.cancels()
        {
            self.note_fighting(user);
        }
        self.get_mut(owner).pay(power, round);
        self.emit_use(owner, power, &subjects, aim, false);
        self.trigger_count.depth += 1;
        let mut has_cancelled = false;
        for (target, _) in subjects {
            (casting.was_saved, casting.has_cancelled) = (None, false);
            self.deliver(&mut casting, target, 1);
            // One who has not met a gaze has yet to face it.
            let has_faced =
                !power.needs_eyes() || power.save.is_none() || casting.was_saved.is_some();
            if let Some(once) = power.once.filter(|_| has_faced && self[target].is_present()) {
                self.note_faced(&casting, once, target);
            }
            has_cancelled |= casting.has_cancelled;
        }
        self.place_effects(&casting, owner, aim);
        self.trigger_count.depth -= 1;
        has_cancelled
    }

    /// Counts a trigger against the limits, and tells of the first that they stop.
    fn may_trigger(&mut self, owner: CombatantId, power: &'a Power) -> bool {
        let count = &mut self.trigger_count;
        if count.depth < MOST_NESTED_TRIGGERS && count.total < MOST_TRIGGERS {
            count.total += 1;
            return true;
        }
        if std::mem::replace(&mut count.total, u16::MAX) != u16::MAX {
            self.announce(owner, Act::TriggerLimit, Some(&power.name), None);
        }
        false
    }

    pub(super) fn note_faced(&mut self, casting: &Casting<'a>, once: Once, target: CombatantId) {
        let mut until = casting.faced_until;
        if once == Once::IfSaved && casting.was_saved == Some(false) {
            let effects = self[target].active_effects.iter();
            let effects = effects.filter(|one| one.is_in_force() && one.is_from(casting.power));
            until = effects.map(|one| one.until).fold(self.now().after(Some(1)), Moment::max);
        }
        self.attach(
            target,
            casting.leaves(0, EffectState::Faced { cancelled: casting.has_cancelled }, until),
        );
    }
}

impl<'a> Combatant<'a> {
    /// What goes off when a weapon of its hits: what that lists, and the `hit` triggers among its traits.
    pub fn riders(&self, weapon: crate::rules::WeaponSlot) -> SmallVec<[Triggered<'a>; 2]> {
        let listed = self
            .weapon(weapon)
            .on_hit
            .iter()
            .filter(|_| !self.has_replaced_properties(Strike::melee(weapon)))
            .map(|&slot| Triggered { power: self.power(slot), given_by: None });
        listed.chain(self.triggered(Trigger::Hit)).collect()
    }
}

fn bearer_reflects(power: &Power) -> bool {
    power.has(|change| matches!(change, Change::Cancel { reflects: true }))
}
