//! Every kind of effect, in one place: whom it cannot touch, what it does, and what it is worth.
//!
//! No `match` here has a wildcard arm, so a new kind does not compile until each has dealt with it.

use crate::grid::FEET_PER_SQUARE;
use std::cell::Cell;

use smallvec::SmallVec;

use super::worth::{ABILITY_POINT, HORIZON, LEVEL};
use crate::combat::attack::Attempt;
use crate::combat::commands::{Aim, CombatantId, Swing};
use crate::combat::health::MOST_DAMAGE;
use crate::combat::powers::Casting;
use crate::combat::state::{Combatant, EffectState, Event, Fight, Moment, Referee};
use crate::rules::{Ability, Change, ConditionId, Effect, Ending, Maneuver, Switch, Tag, Trigger};
use crate::sort::Sort;

impl Combatant<'_> {
    pub fn times_healed(&self, per_hit_die: bool) -> i32 {
        if per_hit_die { self.creature.level } else { 1 }
    }

    pub(in crate::combat) fn is_immune_to(&self, change: &Change) -> bool {
        use Change::*;
        match *change {
            Condition(condition) => {
                let condition = self.rules.condition(condition);
                self.is_immune(condition.tag)
                    || (condition.traits.switches.contains(crate::rules::Switch::Blind)
                        && self.has_blindsight())
            }
            AbilityDamage(Ability::Str | Ability::Dex | Ability::Con, _)
                if self.is_immune(Tag::BODILY_DAMAGE) =>
            {
                true
            }
            AbilityDamage(..) => self.is_immune(Tag::ABILITY_DAMAGE),
            NegativeLevels(_) => self.is_immune(Tag::NEGATIVE_LEVELS),
            Push { .. } => self.is_immune(Tag::BULL_RUSH),
            Swallow(..) | Pin | Hold => self.is_immune(Tag::GRAPPLE),
            Release | Lift(_) | Strike { .. } | Then { .. } | Allow(_) => false,
            Damage { .. }
            | Heal { .. }
            | TemporaryHp(_)
            | Traits(_)
            | AbilityPenalty(..)
            | Remove(..)
            | Maneuver(_) => false,
            Zone(_)
            | Cancel { .. }
            | Decoys { .. }
            | Summon { .. }
            | Split
            | Dispel(..)
            | Teleport(_)
            | Body(..) => false,
            Control(_) | Destroy(_) | Regrow(..) | Restore(..) => false,
        }
    }
}

impl<'a> Fight<'a> {
    /// Whether it could do anything to `subject` as things stand. A trigger for which nothing could does not go off.
    pub(in crate::combat) fn has_use(
        &self,
        change: &Change,
        user: &Combatant<'a>,
        subject: &Combatant<'a>,
    ) -> bool {
        use Change::*;
        match *change {
            Maneuver(maneuver) => self.check_feasible(maneuver, user, subject).is_ok(),
            Remove(ref tags, _) => {
                subject.active_effects.iter().any(|one| one.answers_to(self.rules, tags))
                    || subject.losses_to_mend(tags) != [0; 2]
            }
            Split => subject.hp > 1,
            Lift(squares) => {
                subject.grapplers.is_empty() && subject.height >= i32::from(squares < 0)
            }
            Hold => {
                user.id != subject.id
                    && user.can_act()
                    && subject.standing
                    && user.grapplers.is_empty()
                    && user.can_lay_hands_on(subject)
            }
            Release => user.grapplers.contains(&subject.id),
            Strike { with, .. } => self.free_attack(user, with, subject).is_some(),
            Then { .. } | Allow(_) => true,
            Pin => subject.standing && user.can_lay_hands_on(subject),
            Body(body, _) => self.has_room_for(subject, body),
            Swallow(gullet, _) => self.can_swallow(user, subject, gullet),
            Destroy(ref ruin) => subject.piece_of(ruin).is_some(),
            Restore(resource, _) => subject.resource_spent(resource) > 0,
            Control(_) => user.opposes(subject),
            Damage { .. }
            | Heal { .. }
            | TemporaryHp(_)
            | Condition(_)
            | Traits(_)
            | AbilityDamage(..) => true,
            AbilityPenalty(..)
            | NegativeLevels(_)
            | Zone(_)
            | Cancel { .. }
            | Decoys { .. }
            | Summon { .. } => true,
            Dispel(..) | Teleport(_) | Push { .. } | Regrow(..) => true,
        }
    }

    /// How much an effect adds to its subject's use in the fight, from -1 to 1, if it lasts. Damage that comes at
    /// once and healing have exact odds of their own, and count for nothing here.
    pub fn worth(&self, effect: &Effect, user: &Combatant<'a>, subject: &Combatant<'a>) -> f64 {
        use Change::*;
        let stake = f64::from(subject.hp_to_drop().max(1));
        let traits_worth = |traits| self.traits_worth(traits, subject, false);
        let share = match effect.change {
            Maneuver(_) => -0.1,
            _ if !self.has_use(&effect.change, user, subject) => 0.0,
            Condition(condition) => self.condition_worth(condition, subject, false),
            Traits(ref traits) => traits_worth(traits),
            TemporaryHp(dice) => dice.mean() / stake,
            Damage { dice, .. } if effect.after.is_some() => {
                -dice.mean() * f64::from(effect.repeats).min(HORIZON) / stake
            }
            AbilityDamage(_, dice) | AbilityPenalty(_, dice) => -ABILITY_POINT * dice.mean(),
            NegativeLevels(dice) => -LEVEL * dice.mean(),
            Remove(ref tags, most) => {
                let ended =
                    subject.active_effects.iter().filter(|one| one.answers_to(self.rules, tags));
                let mut reliefs: SmallVec<[f64; 8]> =
                    ended.map(|one| -self.worth_in_force(one, subject)).collect();
                // So that not even the last bit depends on the order in which they came.
                reliefs.order_by(f64::total_cmp);
                let [levels, points] = subject
                    .losses_to_mend(tags)
                    .map(|lost| f64::from(lost.min(most.unwrap_or(lost))));
                let chance = if effect.new_save.is_some() { 0.6 } else { 1.0 };
                chance * reliefs.iter().sum::<f64>() + LEVEL * levels + ABILITY_POINT * points
            }
            Decoys { dice, most } => {
                0.1 * (dice.mean().min(most.into()) - f64::from(subject.decoys())).clamp(0.0, 6.0)
            }
            Dispel(bonus, ref tags) => self.dispel_worth(user, (bonus, tags), subject),
            Hold => -0.15,
            Release | Lift(_) => 0.0,
            Allow(_) => 0.4,
            Strike { with, bonus, count } => self
                .free_attack(user, with, subject)
                .map_or(0.0, |attempt| -self.free_attack_damage(attempt, bonus, count) / stake),
            Then { ref power, .. } => {
                self.further_worth(user, (&effect.change, power), subject) / stake
            }
            Push { feet, towards, .. } => {
                let squares = (feet.mean() as i32 / FEET_PER_SQUARE).min(6);
                -0.03 * self.way_of_push(user, subject, (squares, towards)).len() as f64
            }
            Body(body, ref traits) => self.body_worth(subject, body) + traits_worth(traits),
            Control(_) => -1.0,
            Swallow(..) => -0.9,
            Pin => -0.3,
            Destroy(_) => -0.25,
            Regrow(_, count) => 0.1 * f64::from(count),
            Restore(resource, dice) => {
                0.03 * dice.mean().min(subject.resource_spent(resource).into())
            }
            Damage { .. } | Heal { .. } | Cancel { .. } | Split => 0.0,
            // These happen to nobody: see `placed_worth`.
            Zone(_) | Summon { .. } | Teleport(_) => 0.0,
        };
        share.clamp(-1.0, 1.0)
    }

    /// What an effect that happens at a place is worth to the actor's side, in hit points, if it lasts.
    pub fn placed_worth(&self, effect: &'a Effect, aim: &Aim) -> f64 {
        use Change::*;
        match effect.change {
            Zone(ref ground) if ground.released_by.is_some() => 0.0,
            Zone(ref ground) => self.ground_worth(ground, aim),
            Summon { creature, count, .. } => count.mean() * self.newcomer_worth(creature),
            Teleport(room) => self.escape_worth(room, aim),
            Hold | Release | Lift(_) | Strike { .. } | Then { .. } | Allow(_) => 0.0,
            Damage { .. }
            | Heal { .. }
            | TemporaryHp(_)
            | Condition(_)
            | Traits(_)
            | AbilityDamage(..) => 0.0,
            AbilityPenalty(..)
            | NegativeLevels(_)
            | Remove(..)
            | Maneuver(_)
            | Cancel { .. }
            | Decoys { .. }
            | Split => 0.0,
            Dispel(..)
            | Push { .. }
            | Body(..)
            | Control(_)
            | Swallow(..)
            | Destroy(_)
            | Regrow(..)
            | Restore(..)
            | Pin => 0.0,
        }
    }
}

impl<'a> Referee<'_, 'a> {
    /// Does what an effect does to `target` at once, and returns what it is to leave there, if it lasts.
    pub(in crate::combat) fn apply(
        &mut self,
        casting: &mut Casting<'a>,
        (index, effect): (usize, &'a Effect),
        target: CombatantId,
        critical: bool,
    ) -> Option<EffectState<'a>> {
        use Change::*;
        let (user, rules) = (casting.user, self.rules);
        if !self.has_use(&effect.change, &self[user], &self[target]) {
            return None;
        }
        let times = if critical && casting.power.drains_by_hit { 2 } else { 1 };
        let halves = if casting.power.is_empowered { 3 } else { 2 };
        let added = effect.share_of(casting.damage);
        let mut roll = |dice| (self.roller(user).roll(dice) * halves / 2 + added).max(0);
        match effect.change {
            Condition(condition) => return Some(EffectState::Condition(condition)),
            Traits(ref traits) => {
                return Some(effect.prevents.map_or(EffectState::Traits(traits), |points| {
                    EffectState::Ward(traits, points)
                }));
            }
            // What else these mean follows from their being in force: see `follow_alterations`.
            Body(_, ref traits) | Control(ref traits) | Swallow(_, ref traits) => {
                return Some(EffectState::Traits(traits));
            }
            TemporaryHp(dice) => return Some(EffectState::TemporaryHp(roll(dice))),
            AbilityPenalty(ability, dice) => {
                return Some(EffectState::Penalty(ability, roll(dice)));
            }
            Decoys { dice, most } => return Some(EffectState::Decoys(roll(dice).clamp(1, most))),
            Heal { dice, per_hit_die, overflows } => {
                let points = roll(dice) * self[target].times_healed(per_hit_die);
                let excess = points - (self[target].stats.max_hp - self[target].hp);
                self.heal(user, target, points);
                self.detach(target, |one| one.ends_on(Ending::Cure));
                return (overflows && excess > 0).then_some(EffectState::TemporaryHp(excess));
            }
            AbilityDamage(ability, dice) if effect.rounds.is_some() => {
                return Some(EffectState::Penalty(ability, roll(dice.times(times))));
            }
            AbilityDamage(ability, dice) => {
                let amount = roll(dice.times(times));
                self.drain(target, Some(ability), amount);
                self.give_temporary_hp(casting, index, times * effect.user_temporary_hp);
            }
            NegativeLevels(dice) => {
                let amount = roll(dice.times(times));
                let had = self[target].creature.level - self[target].negative_levels;
                self.drain(target, None, amount);
                self.give_temporary_hp(casting, index, amount.min(had) * effect.user_temporary_hp);
            }
            Restore(resource, dice) => {
                let most = roll(dice).unsigned_abs();
                let amount = self.get_mut(target).regain(resource, most);
                self.emit(Event::Restore { target, resource, amount });
            }
            Remove(ref tags, _) if let Some(bonus) = effect.new_save => {
                let only = (casting.power.trigger == Trigger::FailsSave).then_some(casting.id);
                self.save_again(target, (tags, only), bonus)
            }
            Remove(ref tags, most) => {
                let left = Cell::new(most.unwrap_or(i32::MAX));
                self.detach(target, |one| {
                    one.answers_to(rules, tags)
                        && effect.may_end(one.cause.map(|cause| cause.power))
                        && left.replace(left.get() - 1) > 0
                });
                if self[target].losses_to_mend(tags) != [0; 2] {
                    self.mend(target, tags, most);
                }
            }
            Maneuver(maneuver) => self.free_maneuver(casting, maneuver, target),
            Cancel { reflects } => {
                casting.has_cancelled = true;
                if reflects {
                    self.reflect(casting);
                }
            }
            Hold => self.start_grapple(user, target, true),
            Release => self.release(target),
            Strike { with, bonus, count } => {
                let attempt = self.free_attack(&self[user], with, &self[target])?;
                self.attack_freely(casting, attempt, bonus, count);
            }
            Then { ref power, .. } => self.go_further(casting, index, power, target),
            // It is given as the power is used, whatever comes of that.
            Allow(_) => {}
            Split => self.split(target),
            Lift(squares) => self.lift(target, squares),
            Pin => self.pin_down(user, target),
            Dispel(bonus, ref tags) => self.dispel(casting, (effect, bonus, tags), target),
            Push { feet, towards, collision } => {
                let squares = roll(feet) / FEET_PER_SQUARE;
                self.push(user, target, (squares, towards), collision);
            }
            Destroy(ref ruin) => match (self[target].piece_of(ruin)?, ruin.damage) {
                (piece, Some(dice)) => {
                    self.damage_piece(user, (target, piece), dice, ruin.ignores_hardness)
                }
                (piece, None) => self.destroy(target, piece),
            },
            Regrow(weapon, count) => self.regrow(target, weapon, count),
            // A power's damage is dealt as one blow, before the rest.
            Damage { .. } => {}
            Zone(_) | Summon { .. } | Teleport(_) => {}
        }
        None
    }

    /// Does what an effect does at the place where its power is aimed.
    pub(in crate::combat) fn apply_at_place(
        &mut self,
        casting: &Casting<'a>,
        (index, effect): (usize, &'a Effect),
        aim: &Aim,
    ) {
        use Change::*;
        match effect.change {
            Zone(ref ground) if ground.released_by.is_some() => {}
            Zone(ref ground) => self.lay(casting, index, ground, aim),
            Summon { creature, count, ref traits, .. } => {
                self.summon(casting, index, (creature, count, traits), aim)
            }
            Teleport(room) => self.teleport(casting.user, room, aim),
            Hold | Release | Lift(_) | Strike { .. } | Then { .. } | Allow(_) => {}
            Damage { .. }
            | Heal { .. }
            | TemporaryHp(_)
            | Condition(_)
            | Traits(_)
            | AbilityDamage(..) => {}
            AbilityPenalty(..)
            | NegativeLevels(_)
            | Remove(..)
            | Maneuver(_)
            | Cancel { .. }
            | Decoys { .. }
            | Split => {}
            Dispel(..)
            | Push { .. }
            | Body(..)
            | Control(_)
            | Swallow(..)
            | Destroy(_)
            | Regrow(..)
            | Restore(..)
            | Pin => {}
        }
    }

    /// Gives the user temporary hit points, on top of those that it has from the same effect.
    fn give_temporary_hp(&mut self, casting: &Casting<'a>, index: usize, points: i32) {
        let (user, power) = (casting.user, casting.power);
        if points == 0 || !self[user].is_present() {
            return;
        }
        let had = self[user].active_effects.iter().find_map(|one| match one.state {
            EffectState::TemporaryHp(had) if one.comes_from(power, index) => Some(had),
            _ => None,
        });
        let points = had.unwrap_or(0).saturating_add(points).min(MOST_DAMAGE);
        self.attach(user, casting.leaves(index, EffectState::TemporaryHp(points), Moment::NEVER));
    }

    fn free_maneuver(&mut self, casting: &Casting<'a>, maneuver: Maneuver, target: CombatantId) {
        let (user, me) = (casting.user, &self[casting.user]);
        let swing = casting.hit.map_or(me.swing(me.replaced_strike()), |hit| hit.swing);
        if !me.can_act()
            || !self[target].standing
            || !self.resolve_maneuver(maneuver, user, Swing { later: 0, ..swing }, target, true)
        {
            return;
        }
        if maneuver == Maneuver::Grapple {
            if casting.hit.is_some() && self[user].grapplers.contains(&target) {
                self.get_mut(user).note_grab(swing.strike.weapon);
            }
            self.tighten_hold(user, target, Tag::GRAB);
        } else if maneuver == Maneuver::Trip
            && casting.hit.is_some_and(|hit| !hit.swing.strike.ranged)
            && self[user].has(Switch::ImprovedTrip)
            && self[target].is(ConditionId::PRONE)
        {
            self.swing_at(Attempt::new(&self[user], swing, target));
        }
    }
}
