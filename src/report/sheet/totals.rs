//! What the totals of a stat block are made of, so that its owner can check them.

use super::Sheet;
use crate::combat::{AcParts, BonusContext, Strike, Sum};
use crate::report::text::words;
use crate::rules::{Ability, Stat};

/// A figure with the named amounts that add up to it.
pub(super) struct Total<'a> {
    pub name: String,
    pub sum: Sum<'a>,
}

impl<'a> Sheet<'a> {
    pub(super) fn totals(&self) -> Vec<Total<'a>> {
        let (me, plain) = (&self.me, BonusContext::default());
        let total = |name: &str, sum| Total { name: name.into(), sum };
        let usual = AcParts { touch: false, denied_dex: false, ranged: false };
        let mut totals = Vec::from_iter(me.abilities().filter_map(|(one, _)| self.raised(one)));
        totals.extend([
            total("hit points", self.hit_points()),
            total("initiative", me.initiative(true)),
            total("AC", me.ac(usual, &plain, true)),
        ]);
        let saves = self.rules.saves.iter();
        totals.extend(saves.map(|(name, save)| total(&words(name), me.test(*save, &[], true))));
        totals.extend(me.printed_grapple().map(|_| total("grapple", me.grapple(true))));
        totals.extend(self.strikes().into_iter().flat_map(|strike| self.attack_totals(strike)));
        totals.retain(|total| !total.sum.parts().is_empty());
        totals
    }

    /// A score that something raises or lowers.
    fn raised(&self, ability: Ability) -> Option<Total<'a>> {
        let mut sum = Sum::new(true);
        sum.add("base", self.me.creature.abilities[ability]?);
        self.me.add_bonuses(ability.stat(), &BonusContext::default(), &mut sum);
        (sum.parts().len() > 1).then(|| Total { name: ability.label().into(), sum })
    }

    fn hit_points(&self) -> Sum<'a> {
        let (me, mut sum) = (&self.me, Sum::new(true));
        let mean: f64 = me.creature.hit_dice.iter().map(|dice| dice.mean()).sum();
        if self.rules.constants.has_abilities {
            sum.add("Hit Dice", mean as i32);
            sum.add("Con", me.stats.modifiers[Ability::Con] * me.creature.level);
            me.add_bonuses(Stat::HitPoints, &BonusContext::default(), &mut sum);
            let reason =
                if me.creature.hp.is_some() { "as written" } else { "one for each Hit Die" };
            sum.add(reason, me.hp - sum.total);
        }
        sum
    }

    fn attack_totals(&self, strike: Strike) -> Vec<Total<'a>> {
        let (me, plain) = (&self.me, BonusContext::default());
        let (swing, weapon) = (me.swing(strike), me.weapon(strike.weapon));
        let thrown = if strike.ranged && weapon.reach.is_some() { "thrown " } else { "" };
        let total =
            |what, sum| Total { name: format!("{thrown}{} {what}", words(&weapon.name)), sum };
        let damage = weapon.damage.map(|dice| {
            let mut sum = me.damage_bonus(swing, None, &plain, true);
            sum.add("weapon", dice.bonus);
            total("damage", sum)
        });
        [total("attack", me.attack_bonus(swing, &plain, true))].into_iter().chain(damage).collect()
    }
}
