//! Turns the printed figures of specials into what they are made of, so that they follow the
//! creature's scores in a fight.

use serde_json::{Value, json};

use super::Drafter;
use super::draft::{Draft, merge};
use super::weapons::{damage, multiple};
use crate::combat::{BonusContext, Strike};
use crate::dice::Dice;
use crate::load::yaml::Checked;
use crate::rules::{Ability, strength_damage};

/// The multiples of a Strength bonus that damage may have, in halves, the commonest first.
const HALVES: [i32; 6] = [3, 2, 4, 6, 1, 5];

pub fn printed_dice(value: &Value) -> Option<Dice> {
    value.as_str().map_or(value.to_string(), str::to_owned).parse().ok()
}

impl Drafter {
    /// The DC that the rules give one of its specials.
    fn derived_dc(&self, special: &str, draft: &Draft) -> Checked<Option<i32>> {
        let creature = self.build(draft)?;
        let power = creature.powers.iter().find(|power| power.name == special);
        Ok(power.and_then(|power| self.at_rest(&creature).save_dc(power)))
    }

    /// A DC whose ability is printed becomes that ability, and whatever bonus gives the same DC.
    pub(super) fn save_dcs(&self, draft: &mut Draft) -> Checked<()> {
        for (special, ability) in draft.save_abilities.clone() {
            let save = draft.specials.get_mut(&special).and_then(|own| own.get_mut("save"));
            let Some(save) = save.and_then(|save| save.as_object_mut()) else { continue };
            let printed = save.shift_remove("dc").and_then(|dc| dc.as_i64());
            let Some(printed) = printed else { continue };
            save.insert("ability".into(), ability.into());

            let bonus = printed - self.derived_dc(&special, draft)?.map_or(printed, i64::from);
            if bonus != 0 {
                merge(&mut draft.specials[&special], &json!({"save": {"bonus": bonus}}));
            }
        }
        Ok(())
    }

    /// A rend's `2d6+9` becomes `2d6` and a multiple of Strength. If none gives the printed bonus,
    /// the dice keep what the effect's own multiple lacks of it.
    pub(super) fn special_damage(&self, draft: &mut Draft) -> Checked<()> {
        let creature = self.build(draft)?;
        let strength = self.at_rest(&creature).stats.modifiers[Ability::Str];
        for special in &draft.includes_strength {
            let effects = draft.specials.get_mut(special).and_then(|own| own.get_mut("effects"));
            for effect in effects.and_then(Value::as_array_mut).into_iter().flatten() {
                let printed = printed_dice(&effect["damage"]).filter(|dice| dice.count > 0);
                let usual = effect["strength"].as_f64().map(|times| (2.0 * times) as i32);
                let (Some(dice), Some(usual)) = (printed, usual) else { continue };
                let fits = |&halves: &i32| strength_damage(strength, halves) == dice.bonus;
                let halves = [usual].into_iter().chain(HALVES).find(fits).unwrap_or(usual);
                effect["damage"] = damage(Some(dice.plus(-strength_damage(strength, halves))));
                effect["strength"] = multiple(halves);
            }
        }
        Ok(())
    }

    /// A charge's `4d6+24` becomes `4d6` and a multiple of Strength, if one gives that total.
    pub(super) fn charge_damage(&self, draft: &mut Draft) -> Checked<()> {
        let creature = self.build(draft)?;
        let me = self.at_rest(&creature);
        for weapon in 0..draft.weapons.len() {
            let printed = draft.weapons[weapon].changes.get("charge_damage").and_then(printed_dice);
            let Some(dice) = printed else { continue };
            let swing = me.swing(Strike { weapon: draft.slot(weapon), ranged: false });
            let plain = BonusContext::default();
            let fits = |&halves: &i32| {
                me.damage_bonus(swing, Some(halves), &plain, false).total == dice.bonus
            };
            if let Some(halves) = HALVES.into_iter().find(fits).filter(|_| dice.count > 0) {
                let dice = damage(Some(dice.plus(-dice.bonus)));
                let charge = json!({"dice": dice, "strength": multiple(halves)});
                draft.weapons[weapon].set("charge_damage", charge);
            }
        }
        Ok(())
    }
}
