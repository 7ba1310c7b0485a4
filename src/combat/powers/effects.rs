//! What a power does to each subject that it gets through to.

use smallvec::SmallVec;

use super::gates::{Effects, Gate, GateResult};
use super::targeting::add_shot;
use crate::combat::attack::{Attempt, Hit};
use crate::combat::commands::{Aim, CombatantId, Subjects, Swing};
use crate::combat::health::MOST_DAMAGE;
use crate::combat::state::{
    ActiveEffect, Cause, Combatant, EffectState, Event, Moment, Provocation, Referee, Unaffected,
    Zone,
};
use crate::dice::Dice;
use crate::grid::Corner;
use crate::rules::{
    Affects, Change, ConditionId, Effect, Maneuver, Power, SaveResult, Switch, Tag, Trigger,
};

/// One use of a power, as it goes from subject to subject.
#[derive(Clone, Debug)]
pub struct Casting<'a> {
    pub user: CombatantId,
    pub power: &'a Power,
    pub dc: i32,
    /// Where it bursts from, if walls can shelter from it.
    pub origin: Option<Corner>,
    pub opportunity: Option<Provocation>,
    /// Whether the blow that carries it has hit, so that it needs no touch of its own.
    pub has_hit: bool,
    /// The weapon's hit that it rides on.
    pub(in crate::combat) hit: Option<Hit>,
    /// How the last save against it went.
    pub was_saved: Option<bool>,
    /// An area's damage is rolled once, for all whom it takes.
    pub shared_rolls: Option<SmallVec<[(Dice, Tag, i32); 2]>>,
}

impl<'a> Casting<'a> {
    pub fn new(user: &Combatant<'a>, power: &'a Power) -> Casting<'a> {
        Casting::with_dc(user.id, power, user.save_dc(power).unwrap_or(0))
    }

    pub fn with_dc(user: CombatantId, power: &'a Power, dc: i32) -> Casting<'a> {
        Casting {
            user,
            power,
            dc,
            origin: None,
            opportunity: None,
            has_hit: false,
            hit: None,
            was_saved: None,
            shared_rolls: None,
        }
    }

    /// What the power's effect at `index` leaves on a combatant.
    pub fn leaves(&self, index: usize, state: EffectState<'a>, until: Moment) -> ActiveEffect<'a> {
        let cause = Some(Cause { power: self.power, index, dc: self.dc });
        ActiveEffect { state, source: Some(self.user), cause, until }
    }

    pub fn aimed(mut self, aim: &Aim) -> Casting<'a> {
        self.origin = aim.source();
        self.shared_rolls = matches!(aim, Aim::Area { .. }).then(SmallVec::new);
        self
    }
}

impl<'a> Referee<'_, 'a> {
    /// Lets a power loose on its subjects.
    pub(super) fn resolve_power(
        &mut self,
        user: CombatantId,
        power: &'a Power,
        mut subjects: Subjects,
        aim: &Aim,
    ) {
        if power.turning {
            self.turning_check(user, power, &mut subjects);
        } else if power.affects == Affects::Ray {
            for (target, shots) in std::mem::take(&mut subjects) {
                (0..shots).for_each(|_| add_shot(&mut subjects, self.victim_of_shot(user, target)));
            }
        }
        let mut casting = Casting::new(&self[user], power).aimed(aim);
        for (target, shots) in subjects {
            self.deliver(&mut casting, target, shots);
        }
        for effect in &power.effects {
            if let (&Change::Zone(condition), &Aim::Area { origin, shape }) = (&effect.change, aim)
            {
                let rounds = effect.rounds.map(|rounds| self.roller(user).roll(rounds));
                let until = self.now().after(rounds);
                self.add_zone(Zone { name: &power.name, origin, shape, condition, until });
            }
        }
    }

    /// Takes each shot at one subject through the gates, and applies it. Says whether any hit.
    pub(super) fn deliver(
        &mut self,
        casting: &mut Casting<'a>,
        target: CombatantId,
        shots: i32,
    ) -> bool {
        let (user, power) = (casting.user, casting.power);
        let all: Effects<'a> = self.effects_on(&self[user], power, &self[target]).collect();
        let (now, later): (Effects<'a>, Effects<'a>) =
            all.iter().copied().partition(|(_, effect)| effect.after == 0);
        let (mut gates, mut has_hit) = (self.gates(casting, target, &all), false);
        // A delayed effect has its save when its time comes.
        gates.retain(|gate| !matches!(gate, Gate::Save(_)) || power.save_gate(&now).is_some());
        for _ in 0..shots {
            if !self[target].is_present() {
                break;
            }
            let damage = match self.roll_gates(casting, target, &gates) {
                GateResult::Missed => continue,
                GateResult::Stopped => return true,
                GateResult::Through { critical, saved } => {
                    self.take_effect(casting, &now, (target, saved), critical)
                }
            };
            for &(index, effect) in &later {
                self.schedule(casting, index, target, (effect.repeats, damage));
            }
            gates.retain(|gate| gate.is_for_each_shot());
            has_hit = true;
        }
        has_hit
    }

    /// Applies what follows from the save. Returns the damage done.
    fn take_effect(
        &mut self,
        casting: &mut Casting<'a>,
        effects: &[(usize, &'a Effect)],
        (target, saved): (CombatantId, bool),
        critical: bool,
    ) -> i32 {
        let Casting { user, power, .. } = *casting;
        casting.was_saved = Some(saved);
        let (packets, mut damage) =
            (self.power_packets(power, effects, target, saved, critical), 0);
        if !packets.is_empty() {
            damage = self.wound(user, target, &packets, |referee, index| {
                referee.roll_for(casting, packets[index].dice, packets[index].kind)
            });
        } else if saved && power.save.is_some_and(|throw| throw.result == SaveResult::Half) {
            self.emit(Event::Unaffected { target, by: &power.name, reason: Unaffected::Evasion });
        }
        let critical = critical || casting.hit.is_some_and(|hit| hit.critical);
        self.apply_all(casting, effects, (target, saved), critical);
        damage
    }

    /// Applies those of the `effects` that follow from the save, but for their damage.
    fn apply_all(
        &mut self,
        casting: &Casting<'a>,
        effects: &[(usize, &'a Effect)],
        (target, saved): (CombatantId, bool),
        critical: bool,
    ) {
        let mut last_end = self.now();
        for &(index, effect) in effects.iter().filter(|(_, effect)| effect.follows(saved)) {
            if !self[target].is_present() {
                return;
            }
            let Some(state) = self.state_left_by(casting.user, effect) else {
                self.apply_at_once(casting, (index, effect), target, critical);
                continue;
            };
            let rounds = effect.rounds.map(|rounds| self.roller(casting.user).roll(rounds).max(0));
            let until = if effect.lasts_longer { last_end } else { self.now() }.after(rounds);
            self.attach(target, casting.leaves(index, state, until));
            last_end = until;
        }
    }

    fn roll_for(&mut self, casting: &mut Casting<'a>, dice: Dice, kind: Tag) -> i32 {
        let known =
            casting.shared_rolls.iter().flatten().find(|roll| (roll.0, roll.1) == (dice, kind));
        known.map(|roll| roll.2).unwrap_or_else(|| {
            let rolled = self.roller(casting.user).roll(dice);
            casting.shared_rolls.iter_mut().for_each(|rolls| rolls.push((dice, kind, rolled)));
            rolled
        })
    }

    /// What an effect leaves on its subject, if it is one that lasts.
    fn state_left_by(&mut self, user: CombatantId, effect: &'a Effect) -> Option<EffectState<'a>> {
        let mut roll = |dice| self.roller(user).roll(dice).max(0);
        Some(match (&effect.change, effect.prevents) {
            (&Change::Condition(condition), _) => EffectState::Condition(condition),
            (Change::Traits(traits), None) => EffectState::Traits(traits),
            (Change::Traits(traits), Some(points)) => EffectState::Ward(traits, points),
            (&Change::TemporaryHp(dice), _) => EffectState::TemporaryHp(roll(dice)),
            (&Change::AbilityPenalty(score, dice), _) => EffectState::Penalty(score, roll(dice)),
            _ => return None,
        })
    }

    fn apply_at_once(
        &mut self,
        casting: &Casting<'a>,
        (index, effect): (usize, &Effect),
        target: CombatantId,
        critical: bool,
    ) {
        let (user, rules) = (casting.user, self.rules);
        let times = if critical && casting.power.drains_by_hit { 2 } else { 1 };
        match effect.change {
            Change::Heal(dice) => {
                let points = self.roller(user).roll(dice);
                self.heal(user, target, points);
            }
            Change::AbilityDamage(ability, dice) => {
                let amount = self.roller(user).roll(dice.times(times)).max(0);
                self.drain(target, Some(ability), amount);
            }
            Change::NegativeLevels(dice) => {
                let amount = self.roller(user).roll(dice.times(times)).max(0);
                let had = self[target].creature.level - self[target].negative_levels;
                self.drain(target, None, amount);
                self.give_temporary_hp(casting, index, amount.min(had) * effect.user_temporary_hp);
            }
            Change::Remove(ref tags) => self.detach(target, |one| one.answers_to(rules, tags)),
            Change::Maneuver(maneuver) => self.free_maneuver(casting, maneuver, target),
            _ => {}
        }
    }

    /// Gives the user temporary hit points, on top of those that it has from the same effect.
    fn give_temporary_hp(&mut self, casting: &Casting<'a>, index: usize, points: i32) {
        let Casting { user, power, .. } = *casting;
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
        let (me, foe) = (&self[casting.user], &self[target]);
        let swing = casting.hit.map_or(me.swing(me.replaced_strike()), |hit| hit.swing);
        let fit = me.can_act() && foe.standing && self.check_feasible(maneuver, me, foe).is_ok();
        let user = casting.user;
        if !fit || !self.resolve_maneuver(maneuver, user, Swing { later: 0, ..swing }, target, true)
        {
            return;
        }
        if maneuver == Maneuver::Grapple {
            self.fire_trigger(user, Trigger::Grapple, target);
        } else if maneuver == Maneuver::Trip
            && casting.hit.is_some_and(|hit| !hit.swing.strike.ranged)
            && self[user].has(Switch::ImprovedTrip)
            && self[target].is(ConditionId::PRONE)
        {
            self.swing_at(Attempt::new(&self[user], swing, target));
        }
    }

    /// Notes a delayed effect that is to happen so many more `times`, after a blow of so much `damage`.
    fn schedule(
        &mut self,
        casting: &Casting<'a>,
        index: usize,
        target: CombatantId,
        (times, damage): (i32, i32),
    ) {
        let effect = &casting.power.effects[index];
        if times > 0 && self[target].is_present() {
            let is_continuous = effect.after == 1 && matches!(effect.change, Change::Damage { .. });
            let last_damage = if is_continuous { damage } else { 0 };
            let (state, now) = (EffectState::Pending { times, last_damage }, self.now());
            self.attach(target, casting.leaves(index, state, now.after(Some(effect.after))));
        }
    }

    /// Sets off a delayed effect that is to happen so many more `times`.
    pub(super) fn recur(
        &mut self,
        casting: &mut Casting<'a>,
        index: usize,
        target: CombatantId,
        times: i32,
    ) {
        let effect = [(index, &casting.power.effects[index])];
        let result = self.roll_gates(casting, target, casting.power.save_gate(&effect).as_slice());
        let saved = matches!(result, GateResult::Through { saved: true, .. });
        let damage = self.take_effect(casting, &effect, (target, saved), false);
        self.schedule(casting, index, target, (times - 1, damage));
    }

    /// Puts a power on a combatant before the fight, as if it had cast it on itself.
    pub fn start_under_spell(&mut self, who: CombatantId, power: &'a Power) {
        let casting = Casting::new(&self[who], power);
        let effects = self.effects_on(&self[who], power, &self[who]);
        let effects: Effects<'a> = effects.filter(|(_, effect)| effect.after == 0).collect();
        self.apply_all(&casting, &effects, (who, false), false);
    }
}

impl ActiveEffect<'_> {
    /// Whether it is a condition, or comes from a power, that one of `tags` names.
    pub fn answers_to(&self, rules: &crate::rules::Ruleset, tags: &[Tag]) -> bool {
        let named = matches!(self.state, EffectState::Condition(id) if tags.contains(&rules.condition(id).tag));
        let caused =
            self.cause.is_some_and(|cause| cause.power.tags.iter().any(|tag| tags.contains(tag)));
        (named || caused)
            && !matches!(self.state, EffectState::Faced)
            && !self.effect().is_some_and(|effect| effect.helpful)
    }
}
