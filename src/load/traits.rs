//! Reads bonuses, switches and defences, wherever they are written.

use strum::VariantNames;

use super::error::Checked;
use super::fields::{COUNT, Fields, MODEST};
use super::node::{Node, canonical};
use super::power::Scale;
use super::ruleset::Book;
use crate::dice::Dice;
use crate::rules::{Bonus, BonusType, DamageReduction, Regeneration, Stat, Traits};

pub const TRAIT_KEYS: &[&str] = &[
    "bonuses",
    "switches",
    "immunities",
    "vulnerabilities",
    "resistances",
    "damage_reduction",
    "regeneration",
    "fast_healing",
    "spell_resistance",
    "concealment",
    "sneak_attack",
];

/// A name as a roll's modifiers show it.
pub fn label(name: &str) -> String {
    name.replace('_', " ")
}

impl Book<'_> {
    /// The [`TRAIT_KEYS`] of something called `name`.
    pub fn traits(&self, name: &str, fields: Fields<'_>, scale: &Scale) -> Checked<Traits> {
        let amount = |node: &Node| scale.int(node, COUNT);
        let shield = |node: &Node| {
            let fields = node.fields("a defence", &[&["amount", "except"]])?;
            Ok((amount(fields.need("amount")?)?, self.tags(fields, "except")?))
        };
        let resistance = |(kind, node): (&str, &Node)| {
            Ok((self.damage_type(&canonical(kind), node.key)?, amount(node)?))
        };
        Ok(Traits {
            bonuses: self.bonuses(name, fields, scale)?,
            switches: fields
                .each("switches", |node| node.choice::<crate::rules::Switch>("switch"))?
                .into_iter()
                .collect(),
            immunities: self.tags(fields, "immunities")?,
            vulnerabilities: fields
                .each("vulnerabilities", |node| self.damage_type(&node.name()?, node.origin))?,
            resistances: fields
                .or("resistances", Vec::new(), |node| node.entries()?.map(resistance).collect())?,
            damage_reduction: fields.each("damage_reduction", |node| {
                shield(node).map(|(amount, except)| DamageReduction { amount, except })
            })?,
            regeneration: fields.maybe("regeneration", |node| {
                shield(node).map(|(amount, except)| Regeneration { amount, except })
            })?,
            fast_healing: fields.or("fast_healing", 0, amount)?,
            spell_resistance: fields.or("spell_resistance", 0, amount)?,
            concealment: fields.or("concealment", 0, Node::percent)?,
            sneak_attack: fields.or("sneak_attack", Dice::NONE, Node::dice)?,
        })
    }

    pub fn bonuses(&self, name: &str, fields: Fields<'_>, scale: &Scale) -> Checked<Vec<Bonus>> {
        Ok(fields.each("bonuses", |node| self.bonus(name, node, scale))?.concat())
    }

    /// One map such as `{attack: 1, saves: 1, type: morale}`.
    fn bonus(&self, name: &str, node: &Node, scale: &Scale) -> Checked<Vec<Bonus>> {
        let groups: Vec<&str> = Stat::GROUPS.iter().map(|(group, _)| *group).collect();
        let keys = [&["type", "against", "within", "name"], &groups[..], Stat::VARIANTS];
        let fields = node.fields("a bonus", &keys)?;
        let kind = fields.or("type", BonusType::Untyped, |node| node.choice("type of bonus"))?;
        let own_name = if name.is_empty() { kind.into() } else { name };
        let label = label(fields.or("name", own_name, Node::text)?);
        let (against, within) = (
            fields.maybe("against", |node| self.tag(node))?,
            fields.maybe("within", Node::squares)?,
        );

        let mut bonuses = Vec::new();
        for (key, amount) in node.entries()? {
            let stats =
                match (key.parse::<Stat>(), Stat::GROUPS.iter().find(|(group, _)| *group == key)) {
                    _ if key == "ac" && kind.part_of_ac().is_some() => {
                        Vec::from_iter(kind.part_of_ac())
                    }
                    (Ok(stat), _) => vec![stat],
                    (_, Some((_, stats))) => stats.to_vec(),
                    _ => continue,
                };
            let is_aimed = |stat: &Stat| {
                [false, true]
                    .iter()
                    .any(|&ranged| [Stat::attack(ranged), Stat::damage(ranged)].contains(stat))
            };
            if within.is_some() && !stats.iter().all(is_aimed) {
                return Err(amount.fault(format!("a bonus to `{key}` cannot have `within`")).help(
                    "only attack and damage depend on distance; give it as a bonus of its own",
                ));
            }
            let amount = scale.int(amount, if within.is_some() { COUNT } else { MODEST })?;
            stats.iter().try_for_each(|&stat| self.tally.add(stat, amount, node))?;
            bonuses.extend(stats.into_iter().map(|stat| Bonus {
                against,
                within,
                ..Bonus::new(&label, stat, kind, amount)
            }));
        }
        if bonuses.is_empty() {
            return Err(node
                .fault("this bonus is to nothing")
                .help("name what it adds to, as in `{ac: 1, type: deflection}`"));
        }
        Ok(bonuses)
    }
}
