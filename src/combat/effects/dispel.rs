//! Ending the magic of another casting.

use crate::combat::commands::{Aim, CombatantId};
use crate::combat::powers::Casting;
use crate::combat::state::{
    Act, ActiveEffect, Cause, Check, Combatant, Fight, Referee, Sum, chance_of,
};
use crate::rules::{Change, Effect, Form, Power, Switch, Tag};
use crate::sort::Sort;

/// The DC of a dispel check, before the caster level of the spell.
const DISPEL_DC: i32 = 11;

impl Cause<'_> {
    /// With `tags`, only what has one of them can be.
    fn can_be_dispelled(&self, tags: &[Tag]) -> bool {
        match tags {
            [] => {
                (self.power.form != Form::Innate
                    || self.power.part > 0
                    || self.power.tags.contains(&Tag::SPELL))
                    && !self.power.effects[self.index].instant
            }
            _ => tags.iter().any(|tag| self.power.tags.contains(tag)),
        }
    }

    fn dispel_dc(&self) -> i32 {
        DISPEL_DC + self.power.caster_level
    }
}

impl ActiveEffect<'_> {
    pub(in crate::combat) fn is_opposite_of(&self, power: &Power) -> bool {
        self.is_in_force()
            && self
                .cause
                // To clear a zone away does not undo what it has done.
                .filter(|cause| {
                    !cause.power.trigger.is_for_zones()
                        && !cause.power.has(|change| matches!(change, Change::Zone(_)))
                })
                .is_some_and(|cause| power.dispels.iter().any(|tag| cause.power.tags.contains(tag)))
    }
}

impl<'a> Combatant<'a> {
    /// Each casting on it that can be dispelled, with its user, from the highest caster level down.
    fn castings(&self, tags: &[Tag]) -> Vec<(Cause<'a>, Option<CombatantId>)> {
        let is_reached = |one: &&ActiveEffect<'_>| {
            !self.has(Switch::Sealed) || one.gives(self.rules, Switch::Sealed)
        };
        let in_force =
            self.active_effects.iter().filter(|one| one.is_in_force()).filter(is_reached);
        let mut all = Vec::from_iter(in_force.filter_map(|one| {
            Some((
                one.cause.filter(|cause| {
                    cause.can_be_dispelled(tags)
                        && (cause.power.part == 0
                            || cause.power.is_further && cause.power.tags.contains(&Tag::SPELL))
                })?,
                one.source,
            ))
        }));
        all.order_by_key(|(cause, _)| (-cause.power.caster_level, cause.casting));
        all.dedup_by_key(|(cause, _)| cause.casting);
        all
    }
}

impl<'a> Fight<'a> {
    /// What all that `power` would end on `subject` is worth to it, if there is anything.
    pub fn worth_of_opposites(&self, power: &Power, subject: &Combatant<'a>) -> Option<f64> {
        let ended = subject.active_effects.iter().filter(|one| one.is_opposite_of(power));
        ended.map(|one| self.worth_in_force(one, subject)).reduce(|sum, more| sum + more)
    }

    pub(super) fn dispel_worth(
        &self,
        user: &Combatant<'a>,
        (bonus, tags): (i32, &[Tag]),
        subject: &Combatant<'a>,
    ) -> f64 {
        let of_casting = |(cause, source): (Cause<'_>, Option<CombatantId>)| {
            let chance =
                if source == Some(user.id) { 1.0 } else { chance_of(cause.dispel_dc() - bonus) };
            let effects = subject.active_effects.iter().filter(|one| one.is_of(cause.casting));
            let worth: f64 = effects.map(|one| self.worth_in_force(one, subject)).sum();
            // What its own side has put on it was thought worth its drawbacks.
            let is_wanted =
                source.is_some_and(|source| !self[source].opposes(subject)) && !cause.power.harms;
            -chance * if is_wanted { worth.max(0.0) } else { worth }
        };
        subject.castings(tags).into_iter().map(of_casting).sum()
    }
}

impl<'a> Referee<'_, 'a> {
    /// Aimed at one creature, it tries every casting on it. As an area, it stops at the first
    /// that it ends, but for a summoning.
    /// Set off by a spell that is being cast, it tries only that.
    pub(super) fn dispel(
        &mut self,
        casting: &mut Casting<'a>,
        (effect, bonus, tags): (&Effect, i32, &[Tag]),
        target: CombatantId,
    ) {
        if let Some((caster, power)) = casting.counters {
            let spell = Cause { power, ..casting.cause(0) };
            casting.has_cancelled = self.beats(casting.user, bonus, (spell, Some(caster)), None);
            return;
        }
        let mut is_spent = false;
        for (cause, source) in self[target].castings(tags) {
            let is_summoning =
                matches!(cause.power.effects[cause.index].change, Change::Summon { .. });
            if (is_summoning || !is_spent)
                && effect.may_end(Some(cause.power))
                && self.beats(casting.user, bonus, (cause, source), Some(target))
            {
                self.detach(target, |one: &ActiveEffect<'_>| {
                    one.is_of(cause.casting)
                        && one.cause.is_some_and(|own| own.can_be_dispelled(tags))
                });
                is_spent |= casting.power.affects.covers_ground() && !is_summoning;
            }
        }
        // No further dispelling of the same casting is tried on it either.
        casting.has_missed |= is_spent
            && casting.power.effects.iter().all(|one| matches!(one.change, Change::Dispel(..)));
    }

    /// An area that dispels also tries each zone that it meets. Of one whose origin it misses, it ends only what it covers.
    pub(in crate::combat) fn dispel_zones(&mut self, casting: &Casting<'a>, aim: &Aim) {
        let Some((bonus, tags)) = casting.power.effects.iter().find_map(|effect| {
            if let Change::Dispel(bonus, ref tags) = effect.change {
                Some((bonus, tags))
            } else {
                None
            }
        }) else {
            return;
        };
        let area = self.squares_of(aim);
        for zone in self.zones.clone() {
            let is_met = area.iter().any(|&square| zone.holds(square));
            if is_met
                && zone.cause.can_be_dispelled(tags)
                && self.beats(casting.user, bonus, (zone.cause, Some(zone.source)), None)
            {
                if area.iter().any(|&square| zone.origin.squares().contains(square)) {
                    self.remove_zones(|other| other.cause.casting == zone.cause.casting);
                } else {
                    self.cut_zone(&zone, &area);
                }
            }
        }
    }

    /// Ends the zones that an area meets, if they are of a power that it `dispels`.
    pub(in crate::combat) fn end_opposite_zones(&mut self, power: &Power, aim: &Aim) {
        let area = if power.dispels.is_empty() { Vec::new() } else { self.squares_of(aim) };
        self.remove_zones(|zone| {
            power.dispels.iter().any(|tag| zone.cause.power.tags.contains(tag))
                && area.iter().any(|&square| zone.holds(square))
        });
    }

    /// Ends all the spells that one who was summoned has cast.
    pub(super) fn end_spells_of(&mut self, caster: CombatantId) {
        let is_spell = |cause: Cause<'_>| {
            cause.power.tags.contains(&Tag::SPELL) && cause.can_be_dispelled(&[])
        };
        self.remove_zones(|zone| zone.source == caster && is_spell(zone.cause));
        for who in self.ids() {
            self.detach(who, |one| {
                one.source == Some(caster) && one.is_in_force() && one.cause.is_some_and(is_spell)
            });
        }
    }

    /// Nobody needs a check against a casting of its own.
    fn beats(
        &mut self,
        user: CombatantId,
        bonus: i32,
        (cause, source): (Cause<'a>, Option<CombatantId>),
        on: Option<CombatantId>,
    ) -> bool {
        let mut sum = Sum::new(self.detailed);
        sum.add("caster level", bonus);
        let is_beaten =
            source == Some(user) || self.roll_check(user, Check::Dispel, sum, cause.dispel_dc());
        if is_beaten {
            self.announce(user, Act::Dispel, Some(&cause.power.name), on);
        }
        is_beaten
    }
}
