//! The numbers derived from a combatant's abilities, gear and conditions.

use enum_map::EnumMap;
use enumset::EnumSet;
use smallvec::SmallVec;

use super::active_effect::EffectState;
use super::combatant::Combatant;
use super::sum::Sum;
use crate::dice::Dice;
use crate::grid::{Footing, Gait};
use crate::rules::{
    Ability, Bonus, BonusType, Change, ConditionId, Locomotion, Opportunities, Power, Save, Skill,
    Stat, Switch, Tag, Test, Traits, Trigger, WeaponSlot, modifier, stacked,
};

/// What each negative level costs in hit points.
const HP_PER_NEGATIVE_LEVEL: i32 = 5;

/// A cache, refreshed whenever something that it comes from changes.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stats {
    pub abilities: EnumMap<Ability, Option<i32>>,
    pub modifiers: EnumMap<Ability, i32>,
    pub switches: EnumSet<Switch>,
    pub max_hp: i32,
    pub base_attack: i32,
    /// What its sheet's hit points have over those that its Hit Dice would give.
    pub(in crate::combat) hp_adjustment: i32,
    /// In squares.
    pub speed: i32,
    pub(super) gait: Gait,
    /// The moments at which it has some trigger.
    pub(in crate::combat) triggers: EnumSet<Trigger>,
    /// Whether the odds of attacks on it or by it can turn on more than two sheets: it has decoys, or a trigger
    /// that cancels, or that rides on a hit only at times.
    pub intercepts: bool,
    /// Whether any of its traits [has such](Traits::has_rare_parts).
    pub has_rare_parts: bool,
    /// Whether it has anything that makes a fight [unusual](super::Fight::is_unusual).
    pub(in crate::combat) is_unusual: bool,
    pub spell_resistance: i32,
    pub concealment: i32,
    /// Whether its concealment keeps others from seeing where it is.
    pub(in crate::combat) is_unseen: bool,
    pub sneak_attack: Dice,
    /// The sums of the bonuses that always count.
    pub(in crate::combat) totals: EnumMap<Stat, i32>,
    /// The stats that also have bonuses which count only sometimes.
    conditional: EnumSet<Stat>,
    /// Whether some penalty counts only within a distance.
    pub is_worse_up_close: bool,
    /// Whether any bonus to its blows does.
    pub strikes_by_distance: bool,
    /// The least and the greatest distance within which some bonus counts.
    pub(in crate::combat) ranges: Option<(i32, i32)>,
    /// Its Dexterity modifier as far as its armor allows.
    dex_to_ac: i32,
    /// The abilities that damage has brought to 0.
    pub(in crate::combat) drained: EnumMap<Ability, bool>,
    pub(in crate::combat) has_wards: bool,
    pub(in crate::combat) has_immunities: bool,
    /// Whether it has regeneration or fast healing.
    pub(in crate::combat) regains_hp: bool,
    /// The farthest that it threatens, if it threatens at all.
    pub threat_range: Option<i32>,
    /// The weapon that it threatens with by choice.
    pub(in crate::combat) opportunity_weapon: Option<WeaponSlot>,
}

/// What decides whether a conditional bonus counts.
#[derive(Clone, Copy, Debug, Default)]
pub struct BonusContext<'t> {
    /// The tags of the opponent or power, and those of the circumstances.
    pub tags: [&'t [Tag]; 2],
    pub distance: Option<i32>,
}

impl<'t> BonusContext<'t> {
    pub fn against(tags: &'t [Tag]) -> BonusContext<'t> {
        BonusContext { tags: [tags, &[]], distance: None }
    }

    fn admits(&self, bonus: &Bonus) -> bool {
        let has = |tag| self.tags.iter().any(|tags| tags.contains(&tag));
        bonus.against.is_none_or(has)
            && !bonus.except.is_some_and(has)
            && bonus.within.is_none_or(|limit| self.distance.is_some_and(|far| far <= limit))
    }
}

impl Stats {
    pub(in crate::combat) fn derive(me: &Combatant<'_>) -> Stats {
        let creature = me.creature;
        let mut stats = Stats { hp_adjustment: me.stats.hp_adjustment, ..Stats::default() };
        for traits in me.traits() {
            stats.switches |= traits.switches;
            stats.has_rare_parts |= traits.has_rare_parts;
            stats.has_wards |= traits.has_wards();
            stats.has_immunities |=
                !traits.immunities.is_empty() || traits.senses[crate::rules::Sense::Blindsight] > 0;
            stats.regains_hp |= traits.regeneration.is_some() || traits.fast_healing > 0;
            stats.spell_resistance = stats.spell_resistance.max(traits.spell_resistance);
            stats.concealment = stats.concealment.max(traits.concealment);
            stats.is_unseen |= traits.concealment >= TOTAL_CONCEALMENT
                && !traits.switches.contains(Switch::Displaced);
            if traits.sneak_attack != Dice::NONE
                && traits.sneak_attack.mean() > stats.sneak_attack.mean()
            {
                stats.sneak_attack = traits.sneak_attack;
            }
        }

        stats.add_rare_parts(me);
        if me.rules.constants.opportunities == Opportunities::Never {
            stats.switches |= Switch::NoOpportunities;
        }

        let mut constant = SmallVec::<[&Bonus; 32]>::new();
        me.each_bonus(|bonus| match bonus.is_conditional() {
            true => {
                stats.conditional |= bonus.stat;
                if let Some(range) = bonus.within {
                    let (least, most) = stats.ranges.unwrap_or((range, range));
                    stats.ranges = Some((least.min(range), most.max(range)));
                }
                stats.is_worse_up_close |= bonus.within.is_some() && bonus.amount < 0;
                stats.strikes_by_distance |= bonus.within.is_some()
                    && matches!(bonus.stat, Stat::MeleeAttack | Stat::MeleeDamage);
            }
            false => constant.push(bonus),
        });
        stacked(&constant).for_each(|bonus| stats.totals[bonus.stat] += bonus.amount);
        let (mut penalties, mut damage) = (EnumMap::<Ability, i32>::default(), me.ability_damage);
        for effect in &me.active_effects {
            if let EffectState::Penalty(ability, amount) = effect.state {
                let is_damage = matches!(effect.change(), Some(Change::AbilityDamage(..)));
                let losses = if is_damage { &mut damage } else { &mut penalties };
                losses[ability] += amount;
            }
            stats.intercepts |= matches!(effect.state, EffectState::Decoys(_));
        }

        for (ability, &base) in &creature.abilities {
            // It takes damage to reach 0, and a rolled penalty never does the rest.
            let score = |base: i32| {
                let damaged = (base + stats.totals[ability.stat()]).max(1) - damage[ability];
                if damaged > 0 { (damaged - penalties[ability]).max(1) } else { 0 }
            };
            stats.abilities[ability] = base.map(score);
            stats.drained[ability] = stats.abilities[ability] == Some(0);
        }
        if stats.switches.contains(Switch::Helpless) {
            stats.abilities[Ability::Dex] = Some(0);
        }
        if stats.switches.contains(Switch::Limp) {
            stats.abilities[Ability::Str] = Some(0);
        }
        stats.modifiers = stats.abilities.map(|_, score| modifier(score));
        let limits = me.armor().filter_map(|armor| armor.max_dex);
        stats.dex_to_ac = limits.fold(stats.modifiers[Ability::Dex], i32::min);
        stats.max_hp = stats.hit_points(me);
        stats.speed = me.speed_with(&stats);
        stats.base_attack = stats.totals[Stat::BaseAttack]
            + match stats.switches.contains(Switch::FullBaseAttack) {
                true => creature.base_attack.max(creature.level),
                false => creature.base_attack,
            };
        stats.threat_range = me.threat_range(stats.switches);
        stats.opportunity_weapon =
            me.threatening_weapons(stats.switches).next().map(|(slot, _)| slot);
        stats
    }

    #[inline]
    fn add_rare_parts(&mut self, me: &Combatant<'_>) {
        let creature = me.creature;
        self.triggers = creature.triggers;
        // These go off by their own ways: with the weapons that list them, and in auras.
        self.triggers -= Trigger::Action | Trigger::Hit | Trigger::SecondHit | Trigger::Nearby;
        if self.has_rare_parts || !creature.triggers.is_subset(Trigger::Action.into()) {
            let of_traits = me.traits().flat_map(|traits| &traits.triggers);
            of_traits.clone().for_each(|power| self.triggers |= power.trigger);
            let is_occasional = |power: &Power| {
                power.requires.is_some() || power.cooldown > 0 || !power.costs.is_empty()
            };
            self.intercepts = of_traits.chain(&creature.powers).any(|power| {
                power.cancels() || (power.trigger == Trigger::Hit && is_occasional(power))
            });
        }
        let flies = self.has_rare_parts && (me.feet_by(Locomotion::Fly).is_some() || me.height < 0);
        self.gait = Gait::new(creature.span, flies, self.switches.contains(Switch::Incorporeal));
        if self.switches.contains(Switch::PassesWalls) {
            self.gait.footing = Footing::Glides;
        }
        self.gait.flows = self.has_immunities
            && me.lists_immunity(me.rules.condition(ConditionId::SQUEEZING).tag);
        if self.switches.contains(Switch::NoConcealment) {
            // What surrounds it, such as darkness, is a condition and still counts.
            let conditions =
                me.conditions.iter().map(|id| me.rules.condition(id).traits.concealment);
            (self.concealment, self.is_unseen) =
                (conditions.filter(|&share| share < TOTAL_CONCEALMENT).fold(0, i32::max), false);
        }
        self.is_unusual = self.has_rare_parts
            || !self.triggers.is_empty()
            || !self.switches.is_disjoint(
                Switch::Blind
                    | Switch::Invisible
                    | Switch::InSmoke
                    | Switch::StrikesUnseen
                    | Switch::Untouchable
                    | Switch::Incorporeal
                    | Switch::Ethereal
                    | Switch::StopsSound
                    | Switch::Carried
                    | Switch::Opportunist
                    | Switch::HeldAloft
                    | Switch::SharesWounds,
            );
    }

    fn hit_points(&self, me: &Combatant<'_>) -> i32 {
        let level = me.creature.level;
        let average: f64 = me.creature.hit_dice.iter().map(|dice| dice.mean()).sum();
        let with_con = |modifier: i32| {
            let rolled = (average as i32 + modifier * level).max(level);
            rolled
                + self.totals[Stat::HitPoints]
                + self.totals[Stat::HitPointsPerDie] * level
                + self.hp_adjustment
        };
        // One for each Hit Die is the floor, but for one who had fewer in good health.
        let healthy = with_con(modifier(me.creature.abilities[Ability::Con]));
        let least = level.min(me.creature.hp.unwrap_or(level)).min(healthy.max(1));
        with_con(self.modifiers[Ability::Con]).max(least)
            - HP_PER_NEGATIVE_LEVEL * me.negative_levels
    }
}

impl<'a> Combatant<'a> {
    /// Its own traits, and those of its conditions and of the spells on it.
    pub fn traits(&self) -> impl Iterator<Item = &'a Traits> + Clone {
        let rules = self.rules;
        let conditions = self.conditions.iter().map(|id| &rules.condition(id).traits);
        let spells = self.active_effects.iter().filter_map(|effect| match effect.state {
            EffectState::Traits(traits) | EffectState::Ward(traits, _) => Some(traits),
            _ => None,
        });
        std::iter::once(self.own_traits).chain(conditions).chain(spells)
    }

    pub(super) fn each_bonus(&self, mut visit: impl FnMut(&'a Bonus)) {
        let mut visit_all = |bonuses: &'a [Bonus]| {
            for bonus in bonuses {
                if bonus.unless.is_none_or(|tag| !self.creature.tags.contains(&tag)) {
                    visit(bonus);
                }
            }
        };
        self.armor().for_each(|armor| visit_all(&armor.bonuses));
        self.traits().for_each(|traits| visit_all(&traits.bonuses));
    }

    /// Adds the bonuses to `stat` that count in this context.
    #[inline(always)]
    pub fn add_bonuses(&self, stat: Stat, context: &BonusContext<'_>, sum: &mut Sum<'a>) {
        if sum.is_itemised() {
            self.each_stacked(stat, context, &mut |bonus| sum.add(&bonus.label, bonus.amount));
        } else if self.stats.conditional.contains(stat) {
            sum.total += self.total_on(stat, context);
        } else {
            sum.total += self.stats.totals[stat];
        }
    }

    /// What a new bonus or penalty would really change, beside those of its type that it has.
    pub fn gain_from(&self, new: &Bonus) -> i32 {
        let mut rivals = SmallVec::<[&Bonus; 8]>::new();
        self.each_bonus(|bonus| {
            if bonus.stat == new.stat && !bonus.is_conditional() {
                rivals.push(bonus);
            }
        });
        let total = |bonuses: &[&Bonus]| stacked(bonuses).map(|bonus| bonus.amount).sum::<i32>();
        let before = total(&rivals);
        rivals.push(new);
        total(&rivals) - before
    }

    #[inline(never)]
    fn total_on(&self, stat: Stat, context: &BonusContext<'_>) -> i32 {
        let mut total = 0;
        self.each_stacked(stat, context, &mut |bonus| total += bonus.amount);
        total
    }

    #[inline(never)]
    fn each_stacked(
        &self,
        stat: Stat,
        context: &BonusContext<'_>,
        visit: &mut dyn FnMut(&'a Bonus),
    ) {
        let mut bonuses = SmallVec::<[&Bonus; 8]>::new();
        self.each_bonus(|bonus| {
            if bonus.stat == stat && context.admits(bonus) {
                bonuses.push(bonus);
            }
        });
        stacked(&bonuses).for_each(visit);
    }

    /// The start of any d20 roll's bonus: an ability's modifier, and what negative levels take away.
    #[inline(always)]
    pub fn ability_sum(&self, ability: Ability, mut sum: Sum<'a>) -> Sum<'a> {
        sum.add(ability.label(), self.stats.modifiers[ability]);
        sum.add("negative levels", -self.negative_levels);
        sum
    }

    /// The bonus on a check of `ability`, to which the bonuses to `stat` add as well.
    #[inline(always)]
    pub fn ability_check(&self, ability: Ability, stat: Option<Stat>, itemised: bool) -> Sum<'a> {
        let mut sum = self.ability_sum(ability, Sum::new(itemised));
        if let Some(stat) = stat {
            self.add_bonuses(stat, &BonusContext::default(), &mut sum);
        }
        self.add_bonuses(Stat::AbilityChecks, &BonusContext::default(), &mut sum);
        sum
    }

    #[inline(always)]
    pub fn initiative(&self, itemised: bool) -> Sum<'a> {
        self.ability_check(Ability::Dex, Some(Stat::Initiative), itemised)
    }

    #[inline]
    pub fn skill(&self, skill: Skill, context: &[Tag], itemised: bool) -> Sum<'a> {
        let mut sum = Sum::new(itemised);
        sum.add("ranks", self.creature.ranks[skill]);
        // The undead concentrate by force of personality.
        let lacks_body =
            skill == Skill::Concentration && self.stats.abilities[Ability::Con].is_none();
        let mut sum =
            self.ability_sum(if lacks_body { Ability::Cha } else { skill.ability() }, sum);
        self.add_bonuses(skill.stat(), &BonusContext::against(context), &mut sum);
        sum
    }

    /// The bonus on a save against something with these tags.
    pub fn save(&self, save: Save, against: &[Tag], itemised: bool) -> Sum<'a> {
        let mut sum = Sum::new(itemised);
        sum.add("base", self.creature.base_saves[save]);
        let mut sum = self.ability_sum(save.ability(), sum);
        let context = BonusContext::against(against);
        if !self.is_denied_dex() && self.grapplers.is_empty() {
            self.add_bonuses(save.stat(), &context, &mut sum);
            return sum;
        }
        // Dodge bonuses go with the Dexterity bonus to AC.
        self.each_stacked(save.stat(), &context, &mut |bonus| {
            sum.add_if(bonus.kind != BonusType::Dodge, &bonus.label, bonus.amount)
        });
        sum
    }

    /// Its total in a save, skill or defence that the ruleset names, against something with these tags.
    pub fn own_score(&self, name: Tag, against: &[Tag], itemised: bool) -> Sum<'a> {
        let mut sum = Sum::new(itemised);
        let Some(score) = self.rules.own_score(name) else { return sum };
        sum.add("base", score.base);
        sum.add(
            if score.kind == crate::rules::ScoreKind::Skill { "ranks" } else { "own" },
            self.ranks_in(name),
        );
        if let Some(ability) = score.ability {
            sum = self.ability_sum(ability, sum);
        }
        sum.add_if(
            score.is_hampered,
            "armor",
            -self.intact_armor().map(|armor| armor.check_penalty).sum::<i32>(),
        );
        let context = BonusContext { tags: [against, &[name]], distance: None };
        self.add_bonuses(score.kind.stat(), &context, &mut sum);
        sum
    }

    /// Its total in each of the ruleset's saves.
    pub fn saves(&self) -> impl Iterator<Item = (&'a str, i32)> {
        self.rules
            .saves
            .iter()
            .map(|(name, save)| (name.as_str(), self.test(*save, &[], false).total))
    }

    /// Its total in each of the ruleset's own scores of one kind.
    pub fn own_scores(
        &self,
        kind: crate::rules::ScoreKind,
    ) -> impl Iterator<Item = (&'a str, i32)> {
        let (rules, scores) =
            (self.rules, self.rules.own_scores.iter().filter(move |score| score.kind == kind));
        scores.map(move |score| {
            (rules.vocabulary.word(score.name), self.own_score(score.name, &[], false).total)
        })
    }

    /// Its scores, if the ruleset has any.
    pub fn abilities(&self) -> impl Iterator<Item = (Ability, Option<i32>)> {
        self.stats.abilities.into_iter().filter(|_| self.rules.constants.has_abilities)
    }

    /// Its grapple bonus, unless the rules or its body have no use for one.
    pub fn printed_grapple(&self) -> Option<i32> {
        let has_grappling =
            self.rules.constants.maneuvers.contains(&crate::rules::Maneuver::Grapple);
        (has_grappling && self.stats.switches.is_disjoint(Switch::Incorporeal | Switch::Swarm))
            .then(|| self.grapple(false).total)
    }

    pub fn ranks_in(&self, name: Tag) -> i32 {
        self.creature.own_scores.iter().find(|own| own.0 == name).map_or(0, |own| own.1)
    }

    #[inline]
    pub fn test(&self, test: Test, against: &[Tag], itemised: bool) -> Sum<'a> {
        match test {
            Test::Save(save) => self.save(save, against, itemised),
            Test::Own(name) => self.own_score(name, against, itemised),
        }
    }

    pub fn grapple(&self, itemised: bool) -> Sum<'a> {
        let mut sum = self.ability_check(Ability::Str, Some(Stat::Grapple), itemised);
        sum.add("base attack", self.stats.base_attack);
        sum.add("size", self.creature.size.bulk());
        sum
    }

    /// Its Armor Class, before anything that depends on where the attack comes from.
    #[inline(always)]
    pub fn ac(&self, parts: AcParts, context: &BonusContext<'_>, itemised: bool) -> Sum<'a> {
        let mut sum = Sum::new(itemised);
        sum.add("base", 10);
        if self.has(Switch::NoArmor) && !parts.touch {
            sum.add("force armor", self.armor_from_traits());
        } else if !parts.touch {
            self.add_bonuses(Stat::Armor, context, &mut sum);
            self.add_bonuses(Stat::NaturalArmor, context, &mut sum);
            if self.stats.has_rare_parts {
                sum.add("enchantment", self.armor_enchantment());
            }
        }
        sum.add("size", self.creature.size.modifier());
        if parts.denied_dex {
            sum.add("Dex", self.stats.dex_to_ac.min(0));
        } else {
            sum.add("Dex", self.stats.dex_to_ac);
            self.add_bonuses(Stat::Dodge, context, &mut sum);
        }
        self.add_bonuses(Stat::ac(parts.ranged), context, &mut sum);
        sum
    }

    /// The part of its armor and shield bonuses that nothing worn gives.
    #[cold]
    fn armor_from_traits(&self) -> i32 {
        let all = self.traits().flat_map(|traits| &traits.bonuses);
        let all = Vec::from_iter(
            all.filter(|bonus| bonus.stat == Stat::Armor && !bonus.is_conditional()),
        );
        stacked(&all).map(|bonus| bonus.amount).sum()
    }

    /// Its usual, touch and flat-footed Armor Class, as a stat block prints them.
    pub fn printed_ac(&self) -> [i32; 3] {
        let caught = !self.has(Switch::UncannyDodge) && !self.is_never_flat_footed();
        [(false, false), (true, false), (false, caught)].map(|(touch, denied_dex)| {
            self.ac(AcParts { touch, denied_dex, ranged: false }, &BonusContext::default(), false)
                .total
        })
    }

    pub fn is_never_flat_footed(&self) -> bool {
        !self.rules.constants.starts_flat_footed
            || self.is_immune(self.rules.condition(ConditionId::FLAT_FOOTED).tag)
    }

    #[inline]
    pub fn is_immune(&self, tag: Tag) -> bool {
        self.stats.has_immunities && self.lists_immunity(tag)
    }

    fn lists_immunity(&self, tag: Tag) -> bool {
        self.traits().any(|traits| traits.immunities.contains(&tag))
    }
}

/// Which parts of Armor Class an attack gets past.
#[derive(Clone, Copy, Debug)]
pub struct AcParts {
    pub touch: bool,
    pub denied_dex: bool,
    pub ranged: bool,
}

/// The miss chance from which a target counts as unseen.
pub const TOTAL_CONCEALMENT: i32 = 50;
