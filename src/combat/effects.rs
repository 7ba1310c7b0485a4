//! What a power does to each of its subjects: the gates, and then the effects.

use smallvec::SmallVec;

use super::attack::Blow;
use super::harm::Harm;
use super::lasting::{Cause, Imprint, Lasting, Zone};
use super::referee::{Referee, Sink};
use super::stats::Occasion;
use super::{
    Aim, Attempt, Check, Combatant, CombatantId, Event, Fight, Provocation, Subjects, Sum, Swing,
    Unaffected,
};
use crate::dice::Dice;
use crate::grid::Corner;
use crate::rules::{
    Ability, Affects, ArmorKind, Change, ConditionId, Effect, Maneuver, Power, Save, SaveResult,
    Stat, Switch, Tag, Trigger, When,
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
    /// The swing that it rides on.
    pub swing: Option<Swing>,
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
            swing: None,
            shared_rolls: None,
        }
    }

    pub fn aimed(mut self, aim: &Aim) -> Casting<'a> {
        self.origin = aim.source();
        self.shared_rolls = matches!(aim, Aim::Area { .. }).then(SmallVec::new);
        self
    }
}

impl Effect {
    pub fn follows(&self, saved: bool) -> bool {
        self.when == When::Always || (self.when == When::Saved) == saved
    }
}

impl<'a> Combatant<'a> {
    pub fn save_dc(&self, power: &Power) -> Option<i32> {
        let throw = power.save?;
        let mut sum = Sum::new(false);
        if let Some(ability) = throw.ability {
            sum.total += self.stats.modifiers[ability];
            self.add_bonuses(Stat::SaveDc, &Occasion::against(&power.tags), &mut sum);
        }
        Some(throw.base_dc + sum.total)
    }

    pub(super) fn penetration(&self, power: &Power, itemised: bool) -> Sum<'a> {
        let mut sum = Sum::new(itemised);
        sum.add("caster level", power.caster_level);
        sum.add_if(!power.form.is_item(), "negative levels", -self.negative_levels);
        self.add_bonuses(Stat::SpellPenetration, &Occasion::default(), &mut sum);
        sum
    }

    /// Whether it gets out of the way of what a Reflex save halves.
    fn evades(&self, evasion: Switch) -> bool {
        self.has(evasion)
            && !self.has(Switch::Helpless)
            && !self.is(ConditionId::SQUEEZING)
            && !self.creature.wears(ArmorKind::Medium)
            && !self.creature.wears(ArmorKind::Heavy)
    }

    fn shrugs_off(&self, power: &Power, effect: &Effect) -> bool {
        if !self.stats.has_immunities {
            return false;
        }
        let by_fortitude = power.save.is_some_and(|throw| throw.save == Save::Fort)
            && effect.when != When::Always
            && !effect.helpful
            && !power.tags.contains(&Tag::OBJECTS);
        let ward = match effect.change {
            Change::Condition(condition) => Some(self.rules.condition(condition).tag),
            Change::AbilityDamage(Ability::Str | Ability::Dex | Ability::Con, _)
                if self.is_immune(Tag::BODILY_DAMAGE) =>
            {
                return true;
            }
            Change::AbilityDamage(..) => Some(Tag::ABILITY_DAMAGE),
            Change::NegativeLevels(_) => Some(Tag::NEGATIVE_LEVELS),
            _ => None,
        };
        (by_fortitude && self.is_immune(Tag::FORT_SAVES))
            || ward.is_some_and(|tag| self.is_immune(tag))
    }
}

impl<'a> Fight<'a> {
    /// The effects of `power` that can touch `target`, with their places in its list.
    #[inline]
    pub fn effects_on<'p>(
        &self,
        user: &Combatant<'a>,
        power: &'p Power,
        target: &Combatant<'a>,
    ) -> impl Iterator<Item = (usize, &'p Effect)> {
        let hit_dice = target.hit_dice_against(power);
        let shares_gaze =
            power.is_gaze() && target.creature.powers.iter().any(|own| own.origin == power.origin);
        let barred = shares_gaze
            || !power.filter.admits(user, target, hit_dice)
            || (target.stats.has_immunities && power.tags.iter().any(|&tag| target.is_immune(tag)));
        let touches = move |(_, effect): &(usize, &Effect)| {
            !barred
                && !matches!(effect.change, Change::Zone(_))
                && effect.filter.admits(user, target, hit_dice)
                && !target.shrugs_off(power, effect)
        };
        power.effects.iter().enumerate().filter(touches)
    }

    pub fn affects(&self, user: &Combatant<'a>, power: &Power, target: &Combatant<'a>) -> bool {
        self.effects_on(user, power, target).next().is_some()
    }

    /// The attack roll that the actor's `power` would need against `target`, if any.
    #[inline(always)]
    pub fn roll_for(&self, power: &'a Power, target: &Combatant<'a>) -> Option<Attempt> {
        let me = self.actor();
        if !power.rolls_to_hit() || target.id == me.id {
            return None;
        }
        let harmful = me.opposes(target)
            || (power.harms
                && self.effects_on(me, power, target).any(|(_, effect)| !effect.helpful));
        self.delivery(&Casting::with_dc(me.id, power, 0), target.id, harmful)
    }

    /// The attack roll that a power needs, if it needs one. Nobody dodges a touch meant kindly.
    pub(super) fn delivery(
        &self,
        casting: &Casting<'a>,
        target: CombatantId,
        harmful: bool,
    ) -> Option<Attempt> {
        let user = &self[casting.user];
        let hostile = harmful || user.opposes(&self[target]);
        let ranged = match casting.power.affects {
            Affects::Ray => true,
            Affects::Touch if hostile && !casting.has_hit => false,
            _ => return None,
        };
        let attempt =
            Attempt { opportunity: casting.opportunity, ..Attempt::touch(user, ranged, target) };
        (target != user.id).then_some(attempt)
    }

    /// The spell resistance that a power has to get through, if any.
    pub(super) fn resistance(&self, casting: &Casting<'a>, target: CombatantId) -> Option<i32> {
        let applies = casting.power.spell_resistance && target != casting.user;
        Some(self[target].stats.spell_resistance).filter(|&resistance| applies && resistance > 0)
    }

    pub(super) fn save_bonus(
        &self,
        casting: &Casting<'a>,
        save: Save,
        target: CombatantId,
        itemised: bool,
    ) -> Sum<'a> {
        let sheltered = save == Save::Ref
            && casting.origin.is_some_and(|origin| self.map.shelters(origin, self[target].space));
        self.save_against(casting.power, save, (target, sheltered), itemised)
    }

    pub(super) fn save_against(
        &self,
        power: &Power,
        save: Save,
        (target, sheltered): (CombatantId, bool),
        itemised: bool,
    ) -> Sum<'a> {
        let mut sum = self[target].save(save, &power.tags, itemised);
        sum.add_if(sheltered, "cover", self.rules.constants.cover_reflex_bonus);
        sum
    }

    /// The damage among `effects`, as one blow.
    pub(super) fn power_harm(
        &self,
        power: &Power,
        effects: &[(usize, &Effect)],
        target: CombatantId,
        saved: bool,
        critical: bool,
    ) -> Harm {
        let target = &self[target];
        let halves = power.save.filter(|throw| throw.result == SaveResult::Half);
        let evades =
            |evasion| halves.is_some_and(|throw| throw.save == Save::Ref) && target.evades(evasion);
        if saved && (evades(Switch::Evasion) || evades(Switch::ImprovedEvasion)) {
            return Harm::new();
        }
        let packet = |(_, effect): &(usize, &Effect)| {
            let Change::Damage { dice, kind, physical } = effect.change else { return None };
            let halvable = halves.is_some() && effect.when == When::Failed;
            let dice = dice.times(if critical { 2 } else { 1 });
            let mut packet =
                target.packet(dice, kind, physical.then_some(&[]), kind == Tag::NONLETHAL);
            packet.halved = halvable && (saved || evades(Switch::ImprovedEvasion));
            (halvable || effect.follows(saved)).then_some(packet)
        };
        effects.iter().filter_map(packet).collect()
    }
}

impl<'a, S: Sink> Referee<'_, 'a, S> {
    /// Lets a power loose on its subjects.
    pub(super) fn unleash(
        &mut self,
        user: CombatantId,
        power: &'a Power,
        mut subjects: Subjects,
        aim: &Aim,
    ) {
        if power.turning {
            self.turning_check(user, power, &mut subjects);
        }
        let mut casting = Casting::new(&self[user], power).aimed(aim);
        for (target, shots) in subjects {
            self.deliver(&mut casting, target, shots);
        }
        for effect in &power.effects {
            if let (&Change::Zone(condition), &Aim::Area { origin, shape }) = (&effect.change, aim)
            {
                let rounds = effect.rounds.map(|rounds| self.roller(user).roll(rounds));
                self.lay(Zone {
                    name: &power.name,
                    origin,
                    shape,
                    condition,
                    until: self.now().after(rounds),
                });
            }
        }
    }

    /// Takes one subject through the attack roll, spell resistance and save. Says whether any shot
    /// reached it.
    pub(super) fn deliver(
        &mut self,
        casting: &mut Casting<'a>,
        target: CombatantId,
        shots: i32,
    ) -> bool {
        let (user, power) = (casting.user, casting.power);
        let all: SmallVec<[_; 4]> = self.effects_on(&self[user], power, &self[target]).collect();
        let harmful = all.iter().any(|(_, effect)| !effect.helpful);
        let (now, later): (SmallVec<[_; 4]>, SmallVec<[_; 4]>) =
            all.iter().copied().partition(|(_, effect)| effect.after == 0);
        let mut reached = false;
        for _ in 0..shots {
            if !self[target].is_present() {
                break;
            }
            let blow = self.delivery(casting, target, harmful).map_or(Blow::Hit, |attempt| {
                let clash = self.clash(&attempt, S::DETAILED);
                self.roll_attack(&attempt, clash, &power.name)
            });
            if blow == Blow::Miss {
                continue;
            }
            if !std::mem::replace(&mut reached, true)
                && !self.gets_through(casting, target, all.is_empty())
            {
                break;
            }
            self.take_effect(casting, &now, target, blow == Blow::Critical);
            for &(index, effect) in &later {
                self.schedule(casting, index, target, effect.repeats);
            }
        }
        reached
    }

    fn gets_through(&mut self, casting: &Casting<'a>, target: CombatantId, immune: bool) -> bool {
        let Casting { user, power, .. } = *casting;
        if immune {
            if power.trigger == Trigger::Action || power.is_gaze() {
                self.emit(Event::Unaffected {
                    target,
                    by: &power.name,
                    reason: Unaffected::Immune,
                });
            }
            return false;
        }
        if power.is_gaze() && !self.meets_gaze(target) {
            return false;
        }
        self.resistance(casting, target).is_none_or(|resistance| {
            let bonus = self[user].penetration(power, S::DETAILED);
            self.roll_check(user, Check::SpellResistance, bonus, resistance)
        })
    }

    fn take_effect(
        &mut self,
        casting: &mut Casting<'a>,
        effects: &[(usize, &'a Effect)],
        target: CombatantId,
        critical: bool,
    ) {
        let Casting { user, power, dc, .. } = *casting;
        let resists =
            effects.iter().any(|(_, effect)| !effect.helpful && effect.when != When::Always);
        let saved = power.save.filter(|_| resists).is_some_and(|throw| {
            let bonus = self.save_bonus(casting, throw.save, target, S::DETAILED);
            self.roll_save(target, throw.save, &power.name, bonus, dc)
        });

        let harm = self.power_harm(power, effects, target, saved, critical);
        if !harm.is_empty() {
            self.wound(user, target, &harm, |referee, index| {
                referee.roll_for(casting, harm[index].dice, harm[index].kind)
            });
        } else if saved && power.save.is_some_and(|throw| throw.result == SaveResult::Half) {
            self.emit(Event::Unaffected { target, by: &power.name, reason: Unaffected::Evasion });
        }
        for &(index, effect) in effects.iter().filter(|(_, effect)| effect.follows(saved)) {
            if self[target].is_present() {
                self.apply(casting, index, effect, target);
            }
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

    /// Applies an effect other than damage.
    fn apply(
        &mut self,
        casting: &Casting<'a>,
        index: usize,
        effect: &'a Effect,
        target: CombatantId,
    ) {
        let Casting { user, power, dc, .. } = *casting;
        let mut roll = |dice| self.roller(user).roll(dice).max(0);
        let imprint = match effect.change {
            Change::Condition(condition) => Imprint::Condition(condition),
            Change::Traits(ref traits) => Imprint::Traits(traits),
            Change::TemporaryHp(dice) => Imprint::TemporaryHp(roll(dice)),
            Change::AbilityPenalty(ability, dice) => Imprint::Penalty(ability, roll(dice)),
            _ => return self.apply_at_once(casting, &effect.change, target),
        };
        let rounds = effect.rounds.map(roll);
        let cause = Some(Cause { power, index, dc });
        self.attach(
            target,
            Lasting { imprint, source: Some(user), cause, until: self.now().after(rounds) },
        );
    }

    fn apply_at_once(&mut self, casting: &Casting<'a>, change: &Change, target: CombatantId) {
        let (user, rules) = (casting.user, self.rules);
        match *change {
            Change::Heal(dice) => {
                let points = self.roller(user).roll(dice);
                self.heal(user, target, points);
            }
            Change::AbilityDamage(_, dice) | Change::NegativeLevels(dice) => {
                let amount = self.roller(user).roll(dice).max(0);
                let ability = if let Change::AbilityDamage(ability, _) = *change {
                    Some(ability)
                } else {
                    None
                };
                self.drain(target, ability, amount);
            }
            Change::Remove(ref tags) => {
                self.detach(target, |lasting| lasting.answers_to(rules, tags))
            }
            Change::Maneuver(maneuver) => self.free_maneuver(casting, maneuver, target),
            _ => {}
        }
    }

    fn free_maneuver(&mut self, casting: &Casting<'a>, maneuver: Maneuver, target: CombatantId) {
        let (me, foe) = (&self[casting.user], &self[target]);
        let swing = casting.swing.unwrap_or(me.swing(me.replaced_strike()));
        let fit = me.can_act() && foe.standing && self.check_feasible(maneuver, me, foe).is_ok();
        if fit
            && self.wrestle(maneuver, casting.user, Swing { later: 0, ..swing }, target, true)
            && maneuver == Maneuver::Grapple
        {
            self.set_off(casting.user, Trigger::Grapple, target);
        }
    }

    fn schedule(&mut self, casting: &Casting<'a>, index: usize, target: CombatantId, times: i32) {
        let Casting { user, power, dc, .. } = *casting;
        if times > 0 && self[target].is_present() {
            let (cause, until) = (
                Some(Cause { power, index, dc }),
                self.now().after(Some(power.effects[index].after)),
            );
            self.attach(
                target,
                Lasting { imprint: Imprint::Pending(times), source: Some(user), cause, until },
            );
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
        self.take_effect(casting, &[(index, &casting.power.effects[index])], target, false);
        self.schedule(casting, index, target, times - 1);
    }

    /// Puts a power on a combatant before the fight, as if it had cast it on itself.
    pub fn enchant(&mut self, who: CombatantId, power: &'a Power) {
        let casting = Casting::new(&self[who], power);
        let effects: SmallVec<[_; 4]> = self.effects_on(&self[who], power, &self[who]).collect();
        for (index, effect) in effects {
            if effect.after == 0 && effect.follows(false) {
                self.apply(&casting, index, effect, who);
            }
        }
    }
}

impl Lasting<'_> {
    /// Whether it is a condition, or comes from a power, that one of `tags` names.
    pub fn answers_to(&self, rules: &crate::rules::Ruleset, tags: &[Tag]) -> bool {
        let named = matches!(self.imprint, Imprint::Condition(id) if tags.contains(&rules.condition(id).tag));
        let caused =
            self.cause.is_some_and(|cause| cause.power.tags.iter().any(|tag| tags.contains(tag)));
        (named || caused)
            && !matches!(self.imprint, Imprint::Faced)
            && !self.effect().is_some_and(|effect| effect.helpful)
    }
}
