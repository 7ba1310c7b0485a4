//! A stat block as JSON.

use std::io::{self, Write};

use serde_json::{Map, Value, json};

use super::Sheet;
use super::totals::Total;
use crate::combat::{Strike, Swing};
use crate::grid::FEET_PER_SQUARE;
use crate::report::text::write_json;
use crate::report::{FORMAT, joined, word};
use crate::rules::{Bonus, Form, Locomotion, Power, PowerSlot, Save, ScoreKind, Tag};

impl Sheet<'_> {
    fn tags_json(&self, tags: &[Tag]) -> Value {
        tags.iter().map(|&tag| self.word(tag)).collect()
    }

    fn power_json(&self, (slot, power): (PowerSlot, &Power)) -> Value {
        json!({
            "name": power.name,
            "metamagic": power.metamagic,
            "converted": power.is_converted(),
            "uses_left": self.me.uses_left(slot),
            "dc": self.me.save_dc(power),
            "level": (power.form != Form::Innate).then_some(power.spell_level),
        })
    }

    fn bonus_json(&self, bonus: &Bonus) -> Value {
        json!({
            "name": bonus.label,
            "to": word(bonus.stat),
            "amount": bonus.amount,
            "type": word(bonus.kind),
            "against": bonus.against.map(|tag| self.word(tag)),
            "within": bonus.within.map(|squares| squares * FEET_PER_SQUARE),
        })
    }

    /// Its trait keys, as a file has them.
    fn defenses_json(&self) -> Value {
        let traits = &self.me.creature.traits;
        let unless =
            |amount, except: &[Tag]| json!({"amount": amount, "except": self.tags_json(except)});
        json!({
            "damage_reduction": traits.damage_reduction.iter().map(|own| unless(own.amount, &own.except)).collect::<Value>(),
            "resistances": traits.resistances.iter().map(|&(kind, amount)| (self.word(kind), amount)).collect::<Value>(),
            "immunities": self.tags_json(&traits.immunities),
            "vulnerabilities": self.tags_json(&traits.vulnerabilities),
            "spell_resistance": traits.spell_resistance,
            "regeneration": traits.regeneration.as_ref().map(|own| unless(own.amount, &own.except)),
            "fast_healing": traits.fast_healing,
            "concealment": f64::from(traits.concealment) / 100.0,
        })
    }

    fn swing_json(&self, swing: Swing) -> Value {
        let weapon = self.me.weapon(swing.strike.weapon);
        json!({
            "name": weapon.name,
            "bonus": self.bonus(swing),
            "damage": self.damage(swing),
            "threat": self.me.threat_with(swing.strike),
            "multiplier": weapon.multiplier,
            "ranged": swing.strike.ranged,
            "touch": weapon.touch,
            "nonlethal": self.me.is_nonlethal_with(weapon),
            "extra_damage": weapon.extra_damage.iter().map(|&(kind, dice)| (self.word(kind).to_owned(), json!(dice.to_string()))).collect::<Map<_, _>>(),
            "on_hit": weapon.on_hit.iter().map(|&slot| self.me.creature.power(slot).name.as_str()).collect::<Value>(),
        })
    }

    pub fn json(&self, out: &mut dyn Write) -> io::Result<()> {
        let (me, creature) = (&self.me, self.me.creature);
        let [ac, touch, flat_footed] = me.printed_ac();
        let save = |save| me.save(save, &[], false).total;
        let attack = |&strike: &Strike| {
            let routine: Value =
                self.full_attack(strike).into_iter().map(|swing| self.swing_json(swing)).collect();
            joined(self.swing_json(me.swing(strike)), json!({"full_attack": routine}))
        };
        let powers = |wanted: fn(Form) -> bool| -> Value {
            self.powers(wanted).map(|power| self.power_json(power)).collect()
        };
        let is_to_something = |bonus: &&Bonus| {
            bonus.stat != crate::rules::Stat::OtherSaves
                || me.own_scores(ScoreKind::Save).next().is_some()
        };
        let sheet = json!({
            "format": FORMAT,
            "version": env!("CARGO_PKG_VERSION"),
            "name": creature.name,
            "size": word(creature.size),
            "tags": self.tags_json(&creature.tags[1..]),
            "hit_dice": creature.level,
            "hp": me.hp,
            "initiative": me.initiative(false).total,
            "speed": me.stats.speed * FEET_PER_SQUARE,
            "fly": creature.fly(),
            "climb": creature.traits.speeds[Locomotion::Climb],
            "burrow": creature.traits.speeds[Locomotion::Burrow],
            "senses": self.senses().collect::<Value>(),
            "reach": creature.reach * FEET_PER_SQUARE,
            "ac": ac,
            "touch": touch,
            "flat_footed": flat_footed,
            "base_attack": creature.base_attack,
            "grapple": me.printed_grapple(),
            "fort": save(Save::Fort),
            "ref": save(Save::Ref),
            "will": save(Save::Will),
            "saves": me.saves().collect::<Value>(),
            "skills": self.me.own_scores(ScoreKind::Skill).collect::<Value>(),
            "defences": self.me.own_scores(ScoreKind::Defence).collect::<Value>(),
            "resources": me.resources().collect::<Value>(),
            "abilities": me.abilities().map(|(ability, score)| (word(ability).to_owned(), json!(score))).collect::<Map<_, _>>(),
            "attacks": self.strikes().iter().map(attack).collect::<Value>(),
            "feats": self.tags_json(&creature.feats),
            "conditional_bonuses": self.conditional_bonuses().filter(is_to_something).map(|bonus| self.bonus_json(bonus)).collect::<Value>(),
            "slots": self.slots().map(|(level, count)| (level.to_string(), count)).collect::<Value>(),
            "spells": powers(|form| form == Form::Spell),
            "items": powers(Form::is_item),
            "specials": powers(|form| matches!(form, Form::Innate | Form::SpellLike)),
            "archetype": self.archetype,
            "missing": creature.missing,
            "unmodelled": creature.unmodelled,
        });
        let total = |Total { name, sum }| {
            let parts =
                sum.parts().iter().map(|(name, amount)| json!({"name": name, "amount": amount}));
            json!({"name": name, "total": sum.total, "parts": parts.collect::<Value>()})
        };
        let more = json!({
            "classes": self.class_levels().map(|(name, level)| (name, level.clone())).collect::<Value>(),
            "challenge_rating": self.challenge_rating(),
            "companions": self.companions().collect::<Value>(),
            "totals": self.totals().into_iter().map(total).collect::<Value>(),
        });
        write_json(out, &joined(joined(sheet, self.defenses_json()), more))
    }
}
