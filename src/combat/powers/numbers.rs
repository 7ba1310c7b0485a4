//! The numbers of one use of a power: whom it can touch, its attack roll, its save and its damage.

use super::delivery::Casting;
use crate::combat::attack::{AttackNumbers, Attempt};
use crate::combat::commands::CombatantId;
use crate::combat::health::{DamagePackets, Packet};
use crate::combat::state::{BonusContext, Combatant, Fight, Instrument, Occasion, Sum};
use crate::rules::{
    Affects, ArmorKind, CasterCheck, Change, ConditionId, Effect, Power, Save, SaveResult,
    ScoreKind, Stat, Switch, Tag, Test, Trigger, When,
};

impl Power {
    /// Adds its own bonuses to `stat` that count between this user and this subject.
    fn add_bonuses<'a>(
        &'a self,
        stat: Stat,
        [user, subject]: [&Combatant<'_>; 2],
        sum: &mut Sum<'a>,
    ) {
        for bonus in self.bonuses.iter().filter(|bonus| bonus.stat == stat) {
            let counts = bonus.against.is_none_or(|tag| subject.answers_to(tag, user));
            sum.add_if(counts, &bonus.label, bonus.amount);
        }
    }
}

impl<'a> Combatant<'a> {
    pub fn save_dc(&self, power: &Power) -> Option<i32> {
        let throw = power.save?;
        let mut sum = Sum::new(false);
        if let Some(ability) = throw.ability {
            sum.total += self.stats.modifiers[ability];
            self.add_bonuses(Stat::SaveDc, &BonusContext::against(&power.tags), &mut sum);
        }
        Some(throw.base_dc + sum.total)
    }

    pub fn penetration(&self, power: &Power, itemised: bool) -> Sum<'a> {
        self.penetration_at(power, power.caster_level, itemised)
    }

    pub(super) fn penetration_at(
        &self,
        power: &Power,
        caster_level: i32,
        itemised: bool,
    ) -> Sum<'a> {
        let mut sum = Sum::new(itemised);
        sum.add("caster level", caster_level);
        if !power.form.is_item() {
            self.add_bonuses(Stat::SpellPenetration, &BonusContext::default(), &mut sum);
        }
        sum
    }

    /// What a caster level check must reach for `power` to affect it, or 0 if there is none to make.
    #[inline]
    pub(in crate::combat) fn resistance_to(&self, power: &Power, user: CombatantId) -> i32 {
        let can_resist = power.spell_resistance && self.id != user;
        let usual = if can_resist { self.stats.spell_resistance } else { 0 };
        if !self.stats.has_rare_parts {
            return usual;
        }
        let checks = self.traits().flat_map(|traits| &traits.caster_checks);
        let applies = |check: &&CasterCheck| {
            let counts =
                if check.is_resistance { can_resist } else { power.tags.contains(&Tag::SPELL) };
            counts && power.tags.contains(&check.against)
        };
        let dcs = checks.filter(applies).map(|check| check.dc);
        if dcs.clone().any(|dc| dc == 0) { 0 } else { dcs.fold(usual, i32::max) }
    }

    pub(super) fn has_no_save_against(&self, power: &Power) -> bool {
        self.stats.has_rare_parts
            && self
                .traits()
                .flat_map(|traits| &traits.no_save_against)
                .any(|&tag| Instrument::Power(power).is(tag))
    }

    /// The bonus on the one more roll that it has if it fails a save against `power`.
    pub(super) fn second_save_against(&self, power: &Power) -> Option<i32> {
        if !self.stats.has_rare_parts {
            return None;
        }
        let all = self.traits().flat_map(|traits| &traits.second_saves);
        all.filter(|one| one.against.iter().any(|tag| power.tags.contains(tag)))
            .map(|one| one.bonus)
            .max()
    }

    /// Adds the defences that go by a power's name or shape, and not by the type of its damage.
    fn ward_off(&self, power: &Power, packet: &mut Packet) {
        let using = Instrument::Power(power);
        for traits in self.traits() {
            packet.vulnerable |= traits.vulnerabilities.contains(&Tag::AREA) && using.is(Tag::AREA);
            if traits.takes_half.contains(&Tag::AREA)
                && using.is(Tag::AREA)
                && !traits.takes_half_except.iter().any(|&tag| using.is(tag))
            {
                packet.share /= 2;
            }
        }
        if self.traits().flat_map(|traits| &traits.resistances).any(|own| own.0 == power.origin) {
            let by_name = self.packet(packet.dice, power.origin, None, false);
            if by_name.soak > packet.soak {
                (packet.soak, packet.ward) = (by_name.soak, by_name.ward);
            }
        }
    }

    /// Whether it gets out of the way of what a Reflex save halves.
    fn evades(&self, evasion: Switch) -> bool {
        self.has(evasion)
            && !self.has(Switch::Helpless)
            && !self.is(ConditionId::SQUEEZING)
            && !self.is(ConditionId::PINNED)
            && !self.wears(ArmorKind::Medium)
            && !self.wears(ArmorKind::Heavy)
    }

    fn shrugs_off(&self, power: &Power, effect: &Effect) -> bool {
        if !self.stats.has_immunities {
            return false;
        }
        let by_fortitude = power.save.is_some_and(|throw| throw.save == Test::Save(Save::Fort))
            && effect.when != When::Always
            && !effect.helpful
            && !power.tags.contains(&Tag::OBJECTS);
        (by_fortitude && self.is_immune(Tag::FORT_SAVES))
            || (self.is_immune_to(&effect.change)
                && !(matches!(effect.change, Change::Push { .. })
                    && effect.despite.contains(&Tag::BULL_RUSH)))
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
        let shares_gaze = power.is_gaze()
            && target.creature.creature_type == user.creature.creature_type
            && target.creature.powers.iter().any(|own| own.origin == power.origin);
        let has_faced =
            || power.trigger == Trigger::Action && target.has_faced(user.id, power).is_some();
        let barred = shares_gaze
            || (power.once.is_some() && has_faced())
            || (target.has(Switch::Untouchable)
                && target.id != user.id
                && !power.has(|change| matches!(change, Change::Dispel(..))))
            || (self.is_unusual
                && target.id != user.id
                && (is_sealed_off(user, power, target) || user.is_on_another_plane(power, target)))
            || !power.filter.admits(user, target, hit_dice);
        let is_immune = move |despite: &[Tag]| {
            power.tags.iter().any(|tag| !despite.contains(tag) && target.is_immune(*tag))
        };
        let has_immunity = target.stats.has_immunities && is_immune(&[]);
        let touches = move |(_, effect): &(usize, &Effect)| {
            let is_barred = barred || (has_immunity && is_immune(&effect.despite));
            !is_barred
                && !effect.change.is_placed()
                && effect.filter.admits(user, target, hit_dice)
                && (effect.to_user || !target.shrugs_off(power, effect))
                && effect.requires.as_ref().is_none_or(|requirement| {
                    self.holds(
                        (user, power),
                        requirement,
                        &Occasion::with(power.trigger, target.id, Instrument::Nothing),
                    )
                })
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
        self.power_attack(&Casting::with_dc(me.id, power, 0), target.id, harmful)
    }

    /// The attack roll that a power needs, if it needs one. Nobody dodges a touch meant kindly.
    pub(super) fn power_attack(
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

    /// The numbers of a power's attack roll.
    pub fn power_attack_numbers(
        &self,
        power: &'a Power,
        attempt: &Attempt,
        itemised: bool,
    ) -> AttackNumbers<'a> {
        let mut numbers = self.attack_numbers(attempt, itemised);
        let both = [&self[attempt.attacker], &self[attempt.target]];
        power.add_bonuses(Stat::attack(attempt.swing.strike.ranged), both, &mut numbers.bonus);
        if let Some(defence) = power.defence {
            numbers.defence = Some(defence);
            numbers.ac = self.defence(defence, attempt, self.geometry(attempt), itemised);
        }
        numbers
    }

    pub(super) fn save_bonus(
        &self,
        casting: &Casting<'a>,
        save: Test,
        target: CombatantId,
        itemised: bool,
    ) -> Sum<'a> {
        let sheltered = save == Test::Save(Save::Ref)
            && casting.origin.is_some_and(|origin| {
                self.map.shelters(origin, self[target].space)
                    || self.has_cover_between(
                        (origin.squares(), 0),
                        (self[target].space, self[target].height),
                    )
            });
        self.save_against(casting, save, (target, sheltered), itemised)
    }

    pub fn save_against(
        &self,
        &Casting { user, power, .. }: &Casting<'a>,
        save: Test,
        (target, sheltered): (CombatantId, bool),
        itemised: bool,
    ) -> Sum<'a> {
        let mut sum = self[target].test(save, &power.tags, itemised);
        let stat = match save {
            Test::Save(save) => save.stat(),
            Test::Own(_) => ScoreKind::Save.stat(),
        };
        power.add_bonuses(stat, [&self[user], &self[target]], &mut sum);
        sum.add_if(
            power.save.is_some_and(|throw| throw.less_hit_dice),
            "Hit Dice",
            self[target].creature.level,
        );
        sum.add_if(sheltered, "cover", self.rules.constants.cover_reflex_bonus);
        sum
    }

    /// The damage among `effects`, as one blow.
    pub fn power_packets(
        &self,
        power: &Power,
        effects: &[(usize, &Effect)],
        target: CombatantId,
        saved: bool,
        critical: bool,
    ) -> DamagePackets {
        let target = &self[target];
        let halves = power.save.filter(|throw| throw.result == SaveResult::Half);
        let evades = |evasion| {
            halves.is_some_and(|throw| throw.save == Test::Save(Save::Ref))
                && target.evades(evasion)
        };
        if saved && (evades(Switch::Evasion) || evades(Switch::ImprovedEvasion)) {
            return DamagePackets::new();
        }
        let packet = |(_, effect): &(usize, &Effect)| {
            let Change::Damage { dice, kind, physical, share, doubles } = effect.change else {
                return None;
            };
            let halvable = halves.is_some() && effect.when == When::Failed;
            let dice = dice.times(if critical && doubles { 2 } else { 1 });
            let weapon = physical.then_some(&power.weapon_tags[..]);
            let mut packet = target.packet(dice, kind, weapon, kind == Tag::NONLETHAL);
            // Regeneration that something gets past does not hold against a power of that kind either.
            if packet.nonlethal && kind != Tag::NONLETHAL {
                let regeneration =
                    target.traits().filter_map(|traits| traits.regeneration.as_ref());
                packet.nonlethal =
                    !regeneration.flat_map(|own| &own.except).any(|tag| power.tags.contains(tag));
            }
            if target.stats.has_wards {
                target.ward_off(power, &mut packet);
            }
            let share = share + if power.is_empowered && dice.count > 0 { share / 2 } else { 0 };
            packet.share = (u16::from(share) * u16::from(packet.share) / 100) as u8;
            if packet.halved && halvable && saved {
                if power.is_dodged() {
                    return None;
                }
                packet.share /= 2;
            }
            packet.halved |= halvable && (saved || evades(Switch::ImprovedEvasion));

            (halvable || effect.follows(saved)).then_some(packet)
        };
        effects.iter().filter_map(packet).collect()
    }
}

/// Nothing passes out of what seals a creature in, and only a dispelling that is aimed at it reaches that.
fn is_sealed_off(user: &Combatant<'_>, power: &Power, target: &Combatant<'_>) -> bool {
    user.has(Switch::Sealed) || (target.has(Switch::Sealed) && !power.affects.is_targeted())
}
