//! The numbers of one attack: its bonus, the Armor Class that it faces, and its damage.

use smallvec::smallvec;

use super::geometry::AttackGeometry;
use crate::combat::commands::{CombatantId, Strike, Style, Swing};
use crate::combat::health::DamagePackets;
use crate::combat::movement::Sight;
use crate::combat::state::{
    AcParts, BonusContext, Combatant, Fight, Instrument, Provocation, Sum, TOTAL_CONCEALMENT,
    chance_of, least_die,
};
use crate::dice::Dice;
use crate::grid::{FEET_PER_SQUARE, Space};
use crate::rules::{
    Ability, ArmorKind, Bonus, ConditionId, Grip, Power, Stat, Switch, Tag, Technique, Weapon,
    WeaponKind, strength_damage,
};

/// How near a shot must be to count as a sneak attack, in squares.
const SNEAK_RANGE: i32 = 6;
const CONCEALMENT: i32 = 20;
/// What one who is unseen adds to its attack rolls.
const UNSEEN_BONUS: i32 = 2;
/// The natural armor through which a whip does not hurt.
const THICK_HIDE: i32 = 3;

/// An attack that someone makes or might make.
#[derive(Clone, Copy, Debug)]
pub struct Attempt {
    pub attacker: CombatantId,
    pub target: CombatantId,
    pub from: Space,
    pub swing: Swing,
    /// Whether it only has to touch, whatever the weapon.
    pub touch: bool,
    /// If it is made with no weapon, so that no weapon's bonuses count.
    pub technique: Option<Technique>,
    pub style: Style,
    pub charging: bool,
    /// If that is known already, or is not to be judged from where it stands.
    pub geometry: Option<AttackGeometry>,
    pub opportunity: Option<Provocation>,
}

impl Attempt {
    /// A swing from where the attacker stands.
    pub fn new(attacker: &Combatant<'_>, swing: Swing, target: CombatantId) -> Attempt {
        let (from, style) = (attacker.space, attacker.style);
        let attacker = attacker.id;
        Attempt {
            attacker,
            target,
            from,
            swing,
            touch: false,
            technique: None,
            style,
            charging: false,
            geometry: None,
            opportunity: None,
        }
    }

    /// A spell's touch or ray, which is aimed as a bare hand is.
    pub fn touch(attacker: &Combatant<'_>, ranged: bool, target: CombatantId) -> Attempt {
        let swing = attacker.swing(Strike { weapon: attacker.creature.unarmed(), ranged });
        let technique = Some(if ranged { Technique::Ray } else { Technique::TouchSpell });
        Attempt { touch: true, technique, ..Attempt::new(attacker, swing, target) }
    }
}

/// All that an attack roll turns on.
#[derive(Clone, Debug)]
pub struct AttackNumbers<'a> {
    pub bonus: Sum<'a>,
    pub ac: Sum<'a>,
    /// The ruleset's defence that that is, if it is not Armor Class.
    pub defence: Option<Tag>,
    /// The percentage of hits that miss after all.
    pub miss_chance: i32,
    /// The lowest die that threatens a critical hit, if the target can suffer one.
    pub threat: Option<i32>,
    pub sneak_attack: bool,
    /// The images that it may go at in place of its target.
    pub decoys: i32,
}

impl AttackNumbers<'_> {
    pub fn hit_chance(&self) -> f64 {
        self.unconcealed() * chance_of(least_die(self.bonus.total, self.ac.total))
    }

    pub fn critical_chance(&self, needs_confirming: bool) -> f64 {
        let least = least_die(self.bonus.total, self.ac.total);
        let threatens = self.threat.map_or(0.0, |threat| chance_of(least.max(threat)));
        self.unconcealed() * threatens * if needs_confirming { chance_of(least) } else { 1.0 }
    }

    fn unconcealed(&self) -> f64 {
        f64::from(100 - self.miss_chance) / f64::from(100 * (1 + self.decoys))
    }
}

impl<'a> Combatant<'a> {
    /// Its bonus with a swing, before anything that depends on where the target is.
    #[inline(always)]
    pub fn attack_bonus(
        &self,
        swing: Swing,
        context: &BonusContext<'_>,
        itemised: bool,
    ) -> Sum<'a> {
        self.attack_bonus_with(swing, &self.weapon(swing.strike.weapon).bonuses, context, itemised)
    }

    /// `own` are the bonuses that count with this kind of attack alone.
    #[inline(always)]
    fn attack_bonus_with(
        &self,
        swing: Swing,
        own: &'a [Bonus],
        context: &BonusContext<'_>,
        itemised: bool,
    ) -> Sum<'a> {
        let (weapon, ranged) = (self.weapon(swing.strike.weapon), swing.strike.ranged);
        let [strength, dexterity] = [Ability::Str, Ability::Dex].map(|a| self.stats.modifiers[a]);
        let shields = || self.armor().filter(|armor| armor.is_shield());
        let clumsiness = || shields().map(|shield| shield.check_penalty).sum::<i32>();
        let finesse = !ranged
            && weapon.finesse
            && self.has(Switch::WeaponFinesse)
            && dexterity - clumsiness() > strength;
        let nimble = ranged || finesse || self.stats.abilities[Ability::Str].is_none();

        let mut sum = Sum::new(itemised);
        sum.add("base attack", self.stats.base_attack - i32::from(swing.later));
        let mut sum = self.ability_sum(if nimble { Ability::Dex } else { Ability::Str }, sum);
        sum.add("size", self.creature.size.modifier());
        let stat = Stat::attack(ranged);
        for bonus in own.iter().filter(|bonus| bonus.stat == stat) {
            sum.add(&bonus.label, bonus.amount);
        }
        self.add_bonuses(stat, context, &mut sum);
        if self.stats.has_rare_parts && std::ptr::eq(own, &weapon.bonuses[..]) {
            sum.add("enchantment", self.enchantment_bonus(swing.strike, stat));
        }
        let reason = if weapon.flurry.is_some() && self.off_hand().is_none() {
            "flurry"
        } else if ranged {
            "rapid shot"
        } else {
            "two weapons"
        };
        sum.add(reason, -i32::from(swing.paired));
        sum.add("full attack", swing.listed[0].into());
        let secondary_penalty = if self.has(Switch::Multiattack) { 2 } else { 5 };
        sum.add_if(swing.secondary, "secondary", -secondary_penalty);
        let is_too_weak = weapon.strength_rating.is_some_and(|rating| strength < rating);
        sum.add_if(is_too_weak, "bow too strong", -2);
        if finesse {
            sum.add("shield", -clumsiness());
        }
        let both_hands = weapon.grip == Grip::TwoHanded
            || (weapon.kind == WeaponKind::OffHand && !self.holds_only(swing.strike.weapon));
        sum.add_if(both_hands && !ranged && self.wears(ArmorKind::Buckler), "buckler", -1);
        sum
    }

    /// The damage of a swing before criticals and extra dice, if it does any.
    #[inline(always)]
    pub fn damage(&self, swing: Swing, context: &BonusContext<'_>) -> Option<Dice> {
        let weapon = self.weapon(swing.strike.weapon);
        let mut dice = weapon.thrown_damage.filter(|_| swing.strike.ranged).or(weapon.damage)?;
        if self.stats.has_rare_parts {
            dice = self.enchanted_dice(swing.strike).unwrap_or(dice);
        }
        Some(dice.plus(self.damage_bonus(swing, None, context, false).total))
    }

    /// What it adds to the dice of a swing, with so many `halves` of its Strength bonus if not the usual.
    #[inline(always)]
    pub fn damage_bonus(
        &self,
        swing: Swing,
        halves: Option<i32>,
        context: &BonusContext<'_>,
        itemised: bool,
    ) -> Sum<'a> {
        let (weapon, ranged) = (self.weapon(swing.strike.weapon), swing.strike.ranged);
        let demoted = swing.secondary && weapon.natural().is_some_and(|natural| natural.primary);
        let halves = halves.unwrap_or(match weapon.strength {
            halves if demoted => halves.min(1),
            1 if self.holds_only(swing.strike.weapon) => 2,
            // Thrown, or paired with its own other end, a two-handed weapon counts as one-handed.
            halves if (ranged && weapon.reach.is_some()) || (!ranged && swing.paired > 0) => {
                halves.min(2)
            }
            halves => halves,
        });
        let strength = self.stats.modifiers[Ability::Str].min(weapon.max_strength);
        let (mut sum, stat) = (Sum::new(itemised), Stat::damage(ranged));
        sum.add("Str", strength_damage(strength, halves));
        sum.add("in this routine", swing.listed[1].into());
        weapon.bonuses.iter().for_each(|own| sum.add_if(own.stat == stat, &own.label, own.amount));
        self.add_bonuses(stat, context, &mut sum);
        if self.stats.has_rare_parts {
            sum.add("enchantment", self.enchantment_bonus(swing.strike, stat));
        }
        sum
    }

    #[inline(always)]
    pub fn instrument(&self, Strike { weapon, ranged }: Strike) -> Instrument<'a> {
        Instrument::Weapon { weapon: self.weapon(weapon), ranged }
    }

    /// How many of its decoys can mislead a `viewer`, who has to see them.
    pub(in crate::combat) fn decoys_to(&self, viewer: &Combatant<'_>, sight: Sight) -> i32 {
        let is_apart = viewer.host.is_none() && !self.grapplers.contains(&viewer.id);
        if is_apart && matches!(sight, Sight::Clear | Sight::Dim) { self.decoys() } else { 0 }
    }

    /// A decoy has only its size and its Dexterity.
    pub fn decoy_ac(&self, itemised: bool) -> Sum<'a> {
        let mut sum = Sum::new(itemised);
        sum.add("base", 10);
        sum.add("size", self.creature.size.modifier());
        sum.add("Dex", self.stats.modifiers[Ability::Dex]);
        sum
    }

    /// Whether a weapon deals nonlethal damage in its hands, as a trained fist does not.
    pub fn is_nonlethal_with(&self, weapon: &Weapon) -> bool {
        weapon.nonlethal && !(weapon.unarmed && self.has(Switch::ImprovedUnarmedStrike))
    }

    /// The lowest die with which a weapon threatens a critical hit.
    #[inline(always)]
    pub fn threat_with(&self, strike: Strike) -> i32 {
        let weapon = self.weapon(strike.weapon);
        let keen = (self.has_with(weapon, Switch::ImprovedCritical)
            && !(self.has_replaced_properties(strike) && self.instrument(strike).is(Tag::KEEN)))
            || (self.stats.has_rare_parts && self.is_made_keen(strike));
        if keen { (2 * weapon.threat - 21).max(2) } else { weapon.threat }
    }

    /// A weapon's range increment in its hands, in feet.
    pub fn increment(&self, weapon: &Weapon) -> Option<i32> {
        weapon.ranged.map(|ranged| match self.has(Switch::FarShot) {
            true if ranged.thrown => ranged.increment * 2,
            true => ranged.increment * 3 / 2,
            false => ranged.increment,
        })
    }

    /// The start of a band of distances, up to this one, from all of which a strike has the same odds.
    #[inline]
    pub fn band(&self, strike: Strike, distance: i32) -> i32 {
        let (least, most) = self.stats.ranges.unwrap_or((SNEAK_RANGE, SNEAK_RANGE));
        let by_bonuses = match distance <= least.min(SNEAK_RANGE) {
            true => 0,
            false => distance.min(most.max(SNEAK_RANGE) + 1),
        };
        let increment = self.increment(self.weapon(strike.weapon)).filter(|_| strike.ranged);
        let feet = increment.map_or(0, |feet| distance * FEET_PER_SQUARE / feet * feet);
        by_bonuses.max((feet + FEET_PER_SQUARE - 1) / FEET_PER_SQUARE)
    }
}

impl<'a> Fight<'a> {
    #[inline]
    pub fn attack_numbers(&self, attempt: &Attempt, itemised: bool) -> AttackNumbers<'a> {
        // Compiled once for each, the plain sums come to a few additions.
        if itemised {
            self.compute_numbers::<true>(attempt)
        } else {
            self.compute_numbers::<false>(attempt)
        }
    }

    fn compute_numbers<const ITEMISED: bool>(&self, attempt: &Attempt) -> AttackNumbers<'a> {
        let (me, target) = (&self[attempt.attacker], &self[attempt.target]);
        let (weapon, ranged) =
            (me.weapon(attempt.swing.strike.weapon), attempt.swing.strike.ranged);
        let geometry @ AttackGeometry { distance, flanking, denied_dex, .. } =
            self.geometry(attempt);
        let parts = AcParts { touch: attempt.touch || weapon.touch, denied_dex, ranged };

        let mut miss_chance = self.miss_chance(me, target, geometry.sight);
        let has_vitals = !target.is_immune(Tag::CRITICAL_HITS);
        let sneak_attack = (flanking || denied_dex)
            && has_vitals
            && miss_chance == 0
            && (!ranged || distance <= SNEAK_RANGE);
        if miss_chance > 0
            && (me.has(Switch::IgnoresConcealment)
                || (ranged
                    && miss_chance < TOTAL_CONCEALMENT
                    && me.has(Switch::ImprovedPreciseShot)))
        {
            miss_chance = 0;
        } else if !ranged && me.has(Switch::BlindFight) {
            miss_chance = miss_chance * miss_chance / 100;
        }
        AttackNumbers {
            bonus: self.attack_bonus(attempt, geometry, ITEMISED),
            ac: self.armor_class(attempt, geometry, parts, ITEMISED),
            defence: weapon.defence.filter(|_| !attempt.touch),
            miss_chance,
            threat: ((has_vitals || weapon.switches.contains(Switch::ConfirmsOnImmune))
                && self.rules.constants.critical_hits)
                .then(|| if attempt.touch { 20 } else { me.threat_with(attempt.swing.strike) }),
            sneak_attack,
            decoys: if target.stats.intercepts { target.decoys_to(me, geometry.sight) } else { 0 },
        }
    }

    #[inline(always)]
    fn attack_bonus(
        &self,
        attempt: &Attempt,
        AttackGeometry { distance, flanking, into_melee, aid, is_unseen, held, .. }: AttackGeometry,
        itemised: bool,
    ) -> Sum<'a> {
        let (rules, me, target) =
            (&self.rules.constants, &self[attempt.attacker], &self[attempt.target]);
        let Strike { weapon, ranged } = attempt.swing.strike;
        let context = BonusContext { tags: [&target.creature.tags, &[]], distance: Some(distance) };
        let own = match attempt.technique {
            Some(technique) => &me.creature.technique_bonuses[technique],
            None => &me.weapon(weapon).bonuses,
        };
        let mut sum = me.attack_bonus_with(attempt.swing, own, &context, itemised);
        sum.add_if(flanking, "flanking", rules.flanking_bonus);
        sum.add_if(is_unseen, "unseen", UNSEEN_BONUS);
        if held && me.is_rake(attempt.swing.strike) {
            sum.add("rake", -self.modifier_of(ConditionId::GRAPPLING, Stat::MeleeAttack));
        }
        sum.add_if(attempt.charging, "charge", rules.charge_bonus);
        sum.add("aid", rules.aid_bonus * i32::from(aid.0));
        match attempt.style {
            Style::Plain => {}
            Style::Defensive => sum.add("fighting defensively", -rules.defensive_fighting_penalty),
            Style::Power(points) => sum.add_if(!ranged, "power attack", -points),
            Style::Expertise(points) => sum.add("combat expertise", -points),
        }
        if ranged {
            let increments =
                me.increment(me.weapon(weapon)).map_or(0, |feet| distance * FEET_PER_SQUARE / feet);
            sum.add("range", -rules.range_penalty * increments);
            sum.add_if(into_melee, "into melee", -rules.into_melee_penalty);
        }
        sum
    }

    #[inline(always)]
    fn armor_class(
        &self,
        attempt: &Attempt,
        geometry: AttackGeometry,
        parts: AcParts,
        itemised: bool,
    ) -> Sum<'a> {
        let (rules, me, target) =
            (&self.rules.constants, &self[attempt.attacker], &self[attempt.target]);
        let moving = attempt.opportunity == Some(Provocation::Moving);
        let circumstances = [Tag::MOVING, Tag::OUTSIDERS, Tag::BODILESS_TOUCH];
        // The incorporeal are in no grapple, so the last of those always comes with the second.
        let is_bodiless = parts.touch && !attempt.touch && me.has(Switch::Incorporeal);
        let circumstances = &circumstances
            [usize::from(!moving)..1 + usize::from(!geometry.held) + usize::from(is_bodiless)];
        let context = BonusContext { tags: [&me.creature.tags, circumstances], distance: None };

        if me.host == Some(target.id)
            && let Some(ac) = me.gullet().and_then(|gullet| gullet.ac)
        {
            let mut sum = Sum::new(itemised);
            sum.add("from within", ac);
            return sum;
        } else if let Some(defence) =
            me.weapon(attempt.swing.strike.weapon).defence.filter(|_| !attempt.touch)
        {
            return self.defence(defence, attempt, geometry, itemised);
        }
        let mut sum = target.ac(parts, &context, itemised);
        if !parts.denied_dex {
            sum.add_if(geometry.dodged, "dodge", 1);
            if let Style::Expertise(points) = target.style {
                sum.add("combat expertise", points);
            }
        }
        sum.add("aid", rules.aid_bonus * i32::from(geometry.aid.1));
        if geometry.is_tripped {
            sum.add("prone", self.modifier_of(ConditionId::PRONE, Stat::ac(parts.ranged)));
        }
        sum.add_if(geometry.covered, "cover", rules.cover_bonus);
        sum
    }

    fn modifier_of(&self, condition: ConditionId, stat: Stat) -> i32 {
        let bonuses = self.rules.condition(condition).traits.bonuses.iter();
        bonuses.filter(|bonus| bonus.stat == stat).map(|bonus| bonus.amount).sum()
    }

    /// One of the ruleset's own defences, in place of Armor Class.
    pub(in crate::combat) fn defence(
        &self,
        name: Tag,
        attempt: &Attempt,
        geometry: AttackGeometry,
        itemised: bool,
    ) -> Sum<'a> {
        let mut sum =
            self[attempt.target].own_score(name, &self[attempt.attacker].creature.tags, itemised);
        sum.add_if(geometry.covered, "cover", self.rules.constants.cover_bonus);
        sum
    }

    /// The percentage of `attacker`'s hits on `target` that miss for want of seeing it.
    pub(super) fn miss_chance(
        &self,
        attacker: &Combatant<'a>,
        target: &Combatant<'a>,
        sight: Sight,
    ) -> i32 {
        let is_averted = || {
            attacker.is(ConditionId::AVERTING_EYES)
                && target.creature.powers.iter().any(Power::is_gaze)
        };
        let own = match sight {
            Sight::Sensed => return 0,
            Sight::Lost => TOTAL_CONCEALMENT,
            Sight::Clear if !is_averted() => 0,
            Sight::Clear | Sight::Dim => CONCEALMENT,
        };
        own.max(target.stats.concealment)
    }

    /// The damage of a hit that needs no roll: a crush, or if `finishing` a coup de grace.
    pub fn sure_packets(&self, attempt: &Attempt, finishing: bool) -> DamagePackets {
        let sees_vitals = || {
            self.miss_chance(
                &self[attempt.attacker],
                &self[attempt.target],
                self.geometry(attempt).sight,
            ) == 0
        };
        self.damage_packets(attempt, finishing && sees_vitals(), finishing)
    }

    /// The damage of a hit with a weapon.
    pub fn damage_packets(
        &self,
        attempt: &Attempt,
        sneak_attack: bool,
        critical: bool,
    ) -> DamagePackets {
        let (me, target) = (&self[attempt.attacker], &self[attempt.target]);
        let Strike { weapon, ranged } = attempt.swing.strike;
        let weapon = me.weapon(weapon);
        let apart = || self.distance(me, attempt.from, target);
        let distance = Some(attempt.geometry.map_or_else(apart, |geometry| geometry.distance));
        let context = BonusContext { distance, ..BonusContext::against(&target.creature.tags) };
        let (swing, charges) = (attempt.swing, attempt.charging && !attempt.swing.is_cleave);
        let dice = match weapon.charge_damage.filter(|_| charges) {
            Some(own) => {
                Some(own.dice.plus(me.damage_bonus(swing, own.strength, &context, false).total))
            }
            None => me.damage(swing, &context),
        };

        let mut packets: DamagePackets = smallvec![];
        let hide = |stat| target.stats.totals[stat];
        if weapon.switches.contains(Switch::Lash)
            && (hide(Stat::Armor) > 0 || hide(Stat::NaturalArmor) >= THICK_HIDE)
        {
            return packets;
        }
        if let Some(mut dice) = dice {
            if let (Style::Power(points), false) = (attempt.style, ranged) {
                dice = dice.plus(points * power_attack_factor(weapon, attempt.swing));
            }
            let is_multiplied = critical && !target.is_immune(Tag::CRITICAL_HITS);
            let is_braced = self.turn.is_readied
                && !ranged
                && weapon.tags.contains(&Tag::BRACED)
                && target.is(ConditionId::CHARGING);
            let dice = dice
                .times(if is_multiplied { weapon.multiplier } else { 1 } + i32::from(is_braced));
            let mut packet = me.packet_of(attempt.swing.strike, dice, target);
            if sneak_attack {
                packet.sneak_attack = me.stats.sneak_attack;
            }
            packets.push(packet);
        }
        for &(kind, dice) in
            weapon.extra_damage.iter().filter(|_| !me.has_replaced_properties(swing.strike))
        {
            packets.push(target.packet(dice, kind, None, kind == Tag::NONLETHAL));
        }
        packets
    }
}

/// What each point of Power Attack adds to damage.
fn power_attack_factor(weapon: &Weapon, swing: Swing) -> i32 {
    match (weapon.kind, weapon.grip) {
        (WeaponKind::Natural(_) | WeaponKind::Unarmed, _) | (_, Grip::OneHanded) => 1,
        // Paired with its own other end, it counts as one-handed.
        (_, Grip::TwoHanded) if swing.paired > 0 => 1,
        (_, Grip::TwoHanded) => 2,
        (_, Grip::Light) => 0,
    }
}
