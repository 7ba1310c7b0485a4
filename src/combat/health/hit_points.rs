//! Losing and regaining hit points.

use super::damage::Packet;
use crate::combat::commands::CombatantId;
use crate::combat::state::ActiveEffect;
use crate::combat::state::{
    Chance, Combatant, DamagePart, EffectState, Event, Fight, Instrument, Occasion, PendingSpell,
    Referee, Unaffected,
};
use crate::dice::Dice;
use crate::rules::{Ability, ConditionId, Ending, Form, Save, Switch, Tag, Trigger};

/// Nonlethal damage and ability damage stop adding up here, far past any use and short of overflow.
pub const MOST_DAMAGE: i32 = 100_000_000;

impl Combatant<'_> {
    /// The negative levels, and the points of its abilities, that it has lost and that these `tags` name.
    pub(in crate::combat) fn losses_to_mend(&self, tags: &[Tag]) -> [i32; 2] {
        [
            (Tag::NEGATIVE_LEVELS, self.negative_levels),
            (Tag::ABILITY_DAMAGE, self.ability_damage.values().sum()),
        ]
        .map(|(tag, lost)| if tags.contains(&tag) { lost } else { 0 })
    }

    /// What a negative level costs a caster.
    fn forget_best_spell(&mut self) {
        let spells = self.creature.powers().filter(|(_, power)| power.form == Form::Spell);
        let left = spells.filter(|&(slot, _)| self.uses_left(slot) != Some(0));
        if let Some((best, _)) = left.max_by_key(|(_, power)| power.spell_level) {
            self.spend(best);
        }
    }

    /// Takes what it has `prevented` from the ward that a power of this `origin` left. Of several, that is
    /// the one against one of these `kinds`: the type of the damage, and the power that deals it.
    fn wear_ward(&mut self, origin: Tag, kinds: [Option<Tag>; 2], prevented: i32) {
        let resists = |effect: &crate::combat::state::ActiveEffect<'_>| {
            matches!(effect.state, EffectState::Ward(traits, _) if traits.resistances.iter().any(|own| kinds.contains(&Some(own.0))))
                && effect.cause.is_some_and(|cause| cause.power.origin == origin)
        };
        let is_by_kind = self.active_effects.iter().any(resists);
        for effect in self.active_effects.iter_mut().filter(|one| !is_by_kind || resists(one)) {
            if let (EffectState::Ward(_, points), Some(cause)) = (&mut effect.state, effect.cause)
                && cause.power.origin == origin
            {
                *points -= prevented;
            }
        }
    }

    /// Takes `amount` from its temporary hit points, and returns what they could not cover.
    fn spend_temporary_hp(&mut self, mut amount: i32) -> i32 {
        for effect in &mut self.active_effects {
            if let EffectState::TemporaryHp(points) = &mut effect.state {
                let spent = amount.min(*points);
                (*points, amount) = (*points - spent, amount - spent);
            }
        }
        amount
    }
}

impl Fight<'_> {
    /// Whether one who is down is bleeding or regenerating.
    pub fn is_changing(&self, one: &Combatant<'_>) -> bool {
        one.is(ConditionId::DYING) || (!one.standing && one.regenerates())
    }
}

impl<'a> Referee<'_, 'a> {
    /// Rolls a blow's damage and deals it.
    pub(in crate::combat) fn strike(
        &mut self,
        source: (CombatantId, Instrument<'a>),
        target: CombatantId,
        packets: &[Packet],
    ) {
        self.wound(source, target, packets, |referee, index| {
            let roller = referee.roller(source.0);
            roller.roll(packets[index].dice) + roller.roll(packets[index].sneak_attack)
        });
    }

    /// Deals a blow, with `roll` giving the dice for each packet. Returns how much got through, unless a trigger cancels it.
    pub(in crate::combat) fn wound(
        &mut self,
        (source, using): (CombatantId, Instrument<'a>),
        target: CombatantId,
        packets: &[Packet],
        mut roll: impl FnMut(&mut Self, usize) -> i32,
    ) -> Option<i32> {
        let (mut amount, mut nonlethal, mut ignored, mut parts) = (0, 0, 0, Vec::new());
        for (index, packet) in packets.iter().enumerate() {
            let rolled = roll(self, index);
            let dealt = packet.dealt(rolled);
            if let Some(origin) = packet.ward {
                let kinds = [
                    Some(packet.kind),
                    if let Instrument::Power(power) = using { Some(power.origin) } else { None },
                ];
                self.get_mut(target).wear_ward(origin, kinds, packet.prevented(rolled));
            }
            amount += dealt;
            ignored += if packet.meets_immunity() { rolled } else { 0 };
            nonlethal += if packet.nonlethal { dealt } else { 0 };
            if self.detailed {
                let Packet { dice, sneak_attack, kind, halved, .. } = *packet;
                parts.push(DamagePart { dice, sneak_attack, kind, rolled, halved, dealt });
            }
        }

        let occasion =
            |trigger, other, damage| Occasion { damage, ..Occasion::with(trigger, other, using) };
        if self.is_unusual
            && amount > 0
            && self.fire(target, occasion(Trigger::BeforeDamage, source, amount))
        {
            self.emit(Event::Unaffected {
                target,
                by: using.name(),
                reason: Unaffected::Cancelled,
            });
            return None;
        }
        if let Instrument::Power(power) = using
            && power.spares
        {
            amount =
                amount.min(nonlethal + (self[target].hp + self[target].temporary_hp() - 1).max(0));
        }
        if self.is_unusual {
            amount -= self.divert_wounds((source, using), target, amount - nonlethal);
        }
        let (lethal, was_alive) = (amount - nonlethal, !self[target].slain);
        let victim = self.get_mut(target);
        victim.hp -= victim.spend_temporary_hp(lethal);
        victim.nonlethal = (victim.nonlethal + nonlethal).min(MOST_DAMAGE);
        victim.stabilized &= lethal == 0;
        let hp = victim.hp;
        self.note_activity();
        self.emit(Event::Damage { source: Some(source), target, amount, nonlethal, hp, parts });
        self.detach(target, |one| matches!(one.state, EffectState::Ward(_, ..=0)));
        if amount > 0 {
            if self[target].is_gravely_hurt() {
                self.reassess(target);
            }
            self.react_to_damage(target, amount, lethal);
            if self.is_unusual {
                self.concentrate_despite(target, amount);
                self.cut_from_within(source, target, lethal);
                self.fire(target, occasion(Trigger::Damaged, source, amount));
                self.fire(source, occasion(Trigger::DealsDamage, target, amount));
                if was_alive && self[target].slain {
                    self.fire(source, occasion(Trigger::Kills, target, amount));
                }
            }
        }
        if ignored > 0 {
            self.fire(target, occasion(Trigger::Resists, source, ignored));
        }
        Some(amount)
    }

    /// Notes the `lethal` damage that fast healing will not mend. Passes half of it on, and returns that half, if
    /// `target` shares its wounds.
    fn divert_wounds(
        &mut self,
        (source, using): (CombatantId, Instrument<'a>),
        target: CombatantId,
        lethal: i32,
    ) -> i32 {
        let victim = &self[target];
        if victim.stats.regains_hp
            && matches!(using, Instrument::Weapon { .. })
            && victim
                .traits()
                .flat_map(|traits| &traits.fast_healing_except)
                .any(|&tag| self[source].deals_as(using, tag))
        {
            self.get_mut(target).slow_wounds += lethal;
        }
        if !self[target].has(Switch::SharesWounds) {
            return 0;
        }
        let partner = self[target]
            .source_of_switch(Switch::SharesWounds)
            .filter(|&one| self[one].is_present() && !self[one].has(Switch::SharesWounds));
        let Some((partner, half @ 1..)) = partner.zip(Some(lethal - lethal / 2)) else { return 0 };
        let packet = self[partner].packet(Dice::flat(half), Tag::UNTYPED, None, false);
        self.strike((source, Instrument::Nothing), partner, &[packet]);
        half
    }

    /// What follows from being hurt, besides the loss itself.
    fn react_to_damage(&mut self, who: CombatantId, amount: i32, lethal: i32) {
        self.detach(who, |one| {
            one.ends_on(Ending::Damage) || matches!(one.state, EffectState::TemporaryHp(0))
        });
        let (rules, me) = (&self.rules.constants, &self[who]);
        let massive = rules.massive_damage > 0 && lethal >= rules.massive_damage;
        if massive && me.is_present() && !me.is_immune(Tag::FORT_SAVES) {
            let bonus = me.save(Save::Fort, &[], self.detailed);
            if !self.roll_save(who, Save::Fort, "massive damage", bonus, rules.massive_damage_dc) {
                self.slay(who);
            }
        }
        if let Some(PendingSpell::Casting(spell)) = self[who].pending_spell {
            let spell = self[who].power(spell);
            if !self.concentrates_despite_damage(who, spell, amount) {
                self.get_mut(who).pending_spell = None;
            }
        }
    }

    pub(in crate::combat) fn slay(&mut self, who: CombatantId) {
        if self[who].has(Switch::Deathless) {
            let (victim, margin) = (&self[who], -self.rules.constants.dead_at);
            let (amount, hp) = (victim.stats.max_hp + margin, victim.hp);
            self.get_mut(who).nonlethal = (victim.nonlethal + amount).min(MOST_DAMAGE);
            self.emit(Event::Damage {
                source: None,
                target: who,
                amount,
                nonlethal: amount,
                hp,
                parts: Vec::new(),
            });
        } else {
            self.get_mut(who).slain = true;
        }
        self.refresh(who);
    }

    /// A cure, which also takes away as much nonlethal damage.
    pub(in crate::combat) fn heal(
        &mut self,
        source: CombatantId,
        target: CombatantId,
        points: i32,
    ) {
        let patient = &self[target];
        let points = points.max(0);
        let amount = points.min(patient.stats.max_hp - patient.hp).max(0);
        self.restore(Some(source), target, amount, points.min(patient.nonlethal));
        self.detach(target, |one| one.ends_on(Ending::Healing));
    }

    /// Healing that a scenario gives, and not a combatant.
    pub fn revive(&mut self, target: CombatantId, points: i32) {
        self.heal(target, target, points);
    }

    /// Ends all that gives a combatant a condition.
    pub fn relieve(&mut self, target: CombatantId, condition: ConditionId) {
        let rules = self.rules;
        let gives_it = |one: &ActiveEffect<'_>| matches!(one.state, EffectState::Condition(own) if rules.condition(own).implies.contains(condition));
        // One who is down is prone again at once.
        for _ in 0..self[target].active_effects.len() {
            if let Some(index) = self[target].active_effects.iter().position(gives_it) {
                self.end_effect(target, index);
            }
        }
    }

    /// Takes away up to so many negative levels, or points of damage to the ability that has lost the most. With no limit it takes all.
    pub(in crate::combat) fn mend(&mut self, target: CombatantId, tags: &[Tag], most: Option<i32>) {
        let patient = self.get_mut(target);
        let lessen = |lost: &mut i32| *lost -= most.map_or(*lost, |most| most.min(*lost));
        if tags.contains(&Tag::NEGATIVE_LEVELS) {
            lessen(&mut patient.negative_levels);
        }
        let scores =
            patient.ability_damage.values_mut().filter(|_| tags.contains(&Tag::ABILITY_DAMAGE));
        match most {
            Some(_) => scores.max().into_iter().for_each(lessen),
            None => scores.for_each(lessen),
        }
        self.refresh(target);
    }

    fn restore(
        &mut self,
        source: Option<CombatantId>,
        target: CombatantId,
        amount: i32,
        nonlethal: i32,
    ) {
        let patient = self.get_mut(target);
        patient.hp += amount;
        patient.nonlethal -= nonlethal;
        patient.slow_wounds = patient.slow_wounds.min(patient.stats.max_hp - patient.hp).max(0);
        patient.stabilized = patient.hp < 0 && (patient.stabilized || amount > 0);
        let hp = patient.hp;
        self.emit(Event::Heal { source, target, amount, nonlethal, hp });
        self.reassess(target);
    }

    /// Damages an ability, or with `None` gives negative levels.
    pub(in crate::combat) fn drain(
        &mut self,
        target: CombatantId,
        ability: Option<Ability>,
        amount: i32,
    ) {
        let victim = self.get_mut(target);
        let (lost, had) = match ability {
            Some(ability) => (&mut victim.ability_damage[ability], victim.stats.abilities[ability]),
            None => {
                let level = victim.creature.level - victim.negative_levels;
                (&mut victim.negative_levels, Some(level))
            }
        };
        let Some(had) = had else { return };
        *lost = (*lost + amount).min(MOST_DAMAGE);
        if ability.is_none() {
            (0..amount.min(had)).for_each(|_| self.get_mut(target).forget_best_spell());
        }
        self.emit(Event::Drain { target, ability, amount, left: (had - amount).max(0) });
        self.refresh(target);
    }

    /// The point that a disabled combatant loses for a standard action.
    pub(in crate::combat) fn strain(&mut self, who: CombatantId) {
        if self[who].is_present() && self[who].hp >= 0 {
            self.lose_a_point(who);
        }
    }

    fn lose_a_point(&mut self, target: CombatantId) {
        let victim = self.get_mut(target);
        victim.hp -= victim.spend_temporary_hp(1);
        victim.stabilized = false;
        let (hp, parts) = (victim.hp, Vec::new());
        self.emit(Event::Damage { source: None, target, amount: 1, nonlethal: 0, hp, parts });
        self.reassess(target);
    }

    /// What wounds do by themselves at the start of a turn.
    pub(in crate::combat) fn bleed_or_regenerate(&mut self, who: CombatantId) {
        if self[who].has(Switch::Timeless) {
            return;
        }
        if self[who].regenerates() {
            let (nonlethal, amount) = self[who].regenerated_in(1);
            self.restore(None, who, amount, nonlethal);
        }
        if self[who].is(ConditionId::DYING) {
            if self.roll_chance(who, Chance::Stabilize, self.rules.constants.stabilize_chance) {
                self.stop_bleeding(who);
            } else {
                self.lose_a_point(who);
            }
        }
    }

    pub(in crate::combat) fn stop_bleeding(&mut self, who: CombatantId) {
        self.get_mut(who).stabilized = true;
        self.reassess(who);
    }
}
