//! Putting effects on combatants and zones on the map, and ending them when their time is up.

use super::delivery::Casting;
use crate::combat::commands::CombatantId;
use crate::combat::state::{
    Act, ActiveEffect, CastingId, Cause, EffectState, Event, Moment, Presence, Referee, Sum, Zone,
};
use crate::rules::{Change, ConditionId, Ending, Switch, Tag, Trigger};

impl<'a> Referee<'_, 'a> {
    /// Gives a condition for some rounds from now, or with `None` for good.
    pub fn impose(
        &mut self,
        who: CombatantId,
        condition: ConditionId,
        rounds: Option<i32>,
        source: Option<CombatantId>,
    ) {
        let until = self.now().after(rounds);
        self.attach(who, ActiveEffect::new(EffectState::Condition(condition), source, until));
    }

    /// Leaves something on a combatant. A second casting does not add to the first: the longer
    /// time and the greater amount stand.
    pub(in crate::combat) fn attach(&mut self, who: CombatantId, mut new: ActiveEffect<'a>) {
        if new.is_condition(ConditionId::DEAD) {
            return self.slay(who);
        }
        if let Some(effect) = new.effect() {
            let alters = new.change().is_some_and(Change::alters)
                || self.zones.iter().any(|zone| !zone.ground.excludes.is_empty())
                || new.is_from_a_lasting_aura()
                || new.has_traits(self.rules, |traits| {
                    traits.switches.contains(Switch::Carried) || !traits.suppresses.is_empty()
                });
            self.get_mut(who).is_altered |= alters;
            self.is_unusual |=
                alters || effect.ends.is_some_and(Ending::is_by_a_deed) || effect.ends_for_all;
        }
        if let EffectState::Condition(condition) = &mut new.state
            && let Some(worse) = self.rules.condition(*condition).worsens_to
            && self[who].is(*condition)
        {
            *condition = worse;
        }
        let announced = new.title().filter(|title| !self[who].has_effect_named(title));
        let effects = &mut self.get_mut(who).active_effects;
        let same =
            |old: &ActiveEffect<'_>| new.cause.is_some_and(|c| old.comes_from(c.power, c.index));
        let replaces = new.is_in_force() && !new.effect().is_some_and(|effect| effect.stacks);
        if let Some(index) = effects.iter().position(same).filter(|_| replaces) {
            let old = effects.remove(index);
            new.until = new.until.max(old.until);
            let level = |one: &ActiveEffect<'_>| one.cause.map(|cause| cause.power.caster_level);
            let is_weaker = level(&new) < level(&old);
            match (&mut new.state, old.state) {
                (EffectState::Penalty(_, new), EffectState::Penalty(_, old))
                | (EffectState::Ward(_, new), EffectState::Ward(_, old))
                | (EffectState::Decoys(new), EffectState::Decoys(old))
                | (EffectState::TemporaryHp(new), EffectState::TemporaryHp(old)) => {
                    *new = old.max(*new)
                }
                (EffectState::Traits(_), _) if is_weaker => {
                    new = ActiveEffect { until: new.until, ..old }
                }
                _ => {}
            }
        }
        effects.push(new);
        if new.change().and_then(Change::traits).is_some_and(|traits| !traits.triggers.is_empty()) {
            self.forget_triggers(who, new);
        }
        self.next_expiry = self.next_expiry.min(new.until);
        if new.is_in_force() {
            self.refresh(who);
        }
        if let Some(name) = announced {
            self.emit(Event::Effect { target: who, name, active: true });
        }
    }

    /// Has all who faced the triggers of an earlier casting on `bearer` face those of a `new` one afresh.
    #[cold]
    fn forget_triggers(&mut self, bearer: CombatantId, new: ActiveEffect<'a>) {
        let is_stale = |one: &ActiveEffect<'_>| {
            matches!(one.state, EffectState::Faced { .. })
                && one.source == Some(bearer)
                && new
                    .cause
                    .is_some_and(|cause| one.is_from(cause.power) && !one.is_of(cause.casting))
        };
        self.combatants
            .iter_mut()
            .for_each(|one| one.active_effects.retain(|effect| !is_stale(effect)));
    }

    /// Ends whatever on a combatant is `over`.
    #[inline]
    pub(in crate::combat) fn detach(
        &mut self,
        who: CombatantId,
        over: impl Fn(&ActiveEffect<'a>) -> bool,
    ) {
        while let Some(index) = self[who].active_effects.iter().position(&over) {
            self.end_effect(who, index);
        }
    }

    #[inline(never)]
    pub(in crate::combat) fn end_effect(&mut self, who: CombatantId, index: usize) {
        let ended = self.get_mut(who).active_effects.remove(index);
        self.refresh(who);
        if let Some(name) = ended.title().filter(|title| !self[who].has_effect_named(title)) {
            self.emit(Event::Effect { target: who, name, active: false });
        }
        if let Some(cause) =
            ended.cause.filter(|_| ended.effect().is_some_and(|effect| effect.ends_for_all))
        {
            let is_alike = |one: &ActiveEffect<'_>| {
                one.is_of(cause.casting) && one.is_from(cause.power) && one.is_in_force()
            };
            self.ids().for_each(|other| self.detach(other, is_alike));
        }
    }

    /// Rolls whether `attacker` goes at one of so many `decoys`, and not at the one that they are of.
    pub(in crate::combat) fn picks_decoy(&mut self, attacker: CombatantId, decoys: i32) -> bool {
        self.roller(attacker).roll(crate::dice::Dice::new(1, decoys + 1)) > 1
    }

    pub(in crate::combat) fn lose_decoy(&mut self, who: CombatantId) {
        self.announce(who, Act::LoseDecoy, None, None);
        let mut states = self.get_mut(who).active_effects.iter_mut().map(|one| &mut one.state);
        if let Some(EffectState::Decoys(left)) =
            states.find(|state| matches!(state, EffectState::Decoys(_)))
        {
            *left -= 1;
        }
        self.detach(who, |one| matches!(one.state, EffectState::Decoys(0)));
    }

    pub(in crate::combat) fn add_zone(&mut self, zone: Zone<'a>) {
        self.next_expiry = self.next_expiry.min(zone.until);
        self.is_unusual |= zone.ground.solid
            || zone.ground.fog
            || zone.ground.cover
            || zone.ground.struggle.is_some()
            || zone.ground.drifts > 0
            || !zone.ground.triggers.is_empty();
        self.has_veils |= zone.ground.fog;
        self.zones.push(zone.clone());
        self.emit_zone(&zone, true);
        self.ids().filter(|_| zone.ground.solid).for_each(|who| self.make_room(who));
    }

    pub(in crate::combat) fn remove_zones(&mut self, over: impl Fn(&Zone<'a>) -> bool) {
        while let Some(index) = self.zones.iter().position(&over) {
            let zone = self.zones.remove(index);
            self.emit_zone(&zone, false);
            // What held a creature to it goes with it.

            self.ids().for_each(|who| self.detach(who, |one| one.binds_to(zone.cause.casting)));
        }
    }

    pub(in crate::combat) fn emit_zone(&mut self, zone: &Zone<'a>, active: bool) {
        let area = if self.detailed { zone.area().collect() } else { Vec::new() };
        self.emit(Event::Zone {
            actor: zone.source,
            name: &zone.cause.power.name,
            ground: zone.ground,
            area,
            active,
        });
        self.ids().for_each(|who| self.reassess(who));
    }

    /// Ends all that has run out, and sets off the delayed effects that are due.
    pub(in crate::combat) fn expire(&mut self) {
        let now = self.turn_start();
        if now < self.next_expiry {
            return;
        }
        for zone in Vec::from_iter(self.zones.iter().filter(|zone| zone.until <= now).cloned()) {
            self.fire_on_squares(&zone, Trigger::Ends, &Vec::from_iter(zone.area()));
            let blasts = zone.ground.triggers.iter().filter(|power| power.trigger == Trigger::Ends);
            blasts.for_each(|power| self.burn_other_zones(&zone, power));
        }
        self.remove_zones(|zone| zone.until <= now);
        self.ids().for_each(|who| self.expire_on(who));
        let on_combatants =
            self.combatants.iter().flat_map(|one| &one.active_effects).map(|one| one.until);
        let ends = on_combatants.chain(self.zones.iter().map(|zone| zone.until));
        self.next_expiry = ends.min().unwrap_or(Moment::NEVER);
    }

    pub(in crate::combat) fn expire_on(&mut self, who: CombatantId) {
        if self[who].has(Switch::Timeless) {
            return;
        }
        let now = self.turn_start();
        let pending = |one: &ActiveEffect<'_>| matches!(one.state, EffectState::Pending { .. });
        // One who was called goes home only when its time is up.
        let is_released = |one: &ActiveEffect<'_>| {
            one.until <= now && matches!(one.change(), Some(Change::Summon { called: true, .. }))
        };
        if self[who].is_altered
            && self[who].is_present()
            && self[who].active_effects.iter().any(is_released)
        {
            self.release(who);
            self.take_off_the_map(who, Act::Vanish, Presence::Gone);
        }
        self.detach(who, |one| one.until <= now && !pending(one));
        while let Some(index) = self[who].active_effects.iter().position(|one| one.until <= now) {
            let due = self.get_mut(who).active_effects.remove(index);
            if let (EffectState::Pending { times: times @ 1.., .. }, Some(cause), Some(user)) =
                (due.state, due.cause, due.source)
            {
                let mut casting =
                    Casting { id: cause.casting, ..Casting::with_dc(user, cause.power, cause.dc) };
                // Those of one casting that are due together share a save.
                let mut all = vec![(cause.index, times)];
                self.get_mut(who).active_effects.retain(|one| match (one.state, one.cause) {
                    (EffectState::Pending { times: times @ 1.., .. }, Some(own))
                        if one.until <= now
                            && std::ptr::eq(own.power, cause.power)
                            && own.casting == cause.casting
                            && all.iter().all(|&(index, _)| index != own.index) =>
                    {
                        all.push((own.index, times));
                        false
                    }
                    _ => true,
                });
                self.recur(&mut casting, &all, who);
            }
        }
    }

    /// Tries the new saves that effects allow. Says whether that took the turn.
    pub(in crate::combat) fn repeat_saves(&mut self, me: CombatantId) -> bool {
        let held = self[me].active_effects.iter().find(|one| one.ends_on(Ending::Save));
        let Some(Cause { power, dc, .. }) = held.and_then(|one| one.cause) else { return false };
        let Some(throw) = power.save.filter(|_| self[me].standing) else { return false };
        let bonus = self[me].test(throw.save, &power.tags, self.detailed);
        if self.fails_by(me, throw.save, &power.name, bonus, dc).is_none() {
            self.detach(me, |one| one.ends_on(Ending::Save) && one.is_from(power));
        }
        true
    }

    /// Gives `me` a new save, with a `bonus`, against each casting on it that these `tags` name, or `only` one of them.
    /// Where it has a second save, it rolls with that one's bonus alone.
    pub(in crate::combat) fn save_again(
        &mut self,
        me: CombatantId,
        (tags, only): (&[Tag], Option<CastingId>),
        bonus: i32,
    ) {
        let rules = self.rules;
        let named = self[me].active_effects.iter().filter(|one| one.answers_to(rules, tags));
        let mut causes = Vec::from_iter(named.filter_map(|one| one.cause));
        causes.dedup_by_key(|cause| cause.casting);
        causes.retain(|cause| only.is_none_or(|only| cause.casting == only));
        for Cause { power, dc, casting, .. } in causes {
            let Some(throw) = power.save else { continue };
            let mut sum = self[me].test(throw.save, &power.tags, self.detailed);
            if let Some(second) = self[me].second_save_against(power) {
                sum = Sum::new(self.detailed);
                sum.add("second save", second);
            }
            sum.add("new save", bonus);
            let is_free = self.fails_by(me, throw.save, &power.name, sum, dc).is_none();
            self.detach(me, |one| is_free && one.is_of(casting) && one.answers_to(rules, tags));
        }
    }

    /// The second save of one who is lured towards harm. Says whether that ends the lure.
    pub(in crate::combat) fn resists_lure(&mut self, me: CombatantId) -> bool {
        let (source, rules) = (self[me].source_of_switch(Switch::Lured), self.rules);
        let lures = |one: &&ActiveEffect<'_>| {
            one.source == source
                && matches!(one.state, EffectState::Condition(id) if rules.condition(id).traits.switches.contains(Switch::Lured))
        };
        let Some(Cause { power, dc, casting, .. }) =
            self[me].active_effects.iter().find(lures).and_then(|one| one.cause)
        else {
            return false;
        };
        let Some(throw) = power.save else { return false };
        let bonus = self[me].test(throw.save, &power.tags, self.detailed);
        let is_free = self.fails_by(me, throw.save, &power.name, bonus, dc).is_none();
        self.detach(me, |one| is_free && one.is_of(casting) && one.is_in_force());
        is_free
    }
}
