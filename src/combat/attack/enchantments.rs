//! What spells and abilities add to some of a combatant's weapons and armor.

use crate::combat::commands::Strike;
use crate::combat::state::{Combatant, Instrument};
use crate::dice::Dice;
use crate::rules::{Armor, BonusType, Enchantment, Stat, Tag, Weapon};

impl<'a> Combatant<'a> {
    pub fn enchantments(&self, strike: Strike) -> impl Iterator<Item = &'a Enchantment> {
        let (using, all) = (self.instrument(strike), self.traits());
        all.flat_map(|traits| &traits.enchantments).filter(move |one| using.is(one.with))
    }

    /// Whether what it is `using` has a tag, by itself or by an enchantment.
    pub(in crate::combat) fn deals_as(&self, using: Instrument<'a>, tag: Tag) -> bool {
        let mut all = self.traits().flat_map(|traits| &traits.enchantments);
        using.is(tag)
            || matches!(using, Instrument::Weapon { .. })
                && all.any(|one| using.is(one.with) && one.tags.contains(&tag))
    }

    /// What enchantments add to its suit and its shield, beyond their own enhancement.
    #[cold]
    pub(in crate::combat) fn armor_enchantment(&self) -> i32 {
        let of_piece = |armor: &Armor| {
            let all = self.traits().flat_map(|traits| &traits.enchantments);
            all.map(|one| armor.gain_from(one)).fold(0, i32::max)
        };
        self.armor().map(of_piece).sum()
    }

    #[cold]
    pub(super) fn is_made_keen(&self, strike: Strike) -> bool {
        let is_sharp =
            [Tag::PIERCING, Tag::SLASHING].into_iter().any(|kind| self.instrument(strike).is(kind));
        is_sharp && self.enchantments(strike).any(|one| one.keen)
    }

    /// Whether an enchantment has stopped a weapon's own extra damage, and what it does on a hit.
    pub(in crate::combat) fn has_replaced_properties(&self, strike: Strike) -> bool {
        self.stats.has_rare_parts && self.enchantments(strike).any(|one| one.replaces)
    }

    /// The dice that an enchantment gives a weapon in place of its own.
    #[cold]
    pub(super) fn enchanted_dice(&self, strike: Strike) -> Option<Dice> {
        self.enchantments(strike).find_map(|one| one.damage)
    }

    /// By how much the best enchantment on a weapon outdoes that weapon's own enhancement to `stat`.
    #[cold]
    pub(super) fn enchantment_bonus(&self, strike: Strike, stat: Stat) -> i32 {
        let best = self.enchantments(strike).map(|one| one.enhancement).fold(0, i32::max);
        (best - self.weapon(strike.weapon).enhancement_to(stat)).max(0)
    }

    /// What one more enchantment would add to its best attack, in points of enhancement.
    pub fn gain_from_enchantment(&self, new: &Enchantment) -> i32 {
        let is_used = |strike: &Strike| {
            self.is_at_hand(strike.weapon)
                && !self.provokes_from_target(*strike)
                && self.instrument(*strike).is(new.with)
        };
        let gain = |strike: Strike| {
            let (weapon, stat) = (self.weapon(strike.weapon), Stat::damage(strike.ranged));
            let had = weapon.enhancement_to(stat) + self.enchantment_bonus(strike, stat);
            (new.enhancement - had).max(0)
                + i32::from(new.damage.is_some() && self.enchanted_dice(strike).is_none())
                + i32::from(new.keen && self.threat_with(strike) == weapon.threat)
        };
        Strike::all(self.creature)
            .filter(is_used)
            .map(gain)
            .chain(self.armor().map(|armor| armor.gain_from(new) - self.armor_enchantment()))
            .fold(0, i32::max)
    }
}

impl Weapon {
    fn enhancement_to(&self, stat: Stat) -> i32 {
        let own = self
            .bonuses
            .iter()
            .filter(|own| (own.stat, own.kind) == (stat, BonusType::Enhancement));
        own.map(|own| own.amount).sum()
    }
}

impl Armor {
    fn gain_from(&self, enchantment: &Enchantment) -> i32 {
        let kind = if self.is_shield() { Tag::SHIELD } else { Tag::ARMOR };
        if enchantment.with == kind { enchantment.enhancement - self.enhancement } else { 0 }
    }
}
