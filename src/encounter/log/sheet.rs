//! A combatant's numbers, gear and powers as the log gives them, so that a reader needs no rules.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::word;
use crate::combat::{BonusContext, Combatant, Strike};
use crate::grid::FEET_PER_SQUARE;
use crate::rules::{Form, Save, Switch, WeaponKind};

/// The fields of a roster entry that an event's `changes` may replace. A change has only those that do.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sheet {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub standing: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub will_rise: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub nonlethal: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub temporary_hp: Option<i32>,
    /// Its numbers, gear and powers, which a report shows and does not interpret.
    #[serde(flatten)]
    pub details: Map<String, Value>,
}

impl Sheet {
    pub fn of(me: &Combatant<'_>, round: i32) -> Sheet {
        Sheet { details: details(me, round), ..Sheet::brief(me) }
    }

    /// Without its numbers, gear and powers.
    pub fn brief(me: &Combatant<'_>) -> Sheet {
        let details = [
            ("resources", resources(me)),
            ("decoys", me.decoys().into()),
            ("invisible", me.has(Switch::Invisible).into()),
        ];
        Sheet {
            standing: Some(me.is_standing()),
            will_rise: Some(me.is_in_fight() && !me.is_standing()),
            nonlethal: Some(me.nonlethal),
            temporary_hp: Some(me.temporary_hp()),
            details: details.into_iter().map(|(name, value)| (name.to_owned(), value)).collect(),
        }
    }

    /// Its fields that differ from those of an `earlier` sheet.
    pub fn changes_since(&self, earlier: &Sheet) -> Sheet {
        let details =
            self.details.iter().filter(|&(field, value)| earlier.details[field] != *value);
        Sheet {
            standing: self.standing.filter(|_| self.standing != earlier.standing),
            will_rise: self.will_rise.filter(|_| self.will_rise != earlier.will_rise),
            nonlethal: self.nonlethal.filter(|_| self.nonlethal != earlier.nonlethal),
            temporary_hp: self.temporary_hp.filter(|_| self.temporary_hp != earlier.temporary_hp),
            details: details.map(|(field, value)| (field.clone(), value.clone())).collect(),
        }
    }
}

fn details(me: &Combatant<'_>, round: i32) -> Map<String, Value> {
    let [ac, touch, flat_footed] = me.printed_ac();
    let save = |save| me.save(save, &[], false).total.into();

    let armor =
        me.armor().map(|armor| json!({"name": armor.name, "enhancement": armor.enhancement}));
    let fields = [
        ("ac", ac.into()),
        ("touch", touch.into()),
        ("flat_footed", flat_footed.into()),
        ("fort", save(Save::Fort)),
        ("ref", save(Save::Ref)),
        ("will", save(Save::Will)),
        ("saves", me.saves().map(|(name, total)| (name.to_owned(), total)).collect()),
        ("resources", resources(me)),
        ("defences", me.own_scores(crate::rules::ScoreKind::Defence).collect()),
        ("decoys", me.decoys().into()),
        ("invisible", me.has(Switch::Invisible).into()),
        ("grapple", me.printed_grapple().into()),
        ("speed", (me.stats.speed * FEET_PER_SQUARE).into()),
        ("reach", (me.creature.reach * FEET_PER_SQUARE).into()),
        ("abilities", me.abilities().map(|(ability, score)| (word(ability), score)).collect()),
        ("attacks", attacks(me)),
        ("armor", armor.collect()),
        ("spells", powers(me, round, |form| form == Form::Spell)),
        ("items", powers(me, round, Form::is_item)),
        ("specials", powers(me, round, |form| matches!(form, Form::Innate | Form::SpellLike))),
    ];
    fields.into_iter().map(|(name, value)| (name.to_owned(), value)).collect()
}

fn resources(me: &Combatant<'_>) -> Value {
    me.resources().map(|(name, left)| (name.to_owned(), left)).collect()
}

/// Each way to use each weapon that it carries or was born with, and a trained punch.
fn attacks(me: &Combatant<'_>) -> Value {
    let strikes = Strike::all(me.creature).filter(|strike| match me.weapon(strike.weapon).kind {
        WeaponKind::Held | WeaponKind::OffHand | WeaponKind::Natural(_) => true,
        WeaponKind::Unarmed => me.creature.fights_unarmed(),
        WeaponKind::ShieldBash => false,
    });
    let attack = |strike: Strike| {
        let (swing, plain, slot) = (me.swing(strike), BonusContext::default(), strike.weapon);
        json!({
            "name": me.weapon(slot).name,
            "bonus": me.attack_bonus(swing, &plain, false).total,
            "damage": me.damage(swing, &plain).map(|dice| dice.to_string()),
            "ranged": strike.ranged,
            "in_hand": me.weapon(slot).natural().is_none() && me.is_at_hand(slot),
            "dropped": me.dropped_at(slot).is_some(),
            "uses_left": me.supply(slot),
        })
    };
    strikes.map(attack).collect()
}

fn powers(me: &Combatant<'_>, round: i32, wanted: fn(Form) -> bool) -> Value {
    let powers =
        me.creature.powers().filter(|(_, power)| wanted(power.form) && !power.is_further_variant());
    let entries = powers.map(|(slot, power)| {
        let ready = me.check_available(slot, round).is_ok();
        json!({"name": power.name, "uses_left": me.uses_left(slot), "ready": ready})
    });
    entries.collect()
}
