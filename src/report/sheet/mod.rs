//! A creature with its derived numbers, as a stat block.

mod json;
mod text;
mod totals;

use serde_json::Value;

use crate::combat::{BonusContext, Combatant, Strike, Swing};
use crate::rules::{Bonus, Creature, Form, Power, PowerSlot, Ruleset, Tag, WeaponKind};

pub struct Sheet<'a> {
    rules: &'a Ruleset,
    me: Combatant<'a>,
    archetype: &'a str,
    /// Its definition with all that it extends and its classes worked out, for what no fight reads.
    definition: &'a Value,
}

impl<'a> Sheet<'a> {
    pub fn new(
        rules: &'a Ruleset,
        creature: &'a Creature,
        archetype: &'a str,
        definition: &'a Value,
    ) -> Sheet<'a> {
        Sheet { rules, me: Combatant::at_rest(rules, creature), archetype, definition }
    }

    fn class_levels(&self) -> impl Iterator<Item = (&'a String, &'a Value)> {
        self.definition["class_levels"].as_object().into_iter().flatten()
    }

    fn companions(&self) -> impl Iterator<Item = &'a str> {
        self.definition["companions"].as_array().into_iter().flatten().filter_map(Value::as_str)
    }

    fn challenge_rating(&self) -> Option<String> {
        let rating = self.definition.get("challenge_rating")?;
        Some(rating.as_str().map_or_else(|| rating.to_string(), String::from))
    }

    /// Each way that it can attack. It punches only if it is trained to, or has nothing else.
    fn strikes(&self) -> Vec<Strike> {
        let creature = self.me.creature;
        let is_weapon = |kind| matches!(kind, WeaponKind::Held | WeaponKind::Natural(_));
        let armed = creature.weapons.iter().any(|weapon| is_weapon(weapon.kind));
        let punches =
            (!armed || creature.fights_unarmed()) && !self.me.has(crate::rules::Switch::NoAttacks);
        let is_listed = |kind| is_weapon(kind) || (punches && kind == WeaponKind::Unarmed);
        let strikes = Strike::all(creature);
        strikes.filter(|strike| is_listed(creature.weapon(strike.weapon).kind)).collect()
    }

    fn full_attack(&self, lead: Strike) -> Vec<Swing> {
        let most = if lead.ranged && !self.me.shoots_freely(lead) { 1 } else { usize::MAX };
        self.me.routine(lead, true).into_iter().take(most).collect()
    }

    fn bonus(&self, swing: Swing) -> i32 {
        self.me.attack_bonus(swing, &BonusContext::default(), false).total
    }

    fn damage(&self, swing: Swing) -> Option<String> {
        self.me.damage(swing, &BonusContext::default()).map(|dice| dice.to_string())
    }

    fn word(&self, tag: Tag) -> &'a str {
        self.rules.vocabulary.word(tag)
    }

    fn powers(&self, wanted: fn(Form) -> bool) -> impl Iterator<Item = (PowerSlot, &'a Power)> {
        self.me
            .creature
            .powers()
            .filter(move |(_, power)| wanted(power.form) && !power.is_further_variant())
    }

    /// Each with its range in feet.
    fn senses(&self) -> impl Iterator<Item = (&'static str, i32)> {
        let senses = self.me.creature.traits.senses.iter().filter(|(_, range)| **range > 0);
        senses.map(|(sense, range)| (sense.into(), range * crate::grid::FEET_PER_SQUARE))
    }

    /// A spontaneous caster's slots, by spell level.
    fn slots(&self) -> impl Iterator<Item = (usize, u32)> {
        self.me.creature.slots().iter().copied().enumerate().filter(|&(_, count)| count > 0)
    }

    /// The bonuses that count only against something or nearby, and so are in none of its totals.
    fn conditional_bonuses(&self) -> impl Iterator<Item = &'a Bonus> {
        self.me.creature.traits.bonuses.iter().filter(|bonus| bonus.is_conditional())
    }
}
