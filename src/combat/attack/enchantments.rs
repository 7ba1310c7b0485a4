//! What spells and abilities add to some of a combatant's weapons.

use crate::combat::{Combatant, Strike};
use crate::rules::{BonusType, Enchantment, Stat, Weapon};

impl<'a> Combatant<'a> {
    pub fn enchantments(&self, strike: Strike) -> impl Iterator<Item = &'a Enchantment> {
        let (using, all) = (self.instrument(strike), self.traits());
        all.flat_map(|traits| &traits.enchantments).filter(move |one| using.is(one.with))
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
                + i32::from(new.keen && self.threat_with(strike) == weapon.threat)
        };
        Strike::all(self.creature).filter(is_used).map(gain).fold(0, i32::max)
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
